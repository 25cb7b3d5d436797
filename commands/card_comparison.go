package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
)

// comparePlan has few enough inputs that a program which is not slow gets through them all. It names no cause, which would tell of the code.
var comparePlan = stress.Plan{Runs: 500, Search: 6 * time.Second, Shrink: 3 * time.Second, Name: time.Millisecond}

// comparison runs a card's programs on the same inputs.
type comparison struct {
	assignment
	rows    []*row // oldest first
	leftOut int

	basis   *row // gives the answers, if no solver does
	witness *row // whose failing input is shown, if any has one
}

// row is one program, and how it did.
type row struct {
	entrant
	mark    int       // its place among the accepted, from 1; or 0
	unbuilt text.Text // why it was not run, if it was not
	report  stress.Report
	usage   process.Usage
	isLeast bool   // it did not finish one of the largest inputs, and may need more
	output  string // for the input that is shown; empty if it gave none
}

func (w *row) fails() bool {
	return w.report.Finding != nil && w.report.Verdict().Standing >= stress.Suspected
}

func (r *comparison) run(ctx context.Context, b bench) error {
	var running []*row
	for i, w := range r.rows {
		if err := w.build(ctx, r.benchFor(b, i)); err != nil {
			return err
		}
		if w.unbuilt.IsEmpty() {
			running = append(running, w)
		}
	}
	if err := r.chooseBasis(ctx, b, running); err != nil {
		return err
	}
	for i, w := range running {
		// One more share of the time is kept for the input that is shown.
		own, share := r.benchFor(b, slices.Index(r.rows, w)), time.Until(b.deadline)/time.Duration(len(running)-i+1)
		own.deadline = time.Now().Add(share)
		if err := r.judge(ctx, own, w); err != nil {
			return err
		}
		if w.fails() && (r.witness == nil || tellsMore(w, r.witness)) {
			r.witness = w
		}
	}
	for i := 0; i < len(running) && r.witness != nil; i++ {
		output, known, err := running[i].built.Answer(ctx, r.witness.report.Finding.Input.Text())
		if err != nil {
			r.witness = nil // the table stands without it
		} else if known {
			running[i].output = output
		}
	}
	return nil
}

// benchFor says in its progress which program is at work.
func (r *comparison) benchFor(b bench, i int) bench {
	show := b.progress
	b.progress = func(on text.Text) { show(text.Say("program %d of %d: %s", "코드 %d/%d: %s", i+1, len(r.rows), on)) }
	return b
}

func (w *row) build(ctx context.Context, b bench) (err error) {
	w.built, err = b.enter(ctx, w.submission, codeName)
	switch {
	case errors.As(err, new(program.BuildError)):
		w.unbuilt = stress.NotCompiled(program.BuildError{}).Text
	case errors.As(err, new(text.Text)), errors.Is(err, context.DeadlineExceeded):
		w.unbuilt = text.Say("⚠️ Cannot be run here", "⚠️ 여기서는 실행할 수 없음")
	default:
		return err
	}
	return ctx.Err()
}

// chooseBasis takes the first accepted program that passes the samples, or else any that does.
func (r *comparison) chooseBasis(ctx context.Context, b bench, running []*row) (err error) {
	place := func(w *row) int { return cmp.Or(w.mark, len(r.rows)+r.leftOut+1) }
	for _, w := range slices.SortedStableFunc(slices.Values(running), func(a, b *row) int { return place(a) - place(b) }) {
		if r.hasSolver() || r.basis != nil || err != nil {
			break
		}
		if _, w.report, err = b.trySamples(ctx, w.built); w.report.Finding == nil {
			r.basis = w
		}
	}
	return err
}

// judge gives a program that fails its time and memory too, on the same largest inputs as the others.
func (r *comparison) judge(ctx context.Context, b bench, w *row) (err error) {
	end := b.deadline
	b.deadline = end.Add(-time.Until(end) / 4)
	switch {
	case r.hasSolver():
		w.report, err = b.hunt(ctx, w.built, nil, comparePlan)
	case r.basis != nil && r.basis != w:
		w.report, err = b.hunt(ctx, w.built, &r.basis.built, comparePlan)
	}
	if w.usage = w.report.Usage; err == nil && w.report.Verdict().Standing != stress.Passed {
		ctx, cancel := context.WithDeadline(ctx, end)
		defer cancel()
		usage, finished := w.built.Measure(ctx, b.problem)
		w.usage, w.isLeast = usage, !finished
	}
	return err
}

// tellsMore prefers an input on which accepted programs disagree, and then the shorter.
func tellsMore(a, b *row) bool {
	if (a.mark > 0) != (b.mark > 0) {
		return a.mark > 0
	}
	return len(a.report.Input()) < len(b.report.Input())
}

