package corpus

import (
	"cmp"
	"path"
	"slices"
)

// Unknown returns a product of which nothing is known but its NAMESPACE/TYPE address.
func Unknown(source string) *Product {
	return &Product{Name: path.Base(source), Schema: &Schema{Source: source, Releases: []Release{Earliest}}, Rulebook: newRulebook("")}
}

// Earliest is the lowest release.
const Earliest Release = 1

// HasSchemas reports whether a provider's changes are known, and not only rules about it.
func (p *Product) HasSchemas() bool { return p.Source == "" || len(p.Sampled) > 0 }

// With returns the product with a team's own rules and remedies. Where it has
// no schemas, its releases are those that the rules name, and the major before.
func (p *Product) With(own Declarations) *Product {
	extended := *p
	extended.Rulebook = &Rulebook{dir: p.dir, entries: p.entries, bugs: p.bugs, own: own}
	if p.HasSchemas() {
		return &extended
	}
	var releases []Release
	for _, rule := range own.Rules {
		releases = append(releases, rule.Release, rule.FixedIn)
	}
	slices.Sort(releases)
	if releases = slices.DeleteFunc(slices.Compact(releases), func(r Release) bool { return r == 0 }); len(releases) > 0 {
		extended.Schema = &Schema{Source: p.Source, Releases: slices.Insert(releases, 0, MajorBefore(releases[0]))}
	}
	return &extended
}

// MajorBefore returns the first release of the major before a release's, or Earliest.
func MajorBefore(release Release) Release {
	return cmp.Or(NewRelease(max(release.Major()-1, 0), 0, 0), Earliest)
}

// Compared returns a provider whose changes are those between some schemas. It
// keeps all else that is known of it. Without dated, the releases' numbers are
// not the real ones, so it keeps only the team's own rules.
func (p *Product) Compared(source string, dated bool, snapshots ...Snapshot) *Product {
	compared := FromSchemas(source, snapshots...)
	if compared.impacts = p.impacts; dated {
		compared.Rulebook = p.Rulebook
		return compared
	}
	return compared.With(p.own)
}
