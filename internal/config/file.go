package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"syscall"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is a parsed file. One that several modules link to is a single File.
type File struct {
	// Path is the real file's path as reports show it, and the Filename of its ranges.
	Path string
	Src  []byte
	// Body is nil where Problem is set, and may be nil while a module's file is
	// not open. JSON is converted to the native syntax's nodes.
	Body *hclsyntax.Body
	JSON bool
	// Problem says why the file could not be read or parsed.
	Problem *Problem

	abs  string
	kind fileKind
	// lean is whether Body may lack what no built-in check reads, and abridges whether the outline may lack more.
	lean, abridges bool
	once           sync.Once
	// twins is that of its repository, if any.
	twins *twins

	// pieces is set where only the outline was parsed. holders counts the calls of Open that are not closed.
	pieces  []piece
	holders int
	mutex   sync.Mutex
}

// IsTofu reports whether only OpenTofu reads the file.
func (f *File) IsTofu() bool { return strings.HasSuffix(strings.TrimSuffix(f.Path, ".json"), ".tofu") }

type fileKind uint8

const (
	moduleFile fileKind = iota
	// testFile is one of a module's tests.
	testFile
	// valuesFile holds only constants, as .tfvars does.
	valuesFile
	// unitCall stands for the remote source of a Terragrunt unit, as a module block.
	unitCall
)

// Problem is a reason why some of the configuration could not be checked.
type Problem struct {
	File   string
	Line   int
	Reason string
}

func problemAt(at hcl.Range, format string, args ...any) Problem {
	return Problem{File: at.Filename, Line: at.Start.Line, Reason: fmt.Sprintf(format, args...)}
}

func (f *File) load(overlay map[string][]byte) {
	f.once.Do(func() {
		src, edited := overlay[f.Path]
		if !edited {
			var err error
			if src, err = readFile(f.abs); err != nil {
				f.Problem = &Problem{File: f.Path, Line: 1, Reason: "the file cannot be read: " + cause(err)}
				return
			}
		}
		f.Src = src
		f.Body, f.Problem = f.parse(f.kind == moduleFile)
	})
}

// readFile reads a regular file of a bounded size. Without O_NONBLOCK, opening a pipe would wait for ever.
func readFile(path string) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > maxFileSize:
		return nil, fmt.Errorf("it is larger than %d MB", maxFileSize>>20)
	}
	src := make([]byte, info.Size())
	_, err = io.ReadFull(file, src)
	return src, err
}

// ReadText reads a small file that is not HCL, within the same limits.
func ReadText(path string) (string, error) {
	src, err := readFile(path)
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(src))
	return text, err
}

// cause is an error's text without the absolute path in it.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	return strings.TrimPrefix(err.Error(), "EvalSymlinks: ")
}

// Parse parses one file in the native syntax, within the limits.
func Parse(src []byte, path string) (*hclsyntax.Body, *Problem) {
	return (&File{Path: path, Src: src}).parse(false)
}

// Reparse says why edited text would not load, if so.
func Reparse(src []byte, path string, isJSON bool) *Problem {
	_, problem := (&File{Path: path, Src: src, JSON: isJSON, kind: valuesFile}).parse(false)
	return problem
}

// parse returns neither a body nor a problem where it was let to parse only the outline, and did.
func (f *File) parse(outline bool) (*hclsyntax.Body, *Problem) {
	if bytes.HasPrefix(f.Src, []byte("\xff\xfe")) || bytes.HasPrefix(f.Src, []byte("\xfe\xff")) {
		return nil, &Problem{File: f.Path, Line: 1, Reason: "the file does not parse: it is saved as UTF-16, and Terraform reads only UTF-8"}
	}
	var pieces []piece
	var limit *limitError
	if f.JSON {
		limit = checkJSONLimits(f.Src)
	} else {
		pieces, limit = checkLimits(f.Src)
	}
	if limit != nil {
		line := 1 + bytes.Count(f.Src[:limit.offset], []byte{'\n'})
		return nil, &Problem{File: f.Path, Line: line, Reason: "the file was not parsed: " + limit.reason}
	}
	switch {
	case len(pieces) == 0 || !place(f.Src, pieces):
	case outline && f.outline(pieces):
		return nil, nil
	case !outline:
		if body := f.parseEach(pieces, f.parsePiece); body != nil {
			return body, nil
		}
	}
	return f.parseWhole()
}

// parseWhole parses a file that is within the limits as Terraform does, and so with its diagnostics.
func (f *File) parseWhole() (*hclsyntax.Body, *Problem) {
	var body *hclsyntax.Body
	var diags hcl.Diagnostics
	if f.JSON {
		body, diags = parseJSON(f)
	} else {
		var file *hcl.File
		file, diags = hclsyntax.ParseConfig(f.Src, f.Path, hcl.InitialPos)
		body = file.Body.(*hclsyntax.Body)
	}
	for _, d := range diags {
		if d.Severity == hcl.DiagError {
			problem := Problem{File: f.Path, Line: 1, Reason: "the file does not parse: " + d.Summary}
			var unseen string
			if d.Subject != nil {
				problem.Line, unseen = d.Subject.Start.Line, unseenCause(f.Src[min(d.Subject.Start.Byte, len(f.Src)):])
			}
			if unseen != "" {
				problem.Reason += ". " + unseen
			} else if f.kind != valuesFile && d.Detail != "" { // The detail may quote the text, which in a file of values may be secret.
				detail, _, _ := strings.Cut(d.Detail, "\n")
				problem.Reason += ". " + detail
			}
			return nil, &problem
		}
	}
	return body, nil
}

// unseenCause explains an error at the start of a text, where an editor does not show what is wrong.
func unseenCause(text []byte) string {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	line = bytes.TrimSuffix(line, []byte("\r"))
	switch marker := bytes.TrimRight(line, " \t"); {
	case bytes.HasPrefix(line, []byte("\r")), string(text) == "\r":
		return "A line ends in a bare carriage return; save the file with LF or CRLF line ends."
	case bytes.HasPrefix(line, []byte("<<")) && len(marker) < len(line):
		return "There are spaces after the marker that starts a heredoc; remove them."
	}
	return ""
}
