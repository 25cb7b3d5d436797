package simulations

import (
	"math"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func migrationMistakes() mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause:    text.Say("Separate unions share one mean", "서로 다른 연합을 합쳐서 평균을 냄"),
			Fix:      text.Say("Start a new sum and a new list for each union.", "연합마다 합계와 나라 목록을 새로 시작하세요."),
			Variants: mistake.Models(migrating{oneMean: true}, migrating{runsOn: true}),
		},
		{
			Cause:    text.Say("Unions are counted instead of days", "일수가 아니라 연합의 수를 셈"),
			Fix:      text.Say("A day counts once, however many unions it has.", "연합이 여러 개여도 하루는 한 번만 세세요."),
			Variants: mistake.Models(migrating{countsUnions: true}),
		},
		{
			Cause: text.Say("A country is marked visited though its border stays shut", "국경이 열리지 않은 나라에도 방문 체크를 함"),
			Fix: text.Say("Another neighbour may still link it. Mark it only when it joins.",
				"다른 이웃과는 국경이 열릴 수 있어요. 연합에 들어갈 때만 방문 체크를 하세요."),
			Variants: inEveryOrder(migrating{marksRefused: true}),
		},
		{
			Cause:    text.Say("A difference of exactly L or R opens no border", "인구 차이가 정확히 L이나 R일 때 국경을 열지 않음"),
			Fix:      text.Say("Both ends count: `L <= d <= R`.", "양 끝도 포함이에요. `L <= d <= R`로 검사하세요."),
			Variants: mistake.Misread(narrowed(1, 0), narrowed(0, 1), narrowed(1, 1)),
		},
		{
			Cause: text.Say("The mean is not rounded down", "평균의 소수점을 버리지 않음"),
			Fix:   text.Say("Use integer division.", "정수 나눗셈을 쓰세요."),
			Variants: mistake.Models(
				migrating{round: math.Round}, migrating{round: math.RoundToEven}, migrating{round: func(mean float64) float64 { return mean }}),
		},
		mistake.OneTooHigh, mistake.OneTooLow,
	}, mistake.WrongNeighbours(migrating{}, 4), mistake.List{
		{
			Cause:   text.Say("The board is swept again for every union", "연합마다 보드 전체를 다시 훑음"),
			Fix:     text.Say("Keep a list of each union's countries, and change only those.", "연합에 속한 나라를 목록으로 모아 그 칸만 바꾸세요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
		mistake.DeepRecursion,
	})
}

func narrowed(low, high int) func(*layout.Content) {
	return func(c *layout.Content) { c.Numbers[0], c.Numbers[1] = c.Numbers[0]+low, c.Numbers[1]-high }
}

// migrating is right as its zero value.
type migrating struct {
	oneMean, countsUnions, marksRefused bool
	runsOn                              bool // each union takes in those found before it that day
	round                               func(mean float64) float64
}

func (m migrating) Run(c layout.Content, g mistake.Graph) string {
	people, counted := make([]float64, len(c.Cells)), 0
	for country, char := range c.Cells {
		people[country] = float64(char.Int())
	}
	for range maxDays / 10 { // far more than a small board takes, unless it never ends
		refused := make([]bool, len(g))
		unions := slices.DeleteFunc(g.Regions(func(from, to int) bool {
			gap := math.Abs(people[from] - people[to])
			opens := !refused[to] && (from == to || float64(c.Numbers[0]) <= gap && gap <= float64(c.Numbers[1]))
			refused[to] = m.marksRefused && !opens
			return opens
		}), func(union []int) bool { return len(union) == 1 })
		if len(unions) == 0 {
			return strconv.Itoa(counted)
		}
		if counted++; m.countsUnions {
			counted += len(unions) - 1
		}
		if m.oneMean {
			unions = [][]int{slices.Concat(unions...)}
		}
		for i, union := range unions {
			if m.runsOn {
				union = slices.Concat(unions[:i+1]...)
			}
			m.share(people, union)
		}
	}
	return solver.NoAnswer
}

func (m migrating) share(people []float64, union []int) {
	total, round := 0.0, m.round
	if round == nil {
		round = math.Floor
	}
	for _, country := range union {
		total += people[country]
	}
	for _, country := range union {
		people[country] = round(total / float64(len(union)))
	}
}
