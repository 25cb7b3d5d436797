package text

// The wordings that several packages say. One that a single package says is beside its user.

var (
	Busy = Say(
		"I'm busy with other heavy work. Try again in a few seconds.",
		"지금은 요청이 밀려 있어요. 몇 초 뒤에 다시 해 주세요.")
	UnknownButton = Say(
		"I can't read that button. Run the command again for a fresh one.",
		"이 버튼을 읽을 수 없어요. 명령어를 다시 실행해 주세요.")

	OutOfRange = Say("This board is larger than the judge's.", "문제의 제한보다 큰 입력이에요.")
)

var PossibleCauses = Say("These known mistakes would give this answer, though others may too. A possible cause is:", "이런 실수를 하면 같은 답이 나와요. 다른 원인일 수도 있으니 참고만 하세요.")

// CountRight is the reason for a right count that comes without the route.
var CountRight = Say("the count is right; the judge wants the route too", "횟수가 맞아요. 제출할 때는 경로도 출력해야 해요")

// About building and running a program.
var (
	Compiling         = Say("compiling…", "컴파일 중…")
	MachineIsBusy     = Say("The machine is busy, so there is no verdict.", "컴퓨터가 다른 일로 바빠서 판정하지 못했어요.")
	TryAgainOrLocally = Say("Try again later, or with `escapebot stress` on a computer that is idle.", "잠시 뒤에 다시 해 보거나, 한가한 컴퓨터에서 `escapebot stress`로 채점해 보세요.")
)

var OneBoardOnly = Say(
	"I found several boards, and this takes one at a time. Send just one.",
	"입력이 여러 개 있네요. 여기에는 하나만 보내 주세요.")

func CaseNumber(n int) Text { return Say("Case %d", "%d번째 케이스", n) }

func InBoard(number int, cause Text) Text {
	return Say("Board %d: %s", "%d번 입력: %s", number, cause)
}

func SurplusRow(rows int) Text {
	return Say(
		"There is more after row %d, where the size line says that the board ends. Correct one of them, or write `answer:` before an answer.",
		"크기대로라면 %d행에서 끝나는데 내용이 더 있어요. 크기나 행을 고치거나, 답이라면 앞에 `답:`을 붙여 주세요.", rows)
}

func MissingHere(library string) Text {
	return Say("The code needs %s, which is missing here, so there is no verdict. Check its spelling, and that the judge has it.",
		"코드에 필요한 %s 라이브러리가 여기에는 없어서 판정하지 못했어요. 철자가 맞는지, 채점 서버에는 있는 것인지 확인하세요.", Code(library))
}

func Cells(n int) Text { return Counted(n, "%d cell", "%d cells", "%d칸") }

func Seconds(n int) Text { return Counted(n, "%d second", "%d seconds", "%d초") }

func EscapedIn(length Text) Text { return Say("escaped in %s", "%s 만에 탈출", length) }

func DayOf(step, total int) Text { return Say("Day %d of %d", "%d일째 (총 %d일)", step, total) }

func StepOf(step, total int) Text { return Say("Step %d of %d", "단계 %d/%d", step, total) }

// At names a cell, counted from 1.
func At(row, col int) Text { return Say("row %d, column %d", "%d행 %d열", row, col) }

func ProblemName(title Text, id string) Text { return Say("%s · %s", "%s · %s", title, id) }
