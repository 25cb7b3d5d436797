package stress

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/text"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

func mustStand(t *testing.T, h Hunt, want Standing, says ...string) Report {
	t.Helper()
	report, err := h.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if v := report.Verdict(); v.Standing != want || !strings.HasPrefix(v.Text.Error(), want.mark().Error()) {
		t.Errorf("want standing %d, got %d:\n%s", want, v.Standing, v.Text)
	}
	mustHave(t, words(report), says...)
	return report
}

// endingOn is a right program for hide and seek, but for the inputs on which it ends otherwise.
func endingOn(when func(input string) bool, output program.Output) Hunt {
	h := hunt(seek, nil)
	h.Plan = Exactly(fewestInputs)
	h.Program.Run = func(_ context.Context, job process.Job) (program.Output, error) {
		if when(job.Input) {
			return output, nil
		}
		return program.Output{Result: answer(seek, job.Input)}, nil
	}
	return h
}

func ending(e process.Ending) program.Output {
	return program.Output{Result: process.Result{Ending: e, Usage: process.Usage{Time: 300 * time.Millisecond}, Elapsed: 17 * time.Second}}
}

func isLastLargest(input string) bool {
	largest := Largest(problems.Find(seek))
	return input == largest[len(largest)-1].Text()
}

func TestARunThatNeverHadItsTimeIsNeitherPassedNorBlamed(t *testing.T) {
	h := endingOn(isLastLargest, ending(process.Starved))
	report := mustStand(t, h, Undecided, "not finished after 300ms of CPU time, in 17s", "!Check", "!mistake")
	if !isLastLargest(report.Finding.Input.Text()) {
		t.Errorf("it shows %s", report.Finding.Input.Text())
	}
}

func TestARunThatWaitedForACoreBlamesTheMachine(t *testing.T) {
	output := ending(process.Starved)
	mustStand(t, endingOn(isLastLargest, output), Undecided, "!busy")
	output.Awake = output.Elapsed
	mustStand(t, endingOn(isLastLargest, output), Undecided, "The machine is busy", "300ms")
}

