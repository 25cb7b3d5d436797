package paste

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// scanner is the third step of reading: it has a layout read each block of data to its end.
type scanner struct {
	*sorted
	among    []*solver.Problem // one, or those that have a Look
	isNamed  bool
	listsAll bool
	most     int // of inputs
	boards   boardCutter
	ahead    int // the bytes that looking ahead has taken

	found          []found // the last sound one, and any after it
	settled        Inputs  // those before them
	cases, damaged int
	above          []solver.Answer // the one, if any, that stands before the first input
	isNumbered     bool            // the inputs have numbers for headings, which are then no answers

	unsized *found // the first sound one that is rows with no size line and no Look
	hasRows bool   // one of those that are settled is no literal
}

// found is an input with how it was read.
type found struct {
	FoundInput
	input      layout.Input
	start, end int
	label      label // of its expected answer
	assumption text.Text
	isAside    bool
	likeness   float64
}

func (f *found) refuse(damage text.Text) {
	f.FoundInput = FoundInput{Input: solver.Input{Problem: f.Problem}, Damage: damage}
}

func (p *Paste) newScanner(s *sorted, among []*solver.Problem, isNamed bool) *scanner {
	return &scanner{sorted: s, among: among, isNamed: isNamed, listsAll: p.limit != Any, most: p.mostInputs(among[0], isNamed), settled: Inputs{text: s.text, among: among}}
}

// scanVerbatim stops at the first thing that is not one more input. Then it returns no inputs, but that place.
func (s *scanner) scanVerbatim() (_ Inputs, stop int) {
	b := s.blocks[0]
	from := s.skip(0, b)
	for from < b.end && s.hasRoom() {
		f := s.try(from, b)
		switch {
		case !f.Sound() && f.input.Headed && f.In.Look == nil:
			return Inputs{}, f.end
		case !f.Sound() || !s.isBeyondDoubt(&f):
			return Inputs{}, f.start
		}
		s.add(&f)
		from = s.skip(f.end, b)
	}
	return s.inputs(), from
}

// isBeyondDoubt reports whether what a layout read from a raw text can be nothing else. Talk and markup are cells to some.
func (s *scanner) isBeyondDoubt(f *found) bool {
	if f.In.Cells != nil && f.In.Cells.Any {
		typed := s.text[f.start:f.end]
		isPlain := isASCII(typed) && !strings.Contains(typed, "`")
		hasSizes := f.input.Headed && layout.IsInteger(layout.Cursor(typed).Peek())
		if !isPlain || !hasSizes && !isOnlyRows(s.text) {
			return false
		}
	}
	if _, rest := s.cursor(f.start, len(s.text)).Word(); f.In.Parts != nil && s.found != nil && rest.AtEnd() {
		return false // it may be the last one's answer
	}
	return s.found == nil || s.mayFollow(f) && (f.In.Look != nil || f.Note().IsEmpty())
}

