package marbles

import "escapebot/internal/text"

var (
	title = text.Say("Marble escape", "구슬 탈출")
	rules = text.Say(
		"Tilt the board until 🔴 drops into 🕳️. If 🔵 drops too, you lose.",
		"보드를 기울여 🔴만 🕳️에 넣으세요. 🔵까지 빠지면 실패예요.")

	redMarble  = text.Say("red", "빨간 구슬")
	blueMarble = text.Say("blue", "파란 구슬")

	traced           = text.Say("red's path is traced", "빨간 구슬이 지나갈 길을 표시했어요")
	redNeverDrops    = text.Say("red never drops", "빨간 구슬이 구멍에 빠지지 않아요")
	redNeverReaches  = text.Say("red can never reach the hole", "빨간 구슬이 구멍에 닿을 수 없어요")
	neverWithoutBlue = text.Say(
		"red can reach the hole, but never without blue dropping too",
		"파란 구슬을 빠뜨리지 않고는 빨간 구슬을 넣을 수 없어요")
)

func tiltCount(n int) text.Text { return text.Counted(n, "%d tilt", "%d tilts", "%d회") }

func solvedIn(tilts int) text.Text {
	return text.Say("solved in %s", "%s 만에 탈출", tiltCount(tilts))
}

func tiltOf(step, total int) text.Text {
	return text.Say("Tilt %d of %d", "기울이기 %d/%d", step, total)
}

func blueDropsOn(step int) text.Text {
	return text.Say("blue drops on tilt %d", "%d번째로 기울일 때 파란 구슬이 빠져요", step)
}

func rolls(marble text.Text, cells int) text.Text {
	return text.Say("%s rolls %d", "%s %d칸 이동", marble, cells)
}

func rollsAndDrops(marble text.Text, cells int) text.Text {
	return text.Say("%s rolls %d into the hole", "%s %d칸 굴러 구멍에 빠짐", marble, cells)
}

func stoppedByWall(marble text.Text) text.Text {
	return text.Say("%s is stopped by a wall", "%s은 벽에 막힘", marble)
}

func stoppedBy(marble, other text.Text) text.Text {
	return text.Say("%s is stopped by %s", "%s은 %s에 막힘", marble, other)
}

func tooLarge(rows, cols, limit int) text.Text {
	return text.Say(
		"The board is %d×%d, and the limit is %[3]d×%[3]d.",
		"보드 크기가 %d×%d인데, 최대 %[3]d×%[3]d까지만 풀 수 있어요.", rows, cols, limit)
}

func tooSmall(rows, cols int) text.Text {
	return text.Say(
		"The board is %d×%d, but a marble board has at least 3 rows and 3 columns. Paste all of it.",
		"보드 크기가 %d×%d인데, 구슬 보드는 최소 3행 3열이에요. 보드 전체를 붙여 넣어 주세요.", rows, cols)
}

func borderGap(row, col int) text.Text {
	return text.Say(
		"The border has a gap at row %d, column %d. The whole border must be `#`.",
		"%d행 %d열의 테두리가 뚫려 있어요. 가장자리는 모두 `#`이어야 해요.", row, col)
}
