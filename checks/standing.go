package checks

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"tfready/checks/migrate"
	"tfready/checks/standing"
	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/internal/trace"
	"tfready/report"
)

var standingRules = sync.OnceValue(standing.Rules)

func standingSubject(b *config.Block, upgrade target.Upgrade) standing.Subject {
	s := standing.Subject{Block: b, Product: upgrade.Product, Target: upgrade.To}
	if s.Product != nil {
		s.Schema = upgrade.Type(b.Type)
	}
	return s
}

// checkStanding tries the rules on secrets and lifecycles. Terraform's own unit
// takes those that need nothing from the corpus.
func (u *unit) checkStanding(b *config.Block) {
	var probes []standing.Probe
	switch {
	case b.Kind == "provider" && u.source == "":
		probes = standing.Credentials(b)
	case b.Kind != "resource":
	case u.source != "" && corpus.ForSource(u.source) != nil:
		probes = standingSubject(b, u.Upgrade).Probes()
	case u.source == "" && corpus.ForSource(b.Provider.Source) == nil:
		probes = standing.Subject{Block: b}.Probes()
	}
	for _, p := range probes {
		if p.Rule == standing.RuleResent && migrate.TakesOver(b) {
			continue // An import leaves no password in the state.
		}
		u.try(&probe{block: b, path: p.Path, test: func(at site) outcome {
			setting := standing.NewSetting(at.resource, at.holder, at.name)
			o := outcome{unknown: p.Unknowns, origin: setting.Origin}
			if found := p.Test(setting); found != nil {
				if found.At.Filename == "" {
					found.At, _ = at.holder.Locate(at.name)
				}
				o.hit = standingHit(p.Rule, b, p.Path, found)
				o.hit.origin.Trail = setting.Origin.Trail
				if first, _, _ := strings.Cut(p.Path, "."); config.FirstBlock(b.Body, first) != nil {
					o.inspected = []string{first}
				}
			}
			return o
		}})
	}
}

func standingHit(id string, b *config.Block, path string, found *standing.Hit) *hit {
	rules := standingRules()
	return &hit{
		rule:     rules[slices.IndexFunc(rules, func(rule report.Rule) bool { return rule.ID == id })],
		severity: found.Severity, stage: found.Stage, block: b, at: found.At, subject: path, message: found.Message, grouped: found.Group,
		origin: trace.Origin{Secret: strings.HasPrefix(id, "secret/")}, evenUnused: true,
	}
}

// checkSince compares the root with what it was at the ref of --since.
func (r *rootRun) checkSince() {
	if r.Before == nil || r.Only != nil {
		return
	}
	before := r.Before.Root(r.root.Path)
	if before == nil {
		return
	}
	open := sync.OnceFunc(before.Open)
	now, then := trace.NewTree(r.root, nil), trace.NewTree(before, nil)
	for _, m := range r.root.Modules {
		j := slices.IndexFunc(before.Modules, func(earlier *config.Module) bool { return earlier.Path == m.Path })
		if j < 0 {
			continue
		}
		for _, b := range m.Resources {
			if b.Kind != "resource" {
				continue
			}
			compared := func() (earlier *config.Block, _, _ []trace.Body) {
				open()
				if earlier = before.Modules[j].Block(b.Address); earlier == nil {
					return nil, nil, nil
				}
				return earlier, allInstances(now, b), allInstances(then, earlier)
			}
			subject := standingSubject(b, cmp.Or(r.targets.Provider(b.Provider.Source), &target.Selection{}).Upgrade)
			for _, stale := range subject.Stale(compared) {
				r.add(standingHit(stale.Rule, b, stale.Path, &stale.Hit))
			}
		}
	}
}

func allInstances(tree *trace.Tree, b *config.Block) (instances []trace.Body) {
	for _, scope := range tree.Scopes(b.Module) {
		instances = append(instances, scope.Instances(b)...)
	}
	return instances
}
