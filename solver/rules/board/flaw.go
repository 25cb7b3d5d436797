package board

import (
	"cmp"
	"slices"
	"sync"

	"escapebot/internal/text"
	"escapebot/solver"
)

// Flaw is a mistake in a search by the right rules, as people make it. It is for small cases.
type Flaw struct {
	Moves   func([]Move) []Move // the moves that it tries, in its order
	Starts  Pick
	Sources Pick // of the fire
	FireLag int  // how many moves late that is

	LosesSources bool // those that do not spread are taken for floor

	Table *Table // if set, its costs are kept in this, and the shared search has no part
}

// Pick is which of several things a search takes.
type Pick uint8

// The picks.
const (
	All Pick = iota
	OnlyFirst
	OnlyLast
)

func pick[Item solver.State | int32](p Pick, items []Item) []Item {
	switch {
	case p == All || len(items) == 0:
		return items
	case p == OnlyFirst:
		return items[:1]
	default:
		return items[len(items)-1:]
	}
}

// Table is a hand-written table of costs, with the list of states that are still to be gone on from.
type Table struct {
	Forgets Remembered
	Slot    int // of the variable that it forgets
	Next    Discipline
	Accepts Acceptance

	ReadsBack bool // it goes on at the cost in the table, and not at that with which the state was queued
	WallsLast bool // it tries the open neighbours before any wall
}

// Remembered is a part of a state.
type Remembered uint8

// The parts.
const (
	Nothing Remembered = iota
	Breaks
	Uses
	Held
	Stage
	Phase
	Heading
	Variable
	Drifted
)

// Discipline is which state a search takes next.
type Discipline uint8

// The disciplines.
const (
	Oldest Discipline = iota
	Newest
	Cheapest
)

// Acceptance is which arrivals a search queues.
type Acceptance uint8

// The acceptances.
const (
	FirstOnly Acceptance = iota
	Cheaper
	NoDearer
)

// Flawed returns the board as a flawed search sees it.
func (b *Board) Flawed(f *Flaw) *Board {
	flawed := *b
	flawed.flaw, flawed.Starts = f, pick(f.Starts, b.Starts)
	if f.Moves != nil {
		flawed.Moves = f.Moves(slices.Clone(b.Moves))
	}
	flawed.fire = sync.OnceValue(func() fire {
		burning := b.spreadFire(b.Roles, f.Sources)
		for cell, time := range burning.Steps {
			switch {
			case b.Roles[cell]&Fire != 0 && !f.LosesSources:
				burning.Steps[cell] = 0
			case time > 0:
				burning.Steps[cell] = max(time+int32(f.FireLag), 0)
			}
		}
		burning.last += max(f.FireLag, 0)
		return burning
	})
	return &flawed
}

// key is the state as a table tells it from others.
func (w *Walker) key(t *Table, s solver.State) solver.State {
	index := Index(s)
	without := func(c counter) { s -= solver.State(c.of(index) * c.stride) }
	switch t.Forgets {
	case Breaks:
		without(w.breaks.counter)
	case Uses:
		for _, times := range w.times {
			without(times.counter)
		}
	case Held, Stage, Phase, Heading:
		without([]counter{w.held, w.stage, w.phase, w.heading}[t.Forgets-Held])
	case Variable, Drifted:
		slot := t.Slot
		if t.Forgets == Drifted {
			slot = w.slotCount() - 1
		}
		w.load(s)
		copy(w.next.values, w.now.values)
		w.next.values[slot] = w.momentOf(w.Starts[0]).values[slot]
		s = s&(1<<w.storeShift-1) | w.save()
	case Nothing:
	}
	return w.LayerOf(s) + solver.State(w.Cell(s))
}

// maxFlawedSteps is far more than a search of a small case takes, unless it never ends.
const maxFlawedSteps = 1 << 17

// maxFreeVisits of each state, by steps that cost nothing, show a search that goes round them for ever while its queue grows.
const maxFreeVisits = 16

var neverEnds = text.Say("The search never ends.", "탐색이 끝나지 않아요.")

// searchByTable returns what a flawed search takes for each place's least cost, or -1, and for the goal's.
func (w *Walker) searchByTable(starts []solver.State, toGoal bool) (least []int, found solver.Found, _ error) {
	type entry struct {
		state solver.State
		cost  int
	}
	t, costs := w.flaw.Table, map[solver.State]int{}
	least = slices.Repeat([]int{-1}, len(w.Cells))
	var waiting []entry
	queue := func(s solver.State, cost int) bool {
		key := w.key(t, s)
		if known, isKnown := costs[key]; isKnown && (t.Accepts == FirstOnly || cost > known || cost == known && t.Accepts == Cheaper) {
			return false
		}
		costs[key], waiting = cost, append(waiting, entry{s, cost})
		least[w.Cell(s)] = int(min(uint(least[w.Cell(s)]), uint(cost)))
		return true
	}
	for _, start := range starts {
		queue(start, 0)
	}
	for taken, free := 0, 0; len(waiting) > 0 && w.run.Err == nil; taken++ {
		if w.spend(len(waiting)); taken > maxFlawedSteps || free > maxFreeVisits*len(costs) {
			return nil, found, neverEnds
		}
		next := (len(waiting) - 1) * oneIf(t.Next == Newest)
		if t.Next == Cheapest {
			next = slices.Index(waiting, slices.MinFunc(waiting, func(a, b entry) int { return a.cost - b.cost }))
		}
		from := waiting[next]
		if waiting = slices.Delete(waiting, next, next+1); t.ReadsBack {
			from.cost = costs[w.key(t, from.state)]
		}
		steps := slices.Clone(w.Steps(from.state, from.cost))
		if t.WallsLast {
			slices.SortStableFunc(steps, func(a, b solver.Step) int { return cmp.Compare(w.Roles[w.Cell(a.To)]&Wall, w.Roles[w.Cell(b.To)]&Wall) })
		}
		for _, step := range steps {
			switch cost := w.After(from.cost, step); {
			case step.Outcome > solver.Won || !w.Affords(cost) || HasLeft(step.To) && !toGoal:
			case step.Outcome == solver.Going || !toGoal:
				free += oneIf(queue(step.To, cost) && cost == from.cost)
			case t.Accepts == FirstOnly:
				return least, solver.Found{Wins: true, Cost: cost}, nil
			case !found.Wins || cost < found.Cost:
				found = solver.Found{Wins: true, Cost: cost}
			}
		}
	}
	return least, found, w.run.Err
}

func (b *Board) hasFlawedTable() bool { return b.flaw != nil && b.flaw.Table != nil }
