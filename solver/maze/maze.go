// Package maze is the falling maze (Baekjoon 16954): cross an 8×8 board from
// bottom left to top right while every wall drops a row each second.
package maze

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

const (
	alphabet = "#."
	player   = 'P' // not a cell of the judge's, but of our own frames pasted back
)

var arrows = map[solver.Move]string{
	'Q': "↖️", 'U': "⬆️", 'E': "↗️",
	'L': "⬅️", 'S': "⏺️", 'R': "➡️",
	'Z': "↙️", 'D': "⬇️", 'C': "↘️",
}

// Puzzle describes the falling maze.
var Puzzle = &solver.Puzzle{
	Name:     text.MazeName,
	Rules:    text.MazeRules,
	Problems: []solver.Problem{{ID: 16954, Limit: solver.NoLimit, Format: solver.YesNo}},
	Mistakes: mistakes,
	Example: solver.Grid{
		"..#....#",
		"....##..",
		".#.....#",
		"#..##...",
		"..#...#.",
		".##.#...",
		"#..#....",
		"..#...#.",
	},
	Alphabet: alphabet,
	Tiles:    []*render.Tile{playerTile, goalTile, reachTile, crossedWallTile, goalWallTile},

	Moves:  moves,
	Arrows: arrows,
	Pad:    []solver.Route{"QUE", "LSR", "ZDC"},

	Length:     text.Seconds,
	Solved:     text.EscapedIn,
	Progress:   text.SecondOf,
	LostOn:     text.WallHitAt,
	Unfinished: text.GoalNeverReached,

	Parse:     parse,
	Resembles: resembles,
	Span:      span,
	Random:    random,
}

func (b board) Puzzle() *solver.Puzzle { return Puzzle }

func (b board) InJudgeRange() bool { return true }

func (b board) Grid() solver.Grid {
	grid := make([]byte, side*side)
	for at := range cell(len(grid)) {
		grid[at] = solver.Floor
		if b.walls.has(at) {
			grid[at] = solver.Wall
		}
	}
	return solver.NewGrid(grid, side)
}

// Grade calls a maze hard if it needs a wait or a step down, and easy if it needs hardly a detour.
func (b board) Grade(shortest solver.Route) solver.Difficulty {
	onward := solver.NewBFS(b, solver.NoLimit)
	onward.Moves = "EURQL"
	route, _ := onward.Run(context.Background()) // only a context can make it fail
	switch {
	case route == "":
		return solver.Hard
	case len(shortest) > side+1:
		return solver.Medium
	default:
		return solver.Easy
	}
}

func parse(g solver.Grid) (solver.Board, error) {
	if last := len(g) - 1; g[last][0] == player {
		g = append(g[:last:last], string(solver.Floor)+g[last][1:])
	}
	if strings.ContainsRune(g.String(), player) {
		return nil, text.MidReplay
	}
	if err := g.CheckCells(alphabet); err != nil {
		return nil, err
	}
	if rows, cols := g.Size(); rows != side || cols != side {
		return nil, text.MazeSize(rows, cols)
	}
	var walls cells
	for at, c := range g.Cells() {
		if c == solver.Wall {
			walls |= 1 << at
		}
	}
	if walls.has(start) {
		return nil, text.WallOnStart
	}
	return board{walls}, nil
}

// resembles rules out only what has walls down both sides.
func resembles(g solver.Grid) bool {
	return slices.ContainsFunc(g, func(line string) bool { return line[0] != solver.Wall || line[len(line)-1] != solver.Wall })
}

// span allows a typo or two, but not the three pieces of another puzzle.
func span(g solver.Grid) int {
	if len(g) < side || utf8.RuneCountInString(g[0]) != side || !resembles(g[:side]) {
		return 0
	}
	strays := 0
	for _, c := range g[:side].String() {
		if c != solver.Wall && c != solver.Floor && c != '\n' {
			strays++
		}
	}
	if strays > 2 {
		return 0
	}
	return side
}

func random(rng *rand.Rand) solver.Grid {
	density := 0.5 * rng.Float64()
	var walls cells
	for at := range cell(side * side) {
		if at != start && rng.Float64() < density {
			walls |= 1 << at
		}
	}
	return board{walls}.Grid()
}
