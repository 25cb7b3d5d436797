package board

import (
	"escapebot/solver"
	"escapebot/solver/rules/formula"
)

// numberWalker lists the steps of a puzzle that has only whole numbers with ranges, with one program for all of a state's moves.
// Tests hold it to the general walker, which takes any state that the program gives up on.
type numberWalker struct {
	*Walker
	program   formula.Program
	variables []formula.Register
	moves     []numberMove
	listed    []solver.Step
}

// numberMove is where the program leaves what it works out for one move.
type numberMove struct {
	allowed, wins, price formula.Register
	changes              []change
}

type change struct {
	before, after formula.Register
	first, span   int
	stride        int
}

// numberSteps returns the steps of a search by such a walker, or nil if the rules are not of its kind.
func (w *Walker) numberSteps() func(from solver.State, spent, rank int) ([]solver.Step, error) {
	r := w.Rules
	if r.IsGraph || r.Input.HasBoard() || w.store == nil || !w.store.isDense || w.Layers > 1 || r.Until == nil || r.MovesUse("spent", "phase") {
		return nil
	}
	n := &numberWalker{Walker: w, listed: make([]solver.Step, len(w.Moves))}
	for range r.Variables {
		n.variables = append(n.variables, n.program.Reserve(0))
	}
	for _, m := range w.Moves {
		if !n.addMove(&w.clauses[m.Clause]) {
			return nil
		}
	}
	return n.list
}

func (n *numberWalker) addMove(c *clause) (ok bool) {
	ok = c.Each == nil && c.Times == nil
	before, after := map[string]formula.Register{}, map[string]formula.Register{}
	for i, v := range n.Rules.Variables {
		before[v.Name], after[v.Name] = n.variables[i], n.variables[i]
	}
	add := func(f *formula.Formula, isTruth bool, seen map[string]formula.Register) (result formula.Register) {
		if ok {
			result, ok = n.program.Add(f, isTruth, seen, n.Names.Of(f))
		}
		return result
	}
	m := numberMove{allowed: n.program.Reserve(1), price: add(n.Rules.Price(*c.Move), false, before)}
	for _, condition := range c.conditions {
		m.allowed = n.program.Both(m.allowed, add(condition.Formula, true, before))
	}
	for _, set := range c.sets {
		one, value := n.store.slots[set.slot], add(set.value.Formula, false, before)
		after[n.Rules.Variables[set.slot].Name] = value
		m.changes = append(m.changes, change{n.variables[set.slot], value, one.first, one.last - one.first, one.stride})
	}
	m.wins = add(n.Rules.Until, true, after)
	n.moves = append(n.moves, m)
	return ok
}

func (n *numberWalker) list(from solver.State, spent, _ int) ([]solver.Step, error) {
	registers, number, count := n.program.Registers, int(from>>timeShift), 0
	if slots := n.store.slots; len(slots) == 1 {
		registers[0] = slots[0].first + number
	} else {
		for i := range slots {
			registers[i] = slots[i].digitOf(number)
		}
	}
	if !n.program.Run() {
		return n.Steps(from, spent), n.run.Err
	}
	for i := range n.moves {
		m := &n.moves[i]
		to, allowed, price := number, registers[m.allowed], registers[m.price]
		for j := range m.changes {
			c := &m.changes[j]
			allowed &= oneIf(uint(registers[c.after]-c.first) <= uint(c.span))
			to += (registers[c.after] - registers[c.before]) * c.stride
		}
		if uint(price) > solver.TooCostly {
			return n.Steps(from, spent), n.run.Err
		}
		wins := solver.State(registers[m.wins])
		n.listed[count] = solver.Step{To: solver.State(to)<<timeShift | (1-wins)*unmetBit, Price: price, Move: int32(i), Outcome: solver.Outcome(wins)}
		count += allowed
	}
	return n.listed[:count], nil
}
