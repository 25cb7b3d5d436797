package contestant

// returnedCost prints a cost as a function returns it, with -1 for never.
func returnedCost(cost int) string {
	if cost >= never {
		cost = -1
	}
	return returned(cost)
}

// cheapestGoal returns the least cost of reaching a goal, for problems whose
// state is more than a cell. It revisits a state whenever its cost falls, so the
// order of the search cannot change the answer.
func cheapestGoal[S comparable](start S, goal func(S) bool, moves func(from S, move func(to S, price int))) int {
	costs := map[S]int{start: 0}
	best := never
	for pending := []S{start}; len(pending) > 0; pending = pending[1:] {
		from := pending[0]
		cost := costs[from]
		if goal(from) {
			best = min(best, cost)
		}
		moves(from, func(to S, price int) {
			if known, seen := costs[to]; !seen || cost+price < known {
				costs[to] = cost + price
				pending = append(pending, to)
			}
		})
	}
	return best
}

func gameMap(in *reader) string {
	var g grid
	in.arguments(&g)
	return returnedCost(cornerToCorner(g.walkable(1)))
}

func leverMaze(in *reader) string {
	var rows []string
	in.arguments(&rows)
	g := lettered(rows)
	prices := g.walkable('S', 'L', 'E', 'O')
	leg := func(from, to int) int { return cheapest(prices, sideSteps, g.find(from)[0]).at(g.find(to)[0]) }
	return returnedCost(leg('S', 'L') + leg('L', 'E'))
}

func ricochetRobot(in *reader) string {
	var rows []string
	in.arguments(&rows)
	g := lettered(rows)
	onGoal := func(c cell) bool { return g.at(c) == 'G' }
	return returnedCost(cheapestGoal(g.find('R')[0], onGoal, func(from cell, move func(cell, int)) {
		for _, step := range sideSteps {
			to := from
			for g.inside(to.plus(step)) && g.at(to.plus(step)) != 'D' {
				to = to.plus(step)
			}
			move(to, 1)
		}
	}))
}

func raceTrack(in *reader) string {
	const straight, corner = 100, 500
	var g grid
	in.arguments(&g)
	// The heading is zero at the start, which makes the first step no turn.
	type car struct{ at, heading cell }
	finished := func(c car) bool { return c.at == g.bottomRight() }
	return returnedCost(cheapestGoal(car{at: topLeft}, finished, func(from car, move func(car, int)) {
		for _, step := range sideSteps {
			price := straight
			if from.heading != (cell{}) && from.heading != step {
				price += corner
			}
			if to := from.at.plus(step); g.inside(to) && g.at(to) == 0 {
				move(car{to, step}, price)
			}
		}
	}))
}

func nearestZero(in *reader) string {
	var g grid
	in.arguments(&g)
	zeros, steps := g.find(0), g.filled(never)
	for c := range g.all {
		for _, zero := range zeros {
			steps.set(c, min(steps.at(c), manhattan(c, zero)))
		}
	}
	return returned(steps)
}

func rottingOranges(in *reader) string {
	var g grid
	in.arguments(&g)
	// Empty, fresh and rotten are the tomatoes' -1, 0 and 1, each one higher.
	return returnedCost(daysToRipen([]grid{g.priced(func(orange int) int { return orange - 1 })}))
}

func diagonalMaze(in *reader) string {
	var g grid
	in.arguments(&g)
	prices := g.walkable(0)
	return returnedCost(prices.at(topLeft) + cheapest(prices, kingSteps, topLeft).at(g.bottomRight()))
}

func removeObstacles(in *reader) string {
	var g grid
	var budget int
	in.arguments(&g, &budget)
	return returnedCost(fewestMoves(g.walkable(0), g.walkable(0, 1), sideSteps, budget))
}

func keysAndDoors(in *reader) string {
	g := in.packed(in.pair())
	type walker struct {
		at   cell
		keys [6]bool
	}
	onExit := func(w walker) bool { return g.at(w.at) == '1' }
	return outputLine(cheapestGoal(walker{at: g.find('0')[0]}, onExit, func(from walker, move func(walker, int)) {
		for _, step := range sideSteps {
			to := walker{from.at.plus(step), from.keys}
			if !g.inside(to.at) {
				continue
			}
			switch letter := g.at(to.at); {
			case letter == '#', letter >= 'A' && letter <= 'F' && !to.keys[letter-'A']:
				continue
			case letter >= 'a' && letter <= 'f':
				to.keys[letter-'a'] = true
			}
			move(to, 1)
		}
	}))
}

func rescuePrincess(in *reader) string {
	const floor, sword = 0, 2
	rows, cols := in.pair()
	limit := in.number()
	g := in.spaced(rows, cols)
	unarmed := cheapest(g.walkable(floor, sword), sideSteps, topLeft)
	hours := unarmed.at(g.bottomRight())
	for _, c := range g.find(sword) {
		hours = min(hours, unarmed.at(c)+manhattan(c, g.bottomRight()))
	}
	if hours > limit {
		return "Fail\n"
	}
	return outputLine(hours)
}

// cleaningRobot tries every order of the dirty cells. Crossing one early does no
// harm, since the order that takes it then is tried too.
func cleaningRobot(in *reader, rows, cols int) int {
	g := in.packed(rows, cols)
	start, dirty := g.find('o')[0], g.find('*')
	prices := g.walkable('.', '*', 'o')
	steps := map[cell]grid{start: cheapest(prices, sideSteps, start)}
	for _, c := range dirty {
		steps[c] = cheapest(prices, sideSteps, c)
	}
	type cleaner struct {
		at      cell
		cleaned int // a bit for each dirty cell
	}
	done := func(c cleaner) bool { return c.cleaned == 1<<len(dirty)-1 }
	return cheapestGoal(cleaner{at: start}, done, func(from cleaner, move func(cleaner, int)) {
		for i, to := range dirty {
			if price := steps[from.at].at(to); from.cleaned&(1<<i) == 0 && price < never {
				move(cleaner{to, from.cleaned | 1<<i}, price)
			}
		}
	})
}
