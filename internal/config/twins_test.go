package config

import (
	"reflect"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

const copiedBlock = `resource "a" b {
  literal = [1, true, null, "x", "${a}", "x${a.b[0]["c"]}y"]
  object  = { a = f(b...).c, "d" = e[f] }
  choice  = a ? b + 1 : [for k, v in c : v if k]
  negated = !(a || -b < 0)
  text    = <<-E
    a ${b}
  E
  nested { a = { for k in b : k => k... } }
  empty {}
}
`

func TestATwinIsCopiedAndNotParsed(t *testing.T) {
	var seen twins
	literal := func(path string) *hclsyntax.LiteralValueExpr {
		block := seen.parse([]byte(copiedBlock), path, hcl.InitialPos).Blocks[0]
		return block.Body.Attributes["literal"].Expr.(*hclsyntax.TupleConsExpr).Exprs[0].(*hclsyntax.LiteralValueExpr)
	}
	// Two numbers are identical only where they share their storage.
	if first, second := literal("a.tf"), literal("b.tf"); first.Val != second.Val || first.SrcRange.Filename != "a.tf" || second.SrcRange.Filename != "b.tf" {
		t.Errorf("got %#v and %#v", first, second)
	}
}

func FuzzTwinsAgreeWithTheParser(f *testing.F) {
	for _, seed := range []string{copiedBlock, "a = (-b[*].c.*.d)\r\n", "a = \"%{for b in c}é%{if !d}e%{endif}%{endfor}\"\n", "a = p::q::r(b.0.1)\n", "a = = 1\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if _, limit := checkLimits(text); limit != nil {
			return
		}
		seen := new(twins)
		for path, at := range map[string]hcl.Pos{"a.tf": hcl.InitialPos, "b.tf": {Line: 30, Column: 1, Byte: 700}, "c.tf": {Line: 4, Column: 1, Byte: 9}} {
			if !reflect.DeepEqual(seen.parse(text, path, at), parseText(text, path, at)) {
				t.Fatalf("the trees in %s differ", path)
			}
		}
	})
}
