package replay

import (
	"cmp"
	"context"
	"image/color"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

var (
	sinkTile = &render.Tile{Emoji: "🕳️", Shortcode: ":hole:", Name: "sink", Glyph: 'O', Shape: render.Pit, Ink: color.RGBA{20, 20, 24, 255}}

	// A piece has the colour whose initial it is, or else the first that is free.
	pieceTiles = []*render.Tile{
		newTile("🔴", "red_circle", "", 'R', render.Ball, 216, 40, 56), newTile("🔵", "blue_circle", "", 'B', render.Ring, 24, 104, 224),
		newTile("🟢", "green_circle", "", 'G', render.Ball, 32, 152, 88), newTile("🟠", "orange_circle", "", 'O', render.Ring, 224, 120, 16),
		newTile("🟣", "purple_circle", "", 'P', render.Ball, 136, 72, 208), newTile("🟡", "yellow_circle", "", 'Y', render.Ring, 176, 136, 0),
	}
)

// cast is the kinds of pieces that a board has, in the order of the line. The first is the one whose path is traced.
type cast struct {
	symbols []layout.Symbol
	tiles   map[layout.Symbol]*render.Tile
}

func (s Stage) newCast() cast {
	c := cast{tiles: map[layout.Symbol]*render.Tile{}}
	for _, piece := range s.Pieces {
		c.symbols = append(c.symbols, piece.Symbol)
	}
	c.symbols = slices.Compact(c.symbols)
	place := func(symbol layout.Symbol) uint {
		return uint(slices.IndexFunc(s.Rules.Pieces, func(item syntax.Item) bool { return item.Names(symbol) }))
	}
	slices.SortStableFunc(c.symbols, func(a, b layout.Symbol) int { return cmp.Compare(place(a), place(b)) })
	free := slices.DeleteFunc(slices.Clone(pieceTiles), func(t *render.Tile) bool { return slices.Contains(c.symbols, layout.Symbol(t.Glyph)) })
	for i, symbol := range c.symbols {
		tile := pieceTiles[i%len(pieceTiles)]
		if own := slices.IndexFunc(pieceTiles, func(t *render.Tile) bool { return layout.Symbol(t.Glyph) == symbol }); own >= 0 {
			tile = pieceTiles[own]
		} else if len(free) > 0 {
			tile, free = free[0], free[1:]
		}
		c.tiles[symbol] = s.tileOf(symbol, lettered(tile, symbol))
	}
	return c
}

func (c cast) leads(symbol layout.Symbol) bool { return symbol == c.symbols[0] }

// roll is a piece's travel, cell by cell from where it stood.
type roll struct {
	board.Travel
	cells  []int
	atEdge bool // where it ends
}

func (r roll) end() int { return r.cells[len(r.cells)-1] }

// rolls has one for each piece that is on the board before a step.
func (s Stage) rolls(route solver.Route, step int) (all []roll, travels []board.Travel) {
	s.kept.Lock()
	defer s.kept.Unlock()
	move := s.moveAt(route, step)
	travels = s.stepper().Travels(route.States[step-1], move)
	d := s.Moves[move].Direction
	for _, t := range travels {
		if t.Cell == s.Gone() {
			continue
		}
		r := roll{Travel: t, cells: []int{t.Cell}}
		for {
			row, col := r.end()/s.Cols+d.Down, r.end()%s.Cols+d.Right
			if r.atEdge = uint(row) >= uint(s.Rows) || uint(col) >= uint(s.Cols); r.atEdge || r.end() == t.To {
				break
			}
			r.cells = append(r.cells, row*s.Cols+col)
		}
		all = append(all, r)
	}
	return all, travels
}

// standing puts the pieces where they are in a state.
func (s Stage) standing(state solver.State) (sprites []render.Sprite) {
	cast := s.newCast()
	for _, piece := range s.PiecesAt(state) {
		sprites = append(sprites, render.Still(cast.tiles[piece.Symbol], piece.Cell))
	}
	return sprites
}

// drawPieces shows a step's rolls. Step 0 has the whole path of the first kind of piece.
func (s Stage) drawPieces(route solver.Route, step int) render.Scene {
	scene, cast := s.ground(0, 0), s.newCast()
	if !isMade(route, step) {
		for i := 1; step == 0 && i <= min(route.Len(), maxLinks) && isMade(route, i) && s.request.Err() == nil; i++ {
			rolls, _ := s.rolls(route, i)
			for _, r := range rolls {
				for _, cell := range r.cells {
					if cast.leads(r.Symbol) && scene.Ground[cell] == render.Floor {
						scene.Ground[cell] = render.Trail
					}
				}
			}
		}
		scene.Sprites = s.standing(route.States[step])
		return scene
	}
	var stay, sink []render.Sprite
	rolls, _ := s.rolls(route, step)
	d := s.Moves[s.moveAt(route, step)].Direction
	for _, r := range rolls {
		sprite := render.Sprite{Tile: cast.tiles[r.Symbol], From: r.Cell, To: r.end(), Traced: cast.leads(r.Symbol) && max(d.Down, -d.Down, d.Right, -d.Right) == 1}
		switch {
		case !r.Sinks:
			stay = append(stay, sprite)
			continue
		case route.After(step) == solver.Won:
			sprite.Becomes = render.Success
		default:
			sprite.Becomes = scene.Ground[r.end()]
		}
		sink = append(sink, sprite)
	}
	scene.Sprites = slices.Concat(sink, stay) // what is left is never hidden
	return scene
}

// explainPieces says which piece is which, unless its colour does.
func (s Stage) explainPieces(isTraced bool) text.Text {
	var parts []text.Text
	cast := s.newCast()
	if isTraced && cast.symbols != nil {
		parts = append(parts, text.Say("the path of %s is traced", "%s 말이 지나갈 길을 표시했어요", cast.tiles[cast.symbols[0]].Emoji))
	}
	for _, symbol := range cast.symbols[:min(len(cast.symbols), len(pieceTiles))] {
		tile := cast.tiles[symbol]
		if !slices.ContainsFunc(pieceTiles, func(t *render.Tile) bool { return *t == *tile }) && s.tileOf(symbol, nil) == nil {
			parts = append(parts, text.Say("%s is a piece %s", "%s 표시는 %s 말이에요", tile.Emoji, text.Code(symbol.String())))
		}
	}
	return text.Join("; ", parts...)
}

// tellPieces says what a step does to the first few pieces. One is named by its place too, if another looks the same.
func (s Stage) tellPieces(route solver.Route, step int) text.Text {
	const mostTold = 4
	if move := s.moveAt(route, step); s.Moves[move].Direction == (syntax.Direction{}) {
		return s.tellStay(move)
	}
	cast := s.newCast()
	rolls, travels := s.rolls(route, step)
	slices.SortStableFunc(rolls, func(a, b roll) int { return oneIf(cast.leads(b.Symbol)) - oneIf(cast.leads(a.Symbol)) })
	var parts []text.Text
	for _, r := range rolls[:min(len(rolls), mostTold)] {
		emoji := cast.tiles[r.Symbol].Emoji
		name := text.Verbatim(emoji)
		if slices.ContainsFunc(rolls, func(other roll) bool { return other.Cell != r.Cell && cast.tiles[other.Symbol].Emoji == emoji }) {
			name = text.Say("%s at %s", "%[2]s의 %[1]s", emoji, scenes.Where(s.Content, r.Cell))
		}
		var blocker string
		if r.Blocker >= 0 {
			blocker = cast.tiles[travels[r.Blocker].Symbol].Emoji
		}
		parts = append(parts, text.Join(" ", name, s.tellRoll(r, blocker)))
	}
	if len(rolls) > mostTold {
		parts = append(parts, text.Say("and %d more", "그 밖에 %d개", len(rolls)-mostTold))
	}
	return text.Say("%[1]s", "%[2]s", text.Join("; ", parts...), text.Join(", ", parts...))
}

func (s Stage) tellRoll(r roll, blocker string) text.Text {
	switch length := len(r.cells) - 1; {
	case r.To == s.Gone():
		return text.Say("falls off the board", "보드 밖으로 떨어짐")
	case r.Sinks && s.Roles[r.To]&board.Sink != 0:
		return text.Say("moves %d into the sink", "%d칸 가서 구멍에 빠짐", length)
	case r.Sinks:
		return text.Say("moves %d onto another piece, and is gone", "%d칸 가서 다른 말과 만나 사라짐", length)
	case length > 0:
		return text.Say("moves %d", "%d칸 이동", length)
	case blocker != "":
		return text.Say("is stopped by %s", "%s에 막힘", blocker)
	case r.atEdge:
		return text.Say("is stopped by the edge", "가장자리에 막힘")
	default:
		return text.Say("is stopped by a wall", "벽에 막힘")
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// piecesRanOut shows where the first kind of piece can come to rest, as the search goes through all of its states.
func (s Stage) piecesRanOut(ctx context.Context) (text.Text, solver.Replay, error) {
	cast, costs := s.newCast(), slices.Repeat([]int{-1}, len(s.Cells))
	levels, err := sampleLevels(ctx, s.Walker(ctx).Endless(s.Starts), func(of *level, state solver.State) bool {
		for _, piece := range s.PiecesAt(state) {
			if cast.leads(piece.Symbol) && costs[piece.Cell] < 0 {
				costs[piece.Cell] = of.cost
			}
		}
		return false
	})
	switch {
	case err != nil:
		return text.Text{}, solver.Replay{}, err
	case cast.symbols == nil:
		return text.Join("; ", text.Say("the board has no piece", "보드에 말이 없어요"), s.ranOut(levels)), solver.Still(s.Opening()), nil
	}
	replay := solver.Replay{Steps: len(levels) - 1, Progress: text.StepOf}
	replay.Event = func(step int) text.Text {
		switch {
		case step > 0:
			return tellLevel(levels[step])
		case slices.Max(costs) > 0:
			return text.Say("🟩 marks where %s can come to rest", "🟩 표시는 %s 말이 멈출 수 있는 칸이에요", cast.tiles[cast.symbols[0]].Emoji)
		default:
			return text.Text{}
		}
	}
	replay.Scenes = func(step int) []render.Scene {
		scene, now := s.Opening(), levels[step].cost
		for cell, cost := range costs {
			switch {
			case cost < 0 || scene.Ground[cell] != render.Floor:
			case step == 0 || cost < now:
				scene.Ground[cell] = solver.Reached
			case cost == now:
				scene.Ground[cell] = solver.Frontier
			}
		}
		return []render.Scene{scene}
	}
	return s.ranOut(levels), replay, nil
}
