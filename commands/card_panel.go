package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/card"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
)

// This file has accepted code give the answers, where no solver does.

const (
	// maxAccepted is how many accepted programs are asked.
	maxAccepted = 3
	// acceptedName, with a number after the first, is what a reply calls each of them.
	acceptedName = "accepted"
)

// entrant is a card's program with its code and, once it has been built, what runs.
type entrant struct {
	card.Program
	submission
	built stress.Program
}

// entrants downloads some programs.
func (in inbox) entrants(programs []card.Program) (all []entrant, _ error) {
	for _, p := range programs {
		s, err := in.keptCode(p.File)
		if err != nil || s.language == nil {
			return nil, text.Say("I couldn't download the shared code from Discord. Try again.", "공유된 코드를 디스코드에서 받지 못했어요. 다시 해 주세요.")
		}
		all = append(all, entrant{Program: p, submission: s})
	}
	return all, nil
}

// fairShare returns at most so many programs, in their order. Every author has a first one before any has a second.
func fairShare(programs []card.Program, most int) []card.Program {
	rank, count := map[chat.ID]int{}, map[chat.ID]int{}
	for _, p := range programs {
		rank[p.Message] = count[p.Author]
		count[p.Author]++
	}
	ranked := slices.SortedStableFunc(slices.Values(programs), func(a, b card.Program) int { return rank[a.Message] - rank[b.Message] })
	return slices.DeleteFunc(slices.Clone(programs), func(p card.Program) bool { return !slices.Contains(ranked[:min(most, len(ranked))], p) })
}

// panel is the accepted programs that pass the samples. The first gives the answers, and the others may object.
type panel struct {
	members []entrant
	notes   []text.Text // on what could not be read, or was left out
}

// candidates returns the panel of the query's card before any of it has been tried.
func (t thread) candidates(ctx context.Context) (p panel, err error) {
	programs, unread := t.programs(ctx)
	if why, isUnread := errors.AsType[text.Text](unread); isUnread {
		p.notes = []text.Text{text.Join(" ", text.Say("Code that was marked as accepted in the thread is left out.", "스레드에서 통과 표시한 코드는 쓰지 못했어요."), why)}
	}
	p.members, err = t.inbox.entrants(fairShare(programs.Accepted, maxAccepted))
	return p, err
}

// seat builds the candidates, and leaves out those that do not pass the samples.
func (p *panel) seat(ctx context.Context, b bench) error {
	candidates := p.members
	p.members = nil
	for _, e := range candidates {
		name := acceptedName
		if len(p.members) > 0 {
			name += fmt.Sprint(len(p.members) + 1)
		}
		var err error
		var report stress.Report
		if e.built, err = b.enter(ctx, e.submission, name); err == nil {
			_, report, err = b.trySamples(ctx, e.built)
		}
		if err == nil && report.Finding == nil {
			p.members = append(p.members, e)
		} else {
			p.notes = append(p.notes, text.Say("The accepted code of %s did not pass the samples here, and is left out.",
				"%s 님의 통과 코드는 여기서 예제를 통과하지 못해서 뺐어요.", mention(e.Author)))
		}
	}
	return ctx.Err()
}

// rule judges a program by the panel, which has not yet been seated.
func (p *panel) rule(ctx context.Context, b bench, built stress.Program, lang text.Lang) (r ruling, err error) {
	if err = p.seat(ctx, b); err == nil {
		r.Report, err = p.hunt(ctx, b, built, judgePlan)
	}
	if f := r.Finding; err == nil && f != nil && len(p.members) > 1 {
		answers, _ := p.answers(ctx, f.Input.Text()) // the verdict stands if there is no time for them
		r.dissent = slices.DeleteFunc(answers, func(answer stress.Exhibit) bool { return answer.Content == f.Wanted })
	}
	r.footnotes = p.footnotes(lang)
	return r, err
}

// hunt holds a program to each member in turn, so that a mistake which it shares with the first is found too.
// With no member, there are only the samples to go by.
func (p *panel) hunt(ctx context.Context, b bench, built stress.Program, plan stress.Plan) (stress.Report, error) {
	if len(p.members) == 0 {
		_, report, err := b.trySamples(ctx, built)
		return report, err
	}
	first, err := b.hunt(ctx, built, &p.members[0].built, plan)
	plan.Search /= 2
	for i := 1; i < len(p.members) && err == nil && first.Finding == nil; i++ {
		if later, err := b.hunt(ctx, built, &p.members[i].built, plan); err == nil && later.Verdict().Standing == stress.Suspected {
			return later, nil
		}
	}
	return first, err
}

// answers returns what each member prints for an input, once for each different output. A member that fails there has no say.
func (p *panel) answers(ctx context.Context, input string) (different []stress.Exhibit, _ error) {
	for _, e := range p.members {
		output, known, err := e.built.Answer(ctx, input)
		if err != nil {
			return different, err
		}
		if known && !slices.ContainsFunc(different, func(seen stress.Exhibit) bool { return seen.Content == output }) {
			different = append(different, stress.Exhibit{Label: stress.Gave(e.built.Name), Content: output})
		}
	}
	return different, nil
}

// footnotes say whose code gave the answers.
func (p *panel) footnotes(lang text.Lang) string {
	var owners, notes []string
	for _, e := range p.members {
		owners = append(owners, text.Say("%s is the accepted code of %s.", "%s: %s 님의 통과 코드예요.", text.Code(e.built.Name), mention(e.Author)).In(lang))
	}
	for _, note := range p.notes {
		notes = append(notes, small(note.In(lang)))
	}
	if owners == nil {
		owners = []string{howToAccept.In(lang)}
	}
	return lines(small(strings.Join(owners, " ")), lines(notes...))
}

var (
	acceptedDisagree = text.Say("⚠️ The accepted programs disagree on this input. One is wrong, or the problem rules the input out, or it has several right answers.",
		"⚠️ 이 입력에서는 통과한 코드끼리 답이 달라요. 한쪽이 틀렸거나, 문제에서 주어지지 않는 입력이거나, 정답이 여러 가지예요.")
	howToAccept = text.Say("No accepted code gives the answers yet. If the real judge accepted yours, judge it here, press 🧵 Share, and then 🏅 in the thread.",
		"정답을 구해 줄 통과 코드가 아직 없어요. 실제 채점에서 통과한 코드가 있다면 여기서 채점하고 🧵 공유한 뒤, 스레드에서 🏅 버튼을 눌러 주세요.")
)
