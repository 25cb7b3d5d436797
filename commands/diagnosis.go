package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/input/paste"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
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
	boards, err := diagnose.Set(c.state.Set, c.state.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	reports, leftOut, err := paste.Report(c.Values[outputsField.name].String, boards)
	if err != nil {
		return chat.Reply{}, err
	}
	if err = c.ticket.reserve(lightWork); err != nil {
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
	reply := chat.Reply{Message: chat.Message{Content: cmp.Or(withSuspect(ctx, head, diagnosis, c.state.Problem, c.Lang), lines(head, finding(diagnosis, m, c.Lang)))}}
	if m.news() != allPassed(len(boards)) || !leftOut.IsEmpty() {
		reply = c.draft().withFix(reply)
	}
	return reply, err
}

func mark(ctx context.Context, boards []solver.Input, reports []paste.Reported, lang text.Lang) (m marks, err error) {
	for i, board := range boards {
		at := slices.IndexFunc(reports, func(r paste.Reported) bool { return r.Board == i+1 })
		if at < 0 {
			m.blank = append(m.blank, i+1)
			continue
		}
		report := reports[at]
		run := diagnose.Run{Input: board, Symptom: report.Symptom, Answers: report.Answers, Printed: report.Printed, Delivery: program.DeliveryOf(board.In.Function)}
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
	if r.Symptom != solver.Garbled || r.Silent() {
		return r.Describe()
	}
	return text.Join(": ", r.Delivery.GaveNotExpected(text.Quote(strings.Join(strings.Fields(r.Printed), " ")), solver.Shorten(r.Wanted)), r.Describe())
}

// news has a ✅ only if every board's whole output is right.
func (m marks) news() text.Text {
	switch {
	case m.failed != nil:
		return text.Say("❌ %d of %d boards failed", "❌ 입력 %[2]d개 중 %[1]d개 오답", len(m.failed), len(m.results))
	case m.blank != nil:
		return text.Say("⚠️ right so far, but only %d of %d boards were given", "⚠️ 입력 %[2]d개 중 적어 주신 %[1]d개는 정답", len(m.results), len(m.results)+len(m.blank))
	case m.routeless != nil:
		return text.Say("⚠️ the counts are right, but routes are missing", "⚠️ 횟수는 맞지만 경로가 빠졌어요")
	case m.loose != nil:
		return text.Say("⚠️ the answers are right, but check the format", "⚠️ 답은 맞지만 출력 형식을 확인해 보세요")
	default:
		return allPassed(len(m.results))
	}
}

func (m marks) notes(lang text.Lang) string {
	note := func(boards []int, what text.Text) string {
		if len(boards) == 0 {
			return ""
		}
		return what.In(lang) + ": " + list(boards)
	}
	return lines(
		note(m.failed[len(m.described):], text.Say("❌ Also failed", "❌ 그 밖에 틀린 입력")),
		note(m.blank, text.Say("Left blank", "비워 둔 입력")),
		note(m.routeless, text.Say("The judge wants the route too, and none was given for", "경로도 출력해야 하는데 빠진 입력")),
		note(m.loose, text.Say("If the program prints just what you entered, the judge will refuse the format of", "적어 주신 그대로 출력한다면 형식 때문에 틀리는 입력")))
}

func finding(d diagnose.Diagnosis, m marks, lang text.Lang) string {
	switch {
	case d.Causes != nil:
		return lines(likelyCause(len(d.Causes)).In(lang), advice(d.Causes, lang), symptom(d.Symptom, lang))
	case !d.Symptom.Cause.IsEmpty():
		return symptom(d.Symptom, lang)
	case m.failed != nil:
		return nothingFits.In(lang)
	case m.loose != nil:
		return diagnose.WrongFormat(m.results[0].Delivery, m.results[0].Input.DescribeOutput()).Fix.In(lang)
	case m.blank == nil && m.routeless == nil:
		return noKnownMistake.In(lang)
	default:
		return ""
	}
}

func symptom(s diagnose.Advice, lang text.Lang) string {
	if s.Cause.IsEmpty() {
		return ""
	}
	return "🩺 **" + s.Cause.In(lang) + "** — " + s.Fix.In(lang)
}

// withSuspect adds boards that would confirm a suspect, as many as fit. It returns nothing if there are none.
func withSuspect(ctx context.Context, head string, d diagnose.Diagnosis, p *solver.Problem, lang text.Lang) string {
	if d.Causes != nil || d.Suspects == nil {
		return ""
	}
	suspect, boards := d.Suspects[0], ""
	tell := func(boards string) string {
		return lines(head, symptom(d.Symptom, lang), tooThin.In(lang), boards, ifAllFail(suspect.Cause, suspect.Fix).In(lang))
	}
	searching, cancel := context.WithTimeout(ctx, tellingTime)
	defer cancel()
	for _, input := range diagnose.Telling(searching, p, d.Possible(), maxTelling) {
		output, err := input.Output(ctx)
		if more := lines(boards, answerIs(hiddenWhole(p, output)).In(lang), codeBlock(input.Text())); err == nil && fitsMessage(tell(more)) {
			boards = more
		}
	}
	if boards == "" {
		return ""
	}
	return tell(boards)
}

var (
	noKnownMistake = text.Say(
		"These boards show no mistake. If the judge still disagrees, `escapebot stress` tries many more on your own machine.",
		"이 입력들에서는 실수가 드러나지 않았어요. 그래도 제출에서 틀린다면 내 컴퓨터에서 `escapebot stress`로 더 많은 입력을 돌려 보세요.")
	nothingFits = text.Say(
		"These outputs point to no known mistake: yours may be a new one, or two at once. Trace a failed board with `/solve`.",
		"이 출력만으로는 알려진 실수를 짚을 수 없어요. 다른 실수이거나 두 가지가 겹쳤을 수 있어요. 틀린 입력을 `/풀이`로 따라가 보세요.")
	tooThin = text.Say(
		"That is too little evidence to name a cause. Run your program on these too:",
		"원인을 짚기에는 근거가 부족해요. 아래 입력도 돌려 보세요.")
)

func allPassed(n int) text.Text {
	return text.Counted(n, "✅ right on %d board", "✅ right on all %d boards", "✅ 입력 %d개 모두 정답")
}

func likelyCause(n int) text.Text {
	if n == 1 {
		return text.Say("In all of these outputs, it behaves like a program with this mistake:", "적어 주신 출력 모두가 이런 실수가 있는 코드의 출력과 같아요.")
	}
	return text.Say("In all of these outputs, it behaves like a program with either of these mistakes:", "적어 주신 출력 모두가 다음 중 한 가지 실수가 있는 코드의 출력과 같아요.")
}

func ifAllFail(cause, fix text.Text) text.Text {
	return text.Say("Only if it fails every one, suspect this: %s. %s", "모두 틀릴 때만 이 실수를 의심해 보세요: %s. %s", cause, fix)
}
