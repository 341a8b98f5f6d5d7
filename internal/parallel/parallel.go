// Package parallel spreads work over the cores, and shares its results between them.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// queue feeds one goroutine a core. They last, since a new one would grow its
// stack anew for the parser and the evaluator, which both recurse deeply.
var queue = sync.OnceValue(func() chan<- func() {
	jobs := make(chan func(), 1024)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for job := range jobs {
				job()
			}
		}()
	}
	return jobs
})

// Group is jobs that run in the background. A job may call Each, but not use a Group.
type Group struct{ pending sync.WaitGroup }

// Go starts a job.
func (g *Group) Go(job func()) {
	g.pending.Add(1)
	queue() <- func() {
		defer g.pending.Done()
		job()
	}
}

// Wait returns once all jobs are done.
func (g *Group) Wait() { g.pending.Wait() }

// Map returns what do gives for each item, working as Each does.
func Map[T, R any](items []T, do func(T) R) []R {
	results := make([]R, len(items))
	UpTo(len(items), func(i int) { results[i] = do(items[i]) })
	return results
}

// Each calls do for every item, and returns when all are done. The caller does
// the work itself, with the help of each core that comes free, so calls may nest.
func Each[T any](items []T, do func(T)) { UpTo(len(items), func(i int) { do(items[i]) }) }

// UpTo is Each for the numbers from 0 up to n.
func UpTo(n int, do func(int)) {
	if n == 1 {
		do(0)
		return
	}
	var next atomic.Int64
	var left sync.WaitGroup
	left.Add(n)
	work := func() {
		for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
			do(int(i))
			left.Done()
		}
	}
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		select {
		case queue() <- work:
		default:
		}
	}
	work()
	left.Wait()
}
