package infer

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
)

// A layout that needs more than these only lists what one sample happens to have.
const (
	mostPieces    = 10
	mostSingles   = 12
	mostDoubtful  = 2
	mostLoneLines = 5
	mostCost      = 16 * singleCost
	mostSteps     = 1 << 19 // for one limit and one way to count cases, beside those that reading takes
)

// search looks for the pieces that read all the samples at the least cost.
type search struct {
	samples [][][]string
	cases   layout.Cases
	meter   budget.Meter
	steps   int

	best *outline
	cost int // of the best, or else the limit
}

// readLines returns nil if it finds no layout.
func readLines(ctx context.Context, samples []string) *outline {
	s := search{meter: budget.NewMeter(ctx, budget.Making)}
	for _, sample := range samples {
		var lines [][]string
		for line := range strings.Lines(sample) {
			if words := strings.Fields(line); len(words) > 0 {
				lines = append(lines, words)
			}
		}
		s.samples = append(s.samples, lines)
	}
	if found := picture(s.samples); found != nil {
		return &outline{parts: []*part{found}}
	}
	const passes = 16
	lines := len(slices.Concat(s.samples...))
	costs := [...]int{layout.One: 0, layout.Counted: singleCost - 1, layout.UntilZero: singleCost - 1, layout.Fixed: 0}
	// There are very many ways to read the start of a sample at a high cost, so the cheap ones are all tried first.
	for limit := 4 * singleCost; s.best == nil && limit <= mostCost; limit += 2 * singleCost {
		s.cost = limit
		for cases, cost := range costs {
			s.cases, s.steps = layout.Cases(cases), -passes*lines
			var firsts []reading
			for _, sample := range s.samples {
				firsts = append(firsts, reading{lines: s.body(sample)})
			}
			s.extend(nil, firsts, cost)
		}
	}
	return s.best
}

// picture returns a table if each sample is rows of symbols and nothing else. With no sizes before it, it mostly has fixed ones.
func picture(samples [][][]string) *part {
	sizes, hasSigns := map[[2]int]bool{}, false
	for _, lines := range samples {
		width := utf8.RuneCountInString(lines[0][0])
		for _, line := range lines {
			if hasSigns = hasSigns || strings.ContainsAny(line[0], ".#*"); len(lines) < 2 || len(line) > 1 || utf8.RuneCountInString(line[0]) != width {
				return nil
			}
		}
		sizes[[2]int{len(lines), width}] = true
	}
	if !hasSigns {
		return nil
	}
	table := &part{shape: layout.Table}
	if len(sizes) == 1 {
		table.length, table.width = &size{n: len(samples[0])}, &size{n: utf8.RuneCountInString(samples[0][0][0])}
	}
	return table
}

// body returns a sample's lines without the one that counts or ends its cases, or nil if that is missing.
func (s *search) body(lines [][]string) [][]string {
	switch last := len(lines) - 1; {
	case s.cases == layout.Counted && len(lines[0]) == 1 && !isWord(lines[0][0]):
		return lines[1:]
	case s.cases == layout.UntilZero && !slices.ContainsFunc(lines[last], func(word string) bool { return word != "0" }):
		return lines[:last]
	case s.cases == layout.One || s.cases == layout.Fixed:
		return lines
	default:
		return nil
	}
}

