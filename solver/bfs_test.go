package solver_test

import "testing"

func TestASearchStopsAtItsLimit(t *testing.T) {
	c := solved(t, 2178, "2 3\n111\n001\n").Case
	search := c.BFS(c.Board())
	for limit, want := range map[int]int{2: 0, 3: 3} {
		search.Limit = limit
		if moves, err := search.Run(t.Context()); len(moves) != want || err != nil {
			t.Errorf("within %d moves it finds %q, %v", limit, moves, err)
		}
	}
}
