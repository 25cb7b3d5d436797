package text

var (
	PossibleCauses = Say("These known mistakes would give this answer, though others may too. A possible cause is:", "이런 실수를 하면 같은 답이 나와요. 다른 원인일 수도 있으니 참고만 하세요.")

	CheckInTerminal = Say(
		"This input's output is too long to type in Discord. In a terminal, `escapebot check INPUT OUTPUT` judges it.",
		"이 입력의 출력은 디스코드에 적기에는 너무 길어요. 터미널에서 `escapebot check 입력파일 출력파일`로 채점해 주세요.")

	CounterexampleIntro = Say(
		"Run your program on each board, then enter its outputs and I'll look for the mistake. The zip tells how to run them all at once.",
		"내 코드로 각 입력을 돌려 보고 출력을 적어 주시면 어떤 실수인지 찾아 드려요. 한 번에 돌리는 방법은 zip에 있어요.")
	FunctionCounterexampleIntro = Say(
		"Each input is your function's arguments. Add them as test cases on the judge's page, then enter what your function returned and I'll look for the mistake.",
		"입력은 함수의 인자예요. 채점 사이트에서 테스트 케이스로 추가해 돌려 보고, 반환값을 적어 주시면 어떤 실수인지 찾아 드려요.")
	EnterOutputsButton = Say("Enter my outputs", "내 출력 입력하기")
	OutputsField       = Say("What it printed for each board", "입력마다 나온 출력")
	OutputsHint        = Say("After each number: what it printed, or crash, or timeout", "번호 뒤에 출력을 적어 주세요. 런타임 에러나 시간 초과라고 적어도 돼요")
	NoOutputs          = Say(
		"I found no output. Keep each board's number, and write the output after it, like `1: 5`.",
		"출력을 찾지 못했어요. `1: 5`처럼 입력 번호 뒤에 출력을 적어 주세요.")

	Crashed      = Say("it crashed", "런타임 에러")
	Garbled      = Say("its output is not in the judge's format", "출력 형식이 잘못됨")
	RanOutOfTime = Say("it ran out of time", "시간 초과")

	NoKnownMistake = Say(
		"These boards show no mistake. If the judge still disagrees, `escapebot stress` tries many more on your own machine.",
		"이 입력들에서는 실수가 드러나지 않았어요. 그래도 제출에서 틀린다면 내 컴퓨터에서 `escapebot stress`로 더 많은 입력을 돌려 보세요.")
	NothingFits = Say(
		"These outputs point to no known mistake: yours may be a new one, or two at once. Trace a failed board with `/solve`.",
		"이 출력만으로는 알려진 실수를 짚을 수 없어요. 다른 실수이거나 두 가지가 겹쳤을 수 있어요. 틀린 입력을 `/풀이`로 따라가 보세요.")
	TooThin = Say(
		"That is too little evidence to name a cause. Run your program on these too:",
		"원인을 짚기에는 근거가 부족해요. 아래 입력도 돌려 보세요.")
	OnlyCountsPassed = Say("⚠️ the counts are right, but routes are missing", "⚠️ 횟수는 맞지만 경로가 빠졌어요")
	OnlyValuesPassed = Say("⚠️ the answers are right, but check the format", "⚠️ 답은 맞지만 출력 형식을 확인해 보세요")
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
	return Say("There is no board %d; they are numbered 1 to %d.", "%d번 입력은 없어요. 번호는 1부터 %d까지예요.", number, boards)
}

func RepeatedBoard(number int) Text {
	return Say("Board %d has two lines. Give each board one.", "%d번 입력이 두 번 적혀 있어요. 입력마다 한 줄만 적어 주세요.", number)
}

func Failed(failed, of int) Text {
	return Say("❌ %d of %d boards failed", "❌ 입력 %[2]d개 중 %[1]d개 오답", failed, of)
}

func AllPassed(n int) Text {
	return Counted(n, "✅ right on %d board", "✅ right on all %d boards", "✅ 입력 %d개 모두 정답")
}

func PartlyPassed(given, of int) Text {
	return Say("⚠️ right so far, but only %d of %d boards were given", "⚠️ 입력 %[2]d개 중 적어 주신 %[1]d개는 정답", given, of)
}

func AlsoFailed(numbers string) Text {
	return Say("❌ Also failed: %s", "❌ 그 밖에 틀린 입력: %s", numbers)
}

func NoRouteGiven(numbers string) Text {
	return Say("The judge wants the route too, and none was given for: %s", "경로도 출력해야 하는데 빠진 입력: %s", numbers)
}

func WrittenLoosely(numbers string) Text {
	return Say("If the program prints just what you entered, the judge will refuse the format of: %s", "적어 주신 그대로 출력한다면 형식 때문에 틀리는 입력: %s", numbers)
}

