package contestant

import "slices"

func wrongMaze(name string, mistake func(s *mazeSolver)) Wrong {
	s := newMazeSolver()
	mistake(s)
	return Wrong{name, fallingMaze, s.run}
}

func (m maze) set(c cell, letter string) {
	m[c.row] = m[c.row][:c.col] + letter + m[c.row][c.col+1:]
}

func wrongMazes() []Wrong {
	return []Wrong{
		// The loop that moves the walls stops a column short, and the last column's vanish.
		wrongMaze("last column lost", func(s *mazeSolver) {
			s.fall = func(m maze) maze {
				m = m.fall()
				for row := range m {
					m.set(cell{row, mazeSide - 1}, ".")
				}
				return m
			}
		}),
		// Walls in the bottom row are never removed.
		wrongMaze("walls pile up", func(s *mazeSolver) {
			s.fall = func(m maze) maze {
				fallen := m.fall()
				for col := range mazeSide {
					if c := (cell{mazeSide - 1, col}); !m.free(c) {
						fallen.set(c, "#")
					}
				}
				return fallen
			}
		}),
		// The visited table is two alternating layers that are never cleared.
		wrongMaze("visited by parity", func(s *mazeSolver) {
			key := s.key
			s.key = func(second int, c cell) int { return key(second%2, c) }
		}),
		// An empty row overhead is taken to mean that the last wall has passed.
		wrongMaze("empty row overhead", func(s *mazeSolver) {
			s.won = func(m maze, c cell) bool { return c.row == 0 || m[c.row-1] == emptyRow }
		}),
		// The array of a second's positions has one slot per column.
		wrongMaze("eight positions a second", func(s *mazeSolver) {
			s.capacity, s.won = mazeSide, outlasted
		}),
		// Cells are numbered row + col: the multiplication by 8 was left out.
		wrongMaze("row not scaled", func(s *mazeSolver) {
			s.key = func(second int, c cell) int { return second*mazeSide*mazeSide + c.row + c.col }
			s.won = outlasted
		}),
		// A clear column wins, but the scan misses what was the top row before the fall.
		wrongMaze("scan misses the top row", func(s *mazeSolver) {
			s.won = func(m maze, c cell) bool {
				return !slices.ContainsFunc(m[min(2, c.row):c.row], func(row string) bool { return row[c.col] == '#' })
			}
		}),
		// The visited table is indexed [second][col], with no row.
		wrongMaze("visited has no row", func(s *mazeSolver) {
			s.key = func(second int, c cell) int { return second*mazeSide + c.col }
			s.won = outlasted
		}),
	}
}

// outlasted is a sound way to win: every wall is gone.
func outlasted(m maze, _ cell) bool {
	return !slices.ContainsFunc(m, func(row string) bool { return row != emptyRow })
}
