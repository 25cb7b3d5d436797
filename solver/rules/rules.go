// Package rules compiles a line of rules, such as `wall D; from R; move 4 slide`, to a problem like any other.
//
// Package syntax reads the line, board searches by it, and replay shows what was found.
package rules

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/replay"
	"escapebot/solver/rules/syntax"
)

// MaxLength is the most characters that a line may have.
const MaxLength = syntax.MaxLength

// Story is what a listed problem calls things.
type Story = replay.Story

// Compile returns the problem that a line describes. The empty line is a plain maze. Its errors are texts.
// The problem is for one request: even reading and drawing a case spend from the context's budget.
func Compile(request context.Context, line string) (*solver.Problem, error) {
	c, err := parse(request, line)
	if err != nil {
		return nil, err
	}
	p := c.problem(c.inputLayout())
	p.In.CheckInput = c.checkMeaning
	return p, cmp.Or(c.CheckSwallowed(), c.CheckGoal(), p.Validate())
}

// Reopen is Compile for the line of a message that has been sent. It looks for no slips, so that the message always opens.
func Reopen(request context.Context, line string) (*solver.Problem, error) {
	c, err := parse(request, line)
	if err != nil {
		return nil, err
	}
	p := c.problem(c.inputLayout())
	return p, p.Validate()
}

// forever is the request of a problem that serves many. Its lines are ours, and its sizes are bounded.
var forever = context.Background()

// PlainMaze is the empty line's problem, for boards that have one S, one G, and nothing else but floor and walls.
func PlainMaze() *solver.Problem {
	const longest = 1 << 12
	c := mustParse("")
	p := c.problem(&layout.Layout{
		Head: []layout.Line{{layout.Rows("rows", 1, longest), layout.Cols("cols", 1, longest)}},
		Cells: layout.Packed(layout.Floor('.', 7, render.Floor, render.Trail), layout.Wall('#', 3, render.Wall),
			layout.Piece('S', replay.Runner), layout.Piece('G', walk.Goal)).IgnoringCase(),
		Distinctive: true,
	})
	p.Example = "3 5\nS.#..\n#.#.#\n....G\n"
	return p
}

// Listed completes a problem that has a Line and an example. If it has a layout, its numbers stand in the order of the line's
// `input`; if not, its `assume`s are its limits. The function is nil for a whole program. It has the mistakes of any search and,
// without Mistakes of its own, those of nearly the same rules.
func Listed(p solver.Problem, function *signature.Function, story Story) (*solver.Problem, error) {
	c, err := parse(forever, p.Line)
	if err != nil {
		return nil, err
	}
	c.isListed, c.story, c.json = true, &story, function != nil
	if p.In == nil {
		err = c.limit(&p, function)
	} else if p.In.Function = function; p.Largest == nil {
		p.Largest = func() []layout.Content { return c.largestSquares(p.In) }
	}
	if err != nil {
		return nil, err
	}
	for _, move := range []solver.Move(story.Order) {
		c.Order = append(c.Order, directionOf(move))
	}
	if cells := p.In.Cells; cells != nil && !cells.Any && c.Locks == nil && !c.SetsUse("cell") {
		var symbols []layout.Symbol
		for _, cell := range cells.Cells {
			symbols = append(symbols, cell.Symbol)
		}
		c.symbols = board.NewCensus(symbols)
	}
	c.complete(&p)
	return &p, nil
}

// Following is the program of someone who solves a listed problem's cases by another line.
func Following(line string) solver.Program { return mustParse(line).variant(func(*syntax.Rules) {}) }

// mustParse is for our own lines.
func mustParse(line string) *compiled {
	c, err := parse(forever, line)
	if err != nil {
		panic(fmt.Sprintf("%s: %v", line, err))
	}
	return c
}

// compiled is a line, ready to solve cases.
type compiled struct {
	*syntax.Rules
	request  context.Context // for the work that the solver gives no context
	line     string
	legend   *layout.Legend
	symbols  *board.Census // a listed problem's, if its legend has them all and those that a case lacks make no work
	story    *Story
	checked  *atomic.Pointer[board.Plan]
	json     bool // lists are printed as JSON, however the input was written
	isListed bool

	flaw  *board.Flaw           // if set, the search makes this mistake
	adopt func(*findings) error // if set, it may change the route that is printed
}

