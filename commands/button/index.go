package button

import (
	"slices"
	"strings"

	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/program"
	"escapebot/solver"
)

// Languages are those that the sandbox is made for. Buttons store their places, so they must never be reordered.
var Languages = []*program.Language{program.Python, program.Java, program.C, program.CPP, program.JavaScript}

// Sites are those whose judge a card may choose, in the order of their values.
var Sites = []solver.Site{solver.Baekjoon, solver.Programmers, solver.LeetCode, solver.SWEA}

// index returns the one argument that an action reads, as the digit that they all share.
func (s State) index(action Action) int {
	switch {
	case action == Move && s.hasGame():
		return max(0, strings.IndexByte(string(s.Problem.Game.Moves), byte(s.Move)))
	case action == EnterOutputs, action == OutputsForm:
		return int(s.Set)
	case action == EditRules, action == OtherProblem:
		return int(s.Form)
	case action == JudgeForm, action == JudgeAgain, action == ChooseLanguage:
		return slices.Index(Languages, s.Language) + 1
	case action == ChooseJudge && s.Site != nil:
		return int(*s.Site) + 1
	case s.Content == nil:
		return s.Place
	default:
		return s.Step
	}
}

// setIndex is the reverse. An index that stands for no move or no language leaves it unset.
func (s *State) setIndex(action Action, index int) {
	switch {
	case action == Move && s.hasGame():
		s.Move = itemAt([]solver.Move(s.Problem.Game.Moves), index)
	case action == EnterOutputs, action == OutputsForm:
		s.Set = diagnose.Version(index)
	case action == EditRules, action == OtherProblem:
		s.Form = Action(index)
	case action == JudgeForm, action == JudgeAgain, action == ChooseLanguage:
		s.Language = itemAt(Languages, index-1)
	case action == ChooseJudge && 0 < index && index <= len(Sites):
		s.Site = new(Sites[index-1])
	case s.Content == nil:
		s.Place = index
	default:
		s.Step = index
	}
}

func (s State) hasGame() bool { return s.Problem != nil && s.Problem.Game != nil }

func itemAt[T any](list []T, index int) (item T) {
	if 0 <= index && index < len(list) {
		return list[index]
	}
	return item
}
