package text

var (
	MarbleName  = Say("Marble escape", "구슬 탈출")
	MarbleRules = Say(
		"Tilt the board until 🔴 drops into 🕳️. If 🔵 drops too, you lose.",
		"보드를 기울여 🔴만 🕳️에 넣으세요. 🔵까지 빠지면 실패예요.")

	Red  = Say("red", "빨간 구슬")
	Blue = Say("blue", "파란 구슬")

	MarbleTraced     = Say("red's path is traced", "빨간 구슬이 지나갈 길을 표시했어요")
	RedNeverDrops    = Say("red never drops", "빨간 구슬이 구멍에 빠지지 않아요")
	RedNeverReaches  = Say("red can never reach the hole", "빨간 구슬이 구멍에 닿을 수 없어요")
	NeverWithoutBlue = Say(
		"red can reach the hole, but never without blue dropping too",
		"파란 구슬을 빠뜨리지 않고는 빨간 구슬을 넣을 수 없어요")
)

func Tilts(n int) Text { return Counted(n, "%d tilt", "%d tilts", "%d번") }

func SolvedIn(tilts int) Text { return Say("solved in %s", "%s 만에 탈출", Tilts(tilts)) }

func TiltOf(step, total int) Text {
	return Say("Tilt %d of %d", "%[2]d번 중 %[1]d번째", step, total)
}

func BlueDropsOn(step int) Text {
	return Say("blue drops on tilt %d", "%d번째로 기울일 때 파란 구슬이 빠져요", step)
}

func Rolls(marble Text, cells int) Text { return Say("%s rolls %d", "%s %d칸 이동", marble, cells) }

func RollsAndDrops(marble Text, cells int) Text {
	return Say("%s rolls %d into the hole", "%s %d칸 굴러 구멍에 빠짐", marble, cells)
}

func StoppedByWall(marble Text) Text {
	return Say("%s is stopped by a wall", "%s은 벽에 막힘", marble)
}

func StoppedBy(marble, other Text) Text {
	return Say("%s is stopped by %s", "%s은 %s에 막힘", marble, other)
}

func Both(first, second Text) Text { return Say("%s, %s", "%s, %s", first, second) }

func MarbleTooLarge(rows, cols, limit int) Text {
	return Say(
		"The board is %d×%d, and the limit is %[3]d×%[3]d.",
		"보드 크기가 %d×%d인데, 최대 %[3]d×%[3]d까지만 풀 수 있어요.", rows, cols, limit)
}

func MarbleTooSmall(rows, cols int) Text {
	return Say(
		"The board is %d×%d, but a marble board has at least 3 rows and 3 columns. Paste all of it.",
		"보드 크기가 %d×%d인데, 구슬 보드는 최소 3행 3열이에요. 보드 전체를 붙여 넣어 주세요.", rows, cols)
}

func BorderGap(row, col int) Text {
	return Say(
		"The border has a gap at row %d, column %d. The whole border must be `#`.",
		"%d행 %d열의 테두리가 뚫려 있어요. 가장자리는 모두 `#`이어야 해요.", row, col)
}

func MissingPiece(piece rune) Text {
	return Say(
		"The board has no `%c`. It needs exactly one each of `R`, `B` and `O`.",
		"보드에 `%c` 문자가 없어요. `R`, `B`, `O`가 하나씩 있어야 해요.", piece)
}

func SecondPiece(piece rune, row, col int) Text {
	return Say(
		"There is a second `%c` at row %d, column %d. A board has exactly one each of `R`, `B` and `O`.",
		"%[2]d행 %[3]d열에 `%[1]c` 문자가 하나 더 있어요. `R`, `B`, `O`는 하나씩만 있어야 해요.", piece, row, col)
}
