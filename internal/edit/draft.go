package edit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"tfready/internal/config"
	"tfready/report"
)

// Batch gathers changes that can be applied together.
type Batch struct {
	edits  map[string][]report.Edit
	claims map[string]bool
}

// Add takes a change unless it clashes with an earlier one. An edit that the batch already has counts once.
func (b *Batch) Add(change Change) bool {
	if b.edits == nil {
		b.edits, b.claims = map[string][]report.Edit{}, map[string]bool{}
	}
	var fresh []report.Edit
	for _, edit := range change.Edits {
		if slices.Contains(b.edits[edit.File], edit) || slices.Contains(fresh, edit) {
			continue
		}
		clashes := func(other report.Edit) bool {
			return other.Start < edit.End && edit.Start < other.End && other.File == edit.File
		}
		if slices.ContainsFunc(b.edits[edit.File], clashes) || slices.ContainsFunc(fresh, clashes) {
			return false
		}
		fresh = append(fresh, edit)
	}
	if len(fresh) > 0 && slices.ContainsFunc(change.Claims, func(claim string) bool { return b.claims[claim] }) {
		return false
	}
	for _, claim := range change.Claims {
		b.claims[claim] = true
	}
	for _, edit := range fresh {
		b.edits[edit.File] = append(b.edits[edit.File], edit)
	}
	return true
}

// Draft is edited files that are not yet written, by their paths as reports show them.
// The zero Draft has none. It does not change once made.
type Draft struct {
	// Before lacks the files that are new.
	Before, After map[string][]byte
}

// Paths lists the files that differ, in order.
func (d Draft) Paths() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.After)), func(path string) bool { return bytes.Equal(d.Before[path], d.After[path]) })
}

// FileError says why a file cannot take its edits.
type FileError struct{ Path, Reason string }

func (e *FileError) Error() string { return fmt.Sprintf("%s %s", e.Path, e.Reason) }

// Apply returns the draft with a batch applied. The repository must be loaded with d.After as its overlay.
func (d Draft) Apply(repo *config.Repository, batch *Batch) (Draft, *FileError) {
	next := Draft{map[string][]byte{}, map[string][]byte{}}
	maps.Copy(next.Before, d.Before)
	maps.Copy(next.After, d.After)
	for _, path := range slices.Sorted(maps.Keys(batch.edits)) {
		edits := sorted(batch.edits[path])
		file := repo.File(path)
		if file == nil {
			if _, err := os.Lstat(repo.Abs(path)); !errors.Is(err, fs.ErrNotExist) {
				return d, &FileError{path, "is in the way of a new file"}
			}
			next.After[path] = bytes.TrimLeft(splice(nil, 0, edits), "\n")
		} else {
			if _, edited := d.After[path]; !edited {
				next.Before[path] = file.Src
			}
			next.After[path] = rewrite(file, edits)
		}
		if problem := config.Reparse(next.After[path], path, file != nil && file.JSON || strings.HasSuffix(path, ".json")); problem != nil {
			return d, &FileError{path, "as edited " + problem.Reason}
		}
	}
	return next, nil
}

// sorted keeps insertions at one place in the order in which they were made.
func sorted(edits []report.Edit) []report.Edit {
	return slices.SortedStableFunc(slices.Values(edits), func(a, b report.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
}

// splice applies sorted edits to text that starts at an offset in their file.
func splice(src []byte, offset int, edits []report.Edit) []byte {
	var out []byte
	done := 0
	for _, edit := range edits {
		out = append(append(out, src[done:edit.Start-offset]...), edit.Text...)
		done = edit.End - offset
	}
	return append(out, src[done:]...)
}

// rewrite applies sorted edits. What was laid out as `terraform fmt` would is
// laid out again: the whole file, or else each top-level block.
func rewrite(file *config.File, edits []report.Edit) []byte {
	isClean := func(src []byte) bool { return bytes.Equal(Format(src), src) }
	switch {
	case file.JSON:
		return splice(file.Src, 0, edits)
	case isClean(file.Src):
		return Format(splice(file.Src, 0, edits))
	}
	file.Open()
	defer file.Close()
	var tidied []report.Edit
	for _, block := range file.Body.Blocks {
		start, end := block.Range().Start.Byte, block.Range().End.Byte
		for len(edits) > 0 && edits[0].Start < start {
			tidied, edits = append(tidied, edits[0]), edits[1:]
		}
		n := 0
		for n < len(edits) && edits[n].Start < end {
			n++
		}
		if src := file.Src[start:end]; n > 0 && edits[n-1].End <= end && (len(tidied) == 0 || tidied[len(tidied)-1].End <= start) && isClean(src) {
			tidied, edits = append(tidied, report.Edit{Start: start, End: end, Text: string(Format(splice(src, start, edits[:n])))}), edits[n:]
		}
	}
	return splice(file.Src, 0, append(tidied, edits...))
}
