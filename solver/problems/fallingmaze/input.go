package fallingmaze

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

const (
	floor, wall = '.', '#'
	player      = 'P' // not a cell of the judge's, but of our own frames pasted back
)

var legend = layout.Packed(layout.Floor(floor, 0, render.Floor), layout.Wall(wall, 0, render.Wall))

var boardLayout = &layout.Layout{
	Side:   side,
	Cells:  legend,
	Check:  check,
	Random: random,
	Look: &layout.Look{
		Span: span, Resembles: resembles, Restore: withoutPlayer,
		Tiles: []*render.Tile{playerTile, walk.Goal, reachTile, solver.Broken, goalWallTile},
	},
}

func check(c layout.Content) error {
	switch {
	case c.Rows != side || c.Cols != side:
		return text.Say(
			"The maze is %d×%d, but it must have 8 rows of 8 cells.",
			"미로 크기가 %d×%d인데, 8행 8열이어야 해요.", c.Rows, c.Cols)
	case c.Cells[start] == wall:
		return text.Say(
			"Row 8, column 1 is a wall, but the player starts there. Make it `.`.",
			"8행 1열은 출발 칸이라 벽일 수 없어요. `.`으로 바꿔 주세요.")
	}
	return nil
}

func withoutPlayer(g layout.Grid) (layout.Grid, error) {
	if last := len(g) - 1; g[last][0] == player {
		g = append(g[:last:last], string(floor)+g[last][1:])
	}
	if strings.IndexByte(g.String(), player) >= 0 {
		return nil, text.Say(
			"The player has already left the start in this frame. Press ⏮️ and copy the first one.",
			"캐릭터가 이미 출발한 뒤의 장면이에요. ⏮️ 버튼을 눌러 첫 장면을 복사해 주세요.")
	}
	return g, nil
}

// resembles rules out only what has walls down both sides.
func resembles(g layout.Grid) bool {
	return slices.ContainsFunc(g, func(line string) bool { return line[0] != wall || line[len(line)-1] != wall })
}

// span allows a typo or two, but not the three pieces of another puzzle.
func span(g layout.Grid) int {
	if len(g) < side || utf8.RuneCountInString(g[0]) != side || !resembles(g[:side]) {
		return 0
	}
	strays := 0
	for _, line := range g[:side] {
		if cells := legend.Count(line); cells < len(line) {
			strays += utf8.RuneCountInString(line) - cells
		}
	}
	if strays > 2 {
		return 0
	}
	return side
}

func random(rng *rand.Rand) layout.Content {
	density := 0.5 * rng.Float64()
	c := layout.Content{Rows: side, Cols: side, Layers: 1, Cells: make([]layout.Symbol, side*side)}
	for at := range c.Cells {
		c.Cells[at] = floor
		if cell(at) != start && rng.Float64() < density {
			c.Cells[at] = wall
		}
	}
	return c
}
