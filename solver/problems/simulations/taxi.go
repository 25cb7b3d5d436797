package simulations

import (
	"context"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
)

const building = '1'

var (
	taxiTile  = walk.Runner("🚕", ":taxi:", 'T').Named("taxi")
	riderTile = &render.Tile{Emoji: "🙋", Shortcode: ":person_raising_hand:", Glyph: 'P', Name: "passenger", Shape: render.Ring, Ink: color.RGBA{216, 40, 56, 255}}

	streets  = layout.Spaced(layout.Floor(nothing, 3, render.Floor), layout.Wall(building, 1, render.Wall))
	place    = layout.Line{layout.Row("r", 1), layout.Col("c", 1)}
	rideLine = layout.Line{
		layout.Row("r1", 1).Means(text.Say("row of the start", "출발 행")), layout.Col("c1", 1).Means(text.Say("column of the start", "출발 열")),
		layout.Row("r2", 1).Means(text.Say("row of the destination", "목적지 행")), layout.Col("c2", 1).Means(text.Say("column of the destination", "목적지 열")),
	}
)

var taxi = &solver.Problem{
	Listing: solver.Listing{
		ID: 19238, Title: text.Say("Start taxi", "스타트 택시"), Assigned: 10, Seconds: 1, MemoryMB: 512,
		CodeTree: solver.CodeTree{Title: "자율주행 전기차", Slug: "autonomous-electric-car"},
		Statement: text.Say(
			"`1` is a wall. The taxi fetches the nearest passenger (the topmost, and then the leftmost) and delivers them. Each step burns one fuel, and a delivery earns twice the fuel that the ride took. Print the fuel left when all are delivered.",
			"`1`은 벽이에요. 택시는 가장 가까운 승객(같으면 위쪽, 그다음 왼쪽)을 태워 목적지까지 가요. 한 칸에 연료 1이 들고, 목적지에 도착하면 승객을 태우고 이동하며 쓴 연료의 두 배를 충전해요. 모두 데려다준 뒤 남은 연료를 출력하세요."),
		Example: "6 3 12\n0 0 0 0 1 0\n0 1 1 0 1 0\n0 0 0 0 0 0\n1 0 1 1 0 1\n0 0 0 1 0 0\n0 1 0 0 0 0\n3 3\n1 1 5 1\n3 6 1 4\n6 3 5 6\n",
	},
	Largest: largestCities,
	In: &layout.Layout{
		Head: []layout.Line{{
			layout.Side("N", 2, 20),
			layout.Count("M", 1, 400).Means(text.Say("passengers", "승객 수")),
			layout.Number("F", 1, 500_000).Means(text.Say("fuel at the start", "처음 연료")),
		}},
		Cells: streets,
		Lists: []layout.List{
			{Name: text.Say("taxi", "택시"), Line: place},
			{Name: text.Say("passenger", "승객"), Counted: true, Line: rideLine},
		},
		Check: checkPlaces, Repair: clearPlaces,
		BrokenGuarantee: func(c layout.Content) text.Text {
			if slices.ContainsFunc(c.Lists[1], func(ride []int) bool { return cellAt(c, ride) == cellAt(c, ride[2:]) }) {
				return text.Say("a passenger starts at their own destination", "출발지와 목적지가 같은 승객이 있어요")
			}
			return text.Text{}
		},
	},
	Out:      solver.Count{Else: "-1"},
	Mistakes: taxiMistakes,
	Process: &solver.Process{
		Run: drive,
		Start: func(c layout.Content) render.Scene {
			return travel(drawStreets(c, nil), taxiTile, []int32{cellAt(c, c.Lists[0][0])})[0]
		},
	},
}

// cellAt returns the cell that a line's first two numbers point to.
func cellAt(c layout.Content, line []int) int32 { return int32((line[0]-1)*c.Cols + line[1] - 1) }

func places(c layout.Content) []int32 {
	cells := []int32{cellAt(c, c.Lists[0][0])}
	for _, ride := range c.Lists[1] {
		cells = append(cells, cellAt(c, ride), cellAt(c, ride[2:]))
	}
	return cells
}

func checkPlaces(c layout.Content) error {
	for _, cell := range places(c) {
		if c.Cells[cell] == building {
			return text.Say("The taxi or a passenger's trip is at %s, which is a wall.", "%s은 벽이라서 택시의 위치나 승객의 출발지, 목적지가 될 수 없어요.", text.At(c.Place(int(cell))))
		}
	}
	waiting := make([]bool, len(c.Cells))
	for _, ride := range c.Lists[1] {
		cell := cellAt(c, ride)
		if waiting[cell] {
			return text.Say("Two passengers start at %s.", "%s에서 출발하는 승객이 둘이에요.", text.At(c.Place(int(cell))))
		}
		waiting[cell] = true
	}
	return nil
}

func clearPlaces(c layout.Content) {
	c.SpreadOut(c.Lists[1], 0, 1, 1)
	for _, cell := range places(c) {
		c.Cells[cell] = nothing
	}
}

// fare is one passenger's. If it fails, its ways end where the taxi stops.
type fare struct {
	fetch, carry []int32
	from, to     int32 // the passenger's; from is -1 if nobody can be reached
	fuel         int   // afterwards
	failure      text.Text
}

