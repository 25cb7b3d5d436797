package maker

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/limits"
)

// Excess refuses a case whose sizes or single numbers pass some limits. One that is only too small takes no more work, and so may pass.
func (m *Maker) Excess(c layout.Content, allowed limits.Limits) error {
	measured := m.measure(c)
	for _, q := range slices.Concat(m.sizes, m.numbers) {
		name := text.Verbatim(text.Code(q.Name))
		if q.Aspect != limits.Value {
			name = text.Say("The length of %s", "%s의 길이", name)
		}
		switch has, may := measured[q], allowed.Of(q); {
		case has.Most > may.Most:
			return text.Say("%s is %d, and the limit is %d.", "%s 값이 %d인데, 최대 %d까지만 돼요.", name, has.Most, may.Most)
		case has.Least < min(may.Least, 0):
			return text.Say("%s is %d, and must be at least %d.", "%s 값이 %d인데, %d 이상이어야 해요.", name, has.Least, may.Least)
		}
	}
	return nil
}
