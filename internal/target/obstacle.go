package target

import (
	"cmp"
	"slices"

	"tfready/corpus"
)

// Obstacle is something in an indexed module that stops a selection's target.
type Obstacle struct {
	Module    *IndexedModule
	Selection *Selection
	// Constraint excludes the target. Where it is empty, validate gives the Failure.
	Constraint string
	Failure    corpus.Failure
}

// Holdup is why a call does not work on one product's target, and what to call in its place.
type Holdup struct {
	Call IndexedCall
	// Obstacles has those that are certain first, and of those the constraints, since init comes before validate.
	Obstacles []Obstacle
	// Way is the first later release of the called module that has none, or else the last earlier one. It may be nil.
	Way *IndexedModule
	// Further are the obstacles that Way has for other products.
	Further []Obstacle
}

// findHoldups judges a root's indexed calls, once its targets are chosen.
func (r *Resolver) findHoldups(t *Targets) {
	for _, call := range t.Calls {
		for rest := r.obstacles(call.Closure, t); len(rest) > 0; {
			h := Holdup{Call: call}
			product := rest[0].Selection.Product
			h.Obstacles, rest = splitByProduct(rest, product)
			r.findWay(&h, t, product)
			t.Holdups = append(t.Holdups, h)
		}
	}
}

func splitByProduct(all []Obstacle, product *corpus.Product) (its, others []Obstacle) {
	for _, o := range all {
		if o.Selection.Product == product {
			its = append(its, o)
		} else {
			others = append(others, o)
		}
	}
	return its, others
}

func (r *Resolver) obstacles(c *Closure, t *Targets) []Obstacle {
	var found []Obstacle
	for _, m := range c.Modules {
		for _, need := range m.Needs {
			s := r.selectionFor(t, need.Product)
			if s == nil || need.Constraint == "" || s.IgnoresRequiredVersion() {
				continue
			}
			if allowed, err := r.allowed(need.Constraint, s.Source != ""); err == nil && !allowed.Has(s.To) {
				found = append(found, Obstacle{Module: m, Selection: s, Constraint: need.Constraint})
			}
		}
		for _, failure := range m.Failures {
			if s := r.selectionFor(t, failure.Product); s != nil && failure.On(s.To) && (s.Source != "" || s.Name == failure.Product) {
				found = append(found, Obstacle{Module: m, Selection: s, Failure: failure})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Obstacle) int { return cmp.Compare(a.rank(), b.rank()) })
	return found
}

func (o Obstacle) rank() int {
	rank := 0
	if !o.Module.Certain() {
		rank += 2
	}
	if o.Constraint == "" {
		rank++
	}
	return rank
}

// selectionFor returns the selection with a known target for a product as the index names it, or nil.
func (r *Resolver) selectionFor(t *Targets, product string) *Selection {
	s := t.Provider(product)
	if product == corpus.Terraform || product == corpus.OpenTofu {
		s = &t.Core
	} else if known := r.Product(product); s == nil && known != nil {
		// A later release of a module may need the twin, which moves in step.
		s = cmp.Or(t.Provider(known.Source), t.Provider(known.Twin))
	}
	if s == nil || s.Product == nil || s.To == 0 || s.Assumed {
		return nil
	}
	return s
}

func (r *Resolver) findWay(h *Holdup, t *Targets, product *corpus.Product) {
	called := h.Call.Modules[0]
	releases := called.Package.Releases
	i := slices.Index(releases, called.Release)
	earlier := slices.Clone(releases[:i])
	slices.Reverse(earlier)
	if first := h.Obstacles[0]; !r.isAhead(first) {
		earlier = nil
	}
	for _, release := range slices.Concat(releases[i+1:], earlier) {
		c := r.closureAt(called, release)
		if its, others := splitByProduct(r.obstacles(c, t), product); c.Whole() && len(its) == 0 {
			h.Way, h.Further = c.Modules[0], others
			return
		}
	}
}

// isAhead reports whether a module needs a later release than the target. Only
// then is an earlier release of it a way out: the early ones have no upper bound.
func (r *Resolver) isAhead(o Obstacle) bool {
	if o.Constraint == "" {
		return o.Failure.Until != 0
	}
	allowed, _ := r.allowed(o.Constraint, o.Selection.Source != "") // It was parsed to find the obstacle.
	return slices.ContainsFunc(allowed.mentioned, func(release corpus.Release) bool { return release > o.Selection.To && allowed.Has(release) })
}

// closureAt returns the closure of a module's folder in another release.
func (r *Resolver) closureAt(m *IndexedModule, release corpus.Release) *Closure {
	return r.closures.Get(callKey{m.Package.Address + "//" + m.Folder, release.String()}, func() *Closure {
		c := &Closure{}
		c.add(&IndexedModule{Package: m.Package, Folder: m.Folder, Release: release})
		r.complete(c)
		return c
	})
}
