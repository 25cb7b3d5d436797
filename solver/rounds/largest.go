package rounds

import (
	"escapebot/internal/flood"
	"escapebot/internal/grammar"
	"escapebot/internal/pattern"
)

// largestPlates are solid, which takes the most hours, and full of holes.
func largestPlates() []grammar.Case {
	const side = 100
	plate := func(cheese pattern.Pattern) grammar.Case {
		c := cheese.Square(side)
		leaveOnePiece(c)
		return c
	}
	return []grammar.Case{plate(pattern.All(solid)), plate(pattern.Scattered(solid, nothing))}
}

// largestIcebergs have all the ice that is allowed. The first never splits, and takes the most years.
func largestIcebergs() []grammar.Case {
	const side, ice = 300, 100
	tallest := grammar.Num(10)
	return []grammar.Case{
		pattern.All(nothing).Patch(ice, ice, pattern.Mixed(tallest, '9', '8')).Square(side),
		pattern.All(nothing).Patch(ice, ice, pattern.All(tallest)).Square(side),
	}
}

// largestWorlds have one union of all, and ripples that even out over more than 500 days.
func largestWorlds() []grammar.Case {
	const side = 50
	ripples := pattern.Pattern(func(row, col int) grammar.Symbol { return grammar.Num(4 * row * col % 101) })
	return []grammar.Case{
		pattern.Chessboard(grammar.Num(0), grammar.Num(100)).Square(side, 1, 100),
		pattern.Mixed(grammar.Numbers(100).Common()...).Square(side, 10, 30),
		ripples.Square(side, 1, 10),
	}
}

// largestSeas have a fish in every cell, and the shark grows past its own number.
func largestSeas() []grammar.Case {
	const side = 20
	return []grammar.Case{
		pattern.All('1').With(side-1, sharkCell).Square(side),
		pattern.Mixed('1', '1', '2', '3', '4', '5', '6').Clearing(side/2, '1', sharkCell).Square(side),
	}
}

// largestCities have a passenger in every open cell, who goes half the city away.
func largestCities() []grammar.Case {
	const side, fuel = 20, 500_000
	city := func(streets pattern.Pattern) grammar.Case {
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
	return []grammar.Case{city(pattern.All(nothing)), city(pattern.Winding(side, nothing, building))}
}
