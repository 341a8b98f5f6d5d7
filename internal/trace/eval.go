package trace

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"tfready/internal/config"
)

// Context is a scope and the names that repetition has bound in it.
type Context struct {
	Scope *Scope
	names *binding
	// match is set while a rule's own expression is evaluated.
	match *Match
}

type binding struct {
	name   string
	value  cty.Value
	origin Origin
	outer  *binding
}

func (c Context) bind(name string, value cty.Value, origin Origin) Context {
	c.names = &binding{name, value, origin, c.names}
	return c
}

func (c Context) bound(name string) *binding {
	b := c.names
	for b != nil && b.name != name {
		b = b.outer
	}
	return b
}

// Eval returns an expression's value. One that fails is unknown.
func (c Context) Eval(expr hclsyntax.Expression) (cty.Value, Origin) {
	e := c.evaluator()
	value := e.admit(e.value(expr, c))
	return value, e.origin
}

func (c Context) evaluator() *evaluator { return &evaluator{budget: &c.Scope.tree.budget} }

// evaluator is the state of one evaluation. It walks the syntax itself, since
// HCL's own evaluation can be neither bounded nor made lazy.
type evaluator struct {
	budget       *budget
	steps, depth int
	// origin gathers what the evaluation has read so far.
	origin Origin
}

// isolate runs part of an evaluation and returns what that part alone read.
func (e *evaluator) isolate(part func()) Origin {
	outer := e.origin
	e.origin = Origin{}
	part()
	inner := e.origin
	e.origin = outer
	return inner
}

func (e *evaluator) value(expr hclsyntax.Expression, c Context) cty.Value {
	if value, ok := e.eval(expr, c); ok {
		return value
	}
	return cty.DynamicVal
}

// eval reports false where Terraform would fail, which try and can observe.
func (e *evaluator) eval(expr hclsyntax.Expression, c Context) (cty.Value, bool) {
	if !e.spend(1) || !e.budget.allow(e.depth < maxDepth) {
		return cty.DynamicVal, true
	}
	e.depth++
	value, ok := e.node(expr, c)
	e.depth--
	return value, ok
}

func (e *evaluator) node(expr hclsyntax.Expression, c Context) (cty.Value, bool) {
	switch x := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		return x.Val, true
	case *hclsyntax.ParenthesesExpr:
		return e.eval(x.Expression, c)
	case *hclsyntax.TemplateWrapExpr:
		return e.eval(x.Wrapped, c)
	case *hclsyntax.TemplateExpr:
		return e.template(x, c)
	case *hclsyntax.TemplateJoinExpr:
		return e.call("join", []cty.Value{cty.StringVal(""), e.value(x.Tuple, c)})
	case *hclsyntax.ScopeTraversalExpr:
		return e.reference(x.Traversal, c)
	case *hclsyntax.RelativeTraversalExpr:
		if source, ok := e.eval(x.Source, c); ok {
			return e.traverse(source, x.Traversal, c)
		}
	case *hclsyntax.IndexExpr:
		if collection, ok := e.eval(x.Collection, c); ok {
			key, ok := e.eval(x.Key, c)
			value, found := e.traverse(collection, hcl.Traversal{hcl.TraverseIndex{Key: key}}, c)
			return value, ok && found
		}
	case *hclsyntax.AnonSymbolExpr:
		return c.bound(splatElement).value, true
	case *hclsyntax.SplatExpr:
		return e.splat(x, c)
	case *hclsyntax.TupleConsExpr:
		values, ok := e.all(x.Exprs, c)
		return cty.TupleVal(values), ok
	case *hclsyntax.ObjectConsExpr:
		return e.object(x, c)
	case *hclsyntax.ObjectConsKeyExpr:
		if name, ok := config.KeyName(x); ok {
			return cty.StringVal(name), true
		}
		return e.eval(x.Wrapped, c)
	case *hclsyntax.ForExpr:
		return e.comprehension(x, c)
	case *hclsyntax.ConditionalExpr:
		return e.conditional(x, c)
	case *hclsyntax.UnaryOpExpr:
		return e.operate(x.Op, c, x.Val)
	case *hclsyntax.BinaryOpExpr:
		return e.binary(x, c)
	case *hclsyntax.FunctionCallExpr:
		return e.function(x, c)
	default:
		return cty.DynamicVal, true
	}
	return cty.DynamicVal, false
}

func (e *evaluator) all(exprs []hclsyntax.Expression, c Context) ([]cty.Value, bool) {
	values := make([]cty.Value, len(exprs))
	for i, expr := range exprs {
		var ok bool
		if values[i], ok = e.eval(expr, c); !ok {
			return nil, false
		}
	}
	return values, true
}

// typed evaluates an expression that must give a value of a type, and not null.
func (e *evaluator) typed(expr hclsyntax.Expression, want cty.Type, c Context) (cty.Value, bool) {
	value, ok := e.eval(expr, c)
	if ok && want == cty.Bool && (value == cty.True || value == cty.False) {
		return value, true
	}
	if ok && value.IsNull() && c.match != nil && want == cty.Bool {
		return cty.False, true
	}
	if !ok || value.IsNull() {
		return cty.UnknownVal(want), false
	}
	value, err := convert.Convert(e.admit(value), want)
	if err != nil || config.IsHugeNumber(value) {
		return cty.UnknownVal(want), err == nil
	}
	return value, true
}

func (e *evaluator) template(x *hclsyntax.TemplateExpr, c Context) (cty.Value, bool) {
	if value, ok := config.Literal(x); ok {
		return value, true
	}
	var text strings.Builder
	known := true
	for _, part := range x.Parts {
		value, ok := e.typed(part, cty.String, c)
		if !ok {
			return cty.DynamicVal, false
		}
		if known = known && value.IsKnown(); known {
			text.WriteString(value.AsString())
		}
	}
	if known {
		return cty.StringVal(text.String()), true
	}
	return cty.UnknownVal(cty.String).RefineNotNull(), true
}
