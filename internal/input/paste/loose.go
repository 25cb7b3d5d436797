package paste

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// This file is about rows that have no size line, where nothing says that none of them is missing.

// refuseLooseRows holds rows with no size line to be all that there is, since talk may have cut a board in two.
func (s *scanner) refuseLooseRows() {
	if s.unsized == nil {
		return
	}
	f := *s.unsized
	isPart := func(b block) bool {
		if !b.isAside || s.text[b.start-1] != '\n' {
			return false
		}
		isSizeLine := b.end < f.start && s.cursor(b.start, b.end).WordsLeft() > 1
		isRow := f.Cases[0].Cols > 2 && f.In.StartsWithRow(s.cursor(b.start, b.end), f.Cases[0])
		return isSizeLine || isRow && b.start != f.start
	}
	areSeveral := s.settled.Len() > 1 && s.hasRows
	if areSeveral || slices.ContainsFunc(s.blocks, isPart) || s.hasTalkLikeARow(f) {
		f.refuse(looseRows)
		f.likeness = nearEnough
		s.found, s.settled = []found{f}, Inputs{}
	}
}

// hasTalkLikeARow is for a grid that may hold any symbol, so that a row such as "Sab" or "S top G" can pass for talk.
func (s *scanner) hasTalkLikeARow(f found) bool {
	c, typed := f.Cases[0], s.text[f.start:f.end]
	if !f.In.Cells.Any || c.Cols == 1 || layout.IsLiteral(typed) {
		return false
	}
	before := strings.TrimSpace(s.text[:f.start])
	above := strings.Fields(before[strings.LastIndexByte(before, '\n')+1:])
	after, _, _ := strings.Cut(strings.TrimSpace(s.text[f.end:]), "\n")
	below := strings.Fields(after)

	isCell := func(word string) bool {
		_, isSymbol := layout.ParseSymbol(word)
		return isSymbol && labels[bare(word)] == noLabel
	}
	isRow := func(word string) bool {
		return len(word) == c.Cols && isASCII(word) && labels[bare(word)] == noLabel && !trailsOff(word)
	}
	if isSpaced := strings.Count(typed, " ") >= c.Area()-c.Rows; isSpaced {
		hasCells := func(line []string) bool {
			return len(line) == c.Cols && !slices.ContainsFunc(line, func(word string) bool { return !isCell(word) })
		}
		return hasCells(above) || hasCells(below)
	}
	return len(above) > 0 && isRow(above[len(above)-1]) || len(below) > 0 && isRow(below[0])
}

// isOnlyRows reports whether a text is several words of one width, with no markup. Then none of them is talk.
func isOnlyRows(raw string) bool {
	if len(raw) > longestFrames || strings.ContainsFunc(raw, isSeparator) || strings.Contains(raw, `\`) || strings.HasPrefix(strings.TrimSpace(raw), "**") {
		return false
	}
	rows := strings.Fields(raw)
	return len(rows) > 1 && len(rows[0]) > 1 && !slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) })
}

var looseRows = text.Say(
	"These rows have no size line, and there is more around them that may belong to the board. Put the size line on top, and no text between the rows.",
	"크기를 적은 첫 줄이 없고, 주변에 보드의 일부일 수 있는 내용이 더 있어요. 첫 줄에 크기를 적고, 행 사이의 글은 지워 주세요.")