// table is a line for each program, since a phone has no room for columns and a code block shows no names.
func (r *comparison) table(asker chat.ID, w writer) chat.Message {
	said := []text.Text{text.Say("**📊 %s** — %d programs on the same inputs", "**📊 %s** — 코드 %d개를 같은 입력으로 비교했어요", r.name(), len(r.rows))}
	for i, row := range r.rows {
		said = append(said, text.Join(" · ", text.Verbatim(r.who(i)), text.Verbatim(row.language.Name), r.verdictOn(row), row.measures()))
	}
	m := chat.Message{Content: text.Join("\n", said...).In(w.lang)}
	if r.witness != nil {
		r.addDisagreement(&m, w)
	}
	notes := []text.Text{text.Say("Time and memory are the most of any one run here, the largest inputs included.", "시간과 메모리는 최대 크기 입력까지 여기서 돌렸을 때의 최댓값이에요.")}
	if slices.ContainsFunc(r.rows, func(row *row) bool { return row.isLeast }) {
		notes = append(notes, text.Say("≥ means that some run did not finish.", "≥는 끝나지 않은 실행이 있었다는 뜻이에요."))
	}
	if r.Guessed {
		notes = append(notes, text.Say("The inputs keep limits that I guessed.", "입력은 봇이 짐작한 제한으로 만들었어요."))
	}
	if r.leftOut > 0 {
		notes = append(notes, text.Say("I compare up to %d programs, each member's newest first, and left %d out.",
			"코드는 사람마다 최근 것부터 %d개까지 비교해요. %d개는 뺐어요.", maxCompared, r.leftOut))
	}
	notes = append(notes, text.Say("Asked for by %s.", "%s 님이 요청했어요.", mention(asker)))
	m.Content = lines(m.Content, small(text.Join(" ", notes...).In(w.lang)))
	return m
}

func (r *comparison) who(i int) string {
	who := fmt.Sprintf("**%d.** %s", i+1, mention(r.rows[i].Author))
	if r.rows[i].mark > 0 {
		who += " 🏅"
	}
	return who
}

// verdictOn gives no ✅ for agreeing with code that was not accepted, or that other accepted code contradicts.
func (r *comparison) verdictOn(w *row) text.Text {
	isDisputed := func(other *row) bool { return other.mark > 0 && other.fails() }
	switch brief := w.report.Brief(); {
	case !w.unbuilt.IsEmpty():
		return w.unbuilt
	case w == r.basis:
		return text.Say("The others are compared with this one", "비교 기준")
	case brief.Standing == stress.Passed && r.basis != nil && (r.basis.mark == 0 || slices.ContainsFunc(r.rows, isDisputed)):
		return text.Say("Same answers as no. %d", "%d번과 답이 같음", slices.Index(r.rows, r.basis)+1)
	default:
		return brief.Text
	}
}

func (w *row) measures() text.Text {
	if w.usage == (process.Usage{}) {
		return text.Text{}
	}
	least := ""
	if w.isLeast {
		least = "≥"
	}
	// The spaces do not break, so that a phone keeps the figures together.
	figures := fmt.Sprintf("%[1]s%[2]d ms · %[1]s%[3]d MiB", least, max(1, w.usage.Time.Milliseconds()), (w.usage.Memory-1)>>20+1)
	return text.Verbatim(strings.ReplaceAll(figures, " ", "\u00a0"))
}

func (r *comparison) addDisagreement(m *chat.Message, w writer) {
	const longest = 200 // bytes, beside a full table
	input, outputs := r.witness.report.Input(), []text.Text(nil)
	label := text.Say("They disagree on this input:", "이 입력에서 답이 갈려요:")
	if r.basis == nil {
		label = text.Say("No. %d fails on this input:", "%d번 코드가 틀리는 입력이에요:", slices.Index(r.rows, r.witness)+1)
		outputs = append(outputs, answerIs(inlineOutput(r.witness.report.Finding.Wanted)))
	}
	if len(input) <= longest {
		m.Content = lines(m.Content, label.In(w.lang), codeBlock(input))
	} else {
		m.Content = lines(m.Content, label.In(w.lang), inputAttached.In(w.lang))
		w.attach(m, textFile(inputFile, input))
	}
	for i, row := range r.rows {
		switch {
		case row.output != "":
			outputs = append(outputs, text.Verbatim(fmt.Sprintf("**%d.** %s", i+1, inlineOutput(row.output))))
		case row.unbuilt.IsEmpty():
			outputs = append(outputs, text.Say("**%d.** no answer", "**%d.** 답 없음", i+1))
		}
	}
	m.Content = lines(m.Content, text.Join("\n", outputs...).In(w.lang))
}

func inlineOutput(output string) string {
	return text.Code(shorten(strangerSafe.Replace(strings.ReplaceAll(output, "\n", " / ")), 40))
}
