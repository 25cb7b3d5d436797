package text

import (
	"strings"
	"time"
)

// What the judge is doing.
var (
	Compiling    = Say("compiling…", "컴파일 중…")
	Shrinking    = Say("shrinking the failing input…", "틀린 입력을 줄이는 중…")
	TestingGuess = Say("testing a guess on more inputs…", "짐작한 원인을 다른 입력으로 확인하는 중…")
)

func Trying(number int) Text { return Say("trying input %d…", "%d번 입력 실행 중…", number) }

func TryingLargest(number int) Text {
	return Say("trying large input %d…", "%d번 최대 크기 입력 실행 중…", number)
}

// The ways in which code fails.
var (
	VerdictWrong   = Say("Wrong answer", "틀렸습니다")
	VerdictCrash   = Say("Crash", "런타임 에러")
	VerdictSlow    = Say("Too slow", "시간 초과")
	VerdictStalled = Say("Never finishes", "끝나지 않음")
	VerdictMemory  = Say("Over the memory limit", "메모리 초과")
	VerdictOutput  = Say("Over the output limit", "출력 초과")
	VerdictCompile = Say("Does not compile", "컴파일 에러")
)

func tried(n int) Text { return Counted(n, "%d input", "%d inputs", "입력 %d개") }

func NothingFound(small, largest int) Text {
	if largest == 0 {
		return Say("✅ No counterexample among %s.", "✅ %s에서 반례를 찾지 못했어요.", tried(small))
	}
	return Say("✅ No counterexample among %s and %d of the largest size.", "✅ %s와 최대 크기 입력 %d개에서 반례를 찾지 못했어요.", tried(small), largest)
}

// MostUsed leaves the memory out if it is 0 bytes.
func MostUsed(slowest, limit time.Duration, memory int64) Text {
	used := Say("Slowest run: %s (the limit is %s).", "가장 느린 실행은 %s 걸렸어요(제한 시간 %s).", max(slowest.Round(time.Millisecond), time.Millisecond), limit)
	if memory == 0 {
		return used
	}
	return Say("%s Peak memory: %d MiB.", "%s 메모리는 최대 %d MiB를 썼어요.", used, (memory-1)>>20+1)
}

var NearMiss = Say("⚠️ That is a little over the limit. It may still pass at the judge, whose machine is different and whose inputs may be easier.",
	"⚠️ 제한 시간을 조금 넘었어요. 채점 서버는 성능이 다르고 입력이 더 쉬울 수도 있어서, 실제로는 통과할 수도 있어요.")

func LargestUntried(count int) Text {
	return Say("⚠️ Time ran out with %d of the largest inputs still to do, so the program may be too slow on those.",
		"⚠️ 채점 시간이 모자라 최대 크기 입력 %d개는 끝까지 돌리지 못했어요. 그 입력에서는 시간 초과가 날 수도 있어요.", count)
}

func NoVerdictInTime(passed int) Text {
	return Say("⏱️ Time ran out with %s passed, which is too few for a verdict. Check for slow work that is done whatever the input, such as filling a very large table.",
		"⏱️ %s만 통과한 채로 채점 시간이 끝나서 판정할 수 없어요. 아주 큰 배열을 채우는 것처럼 입력과 상관없이 오래 걸리는 부분이 있는지 확인하세요.", tried(passed))
}

func Interrupted(passed int) Text {
	return Say("Interrupted, with %s passed.", "중단했어요. 그때까지 %s를 통과했어요.", tried(passed))
}

func Rejected(verdict, how Text) Text { return Join(" ", Say("❌ %s.", "❌ %s.", verdict), how) }

func InputFailed(number int) Text {
	return Say("Input %d failed", "%d번 입력에서 실패했어요", number)
}

func LargestFailed(passed int) Text {
	return Say("It passed %s, but one of the largest size failed", "%s는 통과했지만 최대 크기 입력에서 실패했어요", tried(passed))
}

