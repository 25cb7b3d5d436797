// Package solver is the marble escape and the falling maze as a Go library.
//
// It is a thin layer, which keeps the names that were released for those two
// working on top of the engine. The product itself does not use it: problems
// are defined in the folders below, in the terms of internal/engine.
package solver

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/text"
	"escapebot/render"
)

// Move is one move, as the letter that stands for it in a route.
type Move byte

// Route is a sequence of moves. No board starts solved, so an empty route means none.
type Route string

// State is a position on a board.
type State uint64

// Outcome is what a move leads to.
type Outcome uint8

// Difficulty grades a solvable board for a human player.
type Difficulty uint8

// Symptom is how a run of someone's program ends.
type Symptom uint8

// ProblemID is a problem's number at the judge.
type ProblemID int

// The outcomes. An Illegal move cannot be made at all; a Lost one can.
const (
	Going Outcome = iota
	Won
	Lost
	Illegal
)

// The difficulties.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// The symptoms.
const (
	Answered Symptom = iota
	Crashed
	TimedOut
	Garbled
)

// The two cells that both puzzles have.
const (
	Floor = '.'
	Wall  = '#'
)

// NoLimit is the limit of a search that may take any number of moves.
const NoLimit = engine.NoLimit

// Grid is a board as rows of text.
type Grid []string

// NewGrid cuts cells into rows of the given width.
func NewGrid(cells []byte, width int) Grid {
	grid := make(Grid, len(cells)/width)
	for row := range grid {
		grid[row] = string(cells[row*width:][:width])
	}
	return grid
}

// Size returns the rows and columns of a rectangular grid.
func (g Grid) Size() (rows, cols int) { return len(g), len(g[0]) }

// Cells returns a copy of the cells, row by row.
func (g Grid) Cells() []byte { return []byte(strings.Join(g, "")) }

func (g Grid) String() string { return grammar.Grid(g).String() }

// CheckCells names the first cell that is not in the alphabet.
func (g Grid) CheckCells(alphabet string) error { return grammar.Grid(g).CheckCells(alphabet) }

func convert[To, From ~int | ~uint64](from []From) (to []To) {
	for _, value := range from {
		to = append(to, To(value))
	}
	return to
}

// Puzzle describes one kind of board.
type Puzzle struct {
	Name, Rules text.Text
	Problems    []Problem // the first is the default
	Mistakes    []Mistake // commonest first
	Example     Grid
	Alphabet    string
	SizeLine    bool
	Tiles       []*render.Tile

	Moves  Route
	Arrows map[Move]string
	Pad    []Route

	Length, Solved, LostOn func(int) text.Text
	Progress               func(step, total int) text.Text
	Unfinished             text.Text

	Parse     func(Grid) (Board, error)
	Resembles func(Grid) bool
	Span      func(Grid) int
	Random    func(*rand.Rand) Grid

	first *engine.Problem
}

// NewPuzzle is how packages marble and maze make their Puzzle. Its second argument is not used.
func NewPuzzle(family engine.Family, _ func(grammar.Grid) engine.Board) *Puzzle {
	first := family.Problems[0]
	in, game := first.In, first.Game
	grid := func(input string) Grid { return strings.Split(strings.TrimSpace(input), "\n")[len(in.Head):] }
	p := &Puzzle{
		Name: first.Title, Rules: first.Rules, Example: grid(first.Example), Alphabet: "#." + in.Cells.Alphabet()[2:], SizeLine: in.Head != nil, Tiles: in.Look.Tiles,
		Moves: Route(game.Moves), Arrows: map[Move]string{},
		Length: game.Length, Solved: game.Solved, LostOn: game.LostOn, Progress: game.Progress, Unfinished: game.Unfinished,
		Resembles: func(g Grid) bool { return in.Look.Resembles(grammar.Grid(g)) },
		Span:      func(g Grid) int { return in.Look.Span(grammar.Grid(g)) },
		Random:    func(rng *rand.Rand) Grid { return Grid(in.Random(rng).Grid()) },
		first:     first,
	}
	for move, arrow := range game.Arrows {
		p.Arrows[Move(move)] = arrow
	}
	for _, row := range game.Pad {
		p.Pad = append(p.Pad, Route(row))
	}
	p.Parse = func(g Grid) (Board, error) {
		c, err := in.FromGrid(grammar.Grid(g))
		if err != nil {
			return nil, err
		}
		return &board{p, game.Board(c)}, nil
	}
	for _, problem := range family.Problems {
		format := slices.Index(formats, problem.Out)
		p.Problems = append(p.Problems, Problem{ProblemID(problem.ID), problem.MostMoves(), Format(format)})
	}
	for _, m := range first.Mistakes.List() {
		mistake := Mistake{Advice: text.Advice{Cause: m.Cause, Fix: m.Fix}, Symptom: Symptom(m.Symptom)}
		if m.Witness != "" {
			mistake.Witness = grid(m.Witness)
		}
		for _, variant := range m.Variants {
			change, ok := variant.(engine.WrongSearch)
			if !ok {
				continue // the released Variant can only change a search
			}
			mistake.Variants = append(mistake.Variants, func(b Board, s *BFS) {
				changed := s.engine()
				change(task(b, Problem{}).Board(), &changed)
				*s = released(changed)
			})
		}
		if mistake.Variants != nil || mistake.Symptom != Answered {
			p.Mistakes = append(p.Mistakes, mistake)
		}
	}
	return p
}

