package marble

import (
	"strings"

	"escapebot/internal/text"
	"escapebot/solver"
)

const (
	pieces   = "RBO"
	alphabet = "#." + pieces
)

func parse(g solver.Grid) (solver.Board, error) {
	if err := g.CheckCells(alphabet); err != nil {
		return nil, err
	}
	rows, cols := g.Size()
	if max(rows, cols) > maxSide {
		return nil, text.MarbleTooLarge(rows, cols, maxSide)
	}
	if min(rows, cols) < minSide {
		return nil, text.MarbleTooSmall(rows, cols)
	}
	var found [len(pieces)]cell // cell 0 is a corner, so it can mean "not yet"
	for row, line := range g {
		for col, c := range line {
			if c != solver.Wall && onBorder(row, col, rows, cols) {
				return nil, text.BorderGap(row+1, col+1)
			}
			if c == solver.Wall || c == solver.Floor {
				continue
			}
			piece := strings.IndexRune(pieces, c)
			if found[piece] != 0 {
				return nil, text.SecondPiece(c, row+1, col+1)
			}
			found[piece] = cell(row*cols + col)
		}
	}
	for piece, at := range found {
		if at == 0 {
			return nil, text.MissingPiece(rune(pieces[piece]))
		}
	}
	return newBoard(g, marbles{found[0], found[1]}, found[2]), nil
}

func onBorder(row, col, rows, cols int) bool {
	return row == 0 || col == 0 || row == rows-1 || col == cols-1
}

// resembles takes two pieces, or walls down most of both sides, as the mark of a marble board.
func resembles(g solver.Grid) bool {
	kinds, walled := 0, 0
	for _, piece := range pieces {
		if strings.ContainsRune(g.String(), piece) {
			kinds++
		}
	}
	for _, line := range g {
		if line[0] == solver.Wall && line[len(line)-1] == solver.Wall {
			walled++
		}
	}
	return kinds >= 2 || 4*walled >= 3*len(g)
}

// span runs from a row of wall to the first one that has every piece above it.
func span(g solver.Grid) int {
	missing := pieces
	for row, line := range g[:min(len(g), maxSide)] {
		solid := strings.Trim(line, string(solver.Wall)) == ""
		switch {
		case row == 0 && !solid:
			return 0
		case solid && missing == "":
			return row + 1
		}
		for _, piece := range missing {
			if strings.ContainsRune(line, piece) {
				missing = strings.ReplaceAll(missing, string(piece), "")
			}
		}
	}
	return 0
}
