package grammar

import (
	"slices"

	"escapebot/internal/text"
)

// numbers reads one line's. An implied one is left 0.
func (r *reader) numbers(line Line, place text.Text) ([]int, error) {
	numbers, written := make([]int, len(line)), line.written()
	if len(written) == 0 {
		return numbers, nil
	}
	r.Rest, _ = r.Rest.Skip()
	if r.Rest == "" {
		return nil, lineMissing(place, written)
	}
	found := 0
	for i, field := range line {
		if field.Implied {
			continue
		}
		if r.wraps() {
			r.Rest, _ = r.Rest.Skip()
		}
		word, rest := r.Rest.Word()
		n, ok := Integer(word)
		switch {
		case word == "":
			return nil, numberCount(place, found, written)
		case !ok:
			return nil, at(place, notANumber(field, word))
		}
		numbers[i], r.Rest = n, rest
		found++
	}
	return numbers, r.endLine(written, place)
}

func (l Line) written() Line {
	return slices.DeleteFunc(slices.Clone(l), func(f Field) bool { return f.Implied })
}

// wraps reports whether a line break may stand between any two numbers, or none.
func (g *Grammar) wraps() bool { return g.Wrapped || g.Function != nil }

// endLine refuses what is left on a line of numbers. The first line tells whether line breaks have survived at all.
func (r *reader) endLine(line Line, place text.Text) error {
	first := !r.started
	r.started = true
	if r.Flattened || r.wraps() || r.Rest.Peek() == "" {
		return nil
	}
	extra := r.Rest.WordsLeft()
	tooMany := numberCount(place, len(line)+extra, line)
	if !first {
		return tooMany
	}
	r.Flattened = true
	if extra <= 2 && IsInteger(r.Rest.Peek()) && r.Rest.Below() != "" {
		r.overlong = tooMany
	}
	return nil
}
