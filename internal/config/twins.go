package config

import (
	"bytes"
	"hash/maphash"
	"sync/atomic"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// The size of twins, which bounds the syntax trees that it keeps alive.
const (
	twinSlots    = 4096
	maxTwinBytes = 2048
)

// twins remembers pieces that were parsed lately. Where roots are copies of
// one another, up to half of all blocks are written more than once, and to
// copy a syntax tree costs a fifth of parsing it. It is safe for concurrent use.
type twins [twinSlots]atomic.Pointer[twin]

// twin is a text, and its syntax at the place where it was parsed.
type twin struct {
	text   []byte
	syntax *hclsyntax.Body
	at     hcl.Pos
}

var twinSeed = maphash.MakeSeed()

// parse returns the syntax of a text that starts a line of a file, or nil where it does not parse.
// Neither the text nor the syntax may be changed afterwards.
func (t *twins) parse(text []byte, path string, at hcl.Pos) *hclsyntax.Body {
	if t == nil || len(text) > maxTwinBytes {
		return parseText(text, path, at)
	}
	slot := &t[maphash.Bytes(twinSeed, text)%twinSlots]
	if known := slot.Load(); known != nil && bytes.Equal(known.text, text) {
		m := mover{path: path, lines: at.Line - known.at.Line, bytes: at.Byte - known.at.Byte}
		if syntax := m.body(known.syntax); !m.failed {
			return syntax
		}
	}
	syntax := parseText(text, path, at)
	if syntax != nil {
		slot.Store(&twin{text, syntax, at})
	}
	return syntax
}

func parseText(text []byte, path string, at hcl.Pos) *hclsyntax.Body {
	file, diags := hclsyntax.ParseConfig(text, path, at)
	if diags.HasErrors() {
		return nil
	}
	return file.Body.(*hclsyntax.Body)
}
