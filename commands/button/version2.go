package button

import (
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// decodeVersion2 reads the IDs from when every problem was Baekjoon's. None is written any more.
func decodeVersion2(payload []byte) (s State, index int, ok bool) {
	const languages, flagSets, problemIDs = 4, 1 << 10, 1 << 16
	var d digits
	d.number.SetBytes(payload)
	s.Lang, s.Flags = text.Lang(d.take(languages)), Flags(d.take(flagSets))
	id := solver.ID(d.take(problemIDs))
	s.Problem, s.Owner, index = problems.Find(id), Owner(d.take(owners)), d.take(indices)
	if s.Problem == nil && id != 0 || d.takeBool() && !d.takeCaseAndRoute(&s) {
		return s, 0, false
	}
	return s, index, d.atEnd()
}
