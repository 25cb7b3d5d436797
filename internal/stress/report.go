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

	hunt          Hunt
	obstacles     []obstacle
	largestWanted int
	longest       time.Duration // on the clock, of the runs that passed
}

// Verdict is what comes before a failing input.
func (r Report) Verdict() Verdict {
	if r.obstacles != nil {
		return r.withObstacles()
	}
	v := verdictOn(r.ground())
	if v.Standing == Passed {
		v.Text = text.Join("\n", v.Text, r.measures())
	}
	return v
}

// measures is what a pass took.
func (r Report) measures() text.Text {
	var limit time.Duration
	if !r.hunt.Entry.GuessedTime {
		limit = r.hunt.Entry.Limits.Time
	}
	lines := []text.Text{text.MostUsed(r.Time, limit, r.Memory)}
	if limit > 0 && r.Time > limit {
		lines = append(lines, text.NearMiss)
	}
	if r.hunt.Against != nil && r.Dropped > 0 {
		lines = append(lines, text.ReferenceFailed(r.Dropped))
	}
	return text.Join("\n", lines...)
}

// withObstacles stands on the first obstacle if that alone fails the program, and else on the input that is shown.
func (r Report) withObstacles() Verdict {
	first, behind := r.obstacles[0], r.ground()
	v, obstacles := verdictOn(behind), r.obstacles
	var rest text.Text
	if g, fails := r.groundOf(first.Finding, text.Text{}).(refuted); fails {
		v, obstacles, rest = verdictOn(refuted{g.kind, text.Advised(first.advice)}), obstacles[1:], otherwise(behind)
	}
	for _, next := range obstacles {
		v.Text = text.Join("\n", v.Text, text.Advised(next.advice))
	}
	if r.Finding.onlyObstacle {
		rest = text.OtherwiseRight(r.Passed + r.Largest)
	}
	v.Text = text.Join("\n", v.Text, rest)
	return v
}

func otherwise(behind ground) text.Text {
	if behind.standing() == Failed {
		return text.OtherwiseFailed(behind.claim())
	}
	return text.Otherwise(verdictOn(behind).Text)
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

// located says that something happened on the input that is shown.
func (r Report) located(f *Finding, how text.Text) text.Text {
	if f.Large {
		return text.OnLargeInput(r.Passed, how)
	}
	return text.OnThisInput(how)
}

func (r Report) howFar(f *Finding) text.Text {
	return r.located(f, text.UnfinishedAfter(f.Output.Time, f.Output.Elapsed))
}

func (r Report) how() text.Text {
	f, limits := r.Finding, r.hunt.Entry.Limits
	switch ending := f.Output.Ending; {
	case ending == process.OverTime:
		return text.OverTimeLimit(limits.Time)
	case ending == process.Stalled:
		return text.StalledTwice
	case ending == process.OverMemory:
		return text.OverMemoryLimit(limits.Memory >> 20)
	case ending == process.OverOutput:
		return text.OverOutputLimit
	case ending != process.Finished:
		return text.CrashedWith(f.Output.Status)
	case f.Silent():
		return f.Delivery.GaveNothing()
	case r.isBrief() && r.hunt.Against != nil:
		return f.Delivery.GaveAnother(strings.TrimSpace(f.Printed), f.Wanted)
	case r.isBrief():
		return text.Join(": ", f.Delivery.GaveNotExpected(strings.TrimSpace(f.Printed), f.Wanted), f.Verdict.Reason, f.misprint)
	default:
		return text.Join(": ", f.Delivery.Differs(), f.Verdict.Reason, f.misprint)
	}
}

// brief matches an output that is short and plain enough to stand in a sentence.
var brief = lazy.Regexp(`^[\w\[\]",.:+-][\w\[\]",.:+ -]{0,39}\s*$`)

func (r Report) isBrief() bool {
	f := r.Finding
	return f.Output.Ending == process.Finished && !f.Silent() && brief().MatchString(f.Printed) && brief().MatchString(f.Wanted)
}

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
	said, right := r.isBrief() && !f.onlyObstacle, text.RightOutput
	if r.hunt.Against != nil {
		right = text.OutputOf(r.hunt.Against.Name)
	}
	if !said && !f.Blameless() {
		add(right, f.Wanted)
	}
	if (!said || f.Printed != f.Output.Stdout) && !f.Blameless() && !f.Silent() {
		add(f.Delivery.Label(), f.Output.Stdout)
	}
	add(text.ItsPrints, f.Output.Prints)
	add(text.ItsErrors, f.Output.Stderr)
	return shown
}

// Advice returns what is known of a failure's cause, and what to check.
func (r Report) Advice() (lines []text.Text) {
	f := r.Finding
	if f.Blameless() {
		return nil
	}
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
	case lines != nil || f.onlyObstacle || r.hunt.Against != nil || r.hunt.Problem.Mistakes == nil:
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
		return text.TakesMemory
	case ending == process.OverTime && f.Large:
		return text.SlowWhenLarge.For(f.Delivery)
	case ending == process.OverTime && r.Passed == 0:
		return text.SlowOnFirst.For(f.Delivery)
	case ending == process.OverTime:
		return text.SometimesSlow
	case f.Symptom == engine.Crashed && f.Large:
		return text.CrashesWhenLarge
	default:
		return f.Diagnosis.Symptom
	}
}
