// Package checks turns a configuration, the corpus and targets into findings.
//
// It works in two passes. The first looks at each module once for each upgrade,
// as `terraform validate` would, whoever calls it. What needs the values of
// variables is left as a probe, which the second pass tries on each instance of
// the module under each root and environment, as `terraform plan` would.
package checks

import (
	"slices"
	"time"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/plan"
	"tfready/internal/target"
	"tfready/internal/trace"
	"tfready/report"
)

// Input is what to check.
type Input struct {
	Repo *config.Repository
	// Targets holds those of each root in Repo.Roots.
	Targets []*target.Targets
	Today   time.Time
	// Before is the repository at the ref of --since, or nil.
	Before *config.Repository
	// State, if set, returns the objects in a root's state that a migration needs, and whether there is one.
	State func(*config.Root) ([]*plan.Object, bool)
	// Notes are remarks on the request, for the report.
	Notes []report.Note
	// Only, if set, limits the checks to one product's, and the report to findings without their fixes.
	Only *corpus.Product
	// RulesNamed is whether fix was given rules by name. Only then are the costly repairs planned that wait for that.
	RulesNamed bool
}

// Checker runs checks on one repository, for any number of targets.
type Checker struct {
	books   parallel.Memo[target.Upgrade, *book]
	modules parallel.Memo[*config.Module, *moduleCache]
	scripts scriptCache
}

// moduleCache is what was worked out of a module. It goes when the module is closed.
type moduleCache struct {
	reads parallel.Memo[struct{}, []trace.Read]
	uses  parallel.Memo[usesKey, []use]
	tests parallel.Memo[struct{}, []*config.File]
}

func (c *Checker) cacheOf(m *config.Module) *moduleCache {
	return c.modules.Get(m, func() *moduleCache { return &moduleCache{} })
}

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

// Check returns the findings, what could not be checked and the versions, as a report to add to.
func (c *Checker) Check(in Input) *report.Report { return c.CheckEach(in)[0] }

// CheckEach is Check for several inputs with the same repository, whose code it parses once.
func (c *Checker) CheckEach(inputs ...Input) []*report.Report {
	runs, reports := make([]*run, len(inputs)), make([]*report.Report, len(inputs))
	for i, in := range inputs {
		runs[i] = c.newRun(in)
	}
	c.checkAll(runs...)
	for i, r := range runs {
		reports[i] = r.assembly.finish()
	}
	return reports
}

// Plan is Check, and also says what can be done about each place that has a finding.
func (c *Checker) Plan(in Input) (*report.Report, []Proposal) {
	r := c.newRun(in)
	c.checkAll(r)
	return r.assembly.finish(), r.planning.proposals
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

// Inventory returns the roots, modules and versions, with no check run.
func Inventory(in Input) *report.Report {
	r := new(Checker).newRun(in)
	for batch := range config.NewStream(in.Repo, func(*config.Module) {}).Batches() {
		for _, position := range batch {
			r.assembly.add(r.roots[position])
		}
	}
	return r.assembly.finish()
}

func (c *Checker) readsOf(m *config.Module) []trace.Read {
	return c.cacheOf(m).reads.Get(struct{}{}, func() []trace.Read {
		reads := trace.Reads(m)
		slices.SortStableFunc(reads, func(a, b trace.Read) int { return compareRanges(a.Path[a.Own].Range, b.Path[b.Own].Range) })
		return reads
	})
}
