package paste

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
)

// beforeSideNote finds the row of "#..#. (3)" or "#..#. # row 3", whose note has numbers that could pass for data.
func beforeSideNote(line string) string {
	row, rest := layout.Cursor(line).Word()
	note := strings.TrimSpace(string(rest))
	if note == "" || len(row) < 3 || !strings.ContainsAny(row, "#.") || strings.ContainsFunc(row, isSeparator) {
		return line
	}
	isSetOff := rest[0] == '\t' || note[0] == '(' || note[0] == '[' || strings.HasPrefix(note, "# ")
	if !isSetOff || !strings.ContainsAny(note, "0123456789") || shapeOf(row) < capital {
		return line
	}
	for other := range rest.Words() {
		isRow := len(other) == len(row) && sharesCells(other, row)
		if isRow || labels[bare(strings.TrimFunc(other, isSeparator))] != noLabel {
			return line
		}
	}
	return row
}

// withoutNotes drops the remarks beside rows, where the next line goes on with the data.
func withoutNotes(words []word, rowOf func(line, next []word) []word) []word {
	const longestNote = 20
	kept := words[:0]
	for len(words) > 0 {
		line := firstLine(words)
		words = words[len(line):]
		if len(words) > 0 {
			row := rowOf(line, firstLine(words))
			note := line[len(row):]
			if len(note) <= longestNote && !slices.ContainsFunc(note, isLabel) {
				line = row
			}
		}
		kept = append(kept, line...)
	}
	return kept
}

func isLabel(w word) bool { return labels[bare(w.text)] != noLabel }

// beforeArrow finds the row of "#.##.# => stops here".
func beforeArrow(line, next []word) []word {
	arrow := slices.IndexFunc(line, func(w word) bool { return w.text == "→" })
	if arrow < 1 || next[0].shape == talk {
		return line
	}
	if arrow > 1 && slices.ContainsFunc(line[:arrow], func(w word) bool { return w.shape <= prose }) {
		return line
	}
	return line[:arrow]
}

// beforeRemark finds the row of "#.##.# stops here", which only a row like it on the next line tells from a sentence.
func beforeRemark(line, next []word) []word {
	row, nextRow := leadingData(line), leadingData(next)
	if len(row) == 0 || len(row) != len(nextRow) || width(row[0].text) != width(nextRow[0].text) {
		return line
	}
	if row[0].shape == number && len(row) <= 2 && len(row[0].text) <= 2 {
		return line // it may be a size line, or "7 9 fails"
	}
	return row
}

func firstLine(words []word) []word {
	end := min(1, len(words))
	for end < len(words) && !words[end].startsLine() {
		end++
	}
	return words[:end]
}

func leadingData(words []word) []word {
	if end := slices.IndexFunc(words, func(w word) bool { return !w.isData }); end >= 0 {
		return words[:end]
	}
	return words
}
