package marbles

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

var orders = mistake.Orders(tilts)

// mistakesWith returns those of a problem with some limit, or none. Then the likeliest is to have kept the limit.
func mistakesWith(limit int) mistake.List {
	all := append(slices.Clone(mistakes), mistake.DepthFirst(orders))
	if limit == 0 {
		const limitKept = 11
		return slices.Concat(all[limitKept:limitKept+1], all[:limitKept], all[limitKept+1:])
	}
	return all
}

// mistakes has the commonest first.
var mistakes = []solver.Mistake{
	{
		Cause: text.Say("Visited is keyed on red alone", "방문 체크를 빨간 구슬 위치로만 함"),
		Fix: text.Say("The same red cell with blue elsewhere is a new state. Use `visited[ry][rx][by][bx]`.",
			"빨간 구슬이 같은 칸이어도 파란 구슬 위치가 다르면 다른 상태예요. `visited[ry][rx][by][bx]`를 쓰세요."),
		Variants: mistake.InOrders(orders, visitRedAlone),
	},
	{
		Cause: text.Say("Red and blue have separate visited arrays", "두 구슬의 방문 배열을 따로 씀"),
		Fix: text.Say("Each marble may have been on its cell before, though never both at once. Key one array on the pair.",
			"각자 가 본 칸이어도 그 조합은 처음일 수 있어요. 두 위치를 묶어 배열 하나로 체크하세요."),
		Variants: mistake.InOrders(orders, visitApartUnlessBoth, visitApartUnlessEither),
	},
	{
		Cause: text.Say("An 11th tilt is allowed", "11번째 기울이기까지 허용함"),
		Fix: text.Say("A state reached in 10 tilts must not be tilted again. Stop at `depth >= 10`.",
			"10회 만에 도달한 상태에서는 더 기울이면 안 돼요. `depth >= 10`이면 멈추세요."),
		Variants: mistake.WrongSearches(changeLimit(tiltLimit, tiltLimit+1)),
	},
	{
		Cause: text.Say("The 10th tilt is refused", "10번째 기울이기를 허용하지 않음"),
		Fix: text.Say("Exactly 10 tilts still counts. Check whether your depth starts at 0 or 1.",
			"정확히 10회도 성공이에요. 횟수를 0부터 세는지 1부터 세는지 확인하세요."),
		Variants: mistake.WrongSearches(changeLimit(tiltLimit, tiltLimit-1)),
	},
	{
		Cause: text.Say("Success is declared when red drops, though blue drops too", "파란 구슬도 빠지는데 빨간 구슬만 보고 성공 처리함"),
		Fix: text.Say("Finish the tilt for both marbles, and test blue before red.",
			"두 구슬을 끝까지 굴린 다음, 파란 구슬이 빠졌는지부터 확인하세요."),
		Variants: mistake.WrongSearches(physics(redTestedFirst), physics(droppedRedBlocks)),
	},
	{
		Cause: text.Say("The dropped red still blocks blue", "구멍에 빠진 빨간 구슬이 파란 구슬을 막음"),
		Fix: text.Say("A marble in the hole has left the board. Part the marbles only when they meet outside the hole.",
			"구멍에 빠진 구슬은 보드에서 사라져요. 구멍이 아닌 칸에서 겹칠 때만 한 칸 뒤로 보내세요."),
		Variants: mistake.WrongSearches(physics(droppedRedBlocks)), Twin: true,
	},
	{
		Cause: text.Say("The wrong marble moves first", "구슬을 움직이는 순서가 틀림"),
		Fix: text.Say("The marble nearer the low side rolls first. If both end on one cell, the one that rolled further steps back.",
			"기울인 쪽에 가까운 구슬이 먼저 굴러요. 같은 칸에 멈추면 더 많이 구른 구슬을 한 칸 뒤로 보내세요."),
		Variants: wrongMarbleFirst("DRUL"),
	},
	{
		Cause: text.Say("The wrong marble moves first on up and down tilts", "위아래로 기울일 때 구슬 순서가 틀림"),
		Fix: text.Say("On `U` the upper marble rolls first, on `D` the lower. Compare rows there, not columns.",
			"`U`는 위쪽 구슬, `D`는 아래쪽 구슬이 먼저예요. 열이 아니라 행을 비교하는지 확인하세요."),
		Variants: wrongMarbleFirst("DU"),
	},
	{
		Cause: text.Say("The wrong marble moves first on left and right tilts", "좌우로 기울일 때 구슬 순서가 틀림"),
		Fix: text.Say("On `L` the left marble rolls first, on `R` the right. Compare columns there, not rows.",
			"`L`은 왼쪽 구슬, `R`은 오른쪽 구슬이 먼저예요. 행이 아니라 열을 비교하는지 확인하세요."),
		Variants: wrongMarbleFirst("RL"),
	},
	{
		Cause: text.Say("One losing tilt ends the search", "파란 구슬이 한 번 빠지면 탐색을 중단함"),
		Fix: text.Say("When blue drops, only that tilt is lost. Use `continue` there, not `return` or `break`.",
			"파란 구슬이 빠지면 그 방향만 버리면 돼요. `return`이나 `break` 대신 `continue`를 쓰세요."),
		Variants: mistake.InOrders(orders, giveUpAtLoss, breakAtLoss),
	},
	{
		Cause: text.Say("Tilts in which red does not move are skipped", "빨간 구슬이 안 움직이는 방향을 건너뜀"),
		Fix: text.Say("Blue may have to be moved aside first. Skip a tilt only when neither marble moves.",
			"파란 구슬부터 치워야 할 때가 있어요. 두 구슬 모두 그대로일 때만 건너뛰세요."),
		Variants: mistake.WrongSearches(physics(skipStillRed)),
	},
	{
		Cause: text.Say("The ten-tilt limit is still there", "10회 제한이 남아 있음"),
		Fix: text.Say("15653 has no limit. Search until the queue is empty.",
			"15653에는 횟수 제한이 없어요. 큐가 빌 때까지 탐색하세요."),
		Variants: mistake.WrongSearches(changeLimit(solver.NoLimit, tiltLimit)),
	},
	{
		Cause: text.Say("The board or a table is changed and not restored", "보드나 배열을 바꾼 뒤 되돌리지 않음"),
		Fix: text.Say("Leave the board as it is and keep the marbles in the state; check your array bounds too.",
			"보드는 그대로 두고 구슬 위치만 상태로 들고 다니세요. 배열 범위도 확인해 보세요."),
		Symptom: solver.Crashed,
	},
	// Nothing ever drops, so a search without a visited set tries every route.
	{
		Cause: text.Say("There is no visited set", "방문 체크가 없음"),
		Fix: text.Say("Without one the search grows fourfold with each tilt. Visit each pair of positions once.",
			"기울일 때마다 경우의 수가 4배로 늘어요. 두 구슬의 위치 조합마다 한 번만 방문하세요."),
		Symptom: solver.TimedOut,
		Witness: "10 10\n" + layout.Grid{
			"##########",
			"#R.......#",
			"#........#",
			"#........#",
			"#........#",
			"#....O...#",
			"#........#",
			"#........#",
			"#.......B#",
			"##########",
		}.String(),
	},
}

