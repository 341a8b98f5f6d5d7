// Package edit changes Terraform files by byte range, so that every byte
// outside an edit stays as it is. An Editor makes edits, a Draft applies them in
// memory, and only Draft.Write touches the disk.
package edit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/config"
	"tfready/report"
)

// Change is edits that are made together or not at all.
type Change struct {
	Edits []report.Edit
	// Claims name what the edits add. Two changes with the same claim are never applied together.
	Claims []string
}

// Editor makes one Change to a repository's files. Text is given in the native
// syntax, with "\n" and any layout: the editor indents it and gives it the
// file's line ends. After a failure, further calls do no harm.
type Editor struct {
	Repo *config.Repository
	Change
	// Err is the first reason why the change cannot be made.
	Err error
}

// Fail gives up the change.
func (e *Editor) Fail(format string, args ...any) {
	if e.Err == nil {
		e.Err = fmt.Errorf(format, args...)
	}
}

// source returns the file that a range lies in, or else fails and returns nil.
func (e *Editor) source(at hcl.Range) *config.File {
	file := e.Repo.File(at.Filename)
	if file == nil || file.Problem != nil || at.Start.Byte > at.End.Byte || at.End.Byte > len(file.Src) {
		e.Fail("%s is not a file that can be edited", at.Filename)
		return nil
	}
	return file
}

// IsJSON reports whether a range lies in a JSON file.
func (e *Editor) IsJSON(at hcl.Range) bool {
	file := e.Repo.File(at.Filename)
	return file != nil && file.JSON
}

// native is source for the edits that JSON does not allow.
func (e *Editor) native(at hcl.Range) *config.File {
	if e.IsJSON(at) {
		e.Fail("%s is JSON", at.Filename)
		return nil
	}
	return e.source(at)
}

// Text returns the source of a range in the native syntax.
func (e *Editor) Text(at hcl.Range) string {
	if file := e.native(at); file != nil {
		return string(at.SliceBytes(file.Src))
	}
	return ""
}

func (e *Editor) splice(file *config.File, start, end int, text string) {
	if endsInCRLF(file.Src, start) {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\n", "\r\n")
	}
	edit := report.Edit{File: file.Path, Start: start, End: end, Text: text}
	if text != string(file.Src[start:end]) && !slices.Contains(e.Edits, edit) {
		e.Edits = append(e.Edits, edit)
	}
}

// Claim records that the change gives a body a member. Insert does so itself.
func (e *Editor) Claim(body *hclsyntax.Body, name string) {
	e.Claims = append(e.Claims, fmt.Sprint(body.SrcRange.Filename, ":", body.SrcRange.Start.Byte, ":", name))
}

// Replace puts text in place of a range in the native syntax, as it is given.
func (e *Editor) Replace(at hcl.Range, text string) {
	if file := e.native(at); file != nil {
		e.splice(file, at.Start.Byte, at.End.Byte, text)
	}
}

// Rename changes the name that a range holds: that of an argument, a block, a
// label, a key or a step of a reference. Quotes, dots and brackets stay.
func (e *Editor) Rename(at hcl.Range, old, name string) {
	file := e.source(at)
	if file == nil {
		return
	}
	// The ranges within a JSON string are counted from its quote, or from a "${" that is not there.
	shifts := []int{0}
	if file.JSON {
		shifts = []int{0, 1, -1}
	}
	for _, shift := range shifts {
		start, end := max(0, at.Start.Byte+shift), min(len(file.Src), at.End.Byte+shift)
		if text := string(file.Src[start:max(start, end)]); strings.Trim(text, ".[]\" \t\r\n") == old {
			start += strings.Index(text, old)
			e.splice(file, start, start+len(old), name)
			return
		}
	}
	e.Fail("%s is not spelled out at %s", old, at)
}

// Edited returns the source of a range with the edits so far made, all of which must lie in it.
func (e *Editor) Edited(at hcl.Range) string {
	src, edits := e.Text(at), sorted(e.Edits)
	outside := func(edit report.Edit) bool { return edit.Start < at.Start.Byte || edit.End > at.End.Byte }
	if e.Err != nil || slices.ContainsFunc(edits, outside) || !new(Batch).Add(e.Change) {
		e.Fail("the edits within %s clash", at)
		return ""
	}
	return string(splice([]byte(src), at.Start.Byte, edits))
}

// Append adds top-level blocks to the end of a file.
func (e *Editor) Append(path, text string) {
	if file := e.native(hcl.Range{Filename: path}); file != nil {
		// Only the first addition to a file ends its last line.
		end := len(file.Src)
		if end > 0 && file.Src[end-1] != '\n' {
			e.splice(file, end, end, "\n")
		}
		e.splice(file, end, end, "\n"+layOut(text, "")+"\n")
	}
}

// Create adds top-level blocks to a file that need not exist. The path is as reports show it.
func (e *Editor) Create(path, text string) {
	if e.Repo.File(path) != nil {
		e.Append(path, text)
		return
	}
	e.Edits = append(e.Edits, report.Edit{File: path, Text: "\n" + layOut(text, "") + "\n"})
}
