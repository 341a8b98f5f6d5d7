package config

import (
	"cmp"
	"iter"
	"runtime"
)

// Pace says how much source text is open at once. The zero Pace is the default.
type Pace struct {
	// Batch is the bytes that a batch opens, and Carry those that may stay open for later ones.
	Batch, Carry int
}

// rootBytes is what a root counts for in a batch, beyond its files.
const rootBytes = 200

// defaultPace keeps each core busy for some milliseconds a batch, and the syntax trees under about 400 MB.
func defaultPace() Pace { return Pace{Batch: runtime.GOMAXPROCS(0) << 15, Carry: 16 << 20} }

// Batches yields the roots a few at a time, as the indexes from one up to
// another, with their modules open. A module stays open from its first root to
// its last, as far as the pace allows; closed is told of each whose Code is gone.
func (r *Repository) Batches(pace Pace, closed func(*Module)) iter.Seq2[int, int] {
	return func(yield func(first, end int) bool) {
		s := stream{Pace: cmp.Or(pace, defaultPace()), roots: r.Roots, closed: closed, held: map[*Module]int{}, last: map[*Module]int{}}
		for i, root := range r.Roots {
			for _, m := range root.Modules {
				s.last[m] = i
			}
		}
		// The next batch is parsed while this one is in use.
		for first, end, more := 0, s.begin(0), true; first < len(r.Roots) && more; {
			<-s.opened
			next := s.begin(end)
			more = yield(first, end)
			s.release(first, end)
			first, end = end, next
		}
		<-s.opened
	}
}

type stream struct {
	Pace
	roots  []*Root
	closed func(*Module)
	// held and last give, for a module, the index of the latest root so far that has it and of the last of all.
	held, last map[*Module]int
	heldBytes  int
	// opened is closed once the batch that was begun last is open.
	opened chan struct{}
}

// begin starts to open the batch that starts at a root, and returns where it ends.
func (s *stream) begin(first int) (end int) {
	var fresh []*Module
	before := s.heldBytes
	for end = first; end < len(s.roots) && s.heldBytes-before+(end-first)*rootBytes < s.Batch; end++ {
		for _, m := range s.roots[end].Modules {
			if _, held := s.held[m]; !held {
				fresh, s.heldBytes = append(fresh, m), s.heldBytes+m.size()
			}
			s.held[m] = end
		}
	}
	opened := make(chan struct{})
	s.opened = opened
	go func() {
		openAll(fresh)
		close(opened)
	}()
	return end
}

// release closes what no root after a batch needs. Past the limit it closes all that the next
// batch does not need, never a part: what was worked out of a module may point into those that it calls.
func (s *stream) release(first, end int) {
	drop := func(m *Module) {
		delete(s.held, m)
		if s.heldBytes -= m.size(); m.close() {
			s.closed(m)
		}
	}
	for i := first; i < end; i++ {
		for _, m := range s.roots[i].Modules {
			if s.last[m] == i {
				drop(m)
			}
		}
	}
	if s.heldBytes > s.Carry {
		for m, latest := range s.held {
			if latest < end {
				drop(m)
			}
		}
	}
}

func (m *Module) size() (bytes int) {
	for _, file := range m.Files {
		bytes += len(file.Src)
	}
	return bytes
}
