package text

// What both the building and the running of a program say.
var (
	Compiling         = Say("compiling…", "컴파일 중…")
	MachineIsBusy     = Say("The machine is busy, so there is no verdict.", "컴퓨터가 다른 일로 바빠서 판정하지 못했어요.")
	TryAgainOrLocally = Say("Try again later, or with `escapebot stress` on a computer that is idle.", "잠시 뒤에 다시 해 보거나, 한가한 컴퓨터에서 `escapebot stress`로 채점해 보세요.")
)
