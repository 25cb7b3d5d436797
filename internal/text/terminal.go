package text

import "time"

var (
	Shrinking    = Say("shrinking the board…", "보드를 줄이는 중…")
	TestingGuess = Say("testing a guess on more boards…", "짐작한 원인을 다른 보드로 확인하는 중…")
	NoKnownCause = Say("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없어요.")
	ItsOutput    = Say("Its output:", "프로그램의 출력:")
	ItsErrors    = Say("Its standard error:", "표준 오류 출력:")
	MixedPuzzles = Say("it is of another puzzle than the first. Check one puzzle at a time.", "첫 보드와 다른 퍼즐이에요. 한 번에 한 퍼즐만 채점해 주세요.")
	OneGIFOnly   = Say("--gif takes one board, and the input has several.", "--gif는 보드 하나만 받는데 입력에 여러 개가 있어요.")
)

func InputTooLarge(mib int) Text {
	return Say("The input is over %d MiB, the limit.", "입력은 %d MiB까지만 읽을 수 있어요.", mib)
}

func Seed(seed uint64) Text { return Say("seed %d", "시드 %d", seed) }

func Trying(boards int) Text {
	return Say("trying board %d…", "%d번째 보드 실행 중…", boards)
}

func NothingFound(boards int) Text {
	return Say("✅ No counterexample among %s.", "✅ %s에서 반례를 찾지 못했어요.", Boards(boards))
}

func Found(tried int, failure Text) Text {
	return Say("❌ Board %d failed. On the shrunk board: %s", "❌ %d번째 보드에서 틀렸어요. 보드를 줄여서 돌린 결과: %s", tried, failure)
}

func Because(failure, detail Text) Text { return Say("%s (%s)", "%s (%s)", failure, detail) }

func RightOutput(output string) Text {
	return Say("The right output: %s", "올바른 출력: %s", output)
}

func CheckedCauses(boards int) Text {
	return Say("What fits its results on %d boards:", "보드 %d개의 결과와 모두 들어맞는 실수예요.", boards)
}

func TooMuchOutput(kib int) Text { return Say("over %d KiB", "%d KiB 초과", kib) }

func TimeLimit(limit time.Duration) Text { return Say("the limit is %s", "제한 시간 %s", limit) }

func EndedWith(state string) Text { return Say("%s", "종료 상태: %s", state) }

func NoRoute(problem Text, flag string) Text {
	return Say("“%s” is a process with no route to choose, so %s does not apply.", "‘%s’ 문제는 경로를 고르는 문제가 아니라서 %s 옵션을 쓸 수 없어요.", problem, flag)
}
