package replay

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

func newTile(emoji, shortcode, name string, glyph byte, shape render.Shape, r, g, b uint8) *render.Tile {
	return &render.Tile{Emoji: emoji, Shortcode: ":" + shortcode + ":", Name: name, Glyph: glyph, Shape: shape, Ink: color.RGBA{r, g, b, 255}}
}

// Fire is a cell that burns.
var Fire = newTile("🔥", "fire", "fire", 'F', render.Drop, 228, 64, 24)

// Runner is whoever takes the route.
var Runner = walk.Runner("🏃", ":person_running:", 'P')

var (
	startTile  = newTile("🔵", "blue_circle", "start", 'S', render.Ring, 88, 80, 220)
	keyTile    = newTile("🔑", "key", "key", 'k', render.Ring, 200, 140, 0)
	doorTile   = newTile("🚪", "door", "door", 'D', render.Ball, 168, 72, 40)
	openedTile = newTile("🔓", "unlock", "open door", '/', render.Ring, 150, 150, 150)
	viaTile    = newTile("📍", "round_pushpin", "via", 'V', render.Ring, 216, 48, 72)
	itemTile   = newTile("💎", "gem", "to collect", '$', render.Ring, 0, 150, 190)
	portalTile = newTile("🌀", "cyclone", "portal", 'O', render.Ring, 136, 72, 208)
	endTile    = newTile("📍", "round_pushpin", "end", '$', render.Ball, 216, 48, 72)
)

// own returns the legend's tile for a cell, or else the usual one.
func (s Stage) own(cell int, usual *render.Tile) *render.Tile { return s.tileOf(s.Cells[cell], usual) }

func (s Stage) tileOf(symbol layout.Symbol, usual *render.Tile) *render.Tile {
	if s.Legend == nil {
		return usual
	}
	i := s.Legend.Index(symbol)
	if i < 0 || s.Legend.Cells[i].Tiles == nil {
		return usual
	}
	return s.Legend.Cells[i].Tiles[0]
}

// runner is the tile of whoever starts on a cell.
func (s Stage) runner(start int) *render.Tile {
	if own := s.own(start, render.Floor); own.Shape == render.Ball {
		return own
	}
	return s.apart(cmp.Or(s.Story.Runner, Runner))
}

// apart gives a tile another glyph if a key, a door or a portal shows the same one.
func (s Stage) apart(tile *render.Tile) *render.Tile {
	named := slices.Concat(s.Rules.Portals, s.Rules.Keys())
	for _, lock := range s.Rules.Locks {
		named = append(named, lock.Doors...)
	}
	for _, glyph := range append([]byte{tile.Glyph}, spareGlyphs[tile.Shape]...) {
		switch symbol := layout.Symbol(glyph); {
		case s.Has(symbol) && named.Names(symbol):
		case glyph == tile.Glyph:
			return tile
		default:
			other := *tile
			other.Glyph = glyph
			return &other
		}
	}
	return tile
}

var spareGlyphs = map[render.Shape]string{render.Ball: "@&", render.Drop: "^~", render.Chequer: ">="}

func isFire(tile *render.Tile) bool { return tile.Shape == render.Drop }

// painter draws the ground of one scene.
type painter struct {
	Stage
	state    solver.State
	goal     *render.Tile // nil if goals are not marked
	lettered map[letteredTile]*render.Tile
}

type letteredTile struct {
	tile   *render.Tile
	symbol layout.Symbol
}

