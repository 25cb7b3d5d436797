package marbles

import (
	"math/rand/v2"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
)

const (
	floor, wall = '.', '#'
	pieces      = "RBO"

	minSide      = 3
	maxJudgeSide = 10
	maxSide      = 100 // people post larger boards than the judge's, to test the limit
)

var legend = layout.Packed(
	layout.Floor(floor, 0, render.Floor), layout.Wall(wall, 0, render.Wall),
	layout.Piece('R', render.Floor), layout.Piece('B', render.Floor), layout.Piece('O', holeTile)).IgnoringCase()

var boardLayout = &layout.Layout{
	Head: []layout.Line{{
		layout.Rows("N", minSide, maxJudgeSide).Solving(minSide, maxSide),
		layout.Cols("M", minSide, maxJudgeSide).Solving(minSide, maxSide),
	}},
	Cells:  legend,
	Check:  check,
	Random: random,
	Look:   &layout.Look{Span: span, Resembles: resembles, Tiles: []*render.Tile{redTile, blueTile, holeTile}},
}

func check(c layout.Content) error {
	switch {
	case max(c.Rows, c.Cols) > maxSide:
		return text.Say(
			"The board is %d×%d, and the limit is %[3]d×%[3]d.",
			"보드 크기가 %d×%d인데, 최대 %[3]d×%[3]d까지만 풀 수 있어요.", c.Rows, c.Cols, maxSide)
	case min(c.Rows, c.Cols) < minSide:
		return text.Say(
			"The board is %d×%d, but a marble board has at least 3 rows and 3 columns. Paste all of it.",
			"보드 크기가 %d×%d인데, 구슬 보드는 최소 3행 3열이에요. 보드 전체를 붙여 넣어 주세요.", c.Rows, c.Cols)
	}
	top, bottom := c.Cells[:c.Cols], c.Cells[len(c.Cells)-c.Cols:]
	isOpen := func(cell layout.Symbol) bool { return cell != wall }
	if col := slices.IndexFunc(top, isOpen); col >= 0 {
		return borderGap(1, col+1)
	}
	for first := c.Cols; first < len(c.Cells)-c.Cols; first += c.Cols {
		if isOpen(c.Cells[first]) {
			return borderGap(c.Place(first))
		}
		if last := first + c.Cols - 1; isOpen(c.Cells[last]) {
			return borderGap(c.Place(last))
		}
	}
	if col := slices.IndexFunc(bottom, isOpen); col >= 0 {
		return borderGap(c.Rows, col+1)
	}
	return nil
}

func random(rng *rand.Rand) layout.Content {
	side := func() int { return minSide + rng.IntN(maxJudgeSide-minSide+1) }
	c := layout.Content{Rows: side(), Cols: side(), Layers: 1}
	for (c.Rows-2)*(c.Cols-2) < len(pieces) {
		c.Rows, c.Cols = side(), side()
	}
	density := 0.4 * rng.Float64()
	c.Cells = make([]layout.Symbol, c.Area())
	var inside []int
	for i := range c.Cells {
		c.Cells[i] = wall
		if !c.OnBorder(i) {
			inside = append(inside, i)
			if rng.Float64() >= density {
				c.Cells[i] = floor
			}
		}
	}
	for i, at := range rng.Perm(len(inside))[:len(pieces)] {
		c.Cells[inside[at]] = layout.Symbol(pieces[i])
	}
	return c
}

// resembles takes two pieces, or walls down most of both sides, as the mark of a marble board.
func resembles(g layout.Grid) bool {
	kinds, walled := 0, 0
	for _, piece := range pieces {
		if strings.ContainsRune(g.String(), piece) {
			kinds++
		}
	}
	for _, line := range g {
		if line[0] == wall && line[len(line)-1] == wall {
			walled++
		}
	}
	return kinds >= 2 || 4*walled >= 3*len(g)
}

// span runs from a row of wall to the first one that has every piece above it.
func span(g layout.Grid) int {
	var seen [256]bool
	for row, line := range g[:min(len(g), maxSide)] {
		solid := strings.TrimLeft(line, string(wall)) == ""
		switch {
		case row == 0 && !solid:
			return 0
		case solid && seen['R'] && seen['B'] && seen['O']:
			return row + 1
		}
		for _, char := range []byte(line) {
			seen[char] = true
		}
	}
	return 0
}

func borderGap(row, col int) text.Text {
	return text.Say(
		"The border has a gap at row %d, column %d. The whole border must be `#`.",
		"%d행 %d열의 테두리가 뚫려 있어요. 가장자리는 모두 `#`이어야 해요.", row, col)
}
