package infer

import (
	"slices"
	"unicode/utf8"

	"escapebot/internal/input/layout"
)

// piece is one line of a case, or one block of lines.
type piece struct {
	kind          kind
	singles       int // the numbers or words that begin its line, or each of its lines
	length, width measure
	cost          int // the less, the likelier
}

type kind uint8

const (
	loneLine kind = iota // singles
	listLine             // singles, and then a list
	records              // lines of singles
	lists                // lines of singles, of which the last counts a list that follows
	spaced               // the rows of a table
	packed               // the same, with nothing between the cells
)

// measure is a size, by the places of its numbers among the singles before it. With no form, it is x itself.
type measure struct {
	form *form
	x, y int
}

var forms = []form{
	{"x", func(x, _ int) int { return x }, 0},
	{"x-1", func(x, _ int) int { return x - 1 }, 6},
	{"2*x", func(x, _ int) int { return 2 * x }, 8},
	{"x+1", func(x, _ int) int { return x + 1 }, 10},
	{"x*x", func(x, _ int) int { return x * x }, 12},
	{"x*y", func(x, y int) int { return x * y }, 7},
	{"x+y", func(x, y int) int { return x + y }, 18},
	{"3*x", func(x, _ int) int { return 3 * x }, 18},
}

// What the other things cost. A piece that explains more of a sample by the same numbers is the likelier.
const (
	singleCost   = 10
	nextCost     = 6 // of each further single in its line
	listCost     = 6 // and a little for each field
	fieldCost    = 2
	tableCost    = 7
	squareCost   = 4
	reuseCost    = 1 // of a number that is already a size
	constantCost = 36
)

const mostFields = 6

// reading is a case as far as it has been read.
type reading struct {
	lines   [][]string // that are left
	singles []string
	blocks  [][][]string // what each piece has taken, but for the singles of a line
}

// value is -1 if one of its numbers is none.
func (m measure) value(singles []string) int {
	const most = 1 << 24
	if m.form == nil {
		return m.x
	}
	x, xIsNumber := number(singles[m.x])
	y, yIsNumber := number(singles[m.y])
	if !xIsNumber || !yIsNumber || min(x, y) < 0 || max(x, y) > most {
		return -1
	}
	return m.form.value(x, y)
}

// read takes the piece from a case, if that comes next.
func (p piece) read(r reading) (_ reading, fits bool) {
	var block [][]string
	if p.kind == loneLine || p.kind == listLine {
		if p.singles == 0 && p.length.value(r.singles) == 0 { // an empty line is not kept
			r.blocks = append(slices.Clip(r.blocks), nil)
			return r, true
		}
		if len(r.lines) == 0 || len(r.lines[0]) < p.singles {
			return r, false
		}
		r.singles = append(slices.Clip(r.singles), r.lines[0][:p.singles]...)
		block, r.lines = [][]string{r.lines[0][p.singles:]}, r.lines[1:]
		fits = len(block[0]) == p.length.value(r.singles)
	} else if length := p.length.value(r.singles); length >= 0 && length <= len(r.lines) {
		block, r.lines = r.lines[:length], r.lines[length:]
		fits = !slices.ContainsFunc(block, func(line []string) bool { return !p.has(line, r.singles) })
	}
	r.blocks = append(slices.Clip(r.blocks), block)
	return r, fits
}

// has reports whether a line may be one of the block's.
func (p piece) has(line, singles []string) bool {
	switch p.kind {
	case records:
		return len(line) == p.singles
	case lists:
		return len(line) >= p.singles && len(line)-p.singles == (measure{&forms[0], p.singles - 1, p.singles - 1}).value(line)
	case packed:
		return len(line) == 1 && utf8.RuneCountInString(line[0]) == p.width.value(singles)
	default:
		return len(line) == p.width.value(singles) && !slices.ContainsFunc(line, func(cell string) bool { _, isCell := layout.ParseSymbol(cell); return !isCell })
	}
}

// measures lists the sizes that some singles give.
func measures(singles int) (all []measure) {
	for i := range forms {
		for x := range singles {
			if !slices.Contains([]rune(forms[i].spelling), 'y') {
				all = append(all, measure{&forms[i], x, x})
				continue
			}
			for y := x + 1; y < singles; y++ {
				all = append(all, measure{&forms[i], x, y})
			}
		}
	}
	return all
}

// proposals lists the pieces that may come next in a case, after some others.
func proposals(r reading, before []piece) (all []piece) {
	const mostInLine, fewestConstant, longestNumber = 8, 3, 4
	costOf := func(m measure) int {
		switch {
		case m.form == nil:
			return constantCost + m.x/2 // few problems have a long list of a fixed length
		case slices.ContainsFunc(before, func(p piece) bool { return p.length.form != nil && p.length.x == m.x }):
			return m.form.cost + reuseCost
		default:
			return m.form.cost
		}
	}
	line, known := r.lines[0], len(r.singles)
	lengths, letters := measures(known), utf8.RuneCountInString(line[0])
	alike := 1 + slices.IndexFunc(append(slices.Clip(r.lines[1:]), nil), func(other []string) bool {
		return len(other) != len(line) || len(line) == 1 && letters > longestNumber && utf8.RuneCountInString(other[0]) != letters
	})
	if cost := singleCost + nextCost*(len(line)-1); len(line) <= mostInLine {
		if len(line) == 1 && letters > longestNumber && alike >= fewestConstant { // such lines are a grid's rows
			cost += 2 * singleCost
		}
		all = append(all, piece{kind: loneLine, singles: len(line), cost: cost})
	}
	for singles := range min(len(line), fewestConstant) + 1 {
		for _, length := range measures(known + singles) {
			if singles == 0 || length.x == known+singles-1 && length.form == &forms[0] {
				all = append(all, piece{kind: listLine, singles: singles, length: length, cost: singleCost*singles + listCost + fieldCost + costOf(length)})
			}
		}
	}
	if len(line) >= fewestConstant {
		all = append(all, piece{kind: listLine, length: measure{x: len(line)}, cost: listCost + constantCost})
	}
	if alike >= fewestConstant {
		lengths = append(lengths, measure{x: alike})
	}
	for _, length := range lengths {
		if n := length.value(r.singles); n < 0 || n > len(r.lines) {
			continue
		}
		if len(line) <= mostFields {
			all = append(all, piece{kind: records, singles: len(line), length: length, cost: listCost + fieldCost*len(line) + costOf(length)})
		}
		for singles := 1; singles <= fewestConstant; singles++ {
			all = append(all, piece{kind: lists, singles: singles, length: length, cost: listCost + singleCost*singles + costOf(length)})
		}
		for _, width := range measures(known) {
			cost := tableCost + costOf(length) + costOf(width)
			if width == length {
				cost += squareCost
			}
			all = append(all, piece{kind: spaced, length: length, width: width, cost: cost}, piece{kind: packed, length: length, width: width, cost: cost - squareCost})
		}
		if cost := tableCost + costOf(length); length.form == nil && len(line) == 1 && letters >= fewestConstant {
			all = append(all, piece{kind: packed, length: length, width: measure{x: letters}, cost: cost})
		} else if length.form == nil || len(line) > mostFields {
			all = append(all, piece{kind: spaced, length: length, width: measure{x: len(line)}, cost: cost + 3*fieldCost})
		}
	}
	return all
}
