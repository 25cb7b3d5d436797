package simulations

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
)

const maxDays = 2000

var unionTile = render.Trail.Named("in a union")

var migration = &solver.Problem{
	Listing: solver.Listing{
		ID: 16234, Title: text.Say("Migration", "인구 이동"), Assigned: 16, Seconds: 2, MemoryMB: 512,
		CodeTree: solver.CodeTree{Title: "토스트 계란틀", Slug: "toast-eggmold"}, Common: []string{"Migration"},
		Statement: text.Say(
			"Each day, neighbours whose populations differ by L to R open their border, and every country of a union gets the union's mean, rounded down. Count the days on which a border opens.",
			"매일 인구 차이가 L 이상 R 이하인 이웃 나라끼리 국경을 열고, 연합에 속한 나라의 인구는 연합의 평균(소수점 버림)이 돼요. 국경이 열리는 날이 며칠인지 구하세요."),
		Example: "4 10 30\n10 25 90 95\n40 70 60 20\n15 80 35 55\n100 45 30 5\n",
	},
	Largest: largestWorlds,
	In: &layout.Layout{
		// With L at 0, equal neighbours would open their border for ever.
		Head: []layout.Line{{
			layout.Side("N", 1, 50),
			layout.Number("L", 1, 100).Solving(1, 100).Means(text.Say("least difference", "인구 차이의 하한")),
			layout.Number("R", 1, 100).Means(text.Say("greatest difference", "인구 차이의 상한")),
		}},
		Cells:  layout.Numbers(100),
		Repair: func(c layout.Content) { slices.Sort(c.Numbers) },
		BrokenGuarantee: func(c layout.Content) text.Text {
			if c.Numbers[0] > c.Numbers[1] {
				return text.Say("`L` is more than `R`", "`L` 값이 `R`보다 커요")
			}
			count := 0
			for range days(c) {
				if count++; count > maxDays {
					return text.Say("it promises at most %d days", "인구 이동이 %d일 안에 끝나는 입력만 주어져요", maxDays)
				}
			}
			return text.Text{}
		},
	},
	Out:      solver.Count{},
	Mistakes: migrationMistakes,
	Process: &solver.Process{
		Run:   migrate,
		Start: func(c layout.Content) render.Scene { return drawCountries(c, c.Cells, nil) },
	},
}

// day is the populations after one, and what moved in it.
type day struct {
	people            []layout.Symbol
	unions, countries int
}

// unions yields the groups of countries that open their borders to each other.
func unions(c layout.Content, people []layout.Symbol) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		f := flood.New(c, func(layout.Symbol) bool { return true })
		f.Joins = func(from, to int) bool {
			gap := people[from].Int() - people[to].Int()
			gap = max(gap, -gap)
			return c.Numbers[0] <= gap && gap <= c.Numbers[1]
		}
		for region := range f.Regions() {
			if len(region) > 1 && !yield(region) {
				return
			}
		}
	}
}

func days(c layout.Content) iter.Seq[day] {
	return func(yield func(day) bool) {
		for before := c.Cells; ; {
			today := day{people: slices.Clone(before)}
			for union := range unions(c, before) {
				total := 0
				for _, country := range union {
					total += before[country].Int()
				}
				for _, country := range union {
					today.people[country] = layout.Num(total / len(union))
				}
				today.unions, today.countries = today.unions+1, today.countries+len(union)
			}
			if today.unions == 0 || !yield(today) {
				return
			}
			before = today.people
		}
	}
}

func migrate(ctx context.Context, c layout.Content) (solver.Result, error) {
	history := []day{{people: c.Cells}}
	for today := range days(c) {
		if history = append(history, today); ctx.Err() != nil {
			return solver.Result{}, ctx.Err()
		}
	}
	count := len(history) - 1
	replay := solver.Replay{Steps: count, Progress: text.DayOf, Tables: true}
	replay.Event = func(step int) text.Text {
		switch today := history[step]; {
		case count == 0:
			return text.Say("no two neighbours differ by %d to %d", "인구 차이가 %d 이상 %d 이하인 이웃이 없어요", c.Numbers[0], c.Numbers[1])
		case step == 0:
			return text.Say("the countries in brackets open a border on the first day", "괄호 친 나라가 첫날 국경을 열어요")
		default:
			return text.Say("%d countries (in brackets) even out in %s", "%d개 나라(괄호)가 %s를 이뤄 인구를 나눔", today.countries, text.Counted(today.unions, "%d union", "%d unions", "연합 %d개"))
		}
	}
	replay.Scenes = func(step int) []render.Scene {
		return []render.Scene{drawCountries(c, history[step].people, unions(c, history[max(0, step-1)].people))}
	}
	return solver.Result{Output: strconv.Itoa(count), Summary: text.Counted(count, "people move on %d day", "people move on %d days", "인구 이동은 %d일 동안 일어나요"), Replay: replay}, nil
}

func drawCountries(c layout.Content, people []layout.Symbol, moving iter.Seq[[]int32]) render.Scene {
	scene := scenes.Table(c.Cols, people)
	if moving != nil {
		for union := range moving {
			scenes.Paint(scene, union, unionTile)
		}
	}
	return scene
}
