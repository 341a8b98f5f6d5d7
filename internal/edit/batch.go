package edit

import (
	"cmp"
	"slices"
	"strings"

	"tfready/report"
)

// span is the bytes that an edit replaces.
type span struct{ start, end int }

func spanOf(edit report.Edit) span { return span{edit.Start, edit.End} }

func (s span) compare(other span) int { return cmp.Or(s.start-other.start, s.end-other.end) }

// clashes is false for an insertion at either end of another edit.
func (s span) clashes(other span) bool { return other.start < s.end && s.start < other.end }

// IsSound reports whether a change's edits leave each other alone.
func (c Change) IsSound() bool {
	edits := slices.Clone(c.Edits)
	slices.SortFunc(edits, func(a, b report.Edit) int {
		return cmp.Or(strings.Compare(a.File, b.File), spanOf(a).compare(spanOf(b)))
	})
	for i := 1; i < len(edits); i++ {
		if a, b := edits[i-1], edits[i]; a != b && a.File == b.File && spanOf(a).clashes(spanOf(b)) {
			return false
		}
	}
	return true
}

// Batch gathers changes that can be applied together.
type Batch struct {
	// edits holds those of each file in the order in which they came, and spans their places, sorted.
	edits  map[string][]report.Edit
	spans  map[string][]span
	taken  map[report.Edit]bool
	claims map[string]bool
}

// Add takes a change unless it clashes with an earlier one. An edit that the batch already has counts once.
func (b *Batch) Add(change Change) bool {
	if b.edits == nil {
		*b = Batch{map[string][]report.Edit{}, map[string][]span{}, map[report.Edit]bool{}, map[string]bool{}}
	}
	fresh := slices.DeleteFunc(slices.Clone(change.Edits), func(edit report.Edit) bool { return b.taken[edit] })
	claimed := len(fresh) > 0 && slices.ContainsFunc(change.Claims, func(claim string) bool { return b.claims[claim] })
	if claimed || !change.IsSound() || slices.ContainsFunc(fresh, b.clashes) {
		return false
	}
	for _, claim := range change.Claims {
		b.claims[claim] = true
	}
	for _, edit := range fresh {
		if b.taken[edit] {
			continue
		}
		b.taken[edit], b.edits[edit.File] = true, append(b.edits[edit.File], edit)
		if i, found := slices.BinarySearchFunc(b.spans[edit.File], spanOf(edit), span.compare); !found {
			b.spans[edit.File] = slices.Insert(b.spans[edit.File], i, spanOf(edit))
		}
	}
	return true
}

// clashes needs to look only at an edit's neighbours, since the spans do not clash with each other.
func (b *Batch) clashes(edit report.Edit) bool {
	spans := b.spans[edit.File]
	i, _ := slices.BinarySearchFunc(spans, spanOf(edit), span.compare)
	return slices.ContainsFunc(spans[max(0, i-1):min(len(spans), i+1)], spanOf(edit).clashes)
}
