package config

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// needs describes what a module calls and requires.
func needs(m *Module) (all []string) {
	for _, call := range m.Calls {
		all = append(all, fmt.Sprint(call.Address, call.Range(), call.Source, call.Version))
	}
	for _, need := range m.Requirements {
		all = append(all, fmt.Sprint(need.Source, need.Range(), need.Block.Address, len(need.Constraints)))
	}
	return append(all, slices.Compact(slices.Sorted(m.variableNames))...)
}

func moduleOf(file *File) *Module {
	m := &Module{Files: []*File{file}}
	m.decode([]string{file.Path})
	return m
}

func FuzzOutlineAgreesWithTheWholeFile(f *testing.F) {
	for _, seed := range []string{
		"module \"a\" {\n  x = {\n  source = \"./no\"\n  }\n  # c\n  source = \"./a\"\n  y = <<E\n  version = \"1\"\nE\n}\n",
		"module \"a\" {\r\n  /* c */ version = \"1\"\r\n  source_ranges = [1]\r\n  source = (\r\n\"a/b/c\")\r\n}\r\n",
		"resource \"a_b\" \"c\" {\n}\nresource \"a_b\" \"d\" {\n  n {\n    provider = z\n  }\n}\ndata \"a_b\" \"e\" {\n  provider /**/ = y.x\n}\n",
		"resource \"a_b\" \"c\" { provider = b }\nresource \"a_b\" \"d\" {\n  provider = \"c.d\"\n}\nprovider \"a\" {\n  version = \"1\"\n}\nresource \"a_c\" \"d\" {}\n",
		"terraform {\n  required_providers {\n    a = { source = \"x/y\" }\n  }\n}\n  resource a_b c {\n}\ncheck \"c\" {\n  data \"d_e\" \"f\" {}\n}\n",
		"locals {\n  a = <<-E\n}\nmodule \"no\" {\n  E\n}\nvariable \"a\" {}\nvariable b {}\nvariable \"\\u0063\" {}\n",
		"resource \"\" \"\" {}\ndata \"_\" \"\" {\n  provider/**/= a\n}\nresource \"a_b\" \"c\" {\n  provider = aé\n}\n",
		"module \"a\" {\n  source = \"./a\"\n  x = = 1\n}\n",
	} {
		f.Add([]byte(seed), true)
		f.Add([]byte(seed), false)
	}
	f.Fuzz(func(t *testing.T, src []byte, abridges bool) {
		whole, file := &File{Path: "main.tf", Src: src}, &File{Path: "main.tf", Src: src, abridges: abridges}
		whole.Body, whole.Problem = whole.parse(false)
		file.Body, file.Problem = file.parse(true)
		want, got := moduleOf(whole), moduleOf(file)
		outlined := needs(got)
		openAll([]*Module{want, got})
		if !cmp.Equal(file.Problem, whole.Problem) {
			t.Fatalf("got %v, and as a whole %v", file.Problem, whole.Problem)
		}
		// A variable block with too many labels makes its module incomplete, whether its name counts or not.
		if whole.Problem != nil || len(want.Problems) > 0 || !utf8.Valid(src) {
			return
		}
		if diff := cmp.Diff(needs(want), outlined); diff != "" {
			t.Fatalf("the outline differs (-whole +outline):\n%s", diff)
		}
		bodies := func(m *Module) (all []*hclsyntax.Body) {
			for _, b := range m.Blocks {
				all = append(all, b.Body)
			}
			return all
		}
		if !reflect.DeepEqual(bodies(want), bodies(got)) {
			t.Fatal("the open module differs")
		}
	})
}
