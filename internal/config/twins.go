package config

import (
	"bytes"
	"hash/maphash"
	"sync/atomic"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// These bound the syntax trees that twins keeps alive.
const (
	twinSlots    = 4096
	maxTwinBytes = 2048
	// eagerTwins is about as many pieces as are parsed before the first garbage
	// collection. After those, a piece's syntax is kept only once it has come twice.
	eagerTwins = 8192
)

// twins remembers pieces that were parsed lately. Where roots are copies of
// one another, up to half of the text is in blocks that came before, and to
// copy a syntax tree costs a fraction of parsing it. It is safe for concurrent use.
type twins struct {
	slots  [twinSlots]atomic.Pointer[twin]
	parsed atomic.Int64
}

// twin is a text and, if that is kept, its syntax at the place where it was parsed.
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
	slot := &t.slots[maphash.Bytes(twinSeed, text)%twinSlots]
	known := slot.Load()
	repeats := known != nil && bytes.Equal(known.text, text)
	if repeats && known.syntax != nil {
		m := mover{path: path, lines: at.Line - known.at.Line, bytes: at.Byte - known.at.Byte}
		if syntax := m.body(known.syntax); !m.failed {
			return syntax
		}
	}
	syntax, next := parseText(text, path, at), &twin{text: text, at: at}
	if repeats || t.parsed.Add(1) <= eagerTwins {
		next.syntax = syntax
	}
	slot.Store(next)
	return syntax
}

func parseText(text []byte, path string, at hcl.Pos) *hclsyntax.Body {
	file, diags := hclsyntax.ParseConfig(text, path, at)
	if diags.HasErrors() {
		return nil
	}
	return file.Body.(*hclsyntax.Body)
}
