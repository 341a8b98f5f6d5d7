package config

import (
	"bytes"
	"slices"
	"strings"
)

// withoutUnread blanks, in a top-level block, text that no check reads and that
// costs the parser much. It takes only what is plainly right, so that it hides
// no syntax error, and every other byte keeps its offset and line.
func withoutUnread(block []byte) []byte {
	switch {
	case bytes.HasPrefix(block, []byte("variable ")), bytes.HasPrefix(block, []byte("output ")):
		block = withoutDescription(block)
	case bytes.HasPrefix(block, []byte(`provider "registry.`)):
		block = withoutHashes(block)
	}
	return withoutComments(block)
}

// withoutComments blanks the lines that hold only a comment. Only a heredoc or
// another comment can have such a line in it, so a block with either stays as it is.
func withoutComments(block []byte) []byte {
	has := func(text string) bool { return bytes.Contains(block, []byte(text)) }
	if !has("#") && !has("//") || has("<<") || has("/*") {
		return block
	}
	block = bytes.Clone(block)
	for line := range bytes.Lines(block) {
		if text := bytes.TrimLeft(line, " \t"); bytes.HasPrefix(text, []byte("#")) || bytes.HasPrefix(text, []byte("//")) {
			blank(text)
		}
	}
	return block
}

// withoutDescription blanks a block's description, where it is plain text on lines of its own.
func withoutDescription(block []byte) []byte {
	if !bytes.Contains(block, []byte("description")) {
		return block
	}
	_, found := itemsIn(block, "description")
	if len(found) != 1 {
		return block
	}
	name, value, _ := bytes.Cut(block[found[0].start:found[0].end], []byte("="))
	if value = bytes.Trim(value, " \r\n"); string(bytes.TrimRight(name, " ")) != "description" || !isPlainString(value) && !isPlainHeredoc(value) {
		return block
	}
	block = bytes.Clone(block)
	blank(block[found[0].start:found[0].end])
	return block
}

// abridge cuts a block down to its first line and the items that start with
// some names, which keep their places. It returns nil where it cannot.
func abridge(block []byte, names ...string) []byte {
	done, items := itemsIn(block, names...)
	if done == 0 {
		return nil
	}
	short := bytes.Clone(block[:done])
	for _, item := range items {
		short = append(short, block[done:item.end]...)
		blank(short[done:item.start])
		done = item.end
	}
	return append(short, "}\n"...)
}

// itemsIn finds the arguments and nested blocks of a block that start with some names, and where its
// second line starts. That is 0 unless the block opens at the end of its first line, and closes alone on its last.
func itemsIn(block []byte, names ...string) (inside int, found []piece) {
	header, rest, _ := bytes.Cut(block, []byte("\n"))
	rest, closed := bytes.CutSuffix(bytes.TrimRight(rest, "\r\n"), []byte("}"))
	if !opensBlock(header) || !closed || !bytes.HasSuffix(rest, []byte("\n")) {
		return 0, nil
	}
	items, limit := checkLimits(rest)
	if limit != nil {
		return 0, nil
	}
	inside = len(header) + 1
	for _, item := range items {
		if slices.ContainsFunc(names, func(name string) bool { return bytes.HasPrefix(rest[item.start:], []byte(name)) }) {
			found = append(found, piece{start: inside + item.start, end: inside + item.end})
		}
	}
	return inside, found
}

// withoutHashes blanks the checksums in a provider block of a lock file.
func withoutHashes(block []byte) []byte {
	block = bytes.Clone(block)
	listed := false
	for line := range bytes.Lines(block) {
		text := bytes.Trim(line, " \t\r\n")
		if hash, ok := bytes.CutSuffix(text, []byte(",")); listed && ok && isPlainString(hash) {
			blank(text)
		} else {
			listed = string(text) == "hashes = ["
		}
	}
	return block
}

// opensBlock reports whether a line ends in its only brace, and has no comment.
func opensBlock(line []byte) bool {
	line = bytes.TrimSuffix(line, []byte("\r"))
	return bytes.HasSuffix(line, []byte("{")) && bytes.IndexAny(line, "{#/") == len(line)-1
}

// isPlainString reports whether text is one quoted string with no template in it, and only the simplest escapes.
func isPlainString(text []byte) bool {
	for i := 1; i < len(text) && text[0] == '"'; i++ {
		switch c := text[i]; {
		case c == '"':
			return i == len(text)-1
		case c == '\\' && i+1 < len(text) && strings.IndexByte(`"\nt`, text[i+1]) >= 0:
			i++
		case c == '\\', c == '\n', c == '\r', c == '{' && (text[i-1] == '$' || text[i-1] == '%'):
			return false
		}
	}
	return false
}

// isPlainHeredoc reports whether text is one heredoc with no template in it.
func isPlainHeredoc(text []byte) bool {
	g := guard{src: slices.Concat(text, []byte("\n"))} // One that is never closed takes this in too.
	return !bytes.Contains(text, []byte("${")) && !bytes.Contains(text, []byte("%{")) && g.next("<<") && g.heredoc(0) && g.pos == len(text)
}

// blank turns all of a text but its line ends into spaces.
func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}
