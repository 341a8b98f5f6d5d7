package config

import (
	"bytes"
	"regexp"
	"slices"
	"sync"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// The outline of a module is the blocks that say what it calls and requires.
// Loading parses those, and keeps them. The rest is its Code, whose syntax trees
// take 15 to 30 times the bytes of their text, and are made only while it is open.

// heading returns the type and first label of a block that is code alone. It returns nothing for
// any other piece, and for a block whose first line is not plainly written.
func (f *File) heading(p *piece) (kind, label []byte) {
	kind, rest, _ := bytes.Cut(f.Src[p.start:min(p.end, p.start+200)], []byte(" "))
	switch string(kind) {
	case "locals", "moved", "import", "removed":
		return kind, nil
	case "resource", "data", "ephemeral", "variable", "output":
		rest, quoted := bytes.CutPrefix(rest, []byte(`"`))
		label, _, closed := bytes.Cut(rest, []byte(`"`))
		if quoted && closed && !slices.ContainsFunc(label, func(c byte) bool { return !isWord(c) && c != '-' || c >= 0x80 }) {
			return kind, label
		}
	}
	return nil, nil
}

// outline parses the pieces that are not code alone, and reports whether they parse.
func (f *File) outline(pieces []piece) bool {
	for i := range pieces {
		p := &pieces[i]
		if kind, _ := f.heading(p); kind != nil {
			continue
		}
		if f.keep(p); p.kept == nil {
			return false
		}
	}
	f.pieces = pieces
	return true
}

// keep parses a piece for the outline. Of a call or a resource, that needs only the arguments
// that say what it is; where the rest does not parse, opening the file reports it.
func (f *File) keep(p *piece) {
	text := f.Src[p.start:p.end]
	var needed []string
	switch kind, _, _ := bytes.Cut(text, []byte(" ")); {
	case string(kind) == "module":
		needed = []string{"source", "version"}
	case isResource(string(kind)):
		needed = []string{"provider"}
	}
	if !f.abridges || needed == nil {
		p.kept = f.parsePiece(p)
	}
	if p.kept != nil || needed == nil {
		return
	}
	if short := abridge(text, needed...); short != nil {
		p.kept, p.abridged = f.parseAt(p, short), true
	} else if f.abridges {
		p.kept = f.parsePiece(p)
	}
}

var providerArgument = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`provider\s*[=/]\s*([^\s.]*)`) })

// outlineBlocks returns the blocks of a file's outline. It adds to it each resource
// that may be the first to use a provider, going by the local names that are known.
func (f *File) outlineBlocks(known map[string]bool) hclsyntax.Blocks {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	switch {
	case f.Problem != nil:
		return nil
	case f.Body != nil:
		return f.Body.Blocks
	}
	var blocks hclsyntax.Blocks
	for i := range f.pieces {
		p := &f.pieces[i]
		if known != nil && p.kept == nil && f.mayRequire(p, known) {
			f.keep(p) // Opening the file reports one that does not parse.
		}
		if p.kept == nil {
			continue
		}
		for _, block := range p.kept.Blocks {
			if blocks = append(blocks, block); known != nil && isResource(block.Type) && len(block.Labels) == 2 {
				name, _ := providerIn(block.Labels[0], block.Body)
				known[name] = true
			}
		}
	}
	return blocks
}

func isResource(kind string) bool { return kind == "resource" || kind == "data" || kind == "ephemeral" }

func (f *File) mayRequire(p *piece, known map[string]bool) bool {
	kind, label := f.heading(p)
	if !isResource(string(kind)) {
		return false
	}
	if implied, _, _ := bytes.Cut(label, []byte("_")); !known[string(implied)] {
		return true
	}
	text := f.Src[p.start:p.end]
	return bytes.Contains(text, []byte("provider")) &&
		slices.ContainsFunc(providerArgument().FindAllSubmatch(text, -1), func(match [][]byte) bool { return len(match[1]) == 0 || !known[string(match[1])] })
}

// variableNames yields the names of the module's variables, whether it is open or not.
func (m *Module) variableNames(yield func(string) bool) {
	for _, b := range m.outline {
		if b.Kind == "variable" && !yield(b.Name) {
			return
		}
	}
	for _, f := range m.Files {
		for i := range f.pieces {
			if kind, label := f.heading(&f.pieces[i]); string(kind) == "variable" && !yield(string(label)) {
				return
			}
		}
	}
}
