package edit

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
)

const (
	blanks = " \t"
	bom    = "\ufeff"
)

// layOut formats text, and indents each line of it but the first. The lines of a heredoc stay as they are.
func layOut(text, indent string) string {
	src := hclwrite.Format([]byte(strings.TrimSpace(text) + "\n"))
	if line := bytes.TrimSuffix(src, []byte("\n")); !bytes.Contains(line, []byte("\n")) {
		return string(line)
	}
	tokens, _ := hclsyntax.LexConfig(src, "", hcl.InitialPos) // Draft.Apply reports text that does not parse.
	var out strings.Builder
	done := 0
	for _, token := range tokens {
		end := token.Range.End.Byte
		endsLine := token.Type == hclsyntax.TokenNewline || token.Type == hclsyntax.TokenComment && bytes.HasSuffix(token.Bytes, []byte("\n"))
		if endsLine && end < len(src) && src[end] != '\n' && src[end] != '\r' {
			out.Write(src[done:end])
			out.WriteString(indent)
			done = end
		}
	}
	out.Write(src[done:])
	return strings.TrimSuffix(out.String(), "\n")
}

// HasComment reports whether text in the native syntax holds a comment.
func HasComment(text string) bool {
	tokens, _ := hclsyntax.LexConfig([]byte(text), "", hcl.InitialPos)
	return slices.ContainsFunc(tokens, func(t hclsyntax.Token) bool { return t.Type == hclsyntax.TokenComment })
}

// Format lays out a file's text as `terraform fmt` does.
func Format(src []byte) []byte {
	rest := bytes.TrimPrefix(src, []byte(bom))
	return slices.Concat(src[:len(src)-len(rest)], hclwrite.Format(rest))
}

func lineStart(src []byte, offset int) int {
	start := bytes.LastIndexByte(src[:offset], '\n') + 1
	if start == 0 && offset >= len(bom) && bytes.HasPrefix(src, []byte(bom)) {
		return len(bom)
	}
	return start
}

// nextLine is where the line after an offset starts.
func nextLine(src []byte, offset int) int {
	if i := bytes.IndexByte(src[offset:], '\n'); i >= 0 {
		return offset + i + 1
	}
	return len(src)
}

// endsInCRLF reports whether the line at an offset does, or the one before it where it has no end.
func endsInCRLF(src []byte, offset int) bool {
	end := bytes.LastIndexByte(src[:nextLine(src, offset)], '\n')
	return byteAt(src, end-1) == '\r'
}

func skipForward(src []byte, offset int, set string) int {
	return len(src) - len(bytes.TrimLeft(src[offset:], set))
}

func skipBack(src []byte, offset int, set string) int { return len(bytes.TrimRight(src[:offset], set)) }

func indentAt(src []byte, offset int) string {
	start := lineStart(src, offset)
	return string(src[start:skipForward(src, start, blanks)])
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

// startsLine reports whether only an indent comes before an offset.
func startsLine(src []byte, offset int) bool {
	return skipBack(src, offset, blanks) == lineStart(src, offset)
}

// endsLine reports whether only a comment that runs to the end of the line comes after an offset.
func endsLine(src []byte, offset int) bool {
	rest := bytes.TrimSpace(src[offset:nextLine(src, offset)])
	return len(rest) == 0 || rest[0] == '#' || bytes.HasPrefix(rest, []byte("//"))
}

func byteAt(src []byte, offset int) byte {
	if offset < 0 || offset >= len(src) {
		return 0
	}
	return src[offset]
}
