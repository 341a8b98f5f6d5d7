package corpus

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// entry is one declaration of a built-in file, with what can be told of it
// from its text alone. HCL is too slow to parse the whole corpus on each run.
type entry struct {
	file, text string
	// id is empty for a remedy.
	id string
	Selector
	// outline holds only the fields that say for which releases a rule is.
	outline func() *Rule
	listed  func() *Listed
	parse   func() Declarations
}

// Listed is a rule as far as it takes to try it. Most rules find nothing, and so are never parsed whole.
type Listed struct {
	At, Reads []string
	// Words has each spelling in Rule.Values, and may have more.
	Words []string
	// When gives Rule.When.
	When  func() hclsyntax.Expression
	Whole func() *Rule
}

// Listed returns a rule that is parsed already in the form of one that is not.
func (r *Rule) Listed() *Listed {
	return &Listed{
		At: r.At, Reads: r.Reads, Words: slices.Concat(slices.Collect(maps.Values(r.Values))...),
		When: func() hclsyntax.Expression { return r.When }, Whole: func() *Rule { return r },
	}
}

// Respell returns the right spelling of a value for a path in a type, or nothing unless it has a wrong one.
func (l *Listed) Respell(typeName, path, value string) string {
	isVariant := func(word string) bool { return word != value && strings.EqualFold(word, value) }
	if !slices.ContainsFunc(l.Words, isVariant) {
		return ""
	}
	spellings := l.Whole().Spellings(typeName, path)
	if i := slices.IndexFunc(spellings, isVariant); i >= 0 && !slices.Contains(spellings, value) {
		return spellings[i]
	}
	return ""
}

// indexFiles outlines the declarations in a folder of built-in files.
func indexFiles(dir string) []*entry {
	var entries []*entry
	for _, file := range ruleFiles(dir) {
		// A declaration runs from a line that starts rule or remedy to its examples or its end.
		for text := range strings.SplitSeq(readData(file), "\n}\n") {
			for text != "" && text[0] != 'r' {
				_, text, _ = strings.Cut(text, "\n")
			}
			if text, _, _ = strings.Cut(text, "\n  failing "); text != "" {
				entries = append(entries, newEntry(file, text))
			}
		}
	}
	return entries
}

func ruleFiles(dir string) []string {
	files, _ := fs.Glob(data, path.Join(dir, "*.hcl")) // The only error is a bad pattern.
	return files
}

func newEntry(file, text string) *entry {
	e := &entry{file: file, text: text}
	if rest, isRule := strings.CutPrefix(text, `rule "`); isRule {
		e.id, _, _ = strings.Cut(rest, `"`)
	}
	e.On = e.list("on")
	e.outline, e.listed, e.parse = sync.OnceValue(e.readOutline), sync.OnceValue(e.readListed), sync.OnceValue(e.readWhole)
	return e
}

// argument returns the lines of one of the declaration's own arguments, or nothing.
func (e *entry) argument(name string) string {
	start := strings.Index(e.text, "\n  "+name+" ") + 1
	if start == 0 {
		return ""
	}
	end := start
	for line := range strings.Lines(e.text[start:]) {
		if end > start && !strings.HasPrefix(line, "   ") && !strings.HasPrefix(line, "  )") && !strings.HasPrefix(line, "  ]") {
			break
		}
		end += len(line)
	}
	return e.text[start:end]
}

// literal returns an argument that is a plain string or a keyword.
func (e *entry) literal(name string) string {
	_, value, _ := strings.Cut(e.argument(name), "=")
	value, _, _ = strings.Cut(value, "#")
	return strings.Trim(value, " \"\n")
}

// list returns an argument that is a list of plain strings.
func (e *entry) list(name string) []string {
	text, _, _ := strings.Cut(e.argument(name), "]")
	return quotedIn(text)
}

func quotedIn(text string) (list []string) {
	for i, part := range strings.Split(text, `"`) {
		if i%2 == 1 {
			list = append(list, part)
		}
	}
	return list
}

func (e *entry) readOutline() *Rule {
	r := &Rule{Severity: e.literal("severity"), Standing: e.literal("standing") == "true"}
	// An absent release is the zero Release, and a malformed one fails the parse.
	for name, release := range map[string]*Release{"release": &r.Release, "fixed_in": &r.FixedIn} {
		if text := e.literal(name); text != "" {
			*release, _ = ParseRelease(text)
		}
	}
	return r
}

func (e *entry) readListed() *Listed {
	return &Listed{
		At: e.list("at"), Reads: e.list("reads"), Words: quotedIn(e.argument("values")),
		When: sync.OnceValue(e.readWhen), Whole: func() *Rule { return e.parse().Rules[0] },
	}
}

func (e *entry) readWhen() hclsyntax.Expression {
	_, text, written := strings.Cut(e.argument("when"), "=")
	if !written {
		return nil
	}
	when, diags := hclsyntax.ParseExpression([]byte(text), e.file, hcl.InitialPos)
	if diags.HasErrors() {
		panic(fmt.Sprintf("built-in declaration %q: %v", e.id, diags))
	}
	return when
}

func (e *entry) readWhole() Declarations {
	parsed, err := ParseDeclarations([]byte(e.text+"\n}\n"), e.file)
	if err != nil {
		panic(fmt.Sprintf("built-in declaration %q: %v", e.id, err))
	}
	return parsed
}
