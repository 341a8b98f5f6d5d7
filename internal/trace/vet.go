package trace

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tfready/internal/config"
)

// VetMatch finds the mistakes in a rule's expression that would leave it unknown, and the rule silent, wherever it is tried.
func VetMatch(expr hclsyntax.Expression) hcl.Diagnostics {
	var diags hcl.Diagnostics
	fail := func(at hcl.Range, format string, args ...any) {
		diags = append(diags, &hcl.Diagnostic{Severity: hcl.DiagError, Summary: "Invalid match", Detail: fmt.Sprintf(format, args...), Subject: &at})
	}
	names := []string{"argument", "expected", "provider", "reader", "resource", "self", "type", "value"}
	for _, traversal := range expr.Variables() {
		if !slices.Contains(names, traversal.RootName()) {
			fail(traversal.SourceRange(), "There is no name %q; the names are %s.", traversal.RootName(), strings.Join(names, ", "))
		}
	}
	_ = hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics {
		call, ok := node.(*hclsyntax.FunctionCallExpr)
		if !ok {
			return nil
		}
		switch name := strings.TrimPrefix(call.Name, "core::"); {
		case !slices.ContainsFunc([]int{0, 1, 2, 3, 4}, func(n int) bool { return takes(name, n) }):
			fail(call.NameRange, "There is no function %q in a match.", name)
		case !call.ExpandFinal && !takes(name, len(call.Args)):
			fail(call.NameRange, "The function %s does not take %d arguments.", name, len(call.Args))
		case name == "matches" && len(call.Args) == 2:
			pattern, _ := config.LiteralString(call.Args[1])
			if _, err := regexp.Compile(pattern); err != nil {
				fail(call.Args[1].Range(), "The pattern is not valid: %s.", err)
			}
		}
		return nil
	})
	return diags
}

// takes reports whether a match can call a function with some number of arguments.
func takes(name string, n int) bool {
	switch name {
	case "written", "literal", "known", "secret", "maybe", "computed", "repeats_key", "can":
		return n == 1
	case "calls", "matches":
		return n == 2
	case "try":
		return n > 0
	case "tolerates_absence", "made_here":
		return n == 0
	}
	if f, known := library()[name]; known {
		return n == len(f.Params()) || n > len(f.Params()) && f.VarParam() != nil
	}
	_, _, handled := (&evaluator{budget: &budget{}}).terraformFunction(name, slices.Repeat([]cty.Value{cty.DynamicVal}, n))
	return handled || n == 1 && slices.Contains(FactFunctions, name)
}
