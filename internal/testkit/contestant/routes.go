package contestant

import (
	"fmt"
	"strings"
)

func plainMaze(in *reader) string {
	prices := in.packed(in.pair()).walkable('1')
	return outputLine(cornerToCorner(prices))
}

func knight(in *reader) string {
	side := in.number()
	start, target := in.cell(0), in.cell(0)
	return outputLine(cheapest(newGrid(side, side, 1), knightJumps, start).at(target))
}

func breakOneWall(in *reader) string { return breakWalls(in.packed(in.pair()), 1) }

func breakManyWalls(in *reader) string {
	rows, cols := in.pair()
	budget := in.number()
	return breakWalls(in.packed(rows, cols), budget)
}

func breakWalls(g grid, budget int) string {
	// The first cell counts too.
	return outputLine(1 + fewestMoves(g.walkable('0'), g.walkable('0', '1'), sideSteps, budget))
}

func monkey(in *reader) string {
	budget := in.number()
	cols, rows := in.pair()
	prices := in.spaced(rows, cols).walkable(0)
	return outputLine(fewestMoves(prices, prices, knightJumps, budget))
}

func fewestWalls(in *reader) string {
	cols, rows := in.pair()
	prices := in.packed(rows, cols).priced(func(digit int) int { return digit - '0' })
	return outputLine(cornerToCorner(prices))
}

func cheapestCaves(in *reader) string {
	var out strings.Builder
	for i := 1; ; i++ {
		side := in.number()
		if side == 0 {
			return out.String()
		}
		fmt.Fprintf(&out, "Problem %d: %d\n", i, cornerToCorner(in.spaced(side, side)))
	}
}

// cornerToCorner returns the least total price of a route, both ends included.
func cornerToCorner(prices grid) int {
	return prices.at(topLeft) + cheapest(prices, sideSteps, topLeft).at(prices.bottomRight())
}

// fewestMoves crosses from corner to corner by side steps and at most budget
// special moves. Each round allows one more of those than the round before.
func fewestMoves(prices, specialPrices grid, specialMoves []cell, budget int) int {
	costs := cheapest(prices, sideSteps, topLeft)
	for range budget {
		// Moving from a copy keeps one round from chaining two special moves.
		for from, cost := range costs.clone().all {
			offer(costs, specialPrices, specialMoves, from, cost)
		}
		settle(costs, prices, sideSteps)
	}
	return costs.at(costs.bottomRight())
}
