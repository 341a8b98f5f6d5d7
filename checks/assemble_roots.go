package checks

import (
	"slices"
	"strings"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/report"
)

func (a *assembly) addRoot(r *rootRun) {
	a.states.add(r.root)
	a.statesRead[r.position] = statesReadBy(r.root)
	root := report.Root{Path: r.root.Path, Backend: "local", VarFiles: r.root.GivenVars, BackendFiles: r.root.GivenBackends}
	if r.root.Backend != nil {
		root.Backend = r.root.Backend.Name
	}
	for _, environment := range slices.Concat(r.root.Guessed, r.root.Backends) {
		if environment.Name != "" {
			root.Environments = append(root.Environments, report.Environment{Name: environment.Name})
		}
	}
	for _, s := range r.targets.All() {
		if s.Source != "" || s.To != 0 {
			root.Versions = append(root.Versions, a.versions(s))
		}
		if next := corpus.SuccessionOf(s.Source); s.Successor != 0 && r.targets.Provider(next.New.Source) == nil {
			root.Versions = append(root.Versions, report.Versions{
				Name: next.New.Name, Source: next.New.Source, From: s.From.String(), FromOrigin: s.Source, Replaces: s.Name, To: s.Successor.String(), ToOrigin: "--to",
			})
		}
	}
	for _, m := range r.root.Modules {
		if a.modules[m.Path] == nil {
			a.modules[m.Path] = describeModule(r.root, m)
		}
		if m.Path != r.root.Path {
			root.Modules = append(root.Modules, m.Path)
		}
	}
	for _, u := range r.units {
		if m := a.modules[u.module.Path]; u.covers() && !slices.Contains(m.Groups, u.Product.Name) {
			m.Groups = append(m.Groups, u.Product.Name)
		}
	}
	a.Roots[r.position] = root
}

// covers reports whether the unit's checks ran on all that they are for.
func (u *unit) covers() bool {
	needs := slices.ContainsFunc(u.module.Requirements, func(need *config.Requirement) bool { return need.Source == u.source })
	return u.To != 0 && !u.module.Partial && (needs || u.source == "")
}

func describeModule(root *config.Root, m *config.Module) *report.Module {
	described := &report.Module{Path: m.Path}
	if !m.Partial {
		described.Groups = []string{"constraint"}
	}
	for _, call := range m.Calls {
		if callee := root.Callee(call); callee != nil && !slices.Contains(described.Calls, callee.Path) {
			described.Calls = append(described.Calls, callee.Path)
		}
	}
	return described
}

func (a *assembly) versions(s *target.Selection) report.Versions {
	v, known := a.routes[s.Upgrade]
	if !known && s.Product != nil && s.Product.HasSchemas() && s.From != s.To {
		v.Recommended = s.Recommended().String()
		for _, step := range s.Steps() {
			v.Steps = append(v.Steps, step.String())
		}
		a.routes[s.Upgrade] = v
	}
	var constraints []string
	for _, c := range s.Constraints {
		if !slices.Contains(constraints, c.Text) {
			constraints = append(constraints, c.Text)
		}
	}
	v.Name, v.Source, v.Constraint, v.Locked = s.Name, s.Source, strings.Join(constraints, ", "), s.Locked
	v.Replaces = s.Replaces
	v.From, v.FromOrigin, v.To, v.ToOrigin = s.From.String(), s.FromOrigin, s.To.String(), s.ToOrigin
	return v
}
