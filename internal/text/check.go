package text

var (
	PossibleCauses = Say("A known mistake would give this answer, so a possible cause is:", "이런 실수를 하면 같은 답이 나와요. 원인일 수 있으니 확인해 보세요.")

	CheckInTerminal = Say(
		"This input's output is too long to type in Discord. In a terminal, `escapebot check INPUT OUTPUT` judges it.",
		"이 입력의 출력은 디스코드에 적기에는 너무 길어요. 터미널에서 `escapebot check 입력파일 출력파일`로 채점해 주세요.")

	CounterexampleIntro = Say(
		"Run your program on each board (the zip has them as files), then enter its outputs and I'll look for the mistake.",
		"내 코드로 각 보드를 돌려 보고 출력을 입력하면 어떤 실수인지 찾아 드려요. zip에 파일로도 들어 있어요.")
	EnterOutputsButton = Say("Enter my outputs", "내 출력 입력하기")
	OutputsField       = Say("One line for each board", "보드마다 한 줄씩")
	OutputsHint        = Say("After each number: what it printed, or crash, or timeout", "번호 뒤에 출력을 적어 주세요. 런타임 에러나 시간 초과라고 적어도 돼요")
	NoOutputs          = Say(
		"I found no output. Keep each board's number, and write the output after it, like `1: 5`.",
		"출력을 찾지 못했어요. `1: 5`처럼 보드 번호 뒤에 출력을 적어 주세요.")

	Crashed      = Say("it crashed", "런타임 에러")
	Garbled      = Say("its output is not in the judge's format", "출력 형식이 잘못됨")
	RanOutOfTime = Say("it ran out of time", "시간 초과")

	NoKnownMistake = Say(
		"These boards show no mistake. If the judge still disagrees, `escapebot stress` tries many more on your own machine.",
		"이 보드들에서는 실수가 드러나지 않았어요. 그래도 틀린다면 내 컴퓨터에서 `escapebot stress`로 더 많은 보드를 돌려 보세요.")
	NothingFits = Say(
		"No known mistake fits all of these outputs: yours may be a new one, or two at once. Trace a failed board with `/solve`.",
		"알려진 실수 중에는 이 출력과 모두 맞는 것이 없어요. 다른 실수이거나 두 가지가 겹쳤을 수 있어요. 틀린 보드를 `/풀이`로 따라가 보세요.")
	FitsAll = Say("What fits all of your outputs:", "입력한 출력과 모두 들어맞는 실수예요.")
)

func YourAnswer(answer string) Text { return Say("Your answer: `%s`", "내 답: `%s`", answer) }

func RightFor(problems string, reason Text) Text {
	return Say("for %s: %s", "%s 기준으로 %s", problems, reason)
}

func WrongFor(problems string) Text {
	return Say("It would be wrong for %s.", "%s 기준으로는 오답이에요.", problems)
}

func Counterexamples(n int) Text {
	return Counted(n, "%d counterexample", "%d counterexamples", "반례 %d개")
}

func WrongLabel(label string) Text {
	if label == "" {
		return Say("this problem's output has no labels", "이 문제는 케이스 번호를 출력하지 않아요")
	}
	return Say("the line must start with `%s`, exactly so", "줄이 정확히 `%s` 모양으로 시작해야 해요", label)
}

func NoSuchBoard(number, boards int) Text {
	return Say("There is no board %d; they are numbered 1 to %d.", "%d번 보드는 없어요. 번호는 1부터 %d까지예요.", number, boards)
}

func RepeatedBoard(number int) Text {
	return Say("Board %d has two lines. Give each board one.", "%d번 보드가 두 번 적혀 있어요. 보드마다 한 줄만 적어 주세요.", number)
}

func Failed(failed, of int) Text {
	return Say("%d of %d boards failed", "보드 %[2]d개 중 %[1]d개 오답", failed, of)
}

func AllPassed(n int) Text {
	return Counted(n, "right on %d board", "right on all %d boards", "보드 %d개 모두 정답")
}

func Skipped(numbers string) Text { return Say("Left blank: %s", "비워 둔 보드: %s", numbers) }

func Printed(got, want string, reason Text) Text {
	return Say("printed `%s`, expected `%s`: %s", "출력 `%s`, 정답 `%s`: %s", got, want, reason)
}

func AnswerTooLong(limit int) Text {
	return Say(
		"The form holds an answer of up to %d characters. Give the board as `board` or `file` instead.",
		"입력 창에는 답을 %d자까지만 넣을 수 있어요. `보드`나 `파일` 옵션으로 보드를 보내 주세요.", limit)
}

func NoCounterexamples(problem Text) Text {
	return Say("There are no counterexamples for “%s”.", "‘%s’ 문제의 반례는 준비되어 있지 않아요.", problem)
}
