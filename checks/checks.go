// Package checks turns a configuration, the corpus and targets into findings.
//
// It works in two passes. The first looks at each module once for each upgrade,
// as `terraform validate` would, whoever calls it. What needs the values of
// variables is left as a probe, which the second pass tries on each instance of
// the module under each root and environment, as `terraform plan` would.
package checks

import (
	"time"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/plan"
	"tfready/internal/target"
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
