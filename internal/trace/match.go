package trace

import (
	"regexp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tfready/internal/config"
	"tfready/internal/parallel"
)

// Match is the place at which a rule's expressions are evaluated.
// docs/writing-rules.md describes their dialect.
type Match struct {
	// Resource is the top-level block, and Self the body that holds Name.
	Resource, Self Body
	Name           string
	Provider       config.ProviderRef
	Facts          Facts
	// Inspected gathers the names in Resource whose content an evaluation looked at.
	Inspected []string
	// Asked gathers the names that an evaluation asked for in a Resource that
	// is empty, or Anything where its result depends on more than names.
	Asked []string
}

// Anything stands in Match.Asked for every name.
const Anything = "*"

func (m *Match) ask(traversal hcl.Traversal) {
	if body := m.Resource.Syntax; body == nil || len(body.Attributes)+len(body.Blocks) > 0 {
		return
	}
	switch root := traversal.RootName(); {
	case root == "value" && m.Name != "":
		m.Asked = append(m.Asked, m.Name)
	case root != "provider" && len(traversal) > 1 && config.StepName(traversal[1]) != "":
		m.Asked = append(m.Asked, config.StepName(traversal[1]))
	default:
		m.Asked = append(m.Asked, Anything)
	}
}

func (m *Match) inspect(p place) {
	if p.body.Syntax == m.Resource.Syntax && !slices.Contains(m.Inspected, p.name) {
		m.Inspected = append(m.Inspected, p.name)
	}
}

// Facts gives the names and functions of a match that are not about values.
type Facts interface {
	Name(name string) (cty.Value, bool)
	// Test answers one of FactFunctions, or SensitiveAttribute.
	Test(function, argument string) bool
}

// Eval evaluates a rule's expression. One that fails is unknown.
func (m *Match) Eval(expr hclsyntax.Expression) (cty.Value, Origin) {
	return Context{Scope: m.Resource.Context.Scope, match: m}.Eval(expr)
}

// place is a name in a body, not yet evaluated.
type place struct {
	body Body
	// name is empty for the body itself.
	name string
}

// locate follows a traversal through bodies for as long as it names them, and
// returns the steps that are left.
func (e *evaluator) locate(traversal hcl.Traversal, m *Match) (place, hcl.Traversal, bool) {
	var p place
	switch traversal.RootName() {
	case "value":
		p = place{m.Self, m.Name}
	case "self":
		p = place{body: m.Self}
	case "resource":
		p = place{body: m.Resource}
	case "provider":
		var written bool
		if p.body, written = m.Resource.Context.Scope.Provider(m.Provider); !written {
			p.body, e.origin.Varies = Body{object: cty.DynamicVal}, true
		}
	default:
		return p, nil, false
	}
	m.ask(traversal)
	steps := traversal[1:]
	for ; len(steps) > 0; steps = steps[1:] {
		name := config.StepName(steps[0])
		if name == "" {
			break
		}
		if p.name != "" {
			m.inspect(p)
			bodies := e.nestedWithin(p.body, p.name)
			switch {
			case len(bodies) == 0:
				p.body = Body{object: null}
			case bodies[0].Uncertain:
				p.body = Body{object: cty.DynamicVal}
			default:
				p.body = bodies[0]
			}
		}
		p.name = name
	}
	return p, steps, true
}

// place returns the place that a rule's expression names, if that is all it does.
func (e *evaluator) place(expr hclsyntax.Expression, c Context) (place, bool) {
	x, ok := expr.(*hclsyntax.ScopeTraversalExpr)
	if !ok || c.match == nil || c.bound(x.Traversal.RootName()) != nil {
		return place{}, false
	}
	p, rest, ok := e.locate(x.Traversal, c.match)
	return p, ok && len(rest) == 0 && p.name != ""
}

func (e *evaluator) matchReference(traversal hcl.Traversal, c Context) (cty.Value, bool) {
	p, rest, ok := e.locate(traversal, c.match)
	switch {
	case !ok:
		value, defined := c.match.Facts.Name(traversal.RootName())
		if !defined {
			return cty.DynamicVal, false
		}
		return e.traverse(value, traversal[1:], c)
	case p.name != "":
		c.match.inspect(p)
		return e.traverse(e.member(p.body, p.name), rest, c)
	}
	if len(rest) > 0 {
		if index, ok := rest[0].(hcl.TraverseIndex); ok && isKnownString(index.Key) {
			return e.traverse(e.member(p.body, index.Key.AsString()), rest[1:], c)
		}
	}
	return e.traverse(e.whole(p.body), rest, c)
}

// isUnset compares a place with null without evaluating what is in its blocks.
func (e *evaluator) isUnset(p place) cty.Value {
	if p.body.Syntax == nil || p.body.Syntax.Attributes[p.name] != nil {
		return isNull(e.member(p.body, p.name))
	}
	if bodies := e.nestedWithin(p.body, p.name); len(bodies) > 0 {
		return isNull(unknownBlocks(bodies))
	}
	return cty.True
}

