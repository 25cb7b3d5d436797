package diagnose

import (
	"context"
	"slices"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// plainSymptom finds what is wrong with a program before its search matters.
func plainSymptom(results, shown []Result) text.Advice {
	p, delivery, failures := results[0].Test.Problem, results[0].Delivery, failuresOf(results)
	switch {
	case all(results, Result.Silent):
		return text.PrintsNothing.For(delivery)
	case delivery == text.ByPrinting && all(failures, Result.crashesAfterAnswer):
		return text.CrashesAfterAnswer
	case len(results) > 1 && all(results, ends(engine.Crashed)):
		return text.AlwaysCrashes.For(delivery)
	case slices.ContainsFunc(shown, func(r Result) bool { return r.Symptom == engine.TimedOut && isEasiest(r.Test) }):
		return text.HangsOnEasiest.For(delivery)
	case len(results) >= minPattern && isConstant(results):
		return text.SameOutput.For(delivery)
	case delivery != text.ByPrinting:
		return text.Advice{}
	case all(failures, Result.hasExtraLines) && !p.PrintsSeveral() || all(results, Result.hasExtraLines):
		return text.ExtraLines
	default:
		return earlyStop(failures)
	}
}

// partialSymptom describes failures that no known mistake is named for.
func partialSymptom(results, shown []Result, seen []observation) text.Advice {
	p, delivery := results[0].Test.Problem, results[0].Delivery
	switch gap := offset(seen, shown); {
	case gap != 0:
		return text.AlwaysOffBy(gap)
	case onlyOblongFail(results):
		return text.OnlyOblongFail
	case onlyLaterCasesFail(results):
		return text.OnlyLaterCasesFail
	case slices.ContainsFunc(shown, ends(engine.Crashed)):
		return withChecks(text.SometimesCrashes, shown, engine.Crashed)
	case endsOnTiny(shown, engine.TimedOut):
		return withChecks(text.HangsOnSmall, shown, engine.TimedOut)
	case slices.ContainsFunc(shown, ends(engine.TimedOut)):
		return withChecks(text.SometimesSlow, shown, engine.TimedOut)
	case slices.ContainsFunc(shown, Result.Silent):
		return text.SometimesSilent.For(delivery)
	case slices.ContainsFunc(shown, ends(engine.Garbled)):
		return withChecks(text.WrongFormat(delivery, p.DescribeOutput()), shown, engine.Garbled)
	default:
		return text.Advice{}
	}
}

// withChecks adds the known mistakes that could give a symptom on inputs of this size, as things to rule out.
func withChecks(symptom text.Advice, failures []Result, of engine.Symptom) text.Advice {
	listed, tiny := 0, endsOnTiny(failures, of)
	for _, m := range failures[0].Test.Mistakes.List() {
		tooSmall := tiny && m.OnlyLarge
		if m.Symptom == of && !tooSmall && listed < MaxGuesses {
			symptom.Fix, listed = text.Join("\n  - ", symptom.Fix, text.RuleOut(m.Cause, m.Fix)), listed+1
		}
	}
	return symptom
}

func endsOnTiny(failures []Result, symptom engine.Symptom) bool {
	return slices.ContainsFunc(failures, func(r Result) bool { return r.Symptom == symptom && IsTiny(r.Test) })
}

// IsTiny reports whether no wasteful way of solving is too slow or too deep for an input.
func IsTiny(t engine.Test) bool {
	const mostNumber = 500
	mostCells := min(100, largestArea(t.In)/4)
	return isSmall(t) && all(t.Cases, func(c grammar.Case) bool {
		return c.Area() <= mostCells && (c.Area() > 0 || all(c.Numbers, func(n int) bool { return n <= mostNumber }))
	})
}

func largestArea(in *grammar.Grammar) int {
	const longestSide = 1000 // keeps the area within an int
	var highest []int
	for field := range in.Fields() {
		highest = append(highest, min(field.Max, longestSide))
	}
	return in.Blank(highest).Area()
}

// crashesAfterAnswer reports whether the whole right output came before the crash.
func (r Result) crashesAfterAnswer() bool {
	return r.Symptom == engine.Crashed && words(r.Printed) == words(r.Wanted)
}

func failuresOf(results []Result) []Result {
	return slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Verdict.Right })
}

func ends(symptom engine.Symptom) func(Result) bool {
	return func(r Result) bool { return r.Symptom == symptom }
}

func isEasiest(t engine.Test) bool {
	set, err := Set(Latest, t.Problem)
	return err == nil && isSmall(t) && set[0].Input() == t.Input()
}

// isConstant reports whether every case got the same output, though they do not all have the same answer.
func isConstant(results []Result) bool {
	printed := map[string]bool{}
	for _, r := range results {
		if r.Symptom == engine.Crashed || r.Symptom == engine.TimedOut {
			return false
		}
		if r.Printed != "" {
			printed[words(r.Printed)] = true
		}
	}
	first := results[0]
	sameAnswers := all(results, func(r Result) bool {
		return r.Answers != nil && first.Answers != nil && all(r.Answers, func(a engine.Answer) bool {
			return a.Value == first.Answers[0].Value && a.Route == first.Answers[0].Route
		})
	})
	sameText := len(printed) == 1 && all(results, func(r Result) bool { return r.Printed != "" })
	return (sameAnswers || sameText) && !all(results, func(r Result) bool { return r.Wanted == first.Wanted })
}

// hasExtraLines reports whether the right output is there, among other lines.
func (r Result) hasExtraLines() bool {
	wanted, printed := strings.Split(r.Wanted, "\n"), strings.Split(strings.TrimRight(r.Printed, " \r\n"), "\n")
	if r.Symptom != engine.Garbled || len(printed) <= len(wanted) {
		return false
	}
	if r.Test.Notation() != engine.Unprinted {
		wanted = wanted[:1] // its route may be another
	}
	for _, line := range printed {
		if len(wanted) > 0 && words(line) == wanted[0] {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}

// siblingSymptom names another problem of the family for which every output is right.
func siblingSymptom(ctx context.Context, results []Result) text.Advice {
	// An output may have been cut off for being far longer than this problem's.
	const surelyWhole = 32 << 10
	results = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return len(r.Printed) > surelyWhole })
	if len(results) < minPattern || !slices.ContainsFunc(results, Result.failed) {
		return text.Advice{}
	}
	p := results[0].Test.Problem
	for _, sibling := range problems.FamilyOf(p).Problems {
		if sibling != p && all(results, func(r Result) bool { return r.isRightFor(ctx, sibling) }) {
			return text.RightForSibling(sibling.Name())
		}
	}
	return text.Advice{}
}

func (r Run) isRightFor(ctx context.Context, p *engine.Problem) bool {
	test, err := p.Read(r.Test.Input())
	if err != nil || r.Symptom == engine.Crashed || r.Symptom == engine.TimedOut {
		return false
	}
	answers, err := paste.Outputs(r.Printed, test)
	if err != nil && r.Answers != nil { // as typed in a form
		answers, err = r.Answers, nil
	}
	if err != nil || len(answers) != len(test.Cases) {
		return false
	}
	result, err := Judge(ctx, Run{Test: test, Answers: answers})
	return err == nil && result.Verdict.Right && !result.LacksRoute()
}
