package target

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"tfready/corpus"
	"tfready/internal/config"
)

// IndexedCall is a call that is not installed, and what the index says that init would install for it.
type IndexedCall struct {
	config.MissingCall
	*Closure
}

// Closure is a module in the index with all that it calls.
type Closure struct {
	// Modules holds the called module first, and then the others, nearest first. It is empty where the index lacks it.
	Modules []*IndexedModule
	// Gaps say what the index lacks. There is none for a source outside the indexed packages.
	Gaps []string
}

// IndexedModule is a folder of a release of a package.
type IndexedModule struct {
	*corpus.Module
	Package *corpus.Package
	Folder  string
	Release corpus.Release
	// Caller is nil for the module that the user's code calls. Name is that of Caller's module block.
	Caller *IndexedModule
	Name   string
	// Floats is whether its own version constraint also admits releases newer than the index knows.
	Floats bool
}

// PackageName gives a package's NAMESPACE/NAME.
func PackageName(p *corpus.Package) string { return path.Dir(p.Address) }

// String gives the package's name, the folder and the release.
func (m *IndexedModule) String() string {
	return strings.TrimSuffix(path.Base(PackageName(m.Package))+"//"+m.Folder, "//.") + " " + m.Release.String()
}

// Certain reports whether init would install just this module, whatever was released since the index was made.
func (m *IndexedModule) Certain() bool { return m == nil || !m.Floats && m.Caller.Certain() }

// Whole reports whether the index has the called module and all that it calls.
func (c *Closure) Whole() bool { return len(c.Modules) > 0 && len(c.Gaps) == 0 }

type callKey struct{ source, version string }

// lookUp answers a call from the index.
func (r *Resolver) lookUp(call config.MissingCall) IndexedCall {
	return IndexedCall{call, r.closures.Get(callKey{call.Source, call.Version}, func() *Closure {
		c := &Closure{}
		if source, ok := parseSource(call.Source); ok {
			c.add(r.choice(c, source, call.Version))
			r.complete(c)
		}
		return c
	})}
}

// choice returns the release that init takes, which is the newest that the constraint allows, or nil.
func (r *Resolver) choice(c *Closure, source moduleSource, constraint string) *IndexedModule {
	m := &IndexedModule{Package: source.pkg, Folder: source.folder}
	name, newest := PackageName(source.pkg), source.pkg.Newest()
	if source.git {
		m.Release, _ = corpus.ParseRelease(strings.TrimPrefix(source.ref, "v"))
		if !slices.Contains(source.pkg.Releases, m.Release) {
			c.gap("the index holds %s only at its release tags, up to %s", name, newest)
			return nil
		}
		return m
	}
	if strings.TrimSpace(constraint) == "" {
		constraint = ">= 0"
	}
	allowed, err := r.allowed(constraint, false)
	if err != nil {
		c.gap("the version constraint %q is not valid", constraint)
		return nil
	}
	for _, release := range slices.Backward(source.pkg.Releases) {
		if allowed.Has(release) {
			beyond := append([]corpus.Release{newest + 1, farFuture}, allowed.mentioned...)
			m.Release, m.Floats = release, slices.ContainsFunc(beyond, func(r corpus.Release) bool { return r > newest && allowed.Has(r) })
			return m
		}
	}
	c.gap("no release of %s in the index, which ends at %s, matches %q", name, newest, constraint)
	return nil
}

func (c *Closure) gap(format string, args ...any) {
	if gap := fmt.Sprintf(format, args...); !slices.Contains(c.Gaps, gap) {
		c.Gaps = append(c.Gaps, gap)
	}
}

// add reads a module's facts, unless the closure has them.
func (c *Closure) add(m *IndexedModule) {
	if m == nil || slices.ContainsFunc(c.Modules, func(known *IndexedModule) bool {
		return known.Package == m.Package && known.Folder == m.Folder && known.Release == m.Release && known.Floats == m.Floats
	}) {
		return
	}
	switch m.Module = m.Package.Module(m.Folder, m.Release); {
	case m.Module == nil:
		c.gap("the index has no module %s", m)
	case m.Unreadable:
		c.gap("tfready cannot load %s", m)
	default:
		c.Modules = append(c.Modules, m)
	}
}

// complete adds all that a closure's modules call.
func (r *Resolver) complete(c *Closure) {
	for i := 0; i < len(c.Modules); i++ {
		caller := c.Modules[i]
		for _, call := range caller.Calls {
			var m *IndexedModule
			if folder, isLocal := strings.CutPrefix(call.Source, "//"); isLocal {
				m = &IndexedModule{Package: caller.Package, Folder: folder, Release: caller.Release}
			} else if source, ok := parseSource(call.Source); ok {
				m = r.choice(c, source, call.Version)
			} else {
				c.gap("%s calls %s, which is not in the index", caller, call.Source)
			}
			if m != nil {
				m.Caller, m.Name = caller, call.Name
				c.add(m)
			}
		}
	}
}

// addIndexed looks up a root's missing calls, and adds what their modules need to its selections.
func (r *Resolver) addIndexed(t *Targets, root *config.Root) {
	for _, missing := range root.Missing {
		call := r.lookUp(missing)
		t.Calls = append(t.Calls, call)
		for _, m := range call.Modules {
			for _, need := range m.Needs {
				s := &t.Core
				if need.Product != corpus.Terraform {
					if s = t.Provider(need.Product); s == nil {
						s = t.addProvider(&config.Requirement{Name: path.Base(need.Product), Source: need.Product, Block: call.Block})
					}
				}
				// The team may run an older release than one that floats, so its floor says nothing of the current version.
				hidesChanges := !m.Certain() && r.To[s.Source] != 0
				if need.Constraint != "" && !hidesChanges && !slices.Contains(s.Indexed, need.Constraint) {
					s.Indexed = append(s.Indexed, need.Constraint)
				}
			}
		}
	}
}
