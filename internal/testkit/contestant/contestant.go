// Package contestant holds programs as a contestant would write them, text in
// and text out: a naive reference for each problem, and wrong programs that
// pass the official samples. It shares no code with the real solvers, and only
// tests import it. Input is trusted to be well formed.
package contestant

import (
	"fmt"
	"slices"
)

// Baekjoon's problem numbers.
const (
	marbleDecide    = 13459
	marbleCount     = 13460
	marbleRoute     = 15644
	marbleUnlimited = 15653
	fallingMaze     = 16954
)

// Program reads one input in the judge's format and returns the judge's
// output, ending in a newline.
type Program func(input string) string

// Wrong is a program with one mistake, which its Name gives away.
type Wrong struct {
	Name    string
	Problem int
	Program Program
}

// references holds the problems that have no wrong programs to share parts with.
var references = map[int]func(in *reader) string{
	2178: plainMaze,
	7562: eachCase(knight),

	2206:  breakOneWall,
	14442: breakManyWalls,
	1600:  monkey,
	1261:  fewestWalls,
	4485:  cheapestCaves,

	4179: fireInMaze,
	5427: eachCase(fireInBuilding),
	3055: hedgehog,

	1697:  hideAndSeek,
	13549: hideAndSeekFreeDoubling,
	13913: hideAndSeekRoute,
	16928: snakesAndLadders,

	7576:  tomatoTray,
	7569:  tomatoBox,
	14940: distanceMap,
	2589:  treasureIsland,

	1012:  eachCase(cabbages),
	2667:  housingEstates,
	10026: colourBlind,
	14502: laboratory,

	2636:  cheeseOneSide,
	2638:  cheeseTwoSides,
	2573:  iceberg,
	16234: migration,
	16236: babyShark,
	19238: taxi,

	leetCode + 733:       floodFill,
	leetCode + 130:       surroundedRegions,
	leetCode + 417:       twoOceans,
	programmers + 250136: oilDrilling,

	programmers + 43162: networks,
	programmers + 43163: wordLadder,

	programmers + 81302: keptDistances,
	programmers + 87694: itemPickup,
	programmers + 60063: movingBlock,

	2468:                 safeAreas,
	4963:                 eachMap(diagonalIslands),
	1743:                 foodWaste,
	leetCode + 200:       numberOfIslands,
	leetCode + 695:       largestIsland,
	programmers + 154540: desertIslands,
	programmers + 1829:   colouringBook,

	1194:                 keysAndDoors,
	17836:                rescuePrincess,
	4991:                 eachMap(cleaningRobot),
	leetCode + 542:       nearestZero,
	leetCode + 994:       rottingOranges,
	leetCode + 1091:      diagonalMaze,
	leetCode + 1293:      removeObstacles,
	programmers + 1844:   gameMap,
	programmers + 159993: leverMaze,
	programmers + 169199: ricochetRobot,
	programmers + 67259:  raceTrack,

	2665:        blackRooms,
	2583:        unpaintedRegions,
	2146:        shortestBridge,
	6593:        buildings,
	16197:       twoCoins,
	17142:       wakeViruses,
	swea + 1226: uncounted(smallMaze),
	swea + 1249: labelled(supplyRoute),
	swea + 1861: labelled(squareRooms),
	swea + 1868: labelled(minesweeper),
	swea + 1953: labelled(fugitive),
	swea + 5105: labelled(mazeDistance),

	5014:                 lift,
	9019:                 eachCase(register),
	12851:                hideAndSeekWays,
	14226:                emoticons,
	16953:                doubleOrAppend,
	swea + 5247:          labelled(fourOperations),
	programmers + 154538: convertNumber,

	1260:                 bothOrders,
	1389:                 kevinBacon,
	2606:                 computerVirus,
	2644:                 kinship,
	11724:                components,
	11725:                treeParents,
	18352:                citiesAtDistance,
	swea + 1219:          uncounted(findRoute),
	swea + 1238:          uncounted(contact),
	swea + 5102:          labelled(nodeDistance),
	swea + 5643:          labelled(heightOrder),
	swea + 7465:          labelled(components),
	programmers + 49189:  farthestNodes,
	programmers + 49191:  boxerRanks,
	programmers + 86971:  splitGrid,
	programmers + 132266: returnToBase,

	1238:                party,
	1753:                shortestPaths,
	1916:                cheapestBuses,
	1939:                weightLimit,
	swea + 1795:         labelled(party),
	swea + 5251:         labelled(leastDistance),
	programmers + 12978: delivery,
	programmers + 72413: sharedTaxi,
	leetCode + 743:      networkDelay,
}

// Right returns the reference for a problem, and panics if there is none. All
// are safe for concurrent use, and accept inputs below the judge's minimum
// sizes. Marble boards may be up to 100×100. For 15644 it prints the first
// shortest route in the order D, R, U, L; for 13913, see [WalksTheLine].
func Right(problem int) Program {
	switch problem {
	case marbleDecide, marbleCount, marbleRoute, marbleUnlimited:
		return newMarbleSolver(problem).run
	case fallingMaze:
		return newMazeSolver().run
	}
	solve, ok := references[problem]
	if !ok {
		panic(fmt.Sprintf("contestant: unknown problem %d", problem))
	}
	return func(input string) string { return solve(newReader(input)) }
}

// Uncatalogued returns wrong programs whose mistakes are not among the commonly
// seen ones, to measure whether test boards catch what they were not made for.
// Each passes its problem's official samples and always terminates, though it
// may do so by panicking. All are safe for concurrent use.
func Uncatalogued() []Wrong {
	return slices.Concat(wrongMarbles(), wrongMazes())
}

// cell is a position, or the difference between two.
type cell struct{ row, col int }

func (c cell) plus(d cell) cell { return cell{c.row + d.row, c.col + d.col} }
