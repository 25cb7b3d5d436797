package solver

import "escapebot/internal/text"

// Why an answer is right or wrong. No reason gives the right answer away.
var (
	answerRight   = text.Say("the answer is right", "답이 맞아요")
	routeRight    = text.Say("the route wins", "이 경로로 탈출할 수 있어요")
	routeShortest = text.Say("that is a shortest route", "최단 경로가 맞아요")

	isSolvable   = text.Say("the board can be solved", "도착하는 경로가 있어요")
	notSolvable  = text.Say("the board cannot be solved", "도착하는 경로가 없어요")
	hasRoute     = text.Say("there is a route", "도착하는 경로가 있어요")
	hasNoRoute   = text.Say("there is no route", "도착하는 경로가 없어요")
	countTooLow  = text.Say("no route is that short", "그렇게 짧은 경로는 없어요")
	countTooHigh = text.Say("there is a shorter route", "더 짧은 경로가 있어요")

	costTooLow  = text.Say("no route costs that little", "비용이 그렇게 적은 경로는 없어요")
	costTooHigh = text.Say("there is a cheaper route", "비용이 더 적은 경로가 있어요")
)

func notSolvableWithin(limit text.Text) text.Text {
	return text.Say("the board cannot be solved within %s", "%s 안에 도착하는 경로는 없어요", limit)
}

func goesOnAfterWin(won text.Text) text.Text {
	return text.Say("the route wins after %s, but goes on", "%s 만에 이미 도착했는데 경로가 더 이어져요", won)
}

func countDisagrees(number string, route text.Text) text.Text {
	return text.Say("the answer says `%s`, but the route comes to %s", "답(`%s`)과 경로로 센 값(%s)이 달라요", number, route)
}

func longerThanNeeded(extra text.Text) text.Text {
	return text.Say("the route wins, but takes %s more than needed", "도착은 하지만 최선의 경로보다 %s 더 들어요", extra)
}

func routeOverLimit(length text.Text, limit int) text.Text {
	return text.Say("the route wins, but takes %s, and the limit is %d", "도착은 하지만 %s라서 %d회 제한을 넘어요", length, limit)
}

func countRightRouteFor(problem int) text.Text {
	return text.Say("the count is right; only %d wants the route too", "횟수가 맞아요. 다만 %d번 문제는 경로도 출력해야 해요", problem)
}

func wantEither(yes, no string) text.Text {
	return text.Say("this problem's answer is `%s` or `%s`", "이 문제의 답은 `%s`, `%s` 중 하나예요", yes, no)
}

func wantCountOr(least int, none string) text.Text {
	if none == "" {
		return text.Say("this problem's answer is a number from `%d` up", "이 문제의 답은 `%d` 이상의 수예요", least)
	}
	return text.Say("this problem's answer is a number from `%d` up, or `%s`", "이 문제의 답으로는 `%d` 이상의 수 또는 `%s`만 쓸 수 있어요", least, none)
}

func startsElsewhere(first, start int) text.Text {
	return text.Say("the route must start at %[2]d, not %[1]d", "경로는 %[2]d에서 시작해야 하는데 %[1]d에서 시작해요", first, start)
}

func noSuchMove(from, to int) text.Text {
	return text.Say("no move leads from %d to %d", "%d에서 %d까지는 한 번에 갈 수 없어요", from, to)
}

func cellDiffers(row, col int, got, want string) text.Text {
	return text.Say("the first wrong cell is row %d, column %d: the answer has `%s`, and it should be `%s`", "처음 틀린 칸은 %d행 %d열이에요 (출력 `%s`, 정답 `%s`)", row, col, text.Quote(got), text.Quote(want))
}

func wrongLabel(label string) text.Text {
	if label == "" {
		return text.Say("this problem's output has no labels", "이 문제는 케이스 번호를 출력하지 않아요")
	}
	return text.Say("the line must start with `%s`, exactly so", "줄이 정확히 `%s` 모양으로 시작해야 해요", label)
}

// Why an output is not in the judge's format.

func outputMissing(line int) text.Text {
	return text.Say("the output ends before line %d", "출력에 %d번째 줄이 없어요", line)
}

func outputExtra(line int) text.Text {
	return text.Say("line %d of the output is one too many", "출력의 %d번째 줄부터는 불필요한 내용이에요", line)
}

func outputNotNumber(line int) text.Text {
	return text.Say("line %d of the output must be one integer", "출력의 %d번째 줄에는 정수 하나만 있어야 해요", line)
}

func outputNotRoute(line int, letters string) text.Text {
	return text.Say(
		"line %d of the output must be the route, in the letters %s without spaces",
		"출력의 %d번째 줄에는 경로를 공백 없이 %s 글자로만 적어야 해요", line, letters)
}

func outputNotNumberOr(line int, word string) text.Text {
	return text.Say("line %d of the output must be one integer, or `%s`", "출력의 %d번째 줄에는 정수 하나 또는 `%s`만 있어야 해요", line, word)
}

func outputNotNumbers(line int) text.Text {
	return text.Say("line %d of the output must be integers with spaces between them", "출력의 %d번째 줄에는 공백으로 구분한 정수만 있어야 해요", line)
}

func outputRowLength(line, found, want int) text.Text {
	return text.Say("line %d of the output should have %[3]d numbers, not %[2]d", "출력의 %d번째 줄에는 숫자가 %[3]d개 있어야 하는데 %[2]d개예요", line, found, want)
}

func outputNotLabelled(line int, label string) text.Text {
	return text.Say("line %d of the output must start with `%s`", "출력의 %d번째 줄은 `%s` 모양 그대로 시작해야 해요", line, label)
}
