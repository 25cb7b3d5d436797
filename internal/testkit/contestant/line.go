package contestant

import (
	"slices"
	"strconv"
	"strings"
)

func hideAndSeek(in *reader) string {
	start, target := in.pair()
	return outputLine(lineSeconds(start, target, 1)[target])
}

func hideAndSeekFreeDoubling(in *reader) string {
	start, target := in.pair()
	return outputLine(lineSeconds(start, target, 0)[target])
}

func hideAndSeekRoute(in *reader) string {
	start, target := in.pair()
	seconds := lineSeconds(start, target, 1)
	route := []int{target}
	for at := target; at != start; {
		for _, from := range []int{at - 1, at + 1, at / 2} {
			if from >= 0 && from < len(seconds) && isLineMove(from, at) && seconds[from] == seconds[at]-1 {
				at = from
				break
			}
		}
		route = append(route, at)
	}
	slices.Reverse(route)
	return outputLine(seconds[target]) + outputLine(route...)
}

// WalksTheLine reports whether the judge of 13913 accepts output for input: the
// fewest seconds, then any route that takes so long. Spacing is not judged.
func WalksTheLine(input, output string) bool {
	var numbers []int
	for word := range strings.FieldsSeq(output) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return false
		}
		numbers = append(numbers, n)
	}
	start, target := newReader(input).pair()
	fewest := lineSeconds(start, target, 1)[target]
	if len(numbers) != fewest+2 || numbers[0] != fewest {
		return false
	}
	route := numbers[1:]
	for i := range fewest {
		if !isLineMove(route[i], route[i+1]) {
			return false
		}
	}
	return route[0] == start && route[fewest] == target
}

func isLineMove(from, to int) bool { return to == from-1 || to == from+1 || to == 2*from }

// lineSeconds returns the fewest seconds from start to each position, as far as
// one past both ends. No route needs more: to double and then step back twice
// is slower than to step back once and then double.
func lineSeconds(start, target, doublingSeconds int) []int {
	seconds := slices.Repeat([]int{never}, max(start, target)+2)
	seconds[start] = 0
	for changed := true; changed; {
		changed = false
		reach := func(to, after int) {
			if to < len(seconds) && after < seconds[to] {
				seconds[to], changed = after, true
			}
		}
		for x := len(seconds) - 1; x > 0; x-- {
			reach(x-1, seconds[x]+1)
		}
		for x := range seconds {
			reach(x+1, seconds[x]+1)
			reach(2*x, seconds[x]+doublingSeconds)
		}
	}
	return seconds
}

func snakesAndLadders(in *reader) string {
	const goal, faces = 100, 6
	ladders, snakes := in.pair()
	jumps := map[int]int{}
	for range ladders + snakes {
		from, to := in.pair()
		jumps[from] = to
	}
	rolls := slices.Repeat([]int{never}, goal+1)
	rolls[1] = 0
	// A fastest game repeats no square, so one round for each is enough.
	for range goal {
		for from := 1; from < goal; from++ {
			for landing := from + 1; landing <= min(from+faces, goal); landing++ {
				to, jumped := jumps[landing]
				if !jumped {
					to = landing
				}
				rolls[to] = min(rolls[to], rolls[from]+1)
			}
		}
	}
	return outputLine(rolls[goal])
}
