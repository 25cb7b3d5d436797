package regions

import (
	"cmp"
	"context"
	"image/color"
	"iter"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
)

const (
	clean, wall, virus = '0', '1', '2'

	newWalls               = 3
	minViruses, maxViruses = 2, 10
)

var (
	virusTile   = &render.Tile{Emoji: "🦠", Shortcode: ":microbe:", Glyph: 'V', Shape: render.Ball, Ink: color.RGBA{136, 72, 208, 255}}
	newWallTile = &render.Tile{Emoji: "🚧", Shortcode: ":construction:", Glyph: '%', Shape: render.Block, Ink: solver.Broken.Ink}

	infection = scenes.WaveTiles{Open: render.Floor, Taken: virusTile, Front: virusTile, Missed: solver.Reached}

	lab = layout.Spaced(layout.Floor(clean, 9, render.Floor, newWallTile, solver.Reached), layout.Wall(wall, 6, render.Wall), layout.Plain(virus, 2, virusTile))
)

var laboratory = &solver.Problem{
	Listing: solver.Listing{
		ID: 14502, Title: text.Say("Laboratory", "연구소"), Assigned: 17, Seconds: 2, MemoryMB: 512,
		CodeTree: solver.CodeTree{Title: "방화벽 설치하기", Slug: "firewall-installation"},
		Statement: text.Say(
			"`0` is empty, `1` a wall and `2` a virus. Build exactly three walls on empty cells; the virus then fills all that it can reach. Count the most cells that can stay clean.",
			"`0`은 빈칸, `1`은 벽, `2`는 바이러스예요. 빈칸에 벽을 정확히 3개 세우면 바이러스가 갈 수 있는 곳을 모두 채워요. 안전하게 남는 칸의 최댓값을 구하세요."),
		Example: "5 6\n2 0 0 1 0 0\n0 0 0 0 0 0\n0 1 1 0 0 0\n0 0 0 1 0 0\n0 0 0 0 0 2\n",
	},
	Largest: largestLabs,
	In: &layout.Layout{
		Head: []layout.Line{{layout.Rows("N", 3, 8), layout.Cols("M", 3, 8)}}, Cells: lab,
		Check: func(c layout.Content) error {
			if empty := layout.Tally(c.Cells, clean); empty < newWalls {
				return text.Say("Three walls need three empty cells, and there are only %d.", "벽 3개를 세우려면 빈칸이 3개 필요한데 %d개뿐이에요.", empty)
			}
			return nil
		},
		BrokenGuarantee: func(c layout.Content) text.Text {
			if viruses := layout.Tally(c.Cells, virus); viruses < minViruses || viruses > maxViruses {
				return text.Say("it promises 2 to 10 viruses, not %d", "바이러스는 2~10개여야 하는데 %d개예요", viruses)
			}
			return text.Text{}
		},
	},
	Out:      solver.Count{},
	Mistakes: laboratoryMistakes,
	Process:  &solver.Process{Run: contain, Start: lab.Scene},
}

// triples yields each choice of three cells once.
func triples(cells []int32) iter.Seq[[newWalls]int32] {
	return func(yield func([newWalls]int32) bool) {
		for i, first := range cells {
			for j, second := range cells[i+1:] {
				for _, third := range cells[i+j+2:] {
					if !yield([newWalls]int32{first, second, third}) {
						return
					}
				}
			}
		}
	}
}

func contain(ctx context.Context, c layout.Content) (solver.Result, error) {
	f, empty, viruses := flood.New(c, flood.Not(wall)), flood.Find(c.Cells, clean), flood.Find(c.Cells, virus)
	spread := func(walls [newWalls]int32) []int32 {
		for _, cell := range walls {
			f.Steps[cell] = flood.Closed
		}
		return f.From(viruses...)
	}
	cleanAfter := func(infected int) int { return len(empty) - newWalls - (infected - len(viruses)) }
	var best [newWalls]int32
	most, tried := -1, 0
	for walls := range triples(empty) {
		wave := spread(walls)
		if tried++; cleanAfter(len(wave)) > most {
			best, most = walls, cleanAfter(len(wave))
		}
		f.Forget(wave)
		f.Forget(walls[:])
	}
	wave := scenes.Flooded(c, f, spread(best), len(empty)+len(viruses)-newWalls)

	replay := solver.Replay{Steps: newWalls + wave.Steps, Progress: text.StepOf}
	replay.Event = func(step int) text.Text {
		switch tick := step - newWalls; {
		case step == 0:
			return text.Counted(tried, "there is just %d way to build (🚧); 🟩 stays clean", "the best of %d ways to build (🚧); 🟩 stays clean", "벽(🚧)을 세우는 %d가지 방법 중 최선이에요. 🟩 표시는 안전한 칸이에요")
		case tick <= 0:
			return text.Say("a wall is built at %s", "%s에 벽을 세움", text.At(c.Place(int(best[step-1]))))
		default:
			return text.Say("the virus takes %s, %d still clean", "바이러스가 %s 퍼짐, 남은 빈칸 %d개", text.Cells(wave.New(tick)), wave.Left(tick))
		}
	}
	replay.Scenes = func(step int) []render.Scene {
		scene := lab.Scene(c)
		if tiles := infection; step == 0 {
			tiles.Front = render.Floor
			wave.Spread(scene, 0, tiles)
		} else if step >= newWalls {
			wave.Paint(scene, step-newWalls, tiles)
		}
		scenes.Paint(scene, best[:min(newWalls, cmp.Or(step, newWalls))], newWallTile)
		return []render.Scene{scene}
	}
	return solver.Result{Output: strconv.Itoa(most), Summary: text.Say("at best %s can stay clean", "안전 영역은 최대 %s", text.Cells(most)), Replay: replay}, ctx.Err()
}