// extend tries each piece that comes next in the first case of every sample.
func (s *search) extend(pieces []piece, firsts []reading, cost int) {
	ahead := slices.IndexFunc(firsts, func(r reading) bool { return len(r.lines) > 0 })
	loneLines := count(pieces, func(p piece) bool { return p.kind == loneLine })
	if ahead < 0 || len(pieces) == mostPieces || cost+listCost >= s.cost+graphBonus {
		return
	}
	next := proposals(firsts[ahead], pieces)
	if s.steps += len(next); s.steps > mostSteps || s.meter.Spend(len(next), 0) != nil {
		return
	}
	next = slices.DeleteFunc(next, func(p piece) bool { return cost+p.cost >= s.cost+graphBonus })
	slices.SortStableFunc(next, func(a, b piece) int { return a.cost - b.cost })
	type branch struct {
		pieces []piece
		cases  []reading
		cost   int
	}
	var deeper []branch
	for _, p := range next {
		isTooMuch := p.kind == loneLine && loneLines == mostLoneLines || p.kind <= listLine && len(firsts[0].singles)+p.singles > mostSingles
		if isTooMuch || cost+p.cost >= s.cost+graphBonus {
			continue
		}
		further := s.readAll(p, firsts)
		if further == nil || len(further[ahead].lines) == len(firsts[ahead].lines) {
			continue
		}
		if !p.isDoubtful(further) || count(pieces, func(p piece) bool { return p.isDoubtful(further) }) < mostDoubtful {
			longer := append(slices.Clip(pieces), p)
			s.offer(longer, cost+p.cost)
			deeper = append(deeper, branch{longer, further, cost + p.cost})
		}
	}
	// One of these may take all the steps, so they come only now, and that which has read the most comes first.
	slices.SortStableFunc(deeper, func(a, b branch) int { return len(a.cases[ahead].lines) - len(b.cases[ahead].lines) })
	for _, b := range deeper {
		s.extend(b.pieces, b.cases, b.cost)
	}
}

func count(pieces []piece, is func(piece) bool) (n int) {
	for _, p := range pieces {
		if is(p) {
			n++
		}
	}
	return n
}

// isDoubtful reports whether a list's length comes from a 0 or a 1 in all of some cases. Any line is a block of one, and any number a list of one.
func (p piece) isDoubtful(cases []reading) bool {
	return p.kind != loneLine && p.length.form != nil && !slices.ContainsFunc(cases, func(r reading) bool {
		return p.length.value(r.singles) > 1 && r.singles[p.length.x] != "1"
	})
}

// readAll returns nil unless a piece comes next in each of some cases.
func (s *search) readAll(p piece, cases []reading) (further []reading) {
	for _, r := range cases {
		next, fits := p.read(r)
		work := 1 + len(r.lines) - len(next.lines)
		if s.steps += work; !fits || s.steps > mostSteps || s.meter.Spend(work, 0) != nil {
			return nil
		}
		further = append(further, next)
	}
	return further
}

// graphBonus tells three links of three numbers from a square of them.
const graphBonus = 6

// offer keeps a layout if it reads every sample to its end, and is the best so far.
func (s *search) offer(pieces []piece, cost int) {
	var cases []reading
	most, fewest := 0, math.MaxInt
	for _, lines := range s.samples {
		read := s.readSample(pieces, lines)
		if read == nil {
			return
		}
		cases, most, fewest = append(cases, read...), max(most, len(read)), min(fewest, len(read))
	}
	o := outlineOf(pieces, cases)
	switch s.cases {
	case layout.Counted:
		o.before = "cases"
	case layout.UntilZero:
		o.after = "repeat"
	case layout.Fixed:
		const usual = 10 // SWEA's, whose pages show only the first few
		if most < usual && o.startsWithNumbers(most) {
			most = usual
		} else if most != usual || fewest != usual || len(o.parts) == 1 {
			cost += constantCost + 2*singleCost // any lines that are alike are so many cases
		}
		o.before = "cases=" + strconv.Itoa(most)
	case layout.One:
	}
	for _, list := range o.parts {
		if slices.ContainsFunc(o.parts, func(count *part) bool { _, isGraph := linksNodes(list, count); return isGraph }) {
			cost -= graphBonus
			break
		}
	}
	hasList := false
	for _, p := range pieces {
		if p.isDoubtful(cases) {
			cost += singleCost
		} else if p.kind != loneLine && p.length.form != nil {
			hasList = true
		}
	}
	if cost < s.cost && (s.cases != layout.Fixed || most > 1) && (hasList || s.cases != layout.One || !s.countsItsLines()) {
		s.best, s.cost = o, cost
	}
}

