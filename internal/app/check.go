package app

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"tfready/checks"
	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/report"
)

// Check is the command that checks a repository.
type Check struct {
	Scope
	Evidence
	JUnit    []string `group:"Evidence" name:"junit" sep:"none" placeholder:"GLOB" help:"Test results to merge: JUnit XML or a test -json stream. MODULE=GLOB names the module. Repeats."`
	Baseline string   `group:"Evidence" placeholder:"FILE" help:"An earlier JSON report. Only findings that it lacks fail the run."`
	Output
}

// Examples shows the usual command lines.
const Examples = `Examples:

  tfready check . --to google=5
  tfready check . --to google=5 --junit '**/test-results.xml' --out junit=report.xml
  tfready check envs/prod --to aws=6 --to terraform=1.11 --fail-on risk
  tfready check --since origin/main --format markdown

Exit status: 0 nothing at or above --fail-on; 1 findings or failed tests; 2 wrong usage; 3 something was not checked.`

// Help gives examples.
func (*Check) Help() string { return Examples }

// Run checks and writes the reports.
func (c *Check) Run(env *Env) error {
	defer env.idle()
	w, err := c.open(env)
	if err != nil {
		return err
	}
	env.working("Checking")
	r, err := c.report(w)
	if err != nil {
		return err
	}
	return c.publish(env, r)
}

func (c *Check) report(w *workspace) (*report.Report, error) {
	commit := make(chan string, 1)
	go func() { commit <- config.Commit(w.Repo.Dir) }()

	if err := w.offerStates(c.State, false); err != nil {
		return nil, err
	}
	inputs, outlook := c.lookAhead(w)
	reports := new(checks.Checker).CheckEach(append(inputs, w.Input)...)
	r := reports[len(inputs)]
	r.Notes = append(r.Notes, w.unusedTargets()...)
	r.Outlook = w.countNew(outlook, reports, r)
	if err := c.review(w, r); err != nil {
		return nil, err
	}
	w.waive(r)
	if c.Baseline != "" {
		if err := markBaseline(c.Baseline, r); err != nil {
			return nil, err
		}
	}
	if len(c.JUnit) > 0 {
		r.Tests = readResults(c.JUnit, c.files())
	}
	w.describe(r)
	r.Commit, r.Tool.Corpus = <-commit, corpus.Version()
	return r, nil
}

// unusedTargets notes each provider that --to names and no root uses.
func (w *workspace) unusedTargets() []report.Note {
	var notes []report.Note
	for _, source := range slices.Sorted(maps.Keys(w.request.To)) {
		product := w.request.Product(source)
		uses := func(t *target.Targets) bool {
			return slices.ContainsFunc(t.Providers, func(s target.Selection) bool {
				return s.Product == product || s.Successor != 0 && corpus.SuccessionOf(s.Source).New == product
			})
		}
		if product != nil && product.Source == source && !slices.ContainsFunc(w.Targets, uses) {
			notes = append(notes, report.Note{Text: fmt.Sprintf("%s names %s, which no root here uses.", cmp.Or(w.request.Origins.To, "--to"), source)})
		}
	}
	return notes
}
