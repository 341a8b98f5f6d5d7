package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

const (
	// freeHeap is how far the heap may grow with no collection; most large repositories fit.
	freeHeap = 256 << 20
	// relaxedGrowth is the percentage by which it may then grow between collections.
	relaxedGrowth = 300
	// It may grow less as it nears heapGoal, down to leastGrowth. That keeps the process under a gigabyte.
	heapGoal    = 700 << 20
	leastGrowth = 35
)

// collectorIsOurs is false where the user has set the collector's pace.
var collectorIsOurs = os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == ""

// paceCollector suits the garbage collector to the parser, which allocates some
// 80 bytes for each that it reads. At the default pace, collecting would take a third of the time.
var paceCollector = sync.OnceFunc(func() {
	if collectorIsOurs {
		repace(struct{}{})
	}
})

// uncollected is freeHeap once the repository has proved large.
var uncollected atomic.Int64

// growHeap readies the heap for a repository that is not small. It costs a few milliseconds.
var growHeap = sync.OnceFunc(func() {
	if collectorIsOurs {
		uncollected.Store(freeHeap)
		useHugePages(freeHeap)
		pace()
	}
})

// repace runs after each collection, as the cleanup of an object that is garbage at once.
func repace(struct{}) {
	pace()
	runtime.AddCleanup(new([64]byte), repace, struct{}{})
}

// pace sets when the next collection comes.
func pace() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	size := max(int64(live[0].Value.Uint64()), 4<<20) // The runtime takes a smaller heap for one of 4 MB.
	growthTo := func(goal int64) int { return int(100 * (goal - size) / size) }
	debug.SetGCPercent(max(growthTo(uncollected.Load()), min(relaxedGrowth, growthTo(heapGoal)), leastGrowth))
	// The next call may come late on busy cores, and a percentage meant for a small heap would then let a large one run away.
	debug.SetMemoryLimit(max(heapGoal, size*(100+leastGrowth)/100) * 11 / 10)
}
