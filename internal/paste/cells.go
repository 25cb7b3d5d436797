package paste

import (
	"strings"
	"unicode"

	"escapebot/internal/puzzles"
)

// alphabet has the cells of every puzzle.
var alphabet = func() (all string) {
	for _, puzzle := range puzzles.All {
		all += puzzle.Alphabet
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
