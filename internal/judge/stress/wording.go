package stress

import (
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/text"
)

func inputCount(n int) text.Text { return text.Counted(n, "%d input", "%d inputs", "입력 %d개") }

func nothingFound(small, largest int) text.Text {
	if largest == 0 {
		return text.Say("No counterexample among %s.", "%s에서 반례를 찾지 못했어요.", inputCount(small))
	}
	return text.Say("No counterexample among %s and %d of the largest size.", "%s와 최대 크기 입력 %d개에서 반례를 찾지 못했어요.", inputCount(small), largest)
}

func noVerdictInTime(passed int) text.Text {
	return text.Say("Time ran out with %s passed and others untried, so there is no verdict.", "%s를 통과했지만 나머지를 돌리기 전에 채점 시간이 끝나서 판정하지 못했어요.", inputCount(passed))
}

// Interrupted says how far a hunt had got when it was stopped.
func Interrupted(passed int) text.Text {
	return text.Say("Interrupted, with %s passed.", "중단했어요. 그때까지 %s를 통과했어요.", inputCount(passed))
}

var unfinishedFirst = text.Say("It does not finish even the first input", "첫 번째 입력에서도 끝나지 않아요")

var slowOnFirst = diagnose.Remark{
	OfProgram:  diagnose.Advice{Cause: unfinishedFirst, Fix: text.Say("Check that every loop can end, also at the end of the input.", "입력이 끝난 경우를 포함해, 모든 반복문이 끝날 수 있는지 확인하세요.")},
	OfFunction: diagnose.Advice{Cause: unfinishedFirst, Fix: diagnose.LoopsCanEnd},
}

func referenceFailedText(count int) text.Text {
	return text.Say("The other program gave no answer on %s, which were left out.", "비교 대상 프로그램이 답을 내지 못한 %s는 건너뛰었어요.", inputCount(count))
}
