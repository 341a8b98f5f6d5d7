package checks

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/edit"
	"tfready/internal/trace"
)

// caller is a module, under a root that loads it.
type caller struct {
	root   *rootRun
	module *config.Module
}

// callersOf lists everything that an edit to a file reaches. A linked file is in several modules.
func (p *planner) callersOf(file *config.File) []caller { return p.callers()[file] }

func callersByFile(roots []*rootRun) map[*config.File][]caller {
	callers := map[*config.File][]caller{}
	for _, root := range roots {
		for _, m := range root.root.Modules {
			for _, file := range m.Files {
				callers[file] = append(callers[file], caller{root, m})
			}
		}
	}
	return callers
}

// environmentsOf returns a root's instances with no further variable file, and with each that it may be given.
func (p *planner) environmentsOf(root *rootRun) []*trace.Tree {
	if p.trees[root] == nil {
		root.reach()
		p.trees[root] = []*trace.Tree{trace.NewTree(root.root, nil)}
		for _, environment := range root.root.Guessed {
			p.trees[root] = append(p.trees[root], trace.NewTree(root.root, environment.Files))
		}
	}
	return p.trees[root]
}

// sitesIn lists the places in instances of the cause's block that have its path.
func (f *fixing) sitesIn(instances []trace.Body) []site {
	var sites []site
	for _, resource := range instances {
		if f.within != "" {
			whole, _ := resource.Holders(f.within + ".")
			if len(whole) == 0 {
				continue
			}
			resource = whole[0]
		}
		if f.read != nil && f.declared != nil {
			sites = append(sites, site{resource: resource, holder: resource})
			continue
		}
		(&probe{path: f.path}).sites(resource, func(s site) { sites = append(sites, s) })
	}
	return sites
}

// staticSites is sitesIn with no variable known. Each attempt at a repair asks for them several times.
func (f *fixing) staticSites() []site {
	if last := &f.lastSites; last.hit != f.hit || last.path != f.path {
		*last = knownSites{f.hit, f.path, f.sitesIn(trace.Static(f.block.Module).Instances(f.block))}
	}
	return f.lastSites.sites
}

// knownSites are the static sites of a hit at a path.
type knownSites struct {
	hit   *hit
	path  string
	sites []site
}

// holder returns the body that has the hit's argument or block, or that lacks it. It is nil where an expression computes that body.
func (f *fixing) holder() *hclsyntax.Body {
	for _, s := range f.staticSites() {
		if s.holder.Syntax == nil {
			continue
		}
		at, _ := s.holder.Locate(s.name)
		isHit := func(b *hclsyntax.Block) bool { return b.TypeRange == f.hit.at }
		if at == f.hit.at || s.holder.Syntax.SrcRange == f.hit.at || slices.ContainsFunc(edit.BlocksNamed(s.holder.Syntax, s.name), isHit) {
			return s.holder.Syntax
		}
	}
	return nil
}

// name is the last one in the cause's path.
func (f *fixing) name() string { return f.path[strings.LastIndex(f.path, ".")+1:] }

// sibling is the path of a name, or of a dotted path, beside the cause's.
func (f *fixing) sibling(name string) string { return strings.TrimSuffix(f.path, f.name()) + name }

// verdicts evaluates a condition at those of some sites that lie in a body, or at all of them for none.
func (f *fixing) verdicts(u *unit, condition hclsyntax.Expression, sites []site, holder *hclsyntax.Body) (held, open, failed int, origin trace.Origin) {
	for _, s := range sites {
		if holder != nil && !isSameBody(s.holder.Syntax, holder) {
			continue
		}
		facts := &facts{unit: u, subject: f.subject, path: f.path}
		value, from := (&trace.Match{Resource: s.resource, Self: s.holder, Name: s.name, Provider: f.block.Provider, Facts: facts}).Eval(condition)
		switch origin.Add(from); {
		case value == cty.True:
			held++
		case value.IsKnown():
			failed++
		default:
			open++
		}
	}
	return held, open, failed, origin
}

