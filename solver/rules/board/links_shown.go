package board

import (
	"context"

	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/graph"
)

// This file has what a picture of a graph needs besides its searches.

// Terms is what holds of an arc on every route.
type Terms struct {
	Price    int
	IsFixed  bool // it always has that price
	IsBarred bool // an `if` never holds
}

// TermsOf works out those of an arc from a node. An expression that fails tells nothing, since no route may meet it.
func (w *Walker) TermsOf(from int, arc graph.Arc) (t Terms) {
	_, record := w.Graph.Record(arc.Link)
	c := &w.clauses[w.ClauseOf(int32(len(w.Moves))+arc.Link)]
	remembered := []string{c.EachName}
	for _, v := range w.Rules.Variables {
		remembered = append(remembered, v.Name)
	}
	isFixed := func(f *formula.Bound) bool { return !f.Uses("spent", "phase") && !f.UsesOwn(remembered...) }
	w.view = view{from: from, to: int(arc.To), record: record}
	for _, condition := range c.conditions {
		t.IsBarred = t.IsBarred || isFixed(condition) && !condition.Holds() && w.run.Err == nil
		w.run.Err = nil
	}
	if t.Price, t.IsFixed = 1, c.price == nil; c.price != nil && isFixed(c.price) {
		t.Price = w.priceOf(c)
		t.IsFixed, w.run.Err = w.run.Err == nil, nil
	}
	return t
}

// MostAsked returns the node that `dist` has been asked about most, or nil.
func (n Names) MostAsked(ctx context.Context) (*graph.Asked, error) {
	n.linking.Lock()
	defer n.linking.Unlock()
	if n.distances == nil || n.distances.loop != n.Loop && n.costsUseLoop() {
		return nil, nil
	}
	return n.distances.MostAsked(ctx)
}

// ForgetAsked has it count from nothing.
func (n Names) ForgetAsked() {
	n.linking.Lock()
	defer n.linking.Unlock()
	if n.distances != nil {
		n.distances.ForgetAsked()
	}
}
