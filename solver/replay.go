package solver

import (
	"escapebot/internal/text"
	"escapebot/render"
)

// Frame is one step of a replay.
type Frame struct {
	Scenes []render.Scene // its phases, in order
	Move   Move           // 0 where there is none
	Event  text.Text      // what happened; may be empty at the start
}

// Scene is how the board looks after the step.
func (f Frame) Scene() render.Scene { return f.Scenes[len(f.Scenes)-1] }

// Replay is frames 0 (the start) to Steps, each drawn when asked for.
type Replay struct {
	Steps int
	Frame func(step int) Frame
}

// Scenes returns the phases of one step, as render.GIF wants them.
func (r Replay) Scenes(step int) []render.Scene { return r.Frame(step).Scenes }

// Walk follows a route until it ends or the game does. It returns the start
// and the state after each move made, and the last move's outcome.
func Walk(b Board, route Route) ([]State, Outcome) { return walk(b.Start(), b.Step, route) }

func walk(start State, step func(State, Move) (State, Outcome), route Route) ([]State, Outcome) {
	path, outcome := append(make([]State, 0, len(route)+1), start), Going
	for i := 0; i < len(route) && outcome == Going; i++ {
		start, outcome = step(start, Move(route[i]))
		path = append(path, start)
	}
	return path, outcome
}

// NewReplay replays a route as far as Walk follows it.
func NewReplay(b Board, route Route) Replay {
	path, _ := Walk(b, route)
	return Replay{Steps: len(path) - 1, Frame: func(step int) Frame {
		if step == 0 {
			return b.Trace(path)
		}
		return b.Show(path[step-1], Move(route[step-1]))
	}}
}

// Caption is the line that goes with a step of a replay.
func (p *Puzzle) Caption(f Frame, step, total int, lang text.Lang) string {
	label, joint := text.Start, " · "
	if step > 0 {
		label = p.Progress(step, total)
	}
	if f.Event == (text.Text{}) {
		return label.In(lang)
	}
	if f.Move != 0 {
		joint = " " + p.Arrows[f.Move] + " "
	}
	return label.In(lang) + joint + f.Event.In(lang)
}
