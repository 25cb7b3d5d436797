package solver

import (
	"strings"

	"escapebot/internal/text"
	"escapebot/render"
)

// The bounds of a transcript.
const (
	maxCaptions   = 2000
	maxTableBytes = 1 << 20
)

var noMoreTables = text.Say("(The tables of the later steps are left out, as this file would be too large.)", "(파일이 너무 커져서 이후 단계의 표는 생략해요.)")

// Transcript is the text of a steps file: a line for each step, or for evenly spaced ones if there are very many.
// Where the replay has Tables, each line is followed by its table, for as long as there is room.
func (r Replay) Transcript(lang text.Lang) string {
	var out strings.Builder
	told, tables := min(r.Steps, maxCaptions), r.Tables
	for i := range told + 1 {
		step := i * r.Steps / max(told, 1)
		if step == 0 && !r.Tables {
			continue
		}
		out.WriteString(r.Caption(step).In(lang) + "\n")
		if tables && out.Len() > maxTableBytes {
			out.WriteString(noMoreTables.In(lang) + "\n")
			tables = false
		}
		if tables {
			out.WriteString(render.Text(r.Scene(step)) + "\n\n")
		}
	}
	return strings.TrimRight(out.String(), "\n")
}
