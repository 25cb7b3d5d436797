package solver

import (
	"cmp"
	"context"
	"fmt"
	"image/color"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/text"
	"escapebot/render"
)

// The tiles of a search.
var (
	Reached  = &render.Tile{Emoji: "🟩", Shortcode: ":green_square:", Glyph: '+', Name: "reached", Shape: render.Block, Ink: color.RGBA{168, 216, 176, 255}}
	Broken   = &render.Tile{Emoji: "🟧", Shortcode: ":orange_square:", Cell: '#', Glyph: '%', Name: "broken wall", Shape: render.Block, Ink: color.RGBA{208, 128, 40, 255}}
	Frontier = &render.Tile{Emoji: "🟪", Shortcode: ":purple_square:", Glyph: '?', Name: "frontier", Shape: render.Block, Ink: color.RGBA{136, 72, 208, 255}}

	reachedWall = &render.Tile{Emoji: Broken.Emoji, Glyph: Broken.Glyph, Name: "reached wall", Shape: render.Block, Ink: color.RGBA{96, 136, 88, 255}}
)

// Exploration is a case's search as 🔍 shows it.
type Exploration struct {
	Search Search // none of its steps wins
	Cells  int
	// Places gives those at which a state is shown, each as layer × Cells + cell, where the layers are numbered as they
	// are met. If it is nil, the search's index is a state's one place.
	Places func(State) []int

	// Endless says that the states may never run out, so that the search is not watched far past the cost of its answer.
	Endless  bool
	Answered int

	Base  int       // the cost of a start
	Which text.Text // of a case's several searches this is; empty if it has only one

	Bare, Best Route // with no moves, and the one at whose cost the search has its answer, if that wins
	// Backdrop draws the board with one of those routes on it, after so many steps of the search.
	Backdrop func(route Route, time int) render.Scene

	// Layer says what a route remembers in a layer: "1 wall broken". Layers of the same name share a table. It may be nil.
	Layer func(layer int) text.Text
	// Table, if set, stands in for the tables of the layers. Key says how to read them, if they are no grids.
	Table func() Table
	Key   text.Text
	// Ranks, if set, may be faster than the search at giving each cell's fewest moves plus 1, or 0. If it is not, it gives nil.
	Ranks func(context.Context) ([]int32, error)
	// DeadEnd, if set, tells and shows why there is no route, better than the reachable cells do.
	DeadEnd func(context.Context) (text.Text, Replay, error)
}

// explore returns that of a game. The goal is queued like any state, and marked if there is no going on from it.
func (s Solution) explore() Exploration {
	const over = 1 << 63
	search := s.BFS(s.board)
	search.Limit = NoLimit
	search.Index = func(state State) int { return s.board.Index(state &^ over) }
	search.Step = func(from State, m Move) (State, Outcome) {
		if from >= over {
			return from, Illegal
		}
		to, outcome := s.board.Step(from, m)
		switch {
		case outcome != Won:
			return to, outcome
		case s.Game.Open:
			return to, Going
		default:
			return to | over, Going
		}
	}
	cells, _ := s.board.Size()
	e := Exploration{Search: search.search(), Cells: cells, Base: search.Base, Bare: s.Walk(s.board, ""), Best: s.Best}
	e.Backdrop = func(route Route, _ int) render.Scene { return s.board.Draw(route, 0)[0] }
	if own, ok := s.board.(explorer); ok {
		own.Explore(&e)
	}
	return e
}

// Survey is a search that has been watched.
type Survey struct {
	Exploration
	// ranks has the place of a state's cost among the costs, counted from 1, or 0 if it is never
	// reached. It goes by index or, if the layers are too many, by cell.
	ranks []int32
	room  int // for so many ranks, past which the layers are merged
	costs []int
	waves []wave // of the first costs, as far as the answer needs them

	isMerged, isCut bool
}

// wave is the states of one cost.
type wave struct{ rank, queued, seen, cells, newCells int32 }

const waveBytes = 28 // with its cost

// maxLayered is the most states that each get a cost of their own, unless tables need them to.
const maxLayered = 1 << 21

// maxEndless is how many states of an endless search are watched, if its answer needs fewer.
// If it has more, or more layers than there may be tables, the tables stop at the answer.
const maxEndless = 1 << 16

// HasSearch reports whether Survey works for the problem.
func (p *Problem) HasSearch() bool {
	return p.Game != nil || p.Process != nil && p.Process.Explore != nil
}

// Survey watches the case's search as far as its answer or, for tables, until nothing is left.
func (c Case) Survey(ctx context.Context, tables bool) (*Survey, error) {
	if c.Game == nil {
		e, err := c.Process.Explore(ctx, c.Content)
		if err != nil {
			return nil, err
		}
		return e.survey(ctx, tables)
	}
	s, err := c.Unlimited(ctx)
	if err != nil {
		return nil, err
	}
	return s.explore().survey(ctx, tables)
}

