package checks

import (
	"cmp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/trace"
	"tfready/report"
)

// subject is a block as a rule sees it.
type subject struct {
	block *config.Block
	// on is what a rule must select; typeName is the match's type, where that differs.
	on, typeName string
	// within is the argument of the block that stands for the whole, if any.
	within string
	// stage replaces init, where the block is checked later than the one that it stands for.
	stage report.Stage
	// read is set for a rule on reads.
	read *trace.Read
	// rootOnly is passed on to the hits. doubtful is whether the block may never be evaluated.
	rootOnly, doubtful bool
	// locked is whether the root that a script is for has a lock file.
	locked bool
}

func (u *unit) checkRules(s subject) {
	for _, t := range u.trialsFor(s) {
		if t.concerns(s.block.Body) {
			u.try(u.ruleProbe(t.rule, s, t.path))
		}
	}
}

func (u *unit) ruleProbe(rule *corpus.Listed, s subject, path string) *probe {
	p := &probe{block: s.block, path: path}
	if s.within != "" {
		p.path = s.within + "." + path
	}
	if s.read != nil {
		p.path = ""
	}
	p.test = func(at site) outcome {
		facts := &facts{unit: u, subject: s, path: path}
		match := &trace.Match{Resource: at.resource, Self: at.holder, Name: at.name, Provider: s.block.Provider, Facts: facts}
		if s.within != "" {
			whole, _ := at.resource.Holders(s.within + ".")
			match.Resource = whole[0]
		}
		o := facts.decide(rule, match)
		if o.hit != nil && s.within == "" && !isAboutSyntax(rule) {
			o.inspected = append(within(path), match.Inspected...)
		}
		return o
	}
	return p
}

// isAboutSyntax reports whether a rule rejects a name whatever its value, as Terraform itself does.
func isAboutSyntax(rule *corpus.Listed) bool {
	call, ok := rule.When().(*hclsyntax.FunctionCallExpr)
	return ok && call.Name == "written"
}

// fires tries a rule's match at one place. The outcome has no hit yet.
func (f *facts) fires(rule *corpus.Listed, match *trace.Match) (o outcome, fires bool) {
	if len(rule.Words) > 0 {
		if o = f.findMisspelling(rule, match); f.misspelled == "" {
			return o, false
		}
	}
	if rule.When() == nil {
		return o, true
	}
	matched, origin := match.Eval(rule.When())
	o.origin.Add(origin)
	o.unknown = !matched.IsKnown()
	return o, matched.RawEquals(cty.True)
}

// decide tries a rule at one place.
func (f *facts) decide(listed *corpus.Listed, match *trace.Match) outcome {
	o, fires := f.fires(listed, match)
	if !fires {
		return o
	}
	rule := listed.Whole()
	at, _ := match.Self.Locate(match.Name)
	o.hit = &hit{
		rule: describeRule(rule), severity: report.Severity(rule.Severity), stage: report.Stage(rule.Stage),
		block: f.block, at: at, subject: f.path, origin: o.origin, grouped: rule.Group, deployed: rule.Deployed,
		cause:   cause{unit: f.unit, subject: f.subject, path: f.path, release: rule.Release, declared: rule, misspelled: f.misspelled},
		message: f.message(rule, match), old: rule.Release != 0 && rule.Release <= f.From && rule.FixedIn == 0,
	}
	if o.hit.stage == report.StageInit {
		o.hit.stage = cmp.Or(f.stage, o.hit.stage)
	}
	if o.hit.rootOnly = f.rootOnly; f.doubtful {
		o.hit = o.hit.doubtful()
	}
	if f.Least != 0 && rule.Release > f.Least && o.hit.severity == report.Blocker {
		o.hit.severity = report.Risk
	}
	if !rule.EndOfLife.IsZero() && f.Today.Before(rule.EndOfLife.AddDate(0, 0, 1)) {
		o.hit.severity = report.Advice
	}
	if f.read != nil {
		o.hit.block, o.hit.at = f.read.Reader, f.read.Path[len(f.read.Path)-1].Range
		o.hit.subject = f.block.Address + "." + f.path
		o.hit.origin.Trail = append(f.usesOf(f.read), o.origin.Trail...)
	}
	return o
}

func (f *facts) findMisspelling(rule *corpus.Listed, match *trace.Match) outcome {
	value, origin := match.Self.Value(match.Name)
	match.Inspected = append(match.Inspected, strings.Split(f.path, ".")[0])
	elements := []cty.Value{value}
	if value.IsKnown() && !value.IsNull() && value.CanIterateElements() {
		elements = value.AsValueSlice()
	}
	for _, element := range elements {
		if element.Type() != cty.String || !element.IsKnown() || element.IsNull() {
			continue
		}
		if right := rule.Respell(f.block.Type, f.path, element.AsString()); right != "" {
			f.misspelled, f.expected = element.AsString(), right
			break
		}
	}
	return outcome{unknown: !value.IsWhollyKnown(), origin: origin}
}

// message fills in a rule's template, part by part so that one secret or unknown part spoils no other.
func (f *facts) message(rule *corpus.Rule, match *trace.Match) string {
	parts := []hclsyntax.Expression{rule.Message}
	if template, ok := rule.Message.(*hclsyntax.TemplateExpr); ok {
		parts = template.Parts
	}
	quiet := *match
	quiet.Inspected = nil
	var text strings.Builder
	for _, part := range parts {
		if literal, ok := config.LiteralString(part); ok {
			text.WriteString(literal)
			continue
		}
		value, origin := quiet.Eval(part)
		switch isValue := hcl.ExprAsKeyword(part) == "value"; {
		case isValue && f.misspelled != "":
			text.WriteString(f.misspelled)
		case origin.Secret || isValue && f.isSensitive(f.block.Type, f.path):
			text.WriteString(masked)
		default:
			text.WriteString(show(value))
		}
	}
	return strings.TrimSpace(text.String())
}

func (u *unit) isSensitive(typeName, path string) bool {
	shape := u.Type(typeName).Find(path).At(u.To).Shape
	return shape.Sensitive || shape.WriteOnly
}

func (u *unit) checkImport(b *config.Block) {
	to := b.Body.Attributes["to"]
	if to == nil {
		return
	}
	names := config.Names(to.Expr)
	if len(names) < 2 {
		return
	}
	typeName := names[len(names)-2]
	provider := u.module.ProviderOf(typeName, b.Body)
	if resource := u.module.Block(strings.Join(names, ".")); resource != nil {
		provider = resource.Provider
	}
	if u.source == "" || provider.Source == u.source {
		u.checkRules(subject{block: b, on: "import", typeName: typeName})
	}
}

func (u *unit) checkRequirement() {
	if len(u.rulesFor("requirement")) == 0 {
		return
	}
	for _, need := range u.module.Requirements {
		if need.Source != u.source {
			continue
		}
		block := *need.Block
		block.Syntax, block.Body = &hclsyntax.Block{TypeRange: need.Range()}, &hclsyntax.Body{}
		if need.Entry != nil {
			if bodies, _ := config.NestedBodies(need.Entry.Expr); len(bodies) == 1 {
				block.Body = bodies[0]
			}
		}
		u.checkRules(subject{block: &block, on: "requirement"})
	}
}

// checkRemoteStates applies the rules for a backend to the data sources that configure one.
func (u *unit) checkRemoteStates() {
	for _, b := range u.module.Resources {
		if b.Type == "data.terraform_remote_state" {
			backend := "backend." + config.StringArgument(b.Body, "backend")
			u.checkRules(subject{block: b, on: backend, typeName: backend, within: "config", stage: report.StageValidate})
		}
	}
}
