package text

var (
	AnswerRight   = Say("the answer is right", "답이 맞아요")
	RouteRight    = Say("the route wins", "이 경로로 탈출할 수 있어요")
	RouteShortest = Say("that is a shortest route", "최단 경로가 맞아요")
	CountRight    = Say("the count is right; the judge wants the route too", "횟수가 맞아요. 제출할 때는 경로도 출력해야 해요")

	IsSolvable    = Say("the board can be solved", "탈출할 수 있는 보드예요")
	NotSolvable   = Say("the board cannot be solved", "탈출할 수 없는 보드예요")
	CountTooLow   = Say("no route is that short", "그렇게 짧은 경로는 없어요")
	CountTooHigh  = Say("there is a shorter route", "더 짧은 경로가 있어요")
	WantZeroOrOne = Say("this problem's answer is `1` or `0`", "이 문제의 답은 `1` 또는 `0`이에요")
	WantMinusOne  = Say("this problem's answer is a count from `1` up, or `-1`", "이 문제의 답은 `1` 이상의 횟수 또는 `-1`이에요")

	Start = Say("Start", "시작")
)

func NotSolvableWithin(limit Text) Text {
	return Say("the board cannot be solved within %s", "%s 이내로는 탈출할 수 없는 보드예요", limit)
}

func GoesOnAfterWin(won Text) Text {
	return Say("the route wins after %s, but goes on", "%s 만에 이미 탈출했는데 경로가 더 이어져요", won)
}

func CountDisagrees(number int, route Text) Text {
	return Say("the answer says `%d`, but the route is %s long", "답(`%d`)과 경로 길이(%s)가 달라요", number, route)
}

func LongerThanNeeded(extra Text) Text {
	return Say("the route wins, but is %s longer than needed", "탈출은 하지만 최단 경로보다 %s 더 길어요", extra)
}

func OverLimit(needs Text, limit int) Text {
	return Say("needs %s, the limit is %d", "최소 %s이 필요해서 %d번 제한을 넘어요", needs, limit)
}

func Unexplained(verdict Text) Text {
	return Say("%s; there was no time left to work out why", "%s. 이유까지 찾기에는 시간이 모자랐어요", verdict)
}

func RouteOverLimit(length Text, limit int) Text {
	return Say("the route wins, but takes %s, and the limit is %d", "탈출은 하지만 %s이라서 %d번 제한을 넘어요", length, limit)
}
