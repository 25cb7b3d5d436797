package paste

import (
	"regexp"
	"strings"
)

// markRows settles which words are rows, and drops what stands between rows without meaning anything.
func markRows(words []word) []word {
	kept, previous := words[:0], word{line: -1}
	for i, w := range words {
		// A cell with a line to itself, between two rows, is what is left of one.
		next := at(words, i+1)
		stub := (w.text == "#" || w.text == ".") && previous.row && next.row && previous.line != w.line && next.line != w.line
		previous = w
		if w.row = w.row || stub; w.row || !isResidue(w.text) {
			kept = append(kept, w)
		}
	}
	for i := range kept {
		kept[i].row = isRowInPlace(kept, i)
	}
	return kept
}

// isResidue reports whether a word is what comments, lists and code leave between rows.
func isResidue(text string) bool {
	return text == "#" || text == "." || text == "-#" || len(text) <= 2 && strings.Trim(text, `()+-\`) == ""
}

// trailingOff matches talk like "or..." and "...", which is made of cells.
var trailingOff = regexp.MustCompile(`^[^#.]{2,}\.+$|^\.\.\.$`)

// isRow reports whether a word looks like a row, clean or damaged.
func isRow(text string) bool {
	length, walls, floors := width(text), strings.Count(text, "#"), strings.Count(text, ".")
	switch {
	case length < 3:
		return false
	case walls == 0: // "음..." is talk, but "...x...." is not
		return 2*floors > length && (allCells(text) || floors >= 6 && floors == length-1) && !trailingOff.MatchString(text)
	default:
		return 2*(walls+floors) > length || text[0] == '#' && text[len(text)-1] == '#' || allCells(text)
	}
}

func isCleanRow(text string) bool {
	return len(text) >= 3 && strings.ContainsAny(text, "#.") && allCells(text)
}

// isRowInPlace lets a word's neighbours settle what its looks cannot.
func isRowInPlace(words []word, i int) bool {
	w, before, after := words[i], at(words, i-1), at(words, i+1)
	walls, floors := strings.Count(w.text, "#"), strings.Count(w.text, ".")
	if walls+floors == 0 {
		return false
	}
	// within reports whether a row beside the word differs from it in width by at most so much.
	within := func(cells int) bool {
		return before.row && max(before.width()-w.width(), w.width()-before.width()) <= cells ||
			after.row && max(after.width()-w.width(), w.width()-after.width()) <= cells
	}
	talkAfter := after.line == w.line && after.isTalk()
	inSentence := talkAfter || talkBefore(words, i)
	switch {
	case before.row && after.row && (w.row || walls+floors > 1) && !inSentence:
		return true
	case !w.row && walls == 0 && floors <= len("..."):
		return false
	case !w.row && inSentence: // "xx......" beside a maze is a damaged row
		return within(0) && 2*(walls+floors) > w.width()
	case !w.row: // and so is "#." beside any row
		return walls+floors > 1 && (within(0) || walls > 0 && (before.row || after.row))
	case walls == len(w.text) && talkAfter && (before.line != w.line || walls == 3):
		return within(0) // or else a Markdown heading
	case walls == 0 && (inSentence || before.isSolid() || after.isSolid()):
		return within(1) // or else a long ellipsis
	default:
		return true
	}
}

// at returns a word, or past either end one that is on no line.
func at(words []word, i int) word {
	if i < 0 || i >= len(words) {
		return word{line: -1}
	}
	return words[i]
}

func talkBefore(words []word, i int) bool {
	before := at(words, i-1)
	return before.line == words[i].line && before.isTalk() && !isNumber(before.text)
}

func (w word) isTalk() bool { return !w.row && strings.Trim(w.text, "#.") != "" }

func (w word) isSolid() bool { return w.row && strings.Trim(w.text, "#") == "" }
