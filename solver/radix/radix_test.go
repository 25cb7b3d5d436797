package radix_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"escapebot/solver/radix"
)

func TestItemsComeAsAStableSortHasThem(t *testing.T) {
	type item struct{ cost, number int }
	rng := rand.New(rand.NewPCG(1, 1))
	for _, dearest := range []int{1, 9, 600, 1 << 20} {
		var queue radix.Queue[item]
		var waiting []item
		least := 0
		for number := range 2000 {
			pushed := item{least + rng.IntN(dearest+1), number}
			queue.Push(pushed.cost, pushed)
			waiting = append(waiting, pushed)
			if rng.IntN(3) > 0 {
				continue
			}
			var taken []item
			least, taken = queue.Take(nil)
			slices.SortStableFunc(waiting, func(a, b item) int { return cmp.Compare(a.cost, b.cost) })
			cheapest := slices.DeleteFunc(slices.Clone(waiting), func(i item) bool { return i.cost > waiting[0].cost })
			waiting = waiting[len(cheapest):]
			if !slices.Equal(taken, cheapest) || least != cheapest[0].cost || queue.Len() != len(waiting) {
				t.Fatalf("took %v at %d, leaving %d; want %v, leaving %d", taken, least, queue.Len(), cheapest, len(waiting))
			}
		}
	}
}
