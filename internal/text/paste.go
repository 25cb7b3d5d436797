package text

var (
	AnswerInDoubt = Say(
		"I can't tell which of the numbers beside it is meant as its answer, so it has no mark.",
		"함께 적힌 숫자 중 어느 것이 답인지 알 수 없어서 채점하지 않았어요.")
	Undecodable = Say(
		"Some of the text is not UTF-8, so I could not read its labels or the answers under them. Save the file as UTF-8.",
		"UTF-8이 아닌 글자가 있어서 ‘출력’ 같은 표시와 그 아래의 답은 읽지 못했어요. 파일을 UTF-8로 저장해 주세요.")
	NoClosingZero = Say("The closing line `0` is missing, so I took this case for the whole input.", "마지막 줄 `0`이 없어서 이 케이스 하나를 입력 전체로 봤어요.")
	LooseRows     = Say(
		"These rows have no size line, and there is more around them that may belong to the board. Put the size line on top, and no text between the rows.",
		"크기를 적은 첫 줄이 없고, 주변에 보드의 일부일 수 있는 내용이 더 있어요. 첫 줄에 크기를 적고, 행 사이의 글은 지워 주세요.")
	RowsFollow = Say(
		"Rows follow the input, where this problem has none. Take them out, or choose another problem.",
		"입력이 끝난 뒤에 행이 더 이어져요. 그 부분을 지우거나 다른 문제를 골라 주세요.")
	SampleHasOneSize = Say(
		"The sample has one size above its grid. Add `input side grid` to the rules, so that the inputs I make have one too.",
		"예제의 격자 위에 크기가 하나만 적혀 있어요. 입력을 같은 모양으로 만들 수 있게 규칙에 `input side grid`를 넣어 주세요.")
	AnswerOrInput = Say(
		"I can't tell where its answer ends, since the answer's last lines could be another input. Put a blank line before the next input, or write the answer on one line.",
		"답의 뒷부분이 다음 입력일 수도 있어서 답이 어디서 끝나는지 알 수 없어요. 다음 입력 앞에 빈 줄을 넣거나, 답을 한 줄에 적어 주세요.")
	OneBoardOnly = Say(
		"I found several boards, and this takes one at a time. Send just one.",
		"입력이 여러 개 있네요. 여기에는 하나만 보내 주세요.")
)

func NoBoard(example string) Text {
	return Say(
		"I found no board. Paste one like this:\n```\n%s```",
		"입력을 찾지 못했어요. 이런 모양으로 붙여 넣어 주세요.\n```\n%s```", example)
}

func UnknownCell(cell string, row, col int, legend string) Text {
	return Say(
		"Row %d, column %d has `%s`, which is not a cell. Use only `%s`.",
		"%d행 %d열의 `%s` 문자는 읽을 수 없어요. `%s`만 쓸 수 있어요.", row, col, Quote(cell), legend)
}

func SpaceInRow(row, col int) Text {
	return Say("Row %d has a space at column %d. Take it out, or put the cell that belongs there.", "%d행 %d열에 공백이 있어요. 공백을 지우거나 그 자리에 맞는 칸을 넣어 주세요.", row, col)
}

func MissingPiece(piece, pieces string) Text {
	return Say("The board has no `%s`. It needs exactly one of each: %s.", "보드에 `%s` 칸이 없어요. 다음 칸이 하나씩 있어야 해요: %s", piece, pieces)
}

func SecondPiece(piece string, row, col int, pieces string) Text {
	return Say(
		"There is a second `%s` at row %d, column %d. A board has exactly one of each: %s.",
		"%[2]d행 %[3]d열에 `%[1]s` 칸이 하나 더 있어요. 다음 칸은 하나씩만 있어야 해요: %[4]s", piece, row, col, pieces)
}

func OutsideGuarantee(why Text) Text {
	return Say("The judge has no such input: %s.", "문제의 조건에서 벗어난 입력이에요. %s.", why)
}

