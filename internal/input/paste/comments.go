package paste

import (
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
)

// This file takes the marks of comments and quotes off the rows that stand behind them.

// withoutBlockComments unwraps what stands between "/*" and "*/". Where those touch other signs, they are cells and the ends of rows.
func withoutBlockComments(paste string) string {
	if !strings.Contains(paste, "/*") {
		return paste
	}
	var out strings.Builder
	out.Grow(len(paste))
	for {
		before, rest, opens := strings.Cut(paste, "/*")
		if opens && strings.TrimRightFunc(before, unicode.IsSpace) == before && before != "" {
			out.WriteString(paste[:len(paste)-len(rest)])
			paste = rest
			continue
		}
		comment, after, closes := strings.Cut(rest, "*/")
		if !closes {
			out.WriteString(paste)
			return out.String()
		}
		out.WriteString(before)
		out.WriteString(unwrapped(comment, before, after))
		paste = after
	}
}

func unwrapped(comment, before, after string) string {
	const longestNote = 40
	isShort := len(comment) < longestNote && !strings.Contains(comment, "\n")
	switch {
	case isShort && strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:]) != "":
		return "→" + " " + comment
	case isShort && layout.Cursor(after).Peek() != "" && layout.Digits(strings.TrimSpace(comment)):
		return "" // a row's number
	}
	if rest := strings.TrimLeft(comment, "*"); strings.TrimLeftFunc(rest, unicode.IsSpace) != rest {
		comment = rest // the stars of "/**"
	}
	return "\n" + comment + "\n"
}

// commentMarks takes the mark of a quote or a comment off each line.
type commentMarks struct {
	last     string // the mark of the line above
	hasSizes bool   // that mark has stood before a size line, so it is no cell of the rows below
}

// takeOff also takes the mark off the other lines that may have been flattened into this one.
func (m *commentMarks) takeOff(line string) string {
	mark, rest := layout.Cursor(line).Word()
	switch {
	case mark == "":
		return line
	case mark == m.last && (m.hasSizes || rest.AtEnd()):
		return string(rest)
	case !isMark(mark) || rest.AtEnd() || !isCommentMark(slices.Collect(layout.Cursor(line).Words())):
		*m = commentMarks{}
		return line
	}
	*m = commentMarks{last: mark, hasSizes: isNumbers(string(rest)) && rest.WordsLeft() > 1}
	var kept strings.Builder
	for word := range rest.Words() {
		if word != mark {
			kept.WriteString(word)
			kept.WriteByte(' ')
		}
	}
	return strings.TrimSpace(kept.String())
}

func isMark(word string) bool {
	return slices.Contains([]string{"//", "-#", "#", "*", ">", "-"}, word)
}

// isCommentMark tells the "#" of "# 4 3" or "# g = [" from that of a debug print's "# . J #".
func isCommentMark(words []string) bool {
	mark := words[0]
	if len(mark) > 1 || strings.ContainsAny(words[1][:1], "[]{}") || len(words) > 3 && words[2] == "=" && words[3][0] == '[' {
		return true
	}
	for i, word := range words[1:] {
		isCell := word != mark && width(word) == 1 && !layout.Digits(word) && i < 3
		if isCell && mark != ">" || word == mark && (words[i] == mark || i+2 == len(words)) {
			return false
		}
	}
	return words[1] != "=>"
}

// withoutNotesInLists drops the comments beside the rows of a literal, which would be taken for its items.
func withoutNotesInLists(paste string) string {
	depth := 0
	return eachLine(paste, func(line string) string {
		for _, mark := range [...]string{" → ", " # "} {
			row, _, hasNote := strings.Cut(line, mark)
			row = strings.TrimSpace(row)
			if hasNote && row != "" && strings.ContainsAny(row[len(row)-1:], `,"'[]{}`) && depth+nesting(row) > 0 {
				line = row
			}
		}
		depth = max(0, depth+nesting(line))
		return line
	})
}

// nesting counts the brackets that a text opens, less those that it closes.
func nesting(text string) int {
	return strings.Count(text, "[") + strings.Count(text, "{") - strings.Count(text, "]") - strings.Count(text, "}")
}
