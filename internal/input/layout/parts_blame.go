package layout

import (
	"strings"

	"escapebot/internal/text"
)

// This file names the line of an input that is at fault. It does its counting only once there is a fault.

// before returns all of the input that comes before a place in it.
func (r *reader) before(at Cursor) string { return string(r.origin[:max(0, len(r.origin)-len(at))]) }

func (r *reader) beginsLine(at Cursor) bool {
	before := strings.TrimRight(r.before(at), " \t\r")
	return before == "" && at.hasLineBelow() || strings.HasSuffix(before, "\n")
}

// onLine says on which line of the input a place is, unless it has only one.
func (r *reader) onLine(at Cursor, cause text.Text) text.Text {
	if !strings.Contains(strings.TrimSpace(string(r.origin)), "\n") {
		return cause
	}
	before := r.before(at)
	line, _ := r.origin[strings.LastIndexByte(before, '\n')+1:].Line()
	return text.Say("Line %d, %s: %s", "%d번째 줄(%s): %s", strings.Count(before, "\n")+1, text.Code(line), cause)
}

// locate reads a list again as far as the record that is wrong.
func (p *partReader) locate(wrong *misplaced) error {
	part, again := &p.Parts[wrong.part], partReader{reader: p.at(p.starts[wrong.part]), c: p.c.Clone()}
	switch {
	case p.c.Literal && part.Shape == Records:
		return text.Say("Item %d of `%s`: %s", "`%[2]s`의 %[1]d번째 항목: %[3]s", wrong.record+1, part.Name, wrong.cause)
	case p.c.Literal || part.Value != nil:
		return wrong.cause
	}
	_ = again.items(part, wrong.record+1) // it has been read so before
	return p.onLine(again.Rest, wrong.cause)
}

// blameLine finds a line that is too short or too long, among records that otherwise have a line each. All after it is misread.
func (p *partReader) blameLine() error {
	for i, start := range p.starts {
		list := &p.Parts[i]
		start, _ = start.Skip()
		if list.Shape != Records || p.c.Literal || list.Length == nil || hasLists(list.Fields) || !p.beginsLine(start) {
			continue
		}
		length, _ := list.Length(&p.c)
		if odd, record := findOddLine(start, len(list.Fields), length); odd != "" {
			return p.onLine(odd, text.Say("This should be item %d of the %d in `%s`, with %d values, but has %d.",
				"`%[3]s` 목록의 항목 %[2]d개 중 %[1]d번째라서 값이 %[4]d개여야 하는데 %[5]d개예요.", record+1, length, list, len(list.Fields), odd.WordsLeft()))
		}
	}
	return nil
}

func hasLists(fields []Part) bool {
	for _, f := range fields {
		if f.Shape == Sequence {
			return true
		}
	}
	return false
}

// findOddLine returns the first of so many lines that has not so many words, unless the records do not have a line each.
func findOddLine(line Cursor, words, lines int) (odd Cursor, place int) {
	// The rules may name a field too many or too few. Lines that hold whole records, or a whole part of one, are no sign of that.
	if found := line.WordsLeft(); found > 0 && found%words != 0 && words%found != 0 && haveWords(line, found, lines) {
		return line, 0
	}
	for ; place < lines && line != ""; place, line = place+1, line.Below() {
		if found := line.WordsLeft(); found != words {
			if found >= 2*words || place == 0 && lines > 1 && line.Below().WordsLeft() != words {
				break
			}
			return line, place
		}
	}
	return "", 0
}

// haveWords reports whether each of so many lines has so many.
func haveWords(line Cursor, words, lines int) bool {
	for ; lines > 0 && line.WordsLeft() == words; line = line.Below() {
		lines--
	}
	return lines == 0
}
