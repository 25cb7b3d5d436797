package contestant

// chase is the letters and the rules of one problem. Floor is always '.'.
type chase struct {
	runner, hazard int
	failure        string
	// escapes reports whether a runner on c gets out with one more step.
	escapes func(g grid, c cell) bool
}

func fireInMaze(in *reader) string {
	return chase{'J', 'F', "IMPOSSIBLE\n", onBorder}.run(in.packed(in.pair()))
}

func fireInBuilding(in *reader) string {
	cols, rows := in.pair()
	return chase{'@', '*', "IMPOSSIBLE\n", onBorder}.run(in.packed(rows, cols))
}

func hedgehog(in *reader) string {
	return chase{'S', '*', "KAKTUS\n", besideDen}.run(in.packed(in.pair()))
}

func onBorder(g grid, c cell) bool {
	last := g.bottomRight()
	return c.row == 0 || c.col == 0 || c.row == last.row || c.col == last.col
}

func besideDen(g grid, c cell) bool { return g.touching(c, 'D') > 0 }

// run plays tick by tick, with a runner on every cell where one could be.
func (rules chase) run(g grid) string {
	for tick, moved := 1, true; moved; tick++ {
		before := g.clone()
		moved = false
		for c, letter := range before.all {
			switch {
			case letter != '.' && letter != rules.runner:
				// Walls, the den and the hazard stay as they are.
			case letter == rules.runner && rules.escapes(before, c):
				return outputLine(tick)
			case before.touching(c, rules.hazard) > 0:
				g.set(c, rules.hazard)
			case letter == '.' && before.touching(c, rules.runner) > 0:
				g.set(c, rules.runner)
				moved = true
			}
		}
	}
	return rules.failure
}