// ground draws the board as it is in a state, after so many moves.
func (s Stage) ground(state solver.State, moves int) render.Scene {
	p := painter{Stage: s, state: state, lettered: map[letteredTile]*render.Tile{}}
	if s.Rules.WantsRoute() && !s.To.Has(syntax.Any) {
		p.goal = s.apart(walk.Goal)
	}
	scene := render.Scene{Width: s.Cols, Ground: make([]*render.Tile, len(s.Cells)), Storeys: s.Content.Layers}
	if s.Rules.IsGraph {
		scene.Chart = s.chart()
	}
	var recent [256]struct { // most cells look like the last one of their symbol
		symbol layout.Symbol
		role   board.Role
		tile   *render.Tile
	}
	for cell, symbol := range s.Cells {
		last, role := &recent[byte(symbol)], s.Roles[cell]
		if last.tile == nil || last.symbol != symbol || last.role != role || role&(board.Waypoint|board.Door) != 0 {
			last.symbol, last.role, last.tile = symbol, role, p.tile(cell)
		}
		scene.Ground[cell] = last.tile
	}
	if burnt := s.Burnt(moves); len(burnt) > 0 {
		scenes.Paint(scene, burnt, s.own(int(burnt[0]), s.apart(Fire)))
	}
	if s.hasPairs() && !s.Rules.IsGraph && render.Fits(scene) {
		scene.Margin = p.letters()
	}
	return scene
}

func (p painter) tile(cell int) *render.Tile {
	role, waypoints := p.Roles[cell], p.WaypointsOn(cell, p.state)
	switch {
	case p.Rules.Pieces != nil && role&board.Sink != 0:
		return p.own(cell, sinkTile)
	case role&board.Wall != 0:
		return p.own(cell, cmp.Or(p.Story.Wall, render.Wall))
	case p.IsShut(cell, p.state):
		return p.own(cell, p.withLetter(doorTile, cell))
	case waypoints.Key:
		return p.own(cell, p.withLetter(keyTile, cell))
	case waypoints.Item:
		return p.own(cell, itemTile)
	case waypoints.Via:
		return p.own(cell, viaTile)
	case role&board.Goal != 0 && p.goal != nil && p.own(cell, render.Floor) == render.Floor:
		return p.goal
	case role&board.Goal != 0 && p.goal != nil:
		return p.own(cell, p.goal)
	case role&board.Door != 0:
		return p.own(cell, openedTile)
	case role&board.Portal != 0:
		return p.withLetter(portalTile, cell)
	case role&board.Waypoint != 0 || role&board.Start != 0 && p.Rules.WantsRoute():
		return render.Floor
	default:
		return p.own(cell, cmp.Or(p.Story.Floor, render.Floor))
	}
}

// withLetter returns a tile that shows the cell's own letter, since that tells which key is for which door.
func (p painter) withLetter(tile *render.Tile, cell int) *render.Tile {
	if p.Rules.IsGraph {
		return tile
	}
	key := letteredTile{tile, p.Cells[cell]}
	if p.lettered[key] == nil {
		p.lettered[key] = lettered(tile, key.symbol)
	}
	return p.lettered[key]
}

// lettered gives a tile a symbol for its glyph, if it can be one.
func lettered(tile *render.Tile, symbol layout.Symbol) *render.Tile {
	if symbol <= ' ' || symbol >= unicode.MaxASCII {
		return tile
	}
	other := *tile
	other.Glyph = byte(symbol)
	return &other
}

// hasPairs reports whether keys, doors or portals come in kinds that their emoji cannot tell apart.
func (s Stage) hasPairs() bool { return len(s.Rules.Locks) > 1 || s.Rules.Portals != nil }

// letters lists those of each row's keys, doors and portals.
func (p painter) letters() []string {
	margin := make([]string, len(p.Cells)/p.Cols)
	for cell, role := range p.Roles {
		letter := p.Cells[cell]
		shown := role&(board.Door|board.Portal) != 0 || p.WaypointsOn(cell, p.state).Key
		if shown && letter <= unicode.MaxASCII && (unicode.IsLetter(rune(letter)) || unicode.IsDigit(rune(letter))) {
			margin[cell/p.Cols] = strings.TrimSpace(margin[cell/p.Cols] + " " + letter.String())
		}
	}
	return margin
}

// symbolsOn labels each cell of a scene with what the input has there, but for walls and fire.
func (s Stage) symbolsOn(scene render.Scene) func(cell int) string {
	return func(cell int) string {
		if s.Roles[cell]&board.Wall != 0 || isFire(scene.Ground[cell]) {
			return ""
		}
		return text.Quote(s.Cells[cell].String())
	}
}

