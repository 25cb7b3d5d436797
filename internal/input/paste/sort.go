package paste

import (
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
)

// This file is the second step of reading. It tells data from talk by shape alone, and knows no problem's letters.

// sortWords marks the data and the labels, and drops what stands between rows without meaning anything.
func sortWords(words []word, mayName func(number string) bool) []word {
	words = withoutNotes(withoutResidue(words), beforeArrow)
	for i := range words {
		words[i].label = labelAt(words, i)
		if words[i].label != noLabel {
			words[i].shape = talk
		}
	}
	for i := range words {
		words[i].isData = isDataByItself(words, i, mayName)
	}
	for i := range words {
		markPromisedRows(words, i)
	}
	for i := range words {
		words[i].isData = words[i].isData || goesWith(words, i, i-1)
	}
	for i := range slices.Backward(words) {
		words[i].isData = words[i].isData || goesWith(words, i, i+1)
	}
	markExplanations(words)
	return withoutNotes(words, beforeRemark)
}

// markExplanations makes talk of what a problem's page says after a sample, up to the next input.
func markExplanations(words []word) {
	var hasInput, hasOutput, explains bool
	for i := range words {
		w := &words[i]
		switch {
		case w.label.isInput() && isSubstantial(leadingData(words[i+1:min(len(words), i+3)])):
			hasInput, hasOutput, explains = true, false, false
		case explains && w.breaks > 1 && layout.IsLiteral(w.text) && isAlone(words, i):
			explains = false
		case explains, hasOutput && !w.isData && headsExplanation(w.text, at(words, i+1).startsLine()):
			w.shape, w.isData, w.label, explains = talk, false, noLabel, true
		case w.label.isAnswer():
			hasOutput = hasOutput || hasInput
		case w.isData && layout.IsLiteral(w.text):
			hasInput = true
		}
	}
}

func isDataByItself(words []word, i int, mayName func(number string) bool) bool {
	switch words[i].shape {
	case number:
		return !mayName(words[i].text) || !namesProblem(words, i)
	case capital:
		return isRowByItself(words, i)
	case prose:
		return isAmongCells(words, i)
	default:
		return words[i].shape == signs
	}
}

// isAmongCells is true of a small letter in a debug print, such as "o x .".
func isAmongCells(words []word, i int) bool {
	isCellOrEnd := func(j int) bool { return !sharesLine(words, i, j) || isTwin(words, i, j) }
	return width(words[i].text) == 1 && !isAlone(words, i) && isCellOrEnd(i-1) && isCellOrEnd(i+1)
}

