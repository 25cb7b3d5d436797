package contestant

import (
	"fmt"
	"strings"
	"testing"
)

// witnesses holds, for each wrong program, the rows of a board that it fails.
var witnesses = map[string]string{
	"depth first with visited": "###### #.#O.# #..BR# #..#.# ######",
	"colourless key":           "###### #..R## ##B.O# ######",
	"roll bounded by height":   "####### #ORB..# #######",
	"key stride is the height": "####### #.O#R.# #....B# #######",
	"three bits a coordinate":  "########## #.....#B.# #......O.# #R.......# ##########",
	"touching blue is a wall":  "##### #.O.# #RB.# #####",
	"aliased route":            "###### #B..## #R#.O# ##...# ######",
	"route overflows an int":   "##### ##BO# #.R.# #.#.# ##..# #####",
	"blue's row not scaled":    "###### #.#.## #OB.R# ######",
	"queue of 64":              "####### ##B..R# #..#O.# #...#.# #...#.# #.#...# #######",
	"depth capped at N+M":      "####### #..#.## #.R...# #OB...# #######",
	"pair stride is the width": "##### #R.B# ##O.# #####",
	"last column lost":         ".#.##### #.##.... ###.#... #....#.. #....... ......#. ....#... ........",
	"walls pile up":            "........ ......#. ........ .#..#.#. #.#..... .#...... ........ ..#.....",
	"visited by parity":        ".###.... ...##... ....#... .##.##.# ##...#.. ....#.#. ....#... ....#...",
	"empty row overhead":       ".......# .#...... ........ ##...... ........ .#...... .#...... ........",
	"eight positions a second": ".###.#.. ##.###.. ......#. ........ ........ ..#..... ......## ....#.#.",
	"row not scaled":           ".....#.. ........ .....#.. ###..... ...#.... ........ .#...... ........",
	"scan misses the top row":  "###...#. ........ ..##.#.. ...#.... ........ ..#.##.. ........ ........",
	"visited has no row":       "####.... ......#. ........ .#...... ........ .#....#. .##..... .#...##.",
}

func judgeValid(problem int, rows []string) bool {
	cells := strings.Join(rows, "")
	height, width := len(rows), len(rows[0])
	for _, row := range rows {
		if len(row) != width {
			return false
		}
	}
	if problem == fallingMaze {
		return height == mazeSide && width == mazeSide && strings.Trim(cells, ".#") == "" && maze(rows).free(mazeStart)
	}
	for _, row := range rows {
		if row[0] != '#' || row[width-1] != '#' {
			return false
		}
	}
	return min(height, width) >= 3 && max(height, width) <= 10 &&
		strings.Trim(rows[0]+rows[height-1], "#") == "" && strings.Trim(cells, ".#RBO") == "" &&
		strings.Count(cells, "R") == 1 && strings.Count(cells, "B") == 1 && strings.Count(cells, "O") == 1
}

func TestEveryWrongProgramFailsItsWitness(t *testing.T) {
	if got := len(Uncatalogued()); got != len(witnesses) {
		t.Errorf("%d programs, but %d witnesses", got, len(witnesses))
	}
	for _, w := range Uncatalogued() {
		t.Run(w.Name, func(t *testing.T) {
			rows := strings.Fields(witnesses[w.Name])
			if len(rows) == 0 || !judgeValid(w.Problem, rows) {
				t.Fatalf("the judge would not use %q", rows)
			}
			input := strings.Join(rows, "\n") + "\n"
			if w.Problem != fallingMaze {
				input = fmt.Sprintf("%d %d\n%s", len(rows), len(rows[0]), input)
			}
			if accepted(w.Problem, w.Program, input, Right(w.Problem)(input)) {
				t.Errorf("accepted on\n%s", input)
			}
		})
	}
}