// matchFunction evaluates the functions that only a match has.
func (e *evaluator) matchFunction(name string, args []hclsyntax.Expression, c Context) (cty.Value, bool) {
	switch {
	case len(args) == 1 && (name == "written" || name == "literal"):
		p, ok := e.place(args[0], c)
		if !ok || p.body.Syntax == nil && !p.body.object.IsKnown() {
			return cty.UnknownVal(cty.Bool), true
		}
		_, written := p.body.Locate(p.name)
		if name == "written" || !written {
			return cty.BoolVal(written), true
		}
		value, origin := e.observe(args[0], c)
		return cty.BoolVal(!origin.Varies && !value.IsNull() && value.IsWhollyKnown()), true
	case len(args) == 1 && (name == "known" || name == "secret" || name == "maybe"):
		value, origin := e.observe(args[0], c)
		e.origin.Unsettled = e.origin.Unsettled || origin.Varies
		return cty.BoolVal(name == "known" && value.IsWhollyKnown() || name == "secret" && origin.Secret ||
			name == "maybe" && (!value.IsKnown() || value.RawEquals(cty.True))), true
	case len(args) == 1 && name == "computed":
		value, origin := e.observe(args[0], c)
		return cty.BoolVal(origin.Computed && !value.IsWhollyKnown()), true
	case len(args) == 2 && name == "sensitive_by":
		return cty.BoolVal(e.isSensitiveBy(args, c)), true
	case len(args) == 1 && name == "quoted":
		expr, _ := e.source(args[0], c)
		_, quoted := config.LiteralString(expr)
		return cty.BoolVal(quoted), true
	case len(args) == 1 && name == "address":
		return e.address(args[0], c), true
	case len(args) == 2 && name == "calls":
		return cty.BoolVal(e.calls(args, c)), true
	case len(args) == 2 && name == "matches":
		return e.matches(args, c), true
	case len(args) == 1 && name == "repeats_key":
		return e.repeatsKey(args[0], c), true
	}
	return e.fact(name, args, c)
}

// calls looks only at the outermost expression, since a call further in does not decide the form of the value.
func (e *evaluator) calls(args []hclsyntax.Expression, c Context) bool {
	expr, _ := e.source(args[0], c)
	call, ok := expr.(*hclsyntax.FunctionCallExpr)
	return ok && e.value(args[1], c).RawEquals(cty.StringVal(call.Name))
}

// source returns the expression of the argument that a rule names, or nil, and its context.
func (e *evaluator) source(name hclsyntax.Expression, c Context) (hclsyntax.Expression, Context) {
	p, ok := e.place(name, c)
	if !ok || p.body.Syntax == nil || p.body.Syntax.Attributes[p.name] == nil {
		return nil, c
	}
	return p.body.Syntax.Attributes[p.name].Expr, p.body.Context
}

// address gives the names in an argument that is an address or a list of them, without indexes.
func (e *evaluator) address(name hclsyntax.Expression, c Context) cty.Value {
	expr, _ := e.source(name, c)
	exprs := []hclsyntax.Expression{expr}
	if list, ok := expr.(*hclsyntax.TupleConsExpr); ok {
		exprs = list.Exprs
	}
	var names []cty.Value
	for _, expr := range exprs {
		for _, name := range config.Names(expr) {
			names = append(names, cty.StringVal(name))
		}
	}
	return cty.TupleVal(names)
}

// observe evaluates an expression and also returns what it alone read.
func (e *evaluator) observe(expr hclsyntax.Expression, c Context) (value cty.Value, origin Origin) {
	origin = e.isolate(func() { value = e.admit(e.value(expr, c)) })
	e.origin.Add(origin)
	return value, origin
}

// patterns holds the compiled form of each rule's regular expression, or nil for one that is not valid.
var patterns parallel.Memo[string, *regexp.Regexp]

func (e *evaluator) matches(args []hclsyntax.Expression, c Context) cty.Value {
	if e.value(args[0], c).IsNull() {
		return cty.False
	}
	text, _ := e.typed(args[0], cty.String, c)
	pattern, _ := e.typed(args[1], cty.String, c)
	if !text.IsKnown() || !pattern.IsKnown() {
		return cty.UnknownVal(cty.Bool)
	}
	compiled := patterns.Get(pattern.AsString(), func() *regexp.Regexp {
		compiled, _ := regexp.Compile(pattern.AsString())
		return compiled
	})
	if compiled == nil {
		return cty.UnknownVal(cty.Bool)
	}
	return cty.BoolVal(compiled.MatchString(text.AsString()))
}

func (e *evaluator) repeatsKey(arg hclsyntax.Expression, c Context) cty.Value {
	text := e.admit(e.value(arg, c))
	if !text.IsKnown() {
		return cty.UnknownVal(cty.Bool)
	} else if !isKnownString(text) {
		return cty.False
	}
	document := jsontext.Value(text.AsString())
	lenient := jsontext.AllowInvalidUTF8(true)
	return cty.BoolVal(!document.IsValid(lenient) && document.IsValid(lenient, jsontext.AllowDuplicateNames(true)))
}

// FactFunctions are the functions that Facts.Test answers.
var FactFunctions = []string{"ignored", "schema_has", "schema_gains", "from_before", "to_before", "tolerates_absence", "made_here", "moves", "switches", "lacks", "locked"}

func (e *evaluator) fact(name string, args []hclsyntax.Expression, c Context) (cty.Value, bool) {
	if !slices.Contains(FactFunctions, name) {
		return cty.NilVal, false
	}
	argument := cty.StringVal("")
	if len(args) > 0 {
		argument, _ = e.typed(args[0], cty.String, c)
	}
	if !argument.IsKnown() {
		return cty.UnknownVal(cty.Bool), true
	}
	return cty.BoolVal(c.match.Facts.Test(name, argument.AsString())), true
}
