package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/input/paste"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// job judges one submission.
type job struct {
	*call
	submission
	receipt receipt
}

// newJob lets the language and the sample that were asked for overrule those that came with the code.
func newJob(c *call, s submission) job {
	s.language = cmp.Or(c.state.Language, s.language)
	if typed, given := c.Values[sampleField.name]; given {
		s.sample = typed.String
	}
	return job{c, s, receipt{c.query, s, c.writer}}
}

// answer asks for whatever it would have to guess, and then judges.
func (j job) answer(ctx context.Context) (chat.Reply, error) {
	r := j.receipt
	if err := j.thread.adopt(ctx, j.talk); err != nil {
		return r.refusal(err, r.againButtons()...)
	}
	unknown, available := j.nameProblem(), languagesOf(j.handler.queue.machine)
	switch judged, err := j.problem(ctx); {
	case err != nil:
		return r.refusal(err, r.edit(fixButton))
	case j.language != nil && !slices.Contains(available, j.language):
		return chat.Reply{}, languageLacking(j.language, available)
	case judged == nil:
		return r.reply(text.Join("\n", unknown, j.unread, whichProblemOfCode).In(j.Lang), r.edit(nameProblemButton)), nil
	case j.language == nil:
		return r.askLanguage(available), nil
	}
	report, err := j.run(ctx)
	if refused, ok := errors.AsType[program.BuildError](err); ok {
		return r.notCompiled(refused), nil
	}
	if err != nil {
		return r.refusal(err, r.againButtons()...)
	}
	return r.verdict(report), nil
}

// nameProblem takes the one that the talk or the thread's name speaks of, if nothing else tells. It says if that is not listed.
func (j job) nameProblem() (unknown text.Text) {
	if j.rules != "" || j.state.Problem != nil || j.state.Card != "" {
		return unknown
	}
	named := problems.Index.Named(append([]string{j.talk}, j.clues...)...)
	if j.state.Problem = named.Only(); named.Unlisted != "" {
		return text.UnknownProblem(named.Unlisted)
	}
	return unknown
}

// problem returns the one that makes the inputs, or nil if there is none yet.
func (j job) problem(ctx context.Context) (*solver.Problem, error) {
	switch err := j.compileRules(ctx); {
	case err == nil && j.assignment != nil:
		return j.assignment.maker(ctx)
	case err != nil || j.rules == "":
		return j.state.Problem, err
	case strings.TrimSpace(j.sample) == "":
		return nil, text.Say("With rules I need a sample input too, to model the tests on.", "규칙으로 채점하려면 테스트의 본보기가 될 예제 입력도 필요해요.")
	}
	sample, err := paste.Sample(problems.Index, j.sample, j.state.Problem)
	if err != nil {
		return nil, err
	}
	return rules.Like(ctx, j.rules, sample)
}

// run hunts for a counterexample: by the problem's own answers or, if it has none, by those of a card's accepted code.
func (j job) run(ctx context.Context) (r ruling, err error) {
	byCode, samples := j.assignment != nil && !j.assignment.hasSolver(), []problemfile.Sample{{Input: j.sample}}
	if j.assignment != nil && j.assignment.listed == nil {
		samples = j.assignment.Samples
	}
	var accepted panel
	if byCode {
		if accepted, err = j.thread.candidates(ctx); err != nil {
			return r, err
		}
	}
	err = atBench(ctx, j.call, max(1, len(accepted.members)), j.problem, samples, func(ctx context.Context, b bench) error {
		built, err := b.enter(ctx, j.submission, codeName)
		switch {
		case err != nil:
		case byCode:
			r, err = accepted.rule(ctx, b, built, j.Lang)
		default:
			r.Report, err = b.hunt(ctx, built, nil, judgePlan)
		}
		return err
	})
	return r, err
}

var judgePlan = stress.Plan{Runs: stress.Quick.Runs, Search: 9 * time.Second, Shrink: 4 * time.Second, Name: 12 * time.Second}

// ruling is a hunt's report, with what a card's accepted code adds to it.
type ruling struct {
	stress.Report
	dissent   []stress.Exhibit // what other accepted code prints for the failing input
	footnotes string
}

var (
	nameProblemButton  = text.Say("Name the problem", "문제 입력하기")
	whichProblemOfCode = text.Say("Which problem is this code for?", "어느 문제의 코드인가요?")
)

func languageNames(languages []*program.Language) string {
	var names []string
	for _, l := range languages {
		names = append(names, l.Name)
	}
	return cmp.Or(strings.Join(names, ", "), "—")
}

func languageLacking(language *program.Language, available []*program.Language) text.Text {
	return text.Say("I cannot run %s here. I can run: %s. For another language, use `escapebot stress` on your own computer.",
		"여기서는 %s 코드를 실행할 수 없어요. 실행할 수 있는 언어: %s. 다른 언어는 내 컴퓨터에서 `escapebot stress`로 채점할 수 있어요.", language.Name, languageNames(available))
}
