package stress

import (
	"strings"
	"time"

	"escapebot/internal/engine"
	"escapebot/internal/lazy"
	"escapebot/internal/process"
	"escapebot/internal/text"
)

// Report is how a hunt went, or how far it got. The terminal and the chat word it alike.
type Report struct {
	process.Usage            // the most of the runs that passed
	Passed, Largest int      // small inputs and largest ones, before any that failed
	Dropped         int      // inputs that gave no verdict
	Finding         *Finding // nil if none failed
	CutShort        bool     // it ended before its plan was done

	problem        *engine.Problem
	limits         process.Limits
	againstProgram bool
	obstacles      []obstacle
	largestWanted  int
	longest        time.Duration // on the clock, of the runs that passed
}

// Decided reports whether enough was run for a verdict.
func (r Report) Decided() bool {
	return r.Finding != nil || !r.CutShort || r.Passed >= fewestInputs
}

// Verdict returns the lines that come before a failing input. The first begins with ✅ or ❌, if it is Decided.
func (r Report) Verdict() []text.Text {
	switch f := r.Finding; {
	case !r.Decided():
		return []text.Text{text.NoVerdictInTime(r.Passed)}
	case f == nil:
		return append([]text.Text{text.NothingFound(r.Passed, r.Largest), text.MostUsed(r.Time, r.limits.Time, r.Memory)}, r.warnings()...)
	case r.obstacles == nil:
		return []text.Text{text.Rejected(kindOf(f.Output.Ending), r.failure())}
	default:
		return r.withObstacles()
	}
}

func (r Report) warnings() (lines []text.Text) {
	if r.Time > r.limits.Time {
		lines = append(lines, text.NearMiss)
	}
	if r.CutShort && r.Largest < r.largestWanted {
		lines = append(lines, text.LargestUntried(r.largestWanted-r.Largest))
	}
	if r.againstProgram && r.Dropped > 0 {
		lines = append(lines, text.ReferenceFailed(r.Dropped))
	}
	return lines
}

func (r Report) withObstacles() []text.Text {
	first, f := r.obstacles[0], r.Finding
	lines := []text.Text{text.Rejected(kindOf(first.ending), text.Advised(first.advice))}
	for _, next := range r.obstacles[1:] {
		lines = append(lines, text.Advised(next.advice))
	}
	if f.onlyObstacle {
		return append(lines, text.OtherwiseRight(r.Passed+r.Largest))
	}
	return append(lines, text.OtherwiseFailed(kindOf(f.Output.Ending), r.failure()))
}

func kindOf(ending process.Ending) text.Text {
	switch ending {
	case process.Finished:
		return text.VerdictWrong
	case process.OverTime:
		return text.VerdictSlow
	case process.Stalled:
		return text.VerdictStalled
	case process.OverMemory:
		return text.VerdictMemory
	case process.OverOutput:
		return text.VerdictOutput
	default:
		return text.VerdictCrash
	}
}

// failure says which input failed, and how.
func (r Report) failure() text.Text {
	f := r.Finding
	which := text.InputFailed(r.Passed + 1)
	if f.Large {
		which = text.LargestFailed(r.Passed)
	}
	return text.Found(which, f.Shrunk, r.how())
}

func (r Report) how() text.Text {
	f := r.Finding
	switch ending := f.Output.Ending; {
	case ending == process.OverTime:
		return text.OverTimeLimit(r.limits.Time)
	case ending == process.Stalled:
		return text.StalledTwice
	case ending == process.OverMemory:
		return text.OverMemoryLimit(r.limits.Memory >> 20)
	case ending == process.OverOutput:
		return text.OverOutputLimit
	case ending != process.Finished:
		return text.CrashedWith(f.Output.Status)
	case lines(f.Printed) == nil:
		return text.PrintedNothing
	case r.isBrief():
		return text.Join(": ", text.GaveNotExpected(r.isFunction(), strings.TrimSpace(f.Printed), f.Wanted), f.Verdict.Reason, f.misprint)
	default:
		return text.Join(": ", text.OutputDiffers, f.Verdict.Reason, f.misprint)
	}
}

// brief matches an output that is short and plain enough to stand in a sentence.
var brief = lazy.Regexp(`^[\w\[\]",.:+-][\w\[\]",.:+ -]{0,39}\s*$`)

func (r Report) isBrief() bool {
	f := r.Finding
	return f.Output.Ending == process.Finished && brief().MatchString(f.Printed) && brief().MatchString(f.Wanted)
}

func (r Report) isFunction() bool { return false }

// Exhibit is a text that is evidence of a failure. Its content may be anything that a program wrote.
type Exhibit struct {
	Label   text.Text
	Content string
}

// Exhibits returns what a failing run wrote and should have written, but for what the verdict has said.
func (r Report) Exhibits() (shown []Exhibit) {
	f := r.Finding
	add := func(label text.Text, content string) {
		if content != "" {
			shown = append(shown, Exhibit{label, content})
		}
	}
	said := r.isBrief() && !f.onlyObstacle
	if !said {
		add(text.RightOutput, f.Wanted)
	}
	if !said || f.Printed != f.Output.Stdout {
		add(text.ItsOutput(r.isFunction()), f.Output.Stdout)
	}
	add(text.ItsPrints, f.Output.Prints)
	add(text.ItsErrors, f.Output.Stderr)
	return shown
}

// Advice returns what is known of a failure's cause, and what to check.
func (r Report) Advice() (lines []text.Text) {
	f := r.Finding
	if symptom := r.symptom(); symptom != (text.Advice{}) {
		lines = append(lines, text.Advised(symptom))
	}
	if len(f.Diagnosis.Causes) > 0 {
		lines = append(lines, text.BehavesLike(f.Diagnosis.Checked))
	}
	for _, cause := range f.Diagnosis.Causes {
		lines = append(lines, text.Join(" ", text.Verbatim("-"), text.Advised(text.Advice{Cause: cause.Cause, Fix: cause.Fix})))
	}
	switch {
	case f.solverDiffers:
		return append(lines, text.SolverDiffers)
	case lines != nil || f.onlyObstacle || r.againstProgram || r.problem.Mistakes == nil:
		return lines
	case !f.diagnosed:
		return []text.Text{text.NoTimeForCause}
	default:
		return []text.Text{text.NoKnownCause}
	}
}

// symptom prefers what the hunt saw. That the small inputs all passed says more than a guess from a few of them can.
func (r Report) symptom() text.Advice {
	f := r.Finding
	switch ending := f.Output.Ending; {
	case f.onlyObstacle && f.Diagnosis.Symptom == text.ExtraLines:
		return text.Advice{}
	case f.onlyObstacle:
		return f.Diagnosis.Symptom
	case ending == process.Stalled:
		return text.Waits
	case ending == process.OverMemory:
		return text.TakesMemory(f.Large)
	case ending == process.OverTime && f.Large:
		return text.SlowWhenLarge
	case ending == process.OverTime && r.Passed == 0:
		return text.SlowOnFirst
	case ending == process.OverTime:
		return text.SlowWhenSmall
	case f.Symptom == engine.Crashed && f.Large:
		return text.CrashesWhenLarge
	default:
		return f.Diagnosis.Symptom
	}
}