// isASCII goes by eight bytes at a time, since a file may be megabytes.
func isASCII(text string) bool {
	const topBits = 0x8080808080808080
	var all uint64
	for ; len(text) >= 8; text = text[8:] {
		all |= binary.LittleEndian.Uint64([]byte(text[:8]))
	}
	return all&topBits == 0 && !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

func (s *scanner) scan() Inputs {
	hasInput := slices.ContainsFunc(s.blocks, block.mayBeInput)
	for _, b := range s.blocks {
		if !s.hasRoom() {
			break
		}
		if !b.isAside || !hasInput {
			s.readBlock(b)
		}
	}
	if s.settled.List != nil || slices.ContainsFunc(s.found, func(f found) bool { return f.Sound() }) {
		s.found = slices.DeleteFunc(s.found, found.isStray)
	} else if !hasInput {
		s.found = s.found[:min(len(s.found), 1)]
	}
	s.settle()
	s.refuseLooseRows()
	r := s.inputs()
	s.moveAnswersDown(r.List)
	return r
}

// isStray is true of a word or two that is no input. It is worth a complaint only if there is nothing else.
func (f found) isStray() bool { return f.isAside && !f.Sound() }

// mostDamaged is more than a message lists. The terminal refuses a file at the first.
const mostDamaged = 100

// hasRoom reports whether there is any point in reading one more input.
func (s *scanner) hasRoom() bool {
	return s.settled.count+len(s.found) <= s.most && s.cases <= mostCases(s.among[0], s.isNamed) && s.damaged <= mostDamaged
}

// add takes one more input. What follows an input may yet refuse it, so only those before it are settled.
func (s *scanner) add(f *found) {
	switch {
	case s.found == nil:
	case s.last().Sound(), s.last().isAside && s.settled.count > 0:
		s.found = slices.DeleteFunc(s.found, found.isStray)
		s.settle()
	case !s.last().isAside:
		s.damaged++
	}
	s.found, s.cases = append(s.found, *f), s.cases+len(f.Cases)
}

// settle keeps of what has been found only what a caller needs.
func (s *scanner) settle() {
	r := &s.settled
	for i := range s.found {
		f := &s.found[i]
		if f.Sound() {
			f.likeness = 1
		}
		r.likeness, r.reach = r.likeness+f.likeness, r.reach+f.end-f.start
		if f.Sound() && f.input.Bare && f.In.Cases == layout.UntilZero && !f.input.Unsized {
			r.Note = noClosingZero
		}
		if f.Sound() && f.input.Unsized && f.In.Look == nil && s.unsized == nil {
			first := *f
			s.unsized = &first
		}
		s.hasRows = s.hasRows || !layout.IsLiteral(s.text[f.start:])
		r.isSquare, r.isAside = r.isSquare || f.input.Square, (r.isAside || r.List == nil) && f.isAside
		if r.assumptions == nil {
			r.assumptions = s.assumptions(f)
		}
		r.add(f, s.listsAll)
	}
	s.found = s.found[:0]
}

func (s *scanner) inputs() Inputs {
	s.settle()
	r := s.settled
	r.likeness, r.cases = r.likeness/float64(max(1, r.Len())), s.cases
	return r
}

// assumptions lists what was overlooked or supplied to read an input.
func (s *scanner) assumptions(f *found) (made []text.Text) {
	assume := func(holds bool, what text.Text) {
		if holds {
			made = append(made, what)
		}
	}
	assume(f.input.Unsized, noSizeLine)
	assume(f.input.Bare && !f.input.Unsized, oneBareCase)
	assume(f.input.Respelled, cellsRespelled)
	assume(f.input.Flattened && strings.Contains(s.text[f.start:f.end], "\n") && f.In.Function == nil, linesJumbled)
	assume(f.isAside, inASentence)
	assume(!f.assumption.IsEmpty(), f.assumption)
	return made
}

func (s *scanner) last() *found { return &s.found[len(s.found)-1] }

// skip moves to the next word of a block, or to its end.
func (s *scanner) skip(from int, b block) int {
	rest, _ := s.cursor(min(from, b.end), b.end).Skip()
	return b.end - len(rest)
}

func (s *scanner) readBlock(b block) {
	from := b.start
	if b.label.isAnswer() {
		from = s.skip(s.labelledAnswer(b), b)
	}
	for from < b.end && s.hasRoom() {
		f := s.attempt(from, b)
		if from == b.start {
			f = s.pastLead(f, b)
			f.isAside = f.isAside || !f.Sound() && s.looksLikeOutput(b)
		}
		s.add(&f)
		if f.Sound() {
			from = s.skip(s.follow(b), b)
		}
		if !s.last().Sound() {
			from = s.resume(max(from, f.end), b)
		}
	}
}

// looksLikeOutput reports whether a block has no rows at all, for a problem whose inputs have: "I get⏎3⏎4".
func (s *scanner) looksLikeOutput(b block) bool {
	const few = 16
	data, cells := s.text[b.start:b.end], s.among[0].In.Cells
	if cells == nil || len(data) > longLine || !isNumbers(strings.ReplaceAll(data, "\n", " ")) {
		return false
	}
	isLong := func(line string) bool { return len(line) > 2 }
	return cells.Lettered() || len(data) < few && !slices.ContainsFunc(strings.Split(data, "\n"), isLong)
}

// attempt reads one input. Of several problems it takes the one that finds it sound, or else the one that it is most like.
func (s *scanner) attempt(from int, b block) found { return s.best(from, b, s.likeness) }

// try is attempt for a caller who has no use for a damaged input.
func (s *scanner) try(from int, b block) found {
	return s.best(from, b, func(*solver.Problem, int, int) float64 { return 0 })
}

// next is try for a place that may be the start of another input. Rows with no size line cannot be one, and measuring them
// after each input would take all the rest of the paste each time.
func (s *scanner) next(from int, b block) found {
	if p := s.among[0]; p.In.Look == nil && p.In.LacksSizeLine(s.cursor(from, b.end)) {
		return found{FoundInput: FoundInput{Input: solver.Input{Problem: p}}, start: from}
	}
	return s.try(from, b)
}

func (s *scanner) best(from int, b block, likeness func(p *solver.Problem, from, to int) float64) found {
	end, isUnclear := b.end, false
	if s.among[0].In.Look != nil {
		end, isUnclear = s.boards.end(s, from, b)
	}
	var damaged []found
	for _, p := range s.among {
		f := found{FoundInput: FoundInput{Input: solver.Input{Problem: p}}, start: from, isAside: b.isAside}
		input, err := p.In.Read(s.cursor(from, end))
		f.input, f.end = input, end-len(input.Rest)
		if isUnclear {
			err = unclearSplit(strings.Count(s.text[from:end], "\n") + 1)
		}
		if err == nil && b.isAside && input.Unsized {
			err = looseRows
		}
		damage, isDamaged := errors.AsType[text.Text](err)
		if !isDamaged {
			f.Cases = input.Cases
			return f
		}
		f.Damage, f.input.Cases = damage, nil
		damaged = append(damaged, f)
	}
	for i, f := range damaged {
		damaged[i].likeness = likeness(f.Problem, from, end)
	}
	best := slices.MaxFunc(damaged, func(a, b found) int { return cmp.Compare(a.likeness, b.likeness) })
	if end < b.end {
		best.end = end
	}
	return best
}

func (s *scanner) likeness(p *solver.Problem, from, to int) float64 {
	const unlikeShape = 0.3
	likeness := p.In.Likeness(s.cursor(from, to))
	if p.In.Look == nil {
		return likeness
	}
	to = min(to, from+longLine)
	rows := s.rowsAt(s.pastSizeLine(from, to), to, rows{})
	isAsWide := func(row string) bool { return p.In.Side == 0 || width(row) == p.In.Side }
	if !slices.ContainsFunc(rows.grid, isAsWide) || !p.In.Look.Resembles(rows.grid) {
		likeness -= unlikeShape
	}
	return likeness
}

// pastLead tries again after what may belong to the talk above an input: a heading, or the numbers that end a sentence.
func (s *scanner) pastLead(first found, b block) found {
	if first.Sound() && s.skip(first.end, b) == b.end {
		return first
	}
	for _, start := range b.leads {
		f, lead := s.try(start, b), strings.Fields(s.text[b.start:min(start, b.start+longLine)])
		isBetter := !first.Sound() || s.skip(f.end, b) == b.end && s.text[b.start-1] != '\n'
		isChance := f.In.Parts != nil && s.skip(f.end, b) < b.end // nearly any numbers begin with some list
		if !f.Sound() || !isBetter || isChance || !f.input.Whole() && mayBeItsHead(lead, f) {
			continue
		}
		isNumberLine := s.text[b.start-1] == '\n' && layout.IsInteger(lead[0])
		switch {
		case isNumberLine, !strings.Contains(s.text[b.start:start], "\n"):
			f.assumption = numberAbove
		case f.In.Cells == nil && !layout.IsInteger(lead[0]):
			f.assumption = wordBeside
		}
		s.isNumbered = s.isNumbered || lead[0] == "1" && len(lead) == 1
		return f
	}
	return first
}

// mayBeItsHead reports whether what stands above an input that lacks its head could be that head, or a row, damaged.
func mayBeItsHead(lead []string, f found) bool {
	c, last := f.Cases[0], lead[len(lead)-1]
	size, isNumber := layout.Integer(last)
	switch {
	case !f.input.Unsized || !isNumber || len(last) == c.Cols:
		return true
	case f.In.MayBeSquare && size == c.Cols:
		return true
	case f.In.Look == nil:
		return len(lead) > 1 || len(f.In.Head[0]) == 1 || len(last) > 1
	default:
		isSwapped := len(lead) > 1 && size == c.Rows
		return len(lead) > 1 && size == c.Cols || isSwapped
	}
}

var (
	noSizeLine     = text.Say("It has no size line.", "크기를 적은 첫 줄이 없어요.")
	oneBareCase    = text.Say("It is one case, without the line that counts or closes the cases.", "케이스 수를 적는 줄이나 마지막 줄 없이 케이스 하나만 있어요.")
	cellsRespelled = text.Say("Its cells are not written as the judge writes them.", "칸을 적은 방식(공백, 괄호, 대소문자)이 문제와 달라요.")
	linesJumbled   = text.Say("Its lines do not break where the judge's do.", "줄을 바꾼 위치가 문제와 달라요.")
	inASentence    = text.Say("Its numbers are part of a sentence.", "숫자가 문장 속에 들어 있어요.")
	wordBeside     = text.Say("There is a word beside it, which may be a row of a board.", "입력 위나 아래에 보드의 한 줄일 수도 있는 낱말이 있어요.")
	noClosingZero  = text.Say("The closing line `0` is missing, so I took this case for the whole input.", "마지막 줄 `0`이 없어서 이 케이스 하나를 입력 전체로 봤어요.")
)

func unclearSplit(rows int) text.Text {
	return text.Say(
		"These %d rows look like several boards, but I can't tell where each ends. Check the rows, and put a blank line between boards.",
		"이 %d개 행은 보드 여러 개 같은데 어디서 나뉘는지 모르겠어요. 행 수를 확인하고 보드 사이에 빈 줄을 넣어 주세요.", rows)
}
