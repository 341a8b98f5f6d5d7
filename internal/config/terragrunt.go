package config

import (
	"cmp"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

const unitFileName = "terragrunt.hcl"

// unit is a folder with a terragrunt.hcl.
type unit struct {
	*unitFile
	// layers are the files that it includes and then its own, lowest priority first.
	layers []*unitFile
	// deep is whether an include is merged key by key, and partial whether one could not be read.
	deep, partial bool
	problems      []Problem
}

// noteUnit records the Terragrunt files among a folder's.
func (l *loader) noteUnit(dir string, entries []fs.DirEntry) {
	for _, entry := range entries {
		switch name := entry.Name(); name {
		case unitFileName:
			file := l.file(filepath.Join(dir, name), true, valuesFile)
			l.unitDirs = append(l.unitDirs, dir)
			l.pending.Go(func() { file.load(l.Overlay) })
		case "terragrunt.stack.hcl":
			if _, err := os.Stat(filepath.Join(dir, ".terragrunt-stack")); err != nil {
				l.Problems = append(l.Problems, Problem{l.Rel(filepath.Join(dir, name)), 1, "the units of this Terragrunt stack are not generated; run terragrunt stack generate"})
			}
		case unitFileName + ".json":
			l.Problems = append(l.Problems, Problem{l.Rel(filepath.Join(dir, name)), 1, "a Terragrunt unit in JSON is not read"})
		}
	}
}

// findUnits returns a root for each Terragrunt unit, and the modules that are no roots of their own because of one.
func (l *loader) findUnits() (roots []*Root, taken map[*Module]bool) {
	var units []*unit
	included := map[*File]bool{}
	slices.Sort(l.unitDirs)
	for _, dir := range slices.Compact(l.unitDirs) {
		u := &unit{unitFile: l.unitFile(filepath.Join(dir, unitFileName), dir)}
		if u.Problem != nil {
			l.Problems = append(l.Problems, *u.Problem)
			continue
		}
		u.include()
		for _, layer := range u.layers[:len(u.layers)-1] {
			included[layer.File] = true
		}
		units = append(units, u)
	}
	taken = map[*Module]bool{}
	for _, u := range units {
		if included[u.File] {
			continue
		}
		if m := u.module(taken); m != nil {
			roots = append(roots, u.root(m))
			continue
		}
		l.Problems = append(l.Problems, u.problems...)
	}
	l.settle()
	return roots, taken
}

func (u *unit) fail(at hclsyntax.Node, format string, args ...any) {
	u.problems = append(u.problems, problemAt(at.Range(), format, args...))
}

func (u *unit) include() {
	for _, block := range u.Body.Blocks {
		if block.Type != "include" {
			continue
		}
		path, ok := u.text(block.Body, "path")
		if !ok {
			u.fail(block, "the path of this Terragrunt include cannot be worked out, so its settings and inputs are unknown")
			u.partial = true
			continue
		}
		file := u.loader.unitFile(u.resolve(path), u.dir)
		if file.Problem != nil {
			u.problems, u.partial = append(u.problems, *file.Problem), true
			continue
		}
		if len(u.includes) == 0 {
			u.parent = file.parent
		}
		u.includes[strings.Join(block.Labels, "")] = file
		if strategy, _ := u.text(block.Body, "merge_strategy"); strategy != "no_merge" {
			u.layers, u.deep = append(u.layers, file), u.deep || strategy == "deep"
		}
	}
	u.layers = append(u.layers, u.unitFile)
}

// last returns the block of a type, with an argument, that has the highest priority.
func (u *unit) last(blockType, argument string) (*unitFile, *hclsyntax.Block) {
	for _, layer := range slices.Backward(u.layers) {
		if block := FirstBlock(layer.Body, blockType); block != nil && block.Body.Attributes[argument] != nil {
			return layer, block
		}
	}
	return nil, nil
}

// module returns what Terragrunt would run: the source, with the unit's own files and the generated ones.
func (u *unit) module(taken map[*Module]bool) *Module {
	l := u.loader
	own := l.modules[u.dir]
	base := own
	if layer, block := u.last("terraform", "source"); block != nil {
		attr := block.Body.Attributes["source"]
		source, ok := layer.text(block.Body, "source")
		if !ok {
			u.fail(attr, "the source of the Terragrunt unit %s cannot be worked out", l.Rel(u.dir))
			return nil
		}
		var err error
		if isRemote(source) {
			base = u.caller(layer, attr, source)
		} else if base, err = l.open(u.resolve(source)); err != nil {
			u.fail(attr, "the source of the Terragrunt unit %s cannot be loaded: %s", l.Rel(u.dir), cause(err))
			return nil
		}
		l.settle()
	}
	if base == nil {
		if FirstBlock(u.Body, "include") != nil && !u.partial {
			u.fail(u.Body, "the Terragrunt unit has neither a source nor Terraform files")
		}
		return nil
	}
	taken[own], taken[base] = true, true
	return u.overlay(base, own)
}

// isRemote reports whether a source has a scheme, or starts with a host.
func isRemote(source string) bool {
	first, _, _ := strings.Cut(source, "/")
	return !filepath.IsAbs(source) && strings.ContainsAny(strings.TrimLeft(first, "."), ".:@")
}

// caller returns a module that only calls a remote source, which the index of registry modules may know.
func (u *unit) caller(layer *unitFile, attr *hclsyntax.Attribute, source string) *Module {
	version := ""
	if address, isRegistry := strings.CutPrefix(source, "tfr://"); isRegistry {
		address, query, _ := strings.Cut(strings.TrimPrefix(address, "/"), "?")
		values, _ := url.ParseQuery(query) // What can be read of it is enough.
		source, version = address, values.Get("version")
	}
	body := &hclsyntax.Body{Attributes: hclsyntax.Attributes{"source": valued(attr, cty.StringVal(source)), "version": valued(attr, cty.StringVal(version))}}
	call := &hclsyntax.Block{Type: "module", Labels: []string{filepath.Base(u.dir)}, Body: body, TypeRange: attr.NameRange, LabelRanges: []hcl.Range{attr.NameRange}}
	file := &File{Path: layer.Path, Src: layer.Src, Body: &hclsyntax.Body{Blocks: hclsyntax.Blocks{call}}, kind: unitCall}
	m := &Module{Path: u.loader.Rel(u.dir), Dir: u.dir, Files: []*File{file}}
	m.decode([]string{unitFileName})
	return m
}

func (u *unit) root(m *Module) *Root {
	root := newRoot(m)
	root.Path, root.Dir, root.Others = u.loader.Rel(u.dir), u.dir, nil
	entries, _ := os.ReadDir(u.dir) // The search has reported a folder that cannot be read.
	for _, entry := range entries {
		root.Others = append(root.Others, entry.Name())
	}
	root.VarFiles = u.inputs(root)
	root.Backend = cmp.Or(u.backend(m), m.Backend)
	root.InputProblems = u.problems
	return root
}
