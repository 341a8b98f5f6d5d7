package checks

import (
	"fmt"
	"slices"
	"strings"

	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/report"
)

var (
	moduleExcludesTarget = report.Rule{
		ID: "constraint/module-excludes-target", Title: "A called module's version constraint excludes the target", Evidence: "source",
		Detail: "Terraform joins the constraints of the root and of every module under it, so one module can hold back all of its callers. " +
			"Widen the constraint once the module works on the target, or call a release of the module that allows it.",
		Source: "https://developer.hashicorp.com/terraform/language/expressions/version-constraints",
	}
	unpinnedProvider = report.Rule{
		ID: "constraint/unpinned-provider", Title: "Nothing keeps the next init from crossing a major", Evidence: "source",
		Detail: "With no lock file and no upper bound, init takes the newest release of a provider, whatever its major.",
		Source: "https://developer.hashicorp.com/terraform/language/files/dependency-lock",
	}
)

func (r *rootRun) checkConstraints() {
	for _, s := range r.selections() {
		for _, conflict := range s.Conflicts {
			r.add(r.conflict(s, conflict))
		}
	}
	if r.Only != nil || r.root.Partial {
		return
	}
	var unpinned []string
	h := &hit{rule: unpinnedProvider, severity: report.Advice, deployed: true}
	for _, s := range r.targets.Providers {
		if s.Locked || s.Bounded {
			continue
		}
		if unpinned = append(unpinned, s.Name); h.block == nil && s.Requirement.Block.Module == r.root.Module {
			h.block, h.at = s.Requirement.Block, s.Requirement.Range()
		} else if h.block == nil {
			call := r.root.Chain(s.Requirement.Block.Module)[0]
			h.block, h.at = call.Block, call.Range()
		}
	}
	// A module that is neither installed nor indexed may hold the upper bound.
	if len(unpinned) > 0 && !slices.ContainsFunc(r.targets.Calls, func(call target.IndexedCall) bool { return !call.Whole() }) {
		h.subject = strings.Join(unpinned, ", ")
		h.message = "With no lock file and no upper bound, the next init can cross a major of " + h.subject + ". Commit .terraform.lock.hcl, or add a constraint such as ~> MAJOR.0."
		r.add(h)
	}
}

func (r *rootRun) conflict(s *target.Selection, c config.Constraint) *hit {
	h := &hit{
		rule: moduleExcludesTarget, severity: report.Blocker, stage: report.StageInit, block: c.Block, at: c.Range,
		subject: s.Name + " " + s.To.String(), fixer: widenConstraint(s, c),
		message: fmt.Sprintf("Module %s needs %s %q, which excludes %s.", c.Block.Module.Path, s.Name, c.Text, s.To),
	}
	h.origin.Trail = r.callTrail(c.Block.Module)
	return h
}
