package stress

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"escapebot/internal/judge/process"
	"escapebot/internal/testkit/contestant"
	"escapebot/solver/problems"
)

// snakes has no largest inputs, and seek has three.
const snakes, seek = 16928, 1697

func answer(id int, input string) process.Result {
	return process.Result{Stdout: contestant.Right(id)(input)}
}

func mustSay(t *testing.T, h Hunt, wanted ...string) {
	t.Helper()
	mustHave(t, told(t, h), wanted...)
}

// mustHave wants each phrase or, after a !, its absence.
func mustHave(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if unwanted, not := strings.CutPrefix(want, "!"); strings.Contains(got, unwanted) == not {
			t.Errorf("want %q of:\n%s", want, got)
		}
	}
}

// taking is a right program that needs some CPU time, where the limit is a second.
func taking(needed time.Duration) Hunt {
	return huntOf(snakes, func(job process.Job) process.Result {
		if needed > job.Time {
			return process.Result{Ending: process.OverTime}
		}
		result := answer(snakes, job.Input)
		result.Time = needed
		return result
	})
}

func TestANearMissOnTimeIsAWarningUnlessTheLimitIsTheUsers(t *testing.T) {
	mustSay(t, taking(900*time.Millisecond), "✅", "!⚠️")
	mustSay(t, taking(1200*time.Millisecond), "✅", "a little over the limit")
	mustSay(t, taking(1600*time.Millisecond), "❌ Too slow")
	strict := taking(1200 * time.Millisecond)
	strict.Program.Strict = true
	mustSay(t, strict, "❌ Too slow")
}

func TestOneStallIsForgivenAndTwoAreNotCalledSlow(t *testing.T) {
	var stalled atomic.Bool
	mustSay(t, huntOf(snakes, func(job process.Job) process.Result {
		if !stalled.Swap(true) {
			return process.Result{Ending: process.Stalled}
		}
		return answer(snakes, job.Input)
	}), "✅")
	mustSay(t, huntOf(snakes, func(process.Job) process.Result { return process.Result{Ending: process.Stalled} }), "❌ Never finishes", "!slow")
}

func TestATimeOutOnASmallInputGetsNoHintsAboutLargeOnes(t *testing.T) {
	mustSay(t, huntOf(2206, func(job process.Job) process.Result {
		result := answer(2206, job.Input)
		if strings.HasPrefix(result.Stdout, "-1") {
			return process.Result{Ending: process.OverTime}
		}
		return result
	}), "❌ Too slow", "every loop can end", "!buffered")
}

func TestAnObstacleIsToldFirstAndThenLookedPast(t *testing.T) {
	for advice, obstruct := range map[string]func(process.Job, contestant.Program) process.Result{
		"exit status 1, which the judge counts as a crash": func(job process.Job, code contestant.Program) process.Result {
			return process.Result{Stdout: code(job.Input), Ending: process.Failed, Status: "exit status 1"}
		},
		"Take out debug prints": func(job process.Job, code contestant.Program) process.Result {
			return process.Result{Stdout: "queue: [1, 2]\n" + code(job.Input)}
		},
		"from a file (`input.txt`)": func(job process.Job, code contestant.Program) process.Result {
			if input, found := job.Files["input.txt"]; found {
				return process.Result{Stdout: code(input)}
			}
			return process.Result{Ending: process.Failed, Stderr: "no such file"}
		},
	} {
		for verdict, code := range map[string]contestant.Program{
			"Apart from that, its output was right on 200 inputs": contestant.Right(snakes),
			"it would still fail. Wrong answer":                   func(input string) string { return "1" + contestant.Right(snakes)(input) },
		} {
			h := huntOf(snakes, func(job process.Job) process.Result { return obstruct(job, code) })
			h.Program.DataFiles = []string{"input.txt"}
			mustSay(t, h, "❌", advice, verdict, "!starts at all")
		}
	}
}

func TestAFileThatIsOpenedOnlyAwayFromTheJudgeIsNotBlamed(t *testing.T) {
	h := hunt(snakes, func(string) string { return "77\n" })
	h.Program.DataFiles = []string{"input.txt"}
	mustSay(t, h, "❌", "!input.txt")
}

func TestAQuickHuntStillTriesTheSetAndTheLargest(t *testing.T) {
	h := hunt(seek, contestant.Right(seek))
	h.Plan.Search = time.Microsecond
	report, err := h.Run(t.Context())
	if err != nil || report.Passed != fewestInputs || report.Largest != 3 {
		t.Errorf("got %+v, %v", report, err)
	}
	for _, p := range problems.All() {
		if size := len(telling(p)); size > fewestInputs {
			t.Errorf("%s has %d telling inputs", p.ID, size)
		}
	}
}

func TestAHuntThatIsCutShortAtOnceGivesNoVerdict(t *testing.T) {
	h := hunt(seek, contestant.Right(seek))
	h.Plan.Total = time.Nanosecond
	mustSay(t, h, "⚠️ Time ran out", "!✅", "!❌")
}

func TestAReferenceIsTheTruthExceptWhereItFails(t *testing.T) {
	against := func(mine, theirs contestant.Program) Hunt {
		h, reference := hunt(snakes, mine), hunt(snakes, theirs).Program
		h.Against, reference.Name = &reference, "theirs.py"
		return h
	}
	right := contestant.Right(snakes)
	fragile := func(input string) string {
		if len(input)%2 == 0 {
			panic("crash")
		}
		return right(input)
	}
	mustSay(t, against(right, fragile), "✅", "which were left out")
	mustSay(t, against(func(string) string { return "77" }, fragile), "⚠️ It differs from `theirs.py`", "printed `77`", "!❌", "!expected", "!own solver", "!allows")
	mustSay(t, against(right, func(string) string { return "77" }), "⚠️ It differs", "own solver accepts")
	mustSay(t, against(fragile, right), "❌ Crash")
}