// startsWithNumbers reports whether the first of so many cases each begin with their number.
func (o *outline) startsWithNumbers(cases int) bool {
	first := o.parts[0]
	return cases > 1 && first.isNumber() && first.words[0][0] == "1" && first.words[1][0] == "2"
}

// countsItsLines reports whether a number in the first line counts the other lines of every sample. If no list is found
// all the same, those lines differ in a way that a line of rules cannot describe, as commands do.
func (s *search) countsItsLines() bool {
	const fewest = 3
	for x := range s.samples[0][0] {
		if !slices.ContainsFunc(s.samples, func(lines [][]string) bool {
			return len(lines) < fewest || x >= len(lines[0]) || lines[0][x] != strconv.Itoa(len(lines)-1)
		}) {
			return true
		}
	}
	return false
}

// readSample returns nil unless the sample is as many cases as it should be.
func (s *search) readSample(pieces []piece, lines [][]string) (cases []reading) {
	want := 1
	if s.cases == layout.Counted {
		want, _ = number(lines[0][0])
	}
	isCounted := s.cases == layout.One || s.cases == layout.Counted
	for left := s.body(lines); len(left) > 0; {
		read := []reading{{lines: left}}
		for i := 0; i < len(pieces) && read != nil; i++ {
			read = s.readAll(pieces[i], read)
		}
		if read == nil || len(read[0].lines) == len(left) || isCounted && len(cases) == want {
			return nil
		}
		cases, left = append(cases, read[0]), read[0].lines
	}
	if isCounted && len(cases) != want {
		return nil
	}
	return cases
}

func outlineOf(pieces []piece, cases []reading) *outline {
	o := &outline{}
	var singles []*part
	sizeOf := func(m measure) *size {
		if m.form == nil {
			return &size{n: m.x}
		}
		return &size{form: *m.form, of: [2]*part{singles[m.x], singles[m.y]}}
	}
	for i, p := range pieces {
		for range p.singles {
			if p.kind <= listLine {
				single := gather(layout.Single, cases, func(r reading) []string { return r.singles[len(singles) : len(singles)+1] })
				single.isWord = single.isWord || spells(single, singles)
				singles, o.parts = append(singles, single), append(o.parts, single)
			}
		}
		list := &part{shape: layout.Records}
		switch {
		case p.kind == loneLine:
			continue
		case p.kind == listLine, p.kind == records && p.singles == 1:
			list = gather(layout.Sequence, cases, func(r reading) []string { return slices.Concat(r.blocks[i]...) })
		case p.kind == spaced || p.kind == packed:
			list.shape, list.width = layout.Table, sizeOf(p.width)
		default:
			for field := range p.singles {
				list.fields = append(list.fields, gather(layout.Single, cases, func(r reading) []string { return column(r.blocks[i], field) }))
			}
		}
		if p.kind == lists {
			count := list.fields[p.singles-1]
			list.fields = append(list.fields, &part{shape: layout.Sequence, length: &size{form: forms[0], of: [2]*part{count, count}}})
		}
		list.length, o.parts = sizeOf(p.length), append(o.parts, list)
	}
	return o
}

func gather(shape layout.Shape, cases []reading, words func(reading) []string) *part {
	p := &part{shape: shape}
	for _, r := range cases {
		p.words = append(p.words, words(r))
		p.isWord = p.isWord || slices.ContainsFunc(words(r), isWord)
	}
	return p
}

// spells reports whether a number is a word of digits, since another number is always its length.
func spells(digits *part, others []*part) bool {
	const shortest = 4
	var lengths []int
	for _, words := range digits.words {
		lengths = append(lengths, len(words[0]))
	}
	return slices.Max(lengths) >= shortest && slices.ContainsFunc(others, func(p *part) bool { return p.isNumber() && slices.Equal(allNumbers(p), lengths) })
}
