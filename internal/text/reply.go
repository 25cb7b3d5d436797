package text

var (
	Busy = Say(
		"I'm busy with other heavy work. Try again in a few seconds.",
		"지금은 요청이 밀려 있어요. 몇 초 뒤에 다시 해 주세요.")
	UnknownButton = Say(
		"I can't read that button. Run the command again for a fresh one.",
		"이 버튼을 읽을 수 없어요. 명령어를 다시 실행해 주세요.")

	OutOfRange = Say("This board is larger than the judge's.", "문제의 제한보다 큰 입력이에요.")
)
