package render_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/judge/generate"
	"escapebot/internal/testkit/fixture"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func replayOf(t testing.TB, c solver.Case) solver.Replay { return fixture.Solution(t, c).Replay }

// watch decodes a board's GIF and tells, frame by frame, which cells are on each: R, B, P, # or a dot.
func watch(t *testing.T, pasted string) (frames []string, delays []int) {
	board := fixture.FirstCase(t, pasted)
	replay := replayOf(t, board)
	data, err := render.GIF(t.Context(), replay.Steps, replay.Scenes)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	rows, cols := board.Rows, board.Cols
	screen, side := image.NewRGBA(film.Image[0].Rect), film.Config.Width/cols
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		var cells []byte
		for i := range rows * cols {
			// Near the top of the cell, which is on a ring's rim and clear of any letter.
			cells = append(cells, cellOf(screen.RGBAAt(i%cols*side+side/2, i/cols*side+side/7)))
		}
		frames = append(frames, string(cells))
	}
	return frames, film.Delay
}

func cellOf(c color.RGBA) byte {
	switch {
	case c.R > 150 && c.G < 60:
		return 'R'
	case c.B > 200 && c.R < 50:
		return 'B'
	case c.B > 200 && c.R < 120:
		return 'P'
	case c.R > 100 && c.B < 70:
		return '#'
	default:
		return '.'
	}
}

func TestMarblesRollCellByCellAndDrop(t *testing.T) {
	frames, delays := watch(t, "######## #R....B# #####O## ########")
	var seen []string
	for _, frame := range frames {
		seen = append(seen, frame[9:15]+" "+frame[21:22])
	}
	want := []string{"R....B .", ".R...B .", "..R..B .", "...R.B .", "....RB .", ".....B R", ".....B ."}
	if seen = slices.Compact(seen); !slices.Equal(seen, want) {
		t.Errorf("got %q, want %q", seen, want)
	}
	if last := delays[len(delays)-1]; last < 200 || last != slices.Max(delays) {
		t.Errorf("the last frame does not hold: %v", delays)
	}
}

func TestWallsFall(t *testing.T) {
	frames, delays := watch(t, "#....... ........ ........ ........ ........ ........ ........ ........")
	second := 0
	for i, frame := range frames[:len(frames)-1] {
		if delays[i] < 30 {
			continue // still moving
		}
		want := bytes.Repeat([]byte("."), 64)
		want[8*second], want[56-7*second] = '#', 'P'
		if frame != string(want) {
			t.Errorf("second %d shows %s, want %s", second, frame, want)
		}
		second++
	}
	if second != 7 {
		t.Errorf("%d frames at rest", second)
	}
}

func TestALongReplayIsCapped(t *testing.T) {
	if frames, _ := watch(t, fixture.Staircase(100)); len(frames) > 100 || slices.Contains([]byte(frames[len(frames)-1]), 'R') {
		t.Errorf("%d frames, and red should have dropped by the last", len(frames))
	}
}

func TestTheLargestBoardIsScaledDownWithItsRouteInSight(t *testing.T) {
	row := strings.Repeat("0", 1000) + "\n"
	replay := replayOf(t, fixture.FirstCase(t, "1000 1000\n"+strings.Repeat(row, 1000), 2206))
	data, err := render.GIF(t.Context(), 1, replay.Scenes)
	if err != nil {
		t.Fatal(err)
	}
	first, err := gif.Decode(bytes.NewReader(data))
	if err != nil || first.Bounds().Dx() != 500 || first.At(0, 250) != render.Trail.Ink || first.At(250, 499) != render.Trail.Ink || first.At(250, 250) != render.Floor.Ink {
		t.Errorf("%v: the picture is %v, with %v at the left and %v in the middle", err, first.Bounds(), first.At(0, 250), first.At(250, 250))
	}
}

func TestRenderingHonoursItsContext(t *testing.T) {
	replay := replayOf(t, fixture.FirstCase(t, fixture.Staircase(20)))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := render.GIF(ctx, replay.Steps, replay.Scenes); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGIF(b *testing.B) {
	// Of some 10×10 boards that need ten tilts, the one with the largest GIF.
	var tenTilts solver.Replay
	for gen, largest, found := generate.New(problems.Default, 1), 0, 0; found < 20; {
		if board, _ := gen.Exactly(b.Context(), 10); board.Area() == 100 {
			replay := replayOf(b, board)
			data, _ := render.GIF(b.Context(), replay.Steps, replay.Scenes)
			if found++; len(data) > largest {
				tenTilts, largest = replay, len(data)
			}
		}
	}
	for _, c := range []struct {
		name   string
		replay solver.Replay
	}{
		{"10x10", tenTilts},
		{"maze", replayOf(b, fixture.FirstCase(b, problems.Find(16954).Example))},
		{"32x32", replayOf(b, fixture.FirstCase(b, fixture.Scattered(32, 3)))},
		{"100x100", replayOf(b, fixture.FirstCase(b, fixture.Scattered(100, 3)))},
		{"100x100 long", replayOf(b, fixture.FirstCase(b, fixture.Staircase(100)))},
	} {
		b.Run(c.name, func(b *testing.B) {
			defer fixture.TrackPeak(b)()
			var data []byte
			for b.Loop() {
				data, _ = render.GIF(b.Context(), c.replay.Steps, c.replay.Scenes)
			}
			b.ReportMetric(float64(len(data))/1000, "KB")
			b.ReportMetric(float64(c.replay.Steps), "steps")
		})
	}
}