func Found(failed Text, shrunk bool, how Text) Text {
	if shrunk {
		return Say("%s. On the shrunk input: %s.", "%s. 입력을 줄여서 돌린 결과: %s.", failed, how)
	}
	return Say("%s: %s.", "%s. 결과: %s.", failed, how)
}

func OtherwiseRight(passed int) Text {
	return Say("Apart from that, its output was right on %s.", "그 점만 빼면 %s에서 출력이 모두 맞았어요.", tried(passed))
}

func OtherwiseFailed(verdict, how Text) Text {
	return Say("With that put right, it would still fail. %s. %s", "그 점을 고쳐도 통과하지 못해요. %s. %s", verdict, how)
}

// How one run failed.
var (
	StalledTwice    = Say("it passed the time limit twice while hardly using the CPU", "CPU를 거의 쓰지 않은 채로 두 번이나 제한 시간을 넘겼어요")
	OverOutputLimit = Say("it printed far more than the answer", "정답보다 훨씬 많이 출력했어요")
	OutputDiffers   = Say("the output is not the expected one", "출력이 정답과 달라요")
)

func OverTimeLimit(limit time.Duration) Text {
	return Say("it ran out of time (the limit is %s)", "제한 시간(%s)을 넘겼어요", limit)
}

func OverMemoryLimit(mib int64) Text {
	return Say("it took over %d MiB", "메모리를 %d MiB보다 많이 썼어요", mib)
}

func CrashedWith(status string) Text {
	return Say("it crashed (%s)", "비정상 종료했어요(%s)", status)
}

func GaveNotExpected(returned bool, got, wanted string) Text {
	if returned {
		return Say("returned `%s`, expected `%s`", "반환값 `%s`, 정답 `%s`", got, wanted)
	}
	return Say("printed `%s`, expected `%s`", "출력 `%s`, 정답 `%s`", got, wanted)
}

// The labels of a failure's evidence.
var (
	RightOutput = Say("Expected:", "정답:")
	ItsPrints   = Say("What it printed on the way:", "함수가 출력한 내용:")
	ItsErrors   = Say("Its standard error:", "표준 오류 출력:")
)

func ItsOutput(returned bool) Text {
	if returned {
		return Say("It returned:", "반환값:")
	}
	return Say("Its output:", "프로그램의 출력:")
}

// What is known of the cause.
var (
	NoKnownCause   = Say("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없어요.")
	NoTimeForCause = Say("There was not enough time to confirm a cause.", "원인까지 확인하기에는 시간이 모자랐어요.")
)

func BehavesLike(checked int) Text {
	return Say("On all %d inputs that were compared, it behaves like a program with this mistake:", "비교해 본 입력 %d개 모두에서, 이런 실수를 한 프로그램과 똑같이 동작해요.", checked)
}

// What stands in front of a program's real mistakes.
var PrintsExtraLines = Advice{
	Say("It prints more lines than the answer has", "답 외에 다른 줄도 출력해요"),
	Say("Take out debug prints and prompts, and check that it stops once it has printed the answer.",
		"디버그 출력과 안내 문구를 지우고, 답을 출력한 뒤에는 끝내는지 확인하세요.")}

func ReadsDataFile(names []string) Advice {
	quoted := "`" + strings.Join(names, "`, `") + "`"
	return Advice{
		Say("It reads its input from a file (%s), which the judge does not have", "채점 서버에는 없는 파일(%s)에서 입력을 읽어요", quoted),
		Say("Take that line out, and read standard input.", "그 줄을 지우고 표준 입력에서 읽으세요.")}
}

func ExitsWithStatus(status string) Advice {
	return Advice{
		Say("After printing its output it ends with %s, which the judge counts as a crash", "출력을 마친 뒤 0이 아닌 종료 코드(%s)로 끝나는데, 채점 서버는 이것을 런타임 에러로 처리해요", status),
		Say("Write `exit(0)` or `return 0`.", "`exit(0)`이나 `return 0`으로 끝내세요.")}
}