// Input returns a grid in the judge's input format.
func (p *Puzzle) Input(g Grid) string {
	if p.SizeLine {
		return fmt.Sprintln(g.Size()) + g.String()
	}
	return g.String()
}

// Lettered reports whether the judge writes this puzzle's routes in letters.
func (p *Puzzle) Lettered() bool { return p.first.Game.Letters }

// SpellRoute writes a route for people.
func (p *Puzzle) SpellRoute(route Route) string { return p.first.Game.Spell(engine.Route(route)) }

// Spell writes an answer on one line.
func (p *Puzzle) Spell(a Answer) string { return p.first.Spell(a.engine()) }

// Caption is the line that goes with a step of a replay.
func (p *Puzzle) Caption(f Frame, step, total int, lang text.Lang) string {
	replay := engine.Replay{Steps: total, Progress: p.Progress, Event: func(int) text.Text { return f.Event }}
	if f.Move != 0 {
		replay.Arrow = func(int) string { return p.Arrows[f.Move] }
	}
	return replay.Caption(step).In(lang)
}

// Board is a valid board. It never changes, so goroutines may share it.
type Board interface {
	Puzzle() *Puzzle
	Grid() Grid
	InJudgeRange() bool
	Start() State
	Step(State, Move) (State, Outcome)
	Search(ctx context.Context, from State, limit int) (Route, error)
	DeadEnd(context.Context) (text.Text, Replay, error)
	Grade(shortest Route) Difficulty
	Trace(path []State) Frame
	Show(State, Move) Frame
}

// gridded is what this layer asks of an engine.Board besides.
type gridded interface{ Grid() grammar.Grid }

type board struct {
	puzzle *Puzzle
	inner  engine.Board
}

func (b *board) Puzzle() *Puzzle    { return b.puzzle }
func (b *board) Grid() Grid         { return Grid(b.inner.(gridded).Grid()) }
func (b *board) InJudgeRange() bool { return task(b, Problem{}).Test().Note().IsEmpty() }
func (b *board) Grade(r Route) Difficulty {
	return Difficulty(b.puzzle.first.Game.Grade(b.inner, engine.Route(r)))
}

func (b *board) Start() State {
	start, _ := b.inner.Start()
	return State(start)
}

func (b *board) Step(s State, m Move) (State, Outcome) {
	to, outcome := b.inner.Step(engine.State(s), engine.Move(m))
	return State(to), Outcome(outcome)
}

func (b *board) Search(ctx context.Context, from State, limit int) (Route, error) {
	route, err := b.puzzle.first.Game.Search(ctx, b.inner, engine.State(from), limit)
	return Route(route), err
}

func (b *board) DeadEnd(ctx context.Context) (text.Text, Replay, error) {
	reason, replay, err := task(b, Problem{}).Along(b.inner, "").DeadEnd(ctx)
	return reason, frames(replay, ""), err
}

func (b *board) Trace(path []State) Frame {
	return frames(b.puzzle.first.Game.Replay(b.inner, engine.Path{States: convert[engine.State](path)}), "").Frame(0)
}

func (b *board) Show(s State, m Move) Frame {
	path := engine.BFS{Start: engine.State(s), Step: b.inner.Step}.Walk(engine.Route(m))
	return frames(b.puzzle.first.Game.Replay(b.inner, path), path.Route).Frame(1)
}

// Input returns a board in the judge's input format.
func Input(b Board) string { return b.Puzzle().Input(b.Grid()) }

// Format is what a problem asks to be printed.
type Format uint8

// The formats.
const (
	YesNo         Format = iota // 1 or 0
	Count                       // the fewest moves, or -1
	CountAndRoute               // likewise, with a shortest route on the next line
)

