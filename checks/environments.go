package checks

import (
	"slices"

	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/trace"
	"tfready/report"
)

// checkEnvironments tries the probes with the variable files that Terraform loads, and then with each guessed one too.
func (r *rootRun) checkEnvironments() {
	if !slices.ContainsFunc(r.units, func(u *unit) bool { return len(u.probes) > 0 }) {
		return
	}
	environments := append([]config.Environment{{}}, r.root.Guessed...)
	for i, result := range parallel.Map(environments, r.tryProbes) {
		r.exceeded = r.exceeded || result.exceeded
		for _, h := range result.hits {
			r.record(h, environments[i].Name)
		}
	}
	for _, h := range r.found {
		if !h.settled {
			r.weigh(h)
		}
	}
}

// probed is what the probes find in one environment.
type probed struct {
	// hits has a key again only with a graver severity, so the last one counts.
	hits     []*hit
	exceeded bool
}

// tryProbes is safe for concurrent use.
func (r *rootRun) tryProbes(environment config.Environment) (result probed) {
	tree := trace.NewTree(r.root, environment.Files)
	gravest := map[hitKey]int{}
	found := func(h *hit) {
		if rank, seen := gravest[h.key()]; !seen || h.severity.Rank() > rank {
			result.hits, gravest[h.key()] = append(result.hits, h), h.severity.Rank()
		}
	}
	for _, u := range r.units {
		if len(u.probes) == 0 {
			continue
		}
		for _, scope := range tree.Scopes(u.module) {
			var block *config.Block
			var instances []trace.Body
			for _, p := range u.probes {
				if p.block != block {
					if p.block.Repeats() && p.missesEveryInstance(scope) {
						continue
					}
					block, instances = p.block, scope.Instances(p.block)
				}
				p.tryIn(instances, found)
			}
		}
	}
	result.exceeded = tree.Exceeded()
	return result
}

// record adds a hit of the probes in an environment, which has no name if it is that with no guessed file.
func (r *rootRun) record(h *hit, environment string) {
	switch found := r.add(h); {
	case found == nil || found.settled:
	case environment == "":
		found.hit, found.unasked = h, true
	case !slices.Contains(found.environments, environment):
		found.environments = append(found.environments, environment)
	}
}

// weigh settles a probe's hit in a root with guessed environments. Such a root
// may never be planned with a given file, or without one, so it takes both to be sure.
func (r *rootRun) weigh(h *rootHit) {
	if len(r.root.Guessed) > 0 && h.severity == report.Blocker && (!h.unasked || len(h.environments) == 0) {
		h.hit = h.doubtful()
	}
	if len(h.environments) == len(r.root.Guessed) && h.unasked {
		h.environments = nil
	}
}
