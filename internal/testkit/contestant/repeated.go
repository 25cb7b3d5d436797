package contestant

import (
	"cmp"
	"slices"
)

func cheeseOneSide(in *reader) string {
	hours, lastCells := meltCheese(in.spaced(in.pair()), 1)
	return outputLine(hours) + outputLine(lastCells)
}

func cheeseTwoSides(in *reader) string {
	hours, _ := meltCheese(in.spaced(in.pair()), 2)
	return outputLine(hours)
}

// meltCheese melts, each hour, the cells with at least so many sides on air.
// lastCells is the cheese present as the last hour began.
func meltCheese(g grid, sides int) (hours, lastCells int) {
	const none, cheese, air = 0, 1, 2
	for ; ; hours++ {
		left := g.find(cheese)
		if len(left) == 0 {
			return hours, lastCells
		}
		lastCells = len(left)
		before := g.clone()
		// The border is free of cheese, so all the air joins the top left cell.
		for _, c := range g.regions(sameValue)[0] {
			before.set(c, air)
		}
		for _, c := range left {
			if before.touching(c, air) >= sides {
				g.set(c, none)
			}
		}
	}
}

func iceberg(in *reader) string {
	const sea = 0
	g := in.spaced(in.pair())
	for years := 0; ; years++ {
		pieces := g.islands(sea)
		if len(pieces) == 0 {
			return outputLine(0)
		}
		if len(pieces) > 1 {
			return outputLine(years)
		}
		before := g.clone()
		for _, c := range pieces[0] {
			g.set(c, max(sea, before.at(c)-before.touching(c, sea)))
		}
	}
}

func migration(in *reader) string {
	side := in.number()
	least, most := in.pair()
	g := in.spaced(side, side)
	linked := func(a, b int) bool {
		gap := max(a-b, b-a)
		return least <= gap && gap <= most
	}
	for days := 0; ; days++ {
		groups := g.regions(linked)
		if len(groups) == side*side {
			return outputLine(days)
		}
		for _, group := range groups {
			total := 0
			for _, c := range group {
				total += g.at(c)
			}
			for _, c := range group {
				g.set(c, total/len(group))
			}
		}
	}
}

func babyShark(in *reader) string {
	const empty, sharkMark = 0, 9
	side := in.number()
	g := in.spaced(side, side)
	shark := g.find(sharkMark)[0]
	g.set(shark, empty)
	size, meals, total := 2, 0, 0
	for {
		prices := g.priced(func(fish int) int {
			if fish > size {
				return never
			}
			return 1
		})
		steps := cheapest(prices, sideSteps, shark)
		var edible []cell
		for c, fish := range g.all {
			if fish != empty && fish < size && steps.at(c) < never {
				edible = append(edible, c)
			}
		}
		if len(edible) == 0 {
			return outputLine(total)
		}
		shark = nearest(edible, steps)
		total += steps.at(shark)
		g.set(shark, empty)
		if meals++; meals == size {
			size, meals = size+1, 0
		}
	}
}

func taxi(in *reader) string {
	side, passengers := in.pair()
	fuel := in.number()
	prices := in.spaced(side, side).walkable(0)
	at := in.cell(1)
	var waiting []cell
	destinations := map[cell]cell{}
	for range passengers {
		origin := in.cell(1)
		waiting = append(waiting, origin)
		destinations[origin] = in.cell(1)
	}
	for len(waiting) > 0 {
		steps := cheapest(prices, sideSteps, at)
		origin := nearest(waiting, steps)
		waiting = slices.DeleteFunc(waiting, func(c cell) bool { return c == origin })
		at = destinations[origin]
		fetching, carrying := steps.at(origin), cheapest(prices, sideSteps, origin).at(at)
		// No tank holds enough for a leg that costs never.
		if fuel -= fetching + carrying; fuel < 0 {
			return outputLine(-1)
		}
		fuel += 2 * carrying
	}
	return outputLine(fuel)
}

// nearest returns the cell fewest steps away; ties go topmost, then leftmost.
func nearest(cells []cell, steps grid) cell {
	return slices.MinFunc(cells, func(a, b cell) int {
		return cmp.Or(steps.at(a)-steps.at(b), a.row-b.row, a.col-b.col)
	})
}