// isSameBody goes by place too, since the body that stands for an object is made anew each time.
func isSameBody(a, b *hclsyntax.Body) bool {
	return a == b || a != nil && !a.SrcRange.Empty() && a.SrcRange == b.SrcRange
}

// holds reports whether a condition is true for every caller and environment.
// What a module's variables happen to be counts only under roots that are
// deployed: the callers of a library are not all here.
func (f *fixing) holds(condition hclsyntax.Expression, holder *hclsyntax.Body) bool {
	if condition == nil || f.saysNotNull(condition, holder) {
		return true
	}
	if both, ok := condition.(*hclsyntax.BinaryOpExpr); ok && both.Op == hclsyntax.OpLogicalAnd && f.saysNotNull(both.LHS, holder) {
		return f.holds(both.RHS, holder)
	}
	static := f.staticSites()
	held, open, failed, origin := f.verdicts(f.unit, condition, static, holder)
	always := held > 0 && open+failed == 0
	if !always && (!origin.Varies && !origin.Unsettled || failed > 0 && !origin.Unsettled) {
		return false
	}
	if !always || origin.Unsettled {
		if !f.holdsForCallers(condition, holder, always) {
			return false
		}
	}
	if !always {
		f.needsChange()
		return true
	}
	// The fix needs the first release, of the current one and those that the condition names, from which it holds.
	for _, release := range append(releasesIn(condition), f.unit.From+1) {
		earlier := *f.unit
		earlier.To = release - 1
		if _, open, failed, _ := f.verdicts(&earlier, condition, static, holder); open+failed > 0 && release <= f.unit.To {
			f.needs = max(f.needs, release)
		}
	}
	return true
}

// saysNotNull reports whether a condition is value != null, of an expression that cannot be null whatever it comes to.
func (f *fixing) saysNotNull(condition hclsyntax.Expression, holder *hclsyntax.Body) bool {
	return comparesValueWithNull(condition, hclsyntax.OpNotEqual) && holder != nil && holder.Attributes[f.name()] != nil && !f.mayBeNull(holder.Attributes[f.name()])
}

func comparesValueWithNull(condition hclsyntax.Expression, op *hclsyntax.Operation) bool {
	test, ok := condition.(*hclsyntax.BinaryOpExpr)
	return ok && test.Op == op && slices.Equal(config.Names(test.LHS), []string{"value"}) && isNullLiteral(test.RHS)
}

func releasesIn(condition hclsyntax.Expression) (releases []corpus.Release) {
	_ = hclsyntax.VisitAll(condition, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && call.Name == "to_before" && len(call.Args) == 1 {
			text, _ := config.LiteralString(call.Args[0])
			if release, err := corpus.ParseRelease(text); err == nil {
				releases = append(releases, release)
			}
		}
		return nil
	})
	return releases
}

// holdsForCallers tries a condition on each instance. always is whether it holds with no variable known.
func (f *fixing) holdsForCallers(condition hclsyntax.Expression, holder *hclsyntax.Body, always bool) bool {
	seen := always
	for _, c := range f.callersOf(f.block.File) {
		if !always && !c.root.root.IsDeployed() {
			return false
		}
		c.root.reach()
		block := c.module.Block(f.block.Address)
		if block == nil {
			return always
		}
		for _, tree := range f.environmentsOf(c.root) {
			held, open, failed, _ := f.verdicts(f.unit, condition, f.sitesIn(allInstances(tree, block)), holder)
			if open+failed > 0 {
				return false
			}
			seen = seen || held > 0 && !c.root.root.IsExample(c.module)
		}
	}
	return seen
}

// allUpgrade reports whether each caller has the declared rule's change still ahead of it.
func (f *fixing) allUpgrade() bool {
	for _, c := range f.callersOf(f.block.File) {
		s := &c.root.targets.Core
		if f.unit.source != "" {
			s = c.root.targets.Provider(f.unit.source)
		}
		if s != nil && !f.declared.Applies(s.From, s.To) {
			return false
		}
	}
	return true
}
