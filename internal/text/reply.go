package text

import "time"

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
		"텍스트 파일이 아니에요. 사진이나 문서는 읽지 못하니, 보드를 붙여 넣거나 `.txt`로 올려 주세요.")
	DownloadFailed = Say(
		"I couldn't download the file from Discord. Try again, or paste the board.",
		"디스코드에서 파일을 받지 못했어요. 다시 해 보거나 보드를 직접 붙여 넣어 주세요.")
	Withdrawn = Say("That didn't work.", "처리하지 못했어요.")

	BoardField  = Say("Board", "보드")
	AnswerField = Say("Your answer", "내 답")

	ShareButton  = Say("Share", "공유")
	SharedButton = Say("Open the thread", "스레드 열기")
	GIFButton    = Say("GIF", "GIF")
	PlayButton   = Say("Play it", "직접 풀기")
	RevealButton = Say("Show the solution", "풀이 보기")
	ReplayMenu   = Say("Open a replay", "풀이 과정 보기")

	TryFirst     = Say("try it first!", "먼저 풀어 보세요!")
	SpoilerNote  = Say("The buttons answer only to you.", "버튼을 눌러도 결과는 나에게만 보여요.")
	OutOfRange   = Say("This board is larger than the judge's.", "채점 범위보다 큰 보드예요.")
	NoGIF        = Say("There was no time or room for a GIF.", "시간이나 용량이 모자라 GIF는 만들지 못했어요.")
	RouteInFile  = Say("The whole route is in the attached file.", "전체 경로는 첨부 파일에 있어요.")
	StepsInFile  = Say("The steps are in the attached file.", "단계별 설명은 첨부 파일에 있어요.")
	AnswerInFile = Say("The answer is in the hidden files.", "답은 가려 둔 첨부 파일에 있어요.")
)

func TimedOut(limit time.Duration) Text {
	return Say(
		"I stopped the search after %s, my time limit. Try a smaller board, or fewer at once.",
		"제한 시간 %s 안에 끝나지 않아 탐색을 멈췄어요. 보드 크기나 개수를 줄여 보세요.", limit)
}

func FileTooLarge(kib int) Text {
	return Say(
		"That file is over %d KiB, the limit. Send a smaller one.",
		"파일은 %d KiB까지만 읽을 수 있어요. 더 작은 파일로 보내 주세요.", kib)
}

func AnswerIs(answer string) Text { return Say("Answer: %s", "정답: %s", answer) }

func RouteIs(route string) Text { return Say("Route: `%s`", "경로: `%s`", route) }

func Boards(n int) Text { return Counted(n, "%d board", "%d boards", "보드 %d개") }

func BoardNumber(n int) Text { return Say("Board %d", "%d번 보드", n) }

func Matches(right, expected int) Text {
	return Say("%d of %d pasted answers are right", "함께 적힌 답 %[2]d개 중 %[1]d개가 맞아요", right, expected)
}

func PastedAnswer(answer string, verdict Text) Text {
	return Say("Pasted answer `%s`: %s", "함께 적힌 답 `%s`: %s", answer, verdict)
}

func ReplayAlt(puzzle Text, rows, cols int, summary Text) Text {
	return Say("%s, %d×%d, animated: %s", "%s %d×%d 애니메이션: %s", puzzle, rows, cols, summary)
}

func BoardAlt(puzzle Text, rows, cols int) Text {
	return Say("%s, %d×%d: the board at the start", "%s %d×%d 보드의 처음 모습", puzzle, rows, cols)
}
