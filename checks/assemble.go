package checks

import (
	"fmt"
	"maps"
	"slices"

	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/report"
)

// assembly merges what each root found into one report.
type assembly struct {
	*run
	*report.Report
	findings  map[findingKey]int
	described map[string]bool
	unchecked map[config.Problem]int
	notes     map[string]int
	modules   map[string]*report.Module
	routes    map[target.Upgrade]report.Versions
	// sources goes with Findings, and statesRead with Roots: it has the locations that each reads.
	sources    []findingSource
	states     stateIndex
	statesRead [][]string
}

// findingSource is what a finding was made from.
type findingSource struct {
	// root is the position of the root whose hit it shows: the first that has one, whichever was checked first.
	root      int
	proposals []int
}

// findingKey includes the severity, so that no root is blocked by another's values.
type findingKey struct {
	hitKey
	severity report.Severity
}

func newAssembly(r *run) *assembly {
	a := &assembly{
		run: r, Report: &report.Report{Notes: slices.Clone(r.Notes)}, findings: map[findingKey]int{}, described: map[string]bool{},
		unchecked: map[config.Problem]int{}, notes: map[string]int{},
		modules: map[string]*report.Module{}, routes: map[target.Upgrade]report.Versions{}, states: stateIndex{},
	}
	if r.Only == nil {
		a.Roots, a.statesRead = make([]report.Root, len(r.roots)), make([][]string, len(r.roots))
	}
	for _, problem := range r.Repo.Problems {
		a.Unchecked = append(a.Unchecked, report.Unchecked{File: problem.File, Line: problem.Line, Reason: problem.Reason})
	}
	return a
}

// add takes each root once, while it is open.
func (a *assembly) add(root *rootRun) {
	a.addFindings(root)
	if a.Only == nil {
		a.addGaps(root)
		a.addRoot(root)
	}
}

// finish adds what takes all of the roots to know.
func (a *assembly) finish() *report.Report {
	for i := range a.Findings {
		slices.Sort(a.Findings[i].Roots)
	}
	if a.Only != nil {
		return a.Report
	}
	for _, gap := range a.Unchecked {
		slices.Sort(gap.Roots)
	}
	for _, note := range a.Notes {
		slices.Sort(note.Roots)
	}
	for i := range a.Findings {
		a.planning.offerFix(&a.Findings[i], a.sources[i].proposals)
	}
	for i := range a.Roots {
		a.Roots[i].ReadsStateOf = a.states.owners(a.statesRead[i], a.Roots[i].Path)
	}
	a.Notes = append(a.Notes, indexNotes(a.roots)...)
	for _, path := range slices.Sorted(maps.Keys(a.modules)) {
		a.Modules = append(a.Modules, *a.modules[path])
	}
	return a.Report
}

