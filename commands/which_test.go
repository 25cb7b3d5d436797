package commands

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/layout"
	"escapebot/internal/judge/generate"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// damage makes one slip of the kinds that typing and copying do.
func damage(rng *rand.Rand, input string) string {
	lines := strings.FieldsFunc(input, func(r rune) bool { return r == '\n' })
	at := rng.IntN(len(lines))
	line := lines[at]
	col := rng.IntN(len(line))
	switch rng.IntN(7) {
	case 0:
		lines = slices.Delete(lines, at, at+1)
	case 1:
		lines = slices.Insert(lines, at, line)
	case 2:
		lines[at] = line[:col] + line[col+1:]
	case 3:
		lines[at] = line[:col] + line[col:col+1] + line[col:]
	case 4:
		lines[at] = strings.ReplaceAll(line, " ", "")
	default:
		lines[at] = line[:col] + string("0129.#,xO "[rng.IntN(10)]) + line[col+1:]
	}
	return strings.Join(lines, "\n")
}

var talks = []string{"%s", "why is this wrong?\n%s\nI have no idea", "반례입니다\n```\n%s\n```\n도와주세요", "my test:\n\n%s\n\nthanks!"}

// answeredAs returns the problems that a reply gives answers to.
func answeredAs(t *testing.T, reply chat.Reply) (answered []*solver.Problem) {
	var ids []string
	for _, b := range slices.Concat(reply.Rows...) {
		ids = append(ids, b.ID)
	}
	if reply.Menu != nil {
		for _, item := range reply.Menu.Items {
			ids = append(ids, item.ID)
		}
	}
	for _, id := range ids {
		if _, s, _ := button.Decode(t.Context(), id, ""); s.Problem != nil && !reply.Refused {
			answered = append(answered, s.Problem)
		}
	}
	return answered
}

// isJudgesInput reports whether a problem's judge could have written a text, but for its line breaks and quotes.
func isJudgesInput(p *solver.Problem, data string) bool {
	words := func(s string) string { return strings.Join(solver.SplitValues(s), " ") }
	for data != "" {
		input, rest, _ := strings.Cut(data, "\n")
		if p.In.Function == nil {
			read, _ := p.In.Read(layout.Cursor(data))
			input, rest = data, string(read.Rest)
		}
		in, err := p.Read(input)
		if err != nil || !in.Note().IsEmpty() || !strings.HasPrefix(words(data)+" ", words(in.Text())+" ") {
			return false
		}
		if p.In.Function != nil && words(input) != words(in.Text()) {
			return false
		}
		data = strings.TrimSpace(rest)
	}
	return true
}

func TestADamagedInputNeverGetsAnotherProblemsAnswer(t *testing.T) {
	for _, p := range problems.All() {
		t.Run(p.ID.FileName(), func(t *testing.T) {
			t.Parallel()
			h, gen, rng := New(time.Minute), generate.New(p, 1), rand.New(rand.NewPCG(1, 1))
			for i := range 40 {
				damaged := damage(rng, gen.Sized(6).Text())
				pasted := fmt.Sprintf(talks[i%len(talks)], damaged)
				// A slip can make a true input of another problem, which nothing could tell from one that was meant.
				mayAnswer := func(q *solver.Problem) bool { return q.In == p.In || isJudgesInput(q, damaged) }

				unnamed, _ := h.Handle(t.Context(), solveRequest(pasted))
				for _, q := range answeredAs(t, unnamed) {
					if !mayAnswer(q) {
						t.Errorf("answered as %s:\n%s", q.ID, pasted)
					}
				}
				named, _ := h.Handle(t.Context(), solveRequest(p.ID.Short()+" 반례\n"+pasted))
				if slices.ContainsFunc(answeredAs(t, named), func(q *solver.Problem) bool { return q != p }) {
					t.Errorf("named, and answered as another:\n%s\n%s", pasted, named.Content)
				}
			}
		})
	}
}
