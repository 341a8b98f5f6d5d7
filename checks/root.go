package checks

import (
	"slices"

	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/internal/trace"
)

// rootRun is the second pass, over one root.
type rootRun struct {
	*run
	// position is its index among the roots.
	position int
	root     *config.Root
	targets  *target.Targets
	rootWork
}

// rootWork is what a root needs only until it is in the report.
type rootWork struct {
	units []*unit
	// migrating holds the hits of a move to a provider's successor, and stays the blocks that it leaves.
	migrating []*hit
	stays     map[*config.Block]bool

	found []*rootHit
	index map[hitKey]*rootHit
	// exceeded is whether a limit on evaluation was met.
	exceeded bool
}

// rootHit is a hit that a root has.
type rootHit struct {
	*hit
	// settled is whether it holds whatever the variables are.
	settled bool
	// unasked is whether it holds with no guessed variable file, and
	// environments names those of the guessed files with which it holds.
	unasked      bool
	environments []string
	// proposal is the index of its own, in a run that plans repairs.
	proposal int
}

// reach opens a root that may be of another batch.
func (r *rootRun) reach() { r.stream.Reach(r.position) }

func (r *rootRun) unitKeys() []unitKey {
	var keys []unitKey
	for _, s := range r.selections() {
		for _, m := range r.root.Modules {
			// A module that needs no provider may still read a resource from a module that it calls.
			needs := slices.ContainsFunc(m.Requirements, func(need *config.Requirement) bool { return need.Source == s.Source })
			if needs || len(m.Calls) > 0 || s.Source == "" {
				keys = append(keys, unitKey{module: m, source: s.Source, Upgrade: s.Upgrade})
			}
		}
	}
	return keys
}

// selections lists those that there is something to check for.
func (r *rootRun) selections() []*target.Selection {
	return slices.DeleteFunc(r.targets.All(), func(s *target.Selection) bool {
		return s.Product == nil || r.Only != nil && r.Only != s.Product
	})
}

func (r *rootRun) check() {
	r.index = map[hitKey]*rootHit{}
	r.trySuccessorRules()
	for _, u := range r.units {
		for _, h := range u.hits {
			r.add(h)
		}
	}
	for _, h := range r.migrating {
		r.add(h)
	}
	r.checkConstraints()
	r.checkIndexedCalls()
	r.checkBackend()
	r.checkCore()
	r.checkSince()
	for _, h := range r.found {
		h.settled = true
	}
	r.checkEnvironments()
}

// add records a hit, or returns nil where Terraform never evaluates its block under this root.
func (r *rootRun) add(h *hit) *rootHit {
	if known := r.index[h.key()]; known != nil {
		return known
	}
	if h.old && h.doubt || h.rootOnly && h.block.Module != r.root.Module || h.block.Kind == "provider" && h.rule.ID != unpinnedProvider.ID && !h.evenUnused && !r.root.Uses(h.block) {
		return nil
	}
	if h.deployed && r.root.IsReusable() {
		return nil
	}
	found := &rootHit{hit: h}
	r.found, r.index[h.key()] = append(r.found, found), found
	return found
}

// checkBackend checks the root's backend block, as completed by each backend file.
func (r *rootRun) checkBackend() {
	core := r.targets.Core
	if r.root.Backend == nil || r.Only != nil && r.Only != core.Product {
		return
	}
	environments := r.root.Backends
	if len(environments) == 0 {
		environments = []config.Environment{{}}
	}
	first := len(r.found)
	for _, environment := range environments {
		for _, h := range r.backendHits(environment.Files) {
			found := r.add(h)
			found.environments = append(found.environments, environment.Name)
		}
	}
	for _, h := range r.found[first:] {
		if len(h.environments) == len(environments) && h.at.Filename == r.root.Backend.File.Path || h.environments[0] == "" {
			h.environments = nil
		}
	}
}

// backendHits tries the rules on the root's backend block, as completed by some files.
func (r *rootRun) backendHits(files []*config.File) []*hit {
	u, backend := r.coreUnit(), r.root.BackendWith(files)
	u.checkRules(subject{block: backend, on: backend.Type})
	for _, p := range u.probes {
		u.tryOnce(p)
	}
	for _, h := range u.hits {
		if h.at.Filename != backend.File.Path {
			h.origin.Trail = append([]trace.Step{{Range: backend.Range(), Note: "the backend block that it completes"}}, h.origin.Trail...)
		}
	}
	return u.hits
}

// coreUnit returns a unit of the root's own, for what lies beside its module.
func (r *rootRun) coreUnit() *unit {
	return &unit{run: r.run, unitKey: unitKey{module: r.root.Module, Upgrade: r.targets.Core.Upgrade, owner: r.root}, static: trace.Static(r.root.Module)}
}