func parse(request context.Context, line string) (*compiled, error) {
	r, err := syntax.Parse(line)
	if err != nil {
		return nil, err
	}
	return &compiled{Rules: r, request: request, line: strings.TrimSpace(line), story: &Story{}, checked: new(atomic.Pointer[board.Plan])}, nil
}

// problem is one that is on no list.
func (c *compiled) problem(in *layout.Layout) *solver.Problem {
	p := &solver.Problem{Listing: solver.Listing{Title: text.Say("By rules", "규칙으로 풀기"), Line: c.line, Statement: state(c.Rules, nil)}, In: in}
	if c.Clauses == nil {
		p.Title = text.Say("Plain maze", "기본 미로")
	}
	c.complete(p)
	return p
}

func (c *compiled) complete(p *solver.Problem) {
	c.legend = p.In.Cells
	check := p.In.Check
	p.In.Check = func(of layout.Content) error {
		if check != nil {
			if err := check(of); err != nil {
				return err
			}
		}
		return c.check(of)
	}
	if earlier := p.In.BrokenGuarantee; earlier == nil {
		p.In.BrokenGuarantee = c.brokenAssumption
	} else {
		p.In.BrokenGuarantee = func(of layout.Content) text.Text {
			if broken := earlier(of); !broken.IsEmpty() {
				return broken
			}
			return c.brokenAssumption(of)
		}
	}
	if c.story.Unconfirmed != nil {
		p.In.Unconfirmed = c.brokenUnconfirmed
	}
	if p.Rules = c; c.Label != nil {
		p.Label = c.label
	}
	if p.Mistakes == nil {
		p.Mistakes = c.nearby
	}
	p.Mistakes = c.catalogue(p.Mistakes)
	p.Out, p.Shortcut = cmp.Or(p.Out, c.format()), c.output
	if moves := board.FixedMoves(c.Rules); moves != nil && c.isGame() {
		if p.Game = c.game(p.Game, moves); p.Out.Shape().Loose {
			p.Game.Print = c.printRoute
		}
		return
	}
	own := cmp.Or(p.Process, &solver.Process{Start: c.opening})
	p.Process = &solver.Process{Run: c.process, Start: own.Start, Explore: c.explore}
}

// Stated makes the line a solver.Rules.
func (c *compiled) Stated(of layout.Content) text.Text {
	if c.isListed {
		return text.Text{}
	}
	plan, _ := c.firstPlan(of) // nil if time has run out, and the defaults are then left unsettled
	return state(c.Rules, plan)
}

// Searches is part of solver.Rules.
func (c *compiled) Searches(of layout.Content) solver.Searches {
	searches, _, _ := c.searches(of) // if time has run out, solving says so
	return searches
}

// isGame reports whether what is printed follows from one route.
func (c *compiled) isGame() bool {
	return c.WantsOnlyRoute() && c.Loop == nil && (c.Input.HasBoard() || c.Until != nil)
}

func (c *compiled) picksBest() bool { return c.Loop != nil && c.Loop.Keep != syntax.Each }

func (c *compiled) printsOnly(name string) bool { return len(c.Prints) == 1 && c.Prints[0].Is(name) }

// countsCells reports whether the answer is a route's cost with 1 for its start.
func (c *compiled) countsCells() bool { return c.printsOnly("cells") && !c.Priced() }

func (c *compiled) format() solver.Format {
	plainElse := len(solver.SplitValues(c.Else)) == 1 && solver.SplitValues(c.Else)[0] == c.Else
	switch {
	case !plainElse || c.Loop != nil && c.Loop.Keep == syntax.Each:
	case c.printsOnly("cost") || c.printsOnly("moves") && !c.Priced():
		return solver.Count{Else: c.Else}
	case c.countsCells():
		return solver.Count{Else: c.Else, Least: 1}
	case slices.ContainsFunc([]string{"regions", "reached", "missed", "open"}, c.printsOnly):
		return solver.Count{}
	}
	values := solver.Values{Layout: statePrints(c.Rules)}
	if c.mayPrintElse() {
		values.Else = c.Else
	}
	if c.Wants("route") {
		values.Along, values.Fault = c.outputAlong, c.routeFault
	}
	return values
}

func (c *compiled) mayPrintElse() bool {
	return c.WantsRoute() || c.Wants("sizes", "sums", "groups") || c.IsGraph || !c.Input.IsPlain()
}

func (c *compiled) stage(b *board.Board) replay.Stage {
	return replay.NewStage(c.request, b, c.story, c.legend)
}
