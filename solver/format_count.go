package solver

import (
	"context"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// Count is one number: the cost of a game's best route, or the result of a process. The route may follow on the next line.
type Count struct {
	Else  string // when it cannot be done
	Least int    // the lowest cost that any board has, if it is not 0
	Route Notation
}

// Print is Format's.
func (f Count) Print(route Route) string {
	switch {
	case !route.Wins():
		return f.Else
	case f.Route == Letters:
		return strconv.Itoa(route.Cost()) + "\n" + string(route.Moves)
	case f.Route == Stops:
		return strconv.Itoa(route.Cost()) + "\n" + spaced(route.Stops())
	default:
		return strconv.Itoa(route.Cost())
	}
}

// Read is Format's.
func (f Count) Read(_ context.Context, lines *Lines, c Case) (a Answer, err error) {
	a.Value, err = lines.count(f.Else)
	switch count, _ := layout.Integer(a.Value); {
	case err != nil:
	case f.Route == Letters && count > 0:
		a.Route, err = lines.moves(c.Game.Moves)
	case f.Route == Stops && a.Value != f.Else:
		a.Stops, err = lines.integers()
	}
	return a, err
}

// Shape is Format's.
func (f Count) Shape() Shape { return Shape{Route: f.Route} }

// Takes is Format's.
func (f Count) Takes(a Answer) bool { return a.Value != "0" || f.Least == 0 }

// Words is Format's.
func (Count) Words(layout.Content, int) int { return 1 }

// Judge is Format's.
func (f Count) Judge(s Solution, a Answer) Verdict {
	switch {
	case s.Game == nil:
		return judgeNumbers(s, a.Value)
	case a.hasRoute():
		return s.judgeRoute(a)
	default:
		return f.judgeCost(s, a.Value)
	}
}

func (f Count) judgeCost(s Solution, value string) Verdict {
	best := s.Counted()
	number, isNumber := layout.Integer(value)
	priced := s.BFS(s.board).Cost != nil
	switch want := (Count{Else: f.Else}).Print(best); { // without the route
	case value == want && best.Wins() && f.Route != Unprinted:
		return right(text.CountRight)
	case value == want:
		return right(answerRight)
	case value == f.Else:
		return wrong(s.solvable())
	case !isNumber || number < f.Least:
		return wrong(wantCountOr(f.Least, f.Else))
	case !best.Wins():
		return wrong(s.unsolvable())
	case number < best.Cost() && priced:
		return wrong(costTooLow)
	case number < best.Cost():
		return wrong(countTooLow)
	case priced:
		return wrong(costTooHigh)
	default:
		return wrong(countTooHigh)
	}
}

// Describe is Format's.
func (f Count) Describe(p *Problem) text.Text {
	switch {
	case f.Route != Unprinted:
		return text.Say("The fewest moves, and the route on the next line", "최소 횟수, 다음 줄에 그 경로")
	case p.Game != nil && p.Game.Letters && p.Rules == nil:
		return text.Say("The fewest moves", "최소 횟수")
	case p.Label != nil:
		return text.Say("A line for each case, like `%s20`", "케이스마다 `%s20` 형식으로 한 줄씩", p.Label(1, layout.Content{}))
	case p.In.Cases != layout.One:
		return text.Say("A line for each case, with its answer", "케이스마다 답을 한 줄씩")
	default:
		return text.Say("One number", "정수 하나")
	}
}

// Examples is Format's.
func (f Count) Examples() []string {
	examples := [...][]string{Unprinted: {"5"}, Letters: {"5 LDRDL", "ldrdl", "5"}, Stops: {"2 4 8 7", "2"}}[f.Route]
	if f.Else == "" {
		return examples
	}
	return append(examples, f.Else)
}

// None is Format's.
func (f Count) None() string { return f.Else }

// YesNo is whether a game has a route.
type YesNo struct{ Yes, No string }

// Print is Format's.
func (f YesNo) Print(route Route) string {
	if route.Wins() {
		return f.Yes
	}
	return f.No
}

// Read is Format's.
func (f YesNo) Read(_ context.Context, lines *Lines, _ Case) (Answer, error) {
	if _, isNumber := layout.Integer(f.Yes); isNumber {
		value, err := lines.count(f.No)
		return Answer{Value: value}, err
	}
	value := lines.next()
	if value != f.Yes && value != f.No {
		return Answer{}, text.Say("line %d of the output must be `%s` or `%s`", "출력의 %d번째 줄은 `%s`, `%s` 중 하나여야 해요", lines.taken, f.Yes, f.No)
	}
	return Answer{Value: value}, nil
}

// Shape is Format's.
func (YesNo) Shape() Shape { return Shape{YesOrNo: true} }

// Takes is Format's.
func (f YesNo) Takes(a Answer) bool { return a.Route == "" && (a.Value == f.Yes || a.Value == f.No) }

// Words is Format's.
func (YesNo) Words(layout.Content, int) int { return 1 }

// Judge is Format's. Any route that wins within the limit is right.
func (f YesNo) Judge(s Solution, a Answer) Verdict {
	switch {
	case a.hasRoute():
		return s.judgeRoute(a)
	case a.Value == s.Output:
		return right(answerRight)
	case a.Value == f.No:
		return wrong(s.solvable())
	case a.Value == f.Yes:
		return wrong(s.unsolvable())
	default:
		return wrong(wantEither(f.Yes, f.No))
	}
}

// Describe is Format's.
func (f YesNo) Describe(*Problem) text.Text {
	return text.Say("`%s` if it can be done", "할 수 있으면 `%s`", f.Yes)
}

// Examples is Format's.
func (f YesNo) Examples() []string { return []string{f.Yes, f.No} }

// None is Format's.
func (f YesNo) None() string { return f.No }
