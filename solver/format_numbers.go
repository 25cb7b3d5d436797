package solver

import (
	"context"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// ofProcess is what the formats share that only a process has.
type ofProcess struct{}

// Print is never called, since a process has no route.
func (ofProcess) Print(Route) string { return "" }

// Judge is Format's.
func (ofProcess) Judge(s Solution, a Answer) Verdict { return judgeNumbers(s, a.Value) }

// Takes is Format's.
func (ofProcess) Takes(Answer) bool { return true }

// Examples is Format's.
func (ofProcess) Examples() []string { return []string{"2 5"} }

// None is Format's.
func (ofProcess) None() string { return "" }

// Numbers is several numbers that a process prints.
type Numbers struct {
	ofProcess
	Length func(first int) int // how many there are
	Layout text.Text           // says what they are, and on which lines
}

// Read is Format's.
func (f Numbers) Read(_ context.Context, lines *Lines, _ Case) (Answer, error) {
	all, err := lines.integers()
	for err == nil && len(all) < f.Length(all[0]) && lines.rest != "" {
		var more []int
		more, err = lines.integers()
		all = append(all, more...)
	}
	return Answer{Value: spaced(all)}, err
}

// Shape is Format's.
func (Numbers) Shape() Shape { return Shape{Several: true} }

// Words is Format's.
func (f Numbers) Words(_ layout.Content, first int) int { return f.Length(first) }

// Describe is Format's.
func (f Numbers) Describe(*Problem) text.Text { return f.Layout }

// NumberTable is a number for each cell, with a line for each row.
type NumberTable struct {
	ofProcess
	Layout text.Text // says what the numbers are
}

// Read is Format's.
func (NumberTable) Read(_ context.Context, lines *Lines, c Case) (Answer, error) {
	var cells []int
	for len(cells) < c.Area() && lines.rest != "" {
		row, err := lines.integers()
		if err != nil {
			return Answer{}, err
		}
		if len(row) != c.Cols {
			return Answer{}, outputRowLength(lines.taken, len(row), c.Cols)
		}
		cells = append(cells, row...)
	}
	return Answer{Value: spaced(cells)}, nil
}

// Shape is Format's.
func (NumberTable) Shape() Shape { return Shape{Several: true, Table: true} }

// Words is Format's.
func (NumberTable) Words(c layout.Content, _ int) int { return c.Area() }

// Describe is Format's.
func (f NumberTable) Describe(*Problem) text.Text { return f.Layout }

// judgeNumbers holds an answer to a process's output, and points at the first difference.
func judgeNumbers(s Solution, value string) Verdict {
	got, want := layout.Cursor(value), layout.Cursor(s.Output)
	for i := 0; ; i++ {
		var gotWord, wantWord string
		gotWord, got = got.Next()
		wantWord, want = want.Next()
		switch {
		case gotWord == "" && wantWord == "":
			return right(answerRight)
		case gotWord == wantWord:
		case gotWord == "":
			return wrong(answerStopsShort(i))
		case wantWord == "":
			return wrong(text.Counted(i, "the answer should end after %d number", "the answer should end after %d numbers", "숫자 %d개까지만 출력해야 해요"))
		case s.Out.Shape().Table:
			row, col := s.Place(i)
			return wrong(cellDiffers(row, col, gotWord, wantWord))
		case wantWord == s.Out.None():
			return wrong(text.Say("it cannot be finished", "끝까지 해낼 수 없는 입력이에요"))
		case gotWord == s.Out.None():
			return wrong(text.Say("it can be finished", "끝까지 해낼 수 있는 입력이에요"))
		default:
			gotNumber, _ := layout.Integer(gotWord)
			wantNumber, _ := layout.Integer(wantWord)
			return wrong(numberDiffers(i+1, s.Out.Shape().Several, gotNumber < wantNumber))
		}
	}
}

func answerStopsShort(numbers int) text.Text {
	return text.Counted(numbers, "the answer stops after %d number, and there are more", "the answer stops after %d numbers, and there are more", "답에 숫자가 %d개뿐인데, 더 출력해야 해요")
}

// numberDiffers names the number by its place only if the output has several.
func numberDiffers(place int, several, tooLow bool) text.Text {
	subject := text.Say("the answer", "답이")
	if several {
		subject = text.Say("number %d of the answer", "%d번째 수가", place)
	}
	if tooLow {
		return text.Say("%s is too low", "%s 정답보다 작아요", subject)
	}
	return text.Say("%s is too high", "%s 정답보다 커요", subject)
}
