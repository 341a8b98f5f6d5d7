package target

import (
	"strings"

	"github.com/apparentlymart/go-versions/versions"
	"github.com/apparentlymart/go-versions/versions/constraints"
	"github.com/hashicorp/go-version"

	"tfready/corpus"
	"tfready/internal/parallel"
)

// Allowed is the releases that a version constraint admits.
type Allowed struct {
	Has func(corpus.Release) bool
	// mentioned are the releases in its text, and the one after each. They
	// stand in for releases that the corpus lacks.
	mentioned []corpus.Release
}

var farFuture = corpus.NewRelease(corpus.MaxPart, 0, 0)

// ParseConstraint reads a constraint as Terraform does. The rules differ: `~> 4`
// ends before 5 for a provider, and never for a module or for Terraform itself.
func ParseConstraint(text string, provider bool) (Allowed, error) {
	// This comes first for a provider too, since go-versions panics on a huge number.
	general, err := version.NewConstraint(text)
	if err != nil {
		return Allowed{}, err
	}
	allowed := Allowed{Has: func(r corpus.Release) bool { return general.Check(asVersion(r)) }}
	for term := range strings.SplitSeq(text, ",") {
		if release, ok := exactRelease(strings.Trim(term, "<>=!~ \t")); ok {
			allowed.mentioned = append(allowed.mentioned, release, release+1)
		}
	}
	if provider {
		spec, err := constraints.ParseRubyStyleMulti(text)
		if err != nil {
			return Allowed{}, err
		}
		set := versions.MeetingConstraints(spec)
		allowed.Has = func(r corpus.Release) bool {
			return set.Has(versions.Version{Major: uint64(r.Major()), Minor: uint64(r.Minor()), Patch: uint64(r.Patch())})
		}
	}
	return allowed, nil
}

var knownVersions parallel.Memo[corpus.Release, *version.Version]

func asVersion(r corpus.Release) *version.Version {
	return knownVersions.Get(r, func() *version.Version { return version.Must(version.NewVersion(r.String())) })
}

type constraintKey struct {
	text     string
	provider bool
}

type parsedConstraint struct {
	Allowed
	err error
}

// allowed parses a constraint once.
func (r *Resolver) allowed(text string, provider bool) (Allowed, error) {
	parsed := r.constraints.Get(constraintKey{text, provider}, func() (parsed parsedConstraint) {
		parsed.Allowed, parsed.err = ParseConstraint(text, provider)
		return parsed
	})
	return parsed.Allowed, parsed.err
}

// joined is the constraints of a root and its modules on one product, nearest first.
type joined struct {
	product *corpus.Product
	terms   []Allowed
}

func (j joined) has(release corpus.Release) bool {
	for _, term := range j.terms {
		if !term.Has(release) {
			return false
		}
	}
	return true
}

func (j joined) bounded() bool {
	for _, term := range j.terms {
		if !term.Has(farFuture) {
			return true
		}
	}
	return false
}

// newest returns the newest known release that all terms admit, or else the
// lowest one that they mention and admit, or else none.
func (j joined) newest() corpus.Release {
	for i := len(j.product.Releases) - 1; i >= 0; i-- {
		if j.has(j.product.Releases[i]) {
			return j.product.Releases[i]
		}
	}
	return j.lowestMentioned()
}

// endsBefore reports whether the terms admit some release, and none from the series of another on.
func (j joined) endsBefore(release corpus.Release) bool {
	newest := j.newest()
	return newest != 0 && series(j.product, newest) < series(j.product, release)
}

func (j joined) lowestMentioned() corpus.Release {
	var lowest corpus.Release
	for _, term := range j.terms {
		for _, release := range term.mentioned {
			if j.has(release) && (lowest == 0 || release < lowest) {
				lowest = release
			}
		}
	}
	return lowest
}

// satisfiable drops each term that contradicts the ones before it.
func (j joined) satisfiable() joined {
	if len(j.terms) < 2 || j.newest() != 0 {
		return j
	}
	kept := joined{product: j.product}
	for _, term := range j.terms {
		if more := (joined{j.product, append(kept.terms[:len(kept.terms):len(kept.terms)], term)}); more.newest() != 0 {
			kept = more
		}
	}
	return kept
}
