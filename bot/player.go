package bot

import (
	"context"
	"sync"

	"escapebot/bot/chat"
)

// players tracks the replies that are playing by themselves in this process.
type players struct {
	byID sync.Map // of chat.ID to *player
}

type player struct {
	cancel context.CancelFunc
	left   chan struct{}
}

// subject is how later presses will name the message that a reply plays in. A
// new message has no ID yet, but it will name the interaction that made it.
func (d *delivery) subject(reply chat.Reply) chat.ID {
	if reply.Update {
		return d.Message.ID
	}
	return d.ID
}

// add returns a context that stop ends, and the function to call after the last edit.
func (p *players) add(ctx context.Context, id chat.ID) (context.Context, func()) {
	ctx, cancel := context.WithCancel(ctx)
	added := &player{cancel, make(chan struct{})}
	if earlier, taken := p.byID.Swap(id, added); taken {
		earlier.(*player).stop()
	}
	return ctx, func() {
		cancel()
		p.byID.CompareAndDelete(id, added)
		close(added.left)
	}
}

// stop ends what plays under any of these IDs.
func (p *players) stop(ids ...chat.ID) {
	for _, id := range ids {
		if found, ok := p.byID.Load(id); ok {
			found.(*player).stop()
		}
	}
}

// stop waits for the last edit, which could otherwise overwrite the next reply.
func (p *player) stop() {
	p.cancel()
	<-p.left
}

// play shows the frames after the first, and leaves the message stopped wherever ctx ends.
func (d *delivery) play(ctx context.Context, frames []chat.Frame) error {
	at := 0
	for at < len(frames)-1 && sleep(ctx, d.bot.pace.frame) {
		if at++; at == len(frames)-1 {
			break
		}
		if err := d.editBriefly(frames[at].Playing); err != nil {
			return err // the pause button still works, and brings the others back
		}
	}
	return d.editBriefly(frames[at].Stopped)
}
