package solver

import (
	"escapebot/internal/text"
	"escapebot/render"
)

// Replay is steps 0 (the start) to Steps, each told or drawn when asked for.
type Replay struct {
	Steps    int
	Progress func(step, total int) text.Text // "Day 3 of 8"
	Event    func(step int) text.Text        // what happened; may be empty at the start
	Scenes   func(step int) []render.Scene   // its phases, in order
	Arrow    func(step int) string           // of the move made; nil if there are no moves
	Tables   bool                            // each step's numbers are worth reading, so a transcript has them
}

// Scene is how the board looks after a step.
func (r Replay) Scene(step int) render.Scene {
	phases := r.Scenes(step)
	return phases[len(phases)-1]
}

// Caption is the line that goes with a step.
func (r Replay) Caption(step int) text.Text {
	if step == 0 {
		return text.Join(" · ", startText, r.Event(0))
	}
	joint := " · "
	if r.Arrow != nil {
		joint = " " + r.Arrow(step) + " "
	}
	return text.Join(joint, r.Progress(step, r.Steps), r.Event(step))
}

// Replay shows a route.
func (g *Game) Replay(b Board, route Route) Replay {
	return Replay{
		Steps:    len(route.Moves),
		Progress: g.Progress,
		Event:    func(step int) text.Text { return b.Tell(route, step) },
		Scenes:   func(step int) []render.Scene { return b.Draw(route, step) },
		Arrow: func(step int) string {
			if move := route.Move(step); !g.HasEmoji(move) {
				return "(" + g.Arrows[move] + ")"
			}
			return g.Arrows[route.Move(step)]
		},
	}
}

// Still is a replay of one scene.
func Still(scene render.Scene) Replay {
	return Replay{
		Event:  func(int) text.Text { return text.Text{} },
		Scenes: func(int) []render.Scene { return []render.Scene{scene} },
	}
}

// Opening draws a case as it starts, giving nothing away.
func (c Case) Opening() render.Scene {
	if c.Game == nil {
		return c.Process.Start(c.Content)
	}
	b := c.Board()
	return b.Draw(c.Walk(b, ""), 0)[0]
}

// FitsEmoji reports whether one message can show the cells that a case's sizes span, with a gap between storeys.
func (c Case) FitsEmoji() bool { return render.FitsEmoji((c.Rows+1)*c.Layers-1, c.Cols) }

var startText = text.Say("Start", "시작")
