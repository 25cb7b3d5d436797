package generate

import (
	"context"
	"iter"

	"escapebot/internal/budget"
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
func (g Generator) Hard(ctx context.Context) iter.Seq[solver.Case] {
	ways := g.hard(ctx).ways()
	return func(yield func(solver.Case) bool) {
		for i := 0; ctx.Err() == nil; i++ {
			if c := ways[i%len(ways)](); c.Problem != nil && !yield(c) {
				return
			}
		}
	}
}

// hardCases's methods each make one kind of hard case, or the zero Case when they find none.
type hardCases struct {
	Generator
	ctx  context.Context
	most shape // the judge's largest grid
}

func (g Generator) hard(ctx context.Context) hardCases {
	_, most := g.sizes()
	return hardCases{g, ctx, most}
}

func (h hardCases) ways() []func() solver.Case {
	switch p := h.problem; {
	case h.isWished():
		return h.madeWays()
	case !h.canSolve(): // nothing is known but the layout
		return []func() solver.Case{h.skewed, h.Random, h.Plain, func() solver.Case { return h.Sized(3 * usualSide) }}
	case p.Game == nil:
		return []func() solver.Case{h.long, h.skewed, h.tied, h.crowded, h.justEnough, h.roomy, h.borderline, h.tooLittle, h.high}
	case p.In.Cells == nil:
		return []func() solver.Case{h.long, h.skewed, h.borderline, h.roomy, h.skewed}
	case p.In.Random != nil: // boards with a shape of their own, and no numbers
		return []func() solver.Case{
			h.atLimit, h.oneWay, h.sprawling, h.oneShort, h.long, h.oneWay, h.pastLimit, h.sprawling, h.oneShort, h.winding,
		}
	default:
		return []func() solver.Case{
			h.long, h.skewed, h.crowded, h.borderline, h.justEnough, h.roomy, h.oneWay, h.tooLittle, h.oneShort, h.winding,
		}
	}
}

func (h hardCases) canSolve() bool { return h.problem.Game != nil || h.problem.Process != nil }

// madeWays are for a case that has no grid to work on.
func (h hardCases) madeWays() []func() solver.Case {
	wished := func(size int, kind layout.Kind) func() solver.Case {
		return func() solver.Case { return h.Wished(size, kind) }
	}
	ways := []func() solver.Case{
		wished(4, layout.Usual), h.Random, wished(6, layout.Small), wished(6, layout.Ends), wished(2*usualSide, layout.Usual), wished(usualSide, layout.Full),
	}
	if h.canSolve() {
		ways = append(ways, h.high, h.borderline)
	}
	return ways
}

// solve leaves it to Hard to notice an ended context.
func (h hardCases) solve(c solver.Case) solver.Solution {
	solution, _ := c.Answer(h.ctx)
	return solution
}

// length counts the moves of a route or the rounds of a process. It is 0 where the answer is "no".
func (h hardCases) length(c solver.Case) int {
	if !h.canSolve() {
		return 0
	}
	s := h.solve(c)
	if s.Output == c.Out.None() {
		return 0
	}
	return max(len(s.Best.Moves), s.Replay.Steps)
}

// keeps returns a function that reports whether another case has the same output.
func (h hardCases) keeps(c solver.Case) func(solver.Case) bool {
	output := h.solve(c).Output
	return func(other solver.Case) bool { return h.solve(other).Output == output }
}

// start returns a case to climb from, which has room for something to happen.
func (h hardCases) start() solver.Case {
	switch {
	case h.problem.In.Random != nil:
		return h.Random()
	case h.isWished():
		return h.Wished(usualSide, layout.Small)
	case h.rng.IntN(3) == 0:
		return h.skewed()
	default:
		return h.largest(2)
	}
}

// long has as long a route or process as a short search finds.
func (h hardCases) long() solver.Case { return h.improve(h.start(), 1, h.length) }

// ofAnyAnswer draws more cases beside one until they have a few answers, and gives each answer the same chance.
func (h hardCases) ofAnyAnswer(c solver.Case) solver.Case {
	const mostDraws, enough = 40, 3
	if !h.canSolve() {
		return c
	}
	answers := map[string]bool{h.solve(c).Output: true}
	for draw := 0; draw < mostDraws && len(answers) < enough; draw++ {
		other := h.start()
		if output := h.solve(other).Output; !answers[output] {
			if answers[output] = true; h.rng.IntN(len(answers)) == 0 {
				c = other
			}
		}
	}
	return c
}

// high has as high an answer as a short search finds.
func (h hardCases) high() solver.Case {
	return h.improve(h.start(), 1, func(c solver.Case) int {
		first, _ := layout.Cursor(h.solve(c).Output).Next()
		answer, _ := layout.Integer(first)
		return answer
	})
}

// roomy is larger than the rest, so that rare events have more places to happen.
func (h hardCases) roomy() solver.Case {
	c := h.Sized(2 * usualSide)
	for try := 0; try < manyBoards && h.length(c) == 0; try++ {
		c = h.Sized(2 * usualSide)
	}
	return c
}

// tied has other answers in its mirror images, which shows that a rule for ties decides it.
func (h hardCases) tied() solver.Case {
	const mirrors = 8
	return h.improve(h.long(), mirrors, func(c solver.Case) (differing int) {
		output := h.solve(c).Output
		if output == c.Out.None() || c.Out.Shape().Table {
			return 0
		}
		for _, mirror := range Mirrors(c) {
			if h.solve(mirror).Output != output {
				differing++
			}
		}
		return differing
	})
}

// crowded has one kind of cell wherever it fits without changing the answer.
func (h hardCases) crowded() solver.Case {
	c := h.long()
	if c.Cells == nil || len(c.In.Cells.Common()) == 1 {
		return c
	}
	common := c.In.Cells.Common()
	return h.saturate(c, common[0], common[1+h.rng.IntN(len(common)-1)], h.keeps(c))
}

// borderline is one change away from a crowded case, and has another answer.
func (h hardCases) borderline() solver.Case {
	c := h.crowded()
	same := h.keeps(c)
	for range manyNeighbours {
		if next := h.Neighbour(c); !same(next) {
			return next
		}
	}
	return solver.Case{}
}

func (h hardCases) justEnough() solver.Case {
	enough, _ := h.threshold()
	return enough
}

func (h hardCases) tooLittle() solver.Case {
	_, short := h.threshold()
	return short
}

// threshold lowers a number, such as the fuel, to the least that will do, and to one below that.
func (h hardCases) threshold() (enough, short solver.Case) {
	if h.Random().Numbers == nil {
		return solver.Case{}, solver.Case{}
	}
	one := h.long()
	fields, _ := numbers(one.In, one.Content)
	i := h.rng.IntN(len(one.Numbers))
	with := func(value int) (solver.Case, bool) { return edit(one, func(c layout.Content) { c.Numbers[i] = value }) }
	does := h.keeps(one)
	if least, valid := with(fields[i].Min); valid && h.length(least) == 0 {
		does = func(other solver.Case) bool { return h.length(other) > 0 }
	}
	enough = one
	for low, high := fields[i].Min, one.Numbers[i]; low < high; {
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
func (h hardCases) improve(c solver.Case, solves int, score func(solver.Case) int) solver.Case {
	best, left, effort := score(c), climbEffort, h.effort(c)
	for range 50 + h.rng.IntN(climbLength/3) {
		if left -= solves * effort; left < 0 {
			break
		}
		next := h.Neighbour(c)
		if s := score(next); s >= best {
			c, best, effort = next, s, h.effort(next) // a climb may add to it, as with one more cell to collect
		}
	}
	return c
}

// effort estimates how many cells are searched in solving a case.
func (h hardCases) effort(c solver.Case) int {
	if c.Rules == nil {
		return h.plainEffort(c)
	}
	s := c.Rules.Searches(c.Content)
	const leastEffort = climbEffort / 100
	switch {
	case s.HasVariables: // only the search can tell how many states they have
		return max(leastEffort, budget.Count(h.ctx, func(ctx context.Context) { _, _ = c.Answer(ctx) }))
	case c.Columns != nil:
		return max(leastEffort, s.Places*s.Count*s.Layers)
	}
	return max(h.plainEffort(c), c.Area()*s.Count*s.Layers)
}

func (h hardCases) plainEffort(c solver.Case) int {
	if c.Game == nil {
		// A process may search far more than its cells, and then the judge keeps its boards small.
		const rounds = 10
		share := float64(c.Area()) / float64(h.most.rows*h.most.cols*h.most.layers)
		return max(rounds*c.Area(), int(share*share*climbEffort/rounds))
	}
	cells, _ := c.Board().Size()
	return max(c.Area(), cells/4)
}
