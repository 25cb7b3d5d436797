package commands

import (
	"context"
	"slices"

	"escapebot/bot/chat"
	"escapebot/commands/card"
	"escapebot/internal/text"
)

// maxCompared is the most programs in one comparison.
const maxCompared = 6

// compare answers 📊. Its progress is private, and its table goes to the card's thread.
var compare = onCard(func(ctx context.Context, c *call) (chat.Reply, error) {
	if off := codeIsOff(c); !off.IsEmpty() {
		return chat.Reply{}, off
	}
	r, err := newComparison(ctx, c)
	if err == nil {
		_, err = r.maker(ctx) // within the request's budget
	}
	if err == nil {
		err = atBench(ctx, c, len(r.rows), r.maker, r.samples(ctx), r.run)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	table, thread := r.table(c.User, c.writer), c.thread.store().ThreadOf(c.found.ID)
	why := lacking(chat.SendInThreads, c.Place.Member)
	if why.IsEmpty() {
		posted, err := c.Discord.Post(context.WithoutCancel(ctx), thread, "v"+string(c.ID), table)
		if err == nil {
			link := chat.Button{Emoji: "🧵", Label: goThere.In(c.Lang), URL: chat.Link(c.Place.Guild, thread, posted)}
			return chat.Reply{Message: chat.Message{Content: tableIsPosted.In(c.Lang), Rows: [][]chat.Button{{link}}}, Private: true}, nil
		}
		why = whyRefused(err)
	} else {
		why = youWouldNeed(why)
	}
	table.Content = lines(table.Content, small(notShared(why).In(c.Lang)))
	return chat.Reply{Message: table, Private: true}, nil
})

func newComparison(ctx context.Context, c *call) (r *comparison, err error) {
	programs, err := c.thread.programs(ctx)
	if err != nil {
		return nil, err
	}
	if len(programs.All) < 2 {
		return nil, text.Say("There must be two programs to compare. Press 🧪, and then 🧵 Share under the verdict.",
			"비교하려면 코드가 두 개는 있어야 해요. 🧪 버튼으로 채점한 뒤, 결과 아래의 🧵 공유를 눌러 주세요.")
	}
	r = &comparison{leftOut: max(0, len(programs.All)-maxCompared)}
	if r.assignment, err = c.inbox.assignment(c.Message, c.found.Listed()); err != nil {
		return nil, err
	}
	entrants, err := c.inbox.entrants(r.pick(programs))
	for _, e := range entrants {
		r.rows = append(r.rows, &row{entrant: e, mark: slices.Index(programs.Accepted, e.Program) + 1})
	}
	return r, err
}

// pick takes those that may give the answers, and then each member's newest.
func (r *comparison) pick(programs card.Programs) []card.Program {
	wanted := slices.Clone(programs.All)
	slices.Reverse(wanted)
	if !r.hasSolver() && programs.Accepted != nil {
		first := programs.Accepted[0]
		wanted = slices.Insert(slices.DeleteFunc(wanted, func(p card.Program) bool { return p == first }), 0, first)
	}
	wanted = fairShare(wanted, maxCompared)
	return slices.DeleteFunc(slices.Clone(programs.All), func(p card.Program) bool { return !slices.Contains(wanted, p) })
}

var tableIsPosted = text.Say("📊 The comparison is in the problem's thread.", "📊 비교 결과를 문제의 스레드에 올렸어요.")
