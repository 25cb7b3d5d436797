package contestant

import (
	"strconv"
	"strings"
)

func wrongMarble(name string, problem int, mistake func(s *marbleSolver)) Wrong {
	s := newMarbleSolver(problem)
	mistake(s)
	return Wrong{name, problem, s.run}
}

func wrongMarbles() []Wrong {
	return []Wrong{
		// A stack replaces the queue, so a state first met deep is never retried shallow.
		wrongMarble("depth first with visited", marbleDecide, func(s *marbleSolver) {
			s.next = func(q []marbleNode) (marbleNode, []marbleNode) { return q[len(q)-1], q[:len(q)-1] }
		}),
		// The key is one bitmask of occupied cells, which forgets which marble is which.
		wrongMarble("colourless key", marbleDecide, func(s *marbleSolver) {
			s.key = func(_ board, m marbles) marbles {
				if m.red.row > m.blue.row || m.red.row == m.blue.row && m.red.col > m.blue.col {
					return marbles{m.blue, m.red}
				}
				return m
			}
		}),
		// Rolling takes at most N steps, even along a row of M cells.
		wrongMarble("roll bounded by height", marbleDecide, func(s *marbleSolver) {
			s.roll = func(b board, m marbles, step cell) marbles {
				for range b {
					m = b.nudgeBoth(m, step)
				}
				return m
			}
		}),
		// Cells are numbered row*N + col instead of row*M + col, and clash on wide boards.
		wrongMarble("key stride is the height", marbleCount, func(s *marbleSolver) {
			s.key = func(b board, m marbles) marbles {
				return marbles{cell{col: m.red.row*len(b) + m.red.col}, cell{col: m.blue.row*len(b) + m.blue.col}}
			}
		}),
		// Coordinates are packed in three bits each, which 8 does not fit.
		wrongMarble("three bits a coordinate", marbleCount, func(s *marbleSolver) {
			s.key = func(_ board, m marbles) marbles {
				return marbles{red: cell{col: m.red.row<<9 | m.red.col<<6 | m.blue.row<<3 | m.blue.col}}
			}
		}),
		// A tilt is skipped when blue is right in front of red, as if blue could not roll away.
		wrongMarble("touching blue is a wall", marbleCount, func(s *marbleSolver) {
			s.roll = func(b board, m marbles, step cell) marbles {
				if m.red.plus(step) == m.blue {
					return m
				}
				return b.roll(m, step)
			}
		}),
		// Sibling routes share one buffer once it has room to spare, from the ninth tilt on.
		wrongMarble("aliased route", marbleRoute, func(s *marbleSolver) {
			s.extend = func(route []byte, direction byte) []byte {
				if len(route) < 8 {
					route = append(make([]byte, 0, 16), route...)
				}
				return append(route, direction)
			}
		}),
		// The route is kept as decimal digits 1 to 4 in 32 bits, which ten tilts can overflow.
		wrongMarble("route overflows an int", marbleRoute, func(s *marbleSolver) {
			s.spell = func(route []byte) string {
				var code int32
				for _, direction := range route {
					code = code*10 + int32(strings.IndexByte(tiltOrder, direction)) + 1
				}
				return strings.NewReplacer("1", "D", "2", "R", "3", "U", "4", "L").Replace(strconv.Itoa(int(code)))
			}
		}),
		// Blue's cell is numbered row + col: the multiplication by M was left out.
		wrongMarble("blue's row not scaled", marbleRoute, func(s *marbleSolver) {
			s.key = func(_ board, m marbles) marbles { return marbles{m.red, cell{col: m.blue.row + m.blue.col}} }
		}),
		// The queue has one slot per cell of the largest interior, though a state is two cells.
		wrongMarble("queue of 64", marbleUnlimited, func(s *marbleSolver) { s.capacity = 64 }),
		// No route is believed to be longer than N + M tilts.
		wrongMarble("depth capped at N+M", marbleUnlimited, func(s *marbleSolver) {
			s.limit = func(b board) int { return len(b) + len(b[0]) }
		}),
		// The two cell numbers are joined as red*M + blue, where red*N*M + blue is needed.
		wrongMarble("pair stride is the width", marbleUnlimited, func(s *marbleSolver) {
			s.key = func(b board, m marbles) marbles {
				width := len(b[0])
				return marbles{red: cell{col: (m.red.row*width+m.red.col)*width + m.blue.row*width + m.blue.col}}
			}
		}),
	}
}
