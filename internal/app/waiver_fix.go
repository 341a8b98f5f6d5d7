package app

import (
	"slices"
	"strings"

	"tfready/checks"
	"tfready/report"
)

// propose checks the workspace, and takes the repair from each finding that is
// waived for any root, and from those that share that repair.
func (w *workspace) propose() (*report.Report, []checks.Proposal) {
	r, proposals := new(checks.Checker).Plan(w.Input)
	w.waive(r)
	type place struct {
		rule, module, file string
		line               int
	}
	waived := map[place]bool{}
	for _, f := range waivedFindings(r) {
		waived[place{f.Rule, f.Module, f.File, f.Line}] = true
		for _, step := range f.Trail {
			if step.Member != nil {
				waived[place{f.Rule, step.Member.Module, step.File, step.Line}] = true
			}
		}
	}
	// One repair may serve thousands of proposals, so each is looked at once.
	frozen, blocked := map[report.Edit]bool{}, map[*checks.Repair]bool{}
	for _, p := range proposals {
		if p.Repair != nil && !blocked[p.Repair] && waived[place{p.Rule, p.Module, p.File, p.Line}] {
			blocked[p.Repair] = true
			for _, edit := range p.Edits {
				frozen[edit] = true
			}
		}
	}
	for i, p := range proposals {
		if _, judged := blocked[p.Repair]; !judged && p.Repair != nil {
			blocked[p.Repair] = slices.ContainsFunc(p.Edits, func(edit report.Edit) bool { return frozen[edit] })
		}
		if blocked[p.Repair] {
			proposals[i].Repair = nil
		}
	}
	return r, proposals
}

// withoutWaivedConstraints drops the moves of constraints whose conflict with the target is waived.
func withoutWaivedConstraints(moves []checks.Proposal, r *report.Report) []checks.Proposal {
	waived := slices.DeleteFunc(waivedFindings(r), func(f report.Finding) bool { return f.Rule != checks.ConstraintRule })
	return slices.DeleteFunc(moves, func(p checks.Proposal) bool {
		return slices.ContainsFunc(waived, func(f report.Finding) bool {
			return f.Module == p.Module && strings.HasPrefix(f.Subject, p.Subject+" ")
		})
	})
}

func waivedFindings(r *report.Report) []report.Finding {
	var findings []report.Finding
	for i := range r.Waivers {
		findings = append(findings, r.Waivers[i].Findings...)
	}
	report.Identify(findings)
	return findings
}
