package solver

import (
	"cmp"
	"context"
	"iter"
	"math"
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
	Along func(c layout.Content, values iter.Seq[string]) (string, error)
	// Fault, if set, says what is wrong with the route of an answer, where that is the first thing that is.
	Fault func(c layout.Content, values iter.Seq[string]) text.Text
}

// SplitValues returns the values of an output. Python's True and False count as JSON's.
func SplitValues(output string) []string { return slices.Collect(eachValue(output)) }

// eachValue yields them without holding them, since an output may have millions.
func eachValue(output string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for value := range strings.FieldsFuncSeq(output, isBetweenValues) {
			if value == "True" || value == "False" {
				value = strings.ToLower(value)
			}
			if !yield(value) {
				return
			}
		}
	}
}

// firstDifference counts the values that two outputs begin alike with, and returns the next of each, or "".
func firstDifference(a, b string) (same int, ofA, ofB string) {
	rest := func(s string) (value, after string) {
		s = strings.TrimLeftFunc(s, isBetweenValues)
		for value := range eachValue(s) {
			return value, s[len(value):]
		}
		return "", ""
	}
	for ; ; same++ {
		ofA, a = rest(a)
		if ofB, b = rest(b); ofA != ofB || ofA == "" {
			return same, ofA, ofB
		}
	}
}

func countValues(output string) (count int) {
	for range eachValue(output) {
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
func (f Values) Print(route Route) string {
	return Count{Else: f.Else}.Print(route)
}

// Read is Format's. The last case takes all that is left. Only the right output tells where an earlier one ends.
func (f Values) Read(ctx context.Context, lines *Lines, c Case) (Answer, error) {
	line, wanted := lines.next(), math.MaxInt
	if lines.casesLeft > 0 {
		output, err := c.Printed(ctx)
		if err != nil {
			return Answer{}, err
		}
		if wanted = countValues(output); f.isElse(line) && !f.isElse(firstLine(output)) {
			wanted = 0
		}
	}
	var values strings.Builder
	for ; ; line = lines.next() {
		for value := range eachValue(line) {
			values.WriteString(value + " ")
			wanted--
		}
		if wanted <= 0 || lines.rest == "" {
			return Answer{Value: strings.TrimSuffix(values.String(), " ")}, nil
		}
	}
}

func firstLine(output string) string {
	line, _, _ := strings.Cut(output, "\n")
	return line
}

func (f Values) isElse(output string) bool {
	_, got, want := firstDifference(output, f.Else)
	return f.Else != "" && got == want
}

// Shape is Format's.
func (Values) Shape() Shape { return Shape{Several: true, Loose: true} }

// Takes is Format's.
func (Values) Takes(Answer) bool { return true }

// Words is Format's.
func (Values) Words(layout.Content, int) int { return 0 }

// Judge is Format's. A route is judged by its cost, and the values by the output that has that route.
func (f Values) Judge(s Solution, a Answer) Verdict {
	if s.Game == nil || !a.hasRoute() {
		s.Output = f.along(s, a.Value)
		verdict := f.judgeValues(s, a.Value)
		if !verdict.Right && f.Fault != nil && !f.isElse(a.Value) {
			verdict.Reason = cmp.Or(f.Fault(s.Content, eachValue(a.Value)), verdict.Reason)
		}
		return verdict
	}
	verdict := s.judgeRoute(Answer{Route: a.Route, Stops: a.Stops})
	if !verdict.Right || a.Value == "" {
		return verdict
	}
	if f.Along != nil { // the route was typed apart from the values, and has been judged
		s.Output = strings.Replace(f.along(s, string(a.Route)), string(a.Route), "", 1)
	}
	return f.judgeValues(s, a.Value)
}

func (f Values) along(s Solution, answer string) string {
	if f.Along != nil {
		if output, err := f.Along(s.Content, eachValue(answer)); err == nil { // only the budget can make it fail, which the caller notices
			return output
		}
	}
	return s.Output
}

func (f Values) judgeValues(s Solution, answer string) Verdict {
	output := s.Output
	if f.AnyOrder > 0 && countValues(answer) == countValues(output) {
		answer, output = f.sorted(answer), f.sorted(output)
	}
	switch same, got, want := firstDifference(answer, output); {
	case got == want:
		return right(answerRight)
	case s.Game != nil && !s.Counted().Wins():
		return wrong(s.unsolvable())
	case s.Game != nil && f.isElse(answer):
		return wrong(s.solvable())
	case f.isElse(answer) || f.isElse(output):
		return wrong(notTheAnswer)
	case f.AnyOrder > 0:
		return wrong(text.Say("the answer has other items than the right one, in whatever order", "순서와 상관없이 봐도 정답과 항목이 달라요"))
	case got == "":
		return wrong(text.Say("the answer stops after %s, and there are more", "답에 값이 %s뿐인데, 더 있어야 해요", valueCount(same)))
	case want == "":
		return wrong(text.Say("the answer should end after %s", "답에는 값이 %s만 있어야 해요", valueCount(same)))
	case isTable(s):
		row, col := s.Place(same)
		return wrong(cellDiffers(row, col, got, want))
	default:
		return wrong(valueDiffers(same+1, countValues(output) > 1, got, want))
	}
}

func (f Values) sorted(output string) string {
	groups := slices.SortedFunc(slices.Chunk(SplitValues(output), f.AnyOrder), slices.Compare)
	return strings.Join(slices.Concat(groups...), " ")
}

// isTable reports whether an output has a value for each cell, in lines or in lists as the grid has its rows.
func isTable(s Solution) bool {
	rows := strings.Count(s.Output, "\n") + 1
	if lists := strings.Count(s.Output, "["); lists > 0 {
		rows = lists - 1
	}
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