func visitRedAlone(_ solver.Board, s *solver.BFS) { s.Visit = solver.Once(redOf) }

// visitApartUnlessBoth skips a state if each marble has been on its cell.
func visitApartUnlessBoth(_ solver.Board, s *solver.BFS) {
	red, blue := solver.Once(redOf), solver.Once(blueOf)
	s.Visit = func(state solver.State) bool {
		newRed, newBlue := red(state), blue(state)
		return newRed || newBlue
	}
}

// visitApartUnlessEither skips it if one has.
func visitApartUnlessEither(_ solver.Board, s *solver.BFS) {
	red, blue := map[cell]bool{}, map[cell]bool{}
	s.Visit = func(state solver.State) bool {
		m := unpack(state)
		if red[m.red] || blue[m.blue] {
			return false
		}
		red[m.red], blue[m.blue] = true, true
		return true
	}
}

func redOf(s solver.State) solver.State  { return solver.State(unpack(s).red) }
func blueOf(s solver.State) solver.State { return solver.State(unpack(s).blue) }

func changeLimit(right, wrong int) solver.WrongSearch {
	return func(_ solver.Board, s *solver.BFS) {
		if s.Limit == right {
			s.Limit = wrong
		}
	}
}

func giveUpAtLoss(b solver.Board, s *solver.BFS) {
	lost := false
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		next, outcome := b.Step(state, m)
		if lost = lost || outcome == solver.Lost; lost {
			return next, solver.Lost
		}
		return next, outcome
	}
}

