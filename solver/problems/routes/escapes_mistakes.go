package routes

import (
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
	"escapebot/solver/mistake"
)

func (s setting) fireMistakes() mistake.List {
	return slices.Concat(s.hazardMistakes(fire), mistake.List{
		{
			Cause: text.Say("A start on the border is missed", "가장자리에서 출발하는 경우를 놓침"),
			Fix: text.Say("The answer is then 1. Test for the way out as a cell leaves the queue, so that the start is tested too.",
				"이때 답은 1이에요. 큐에서 꺼낼 때 탈출 여부를 확인하면 출발 칸도 함께 확인돼요."),
			Variants: []solver.Variant{s.chases(neverLeavesAtOnce)[0], mistake.Where(func(c solver.Case) bool { return mistake.Right(c) == "1" })},
		},
		{
			Cause:    text.Say("The step off the edge is not counted", "밖으로 나가는 마지막 걸음을 세지 않음"),
			Fix:      text.Say("Reaching the border is not yet the escape. Add 1.", "가장자리에 닿은 뒤 한 번 더 움직여야 탈출이에요. 1을 더하세요."),
			Variants: mistake.OneTooLow.Variants[:1],
		},
	}, escapeMistakes())
}

func (s setting) floodMistakes() mistake.List {
	return slices.Concat(s.hazardMistakes(water), mistake.List{
		{
			Cause:    text.Say("Water enters the den", "물이 비버의 굴로 들어감"),
			Fix:      text.Say("To the water, `D` is a wall.", "물을 퍼뜨릴 때는 `D`를 벽처럼 처리하세요."),
			Variants: s.chases(floodsDen(true), floodsDen(false)),
		},
		mistake.StepsShortOfEdge, mistake.OneTooLow,
	}, escapeMistakes())
}

func escapeMistakes() mistake.List {
	return mistake.List{
		mistake.SwappedSizes, mistake.OneTooHigh,
		{
			Cause: text.Say("Cells that are already taken spread again every turn", "이미 번진 칸에서 매번 다시 퍼뜨림"),
			Fix: text.Say("Only the newest cells can spread. Keep those in a queue, and mark the runner's cells as visited too.",
				"새로 번진 칸만 큐에 넣어 퍼뜨리세요. 도망치는 쪽에도 방문 체크가 필요해요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
		mistake.MarkedLate, mistake.SlowQueue,
	}
}

func (s setting) hazardMistakes(threat text.Text) mistake.List {
	return mistake.List{
		{
			Cause: text.Say("Cells that %s never reaches count as taken", "%s이 닿지 않는 칸도 막힌 칸으로 봄", threat),
			Fix: text.Say("Their time stays at 0 or -1, which compares as early. Start it at infinity, or test for it.",
				"그런 칸의 시간은 0이나 -1로 남아 이미 번진 것처럼 비교돼요. 무한대로 초기화하거나 따로 확인하세요."),
			Variants: s.chases(retimed(func(tick int32) int32 { return max(tick, 0) }, flood.Unreached)),
		},
		{
			Cause:    text.Say("Walls do not stop %s", "%s이 벽을 통과함", threat),
			Fix:      text.Say("Test for a wall as it spreads, just as for the runner.", "퍼뜨릴 때도 벽인지 확인하세요."),
			Variants: s.chases(func(c *chase) { c.spread(flood.New(c.Content, flood.Not(c.den))) }),
		},
		{
			Cause:    text.Say("There is a direction in which %s never spreads", "%s이 번지지 않는 방향이 있음", threat),
			Fix:      text.Say("It takes all four, just as the runner does. Check that loop's bound.", "상하좌우 네 방향으로 모두 번져요. 그 반복문의 범위를 확인하세요."),
			Variants: s.chases(neverTowards('D'), neverTowards('R'), neverTowards('U'), neverTowards('L')),
		},
	}
}

// chase is an escape as people write it: the ticks at which the hazard takes the cells, and then a search that compares with them.
type chase struct {
	setting
	layout.Content
	ticks  []int32
	allows func(from, to, tick int) bool // a step that ends at a tick; the step off the edge stays on its cell
}

// chases are variants that each change a part of the right one.
func (s setting) chases(changes ...func(*chase)) (all []solver.Variant) {
	for _, change := range changes {
		all = append(all, solver.Program(func(of solver.Case) string {
			c := &chase{setting: s, Content: of.Content}
			c.allows = func(from, to, tick int) bool { return from == to || !c.holds(to, tick) }
			c.spread(c.flood())
			change(c)
			return c.run(of)
		}))
	}
	return all
}

func (c *chase) flood() *flood.Flood {
	return flood.New(c.Content, func(cell layout.Symbol) bool { return cell != c.wall && cell != c.den })
}

func (c *chase) spread(f *flood.Flood) {
	f.From(flood.Find(c.Cells, c.hazard)...)
	c.ticks = f.Steps
}

func (c *chase) holds(cell, tick int) bool { return 0 <= c.ticks[cell] && int(c.ticks[cell]) <= tick }

func (c *chase) run(of solver.Case) string {
	f := flood.New(c.Content, flood.Not(c.wall))
	f.Joins = func(from, to int) bool { return c.allows(from, to, int(f.Steps[from])+1) }
	for _, cell := range f.From(flood.Find(c.Cells, c.runner)...) {
		switch at, tick := int(cell), int(f.Steps[cell]); {
		case c.Cells[at] == c.den:
			return strconv.Itoa(tick)
		case c.den == 0 && c.OnBorder(at) && c.allows(at, at, tick+1):
			return strconv.Itoa(tick + 1)
		}
	}
	return of.Out.None()
}

func neverTowards(m solver.Move) func(*chase) {
	return func(c *chase) {
		f := c.flood()
		down, right := walk.Offset(m)
		f.Joins = func(from, to int) bool { return to-from != down*c.Cols+right }
		c.spread(f)
	}
}

// retimed changes the ticks from some value up.
func retimed(change func(tick int32) int32, least int32) func(*chase) {
	return func(c *chase) {
		for cell, tick := range c.ticks {
			if tick >= least {
				c.ticks[cell] = change(tick)
			}
		}
	}
}

// floodsDen lets the water through the den, which it may also shut.
func floodsDen(shut bool) func(*chase) {
	return func(c *chase) {
		if c.spread(flood.New(c.Content, flood.Not(c.wall))); !shut {
			c.ticks[layout.Index(c.Cells, c.den)] = flood.Closed
		}
	}
}

func neverLeavesAtOnce(c *chase) {
	right := c.allows
	c.allows = func(from, to, tick int) bool { return right(from, to, tick) && (from != to || tick > 1) }
}
