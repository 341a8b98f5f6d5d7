package app

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tfready/checks/review"
	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/target"
	"tfready/report"
)

// Evidence is the flags that give plans and states to review.
type Evidence struct {
	Plan        []string `group:"Evidence" placeholder:"[ROOT=]FILE" sep:"none" help:"Review a plan, as 'terraform show -json' prints it."`
	PlanBefore  []string `group:"Evidence" placeholder:"[ROOT=]FILE" sep:"none" help:"The plan from before the upgrade, to tell existing drift from what the upgrade causes."`
	ExpectEmpty bool     `group:"Evidence" help:"Fail on any change in the plan."`
	State       []string `group:"Evidence" placeholder:"[ROOT=]FILE" sep:"none" help:"Review a state, raw or as 'terraform show -json' prints it."`
}

// evidenceFile is a file to review and its root, which is nil where there is no configuration.
type evidenceFile struct {
	root *config.Root
	// path is where to open it, and name how reports show it.
	path, name string
}

// evidenceReview adds what plans and states show to a report.
type evidenceReview struct {
	*workspace
	report *report.Report
}

func (e *Evidence) review(w *workspace, into *report.Report) error {
	r := evidenceReview{w, into}
	plans, planErr := r.assign("--plan", e.Plan)
	earlier, earlierErr := r.assign("--plan-before", e.PlanBefore)
	states, stateErr := r.assign("--state", e.State)
	if err := errors.Join(planErr, earlierErr, stateErr); err != nil {
		return err
	}
	if e.ExpectEmpty && len(plans) == 0 {
		return errors.New("--expect-empty needs --plan")
	}
	baselines, err := readBaselines(earlier, plans)
	if err != nil {
		return err
	}
	for _, file := range plans {
		if err := r.plan(file, review.PlanOptions{Before: baselines[file.root], ExpectEmpty: e.ExpectEmpty}); err != nil {
			return fmt.Errorf("--plan %s: %w", file.name, err)
		}
	}
	for _, s := range parallel.Map(states, r.reviewState) {
		if s.err != nil {
			return fmt.Errorf("--state %s: %w", s.name, s.err)
		}
		r.addState(s)
	}
	r.localStates(states)
	return nil
}

func readBaselines(earlier, plans []evidenceFile) (map[*config.Root]*review.Baseline, error) {
	baselines := map[*config.Root]*review.Baseline{}
	for _, file := range earlier {
		if baselines[file.root] != nil || !slices.ContainsFunc(plans, func(p evidenceFile) bool { return p.root == file.root }) {
			return nil, fmt.Errorf("--plan-before %s: a root takes one, and needs a --plan to compare it with", file.name)
		}
		if err := file.read(func(r io.Reader) (err error) {
			baselines[file.root], err = review.ReadBaseline(file.name, r)
			return err
		}); err != nil {
			return nil, fmt.Errorf("--plan-before %s: %w", file.name, err)
		}
	}
	return baselines, nil
}

// assign finds the root of each [ROOT=]FILE.
func (r evidenceReview) assign(flag string, values []string) ([]evidenceFile, error) {
	var files []evidenceFile
	roots := r.Repo.Roots
	for _, value := range values {
		folder, path, named := strings.Cut(value, "=")
		if !named || exists(value) {
			folder, path, named = filepath.Dir(value), value, false
		}
		file := evidenceFile{path: path, name: relative(path)}
		switch i := slices.IndexFunc(roots, func(root *config.Root) bool { return sameFile(root.Dir, folder) }); {
		case i >= 0:
			file.root = roots[i]
		case named:
			return nil, fmt.Errorf("%s %s: %s is not among the roots that were checked; tfready inventory lists them", flag, value, folder)
		case len(roots) == 1:
			file.root = roots[0]
		case len(roots) > 1:
			return nil, fmt.Errorf("%s %s: there are %d roots, so say which it belongs to, as in %[1]s %[4]s=%[2]s", flag, value, len(roots), roots[0].Path)
		}
		if !slices.ContainsFunc(files, func(f evidenceFile) bool { return f.root == file.root && f.name == file.name }) {
			files = append(files, file)
		}
	}
	return files, nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (f evidenceFile) read(use func(io.Reader) error) error {
	file, err := os.Open(f.path)
	if err != nil {
		return errors.Unwrap(err) // The caller names the file.
	}
	defer file.Close()
	return use(file)
}

func (r evidenceReview) subject(root *config.Root) review.Subject {
	targets := &target.Targets{}
	if i := slices.Index(r.Repo.Roots, root); i >= 0 {
		root.Open()
		targets = r.Targets[i]
	}
	return review.Subject{Root: root, Target: func(source string) corpus.Release {
		if s := targets.Provider(source); s != nil {
			return s.To
		}
		return r.request.To[source] // Only the state still needs the provider.
	}}
}

func (r evidenceReview) plan(file evidenceFile, options review.PlanOptions) error {
	return file.read(func(text io.Reader) error {
		result, summary, err := review.Plan(r.subject(file.root), file.name, text, options)
		r.report.Plans = append(r.report.Plans, summary)
		r.add(result)
		r.cover(file.root, "plan", err == nil && len(result.Unchecked)+len(result.Findings) == 0)
		return err
	})
}

func (r evidenceReview) add(result review.Result) {
	r.report.Findings = append(r.report.Findings, result.Findings...)
	r.report.Unchecked = append(r.report.Unchecked, result.Unchecked...)
	for _, rule := range review.Rules() {
		if slices.ContainsFunc(result.Findings, func(f report.Finding) bool { return f.Rule == rule.ID }) {
			r.report.Rules = append(r.report.Rules, rule)
		}
	}
}

// cover lets reports show a group of checks as passed in a root, where they ran in full and found nothing.
func (r evidenceReview) cover(root *config.Root, group string, clean bool) {
	if !clean || root == nil {
		return
	}
	modules := r.report.Modules
	if i, found := slices.BinarySearchFunc(modules, root.Path, func(m report.Module, path string) int { return strings.Compare(m.Path, path) }); found {
		modules[i].Groups = appendNew(modules[i].Groups, group)
	}
}
