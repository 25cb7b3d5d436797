package board

import (
	"context"
	"slices"

	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/graph"
	"escapebot/solver/rules/syntax"
)

// linkWalker goes along a graph's links, and then makes the moves that wait. With no graph, those are all that there is.
type linkWalker struct {
	*Walker
	byList []int // the clause of each of the graph's lists
}

func (w *Walker) newLinkWalker() *linkWalker { return &linkWalker{w, linkClauses(w.Rules)} }

func linkClauses(r *syntax.Rules) (clauses []int) {
	for i, m := range r.Moves {
		if m.Link != nil {
			clauses = append(clauses, i)
		}
	}
	return clauses
}

func (w *linkWalker) list(o *origin) {
	if w.Graph != nil {
		arcs := w.Graph.From(o.cell)
		w.makeRoom(len(arcs))
		for _, arc := range arcs {
			w.follow(o, arc)
		}
	}
	for move := range w.Moves {
		w.try(o, move)
	}
}

// try is for a move that waits.
func (w *linkWalker) try(o *origin, move int) {
	clause := w.Moves[move].Clause
	if layer, isLeft := w.use(o, clause); isLeft {
		w.view.to = o.cell
		w.offer(w.arrive(o, layer, o.cell, move), &w.clauses[clause])
	}
}

func (w *linkWalker) follow(o *origin, arc graph.Arc) {
	list, record := w.Graph.Record(arc.Link)
	layer, isLeft := w.use(o, w.byList[list])
	if !isLeft {
		return
	}
	if step, isOpen := w.enter(o, layer, int(arc.To), len(w.Moves)+int(arc.Link)); isOpen {
		w.view.to, w.view.record = int(arc.To), record
		w.offer(step, &w.clauses[w.byList[list]])
	}
}

// Link returns the one that a step's move goes along, as the graph numbers them. It is negative for a move that waits.
func (b *Board) Link(move int32) int32 { return move - int32(len(b.Moves)) }

// ClauseOf returns the place of a step's clause among the rules' moves. The move is no Teleport.
func (b *Board) ClauseOf(move int32) int {
	if b.Link(move) < 0 {
		return b.Moves[move].Clause
	}
	list, _ := b.Graph.Record(b.Link(move))
	return linkClauses(b.Rules)[list]
}

// Links returns the graph of a case whose rules have any.
func (f *facts) Links(ctx context.Context) (_ *graph.Graph, err error) {
	f.linking.Lock()
	defer f.linking.Unlock()
	if f.graph == nil {
		f.graph, err = f.link(ctx, f.rules)
	}
	return f.graph, err
}

func (f *facts) link(ctx context.Context, r *syntax.Rules) (*graph.Graph, error) {
	const few = 1 << 12 // links, of which a replay should show the same route whatever is printed
	var lists []graph.List
	count := 0
	for _, clause := range linkClauses(r) {
		link := r.Moves[clause].Link
		lists = append(lists, graph.List{From: f.Input.Columns[link.From.Column].Numbers, To: f.Input.Columns[link.To.Column].Numbers, BothWays: link.BothWays})
		count += f.Records(link.List)
	}
	return graph.New(ctx, f.Places(), r.Base, lists, count < few || r.Wants("route", "parents"))
}

// distances are those of one value of the loop, or of all if the costs do not use it.
type distances struct {
	*graph.Distances
	loop int
}

func (n Names) dist(ctx context.Context, first, second formula.Value) (formula.Value, error) {
	from, err := n.node(first)
	if err != nil {
		return first, err
	}
	to, err := n.node(second)
	if err != nil {
		return first, err
	}
	n.linking.Lock()
	defer n.linking.Unlock()
	if n.distances == nil || n.distances.loop != n.Loop && n.costsUseLoop() {
		if n.distances, err = n.newDistances(ctx); err != nil {
			return first, err
		}
	}
	cost, err := n.distances.Between(ctx, from, to)
	return formula.Int(cost), err
}

// node returns the one that a value names, counted from 0.
func (f *facts) node(value formula.Value) (int, error) {
	node, isWhole := value.Whole()
	if node -= f.rules.Base; !isWhole || uint(node) >= uint(f.nodes) {
		return 0, noSuchNode(value, f.rules.Base, f.nodes)
	}
	return node, nil
}

func (n Names) costsUseLoop() bool {
	r := n.rules
	return r.Loop != nil && slices.ContainsFunc(r.Moves, func(m syntax.Move) bool { return r.Price(m).UsesOwn(r.Loop.Name) })
}

// newDistances has a walker of its own work out the prices.
func (n Names) newDistances(ctx context.Context) (_ *distances, err error) {
	if n.graph == nil {
		if n.graph, err = n.link(ctx, n.rules); err != nil {
			return nil, err
		}
	}
	w := &Walker{Board: &Board{Plan: &Plan{Rules: n.rules, Names: n}}, run: formula.NewRun(ctx)}
	var prices []clause
	for _, i := range linkClauses(n.rules) {
		m := n.rules.Moves[i]
		prices = append(prices, clause{price: w.bind(n.rules.Price(m), &m, nil)})
	}
	pricing := solver.Pricing{Priced: n.rules.Priced(), Worst: n.rules.Worst}
	return &distances{graph.NewDistances(n.graph, pricing, func(from int, arc graph.Arc) (int, error) {
		list, record := n.graph.Record(arc.Link)
		w.view = view{from: from, to: int(arc.To), record: record}
		price := w.priceOf(&prices[list])
		return price, w.run.Err
	}), n.Loop}, nil
}

// Parents lists the node that comes before each one on its best route, or 0 where there is none.
func (w *Walker) Parents(wave *Wave) ([]int, error) {
	if err := w.ask(len(w.Cells), 16); err != nil {
		return nil, err
	}
	parents, isDone, ranks := make([]int, len(w.Cells)), make([]bool, len(w.Cells)), wave.Ranks()
	levels := wave.Levels
	if !w.Worst { // one tree then serves for all costs
		levels = levels[max(len(levels)-1, 0):]
	}
	for _, level := range levels {
		err := w.Endless(w.Starts).Tree(w.ctx, level.Cost, func(from, to solver.State, cost int) {
			cell := w.Cell(to)
			if isDone[cell] || cost != wave.Levels[ranks[cell]-1].Cost {
				return
			}
			if isDone[cell] = true; from != to {
				parents[cell] = w.Cell(from) + w.Rules.Base
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return parents, nil
}
