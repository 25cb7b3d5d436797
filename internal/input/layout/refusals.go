package layout

import "escapebot/internal/text"

var gridMissing = text.Say("The grid is missing.", "격자가 없어요.")

func countLine() text.Text {
	return text.Say("The line that counts the cases", "테스트 케이스 수를 적는 줄")
}

func headLine() text.Text { return text.Say("The first line", "첫 줄") }

func tailLine() text.Text { return text.Say("What follows the grid", "격자 뒤에 오는 부분") }

func listLine(list List, number int) text.Text {
	if list.Counted {
		return text.Say("The line of %s %d", "%[2]d번째 %[1]s 줄", list.Name, number)
	}
	return text.Say("The %s's line", "%s 줄", list.Name)
}

func at(place, cause text.Text) text.Text { return text.Join(": ", place, cause) }

func inCase(number int, cause text.Text) text.Text { return at(text.CaseNumber(number), cause) }

func outOfRange(f Field, value int) text.Text {
	const huge = 1e9
	if value > huge || value < -huge {
		return text.Say("%s is far out of range: it must be from %d to %d.", "%s 값이 범위를 크게 벗어나요. %d 이상 %d 이하여야 해요.", f.Title(), f.Least, f.Most)
	}
	if value > f.Most {
		return text.Say("%s is %d, and the limit is %d.", "%s 값이 %d인데, 최대 %d까지만 돼요.", f.Title(), value, f.Most)
	}
	return text.Say("%s is %d, and must be at least %d.", "%s 값이 %d인데, %d 이상이어야 해요.", f.Title(), value, f.Least)
}

func belowRange(f Field, value int) text.Text {
	return text.Say("%s is %d, and the judge's is at least %d", "%s 값이 %d인데 문제에서는 %d 이상이에요", f.Title(), value, f.Min)
}

func numberCount(place text.Text, found int, line Line) text.Text {
	return text.Say("%s has %s, but should have %d: `%s`.", "%s에 %s 있는데 %d개(`%s`)여야 해요.",
		place, text.Counted(found, "%d number", "%d numbers", "숫자가 %d개"), len(line), line)
}

var rowComesFirst = text.Say(
	"A place is read as its row and then its column. If the input has them the other way round, swap `rows` and `cols` in the rules.",
	"위치는 행, 열 순서로 읽어요. 입력이 그 반대라면 규칙에서 `rows`와 `cols`를 맞바꿔 주세요.")

var rowOrSizes = text.Say(
	"The first line could be a row, or the sizes and more numbers. If it is a row, put the size line above it. If not, name its numbers in the rules, as in `input rows cols K grid`.",
	"첫 줄이 격자의 행인지, 크기와 다른 수를 적은 줄인지 알 수 없어요. 행이라면 그 위에 크기를 적어 주세요. 아니라면 `input rows cols K grid`처럼 규칙에서 수마다 이름을 붙여 주세요.")

func (l Line) titles() text.Text {
	titles := make([]text.Text, len(l))
	for i, field := range l {
		titles[i] = field.Title()
	}
	return text.Join(", ", titles...)
}

func zeroMissing(cases int) text.Text {
	return text.Say("The closing line `0` is missing after case %d, so the input may be cut short.", "%d번째 케이스 뒤에 마지막 줄 `0`이 없어요. 입력이 중간에 잘렸을 수 있어요.", cases)
}

func unevenGaps(row int) text.Text {
	return text.Say("I can't tell whether the board ends after row %d. Put the size line above each board.", "%d행에서 보드가 끝나는지 알 수 없어요. 보드마다 첫 줄에 크기를 적어 주세요.", row)
}

func sizeIsFixed(rows, cols, side int) text.Text {
	return text.Say("The size line says `%d %d`, but this problem's board is always %d×%[3]d.", "첫 줄에 적힌 크기는 `%d %d`인데, 이 문제의 보드는 항상 %d×%[3]d 크기예요.", rows, cols, side)
}

// UnknownCell refuses a symbol that the legend lacks.
func UnknownCell(cell string, row, col int, legend string) text.Text {
	return text.Say(
		"Row %d, column %d has `%s`, which is not a cell. Use only `%s`.",
		"%d행 %d열의 `%s` 문자는 읽을 수 없어요. `%s`만 쓸 수 있어요.", row, col, text.Quote(cell), legend)
}

// SpaceInRow refuses a packed row that a space has cut in two.
func SpaceInRow(row, col int) text.Text {
	return text.Say("Row %d has a space at column %d. Take it out, or put the cell that belongs there.", "%d행 %d열에 공백이 있어요. 공백을 지우거나 그 자리에 맞는 칸을 넣어 주세요.", row, col)
}

// MissingPiece refuses a board that lacks a piece.
func MissingPiece(piece, pieces string) text.Text {
	return text.Say("The board has no `%s`. It needs exactly one of each: %s.", "보드에 `%s` 칸이 없어요. 다음 칸이 하나씩 있어야 해요: %s", piece, pieces)
}

// SecondPiece refuses a board that has a piece twice.
func SecondPiece(piece string, row, col int, pieces string) text.Text {
	return text.Say(
		"There is a second `%s` at row %d, column %d. A board has exactly one of each: %s.",
		"%[2]d행 %[3]d열에 `%[1]s` 칸이 하나 더 있어요. 다음 칸은 하나씩만 있어야 해요: %[4]s", piece, row, col, pieces)
}

// RowLength refuses a row of the wrong width.
func RowLength(row, cells, want int) text.Text {
	return text.Say(
		"Row %d has %s, but the board is %d wide. Make every row the same length.",
		"%d행은 %s인데 보드의 너비는 %d칸이에요. 모든 행의 길이를 맞춰 주세요.",
		row, text.Cells(cells), want)
}

// OneRow refuses a lone row with no size line.
func OneRow(cells int) text.Text {
	return text.Say(
		"I found one row of %s, with no size line. Take out any text between the rows, and if the line breaks were lost, put `/` between them.",
		"크기를 적은 첫 줄 없이 %s짜리 행 하나만 있어요. 행 사이에 다른 글이 있다면 지우고, 줄바꿈이 사라졌다면 `/`로 행을 나눠 주세요.", text.Cells(cells))
}
