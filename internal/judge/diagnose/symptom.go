package diagnose

import (
	"context"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// plainSymptom finds what is wrong with a program before its search matters.
func plainSymptom(results, shown []Result) Advice {
	p, delivery, failures := results[0].Input.Problem, results[0].Delivery, failuresOf(results)
	switch {
	case all(results, Result.Silent):
		return printsNothing.For(delivery)
	case delivery == text.ByPrinting && all(failures, Result.crashesAfterAnswer):
		return crashesAfterAnswer
	case len(results) > 1 && all(results, ends(solver.Crashed)):
		return alwaysCrashes.For(delivery)
	case slices.ContainsFunc(shown, func(r Result) bool { return r.Symptom == solver.TimedOut && isEasiest(r.Input) }):
		return hangsOnEasiest.For(delivery)
	case len(results) >= minPattern && isConstant(results):
		return sameOutput.For(delivery)
	case delivery != text.ByPrinting:
		return Advice{}
	case all(failures, Result.hasExtraLines) && !p.Out.Shape().Several || all(results, Result.hasExtraLines):
		return ExtraLines
	default:
		return earlyStop(failures)
	}
}

// partialSymptom describes failures that no known mistake is named for.
func partialSymptom(results, shown []Result, seen []observation) Advice {
	p, delivery := results[0].Input.Problem, results[0].Delivery
	switch gap := offset(seen, shown); {
	case gap != 0:
		return alwaysOffBy(gap)
	case onlyOblongFail(results):
		return onlyOblongFailText
	case onlyLaterCasesFail(results):
		return onlyLaterCasesFailText
	case slices.ContainsFunc(shown, ends(solver.Crashed)):
		return withChecks(sometimesCrashes, shown, solver.Crashed)
	case endsOnTiny(shown, solver.TimedOut):
		return withChecks(hangsOnSmall, shown, solver.TimedOut)
	case slices.ContainsFunc(shown, ends(solver.TimedOut)):
		return withChecks(SometimesSlow, shown, solver.TimedOut)
	case slices.ContainsFunc(shown, Result.Silent):
		return sometimesSilent.For(delivery)
	case slices.ContainsFunc(shown, ends(solver.Garbled)):
		return withChecks(WrongFormat(delivery, p.DescribeOutput()), shown, solver.Garbled)
	default:
		return Advice{}
	}
}

// withChecks adds the known mistakes that could give a symptom on inputs of this size, as things to rule out.
func withChecks(symptom Advice, failures []Result, of solver.Symptom) Advice {
	listed, tiny := 0, endsOnTiny(failures, of)
	for _, m := range failures[0].Input.Mistakes.List() {
		tooSmall := tiny && m.OnlyLarge
		if m.Symptom == of && !tooSmall && listed < MaxGuesses {
			symptom.Fix, listed = text.Join("\n  - ", symptom.Fix, ruleOut(m.Cause, m.Fix)), listed+1
		}
	}
	return symptom
}

func endsOnTiny(failures []Result, symptom solver.Symptom) bool {
	return slices.ContainsFunc(failures, func(r Result) bool { return r.Symptom == symptom && IsTiny(r.Input) })
}

// IsTiny reports whether no wasteful way of solving is too slow or too deep for an input.
func IsTiny(input solver.Input) bool {
	const mostNumber = 500
	mostCells := min(100, largestArea(input.In)/4)
	return isSmall(input) && all(input.Cases, func(c layout.Content) bool {
		return c.Area() <= mostCells && (c.Area() > 0 || all(c.Numbers, func(n int) bool { return n <= mostNumber }))
	})
}

func largestArea(in *layout.Layout) int {
	const longestSide = 1000 // keeps the area within an int
	return in.Blank(in.Pick(func(f layout.Field) int { return min(f.Max, longestSide) })).Area()
}

// crashesAfterAnswer reports whether the whole right output came before the crash.
func (r Result) crashesAfterAnswer() bool {
	return r.Symptom == solver.Crashed && words(r.Printed) == words(r.Wanted)
}

func failuresOf(results []Result) []Result {
	return slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Verdict.Right })
}

func ends(symptom solver.Symptom) func(Result) bool {
	return func(r Result) bool { return r.Symptom == symptom }
}

func isEasiest(input solver.Input) bool {
	set, err := Set(Latest, input.Problem)
	return err == nil && isSmall(input) && set[0].Text() == input.Text()
}

