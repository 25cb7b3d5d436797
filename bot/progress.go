package bot

import (
	"context"
	"sync"
	"sync/atomic"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

// interim shows the latest line that a slow handler has set. The first line defers the reply.
type interim struct {
	*delivery
	lang    text.Lang
	latest  atomic.Pointer[text.Text]
	working context.Context
	end     context.CancelFunc
	showing sync.WaitGroup
}

func (d *delivery) newInterim(lang text.Lang) *interim {
	p := &interim{delivery: d, lang: lang}
	p.working, p.end = context.WithCancel(context.Background())
	return p
}

func (p *interim) set(line text.Text) {
	if p.latest.Swap(&line) == nil {
		p.showing.Go(p.show)
	}
}

func (p *interim) begun() bool { return p.latest.Load() != nil }

// stop waits for the last edit, which could otherwise overwrite the reply.
func (p *interim) stop() {
	p.end()
	p.showing.Wait()
}

func (p *interim) show() {
	if p.deferReply() != nil {
		return // deliver gets the same error
	}
	var shown text.Text
	for going := true; going; going = sleep(p.working, 2*p.bot.pace.frame) {
		if line := *p.latest.Load(); line != shown {
			shown = line
			p.bot.warn(p.editBriefly(chat.Message{Content: line.In(p.lang)}), "progress not shown")
		}
	}
}
