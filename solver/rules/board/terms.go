package board

import (
	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// view is what the expressions of a move see.
type view struct {
	from, to            int // places; to is outside if the move leaves the board
	row, col            int // where it ends, from 0
	down, right, length int
	record              int // of a link
	phase, spent        int
	each                formula.Value
}

const outside = -1

// clause is a move's expressions, bound to a walker. What the move lacks is nil, as are a length and a price of 1.
type clause struct {
	*syntax.Move
	least, most *formula.Bound
	first, last *formula.Bound // of its `each`
	conditions  []*formula.Bound
	sets        []assignment
	price       *formula.Bound
	effects     *effects

	work   int  // of all of those, for one step
	isFree bool // it has none, and nothing is remembered
	isStep bool
}

type assignment struct {
	slot  int
	value *formula.Bound
}

func (w *Walker) bindClauses() {
	r := w.Rules
	w.clauses = make([]clause, len(r.Moves), len(r.Moves)+1)
	for i := range r.Moves {
		w.clauses[i] = w.bindClause(&r.Moves[i])
	}
	if r.Portals != nil {
		w.clauses = append(w.clauses, w.bindClause(&syntax.Move{}))
	}
}

func (w *Walker) bindClause(m *syntax.Move) clause {
	r, c := w.Rules, clause{Move: m, isStep: m.IsStep()}
	terms := []*formula.Formula{r.Until}
	bind := func(f *formula.Formula) *formula.Bound {
		if f == nil {
			return nil
		}
		c.work, terms = c.work+f.Steps(), append(terms, f)
		return w.bind(f, m, &w.now)
	}
	unlessOne := func(f *formula.Formula) *formula.Bound {
		if f.IsOne() {
			return nil
		}
		return bind(f)
	}
	if m.Each != nil {
		c.first, c.last = bind(m.Each.First), bind(m.Each.Last)
	}
	// A clause for every move that uses a link's fields is for the moves that have them.
	for _, condition := range append([]*formula.Formula{m.If}, r.Conditions...) {
		if condition != nil && r.Knows(m.List(), condition) {
			c.conditions = append(c.conditions, bind(condition))
		}
	}
	isSet := make([]bool, len(r.Variables))
	for _, sets := range [][]syntax.Assignment{m.Sets, r.Sets} {
		for _, a := range sets {
			if !isSet[a.Variable] && r.Knows(m.List(), a.Value) {
				c.sets, isSet[a.Variable] = append(c.sets, assignment{a.Variable, bind(a.Value)}), true
			}
		}
	}
	c.price = unlessOne(r.Price(*m))
	c.isFree = c.work == 0 && w.store == nil && r.Until == nil
	if m.Each == nil {
		c.effects = w.effectsOf(terms)
	}
	c.least, c.most = unlessOne(m.Least), unlessOne(m.Most)
	return c
}

// bind gives a formula the walker's names. It sees the board and the variables of one moment: before the move, or after it.
func (w *Walker) bind(f *formula.Formula, m *syntax.Move, at *moment) *formula.Bound {
	if f == nil {
		return nil
	}
	given := w.Names.Of(f)
	return f.Bind(w.run, func(name string) formula.Term {
		term, isFound := w.keyword(name, at)
		if f.UsesOwn(name) {
			term, isFound = w.own(name, m, at)
		}
		if !isFound {
			return given(name)
		}
		return term
	})
}

func (w *Walker) own(name string, m *syntax.Move, at *moment) (_ formula.Term, isFound bool) {
	for i, v := range w.Rules.Variables {
		if v.Name == name {
			return formula.Slot(&at.values[i]), true
		}
	}
	switch {
	case m != nil && name == m.EachName:
		return formula.Slot(&w.view.each), true
	case m != nil && m.Link != nil && m.Link.List.Field(name) != nil:
		return w.Names.Field(m.Link.List.Field(name), &w.view.record), true
	default:
		return formula.Term{}, false
	}
}

func (w *Walker) keyword(name string, at *moment) (_ formula.Term, isFound bool) {
	v, base := &w.view, w.Rules.Base
	number := func(n *int, plus int) (formula.Term, bool) {
		return formula.Changing(func() formula.Value { return formula.Int(*n + plus) }), true
	}
	switch name {
	case "here":
		return w.place(&v.from, at), true
	case "next", "cell", "node":
		return w.place(&v.to, at), true
	case "row":
		return number(&v.row, base)
	case "col":
		return number(&v.col, base)
	case "dr":
		return number(&v.down, 0)
	case "dc":
		return number(&v.right, 0)
	case "length":
		return number(&v.length, 0)
	case "phase":
		return number(&v.phase, 0)
	case "spent":
		return number(&v.spent, 0)
	case "island":
		return formula.Changing(w.island), true
	case "at(":
		return formula.Function(true, w.Names.lookingAt(func(cell int) layout.Symbol { return w.symbolAt(cell, at) })), w.hasMovers(at)
	case "count(":
		return formula.Function(true, counting(func(symbol layout.Symbol) (int, error) { return w.count(symbol, at), w.run.Err })), w.hasMovers(at)
	default:
		return formula.Term{}, false
	}
}

// place is the term of a node's number, or of what a cell has.
func (w *Walker) place(place *int, at *moment) formula.Term {
	if w.Rules.IsGraph {
		return formula.Changing(func() formula.Value { return formula.Int(*place + w.Rules.Base) })
	}
	cells, moves := w.Names.Spelled().Cells, w.hasMovers(at)
	return formula.Changing(func() formula.Value {
		switch {
		case *place == outside:
			return formula.Int(0)
		case moves:
			return ValueOf(w.symbolAt(*place, at))
		default:
			return ValueOf(cells[*place])
		}
	})
}

func (w *Walker) island() formula.Value {
	if w.view.to == outside {
		return formula.Int(0)
	}
	return formula.Int(int(w.Names.islands()[w.view.to]))
}

// offer takes a step that the ground allows, and whose view it has set. It becomes as many as its clause makes of it.
func (w *Walker) offer(step solver.Step, c *clause) {
	switch {
	case c.isFree:
		step.Price++
		w.steps = append(w.steps, step)
	case c.effects != nil && w.view.to != outside:
		w.takeKnown(step, c)
	case c.first == nil:
		w.take(step, c)
	default:
		w.takeEach(step, c)
	}
}

func (w *Walker) takeEach(step solver.Step, c *clause) {
	first, last := c.first.Int(), c.last.Int()
	if last < first || w.run.Err != nil {
		return
	}
	if uint(last-first) >= MaxMoves || len(w.steps) > MaxMoves {
		w.run.Fail(tooManyMoves(c.Source))
		return
	}
	w.makeRoom(last - first + 1)
	for i := 0; i <= last-first && w.run.Err == nil; i++ {
		w.view.each = formula.Int(first + i)
		w.take(step, c)
	}
}

func (w *Walker) take(step solver.Step, c *clause) {
	if c.conditions != nil && !w.allows(c.conditions) || w.store != nil && !w.remember(&step, c) {
		w.spend(c.work)
		return
	}
	if step.Outcome == solver.Won && w.until != nil && !w.until.Holds() {
		if HasLeft(step.To) {
			return
		}
		step.To, step.Outcome = step.To|unmetBit, solver.Going
	}
	if step.Price++; c.price != nil {
		step.Price += w.priceOf(c) - 1
	}
	if w.spend(c.work) {
		w.steps = append(w.steps, step)
	}
}

// allows reports whether every `if` holds. Their order does not matter, so one that cannot be worked out is no fault if another does not hold.
func (w *Walker) allows(conditions []*formula.Bound) bool {
	var fault error
	for _, condition := range conditions {
		if w.run.Err != nil {
			return false
		}
		holds := condition.Holds()
		if w.run.Err != nil && len(conditions) > 1 && w.ctx.Err() == nil {
			fault, w.run.Err = w.run.Err, nil
		} else if !holds {
			return false
		}
	}
	w.run.Fail(fault)
	return w.run.Err == nil
}

func (w *Walker) priceOf(c *clause) int {
	price := c.price.Int()
	if price < 0 && w.run.Err == nil {
		w.run.Fail(negativeCost(c.price.Formula, price))
	}
	return min(price, solver.TooCostly)
}
