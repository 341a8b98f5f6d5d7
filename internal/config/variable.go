package config

import (
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Variable is a variable block.
type Variable struct {
	*Block
	// Default and Constraint are nil where they are not given.
	Default, Constraint *hclsyntax.Attribute
	Sensitive           bool
	Ephemeral           bool
	Nullable            bool

	typeOnce, defaultOnce sync.Once
	unknown, defaultValue cty.Value
	declared              cty.Type
	defaults              *typeexpr.Defaults
}

func newVariable(b *Block) *Variable {
	return &Variable{
		Block: b, Default: b.Body.Attributes["default"], Constraint: b.Body.Attributes["type"],
		Sensitive: boolArgument(b.Body, "sensitive", false),
		Ephemeral: boolArgument(b.Body, "ephemeral", false),
		Nullable:  boolArgument(b.Body, "nullable", true),
	}
}

// Type returns the declared type. One that is absent or cannot be read is any.
func (v *Variable) Type() cty.Type {
	v.typeOnce.Do(func() {
		v.declared = cty.DynamicPseudoType
		if v.Constraint != nil {
			v.declare(v.Constraint.Expr)
		}
		if v.unknown = cty.UnknownVal(v.declared.WithoutOptionalAttributesDeep()); !v.Nullable && v.declared != cty.DynamicPseudoType {
			v.unknown = v.unknown.RefineNotNull()
		}
	})
	return v.declared
}

func (v *Variable) declare(constraint hclsyntax.Expression) {
	if !isCheap(constraint) {
		return
	}
	if declared, defaults, diags := typeexpr.TypeConstraintWithDefaults(constraint); !diags.HasErrors() {
		v.declared, v.defaults = declared, defaults
	}
}

// Unknown is the variable's value where nothing is known but its declaration.
func (v *Variable) Unknown() cty.Value {
	v.Type()
	return v.unknown
}

// Convert gives a value the variable's type and the defaults of its optional
// attributes. One that does not fit is unknown.
func (v *Variable) Convert(value cty.Value) cty.Value {
	switch {
	case v.Type() == cty.DynamicPseudoType:
		return value
	case value.IsNull():
		return cty.NullVal(v.unknown.Type())
	case !value.IsKnown() && value.Range().DefinitelyNotNull():
		return v.unknown.RefineNotNull()
	case !value.IsKnown():
		return v.unknown
	case v.defaults != nil:
		value = v.defaults.Apply(value)
	}
	if converted, err := convert.Convert(value, v.declared); err == nil {
		return converted
	}
	return v.unknown.RefineNotNull()
}

// DefaultValue returns the default, which evaluate gives once for all callers of the module.
func (v *Variable) DefaultValue(evaluate func() cty.Value) cty.Value {
	v.defaultOnce.Do(func() { v.defaultValue = evaluate() })
	return v.defaultValue
}

// isCheap reports whether the defaults in a type cost no more than their size,
// since typeexpr evaluates them with no budget.
func isCheap(expr hclsyntax.Expression) bool {
	cheap := true
	_ = hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics {
		switch n := node.(type) {
		case *hclsyntax.ForExpr:
			cheap = false
		case *hclsyntax.LiteralValueExpr:
			cheap = cheap && !IsHugeNumber(n.Val)
		}
		return nil
	})
	return cheap
}

// IsHugeNumber reports whether writing a number out would take too long.
func IsHugeNumber(value cty.Value) bool {
	if value.Type() != cty.Number || !value.IsKnown() || value.IsNull() {
		return false
	}
	exponent := value.AsBigFloat().MantExp(nil)
	return max(exponent, -exponent) > 4*maxDigits
}
