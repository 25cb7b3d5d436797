package text

// What the judge is doing.
var (
	Compiling = Say("compiling…", "컴파일 중…")
)

func tried(n int) Text { return Counted(n, "%d input", "%d inputs", "입력 %d개") }

func NothingFound(small, largest int) Text {
	if largest == 0 {
		return Say("No counterexample among %s.", "%s에서 반례를 찾지 못했어요.", tried(small))
	}
	return Say("No counterexample among %s and %d of the largest size.", "%s와 최대 크기 입력 %d개에서 반례를 찾지 못했어요.", tried(small), largest)
}

// Why there is no verdict.
var (
	MachineIsBusy = Say("The machine is busy, so there is no verdict.", "컴퓨터가 다른 일로 바빠서 판정하지 못했어요.")

	TryAgainOrLocally = Say("Try again later, or with `escapebot stress` on a computer that is idle.", "잠시 뒤에 다시 해 보거나, 한가한 컴퓨터에서 `escapebot stress`로 채점해 보세요.")
)

func NoVerdictInTime(passed int) Text {
	return Say("Time ran out with %s passed and others untried, so there is no verdict.", "%s를 통과했지만 나머지를 돌리기 전에 채점 시간이 끝나서 판정하지 못했어요.", tried(passed))
}

func Interrupted(passed int) Text {
	return Say("Interrupted, with %s passed.", "중단했어요. 그때까지 %s를 통과했어요.", tried(passed))
}

func OnLargeInput(passed int, how Text) Text {
	return Say("It passed %s before the largest. On this one: %s.", "최대 크기 입력 전까지 %s는 통과했어요. 이 입력의 결과: %s.", tried(passed), how)
}

func OtherwiseRight(passed int) Text {
	return Say("Apart from that, its output was right on %s.", "그 점만 빼면 %s에서 출력이 모두 맞았어요.", tried(passed))
}

// What the judge saw of a run that did not end well, and what to check.
var (
	SlowOnFirst = Remark{
		Advice{slowOnFirst, Say("Check that every loop can end, also at the end of the input.", "입력이 끝난 경우를 포함해, 모든 반복문이 끝날 수 있는지 확인하세요.")},
		Advice{slowOnFirst, loopsCanEnd}}
)

var (
	slowOnFirst = Say("It does not finish even the first input", "첫 번째 입력에서도 끝나지 않아요")
	loopsCanEnd = Say("Check that every loop can end.", "모든 반복문이 끝날 수 있는지 확인하세요.")
)

func ReferenceFailed(count int) Text {
	return Say("The other program gave no answer on %s, which were left out.", "비교 대상 프로그램이 답을 내지 못한 %s는 건너뛰었어요.", tried(count))
}
