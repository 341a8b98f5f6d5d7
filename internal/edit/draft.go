package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/report"
)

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
	paths := slices.Sorted(maps.Keys(batch.edits))
	for i, result := range parallel.Map(paths, func(path string) edited { return editFile(repo, path, sorted(batch.edits[path])) }) {
		path := paths[i]
		if result.failure != "" {
			return d, &FileError{path, result.failure}
		}
		if _, again := d.After[path]; !again && repo.File(path) != nil {
			next.Before[path] = repo.File(path).Src
		}
		next.After[path] = result.src
	}
	return next, nil
}

// edited is a file's new text, or why it has none.
type edited struct {
	src     []byte
	failure string
}

func editFile(repo *config.Repository, path string, edits []report.Edit) (result edited) {
	file := repo.File(path)
	if file != nil {
		result.src = rewrite(file, edits)
	} else if _, err := os.Lstat(repo.Abs(path)); errors.Is(err, fs.ErrNotExist) {
		result.src = bytes.TrimLeft(splice(nil, 0, edits), "\n")
	} else {
		return edited{failure: "is in the way of a new file"}
	}
	if problem := config.Reparse(result.src, path, file != nil && file.JSON || strings.HasSuffix(path, ".json")); problem != nil {
		result.failure = "as edited " + problem.Reason
	}
	return result
}

// sorted keeps insertions at one place in the order in which they were made.
func sorted(edits []report.Edit) []report.Edit {
	return slices.SortedStableFunc(slices.Values(edits), func(a, b report.Edit) int { return spanOf(a).compare(spanOf(b)) })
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
