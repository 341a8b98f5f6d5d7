package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tfready/checks"
	"tfready/corpus"
	"tfready/internal/target"
	"tfready/report"
)

type nextMajor struct {
	product *corpus.Product
	major   int
}

// lookAhead returns, where no target is named, an input and an entry of the outlook for each provider's next major.
func (c *Check) lookAhead(w *workspace) (inputs []checks.Input, outlook []report.Outlook) {
	if len(w.request.To) > 0 {
		return nil, nil
	}
	for _, next := range nextMajors(w.Targets) {
		to := fmt.Sprintf("%s=%d", next.product.Name, next.major)
		request, err := target.ParseRequest([]string{to}, w.asked.From, w.request.Products)
		if err != nil {
			continue
		}
		in := w.Input
		in.Targets, in.Only = w.resolver.For(request).ResolveUsers(next.product, w.Targets), next.product
		inputs = append(inputs, in)
		outlook = append(outlook, report.Outlook{Name: next.product.Name, To: request.To[next.product.Source].String(), Command: c.command(to)})
	}
	return inputs, outlook
}

// countNew fills each entry of an outlook with the findings that its report has and the current one lacks.
func (w *workspace) countNew(outlook []report.Outlook, ahead []*report.Report, current *report.Report) []report.Outlook {
	if len(outlook) == 0 {
		return nil
	}
	type place struct {
		rule, file string
		line       int
	}
	known := map[place]bool{}
	for _, f := range current.Findings {
		known[place{f.Rule, f.File, f.Line}] = true
	}
	for i := range outlook {
		o := &outlook[i]
		counts := map[report.Severity]*int{report.Blocker: &o.Blockers, report.Risk: &o.Risks, report.Advice: &o.Advice}
		w.waive(ahead[i])
		for _, f := range ahead[i].Findings {
			if !known[place{f.Rule, f.File, f.Line}] {
				*counts[f.Severity]++
			}
		}
	}
	return outlook
}

func nextMajors(targets []*target.Targets) []nextMajor {
	var majors []nextMajor
	for _, t := range targets {
		for _, s := range t.Providers {
			if s.Product == nil || s.To == 0 {
				continue
			}
			next := nextMajor{s.Product, s.NextMajor()}
			if succession := corpus.SuccessionOf(s.Source); succession != nil && succession.IsOld(s.Source) {
				next = nextMajor{succession.New, succession.New.Releases[0].Major()}
			}
			if next.major != 0 && !slices.Contains(majors, next) {
				majors = append(majors, next)
			}
		}
	}
	slices.SortFunc(majors, func(a, b nextMajor) int { return cmp.Or(cmp.Compare(a.product.Name, b.product.Name), a.major-b.major) })
	return majors
}

// command is the command line that checks the same input against a target.
func (c *Check) command(to string) string {
	words := append([]string{"tfready", "check"}, c.Paths...)
	words = append(words, c.flags()...)
	for _, from := range c.From {
		words = append(words, "--from", from)
	}
	for i, word := range words {
		words[i] = report.ShellQuote(word)
	}
	return strings.Join(words, " ") + " --to " + to
}
