package rules

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/maker"
	"escapebot/solver/rules/syntax"
)

// The bounds of inputs that are made like a sample.
const (
	likeSide    = 30
	maxLikeSide = 256 // where a rule names a place that far out
	likeStates  = 1 << 16
)

// Like is Compile for making inputs. The problem draws cases that keep every `assume`, and are laid out as the samples are.
// Where the line is silent, they have the samples' symbols and pieces, and numbers near theirs. With no sample, they have
// the symbols that the rules name.
//
// Listed does the same for a problem that has no layout, but only its line and its example. All its limits are then its `assume`s:
// the example only tells how lines are broken, and which symbols and letters there are where no `assume` does.
func Like(request context.Context, line string, samples ...string) (*solver.Problem, error) {
	return like(request, line, samples, func(*model) {})
}

func like(request context.Context, line string, samples []string, adjust func(*model)) (*solver.Problem, error) {
	c, err := parse(request, line)
	if err != nil {
		return nil, err
	}
	m := c.newModel()
	if adjust(m); !m.describes {
		err = cmp.Or(c.CheckSwallowed(), c.CheckGoal())
	}
	if err = cmp.Or(err, m.study(samples)); err != nil {
		return nil, err
	}
	p, err := m.problem()
	if err == nil && m.isGuessed && m.cases != nil {
		p.In.Maker = m.withHabits(samples)
	}
	return p, err
}

// limit gives a listed problem its layout and its largest cases.
func (c *compiled) limit(p *solver.Problem, function *signature.Function) error {
	m := c.newModel()
	p.In, m.in.Function = m.in, function
	if err := m.study([]string{p.Example}); err != nil {
		return err
	}
	if err := m.useMaker(1); err != nil {
		return err
	}
	if m.cases != nil {
		m.maker.Fallback(m.cases[0])
	}
	if p.Largest == nil && m.maker.HasLargest() {
		p.Largest = m.largest
	}
	// It serves every request, and so has no budget: the judge's own limits bound its work.
	stated := *c.Rules
	stated.Assumptions = slices.DeleteFunc(slices.Clone(c.Assumptions), func(a syntax.Assumption) bool { return slices.Contains(c.story.Unconfirmed, a.Source) })
	allowed, _ := limits.Read(&stated)
	p.In.Check = func(of layout.Content) error { return m.maker.Excess(of, allowed) }
	return nil
}

// model is what inputs are made after.
type model struct {
	*compiled
	guided  *compiled // the line, with what the samples add to it
	in      *layout.Layout
	maker   *maker.Maker
	assumed maker.Symbols

	describes bool // the line does not say what is asked
	isGuessed bool // no person wrote it

	samples []solver.Sample
	inputs  []layout.Input   // as they were read
	cases   []layout.Content // all of theirs
	side    int              // the longest
	states  int              // the most

	openEnds bool // no start or goal is a wall
	traits
}

func (c *compiled) newModel() *model { return &model{compiled: c, guided: c, in: c.inputLayout()} }

// searchesBoard reports whether the line has a route or a wave on one, which the inputs should leave room for.
func (m *model) searchesBoard() bool { return !m.describes && m.Input.HasBoard() }

func (m *model) problem() (*solver.Problem, error) {
	m.in.BrokenGuarantee = m.brokenGuarantee
	p := &solver.Problem{Listing: solver.Listing{Title: text.Say("Like the sample", "예제와 비슷한 입력"), Line: m.line}, In: m.in, Out: solver.Values{}}
	if !m.describes {
		p = m.compiled.problem(m.in)
	}
	first, err := m.firstCase()
	if err != nil {
		return nil, err
	}
	if least, _ := m.maker.Cases(); least*len(m.in.PrintCase(first)) > maker.MostBytes {
		return nil, maker.ErrNoInput
	}
	m.maker.Fallback(first)
	if p.Samples = m.samples; m.samples != nil {
		p.Example = m.samples[0].Input
	} else {
		p.Example = m.in.Print(m.maker.Complete([]layout.Content{first})...)
	}
	p.Assumed = !m.isGuessed && m.Assumptions != nil && (m.in.Cells == nil || m.samples != nil || m.assumed.AreListed)
	if m.maker.HasLargest() {
		p.Largest = m.largest
	}
	if m.describes {
		return p, nil
	}
	return p, p.Validate()
}

