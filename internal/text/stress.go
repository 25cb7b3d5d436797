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
		return Say("No counterexample among %s.", "%s에서 반례를 찾지 못했어요.", tried(small))
	}
	return Say("No counterexample among %s and %d of the largest size.", "%s와 최대 크기 입력 %d개에서 반례를 찾지 못했어요.", tried(small), largest)
}

// MostUsed leaves out a limit or a memory that is 0.
func MostUsed(slowest, limit time.Duration, memory int64) Text {
	slowest = max(slowest.Round(time.Millisecond), time.Millisecond)
	used := Say("Slowest run: %s (the limit is %s).", "가장 느린 실행은 %s 걸렸어요(제한 시간 %s).", slowest, limit)
	if limit == 0 {
		used = Say("Slowest run: %s.", "가장 느린 실행은 %s 걸렸어요.", slowest)
	}
	if memory == 0 {
		return used
	}
	return Say("%s Peak memory: %d MiB.", "%s 메모리는 최대 %d MiB를 썼어요.", used, (memory-1)>>20+1)
}

var NearMiss = Say("⚠️ That is a little over the limit, but too close to call, since this machine is not the judge's.",
	"⚠️ 제한 시간을 조금 넘었어요. 채점 서버는 성능이 달라서, 이 정도 차이로는 시간 초과라고 할 수 없어요.")

// Why there is no verdict.
var (
	MachineIsBusy     = Say("The machine is busy, so there is no verdict.", "컴퓨터가 다른 일로 바빠서 판정하지 못했어요.")
	TimeRanOut        = Say("My time for judging ran out, so there is no verdict.", "채점에 쓸 수 있는 시간이 끝나서 판정하지 못했어요.")
	KilledFromOutside = Say("The system ended the program, as it does when the machine is short of memory, so there is no verdict.",
		"시스템이 프로그램을 강제로 종료해서 판정하지 못했어요. 컴퓨터의 메모리가 모자랄 때 생기는 일이에요.")
	MayBeTooSlow   = Say("It may be too slow.", "시간 초과가 날 수 있어요.")
	MayTakeTooMuch = Say("It may take too much memory.", "메모리 초과가 날 수 있어요.")

	TryAgainOrLocally  = Say("Try again later, or with `escapebot stress` on a computer that is idle.", "잠시 뒤에 다시 해 보거나, 한가한 컴퓨터에서 `escapebot stress`로 채점해 보세요.")
	TimeLimitUnknown   = Say("I do not know the judge's time limit for it, so this is no verdict.", "채점 서버의 제한 시간을 알지 못해서 판정하지는 않아요.")
	MemoryLimitUnknown = Say("I do not know the judge's memory limit for it, so this is no verdict.", "채점 서버의 메모리 제한을 알지 못해서 판정하지는 않아요.")
)

func NoVerdictInTime(passed int) Text {
	return Say("Time ran out with %s passed and others untried, so there is no verdict.", "%s를 통과했지만 나머지를 돌리기 전에 채점 시간이 끝나서 판정하지 못했어요.", tried(passed))
}

// UnfinishedAfter says how far a run got.
func UnfinishedAfter(used, elapsed time.Duration) Text {
	const step = 10 * time.Millisecond
	return Say("it had not finished after %s of CPU time, in %s on the clock", "CPU 시간 %s(실제 시간 %s) 동안 끝나지 않았어요", used.Round(step), elapsed.Round(step))
}

func Interrupted(passed int) Text {
	return Say("Interrupted, with %s passed.", "중단했어요. 그때까지 %s를 통과했어요.", tried(passed))
}

func Rejected(verdict, how Text) Text { return Join(" ", Say("%s.", "%s.", verdict), how) }

func OnThisInput(how Text) Text { return Say("On this input: %s.", "이 입력의 결과: %s.", how) }

func OnLargeInput(passed int, how Text) Text {
	return Say("It passed %s before the largest. On this one: %s.", "최대 크기 입력 전까지 %s는 통과했어요. 이 입력의 결과: %s.", tried(passed), how)
}

func FailsIfAllowed(answered bool, how Text) Text {
	if answered {
		return Say("It differs on this input, if the problem allows it: %s.", "문제에서 허용하는 입력이라면, 이 입력에서 답이 달라요: %s.", how)
	}
	return Say("It fails on this input, if the problem allows it: %s.", "문제에서 허용하는 입력이라면, 이 입력에서 실패해요: %s.", how)
}

