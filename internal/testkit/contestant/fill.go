package contestant

// joinedTo finds the cells that can be reached from one, by sweeping the whole grid until nothing is added.
func joinedTo(g grid, start cell, passes func(from, to int) bool) map[cell]bool {
	found := map[cell]bool{start: true}
	for before := 0; before < len(found); {
		before = len(found)
		for from := range g.all {
			for to := range g.all {
				if found[from] && manhattan(from, to) == 1 && passes(g[from.row][from.col], g[to.row][to.col]) {
					found[to] = true
				}
			}
		}
	}
	return found
}

func manhattan(a, b cell) int {
	return max(a.row-b.row, b.row-a.row) + max(a.col-b.col, b.col-a.col)
}

func alike(from, to int) bool { return from == to }

func floodFill(in *reader) string {
	var image grid
	var start cell
	var colour int
	in.arguments(&image, &start.row, &start.col, &colour)
	for c := range joinedTo(image, start, alike) {
		image.set(c, colour)
	}
	return returned(image)
}

func surroundedRegions(in *reader) string {
	var board [][]string
	in.arguments(&board)
	g := newGrid(len(board), len(board[0]), 0)
	for c := range g.all {
		g.set(c, int(board[c.row][c.col][0]))
	}
	for c := range g.all {
		enclosed := true
		for other := range joinedTo(g, c, alike) {
			enclosed = enclosed && min(other.row, other.col) > 0 && other.row < len(g)-1 && other.col < len(g[0])-1
		}
		if enclosed {
			board[c.row][c.col] = "X"
		}
	}
	return returned(board)
}

// twoOceans follows the water down from every cell.
func twoOceans(in *reader) string {
	var heights grid
	in.arguments(&heights)
	both := [][2]int{}
	for c := range heights.all {
		var pacific, atlantic bool
		for wet := range joinedTo(heights, c, func(from, to int) bool { return to <= from }) {
			pacific = pacific || wet.row == 0 || wet.col == 0
			atlantic = atlantic || wet.row == len(heights)-1 || wet.col == len(heights[0])-1
		}
		if pacific && atlantic {
			both = append(both, [2]int{c.row, c.col})
		}
	}
	return returned(both)
}

func oilDrilling(in *reader) string {
	var land grid
	in.arguments(&land)
	most := 0
	for col := range land[0] {
		collected := map[cell]bool{}
		for row := range land {
			if land[row][col] == 1 {
				for c := range joinedTo(land, cell{row, col}, alike) {
					collected[c] = true
				}
			}
		}
		most = max(most, len(collected))
	}
	return returned(most)
}
