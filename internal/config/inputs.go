package config

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

const lockFileName = ".terraform.lock.hcl"

// Inputs are the files beside a root that Terraform reads with it.
type Inputs struct {
	// VarFiles are those that Terraform loads, lowest priority first.
	VarFiles []*File
	// Guessed are the other variable files. Each may be an environment.
	Guessed []Environment
	// Backends each complete the backend block in one way.
	Backends []Environment
	// GivenVars and GivenBackends name, from the root's folder, the files that flags gave.
	GivenVars, GivenBackends []string
	// Lock is the dependency lock file, if any.
	Lock *File
}

// Environment is a named set of files of values, lowest priority first.
type Environment struct {
	Name  string
	Files []*File
}

// Locked returns the version of a provider in the lock file, and where it stands.
func (r *Root) Locked(source string) (string, hcl.Range) {
	if r.Lock != nil && r.Lock.Body != nil {
		for _, block := range r.Lock.Body.Blocks {
			if len(block.Labels) == 1 && NormalSource(block.Labels[0]) == source {
				return StringArgument(block.Body, "version"), block.TypeRange
			}
		}
	}
	return "", hcl.Range{}
}

// BackendWith returns the backend block as completed by some files.
func (r *Root) BackendWith(files []*File) *Block {
	backend := *r.Backend
	for _, file := range files {
		if file.Body != nil {
			backend.Body = overrideBody(backend.Body, file.Body)
		}
	}
	return &backend
}

// Lookup returns the last argument with a name in some files, or nil.
func Lookup(files []*File, name string) *hclsyntax.Attribute {
	for _, file := range slices.Backward(files) {
		if file.Body != nil && file.Body.Attributes[name] != nil {
			return file.Body.Attributes[name]
		}
	}
	return nil
}

func isVarFile(name string) bool {
	return strings.HasSuffix(strings.ToLower(strings.TrimSuffix(name, ".json")), ".tfvars")
}

// isSample reports whether a file is named as one to copy and fill in, such as terraform.example.tfvars.
func isSample(name string) bool {
	words := strings.FieldsFunc(path.Base(name), func(c rune) bool { return c == '.' || c == '-' || c == '_' })
	return slices.Contains(words, "example") || slices.Contains(words, "sample") || slices.Contains(words, "template")
}

func isBackendFile(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".tfbackend") }

func (l *loader) loadInputs() error {
	varFiles, err := l.assign("--var-file", l.VarFiles)
	if err != nil {
		return err
	}
	backendFiles, err := l.assign("--backend-config", l.BackendConfigs)
	if err != nil {
		return err
	}
	read := map[*Root][]*File{}
	for _, root := range l.Roots {
		read[root] = l.findInputs(root, varFiles[root], backendFiles[root])
		for _, file := range read[root] {
			l.pending.Go(func() { file.load(l.Overlay) })
		}
	}
	l.pending.Wait()
	for _, root := range l.Roots {
		for _, file := range read[root] {
			if file.Problem != nil {
				root.InputProblems = append(root.InputProblems, *file.Problem)
			}
		}
		root.Guessed = slices.DeleteFunc(root.Guessed, func(e Environment) bool { return !root.takes(e.Files[0]) })
	}
	return nil
}

// takes reports whether a file sets any of the root's variables.
func (r *Root) takes(file *File) bool {
	for name := range r.variableNames {
		if Lookup([]*File{file}, name) != nil {
			return true
		}
	}
	return false
}

// findInputs fills a root's Inputs, and returns every file in them.
func (l *loader) findInputs(root *Root, varFiles, backendFiles []*File) []*File {
	all := slices.Concat(root.passed, varFiles, backendFiles)
	open := func(name string) *File {
		abs := filepath.Join(root.Dir, name)
		info, err := os.Lstat(abs) // Its folder is real, which spares resolving each one above it.
		all = append(all, l.file(abs, err != nil || !info.Mode().IsRegular(), valuesFile))
		return all[len(all)-1]
	}
	var auto []*File
	for _, name := range root.Others {
		base, beside := strings.TrimSuffix(name, ".json"), !strings.Contains(name, "/")
		switch {
		case name == lockFileName:
			root.Lock = open(name)
		case base == "terraform.tfvars":
			root.VarFiles = append(root.VarFiles, open(name))
		case beside && strings.HasSuffix(base, ".auto.tfvars"):
			auto = append(auto, open(name))
		case isSample(name):
		case isVarFile(name) && len(varFiles) == 0:
			root.Guessed = append(root.Guessed, Environment{name, []*File{open(name)}})
		case isBackendFile(name) && len(backendFiles) == 0 && root.Backend != nil:
			root.Backends = append(root.Backends, Environment{name, []*File{open(name)}})
		}
	}
	root.VarFiles = slices.Concat(root.VarFiles, auto, root.passed, varFiles)
	root.GivenVars = root.names(varFiles)
	if len(backendFiles) > 0 && root.Backend != nil {
		root.GivenBackends = root.names(backendFiles)
		root.Backends = []Environment{{Files: backendFiles}}
	}
	return all
}

// names leaves out what was given as KEY=VALUE.
func (r *Root) names(files []*File) (names []string) {
	for _, file := range files {
		if file.abs != "" {
			names = append(names, (&Repository{Dir: r.Dir}).Rel(file.abs))
		}
	}
	return names
}

// assign finds the roots that each value of a flag is for: those that have a
// file of that name, else the root that the file lies in, else all of them.
func (l *loader) assign(flag string, values []string) (map[*Root][]*File, error) {
	assigned := map[*Root][]*File{}
	for _, value := range values {
		var file *File
		if key, text, isPair := strings.Cut(value, "="); isPair && flag == "--backend-config" && hclsyntax.ValidIdentifier(key) {
			file = &File{Path: flag, Src: []byte(key + " = " + strings.NewReplacer("${", "$${", "%{", "%%{").Replace(strconv.Quote(text))), kind: valuesFile}
			file.once.Do(func() { file.Body, file.Problem = file.parse(false) })
		} else if l.assignRelative(assigned, value) {
			continue
		} else if _, err := os.Stat(l.Abs(value)); err != nil {
			return nil, fmt.Errorf("%s %s: %s", flag, value, cause(err))
		} else {
			file = l.file(l.Abs(value), true, valuesFile)
		}
		for _, root := range l.rootsAround(file.abs) {
			assigned[root] = append(assigned[root], file)
		}
	}
	return assigned, nil
}

func (l *loader) assignRelative(assigned map[*Root][]*File, name string) (found bool) {
	for _, root := range l.Roots {
		abs := filepath.Join(root.Dir, name)
		if _, err := os.Stat(abs); err == nil && !filepath.IsAbs(name) {
			assigned[root], found = append(assigned[root], l.file(abs, true, valuesFile)), true
		}
	}
	return found
}

// rootsAround returns the innermost root that holds a file, or else all roots.
func (l *loader) rootsAround(abs string) []*Root {
	for _, root := range slices.Backward(l.Roots) {
		if strings.HasPrefix(abs, root.Dir+string(filepath.Separator)) {
			return []*Root{root}
		}
	}
	return l.Roots
}
