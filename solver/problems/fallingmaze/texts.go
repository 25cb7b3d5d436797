package fallingmaze

import "escapebot/internal/text"

var (
	title = text.Say("Falling maze", "움직이는 미로 탈출")
	rules = text.Say(
		"Bring 🏃 to 🏁 at the top right. After each move the walls fall one row.",
		"캐릭터(🏃)를 오른쪽 위 🏁까지 옮기세요. 한 번 움직일 때마다 벽이 한 칸씩 내려와요.")

	goalNeverReached = text.Say("the player never reaches the goal", "도착 칸까지 가지 못해요")

	wallsFall = text.Say("the walls fall", "벽이 내려옴")
	wallLands = text.Say("a wall lands on the player", "내려온 벽에 깔림")
)

func wallHitAt(step int) text.Text {
	return text.Say("the player runs into a wall in second %d", "%d초째에 벽에 부딪혀요", step)
}

func secondOf(step, total int) text.Text {
	return text.Say("Second %d of %d", "%d초째 (총 %d초)", step, total)
}
