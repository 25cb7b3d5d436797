package commands

import (
	"context"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/render"
	"escapebot/solver"
)

// maxAutoSteps bounds the edits that one press of 🔁 costs.
const maxAutoSteps = 15

// view is a message with an emoji replay in it.
type view struct {
	state      button.State
	head, foot string
	replay     solver.Replay
	veiled     bool                              // it shows the bare board, and the same buttons whatever the answer
	more       func(button.Packed) []chat.Button // its second row
}

// at returns the message as it looks at a step.
func (v view) at(step int, playing bool) chat.Message {
	s := v.state
	s.Index = step
	packed := s.Pack()
	atStart, atEnd := step == 0 && !v.veiled, step == v.replay.Steps && !v.veiled
	controls := []chat.Button{
		{Emoji: "⏮️", ID: packed.For(button.First), Disabled: atStart},
		{Emoji: "◀️", ID: packed.For(button.Back), Disabled: atStart},
		{Emoji: "▶️", ID: packed.For(button.Next), Disabled: atEnd},
		{Emoji: "⏭️", ID: packed.For(button.Last), Disabled: atEnd},
		{Emoji: "🔁", ID: packed.For(button.Auto)},
	}
	if playing {
		controls[len(controls)-1] = chat.Button{Emoji: "⏸️", ID: packed.For(button.Pause), Primary: true}
	}
	rows := [][]chat.Button{controls, v.more(packed)}
	if v.veiled {
		return chat.Message{Content: lines(v.head, bare(s.Board), v.foot), Rows: rows}
	}
	if v.replay.Steps == 0 {
		rows = rows[1:]
	}
	frame := v.replay.Frame(step)
	caption := s.Board.Puzzle().Caption(frame, step, v.replay.Steps, s.Lang)
	return chat.Message{Content: lines(v.head, render.Emoji(frame.Scene()), caption, v.foot), Rows: rows}
}

// step answers the replay's buttons. The owner steps a public message, to
// present it; everyone else, and everyone under a spoiler, gets a private copy.
func step(ctx context.Context, c *call) (chat.Reply, error) {
	s, link := c.state, c.Message.Link
	inPlace := c.Message.Private || s.Owner == button.OwnerOf(c.User) && !s.Has(button.Spoiler)
	if !inPlace {
		s = c.fresh(s)
		s.Flags |= button.Copy
	}
	v, err := viewOf(ctx, s, c.Message.Private || !inPlace, link)
	if err != nil {
		return chat.Reply{}, err
	}
	at, last := s.Index, v.replay.Steps
	switch {
	case c.action == button.First, c.action == button.Auto && at >= last:
		at = 0
	case c.action == button.Back:
		at--
	case c.action == button.Next:
		at++
	case c.action == button.Last:
		at = last
	}
	at = max(0, min(at, last))

	reply := chat.Reply{Update: inPlace, Private: !inPlace}
	if c.action == button.Auto && at < last {
		for i := at; i <= min(last, at+maxAutoSteps); i++ {
			reply.Frames = append(reply.Frames, chat.Frame{Playing: v.at(i, true), Stopped: v.at(i, false)})
		}
	}
	reply.Message = v.at(at, len(reply.Frames) > 0)
	return reply, nil
}

func viewOf(ctx context.Context, s button.State, private bool, link string) (view, error) {
	if s.Has(button.Attempt) {
		return attemptView(ctx, s)
	}
	solution, err := solutionOf(ctx, s)
	if err != nil {
		return view{}, err
	}
	return solutionView(s, solution, private, link), nil
}
