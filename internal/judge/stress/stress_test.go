package stress

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/contestant/slips"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

const runs = 200

func hunt(id solver.ID, code contestant.Program) Hunt {
	return huntOf(id, func(job process.Job) process.Result { return process.Result{Stdout: code(job.Input)} })
}

// huntOf runs a program in this process, where a panic is a crash or stands for a hang. The command's tests run real ones.
func huntOf(id solver.ID, run func(process.Job) process.Result) Hunt {
	built := Program{Limits: process.Limits{Time: time.Second}}
	built.Run = func(ctx context.Context, job process.Job) (output program.Output, _ error) {
		defer func() {
			if cause := recover(); cause == any(slips.ErrHang) {
				output.Ending = process.OverTime
			} else if cause != nil {
				output.Ending, output.Stderr = process.Failed, "panic"
			}
		}()
		return program.Output{Result: run(job)}, ctx.Err()
	}
	return Hunt{Problem: problems.Find(id), Program: built, Plan: Exactly(runs), Progress: func(text.Text) {}}
}

// told is all that a hunt says, in English.
func told(t *testing.T, h Hunt) string {
	t.Helper()
	report, err := h.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return words(report)
}

func words(report Report) string {
	lines := []text.Text{report.Verdict().Text}
	if report.Finding != nil {
		lines = append(lines, report.Advice()...)
	}
	return text.Join("\n", lines...).In(text.English)
}

// spoiled is right, but for the inputs on which wrong holds.
func spoiled(id solver.ID, wrong func(solver.Input) bool) Hunt {
	return hunt(id, func(input string) string {
		in, _ := problems.Find(id).Read(input)
		output, _ := in.Output(context.Background())
		if wrong(in) {
			return "7" + output
		}
		return output
	})
}

func mustFind(t *testing.T, h Hunt, runs int) *Finding {
	t.Helper()
	h.Plan = Exactly(runs)
	report, err := h.Run(t.Context())
	if err != nil || report.Finding == nil {
		t.Fatalf("got %+v, %v", report, err)
	}
	return report.Finding
}

func TestARightProgramPassesExactlyItsRuns(t *testing.T) {
	for _, p := range problems.All() {
		t.Run(fmt.Sprint(p.ID), func(t *testing.T) {
			t.Parallel()
			const runs = 24
			var ran atomic.Int32
			h, small := hunt(p.ID, func(input string) string {
				if in, err := p.Read(input); err != nil || !in.Note().IsEmpty() {
					t.Errorf("not valid:\n%s", input)
				}
				ran.Add(1)
				return contestant.Right(int(p.ID))(input)
			}), *p
			small.Largest, h.Problem = nil, &small // the naive programs would take minutes
			h.Plan = Exactly(runs)
			if report, err := h.Run(t.Context()); report.Finding != nil || err != nil || report.Passed != runs || ran.Load() != runs {
				t.Errorf("%d runs gave %+v, %v", ran.Load(), report, err)
			}
		})
	}
}

func TestAKnownMistakeIsNamed(t *testing.T) {
	t.Parallel()
	p := problems.Find(13460)
	mistake := p.Mistakes.List()[0]
	f := mustFind(t, hunt(p.ID, fixture.Mistaken(mistake.Variants[0], p)), runs)
	if causes := f.Diagnosis.Causes; len(causes) == 0 || causes[0].Cause != mistake.Cause || f.Diagnosis.Checked < 24 {
		t.Errorf("got %+v from %d boards", f.Diagnosis, f.Diagnosis.Checked)
	}
}

func TestAProgramThatFollowsNearbyRulesIsToldSo(t *testing.T) {
	t.Parallel()
	straight, _ := rules.Compile(t.Context(), "move 4")
	h := hunt(0, func(input string) string {
		in, _ := straight.Read(input)
		output, _ := in.Output(context.Background())
		return output
	})
	h.Problem, _ = rules.Like(t.Context(), "move 8", "3 4\nS..#\n.#..\n...G\n")
	if got := told(t, h); !strings.Contains(got, "behaves like") || !strings.Contains(got, "4 directions, not 8") {
		t.Error(got)
	}
}

