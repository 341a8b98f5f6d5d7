package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/trace"
	"tfready/report"
)

var (
	missingFeature = report.Rule{
		ID: "core/missing-feature", Title: "The target Terraform or OpenTofu lacks a feature that the code uses", Evidence: "source",
		Detail: "Terraform and OpenTofu have each gained blocks, arguments and functions that the other lacks or gained in another release.",
		Source: "https://opentofu.org/docs/intro/migration/",
	}
	lowRequiredVersion = report.Rule{
		ID: "core/required-version-too-low", Title: "required_version admits releases that lack a feature in use", Evidence: "source",
		Detail: "On such a release the code fails with an error that does not name the cause, or a block is passed over in silence.",
		Source: "https://developer.hashicorp.com/terraform/language/block/terraform#required_version",
	}
)

func featureEntries() []Entry {
	return []Entry{{Rule: missingFeature, Severity: report.Blocker}, {Rule: lowRequiredVersion, Severity: report.Advice}}
}

type usesKey struct {
	module *config.Module
	// product and after select the features: those that the product lacks in that release.
	product string
	after   corpus.Release
	tests   bool
}

// unstatedFloor is what a root with no required_version is taken to expect: advice on older features would be noise.
var unstatedFloor = corpus.NewRelease(1, 9, 0)

// checkFeatures holds the features in use against the target and against required_version.
func (r *rootRun) checkFeatures() {
	core := &r.targets.Core
	floor := cmp.Or(core.Floor, unstatedFloor)
	key := usesKey{product: core.Name, after: min(floor, cmp.Or(core.To, floor)), tests: core.Asked && core.To >= corpus.NewRelease(1, 6, 0)}
	for _, key.module = range r.root.Modules {
		m := key.module
		uses := r.cacheOf(m).uses.Get(key, func() []use { return r.findUses(key) })
		if m == r.root.Module && r.root.Backend != nil {
			uses = slices.Concat(uses, backendUses(r.root))
		}
		var missing, unguaranteed []use
		for _, u := range uses {
			since := u.since(core.Name)
			switch {
			case u.calledOnly && m == r.root.Module:
			case core.To != 0 && since > core.To && r.isCeiling(u):
				missing = append(missing, u)
			case since > floor && since != never && !u.inTest && !u.calledOnly:
				unguaranteed = append(unguaranteed, u)
			}
		}
		for _, alike := range byFeature(missing) {
			r.add(r.missing(alike))
		}
		if len(unguaranteed) > 0 && !m.Installed && !r.root.Partial && !core.IgnoresRequiredVersion() {
			r.add(r.unguaranteed(m, unguaranteed))
		}
	}
}

// isCeiling reports whether nothing newer than the target, nor the other product, may be what runs a feature.
func (r *rootRun) isCeiling(u use) bool {
	core := &r.targets.Core
	return core.Least == 0 || core.Bounded && min(u.terraform, u.opentofu) > core.To
}

// byFeature groups uses, each group with its surest first. It leaves out those within a block that is itself a use.
func byFeature(uses []use) (groups [][]use) {
	var whole *config.Block
	for _, u := range uses {
		if u.block == whole {
			continue
		}
		if u.at == u.block.Range() && u.block.Kind != "backend" {
			whole = u.block
		}
		switch i := slices.IndexFunc(groups, func(group []use) bool { return group[0].feature == u.feature }); {
		case i < 0:
			groups = append(groups, []use{u})
		case u.isSure() && !groups[i][0].isSure():
			groups[i] = slices.Insert(groups[i], 0, u)
		default:
			groups[i] = append(groups[i], u)
		}
	}
	return groups
}

func (u use) isSure() bool { return !u.doubtful && !u.caught }

// missing makes one hit for a module's uses of a feature.
func (r *rootRun) missing(uses []use) *hit {
	core, u := &r.targets.Core, uses[0]
	name, other, since := "Terraform", "OpenTofu", u.since(core.Name)
	if core.Name == corpus.OpenTofu {
		name, other = other, name
	}
	h := &hit{
		rule: missingFeature, severity: report.Blocker, stage: cmp.Or(u.stage, report.StageValidate), block: u.block, at: u.at, subject: u.name,
		message:    fmt.Sprintf("%s %s lacks %s, which came in %s.", name, core.To, u.name, shortRelease(since)),
		evenUnused: true,
	}
	if since == never {
		h.message = fmt.Sprintf("%s %s lacks %s, which only %s has.", name, core.To, u.name, other)
	}
	if u.caught {
		h.message += " try or can hides the error, so the result differs."
	}
	if u.hint != "" {
		h.message += " " + u.hint
	}
	for _, other := range uses[1:] {
		h.origin.Trail = append(h.origin.Trail, trace.Step{Range: other.at, Note: "also used here"})
	}
	if !u.isSure() || core.Least != 0 || core.Name == corpus.Terraform && u.ignoredFrom != 0 && u.ignoredFrom <= core.To && core.To <= u.ignoredTo {
		return h.doubtful()
	}
	return h
}

// unguaranteed makes one hit for a module, at its required_version or else at the newest feature.
func (r *rootRun) unguaranteed(m *config.Module, uses []use) *hit {
	product := r.targets.Core.Name
	slices.SortStableFunc(uses, func(a, b use) int { return cmp.Compare(b.since(product), a.since(product)) })
	needed := shortRelease(uses[0].since(product))
	h := &hit{rule: lowRequiredVersion, severity: report.Advice, block: uses[0].block, at: uses[0].at, subject: needed, evenUnused: true}
	state := "nothing requires it"
	if len(m.RequiredVersions) > 0 {
		h.block, h.at, state = m.RequiredVersions[0].Block, m.RequiredVersions[0].Range, "required_version admits older releases"
	}
	h.message = fmt.Sprintf("The module needs %s %s for %s, and %s. Require \">= %[2]s\".", product, needed, uses[0].name, state)
	for _, u := range uses[:min(len(uses), maxTrail)] {
		if u.at != h.at {
			h.origin.Trail = append(h.origin.Trail, trace.Step{Range: u.at, Note: u.name + ", from " + shortRelease(u.since(product))})
		}
	}
	return h
}

func shortRelease(release corpus.Release) string { return strings.TrimSuffix(release.String(), ".0") }
