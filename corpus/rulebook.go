package corpus

import (
	"slices"
	"strings"
	"sync"

	"tfready/internal/parallel"
)

// Rulebook is the rules and remedies of one product. It is safe for concurrent use.
type Rulebook struct {
	dir     string
	entries func() []*entry
	// bugs outlines the risks and blockers that a later release fixes.
	bugs   func() []*Rule
	byType parallel.Memo[string, []*entry]
	// own are a team's declarations. Its remedies come before the built-in ones.
	own Declarations
}

func newRulebook(dir string) *Rulebook {
	b := &Rulebook{dir: dir, entries: sync.OnceValue(func() []*entry { return indexFiles(dir) })}
	b.bugs = sync.OnceValue(b.findBugs)
	return b
}

// on returns the built-in declarations that select a type.
func (b *Rulebook) on(typeName string) []*entry {
	return b.byType.Get(typeName, func() (selecting []*entry) {
		for _, e := range b.entries() {
			if e.Selects(typeName) {
				selecting = append(selecting, e)
			}
		}
		return selecting
	})
}

// Rules returns the rules on a type that can fire between two releases.
func (b *Rulebook) Rules(typeName string, from, to Release) []*Listed {
	var rules []*Listed
	for _, e := range b.on(typeName) {
		if e.id != "" && e.outline().Applies(from, to) {
			rules = append(rules, e.listed())
		}
	}
	for _, rule := range b.own.Rules {
		if rule.Applies(from, to) && rule.Selects(typeName) {
			rules = append(rules, rule.Listed())
		}
	}
	return rules
}

// Remedies returns the remedies for a path in a type; an empty path is the type itself.
func (b *Rulebook) Remedies(typeName, path string) []*Remedy {
	var remedies []*Remedy
	for _, remedy := range b.own.Remedies {
		if remedy.Selects(typeName) && remedy.covers(path) {
			remedies = append(remedies, remedy)
		}
	}
	for _, e := range b.on(typeName) {
		if e.id != "" || path != "" && !strings.Contains(e.text, `"`+path+`"`) {
			continue
		}
		for _, remedy := range e.parse().Remedies {
			if remedy.covers(path) {
				remedies = append(remedies, remedy)
			}
		}
	}
	return remedies
}

// Declares reports whether a built-in rule has an ID.
func (b *Rulebook) Declares(id string) bool {
	return slices.ContainsFunc(b.entries(), func(e *entry) bool { return e.id == id })
}

// HasOpenBug reports whether a risk or a blocker marks a release as a bad one that a later release of its major fixes.
func (b *Rulebook) HasOpenBug(release Release) bool {
	return slices.ContainsFunc(b.bugs(), func(r *Rule) bool {
		return r.Release <= release && release < r.FixedIn && release.Major() == r.FixedIn.Major()
	})
}

func (b *Rulebook) findBugs() (bugs []*Rule) {
	for _, e := range b.entries() {
		if e.argument("fixed_in") != "" && e.outline().Severity != "advice" && e.outline().Release != 0 {
			bugs = append(bugs, e.outline())
		}
	}
	return bugs
}

// All parses every declaration, with its examples.
func (b *Rulebook) All() (Declarations, error) {
	var all Declarations
	for _, file := range ruleFiles(b.dir) {
		parsed, err := ParseDeclarations([]byte(readData(file)), file)
		if err != nil {
			return all, err
		}
		all.Rules = append(all.Rules, parsed.Rules...)
		all.Remedies = append(all.Remedies, parsed.Remedies...)
	}
	return all, nil
}
