package rules

import (
	"math/rand/v2"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/infer"
)

// habitual is the maker of a guessed line whose samples share more than that says, perhaps by chance.
// A failure that keeps those habits too is the likeliest to be one that the problem allows.
type habitual struct {
	layout.Maker
	strict layout.Maker // of the line with all of them
	habits []habit
}

type habit struct {
	assumed string
	line    *compiled // with that one
}

// withHabits returns the model's own maker if its samples have none, or none that inputs can keep.
func (m *model) withHabits(samples []string) layout.Maker {
	const most = 12
	guesses := slices.DeleteFunc(infer.Habits(m.Rules, m.cases, m.holds), func(guess infer.Guess) bool { return m.assumes(guess.Assumed) })
	if guesses = guesses[:min(len(guesses), most)]; len(guesses) == 0 {
		return m.maker
	}
	strict := m.with(guesses).newModel()
	if strict.describes, strict.isGuessed = m.describes, true; strict.study(samples) != nil {
		return m.maker
	}
	if _, err := strict.problem(); err != nil {
		return m.maker
	}
	h := habitual{Maker: m.maker, strict: strict.maker}
	for _, guess := range guesses {
		h.habits = append(h.habits, habit{guess.Assumed, m.with([]infer.Guess{guess})})
	}
	return h
}

func (h habitual) Draw(rng *rand.Rand, wish layout.Wish) layout.Content {
	if wish.KeepsHabits {
		return h.strict.Draw(rng, wish)
	}
	return h.Maker.Draw(rng, wish)
}

func (h habitual) Complete(cases []layout.Content) []layout.Content {
	if least, _ := h.Cases(); len(cases) < least {
		cases = slices.Concat(cases, h.strict.Complete(nil)[len(cases):])
	}
	return h.Maker.Complete(cases)
}

func (habitual) Guesses() bool { return true }

func (h habitual) Strays(c layout.Content) []layout.Stray {
	strays := h.Maker.Strays(c)
	for _, one := range h.habits {
		if !one.line.brokenAssumption(c).IsEmpty() {
			strays = append(strays, layout.Stray{From: one.assumed, RuledOutBy: one.assumed})
		}
	}
	return strays
}
