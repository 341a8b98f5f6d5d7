package corpus

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Change is one line of a changes.tsv file: a revision of one member.
type Change struct {
	Type string
	// Path is empty for the type itself.
	Path string
	Revision
}

var editionWords = [...]string{MainOnly: "main-only", TwinOnly: "twin-only"}

// String gives the type, path, release, shape and edition, with tabs between.
func (c Change) String() string {
	fields := []string{c.Type, c.Path, c.Release.String(), c.Shape.String()}
	if c.Edition != Both {
		fields = append(fields, editionWords[c.Edition])
	}
	return strings.Join(fields, "\t")
}

// ParseChange reads what Change.String gives.
func ParseChange(line string) (Change, error) {
	fields := strings.Split(strings.TrimSpace(line), "\t")
	if len(fields) == 4 {
		fields = append(fields, editionWords[Both])
	}
	if len(fields) != 5 || !slices.Contains(editionWords[:], fields[4]) {
		return Change{}, fmt.Errorf("%q is not TYPE, PATH, RELEASE, SHAPE and an optional edition", line)
	}
	release, err := ParseRelease(fields[2])
	if err != nil {
		return Change{}, err
	}
	shape, err := ParseShape(fields[3])
	edition := Edition(slices.Index(editionWords[:], fields[4]))
	return Change{Type: fields[0], Path: fields[1], Revision: Revision{release, shape, edition}}, err
}

// FormatChanges gives the text of a changes.tsv file: the exported fields of
// header, then the history of each type. The types are sorted by name.
func FormatChanges(header *Schema, types []*Member) string {
	var text strings.Builder
	if header.Source != "" {
		text.WriteString("#source\t" + header.Source + "\n")
	}
	if header.Twin != "" {
		text.WriteString("#twin\t" + header.Twin + "\n")
	}
	if header.Complete {
		text.WriteString("#complete\n")
	}
	formatReleases(&text, "#backports", header.Backports)
	formatReleases(&text, "#releases", header.Releases)
	formatReleases(&text, "#sampled", header.Sampled)
	for _, root := range types {
		for path, member := range root.Walk() {
			for _, revision := range member.History {
				text.WriteString(Change{root.Name, path, revision}.String() + "\n")
			}
		}
	}
	return text.String()
}

// formatReleases writes a few releases a line, so that a new one makes a short diff.
func formatReleases(text *strings.Builder, key string, releases []Release) {
	for chunk := range slices.Chunk(releases, 12) {
		text.WriteString(key)
		for _, release := range chunk {
			text.WriteString("\t" + release.String())
		}
		text.WriteString("\n")
	}
}

// ReadChanges opens the text of a changes.tsv file. It reads the header at
// once, and each type when it is asked for.
func ReadChanges(text io.ReaderAt, size int64) (*Schema, error) {
	s := &Schema{}
	var err error
	s.lines, err = readHeader(text, size, func(key, value string) (err error) {
		switch key {
		case "#source":
			s.Source = value
		case "#twin":
			s.Twin = value
		case "#complete":
			s.Complete = true
		case "#releases":
			s.Releases, err = appendReleases(s.Releases, value)
		case "#backports":
			s.Backports, err = appendReleases(s.Backports, value)
		case "#sampled":
			s.Sampled, err = appendReleases(s.Sampled, value)
		}
		return err
	})
	return s, err
}

// readHeader hands over each leading line that starts with #, and returns the text after them.
func readHeader(text io.ReaderAt, size int64, read func(key, value string) error) (*io.SectionReader, error) {
	var offset int64
	for reader := bufio.NewReader(io.NewSectionReader(text, 0, size)); ; {
		line, _ := reader.ReadString('\n')
		if !strings.HasPrefix(line, "#") {
			return io.NewSectionReader(text, offset, size-offset), nil
		}
		offset += int64(len(line))
		key, value, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if err := read(key, value); err != nil {
			return nil, err
		}
	}
}

func appendReleases(releases []Release, text string) ([]Release, error) {
	for field := range strings.FieldsSeq(text) {
		release, err := ParseRelease(field)
		if err != nil {
			return nil, err
		}
		releases = append(releases, release)
	}
	return releases, nil
}
