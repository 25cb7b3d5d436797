package paste

import (
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/grammar"
	"escapebot/internal/problems"
)

const (
	minRows = 3   // fewer are a stray part of the board beside them
	maxRows = 200 // past every puzzle's limit, so there is no point in looking for an end
)

type size struct{ rows, cols int }

// block is the rows of one board, not yet validated.
type block struct {
	grid       grammar.Grid
	size       *size // from its size line
	start, end int   // the words it takes up, size line included
	unclear    bool  // it holds several boards, and has more than one reading
}

// findBlocks groups each run of rows into boards.
func findBlocks(words []word) []block {
	var blocks []block
	for i := 0; i < len(words); i++ {
		if !words[i].row {
			continue
		}
		run := block{start: i}
		for ; i < len(words) && (words[i].row || interrupts(words, i, run.grid)); i++ {
			run.grid = append(run.grid, tidy(words[i].text))
		}
		run.end = i
		run.size = run.sizeLine(words[:run.start])
		found := run.split(words)
		if run.size != nil {
			found[0].start -= 2
		}
		blocks = append(blocks, found...)
	}
	// One row on its own, beside real boards, is a divider or a quotation.
	isAside := func(b block) bool {
		uniform := strings.Trim(b.grid[0], b.grid[0][:1]) == ""
		return len(b.grid) == 1 && b.size == nil && (uniform || talkBefore(words, b.start))
	}
	if whole := slices.DeleteFunc(slices.Clone(blocks), isAside); len(whole) > 0 {
		return whole
	}
	return blocks
}

// interrupts reports whether a word stands alone in the middle of an unfinished
// board. It is then a damaged row, however little it looks like one.
func interrupts(words []word, i int, above grammar.Grid) bool {
	return i+1 < len(words) && words[i+1].row && words[i].width() == words[i+1].width() &&
		words[i].width() == words[i-1].width() && span(above) == 0
}

func width(row string) int { return utf8.RuneCountInString(row) }

// sizeLine reads a run's size from the last two words before it. Two numbers
// that end a sentence are a size only if a lost row, or a swap, would explain them.
func (b block) sizeLine(before []word) *size {
	if len(before) < 2 {
		return nil
	}
	first, second := before[len(before)-2], before[len(before)-1]
	rows, _ := grammar.Integer(first.text)
	cols, _ := grammar.Integer(second.text)
	fits := cols == width(b.grid[0]) || rows == width(b.grid[0]) && cols == len(b.grid)
	if rows <= 0 || cols <= 0 || first.line != second.line || !fits && talkBefore(before, len(before)-2) {
		return nil
	}
	return &size{rows, cols}
}

// split cuts a run of rows into boards. Their shapes decide, unless the blank
// lines between the rows tell another story.
func (b block) split(words []word) []block {
	byShape := b.cutByShape()
	byGap := b.cutAtWidestGaps(words)
	if len(byGap) == 1 || len(byShape) == 1 && byShape[0].sound() {
		return byShape
	}
	var blocks []block
	for _, part := range byGap {
		blocks = append(blocks, part.cutByShape()...)
	}
	if !slices.ContainsFunc(blocks, block.sound) && len(byShape) == 1 {
		return byShape
	}
	return blocks
}

// cutByShape ends a board where it is whole and another begins. Rows that begin
// nothing stay with the board above, so that none is ever dropped.
func (b block) cutByShape() []block {
	var blocks []block
	for rest := b; len(rest.grid) > 0; {
		whole := span(rest.grid)
		if rest.size != nil {
			whole = min(rest.size.rows, len(rest.grid))
		}
		cut := whole
		for cut > 0 && cut < min(len(rest.grid), maxRows) && span(rest.grid[cut:]) == 0 {
			cut++
		}
		if cut == 0 || cut >= maxRows {
			cut = len(rest.grid)
		}
		var first block
		first, rest = rest.cut(cut)
		blocks = append(blocks, first)
		// Rows too many here could as well belong to a board before.
		if cut != whole && len(blocks) > 1 && !first.sound() {
			b.unclear = true
			return []block{b}
		}
	}
	return blocks
}

func (b block) cutAtWidestGaps(words []word) []block {
	gap := func(i int) int32 { return words[i].line - words[i-1].line }
	var widest int32
	for i := b.start + 1; i < b.end; i++ {
		widest = max(widest, gap(i))
	}
	var blocks []block
	rest := b
	for i := b.start + 1; i < b.end; i++ {
		if gap(i) < widest {
			continue
		}
		if i-rest.start < minRows || b.end-i < minRows {
			return []block{b}
		}
		var first block
		first, rest = rest.cut(i - rest.start)
		blocks = append(blocks, first)
	}
	return append(blocks, rest)
}

func (b block) cut(rows int) (first, rest block) {
	return block{grid: b.grid[:rows], size: b.size, start: b.start, end: b.start + rows},
		block{grid: b.grid[rows:], start: b.start + rows, end: b.end}
}

func (b block) sound() bool {
	_, err := b.parse(nil)
	return err == nil
}

// span returns the fewest leading rows that any puzzle takes for a whole board, or 0.
func span(g grammar.Grid) int {
	fewest := 0
	for _, p := range problems.ByLook {
		if rows := p.In.Look.Span(g); rows > 0 && (fewest == 0 || rows < fewest) {
			fewest = rows
		}
	}
	return fewest
}

func holdsBoard(words []word) bool {
	var rows grammar.Grid
	for _, w := range words {
		if w.row {
			rows = append(rows, tidy(w.text))
		}
	}
	for i := range rows {
		if span(rows[i:]) > 0 {
			return true
		}
	}
	return false
}
