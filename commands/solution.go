package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

// solutionOf rebuilds the solution that a button was made for.
func solutionOf(ctx context.Context, s button.State) (solver.Solution, error) {
	_, problem := puzzles.Find(s.Problem)
	if s.Route == "" {
		return solver.Solve(ctx, s.Board, problem)
	}
	if !wins(s) {
		return solver.Solution{}, text.UnknownButton
	}
	return solver.Explain(ctx, s.Board, problem, s.Route), nil
}

func wins(s button.State) bool {
	path, outcome := solver.Walk(s.Board, s.Route)
	return outcome == solver.Won && len(path) == len(s.Route)+1
}

// solutionView shows a solution with emoji. Link is where it has been shared, if it has.
func solutionView(s button.State, solution solver.Solution, private bool, link string) view {
	v := view{state: s, replay: solution.Replay, veiled: s.Has(button.Spoiler) && !private}
	if v.veiled {
		v.head = veiledHead(s, solution)
		v.foot = lines(small(text.SpoilerNote.In(s.Lang)), rangeNote(s.Board, s.Lang))
	} else {
		v.head = lines(headline(s.Problem, s.Lang, solution.Summary.In(s.Lang)), codeBlock(solution.Output()))
		v.foot = lines(otherAnswers(solution), rangeNote(s.Board, s.Lang))
	}
	v.more = func(packed button.Packed) []chat.Button {
		return append(shareButton(s, packed, link),
			chat.Button{Emoji: "🎞️", Label: text.GIFButton.In(s.Lang), ID: packed.For(button.GIF)},
			playButton(s.Lang, packed))
	}
	return v
}

func veiledHead(s button.State, solution solver.Solution) string {
	return lines(headline(s.Problem, s.Lang, text.TryFirst.In(s.Lang)), text.AnswerIs(hidden(solution.Output())).In(s.Lang))
}

// otherAnswers gives the answers to the puzzle's other problems, as far as they are known.
func otherAnswers(solution solver.Solution) string {
	var answers []string
	for _, p := range solution.Board.Puzzle().Problems {
		if p != solution.Problem && (!solution.Partial || p.Limit <= solution.Problem.Limit) {
			answers = append(answers, fmt.Sprintf("%d: %s", p.ID, oneLine(p.Output(solution.Route))))
		}
	}
	if len(answers) == 0 {
		return ""
	}
	slices.Sort(answers)
	return small(strings.Join(answers, " · "))
}

// shareButton returns the Share button, the link that it turns into, or neither.
func shareButton(s button.State, packed button.Packed, link string) []chat.Button {
	switch {
	case s.Has(button.Copy):
		return nil
	case link != "":
		return []chat.Button{{Emoji: "🧵", Label: text.SharedButton.In(s.Lang), URL: link}}
	default:
		return []chat.Button{{Emoji: "🧵", Label: text.ShareButton.In(s.Lang), ID: packed.For(button.Share)}}
	}
}

func playButton(lang text.Lang, packed button.Packed) chat.Button {
	return chat.Button{Emoji: "🎮", Label: text.PlayButton.In(lang), ID: packed.For(button.Play)}
}