func CaseNumber(n int) Text { return Say("Case %d", "%d번째 케이스", n) }

// RowOrFullStop is for a last row that would be right without its last dot.
func RowOrFullStop(row, want int) Text {
	return Join(" ", RowLength(row, want+1, want), Say("If its last `.` is a full stop, take that off.", "끝의 `.`이 마침표라면 지워 주세요."))
}

func RowLength(row, cells, want int) Text {
	return Say(
		"Row %d has %s, but the board is %d wide. Make every row the same length.",
		"%d행은 %s인데 보드의 너비는 %d칸이에요. 모든 행의 길이를 맞춰 주세요.",
		row, Cells(cells), want)
}

func SizeDisagrees(saidRows, saidCols, rows, cols int) Text {
	return Say(
		"The size line says `%d %d`, but the rows make a %d×%d board. Correct one of them.",
		"첫 줄에 적힌 크기는 `%d %d`인데 실제 보드는 %d행 %d열이에요. 둘 중 하나를 고쳐 주세요.", saidRows, saidCols, rows, cols)
}

func OneRow(cells int) Text {
	return Say(
		"I found one row of %s, with no size line. Take out any text between the rows, and if the line breaks were lost, put `/` between them.",
		"크기를 적은 첫 줄 없이 %s짜리 행 하나만 있어요. 행 사이에 다른 글이 있다면 지우고, 줄바꿈이 사라졌다면 `/`로 행을 나눠 주세요.", Cells(cells))
}

func UnclearSplit(rows int) Text {
	return Say(
		"These %d rows look like several boards, but I can't tell where each ends. Check the rows, and put a blank line between boards.",
		"이 %d개 행은 보드 여러 개 같은데 어디서 나뉘는지 모르겠어요. 행 수를 확인하고 보드 사이에 빈 줄을 넣어 주세요.", rows)
}

func InBoard(number int, cause Text) Text {
	return Say("Board %d: %s", "%d번 입력: %s", number, cause)
}

var ListOfAnswers = Say(
	"That message is a list of answers, not an input. Pick one from the menu under the original to see its board.",
	"이 메시지는 입력이 아니라 답 목록이에요. 원본 메시지의 메뉴에서 하나를 고르면 풀이를 볼 수 있어요.")

func TooMuchTalk(line int, start string, limitMiB int) Text {
	return Join(" ", Say(
		"From line %d (`%s`) on, there is more than %d MiB of text that is no input, which is the limit.",
		"%d번째 줄(`%s`)부터 입력이 아닌 글이 나오는데, 그런 글은 %d MiB까지만 읽을 수 있어요.", line, Quote(start), limitMiB), leaveOnlyInputs)
}

func TooMuchDelimited(line int, start string, limitMiB int) Text {
	return Join(" ", Say(
		"From line %d (`%s`) on, more than %d MiB is divided by commas, tabs or quotes, as a spreadsheet is. So large an input must be written as the judge writes it.",
		"%d번째 줄(`%s`)부터 스프레드시트처럼 쉼표, 탭, 따옴표로 나뉜 내용이 %d MiB를 넘어요. 이렇게 큰 입력은 채점 데이터와 같은 형식이어야 해요.", line, Quote(start), limitMiB), leaveOnlyInputs)
}

func TooManyWords(line int, start string, limit int) Text {
	return Join(" ", Say(
		"From line %d (`%s`) on, I can't read this as the judge writes it. Any other way, I read only %d words.",
		"%d번째 줄(`%s`)부터는 채점 데이터의 형식과 달라요. 형식이 다른 파일은 %d단어까지만 읽을 수 있어요.", line, Quote(start), limit), leaveOnlyInputs)
}