// breakAtLoss gives up only the tilts that are left from the same state.
func breakAtLoss(b solver.Board, s *solver.BFS) {
	var abandoned solver.State // no state is 0, which is a corner
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		next, outcome := b.Step(state, m)
		if outcome == solver.Lost || state == abandoned {
			abandoned, outcome = state, solver.Lost
		}
		return next, outcome
	}
}

// wrongTilt turns the right result of a tilt into a mistaken one.
type wrongTilt func(b *board, from, to marbles, d direction) marbles

func physics(change wrongTilt) solver.WrongSearch {
	return func(right solver.Board, s *solver.BFS) {
		b := right.(*board)
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			from, d := unpack(state), directionOf(m)
			to := change(b, from, b.tilt(from, d), d)
			return to.pack(), b.outcome(to)
		}
	}
}

func redTestedFirst(b *board, from, to marbles, _ direction) marbles {
	if to.red == b.hole {
		to.blue = from.blue
	}
	return to
}

func droppedRedBlocks(b *board, from, to marbles, d direction) marbles {
	if to.red == to.blue && !from.redTrails(d) {
		to.blue -= b.strides[d]
	}
	return to
}

func skipStillRed(_ *board, from, to marbles, _ direction) marbles {
	if to.red == from.red {
		return from
	}
	return to
}

// wrongMarbleFirst changes the given tilts where both marbles head for one cell.
func wrongMarbleFirst(spoiled string) []solver.Variant {
	when := func(change wrongTilt) solver.WrongSearch {
		return physics(func(b *board, from, to marbles, d direction) marbles {
			if strings.IndexByte(spoiled, tilts[d]) < 0 || b.roll(from.red, d) != b.roll(from.blue, d) {
				return to
			}
			return change(b, from, to, d)
		})
	}
	return mistake.WrongSearches(
		when(swapPlaces), when(trailerFirst),
		when(ifRedTrails(true, swapPlaces)), when(ifRedTrails(true, trailerFirst)),
		when(ifRedTrails(false, swapPlaces)), when(ifRedTrails(false, trailerFirst)),
	)
}

// ifRedTrails is for a program that always picks the same marble, and so is right half of the time.
// Comparing the wrong axis does that too, since the marbles tie on it.
func ifRedTrails(trails bool, change wrongTilt) wrongTilt {
	return func(b *board, from, to marbles, d direction) marbles {
		if from.redTrails(d) != trails {
			return to
		}
		return change(b, from, to, d)
	}
}

// swapPlaces backs the wrong marble off.
func swapPlaces(_ *board, _, to marbles, _ direction) marbles { return marbles{to.blue, to.red} }

// trailerFirst stops the marble behind against one that has not rolled yet.
func trailerFirst(b *board, from, to marbles, d direction) marbles {
	if from.redTrails(d) {
		return marbles{from.blue - b.strides[d], to.blue}
	}
	return marbles{to.red, from.red - b.strides[d]}
}
