package contestant

import "slices"

// keptDistances looks at the box that each two people span: they are safe only if the rest of it is partitions.
func keptDistances(in *reader) string {
	var places [][]string
	in.arguments(&places)
	kept, seats := slices.Repeat([]int{1}, len(places)), newGrid(5, 5, 0)
	for i, room := range places {
		at := func(c cell) byte { return room[c.row][c.col] }
		for a := range seats.all {
			for b := range seats.all {
				if at(a) != 'P' || at(b) != 'P' || a == b || manhattan(a, b) > 2 {
					continue
				}
				for c := range seats.all {
					if manhattan(a, b) == 1 || manhattan(a, c) == 1 && manhattan(c, b) == 1 && at(c) != 'X' {
						kept[i] = 0
					}
				}
			}
		}
	}
	return returned(kept)
}

// itemPickup doubles nothing. It walks along the unit edges that have the shape on just one side. A cell is x and y.
func itemPickup(in *reader) string {
	var rectangles [][4]int
	var from, to cell
	in.arguments(&rectangles, &from.row, &from.col, &to.row, &to.col)
	covered := func(x, y int) bool { // the unit square whose bottom left corner that is
		return slices.ContainsFunc(rectangles, func(r [4]int) bool { return r[0] <= x && x < r[2] && r[1] <= y && y < r[3] })
	}
	return returned(textbookSearch(from, func(at cell) bool { return at == to }, func(at cell) (next []cell) {
		x, y := at.row, at.col
		for neighbour, isEdge := range map[cell]bool{
			{x + 1, y}: covered(x, y) != covered(x, y-1),
			{x - 1, y}: covered(x-1, y) != covered(x-1, y-1),
			{x, y + 1}: covered(x, y) != covered(x-1, y),
			{x, y - 1}: covered(x, y-1) != covered(x-1, y-1),
		} {
			if isEdge {
				next = append(next, neighbour)
			}
		}
		return next
	}))
}

// movingBlock keeps the robot as its two cells, in either order.
func movingBlock(in *reader) string {
	var board grid
	in.arguments(&board)
	n := len(board)
	isFree := func(c cell) bool { return min(c.row, c.col) >= 0 && max(c.row, c.col) < n && board[c.row][c.col] == 0 }
	arrived := func(robot [2]cell) bool { return slices.Contains(robot[:], cell{n - 1, n - 1}) }
	return returned(textbookSearch([2]cell{{0, 0}, {0, 1}}, arrived, func(robot [2]cell) (next [][2]cell) {
		a, b := robot[0], robot[1]
		for _, d := range []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			if !isFree(a.plus(d)) || !isFree(b.plus(d)) {
				continue
			}
			next = append(next, [2]cell{a.plus(d), b.plus(d)})
			if a.plus(d) != b && b.plus(d) != a {
				next = append(next, [2]cell{a, a.plus(d)}, [2]cell{b, b.plus(d)})
			}
		}
		return next
	}))
}

// textbookSearch returns the fewest moves, or -1 if there is no way.
func textbookSearch[State comparable](start State, isGoal func(State) bool, moves func(State) []State) int {
	distance := map[State]int{start: 0}
	for queue := []State{start}; len(queue) > 0; queue = queue[1:] {
		if isGoal(queue[0]) {
			return distance[queue[0]]
		}
		for _, next := range moves(queue[0]) {
			if _, seen := distance[next]; !seen {
				distance[next], queue = distance[queue[0]]+1, append(queue, next)
			}
		}
	}
	return -1
}
