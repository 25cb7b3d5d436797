package board

import (
	"slices"

	"escapebot/solver"
)

// Follow returns the route that some letters spell, from the first start from which it wins at a cost. It is nil if there is none.
func (w *Walker) Follow(letters solver.Moves, cost int) (*Route, error) {
	if err := w.ask(len(letters), solver.RouteBytes); err != nil {
		return nil, err
	}
	route := &Route{}
	for _, route.Start = range w.Starts {
		route.Steps = route.Steps[:0]
		last, spent := solver.Step{To: route.Start}, 0
		for _, letter := range []byte(letters) {
			move := slices.IndexFunc(w.Moves, func(h Move) bool { return h.Letter() == letter })
			if move < 0 || last.Outcome != solver.Going || spent > cost || !w.spend(1) {
				break
			}
			var isMade bool
			if last, isMade = w.Try(last.To, move); !isMade {
				break
			}
			route.Steps, spent = append(route.Steps, last), w.After(spent, last)
		}
		if len(route.Steps) == len(letters) && last.Outcome == solver.Won && spent == cost {
			return route, nil
		}
	}
	return nil, w.err
}
