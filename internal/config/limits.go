package config

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// The limits on one file. The HCL parser has none of its own: past these it
// overflows its stack, which ends the process, or takes minutes or gigabytes.
const (
	maxFileSize = 16 << 20
	maxLines    = 500_000
	maxTokens   = 2_500_000
	maxNesting  = 200
	// maxChain bounds the operators and template directives that are open at once.
	maxChain  = 5_000
	maxDigits = 1_000
	// maxJoinCost bounds the pieces of a literal times its bytes, since the
	// parser copies the text so far for each piece. A heredoc of 10,000 lines
	// of 40 bytes reaches it.
	maxJoinCost = 4_000_000_000
)

// limitError is a limit that was passed at a byte offset.
type limitError struct {
	offset int
	reason string
}

// guard measures HCL source in one pass, without building anything.
type guard struct {
	src             []byte
	pos             int
	nesting, tokens int
	err             *limitError
	// afterComment is where the last comment ended.
	afterComment int
	// pieces are the top-level items so far, and inPiece is whether the last goes on.
	pieces  []piece
	inPiece bool
}

// checkLimits finds the top-level items of a file in the native syntax, or the first limit that it passes.
func checkLimits(src []byte) ([]piece, *limitError) {
	if bytes.Count(src, []byte{'\n'}) > maxLines {
		return nil, &limitError{0, fmt.Sprintf("it has more than %d lines", maxLines)}
	}
	g := guard{src: src}
	for g.pos < len(src) {
		g.code(0, true, '}')
	}
	g.checkEncoding(len(src))
	return g.pieces, g.err
}

// checkTemplateLimits does the same for the text of a JSON string.
func checkTemplateLimits(src []byte) *limitError {
	g := guard{src: src}
	g.template(0, false, nil)
	return g.err
}

// checkJSONLimits does the same for the structure of a JSON file.
func checkJSONLimits(src []byte) *limitError {
	g := guard{src: src}
	for ; g.pos < len(src); g.pos++ {
		switch c := src[g.pos]; {
		case c == '"':
			for g.pos++; g.pos < len(src) && src[g.pos] != '"' && src[g.pos] != '\n'; g.pos++ {
				if src[g.pos] == '\\' {
					g.pos++
				}
			}
		case c == '[' || c == '{':
			g.open()
		case c == ']' || c == '}':
			g.nesting = max(0, g.nesting-1)
		case c == ',' || c == ':':
			g.count(2)
		case isDigit(c):
			g.word()
			g.pos--
		}
	}
	return g.err
}

func (g *guard) fail(format string, limit int) {
	if g.err == nil {
		g.err = &limitError{min(g.pos, len(g.src)), fmt.Sprintf(format, limit)}
	}
	g.pos = len(g.src)
}

func (g *guard) open() {
	if g.nesting++; g.nesting > maxNesting {
		g.fail("it nests more than %d levels deep", maxNesting)
	}
}

func (g *guard) count(tokens int) {
	if g.tokens += tokens; g.tokens > maxTokens {
		g.fail("it has more than %d tokens", maxTokens)
	}
}

func (g *guard) next(prefix string) bool {
	return len(g.src)-g.pos >= len(prefix) && string(g.src[g.pos:g.pos+len(prefix)]) == prefix
}

// code scans up to the bracket that closes the current one. outer is the chain
// that is open around it; lines is whether a newline ends an expression. Where
// brackets do not match, it goes by the braces alone, as the lexer does.
func (g *guard) code(outer int, lines bool, closer byte) {
	g.open()
	chain, first := outer, true
	for g.pos < len(g.src) {
		c := g.src[g.pos]
		if c == ' ' || c == '\t' || c == '\r' {
			g.pos++
			continue
		}
		if g.count(1); g.nesting == 1 && g.err == nil {
			g.divide(c)
		}
		switch {
		case g.err != nil:
		case isWord(c):
			if word := g.word(); first && string(word) == "for" {
				lines = false
			}
			first = false
		case c == '\n' || c == ',':
			if g.pos++; lines || c == ',' {
				chain = outer
			}
		case c == '#' || g.next("//"):
			g.checkEncoding(g.pos)
			g.pos = g.endOfLine()
			g.afterComment = g.pos
		case g.next("/*"):
			g.checkEncoding(g.pos)
			g.comment()
			g.afterComment = g.pos
		case c == '"':
			g.pos++
			g.template(chain, true, nil)
		case g.next("<<") && g.heredoc(chain):
		case c == '(' || c == '[' || c == '{':
			g.pos++
			chain++
			g.code(chain, c == '{', ")]}"[strings.IndexByte("([{", c)])
		case c == closer || c == '}':
			if g.nesting--; c == closer {
				g.pos++
			}
			return
		default:
			g.pos++
			chain++
		}
		g.checkChain(chain)
	}
}

// divide notes where a top-level item starts or ends, given the byte that starts a token.
func (g *guard) divide(c byte) {
	switch {
	case g.inPiece && c == '\n':
		g.pieces[len(g.pieces)-1].end, g.inPiece = g.pos+1, false
	case !g.inPiece && c != '\n' && c != '#' && !g.next("//") && !g.next("/*"):
		g.pieces, g.inPiece = append(g.pieces, piece{start: g.pos, end: len(g.src)}), true
	}
}

// checkEncoding refuses text since the last comment that is not UTF-8. Terraform
// does too, but its lexer loses its place there and makes an error of each byte.
func (g *guard) checkEncoding(end int) {
	text := g.src[g.afterComment:end]
	if g.err != nil || utf8.Valid(text) {
		return
	}
	g.err, g.pos = &limitError{g.afterComment + bytes.IndexRune(text, utf8.RuneError), "it is not saved as UTF-8"}, len(g.src)
}

func (g *guard) checkChain(chain int) {
	if chain > maxChain {
		g.fail("one expression chains more than %d operations", maxChain)
	}
}

func (g *guard) word() []byte {
	start := g.pos
	number := isDigit(g.src[start])
	if g.src[start] >= utf8.RuneSelf { // It may be a run of symbols, each a token and a diagnostic.
		defer func() { g.count(g.pos - start) }()
	}
	for g.pos < len(g.src) && (isWord(g.src[g.pos]) || !number && g.src[g.pos] == '-') {
		g.pos++
	}
	word := g.src[start:g.pos]
	if len(word) > maxDigits {
		g.fail("a number or a name has more than %d digits or letters", maxDigits)
	}
	return word
}

func (g *guard) endOfLine() int {
	if i := bytes.IndexByte(g.src[g.pos:], '\n'); i >= 0 {
		return g.pos + i
	}
	return len(g.src)
}

func (g *guard) comment() {
	if g.err != nil {
		return
	}
	if end := bytes.Index(g.src[g.pos+2:], []byte("*/")); end >= 0 {
		g.pos += end + 4
		return
	}
	g.err, g.pos = &limitError{g.pos, "a /* comment is never closed"}, len(g.src)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWord(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || isDigit(c) || c >= 0x80
}
