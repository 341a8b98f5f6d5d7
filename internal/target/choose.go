package target

import (
	"cmp"
	"fmt"
	"slices"

	"tfready/corpus"
	"tfready/internal/config"
)

// choose sets a selection's releases. old is the same selection at the git ref, if any.
func (r *Resolver) choose(s *Selection, root *config.Root, lock pin, old *Selection) {
	all := joined{product: s.Product}
	var stated []config.Constraint
	seen := map[string]bool{}
	for _, c := range s.Constraints {
		allowed, err := r.allowed(c.Text, s.Source != "")
		if err != nil {
			s.problem(c, "the version constraint %q is not valid", c.Text)
			continue
		}
		if stated = append(stated, c); !seen[c.Text] {
			all.terms, seen[c.Text] = append(all.terms, allowed), true
		}
	}
	for _, text := range s.Indexed {
		if allowed, err := r.allowed(text, s.Source != ""); err == nil && !seen[text] {
			all.terms = append(all.terms, allowed)
		}
	}
	s.Locked, s.Bounded = lock.release != 0, all.bounded()
	if s.Product == nil {
		s.From, s.To, s.FromOrigin = lock.release, lock.release, lock.origin
		return
	}
	all = all.satisfiable()
	r.chooseTo(s, all, lock)
	r.chooseFrom(s, all, lock, old)
	r.markSupplied(s)
	for _, c := range stated {
		if allowed, _ := r.allowed(c.Text, s.Source != ""); s.To != 0 && !s.Assumed && c.Block.Module != root.Module && !allowed.Has(s.To) {
			s.Conflicts = append(s.Conflicts, c)
		}
	}
	r.checkCoverage(s, root)
}

func (s *Selection) key() string { return cmp.Or(s.Source, s.Name) }

func (s *Selection) problem(at config.Constraint, format string, args ...any) {
	s.Problems = append(s.Problems, config.Problem{File: at.Range.Filename, Line: at.Range.Start.Line, Reason: fmt.Sprintf(format, args...)})
}

func (r *Resolver) chooseTo(s *Selection, all joined, lock pin) {
	switch s.To, s.Named = r.To[s.key()]; {
	case s.Named:
		s.ToOrigin = cmp.Or(r.Origins.To, "--to")
	case r.From[s.key()] != 0 && len(r.To) > 0:
		s.To, s.ToOrigin = r.From[s.key()], cmp.Or(r.Origins.From, "--from")
	case s.Locked && (s.Source == "" || all.has(lock.release)):
		s.To, s.ToOrigin = lock.release, lock.origin
	case s.Bounded || s.Locked:
		s.To, s.ToOrigin = all.newest(), "newest that the constraints allow"
	case len(r.To) == 0 && s.Source != "":
		s.To, s.ToOrigin = all.newest(), "newest known, as nothing pins it"
	}
}

func (r *Resolver) chooseFrom(s *Selection, all joined, lock pin, old *Selection) {
	existed := old != nil && old.Product == s.Product
	switch {
	case s.To == 0:
	case r.From[s.key()] != 0:
		s.From, s.FromOrigin = r.From[s.key()], cmp.Or(r.Origins.From, "--from")
	case s.Replaces != "":
	case existed && (old.Locked || old.Bounded):
		s.From, s.FromOrigin = old.To, old.ToOrigin+" at "+r.ref
	case existed && (old.To != s.To || s.Named || s.Locked || s.Bounded):
		s.assumeFrom(joined{product: s.Product})
	case s.Locked:
		s.From, s.FromOrigin = lock.release, lock.origin
	case !s.Named:
		s.From, s.FromOrigin = s.To, s.ToOrigin
	case s.Bounded && all.endsBefore(s.To):
		s.assumeFrom(all)
		s.FromOrigin = "the last that the constraints allow"
	default:
		s.assumeFrom(all)
	}
}

// assumeFrom takes the last release of the major before the target, or else
// the lowest that the constraints allow.
func (s *Selection) assumeFrom(all joined) {
	for _, release := range slices.Backward(s.Product.Releases) {
		if series(s.Product, release) < series(s.Product, s.To) && !slices.Contains(s.Product.Backports, release) && all.has(release) {
			s.From, s.FromOrigin = release, "assumed: nothing pins it"
			return
		}
	}
	s.From, s.FromOrigin = min(s.To, cmp.Or(all.lowestMentioned(), oldest(s.Product))), "assumed: the lowest that the constraints allow"
}

// series numbers the spans between breaking changes: a provider's majors, and Terraform's minors.
func series(product *corpus.Product, release corpus.Release) corpus.Release {
	if product.Source == "" {
		return corpus.NewRelease(release.Major(), release.Minor(), 0)
	}
	return corpus.NewRelease(release.Major(), 0, 0)
}

// checkCoverage says where the corpus falls short of the releases chosen.
func (r *Resolver) checkCoverage(s *Selection, root *config.Root) {
	first, last := oldest(s.Product), newest(s.Product)
	lacks := func(release corpus.Release) bool {
		return series(s.Product, release) < series(s.Product, first) || series(s.Product, release) > series(s.Product, last)
	}
	var gap string
	switch _, known := slices.BinarySearch(s.Product.Releases, s.To); {
	case !s.Product.HasSchemas():
		gap = fmt.Sprintf("only your own rules were checked for %s; for the changes in its schema, give --schema", s.Source)
		if s.To == corpus.Earliest {
			s.To, s.From = 0, 0
		}
	case s.To == 0:
	case lacks(s.To) && s.To > last:
		gap = fmt.Sprintf("%s %s is newer than any major that tfready knows in full; it was checked as far as known, with the schemas up to %s", s.Name, s.To, last)
	case lacks(s.To):
		gap = fmt.Sprintf("%s %s is older than %s, the first release that tfready knows", s.Name, s.To, first)
		s.To, s.From = 0, 0
	case s.From != 0 && s.From < s.To && lacks(s.From):
		gap = fmt.Sprintf("the changes in %s between %s and %s are not known; the later ones were checked", s.Name, s.From, first)
	case !known:
		s.Note = fmt.Sprintf("%s %s is not in the corpus; it was checked as %s, the nearest known release.", s.Name, s.To, s.nearest())
	}
	switch {
	case gap == "":
	case !s.Named && (len(r.To) > 0 || s.Source == "" || !s.Product.HasSchemas()):
		s.Note = gap + "."
	case len(s.Constraints) > 0:
		s.problem(s.Constraints[0], "%s", gap)
	default:
		s.Problems = append(s.Problems, config.Problem{File: root.Files[0].Path, Line: 1, Reason: gap})
	}
}

func (s *Selection) nearest() corpus.Release {
	i, _ := slices.BinarySearch(s.Product.Releases, s.To)
	return s.Product.Releases[max(0, i-1)]
}