// firstCase shows that inputs can be made. A rule may name a place, which the smallest boards do not have.
func (m *model) firstCase() (layout.Content, error) {
	const tries, usualSize = 300, 8 // for the usual side, and as many cells of a longer one
	rng, most := rand.New(rand.NewPCG(1, 1)), m.longestSide()
	for least := 1; least <= most; least = max(least+1, min(least+least/likeSide, most)) {
		if err := m.useMaker(least); err != nil {
			return layout.Content{}, err
		}
		c, found := m.maker.TryDraw(rng, layout.Wish{Size: max(least, usualSize)}, min(tries, tries*likeSide*likeSide/least/least))
		if err := budget.Ask(m.request, budget.Making, likeStates, 8); err != nil || found {
			return c, err
		}
		if !m.Items().Has(syntax.Place) {
			break
		}
	}
	if i := slices.IndexFunc(m.cases, m.in.Admits); i >= 0 && m.guided.Assumptions != nil {
		return m.cases[i], m.useMaker(1) // chance does not keep some `assume`, so inputs are made by changing a sample
	}
	return layout.Content{}, maker.ErrNoInput
}

func (m *model) longestSide() int {
	if m.Pieces != nil { // each multiplies the states by the cells
		return min(max(likeSide/3, m.side), maxLikeSide)
	}
	return min(max(likeSide, m.side), maxLikeSide)
}

func (m *model) useMaker(leastSide int) (err error) {
	sides := limits.Range{Least: leastSide, Most: m.longestSide()}
	after := maker.Model{Rules: m.guided.Rules, Written: m.Rules, Guessed: m.isGuessed, Layout: m.in, Samples: m.cases, Sides: sides}
	if m.maker, err = maker.New(m.request, after); err == nil {
		m.in.Maker, m.in.Repair = m.maker, m.repair
		m.maker.SetRanges()
	}
	return err
}

// repair gives a drawn case what the samples have and what is assumed, and moves its places to open cells.
func (m *model) repair(c layout.Content) {
	if m.Input.Has("marks") && c.Columns == nil {
		c.SpreadOut(c.Lists[0], 0, 1, m.Base)
	}
	m.checked.Store(nil) // the case is about to be changed
	if c.Cells != nil && m.searchesBoard() {
		m.repairCells(c)
	}
	m.maker.Repair(c)
}

func (m *model) repairCells(c layout.Content) {
	plan, err := m.firstPlan(c)
	if err != nil {
		return
	}
	for _, cell := range plan.PlacedEnds() {
		if m.openEnds && plan.IsWall(cell) {
			c.Cells[cell] = m.in.Cells.Common()[0]
		}
	}
	m.impose(c, plan, m.in.Cells)
}

func (m *model) brokenGuarantee(c layout.Content) text.Text {
	if m.describes || m.guided != m.compiled { // the problem itself tries only the line's own
		if broken := m.guided.brokenAssumption(c); !broken.IsEmpty() {
			return broken
		}
	}
	if !m.searchesBoard() {
		return text.Text{}
	}
	plan, err := m.firstPlan(c)
	if err != nil || !m.keeps(c, plan) {
		return text.Say("it is not like the sample", "예제와 모양이 달라요")
	}
	return text.Text{}
}

func (m *model) keeps(c layout.Content, plan *board.Plan) bool {
	switch {
	case m.Assumptions == nil && plan.Layers*c.Area() > max(likeStates, m.states):
		return false
	case !m.heldBy(c, plan, m.in.Cells):
		return false
	case m.Input.Has("marks") && c.Columns == nil && layout.Tally(plan.Cells, board.Marked) < len(c.Lists[0]):
		return false
	default:
		return !m.openEnds || m.hasOpenEnds(plan)
	}
}

func (c *compiled) hasOpenEnds(plan *board.Plan) bool {
	isStartShut, isGoalShut := c.HasStart() && plan.StartsOnWall(), c.WantsRoute() && plan.EndsOnWall()
	return !isStartShut && !isGoalShut
}
