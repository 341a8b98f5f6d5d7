package edit

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tfready/report"
)

func TestABatchTakesJustTheChangesThatOverlapNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var batch Batch
		var taken []report.Edit
		for range 8 {
			var change Change
			for range 1 + random.IntN(2) {
				start := random.IntN(12)
				change.Edits = append(change.Edits, report.Edit{File: "ab"[random.IntN(2):], Start: start, End: start + random.IntN(4), Text: "xy"[random.IntN(2):]})
			}
			all := slices.Concat(taken, change.Edits)
			want := !slices.ContainsFunc(all, func(a report.Edit) bool {
				return slices.ContainsFunc(all, func(b report.Edit) bool { return a != b && a.File == b.File && a.Start < b.End && b.Start < a.End })
			})
			if batch.Add(change) != want {
				t.Fatalf("%v after %v: want %v", change.Edits, taken, want)
			}
			if want {
				taken = all
			}
		}
	}
}
