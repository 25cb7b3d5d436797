package text

func Cells(n int) Text { return Counted(n, "%d cell", "%d cells", "%d칸") }

func Seconds(n int) Text { return Counted(n, "%d second", "%d seconds", "%d초") }

func EscapedIn(length Text) Text { return Say("escaped in %s", "%s 만에 탈출", length) }

func DayOf(step, total int) Text { return Say("Day %d of %d", "%d일째 (총 %d일)", step, total) }

func StepOf(step, total int) Text { return Say("Step %d of %d", "단계 %d/%d", step, total) }

// At names a cell, counted from 1.
func At(row, col int) Text { return Say("row %d, column %d", "%d행 %d열", row, col) }
