package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// solutionOf rebuilds the one that a button was made for.
func solutionOf(ctx context.Context, s button.State, t *ticket) (solver.Solution, error) {
	one := s.Case()
	if s.Route == "" {
		if err := t.reserveFor(one.AsInput()); err != nil {
			return solver.Solution{}, err
		}
		return one.Solve(ctx)
	}
	solution := one.Along(one.Board(), s.Route)
	if !solution.Best.WinsBy(s.Route) || len(solution.Output) > maxShownOutput {
		return solver.Solution{}, text.UnknownButton
	}
	return solution.Explained(ctx), nil
}

// isSteppable reports whether a message can show each step of a state's solution, and its buttons hold them.
func isSteppable(s button.State, solution solver.Solution) bool {
	shown := len(solution.Output)
	if isByRules(s.Problem) {
		shown += len(s.Problem.Line)
	}
	s.Step = solution.Replay.Steps
	return !isLarge(s.Case()) && shown <= maxShownOutput && s.Fits()
}

// output is what the judge wants for a state's case.
func output(s button.State, solution solver.Solution) string {
	return solution.Labelled(max(s.Nth-1, 0), solution.Output)
}

// solutionView shows a solution in a message. Link leads to where it has been shared, if it has.
func solutionView(s button.State, solution solver.Solution, private bool, link chat.Button) view {
	v := view{state: s, replay: solution.Replay, hidden: s.Has(button.Spoiler) && !private}
	played := s
	if v.hidden {
		v.state.Route, played.Route = "", ""
		v.head, v.foot = hiddenHead(s, solution), hiddenFoot(solution.Case, s.Lang)
	} else {
		played.Flags |= button.Shown
		v.head = lines(title(s, solution.Summary), codeBlock(output(s, solution)))
		v.foot = lines(otherAnswers(solution, s.Lang), note(solution.AsInput(), s.Lang), stated(solution.Case, s.Lang))
	}
	var last []chat.Button // these are the same at every step
	if isPlayable(s.Problem) {
		last = []chat.Button{playButton(s.Lang, played.Pack())}
	}
	change := changeButton(s, solveForm)
	v.more = func(packed button.Packed) []chat.Button {
		return slices.Concat(shareButton(s, packed, link), []chat.Button{gifButton(packed)}, last, searchButton(s, packed), change)
	}
	return v
}

// otherAnswers gives the answers to the problems that share the route, as far as they are known.
func otherAnswers(solution solver.Solution, lang text.Lang) string {
	var answers []string
	for _, p := range problems.Siblings(solution.Problem) {
		if p != solution.Problem && (!solution.Partial || p.MostMoves() <= solution.MostMoves()) {
			answers = append(answers, fmt.Sprintf("%s: %s", p.ID, oneLine(solution.As(p).Output)))
		}
	}
	if answers == nil {
		return ""
	}
	slices.Sort(answers)
	return small(text.Say("For related problems: %s", "같은 계열 문제의 답: %s", strings.Join(answers, " · ")).In(lang))
}

// shareButton returns the Share button, the link that it turns into, or neither.
func shareButton(s button.State, packed button.Packed, link chat.Button) []chat.Button {
	switch {
	case s.Has(button.Copy):
		return nil
	case link.URL != "":
		return []chat.Button{link}
	default:
		return []chat.Button{{Emoji: "🧵", Label: shareButtonText.In(s.Lang), ID: packed.For(button.Share)}}
	}
}

// linkButton leads to a write-up: in a thread of its own, or further down in this one.
func linkButton(url string, place chat.Place, lang text.Lang) chat.Button {
	label := text.Say("Open the thread", "스레드 열기")
	if place.Kind == chat.Thread {
		label = text.Say("Go to the write-up", "공유한 풀이로 가기")
	}
	return chat.Button{Emoji: "🧵", Label: label.In(lang), URL: url}
}

func playButton(lang text.Lang, packed button.Packed) chat.Button {
	return chat.Button{Emoji: "🎮", Label: text.Say("Play it", "직접 풀기").In(lang), ID: packed.For(button.Play)}
}

func gifButton(packed button.Packed) chat.Button {
	return chat.Button{Emoji: "🎞️", Label: "GIF", ID: packed.For(button.GIF)}
}