func LikelyCause(n int) Text {
	if n == 1 {
		return Say("In all of these outputs, it behaves like a program with this mistake:", "적어 주신 출력 모두가 이런 실수가 있는 코드의 출력과 같아요.")
	}
	return Say("In all of these outputs, it behaves like a program with either of these mistakes:", "적어 주신 출력 모두가 다음 중 한 가지 실수가 있는 코드의 출력과 같아요.")
}

func IfAllFail(cause, fix Text) Text {
	return Say("Only if it fails every one, suspect this: %s. %s", "모두 틀릴 때만 이 실수를 의심해 보세요: %s. %s", cause, fix)
}

var (
	MoreThanOneOutput = Say(
		"There is more here than one output, so I can't tell what your program printed. Put each output after its own board's number, like `2: 5`, and take out anything else.",
		"출력 하나보다 많은 내용이 있어서 어디까지가 프로그램의 출력인지 알 수 없어요. `2: 5`처럼 출력마다 입력 번호를 붙이고, 그 밖의 내용은 지워 주세요.")
	LineMissing = Say(
		"A line seems to be missing, so I can't tell which output is which. Put each after its board's number, like `1: 5`.",
		"빠진 줄이 있는 것 같아서 어느 입력의 출력인지 알 수 없어요. `1: 5`처럼 입력 번호 뒤에 적어 주세요.")
)

func LinesAbove(first string, count int) Text {
	return Say("I left out %s above the first board's number, from %s.", "첫 입력 번호 위에 있는 %s(%s부터)은 읽지 않았어요.", Counted(count, "%d line", "%d lines", "%d줄"), Code(first))
}

func OutputsUnnumbered(found, boards int) Text {
	return Say("There are %d boards, and the outputs that I found come to %d, so I can't tell which is which. Put each after its board's number, like `1: 5`.",
		"입력은 %d개인데 출력은 %d개라서 어느 입력의 것인지 알 수 없어요. `1: 5`처럼 입력 번호 뒤에 적어 주세요.", boards, found)
}

func HowToRunAll(sh, powerShell string) Text {
	return Say(
		"N.in is an input, and N.out its right output.\n\n"+
			"To run them all, open a terminal in this folder and use one of these lines, with your own command\n"+
			"in place of Python's, such as ./a.out or java Main.java. Paste all that it prints into the 🩺 form.\n\n"+
			"sh, bash or zsh:\n%s\n\nPowerShell:\n%s\n\n"+
			"If an input never ends, press Ctrl+C and write timeout after its number.\n"+
			"If the program prints nothing for one, write: no output\n",
		"N.in은 입력, N.out은 정답 출력이에요.\n\n"+
			"한 번에 돌리려면 이 폴더에서 터미널을 열고 아래에서 셸에 맞는 한 줄을 실행하세요. 파이썬 명령 자리에는\n"+
			"./a.out이나 java Main.java 같은 실행 명령을 넣으면 돼요. 나온 내용을 그대로 🩺 입력 창에 붙여 넣으세요.\n\n"+
			"sh, bash, zsh:\n%s\n\nPowerShell:\n%s\n\n"+
			"끝나지 않는 입력이 있으면 Ctrl+C를 누르고 그 번호 뒤에 시간 초과라고 적으세요.\n"+
			"아무것도 출력하지 않는 입력에는 출력 없음이라고 적으세요.\n", sh, powerShell)
}

func HowToRunFunction(problem string) Text {
	return Say(
		"N.in holds the arguments of one call, and N.out the value that it should return.\n\n"+
			"Add them as test cases on the judge's page. Or have your file tried on many more inputs:\n\nescapebot stress --problem %s solution.py\n",
		"N.in은 함수의 인자, N.out은 반환해야 하는 값이에요.\n\n"+
			"채점 사이트에서 테스트 케이스로 추가해 보세요. 아래 명령을 쓰면 내 파일을 훨씬 많은 입력으로 돌려 볼 수 있어요.\n\nescapebot stress --problem %s solution.py\n", problem)
}

func Skipped(numbers string) Text { return Say("Left blank: %s", "비워 둔 입력: %s", numbers) }

func AnswerTooLong(limit int) Text {
	return Say(
		"The form holds an answer of up to %d characters. Give the board as `board` or `file` instead.",
		"입력 창에는 답을 %d자까지만 넣을 수 있어요. `보드`나 `파일` 옵션으로 입력을 보내 주세요.", limit)
}

func NoCounterexamples(problem Text) Text {
	return Say("There are no counterexamples for “%s”.", "‘%s’ 문제의 반례는 준비되어 있지 않아요.", problem)
}
