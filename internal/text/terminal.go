package text

import "time"

// What stress says of a program that fails only on the largest inputs.
var (
	SlowWhenLarge = Advice{
		Say("It is too slow on a large input", "큰 입력에서 시간 초과가 남"),
		Say("Check that a state is marked as it enters the queue, that taking from the queue takes constant time, that the board is not scanned more often than it must be, and that input and output are buffered.",
			"큐에 넣을 때 방문 체크를 하는지, 큐에서 꺼내는 데 상수 시간이 걸리는지, 보드 전체를 필요 이상으로 훑지는 않는지, 빠른 입출력을 쓰는지 확인하세요."),
	}
	CrashesWhenLarge = Advice{
		Say("It crashes on a large input", "큰 입력에서 런타임 에러가 남"),
		Say("Check the depth of any recursion, the sizes of arrays and queues, and how much memory it takes.", "재귀 깊이, 배열과 큐의 크기, 메모리 사용량을 확인하세요."),
	}
	GiveTheSource = Say("The judge allows some languages longer. Give the source file instead of a command to get its limit, or set --timeout.",
		"채점 서버는 언어에 따라 추가 시간을 줘요. 명령 대신 소스 파일을 넘기면 그 언어의 제한 시간이 적용되고, --timeout으로 직접 정할 수도 있어요.")
)

var (
	Compiling     = Say("compiling…", "컴파일 중…")
	OneSourceOnly = Say("Give one source file, with no arguments. To run it your own way, put the whole command after `--`.", "소스 파일은 인자 없이 하나만 넘겨 주세요. 다른 방법으로 실행하려면 `--` 뒤에 명령 전체를 적으세요.")
	Shrinking     = Say("shrinking the board…", "보드를 줄이는 중…")
	TestingGuess  = Say("testing a guess on more boards…", "짐작한 원인을 다른 보드로 확인하는 중…")
	NoKnownCause  = Say("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없어요.")
	RightOutput   = Say("The right output:", "정답 출력:")
	ItsOutput     = Say("Its output:", "프로그램의 출력:")
	ItsErrors     = Say("Its standard error:", "표준 오류 출력:")
	MixedPuzzles  = Say("it is of another puzzle than the first. Check one puzzle at a time.", "첫 보드와는 다른 문제의 입력이에요. 한 번에 한 문제만 채점해 주세요.")
	OneGIFOnly    = Say("--gif takes one board, and the input has several.", "--gif는 보드 하나만 받는데 입력에 여러 개가 있어요.")
)

func InputTooLarge(mib int) Text {
	return Say("The input is over %d MiB, the limit.", "입력은 %d MiB까지만 읽을 수 있어요.", mib)
}

func Seed(seed uint64) Text { return Say("seed %d", "시드 %d", seed) }

func Trying(boards int) Text {
	return Say("trying board %d…", "%d번 보드 실행 중…", boards)
}

func TryingLargest(number int) Text {
	return Say("trying large input %d…", "%d번 최대 크기 입력 실행 중…", number)
}

func NothingFound(boards, largest int) Text {
	if largest == 0 {
		return Say("✅ No counterexample among %s.", "✅ %s에서 반례를 찾지 못했어요.", Boards(boards))
	}
	return Say("✅ No counterexample among %s and %d of the largest size.", "✅ %s와 최대 크기 입력 %d개에서 반례를 찾지 못했어요.", Boards(boards), largest)
}

// MostUsed leaves the memory out if it is 0 bytes.
func MostUsed(slowest, limit time.Duration, memory int64) Text {
	used := Say("Slowest run: %s (the limit is %s).", "가장 느린 실행은 %s 걸렸어요(제한 시간 %s).", max(slowest.Round(time.Millisecond), time.Millisecond), limit)
	if memory == 0 {
		return used
	}
	return Say("%s Peak memory: %d MiB.", "%s 메모리는 최대 %d MiB를 썼어요.", used, (memory-1)>>20+1)
}

func Interrupted(passed int) Text {
	return Say("Interrupted, with %s passed.", "중단했어요. 그때까지 %s를 통과했어요.", Boards(passed))
}

func BoardFailed(number int) Text {
	return Say("Board %d failed", "%d번 보드에서 실패했어요", number)
}

func LargestFailed(passed int) Text {
	return Say("It passed %s, but one of the largest size failed", "%s는 통과했지만 최대 크기 입력에서 실패했어요", Boards(passed))
}

func Found(failed Text, shrunk bool, failure Text) Text {
	if shrunk {
		return Say("❌ %s. On the shrunk board: %s", "❌ %s. 보드를 줄여서 돌린 결과: %s", failed, failure)
	}
	return Say("❌ %s: %s", "❌ %s. 결과: %s", failed, failure)
}

func InputSaved(path string) Text {
	return Say("The input is too long to show, and is saved as %s", "입력이 너무 길어서 파일로 저장했어요: %s", path)
}

func Advised(advice Advice) Text { return Join(". ", advice.Cause, advice.Fix) }

func ToolMissing(tool, extension string) Text {
	return Say("A %[2]s file needs `%[1]s`, which is not on the PATH. Install it, or give a command of your own after `--`.",
		"%[2]s 파일을 실행하려면 `%[1]s` 명령이 필요한데 PATH에 없어요. 설치하거나, `--` 뒤에 실행할 명령을 직접 적어 주세요.", tool, extension)
}

func DoesNotCompile(file string) Text {
	return Say("%s does not compile:", "%s 파일에서 컴파일 에러가 났어요.", file)
}

func Because(failure, detail Text) Text { return Say("%s (%s)", "%s (%s)", failure, detail) }

func CheckedCauses(boards int) Text {
	return Say("The likely cause, which fits its results on %d boards:", "보드 %d개의 결과로 보아 이런 실수일 가능성이 높아요.", boards)
}

func TooMuchOutput(kib int) Text { return Say("over %d KiB", "%d KiB 초과", kib) }

func TimeLimit(limit time.Duration) Text { return Say("the limit is %s", "제한 시간 %s", limit) }

func EndedWith(state string) Text { return Say("%s", "종료 상태: %s", state) }

func NoRoute(problem Text, flag string) Text {
	return Say("“%s” is a process with no route to choose, so %s does not apply.", "‘%s’ 문제는 경로를 고르는 문제가 아니라서 %s 옵션을 쓸 수 없어요.", problem, flag)
}
