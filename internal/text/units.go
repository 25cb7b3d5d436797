package text

func Cells(n int) Text { return Counted(n, "%d cell", "%d cells", "%d칸") }

func Seconds(n int) Text { return Counted(n, "%d second", "%d seconds", "%d초") }

func SecondOf(step, total int) Text { return Say("Second %d of %d", "%d/%d초", step, total) }

func EscapedIn(length Text) Text { return Say("escaped in %s", "%s 만에 탈출", length) }
