package config

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func TestOnlyPlainDescriptionsAndCommentsAreBlanked(t *testing.T) {
	for block, blanked := range map[string]bool{
		"variable \"a\" {\n  description = \"Größe, in %.\"\n  type = string\n}\n":    true,
		"output a {\r\n\tdescription = \"\"\r\n}\r\n":                                 true,
		"output \"a\" {\n  description = \"${a.b}\"\n}\n":                             false,
		"output \"a\" {\n  description = \"a\" == \"b\"\n}\n":                         false,
		"output \"a\" { value = {\n  description = \"a\"\n} }\n":                      false,
		"resource \"a\" \"b\" {\n  description = \"a\"\n}\n":                          false,
		"variable \"a\" {\n  type = string\n  description = \"a \\\"b\\\" {c}\"\n}\n": true,
		"variable \"a\" {\n  default = {\n  description = \"a\"\n  }\n}\n":            false,
		"variable \"a\" {\n  default = <<E\n  description = \"a\"\nE\n}\n":            false,
		"variable \"a\" {\n  description = \"a\"\n  description = \"b\"\n}\n":         false,
		"variable \"a\" {\n  description = <<-E\n  $a }\n  E\n}\n":                    true,
		"output \"a\" {\n  description = <<E\n${a.b}\nE\n}\n":                         false,
		"variable \"a\" {\n  description = <<E\nE x\n}\n":                             false,
		"locals {\n\t// description\n  a = 1\n}\n":                                    true,
		"locals {\n  a = <<E\n# description\nE\n}\n":                                  false,
		"locals {\n  /*\n  # description */ a = 1\n}\n":                               false,
		"variable \"a\" {\n  description = \"\\q\"\n}\n":                              false,
	} {
		got := withoutUnread([]byte(block))
		if len(got) != len(block) || bytes.Contains(got, []byte("description")) == blanked {
			t.Errorf("%q became %q", block, got)
		}
	}
}

func FuzzBlankingChangesNothingElse(f *testing.F) {
	f.Add([]byte("variable \"a\" {\n  description = \"x\"\n  default = 1\n}\noutput b {\r\ndescription = \"y\"\r\n}\r\n"))
	f.Add([]byte("provider \"registry.a/b\" {\n  hashes = [\n    \"h1:a\",\n    \"zh:b\",\n  ]\n}\n"))
	f.Add([]byte("variable \"a\" {\n  # c\n  description = <<-E\n    x\n  E\n  default = [\n  // d\r\n  \"${\n# e\n1}\"]\n}\n"))
	f.Fuzz(func(t *testing.T, src []byte) {
		whole, problem := Parse(src, "main.tf")
		lean, leanProblem := (&File{Path: "main.tf", Src: src, lean: true}).parse(false)
		if (problem == nil) != (leanProblem == nil) {
			t.Fatalf("got %v, and without blanking %v", leanProblem, problem)
		}
		if problem != nil {
			return
		}
		for _, body := range []*hclsyntax.Body{whole, lean} {
			for _, block := range body.Blocks {
				delete(block.Body.Attributes, "description")
				dropHashes(block.Body)
			}
		}
		if !reflect.DeepEqual(whole, lean) {
			t.Fatal("the trees differ")
		}
	})
}

func dropHashes(body *hclsyntax.Body) {
	delete(body.Attributes, "hashes")
	for _, block := range body.Blocks {
		dropHashes(block.Body)
	}
}