var (
	count   = engine.Count{Else: "-1", Least: 1}
	formats = []engine.Format{engine.YesNo{Yes: "1", No: "0"}, count, engine.CountAndLetters{Count: count}}
)

// Number is the first line printed for a route.
func (f Format) Number(r Route) int { return Problem{Limit: NoLimit, Format: f}.Number(r) }

// Problem is one question that the judge asks about a puzzle.
type Problem struct {
	ID     ProblemID
	Limit  int // the most moves that count
	Format Format
}

// Output is the right output, less the last newline, for a board whose shortest route is given.
func (p Problem) Output(shortest Route) string {
	if len(shortest) > p.Limit {
		shortest = ""
	}
	return formats[p.Format].Print(nil, engine.Claimed(engine.Route(shortest), 0)) // none of them looks at the board
}

// Number is the first line of that output.
func (p Problem) Number(shortest Route) int {
	number, _ := grammar.Integer(grammar.Cursor(p.Output(shortest)).Peek())
	return number
}

// Takes reports whether an answer, right or wrong, is of the kind that the problem asks for.
func (p Problem) Takes(a Answer) bool {
	return (&engine.Problem{Out: formats[p.Format]}).Takes(a.engine())
}

// Judge rules on an answer, given a shortest route within the problem's limit or beyond it.
func (p Problem) Judge(b Board, shortest Route, a Answer) Verdict {
	t := task(b, p)
	return Verdict(t.Along(t.Board(), engine.Route(shortest)).Judge(a.engine()))
}

// task is a board and a problem in the engine's terms.
func task(b Board, p Problem) engine.Task {
	problem := *b.Puzzle().first
	problem.ID, problem.Limit, problem.Out = engine.ID(p.ID), cmp.Or(p.Limit, -1), formats[p.Format] // the engine's 0 is no limit
	rows, cols := b.Grid().Size()
	return engine.Task{Problem: &problem, Case: grammar.Case{Rows: rows, Cols: cols, Layers: 1, Cells: grammar.Symbols(strings.Join(b.Grid(), ""))}}
}

// Answer is what someone claims about a board: a number, a route, or both.
type Answer struct {
	Number    int
	HasNumber bool
	Route     Route
}

func (a Answer) engine() engine.Answer {
	if !a.HasNumber && a.Route != "" {
		return engine.Answer{Route: engine.Route(a.Route)}
	}
	return engine.Answer{Value: strconv.Itoa(a.Number), Route: engine.Route(a.Route)}
}

// Verdict is the ruling on an answer.
type Verdict struct {
	Right        bool
	Reason       text.Text
	RouteAtFault bool
}

// Mark is ✅ or ❌.
func (v Verdict) Mark() string { return engine.Verdict(v).Mark() }

// Ruling is the verdict on an answer that may have been meant for any of several problems.
type Ruling struct {
	Verdict
	Problem            Problem
	Accepted, Rejected []ProblemID
}

// JudgeAny rules on an answer under each of the problems that it could be meant for.
func JudgeAny(ctx context.Context, b Board, problems []Problem, a Answer) (Ruling, error) {
	var asked []*engine.Problem
	for _, p := range problems {
		asked = append(asked, task(b, p).Problem)
	}
	r, err := engine.JudgeAny(ctx, task(b, Problem{}).Case, asked, a.engine())
	if err != nil {
		return Ruling{}, err
	}
	return Ruling{Verdict(r.Verdict), problems[slices.Index(asked, r.Solution.Problem)], convert[ProblemID](r.Accepted), convert[ProblemID](r.Rejected)}, nil
}

// Solution is a problem's answer for a board, explained.
type Solution struct {
	Board   Board
	Problem Problem
	Route   Route // a shortest route, even past the problem's limit; empty if none is known
	Summary text.Text
	Replay  Replay
	Partial bool // time ran out before routes past the limit were ruled out
}

// Output is the judge's output, less the last newline.
func (s Solution) Output() string { return s.Problem.Output(s.Route) }

// Solve answers a problem and explains a "no".
func Solve(ctx context.Context, b Board, p Problem) (Solution, error) {
	s, err := task(b, p).Solve(ctx)
	if err != nil {
		return Solution{}, err
	}
	return Solution{b, p, Route(s.Best.Route), s.Summary, frames(s.Replay, s.Best.Route), s.Partial}, nil
}

