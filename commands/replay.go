package commands

import (
	"context"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// maxAutoSteps bounds the edits that one press of 🔁 costs.
const maxAutoSteps = 15

// view is a message with a replay in it.
type view struct {
	state      button.State
	head, foot string
	replay     solver.Replay
	hidden     bool                              // it shows the bare board, and the same buttons whatever the answer
	more       func(button.Packed) []chat.Button // its second row
}

// at returns the message as it looks at a step.
func (v view) at(step int, playing bool) chat.Message {
	s := v.state
	s.Step = step
	packed := s.Pack()
	atStart, atEnd := step == 0 && !v.hidden, step == v.replay.Steps && !v.hidden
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
	if v.hidden {
		return chat.Message{Content: clipped(lines(v.head, bare(s.Case()), v.foot)), Rows: rows}
	}
	if v.replay.Steps == 0 {
		rows = rows[1:]
	}
	return chat.Message{Content: clipped(lines(v.head, render.Markdown(v.replay.Scene(step)), v.replay.Caption(step).In(s.Lang), v.foot)), Rows: rows}
}

// step answers the replay's buttons. The owner steps a public message, to
// present it; everyone else, and everyone under a spoiler, gets a private copy.
func step(ctx context.Context, c *call) (chat.Reply, error) {
	s := c.state
	inPlace := c.Message.Private || s.Owner == button.OwnerOf(c.User) && !s.Has(button.Spoiler)
	if !inPlace {
		s = c.fresh(s)
		s.Flags |= button.Copy
	}
	var v view
	var solution solver.Solution
	var err error
	if s.Has(button.Attempt) {
		v, err = attemptView(ctx, s, c.ticket)
	} else if solution, err = solutionOf(ctx, s, c.ticket); err == nil {
		if !isSteppable(s, solution) { // a spoiler has these buttons whatever its answer
			return reveal(ctx, c)
		}
		v = solutionView(s, solution, c.Message.Private || !inPlace, linkButton(c.Message.Link, c.Place, s.Lang))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	at, last := s.Step, v.replay.Steps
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
		if at+maxAutoSteps < last {
			paused := &reply.Frames[maxAutoSteps].Stopped
			paused.Content = lines(paused.Content, small(pausedText.In(s.Lang)))
		}
	}
	reply.Message = v.at(at, len(reply.Frames) > 0)
	return reply, ctx.Err() // a frame may have been cut short
}

var pausedText = text.Say("Paused after %d steps. Press 🔁 to go on.", "%d단계를 재생하고 멈췄어요. 이어서 보려면 🔁 버튼을 누르세요.", maxAutoSteps)
