package checks

import (
	"tfready/internal/config"
	"tfready/internal/parallel"
)

// run is the check of one Input. It takes the roots a batch at a time, and keeps
// of each only what the report needs, so that their syntax trees can go.
type run struct {
	*Checker
	Input
	roots  []*rootRun
	stream *config.Stream
	// shared holds the units of the open modules.
	shared map[*config.Module]map[unitKey]*unit
	// planning is nil where no repairs are wanted.
	planning *planning
	assembly *assembly
}

func (c *Checker) newRun(in Input) *run {
	r := &run{Checker: c, Input: in, roots: make([]*rootRun, len(in.Repo.Roots)), shared: map[*config.Module]map[unitKey]*unit{}}
	for i, root := range in.Repo.Roots {
		r.roots[i] = &rootRun{run: r, position: i, root: root, targets: in.Targets[i]}
	}
	if r.assembly = newAssembly(r); in.Only == nil {
		r.planning = newPlanning(r)
	}
	return r
}

func (c *Checker) checkAll(runs ...*run) {
	stream := config.NewStream(runs[0].Repo, func(m *config.Module) {
		c.modules.Forget(m)
		for _, r := range runs {
			delete(r.shared, m)
		}
	})
	for batch := range stream.Batches() {
		parallel.Each(runs, func(r *run) {
			if r.stream == nil {
				r.stream = stream
				r.migrate()
			}
			r.check(batch)
		})
	}
}

func (r *run) check(batch []int) {
	var fresh []*unit
	roots := make([]*rootRun, len(batch))
	for i, position := range batch {
		root := r.roots[position]
		roots[i] = root
		for _, key := range root.unitKeys() {
			if r.shared[key.module] == nil {
				r.shared[key.module] = map[unitKey]*unit{}
			}
			u := r.shared[key.module][key]
			if u == nil {
				u = &unit{run: r, unitKey: key}
				fresh, r.shared[key.module][key] = append(fresh, u), u
			}
			root.units = append(root.units, u)
		}
	}
	parallel.Each(fresh, (*unit).check)
	if parallel.Each(roots, (*rootRun).check); r.planning != nil {
		r.planning.propose(roots)
	}
	for _, root := range roots {
		r.assembly.add(root)
		root.rootWork = rootWork{}
	}
}