// Explain builds the solution around a known shortest route, which is empty if there is none.
func Explain(ctx context.Context, b Board, p Problem, shortest Route) Solution {
	t := task(b, p)
	s := t.Along(t.Board(), engine.Route(shortest)).Explained(ctx)
	return Solution{b, p, shortest, s.Summary, frames(s.Replay, s.Best.Route), false}
}

// Frame is one step of a replay.
type Frame struct {
	Scenes []render.Scene // its phases, in order
	Move   Move           // 0 where there is none
	Event  text.Text
}

// Scene is how the board looks after the step.
func (f Frame) Scene() render.Scene { return f.Scenes[len(f.Scenes)-1] }

// Replay is frames 0 (the start) to Steps, each drawn when asked for.
type Replay struct {
	Steps int
	Frame func(step int) Frame
}

// Scenes returns the phases of one step, as render.GIF wants them.
func (r Replay) Scenes(step int) []render.Scene { return r.Frame(step).Scenes }

func frames(r engine.Replay, route engine.Route) Replay {
	return Replay{r.Steps, func(step int) Frame {
		frame := Frame{Scenes: r.Scenes(step), Event: r.Event(step)}
		if step > 0 && step <= len(route) {
			frame.Move = Move(route[step-1])
		}
		return frame
	}}
}

// Walk returns the start and the state after each move made, and the last move's outcome.
func Walk(b Board, route Route) ([]State, Outcome) {
	path := NewBFS(b, NoLimit).engine().Walk(engine.Route(route))
	return convert[State](path.States), Outcome(path.Outcome)
}

// NewReplay replays a route as far as Walk follows it.
func NewReplay(b Board, route Route) Replay {
	t := task(b, Problem{})
	inner := t.Board()
	return frames(t.Game.Replay(inner, t.Walk(inner, engine.Route(route))), engine.Route(route))
}

// BFS is the plain search. A known mistake is a BFS with one part changed.
type BFS struct {
	Start State
	Moves Route // tried in this order
	Limit int
	Step  func(State, Move) (State, Outcome)
	Visit func(State) bool // records a state and reports whether it is new
}

func (s BFS) engine() engine.BFS {
	return engine.BFS{
		Start: engine.State(s.Start), Moves: engine.Route(s.Moves), Limit: s.Limit,
		Visit: func(state engine.State) bool { return s.Visit(State(state)) },
		Step: func(from engine.State, m engine.Move) (engine.State, engine.Outcome) {
			to, outcome := s.Step(State(from), Move(m))
			return engine.State(to), engine.Outcome(outcome)
		},
	}
}

func released(s engine.BFS) BFS {
	step := func(from State, m Move) (State, Outcome) {
		to, outcome := s.Step(engine.State(from), engine.Move(m))
		return State(to), Outcome(outcome)
	}
	return BFS{State(s.Start), Route(s.Moves), s.Limit, step, func(state State) bool { return s.Visit(engine.State(state)) }}
}

// Run returns the first shortest winning route, or an empty one.
func (s BFS) Run(ctx context.Context) (Route, error) {
	route, err := s.engine().Run(ctx)
	return Route(route), err
}

// NewBFS returns the right search for a board. It can be run once.
func NewBFS(b Board, limit int) BFS {
	return BFS{Start: b.Start(), Moves: b.Puzzle().Moves, Limit: limit, Step: b.Step, Visit: Once(func(s State) State { return s })}
}

// Once returns a Visit under which states with the same key count as one.
func Once(key func(State) State) func(State) bool {
	once := engine.Once(func(s engine.State) engine.State { return engine.State(key(State(s))) })
	return func(s State) bool { return once(engine.State(s)) }
}

// States counts the states that the plain search visits before it has its answer.
func States(ctx context.Context, b Board, limit int) (int, error) {
	return NewBFS(b, limit).engine().Count(ctx)
}

// Mistake is a known way to get a puzzle wrong.
type Mistake struct {
	text.Advice
	Variants []Variant
	Symptom  Symptom
	Witness  Grid
}

// Variant changes the right search for a board.
type Variant func(b Board, s *BFS)

// Run returns the route that a program with this mistake believes to be the shortest.
func (v Variant) Run(ctx context.Context, b Board, p Problem) (Route, error) {
	s := NewBFS(b, p.Limit)
	v(b, &s)
	return s.Run(ctx)
}

// Believes reports whether a program with this mistake takes a route for a win.
func (v Variant) Believes(b Board, p Problem, route Route) bool {
	s := NewBFS(b, p.Limit)
	v(b, &s)
	return s.engine().Walk(engine.Route(route)).WinsBy(engine.Route(route))
}
