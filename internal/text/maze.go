package text

var (
	MazeName  = Say("Falling maze", "움직이는 미로 탈출")
	MazeRules = Say(
		"Bring 🏃 to 🏁 at the top right. After each move the walls fall one row.",
		"캐릭터(🏃)를 오른쪽 위 🏁까지 옮기세요. 한 번 움직일 때마다 벽이 한 칸씩 내려와요.")

	MazeTraced         = Say("the path is traced", "지나갈 길을 표시했어요")
	MazeTracedOverWall = Say(
		"the path is traced; 🟧 is a wall that has fallen away by then",
		"지나갈 길을 표시했어요. 🟧는 지나갈 때쯤이면 이미 내려간 벽이에요")
	GoalNeverReached = Say("the player never reaches the goal", "도착 칸까지 가지 못해요")

	Waits       = Say("waits", "제자리에서 대기")
	WallsFall   = Say("the walls fall", "벽이 내려옴")
	WallLands   = Say("a wall lands on the player", "내려온 벽에 깔림")
	ReachesGoal = Say("the goal", "도착")
	StepBlocked = Say("the way is blocked", "갈 수 없는 칸")
	NoCellLeft  = Say("no cell is left", "남은 칸이 없어요")

	MidReplay = Say(
		"The player has already left the start in this frame. Press ⏮️ and copy the first one.",
		"캐릭터가 이미 출발한 뒤의 장면이에요. ⏮️를 눌러 첫 장면을 복사해 주세요.")
	WallOnStart = Say(
		"Row 8, column 1 is a wall, but the player starts there. Make it `.`.",
		"8행 1열은 출발 칸이라 벽일 수 없어요. `.`으로 바꿔 주세요.")
)

func Seconds(n int) Text { return Counted(n, "%d second", "%d seconds", "%d초") }

func EscapedIn(seconds int) Text { return Say("escaped in %s", "%s 만에 탈출", Seconds(seconds)) }

func SecondOf(step, total int) Text {
	return Say("Second %d of %d", "%[2]d초 중 %[1]d초째", step, total)
}

func StepsTo(row, col int) Text {
	return Say("steps to row %d, column %d", "%d행 %d열로 이동", row, col)
}

func WallHitAt(step int) Text {
	return Say("the player runs into a wall in second %d", "%d초째에 벽에 부딪혀요", step)
}

func CellsLeft(n int) Text {
	return Counted(n, "the player could be on %d cell (🟩)", "the player could be on %d cells (🟩)", "있을 수 있는 칸 %d개 (🟩)")
}

func TrappedBy(second int) Text {
	return Say("every way is cut off by second %d", "어디로 가도 %d초 안에 벽에 깔려요", second)
}

func MazeSize(rows, cols int) Text {
	return Say(
		"The maze is %d×%d, but it must have 8 rows of 8 cells.",
		"미로 크기가 %d×%d인데, 8행 8열이어야 해요.", rows, cols)
}
