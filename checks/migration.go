package checks

import (
	"slices"
	"strings"
	"sync"

	"tfready/checks/migrate"
	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/plan"
	"tfready/internal/target"
	"tfready/internal/trace"
)

var migrationRules = sync.OnceValue(migrate.Rules)

func (r *rootRun) forMigration() migrate.Root {
	return migrate.Root{Root: r.root, Targets: r.targets, Rehearsed: r.State == nil, State: func() ([]*plan.Object, bool) {
		if r.State == nil {
			return nil, false
		}
		return r.State(r.root)
	}}
}

// migrates reports whether the root moves to a provider's successor, or has one.
func (r *rootRun) migrates() bool {
	return slices.ContainsFunc(r.targets.Providers, func(s target.Selection) bool {
		next := corpus.SuccessionOf(s.Source)
		return s.Successor != 0 || next != nil && !next.IsOld(s.Source)
	})
}

// migrate gives each root the hits of moving to a provider's successor.
// Roots that share files move together, so all are open at once.
func (r *run) migrate() {
	roots := r.roots
	if r.Only != nil && corpus.SuccessionOf(r.Only.Source) == nil || !slices.ContainsFunc(roots, (*rootRun).migrates) {
		return
	}
	parallel.Each(roots, (*rootRun).reach)
	subjects := make([]migrate.Root, len(roots))
	for i, root := range roots {
		subjects[i] = root.forMigration()
	}
	repairs := map[*migrate.Fix]*Repair{}
	for i, hits := range migrate.Succeed(r.Repo, subjects, r.readsOf) {
		stays := map[*config.Block]bool{}
		for _, found := range hits {
			stays[found.Block] = stays[found.Block] || found.Stays()
			rule := migrationRules()[slices.IndexFunc(migrationRules(), func(rule migrate.Rule) bool { return rule.ID == found.Rule })]
			h := &hit{
				rule: rule.Rule, severity: rule.Severity, stage: rule.Stage, grouped: rule.Grouped,
				block: found.Block, at: found.At, subject: found.Subject, message: found.Message,
			}
			if h.origin.Secret = trace.IsSecretName(found.Subject); found.Fix != nil {
				if repairs[found.Fix] == nil {
					repairs[found.Fix] = repairOf(found.Fix)
				}
				h.fixer = func(*fixing) *Repair { return repairs[found.Fix] }
			}
			roots[i].migrating = append(roots[i].migrating, h)
		}
		roots[i].stays = stays
	}
}

// repairOf marks the edits as secret: they repeat whole blocks, and IDs from a state.
func repairOf(fix *migrate.Fix) *Repair {
	r := &Repair{Change: fix.Change, Summary: fix.Summary, Steps: fix.Steps, HoldsSecret: true, Needs: map[string]corpus.Release{"": fix.Terraform}}
	if s := fix.Leaves; s != nil {
		r.Until = map[string]corpus.Release{}
		for _, source := range append([]string{s.Old.Source}, s.FormerSources...) {
			r.Until[source] = s.Old.Releases[0]
		}
	}
	return r
}

// trySuccessorRules holds the old provider's blocks, but for those that stay with it, against the rules of the successor.
func (r *rootRun) trySuccessorRules() {
	for _, s := range r.targets.Providers {
		if s.Successor == 0 || r.stays == nil {
			continue
		}
		next := corpus.SuccessionOf(s.Source)
		for _, m := range r.root.Modules {
			u := &unit{run: r.run, unitKey: unitKey{m, s.Source, target.Upgrade{Product: next.New, From: s.Successor, To: s.Successor}, r.root}, static: trace.Static(m)}
			for _, b := range m.Resources {
				if u.owns(b) && !r.stays[b] && next.New.Type(next.NewName(b.Type), false) != nil {
					u.checkRules(subject{block: b, on: next.NewName(b.Type)})
				}
			}
			if len(u.hits)+len(u.probes) > 0 {
				r.units = append(r.units, u)
			}
		}
	}
}

// offerFinish adds what the old provider's names and syntax say about a hit in a block of its successor.
func (u *unit) offerFinish(h *hit, c change) {
	s := corpus.SuccessionOf(u.source)
	if s == nil || s.IsOld(u.source) || c.block.Kind == "provider" {
		return
	}
	h.message = strings.TrimSpace(h.message + " " + migrate.Hint(s, c.block.Type, c.path))
	if c.kind == droppedKey {
		return
	}
	h.fixer = func(f *fixing) *Repair {
		if f.read != nil {
			migrate.FinishRead(&f.Editor, s, u.To, f.read)
			return f.repair("Refer to it as v3 has it")
		}
		migrate.Finish(&f.Editor, s, u.To, c.block)
		return f.repair("Write it as v3 takes it")
	}
}

// split is the repair that moves a block's settings, and the paths of those that it moves.
type split struct {
	repair *Repair
	paths  []string
}

// splitOff moves a resource's settings into resources of their own. Where they are
// only deprecated, that is done unasked only on the upgrade that brings the new resources.
func splitOff(f *fixing) *Repair {
	if f.read != nil || f.isDeprecation() && !f.RulesNamed && !migrate.GainsSplit(f.block.Type, f.path, f.unit.From) {
		return nil
	}
	if f.unit.splits == nil {
		f.unit.splits = map[*config.Block]split{}
	}
	made, done := f.unit.splits[f.block]
	if !done {
		made = f.split()
		f.unit.splits[f.block] = made
	}
	if !slices.Contains(made.paths, f.path) {
		return nil
	}
	return made.repair
}

func (f *fixing) split() split {
	s := &migrate.Splitter{Repo: f.Repo, Block: f.block, To: f.unit.To, Reads: f.readsOf(f.block.Module)}
	coreMoves := false
	for _, c := range f.callersOf(f.block.File) {
		if c.module != f.block.Module {
			return split{}
		}
		s.Callers = append(s.Callers, migrate.Caller{Root: c.root.forMigration(), Trees: f.environmentsOf(c.root)})
		coreMoves = coreMoves || c.root.targets.Core.Named
	}
	fix, paths := s.Split()
	if len(paths) == 0 {
		return split{}
	}
	r := repairOf(fix)
	r.Needs[f.unit.source], r.Prepare = fix.Provider, f.unit.From >= fix.Provider && !coreMoves
	return split{r, paths}
}
