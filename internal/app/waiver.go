package app

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/plan"
	"tfready/internal/target"
	"tfready/internal/waiver"
	"tfready/report"
)

// waive sets aside the findings that the settings file or a comment accepts.
// Call it once, when the report has all of its findings.
func (w *workspace) waive(r *report.Report) {
	inline, notes := w.inline()
	r.Notes = append(r.Notes, notes...)
	waiver.Apply(r, slices.Concat(inline, w.settings.Waivers), w.Repo, w.Today)
	// To call a waiver unused in a run that could not use it would get it deleted.
	r.Waivers = slices.DeleteFunc(r.Waivers, func(listed report.Waiver) bool {
		return listed.Status != report.WaiverUsed && !w.reaches(&listed, r) || listed.Status == report.WaiverUnused && !w.tried(&listed, r)
	})
}

// reaches reports whether the run looked at the place that a waiver is for.
func (w *workspace) reaches(listed *report.Waiver, r *report.Report) bool {
	whole := !w.options.Shallow && w.exclusion.origin != "--exclude" &&
		slices.ContainsFunc(w.options.Paths, func(path string) bool { return config.IsWithin(w.settings.Dir, w.Repo.Abs(path)) })
	switch {
	case listed.Address == "" || whole:
		return true
	case listed.Root != "":
		return w.Repo.Root(listed.Root) != nil
	case listed.Module != "":
		return w.Repo.Module(listed.Module) != nil
	}
	return slices.ContainsFunc(r.Findings, func(f report.Finding) bool {
		return f.Rule == listed.Rule && plan.Block(f.Address) == plan.Block(listed.Address)
	})
}

// tried reports whether a waiver's rule had what it needs: a plan, a state, or a target in its major or past it.
func (w *workspace) tried(listed *report.Waiver, r *report.Report) bool {
	scope, _, _ := strings.Cut(listed.Rule, "/")
	name := strings.TrimRight(scope, "0123456789")
	major, err := strconv.Atoi(scope[len(name):])
	switch {
	case scope == "plan":
		return slices.ContainsFunc(r.Plans, func(p report.Plan) bool { return listed.Root == "" || listed.Root == p.Root })
	case scope == "state":
		return w.statesRead[listed.Root]
	case err != nil:
		return true
	case strings.HasSuffix(name, "."): // terraform1.10
		product := strings.TrimRight(name, "0123456789.")
		release, _ := corpus.ParseRelease(scope[len(product):] + ".0") // One that is no release is tried by any.
		return slices.ContainsFunc(w.Targets, func(t *target.Targets) bool {
			return t.Core.Name == product && t.Core.Asked && t.Core.To >= release
		})
	}
	used := false
	reached := slices.ContainsFunc(w.Targets, func(t *target.Targets) bool {
		return slices.ContainsFunc(t.Providers, func(s target.Selection) bool {
			named := s.Product != nil && s.Product.Name == name
			used = used || named
			return named && s.To.Major() >= major
		})
	})
	return reached || !used
}

// markBaseline marks the findings that an earlier report has too.
func markBaseline(file string, r *report.Report) error {
	var baseline *waiver.Baseline
	if err := (evidenceFile{path: file}).read(func(text io.Reader) (err error) {
		baseline, err = waiver.ReadBaseline(text)
		return err
	}); err != nil {
		return fmt.Errorf("--baseline %s: %w", file, err)
	}
	baseline.Mark(r.Findings)
	related := slices.ContainsFunc(r.Findings, func(f report.Finding) bool { return f.InBaseline }) ||
		slices.ContainsFunc(r.Roots, func(root report.Root) bool { return slices.Contains(baseline.Roots, root.Path) })
	if !related && len(r.Findings) > 0 {
		r.Notes = append(r.Notes, report.Note{
			Text: "The baseline has none of these roots, so every finding is new. Its paths are relative to the folder that it was made in.",
		})
	}
	return nil
}
