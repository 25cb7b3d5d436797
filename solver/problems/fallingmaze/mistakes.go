package fallingmaze

import (
	"math/bits"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

// Leaving out the step down is no mistake: it only keeps pace with the walls, and so gains nothing.
func mistakes() []solver.Mistake {
	return []solver.Mistake{
		leftOut('E'), leftOut('R'), leftOut('Q'), leftOut('S'), leftOut('C'), leftOut('L'), leftOut('U'), leftOut('Z'),
		{
			Cause: text.Say("The walls are frozen and the player lifted, but the floor does not rise", "벽 대신 캐릭터를 올리면서 바닥은 올리지 않음"),
			Fix: text.Say("The player can then hide below the board. After `t` seconds the last `t` rows are out of bounds.",
				"이러면 캐릭터가 보드 아래로 숨을 수 있어요. `t`초 뒤에는 아래 `t`개 행을 범위 밖으로 처리하세요."),
			Variants: append(mistake.WrongSearches(floorStays), lifted(false), lifted(true)),
		},
		{
			Cause: text.Say("Visited has no time", "방문 체크에 시간을 포함하지 않음"),
			Fix: text.Say("The same cell a second later is a new state. Use `visited[t][y][x]`, or clear it every second.",
				"같은 칸이어도 시간이 다르면 다른 상태예요. `visited[t][y][x]`를 쓰거나 매초 초기화하세요."),
			Variants: mistake.WrongSearches(visitTimeless(true, false), visitTimeless(true, true), visitTimeless(false, false), visitTimeless(false, true)),
		},
		{
			Cause: text.Say("Visited has no time, except for waiting", "제자리 대기만 예외로 두고 방문 체크에 시간을 포함하지 않음"),
			Fix: text.Say("The player may have to leave a cell and come back. Use `visited[t][y][x]`.",
				"떠났던 칸으로 되돌아와야 할 때도 있어요. `visited[t][y][x]`를 쓰세요."),
			Variants: mistake.WrongSearches(butWait(visitTimeless(true, false)), butWait(visitTimeless(true, true))),
		},
		{
			Cause: text.Say("Survival is declared one fall too early", "생존 판정이 1초 빠름"),
			Fix: text.Say("The top row's walls reach the bottom row on the seventh fall. Simulate all eight seconds, and after the last fall check that someone is still alive.",
				"맨 윗줄의 벽은 7초째에 맨 아랫줄에 닿아요. 8초를 모두 시뮬레이션하고, 마지막으로 벽이 내려온 뒤에도 살아남은 위치가 있는지 확인하세요."),
			Variants: mistake.WrongSearches(safeAfter(side - 2)),
		},
		{
			Cause: text.Say("A wall on the goal is erased", "도착 칸의 벽을 지움"),
			Fix: text.Say("The goal may start as a wall, and that wall falls like any other. Don't mark the goal on the board.",
				"도착 칸도 처음에는 벽일 수 있고, 그 벽도 똑같이 내려와요. 보드에 도착 표시를 덮어쓰지 마세요."),
			Variants: mistake.WrongSearches(seeing(goalErased)),
		},
		{
			Cause: text.Say("A wall landing on the player is not tested", "내려온 벽에 깔리는 경우를 확인하지 않음"),
			Fix: text.Say("A cell must be free both before the walls fall and after.",
				"이동할 칸은 벽이 내려오기 전에도, 내려온 뒤에도 비어 있어야 해요."),
			Variants: mistake.WrongSearches(seeing(onlyBeforeFall)),
		},
		{
			Cause: text.Say("Stepping into a wall before it falls is not tested", "내려오기 전의 벽으로 들어가는 경우를 확인하지 않음"),
			Fix: text.Say("The player moves first, so the cell must be free before the walls fall too.",
				"캐릭터가 먼저 움직이므로, 벽이 내려오기 전에도 그 칸이 비어 있어야 해요."),
			Variants: mistake.WrongSearches(seeing(onlyAfterFall)),
		},
		{
			Cause: text.Say("Row -1 wraps to row 7", "인덱스 -1이 마지막 행을 가리킴"),
			Fix: text.Say("In Python `board[-1]` is the last row. Treat everything above row 0 as empty.",
				"파이썬에서 `board[-1]`은 마지막 행이에요. 맨 윗줄보다 위쪽은 빈칸으로 처리하세요."),
			Variants: mistake.WrongSearches(wrapForEver, wrapUntil(side-1), wrapUntil(side)),
		},
		// With no wall in the way, every one of the nine moves is taken every second.
		{
			Cause: text.Say("There is no visited set within a second", "같은 시각에 같은 칸을 중복 방문함"),
			Fix: text.Say("The queue then grows ninefold each second. Put each cell in it once a second.",
				"큐가 매초 9배씩 커져요. 같은 칸은 1초에 한 번만 넣으세요."),
			Symptom: solver.TimedOut,
			Witness: strings.Repeat("........\n", side),
		},
		{
			Cause: text.Say("The bottom row's walls never vanish", "맨 아랫줄의 벽이 사라지지 않음"),
			Fix: text.Say("They drop off the board. Replace each row with the one above, the bottom row too.",
				"맨 아랫줄의 벽은 보드 밖으로 사라져요. 맨 아랫줄까지 모든 행을 바로 윗행으로 덮어쓰세요."),
			Variants: mistake.Programs(seeing(bottomStays).Print),
		},
	}
}

func leftOut(m solver.Move) solver.Mistake {
	return solver.Mistake{
		Cause: text.Say("The move %s is left out", "%s 이동이 빠짐", arrows[m]),
		Fix: text.Say("There are nine moves: eight neighbours and staying put (⏺️). Check `dx`, `dy` and the loop's bound.",
			"이동은 인접한 8칸과 제자리(⏺️)까지 9가지예요. `dx`, `dy`와 반복 범위를 확인하세요."),
		Variants: mistake.WithoutOne(solver.Moves(m)),
	}
}

// floorStays lets the player follow the walls below the board, where they are still in the way.
func floorStays(b solver.Board, s *solver.BFS) {
	walls := b.(board).walls
	blocked := func(at cell, second int) bool {
		origin := at - cell(side*second)
		return origin >= 0 && walls.has(origin)
	}
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		from := unpack(state)
		switch to, inside := from.next(m, side+from.second); {
		case !inside || blocked(to.at, from.second) || blocked(to.at, from.second+1):
			return state, solver.Lost
		case int(to.at/side) <= from.second:
			return to.pack(), solver.Won // above every wall
		default:
			return to.pack(), solver.Going
		}
	}
}

