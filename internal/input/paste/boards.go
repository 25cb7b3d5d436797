package paste

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/input/layout"
)

// This file finds where a marble board or a falling maze ends, since people paste several with no size lines.

const (
	fewestRows = 3 // fewer are a stray part of the board beside them
	usualRows  = 10
	mostRows   = 200  // past every such board's limit, so there is no point in looking for an end
	longestRun = 5000 // of the rows that are looked at together
)

// rows is a run of them, with where each stands in the text.
type rows struct {
	grid   layout.Grid
	places []place
}

type place struct{ start, end, breaks int }

func (r rows) cut(count int) (first, rest rows) {
	return rows{r.grid[:count], r.places[:count]}, rows{r.grid[count:], r.places[count:]}
}

func (r rows) end() int { return r.places[len(r.places)-1].end }

// rowsAt takes rows for as long as they come. A number or a word of letters is an answer, or the next size line.
// The rows take the memory of those that are given as room.
func (s *scanner) rowsAt(from, to int, room rows) rows {
	run, _ := room.cut(0)
	for len(run.grid) < longestRun {
		rest, breaks := s.cursor(from, to).Skip()
		row, after := rest.Word()
		if len(row) <= utf8.UTFMax && width(row) == 1 && width(after.Peek()) == 1 && !layout.IsInteger(row) {
			row, after = rest.Line()
			row = strings.ReplaceAll(row, " ", "")
		}
		if !strings.ContainsFunc(row, isSign) || layout.IsLiteral(row) {
			break
		}
		for _, p := range s.among {
			row = p.In.Cells.Meant(row)
		}
		if run.grid == nil {
			run = rows{make(layout.Grid, 0, usualRows), make([]place, 0, usualRows)}
		}
		from = to - len(after)
		run.grid, run.places = append(run.grid, row), append(run.places, place{to - len(rest), from, breaks})
	}
	return run
}

func isSign(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func (s *scanner) pastSizeLine(from, to int) int {
	word, rest := s.cursor(from, to).Next()
	for layout.IsInteger(word) {
		from = to - len(rest)
		word, rest = rest.Next()
	}
	return from
}

// boardCutter remembers how the last run of rows was cut, so that a run of thousands is cut once.
type boardCutter struct {
	run       rows
	boards    []place // in order
	isUnclear bool
}

// endOf returns where the board that starts at a place ends, or 0 if none starts there.
func (c *boardCutter) endOf(start int) int {
	if i, found := slices.BinarySearchFunc(c.boards, start, func(board place, start int) int { return board.start - start }); found {
		return c.boards[i].end
	}
	return 0
}

func (c *boardCutter) startsAt(offset int) bool { return c.endOf(offset) > 0 }

// end returns where the board that starts here ends. One with a size line says so itself.
func (c *boardCutter) end(s *scanner, from int, b block) (end int, isUnclear bool) {
	if end := c.endOf(from); end > 0 {
		return end, c.isUnclear
	}
	c.run = s.rowsAt(from, b.end, c.run)
	run, goesOn := c.run, len(c.run.grid) == longestRun
	if len(run.grid) == 0 {
		return b.end, false
	}
	if goesOn {
		run = s.wholeBoards(run)
	}
	boards := s.cutRun(run)
	end, c.boards, c.isUnclear = run.end(), c.boards[:0], boards == nil
	if len(boards) == 1 && len(run.grid) == longestRun {
		end, boards = b.end, nil // the layout will count its rows
	}
	for _, board := range boards {
		c.boards = append(c.boards, place{start: board.places[0].start, end: board.end()})
	}
	if !c.startsAt(from) {
		c.boards = slices.Insert(c.boards, 0, place{start: from, end: end})
	}
	return c.endOf(from), c.isUnclear
}

// wholeBoards leaves off the end of a run that goes on, from a place where a board begins.
func (s *scanner) wholeBoards(run rows) rows {
	if gapped := run.upToLastGap(); len(cutAtWidestGaps(gapped)) > 1 {
		return gapped
	}
	end := 0
	for end < len(run.grid)-2*mostRows {
		count, _ := s.firstBoard(run.grid[end:])
		if end+count == len(run.grid) {
			break
		}
		end += count
	}
	run, _ = run.cut(cmp.Or(end, len(run.grid)))
	return run
}

func (r rows) widestGap() (widest int) {
	for _, row := range r.places[1:] {
		widest = max(widest, row.breaks)
	}
	return widest
}

// upToLastGap leaves off what follows the last of the widest gaps.
func (r rows) upToLastGap() rows {
	end, widest := len(r.places)-1, r.widestGap()
	for r.places[end].breaks < widest {
		end--
	}
	r, _ = r.cut(end)
	return r
}

// cutRun cuts a run into boards, or returns nil if there is more than one way. Their shapes decide, unless
// the blank lines between the rows tell another story.
func (s *scanner) cutRun(run rows) []rows {
	byShape, byGap := s.cutByShape(run), cutAtWidestGaps(run)
	if len(byGap) == 1 || len(byShape) == 1 && s.isBoard(run) {
		return byShape
	}
	var boards []rows
	for _, part := range byGap {
		cut := s.cutByShape(part)
		if cut == nil {
			cut = []rows{part}
		}
		boards = append(boards, cut...)
	}
	if len(byShape) == 1 && !slices.ContainsFunc(boards, s.isBoard) {
		return byShape
	}
	return boards
}

// cutByShape ends a board where it is whole and another begins. Rows that begin
// nothing stay with the board above, so that none is ever dropped.
func (s *scanner) cutByShape(run rows) (boards []rows) {
	for len(run.grid) > 0 {
		count, whole := s.firstBoard(run.grid)
		var board rows
		board, run = run.cut(count)
		if count != whole && boards != nil && !s.isBoard(board) {
			return nil // its rows too many could as well belong to a board before
		}
		boards = append(boards, board)
	}
	return boards
}

// firstBoard counts the rows before another board begins, and those of them that make a whole one.
func (s *scanner) firstBoard(grid layout.Grid) (count, whole int) {
	whole = s.span(grid)
	count = whole
	for count > 0 && count < min(len(grid), mostRows) && s.span(grid[count:]) == 0 {
		count++
	}
	if count == 0 || count >= mostRows {
		count = len(grid)
	}
	return count, whole
}

func cutAtWidestGaps(run rows) (parts []rows) {
	widest := run.widestGap()
	for rest := run; len(rest.grid) > 0; {
		count := 1
		for count < len(rest.grid) && rest.places[count].breaks < widest {
			count++
		}
		if count < fewestRows {
			return []rows{run}
		}
		var part rows
		part, rest = rest.cut(count)
		parts = append(parts, part)
	}
	return parts
}

// span returns the fewest leading rows that any of the problems takes for a whole board, or 0.
func (s *scanner) span(grid layout.Grid) (fewest int) {
	for _, p := range s.among {
		if count := p.In.Look.Span(grid); count > 0 && (fewest == 0 || count < fewest) {
			fewest = count
		}
	}
	return fewest
}

func (s *scanner) isBoard(board rows) bool {
	for _, p := range s.among {
		if _, err := p.In.Read(layout.Cursor(board.grid.String())); err == nil {
			return true
		}
	}
	return false
}
