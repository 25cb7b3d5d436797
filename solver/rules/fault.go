package rules

import (
	"iter"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
)

// routeFault says where someone's route on a graph goes wrong. Several routes may be right, so it is no help to hear
// which node differs from ours. It is empty unless the route is printed last, and all before it is right.
func (c *compiled) routeFault(of layout.Content, values iter.Seq[string]) text.Text {
	last := len(c.Prints) - 1
	if !c.IsGraph || c.Loop != nil || !c.Prints[last].Is("route") || slices.IndexFunc(c.Prints, func(p *formula.Formula) bool { return p.Uses("route") }) < last {
		return text.Text{}
	}
	f, err := c.find(c.request, c.namesOf(of), toShow)
	if err != nil || !f.route.Wins() {
		return text.Text{}
	}
	printed, err := c.printSome(c.request, f, c.Prints[:last])
	before, nodes := solver.SplitValues(printed), []int(nil)
	for value := range values {
		node, isNumber := layout.Integer(value)
		switch {
		case len(before) > 0 && before[0] == value:
			before = before[1:]
		case len(before) > 0 || !isNumber || len(nodes) == maxAlong:
			return text.Text{}
		default:
			nodes = append(nodes, node)
		}
	}
	if err != nil || nodes == nil {
		return text.Text{}
	}
	return faultAlong(f.Walker(c.request), nodes, f.route.Cost())
}

// faultAlong follows some nodes in every way that the rules allow.
func faultAlong(w *board.Walker, nodes []int, best int) text.Text {
	costs := map[solver.State]int{}
	for _, start := range w.Starts {
		if w.Cell(start)+w.Rules.Base == nodes[0] {
			costs[start] = 0
		}
	}
	if len(costs) == 0 {
		return text.Say("the route begins on %d, which is no start", "경로가 출발점이 아닌 %d번에서 시작해요", nodes[0])
	}
	for i, node := range nodes[1:] {
		next, hasWon := map[solver.State]int{}, false
		for state, spent := range costs {
			if w.Wins(state) {
				hasWon = true
				continue
			}
			for _, step := range w.Steps(state, spent) {
				if least, isMet := next[step.To]; w.Cell(step.To)+w.Rules.Base == node && (!isMet || w.After(spent, step) < least) {
					next[step.To] = w.After(spent, step)
				}
			}
		}
		switch costs = next; {
		case w.Err() != nil:
			return text.Text{}
		case len(costs) == 0 && hasWon:
			return text.Say("the route is at the goal on %d, but goes on", "%d번에서 이미 도착했는데 경로가 더 이어져요", nodes[i])
		case len(costs) == 0:
			return text.Say("the route cannot go from %d to %d", "%d번에서 %d번으로는 갈 수 없어요", nodes[i], node)
		}
	}
	reason := text.Say("the route ends on %d, where it has not won", "경로가 도착하지 못한 채 %d번에서 끝나요", nodes[len(nodes)-1])
	for state, cost := range costs {
		switch {
		case w.Wins(state) && cost <= best:
			return text.Text{}
		case w.Wins(state):
			reason = text.Say("the route wins, but is not a best one", "도착은 하지만 가장 좋은 경로가 아니에요")
		}
	}
	return reason
}
