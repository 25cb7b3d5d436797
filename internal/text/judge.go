package text

var (
	AnswerRight   = Say("the answer is right", "답이 맞아요")
	RouteRight    = Say("the route wins", "이 경로로 탈출할 수 있어요")
	RouteShortest = Say("that is a shortest route", "최단 경로가 맞아요")
	CountRight    = Say("the count is right; the judge wants the route too", "횟수가 맞아요. 제출할 때는 경로도 출력해야 해요")

	IsSolvable   = Say("the board can be solved", "도착하는 경로가 있어요")
	NotSolvable  = Say("the board cannot be solved", "도착하는 경로가 없어요")
	CountTooLow  = Say("no route is that short", "그렇게 짧은 경로는 없어요")
	CountTooHigh = Say("there is a shorter route", "더 짧은 경로가 있어요")

	CostTooLow  = Say("no route costs that little", "비용이 그렇게 적은 경로는 없어요")
	CostTooHigh = Say("there is a cheaper route", "비용이 더 적은 경로가 있어요")
)

func NotSolvableWithin(limit Text) Text {
	return Say("the board cannot be solved within %s", "%s 안에 도착하는 경로는 없어요", limit)
}

func GoesOnAfterWin(won Text) Text {
	return Say("the route wins after %s, but goes on", "%s 만에 이미 도착했는데 경로가 더 이어져요", won)
}

func CountDisagrees(number string, route Text) Text {
	return Say("the answer says `%s`, but the route comes to %s", "답(`%s`)과 경로로 센 값(%s)이 달라요", number, route)
}

func LongerThanNeeded(extra Text) Text {
	return Say("the route wins, but takes %s more than needed", "도착은 하지만 최선의 경로보다 %s 더 들어요", extra)
}

func RouteOverLimit(length Text, limit int) Text {
	return Say("the route wins, but takes %s, and the limit is %d", "도착은 하지만 %s라서 %d회 제한을 넘어요", length, limit)
}

func CountRightRouteFor(problem int) Text {
	return Say("the count is right; only %d wants the route too", "횟수가 맞아요. 다만 %d번 문제는 경로도 출력해야 해요", problem)
}

func WantEither(yes, no string) Text {
	return Say("this problem's answer is `%s` or `%s`", "이 문제의 답은 `%s`, `%s` 중 하나예요", yes, no)
}

func WantCountOr(least int, none string) Text {
	if none == "" {
		return Say("this problem's answer is a number from `%d` up", "이 문제의 답은 `%d` 이상의 수예요", least)
	}
	return Say("this problem's answer is a number from `%d` up, or `%s`", "이 문제의 답으로는 `%d` 이상의 수 또는 `%s`만 쓸 수 있어요", least, none)
}

func StartsElsewhere(first, start int) Text {
	return Say("the route must start at %[2]d, not %[1]d", "경로는 %[2]d에서 시작해야 하는데 %[1]d에서 시작해요", first, start)
}

func NoSuchMove(from, to int) Text {
	return Say("no move leads from %d to %d", "%d에서 %d까지는 한 번에 갈 수 없어요", from, to)
}

func CellDiffers(row, col int, got, want string) Text {
	return Say("the first wrong cell is row %d, column %d: the answer has `%s`, and it should be `%s`", "처음 틀린 칸은 %d행 %d열이에요 (출력 `%s`, 정답 `%s`)", row, col, Quote(got), Quote(want))
}
