package generate

import (
	"context"
	"iter"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// The largest of this many random boards reaches the far ends of a program's arrays.
const manyBoards = 32

// climbEffort bounds the climb to one hard board, in cells searched.
const climbEffort = 100_000

// Hard yields, until ctx ends, small cases that are hard on a program in different
// ways, each way in turn. What most share is that the answer depends on every detail:
// on a board with many ways through, most mistakes go unnoticed.
func (g Generator) Hard(ctx context.Context) iter.Seq[solver.Task] {
	ways := hardCases{g, ctx}.ways()
	return func(yield func(solver.Task) bool) {
		for i := 0; ctx.Err() == nil; i++ {
			if task := ways[i%len(ways)](); task.Problem != nil && !yield(task) {
				return
			}
		}
	}
}

// hardCases's methods each make one kind of hard case, or the zero Task when they find none.
type hardCases struct {
	Generator
	ctx context.Context
}

func (h hardCases) ways() []func() solver.Task {
	switch p := h.problem; {
	case p.Game == nil && p.Process == nil: // nothing is known but the grammar
		return []func() solver.Task{h.skewed, h.Random, h.Plain, func() solver.Task { return h.Sized(3 * usualSide) }}
	case p.Game == nil:
		return []func() solver.Task{h.long, h.skewed, h.tied, h.crowded, h.justEnough, h.roomy, h.borderline, h.tooLittle, h.high}
	case p.In.Cells == nil:
		return []func() solver.Task{h.long, h.skewed, h.borderline, h.roomy, h.skewed}
	case p.In.Random != nil: // boards with a shape of their own, and no numbers
		return []func() solver.Task{
			h.atLimit, h.oneWay, h.sprawling, h.oneShort, h.long, h.oneWay, h.pastLimit, h.sprawling, h.oneShort, h.winding,
		}
	default:
		return []func() solver.Task{
			h.long, h.skewed, h.crowded, h.borderline, h.justEnough, h.roomy, h.oneWay, h.tooLittle, h.oneShort, h.winding,
		}
	}
}

// solve leaves it to Hard to notice an ended context.
func (h hardCases) solve(task solver.Task) solver.Solution {
	solution, _ := task.Answer(h.ctx)
	return solution
}

// length counts the moves of a route or the rounds of a process. It is 0 where the answer is "no".
func (h hardCases) length(task solver.Task) int {
	s := h.solve(task)
	if s.Output == task.Out.None() {
		return 0
	}
	return max(len(s.Best.Route), s.Replay.Steps)
}

// keeps returns a test for having the same output as a case.
func (h hardCases) keeps(task solver.Task) func(solver.Task) bool {
	output := h.solve(task).Output
	return func(other solver.Task) bool { return h.solve(other).Output == output }
}

// start returns a case to climb from, which has room for something to happen.
func (h hardCases) start() solver.Task {
	switch {
	case h.problem.In.Random != nil:
		return h.Random()
	case h.rng.IntN(3) == 0:
		return h.skewed()
	default:
		return h.largest(2)
	}
}

// long has as long a route or process as a short search finds.
func (h hardCases) long() solver.Task { return h.improve(h.start(), 1, h.length) }

// high has as high an answer as a short search finds.
func (h hardCases) high() solver.Task {
	return h.improve(h.start(), 1, func(task solver.Task) int {
		first, _ := layout.Cursor(h.solve(task).Output).Next()
		answer, _ := layout.Integer(first)
		return answer
	})
}

// roomy is larger than the rest, so that rare events have more places to happen.
func (h hardCases) roomy() solver.Task {
	task := h.Sized(2 * usualSide)
	for try := 0; try < manyBoards && h.length(task) == 0; try++ {
		task = h.Sized(2 * usualSide)
	}
	return task
}

// tied has other answers in its mirror images, which shows that a rule for ties decides it.
func (h hardCases) tied() solver.Task {
	const mirrors = 8
	return h.improve(h.long(), mirrors, func(task solver.Task) (differing int) {
		output := h.solve(task).Output
		if output == task.Out.None() || task.PrintsTable() {
			return 0
		}
		for _, mirror := range Mirrors(task) {
			if h.solve(mirror).Output != output {
				differing++
			}
		}
		return differing
	})
}

// crowded has one kind of cell wherever it fits without changing the answer.
func (h hardCases) crowded() solver.Task {
	task := h.long()
	if task.Cells == nil || len(task.In.Cells.Common()) == 1 {
		return task
	}
	common := task.In.Cells.Common()
	return h.saturate(task, common[0], common[1+h.rng.IntN(len(common)-1)], h.keeps(task))
}

// borderline is one change away from a crowded case, and has another answer.
func (h hardCases) borderline() solver.Task {
	task := h.crowded()
	same := h.keeps(task)
	for range manyNeighbours {
		if next := h.Neighbour(task); !same(next) {
			return next
		}
	}
	return solver.Task{}
}

func (h hardCases) justEnough() solver.Task {
	enough, _ := h.threshold()
	return enough
}

func (h hardCases) tooLittle() solver.Task {
	_, short := h.threshold()
	return short
}

// threshold lowers a number, such as the fuel, to the least that will do, and to one below that.
func (h hardCases) threshold() (enough, short solver.Task) {
	if h.Random().Numbers == nil {
		return solver.Task{}, solver.Task{}
	}
	task := h.long()
	fields, _ := numbers(task.In, task.Case)
	i := h.rng.IntN(len(task.Numbers))
	with := func(value int) (solver.Task, bool) { return edit(task, func(c layout.Case) { c.Numbers[i] = value }) }
	does := h.keeps(task)
	if least, valid := with(fields[i].Min); valid && h.length(least) == 0 {
		does = func(other solver.Task) bool { return h.length(other) > 0 }
	}
	enough = task
	for low, high := fields[i].Min, task.Numbers[i]; low < high; {
		middle := (low + high) / 2
		switch next, valid := with(middle); {
		case !valid:
			low = middle + 1
		case does(next):
			enough, high = next, middle
		default:
			short, low = next, middle+1
		}
	}
	return enough, short
}

// improve climbs towards a higher score, for a random while so that the results vary.
// Solves is how many cases the score has to solve.
func (h hardCases) improve(task solver.Task, solves int, score func(solver.Task) int) solver.Task {
	best, left := score(task), climbEffort
	for range 50 + h.rng.IntN(climbLength/3) {
		left -= solves * h.effort(task) // a climb may add to it, as with one more cell to collect
		if left < 0 {
			break
		}
		next := h.Neighbour(task)
		if s := score(next); s >= best {
			task, best = next, s
		}
	}
	return task
}

// effort estimates how many cells are searched in solving a case.
func (h hardCases) effort(task solver.Task) int {
	if task.Searches == nil {
		return h.plainEffort(task)
	}
	s := task.Searches(task.Case)
	return max(h.plainEffort(task), task.Area()*s.Count*s.Layers)
}

func (h hardCases) plainEffort(task solver.Task) int {
	if task.Game == nil {
		// A process may search far more than its cells, and then the judge keeps its boards small.
		const rounds = 10
		_, most := h.sizes()
		share := float64(task.Area()) / float64(most.rows*most.cols*most.layers)
		return max(rounds*task.Area(), int(share*share*climbEffort/rounds))
	}
	cells, _ := task.Board().Size()
	return max(task.Area(), cells/4)
}
