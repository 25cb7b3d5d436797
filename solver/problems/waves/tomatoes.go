package waves

import (
	"context"
	"image/color"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
)

const empty, unripe, ripe = -1, '0', '1'

var (
	unripeTile = &render.Tile{Emoji: "🟢", Shortcode: ":green_circle:", Glyph: '0', Name: "unripe", Shape: render.Ring, Ink: color.RGBA{88, 168, 72, 255}}
	ripeTile   = &render.Tile{Emoji: "🍅", Shortcode: ":tomato:", Glyph: '1', Name: "ripe", Shape: render.Ball, Ink: color.RGBA{216, 48, 40, 255}}
	newTile    = &render.Tile{Emoji: "🟠", Shortcode: ":orange_circle:", Glyph: '+', Name: "ripening", Shape: render.Ball, Ink: color.RGBA{240, 144, 24, 255}}
	neverTile  = scenes.Spreading.Missed.Named("never ripens")

	ripeningTiles = scenes.WaveTiles{Open: unripeTile, Taken: ripeTile, Front: newTile, Missed: neverTile}

	box = layout.Spaced(layout.Floor(unripe, 14, unripeTile, newTile, neverTile), layout.Wall(empty, 5, render.Wall.Named("empty")), layout.Plain(ripe, 2, ripeTile))
)

var stackedTomatoes = &solver.Problem{
	Listing: solver.Listing{
		ID: 7569, Title: text.Say("Tomatoes in 3D", "토마토 (3차원)"), Aliases: []string{"토마토"}, Assigned: 11, Seconds: 1, MemoryMB: 256,
		Statement: text.Say(
			"`1` is a ripe tomato, `0` an unripe one, and `-1` an empty cell; the layers come bottom first. Each day all ripe tomatoes ripen their six neighbours, the ones above and below included. Count the days until none is unripe.",
			"`1`은 익은 토마토, `0`은 익지 않은 토마토, `-1`은 빈칸이고, 맨 아래 상자부터 주어져요. 하루가 지나면 익은 토마토의 위, 아래, 앞, 뒤, 왼쪽, 오른쪽에 있는 토마토가 모두 익어요. 전부 익을 때까지 며칠이 걸리는지 구하세요."),
		Example: "5 3 2\n1 0 -1 0 0\n0 0 -1 0 0\n-1 -1 -1 0 0\n0 0 0 0 -1\n-1 0 -1 -1 0\n0 0 0 -1 0\n",
	},
	Largest:  largestBoxes,
	In:       boxOf(layout.Cols("M", 2, 100), layout.Rows("N", 2, 100), layout.Layers("H", 1, 100)),
	Out:      solver.Count{Else: "-1"},
	Mistakes: stackMistakes,
	Process:  &solver.Process{Run: ripen, Start: func(c layout.Content) render.Scene { return withStoreys(c, box.Scene(c)) }},
}

func boxOf(sizes ...layout.Field) *layout.Layout {
	return (&layout.Layout{Head: []layout.Line{sizes}, Cells: box}).
		Promising(func(c layout.Content) bool { return slices.ContainsFunc(c.Cells, flood.Not(empty)) }, text.Say("it promises a tomato", "토마토가 하나 이상 있어야 해요"))
}

var ripeningWords = scenes.WaveWords{
	Summary: func(w scenes.Wave) text.Text {
		if w.Missed == 0 {
			return text.Counted(w.Steps, "all are ripe after %d day", "all are ripe after %d days", "%d일 만에 모두 익어요")
		}
		return text.Say("%s (%s)", "%s (%s)", text.Counted(w.Missed, "%d tomato never ripens", "%d tomatoes never ripen", "토마토 %d개는 끝내 익지 않아요"), w.NameMissed())
	},
	Progress: text.DayOf,
	Event: func(w scenes.Wave, day int) text.Text {
		switch {
		case day > 0:
			return text.Say("%s (🟠), %d left", "%s(🟠), 남은 토마토 %d개", text.Counted(w.New(day), "%d tomato ripens", "%d tomatoes ripen", "토마토 %d개가 익음"), w.Left(day))
		case w.Missed > 0:
			return text.Say("🟣 is never reached", "🟣 표시는 끝내 익지 않는 토마토예요")
		case w.Steps > 0:
			return text.Say("%d ripe and %d unripe; 🟠 ripens last", "익은 토마토 %d개, 안 익은 토마토 %d개. 🟠 표시는 마지막에 익는 토마토예요", w.Taken(0), w.Left(0))
		default:
			return text.Text{}
		}
	},
}

// ripen is code because rules know no layers.
func ripen(_ context.Context, c layout.Content) (solver.Result, error) {
	f := flood.New(c, flood.Not(empty))
	w := scenes.Flooded(c, f, f.From(flood.Find(c.Cells, ripe)...), len(c.Cells)-layout.Tally(c.Cells, empty))
	output := strconv.Itoa(w.Steps)
	if w.Missed > 0 {
		output = "-1"
	}
	return solver.Result{Output: output, Summary: ripeningWords.Summary(w), Replay: ripeningWords.Replay(w, func(day int) render.Scene {
		scene := box.Scene(c)
		w.Spread(scene, day, ripeningTiles)
		return withStoreys(c, scene)
	})}, nil
}

func withStoreys(c layout.Content, scene render.Scene) render.Scene {
	scene.Storeys = c.Layers
	return scene
}
