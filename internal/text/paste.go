package text

var (
	OneBoardOnly = Say(
		"I found several boards, and this takes one at a time. Send just one.",
		"입력이 여러 개 있네요. 여기에는 하나만 보내 주세요.")
)

func CaseNumber(n int) Text { return Say("Case %d", "%d번째 케이스", n) }

func InBoard(number int, cause Text) Text {
	return Say("Board %d: %s", "%d번 입력: %s", number, cause)
}

func OutputMissing(line int) Text {
	return Say("the output ends before line %d", "출력에 %d번째 줄이 없어요", line)
}

func OutputExtra(line int) Text {
	return Say("line %d of the output is one too many", "출력의 %d번째 줄부터는 불필요한 내용이에요", line)
}

func OutputNotNumber(line int) Text {
	return Say("line %d of the output must be one integer", "출력의 %d번째 줄에는 정수 하나만 있어야 해요", line)
}

func OutputNotRoute(line int, letters string) Text {
	return Say(
		"line %d of the output must be the route, in the letters %s without spaces",
		"출력의 %d번째 줄에는 경로를 공백 없이 %s 글자로만 적어야 해요", line, letters)
}

func SurplusRow(rows int) Text {
	return Say(
		"There is more after row %d, where the size line says that the board ends. Correct one of them, or write `answer:` before an answer.",
		"크기대로라면 %d행에서 끝나는데 내용이 더 있어요. 크기나 행을 고치거나, 답이라면 앞에 `답:`을 붙여 주세요.", rows)
}

func OutputNotNumberOr(line int, word string) Text {
	return Say("line %d of the output must be one integer, or `%s`", "출력의 %d번째 줄에는 정수 하나 또는 `%s`만 있어야 해요", line, word)
}

func OutputNotNumbers(line int) Text {
	return Say("line %d of the output must be integers with spaces between them", "출력의 %d번째 줄에는 공백으로 구분한 정수만 있어야 해요", line)
}

func OutputRowLength(line, found, want int) Text {
	return Say("line %d of the output should have %[3]d numbers, not %[2]d", "출력의 %d번째 줄에는 숫자가 %[3]d개 있어야 하는데 %[2]d개예요", line, found, want)
}

func OutputNotLabelled(line int, label string) Text {
	return Say("line %d of the output must start with `%s`", "출력의 %d번째 줄은 `%s` 모양 그대로 시작해야 해요", line, label)
}
