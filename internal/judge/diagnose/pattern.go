package diagnose

import (
	"math"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// minPattern is the fewest results in which a pattern is worth reporting.
const minPattern = 3

// seldom is the most chance that a pattern may have of being a coincidence.
const seldom = 0.02

// MinFound is how many different answers a program must find for its search to count as working.
const MinFound = 2

// IsFound reports whether an output takes a search that gets somewhere.
func IsFound(output string) bool { return !looksUnset(output) }

// searchWorks reports whether the program's search gets anywhere. One that never leaves its start prints
// what many mistakes would, so nothing can be told from its outputs.
func searchWorks(seen []observation) bool {
	yeses, found := 0, map[string]bool{}
	for _, o := range seen {
		switch value := o.value(); {
		case o.Input.Out.Shape().YesOrNo && o.right && value != o.Input.Out.None():
			yeses++
		case IsFound(value):
			found[value] = true
		}
	}
	return max(yeses, len(found)) >= MinFound
}

// findsNothing reports whether the search does not work, on inputs where a working one would have shown itself.
func findsNothing(seen []observation) bool {
	// A 1 is no sign that the search works, but nor is it one that nothing was found.
	missed := count(seen, func(o observation) bool { return IsFound(o.wanted) && !IsFound(o.value()) && o.value() != "1" })
	return !searchWorks(seen) && missed >= minPattern && all(seen, observation.answered)
}

// offset returns by how much every answer is off, if that is one amount and an input that is shown has it, or else 0.
// Where the right output is "no" or 0, a program may get there in another way, so those do not count.
func offset(seen []observation, shown []Result) int {
	var gaps []int
	isShown := false
	for _, o := range seen {
		wanted, isNumber := layout.Integer(o.wanted)
		if !isNumber || o.wanted == o.Input.Out.None() || wanted == 0 {
			continue
		}
		printed, isNumber := layout.Integer(o.value())
		if !isNumber {
			return 0
		}
		gaps = append(gaps, printed-wanted)
		isShown = isShown || slices.ContainsFunc(shown, func(r Result) bool { return r.Input.Text() == o.Input.Text() })
	}
	if !isShown || len(gaps) < minPattern || slices.Min(gaps) != slices.Max(gaps) || seen[0].Input.Out.Shape().YesOrNo {
		return 0
	}
	return gaps[0]
}

// stopsEarly returns the last case that a run printed, if its output is right as far as it goes but lacks the rest.
func (r Result) stopsEarly() (last solver.Case, stops bool) {
	printed, wanted := strings.Split(strings.TrimSpace(r.Printed), "\n"), strings.Split(r.Wanted, "\n")
	lineEach := len(wanted) == len(r.Input.Cases)
	if r.Symptom != solver.Garbled || !lineEach || len(printed) >= len(wanted) {
		return last, false
	}
	return r.Input.Case(len(printed) - 1), words(r.Printed) == words(strings.Join(wanted[:len(printed)], " "))
}

// earlyStop describes failures that all stop before the input's last case.
func earlyStop(failures []Result) Advice {
	advice := stopsAfterStartIsGoal
	for _, r := range failures {
		last, stops := r.stopsEarly()
		if !stops {
			return Advice{}
		}
		if !last.StartsAtGoal() {
			advice = stopsEarly
		}
	}
	return advice
}

// onlyLaterCasesFail asks too that chance would seldom spare every first case, since most cases are later ones.
func onlyLaterCasesFail(results []Result) bool {
	failures, later := failuresOf(results), 0 // the later cases that were judged
	for _, r := range results {
		later += r.wrongCase
	}
	hasWrongValue := func(r Result) bool {
		return r.wrongCase > 0 && !r.Input.Case(r.wrongCase).Mislabels(r.wrongCase, r.Answers[r.wrongCase])
	}
	return len(failures) > 1 && all(failures, hasWrongValue) && math.Pow(1-float64(len(failures))/float64(later), float64(len(results))) < seldom
}

// onlyOblongFail asks the same about squares, since most boards are oblong.
func onlyOblongFail(results []Result) bool {
	isOblong := func(r Result) bool {
		return !all(r.Input.Cases, func(c layout.Content) bool { return c.Rows == c.Cols })
	}
	failures, oblong, chance := failuresOf(results), count(results, isOblong), 1.0
	for i := range failures {
		chance *= float64(oblong-i) / float64(len(results)-i)
	}
	// With many results even a rare failure passes that test, so it must be a common one.
	return all(failures, isOblong) && chance < seldom && 3*len(failures) > oblong
}

var (
	stopsEarly = Advice{
		Cause: text.Say("It stops before the input's last case", "마지막 케이스까지 가지 않고 끝남"),
		Fix: text.Say("What it printed until then is right. Look for a `break`, `return` or `exit` that leaves the loop over the cases.",
			"그때까지의 출력은 맞아요. 케이스를 도는 반복문을 빠져나가는 `break`, `return`, `exit`이 있는지 확인하세요.")}
	stopsAfterStartIsGoal = Advice{
		Cause: text.Say("It stops after a case whose start is the goal", "출발점이 곧 도착점인 케이스 뒤에 끝남"),
		Fix: text.Say("The cases after it get no answer. Look for a `break` or `return` there, where `continue` was meant.",
			"그 뒤의 케이스에는 답을 출력하지 않아요. 그 경우를 처리하는 곳에 `continue` 대신 `break`나 `return`을 쓰지 않았는지 확인하세요.")}
)
