package solver

import (
	"cmp"
	"context"
	"fmt"
	"image/color"
	"slices"
	"strconv"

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

// Survey is a plain search, watched.
type Survey struct {
	Solution
	cells int
	// ranks has the place of a state's cost among the costs, counted from 1, or 0 if it is never
	// reached. It goes by index or, if the layers are too many, by cell.
	ranks []int32
	costs []int
	waves []wave // of the first costs, as far as the answer needs them
}

// wave is the states of one cost.
type wave struct{ rank, queued, seen, cells, newCells int32 }

// maxLayered is the most states that each get a cost of their own, unless tables need them to.
const maxLayered = 1 << 21

// Survey searches as far as the best route's cost or, for tables, until nothing is left.
func (s Solution) Survey(ctx context.Context, tables bool) (*Survey, error) {
	search := s.BFS(s.board)
	cells, _ := s.board.Size()
	v := &Survey{Solution: s, cells: cells}
	kept := search.Size
	if kept > maxLayered && (!tables || s.Game.Layer == nil) {
		kept = cells
	}
	if err := budget.Ask(ctx, budget.Searching, kept+2*len(search.OtherStarts), 4); err != nil {
		return nil, err
	}
	v.ranks = make([]int32, kept)

	// The goal is queued like any state, and marked if there is no going on from it.
	const over = 1 << 63
	search.AtGoal, search.Limit = false, NoLimit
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
	var total wave
	var refusal error
	meter := budget.NewMeter(ctx, budget.Searching)
	reached := make([]bool, cells)
	search.watch = func(cost int, states []State, queued int) bool {
		v.costs = append(v.costs, cost)
		total = wave{rank: total.rank + 1, queued: int32(queued), seen: total.seen + int32(len(states)), cells: total.cells}
		for _, state := range states {
			index := search.Index(state)
			if v.ranks[index%kept] == 0 {
				v.ranks[index%kept] = total.rank
			}
			if !reached[index%cells] {
				reached[index%cells] = true
				total.cells, total.newCells = total.cells+1, total.newCells+1
			}
		}
		needed := !s.Best.Wins() || cost <= s.Best.Cost()
		if needed {
			v.waves = append(v.waves, total)
		}
		const waveBytes = 28
		refusal = meter.Spend(len(states), len(v.costs)*waveBytes)
		return (needed || tables) && refusal == nil
	}
	_, err := search.Run(ctx)
	return v, cmp.Or(err, refusal)
}

func (v *Survey) backdrop(p Route, time int) render.Scene {
	if own, ok := v.board.(changing); ok {
		return own.Backdrop(p, time)
	}
	return v.board.Draw(p, 0)[0]
}

// paint marks the floor and the walls that are reached up to a rank, and the frontier if it is wanted.
func (v *Survey) paint(scene render.Scene, rank int32, frontier bool) []render.Scene {
	for layer := range slices.Chunk(v.ranks, v.cells) {
		for cell, tile := range scene.Ground[:min(len(scene.Ground), v.cells)] {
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
	bare := v.Walk(v.board, "")
	return Replay{Steps: len(v.waves), Scenes: func(step int) []render.Scene {
		w, route, time := v.waves[min(step, len(v.waves)-1)], bare, step
		if step == len(v.waves) && v.Best.Wins() {
			route, time = v.Best, 0
		}
		scene := v.backdrop(route, time)
		scene.Status = fmt.Sprintf("queue %d · seen %d", w.queued, w.seen)
		return v.paint(scene, w.rank, step < len(v.waves))
	}}
}

// deadEnd shows all that can be reached, and then the reach growing until it stops.
func (v *Survey) deadEnd() Replay {
	bare, last := v.Walk(v.board, ""), len(v.waves)-1
	for v.waves[last].newCells == 0 {
		last--
	}
	return Replay{
		Steps:    last + 1,
		Progress: v.Game.Progress,
		Event: func(step int) text.Text {
			switch w := v.waves[min(step, last)]; {
			case step == 0:
				return v.tellReach(v.waves[last])
			case step > last:
				return text.Say("no new cell can be reached", "더 갈 수 있는 칸이 없어요")
			default:
				return text.Say("%s newly reached (🟪), %d in all", "%s에 새로 도달(🟪), 모두 %d칸", text.Cells(int(w.newCells)), w.cells)
			}
		},
		Scenes: func(step int) []render.Scene {
			if step == 0 || step > last {
				return v.paint(v.backdrop(bare, step), v.waves[last].rank, false)
			}
			return v.paint(v.backdrop(bare, step), v.waves[step].rank, true)
		},
	}
}

// tellReach speaks of walls only on a board where some are entered.
func (v *Survey) tellReach(last wave) text.Text {
	cells, scene := text.Cells(int(last.cells)), v.paint(v.backdrop(v.Walk(v.board, ""), 0), last.rank, false)[0]
	if slices.Contains(scene.Ground, reachedWall) {
		return text.Say("only %s can be reached: 🟩, or 🟧 if it is a wall", "갈 수 있는 곳은 %s뿐이에요. 🟩 표시가 그 칸이고, 벽이라면 🟧 표시예요", cells)
	}
	return text.Say("only %s can be reached (🟩)", "갈 수 있는 곳은 %s(🟩)뿐이에요", cells)
}

// Table is the least cost of reaching each cell.
type Table struct {
	Title text.Text // empty if there is just the one
	Scene render.Scene
}

// Tables gives one for each layer that was reached, or one for all if the game does not name its layers.
func (v *Survey) Tables() []Table {
	ground := v.backdrop(v.Walk(v.board, ""), 0)
	for cell, tile := range ground.Ground {
		if tile != render.Wall {
			ground.Ground[cell] = render.Floor
		}
	}
	table := func(title text.Text, ranks []int32) Table {
		scene := render.Scene{Width: ground.Width, Ground: ground.Ground, Margin: ground.Margin, Notes: ground.Notes, Digits: true}
		scene.Label = func(cell int) string {
			var least int32
			for i := cell; i < len(ranks) && cell < v.cells; i += v.cells {
				if ranks[i] > 0 && (least == 0 || ranks[i] < least) {
					least = ranks[i]
				}
			}
			if least == 0 {
				return ""
			}
			return strconv.Itoa(v.costs[least-1])
		}
		return Table{title, scene}
	}
	if v.Game.Layer == nil {
		return []Table{table(text.Text{}, v.ranks)}
	}
	var tables []Table
	for layer := range len(v.ranks) / v.cells {
		if ranks := v.ranks[layer*v.cells:][:v.cells]; slices.Max(ranks) > 0 {
			tables = append(tables, table(v.Game.Layer(layer), ranks))
		}
	}
	return tables
}
