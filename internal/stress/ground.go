package stress

import (
	"escapebot/internal/process"
	"escapebot/internal/program"
	"escapebot/internal/text"
)

// Standing is how much a verdict claims.
type Standing uint8

// The standings.
const (
	Undecided Standing = iota // nothing is known against the program, nor enough for it
	Passed
	Suspected // it fails an input that the problem may not allow, or differs from code that may not be the only right one
	Failed
)

func (s Standing) mark() text.Text {
	return text.Verbatim([...]string{Undecided: "⚠️", Passed: "✅", Suspected: "⚠️", Failed: "❌"}[s])
}

// Verdict is what may be said of a program. Its text begins with the mark of its standing.
type Verdict struct {
	Standing Standing
	Text     text.Text
}

// A ground is what a verdict rests on. Every verdict is made from one, so none claims more than is known.
type ground interface {
	standing() Standing
	claim() text.Text
}

func verdictOn(g ground) Verdict {
	return Verdict{g.standing(), text.Join(" ", g.standing().mark(), g.claim())}
}

// allRight is the ground of a pass: every input that was started has finished and is right, the largest included.
type allRight struct{ small, largest int }

func (allRight) standing() Standing { return Passed }

func (g allRight) claim() text.Text { return text.NothingFound(g.small, g.largest) }

// refuted is the ground of a rejection: the problem allows the input, the right answer is known, and the
// program had what its judge gives.
type refuted struct{ kind, how text.Text }

func (refuted) standing() Standing { return Failed }

func (g refuted) claim() text.Text { return text.Rejected(g.kind, g.how) }

// ifAllowed is a failure on an input that was made by guessing the problem's limits.
type ifAllowed struct {
	answered bool
	how      text.Text
}

func (ifAllowed) standing() Standing { return Suspected }

func (g ifAllowed) claim() text.Text {
	return text.Join("\n", text.FailsIfAllowed(g.answered, g.how), text.LimitsAreGuessed)
}

// differs is an output that is not another program's.
type differs struct {
	from    string
	allowed bool
	how     text.Text
}

func (differs) standing() Standing { return Suspected }

func (g differs) claim() text.Text {
	claim := text.Join("\n", text.DiffersFrom(g.from, g.allowed, g.how), text.MayBothBeRight)
	if g.allowed {
		return claim
	}
	return text.Join(" ", claim, text.LimitsAreGuessed)
}

// unsettled is what was seen where the time, the machine or a library was lacking, or the judge's limit is unknown.
type unsettled struct{ seen, lacking text.Text }

func (unsettled) standing() Standing { return Undecided }

func (g unsettled) claim() text.Text { return text.Join("\n", g.seen, g.lacking) }

// NotCompiled is the verdict on code that its compiler refused.
func NotCompiled(refused program.BuildError) Verdict {
	return verdictOn(refuted{text.VerdictCompile, refused.Hint})
}

// ground returns what a report's verdict rests on, leaving its obstacles aside.
func (r Report) ground() ground {
	switch {
	case r.Finding != nil:
		return r.groundOf(r.Finding, r.how())
	case r.CutShort && (r.Passed < fewestInputs || r.Largest < r.largestWanted):
		return unsettled{text.NoVerdictInTime(r.Passed + r.Largest), text.TryAgainOrLocally}
	default:
		return allRight{r.Passed, r.Largest}
	}
}

// groundOf weighs a failure. First comes what the program lacked, and then what is not known of the problem.
func (r Report) groundOf(f *Finding, how text.Text) ground {
	output, entry := f.Output, r.hunt.Entry
	ranOut := output.Ending == process.OverTime || output.Ending == process.Stalled
	answered := output.Ending == process.Finished || output.Ending == process.OverOutput
	switch allowed := r.hunt.allows(f.Test); {
	case output.Missing != "":
		return unsettled{seen: text.MissingHere(output.Missing)}
	case output.KilledFromOutside():
		return unsettled{text.KilledFromOutside, text.TryAgainOrLocally}
	case output.Ending == process.Starved && output.Crowded():
		return unsettled{text.Join(" ", text.MachineIsBusy, r.howFar(f)), text.TryAgainOrLocally}
	case output.Ending == process.Starved:
		return unsettled{text.Join(" ", text.TimeRanOut, r.howFar(f)), text.TryAgainOrLocally}
	case ranOut && entry.GuessedTime:
		return unsettled{text.Join(" ", text.MayBeTooSlow, r.howFar(f)), text.TimeLimitUnknown}
	case output.Ending == process.OverMemory && entry.GuessedMemory:
		return unsettled{text.Join(" ", text.MayTakeTooMuch, r.located(f, how)), text.MemoryLimitUnknown}
	case answered && r.hunt.Against != nil:
		return differs{r.hunt.Against.Name, allowed, how}
	case !allowed:
		return ifAllowed{answered, how}
	default:
		return refuted{kindOf(output.Ending), r.located(f, how)}
	}
}
