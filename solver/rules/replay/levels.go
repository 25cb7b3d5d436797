package replay

import (
	"cmp"
	"context"

	"escapebot/internal/budget"
	"escapebot/solver"
)

// level is the states of one cost.
type level struct {
	cost   int
	count  int
	total  int            // of those that cost no more
	sample []solver.State // those that are needed to show it
}

// sampleLevels watches a search. After an error it has the levels that were met.
func sampleLevels(ctx context.Context, search solver.Search, isNeeded func(*level, solver.State) bool) (levels []level, _ error) {
	const levelBytes = 64
	var refusal error
	meter, total := budget.NewMeter(ctx, budget.Drawing), 0
	err := search.Spread(ctx, func(cost int, states []solver.State, _ int) bool {
		if levels == nil || levels[len(levels)-1].cost < cost {
			levels = append(levels, level{cost: cost})
		}
		last := &levels[len(levels)-1]
		for _, state := range states {
			if isNeeded(last, state) {
				last.sample = append(last.sample, state)
			}
		}
		total += len(states)
		last.count, last.total = last.count+len(states), total
		refusal = meter.Spend(len(states), len(levels)*levelBytes)
		return refusal == nil
	})
	return levels, cmp.Or(err, refusal)
}

// window returns the first and the end of at most so many of some rows, with one of them in sight.
func window(rows, most, shown int) (first, end int) {
	first = max(0, min(shown-most/2, rows-most))
	return first, min(first+most, rows)
}
