package config

import (
	"encoding/json"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"
)

// Root is a module that nothing calls, with all that it calls and its inputs.
type Root struct {
	*Module
	// Path, Dir, Others and Backend are the module's, but for a Terragrunt unit, which has its own.
	Path, Dir string
	Others    []string
	Backend   *Block
	// Remark says what is unknown of a Terragrunt unit and leaves no gap.
	Remark string
	// Modules are the root's own and each that it calls at any depth, nearest first.
	Modules []*Module
	// Missing are the calls of remote modules that are not installed.
	Missing []MissingCall
	// InputProblems say which variable, backend and lock files could not be read.
	InputProblems []Problem
	Inputs

	// passed are the variable files that Terragrunt names on the command line.
	passed  []*File
	callers map[*Module][]*Call
	remote  map[*Call]*Module
}

// MissingCall is a call whose module is not at hand.
type MissingCall struct {
	*Call
	Reason string
}

// Callee returns the module that a call loads under this root, or nil.
func (r *Root) Callee(call *Call) *Module {
	if call.local != nil {
		return call.local
	}
	return r.remote[call]
}

// IsReusable reports whether a root is a module that is kept for others to call:
// it needs a value, and has nothing that only a deployment would have.
func (r *Root) IsReusable() bool {
	if r.Lock != nil || r.IsDeployed() {
		return false
	}
	for _, v := range r.Variables {
		if v.Default == nil {
			return true
		}
	}
	return false
}

// Callers lists the calls that load a module under this root.
func (r *Root) Callers(m *Module) []*Call { return r.callers[m] }

// Chain returns the shortest chain of calls from the root to a module.
func (r *Root) Chain(m *Module) []*Call {
	var chain []*Call
	for m != r.Module {
		call := r.callers[m][0]
		chain, m = append(chain, call), call.Module
	}
	slices.Reverse(chain)
	return chain
}

// findRoots returns the Terragrunt units, and the modules among those found that nothing calls.
func (l *loader) findRoots(found []*Module) []*Root {
	roots, taken := l.findUnits()
	called, open := map[*Module]bool{}, map[*Module]bool{}
	for _, m := range found {
		cutCycles(m, open, called)
	}
	for _, root := range roots {
		cutCycles(root.Module, open, called)
	}
	for _, m := range found {
		if !called[m] && !taken[m] {
			roots = append(roots, newRoot(m))
		}
	}
	slices.SortStableFunc(roots, func(a, b *Root) int { return strings.Compare(a.Path, b.Path) })
	for _, root := range roots {
		l.link(root)
	}
	return roots
}

func newRoot(m *Module) *Root {
	return &Root{Module: m, Path: m.Path, Dir: m.Dir, Others: m.Others, Backend: m.Backend, Modules: []*Module{m}, callers: map[*Module][]*Call{}}
}

// cutCycles follows local calls, and drops each that leads back to a module
// that is still open. open holds false for a module that is done.
func cutCycles(m *Module, open, called map[*Module]bool) {
	if _, seen := open[m]; seen {
		return
	}
	open[m] = true
	for _, call := range m.Calls {
		if open[call.local] {
			call.local = nil
			m.Problems = append(m.Problems, problemAt(call.Range(), "module %s calls a module that leads back to it", call.Name))
		} else if call.local != nil {
			called[call.local] = true
			cutCycles(call.local, open, called)
		}
	}
	open[m] = false
}

// link finds all that a root calls.
func (l *loader) link(root *Root) {
	var installed map[string]installation
	for i := 0; i < len(root.Modules); i++ {
		for _, call := range root.Modules[i].Calls {
			if !call.IsLocal() {
				if installed == nil {
					installed, root.remote = root.installations(), map[*Call]*Module{}
				}
				l.resolveRemote(root, call, installed)
			}
			callee := root.Callee(call)
			if callee == nil {
				continue
			}
			if root.callers[callee] == nil && callee != root.Module {
				root.Modules = append(root.Modules, callee)
			}
			root.callers[callee] = append(root.callers[callee], call)
		}
	}
}

// installation is an entry of .terraform/modules/modules.json.
type installation struct {
	Key, Source, Version, Dir string
}

// installations returns nothing where the record cannot be read, since
// `terraform get` is the cure for that too.
func (r *Root) installations() map[string]installation {
	byKey := map[string]installation{}
	if r.Dir == r.Module.Dir && !r.MayHold(".terraform") {
		return byKey
	}
	var record struct{ Modules []installation }
	if src, err := readFile(filepath.Join(r.Dir, ".terraform", "modules", "modules.json")); err == nil && json.Unmarshal(src, &record) == nil {
		for _, entry := range record.Modules {
			byKey[entry.Key] = entry
		}
	}
	return byKey
}

func (l *loader) resolveRemote(root *Root, call *Call, installed map[string]installation) {
	var key []string
	for _, outer := range append(root.Chain(call.Module), call) {
		key = append(key, outer.Name)
	}
	missing := func(state string) {
		root.Missing = append(root.Missing, MissingCall{call, fmt.Sprintf("module %s %s; run terraform get", call.Name, state)})
	}
	if call.File.kind == unitCall {
		root.Missing = append(root.Missing, MissingCall{call, "the source of the Terragrunt unit is remote; check that module in its own repository"})
		return
	}
	entry, ok := installed[strings.Join(key, ".")]
	if !ok {
		missing("is not installed")
		return
	}
	if !entry.serves(call) {
		missing("is installed from another source or version")
		return
	}
	release := entry.Source + "@" + entry.Version
	m := l.installed[release]
	if m == nil || entry.Version == "" {
		var err error
		if m, err = l.open(filepath.Join(root.Dir, entry.Dir)); err != nil {
			missing("is no longer installed")
			return
		}
		l.settle()
		cutCycles(m, map[*Module]bool{}, map[*Module]bool{})
		l.installed[release] = m
	}
	root.remote[call] = m
}

// serves reports whether what was installed is still what the call asks for.
// The record's source is normalised, so only its end is compared.
func (i installation) serves(call *Call) bool {
	end := func(source string) string {
		source, query, _ := strings.Cut(strings.ToLower(source), "?")
		_, ref, _ := strings.Cut(query, "ref=")
		ref, _, _ = strings.Cut(ref, "&")
		return strings.TrimSuffix(path.Base(source), ".git") + "@" + strings.ReplaceAll(ref, "%2f", "/")
	}
	if call.Source != "" && end(i.Source) != end(call.Source) {
		return false
	}
	constraint, err := version.NewConstraint(call.Version)
	if err != nil {
		return true
	}
	release, err := version.NewVersion(i.Version)
	return err == nil && constraint.Check(release)
}
