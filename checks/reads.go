package checks

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/trace"
	"tfready/report"
)

// checkReads checks the expressions that refer to the provider's resources.
func (u *unit) checkReads() {
	reads := u.readsOf(u.module)
	for i := range reads {
		read := &reads[i]
		if !u.owns(read.Block) {
			continue
		}
		if history := u.Type(read.Block.Type); history.At(u.To).Shape.Exists() {
			u.checkRead(read, history)
		}
		for _, rule := range u.rulesFor(read.Block.Type) {
			for _, path := range rule.Reads {
				if selected, ok := selects(read, path); ok {
					u.tryReadRule(rule, selected, path)
				}
			}
		}
	}
}

// selects cuts a read off after a dotted path, if the expression itself writes the path's last name.
func selects(read *trace.Read, path string) (*trace.Read, bool) {
	for i, step := range read.Path {
		if step.Name == "" {
			continue
		}
		name, rest, deeper := strings.Cut(path, ".")
		if name != step.Name {
			break
		}
		if path = rest; !deeper {
			cut := *read
			cut.Path = read.Path[:i+1]
			return &cut, i >= read.Own && read.Argument.Name != "ignore_changes"
		}
	}
	return nil, false
}

func (u *unit) tryReadRule(rule *corpus.Listed, read *trace.Read, path string) {
	p := u.ruleProbe(rule, subject{block: read.Block, read: read}, path)
	if read.Block.Module == u.module {
		u.try(p)
		return
	}
	resource := trace.Static(read.Block.Module).Instances(read.Block)[0]
	if o := p.test(site{resource: resource, holder: resource}); o.hit != nil {
		u.add(o.hit.doubtful())
	}
}

func (u *unit) checkRead(read *trace.Read, member *corpus.Member) {
	c := change{block: read.Block}
	keyed := false
	for i, step := range read.Path {
		own := i >= read.Own
		if step.Name == "" || keyed {
			if own && !keyed {
				u.checkIndex(read, c, member, step.Range)
			}
			keyed = false
			continue
		}
		if shape := member.At(u.To).Shape; i > 0 && shape.Exists() && shape.Form == corpus.Attribute && shape.Kind != corpus.Object {
			return
		}
		member, c.path = member.Find(step.Name), strings.TrimPrefix(c.path+"."+step.Name, ".")
		var format string
		if c.kind, c.release, format = u.absence(member, removedAttribute); c.release != 0 && own {
			u.addRead(read, u.hit(c, step.Range, format))
		}
		if member == nil || c.release != 0 {
			return
		}
		keyed = member.At(u.To).Shape.Collection == corpus.Map
		if own {
			u.checkSelected(read, c, member, step.Range)
		}
	}
}

func (u *unit) checkIndex(read *trace.Read, c change, member *corpus.Member, at hcl.Range) {
	c.kind = retypedAttribute
	is := func(collection corpus.Collection) func(corpus.Shape) bool {
		return func(s corpus.Shape) bool {
			return s.Exists() && s.Collection == collection && (collection == corpus.Set || s.Kind != corpus.Other)
		}
	}
	if c.release = u.became(member, is(corpus.Set)); c.release != 0 {
		u.addRead(read, u.hit(c, at, "%s makes %s a set, which has no order and cannot be indexed. Pick the element with a for expression, or with one() where there is only one."))
	} else if c.release = u.became(member, is(corpus.Single)); c.release != 0 {
		u.addRead(read, u.hit(c, at, "%s makes %s a single value, not a list. Drop the index."))
	}
}

