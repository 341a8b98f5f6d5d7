package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"tfready/checks"
	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/target"
)

// failureSearch finds the releases of one product that reject a module. It
// checks those where a failure could end, and bisects between any two that differ.
type failureSearch struct {
	checker *checks.Checker
	repo    *config.Repository
	module  *config.Module
	product *corpus.Product
	source  string
	// releases are those that the module's constraints allow.
	releases []corpus.Release
	// found holds the failures of each release that was checked, by its index.
	found map[int]map[corpus.Failure]bool
}

func (f *failureSearch) run() []corpus.Failure {
	if len(f.releases) == 0 {
		return nil
	}
	f.found = map[int]map[corpus.Failure]bool{}
	stops := []int{0, len(f.releases) - 1}
	for _, release := range f.recoveries() {
		if i, _ := slices.BinarySearch(f.releases, release); 0 < i && i < len(f.releases) {
			stops = append(stops, i-1)
		}
	}
	slices.Sort(stops)
	for i := range stops[1:] {
		f.bisect(stops[i], stops[i+1])
	}

	var failures []corpus.Failure
	open := map[corpus.Failure]int{}
	for _, i := range slices.Sorted(maps.Keys(f.found)) {
		for failure, at := range open {
			if !f.found[i][failure] {
				failures[at].Until = f.releases[i]
				delete(open, failure)
			}
		}
		for failure := range f.found[i] {
			if _, continues := open[failure]; !continues {
				open[failure] = len(failures)
				failure.Since = f.releases[i]
				failures = append(failures, failure)
			}
		}
	}
	return failures
}

func (f *failureSearch) bisect(low, high int) {
	if !maps.Equal(f.check(low), f.check(high)) && high-low > 1 {
		f.bisect(low, (low+high)/2)
		f.bisect((low+high)/2, high)
	}
}

func (f *failureSearch) check(i int) map[corpus.Failure]bool {
	if f.found[i] == nil {
		f.found[i] = map[corpus.Failure]bool{}
		upgrade := target.Upgrade{Product: f.product, Twin: f.source != "" && f.source == f.product.Twin, From: f.releases[i], To: f.releases[i]}
		for _, finding := range f.checker.Rejections(f.repo, f.module, f.source, upgrade) {
			// The rest of a message says how to edit the module, which its caller cannot do.
			first, _, _ := strings.Cut(finding.Message, ". ")
			f.found[i][corpus.Failure{
				Product: cmp.Or(f.source, f.product.Name), Rule: finding.Rule, Address: finding.Address, Message: strings.TrimSuffix(first, "."),
			}] = true
		}
	}
	return f.found[i]
}

// recoveries lists the releases that may take back a failure that an earlier one
// brought. Between two releases that agree, bisection would see neither.
func (f *failureSearch) recoveries() []corpus.Release {
	var releases []corpus.Release
	for _, b := range f.module.Resources {
		if f.source == "" || b.Provider.Source == f.source {
			releases = append(releases, recoveriesOf(f.product, b.Type)...)
		}
	}
	return releases
}

type productType struct {
	product  *corpus.Product
	typeName string
}

var recoveriesByType sync.Map // productType to []corpus.Release

func recoveriesOf(product *corpus.Product, typeName string) []corpus.Release {
	if known, found := recoveriesByType.Load(productType{product, typeName}); found {
		return known.([]corpus.Release)
	}
	var releases []corpus.Release
	for _, release := range product.Releases {
		for _, listed := range product.Rules(typeName, release, release) {
			if rule := listed.Whole(); rule.Severity == "blocker" && rule.FixedIn != 0 && !slices.Contains(releases, rule.FixedIn) {
				releases = append(releases, rule.FixedIn)
			}
		}
	}
	if history := product.Type(typeName, false); history != nil {
		for _, member := range history.Walk() {
			// The first two revisions are a member's arrival and its first change.
			for i := 2; i < len(member.History); i++ {
				was, is := member.History[i-1].Shape, member.History[i].Shape
				if was.Deprecated, was.StateVersion = is.Deprecated, is.StateVersion; was != is && is.Exists() {
					releases = append(releases, member.History[i].Release)
				}
			}
			if len(member.History) > 1 && member.History[0].Shape.Required {
				releases = append(releases, member.History[1].Release)
			}
		}
	}
	recoveriesByType.Store(productType{product, typeName}, releases)
	return releases
}
