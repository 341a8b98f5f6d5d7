package config

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func TestLimitsRefuseWhatKillsTheParser(t *testing.T) {
	repeat := strings.Repeat
	for name, test := range map[string]struct{ src, want string }{
		"brackets":                {"a = " + repeat("[", 70_000), "nests"},
		"brackets among closers":  {"a = " + repeat(`["]", /* ] */ `, 70_000), "nests"},
		"templates":               {"a = " + repeat(`"${`, 60_000), "nests"},
		"a stray closer":          {`a = "${)` + repeat("[", 70_000), "nests"},
		"heredocs":                {"a = " + repeat("<<E\n${", 60_000), "nests"},
		"blocks":                  {repeat("b {\n", 180_000), "nests"},
		"negations":               {"a = " + repeat("!", 270_000) + "x", "chains"},
		"negations across lines":  {"a = (" + repeat("-\n", 270_000) + "1)", "chains"},
		"negations in a for":      {"a = { for k in x : k => " + repeat("!\n", 270_000) + "x }", "chains"},
		"conditionals":            {"a = " + repeat("a ? b : ", 700_000) + "c", "chains"},
		"sums":                    {"a = 1" + repeat("+1", 470_000), "chains"},
		"differences":             {"a = 1" + repeat("-1", 470_000), "chains"},
		"splats":                  {"a = b" + repeat("[*]", 170_000), "chains"},
		"directives":              {`a = "` + repeat("%{if a}", 420_000), "chains"},
		"newlines":                {repeat("\n", 10<<20), "lines"},
		"commas":                  {"a = [" + repeat(",", 10<<20), "tokens"},
		"stray bytes":             {repeat("\xff\n", 400_000), "UTF-8"},
		"unclosed comments":       {repeat("/* ", 40_000), "never closed"},
		"a long heredoc":          {"a = <<E\n" + repeat(repeat("x", 79)+"\n", 40_000) + "E\n", "too long"},
		"dollars":                 {`a = "` + repeat("$ ", 100_000) + `"`, "too long"},
		"digits":                  {"a = " + repeat("9", 800_000), "digits"},
		"JSON arrays":             {repeat("[", 210_000), "nests"},
		"JSON string of brackets": {`{"locals": {"a": "${` + repeat("[", 70_000) + `"}}`, "nests"},
	} {
		t.Run(name, func(t *testing.T) {
			_, problem := (&File{Src: []byte(test.src), JSON: strings.HasPrefix(name, "JSON")}).parse(false)
			if problem == nil || !strings.Contains(problem.Reason, test.want) {
				t.Errorf("got %v, want a problem with %q", problem, test.want)
			}
		})
	}
}

func TestLimitsPassOrdinaryCode(t *testing.T) {
	repeat := strings.Repeat
	for name, src := range map[string]string{
		"brackets in strings and comments": repeat("# [[[\n", 500) + `a = "` + repeat("[(", 500) + ` $${ %%{ \" /*"`,
		"brackets in a heredoc":            "a = <<-EOT\r\n" + repeat("{ /* \"\n", 3_000) + "  EOT\r\nb = 1\r\n",
		"a long list":                      "a = [\n" + repeat("b.c[0] + 1,\n", 20_000) + "]",
		"a long object":                    "a = {\n" + repeat("b = c.d ? 1 : 2 # note\n", 20_000) + "}",
		"a long template":                  "a = <<E\n" + repeat("${a.b} "+repeat("x", 70)+"\n", 20_000) + "E\n",
		"many blocks":                      repeat("b \"x\" { c = 1 }\n", 20_000),
	} {
		if _, problem := Parse([]byte(src), "main.tf"); problem != nil {
			t.Errorf("%s: %s", name, problem.Reason)
		}
	}
}

// FuzzLimits holds the guard's idea of nesting against the real lexer's, and
// parsing in pieces against a parse of the whole file.
func FuzzLimits(f *testing.F) {
	for _, seed := range []string{
		"a = [\"${b}\"]", "/* x */\n# y\na = <<-E\n ${", "a = \"$${%%{\\\"", "// x\n\nb { c = (", "a = <<E\r\nE\r\n",
		"# x\na = 1 # y\n\n/* z\n */\nb \"c\" {\n  d = <<E\n}\nE\n} // w\ne = [\n]", "a = 1\na = 2\n", "a = 1\n\rb = 2\n", "\ufeffa {}\r\n\ufeffb {}\r\n",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		file, diags := hclsyntax.ParseConfig(src, "main.tf", hcl.InitialPos)
		body, problem := Parse(src, "main.tf")
		if len(src) < maxNesting && (utf8.Valid(src) || diags.HasErrors()) && (problem != nil) != diags.HasErrors() {
			t.Fatalf("got %v, and the parser alone %v", problem, diags)
		}
		// In a comment that is not UTF-8, the parser alone can miscount lines.
		if whole := file.Body.(*hclsyntax.Body); problem == nil && utf8.Valid(src) {
			if !reflect.DeepEqual(body.Attributes, whole.Attributes) || len(body.Blocks)+len(whole.Blocks) > 0 && !reflect.DeepEqual(body.Blocks, whole.Blocks) {
				t.Fatal("the pieces differ from the whole")
			}
		}
		deep := []byte(string(src) + strings.Repeat("[", 2*maxNesting+len(src)))
		tokens, _ := hclsyntax.LexConfig(deep, "main.tf", hcl.InitialPos)
		if _, limit := checkLimits(deep); len(tokens) > maxNesting && tokens[len(tokens)-2].Type == hclsyntax.TokenOBrack && limit == nil {
			t.Fatal("the guard took brackets for text")
		}
	})
}

func TestAnErrorThatEditorsHideIsNamed(t *testing.T) {
	for src, cause := range map[string]string{
		"a = 1\rb = 2\r":              "bare carriage return",
		"a = 1\r":                     "bare carriage return",
		"a = <<-E \t\r\n  b\r\nE\r\n": "spaces after the marker",
		"a = << \"b\"\n":              "Expected the start of an expression",
	} {
		if _, problem := Parse([]byte(src), "main.tf"); problem == nil || !strings.Contains(problem.Reason, cause) {
			t.Errorf("%q gives %v", src, problem)
		}
	}
}