var LimitsAreGuessed = Say("I guessed the problem's limits and guarantees, so check the input against its statement. An input that the problem rules out shows no mistake.",
	"문제의 제한과 조건은 짐작한 것이니, 이 입력이 문제에 맞는지 확인하세요. 문제에서 주어질 수 없는 입력이라면 틀린 것이 아니에요.")

func OtherwiseRight(passed int) Text {
	return Say("Apart from that, its output was right on %s.", "그 점만 빼면 %s에서 출력이 모두 맞았어요.", tried(passed))
}

func OtherwiseFailed(verdict Text) Text {
	return Say("With that put right, it would still fail. %s", "그 점을 고쳐도 통과하지 못해요. %s", verdict)
}

func Otherwise(verdict Text) Text {
	return Say("With that put right: %s", "그 점을 고치고 나면: %s", verdict)
}

// How one run failed.
var (
	StalledTwice    = Say("twice, it slept for longer than the time limit", "두 번 모두 아무 일도 하지 않고 기다리다가 제한 시간을 넘겼어요")
	OverOutputLimit = Say("it printed far more than the answer", "정답보다 훨씬 많이 출력했어요")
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

// The labels of a failure's evidence.
var (
	RightOutput = Say("Expected:", "정답:")
	ItsPrints   = Say("What it printed on the way:", "함수가 출력한 내용:")
	ItsErrors   = Say("Its standard error:", "표준 오류 출력:")
)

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
	SlowOnFirst = Remark{
		Advice{slowOnFirst, Say("Check that every loop can end, also at the end of the input.", "입력이 끝난 경우를 포함해, 모든 반복문이 끝날 수 있는지 확인하세요.")},
		Advice{slowOnFirst, loopsCanEnd}}
	SlowWhenLarge = Remark{
		Advice{slowWhenLarge, Join(" ", searchIsLean, Say("Buffer the input and the output.", "빠른 입출력도 쓰세요."))},
		Advice{slowWhenLarge, searchIsLean}}
	TakesMemory = Advice{
		Say("It takes much memory", "메모리를 많이 써요"),
		Say("Check that a state is marked as it enters the queue, that no queue or recursion grows without end, and how large the visited table is.",
			"큐에 넣을 때 방문 체크를 하는지, 끝없이 늘어나는 큐나 재귀가 없는지, 방문 배열이 얼마나 큰지 확인하세요.")}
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

var (
	slowOnFirst   = Say("It does not finish even the first input", "첫 번째 입력에서도 끝나지 않아요")
	slowWhenLarge = Say("It is slow on a large input", "큰 입력에서 오래 걸려요")
	loopsCanEnd   = Say("Check that every loop can end.", "모든 반복문이 끝날 수 있는지 확인하세요.")
	searchIsLean  = Say("Check that a state is marked as it enters the queue, that taking from the queue takes constant time, and that the board is not scanned more often than it must be.",
		"큐에 넣을 때 방문 체크를 하는지, 큐에서 꺼내는 데 상수 시간이 걸리는지, 보드 전체를 필요 이상으로 훑지는 않는지 확인하세요.")
)

// About a reference program.
var (
	ReferenceAlwaysFails = Say("The program given with --against gave no answer on any input, so there is nothing to compare with.",
		"--against로 넘긴 프로그램이 어느 입력에서도 답을 내지 못해서 비교할 수 없어요.")
	MayBothBeRight = Say("That alone is no mistake, since a problem may have several right answers.", "정답이 여러 가지인 문제도 있어서, 다르다는 것만으로 틀렸다고 할 수는 없어요.")
	SolverDiffers  = Say("escapebot's own solver accepts your program's answer here.", "escapebot의 풀이로는 이 입력에서 내 프로그램의 답이 맞아요.")
)

func DiffersFrom(program string, allowed bool, how Text) Text {
	if allowed {
		return Say("It differs from %s on this input: %s.", "이 입력에서 %s 코드와 답이 달라요: %s.", Code(program), how)
	}
	return Say("It differs from %s on this input, if the problem allows it: %s.", "문제에서 허용하는 입력이라면, 이 입력에서 %s 코드와 답이 달라요: %s.", Code(program), how)
}

func OutputOf(program string) Text { return Say("%s gave:", "%s 코드의 답:", Code(program)) }

func ReferenceFailed(count int) Text {
	return Say("The other program gave no answer on %s, which were left out.", "비교 대상 프로그램이 답을 내지 못한 %s는 건너뛰었어요.", tried(count))
}