func HugeWord(line int, start string) Text {
	return Join(" ", Say(
		"From line %d (`%s`) on, there is a row or a list that is longer than any problem that I know allows.",
		"%d번째 줄(`%s`) 이후에 제가 아는 어느 문제에도 맞지 않을 만큼 긴 행이나 리스트가 있어요.", line, Quote(start)), leaveOnlyInputs)
}

var leaveOnlyInputs = Say("Check that this is the right file, and leave only the inputs in it.", "맞는 파일인지 확인하고, 입력만 남겨 주세요.")

func TooManyCases(limit int) Text {
	return Say(
		"The inputs have more than %d cases in all, the limit for one request. Send them in parts.",
		"테스트 케이스는 모두 합쳐 한 번에 %d개까지만 풀 수 있어요. 나눠서 보내 주세요.", limit)
}

func TooManyBoards(limit int) Text {
	return Say(
		"That is more than %d boards, the limit for one request. Send them in parts.",
		"입력은 한 번에 %d개까지만 풀 수 있어요. 나눠서 보내 주세요.", limit)
}

func OutputMissing(line int) Text {
	return Say("the output ends before line %d", "출력에 %d번째 줄이 없어요", line)
}

func OutputExtra(line int) Text {
	return Say("line %d of the output is one too many", "출력의 %d번째 줄부터는 불필요한 내용이에요", line)
}

func OutputNotNumber(line int) Text {
	return Say("line %d of the output must be one integer", "출력의 %d번째 줄에는 정수 하나만 있어야 해요", line)
}

func OutputNotRoute(line int, letters string) Text {
	return Say(
		"line %d of the output must be the route, in the letters %s without spaces",
		"출력의 %d번째 줄에는 경로를 공백 없이 %s 글자로만 적어야 해요", line, letters)
}

func AnswerUnreadable(examples string) Text {
	return Say("I can't read that answer. For this problem it looks like one of these: %s.", "답을 읽지 못했어요. 이 문제의 답은 이런 모양이에요: %s", examples)
}

func AnswerCount(answers, cases int) Text {
	return Say("The input has %[2]d cases, so it takes %[2]d answers, not %[1]d.", "케이스가 %[2]d개라서 답도 %[2]d개여야 하는데 %[1]d개예요.", answers, cases)
}

func SurplusRow(rows int) Text {
	return Say(
		"There is more after row %d, where the size line says that the board ends. Correct one of them, or write `answer:` before an answer.",
		"크기대로라면 %d행에서 끝나는데 내용이 더 있어요. 크기나 행을 고치거나, 답이라면 앞에 `답:`을 붙여 주세요.", rows)
}

func SurplusCase(cases int) Text {
	return Say("There is another case after case %d, where the input should end.", "%d번째 케이스에서 입력이 끝나야 하는데 케이스가 더 있어요.", cases)
}

func SurplusNumbers(first string) Text {
	return Say(
		"There is more after the input's last line, from `%s` on. Take it out, or write `answer:` before an answer.",
		"입력이 끝난 뒤에 `%s`부터 내용이 더 있어요. 그 부분을 지우거나, 답이라면 앞에 `답:`을 붙여 주세요.", Quote(first))
}

func OutputNotNumberOr(line int, word string) Text {
	return Say("line %d of the output must be one integer, or `%s`", "출력의 %d번째 줄에는 정수 하나 또는 `%s`만 있어야 해요", line, word)
}

func OutputNotNumbers(line int) Text {
	return Say("line %d of the output must be integers with spaces between them", "출력의 %d번째 줄에는 공백으로 구분한 정수만 있어야 해요", line)
}

func OutputRowLength(line, found, want int) Text {
	return Say("line %d of the output should have %[3]d numbers, not %[2]d", "출력의 %d번째 줄에는 숫자가 %[3]d개 있어야 하는데 %[2]d개예요", line, found, want)
}

func OutputNotLabelled(line int, label string) Text {
	return Say("line %d of the output must start with `%s`", "출력의 %d번째 줄은 `%s` 모양 그대로 시작해야 해요", line, label)
}
