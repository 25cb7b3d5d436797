package states

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

var (
	seekerTile = walk.Runner("🧒", ":child:", 'P')
	walkTile   = &render.Tile{Emoji: "🟦", Shortcode: ":blue_square:", Glyph: '=', Name: "walked", Shape: render.Block, Ink: color.RGBA{120, 176, 232, 255}}
	doubleTile = &render.Tile{Emoji: "🟨", Shortcode: ":yellow_square:", Glyph: '>', Name: "doubled", Shape: render.Block, Ink: color.RGBA{244, 196, 72, 255}}

	signs = map[solver.Move]string{back: "−1", forth: "+1", double: "×2"}
)

// The chart of a route has a row for each stop, and as many columns as a message then has room for.
const (
	maxBars      = 30
	maxBarLength = 10
	maxBarCells  = 180
)

// Draw charts the positions as bars, one under the other. A long route scrolls.
func (b seeker) Draw(route solver.Route, step int) []render.Scene {
	rows := min(len(route.States), maxBars)
	cols := min(maxBarLength, maxBarCells/rows)
	top, shown := max(0, step-rows+1), step
	if step == 0 {
		shown = rows - 1
	}
	scale := max(int(slices.Max(route.States)), b.to, cols-1)
	end := func(step int) int { return (step-top)*cols + (int(route.States[step])*(cols-1)+scale/2)/scale }

	scene := render.Scene{Width: cols, Ground: slices.Repeat([]*render.Tile{render.Floor}, rows*cols), Margin: make([]string, rows)}
	for i := top; i <= shown; i++ {
		bar, note := walkTile, fmt.Sprint(route.States[i])
		if i > 0 {
			note = signs[route.Move(i)] + " → " + note
			if route.Move(i) == double {
				bar = doubleTile
			}
		}
		scene.Margin[i-top] = note
		for cell := (i - top) * cols; cell <= end(i); cell++ {
			scene.Ground[cell] = bar
		}
	}
	if last := len(route.Moves); route.Wins() && last-top < rows && last > step {
		scene.Ground[end(last)] = walk.Goal
	}
	seeker := render.Sprite{Tile: seekerTile, From: end(max(top, step-1)), To: end(step)}
	if step > 0 && route.After(step) == solver.Won {
		seeker.Becomes = render.Success
	}
	scene.Sprites = []render.Sprite{seeker}
	return []render.Scene{scene}
}

func (b seeker) Tell(route solver.Route, step int) text.Text {
	switch {
	case step == 0 && route.Moves == "":
		return text.Say("from %d to %d", "%d에서 %d까지", b.from, b.to)
	case step == 0:
		return text.Say("%s; a bar is a position, 🟨 after doubling", "%s (막대는 위치, 🟨 표시는 순간이동 직후)", spellStops(route.States))
	case route.After(step) == solver.Illegal:
		return text.Say("that leaves the line", "범위를 벗어나요")
	case route.Move(step) == double:
		return text.Say("doubles from %d to %d (%s so far)", "순간이동 %d → %d (지금까지 %s)", route.States[step-1], route.States[step], text.Seconds(route.Costs[step]))
	default:
		return text.Say("walks from %d to %d (%s so far)", "걷기 %d → %d (지금까지 %s)", route.States[step-1], route.States[step], text.Seconds(route.Costs[step]))
	}
}

// spellStops lists the stops of a route, or those at its two ends.
func spellStops(stops []solver.State) string {
	const ends = 3
	if len(stops) > maxBars {
		return spellStops(stops[:ends]) + " → … → " + spellStops(stops[len(stops)-ends:])
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(stops), "[]"), " ", " → ")
}

// Explore shows the search on rows of the line.
func (b seeker) Explore(e *solver.Exploration) { e.Backdrop = b.backdrop }

// backdrop lays the line out in rows, as far as a fastest route can go, for the search to be shown on.
func (b seeker) backdrop(route solver.Route, _ int) render.Scene {
	const maxNumbered = 300
	count, width := max(b.from, b.to)+2, 10
	for count > maxNumbered && width*width < count {
		width += 10
	}
	rows := (count + width - 1) / width
	scene := render.Scene{Width: width, Ground: slices.Repeat([]*render.Tile{render.Floor}, rows*width), Label: strconv.Itoa}
	for row := 0; row < rows && count <= maxNumbered; row++ {
		scene.Margin = append(scene.Margin, fmt.Sprintf("(%d–%d)", row*width, (row+1)*width-1))
	}
	for i, stop := range route.States[1:] {
		scene.Ground[stop] = render.Trail
		if route.Move(i+1) == double {
			scene.Links = append(scene.Links, render.Sprite{Tile: render.Trail, From: int(route.States[i]), To: int(stop)})
		}
	}
	scene.Sprites = []render.Sprite{render.Still(walk.Goal, b.to), render.Still(seekerTile, b.from)}
	return scene
}
