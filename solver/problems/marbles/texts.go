package marbles

import "escapebot/internal/text"

var (
	title = text.Say("Marble escape", "구슬 탈출")
	rules = text.Say(
		"Tilt the board until 🔴 drops into 🕳️. If 🔵 drops too, you lose.",
		"보드를 기울여 🔴만 🕳️에 넣으세요. 🔵까지 빠지면 실패예요.")

	redMarble  = text.Say("red", "빨간 구슬")
	blueMarble = text.Say("blue", "파란 구슬")

	redNeverDrops    = text.Say("red never drops", "빨간 구슬이 구멍에 빠지지 않아요")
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

func borderGap(row, col int) text.Text {
	return text.Say(
		"The border has a gap at row %d, column %d. The whole border must be `#`.",
		"%d행 %d열의 테두리가 뚫려 있어요. 가장자리는 모두 `#`이어야 해요.", row, col)
}
