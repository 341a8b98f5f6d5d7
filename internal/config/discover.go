package config

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
)

// walk loads the modules in a folder and below it, adding them to found. owner
// is the nearest module above. Links to folders are not followed.
func (l *loader) walk(dir string, owner *Module, found []*Module) []*Module {
	entries, err := os.ReadDir(dir)
	if err != nil {
		l.Problems = append(l.Problems, Problem{File: l.Rel(dir), Reason: "the folder cannot be read: " + cause(err)})
	}
	l.noteUnit(dir, entries)
	if m := l.module(dir, entries); m != nil {
		found, owner = append(found, m), m
	}
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case entry.IsDir():
			switch sub := filepath.Join(dir, name); {
			case l.Shallow || IsToolFolder(name):
			case l.Exclude != nil && l.Exclude(l.Rel(sub)):
				l.Excluded = append(l.Excluded, l.Rel(sub))
			default:
				found = l.walk(sub, owner, found)
			}
		case owner != nil && owner.Dir != dir && (isVarFile(name) || isBackendFile(name)):
			owner.Others = append(owner.Others, filepath.ToSlash(filepath.Join(dir[len(owner.Dir)+1:], name)))
		}
	}
	return found
}

// IsToolFolder reports whether a folder holds only what some tool downloaded or keeps.
func IsToolFolder(name string) bool {
	switch name {
	case ".git", ".terraform", ".terragrunt-cache", ".external_modules", ".infracost", ".venv", "node_modules":
		return true
	}
	return false
}

// open loads the module in a folder that a call names.
func (l *loader) open(dir string) (*Module, error) {
	if m := l.modules[dir]; m != nil {
		return m, nil
	}
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	if m := l.module(dir, entries); m != nil {
		return m, nil
	}
	return nil, errors.New("it holds no Terraform files")
}

// module starts to load a folder, once. The result is whole after settle.
func (l *loader) module(dir string, entries []fs.DirEntry) *Module {
	if m, seen := l.modules[dir]; seen {
		return m
	}
	m := &Module{Dir: dir, Path: l.Rel(dir)}
	var names []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir():
			m.Folders = append(m.Folders, name)
		case l.isModuleFile(name, entries):
			names = append(names, name)
			m.Files = append(m.Files, l.file(filepath.Join(dir, name), entry.Type()&fs.ModeSymlink != 0, moduleFile))
		default:
			m.Others = append(m.Others, name)
		}
	}
	for _, added := range l.added[m.Path] {
		names, m.Files = append(names, added), append(m.Files, l.file(filepath.Join(dir, added), false, moduleFile))
	}
	if len(names) == 0 {
		l.modules[dir] = nil
		return nil
	}
	m.Installed = strings.Contains("/"+m.Path+"/", "/.terraform/")
	l.modules[dir], l.fresh = m, append(l.fresh, m)

	var parsed atomic.Int64
	for _, file := range m.Files {
		l.pending.Go(func() {
			if file.load(l.Overlay); parsed.Add(1) == int64(len(names)) {
				m.decode(names)
			}
		})
	}
	return m
}

func (l *loader) isModuleFile(name string, siblings []fs.DirEntry) bool {
	base := strings.TrimSuffix(name, ".json")
	switch {
	case name[0] == '.':
		return false
	case strings.HasSuffix(base, ".tofu"):
		return !l.SkipTofu
	case !strings.HasSuffix(base, ".tf"):
		return false
	}
	_, hidden := slices.BinarySearchFunc(siblings, strings.TrimSuffix(base, ".tf")+".tofu"+name[len(base):],
		func(entry fs.DirEntry, name string) int { return strings.Compare(entry.Name(), name) })
	return l.SkipTofu || !hidden
}

// file returns the one File for a path, not yet loaded.
func (l *loader) file(abs string, mayBeLink bool, kind fileKind) *File {
	isJSON := strings.HasSuffix(abs, ".json")
	var broken error
	if mayBeLink {
		target, err := filepath.EvalSymlinks(abs)
		if broken = err; err == nil {
			abs = target
		}
	}
	path := l.Rel(abs)
	if l.files[path] == nil {
		f := &File{
			Path: path, abs: abs, JSON: isJSON, kind: kind, twins: l.twins,
			lean: kind == moduleFile && !l.Whole || filepath.Base(abs) == lockFileName, abridges: len(l.files) >= l.pace.Unabridged,
		}
		if broken != nil {
			f.once.Do(func() {
				f.Problem = &Problem{File: path, Line: 1, Reason: "the file is a link that leads nowhere: " + cause(broken)}
			})
		}
		if l.files[path] = f; len(l.files) == manyFiles && l.Large != nil {
			l.Large()
		}
	}
	return l.files[path]
}
