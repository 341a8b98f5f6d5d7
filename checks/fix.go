package checks

import (
	"slices"

	"tfready/corpus"
	"tfready/internal/edit"
	"tfready/report"
)

// Repair is the edits that resolve a finding.
type Repair struct {
	edit.Change
	// Summary says what is done, as a command with no value from the code in it.
	Summary string
	// Needs holds the oldest release on which the result is right, by provider
	// source; Terraform's own is under "". Until holds the first release on which
	// the old code already means something else, where there is one.
	Needs, Until map[string]corpus.Release
	// Prepare is whether the result is right on the current version too.
	Prepare bool
	// OnRequest is whether it is made only where its rule is asked for by name.
	OnRequest   bool
	HoldsSecret bool
	// Steps are what is left for the user to do once it is made.
	Steps []string
}

// Proposal is one place that has a finding, and its repair or nil. Several may share a repair.
type Proposal struct {
	Rule, Module, Address, Subject string
	Severity                       report.Severity
	File                           string
	Line                           int
	*Repair
	// Foreign is whether a repair was held back because the file is not the repository's own.
	Foreign bool

	// root is the position of the first root that has the hit, whose view the fields give.
	root int
}

// fixer is a fix written in Go. It makes its edits through f and returns
// f.repair(summary), or nil where the hit cannot be fixed. It may return one
// Repair for many hits. Afterwards the check must no longer find the hit, or
// `tfready fix` takes the repair back.
type fixer func(f *fixing) *Repair

// codedFixer returns the fixer that a fix block names with `coded`.
func codedFixer(name string) fixer {
	return map[string]fixer{
		"provider-project": providerProject,
		"s3-assume-role":   (*fixing).assumeRole,
		"s3-lockfile":      (*fixing).addLockfile,
		"split":            splitOff,
		"subnet-ids":       subnetIDs,
		"terraform-data":   (*fixing).toTerraformData,
	}[name]
}

// cause is the change in the corpus that a hit comes from. It has no unit for a rule that is written in Go.
type cause struct {
	unit *unit
	// subject holds the block that changed, which for a read is not the hit's.
	subject
	path    string
	release corpus.Release
	// A generated change has a kind and may have a remedy; a rule is declared.
	kind       changeKind
	remedy     *corpus.Remedy
	declared   *corpus.Rule
	misspelled string
}

// fixing is the work on one hit.
type fixing struct {
	*planner
	edit.Editor
	cause
	hit *hit
	// root is one of those that have the hit.
	root *rootRun
	// needs and until are for the product of the cause; see Repair.
	needs, until corpus.Release
}

// repair returns what the editor holds, or nil where it failed or holds nothing.
func (f *fixing) repair(summary string) *Repair {
	if f.Err != nil || len(f.Edits) == 0 {
		return nil
	}
	r := &Repair{Change: f.Change, Summary: summary}
	if f.unit != nil {
		r.Needs, r.Until, r.Prepare = f.bound(f.needs), f.bound(f.until), f.needs <= f.unit.From
	}
	r.HoldsSecret = f.hit.origin.Secret || f.hasSensitiveMember() || namesSecret(f.path) ||
		slices.ContainsFunc(f.Edits, func(e report.Edit) bool { return namesSecret(e.Text) })
	return r
}

// bound gives a release of the cause's product in the form of Repair.Needs, as a map that many repairs share.
func (f *fixing) bound(release corpus.Release) map[string]corpus.Release {
	return f.bounds.Get(bound{f.unit.source, release}, func() map[string]corpus.Release { return map[string]corpus.Release{f.unit.source: release} })
}

type bound struct {
	source  string
	release corpus.Release
}

func (f *fixing) hasSensitiveMember() bool {
	if f.unit == nil {
		return false
	}
	member := f.unit.Type(f.block.Type)
	if f.path != "" {
		member = member.Find(f.path)
	}
	for _, m := range member.Walk() {
		if slices.ContainsFunc(m.History, func(r corpus.Revision) bool { return r.Shape.Sensitive || r.Shape.WriteOnly }) {
			return true
		}
	}
	return false
}

// offerFix marks a finding as fixable where the proposal for each of its hits has a repair.
func (p *planning) offerFix(f *report.Finding, proposals []int) {
	fix := &report.Fix{Prepare: true}
	var last *Repair
	for _, i := range proposals {
		proposal := &p.proposals[i]
		if proposal.Repair == nil || proposal.OnRequest {
			return
		}
		repair := proposal.Repair
		if last == nil {
			fix.Edits = slices.Clip(repair.Edits)
		} else if repair != last {
			fix.Edits = append(fix.Edits, repair.Edits...)
		}
		fix.Summary, fix.Prepare, fix.HoldsSecret = repair.Summary, fix.Prepare && repair.Prepare, fix.HoldsSecret || repair.HoldsSecret
		last = repair
	}
	f.Fixable, f.Fix = true, fix
}
