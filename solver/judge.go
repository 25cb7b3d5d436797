package solver

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/text"
)

// Answer is what someone claims about a board: a number, a route, or both.
type Answer struct {
	Number    int
	HasNumber bool
	Route     Route
}

// Spell writes an answer on one line, cut short if its route is very long.
func (p *Puzzle) Spell(a Answer) string {
	const longest = 30
	var words []string
	if a.HasNumber {
		words = append(words, strconv.Itoa(a.Number))
	}
	if len(a.Route) > longest {
		words = append(words, p.SpellRoute(a.Route[:longest])+"…")
	} else if a.Route != "" {
		words = append(words, p.SpellRoute(a.Route))
	}
	return strings.Join(words, " ")
}

// Verdict is the ruling on an answer. Its reason never gives the right answer's route away.
type Verdict struct {
	Right        bool
	Reason       text.Text
	RouteAtFault bool // the route is wrong in itself, so replaying it shows why
}

// Mark is ✅ or ❌.
func (v Verdict) Mark() string {
	if v.Right {
		return "✅"
	}
	return "❌"
}

func right(reason text.Text) Verdict      { return Verdict{Right: true, Reason: reason} }
func wrong(reason text.Text) Verdict      { return Verdict{Reason: reason} }
func wrongRoute(reason text.Text) Verdict { return Verdict{Reason: reason, RouteAtFault: true} }

// Judge rules on an answer, given a shortest route within the problem's limit or beyond it.
// A count without the route that the problem asks for is judged as a count.
func (p Problem) Judge(b Board, shortest Route, a Answer) Verdict {
	if a.Route != "" {
		return p.judgeRoute(b, shortest, a)
	}
	want, none := p.Number(shortest), p.Number("")
	switch {
	case a.Number == want && want != none && p.Format == CountAndRoute:
		return right(text.CountRight)
	case a.Number == want:
		return right(text.AnswerRight)
	case p.Format == YesNo && a.Number != 0 && a.Number != 1:
		return wrong(text.WantZeroOrOne)
	case a.Number == none:
		return wrong(text.IsSolvable)
	case a.Number < 1:
		return wrong(text.WantMinusOne)
	case want == none:
		return wrong(p.unsolvable(b))
	case a.Number < want:
		return wrong(text.CountTooLow)
	default:
		return wrong(text.CountTooHigh)
	}
}

func (p Problem) judgeRoute(b Board, shortest Route, a Answer) Verdict {
	puzzle := b.Puzzle()
	path, outcome := Walk(b, a.Route)
	made := len(path) - 1
	switch {
	case outcome == Lost || outcome == Illegal:
		return wrongRoute(puzzle.LostOn(made))
	case outcome == Going:
		return wrongRoute(puzzle.Unfinished)
	case made < len(a.Route):
		return wrongRoute(text.GoesOnAfterWin(puzzle.Length(made)))
	case a.HasNumber && a.Number != made && a.Number != p.Number(a.Route):
		return wrong(text.CountDisagrees(a.Number, puzzle.Length(made)))
	case p.Format != YesNo && p.counted(shortest) != "" && made > len(shortest):
		return wrongRoute(text.LongerThanNeeded(puzzle.Length(made - len(shortest))))
	case made > p.Limit:
		return wrongRoute(text.RouteOverLimit(puzzle.Length(made), p.Limit))
	case p.Format == YesNo:
		return right(text.RouteRight)
	default:
		return right(text.RouteShortest)
	}
}

// Ruling is the verdict on an answer that may have been meant for any of several problems.
type Ruling struct {
	Verdict            // of the first problem that accepts it, or else of the likeliest
	Problem            Problem
	Accepted, Rejected []ProblemID
}

// JudgeAny rules on an answer under each of the problems that it could be meant for.
func JudgeAny(ctx context.Context, b Board, problems []Problem, a Answer) (Ruling, error) {
	if fitting := slices.DeleteFunc(slices.Clone(problems), func(p Problem) bool { return !p.Takes(a) }); len(fitting) > 0 {
		problems = fitting
	}
	limit := 0
	for _, p := range problems {
		limit = max(limit, p.Limit)
	}
	shortest, err := b.Search(ctx, b.Start(), limit)
	if err != nil {
		return Ruling{}, err
	}
	var r Ruling
	for i, p := range problems {
		verdict := p.Judge(b, shortest, a)
		if i == 0 || verdict.Right && !r.Right {
			r.Verdict, r.Problem = verdict, p
		}
		if verdict.Right {
			r.Accepted = append(r.Accepted, p.ID)
		} else {
			r.Rejected = append(r.Rejected, p.ID)
		}
	}
	slices.Sort(r.Accepted)
	slices.Sort(r.Rejected)
	return r, nil
}

// Takes reports whether an answer, right or wrong, is of the kind that the problem asks for.
func (p Problem) Takes(a Answer) bool {
	if p.Format == YesNo {
		return a.Route == "" && (a.Number == 0 || a.Number == 1)
	}
	return !a.HasNumber || a.Number != 0
}
