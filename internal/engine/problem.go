// Package engine says what a problem is, and holds what is written once for
// all of them: searching, explaining, replaying and judging.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"escapebot/internal/grammar"
	"escapebot/internal/text"
	"escapebot/render"
)

// ID is a problem's number at the judge.
type ID int

// NoLimit is the limit of a search that may take any number of moves.
const NoLimit = math.MaxInt

// Family is the problems that one folder under solver defines.
type Family struct {
	Name     text.Text
	Problems []*Problem
}

// Problem is one of the judge's problems. It has either a Game or a Process.
type Problem struct {
	ID       ID
	Title    text.Text
	Part     int      // its number in a series of problems that share the title, or 0
	Aliases  []string // its other titles, here or at other judges
	Assigned int      // in how many of 25 study groups and curricula
	Rules    text.Text

	Seconds int                   // the judge's time limit
	Largest func() []grammar.Case // a few that take the most time, depth or memory; nil if no case is large

	In      *grammar.Grammar
	Example string // an input of our own
	Out     Output

	Game    *Game
	Limit   int // the most moves that count; 0 for any number
	Process func(context.Context, grammar.Case) (Result, error)
	Start   func(grammar.Case) render.Scene // how a process looks before it begins

	Mistakes []Mistake // commonest first
}

// Name is the title with the number.
func (p *Problem) Name() text.Text { return text.ProblemName(p.Title, int(p.ID)) }

// Listed is the title as it stands beside other problems'.
func (p *Problem) Listed() text.Text {
	if p.Part == 0 {
		return p.Title
	}
	return text.Join(" ", p.Title, text.Verbatim(strconv.Itoa(p.Part)))
}

// Tiles lists those of the problem's grid.
func (p *Problem) Tiles() (tiles []*render.Tile) {
	if p.In.Look != nil {
		return p.In.Look.Tiles
	}
	if p.In.Cells != nil {
		for _, cell := range p.In.Cells.Cells {
			tiles = append(tiles, cell.Tiles...)
		}
	}
	return tiles
}

// MostMoves is the limit, or NoLimit.
func (p *Problem) MostMoves() int {
	if p.Limit == 0 {
		return NoLimit
	}
	return p.Limit
}

// Output is how a problem wants a case's result printed. For a route that is its cost, unless Yes is set.
type Output struct {
	Label string // a format for the case's number, which comes before its result

	None  string // when there is no route
	Yes   string // when there is one
	Least int    // the lowest cost that any board has, if it is not 0
	Route Notation

	// Words is how many words a process prints, given the first as a number. If nil, it prints one.
	Words  func(c grammar.Case, first int) int
	Table  bool      // those words are a number for each cell
	Layout text.Text // says what they are, and on which lines
}

// Notation is how a route is printed, on the line after its cost.
type Notation uint8

// The notations.
const (
	Unprinted Notation = iota
	Letters            // its moves
	Stops              // its states, as numbers
)

// Value is the first line of the output for a path, which need not win.
func (o Output) Value(p Path) string {
	switch {
	case !p.Wins():
		return o.None
	case o.Yes != "":
		return o.Yes
	default:
		return strconv.Itoa(p.Cost())
	}
}

// Print is the whole output for a path, less the last newline.
func (o Output) Print(p Path) string {
	switch {
	case !p.Wins() || o.Route == Unprinted:
		return o.Value(p)
	case o.Route == Letters:
		return o.Value(p) + "\n" + string(p.Route)
	default:
		return o.Value(p) + "\n" + strings.TrimSpace(string(grammar.AppendLine(nil, p.Stops()...)))
	}
}

// DescribeOutput says what to print.
func (p *Problem) DescribeOutput() text.Text {
	o, answer := p.Out, cmp.Or(p.Out.Layout, text.Say("One number", "수 하나"))
	switch {
	case o.Yes != "":
		answer = text.Say("`%s` if it can be done", "할 수 있으면 `%s`", o.Yes)
	case o.Route != Unprinted:
		answer = text.Say("The fewest moves, and the route on the next line", "최소 횟수, 다음 줄에 그 경로")
	case p.Game != nil && p.Game.Letters:
		answer = text.Say("The fewest moves", "최소 횟수")
	case o.Label != "":
		answer = text.Say("A line for each case, like `%s20`", "케이스마다 `%s20` 형식으로 한 줄씩", o.Labelled(0, ""))
	case p.In.Cases != grammar.One:
		answer = text.Say("A line for each case, with its answer", "케이스마다 답을 한 줄씩")
	}
	var limit, none text.Text
	if p.Limit > 0 {
		limit = text.Say("only %s are allowed", "%s까지만 인정", p.Game.Length(p.Limit))
	}
	if o.None != "" {
		none = text.Say("`%s` if it cannot be done", "할 수 없으면 `%s`", o.None)
	}
	return text.Join("; ", answer, limit, none)
}

// Labelled puts the label, if there is one, before the output of case i, counted from 0.
func (o Output) Labelled(i int, output string) string {
	if o.Label == "" {
		return output
	}
	return fmt.Sprintf(o.Label, i+1) + output
}

// Task is one valid case of a problem.
type Task struct {
	*Problem
	grammar.Case
}

// Input is the task alone, in the judge's format.
func (t Task) Input() string { return t.In.Print(t.Case) }

// Test is one valid input of a problem, with all of its cases.
type Test struct {
	*Problem
	Cases []grammar.Case
}

// Test returns the input that has this case alone.
func (t Task) Test() Test { return Test{t.Problem, []grammar.Case{t.Case}} }

// Task returns one of the cases.
func (t Test) Task(i int) Task { return Task{t.Problem, t.Cases[i]} }

// Input is the test in the judge's format.
func (t Test) Input() string { return t.In.Print(t.Cases...) }

// Output is the judge's whole output, less the last newline.
func (t Test) Output(ctx context.Context) (string, error) {
	outputs := make([]string, len(t.Cases))
	for i := range outputs {
		output, err := t.Task(i).Printed(ctx)
		if err != nil {
			return "", err
		}
		outputs[i] = t.Out.Labelled(i, output)
	}
	return strings.Join(outputs, "\n"), nil
}

// Note says why the judge would not use the test, if it would not.
func (t Test) Note() text.Text {
	for i, c := range t.Cases {
		if note := t.In.Note(c); !note.IsEmpty() && len(t.Cases) > 1 {
			return text.Join(": ", text.CaseNumber(i+1), note)
		} else if !note.IsEmpty() {
			return note
		}
	}
	return text.Text{}
}

// Read reads an input of our own, which is in the judge's format.
func (p *Problem) Read(input string) (Test, error) {
	read, err := p.In.Read(grammar.Cursor(input))
	return Test{p, read.Cases}, err
}
