package target

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/parallel"
)

// Upgrade is a move between two releases of a product. With a zero To the
// release is unknown, and only standing rules apply.
type Upgrade struct {
	Product *corpus.Product
	// Twin is whether the provider is the product's twin, such as google-beta.
	Twin     bool
	From, To corpus.Release
	Core
}

// Type returns the history of a type, or nil where the target is unknown.
func (u Upgrade) Type(name string) *corpus.Member {
	if u.Product == nil || u.To == 0 {
		return nil
	}
	return u.Product.Type(name, u.Twin)
}

// Selection is the upgrade of one provider, or of Terraform itself, in one root.
type Selection struct {
	// Product is nil for a provider that tfready knows nothing of.
	Upgrade
	// Name is what --to takes; Source is empty for Terraform and OpenTofu.
	Name, Source         string
	FromOrigin, ToOrigin string
	// Named is whether --to names it.
	Named bool
	// Assumed is whether To only stands for a release whose number was not given.
	Assumed bool
	// Locked is whether a lock or version file holds it, and Bounded whether a constraint caps it.
	Locked, Bounded bool
	// Constraints are those of the root and its modules, nearest first.
	Constraints []config.Constraint
	// Indexed are the constraints of the modules that are known only from the index.
	Indexed []string
	// Conflicts are those of called modules that exclude To.
	Conflicts []config.Constraint
	// Problems are constraints that cannot be read and majors that the corpus lacks.
	Problems []config.Problem
	// Note remarks on a release that the corpus lacks.
	Note string
	// Successor is the release that --to names of the provider that takes this one's place, if any.
	Successor corpus.Release
	// Requirement is the nearest module's; nil for Terraform and OpenTofu.
	Requirement *config.Requirement
	// Floor is the oldest release that required_version admits; zero where there is none.
	Floor corpus.Release
}

// Targets are all the selections of a root.
type Targets struct {
	Providers []Selection
	Core      Selection
	// Calls has each call that is not installed, and Holdups those that the index shows not to work.
	Calls   []IndexedCall
	Holdups []Holdup
}

func (t *Targets) addProvider(need *config.Requirement) *Selection {
	t.Providers = append(t.Providers, Selection{Name: path.Base(need.Source), Source: need.Source, Requirement: need})
	return &t.Providers[len(t.Providers)-1]
}

// Provider returns the selection for a source, or nil.
func (t *Targets) Provider(source string) *Selection {
	for i := range t.Providers {
		if t.Providers[i].Source == source {
			return &t.Providers[i]
		}
	}
	return nil
}

// All lists the providers' selections, and then Terraform's own.
func (t *Targets) All() []*Selection {
	all := make([]*Selection, 0, len(t.Providers)+1)
	for i := range t.Providers {
		all = append(all, &t.Providers[i])
	}
	return append(all, &t.Core)
}

// Resolver resolves the roots of one repository. It is safe for concurrent use.
type Resolver struct {
	*Request
	repo *config.Repository
	*readings
}

// readings are what a resolver works out once, whatever the request.
type readings struct {
	constraints parallel.Memo[constraintKey, parsedConstraint]
	pins        parallel.Memo[string, pins]
	closures    parallel.Memo[callKey, *Closure]
}

// NewResolver returns a resolver for a repository.
func NewResolver(request *Request, repo *config.Repository) *Resolver {
	return &Resolver{Request: request, repo: repo, readings: &readings{}}
}

// For returns a resolver for another request, which shares what this one has read.
func (r *Resolver) For(request *Request) *Resolver {
	other := *r
	other.Request = request
	return &other
}

// pin is a release that a file fixes.
type pin struct {
	release corpus.Release
	origin  string
}

// ResolveAll returns the targets of each root of the repository.
func (r *Resolver) ResolveAll() []*Targets { return parallel.Map(r.repo.Roots, r.Resolve) }

// ResolveUsers is ResolveAll for the roots that, by their current targets, use a provider or
// the one that it succeeds. The others have nothing to upgrade.
func (r *Resolver) ResolveUsers(product *corpus.Product, current []*Targets) []*Targets {
	uses := func(s Selection) bool {
		next := corpus.SuccessionOf(s.Source)
		return s.Product == product || next != nil && next.New == product
	}
	all := make([]*Targets, len(current))
	parallel.UpTo(len(current), func(i int) {
		if all[i] = (&Targets{}); slices.ContainsFunc(current[i].Providers, uses) {
			all[i] = r.Resolve(r.repo.Roots[i])
		}
	})
	return all
}

// Resolve returns a root's targets.
func (r *Resolver) Resolve(root *config.Root) *Targets {
	old := cmp.Or(r.old[root.Path], &Targets{})
	t := &Targets{}
	for _, m := range root.Modules {
		t.Core.Constraints = append(t.Core.Constraints, m.RequiredVersions...)
		for _, need := range m.Requirements {
			if need.Source == config.BuiltinProvider {
				continue
			}
			s := t.Provider(need.Source)
			if s == nil {
				s = t.addProvider(need)
			}
			s.Constraints = append(s.Constraints, need.Constraints...)
		}
	}
	r.addIndexed(t, root)
	slices.SortFunc(t.Providers, func(a, b Selection) int { return strings.Compare(a.Source, b.Source) })
	for i := range t.Providers {
		s := &t.Providers[i]
		s.Product = r.Product(s.Source)
		s.Twin = s.Product != nil && s.Product.Twin == s.Source
		var lock pin
		if text, at := root.Locked(s.Source); text != "" {
			lock.release, _ = exactRelease(text) // An unreadable version pins nothing.
			lock.origin = at.Filename
		}
		r.choose(s, root, lock, old.Provider(s.Source))
		r.chooseSuccessor(s)
	}
	r.resolveCore(&t.Core, root, &old.Core)
	r.findHoldups(t)
	return t
}
