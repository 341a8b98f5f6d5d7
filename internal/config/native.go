package config

import (
	"bytes"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/parallel"
)

// piece is one top-level block or argument, from the start of its first line to the end of its last.
//
// A file is parsed a piece at a time. The parser holds every token of its input
// at once, in a slice that it grows by copying, which for a whole file is half
// of all that it allocates; and it never sees the comments between pieces, whose
// graphemes it would count.
type piece struct {
	start, end, line int
	// kept is its syntax, where that is part of the outline. If abridged, it lacks most of what is in the block.
	kept     *hclsyntax.Body
	abridged bool
}

// place finds the line of each piece, and reports whether each will parse as it does in the whole file.
func place(src []byte, pieces []piece) bool {
	if bytes.Count(src, []byte("\r")) != bytes.Count(src, []byte("\r\n")) {
		return false
	}
	line, passed := 1, 0
	for i := range pieces {
		p := &pieces[i]
		p.start = len(bytes.TrimRight(src[:p.start], " \t"))
		// The parser passes over a byte order mark at the start of any input.
		if p.start > 0 && (src[p.start-1] != '\n' || src[p.start] >= utf8.RuneSelf) {
			return false
		}
		line += bytes.Count(src[passed:p.start], []byte{'\n'})
		p.line, passed = line, p.start
	}
	return true
}

// parsePiece returns nil for a piece that does not parse.
func (f *File) parsePiece(p *piece) *hclsyntax.Body {
	text := f.Src[p.start:p.end]
	if f.lean {
		text = withoutUnread(text)
	}
	return f.parseAt(p, text)
}

func (f *File) parseAt(p *piece, text []byte) *hclsyntax.Body {
	return f.twins.parse(text, f.Path, hcl.Pos{Line: p.line, Column: 1, Byte: p.start})
}

// parseEach makes one body of a file's pieces, or returns nil where parse does for one.
func (f *File) parseEach(pieces []piece, parse func(*piece) *hclsyntax.Body) *hclsyntax.Body {
	parts := make([]*hclsyntax.Body, len(pieces))
	parallel.Each(sharesOf(pieces), func(share [2]int) {
		for i := share[0]; i < share[1]; i++ {
			if parts[i] = parse(&pieces[i]); parts[i] == nil {
				return
			}
		}
	})
	return f.join(parts)
}

// shareBytes is as much of a large file as one core parses at a time.
const shareBytes = 64 << 10

// sharesOf cuts pieces into runs, each from one index up to another.
func sharesOf(pieces []piece) (shares [][2]int) {
	first := 0
	for i, p := range pieces {
		if p.end-pieces[first].start >= shareBytes || i == len(pieces)-1 {
			shares, first = append(shares, [2]int{first, i + 1}), i+1
		}
	}
	return shares
}

// join makes one body of the parsed pieces of a file. It returns nil where one is nil, or two set the same argument.
func (f *File) join(parts []*hclsyntax.Body) *hclsyntax.Body {
	body := &hclsyntax.Body{Attributes: hclsyntax.Attributes{}, Blocks: make(hclsyntax.Blocks, 0, len(parts))}
	for _, part := range parts {
		if part == nil {
			return nil
		}
		body.Blocks = append(body.Blocks, part.Blocks...)
		for name, attr := range part.Attributes {
			if body.Attributes[name] != nil {
				return nil
			}
			body.Attributes[name] = attr
		}
	}
	lastLine := f.Src[bytes.LastIndexByte(f.Src, '\n')+1:]
	end := hcl.Pos{Line: 1 + bytes.Count(f.Src, []byte{'\n'}), Column: 1 + utf8.RuneCount(lastLine), Byte: len(f.Src)}
	body.SrcRange = hcl.Range{Filename: f.Path, Start: hcl.InitialPos, End: end}
	body.EndRange = hcl.Range{Filename: f.Path, Start: end, End: end}
	return body
}
