package board

import (
	"slices"

	"escapebot/solver"
)

// Follow returns the route that some letters spell, from the first start from which it wins at a cost. It is nil if there is none.
func (w *Walker) Follow(letters solver.Route, cost int) (*Route, error) {
	if err := w.ask(len(letters), routeBytes); err != nil {
		return nil, err
	}
	route := &Route{}
	for _, route.Start = range w.Starts {
		route.Moves = route.Moves[:0]
		last, spent := Move{To: route.Start}, 0
		for _, letter := range []byte(letters) {
			hop := slices.IndexFunc(w.Hops, func(h Hop) bool { return h.Letter() == letter })
			if hop < 0 || last.Outcome != solver.Going || spent > cost || !w.spend(1) {
				break
			}
			var isMade bool
			if last, isMade = w.Try(last.To, hop); !isMade {
				break
			}
			route.Moves, spent = append(route.Moves, last), w.After(spent, last)
		}
		if len(route.Moves) == len(letters) && last.Outcome == solver.Won && spent == cost {
			return route, nil
		}
	}
	return nil, w.err
}
