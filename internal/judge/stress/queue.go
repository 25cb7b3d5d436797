package stress

import (
	"iter"
	"math"
	"slices"
	"sync"
	"time"

	"escapebot/solver"
)

// The first inputs run cold, so that a program which fails only in a process of its own is seen to.
const firstCold = 4

// A batch grows with what has passed, since most programs that fail do so early.
const (
	smallestBatch = 32
	largestBatch  = 400
	gatherTime    = time.Second // after this, a batch is sent as it is
)

// A batch in which few inputs pass costs more than it spares. After some of those in a row, the rest run cold.
const (
	fewPasses   = 3
	poorBatches = 2
)

// A queue numbers inputs and hands them to workers: in batches for warm runs, and one at a time for cold ones.
type queue struct {
	close func()
	cold  int // how many of the first inputs run cold

	mu    sync.Mutex
	next  func() (solver.Input, bool)
	drawn int
	back  []numbered // handed out and not settled, in order
	end   int        // no input from this number on is wanted
	poor  int        // batches in a row
}

type numbered struct {
	solver.Input
	number  int
	suspect bool // a warm run did not pass it, so it must run cold however late it is
}

// queueOf returns a queue of cold runs.
func queueOf(inputs iter.Seq[solver.Input]) *queue {
	next, stop := iter.Pull(inputs)
	return &queue{next: next, close: stop, cold: math.MaxInt, end: math.MaxInt}
}

// queue has warm runs if every program of the hunt can have them.
func (h Hunt) queue(inputs iter.Seq[solver.Input]) *queue {
	q := queueOf(inputs)
	if h.Program.Warm != nil && (h.Against == nil || h.Against.Warm != nil) {
		q.cold = firstCold
	}
	return q
}

// take returns one input for a cold run, several for a warm one, or none if the work is done.
func (q *queue) take(goesOn func(tried int) bool) (taken []numbered) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.back = slices.DeleteFunc(q.back, func(n numbered) bool { return n.number >= q.end })
	if i := slices.IndexFunc(q.back, func(n numbered) bool { return n.suspect }); i >= 0 {
		suspect := q.back[i]
		q.back = slices.Delete(q.back, i, i+1)
		return []numbered{suspect}
	}
	tried := q.drawn - len(q.back)
	if goesOn != nil && !goesOn(tried) {
		return nil
	}
	size := min(max(smallestBatch, 4*tried), largestBatch)
	if tried < q.cold || q.poor >= poorBatches {
		size = 1
	}
	taken = slices.Clone(q.back[:min(size, len(q.back))])
	q.back = q.back[len(taken):]
	for began := time.Now(); len(taken) < size && q.drawn < q.end && (len(taken) == 0 || time.Since(began) < gatherTime); q.drawn++ {
		input, more := q.next()
		if !more {
			break
		}
		taken = append(taken, numbered{Input: input, number: q.drawn})
	}
	return taken
}

// giveBack takes what a batch has not settled.
func (q *queue) giveBack(unsettled []numbered, passes int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.back = append(q.back, unsettled...)
	slices.SortFunc(q.back, func(a, b numbered) int { return a.number - b.number })
	if q.poor++; passes >= fewPasses {
		q.poor = 0
	}
}

// stopAt wants only the inputs before one from now on.
func (q *queue) stopAt(number int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.end = min(q.end, number)
}
