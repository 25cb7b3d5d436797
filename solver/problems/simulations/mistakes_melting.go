package simulations

import (
	"fmt"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func cheeseMistakes() mistake.List {
	return slices.Concat(airMistakes(1), mistake.List{
		{
			Cause: text.Say("The last count is lost when all melts in one hour", "한 시간 만에 다 녹을 때 직전의 치즈 칸 수가 틀림"),
			Fix: text.Say("Count the cheese before each hour, the first included.",
				"맨 처음을 포함해 매시간 녹이기 전에 치즈를 세어 두세요."),
			Variants: mistake.Models(warming{sides: 1, countsAfter: true}),
		},
		{
			Cause:    text.Say("The cheese is counted after it has all melted", "다 녹은 뒤의 치즈를 셈"),
			Fix:      text.Say("The second line is what there was as the last hour began.", "둘째 줄은 모두 녹기 한 시간 전에 남아 있던 칸 수예요."),
			Variants: mistake.Programs(func(c solver.Case) string { return fmt.Sprint(len(melt(c.Content, 1).left)-1, "\n0") }),
		},
	})
}

func firmCheeseMistakes() mistake.List {
	return slices.Concat(airMistakes(2), mistake.List{
		{
			Cause:    text.Say("One side on the air melts the cheese", "한 변만 공기에 닿아도 녹임"),
			Fix:      text.Say("It takes at least two.", "두 변 이상 닿아야 녹아요."),
			Variants: mistake.Programs(func(c solver.Case) string { return melt(c.Content, 1).result().Output }),
		},
		{
			Cause:    text.Say("Sides on the air are counted again next hour", "공기에 닿은 횟수가 다음 시간까지 누적됨"),
			Fix:      text.Say("Set every cell's count to 0 as each hour begins.", "매시간 칸마다 닿은 횟수를 0으로 초기화하세요."),
			Variants: mistake.Models(warming{sides: 2, addsUp: true}),
		},
		{
			Cause:   text.Say("Cheese is marked visited at its first contact", "치즈에 처음 닿을 때 방문 체크를 함"),
			Fix:     text.Say("The second contact is then lost, and nothing melts. Mark only the air.", "두 번째 접촉을 세지 못해 녹지 않아요. 공기에만 방문 체크를 하세요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
	})
}

func airMistakes(sides int) mistake.List {
	return mistake.List{
		{
			Cause:    text.Say("Sealed holes count as air", "치즈 안쪽의 구멍도 바깥 공기로 봄"),
			Fix:      text.Say("Air is only what a search from the border reaches.", "가장자리에서 탐색해 닿는 칸만 공기예요."),
			Variants: mistake.Models(warming{sides: sides, holesAreAir: true}),
		},
		{
			Cause:    text.Say("A hole that is opened never becomes air", "열린 구멍을 바깥 공기로 바꾸지 않음"),
			Fix:      text.Say("Search for the air again every hour, with visited cleared.", "매시간 방문 배열을 초기화하고 바깥 공기를 다시 찾으세요."),
			Variants: mistake.Models(warming{sides: sides, holesStay: true}),
		},
		{
			Cause:    text.Say("Cheese that has just melted melts more in the same hour", "방금 녹은 칸이 같은 시간에 옆 칸을 녹임"),
			Fix:      text.Say("List all that will melt, and only then take it away.", "녹을 칸을 모두 모은 다음 한꺼번에 지우세요."),
			Variants: mistake.Models(warming{sides: sides, atOnce: true}, warming{sides: sides, inSearch: true}),
		},
		mistake.OneTooHigh, mistake.OneTooLow, mistake.Diagonals(warming{sides: sides}), mistake.WrongDirections(warming{sides: sides}, 4),
		mistake.DeepRecursion, mistake.MarkedLate,
	}
}

// warming is right with only its sides set. With one side, it prints the last count too.
type warming struct {
	sides                                               int
	holesAreAir, holesStay, atOnce, addsUp, countsAfter bool
	inSearch                                            bool // the search melts what it touches, and gets in at the next touch
}

func (w warming) Run(c layout.Content, g mistake.Graph) string {
	cells, contacts, hours, last := slices.Clone(c.Cells), make([]int, len(g)), 0, 0
	var air []int // not negative where there is some
	for cheese := mistake.Find(cells, solid); cheese != nil; cheese = mistake.Find(cells, solid) {
		if hours++; hours > len(g) {
			return solver.NoAnswer
		}
		if hours > 1 || !w.countsAfter {
			last = len(cheese)
		}
		if w.inSearch {
			w.meltInSearch(cells, g)
			continue
		}
		if w.holesAreAir {
			air = g.Steps(mistake.Into(cells), mistake.Find(cells, nothing)...)
		} else if hours == 1 || !w.holesStay {
			air = g.Steps(mistake.Into(cells, nothing), 0)
		}
		before := air
		if !w.atOnce {
			before = slices.Clone(air)
		}
		for _, cell := range cheese {
			if contacts[cell] += count(g[cell], func(beside int) bool { return before[beside] >= 0 }); contacts[cell] >= w.sides {
				cells[cell], air[cell] = nothing, 0
			}
		}
		if !w.addsUp {
			clear(contacts)
		}
	}
	if w.sides == 1 {
		return fmt.Sprint(hours, "\n", last)
	}
	return strconv.Itoa(hours)
}

func (w warming) meltInSearch(cells []layout.Symbol, g mistake.Graph) {
	contacts := make([]int, len(g))
	g.Steps(func(_, to int) bool {
		wasAir := cells[to] == nothing
		if contacts[to]++; contacts[to] >= w.sides {
			cells[to] = nothing
		}
		return wasAir
	}, 0)
}

func count(cells []int, holds func(cell int) bool) (n int) {
	for _, cell := range cells {
		if holds(cell) {
			n++
		}
	}
	return n
}

func icebergMistakes() mistake.List {
	return mistake.List{
		{
			Cause: text.Say("Ice that has just melted melts its neighbour in the same year", "방금 녹은 칸이 같은 해에 옆 칸을 녹임"),
			Fix: text.Say("Count every cell's sea first, and only then lower the heights.",
				"칸마다 맞닿은 바다의 수를 먼저 모두 센 다음 한꺼번에 높이를 낮추세요."),
			Variants: mistake.Models(icebergModel{inPlace: true}),
		},
		{
			Cause:    text.Say("Ice that vanishes whole does not give 0", "갈라지지 않고 다 녹는 경우를 놓침"),
			Fix:      text.Say("Stop when no piece is left, and print `0`.", "남은 덩어리가 없으면 멈추고 `0`을 출력하세요."),
			Variants: append(mistake.Models(icebergModel{printsYear: true}), mistake.Where(func(c solver.Case) bool { return mistake.Right(c) == "0" })),
		},
		{
			Cause:    text.Say("A height below 0 is not seen as sea", "음수가 된 높이를 바다로 보지 않음"),
			Fix:      text.Say("Stop each height at 0: `max(0, h - sea)`.", "높이는 0에서 멈춰야 해요. `max(0, h - sea)`를 쓰세요."),
			Variants: mistake.Models(icebergModel{sinks: true}),
		},
		{
			Cause:    text.Say("Enclosed lakes do not melt the ice", "안쪽의 호수를 바다로 보지 않음"),
			Fix:      text.Say("Every `0` counts, wherever it is.", "어디에 있든 `0`은 모두 바다예요."),
			Variants: mistake.Models(icebergModel{noLakes: true}),
		},
		mistake.OneTooHigh, mistake.OneTooLow, mistake.Diagonals(icebergModel{}), mistake.DeepRecursion,
		{
			Cause:   text.Say("The whole board is copied and scanned every year", "해마다 보드 전체를 복사하고 훑음"),
			Fix:     text.Say("At most 10,000 cells are ice. Keep a list of those.", "빙산은 많아야 10,000칸이에요. 그 칸들만 목록으로 관리하세요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
	}
}

// icebergModel is right as its zero value.
type icebergModel struct{ inPlace, printsYear, sinks, noLakes bool }

func (t icebergModel) Run(c layout.Content, g mistake.Graph) string {
	heights := slices.Clone(c.Cells)
	for year := 0; year <= 10*len(g); year++ {
		switch pieces := len(g.Regions(func(_, to int) bool { return heights[to] > nothing })); {
		case pieces > 1 || pieces == 0 && t.printsYear:
			return strconv.Itoa(year)
		case pieces == 0:
			return "0"
		}
		before := heights
		if !t.inPlace {
			before = slices.Clone(heights)
		}
		isSea := func(cell int) bool { return before[cell] == nothing }
		if t.noLakes {
			outside := g.Steps(mistake.Into(before, nothing), 0)
			isSea = func(cell int) bool { return outside[cell] >= 0 }
		}
		for cell, height := range heights {
			if height > nothing {
				heights[cell] = layout.Num(height.Int() - count(g[cell], isSea))
				if !t.sinks {
					heights[cell] = max(heights[cell], nothing)
				}
			}
		}
	}
	return solver.NoAnswer
}
