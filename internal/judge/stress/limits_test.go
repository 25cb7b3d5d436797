package stress

import (
	"context"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"escapebot/internal/judge/generate"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/solver"
	"escapebot/solver/rules"
)

// ofNumber is a program whose input is one number.
func ofNumber(run func(n int) process.Result) func(process.Job) process.Result {
	return func(job process.Job) process.Result {
		n, _ := strconv.Atoi(strings.TrimSpace(job.Input))
		return run(n)
	}
}

// rightWithin prints its number from 5 to 40, and a wrong one elsewhere.
var rightWithin = ofNumber(func(n int) process.Result {
	if n < 5 || n > 40 {
		n = 777
	}
	return process.Result{Stdout: strconv.Itoa(n)}
})

func TestOnlyLimitsThatAPersonWroteAreGroundToReject(t *testing.T) {
	const counting = "input N; var x = 0; move set x = x + 1; until x == N"
	for _, c := range []struct {
		make    func(context.Context, string, ...string) (*solver.Problem, error)
		assumes string
		want    Standing
		says    string
	}{
		{rules.Like, "; assume 5 <= N <= 40", Passed, "largest"},
		{rules.Like, "; assume 5 <= N <= 41", Failed, "expected `41`"},
		{rules.Like, "; assume N <= 40", Suspected, "such as `assume N > 3`"},
		{rules.Like, "; assume N >= 5", Suspected, "such as `assume N < 41`"},
		{rules.Guessed, "; assume 4 <= N <= 40", Suspected, "such as `assume N > 4`"},
	} {
		h := huntOf(0, rightWithin)
		p, err := c.make(t.Context(), counting+c.assumes, "9", "30")
		if h.Problem, h.Plan = p, Exactly(200); err != nil {
			t.Fatal(err)
		}
		mustStand(t, h, c.want, c.says)
	}
}

func against(t *testing.T, mine, accepted func(process.Job) process.Result, samples ...string) Hunt {
	t.Helper()
	h := huntOf(0, mine)
	p, err := rules.Guessed(t.Context(), "input N; assume 1 <= N <= 100", samples...)
	if err != nil {
		t.Fatal(err)
	}
	h.Problem, h.Plan, h.Against = p, Exactly(100), &Program{Name: "accepted.py", Limits: h.Program.Limits}
	h.Against.Run = func(_ context.Context, job process.Job) (program.Output, error) {
		return program.Output{Result: accepted(job)}, nil
	}
	return h
}

func echoes(n int) process.Result { return process.Result{Stdout: strconv.Itoa(n)} }

func TestADifferenceWithinTheSamplesComesFirstAndStaysThere(t *testing.T) {
	report := mustStand(t, against(t, rightWithin, ofNumber(echoes), "30", "50"), Suspected, "differs from `accepted.py`", "!add an `assume`", "!probably wrong")
	if shown := report.Input(); shown != "50\n" { // a sample is not shrunk
		t.Errorf("it shows %s", shown)
	}
	odd := ofNumber(func(n int) process.Result { return echoes(n / 2 * 2) })
	if shown := mustStand(t, against(t, odd, ofNumber(echoes), "30", "50"), Suspected).Input(); shown < "31" || shown > "49" || len(shown) != len("31\n") {
		t.Errorf("it shows %s", shown)
	}
}

func TestLimitsAreDoubtedIfAcceptedCodeMostlyCrashes(t *testing.T) {
	crashesFrom := func(first int) func(process.Job) process.Result {
		return ofNumber(func(n int) process.Result {
			if n >= first {
				return process.Result{Ending: process.Failed}
			}
			return echoes(n)
		})
	}
	mustStand(t, against(t, ofNumber(echoes), crashesFrom(4), "3"), Undecided, "limits are probably wrong")
	mustStand(t, against(t, ofNumber(echoes), crashesFrom(99), "3"), Passed, "left out", "!probably wrong")
}

func TestAGuessedInputThatTheRulesCannotAnswerIsLeftOut(t *testing.T) {
	h := huntOf(0, ofNumber(func(n int) process.Result { return echoes(60 / max(n-1, 1)) }))
	p, err := rules.Like(t.Context(), "input N; var x = 0; move set x = x + 1; until x == 60 / (N - 1)", "7")
	if h.Problem, h.Plan = p, Exactly(20); err != nil {
		t.Fatal(err)
	}
	mustStand(t, h, Passed, "The rules gave no answer on 1 input")
}

// Each program is wrong where the samples' habit is kept, and more often where it is not.
func TestADifferenceKeepsWhatTheSamplesShareIfItCan(t *testing.T) {
	for _, c := range []struct{ samples, keeps, differs string }{
		{"3\n5 9 2|5\n8 1 7 4 6", `^[135]\n`, `^[24]\n|(?m)^9 .* 1$`},
		{"4\n5 9 2 3|5\n8 1 7 4 6", `^[45]\n`, `^[123]\n|(?m)^9 .* 1$`},
		{"3\n5 9 2|4\n8 1 7 4", `^\d\n9 [2-8 ]+1\n`, `1 1|2 2|(?m)^9 .* 1$`},
		{"cabbac\nab|baccaba\ncba", `\n(ca|cab)\n$`, `\n\w*(aa|bb|cc)\w*\n$|\nca`},
		{"3 4 0 1\n1 0 1 1\n1 1 0 0\n0 0 1 0|4 4 1 0\n1 1 1 0\n0 0 1 1\n1 0 1 0\n0 1 1 0", ` 1 1\n.*\n\d 0`, `^\d+ \d+ 1 1\n`},
	} {
		samples, differs := strings.Split(c.samples, "|"), regexp.MustCompile(c.differs)
		h := against(t, func(job process.Job) process.Result {
			return process.Result{Stdout: strconv.FormatBool(differs.MatchString(job.Input))}
		}, func(process.Job) process.Result { return process.Result{Stdout: "false"} }, "1")
		line, err := rules.Infer(t.Context(), samples...)
		if err == nil {
			h.Problem, err = rules.Guessed(t.Context(), line, samples...)
		}
		if h.Plan = Exactly(1000); err != nil {
			t.Fatal(err)
		}
		if shown := mustStand(t, h, Suspected, "!such as").Input(); !regexp.MustCompile(c.keeps).MatchString(shown) {
			t.Errorf("%s: it shows\n%s", line, shown)
		}
	}
}

func TestMoreLinesAfterTheSamplesAreNoDebugPrints(t *testing.T) {
	twice := ofNumber(func(n int) process.Result {
		return process.Result{Stdout: strings.Repeat(strconv.Itoa(n)+"\n", 1+n%2)}
	})
	if shown := mustStand(t, against(t, twice, ofNumber(echoes), "30", "50"), Suspected, "!Apart from that").Input(); shown != "31\n" {
		t.Errorf("it shows %s", shown)
	}
}

func TestShrinkingGoesNoFurtherBelowTheSamples(t *testing.T) {
	h := against(t, ofNumber(echoes), ofNumber(echoes), "30", "50")
	input, _ := h.Problem.Read("20")
	if got := generate.Shrink(t.Context(), input, func(solver.Input) bool { return true }).Text(); got != "20\n" {
		t.Errorf("got %s", got)
	}
}
