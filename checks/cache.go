package checks

import (
	"slices"

	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/trace"
)

// moduleCache is what was worked out of a module. It goes when the module is closed.
type moduleCache struct {
	reads parallel.Memo[struct{}, []trace.Read]
	uses  parallel.Memo[usesKey, []use]
	tests parallel.Memo[struct{}, []*config.File]
}

func (c *Checker) cacheOf(m *config.Module) *moduleCache {
	return c.modules.Get(m, func() *moduleCache { return &moduleCache{} })
}

func (c *Checker) readsOf(m *config.Module) []trace.Read {
	return c.cacheOf(m).reads.Get(struct{}{}, func() []trace.Read { return sortedReads(m) })
}

// sortedReads lists what a module reads, in the order of the source.
func sortedReads(m *config.Module) []trace.Read {
	reads := trace.Reads(m)
	slices.SortStableFunc(reads, func(a, b trace.Read) int { return compareRanges(a.Path[a.Own].Range, b.Path[b.Own].Range) })
	return reads
}
