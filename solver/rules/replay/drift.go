package replay

import (
	"context"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

var (
	rockTile       = newTile("🪨", "rock", "drifting", '&', render.Block, 120, 128, 144)
	goneByThenTile = newTile("🟧", "orange_square", "gone by then", '%', render.Block, 208, 128, 40)
	hiddenGoalTile = newTile("🚧", "construction", "covered goal", '#', render.Block, 112, 80, 58)
	couldBeTile    = newTile("🟩", "green_square", "could be here", '?', render.Ring, 32, 152, 88)
)

// mostGliding is the most cells of a board on which what drifts is seen on its way.
const mostGliding = 1 << 11

// driftTiles gives each symbol that drifts one tile.
func (s Stage) driftTiles(likeWalls bool) func(layout.Symbol) *render.Tile {
	tiles := map[layout.Symbol]*render.Tile{}
	return func(symbol layout.Symbol) *render.Tile {
		switch {
		case likeWalls:
			return s.tileOf(symbol, render.Wall)
		case tiles[symbol] == nil:
			tiles[symbol] = s.tileOf(symbol, lettered(rockTile, symbol))
		}
		return tiles[symbol]
	}
}

// withDrift puts what drifts under a scene's sprites, as it is after so many steps, or on its way from there.
func (s Stage) withDrift(scene render.Scene, steps int, shifts bool) render.Scene {
	if s.Rules.Drifts == nil {
		return scene
	}
	if scene.Digits || len(s.Cells) > mostGliding {
		return s.coveredByDrift(scene, steps+oneIf(shifts))
	}
	falls := !slices.ContainsFunc(s.Rules.Drifts, func(d syntax.Drift) bool { return d.Direction != syntax.Direction{Down: 1} })
	var leaving, staying []render.Sprite
	tileOf := s.driftTiles(s.Open() == len(s.Cells) && len(s.Rules.Drifts) == 1) // or else they could not be told apart
	for _, t := range s.Drifting(steps) {
		sprite := render.Still(tileOf(t.Symbol), t.Cell)
		switch under := scene.Ground[t.Cell]; {
		case !shifts && under.Shape == render.Chequer:
			sprite.Tile = hiddenGoalTile
		case !shifts:
		case !t.Sinks:
			if sprite.To = t.To; scene.Ground[t.To].Shape == render.Chequer {
				sprite.Tile = hiddenGoalTile
			}
		case falls:
			sprite.To += s.Cols // which is out of sight
		default:
			sprite.Becomes = under
			leaving = append(leaving, sprite)
			continue
		}
		staying = append(staying, sprite)
	}
	scene.Sprites = slices.Concat(leaving, staying, scene.Sprites)
	return scene
}

// coveredByDrift is withDrift where sprites would be too many, or would hide the symbols.
func (s Stage) coveredByDrift(scene render.Scene, steps int) render.Scene {
	scene.Ground = slices.Clone(scene.Ground)
	tileOf, symbols := s.driftTiles(false), map[int]layout.Symbol{}
	for _, t := range s.Drifting(steps) {
		if scene.Ground[t.Cell] = tileOf(t.Symbol); scene.Digits {
			symbols[t.Cell] = t.Symbol
		}
	}
	if label := scene.Label; scene.Digits {
		scene.Label = func(cell int) string {
			if symbol, isCovered := symbols[cell]; isCovered {
				return text.Quote(symbol.String())
			}
			return label(cell)
		}
	}
	return scene
}

// driftAfter makes two phases of a step's scene: the move, and then the drift. Step 0 marks what drifts off the route in time.
func (s Stage) driftAfter(scene render.Scene, route solver.Route, step int) []render.Scene {
	steps, areGone := s.Drifted(route.States[max(step-1, 0)])
	if !isMade(route, step) || areGone {
		own := len(scene.Sprites)
		scene = s.withDrift(scene, steps, false)
		for i, sprite := range scene.Sprites[:len(scene.Sprites)-own] {
			if step == 0 && scene.Ground[sprite.To] == render.Trail {
				scene.Sprites[i].Tile = goneByThenTile
			}
		}
		return []render.Scene{scene}
	}
	moving, rested := scene, scene
	moving.Sprites, rested.Sprites = slices.Clone(scene.Sprites), slices.Clone(scene.Sprites)
	for i, sprite := range scene.Sprites {
		rested.Sprites[i].From = sprite.To
		if s.Rules.Pieces == nil {
			moving.Sprites[i].Becomes = nil
		} else if sprite.Becomes != nil {
			rested.Sprites[i].Tile, rested.Sprites[i].Becomes = sprite.Becomes, nil
		}
	}
	return []render.Scene{s.withDrift(moving, steps, false), s.withDrift(rested, steps, true)}
}

// tellDrift is the end of a step's caption.
func (s Stage) tellDrift(route solver.Route, step int) text.Text {
	if s.Rules.Drifts == nil || route.After(step) == solver.Won {
		return text.Text{}
	}
	steps, areGone := s.Drifted(route.States[step-1])
	switch d := s.Rules.Drifts[0]; {
	case areGone:
		return text.Text{}
	case route.After(step) == solver.Lost && s.isCaught(route.States[step], steps):
		return text.Say("and is hit by what drifts", "밀려온 칸에 부딪힘")
	case len(s.Rules.Drifts) == 1 && d.Direction == syntax.Direction{Down: 1}:
		return text.Say("every %s falls", "%s 칸이 내려옴", text.Code(d.Cells.String()))
	default:
		return text.Say("the cells drift on", "흐르는 칸이 움직임")
	}
}

// isCaught reports whether the drift that follows so many steps ends on the walker, or on a piece.
func (s Stage) isCaught(state solver.State, steps int) bool {
	cells := s.standsOn(state)
	return slices.ContainsFunc(s.Drifting(steps), func(t board.Travel) bool { return slices.Contains(cells, t.To) })
}

// standsOn lists the walker's cell, or those of the pieces.
func (s Stage) standsOn(state solver.State) (cells []int) {
	if s.Rules.Pieces == nil {
		return []int{s.Cell(state)}
	}
	for _, piece := range s.PiecesAt(state) {
		cells = append(cells, piece.Cell)
	}
	return cells
}

// overtaken shows where the walker could be after each move, if no route outlasts the drift. Else its reason is empty.
func (s Stage) overtaken(ctx context.Context) (text.Text, solver.Replay, error) {
	lastMet := make([]int, len(s.Cells)) // the cost, plus 1
	levels, err := sampleLevels(ctx, s.Walker(ctx).Endless(s.Starts), func(of *level, state solver.State) bool {
		isNew := lastMet[s.Cell(state)] <= of.cost
		lastMet[s.Cell(state)] = of.cost + 1
		return isNew
	})
	if err != nil {
		return text.Text{}, solver.Replay{}, err
	}
	if _, areGone := s.Drifted(levels[len(levels)-1].sample[0]); areGone {
		return text.Text{}, solver.Replay{}, nil
	}
	replay := solver.Replay{Steps: len(levels), Progress: s.words().Progress}
	replay.Event = func(step int) text.Text {
		switch step {
		case 0:
			return text.Text{}
		case len(levels):
			return text.Say("no cell is left", "남은 칸이 없어요")
		default:
			return text.Say("the runner could be on %s (🟩)", "있을 수 있는 곳은 %s(🟩)", text.Cells(len(levels[step].sample)))
		}
	}
	replay.Scenes = func(step int) []render.Scene {
		if step == 0 {
			return []render.Scene{s.Opening()}
		}
		scene := s.ground(0, step)
		for i := 0; step < len(levels) && i < len(levels[step].sample); i++ {
			scene.Ground[s.Cell(levels[step].sample[i])] = couldBeTile
		}
		return []render.Scene{s.withDrift(scene, step-1, true)}
	}
	return text.Say("every way is cut off by move %d", "어디로 가도 늦어도 %d번째 이동에서 막혀요", len(levels)), replay, nil
}
