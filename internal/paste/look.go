package paste

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// The files named look_ find marble boards and mazes with no size line to go by: they cut the
// text into words, mark those that are rows, and group the rows into blocks.

// readByLook reads the blocks of a paste, and reports whether any is a sound board, of whichever problem.
func readByLook(clean string, wanted *engine.Problem) (r Reading, anyBoard bool) {
	words, ok := scan(clean)
	if !ok {
		stray := Entry{Test: engine.Test{Problem: cmp.Or(wanted, problems.Default)}, Damage: text.RowsWithoutBoard(maxStrayRows)}
		return Reading{Entries: []Entry{stray}}, false
	}
	var talk [][]word
	end := 0
	for _, b := range findBlocks(words) {
		talk, end = append(talk, words[end:b.start]), b.end
		task, err := b.parse(wanted)
		entry := Entry{Test: engine.Test{Problem: task.Problem}}
		switch anyBoard = anyBoard || err == nil; {
		case errors.As(err, &entry.Damage):
		case wanted == nil:
			entry.Test = task.Test()
		case task.In == wanted.In:
			entry.Test = engine.Task{Problem: wanted, Case: task.Case}.Test()
		default:
			entry.Damage = text.OtherPuzzle(task.Title, int(wanted.ID), wanted.Title)
		}
		r.Entries = append(r.Entries, entry)
	}
	if slices.ContainsFunc(r.Entries, Entry.Sound) {
		attachAnswers(r.Entries, append(talk, words[end:]))
	}
	return r, anyBoard
}

// parse checks a block's shape and hands it to the problem that it is meant for.
func (b block) parse(wanted *engine.Problem) (engine.Task, error) {
	// A damaged board gets the complaint of the problem that it resembles, or else of the one asked for.
	likeliest := engine.Task{Problem: slices.MaxFunc(problems.ByLook, func(p, q *engine.Problem) int { return b.rank(p, wanted) - b.rank(q, wanted) })}
	if err := b.checkShape(likeliest.In.Cells); err != nil {
		return likeliest, err
	}
	for _, p := range problems.ByLook {
		if c, err := p.In.FromGrid(b.grid); err == nil {
			return engine.Task{Problem: p, Case: c}, nil
		}
	}
	_, err := likeliest.In.FromGrid(b.grid)
	return likeliest, err
}

func (b block) rank(p, wanted *engine.Problem) (rank int) {
	if p.In.Look.Resembles(b.grid) {
		rank += 2
	}
	if wanted != nil && p.In == wanted.In {
		rank++
	}
	return rank
}

func (b block) checkShape(legend *grammar.Legend) error {
	rows, cols := len(b.grid), b.width()
	row := slices.IndexFunc(b.grid, func(line string) bool { return width(line) != cols })
	switch {
	case b.unclear:
		return text.UnclearSplit(rows)
	case rows == 1:
		return text.OneRow(cols)
	case row < 0 && b.size != nil && *b.size != (size{rows, cols}):
		return text.SizeDisagrees(b.size.rows, b.size.cols, rows, cols)
	case row < 0:
		return nil
	}
	// A wrong length is often the lesser news.
	if err := b.grid[:row+1].CheckCells(alphabet + "P"); err != nil {
		return b.grid[:row+1].CheckCells(legend.Alphabet())
	}
	if short := width(b.grid[row]); row+1 < rows && slices.Contains([]int{cols - 1, cols}, short+width(b.grid[row+1])) && short < cols-1 {
		return text.SpaceInRow(row+1, short+1)
	}
	if row+1 == rows && width(b.grid[row]) == cols+1 && strings.HasSuffix(b.grid[row], ".") {
		return text.RowOrFullStop(rows, cols)
	}
	return text.RowLength(row+1, width(b.grid[row]), cols)
}

// width is the width that a block was meant to have: the size line's if a row has it, or else the commonest.
func (b block) width() int {
	counts, commonest := map[int]int{}, 0
	for _, line := range b.grid {
		w := width(line)
		if counts[w]++; counts[w] > counts[commonest] {
			commonest = w
		}
	}
	if b.size != nil && counts[b.size.cols] > 0 {
		return b.size.cols
	}
	return commonest
}

// alphabet has the cells of both kinds of board.
var alphabet = func() (all string) {
	for _, p := range problems.ByLook {
		all += p.In.Cells.Alphabet()
	}
	return all
}()

// tidyCell undoes what keyboards do to a cell: lower case, and a zero for an O.
func tidyCell(typed rune) rune {
	meant := unicode.ToUpper(typed)
	if typed == '0' {
		meant = 'O'
	}
	if strings.ContainsRune(alphabet, typed) || !strings.ContainsRune(alphabet, meant) {
		return typed
	}
	return meant
}

func tidy(row string) string { return strings.Map(tidyCell, row) }

// allCells reports whether a word has nothing in it but cells.
func allCells(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !strings.ContainsRune(alphabet, tidyCell(r)) })
}
