// Package config loads the roots and modules of a repository by Terraform's own rules.
package config

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tfready/internal/parallel"
)

// Options say what to load.
type Options struct {
	// Dir is the folder that paths are relative to; the working directory by default.
	Dir   string
	Paths []string
	// Shallow loads only Paths and the modules that they call.
	Shallow bool
	// SkipMissing passes over a path that does not exist.
	SkipMissing bool
	// Exclude reports whether to leave a folder, given as reports show it, out of the search.
	Exclude func(path string) bool
	// SkipTofu leaves out .tofu files, as Terraform does.
	SkipTofu bool
	// VarFiles and BackendConfigs are the values of the flags of those names.
	VarFiles, BackendConfigs []string
	// Overlay replaces the content of files, or adds files to a module, by File.Path.
	Overlay map[string][]byte
	// Whole keeps the parts of variables and outputs that no built-in rule looks at.
	Whole bool
	// Outline leaves the modules closed, for a Stream or Root.Open.
	Outline bool
	Pace    Pace
	// Large, if set, is called once, as soon as there prove to be many files.
	Large func()
}

// manyFiles is more than most single modules have.
const manyFiles = 40

// Repository is everything that was loaded. Afterwards only opening and closing its modules changes it.
type Repository struct {
	// Dir is the real absolute folder that paths are relative to.
	Dir string
	// Roots and Modules are sorted by path. Modules includes the roots.
	Roots   []*Root
	Modules []*Module
	// Problems are those that belong to no module.
	Problems []Problem
	// Excluded are the folders that Options.Exclude left out.
	Excluded []string

	// paths are those that were asked for.
	paths   []string
	pace    Pace
	files   map[string]*File
	overlay map[string][]byte
	// testFiles holds a *File by its Path, for each that Tests has loaded.
	testFiles sync.Map
}

// File returns a loaded file by its Path, or nil.
func (r *Repository) File(path string) *File {
	if file, found := r.testFiles.Load(path); found {
		return file.(*File)
	}
	return r.files[path]
}

// Files yields every loaded file, in no order.
func (r *Repository) Files() iter.Seq[*File] { return maps.Values(r.files) }

// Module returns a loaded module by its Path, or nil.
func (r *Repository) Module(path string) *Module {
	if i, found := slices.BinarySearchFunc(r.Modules, &Module{Path: path}, byPath); found {
		return r.Modules[i]
	}
	return nil
}

// Root returns the first root with a Path, or nil.
func (r *Repository) Root(path string) *Root {
	if i, found := slices.BinarySearchFunc(r.Roots, path, func(root *Root, path string) int { return strings.Compare(root.Path, path) }); found {
		return r.Roots[i]
	}
	return nil
}

// Rel gives an absolute path as reports show it.
func (r *Repository) Rel(abs string) string {
	if rest, ok := strings.CutPrefix(abs, r.Dir+string(filepath.Separator)); ok {
		return filepath.ToSlash(rest)
	}
	if rel, err := filepath.Rel(r.Dir, abs); err == nil {
		abs = rel
	}
	return filepath.ToSlash(abs)
}

// Abs is the reverse of Rel.
func (r *Repository) Abs(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(r.Dir, path)
}

type loader struct {
	Options
	*Repository
	// modules is keyed by Dir, and holds nil for a folder without Terraform files.
	modules map[string]*Module
	// installed holds the one copy that stands for each release of a registry module.
	installed map[string]*Module
	// added holds, by folder, the files that only the overlay has.
	added map[string][]string
	// fresh are the modules whose calls are yet to be resolved.
	fresh []*Module

	// unitDirs are the folders with a terragrunt.hcl. The rest hold what their units share.
	unitDirs       []string
	unitValues     map[string]cty.Value
	generatedFiles map[*hclsyntax.Block]*File
	overlaid       map[string]*Module

	twins   *twins
	pending parallel.Group
}

// Load finds and parses the configuration. What cannot be read becomes a
// Problem; only a bad option is an error.
func Load(options Options) (*Repository, error) {
	dir, err := filepath.Abs(options.Dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, err
	}
	l := &loader{
		Options: options, Repository: &Repository{Dir: dir, files: map[string]*File{}, overlay: options.Overlay, paths: options.Paths, pace: cmp.Or(options.Pace, defaultPace())},
		modules: map[string]*Module{}, installed: map[string]*Module{}, twins: new(twins),
		unitValues: map[string]cty.Value{}, generatedFiles: map[*hclsyntax.Block]*File{}, overlaid: map[string]*Module{},
	}
	l.added = l.addedFiles()
	found, err := l.search()
	l.settle()
	if err != nil {
		return nil, err
	}
	l.Roots = l.findRoots(found)
	if err := l.loadInputs(); err != nil {
		return nil, err
	}
	if len(l.Roots)+len(l.Problems) == 0 && len(l.unitDirs) > 0 {
		l.Problems = append(l.Problems, Problem{File: l.Rel(l.unitDirs[0]), Reason: "the folder holds no Terragrunt unit with a source"})
	}
	used := map[*Module]bool{}
	for _, root := range l.Roots {
		for _, m := range root.Modules {
			used[m] = true
		}
	}
	if l.Modules = slices.SortedFunc(maps.Keys(used), byPath); !l.Outline {
		openAll(l.Modules)
	}
	return l.Repository, nil
}

func byPath(a, b *Module) int { return cmp.Compare(a.Path, b.Path) }

// search loads the modules in and under the paths.
func (l *loader) search() ([]*Module, error) {
	var found []*Module
	for _, path := range l.Paths {
		dir, err := filepath.EvalSymlinks(l.Abs(path))
		if err != nil && l.SkipMissing {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %s", path, cause(err))
		}
		if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			return nil, fmt.Errorf("%s is a file; give the folder that holds it", path)
		}
		before := len(found) + len(l.unitDirs)
		if found = l.walk(dir, nil, found); len(found)+len(l.unitDirs) == before {
			l.Problems = append(l.Problems, Problem{File: l.Rel(dir), Reason: "the folder holds no Terraform files"})
		}
	}
	slices.SortFunc(found, byPath)
	return slices.Compact(found), nil
}

// settle waits for the parsing, and follows local calls until none is left.
func (l *loader) settle() {
	for l.pending.Wait(); len(l.fresh) > 0; l.pending.Wait() {
		fresh := l.fresh
		l.fresh = nil
		for _, m := range fresh {
			for _, call := range m.Calls {
				l.resolveLocal(call)
			}
		}
	}
}

func (l *loader) resolveLocal(call *Call) {
	if !call.IsLocal() {
		return
	}
	var err error
	dir := filepath.Join(call.Module.Dir, strings.ReplaceAll(call.Source, `\`, "/"))
	if call.local, err = l.open(dir); err != nil {
		call.Module.Problems = append(call.Module.Problems,
			problemAt(call.Range(), "module %s cannot be loaded from %s: %s", call.Name, call.Source, cause(err)))
	}
}
