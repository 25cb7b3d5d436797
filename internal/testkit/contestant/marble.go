package contestant

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

const (
	tiltOrder = "DRUL"
	tiltLimit = 10
)

var (
	tiltSteps = map[byte]cell{'D': {1, 0}, 'R': {0, 1}, 'U': {-1, 0}, 'L': {0, -1}}
	// dropped is the position of a marble that has left the board.
	dropped = cell{-1, -1}
)

// board is the rows as read. Its R and B stay where they began and count as floor.
type board []string

type marbles struct{ red, blue cell }

func (b board) at(c cell) byte { return b[c.row][c.col] }

func (b board) find(letter byte) cell {
	for row, text := range b {
		if col := strings.IndexByte(text, letter); col >= 0 {
			return cell{row, col}
		}
	}
	return dropped
}

func (b board) start() marbles { return marbles{b.find('R'), b.find('B')} }

// nudge moves one marble one cell, if it can move.
func (b board) nudge(marble, other, step cell) cell {
	next := marble.plus(step)
	switch {
	case marble == dropped || next == other || b.at(next) == '#':
		return marble
	case b.at(next) == 'O':
		return dropped
	default:
		return next
	}
}

func (b board) nudgeBoth(m marbles, step cell) marbles {
	m.red = b.nudge(m.red, m.blue, step)
	m.blue = b.nudge(m.blue, m.red, step)
	return m
}

func (b board) roll(m marbles, step cell) marbles {
	for {
		next := b.nudgeBoth(m, step)
		if next == m {
			return m
		}
		m = next
	}
}

// Tilt moves the marbles one cell at a time in direction 'L', 'R', 'U' or 'D'
// until neither can move. Dropped marbles vanish from the rows, and the hole
// stays 'O'. A marble already absent from rows is not reported as dropping.
func Tilt(rows []string, direction byte) (after []string, redDropped, blueDropped bool) {
	step, ok := tiltSteps[direction]
	if !ok {
		panic(fmt.Sprintf("contestant: unknown direction %q", direction))
	}
	from := board(rows).start()
	to := board(rows).roll(from, step)
	after = slices.Clone(rows)
	put := func(c cell, letter string) {
		if c != dropped {
			after[c.row] = after[c.row][:c.col] + letter + after[c.row][c.col+1:]
		}
	}
	put(from.red, ".")
	put(from.blue, ".")
	put(to.red, "R")
	put(to.blue, "B")
	return after, from.red != dropped && to.red == dropped, from.blue != dropped && to.blue == dropped
}

// marbleSolver is a breadth-first search with parts that a mistake can replace.
type marbleSolver struct {
	problem  int
	capacity int // states that the queue accepts over the whole search
	limit    func(b board) int
	roll     func(b board, m marbles, step cell) marbles
	key      func(b board, m marbles) marbles // what the visited set remembers
	next     func(waiting []marbleNode) (taken marbleNode, rest []marbleNode)
	extend   func(route []byte, direction byte) []byte
	spell    func(route []byte) string
}

type marbleNode struct {
	marbles
	route []byte
}

func newMarbleSolver(problem int) *marbleSolver {
	limit := tiltLimit
	if problem == marbleUnlimited {
		limit = math.MaxInt
	}
	return &marbleSolver{
		problem:  problem,
		capacity: math.MaxInt,
		limit:    func(board) int { return limit },
		roll:     board.roll,
		key:      func(_ board, m marbles) marbles { return m },
		next:     func(q []marbleNode) (marbleNode, []marbleNode) { return q[0], q[1:] },
		extend:   func(route []byte, d byte) []byte { return append(slices.Clip(route), d) },
		spell:    func(route []byte) string { return string(route) },
	}
}

// search returns a winning route, or nil.
func (s *marbleSolver) search(b board) []byte {
	start := b.start()
	seen := map[marbles]bool{s.key(b, start): true}
	for waiting := []marbleNode{{marbles: start}}; len(waiting) > 0; {
		var node marbleNode
		node, waiting = s.next(waiting)
		if len(node.route) >= s.limit(b) {
			continue
		}
		for _, direction := range []byte(tiltOrder) {
			to := s.roll(b, node.marbles, tiltSteps[direction])
			if to.blue == dropped {
				continue
			}
			if to.red == dropped {
				return s.extend(node.route, direction)
			}
			if key := s.key(b, to); !seen[key] && len(seen) < s.capacity {
				seen[key] = true
				waiting = append(waiting, marbleNode{to, s.extend(node.route, direction)})
			}
		}
	}
	return nil
}

func (s *marbleSolver) run(input string) string {
	route := s.search(strings.Fields(input)[2:])
	switch {
	case s.problem == marbleDecide && route == nil:
		return "0\n"
	case s.problem == marbleDecide:
		return "1\n"
	case route == nil:
		return "-1\n"
	case s.problem == marbleRoute:
		return fmt.Sprintf("%d\n%s\n", len(route), s.spell(route))
	default:
		return fmt.Sprintf("%d\n", len(route))
	}
}