func drive(ctx context.Context, c layout.Content) (solver.Result, error) {
	waiting := map[int32]int32{}
	for _, ride := range c.Lists[1] {
		waiting[cellAt(c, ride)] = cellAt(c, ride[2:])
	}
	f, fares := flood.New(c, flood.Not(building)), []fare(nil)
	last := fare{to: cellAt(c, c.Lists[0][0]), fuel: c.Numbers[0]}
	for len(waiting) > 0 && last.failure.IsEmpty() {
		last = nextFare(c, f, last, waiting)
		delete(waiting, last.from)
		fares = append(fares, last)
	}
	result := solver.Result{Output: strconv.Itoa(last.fuel), Summary: text.Say("all are delivered, with %d fuel left", "모두 데려다주고 남은 연료는 %d", last.fuel)}
	if !last.failure.IsEmpty() {
		result.Output, result.Summary = "-1", text.Say("fare %d fails: %s", "%d번째 운행 실패: %s", len(fares), last.failure)
	}
	result.Replay = solver.Replay{
		Steps:    len(fares),
		Progress: func(step, _ int) text.Text { return text.Say("Fare %d of %d", "운행 %d/%d", step, len(c.Lists[1])) },
		Event:    func(step int) text.Text { return tellFare(c, fares, step) },
		Scenes:   func(step int) []render.Scene { return drawFare(c, fares, step) },
	}
	return result, ctx.Err()
}

func nextFare(c layout.Content, f *flood.Flood, before fare, waiting map[int32]int32) fare {
	wave := f.From(before.to)
	next := fare{fetch: []int32{before.to}, fuel: before.fuel}
	next.from = nearest(f, wave, func(cell int32) bool {
		_, waits := waiting[cell]
		return waits
	})
	if next.from < 0 {
		first := slices.Min(slices.Collect(maps.Keys(waiting)))
		next.failure = text.Say("no one who still waits can be reached, such as %s", "%s 등 남은 승객 누구에게도 갈 수 없어요", passengerAt(c, first))
		if len(waiting) == 1 {
			next.failure = text.Say("the one who still waits, %s, cannot be reached", "하나 남은 %s에게 갈 수 없어요", passengerAt(c, first))
		}
		return next
	}
	next.fetch, next.to = f.Way(next.from), waiting[next.from]
	f.Forget(wave)
	wave = f.From(next.from)
	defer f.Forget(wave)
	whose := passengerAt(c, next.from)
	fetching, riding := len(next.fetch)-1, int(f.Steps[next.to])
	switch {
	case fetching > next.fuel:
		next.fetch = next.fetch[:next.fuel+1]
		next.failure = text.Say("the nearest is %s, %s away, and the tank has %d", "가장 가까운 %s까지 %s인데 연료는 %d뿐이에요", whose, steps(fetching), next.fuel)
	case riding < 0:
		next.failure = text.Say("%s wants to go to %s, which cannot be reached", "%s의 목적지인 %s까지 갈 수 없어요", whose, text.At(c.Place(int(next.to))))
	case fetching+riding > next.fuel:
		next.carry = f.Way(next.to)[:next.fuel-fetching+1]
		next.failure = text.Say("the ride of %s is %s, and after the pick-up the tank has %d", "%s의 목적지까지 %s인데 태운 뒤 연료는 %d뿐이에요", whose, steps(riding), next.fuel-fetching)
	default:
		next.carry, next.fuel = f.Way(next.to), next.fuel-fetching+riding
	}
	return next
}

// passengerAt numbers the passengers in the input's order.
func passengerAt(c layout.Content, cell int32) text.Text {
	number := 1 + slices.IndexFunc(c.Lists[1], func(ride []int) bool { return cellAt(c, ride) == cell })
	return text.Say("passenger %d (%s)", "%d번 승객(%s)", number, text.At(c.Place(int(cell))))
}

func tellFare(c layout.Content, fares []fare, step int) text.Text {
	if step == 0 {
		return text.Say("fuel %d; 🙋 is a passenger, and 🟨 is where the taxi will drive", "연료 %d. 🙋 표시는 승객, 🟨 표시는 택시가 지나갈 길이에요", c.Numbers[0])
	}
	f := fares[step-1]
	if !f.failure.IsEmpty() {
		return f.failure
	}
	return text.Say("%s to %s, then %s to %s, which earns %d; fuel %d", "%[2]s까지 %[1]s, 목적지 %[4]s까지 %[3]s, 연료 %[5]d 충전. 남은 연료 %[6]d",
		steps(len(f.fetch)-1), passengerAt(c, f.from), steps(len(f.carry)-1), text.At(c.Place(int(f.to))), 2*(len(f.carry)-1), f.fuel)
}

// drawStreets shows the passengers who still wait after some fares.
func drawStreets(c layout.Content, done []fare) render.Scene {
	scene := streets.Scene(c)
	for _, ride := range c.Lists[1] {
		scene.Ground[cellAt(c, ride)] = riderTile
	}
	for _, f := range done {
		scene.Ground[f.from] = render.Floor
	}
	return scene
}

func drawFare(c layout.Content, fares []fare, step int) []render.Scene {
	scene := drawStreets(c, fares[:max(0, step-1)])
	if step == 0 {
		for _, f := range fares {
			scene.Ground = withTrail(scene.Ground, slices.Concat(f.fetch, f.carry))
		}
		scene.Status = fmt.Sprint("fuel ", c.Numbers[0])
		return travel(scene, taxiTile, fares[0].fetch[:1])
	}
	f := fares[step-1]
	if scene.Status = fmt.Sprint("fuel ", f.fuel); !f.failure.IsEmpty() {
		scene.Status = "-1"
	}
	if f.from >= 0 && scene.Ground[f.to] == render.Floor {
		scene.Ground[f.to] = walk.Goal
	}
	phases := travel(scene, taxiTile, f.fetch)
	if f.carry != nil {
		scene.Ground = withTrail(scene.Ground, f.fetch)
		scene.Ground[f.from] = render.Trail
		phases = append(phases, travel(scene, taxiTile, f.carry)...)
	}
	if !f.failure.IsEmpty() {
		phases[len(phases)-1].Sprites[0].Becomes = render.Failure
	}
	return phases
}
