package trace

import (
	"maps"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// terraformFunction implements the functions that go-cty lacks or defines otherwise.
func (e *evaluator) terraformFunction(name string, args []cty.Value) (value cty.Value, ok, handled bool) {
	switch n := len(args); {
	case n == 1 && (name == "sensitive" || name == "nonsensitive"):
		value, ok = args[0], true
	case n == 1 && name == "length":
		value, ok = length(args[0])
	case n == 1 && name == "one":
		value, ok = one(args[0])
	case n == 1 && (name == "anytrue" || name == "alltrue"):
		value, ok = anyIs(e.admit(args[0]), cty.BoolVal(name == "anytrue"))
	case (n == 2 || n == 3) && name == "lookup":
		value, ok = e.lookup(args)
	case n == 2 && name == "contains":
		value, ok = contains(e.admit(args[0]), e.admit(args[1]))
	case name == "merge":
		value, ok = e.merge(args)
	case name == "coalesce":
		value, ok = coalesce(args)
	case n == 2 && name == "startswith":
		value, ok = testStrings(args, strings.HasPrefix)
	case n == 2 && name == "endswith":
		value, ok = testStrings(args, strings.HasSuffix)
	case n == 2 && name == "strcontains":
		value, ok = testStrings(args, strings.Contains)
	case name == "file" || name == "templatefile" || name == "yamlencode" || strings.HasPrefix(name, "base64") || strings.HasPrefix(name, "filebase64"):
		value, ok = cty.UnknownVal(cty.String).RefineNotNull(), true
	default:
		return cty.DynamicVal, false, false
	}
	return value, ok, true
}

func length(value cty.Value) (cty.Value, bool) {
	switch {
	case !canIterate(value):
		return cty.UnknownVal(cty.Number), true
	case isKnownString(value):
		n, err := stdlib.Strlen(value)
		return n, err == nil
	case value.IsNull() || !value.CanIterateElements():
		return cty.DynamicVal, false
	}
	return cty.NumberIntVal(int64(value.LengthInt())), true
}

func one(list cty.Value) (cty.Value, bool) {
	switch {
	case !canIterate(list):
		return cty.DynamicVal, true
	case list.IsNull() || !isSequence(list.Type()) || list.LengthInt() > 1:
		return cty.DynamicVal, false
	case list.LengthInt() == 0:
		return null, true
	}
	return list.AsValueSlice()[0], true
}

// anyIs gives deciding where some element equals it, and its opposite where none can.
func anyIs(list, deciding cty.Value) (cty.Value, bool) {
	if !list.IsKnown() || list.IsNull() || !isSequence(list.Type()) {
		return cty.UnknownVal(cty.Bool), !list.IsKnown()
	}
	result := deciding.Not()
	for _, element := range list.Elements() {
		element, err := convert.Convert(element, cty.Bool)
		switch {
		case err != nil:
			return cty.DynamicVal, false
		case !element.IsKnown():
			result = cty.UnknownVal(cty.Bool)
		case element.RawEquals(deciding) || element.IsNull() && deciding.False():
			return deciding, true
		}
	}
	return result, true
}

func (e *evaluator) lookup(args []cty.Value) (cty.Value, bool) {
	if !args[0].IsKnown() || !args[1].IsKnown() {
		return cty.DynamicVal, true
	}
	if args[0].IsNull() || args[1].IsNull() || !isMapping(args[0].Type()) {
		return cty.DynamicVal, false
	}
	e.origin.Secret = e.origin.Secret || isKnownString(args[1]) && IsSecretName(args[1].AsString())
	if value, diags := hcl.Index(args[0], e.admit(args[1]), nil); !diags.HasErrors() {
		return value, true
	}
	return args[len(args)-1], len(args) == 3
}

func coalesce(args []cty.Value) (cty.Value, bool) {
	for _, arg := range args {
		if !arg.IsKnown() {
			if arg.Type().IsPrimitiveType() {
				return cty.UnknownVal(arg.Type()).RefineNotNull(), true
			}
			return cty.DynamicVal, true
		}
		if !arg.IsNull() && (arg.Type() != cty.String || arg.AsString() != "") {
			return arg, true
		}
	}
	return cty.DynamicVal, false
}

func testStrings(args []cty.Value, test func(string, string) bool) (cty.Value, bool) {
	if isKnownString(args[0]) && isKnownString(args[1]) {
		return cty.BoolVal(test(args[0].AsString(), args[1].AsString())), true
	}
	return cty.UnknownVal(cty.Bool), !args[0].IsNull() && !args[1].IsNull()
}

// contains and merge are in go-cty too, but a call there costs several times
// what they do, and rules and modules call these two most.
func contains(list, wanted cty.Value) (cty.Value, bool) {
	result := cty.False
	if !list.IsKnown() || list.IsNull() || !isSequence(list.Type()) {
		return cty.UnknownVal(cty.Bool), !list.IsKnown()
	}
	for _, element := range list.Elements() {
		if equal := element.Equals(wanted); !equal.IsKnown() {
			result = equal
		} else if equal == cty.True {
			return equal, true
		}
	}
	return result, true
}

func (e *evaluator) merge(args []cty.Value) (cty.Value, bool) {
	merged := map[string]cty.Value{}
	for _, arg := range args {
		switch {
		case arg.IsNull():
		case !arg.IsKnown() || isMapping(arg.Type()) && !e.spend(arg.LengthInt()):
			return cty.DynamicVal, true
		case !isMapping(arg.Type()):
			return cty.DynamicVal, false
		default:
			maps.Copy(merged, arg.AsValueMap())
		}
	}
	return cty.ObjectVal(merged), true
}
