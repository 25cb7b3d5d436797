package paste

import (
	"strings"

	"escapebot/internal/lazy"
)

// This file reads Programmers' table of samples, which has a column for each argument and then one for the result.

var (
	tableHead = lazy.Regexp(`^[ |]*(?:[\w*\x60]+ *[\t|] *)+[*\x60]*(?i:answer|result|return)[*\x60]*[\s|]*$`)
	// flatHead is a head in Markdown whose line breaks are lost, with the rule under it.
	flatHead = lazy.Regexp(`(\|(?: *\w+ *\|)+) +((?:\| *:?-+:? *)+\|) `)
)

// labelTables writes each row of a table as an input and an output, with their labels.
func labelTables(paste string) string {
	if len(paste) > longestFrames || !strings.ContainsAny(paste, "\t|") {
		return paste
	}
	if flatHead().MatchString(paste) {
		paste = strings.ReplaceAll(flatHead().ReplaceAllString(paste, "\n$1\n$2\n"), "| |", "|\n|")
	}
	var out strings.Builder
	columns := 0
	for line := range strings.Lines(paste) {
		cells := strings.FieldsFunc(strings.TrimSpace(line), func(r rune) bool { return r == '\t' || r == '|' })
		switch {
		case tableHead().MatchString(line):
			columns, line = len(cells), ""
		case columns == 0:
		case strings.Trim(line, "|:- \t\n") == "":
			line = "\n"
		case len(cells) == columns || len(cells) > columns && line[0] == '|': // talk may follow the last bar
			row := "예제입력: " + strings.Join(cells[:columns-1], " ") + " output: " + cells[columns-1] + "\n\n"
			line = strings.ReplaceAll(row, "`", "") + strings.Join(cells[columns:], " ") + "\n"
		default:
			columns = 0
		}
		out.WriteString(line)
	}
	return out.String()
}