// lifted is floorStays as it is mostly written: with no clock, so that the player may hide for any time.
// It wins above the walls, or else for being alive after eight seconds.
func lifted(survives bool) solver.Program {
	return func(c solver.Case) string {
		const topRow = 1<<side - 1
		walls, alive := c.Board().(board).walls, cells(1)<<start
		for second := 0; alive != 0 && second < side*side; second++ {
			alive = alive.spread() &^ walls
			if alive&topRow != 0 || survives && second == side {
				return canEscape.Yes
			}
			alive = alive >> side &^ walls
		}
		return c.Out.None()
	}
}

func cellOf(s solver.State) solver.State { return solver.State(unpack(s).at) }

// visitTimeless comes in four kinds: people may forget to mark the start, and
// may mark a cell before they find that a wall lands on it.
func visitTimeless(markStart, markCrushed bool) solver.WrongSearch {
	return func(b solver.Board, s *solver.BFS) {
		newCell := solver.Once(cellOf)
		s.Visit = func(state solver.State) bool { return !markStart && state == s.Start || newCell(state) }
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			next, outcome := b.Step(state, m)
			if markCrushed && outcome == solver.Lost {
				newCell(next)
			}
			return next, outcome
		}
	}
}

// butWait exempts waiting from a visited set that has no time.
func butWait(timeless solver.WrongSearch) solver.WrongSearch {
	return func(b solver.Board, s *solver.BFS) {
		timeless(b, s)
		step, newCell := s.Step, s.Visit
		newState, from := solver.Once(func(s solver.State) solver.State { return s }), cellOf(s.Start)+1
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			from = cellOf(state)
			return step(state, m)
		}
		s.Visit = func(state solver.State) bool { return (cellOf(state) == from || newCell(state)) && newState(state) }
	}
}

// safeAfter declares a win for being alive after some seconds. Seven would be
// right: that is when the top row's walls reach the bottom.
func safeAfter(seconds int) solver.WrongSearch {
	return func(_ solver.Board, s *solver.BFS) {
		step := s.Step
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			next, outcome := step(state, m)
			if outcome == solver.Going && unpack(next).second == seconds {
				return next, solver.Won
			}
			return next, outcome
		}
	}
}

// seeing is for mistakes about where the walls are, before and after they fall in a given second.
func seeing(see func(walls cells, second int) (before, after cells)) solver.WrongSearch {
	return func(b solver.Board, s *solver.BFS) {
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			before, after := see(b.(board).walls, unpack(state).second)
			return step(state, m, before, after)
		}
	}
}

func goalErased(walls cells, second int) (before, after cells) {
	walls &^= 1 << goal
	return walls.after(second), walls.after(second + 1)
}

func onlyBeforeFall(walls cells, second int) (before, after cells) { return walls.after(second), 0 }

func onlyAfterFall(walls cells, second int) (before, after cells) { return 0, walls.after(second + 1) }

func bottomStays(walls cells, second int) (before, after cells) {
	const bottomRow cells = (1<<side - 1) << start
	for after = walls; second >= 0; second-- {
		before, after = after, after.after(1)|after&bottomRow
	}
	return before, after
}

// wrapped brings the bottom row back at the top.
func wrapped(walls cells, second int) (before, after cells) {
	return cells(bits.RotateLeft64(uint64(walls), side*second)), cells(bits.RotateLeft64(uint64(walls), side*(second+1)))
}

func wrapUntil(seconds int) solver.WrongSearch {
	return func(b solver.Board, s *solver.BFS) {
		seeing(wrapped)(b, s)
		safeAfter(seconds)(b, s)
	}
}

// wrapForEver goes on to the goal, among walls that repeat every eight seconds.
func wrapForEver(b solver.Board, s *solver.BFS) {
	seeing(wrapped)(b, s)
	step := s.Step
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		next, outcome := step(state, m)
		return position{unpack(next).at, unpack(next).second % side}.pack(), outcome
	}
}
