package config

import (
	"iter"
	"runtime"
	"slices"
	"sync"

	"tfready/internal/parallel"
)

// Pace says how much source text is open at once. It changes no result. The zero Pace is the default.
type Pace struct {
	// Batch is the bytes that a batch opens, and Carry those that may stay open for later ones.
	Batch, Carry int
	// Unabridged is the number of files whose outlines hold whole blocks, which spares parsing those twice.
	Unabridged int
}

// rootBytes is what a root counts for in a batch, beyond its files.
const rootBytes = 200

// defaultPace keeps each core busy for some milliseconds a batch, and the syntax trees under about 400 MB.
func defaultPace() Pace {
	return Pace{Batch: runtime.GOMAXPROCS(0) << 16, Carry: 16 << 20, Unabridged: 3_000}
}

// Stream opens the roots of a repository a few at a time. A module
// stays open from its first root to its last, as far as the pace allows.
type Stream struct {
	pace Pace
	// order holds the index in Repository.Roots of each of roots, and turns is its reverse.
	roots        []*Root
	order, turns []int
	closed       func(*Module)
	// held and last give, for a module, the turn of the latest root so far that has it and of the last of all.
	held, last map[*Module]int
	heldBytes  int
	opening    parallel.Group

	// reached holds the roots that were opened out of turn, by their turns.
	reached map[int]func()
	mutex   sync.Mutex
}

// NewStream returns a stream that tells closed of each module whose Code is gone.
func NewStream(repo *Repository, closed func(*Module)) *Stream {
	s := &Stream{
		pace: repo.pace, order: byKinship(repo.Roots), turns: make([]int, len(repo.Roots)), closed: closed,
		held: map[*Module]int{}, last: make(map[*Module]int, len(repo.Modules)), reached: map[int]func(){},
	}
	for turn, i := range s.order {
		s.roots, s.turns[i] = append(s.roots, repo.Roots[i]), turn
		for _, m := range repo.Roots[i].Modules {
			s.last[m] = turn
		}
	}
	return s
}

// byKinship orders roots so that their shared modules can close soon: each comes as early as all of
// those have had a first root. So prod/dns follows dev/dns, where both call modules/dns.
func byKinship(roots []*Root) []int {
	first, shared := map[*Module]int{}, map[*Module]bool{}
	for i, root := range roots {
		for _, m := range root.Modules {
			if _, shared[m] = first[m]; !shared[m] {
				first[m] = i
			}
		}
	}
	order, after := make([]int, len(roots)), make([]int, len(roots))
	for i, root := range roots {
		order[i], after[i] = i, -1
		for _, m := range root.Modules {
			if shared[m] {
				after[i] = max(after[i], first[m])
			}
		}
		if after[i] < 0 {
			after[i] = i
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return after[a] - after[b] })
	return order
}

// Batches yields each batch as the indexes of its roots in Repository.Roots.
// It parses the next while one is in use.
func (s *Stream) Batches() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		defer s.opening.Wait()
		end := s.begin(0)
		s.opening.Wait()
		for first := 0; first < len(s.roots); {
			next := s.begin(end)
			if !yield(s.order[first:end]) {
				return
			}
			s.opening.Wait()
			s.release(first, end)
			first, end = end, next
		}
	}
}

// Reach opens a root of any batch, until both its own and this one are over. It is safe for concurrent use.
func (s *Stream) Reach(index int) {
	turn := s.turns[index]
	s.mutex.Lock()
	if s.reached[turn] == nil {
		s.reached[turn] = sync.OnceFunc(func() { openAll(s.roots[turn].Modules) })
	}
	open := s.reached[turn]
	s.mutex.Unlock()
	open()
}

// begin starts to open the batch that starts at a turn, and returns where it ends.
func (s *Stream) begin(first int) (end int) {
	var fresh []*Module
	before := s.heldBytes
	for end = first; end < len(s.roots) && s.heldBytes-before+(end-first)*rootBytes < s.pace.Batch; end++ {
		for _, m := range s.roots[end].Modules {
			if _, held := s.held[m]; !held {
				fresh, s.heldBytes = append(fresh, m), s.heldBytes+m.size()
			}
			s.held[m] = end
		}
	}
	s.opening.Go(func() { openAll(fresh) })
	return end
}

// release closes what no root after a batch needs. Past the limit it closes all that the next
// batch does not need, never a part: what was worked out of a module may point into those that it calls.
func (s *Stream) release(first, end int) {
	for i := range s.reached {
		if i < end {
			delete(s.reached, i)
			for _, m := range s.roots[i].Modules {
				s.close(m)
			}
		}
	}
	for i := first; i < end; i++ {
		for _, m := range s.roots[i].Modules {
			if s.last[m] == i {
				s.drop(m)
			}
		}
	}
	if s.heldBytes > s.pace.Carry {
		for m, latest := range s.held {
			if latest < end {
				s.drop(m)
			}
		}
	}
}

func (s *Stream) drop(m *Module) {
	delete(s.held, m)
	s.heldBytes -= m.size()
	s.close(m)
}

func (s *Stream) close(m *Module) {
	if m.close() {
		s.closed(m)
	}
}

func (m *Module) size() (bytes int) {
	for _, file := range m.Files {
		bytes += len(file.Src)
	}
	return bytes
}
