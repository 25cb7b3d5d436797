package text

var (
	Busy = Say(
		"I'm busy with other heavy work. Try again in a few seconds.",
		"지금은 요청이 밀려 있어요. 몇 초 뒤에 다시 해 주세요.")
	Fault = Say(
		"Something went wrong on my side. Try again, and tell whoever runs this bot if it keeps happening.",
		"봇에 문제가 생겼어요. 다시 해 보고, 계속 그러면 봇 운영자에게 알려 주세요.")
	UnknownButton = Say(
		"I can't read that button. Run the command again for a fresh one.",
		"이 버튼을 읽을 수 없어요. 명령어를 다시 실행해 주세요.")
	UnknownCommand = Say(
		"I don't know that command or option any more. Reload Discord and try `/help`.",
		"지금은 없는 명령어나 옵션이에요. 디스코드를 새로 고친 뒤 `/도움말`을 확인해 주세요.")
	BoardAndFile = Say(
		"You gave both `board` and `file`. Give just one.",
		"`보드`와 `파일`을 둘 다 주셨어요. 하나만 넣어 주세요.")
	NotTextFile = Say(
		"That file is not text, and I can't read pictures or documents. Paste the board, or attach it as a `.txt`.",
		"텍스트 파일이 아니에요. 사진이나 문서는 읽지 못하니, 입력을 붙여 넣거나 `.txt`로 올려 주세요.")
	DownloadFailed = Say(
		"I couldn't download the file from Discord. Try again, or paste the board.",
		"디스코드에서 파일을 받지 못했어요. 다시 해 보거나 입력을 직접 붙여 넣어 주세요.")
	Withdrawn = Say("That didn't work.", "처리하지 못했어요.")

	BoardField  = Say("Board", "보드")
	AnswerField = Say("Your answer", "내 답")

	FixButton        = Say("Fix", "고치기")
	SharedHereButton = Say("Go to the write-up", "공유한 풀이로 가기")
	ProblemMenu      = Say("Choose the problem", "문제 고르기")
	ShareButton      = Say("Share", "공유")
	SharedButton     = Say("Open the thread", "스레드 열기")
	GIFButton        = Say("GIF", "GIF")
	PlayButton       = Say("Play it", "직접 풀기")
	RevealButton     = Say("Show the solution", "풀이 보기")
	AnswersButton    = Say("Show the answers", "정답 보기")
	ReplayMenu       = Say("Open a replay", "풀이 과정 보기")

	Unreadable   = Say("I could not read this one.", "이 입력은 읽지 못했어요.")
	NoTimeToMark = Say("There was no time left to mark the pasted answer.", "시간이 모자라 함께 적힌 답은 채점하지 못했어요.")
	OutputInFile = Say("The whole output is in the attached file.", "전체 출력은 첨부 파일에 있어요.")

	TryFirst    = Say("try it first!", "먼저 풀어 보세요!")
	SpoilerNote = Say("Anyone can press the buttons. The solution is shown only to whoever asks for it.", "버튼은 누구나 누를 수 있고, 풀이는 누른 사람에게만 보여요.")
	OutOfRange  = Say("This board is larger than the judge's.", "문제의 제한보다 큰 입력이에요.")
	NoGIF       = Say("There was no time or room for a GIF.", "시간이나 용량이 모자라 GIF는 만들지 못했어요.")
	RouteInFile = Say("The whole route is in the attached file.", "전체 경로는 첨부 파일에 있어요.")
	StepsInFile = Say("The steps are in the attached file.", "단계별 설명은 첨부 파일에 있어요.")

	NoInputOfMine = Say("That message of mine has no one input to solve. Copy the input into `/solve`.",
		"제가 보낸 이 메시지에는 풀 입력이 없어요. 입력을 복사해서 `/풀이`에 붙여 넣어 주세요.")
)

func FileTooLarge(mib int) Text {
	return Say(
		"That file is over %d MiB, the limit. Send a smaller one, or use `escapebot solve` in a terminal.",
		"파일은 %d MiB까지만 읽을 수 있어요. 더 작은 파일을 보내거나 터미널에서 `escapebot solve`를 써 주세요.", mib)
}

func AnswerIs(answer string) Text { return Say("Answer: %s", "정답: %s", answer) }

func RouteIs(route string) Text { return Say("Route: `%s`", "경로: `%s`", route) }

func Boards(n int) Text { return Counted(n, "%d board", "%d boards", "입력 %d개") }

func BoardNumber(n int) Text { return Say("Board %d", "%d번 입력", n) }

func Matches(right, expected int) Text {
	return Say("%d of %d pasted answers are right", "함께 적힌 답 %[2]d개 중 %[1]d개가 맞아요", right, expected)
}

func OtherProblems(answers string) Text {
	return Say("For related problems: %s", "같은 계열 문제의 답: %s", answers)
}

func PastedAnswer(answer string, verdict Text) Text {
	return Say("Pasted answer `%s`: %s", "함께 적힌 답 `%s`: %s", answer, verdict)
}

func ReplayAlt(title Text, size string, summary Text) Text {
	return Say("%s, %s, animated: %s", "%s %s 애니메이션: %s", title, size, summary)
}

func BoardAlt(title Text, size string) Text {
	return Say("%s, %s: the board at the start", "%s %s 보드의 처음 모습", title, size)
}

func Cases(n int) Text { return Say("%d cases", "케이스 %d개", n) }

func JudgedAs(id string) Text { return Say("(judged as %s)", "(%s번 기준)", id) }

func FormCutOff(limit int) Text {
	return Say(
		"The form holds %d characters and cuts off the rest. Attach a longer input as `file`.",
		"입력 창에는 %d자까지만 들어가고 나머지는 잘려요. 더 긴 입력은 `파일` 옵션으로 올려 주세요.", limit)
}

func NoRoomForFile(name string) Text {
	return Say("`%s` is too large to upload here; `escapebot solve` in a terminal prints it all.", "`%s` 파일은 너무 커서 올리지 못했어요. 터미널의 `escapebot solve`로는 전부 볼 수 있어요.", name)
}

func Paused(steps int) Text {
	return Say("Paused after %d steps. Press 🔁 to go on.", "%d단계를 재생하고 멈췄어요. 이어서 보려면 🔁 버튼을 누르세요.", steps)
}