func TestOnlyTheCasesThatMatterAreKept(t *testing.T) {
	t.Parallel()
	f := mustFind(t, spoiled(7562, func(input solver.Input) bool { return len(input.Cases) > 2 }), runs)
	if want := "3\n" + strings.Repeat("4\n0 0\n0 0\n", 3); f.Input.Text() != want {
		t.Errorf("got\n%s", f.Input.Text())
	}
}

func TestAFailureOfTheLargestIsShrunkToo(t *testing.T) {
	t.Parallel()
	f := mustFind(t, spoiled(2178, func(input solver.Input) bool { return min(input.Cases[0].Rows, input.Cases[0].Cols) > 40 }), 10)
	if c := f.Input.Cases[0]; !f.Large || c.Rows != 41 || c.Cols != 41 {
		t.Errorf("got %d×%d; large: %v", c.Rows, c.Cols, f.Large)
	}
}

func TestASearchThatGrowsTooFastFailsOnTheFirstRungThatShowsIt(t *testing.T) {
	t.Parallel()
	h := huntOf(2178, func(job process.Job) process.Result {
		if strings.Count(job.Input, strings.Repeat("1", 14)) >= 14 {
			return process.Result{Ending: process.OverTime}
		}
		return process.Result{Stdout: contestant.Right(2178)(job.Input)}
	})
	h.Program.Limits.Time = hangStageTime // too long to shrink under
	if f := mustFind(t, h, fewestInputs); f.Large || f.Input.Cases[0].Area() != 15*15 {
		t.Errorf("got\n%s", f.Input.Text())
	}
}

func TestTheEarliestFailureIsReportedThoughALaterOneEndsFirst(t *testing.T) {
	t.Parallel()
	inputs := Inputs(t.Context(), problems.Find(1012), huntSeed)
	all, laterEnded := slices.Collect(take(2, inputs)), make(chan struct{})
	h := hunt(1012, func(input string) string {
		if input == all[0].Text() {
			<-laterEnded
		} else {
			defer close(laterEnded)
		}
		return ""
	})
	var report Report
	err := h.runStage(t.Context(), stage{inputs: queueOf(slices.Values(all)), workers: 2, passed: &report.Passed}, &report)
	if err != nil || report.Passed != 0 || report.Finding.Input.Text() != all[0].Text() {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestAThirdOfTheLaterInputsArePlain(t *testing.T) {
	t.Parallel()
	inputs := Inputs(t.Context(), problems.Find(2206), huntSeed)
	all := slices.Collect(take(firstPlain+60, inputs))
	plain := 0
	for i := firstPlain; i < len(all); i += 3 {
		if c := all[i].Cases[0]; min(c.Rows, c.Cols) >= 3 && max(c.Rows, c.Cols) <= 7 {
			plain++
		}
	}
	if plain < 18 { // one that was drawn before gives its turn away
		t.Errorf("%d of 20 are plain", plain)
	}
}

func TestASiblingsProgramIsToldSoThoughItsLongOutputsAreCutOff(t *testing.T) {
	h := huntOf(1697, func(job process.Job) process.Result {
		printed := contestant.Right(13913)(job.Input)
		return process.Result{Stdout: printed[:min(len(printed), job.Output)]}
	})
	if got, want := mustFind(t, h, runs).Diagnosis.Symptom, diagnose.RightForSibling(problems.Find(13913).Name()); got != want {
		t.Errorf("got %q", got.Cause)
	}
}

func TestTheFallingMazeIsTestedAsFarAsItsLastColumn(t *testing.T) {
	const rowLength = len("........\n")
	misreading := func(as byte, rows ...int) contestant.Program {
		return func(input string) string {
			board := []byte(input)
			for _, row := range rows {
				board[row*rowLength+7] = as
			}
			return contestant.Right(16954)(string(board))
		}
	}
	programs := map[string]contestant.Program{
		"far corner open":   misreading('.', 0),
		"far corner shut":   misreading('#', 0),
		"last column open":  misreading('.', 0, 1, 2, 3, 4, 5, 6, 7),
		"last column walls": misreading('#', 0, 1, 2, 3, 4, 5, 6, 7),
	}
	for _, wrong := range contestant.Uncatalogued() {
		if wrong.Name == "last column lost" {
			programs[wrong.Name] = wrong.Program
		}
	}
	for name, code := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mustFind(t, hunt(16954, code), runs)
		})
	}
}