func (a *assembly) addFindings(root *rootRun) {
	groups := map[string][]*rootHit{}
	for _, h := range root.found {
		if !a.described[h.rule.ID] {
			a.Rules, a.described[h.rule.ID] = append(a.Rules, h.rule), true
		}
		if h.grouped {
			groups[h.rule.ID] = append(groups[h.rule.ID], h)
			continue
		}
		key := findingKey{h.key(), h.severity}
		i, seen := a.findings[key]
		if !seen {
			i, a.findings[key] = len(a.Findings), len(a.Findings)
			a.Findings, a.sources = append(a.Findings, a.finding(h)), append(a.sources, findingSource{root.position, []int{h.proposal}})
		}
		f := &a.Findings[i]
		if root.position < a.sources[i].root {
			earlier := a.finding(h)
			earlier.Roots, earlier.Environments = f.Roots, f.Environments
			*f, a.sources[i].root = earlier, root.position
		}
		f.Roots = append(f.Roots, root.root.Path)
		if seen {
			f.Environments = joinEnvironments(f.Environments, h.environments)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(groups)) {
		proposals := make([]int, len(groups[id]))
		for i, h := range groups[id] {
			proposals[i] = h.proposal
		}
		a.Findings, a.sources = append(a.Findings, a.group(root.root, groups[id])), append(a.sources, findingSource{root.position, proposals})
	}
}

// joinEnvironments unites two lists, of which an empty one stands for all.
func joinEnvironments(a, b []string) []string {
	if len(a) == 0 || len(b) == 0 {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func (a *assembly) finding(h *rootHit) report.Finding {
	f := report.Finding{
		Rule: h.rule.ID, Severity: h.severity, Stage: h.stage,
		File: h.at.Filename, Line: h.at.Start.Line, Column: h.at.Start.Column,
		Module: h.block.Module.Path, Address: h.block.Address, Subject: h.subject,
		Message: h.message, Environments: h.environments,
	}
	if file := a.Repo.File(f.File); file != nil {
		f.Excerpt = excerpt(file.Src, h.at.Start.Byte, h.origin.Secret)
	}
	for _, step := range h.origin.Trail {
		f.Trail = append(f.Trail, report.Step{File: step.Range.Filename, Line: step.Range.Start.Line, Note: step.Note})
	}
	return f
}

// group makes one finding of a rule's hits in a root. It lies in the root's own
// module: at the first hit there, or else at the call that leads to the first.
func (a *assembly) group(root *config.Root, hits []*rootHit) report.Finding {
	lead := *hits[max(0, slices.IndexFunc(hits, func(h *rootHit) bool { return h.block.Module == root.Module }))]
	placed := *lead.hit
	if lead.hit = &placed; placed.block.Module != root.Module {
		call := root.Chain(placed.block.Module)[0]
		placed.block, placed.at = call.Block, call.Range()
	}
	placed.origin.Trail, placed.subject = nil, ""
	f := a.finding(&lead)
	f.Roots = []string{root.Path}
	for _, h := range hits {
		f.Environments = joinEnvironments(f.Environments, h.environments)
		f.Trail = append(f.Trail, report.Step{
			File: h.at.Filename, Line: h.at.Start.Line, Note: h.block.Address,
			Member: &report.Member{Module: h.block.Module.Path, Address: h.block.Address, Severity: h.severity},
		})
		if h.severity.Rank() > f.Severity.Rank() {
			f.Severity = h.severity
		}
	}
	return f
}

// addGaps records what was not checked in a root, and the notes on it.
func (a *assembly) addGaps(r *rootRun) {
	root := r.root
	unchecked := func(m *config.Module, problems ...config.Problem) {
		for _, p := range problems {
			i, seen := a.unchecked[p]
			if !seen {
				i, a.unchecked[p] = len(a.Unchecked), len(a.Unchecked)
				a.Unchecked = append(a.Unchecked, report.Unchecked{File: p.File, Line: p.Line, Reason: p.Reason, Module: m.Path})
			}
			a.Unchecked[i].Roots = appendOnce(a.Unchecked[i].Roots, root.Path)
		}
	}
	note := func(text string) {
		i, seen := a.notes[text]
		if !seen {
			i, a.notes[text] = len(a.Notes), len(a.Notes)
			a.Notes = append(a.Notes, report.Note{Text: text})
		}
		a.Notes[i].Roots = appendOnce(a.Notes[i].Roots, root.Path)
	}
	unchecked(root.Module, root.InputProblems...)
	for _, m := range root.Modules {
		unchecked(m, m.Problems...)
	}
	for _, call := range r.targets.Calls {
		if reason := unanswered(call, r.targets); reason != "" {
			unchecked(call.Module, config.Problem{File: call.Range().Filename, Line: call.Range().Start.Line, Reason: reason})
		}
	}
	for _, s := range r.targets.All() {
		unchecked(root.Module, s.Problems...)
		if s.Product == nil {
			note(fmt.Sprintf("tfready knows nothing of the provider %s, so its resources were not checked.", s.Source))
		} else if s.Note != "" {
			note(s.Note)
		}
	}
	if root.Remark != "" {
		note(root.Remark)
	}
	if r.exceeded {
		note("Some values were too large or too many to follow, and were taken as unknown.")
	}
}

// appendOnce appends to a list whose items each come all together.
func appendOnce(list []string, item string) []string {
	if len(list) > 0 && list[len(list)-1] == item {
		return list
	}
	return append(list, item)
}
