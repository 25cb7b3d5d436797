package layout

import (
	"slices"

	"escapebot/internal/text"
)

// place says which line an error is on. It is worded only then, since there may be a million lines.
type place func() text.Text

// numbers reads one line's. An implied one is left as it is.
func (r *reader) numbers(line Line, into []int, place place) error {
	found := 0
	for i := range line {
		if line[i].Implied {
			continue
		}
		if found == 0 || r.wraps() {
			r.Rest, _ = r.Rest.Skip()
		}
		word, rest := r.Rest.Word()
		n, ok := Integer(word)
		switch {
		case word == "" && found == 0:
			return text.Say("%s, `%s`, is missing.", "%s(`%s`)이 없어요.", place(), line.written())
		case word == "":
			return numberCount(place(), found, line.written())
		case !ok:
			return at(place(), text.Say("%s should be a number, but is `%s`.", "%s 자리에 숫자가 아닌 값(`%s`)이 있어요.", line[i].Title(), text.Quote(word)))
		}
		into[i], r.Rest = n, rest
		found++
	}
	if found == 0 {
		return nil
	}
	return r.endLine(line, place)
}

func (l Line) written() Line {
	return slices.DeleteFunc(slices.Clone(l), func(f Field) bool { return f.Implied })
}

// wraps reports whether a line break may stand between any two numbers, or none.
func (g *Layout) wraps() bool { return g.Wrapped || g.Function != nil }

// endLine refuses what is left on a line of numbers. The first line tells whether line breaks have survived at all.
func (r *reader) endLine(line Line, place place) error {
	first := !r.started
	r.started = true
	if r.Flattened || r.wraps() || r.Rest.Peek() == "" {
		return nil
	}
	tooMany := func() error { return numberCount(place(), len(line.written())+r.Rest.WordsLeft(), line.written()) }
	if !first {
		return tooMany()
	}
	r.Flattened = true
	if r.Rest.wordsUpTo(3) <= 2 && IsInteger(r.Rest.Peek()) && r.Rest.Below() != "" {
		r.overlong = tooMany()
	}
	return nil
}
