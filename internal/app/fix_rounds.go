package app

import (
	"errors"
	"slices"

	"tfready/checks"
	"tfready/internal/edit"
	"tfready/internal/target"
	"tfready/report"
)

// maxRounds is far more than real code takes: a round for each major, and for each fix that waits for another.
const maxRounds = 100

// upgrade fixes a repository in memory. Each round applies the repairs that do
// not clash and checks the result, until none is left.
type upgrade struct {
	// workspace is the repository with the draft laid over it.
	workspace
	prepare bool
	rules   []string

	draft edit.Draft
	// report and proposals are those of the fixed code, before its constraints moved.
	report    *report.Report
	proposals []checks.Proposal
	applied   []checks.Proposal
	// cleared holds the findings that the code had and the fixed code lacks. One repair may clear several.
	cleared map[findingID]bool
	// withdrawn holds the findings whose repairs were tried and taken back.
	withdrawn map[findingID]bool
}

// findingID is what stays the same of a finding while its file is edited.
type findingID struct{ rule, module, address, subject string }

func idOf(p checks.Proposal) findingID { return findingID{p.Rule, p.Module, p.Address, p.Subject} }

func (u *upgrade) asksFor(rule string) bool {
	return len(u.rules) == 0 || slices.Contains(u.rules, rule)
}

func (u *upgrade) wants(p checks.Proposal) bool {
	return p.Repair != nil && p.Rule != checks.ConstraintRule && !u.withdrawn[idOf(p)] && u.asksFor(p.Rule) &&
		(p.Prepare || !u.prepare) && (!p.OnRequest || len(u.rules) > 0)
}

func (u *upgrade) run() error {
	u.withdrawn, u.RulesNamed = map[findingID]bool{}, len(u.rules) > 0
	u.report, u.proposals = u.propose()
	found := u.proposals
	for range maxRounds {
		wanted := slices.DeleteFunc(slices.Clone(u.proposals), func(p checks.Proposal) bool { return !u.wants(p) })
		if len(wanted) == 0 {
			u.noteCleared(found)
			return u.moveConstraints()
		}
		if err := u.round(wanted); err != nil {
			return err
		}
	}
	return errors.New("the fixes do not come to an end, so nothing was changed; try one major or one --rule at a time")
}

func (u *upgrade) noteCleared(found []checks.Proposal) {
	u.cleared = map[findingID]bool{}
	for _, p := range found {
		u.cleared[idOf(p)] = true
	}
	for _, p := range u.proposals {
		delete(u.cleared, idOf(p))
	}
}

// resolves reports whether the fixes take care of a finding in the code as it was.
func (u *upgrade) resolves(f report.Finding) bool {
	id := findingID{f.Rule, f.Module, f.Address, f.Subject}
	return u.cleared[id] || f.Fixable && !u.withdrawn[id]
}

// together picks the proposals that can be applied at once.
func together(proposals []checks.Proposal) (*edit.Batch, []checks.Proposal) {
	batch, taken := &edit.Batch{}, map[*checks.Repair]bool{}
	var chosen []checks.Proposal
	for _, p := range proposals {
		fits, seen := taken[p.Repair]
		if !seen {
			fits = batch.Add(p.Change)
			taken[p.Repair] = fits
		}
		if fits {
			chosen = append(chosen, p)
		}
	}
	return batch, chosen
}

// round applies some proposals, or else withdraws those that did not work.
func (u *upgrade) round(wanted []checks.Proposal) error {
	batch, chosen := together(wanted)
	draft, broken := u.draft.Apply(u.Repo, batch)
	if broken != nil {
		u.withdrawBroken(chosen, broken.Path)
		return nil //nolint:nilerr // The next round goes on without that repair.
	}
	next, err := u.reload(draft)
	if err != nil {
		return err
	}
	r, proposals := next.propose()
	if !u.withdrawUseless(chosen, proposals) {
		u.workspace, u.draft, u.report, u.proposals, u.applied = next, draft, r, proposals, append(u.applied, chosen...)
	}
	return nil
}

func (u *upgrade) reload(draft edit.Draft) (w workspace, err error) {
	w = u.workspace
	w.options.Overlay = draft.After
	if err = w.load(); err == nil {
		w.Targets = target.NewResolver(w.request, w.Repo).ResolveAll()
	}
	return w, err
}

// withdrawBroken withdraws the first proposal with which a file no longer parses.
func (u *upgrade) withdrawBroken(chosen []checks.Proposal, path string) {
	suspects := slices.DeleteFunc(chosen, func(p checks.Proposal) bool {
		return !slices.ContainsFunc(p.Edits, func(e report.Edit) bool { return e.File == path })
	})
	for i, p := range suspects {
		batch, _ := together(suspects[:i+1])
		if _, broken := u.draft.Apply(u.Repo, batch); broken != nil {
			u.withdrawn[idOf(p)] = true
			return
		}
	}
}

// withdrawUseless withdraws each proposal that left its finding in place, or
// that gave a blocker to a block that had none. It reports whether there was one.
func (u *upgrade) withdrawUseless(chosen, after []checks.Proposal) bool {
	blockOf := func(p checks.Proposal) findingID { return findingID{module: p.Module, address: p.Address} }
	gone, wasBlocked, isBlocked := map[findingID]int{}, map[findingID]bool{}, map[findingID]bool{}
	for _, p := range u.proposals {
		gone[idOf(p)]++
		wasBlocked[blockOf(p)] = wasBlocked[blockOf(p)] || p.Severity == report.Blocker
	}
	for _, p := range after {
		gone[idOf(p)]--
		isBlocked[blockOf(p)] = isBlocked[blockOf(p)] || p.Severity == report.Blocker && p.Repair == nil
	}
	before := len(u.withdrawn)
	for _, p := range chosen {
		if gone[idOf(p)] <= 0 || isBlocked[blockOf(p)] && !wasBlocked[blockOf(p)] {
			u.withdrawn[idOf(p)] = true
		}
	}
	return len(u.withdrawn) > before
}

// movesToTarget reports whether the constraints are to let the target in.
func (u *upgrade) movesToTarget() bool { return !u.prepare && u.asksFor(checks.ConstraintRule) }

// moveConstraints comes last, since the current versions may have been read from the constraints.
func (u *upgrade) moveConstraints() error {
	floors := checks.Floors{}
	for _, p := range u.applied {
		floors.Raise(p.Module, p.Needs)
	}
	batch, chosen := together(withoutWaivedConstraints(checks.MoveConstraints(u.Input, floors, u.movesToTarget()), u.report))
	draft, broken := u.draft.Apply(u.Repo, batch)
	if broken != nil {
		return broken
	}
	u.draft, u.applied = draft, append(u.applied, chosen...)
	return nil
}
