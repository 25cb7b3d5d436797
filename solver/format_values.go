package solver

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// Values is any numbers and words. They are compared one by one, whatever
// brackets, commas, quotes and line breaks stand between them.
type Values struct {
	Else     string    // when it cannot be done
	Layout   text.Text // says what the values are
	AnyOrder int       // if it is not 0, the values come in groups of this many, in any order

	// Along is set where the output has a route, of which several may be right. It returns
	// the output that has the routes among some values, as far as those are best ones.
	Along func(c layout.Content, values []string) (string, error)
}

// SplitValues returns the values of an output. Python's True and False count as JSON's.
func SplitValues(output string) []string { return firstValues(output, len(output)) }

// firstValues is for a right output, which may have millions more than an answer to it.
func firstValues(output string, most int) (values []string) {
	for value := range strings.FieldsFuncSeq(output, isBetweenValues) {
		if len(values) == most {
			break
		}
		if value == "True" || value == "False" {
			value = strings.ToLower(value)
		}
		values = append(values, value)
	}
	return values
}

func countValues(output string) (count int) {
	for range strings.FieldsFuncSeq(output, isBetweenValues) {
		count++
	}
	return count
}

func isBetweenValues(r rune) bool {
	switch r {
	case '[', ']', '(', ')', '{', '}', ',', '"', '\'':
		return true
	default:
		return unicode.IsSpace(r)
	}
}

// Print is Format's.
func (f Values) Print(p Route) string {
	return Count{Else: f.Else}.Print(p)
}

// Read is Format's. The last case takes all that is left. Only the right output tells where an earlier one ends.
func (f Values) Read(ctx context.Context, lines *Lines, t Case) (Answer, error) {
	values := SplitValues(lines.next())
	isWhole := func() bool { return false }
	if lines.casesLeft > 0 {
		output, err := t.Printed(ctx)
		if err != nil {
			return Answer{}, err
		}
		wanted := countValues(output)
		saysNo := f.isElse(values) && !f.isElse(firstValues(firstLine(output), len(values)+1))
		isWhole = func() bool { return saysNo || len(values) >= wanted }
	}
	for lines.rest != "" && !isWhole() {
		values = append(values, SplitValues(lines.next())...)
	}
	return Answer{Value: strings.Join(values, " ")}, nil
}

func firstLine(output string) string {
	line, _, _ := strings.Cut(output, "\n")
	return line
}

func (f Values) isElse(values []string) bool {
	return f.Else != "" && slices.Equal(values, SplitValues(f.Else))
}

// Shape is Format's.
func (Values) Shape() Shape { return Shape{Several: true, Loose: true} }

// Takes is Format's.
func (Values) Takes(Answer) bool { return true }

// Words is Format's.
func (Values) Words(layout.Content, int) int { return 0 }

// Judge is Format's. A route is judged by its cost, and the values by the output that has that route.
func (f Values) Judge(s Solution, a Answer) Verdict {
	got := SplitValues(a.Value)
	if s.Game == nil || !a.hasRoute() {
		s.Output = f.along(s, got)
		return f.judgeValues(s, got)
	}
	verdict := s.judgeRoute(Answer{Route: a.Route, Stops: a.Stops})
	if !verdict.Right || got == nil {
		return verdict
	}
	if f.Along != nil { // the route was typed apart from the values, and has been judged
		s.Output = strings.Replace(f.along(s, []string{string(a.Route)}), string(a.Route), "", 1)
	}
	return f.judgeValues(s, got)
}

func (f Values) along(s Solution, values []string) string {
	if f.Along != nil {
		if output, err := f.Along(s.Content, values); err == nil { // only the budget can make it fail, which the caller notices
			return output
		}
	}
	return s.Output
}

func (f Values) judgeValues(s Solution, got []string) Verdict {
	want := firstValues(s.Output, len(got)+len(f.Else)+2)
	if f.AnyOrder > 0 {
		got, want = f.sorted(got), f.sorted(SplitValues(s.Output))
	}
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	switch {
	case slices.Equal(got, want):
		return right(answerRight)
	case s.Game != nil && !s.Counted().Wins():
		return wrong(s.unsolvable())
	case s.Game != nil && f.isElse(got):
		return wrong(isSolvable)
	case f.isElse(got) || f.isElse(want):
		return wrong(notTheAnswer)
	case f.AnyOrder > 0:
		return wrong(text.Say("the answer has other items than the right one, in whatever order", "순서와 상관없이 봐도 정답과 항목이 달라요"))
	case same == len(got):
		return wrong(text.Say("the answer stops after %s, and there are more", "답에 값이 %s뿐인데, 더 있어야 해요", valueCount(same)))
	case same == len(want):
		return wrong(text.Say("the answer should end after %s", "답에는 값이 %s만 있어야 해요", valueCount(same)))
	case isTable(s):
		row, col := s.Place(same)
		return wrong(cellDiffers(row, col, got[same], want[same]))
	default:
		return wrong(valueDiffers(same+1, len(want) > 1, got[same], want[same]))
	}
}

func (f Values) sorted(values []string) []string {
	return slices.Concat(slices.SortedFunc(slices.Chunk(values, f.AnyOrder), slices.Compare)...)
}

// isTable reports whether an output has a value for each cell, in lines or in lists as the grid has its rows.
func isTable(s Solution) bool {
	rows := max(strings.Count(s.Output, "\n")+1, strings.Count(s.Output, "[")-1)
	return s.Area() > 1 && rows == s.Rows && countValues(s.Output) == s.Area()
}

var notTheAnswer = text.Say("that is not the answer", "정답과 달라요")

func valueCount(n int) text.Text { return text.Counted(n, "%d value", "%d values", "%d개") }

func valueDiffers(place int, several bool, got, want string) text.Text {
	gotNumber, gotIsNumber := layout.Integer(got)
	wantNumber, wantIsNumber := layout.Integer(want)
	switch {
	case gotIsNumber && wantIsNumber:
		return numberDiffers(place, several, gotNumber < wantNumber)
	case strings.EqualFold(got, want):
		return text.Say("`%s` has the wrong capital or small letters", "`%s`의 대소문자가 달라요", text.Quote(got))
	case several:
		return text.Say("value %d of the answer is wrong", "%d번째 값이 정답과 달라요", place)
	default:
		return notTheAnswer
	}
}

// Describe is Format's.
func (f Values) Describe(*Problem) text.Text {
	return cmp.Or(f.Layout, text.Say("The answer's values, in order", "답의 값을 순서대로"))
}

// Examples is Format's.
func (f Values) Examples() []string { return append(Count{Else: f.Else}.Examples(), "[2, 5]") }

// None is Format's.
func (f Values) None() string { return f.Else }
