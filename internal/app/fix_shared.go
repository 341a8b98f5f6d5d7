package app

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"tfready/checks"
	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/report/format"
)

// checkOtherRoots refuses edits that would break a module for a root, elsewhere in the work tree, that is not being upgraded.
func (u *upgrade) checkOtherRoots() error {
	byFile := map[string][]checks.Proposal{}
	for _, p := range u.applied {
		byFile[p.File] = append(byFile[p.File], p)
	}
	tops := map[string]bool{}
	for path := range byFile {
		tops[config.WorkTree(filepath.Dir(u.Repo.Abs(path)))] = true
	}
	var broken []string
	for _, top := range slices.Sorted(maps.Keys(tops)) {
		coversAll := !u.options.Shallow && u.options.Exclude == nil && slices.ContainsFunc(u.options.Paths, func(path string) bool { return u.Repo.Abs(path) == top })
		if top == "" || coversAll {
			continue
		}
		all, err := config.Load(config.Options{Dir: u.Repo.Dir, Paths: []string{top}, Outline: true, SkipTofu: u.options.SkipTofu})
		if err != nil {
			return err
		}
		// With the same targets, a root whose version nothing states is taken to be as far behind as those being upgraded.
		resolver := target.NewResolver(&target.Request{To: u.request.To, Products: u.request.Products}, all)
		for _, root := range all.Roots {
			if !slices.ContainsFunc(u.Repo.Roots, func(own *config.Root) bool { return own.Dir == root.Dir }) {
				if reason := harmTo(root, resolver, byFile); reason != "" {
					broken = append(broken, "\n  "+format.Plain(reason))
				}
			}
		}
	}
	if len(broken) == 0 {
		return nil
	}
	return fmt.Errorf("nothing was changed, since the edits would break roots that are not being upgraded:%s\n"+
		"Add those roots to the paths, give this one its own copy of the module, or make only the edits that suit both versions with --stage prepare",
		strings.Join(broken, ""))
}

// harmTo says which edit does not suit a root's current versions, if any.
func harmTo(root *config.Root, resolver *target.Resolver, byFile map[string][]checks.Proposal) string {
	var selections []*target.Selection
	for _, m := range root.Modules {
		for _, file := range m.Files {
			if len(byFile[file.Path]) == 0 || root.IsExample(m) {
				continue
			}
			if selections == nil {
				selections = resolver.Resolve(root).All()
			}
			for _, p := range byFile[file.Path] {
				for _, s := range selections {
					current, until := cmp.Or(s.From, s.To), p.Until[s.Source]
					if current != 0 && (current < p.Needs[s.Source] || until != 0 && current >= until) {
						return fmt.Sprintf("%s is on %s %s and uses %s (%s)", root.Path, s.Name, current, file.Path, p.Summary)
					}
				}
			}
		}
	}
	return ""
}
