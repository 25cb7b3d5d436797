package fallingmaze

import "escapebot/internal/text"

var (
	title = text.Say("Falling maze", "움직이는 미로 탈출")
	rules = text.Say(
		"Bring 🏃 to 🏁 at the top right. After each move the walls fall one row.",
		"캐릭터(🏃)를 오른쪽 위 🏁까지 옮기세요. 한 번 움직일 때마다 벽이 한 칸씩 내려와요.")

	tracedOverWall = text.Say(
		"the path is traced; 🟧 is a wall that has fallen away by then",
		"지나갈 길을 표시했어요. 🟧 표시는 지나갈 때쯤이면 이미 내려간 벽이에요")
	goalNeverReached = text.Say("the player never reaches the goal", "도착 칸까지 가지 못해요")

	waits      = text.Say("waits", "제자리에서 대기")
	wallsFall  = text.Say("the walls fall", "벽이 내려옴")
	wallLands  = text.Say("a wall lands on the player", "내려온 벽에 깔림")
	noCellLeft = text.Say("no cell is left", "남은 칸이 없어요")

	midReplay = text.Say(
		"The player has already left the start in this frame. Press ⏮️ and copy the first one.",
		"캐릭터가 이미 출발한 뒤의 장면이에요. ⏮️ 버튼을 눌러 첫 장면을 복사해 주세요.")
	wallOnStart = text.Say(
		"Row 8, column 1 is a wall, but the player starts there. Make it `.`.",
		"8행 1열은 출발 칸이라 벽일 수 없어요. `.`으로 바꿔 주세요.")
)

func wallHitAt(step int) text.Text {
	return text.Say("the player runs into a wall in second %d", "%d초째에 벽에 부딪혀요", step)
}

func cellsLeft(n int) text.Text {
	return text.Counted(n, "the player could be on %d cell (🟩)", "the player could be on %d cells (🟩)", "캐릭터가 있을 수 있는 칸 %d개 (🟩)")
}

func trappedBy(second int) text.Text {
	return text.Say("every way is cut off by second %d", "어디로 가도 %d초 안에 벽에 깔려요", second)
}

func wrongSize(rows, cols int) text.Text {
	return text.Say(
		"The maze is %d×%d, but it must have 8 rows of 8 cells.",
		"미로 크기가 %d×%d인데, 8행 8열이어야 해요.", rows, cols)
}

func secondOf(step, total int) text.Text {
	return text.Say("Second %d of %d", "%d초째 (총 %d초)", step, total)
}