// withoutResidue drops the lone signs that lists and code leave between rows, unless they stand among cells.
func withoutResidue(words []word) []word {
	isQuoted := slices.ContainsFunc(words, func(w word) bool { return w.text == ">" && !w.startsLine() })
	isDropped := make([]bool, len(words))
	for i, w := range words {
		isCellWith := func(j int) bool {
			return sharesLine(words, i, j) && isTwin(words, i, j) && at(words, j).shape != number
		}
		isSign := w.text == "+" || w.text == "-" || w.text == `\` || w.text == ">" && isQuoted
		isDropped[i] = isSign && !isCellWith(i-1) && !isCellWith(i+1)
	}
	kept := words[:0]
	var breaks uint8
	for i, w := range words {
		w.breaks = max(w.breaks, breaks)
		if breaks = w.breaks; !isDropped[i] {
			kept, breaks = append(kept, w), 0
		}
	}
	return kept
}

func isAlone(words []word, i int) bool {
	return at(words, i).startsLine() && at(words, i+1).startsLine()
}

// sharesLine reports whether two neighbours stand on one line.
func sharesLine(words []word, i, j int) bool { return !at(words, max(i, j)).startsLine() }

// hasTalkAt reports whether word i has a neighbour j on its line that is no row.
func hasTalkAt(words []word, i, j int) bool {
	other := at(words, j)
	return sharesLine(words, i, j) && other.shape <= prose && !other.isData
}

func labelAt(words []word, i int) label {
	if words[i].shape == number || len(words[i].text) > 20 || words[i].text != ">" && !strings.ContainsFunc(words[i].text, unicode.IsLetter) {
		return noLabel
	}
	found := labels[bare(words[i].text)]
	continuesColumn := isTwin(words, i, i-1) && at(words, i-1).shape != number
	switch {
	case found.isAnswer() && owners[bare(at(words, i-1).text)] && sharesLine(words, i, i-1):
		return ownAnswer
	case found == noLabel && isAlone(words, i) && !continuesColumn:
		return shortLabels[strings.ToLower(words[i].text)]
	default:
		return found
	}
}

// namesProblem reports whether a listed problem's number stands where no input would have it.
func namesProblem(words []word, i int) bool {
	if at(words, i-1).label.isAnswer() && at(words, i-1).label != ownAnswer {
		return false
	}
	before, after := at(words, i-1), at(words, i+1)
	isFirst, isLast := !before.isData, after.shape <= prose
	switch {
	case isAlone(words, i):
		isRowWith := func(j int) bool { return at(words, j).shape == number && isTwin(words, i, j) }
		return (isFirst || isLast) && !isRowWith(i-1) && !isRowWith(i+1)
	case words[i].startsLine() || isFirst:
		hasOneMore := after.shape == number && (at(words, i+2).startsLine() || at(words, i+2).shape <= prose)
		return isLast || isFirst && (after.startsLine() || !hasOneMore)
	default: // as in "구슬 탈출 2 13460"
		return before.shape != number && isLast
	}
}

// isTwin reports whether two neighbours could be rows, or cells, of one grid.
func isTwin(words []word, i, j int) bool {
	one, other := at(words, i), at(words, j)
	if other.shape == talk || width(one.text) != width(other.text) {
		return false
	}
	bothAlone := isAlone(words, i) && isAlone(words, j)
	if width(one.text) == 1 {
		return bothAlone || sharesLine(words, i, j)
	}
	return other.shape != number || isAlone(words, j) || one.shape == number
}

// isRowByItself is for a word of capitals, dots or dashes. Such words are rows where they come in twos.
func isRowByItself(words []word, i int) bool {
	w := words[i]
	if w.text[0] == '#' {
		return !isHeadingMark(words, i)
	}
	isPronoun := (w.text == "I" || w.text == "A") && hasTalkAt(words, i, i+1)
	pairsWith := func(j int) bool { return isTwin(words, i, j) && at(words, j).shape > prose }
	return !isPronoun && (pairsWith(i-1) || pairsWith(i+1))
}

// isHeadingMark tells the "###" of "### Board" from a wall with a remark beside it.
func isHeadingMark(words []word, i int) bool {
	const deepest = 4
	before, after := at(words, i-1), at(words, i+1)
	isBeforeTitle := hasTalkAt(words, i, i+1) && after.text != "→" && !isAmongCells(words, i+1)
	if len(words[i].text) > deepest || !words[i].startsLine() || !isBeforeTitle {
		return false
	}
	closesBoard := isTwin(words, i, i-1) && before.isData && !isUniform(before.text)
	return !closesBoard
}

// markPromisedRows marks the words after a size line that are as wide as it says, whatever they look like.
func markPromisedRows(words []word, i int) {
	const mostSizes = 4
	first := words[i]
	if first.isData || first.shape == talk || trailsOff(first.text) {
		return
	}
	var sizes []int
	for j := i - 1; len(sizes) <= mostSizes && at(words, j).shape == number; j-- {
		size, _ := layout.Integer(words[j].text)
		sizes = append(sizes, size)
	}
	cols := width(first.text)
	if len(sizes) > mostSizes || !slices.Contains(sizes, cols) || slices.Min(sizes) < 1 {
		return
	}
	end := i
	for end-i < slices.Max(sizes) && at(words, end).shape != talk && width(words[end].text) == cols {
		end++
	}
	isSentence := end == i+1 && first.shape == prose && hasTalkAt(words, i, end)
	if end-i < slices.Min(sizes) || isSentence {
		return
	}
	for j := i; j < end; j++ {
		words[j].isData = true
	}
}

// goesWith reports whether a word that could be a row or talk is one more row beside its neighbour j.
func goesWith(words []word, i, j int) bool {
	w, row, beyond := words[i], at(words, j), 2*i-j
	if w.shape == talk || w.shape == number || w.text[0] == '#' && w.shape == capital {
		return false
	}
	if !row.isData {
		// Two lines of small letters, of one length.
		return isTwin(words, i, j) && isAlone(words, i) && isAlone(words, j) && !trailsOff(w.text) && !trailsOff(row.text)
	}
	isBetween := at(words, beyond).isData
	switch {
	case !isTwin(words, i, j):
		isLastCell := width(w.text) == 1 && isBetween && isAlone(words, i) && isUniform(w.text) && w.shape == capital
		return isLastCell || isNearlyTwin(w, row) && (w.shape == capital || isBetween)
	case isBetween && isTwin(words, i, beyond), sharesCells(w.text, row.text):
		return true
	case width(w.text) == 1:
		return !hasTalkAt(words, i, beyond)
	default:
		return !hasTalkAt(words, i, beyond) && !trailsOff(w.text) && (isAlone(words, i) || w.shape == capital)
	}
}

// isNearlyTwin is for a row that has lost or gained a cell.
func isNearlyTwin(w, row word) bool {
	gap := width(w.text) - width(row.text)
	return (gap == 1 || gap == -1) && row.shape != number && w.text != "..." && sharesCells(w.text, row.text)
}

// sharesCells reports whether most of a word's characters are in a row too.
func sharesCells(text, row string) bool {
	shared := 0
	for _, char := range text[:min(len(text), longWord)] {
		if strings.ContainsRune(row, char) {
			shared++
		}
	}
	isOnlyEllipsis := trailsOff(text) && shared <= len("...")
	return 2*shared > min(width(text), longWord) && !isOnlyEllipsis
}

// trailsOff is true of "hmm..." and "why?".
func trailsOff(text string) bool {
	ends := strings.HasSuffix(text, "...") || strings.HasSuffix(text, "?") || strings.HasSuffix(text, "!")
	return ends && shapeOf(text) == prose
}
