package corpus

import (
	"bufio"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"tfready/internal/parallel"
)

// Schema is the history of a product's schema. It is safe for concurrent use.
type Schema struct {
	// Source is a provider's NAMESPACE/TYPE; empty for Terraform and OpenTofu.
	Source string
	// Twin is the address of a provider that is released in step with this one
	// and has more in it, such as hashicorp/google-beta.
	Twin string
	// Releases are all known releases, in order.
	Releases []Release
	// Sampled are the releases whose schemas were read, in order.
	Sampled []Release
	// Backports are releases that hold features which the next major starts
	// without, and so are no place to stop on the way to it.
	Backports []Release
	// Complete is whether every member is kept, so that an unknown name is a mistake.
	Complete bool

	// lines is the text after the header, sorted by type.
	lines            *io.SectionReader
	types, twinTypes parallel.Memo[string, *Member]
}

// Type returns the history of a resource type, "data.TYPE", "ephemeral.TYPE"
// or "provider", or nil where nothing is known of it. With twin, it leaves out
// the changes that the twin did not share. A twin often has a member long before
// the provider does, so there an absence before the first revision proves nothing.
func (s *Schema) Type(name string, twin bool) *Member {
	if s.lines == nil {
		return nil
	}
	types := &s.types
	if twin {
		types = &s.twinTypes
	}
	return types.Get(name, func() *Member { return s.readType(name, twin) })
}

// TypeNames lists every type that any known release has, sorted, and named as
// for Type. It reads the whole history.
func (s *Schema) TypeNames() []string {
	if s.lines == nil {
		return nil
	}
	var names []string
	for lines := bufio.NewScanner(from(s.lines, 0)); lines.Scan(); {
		name, _, _ := strings.Cut(lines.Text(), "\t")
		names = append(names, name)
	}
	return slices.Compact(names)
}

func (s *Schema) readType(name string, twin bool) *Member {
	skipped := TwinOnly
	if twin {
		skipped = MainOnly
	}
	root := &Member{Name: name}
	for reader, prefix := seek(s.lines, name), name+"\t"; ; {
		line, _ := reader.ReadString('\n')
		if !strings.HasPrefix(line, prefix) {
			break
		}
		change, err := ParseChange(line)
		if err != nil {
			panic(fmt.Sprintf("history of %s: %v", s.Source, err))
		}
		member := root.EnsurePath(change.Path)
		if change.Edition != skipped && member.At(change.Release).Shape != change.Shape {
			member.History = append(member.History, change.Revision)
			member.original = member.History[0].Release <= s.Releases[0]
		}
	}
	if len(root.History) == 0 {
		return nil
	}
	return root
}

// openSchema reads the header of a built-in history, and leaves the rest where it is.
func openSchema(dir string) *Schema {
	file, err := data.Open(path.Join(dir, "changes.tsv"))
	if err != nil {
		return &Schema{}
	}
	info, _ := file.Stat() // It is embedded.
	schema, err := ReadChanges(file.(io.ReaderAt), info.Size())
	if err != nil {
		panic(fmt.Sprintf("%s: %v", dir, err))
	}
	return schema
}