func TestALimitIsGuessedWhereTheProblemHasNone(t *testing.T) {
	host, err := process.NewHost()
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	if tool := program.Python.Missing(host); tool != "" {
		t.Skip("no " + tool)
	}
	for name, want := range map[string][2]bool{"2206": {false, false}, "13460": {false, true}, "pg1844": {true, true}} {
		p, _ := problems.Index.Lookup(name)
		entry, err := Enter(t.Context(), host, program.Source{Code: "def solution(maps): pass", Language: program.Python}, p, "")
		if got := [2]bool{entry.GuessedTime, entry.GuessedMemory}; err != nil || got != want {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestARunThatIsCutOffSpoilsThePass(t *testing.T) {
	small := telling(problems.Find(seek))[2].Text()
	for _, hangs := range []func(string) bool{isLastLargest, func(input string) bool { return input == small }} {
		h := hunt(seek, nil)
		h.Plan = Exactly(2 * fewestInputs)
		h.Program.Run = func(_ context.Context, job process.Job) (program.Output, error) {
			if hangs(job.Input) {
				return ending(process.Killed), context.DeadlineExceeded
			}
			return program.Output{Result: answer(seek, job.Input)}, nil
		}
		report, _ := h.Run(t.Context())
		if v := report.Verdict(); v.Standing != Undecided || !hangs(report.Finding.Input.Text()) || !strings.Contains(v.Text.Error(), "300ms") {
			t.Errorf("got %s", v.Text)
		}
	}
}

func TestAPassNeedsTheLargestInputsAndEnoughSmallOnes(t *testing.T) {
	for want, reports := range map[Standing][]Report{
		Passed:    {{Passed: fewestInputs, Largest: 3}},
		Undecided: {{Passed: 500, Largest: 2}, {Passed: fewestInputs - 1, Largest: 3}},
	} {
		for _, r := range reports {
			if r.CutShort, r.largestWanted = true, 3; r.Verdict().Standing != want {
				t.Errorf("%d and %d inputs give %s", r.Passed, r.Largest, r.Verdict().Text)
			}
		}
	}
}

func TestAWrongAnswerComesBeforeARunThatCouldNotBeJudged(t *testing.T) {
	inputs := telling(problems.Find(seek))[:2]
	for starved := range inputs {
		for first := range inputs {
			h, started, ended := hunt(seek, nil), make(chan struct{}), make(chan struct{})
			h.Program.Run = func(_ context.Context, job process.Job) (output program.Output, _ error) {
				if job.Input == inputs[first].Text() {
					<-started
					time.AfterFunc(20*time.Millisecond, func() { close(ended) })
				} else {
					close(started)
					<-ended
				}
				if job.Input == inputs[starved].Text() {
					return ending(process.Starved), nil
				}
				return output, nil
			}
			var r Report
			if err := h.runStage(t.Context(), stage{inputs: queueOf(slices.Values(inputs)), passed: &r.Passed, workers: 2}, &r); err != nil || r.Finding.Blameless() {
				t.Errorf("input %d starved and %d ended first: %v", starved, first, err)
			}
		}
	}
}

func TestALimitThatWasGuessedIsNoGround(t *testing.T) {
	for _, e := range []process.Ending{process.OverTime, process.Stalled, process.OverMemory} {
		h := endingOn(isLastLargest, ending(e))
		h.Program.GuessedTime, h.Program.GuessedMemory = e == process.OverMemory, e != process.OverMemory
		mustStand(t, h, Failed)
		h.Program.GuessedTime, h.Program.GuessedMemory = h.Program.GuessedMemory, h.Program.GuessedTime
		mustStand(t, h, Undecided, "I do not know the judge's", "!❌", "!the limit is")
	}
	h := taking(1200 * time.Millisecond)
	h.Program.GuessedTime, h.Plan = true, Exactly(3)
	mustStand(t, h, Passed, "!limit")
}

func TestALibraryThatIsMissingHereIsNoCrash(t *testing.T) {
	output := ending(process.Failed)
	output.Missing = "numpy"
	mustStand(t, endingOn(func(string) bool { return true }, output), Undecided, "`numpy`, which is missing here", "!crash")
}

func TestAProgramThatTheSystemEndedIsNotBlamed(t *testing.T) {
	output := ending(process.Killed)
	output.Status = "signal: killed"
	mustStand(t, endingOn(isLastLargest, output), Undecided, "The system ended", "!crash")
}

func TestOnlyTheSampleIsKnownToBeAllowed(t *testing.T) {
	const sample = "3 4\nS..#\n.#..\n...G\n"
	p, err := rules.Like(t.Context(), "move 4", sample)
	if err != nil {
		t.Fatal(err)
	}
	byRules := func(wrong func(input string) process.Result) Hunt {
		h := huntOf(0, func(job process.Job) process.Result { return wrong(job.Input) })
		h.Problem = p
		return h
	}
	rightOnSample := func(otherwise process.Result) Hunt {
		return byRules(func(input string) process.Result {
			if input == sample {
				return process.Result{Stdout: "5"}
			}
			return otherwise
		})
	}
	mustStand(t, rightOnSample(process.Result{Stdout: "77"}), Suspected, "differs on this input, if the problem allows it", "I guessed", "!❌")
	mustStand(t, rightOnSample(process.Result{Ending: process.Killed}), Suspected, "fails on this input, if the problem allows it")

	wrong := byRules(func(string) process.Result { return process.Result{Stdout: "77"} })
	if shown := mustStand(t, wrong, Failed, "Wrong answer").Finding.Input.Text(); shown != sample {
		t.Errorf("it shows\n%s", shown)
	}
	unsampled := *p
	unsampled.Samples, wrong.Problem = nil, &unsampled
	mustStand(t, wrong, Suspected)

	noisy := byRules(func(input string) process.Result {
		in, _ := p.Read(input)
		output, _ := in.Output(t.Context())
		return process.Result{Stdout: "queue: []\n" + output}
	})
	noisy.Plan.Runs = 5
	mustStand(t, noisy, Failed, "debug prints")
	noisy.Problem = &unsampled
	mustStand(t, noisy, Suspected, "debug prints", "Apart from that")
}

func TestAFunctionIsNeverToldOfPrintingOrReading(t *testing.T) {
	p, err := problems.Index.Lookup("pg1844")
	if err != nil {
		t.Fatal(err)
	}
	right := contestant.Right(int(p.ID))
	for want, code := range map[string]contestant.Program{
		"it returned nothing.\nIt returns nothing": func(string) string { return "null" },
		"returned `77`, expected":                  func(string) string { return "77" },
		"crashes on every input":                   func(string) string { panic("crash") },
		"On some inputs it returns nothing":        func(input string) string { return strings.Replace(right(input), "-1", `"undefined"`, 1) },
		"Its answer is not in the judge's format":  func(input string) string { return strings.Replace(right(input), "-1", "[]", 1) },
	} {
		h := hunt(p.ID, code)
		h.Program.Delivery = text.ByReturning
		mustStand(t, h, Failed, want, "!printed", "!standard", "!output", "!to print")
	}
}

func TestARemarkIsAboutTheInputThatIsShown(t *testing.T) {
	const maze = 2206
	right := contestant.Right(maze)
	for remark, elsewhere := range map[string]contestant.Program{
		"format":  func(string) string { return "None" },
		"nothing": func(string) string { return "" },
		"crash":   func(string) string { panic("crash") },
	} {
		mustStand(t, hunt(maze, func(input string) string {
			if output := right(input); output != "-1\n" {
				return "9" + output
			}
			return elsewhere(input)
		}), Failed, "printed `9", "!"+remark)
	}
}

func TestALargestInputThatShrinksToATinyOneIsNotCalledLarge(t *testing.T) {
	crashes := func(from int) Hunt {
		h := hunt(2178, func(input string) string {
			if in, _ := problems.Find(2178).Read(input); in.Cases[0].Area() >= from {
				panic("crash")
			}
			return contestant.Right(2178)(input)
		})
		h.Plan.Runs = 1
		return h
	}
	mustStand(t, crashes(90), Failed, "!large")
	mustStand(t, crashes(5000), Failed, "crashes on a large input", "On this large input")
}
