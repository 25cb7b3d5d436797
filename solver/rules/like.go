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
)

// The bounds of inputs that are made like a sample.
const (
	likeSide    = 30
	maxLikeSide = 256 // where a rule names a place that far out
	likeStates  = 1 << 16
)

// Like is Compile for making inputs. The problem draws small ones with a sample's layout, symbols and
// pieces, and numbers near its own. With no sample, it draws the symbols that the rules name.
func Like(request context.Context, line, sample string) (*solver.Problem, error) {
	c, err := parse(request, line)
	if err != nil {
		return nil, err
	}
	if !c.Input.IsPlain() {
		return nil, text.Say("I cannot make a small input for these rules.", "이 규칙에 맞는 작은 입력을 만들 수 없어요.")
	}
	m := c.invent()
	if sample != "" {
		m, err = c.study(sample, false)
	} else {
		err = c.checkAbsent(nil, false)
	}
	if err = cmp.Or(c.CheckElse(), err); err != nil {
		return nil, err
	}
	return m.problem()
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
	m, err := c.study(sample, true)
	if err != nil {
		return nil, err
	}
	p, err := m.problem()
	if err != nil {
		return nil, err
	}
	return &solver.Problem{Listing: solver.Listing{Title: text.Say("Like the sample", "예제와 비슷한 입력"), Example: p.Example}, In: p.In, Out: solver.Values{}}, nil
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
	example string
	numbers map[string]int // the greatest that each name has
	side    int            // the longest
	states  int            // the most

	openEnds bool // no start or goal is a wall
	traits
}

func (m *model) problem() (*solver.Problem, error) {
	m.in.Repair, m.in.BrokenGuarantee = m.repair, m.brokenGuarantee
	p := m.compiled.problem(m.in)
	// A rule may name a place, which the smallest boards do not have.
	rng := rand.New(rand.NewPCG(1, 1))
	most := min(max(likeSide, m.side), maxLikeSide)
	for least := 1; least <= most; least = max(least+1, min(least+least/likeSide, most)) {
		m.narrow(least, most)
		const tries = 300 // of the usual side, and as many cells of a longer one
		c, found := m.in.TryDraw(rng, max(least, 8), min(tries, tries*likeSide*likeSide/least/least))
		if err := budget.Ask(m.request, budget.Making, likeStates, 8); err != nil {
			return nil, err
		}
		if found {
			p.Example = cmp.Or(m.example, m.in.Print(c))
			return p, p.Validate()
		}
	}
	return nil, text.Say("I cannot make a small input for these rules.", "이 규칙에 맞는 작은 입력을 만들 수 없어요.")
}

// narrow sets the ranges that are drawn from. What is solved stays as it was.
func (m *model) narrow(leastSide, mostSide int) {
	lines := slices.Concat(m.in.Head, m.in.Tail)
	for _, list := range m.in.Lists {
		lines = append(lines, list.Line)
	}
	for _, line := range lines {
		for i := range line {
			switch f, n := &line[i], m.numbers[line[i].Name]; {
			case f.Role.IsSize():
				f.Min, f.Max = leastSide, mostSide
			case f.Role == layout.IsCount:
				f.Min, f.Max = 1, mostSide*mostSide
			case f.Role == layout.IsNumber && n < 0:
				f.Min, f.Max = max(2*n, f.Least), -1
			case f.Role == layout.IsNumber:
				f.Min, f.Max = min(n, 1), min(max(2*n, 3), f.Most)
			}
		}
	}
}

// repair gives a drawn case what the sample has, and moves its places to open cells.
func (m *model) repair(c layout.Content) {
	if m.Input.Has("marks") {
		c.SpreadOut(c.Lists[0], 0, 1, m.Base)
	}
	m.checked.Store(nil) // the case is about to be changed
	plan, err := m.firstPlan(c)
	if err != nil || c.Cells == nil {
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
	plan, err := m.firstPlan(c)
	if err != nil || !m.keeps(c, plan) {
		return text.Say("it is not like the sample", "예제와 모양이 달라요")
	}
	return text.Text{}
}

func (m *model) keeps(c layout.Content, plan *board.Plan) bool {
	switch {
	case plan.Layers*c.Area() > max(likeStates, m.states):
		return false
	case !m.heldBy(c, plan, m.in.Cells):
		return false
	case m.Input.Has("marks") && layout.Tally(plan.Cells, board.Marked) < len(c.Lists[0]):
		return false
	default:
		return !m.openEnds || m.hasOpenEnds(plan)
	}
}

func (c *compiled) hasOpenEnds(plan *board.Plan) bool {
	isStartShut, isGoalShut := c.HasStart() && plan.StartsOnWall(), c.WantsRoute() && plan.EndsOnWall()
	return !isStartShut && !isGoalShut
}
