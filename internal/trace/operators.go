package trace

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

func (e *evaluator) conditional(x *hclsyntax.ConditionalExpr, c Context) (cty.Value, bool) {
	condition, ok := e.typed(x.Condition, cty.Bool, c)
	switch {
	case !ok:
		return cty.DynamicVal, false
	case condition == cty.True:
		return e.branch(x.TrueResult, x.FalseResult, c)
	case condition.IsKnown():
		return e.branch(x.FalseResult, x.TrueResult, c)
	}
	a, b := e.admit(e.value(x.TrueResult, c)), e.admit(e.value(x.FalseResult, c))
	if a.IsNull() && a.Type() == cty.DynamicPseudoType {
		a, b = b, a
	}
	switch {
	case a.RawEquals(b):
		return a, true
	case b.IsNull() && b.Type() == cty.DynamicPseudoType:
		return cty.UnknownVal(a.Type()), true
	case !a.Type().Equals(b.Type()):
		return cty.DynamicVal, true
	case isPresent(a) && isPresent(b):
		return cty.UnknownVal(a.Type()).RefineNotNull(), true
	}
	return cty.UnknownVal(a.Type()), true
}

// branch evaluates only the branch that is taken. Terraform gives both one
// type, so beside a string a number or a bool becomes a string.
func (e *evaluator) branch(taken, other hclsyntax.Expression, c Context) (cty.Value, bool) {
	value, ok := e.eval(taken, c)
	if _, isString := other.(*hclsyntax.TemplateExpr); ok && isString && value.Type().IsPrimitiveType() {
		value, _ = convert.Convert(e.admit(value), cty.String) // Every primitive converts.
	}
	return value, ok
}

// isPresent reports whether a value is certainly not null.
func isPresent(value cty.Value) bool {
	if value.IsKnown() {
		return !value.IsNull()
	}
	return value.Range().DefinitelyNotNull()
}

func (e *evaluator) binary(x *hclsyntax.BinaryOpExpr, c Context) (cty.Value, bool) {
	switch x.Op {
	case hclsyntax.OpLogicalAnd:
		return e.logical(x, cty.False, c)
	case hclsyntax.OpLogicalOr:
		return e.logical(x, cty.True, c)
	case hclsyntax.OpEqual, hclsyntax.OpNotEqual:
		equal, ok := e.equal(x.LHS, x.RHS, c)
		if x.Op == hclsyntax.OpNotEqual {
			equal = equal.Not()
		}
		return equal, ok
	}
	return e.operate(x.Op, c, x.LHS, x.RHS)
}

// logical gives the deciding value as soon as either side has it.
func (e *evaluator) logical(x *hclsyntax.BinaryOpExpr, deciding cty.Value, c Context) (cty.Value, bool) {
	left, leftOK := e.typed(x.LHS, cty.Bool, c)
	if left == deciding || !leftOK && c.match == nil {
		return left, leftOK
	}
	right, rightOK := e.typed(x.RHS, cty.Bool, c)
	if right == deciding || left.IsKnown() {
		return right, rightOK
	}
	return left, true
}

func (e *evaluator) equal(lhs, rhs hclsyntax.Expression, c Context) (cty.Value, bool) {
	right, rightOK := e.eval(rhs, c)
	if rightOK && right.IsNull() {
		if place, ok := e.place(lhs, c); ok {
			return e.isUnset(place), true
		}
	}
	left, leftOK := e.eval(lhs, c)
	if !leftOK || !rightOK {
		return cty.UnknownVal(cty.Bool), false
	}
	if right.IsNull() {
		return isNull(left), true
	}
	return e.admit(left).Equals(e.admit(right)), true
}

func isNull(value cty.Value) cty.Value {
	if value.IsNull() || isPresent(value) {
		return cty.BoolVal(value.IsNull())
	}
	return cty.UnknownVal(cty.Bool)
}

func (e *evaluator) operate(op *hclsyntax.Operation, c Context, operands ...hclsyntax.Expression) (cty.Value, bool) {
	args := make([]cty.Value, len(operands))
	for i, param := range op.Impl.Params() {
		var ok bool
		if args[i], ok = e.typed(operands[i], param.Type, c); !ok {
			return cty.DynamicVal, false
		}
	}
	if op == hclsyntax.OpLogicalNot {
		return args[0].Not(), true
	}
	value, err := op.Impl.Call(args)
	return value, err == nil
}
