package simulations

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
)

const (
	sharkCell   = '9'
	firstSize   = 2
	largestFish = 6
)

var (
	sharkTile = walk.Runner("🦈", ":shark:", 'S').Named("shark")
	sea       = func() *layout.Legend {
		cells := []layout.Cell{layout.Plain(nothing, 8, render.Floor, render.Trail)}
		for i, fish := range walk.Keycaps(color.RGBA{16, 128, 144, 255})[:largestFish] {
			cells = append(cells, layout.Plain(layout.Num(i+1), (largestFish-i+1)/2, fish))
		}
		return layout.Spaced(append(cells, layout.Piece(sharkCell, sharkTile))...)
	}()
)

var shark = &solver.Problem{
	Listing: solver.Listing{
		ID: 16236, Title: text.Say("Baby shark", "아기 상어"), Assigned: 17, Seconds: 2, MemoryMB: 512,
		CodeTree: solver.CodeTree{Title: "전투 로봇", Slug: "fighting-robot"},
		Statement: text.Say(
			"`9` is the shark, of size 2, and `1` to `6` are fish. It passes fish of its own size, and eats the nearest smaller one: the topmost, and then the leftmost. It grows after as many meals as its size. Count its steps until nothing is left to eat.",
			"`9`는 크기 2인 아기 상어, `1`~`6`은 물고기예요. 크기가 같은 물고기가 있는 칸은 지나갈 수만 있고, 더 작은 물고기 중 가장 가까운 것(같으면 위쪽, 그다음 왼쪽)을 먹어요. 자기 크기와 같은 수의 물고기를 먹으면 크기가 1 커져요. 더 먹을 것이 없을 때까지 움직인 칸 수를 구하세요."),
		Example: "5\n0 2 0 3 1\n0 4 0 0 0\n1 0 9 5 0\n0 3 0 2 0\n2 0 0 6 0\n",
	},
	Largest:  largestSeas,
	In:       &layout.Layout{Head: []layout.Line{{layout.Side("N", 2, 20)}}, Cells: sea},
	Out:      solver.Count{},
	Mistakes: sharkMistakes,
	Process:  &solver.Process{Run: feed, Start: sea.Scene},
}

// meal is the way to a fish, and how the shark is once it has eaten.
type meal struct {
	way               []int32
	size, eaten, time int // eaten counts since it last grew
}

func (m meal) cell() int32 { return m.way[len(m.way)-1] }

func feed(ctx context.Context, c layout.Content) (solver.Result, error) {
	fish, f := slices.Clone(c.Cells), flood.New(c, flood.Not(0))
	meals := []meal{{way: flood.Find(c.Cells, sharkCell), size: firstSize}}
	for now := meals[0]; ; meals = append(meals, now) {
		fish[now.cell()] = nothing
		f.Reset(fish, func(cell layout.Symbol) bool { return cell.Int() <= now.size })
		prey := nearest(f, f.From(now.cell()), func(cell int32) bool { return fish[cell] != nothing && fish[cell].Int() < now.size })
		if prey < 0 {
			break
		}
		if now = (meal{f.Way(prey), now.size, now.eaten + 1, now.time + int(f.Steps[prey])}); now.eaten == now.size {
			now.size, now.eaten = now.size+1, 0
		}
	}
	last := meals[len(meals)-1]
	summary := text.Say("it eats %d fish in %s, and ends at size %d", "물고기 %d마리를 먹는 데 %s가 걸리고, 마지막 크기는 %d", len(meals)-1, text.Seconds(last.time), last.size)
	if last.time == 0 {
		summary = text.Say("there is no fish that it can reach and eat", "먹으러 갈 수 있는 물고기가 없어요")
	}
	return solver.Result{Output: strconv.Itoa(last.time), Summary: summary, Replay: solver.Replay{
		Steps:    len(meals) - 1,
		Progress: func(step, total int) text.Text { return text.Say("Meal %d of %d", "먹이 %d/%d", step, total) },
		Event:    func(step int) text.Text { return tellMeal(c, meals, step) },
		Scenes:   func(step int) []render.Scene { return drawMeal(c, meals, step) },
	}}, ctx.Err()
}

func tellMeal(c layout.Content, meals []meal, step int) text.Text {
	m := meals[step]
	switch {
	case len(meals) == 1:
		return text.Text{}
	case step == 0:
		return text.Say("the shark's size is 2, and 🟨 is where it will swim", "상어의 크기는 2이고, 🟨 표시는 지나갈 칸이에요")
	}
	growth := text.Say("its size is %d, with %d eaten towards the next", "상어 크기 %d, 이 크기에서 %d마리째", m.size, m.eaten)
	if m.eaten == 0 {
		growth = text.Say("it grows to %d", "상어가 자라 크기 %d", m.size)
	}
	return text.Say("the shark swims %s and eats the size-%c fish at %s; %s (%s so far)", "%[1]s 헤엄쳐 %[3]s에 있는 크기 %[2]c 물고기를 먹음. %[4]s (지금까지 %[5]s)",
		steps(len(m.way)-1), c.Cells[m.cell()], text.At(c.Place(int(m.cell()))), growth, text.Seconds(m.time))
}

func drawMeal(c layout.Content, meals []meal, step int) []render.Scene {
	scene := sea.Scene(c)
	for _, eaten := range meals[:max(1, step)] {
		scene.Ground[eaten.cell()] = render.Floor
	}
	for _, m := range meals[1:] {
		if step == 0 {
			scene.Ground = withTrail(scene.Ground, m.way)
		}
	}
	scene.Status = fmt.Sprintf("size %d · %d s", meals[step].size, meals[step].time)
	return travel(scene, sharkTile, meals[step].way)
}
