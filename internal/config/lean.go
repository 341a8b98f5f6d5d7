package config

import "bytes"

// withoutUnread blanks, in a top-level block, text that no check reads and that
// costs the parser much. It takes only what is plainly right, so that it hides
// no syntax error, and every other byte keeps its offset and line.
func withoutUnread(block []byte) []byte {
	switch {
	case bytes.HasPrefix(block, []byte("variable ")), bytes.HasPrefix(block, []byte("output ")):
		return withoutDescription(block)
	case bytes.HasPrefix(block, []byte(`provider "registry.`)):
		return withoutHashes(block)
	}
	return block
}

// withoutDescription blanks the description that opens a block, where it is plain text on a line of its own.
func withoutDescription(block []byte) []byte {
	header, rest, _ := bytes.Cut(block, []byte("\n"))
	line, rest, _ := bytes.Cut(rest, []byte("\n"))
	line = bytes.TrimSuffix(line, []byte("\r"))
	name, value, _ := bytes.Cut(line, []byte("= "))
	if !opensBlock(header) || string(bytes.Trim(name, " \t")) != "description" || !isPlainString(value) || bytes.Contains(rest, []byte("description")) {
		return block
	}
	block = bytes.Clone(block)
	blank(block[len(header)+1:][:len(line)])
	return block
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

func isPlainString(text []byte) bool {
	return len(text) >= 2 && text[0] == '"' && text[len(text)-1] == '"' && !bytes.ContainsAny(text[1:len(text)-1], `"\{`)
}

// blank turns all of a text but its line ends into spaces.
func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}
