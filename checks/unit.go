package checks

import (
	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/internal/trace"
)

type unitKey struct {
	module *config.Module
	// source is the provider's; empty for Terraform itself, which sees every block.
	source string
	target.Upgrade
	// owner is set for a unit that is one root's alone.
	owner *config.Root
}

// unit is the first pass over one module for one upgrade. All roots with that upgrade share it.
type unit struct {
	*run
	unitKey
	static *trace.Scope
	// opened is the upgrade's book, once it was needed.
	opened *book
	// number stands for its key in the planning of repairs.
	number int
	hits   []*hit
	probes []*probe
	splits map[*config.Block]split
}

func (u *unit) owns(b *config.Block) bool { return u.source == "" || b.Provider.Source == u.source }

func (u *unit) check() {
	u.static = trace.Static(u.module)
	for _, b := range u.module.Blocks {
		switch {
		case b.Kind == "import":
			u.checkImport(b)
		case b.Provider.Source != "" && u.owns(b):
			u.checkSchema(b)
			u.checkRules(subject{block: b, on: b.Type})
			u.checkStanding(b)
		}
	}
	if u.source == "" {
		u.checkRemoteStates()
		u.checkLanguage()
		return
	}
	u.checkRequirement()
	u.checkReads()
}

func (u *unit) add(h *hit) { u.hits = append(u.hits, h) }
