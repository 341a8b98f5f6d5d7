package corpus

import (
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/gohcl"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/parallel"
)

// impactBook finds declarations in an impact.hcl by their text, and parses only
// those that are asked for.
type impactBook struct {
	file string
	text func() string
	// primary has the types that hold primary data.
	primary func() map[string]bool
	parsed  parallel.Memo[impactKey, *Impact]
}

type impactKey struct{ kind, typeName string }

func newImpactBook(dir string) *impactBook {
	file := path.Join(dir, "impact.hcl")
	book := &impactBook{file: file, text: sync.OnceValue(func() string { return readData(file) })}
	book.primary = sync.OnceValue(func() map[string]bool {
		types := map[string]bool{}
		for block := range strings.SplitSeq(book.text(), "\n}\n") {
			if list, rest, _ := strings.Cut(block, "]"); strings.Contains(rest, "\n  primary ") {
				for _, name := range quotedIn(list[strings.LastIndexByte(list, '[')+1:]) {
					types[name] = true
				}
			}
		}
		return types
	})
	return book
}

// Downtime returns the in-place updates that stop an object of a type.
func (p *Product) Downtime(typeName string) []Downtime {
	return p.impact("downtime", typeName).Downtime
}

// Deletions returns what deleting an object of a type does.
func (p *Product) Deletions(typeName string) []Deletion {
	return p.impact("deletion", typeName).Deletions
}

// HoldsPrimaryData reports whether any of a type's Deletions is Primary. It is
// asked of every resource, so it parses nothing.
func (p *Product) HoldsPrimaryData(typeName string) bool {
	return p != nil && p.impacts != nil && p.impacts.primary()[typeName]
}

// Secrets returns the corrections to what a type's names and schema say is secret.
func (p *Product) Secrets(typeName string) []Secret { return p.impact("secret", typeName).Secrets }

// UniqueNames returns the arguments that two objects of a type cannot share.
func (p *Product) UniqueNames(typeName string) []UniqueName {
	return p.impact("unique_name", typeName).UniqueNames
}

// Resent returns the passwords of a type that the provider sends again.
func (p *Product) Resent(typeName string) []Resent { return p.impact("resent", typeName).Resent }

// WriteOnly returns what is known of a write-only argument, at a dotted path, besides its schema.
func (p *Product) WriteOnly(typeName, argument string) WriteOnly {
	for _, known := range p.impact("write_only", typeName).WriteOnly {
		for _, at := range known.At {
			if at == argument {
				return known
			}
		}
	}
	return WriteOnly{}
}

// impact returns the declarations of one kind for a type. A nil Product has none.
func (p *Product) impact(kind, typeName string) *Impact {
	if p == nil || p.impacts == nil {
		return &Impact{}
	}
	book, key := p.impacts, impactKey{kind, typeName}
	return book.parsed.Get(key, func() *Impact {
		parsed, err := parseImpact(book.declarations(key), book.file)
		if err != nil {
			panic(fmt.Sprintf("built-in impact of %s: %v", typeName, err))
		}
		return parsed
	})
}

// declarations returns the text of the blocks of a kind that name a type, each
// with its list of types cut down to that one, which makes it quick to parse.
func (b *impactBook) declarations(key impactKey) string {
	var found strings.Builder
	quoted, opening := `"`+key.typeName+`"`, key.kind+" {\n"
	if !strings.Contains(b.text(), quoted) {
		return ""
	}
	for block := range strings.SplitSeq(b.text(), "\n}\n") {
		_, body, isKind := strings.Cut(block, opening)
		if types, rest, _ := strings.Cut(body, "]"); isKind && strings.Contains(types, quoted) {
			found.WriteString(opening + "on = [" + quoted + "]" + rest + "\n}\n")
		}
	}
	return found.String()
}

func parseImpact(src, filename string) (*Impact, error) {
	impact := &Impact{}
	if src == "" {
		return impact, nil
	}
	file, diags := hclsyntax.ParseConfig([]byte(src), filename, hcl.InitialPos)
	if !diags.HasErrors() {
		diags = gohcl.DecodeBody(file.Body, nil, impact)
	}
	if diags.HasErrors() {
		return nil, diags
	}
	return impact, nil
}
