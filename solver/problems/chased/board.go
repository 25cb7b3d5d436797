package chased

import (
	"sync"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
)

const floor layout.Symbol = '.'

// setting is what tells the three problems apart.
type setting struct {
	wall, hazard, runner layout.Symbol
	den                  layout.Symbol // 0 if the way out is over the edge
	threat               text.Text
	walledIn             text.Text // why there is no way out, where the hazard is not why
	clock                clock

	walk.Style
	hazardTile *render.Tile
}

type clock struct {
	length   func(n int) text.Text
	progress func(step, total int) text.Text
}

var (
	seconds = clock{text.Seconds, text.SecondOf}
	minutes = clock{
		func(n int) text.Text { return text.Counted(n, "%d minute", "%d minutes", "%d분") },
		func(step, total int) text.Text {
			return text.Say("Minute %d of %d", "%d분째 (총 %d분)", step, total)
		},
	}
)

func newSetting(s setting, hazard, runner *render.Tile) *setting {
	cells := []layout.Cell{
		layout.Floor(floor, 24, walk.Floor(tooLateTile)...), layout.Wall(s.wall, 14, render.Wall), layout.Plain(s.hazard, 2, hazard), layout.Piece(s.runner, runner),
	}
	if s.den != 0 {
		cells = append(cells, layout.Piece(s.den, denTile))
	}
	s.Style, s.hazardTile = walk.Style{Legend: layout.Packed(cells...).IgnoringCase(), Runner: runner}, hazard
	return &s
}

func (s *setting) game() *solver.Game {
	return &solver.Game{
		Board: s.newBoard,
		Moves: walk.Steps, Arrows: walk.Arrows, Pad: walk.StepPad,
		Grades: [2]int{6, 10},
		Words: solver.Words{
			Length:   s.clock.length,
			Solved:   func(n int) text.Text { return text.EscapedIn(s.clock.length(n)) },
			Progress: s.clock.progress,
			LostOn: func(step int) text.Text {
				return text.Say("move %d runs into a wall or %s", "%d번째 이동에서 벽이나 %s에 막혀요", step, s.threat)
			},
			Unfinished: text.Say("the route never gets away", "탈출하기 전에 경로가 끝나요"),
		},
	}
}

// board's states have the time as what is spent. The earliest visit to a cell is the best, so a search ignores it.
type board struct {
	walk.Grid
	*setting
	spread func() spread // worked out when it is first needed, which for the answer alone is never
}

// spread is a flood whose steps are the ticks at which the hazard takes the cells.
type spread struct {
	*flood.Flood
	wave []int32
}

func (s *setting) newBoard(c layout.Content) solver.Board {
	spot := func(piece layout.Symbol) walk.Spot {
		if piece == 0 {
			return walk.Spot{Row: -1}
		}
		cell := layout.Index(c.Cells, piece)
		return walk.Spot{Row: cell / c.Cols, Col: cell % c.Cols}
	}
	return &board{walk.Grid{Content: c, Style: &s.Style, From: spot(s.runner), To: spot(s.den)}, s, sync.OnceValue(func() spread {
		f := flood.New(c, func(cell layout.Symbol) bool { return cell != s.wall && cell != s.den })
		return spread{f, f.From(flood.Find(c.Cells, s.hazard)...)}
	})}
}

// holds relies on a negative distance, which is never, being huge without its sign.
func (b *board) holds(cell, tick int) bool { return uint32(b.spread().Steps[cell]) <= uint32(tick) }

func (b *board) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	to, inside := b.Next(from, m)
	to.Spent++
	switch {
	case !inside && b.den == 0:
		return from + walk.Spot{Spent: 1}.State(), solver.Won
	case !inside || b.At(to) == b.wall:
		return from, solver.Illegal
	case b.holds(b.Cell(to), to.Spent):
		return to.State(), solver.Lost
	default:
		return b.Arrive(to)
	}
}

// heldBy counts the cells that the hazard holds at a tick.
func (b *board) heldBy(tick int) int { return b.spread().Within(b.spread().wave, tick) }

func (b *board) ground(tick int) render.Scene {
	scene := b.Grid.Legend.Scene(b.Content)
	for _, cell := range b.spread().wave[:b.heldBy(tick)] {
		scene.Ground[cell] = b.hazardTile
	}
	return scene
}

func (b *board) Draw(p solver.Route, step int) []render.Scene {
	return b.DrawOn(b.ground(step), p, step)
}

// Explore shows the search while the hazard spreads.
func (b *board) Explore(e *solver.Exploration) { e.Backdrop, e.DeadEnd = b.backdrop, b.deadEnd }

// backdrop leaves the runner out once the search has left the start.
func (b *board) backdrop(p solver.Route, tick int) render.Scene {
	scene := b.DrawOn(b.ground(tick), p, 0)[0]
	if tick > 0 {
		scene.Sprites = nil
	}
	return scene
}

func (b *board) Tell(p solver.Route, step int) text.Text {
	if step == 0 {
		return b.Grid.Tell(p, 0)
	}
	event := b.Grid.Tell(p, step)
	switch outcome := p.After(step); {
	case outcome == solver.Illegal:
		return event
	case outcome == solver.Won && b.den == 0:
		event = text.Say("steps off the edge, and is out", "밖으로 나가 탈출")
	case outcome == solver.Lost:
		event = text.Say("%s, where %s already is", "%s했지만 이미 %s이 번진 칸", event, b.threat)
	}
	return text.Join(" ", b.tellSpread(step), event)
}

// tellSpread is the first half of a tick's caption. It is empty if the hazard takes no cell.
func (b *board) tellSpread(tick int) text.Text {
	if cells := b.heldBy(tick) - b.heldBy(tick-1); cells > 0 {
		return text.Say("%s takes %s, and the runner", "%s이 %s 번진 뒤", b.threat, text.Cells(cells))
	}
	return text.Text{}
}
