package layout

import (
	"slices"

	"escapebot/internal/text"
)

// place says which line an error is on. It is worded only then, since there may be a million lines.
type place func() text.Text

// numbers reads one line's. An implied one is left 0.
func (r *reader) numbers(line Line, place place) ([]int, error) {
	numbers, written := make([]int, len(line)), line.written()
	if len(written) == 0 {
		return numbers, nil
	}
	r.Rest, _ = r.Rest.Skip()
	if r.Rest == "" {
		return nil, lineMissing(place(), written)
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
			return nil, numberCount(place(), found, written)
		case !ok:
			return nil, at(place(), notANumber(field, word))
		}
		numbers[i], r.Rest = n, rest
		found++
	}
	return numbers, r.endLine(written, place)
}

func (l Line) written() Line {
	isImplied := func(f Field) bool { return f.Implied }
	if !slices.ContainsFunc(l, isImplied) {
		return l
	}
	return slices.DeleteFunc(slices.Clone(l), isImplied)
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
	tooMany := func() error { return numberCount(place(), len(line)+r.Rest.WordsLeft(), line) }
	if !first {
		return tooMany()
	}
	r.Flattened = true
	if r.Rest.wordsUpTo(3) <= 2 && IsInteger(r.Rest.Peek()) && r.Rest.Below() != "" {
		r.overlong = tooMany()
	}
	return nil
}