// newSurvey has room for each layer if it can. Those that are numbered as they are met get theirs then.
func (e Exploration) newSurvey(ctx context.Context, tables bool) (*Survey, error) {
	v, size := &Survey{Exploration: e}, e.Search.Size
	if e.Places != nil {
		size = MaxTables * e.Cells
	}
	if v.room = size; size > maxLayered && (!tables || e.Layer == nil || size > MaxTables*e.Cells) {
		v.room = e.Cells
	}
	if e.Places != nil {
		return v, v.grow(ctx, e.Cells)
	}
	v.isMerged = v.room < size
	return v, v.grow(ctx, v.room)
}

func (v *Survey) grow(ctx context.Context, ranks int) error {
	if err := budget.Ask(ctx, budget.Searching, ranks+v.Cells/4, 4); err != nil {
		return err
	}
	v.ranks = append(v.ranks, make([]int32, ranks-len(v.ranks))...)
	return nil
}

// mark gives a place a rank, unless it has one.
func (v *Survey) mark(ctx context.Context, place int, rank int32) error {
	if place >= v.room {
		place, v.isMerged = place%v.Cells, true
	}
	if place >= len(v.ranks) {
		if err := v.grow(ctx, (place/v.Cells+1)*v.Cells); err != nil {
			return err
		}
	}
	v.ranks[place] = cmp.Or(v.ranks[place], rank)
	return nil
}

func (e Exploration) survey(ctx context.Context, tables bool) (*Survey, error) {
	v, err := e.newSurvey(ctx, tables)
	if err != nil {
		return nil, err
	}
	if one := make([]int, 1); e.Places == nil {
		e.Places = func(state State) []int { return append(one[:0], e.Search.Index(state)) }
	}
	var total wave
	var refusal error
	meter, reached := budget.NewMeter(ctx, budget.Searching), make([]bool, e.Cells)
	err = e.Search.Spread(ctx, func(cost int, states []State, queued int) bool {
		cost += e.Base
		needed := (!e.Best.Wins() || cost <= e.Best.Cost()) && (!e.Endless || cost <= e.Answered)
		if !needed && !tables {
			return false
		}
		if v.costs == nil || cost > v.costs[len(v.costs)-1] {
			v.costs, total = append(v.costs, cost), wave{rank: total.rank + 1, seen: total.seen, cells: total.cells}
		}
		total.queued, total.seen = max(total.queued, int32(queued)), total.seen+int32(len(states))
		for _, state := range states {
			for _, place := range e.Places(state) {
				if v.isCut = !needed && e.Endless && (total.seen > maxEndless || place >= v.room && !v.isMerged); v.isCut {
					return false
				}
				if refusal = v.mark(ctx, place, total.rank); refusal != nil {
					return false
				}
				if !reached[place%e.Cells] {
					reached[place%e.Cells] = true
					total.cells, total.newCells = total.cells+1, total.newCells+1
				}
			}
		}
		if needed {
			v.waves = append(v.waves[:total.rank-1], total)
		}
		refusal = meter.Spend(len(states), len(v.costs)*waveBytes)
		return refusal == nil
	})
	if err != nil && ctx.Err() == nil && e.Endless && v.costs != nil && v.costs[len(v.costs)-1] >= e.Answered {
		v.isCut, err = true, nil // a number that grows too large past the answer is no fault
	}
	if v.isCut {
		v.forgetPastAnswer()
	}
	if v.waves == nil { // there is no start
		v.waves = []wave{{}}
	}
	return v, cmp.Or(err, refusal)
}

func (v *Survey) forgetPastAnswer() {
	v.costs = v.costs[:len(v.waves)]
	for place, rank := range v.ranks {
		if int(rank) > len(v.waves) {
			v.ranks[place] = 0
		}
	}
}

// paint marks the floor and the walls that are reached up to a rank, and the frontier if it is wanted.
func (v *Survey) paint(scene render.Scene, rank int32, frontier bool) []render.Scene {
	for layer := range slices.Chunk(v.ranks, v.Cells) {
		for cell, tile := range scene.Ground[:min(len(scene.Ground), v.Cells)] {
			switch reached := layer[cell]; {
			case reached == 0 || reached > rank:
			case reached == rank && frontier && (tile == render.Floor || tile == render.Wall || tile == Reached || tile == reachedWall):
				scene.Ground[cell] = Frontier
			case tile == render.Floor:
				scene.Ground[cell] = Reached
			case tile == render.Wall:
				scene.Ground[cell] = reachedWall
			}
		}
	}
	return []render.Scene{scene}
}

// Seen is how many states the search has met by the time it has its answer.
func (v *Survey) Seen() int { return int(v.waves[len(v.waves)-1].seen) }

// Longest is the most that the queue holds at the start of a layer.
func (v *Survey) Longest() int {
	return int(slices.MaxFunc(v.waves, func(a, b wave) int { return int(a.queued - b.queued) }).queued)
}

// Film shows the frontier growing, and then the route. It has scenes alone.
func (v *Survey) Film() Replay {
	return Replay{Steps: len(v.waves), Scenes: func(step int) []render.Scene {
		w, route, time := v.waves[min(step, len(v.waves)-1)], v.Bare, step
		if step == len(v.waves) && v.Best.Wins() {
			route, time = v.Best, 0
		}
		scene := v.Backdrop(route, time)
		scene.Status = fmt.Sprintf("queue %d · seen %d", w.queued, w.seen)
		return v.paint(scene, w.rank, step < len(v.waves))
	}}
}
