package diagnose

import (
	"context"
	"math"
	"slices"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// minPattern is the fewest results in which a pattern is worth reporting.
const minPattern = 3

// seldom is the most chance that a pattern may have of being a coincidence.
const seldom = 0.02

// plainSymptom finds what is wrong with a program before its search matters.
func plainSymptom(results []Result) text.Advice {
	p, failures := results[0].Test.Problem, failuresOf(results)
	switch {
	case all(results, Result.silent):
		return text.PrintsNothing
	case len(results) > 1 && all(results, ends(engine.Crashed)):
		return text.AlwaysCrashes
	case slices.ContainsFunc(failures, func(r Result) bool { return r.Symptom == engine.TimedOut && isEasiest(r.Test) }):
		return text.HangsOnEasiest
	case len(results) >= minPattern && isConstant(results):
		return text.SameOutput
	case all(failures, Result.hasExtraLines) && !p.PrintsSeveral() || all(results, Result.hasExtraLines):
		return text.ExtraLines
	default:
		return text.Advice{}
	}
}

// partialSymptom describes failures that no known mistake is named for.
func partialSymptom(results []Result) text.Advice {
	p, failures := results[0].Test.Problem, failuresOf(results)
	switch {
	case onlyOblongFail(results):
		return text.OnlyOblongFail
	case onlyLaterCasesFail(results):
		return text.OnlyLaterCasesFail
	case slices.ContainsFunc(failures, ends(engine.Crashed)):
		return withChecks(text.SometimesCrashes, p, engine.Crashed)
	case slices.ContainsFunc(failures, ends(engine.TimedOut)):
		return withChecks(text.SometimesSlow, p, engine.TimedOut)
	case slices.ContainsFunc(failures, Result.silent):
		return text.SometimesSilent
	case slices.ContainsFunc(failures, ends(engine.Garbled)):
		return withChecks(text.WrongFormat(p.DescribeOutput()), p, engine.Garbled)
	default:
		return text.Advice{}
	}
}

// withChecks adds the known mistakes that have a symptom, as things to rule out.
func withChecks(symptom text.Advice, p *engine.Problem, of engine.Symptom) text.Advice {
	listed := 0
	for _, m := range p.Mistakes {
		if m.Symptom == of && listed < MaxGuesses {
			symptom.Fix, listed = text.Join("\n  - ", symptom.Fix, text.RuleOut(m.Cause, m.Fix)), listed+1
		}
	}
	return symptom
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

// onlyLaterCasesFail asks too that chance would seldom spare every first case, since most cases are later ones.
func onlyLaterCasesFail(results []Result) bool {
	failures, later := failuresOf(results), 0 // the later cases that were judged
	for _, r := range results {
		later += r.wrongCase
	}
	hasWrongValue := func(r Result) bool { return r.wrongCase > 0 && !r.mislabels(r.wrongCase) }
	return len(failures) > 1 && all(failures, hasWrongValue) && math.Pow(1-float64(len(failures))/float64(later), float64(len(results))) < seldom
}

// onlyOblongFail asks the same about squares, since most boards are oblong.
func onlyOblongFail(results []Result) bool {
	isOblong := func(r Result) bool {
		return !all(r.Test.Cases, func(c grammar.Case) bool { return c.Rows == c.Cols })
	}
	failures, oblong, chance := failuresOf(results), count(results, isOblong), 1.0
	for i := range failures {
		chance *= float64(oblong-i) / float64(len(results)-i)
	}
	// With many results even a rare failure passes that test, so it must be a common one.
	return all(failures, isOblong) && chance < seldom && 3*len(failures) > oblong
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
