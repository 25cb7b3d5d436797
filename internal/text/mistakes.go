package text

// Advice names a known mistake and says how to mend it.
type Advice struct{ Cause, Fix Text }

var (
	AlwaysCrashes    = Say("It crashes on every board", "모든 보드에서 런타임 에러가 남")
	AlwaysCrashesFix = Say("Check that it starts at all, and that it reads the board from standard input.",
		"프로그램이 실행은 되는지, 보드를 표준 입력에서 제대로 읽는지 확인하세요.")
)