// showDigits has a scene show the cells as they are written, if the moves depend on them and no tile tells them apart.
func (s Stage) showDigits(scene *render.Scene) {
	readsCells := s.Rules.MovesUse("here", "next") || s.Rules.MovesUse("at(") && len(s.Symbols) > 2 || s.Rules.Until.Uses("cell", "island")
	if readsCells && s.Rules.Input.HasBoard() && s.Rules.Pieces == nil && s.own(0, nil) == nil {
		scene.Digits, scene.Label = true, s.symbolsOn(*scene)
	}
}

var tileMeanings = []struct {
	tile    *render.Tile
	meaning text.Text
}{
	{startTile, text.Say("another start", "다른 출발 칸이에요")},
	{keyTile, text.Say("a key", "열쇠예요")},
	{doorTile, text.Say("a door", "문이에요")},
	{viaTile, text.Say("a cell to go by", "거쳐야 할 칸이에요")},
	{itemTile, text.Say("a cell to collect", "모아야 할 칸이에요")},
	{portalTile, text.Say("a portal", "포탈이에요")},
	{solver.Broken, text.Say("a wall that it breaks", "부수고 지나갈 벽이에요")},
	{rockTile, text.Say("a cell that drifts", "흐르는 칸이에요")},
	{goneByThenTile, text.Say("a cell that has drifted away by then", "지나갈 때쯤이면 이미 흘러간 칸이에요")},
	{hiddenGoalTile, text.Say("the goal, under a cell that drifts", "흐르는 칸에 덮인 도착 칸이에요")},
}

// explainTiles says what a scene's less plain tiles are.
func explainTiles(scene render.Scene) text.Text {
	var shown []*render.Tile
	for _, tile := range scene.Ground {
		if !slices.Contains(shown, tile) {
			shown = append(shown, tile)
		}
	}
	for _, sprite := range scene.Sprites {
		if sprite.Tile.Shape == render.Block {
			shown = append(shown, sprite.Tile)
		}
	}
	var parts []text.Text
	for _, m := range tileMeanings {
		isMeant := func(t *render.Tile) bool {
			return t.Emoji == m.tile.Emoji && (t == goneByThenTile) == (m.tile == goneByThenTile)
		}
		if !scene.Digits && slices.ContainsFunc(shown, isMeant) {
			parts = append(parts, text.Say("%s is %s", "%s 표시는 %s", m.tile.Emoji, m.meaning))
		}
	}
	return text.Say("%[1]s", "%[2]s", text.Join(", ", parts...), text.Join(". ", parts...))
}

// Opening draws the board before anything has happened.
func (s Stage) Opening() render.Scene {
	if !s.HasPlaces() {
		return s.drawStates(solver.Route{States: s.Starts, Costs: []int{0}}, 0)
	}
	scene := s.ground(0, 0)
	switch {
	case s.Rules.Pieces != nil:
		scene.Sprites = s.standing(s.Starts[0])
	case s.Rules.Wants(syntax.RegionResults...) || s.Rules.Wants("diameter") || s.Rules.IsGraph && !s.Rules.HasStart():
	default:
		for cell := range s.With(board.Start) {
			scene.Ground[cell] = s.own(cell, startTile)
		}
	}
	if len(s.Starts) == 1 {
		scene.Values = s.values(s.Starts[0])
	}
	return s.withDrift(scene, 0, false)
}

// Unwalled is the summary of a line that searches for nothing.
func (s Stage) Unwalled() text.Text {
	switch {
	case s.Rules.IsGraph:
		return text.Say("%s open", "막히지 않은 %s", s.Story.node().Count(s.Open()))
	case !s.HasPlaces():
		return text.Say("there is nothing to search for", "탐색할 것이 없어요")
	default:
		return text.Say("%s without a wall", "벽이 아닌 칸은 %s", text.Cells(s.Open()))
	}
}