// isConstant reports whether every case got the same output, though they do not all have the same answer.
func isConstant(results []Result) bool {
	printed := map[string]bool{}
	for _, r := range results {
		if r.Symptom == solver.Crashed || r.Symptom == solver.TimedOut {
			return false
		}
		if r.Printed != "" {
			printed[words(r.Printed)] = true
		}
	}
	first := results[0]
	sameAnswers := all(results, func(r Result) bool {
		return r.Answers != nil && first.Answers != nil && all(r.Answers, func(a solver.Answer) bool {
			return a.Value == first.Answers[0].Value && a.Route == first.Answers[0].Route
		})
	})
	sameText := len(printed) == 1 && all(results, func(r Result) bool { return r.Printed != "" })
	return (sameAnswers || sameText) && !all(results, func(r Result) bool { return r.Wanted == first.Wanted })
}

// hasExtraLines reports whether the right output is there, among other lines.
func (r Result) hasExtraLines() bool {
	wanted, printed := strings.Split(r.Wanted, "\n"), strings.Split(strings.TrimRight(r.Printed, " \r\n"), "\n")
	if r.Symptom != solver.Garbled || len(printed) <= len(wanted) {
		return false
	}
	if r.Input.Out.Shape().Route != solver.Unprinted {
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
func siblingSymptom(ctx context.Context, results []Result) Advice {
	// An output may have been cut off for being far longer than this problem's.
	const surelyWhole = 32 << 10
	results = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return len(r.Printed) > surelyWhole })
	if len(results) < minPattern || !slices.ContainsFunc(results, Result.failed) {
		return Advice{}
	}
	p := results[0].Input.Problem
	for _, sibling := range problems.FamilyOf(p) {
		if sibling != p && all(results, func(r Result) bool { return r.isRightFor(ctx, sibling) }) {
			return RightForSibling(sibling.Name())
		}
	}
	return Advice{}
}

func (r Run) isRightFor(ctx context.Context, p *solver.Problem) bool {
	input, err := p.Read(r.Input.Text())
	if err != nil || r.Symptom == solver.Crashed || r.Symptom == solver.TimedOut {
		return false
	}
	answers, err := paste.Outputs(r.Printed, input)
	if err != nil && r.Answers != nil { // as typed in a form
		answers, err = r.Answers, nil
	}
	if err != nil || len(answers) != len(input.Cases) {
		return false
	}
	result, err := Judge(ctx, Run{Input: input, Answers: answers})
	return err == nil && result.Verdict.Right && !result.LacksRoute()
}

