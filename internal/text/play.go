package text

var (
	UndoButton       = Say("Undo", "되돌리기")
	RestartButton    = Say("Restart", "처음부터")
	HintButton       = Say("Hint", "힌트")
	GiveUpButton     = Say("Give up", "포기")
	PostResultButton = Say("Post my result", "결과 올리기")

	PressToPlay = Say("Press a direction to start a private game of your own.", "방향 버튼을 누르면 나만 보이는 게임이 시작돼요.")
	YourMove    = Say("your move", "어디로 움직일까요?")
	GameLost    = Say("lost! Undo, or restart", "실패! 되돌리거나 처음부터 해 보세요")
	NoMoveLeft  = Say("no move can be made from here", "더 움직일 수 있는 곳이 없어요")
	NoFirstMove = Say("No move can be made from the start.", "출발 칸에서 움직일 수 있는 곳이 없어요.")
	NoWayLeft   = Say("There is no way to win from here. Undo, or restart.", "여기서는 성공할 방법이 없어요. 되돌리거나 처음부터 해 보세요.")
	NoWayAtAll  = Say("This board cannot be solved at all. Give up to see why.", "처음부터 풀 수 없는 보드예요. 포기를 누르면 이유를 볼 수 있어요.")
	NoWayToWin  = Say("This board cannot be solved.", "풀 수 없는 보드예요.")
	GameFull    = Say(
		"This game is as long as its buttons can remember, so no move can be added. Every move so far is kept: undo, or restart.",
		"기록할 수 있는 최대 이동 횟수에 도달해서 더 움직일 수 없어요. 지금까지의 기록은 그대로이니 되돌리거나 처음부터 해 보세요.")
	TooLongToPlay = Say(
		"That board's best route is longer than a game's buttons can remember. `/solve` can still solve it.",
		"최적 경로가 너무 길어서 게임 버튼에 다 기록할 수 없는 보드예요. `/풀이`로는 풀 수 있어요.")
	TooLargeToPlay = Say(
		"That board is too large to play with emoji: the limit is 180 cells and 20 columns, and less if its cells are digits. `/solve` can still solve it.",
		"이모지로 플레이하기에는 보드가 너무 커요. 180칸, 20열까지만 되고 숫자 보드는 그보다 작아야 해요. `/풀이`로는 풀 수 있어요.")
)

func SoFar(length Text) Text { return Say("%s so far", "지금까지 %s", length) }

func HintIs(arrow string, left Text) Text {
	return Say("Hint: %s, and you can win in %s.", "힌트: 다음은 %s, 여기서 %s 만에 도착할 수 있어요.", arrow, left)
}

func WonOptimally(score Text) Text {
	return Say("won with %s, the fewest possible!", "성공! 기록은 %s, 최적의 풀이예요", score)
}

func WonSlowly(score, best Text) Text {
	return Say("won with %s; the best is %s", "성공! 기록은 %s, 최소는 %s", score, best)
}

func WithHints(result Text) Text { return Say("%s (with hints)", "%s (힌트 사용)", result) }

func PastJudgeLimit(limit Text) Text {
	return Say("The judge allows only %s.", "문제에서는 %s까지만 인정해요.", limit)
}

func AfterSeeing(result Text) Text {
	return Say("%s (after seeing the solution)", "%s (풀이를 본 뒤)", result)
}

// PlayedInSecret takes a bar that hides the score, or a dash.
func PlayedInSecret(bar string) Text {
	return Say("played this board. Result: %s", "님이 도전했어요. 기록: %s", bar)
}

func NotPlayable(problem Text) Text {
	return Say("“%s” has no board to move on, so it cannot be played. `/solve` replays it.", "‘%s’ 문제는 보드에서 직접 움직이는 문제가 아니라서 게임으로 할 수 없어요. `/풀이`로 과정을 볼 수 있어요.", problem)
}
