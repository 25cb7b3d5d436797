// Package paste reads boards and answers as people paste them. It normalises
// once, finds the rows, groups them into boards, and lets each puzzle validate
// its own grid. The bot and the CLI both read through it.
package paste

import (
	"errors"
	"slices"
	"strconv"

	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Entry is one board of a paste. If it is damaged, Board is nil and Damage says how.
type Entry struct {
	Board    solver.Board
	Damage   text.Text
	Expected *solver.Answer // the answer pasted with it, if any
}

// Sound reports whether the entry is a valid board.
func (e Entry) Sound() bool { return e.Board != nil }

// Read finds the boards in a paste: at least one, and at most limit. Unless
// problem is 0, boards of another puzzle count as damaged.
func Read(paste string, problem solver.ProblemID, limit int) ([]Entry, error) {
	words := scan(paste)
	blocks := findBlocks(words)
	wanted, _ := puzzles.Find(problem)
	switch {
	case len(blocks) == 0:
		puzzle := puzzles.Of(problem)
		return nil, text.NoBoard(puzzle.Input(puzzle.Example))
	case len(blocks) > limit:
		return nil, text.TooManyBoards(limit)
	}
	entries, talk, end := make([]Entry, len(blocks)), make([][]word, len(blocks)), 0
	for i, b := range blocks {
		talk[i], end = words[end:b.start], b.end
		board, err := b.parse(wanted)
		switch {
		case errors.As(err, &entries[i].Damage):
		case err != nil:
			return nil, err
		case wanted != nil && board.Puzzle() != wanted:
			entries[i].Damage = text.OtherPuzzle(board.Puzzle().Name, int(problem), wanted.Name)
		default:
			entries[i].Board = board
		}
	}
	attachAnswers(entries, append(talk, words[end:]))
	return entries, nil
}

// One reads a paste that must hold exactly one sound board.
func One(paste string, problem solver.ProblemID) (solver.Board, error) {
	entries, err := Read(paste, problem, 1)
	switch {
	case errors.Is(err, text.TooManyBoards(1)):
		return nil, text.OneBoardOnly
	case err != nil:
		return nil, err
	case entries[0].Board == nil:
		return nil, entries[0].Damage
	}
	return entries[0].Board, nil
}

// parse checks a block's shape and hands it to the puzzle that it is meant for.
func (b block) parse(wanted *solver.Puzzle) (solver.Board, error) {
	rows, cols := len(b.grid), b.width()
	switch {
	case b.unclear:
		return nil, text.UnclearSplit(rows)
	case rows == 1:
		return nil, text.OneRow(cols)
	}
	if row := slices.IndexFunc(b.grid, func(line string) bool { return width(line) != cols }); row >= 0 {
		return nil, text.RowLength(row+1, width(b.grid[row]), cols)
	}
	if b.size != nil && *b.size != (size{rows, cols}) {
		return nil, text.SizeDisagrees(b.size.rows, b.size.cols, rows, cols)
	}
	// A damaged board gets the complaint of the puzzle that it resembles, or else of the one asked for.
	var complaint error
	best := -1
	for _, puzzle := range puzzles.All {
		board, err := puzzle.Parse(b.grid)
		if err == nil {
			return board, nil
		}
		rank := 0
		if puzzle.Resembles(b.grid) {
			rank += 2
		}
		if puzzle == wanted {
			rank++
		}
		if rank > best {
			complaint, best = err, rank
		}
	}
	return nil, complaint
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

func number(word string) (int, bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil
}

func isNumber(word string) bool {
	_, ok := number(word)
	return ok
}
