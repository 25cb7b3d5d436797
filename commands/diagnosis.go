package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"escapebot/internal/chat"
	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/paste"
	"escapebot/internal/program"
	"escapebot/internal/text"
)

const (
	maxDescribed = 4 // failures, which leaves room for the advice; the rest are only numbered
	maxTelling   = 3 // further boards for a suspect
	tellingTime  = time.Second
)

// marks are the outputs of a set, judged.
type marks struct {
	results                         []diagnose.Result
	described                       []string
	failed, blank, routeless, loose []int // by the boards' numbers
}

// diagnoseOutputs names the boards that failed, the symptom, and the mistakes that the evidence supports.
func diagnoseOutputs(ctx context.Context, c *call) (chat.Reply, error) {
	boards, err := c.set()
	if err != nil {
		return chat.Reply{}, err
	}
	reports, leftOut, err := paste.Report(c.Values[outputsField.name].String, boards)
	if err != nil {
		return chat.Reply{}, err
	}
	if ctx, err = c.reserve(ctx, lightWork); err != nil {
		return chat.Reply{}, err
	}
	m, err := mark(ctx, boards, reports, c.Lang)
	if err != nil {
		return chat.Reply{}, err
	}
	diagnosis, err := diagnose.Diagnose(ctx, m.results)
	if m.blank != nil {
		diagnosis = diagnosis.Unconfirmed()
	}
	head := lines(headline(c.about(c.state.Problem), m.news().In(c.Lang)), lines(m.described...), m.notes(c.Lang), small(leftOut.In(c.Lang)))
	reply := chat.Reply{Message: chat.Message{Content: cmp.Or(c.withSuspect(ctx, head, diagnosis), lines(head, finding(diagnosis, m, c.Lang)))}}
	if m.news() != text.AllPassed(len(boards)) || !leftOut.IsEmpty() {
		reply = c.withFix(reply)
	}
	return reply, err
}

func mark(ctx context.Context, boards []engine.Test, reports []paste.Reported, lang text.Lang) (m marks, err error) {
	for i, board := range boards {
		at := slices.IndexFunc(reports, func(r paste.Reported) bool { return r.Board == i+1 })
		if at < 0 {
			m.blank = append(m.blank, i+1)
			continue
		}
		report := reports[at]
		run := diagnose.Run{Test: board, Symptom: report.Symptom, Answers: report.Answers, Printed: report.Printed, Delivery: program.DeliveryOf(board.In.Function)}
		result, err := diagnose.Judge(ctx, run)
		if err != nil {
			return m, err
		}
		if m.results = append(m.results, result); result.LacksRoute() {
			m.routeless = append(m.routeless, i+1)
		}
		if result.Verdict.Right {
			if report.Loose {
				m.loose = append(m.loose, i+1)
			}
			continue
		}
		if m.failed = append(m.failed, i+1); len(m.failed) <= maxDescribed {
			m.described = append(m.described, result.Verdict.Mark()+" "+text.InBoard(i+1, describe(result)).In(lang))
		}
	}
	return m, nil
}

// describe quotes a garbled output, which a terminal shows in another way.
func describe(r diagnose.Result) text.Text {
	if r.Symptom != engine.Garbled || r.Silent() {
		return r.Describe()
	}
	return text.Join(": ", r.Delivery.GaveNotExpected(text.Quote(strings.Join(strings.Fields(r.Printed), " ")), engine.Shorten(r.Wanted)), r.Describe())
}

// news has a ✅ only if every board's whole output is right.
func (m marks) news() text.Text {
	switch {
	case m.failed != nil:
		return text.Failed(len(m.failed), len(m.results))
	case m.blank != nil:
		return text.PartlyPassed(len(m.results), len(m.results)+len(m.blank))
	case m.routeless != nil:
		return text.OnlyCountsPassed
	case m.loose != nil:
		return text.OnlyValuesPassed
	default:
		return text.AllPassed(len(m.results))
	}
}

func (m marks) notes(lang text.Lang) string {
	note := func(say func(string) text.Text, boards []int) string {
		if len(boards) == 0 {
			return ""
		}
		return say(list(boards)).In(lang)
	}
	return lines(note(text.AlsoFailed, m.failed[len(m.described):]), note(text.Skipped, m.blank), note(text.NoRouteGiven, m.routeless), note(text.WrittenLoosely, m.loose))
}

func finding(d diagnose.Diagnosis, m marks, lang text.Lang) string {
	switch {
	case d.Causes != nil:
		return lines(text.LikelyCause(len(d.Causes)).In(lang), advice(d.Causes, lang), symptom(d.Symptom, lang))
	case !d.Symptom.Cause.IsEmpty():
		return symptom(d.Symptom, lang)
	case m.failed != nil:
		return text.NothingFits.In(lang)
	case m.loose != nil:
		return text.WrongFormat(m.results[0].Delivery, m.results[0].Test.DescribeOutput()).Fix.In(lang)
	case m.blank == nil && m.routeless == nil:
		return text.NoKnownMistake.In(lang)
	default:
		return ""
	}
}

func symptom(s text.Advice, lang text.Lang) string {
	if s.Cause.IsEmpty() {
		return ""
	}
	return "🩺 **" + s.Cause.In(lang) + "** — " + s.Fix.In(lang)
}

// withSuspect adds boards that would confirm a suspect, as many as fit. It returns nothing if there are none.
func (c *call) withSuspect(ctx context.Context, head string, d diagnose.Diagnosis) string {
	if d.Causes != nil || d.Suspects == nil {
		return ""
	}
	p, lang, suspect, boards := c.state.Problem, c.Lang, d.Suspects[0], ""
	tell := func(boards string) string {
		return lines(head, symptom(d.Symptom, lang), text.TooThin.In(lang), boards, text.IfAllFail(suspect.Cause, suspect.Fix).In(lang))
	}
	searching, cancel := context.WithTimeout(ctx, tellingTime)
	defer cancel()
	for _, test := range diagnose.Telling(searching, p, d.Possible(), maxTelling) {
		output, err := test.Output(ctx)
		if more := lines(boards, text.AnswerIs(hiddenWhole(p, output)).In(lang), codeBlock(test.Input())); err == nil && fitsMessage(tell(more)) {
			boards = more
		}
	}
	if boards == "" {
		return ""
	}
	return tell(boards)
}
