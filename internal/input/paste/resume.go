package paste

import "escapebot/internal/input/layout"

// This file finds the next input after a damaged one.

// resume moves past a damaged input, to the next sound one that starts a paragraph.
func (s *scanner) resume(from int, b block) int {
	for ; from < b.end && s.ahead < farthestAhead; s.ahead += perWord {
		rest, breaks := s.cursor(from, b.end).Skip()
		word, after := rest.Word()
		from = b.end - len(rest)
		if from > s.last().start && s.boards.startsAt(from) {
			return from
		}
		mayStart := breaks > 1 || s.among[0].In.Look != nil
		if mayStart && (layout.IsInteger(word) || layout.IsLiteral(word)) && from > s.last().start && s.mayLookAhead(from, b) && s.startsInput(from, b) {
			return from
		}
		from = b.end - len(after)
	}
	return b.end
}

// farthestAhead bounds the search for where an input starts, which tries one place after another.
const (
	farthestAhead = 1 << 25
	perWord       = 1 << 9 // what passing one counts for
)

// mayLookAhead counts a try as if it read its block to the end, and reports whether there is room for it.
func (s *scanner) mayLookAhead(from int, b block) bool {
	hasRoom := s.ahead < farthestAhead
	s.ahead += b.end - from + perWord
	return hasRoom
}

// startsInput reports whether a sound input that says where it ends starts here.
func (s *scanner) startsInput(from int, b block) bool {
	f := s.next(from, b)
	return f.Sound() && (f.input.Whole() || f.In.Look != nil)
}
