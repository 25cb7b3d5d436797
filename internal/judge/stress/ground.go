package stress

import (
	"slices"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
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

func (g allRight) claim() text.Text {
	if g.largest == 0 {
		return text.Say("No counterexample among %s.", "%s에서 반례를 찾지 못했어요.", inputCount(g.small))
	}
	return text.Say("No counterexample among %s and %d of the largest size.", "%s와 최대 크기 입력 %d개에서 반례를 찾지 못했어요.", inputCount(g.small), g.largest)
}

// refuted is the ground of a rejection: the problem allows the input, the right answer is known, and the
// program had what its judge gives.
type refuted struct{ kind, how text.Text }

func (refuted) standing() Standing { return Failed }

func (g refuted) claim() text.Text { return text.Join(" ", text.Say("%s.", "%s.", g.kind), g.how) }

// ifAllowed is a failure on an input that was made by guessing the problem's limits.
type ifAllowed struct {
	answered     bool
	how, ruleOut text.Text
}

func (ifAllowed) standing() Standing { return Suspected }

func (g ifAllowed) claim() text.Text {
	seen := text.Say("It fails on this input, if the problem allows it: %s.", "문제에서 허용하는 입력이라면, 이 입력에서 실패해요: %s.", g.how)
	if g.answered {
		seen = text.Say("It differs on this input, if the problem allows it: %s.", "문제에서 허용하는 입력이라면, 이 입력에서 답이 달라요: %s.", g.how)
	}
	return text.Join("\n", seen, text.Join(" ", limitsAreGuessed, g.ruleOut))
}

// differs is an output that is not another program's.
type differs struct {
	from         string
	allowed      bool
	how, ruleOut text.Text
}

func (differs) standing() Standing { return Suspected }

func (g differs) claim() text.Text {
	if g.allowed {
		return text.Join("\n", text.Say("It differs from %s on this input: %s.", "이 입력에서 %s 코드와 답이 달라요: %s.", text.Code(g.from), g.how), text.Join(" ", mayBothBeRight, g.ruleOut))
	}
	seen := text.Say("It differs from %s on this input, if the problem allows it: %s.", "문제에서 허용하는 입력이라면, 이 입력에서 %s 코드와 답이 달라요: %s.", text.Code(g.from), g.how)
	return text.Join("\n", seen, text.Join(" ", mayBothBeRight, limitsAreGuessed, g.ruleOut))
}

// unsettled is what was seen where the time, the machine or a library was lacking, or the judge's limit is unknown.
type unsettled struct{ seen, lacking text.Text }

func (unsettled) standing() Standing { return Undecided }

func (g unsettled) claim() text.Text { return text.Join("\n", g.seen, g.lacking) }

// NotCompiled is the verdict on code that its compiler refused.
func NotCompiled(refused program.BuildError) Verdict {
	return verdictOn(refuted{verdictCompile, refused.Hint})
}

// ground returns what a report's verdict rests on, leaving its obstacles aside.
func (r Report) ground() ground {
	switch {
	case r.Finding != nil:
		return r.groundOf(r.Finding, r.how())
	case r.onlySamples:
		return unsettled{passesSamples, noMoreAnswers}
	case r.callsPending || r.CutShort && (r.Passed < fewestInputs || r.Largest < r.largestWanted):
		return unsettled{noVerdictInTime(r.Passed + r.Largest), text.TryAgainOrLocally}
	case r.mostlyDropped():
		return unsettled{text.Join(" ", noVerdictOnFew(r.Passed), r.unanswered()), limitsAreWrong}
	default:
		return allRight{r.Passed, r.Largest}
	}
}

// groundOf weighs a failure. First comes what the program lacked, and then what is not known of the problem.
func (r Report) groundOf(f *Finding, how text.Text) ground {
	output, built := f.Output, r.hunt.Program
	ranOut := output.Ending == process.OverTime || output.Ending == process.Stalled
	answered := output.Ending == process.Finished || output.Ending == process.OverOutput
	allowed := r.hunt.allows(f.Input) && !slices.ContainsFunc(f.Earlier, func(earlier solver.Input) bool { return !r.hunt.allows(earlier) })
	switch {
	case output.Missing != "":
		return unsettled{seen: program.Lacking(output.Missing)}
	case output.KilledFromOutside():
		return unsettled{killedFromOutside, text.TryAgainOrLocally}
	case output.Ending == process.Starved && output.Crowded():
		return unsettled{text.Join(" ", text.MachineIsBusy, r.howFar(f)), text.TryAgainOrLocally}
	case output.Ending == process.Starved:
		return unsettled{text.Join(" ", timeRanOut, r.howFar(f)), text.TryAgainOrLocally}
	case ranOut && f.fullFile:
		return unsettled{text.Join(" ", mayBeTooSlow, r.located(f, how)), oneLimitForAll(len(f.Input.Cases))}
	case ranOut && (built.GuessedTime || f.Earlier != nil):
		return unsettled{text.Join(" ", mayBeTooSlow, r.howFar(f)), timeLimitUnknown}
	case output.Ending == process.OverMemory && (built.GuessedMemory || f.Earlier != nil):
		return unsettled{text.Join(" ", mayTakeTooMuch, r.located(f, how)), memoryLimitUnknown}
	case !built.Doubt.IsEmpty():
		return unsettled{r.located(f, how), built.Doubt}
	case answered && r.hunt.Against != nil:
		return differs{r.hunt.Against.Name, allowed, r.inSequence(f, how), ruleOut(f.Input)}
	case !allowed:
		return ifAllowed{answered, r.inSequence(f, how), ruleOut(f.Input)}
	default:
		return refuted{kindOf(output.Ending), r.located(f, how)}
	}
}

var (
	verdictCompile    = text.Say("Does not compile", "컴파일 에러")
	timeRanOut        = text.Say("My time for judging ran out, so there is no verdict.", "채점에 쓸 수 있는 시간이 끝나서 판정하지 못했어요.")
	killedFromOutside = text.Say("The system ended the program, as it does when the machine is short of memory, so there is no verdict.",
		"시스템이 프로그램을 강제로 종료해서 판정하지 못했어요. 컴퓨터의 메모리가 모자랄 때 생기는 일이에요.")
	mayBeTooSlow       = text.Say("It may be too slow.", "시간 초과가 날 수 있어요.")
	mayTakeTooMuch     = text.Say("It may take too much memory.", "메모리 초과가 날 수 있어요.")
	timeLimitUnknown   = text.Say("I do not know the judge's time limit for it, so this is no verdict.", "채점 서버의 제한 시간을 알지 못해서 판정하지는 않아요.")
	memoryLimitUnknown = text.Say("I do not know the judge's memory limit for it, so this is no verdict.", "채점 서버의 메모리 제한을 알지 못해서 판정하지는 않아요.")
	mayBothBeRight     = text.Say("That alone is no mistake, since a problem may have several right answers.", "정답이 여러 가지인 문제도 있어서, 다르다는 것만으로 틀렸다고 할 수는 없어요.")
)

var limitsAreGuessed = text.Say("I guessed the problem's limits and guarantees, so check the input against its statement. An input that the problem rules out shows no mistake.",
	"문제의 제한과 조건은 짐작한 것이니, 이 입력이 문제에 맞는지 확인하세요. 문제에서 주어질 수 없는 입력이라면 틀린 것이 아니에요.")

// ruleOut says how to keep an input like this one from being made. It is empty for one that is known to be the problem's.
func ruleOut(input solver.Input) text.Text {
	if input.ID != 0 || input.In.Maker == nil || isSample(input) {
		return text.Text{}
	}
	for _, c := range input.Cases {
		if strays := input.In.Maker.Strays(c); strays != nil {
			return text.Say("To rule it out, add an `assume` to the rules, such as %s.", "이런 입력을 빼려면 규칙에 %s 같은 조건을 더하세요.", text.Code("assume "+strays[0].RuledOutBy))
		}
	}
	return text.Say("To rule it out, add an `assume` that it breaks to the rules.", "이런 입력을 빼려면 이 입력이 어기는 조건을 규칙에 `assume`으로 더하세요.")
}

func noVerdictOnFew(passed int) text.Text {
	return text.Say("It passed %s, but that is no verdict.", "%s를 통과했지만 판정하지는 않아요.", inputCount(passed))
}

func noVerdictInTime(passed int) text.Text {
	return text.Say("Time ran out with %s passed and others untried, so there is no verdict.", "%s를 통과했지만 나머지를 돌리기 전에 채점 시간이 끝나서 판정하지 못했어요.", inputCount(passed))
}
