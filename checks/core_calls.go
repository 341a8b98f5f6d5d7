package checks

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/config"
)

// functionCall is a call of a function, and what becomes of it if it fails.
type functionCall struct {
	*hclsyntax.FunctionCallExpr
	block *config.Block
	// caught is whether try or can is around it, and doubtful whether it may never be evaluated.
	caught, doubtful bool
}

// checkCalls shows the rules on "function" each call that they name, as an argument that holds the call's arguments.
func (u *unit) checkCalls() {
	var names []string
	rules := u.rulesFor("function")
	for _, rule := range rules {
		names = append(names, rule.At...)
	}
	if len(names) == 0 {
		return
	}
	for _, call := range callsIn(u.module, func(name string) bool { return slices.Contains(names, strings.TrimPrefix(name, "core::")) }) {
		arguments := argumentAt(call.NameRange, strings.TrimPrefix(call.Name, "core::"), &hclsyntax.TupleConsExpr{Exprs: call.Args})
		s := subject{block: partOf(call.block, bodyOf(arguments)), on: "function", doubtful: call.doubtful || call.caught}
		for _, rule := range rules {
			if slices.Contains(rule.At, arguments.Name) {
				u.try(u.ruleProbe(rule, s, arguments.Name))
			}
		}
	}
}

// callsIn finds a module's calls of some functions. It walks only the blocks whose text has such a name.
func callsIn(m *config.Module, wanted func(name string) bool) []functionCall {
	finder := &callFinder{wanted: wanted}
	for _, b := range m.Blocks {
		finder.block = b
		switch {
		case isTerragrunts(b):
		case b.Kind == "variable": // Its type looks like calls.
			for _, validation := range b.Body.Blocks {
				finder.search(validation.Body)
			}
		default:
			finder.search(b.Body)
		}
	}
	slices.SortFunc(finder.found, func(a, b functionCall) int { return compareRanges(a.NameRange, b.NameRange) })
	return finder.found
}

type callFinder struct {
	wanted func(string) bool
	block  *config.Block
	found  []functionCall
	// catching and doubting count the enclosing nodes that make a call caught or doubtful.
	catching, doubting int
}

func (f *callFinder) search(body *hclsyntax.Body) {
	if b := f.block; b.File.JSON || b.Overridden() || f.mentions(body.SrcRange.SliceBytes(b.File.Src)) {
		_ = hclsyntax.Walk(body, f) // The walker makes no diagnostics.
	}
}

func (f *callFinder) mentions(src []byte) bool {
	for {
		end := bytes.IndexByte(src, '(')
		if end < 0 {
			return false
		}
		before := bytes.TrimRight(src[:end], " \t")
		lead := bytes.TrimRightFunc(before, isInName)
		// After a namespace, a comment or a line end, only the syntax tree tells the name.
		apart := bytes.HasSuffix(before, []byte("*/")) || bytes.HasSuffix(before, []byte("\n"))
		if apart || bytes.HasSuffix(lead, []byte("::")) || f.wanted(string(before[len(lead):])) {
			return true
		}
		src = src[end+1:]
	}
}

func isInName(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' }

func (f *callFinder) Enter(node hclsyntax.Node) hcl.Diagnostics {
	if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && f.wanted(call.Name) {
		f.found = append(f.found, functionCall{call, f.block, f.catching > 0, f.doubting > 0})
	}
	f.count(node, 1)
	return nil
}

func (f *callFinder) Exit(node hclsyntax.Node) hcl.Diagnostics {
	f.count(node, -1)
	return nil
}

func (f *callFinder) count(node hclsyntax.Node, by int) {
	switch n := node.(type) {
	case *hclsyntax.FunctionCallExpr:
		if n.Name == "try" || n.Name == "can" {
			f.catching += by
		}
	case *hclsyntax.ConditionalExpr, *hclsyntax.ForExpr:
		f.doubting += by
	case *hclsyntax.Block:
		if config.IsDynamic(n) {
			f.doubting += by
		}
	}
}
