package app

import (
	"runtime"
	"runtime/debug"

	"golang.org/x/sys/unix"
)

// useHugePages has the next bytes of the heap backed by huge pages, where the
// kernel gives them only on request. Faulting syntax trees in 4 KB at a time
// takes a fifth of a check. The advice stays with the addresses, which the
// collection hands back to the allocator untouched.
func useHugePages(bytes int) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // One collection is enough.
	if unix.Madvise(make([]byte, bytes), unix.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
}
