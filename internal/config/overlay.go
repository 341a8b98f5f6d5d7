package config

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// addedFiles lists, by folder and in order, the names of the module files that only an overlay has.
func (l *loader) addedFiles() map[string][]string {
	added := map[string][]string{}
	for _, file := range slices.Sorted(maps.Keys(l.Overlay)) {
		if _, err := os.Lstat(l.Abs(file)); err != nil && l.isModuleFile(path.Base(file), nil) {
			added[path.Dir(file)] = append(added[path.Dir(file)], path.Base(file))
		}
	}
	return added
}

func isTestFile(name string) bool {
	return strings.HasSuffix(name, ".tftest.hcl") || strings.HasSuffix(name, ".tofutest.hcl") || strings.HasSuffix(name, ".tfmock.hcl")
}

// Tests loads the test and mock files in a module's folder and in its tests folder. It leaves out links.
func (r *Repository) Tests(m *Module) []*File {
	var files []*File
	for _, dir := range []string{m.Dir, filepath.Join(m.Dir, "tests")} {
		if dir == m.Dir && !slices.ContainsFunc(m.Others, isTestFile) || dir != m.Dir && !slices.Contains(m.Folders, "tests") {
			continue
		}
		entries, _ := os.ReadDir(dir) // A folder that cannot be read has no tests to edit.
		for _, entry := range entries {
			if !entry.Type().IsRegular() || !isTestFile(entry.Name()) {
				continue
			}
			abs := filepath.Join(dir, entry.Name())
			known, _ := r.testFiles.LoadOrStore(r.Rel(abs), &File{Path: r.Rel(abs), abs: abs, kind: testFile})
			file := known.(*File)
			if file.load(r.overlay); file.Body != nil {
				files = append(files, file)
			}
		}
	}
	return files
}

// WorkTree returns the top of the git work tree that an absolute folder lies in, or nothing.
func WorkTree(dir string) string { return WorkTreeBy(dir, WorkTree) }

// WorkTreeBy is WorkTree, given the same for the folder above, which a caller may remember.
func WorkTreeBy(dir string, above func(dir string) string) string {
	if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
		return dir
	}
	if dir == filepath.Dir(dir) {
		return ""
	}
	return above(filepath.Dir(dir))
}

// IsWithin reports whether an absolute path is a folder or lies below it.
func IsWithin(name, dir string) bool {
	rel, err := filepath.Rel(dir, name)
	return err == nil && filepath.IsLocal(rel)
}

// Encloses reports whether a real absolute path lies in the working directory or in one of the paths that were asked for.
func (r *Repository) Encloses(name string) bool {
	return IsWithin(name, r.Dir) || slices.ContainsFunc(r.paths, func(path string) bool {
		dir, err := filepath.EvalSymlinks(r.Abs(path))
		if info, _ := os.Stat(dir); info != nil && !info.IsDir() {
			dir = filepath.Dir(dir)
		}
		return err == nil && IsWithin(name, dir)
	})
}

// IsExample reports whether a root is only an example or a test of a module that it calls.
func (r *Root) IsExample(of *Module) bool {
	rel, err := filepath.Rel(of.Dir, r.Dir)
	if err != nil || r.Backend != nil {
		return false
	}
	names := strings.Split(filepath.ToSlash(rel), "/")
	below := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == ".." })
	switch {
	case len(below) == 0:
		return false
	case below[0] == "test": // Beside the module, a root of that name is more likely an environment.
		return len(below) == len(names) || len(below) > 1
	}
	return below[0] == "examples" || below[0] == "example" || below[0] == "tests"
}

// IsDeployed reports whether a root looks as if it is applied as it stands, and is not a module for others to call.
func (r *Root) IsDeployed() bool {
	return r.Backend != nil || len(r.VarFiles)+len(r.Guessed) > 0 ||
		slices.ContainsFunc(r.outline, func(b *Block) bool { return b.Kind == "provider" && !b.isProxy() })
}