// What the judge saw of a run that did not end well, and what to check.
var (
	SlowOnFirst = Advice{
		Say("It does not finish even the first input, which is an easy one", "쉬운 입력인 첫 번째 입력에서도 끝나지 않아요"),
		Say("Check that every loop can end, also at the end of the input.", "입력이 끝난 경우를 포함해, 모든 반복문이 끝날 수 있는지 확인하세요.")}
	SlowWhenSmall = Advice{
		Say("This is not one of the largest inputs, so faster reading or a faster queue is unlikely to help", "최대 크기 입력이 아니라서, 입출력이나 큐를 빠르게 바꿔도 해결되지 않을 가능성이 높아요"),
		Say("Check that every loop can end, even when there is no answer, and that no state is searched again and again.",
			"답이 없는 경우에도 모든 반복문이 끝나는지, 같은 상태를 몇 번이고 다시 탐색하지는 않는지 확인하세요.")}
	SlowWhenLarge = Advice{
		Say("It is too slow on a large input", "큰 입력에서 시간 초과가 나요"),
		Say("Check that a state is marked as it enters the queue, that taking from the queue takes constant time, that the board is not scanned more often than it must be, and that input and output are buffered.",
			"큐에 넣을 때 방문 체크를 하는지, 큐에서 꺼내는 데 상수 시간이 걸리는지, 보드 전체를 필요 이상으로 훑지는 않는지, 빠른 입출력을 쓰는지 확인하세요.")}
	Waits = Advice{
		Say("It seems to be waiting for something", "무언가를 기다리고 있는 것 같아요"),
		Say("Check for a sleep, a timer or a thread that is still running, and for `get` or `take` on an empty blocking queue.",
			"sleep이나 끝나지 않은 타이머, 스레드가 있는지, 빈 블로킹 큐에서 `get`이나 `take`를 하지는 않는지 확인하세요.")}
	CrashesWhenLarge = Advice{
		Say("It crashes on a large input", "큰 입력에서 런타임 에러가 나요"),
		Say("Check the depth of any recursion, and the sizes of arrays and queues.", "재귀 깊이와 배열, 큐의 크기를 확인하세요.")}
	CrashesAfterAnswer = Advice{
		Say("It prints the right answer, and crashes after that", "정답을 출력한 뒤에 런타임 에러가 나요"),
		Say("Check that it stops once it has printed the answer, with exit code 0, and does not read past the end of the input.", "답을 출력한 뒤에 종료 코드 0으로 끝내는지, 입력이 끝났는데도 더 읽지는 않는지 확인하세요.")}
)

func TakesMemory(large bool) Advice {
	if large {
		return Advice{
			Say("It takes too much memory on a large input", "큰 입력에서 메모리를 너무 많이 써요"),
			Say("Check that a state is marked as it enters the queue, and how much each entry of the visited table takes.", "큐에 넣을 때 방문 체크를 하는지, 방문 배열의 한 칸이 메모리를 얼마나 쓰는지 확인하세요.")}
	}
	return Advice{
		Say("This is not one of the largest inputs", "최대 크기 입력이 아닌데도 메모리가 모자라요"),
		Say("Check for a queue or a recursion that grows without end, and for a table that is far too large.", "끝없이 늘어나는 큐나 재귀, 지나치게 큰 배열이 있는지 확인하세요.")}
}

// About a reference program.
var (
	ReferenceAlwaysFails = Say("The program given with --against fails on every input, so there is nothing to compare with.",
		"--against로 넘긴 프로그램이 모든 입력에서 실패해서 비교할 수 없어요.")
	SolverDiffers = Say("⚠️ escapebot's own answer is the same as your program's, so the other program may be the wrong one here.",
		"⚠️ escapebot이 구한 답은 내 프로그램의 출력과 같아요. 이 입력에서는 비교 대상 프로그램이 틀렸을 수도 있어요.")
)

func ReferenceFailed(count int) Text {
	return Say("The other program failed on %s, which were left out.", "비교 대상 프로그램이 실패한 %s는 건너뛰었어요.", tried(count))
}
