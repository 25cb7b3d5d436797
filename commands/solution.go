package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// solutionOf rebuilds the solution that a button was made for.
func solutionOf(ctx context.Context, s button.State) (engine.Solution, error) {
	task := s.Task()
	if s.Route == "" {
		return task.Solve(ctx)
	}
	solution := task.Along(task.Board(), s.Route)
	if !solution.Best.WinsBy(s.Route) || len(solution.Output) > maxShownOutput {
		return engine.Solution{}, text.UnknownButton
	}
	return solution.Explained(ctx), nil
}

// output is what the judge wants for an input of this case alone.
func output(s engine.Solution) string { return s.Labelled(0, s.Output) }

// solutionView shows a solution in a message. Link leads to where it has been shared, if it has.
func solutionView(s button.State, solution engine.Solution, private bool, link chat.Button) view {
	v := view{state: s, replay: solution.Replay, hidden: s.Has(button.Spoiler) && !private}
	if v.hidden {
		v.head = hiddenHead(s, solution)
		v.foot = lines(small(text.SpoilerNote.In(s.Lang)), spoilerSafeNote(solution.Test(), s.Lang))
	} else {
		v.head = lines(headline(s.Problem, s.Lang, solution.Summary.In(s.Lang)), codeBlock(output(solution)))
		v.foot = lines(otherAnswers(solution), note(solution.Test(), s.Lang))
	}
	v.more = func(packed button.Packed) []chat.Button {
		row := append(shareButton(s, packed, link), chat.Button{Emoji: "🎞️", Label: text.GIFButton.In(s.Lang), ID: packed.For(button.GIF)})
		if isPlayable(s.Problem) {
			row = append(row, playButton(s.Lang, packed))
		}
		return append(row, searchButton(s, packed)...)
	}
	return v
}

func hiddenHead(s button.State, solution engine.Solution) string {
	head := lines(headline(s.Problem, s.Lang, text.TryFirst.In(s.Lang)), text.AnswerIs(hidden(solution.Output)).In(s.Lang))
	if solution.Area() == 0 && solution.Lists == nil {
		return lines(head, codeBlock(solution.Input())) // there is no board to show
	}
	return head
}

// spoilerSafeNote leaves out a broken guarantee, which may be that there is a route.
func spoilerSafeNote(t engine.Test, lang text.Lang) string {
	if t.Note() != text.OutOfRange {
		return ""
	}
	return note(t, lang)
}

// otherAnswers gives the answers to the problems that share the route, as far as they are known.
func otherAnswers(solution engine.Solution) string {
	var answers []string
	for _, p := range problems.Siblings(solution.Problem) {
		if p != solution.Problem && (!solution.Partial || p.MostMoves() <= solution.MostMoves()) {
			answers = append(answers, fmt.Sprintf("%s: %s", p.ID, oneLine(solution.As(p).Output)))
		}
	}
	slices.Sort(answers)
	return small(strings.Join(answers, " · "))
}

// shareButton returns the Share button, the link that it turns into, or neither.
func shareButton(s button.State, packed button.Packed, link chat.Button) []chat.Button {
	switch {
	case s.Has(button.Copy):
		return nil
	case link.URL != "":
		return []chat.Button{link}
	default:
		return []chat.Button{{Emoji: "🧵", Label: text.ShareButton.In(s.Lang), ID: packed.For(button.Share)}}
	}
}

// linkButton leads to a write-up: in a thread of its own, or further down in this one.
func (c *call) linkButton(url string, lang text.Lang) chat.Button {
	label := text.SharedButton
	if c.Place.Kind == chat.Thread {
		label = text.SharedHereButton
	}
	return chat.Button{Emoji: "🧵", Label: label.In(lang), URL: url}
}

func playButton(lang text.Lang, packed button.Packed) chat.Button {
	return chat.Button{Emoji: "🎮", Label: text.PlayButton.In(lang), ID: packed.For(button.Play)}
}