func (u *unit) checkSelected(read *trace.Read, c change, member *corpus.Member, at hcl.Range) {
	// What is required has its finding where it is set.
	if c.kind, c.release = deprecatedAttribute, u.deprecation(member); c.release != 0 && !member.At(u.To).Shape.Required {
		u.add(readBy(read, u.hit(c, at, "%s deprecates %s.")))
	}
	u.checkForEach(read, c, member, at)
	if read.Reader.Kind != "output" || read.Argument.Name != "value" || read.Revealed || read.Reader.Body.Attributes["sensitive"] != nil {
		return
	}
	if c.kind, c.release = sensitiveOutput, u.became(member, func(s corpus.Shape) bool { return s.Sensitive }); c.release != 0 {
		h := u.hit(c, at, "%s marks %s as sensitive, so a root's output that shows it needs sensitive = true.")
		h.rootOnly = true
		later := *read
		later.Certainty = min(max(read.Certainty, trace.FailsPlan), trace.MayFail)
		u.addRead(&later, h)
	}
}

// checkForEach reports a list that is the whole for_each of a block, which takes only a set or a map.
func (u *unit) checkForEach(read *trace.Read, c change, member *corpus.Member, at hcl.Range) {
	if read.Argument != read.Reader.Body.Attributes["for_each"] || read.Argument.Expr.Range().End != at.End {
		return
	}
	if _, plain := read.Argument.Expr.(*hclsyntax.ScopeTraversalExpr); !plain {
		return
	}
	if c.kind, c.release = retypedAttribute, u.became(member, func(s corpus.Shape) bool { return s.Collection == corpus.List }); c.release != 0 {
		u.addRead(read, u.hit(c, at, "%s makes %s a list, which for_each does not take. Wrap it in toset()."))
	}
}

// readBy moves a hit from the resource to the block that reads it.
func readBy(read *trace.Read, h *hit) *hit {
	h.block, h.subject = read.Reader, read.Block.Address+"."+h.subject
	h.cause.read = read
	return h
}

// addRead adds a hit on a read that fails, at the stage where it does.
func (u *unit) addRead(read *trace.Read, h *hit) {
	h = readBy(read, h)
	certainty := read.Certainty
	if certainty == trace.FailsPlan && read.Block.Module != u.module && read.Block.Repeats() {
		certainty = trace.MayFail
	}
	switch certainty {
	case trace.FailsValidate:
		u.add(h)
		return
	case trace.MayFail:
		h = h.doubtful()
	case trace.FallsBack:
		h = h.doubtful()
		h.message += " Here try, can or lookup hides the error, so the result changes without a word."
	}
	h.stage = report.StagePlan
	u.probes = append(u.probes, &probe{block: read.Reader, test: func(s site) outcome {
		if read.Block.Module != u.module {
			return outcome{hit: h}
		}
		switch instances := s.resource.Context.Scope.Instances(read.Block); {
		case len(instances) == 0:
			return outcome{}
		case instances[0].Uncertain:
			return outcome{hit: h.doubtful()}
		}
		return outcome{hit: h}
	}})
}

// usesOf lists where the module uses the local that holds a read, and the locals made from it.
func (u *unit) usesOf(read *trace.Read) []trace.Step {
	if read.Reader.Kind != "locals" {
		return nil
	}
	var steps []trace.Step
	for names, i := []string{read.Argument.Name}, 0; i < len(names) && len(steps) < maxTrail; i++ {
		for _, block := range u.module.Blocks {
			for _, use := range usesOfLocal(block.Body, names[i]) {
				steps = append(steps, trace.Step{Range: use, Note: "used through local." + names[i] + " in " + block.Address})
				for _, attr := range config.SortedAttributes(block.Body) {
					if block.Kind == "locals" && attr.Range().Overlaps(use) && !slices.Contains(names, attr.Name) {
						names = append(names, attr.Name)
					}
				}
			}
		}
	}
	return steps
}

func usesOfLocal(body *hclsyntax.Body, name string) []hcl.Range {
	var uses []hcl.Range
	_ = hclsyntax.VisitAll(body, func(node hclsyntax.Node) hcl.Diagnostics {
		if x, ok := node.(*hclsyntax.ScopeTraversalExpr); ok && len(x.Traversal) > 1 &&
			x.Traversal.RootName() == "local" && config.StepName(x.Traversal[1]) == name {
			uses = append(uses, x.SrcRange)
		}
		return nil
	})
	slices.SortFunc(uses, compareRanges)
	return uses
}
