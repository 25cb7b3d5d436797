package solver

import (
	"cmp"
	"context"
	"slices"

	"escapebot/internal/text"
)

// Ruling is the verdict on the answers to an input's cases. It is that on the first wrong one, or else on the last.
type Ruling struct {
	Verdict     // its reason names the case, if there are several
	Nth     int // the place of that case, from 0

	// An answer may have been meant for any of several problems. The solution is to the first that accepts it, or else to the likeliest.
	Solution           Solution
	Accepted, Rejected []ID

	Each   []Verdict // on every case
	Wanted string    // the whole right output
}

// Judge rules on the answers to an input's cases. Meant is the problems that they may be for, if it is not known
// to be the input's; those share a game. With no answers, the ruling is wrong and has only the right output.
func (in Input) Judge(ctx context.Context, answers []Answer, meant ...*Problem) (r Ruling, err error) {
	if meant == nil {
		meant = []*Problem{in.Problem}
	}
	deepest := slices.MaxFunc(meant, func(a, b *Problem) int { return cmp.Compare(a.MostMoves(), b.MostMoves()) })
	wanted, each := NewOutputs(ctx), make([]Verdict, 0, len(answers))
	for i, content := range in.Cases {
		solution, err := Case{deepest, content}.Answer(ctx)
		if err != nil {
			return Ruling{}, err
		}
		if answers != nil {
			one := solution.judgeAs(meant, answers[i], i)
			if solution, each = one.Solution, append(each, one.Verdict); i == 0 || r.Right {
				r = one
			}
		}
		if err := wanted.Add(in.Labelled(i, solution.Output)); err != nil {
			return Ruling{}, err
		}
	}
	if !r.Right && len(answers) > 1 {
		r.Reason = text.Join(": ", text.CaseNumber(r.Nth+1), r.Reason)
	}
	r.Each, r.Wanted = each, wanted.String()
	return r, ctx.Err()
}

// judgeAs rules on one case's answer under each of the problems that take its kind of answer.
func (s Solution) judgeAs(problems []*Problem, a Answer, nth int) Ruling {
	if fitting := slices.DeleteFunc(slices.Clone(problems), func(p *Problem) bool { return !p.Out.Takes(a) }); len(fitting) > 0 {
		problems = fitting
	}
	r := Ruling{Nth: nth}
	for i, p := range problems {
		solution := s.As(p)
		verdict := solution.Judge(a)
		if solution.Mislabels(nth, a) {
			verdict = wrong(wrongLabel(solution.Labelled(nth, "")))
		}
		if i == 0 || verdict.Right && !r.Right {
			r.Verdict, r.Solution = verdict, solution
		}
		if verdict.Right {
			r.Accepted = append(r.Accepted, p.ID)
		} else {
			r.Rejected = append(r.Rejected, p.ID)
		}
	}
	slices.Sort(r.Accepted)
	slices.Sort(r.Rejected)
	// "The judge wants the route too" is true of one problem, and would mislead about the others.
	if r.Reason == text.CountRight && len(r.Accepted) > 1 {
		r.Reason = countRightRouteFor(r.Solution.ID.Number())
	}
	return r
}

// Mislabels reports whether the answer to a case, counted from 0, was typed after a label that is not that case's.
func (c Case) Mislabels(nth int, a Answer) bool {
	return a.Label != "" && a.Label != c.Labelled(nth, "")
}
