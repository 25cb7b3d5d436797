package rules

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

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
	c, err := parse(request, line)
	if err != nil {
		return nil, err
	}
	m := c.newModel()
	if err = cmp.Or(c.CheckSwallowed(), m.study(samples)); err != nil {
		return nil, err
	}
	return m.problem()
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
	return nil
}

// Unruled is Like with no rules, for a sample that is a grid under a line of numbers. The problem has inputs and no answers.
func Unruled(request context.Context, sample string) (*solver.Problem, error) {
	line, err := guessInput(sample)
	if err != nil {
		return nil, err
	}
	c, err := parse(request, line+"; open any; print open")
	if err != nil {
		return nil, err
	}
	m := c.newModel()
	m.unruled = true
	if err := m.study([]string{sample}); err != nil {
		return nil, err
	}
	p, err := m.problem()
	if err != nil {
		return nil, err
	}
	return &solver.Problem{Listing: solver.Listing{Title: text.Say("Like the sample", "예제와 비슷한 입력"), Example: p.Example}, In: p.In, Out: solver.Values{}, Samples: p.Samples}, nil
}

// guessInput writes the `input` clause of a grid under a line of numbers, of which one or two are its sizes.
func guessInput(sample string) (string, error) {
	if layout.HasLiteral(sample) {
		return guessArguments(signature.Values(sample))
	}
	head, body, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(sample, byteOrderMark)), "\n")
	rows := strings.Split(strings.TrimSpace(body), "\n")
	cols := len(strings.Fields(rows[0]))
	if cols == 1 {
		cols = len([]rune(strings.TrimSpace(rows[0])))
	}
	words := strings.Fields(head)
	numbers := make([]int, len(words))
	for i, word := range words {
		n, isNumber := layout.Integer(word)
		if !isNumber {
			return "", notGridUnderNumbers
		}
		numbers[i], words[i] = n, "number"+strconv.Itoa(i+1)
	}
	name := func(size int, word string) bool {
		i := slices.Index(numbers, size)
		if i >= 0 {
			numbers[i], words[i] = -1, word
		}
		return i >= 0
	}
	hasRows := name(len(rows), "rows")
	switch hasCols := name(cols, "cols"); {
	case hasRows && hasCols:
	case hasRows && cols == len(rows):
		words[slices.Index(words, "rows")] = "side"
	default:
		return "", notGridUnderNumbers
	}
	return "input " + strings.Join(words, " ") + " grid", nil
}

const byteOrderMark = "\uFEFF"

var notGridUnderNumbers = text.Say(
	"Without rules, the sample must be one line of numbers that has the grid's sizes, and then the grid. For any other layout, give rules with an `input` clause.",
	"규칙이 없으면 예제는 격자의 크기가 들어 있는 수 한 줄과 그 아래의 격자로만 이루어져야 해요. 다른 형식이라면 `input` 규칙을 함께 써 주세요.")

// model is what inputs are made after.
type model struct {
	*compiled
	in      *layout.Layout
	maker   *maker.Maker
	samples []solver.Sample
	cases   []layout.Content // all of theirs
	assumed maker.Symbols
	unruled bool // the rules do not say what is asked

	side   int // the longest
	states int // the most

	openEnds bool // no start or goal is a wall
	traits
}

func (c *compiled) newModel() *model {
	return &model{compiled: c, in: c.inputLayout(), assumed: maker.ReadSymbols(c.request, c.Rules), openEnds: c.Loop == nil && c.Pieces == nil && c.Input.HasBoard()}
}

func (m *model) problem() (*solver.Problem, error) {
	m.in.BrokenGuarantee = m.brokenGuarantee
	p := m.compiled.problem(m.in)
	first, err := m.firstCase()
	if err != nil {
		return nil, err
	}
	m.maker.Fallback(first)
	if p.Samples = m.samples; m.samples != nil {
		p.Example = m.samples[0].Input
	} else {
		p.Example = m.in.Print(m.maker.Complete([]layout.Content{first})...)
	}
	p.Assumed = m.Assumptions != nil && (m.in.Cells == nil || m.samples != nil || m.assumed.AreListed)
	if m.maker.HasLargest() {
		p.Largest = m.largest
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
	if i := slices.IndexFunc(m.cases, m.in.Admits); i >= 0 && m.Assumptions != nil {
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
	if m.maker, err = maker.New(m.request, maker.Model{Rules: m.Rules, Layout: m.in, Samples: m.cases, Sides: sides}); err == nil {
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
	if c.Cells != nil {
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
	if !m.Input.HasBoard() {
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
