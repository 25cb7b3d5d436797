package simulations

import (
	"escapebot/internal/input/layout"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/pattern"
)

// largestPlates are solid, which takes the most hours, and full of holes.
func largestPlates() []layout.Content {
	const side = 100
	plate := func(cheese pattern.Pattern) layout.Content {
		c := cheese.Square(side)
		leaveOnePiece(c)
		return c
	}
	return []layout.Content{plate(pattern.All(solid)), plate(pattern.Scattered(solid, nothing))}
}

// largestIcebergs have all the ice that is allowed. The first never splits, and takes the most years.
func largestIcebergs() []layout.Content {
	const side, ice = 300, 100
	tallest := layout.Num(10)
	return []layout.Content{
		pattern.All(nothing).Patch(ice, ice, pattern.Mixed(tallest, '9', '8')).Square(side),
		pattern.All(nothing).Patch(ice, ice, pattern.All(tallest)).Square(side),
	}
}

// largestWorlds have one union of all, and ripples that even out over more than 500 days.
func largestWorlds() []layout.Content {
	const side = 50
	ripples := pattern.Pattern(func(row, col int) layout.Symbol { return layout.Num(4 * row * col % 101) })
	return []layout.Content{
		pattern.Chessboard(layout.Num(0), layout.Num(100)).Square(side, 1, 100),
		pattern.Mixed(layout.Numbers(100).Common()...).Square(side, 10, 30),
		ripples.Square(side, 1, 10),
	}
}

// largestSeas have a fish in every cell, and the shark grows past its own number.
func largestSeas() []layout.Content {
	const side = 20
	return []layout.Content{
		pattern.All('1').With(side-1, sharkCell).Square(side),
		pattern.Mixed('1', '1', '2', '3', '4', '5', '6').Clearing(side/2, '1', sharkCell).Square(side),
	}
}

// largestCities have a passenger in every open cell, who goes half the city away.
func largestCities() []layout.Content {
	const side, fuel = 20, 500_000
	city := func(streets pattern.Pattern) layout.Content {
		c := streets.Square(side, fuel)
		open := flood.Find(c.Cells, nothing)
		rides := make([][]int, len(open))
		for i, from := range open {
			row, col := c.Place(int(from))
			toRow, toCol := c.Place(int(open[(i+len(open)/2)%len(open)]))
			rides[i] = []int{row, col, toRow, toCol}
		}
		c.Lists = [][][]int{{{1, 1}}, rides}
		return c
	}
	return []layout.Content{city(pattern.All(nothing)), city(pattern.Winding(side, nothing, building))}
}
