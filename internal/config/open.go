package config

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/parallel"
)

// Open gives a file its Body until Close, unless it has a Problem or proves to have one.
// Calls may overlap.
func (f *File) Open() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.holders++; f.holders > 1 || f.pieces == nil || f.Problem != nil {
		return
	}
	if f.Body = f.parseEach(f.pieces, f.code); f.Body != nil {
		return
	}
	// The diagnostics are those of the whole, as Terraform's are.
	if _, f.Problem = f.parseWhole(); f.Problem == nil {
		f.Problem = &Problem{File: f.Path, Line: 1, Reason: "the file was not parsed: its blocks cannot be told apart"}
	}
}

// code returns the syntax of a piece, or nil where it does not parse as what the outline took it for.
func (f *File) code(p *piece) *hclsyntax.Body {
	if p.kept != nil && !p.abridged {
		return p.kept
	}
	part := f.parsePiece(p)
	if part == nil || len(part.Blocks)+len(part.Attributes) != 1 || p.abridged && identity(part) != identity(p.kept) {
		return nil
	}
	return part
}

// identity is what the outline takes from the arguments of a call or a resource.
func identity(part *hclsyntax.Body) [2]string {
	block := part.Blocks[0]
	if block.Type == "module" {
		return [2]string{StringArgument(block.Body, "source"), StringArgument(block.Body, "version")}
	}
	name, alias := providerIn("", block.Body)
	return [2]string{name, alias}
}

// Close undoes an Open.
func (f *File) Close() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.holders--; f.holders == 0 && f.pieces != nil {
		f.Body = nil
	}
}

// Open gives the root's modules their Code for good. It is safe for concurrent use.
func (r *Root) Open() { openAll(r.Modules) }

func openAll(modules []*Module) {
	var files []*File
	for _, m := range modules {
		files = append(files, m.Files...)
	}
	parallel.Each(files, (*File).Open)
	parallel.Each(modules, func(m *Module) {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		if m.holders++; m.Code == nil {
			m.decodeCode()
		}
	})
}

// close reports whether the module's Code is gone.
func (m *Module) close() bool {
	for _, file := range m.Files {
		file.Close()
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.holders--; m.holders == 0 {
		m.Code = nil
		for _, b := range m.outline {
			b.Syntax, b.Body = b.outlined, b.outlined.Body
		}
	}
	return m.holders == 0
}
