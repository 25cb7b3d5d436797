package waves

import (
	"context"
	"math"
	"math/bits"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
)

// The cells of 17142.
const clean, labWall, virus = '0', '1', '2'

const mostViruses = 10

var (
	awakeTile    = scenes.Thing("🦠", "microbe", "virus", 'V', scenes.Green)
	sleepingTile = scenes.Thing("💤", "zzz", "sleeping virus", 'z', scenes.Blue)
)

// laboratory answers 17142.
func laboratory(line solver.Process) solver.Process {
	return solver.Process{
		Start: func(c layout.Content) render.Scene { return outbreak{Content: c}.scene() },
		Run: func(ctx context.Context, c layout.Content) (solver.Result, error) {
			best, err := fastestOutbreak(c)
			if err != nil {
				return solver.Result{}, err
			}
			return best.result(), ctx.Err()
		},
		Explore: func(ctx context.Context, c layout.Content) (solver.Exploration, error) {
			best, err := fastestOutbreak(c)
			if err != nil {
				return solver.Exploration{}, err
			}
			c.Cells = layout.Replaced(c.Cells, virus, clean)
			for _, cell := range best.woken {
				c.Cells[cell] = virus
			}
			e, err := line.Explore(ctx, c)
			e.Which = text.Say("This is the search from the best viruses to wake.", "가장 좋은 바이러스들을 골랐을 때의 탐색이에요.")
			return e, err
		},
	}
}

// outbreak is the spread from one choice of viruses.
type outbreak struct {
	layout.Content
	woken           []int32
	seconds, missed int // until the last empty cell is taken, and how many never are
}

func fastestOutbreak(c layout.Content) (outbreak, error) {
	viruses, wanted, empty := flood.Find(c.Cells, virus), c.Numbers[0], layout.Tally(c.Cells, clean)
	if wanted < 1 || wanted > len(viruses) || len(viruses) > mostViruses {
		return outbreak{}, text.Say("M is %d and there are %d viruses, but the problem has 1 ≤ M ≤ viruses ≤ %d.", "M은 %d, 바이러스는 %d개인데 1 ≤ M ≤ 바이러스 수 ≤ %d 조건을 지켜야 해요.", wanted, len(viruses), mostViruses)
	}
	best, f := outbreak{missed: math.MaxInt}, flood.New(c, flood.Not(labWall))
	for choice := range uint(1) << len(viruses) {
		if bits.OnesCount(choice) != wanted {
			continue
		}
		o := outbreak{Content: c, missed: empty}
		for i, cell := range viruses {
			if choice>>i&1 == 1 {
				o.woken = append(o.woken, cell)
			}
		}
		wave := f.From(o.woken...)
		for _, cell := range wave {
			if c.Cells[cell] == clean {
				o.seconds, o.missed = int(f.Steps[cell]), o.missed-1
			}
		}
		if f.Forget(wave); o.missed < best.missed || o.missed == best.missed && o.seconds < best.seconds {
			best = o
		}
	}
	return best, nil
}

func (o outbreak) scene() render.Scene {
	scene := layout.Spaced(layout.Plain(labWall, 0, render.Wall), layout.Plain(virus, 0, sleepingTile)).Scene(o.Content)
	scenes.Paint(scene, o.woken, awakeTile)
	return scene
}

func (o outbreak) result() solver.Result {
	f := flood.New(o.Content, flood.Not(labWall))
	reached, taken := f.From(o.woken...), make([]int, o.seconds+1)
	for _, cell := range reached {
		if o.Cells[cell] == clean {
			taken[f.Steps[cell]]++
		}
	}
	replay := solver.Replay{Steps: o.seconds, Progress: scenes.Noun{One: "second", Many: "seconds", Korean: "초"}.Clock}
	replay.Event = func(second int) text.Text {
		if second == 0 {
			return text.Say("the best choice wakes 🦠, and leaves 💤 asleep", "🦠를 활성으로 바꾸는 것이 최선이에요. 💤는 비활성 바이러스예요")
		}
		return text.Counted(taken[second], "the virus takes %d empty cell (🟠)", "the virus takes %d empty cells (🟠)", "빈칸 %d개에 바이러스가 퍼짐(🟠)")
	}
	replay.Scenes = func(second int) []render.Scene {
		scene := o.scene()
		for cell, time := range f.Steps {
			if o.Cells[cell] == virus && 0 <= time && int(time) <= second {
				scene.Ground[cell] = awakeTile
			}
		}
		scenes.Wave{Steps: o.seconds, Times: func() []int32 { return f.Steps }}.Paint(scene, second, scenes.Spreading)
		return []render.Scene{scene}
	}
	if o.missed > 0 {
		summary := text.Say("whichever are woken, %s or more stay empty (🟣)", "어느 바이러스를 골라도 빈칸이 %s 이상 남아요(🟣)", text.Cells(o.missed))
		return solver.Result{Output: "-1", Summary: summary, Replay: replay}
	}
	return solver.Result{Output: strconv.Itoa(o.seconds), Summary: text.Say("no cell is empty after %s", "%s 만에 빈칸이 모두 없어져요", text.Seconds(o.seconds)), Replay: replay}
}