var (
	printsNothing = Remark{
		OfProgram: Advice{
			Cause: text.Say("It prints nothing", "아무것도 출력하지 않음"),
			Fix: text.Say("Check that the solution is called, that it prints to standard output, and that a buffered writer is flushed.",
				"풀이 함수를 호출하는지, 표준 출력으로 출력하는지, 버퍼를 flush하는지 확인하세요.")},
		OfFunction: Advice{
			Cause: text.Say("It returns nothing", "아무것도 반환하지 않음"),
			Fix: text.Say("The judge takes what the function returns, and not what it prints. Hand the answer back with `return`.",
				"채점에는 함수가 출력한 내용이 아니라 반환값을 써요. 답을 `return`으로 돌려주세요.")}}
	sometimesSilent = Remark{
		OfProgram: Advice{
			Cause: text.Say("On some inputs it prints nothing", "일부 입력에서 아무것도 출력하지 않음"),
			Fix: text.Say("Check that it prints on every way out, such as when the queue runs empty.",
				"큐가 비어서 끝나는 경우를 포함해, 어떻게 끝나든 답을 출력하는지 확인하세요.")},
		OfFunction: Advice{
			Cause: text.Say("On some inputs it returns nothing", "일부 입력에서 아무것도 반환하지 않음"),
			Fix: text.Say("Check that it has a `return` on every way out, such as when the queue runs empty.",
				"큐가 비어서 끝나는 경우를 포함해, 어떻게 끝나든 답을 `return`하는지 확인하세요.")}}
	alwaysCrashes = Remark{
		OfProgram: Advice{Cause: alwaysCrashesText, Fix: text.Say("Check that it starts at all, and that it reads standard input in the problem's layout.",
			"프로그램이 실행은 되는지, 표준 입력을 문제의 형식대로 읽는지 확인하세요.")},
		OfFunction: Advice{Cause: alwaysCrashesText, Fix: text.Say("Start from the error's line, and check the order and the types of the function's parameters.",
			"에러가 난 줄부터 보고, 함수 매개변수의 순서와 타입을 확인하세요.")}}
	sometimesCrashes = Advice{
		Cause: text.Say("It crashes on some inputs", "일부 입력에서 런타임 에러가 남"),
		Fix: text.Say("That has many causes, and the error's line is the best lead. Check the arrays' sizes, that rows and columns are not swapped, and that bounds are tested before a cell is read.",
			"원인은 여러 가지일 수 있으니 에러가 난 줄부터 보세요. 배열 크기가 맞는지, 행과 열이 바뀌지 않았는지, 칸을 읽기 전에 범위를 검사하는지 확인하세요.")}
	hangsOnSmall = Advice{
		Cause: text.Say("It does not finish on a small input", "작은 입력에서도 끝나지 않음"),
		Fix: text.Say("So speed is hardly the trouble. Check that every loop can end, even when there is no answer, and that no state is queued again and again.",
			"속도 문제일 가능성은 낮아요. 답이 없는 경우에도 모든 반복문이 끝나는지, 같은 상태를 큐에 계속 다시 넣지는 않는지 확인하세요.")}
	sameOutput = Remark{
		OfProgram: Advice{
			Cause: text.Say("It prints the same for every input", "모든 입력에서 출력이 같음"),
			Fix:   text.Join(" ", text.Say("Check that it reads standard input rather than a file or a fixed example.", "파일이나 코드에 적어 둔 예제가 아니라 표준 입력을 읽는지 확인하세요."), noTypo)},
		OfFunction: Advice{
			Cause: text.Say("It gives the same answer for every input", "모든 입력에서 답이 같음"),
			Fix:   text.Join(" ", text.Say("Check that it uses its arguments rather than a fixed example.", "코드에 적어 둔 예제가 아니라 함수의 인자를 쓰는지 확인하세요."), noTypo)}}
	onlyOblongFailText = Advice{
		Cause: text.Say("It fails only on boards that are not square", "정사각형이 아닌 보드에서만 틀림"),
		Fix: text.Say("Check that rows and columns are not swapped: in reading the sizes, in making the arrays, and in the bounds test.",
			"크기를 읽을 때, 배열을 만들 때, 범위를 검사할 때 행과 열이 바뀌지 않았는지 확인하세요.")}
	onlyLaterCasesFailText = Advice{
		Cause: text.Say("It fails only after an input's first case", "두 번째 이후의 케이스에서만 틀림"),
		Fix: text.Say("Run a failing case alone. If it is then right, check that visited, the board, the queue and the answer are reset for each case.",
			"틀린 케이스만 따로 돌려 보세요. 그때는 맞는다면 케이스마다 방문 배열, 보드, 큐, 답을 초기화하는지 확인하세요.")}
	alwaysCrashesText = text.Say("It crashes on every input", "모든 입력에서 런타임 에러가 남")
	noTypo            = text.Say("Then look for a typo in its directions or in what it compares cells with, such as `'0'` for `0` or `'O'`.",
		"방향 배열이나 칸을 비교하는 값에 오타(`0`이나 `'O'` 대신 `'0'` 등)가 없는지도 보세요.")
	crashesAfterAnswer = Advice{
		Cause: text.Say("It prints the right answer, and crashes after that", "정답을 출력한 뒤에 런타임 에러가 나요"),
		Fix:   text.Say("Check that it stops once it has printed the answer, with exit code 0, and does not read past the end of the input.", "답을 출력한 뒤에 종료 코드 0으로 끝내는지, 입력이 끝났는데도 더 읽지는 않는지 확인하세요.")}
)

// alwaysOffBy is for answers that are all too high by one amount, or too low if that is negative.
func alwaysOffBy(gap int) Advice {
	seen := text.Say("Wherever there is an answer, it is too high by %d", "답이 있는 입력마다 정답보다 %d만큼 큼", gap)
	if gap < 0 {
		seen = text.Say("Wherever there is an answer, it is too low by %d", "답이 있는 입력마다 정답보다 %d만큼 작음", -gap)
	}
	return Advice{Cause: seen, Fix: text.Say("The search looks right, so check the count: what it starts at, and whether the start and the last step are counted.",
		"탐색은 맞아 보이니 세는 방법을 확인하세요. 몇부터 세는지, 시작과 마지막 단계를 세는지 보세요.")}
}

func ruleOut(cause, fix text.Text) text.Text {
	return text.Say("To rule out: %s. %s", "확인해 볼 것: %s. %s", cause, fix)
}
