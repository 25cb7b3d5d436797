package text

import (
	"fmt"
	"strings"
	"unicode"
)

var (
	AnswerUnreadable = Say(
		"I can't read that answer. Give a number, a route or both, such as `5 LDRDL`, `ldrdl` or `-1`.",
		"답을 읽지 못했어요. `5 LDRDL`, `ldrdl`, `-1`처럼 숫자나 경로를 적어 주세요.")
	OneBoardOnly = Say(
		"I found several boards, and this takes one at a time. Send just one.",
		"보드가 여러 개 있네요. 여기에는 하나만 보내 주세요.")
)

func NoBoard(example string) Text {
	return Say(
		"I found no board. Paste one like this:\n```\n%s```",
		"보드를 찾지 못했어요. 이런 모양으로 붙여 넣어 주세요.\n```\n%s```", example)
}

// UnknownCell is the one text that quotes a paste: a single character, and only a harmless one.
func UnknownCell(cell rune, row, col int, alphabet string) Text {
	shown := fmt.Sprintf("%U", cell)
	if unicode.IsGraphic(cell) && !unicode.IsMark(cell) && !strings.ContainsRune("`\\", cell) {
		shown = string(cell)
	}
	return Say(
		"Row %d, column %d has `%s`, which is not a cell. Use only `%s`.",
		"%d행 %d열의 `%s` 문자는 읽을 수 없어요. `%s`만 쓸 수 있어요.",
		row, col, shown, strings.Join(strings.Split(alphabet, ""), " "))
}

func RowLength(row, cells, want int) Text {
	return Say(
		"Row %d has %s, but the board is %d wide. Make every row the same length.",
		"%d행은 %s인데 보드의 너비는 %d칸이에요. 모든 행의 길이를 맞춰 주세요.",
		row, Counted(cells, "%d cell", "%d cells", "%d칸"), want)
}

func SizeDisagrees(saidRows, saidCols, rows, cols int) Text {
	return Say(
		"The size line says `%d %d`, but the rows make a %d×%d board. Correct one of them.",
		"첫 줄에 적힌 크기는 `%d %d`인데 실제 보드는 %d행 %d열이에요. 둘 중 하나를 고쳐 주세요.", saidRows, saidCols, rows, cols)
}

func OneRow(cells int) Text {
	return Say(
		"I found a row of %d cells on its own. Take out any text between the rows, and if the line breaks were lost, put `/` between them.",
		"%d칸짜리 행 하나가 따로 떨어져 있어요. 행 사이에 다른 글이 있다면 지우고, 줄바꿈이 사라졌다면 `/`로 행을 나눠 주세요.", cells)
}

func UnclearSplit(rows int) Text {
	return Say(
		"These %d rows look like several boards, but I can't tell where each ends. Check the rows, and put a blank line between boards.",
		"이 %d개 행은 보드 여러 개 같은데 어디서 나뉘는지 모르겠어요. 행 수를 확인하고 보드 사이에 빈 줄을 넣어 주세요.", rows)
}

func OtherPuzzle(found Text, problem int, wanted Text) Text {
	return Say(
		"This is a board for “%s”, but %d is “%s”. Choose another problem, or leave it out.",
		"‘%s’ 보드인데 %d번은 ‘%s’ 문제예요. 다른 문제를 고르거나 문제 번호를 비워 두세요.", found, problem, wanted)
}

func InBoard(number int, cause Text) Text {
	return Say("Board %d: %s", "%d번 보드: %s", number, cause)
}

func TooManyBoards(limit int) Text {
	return Say(
		"That is more than %d boards, the limit for one request. Send them in parts.",
		"보드는 한 번에 %d개까지만 풀 수 있어요. 나눠서 보내 주세요.", limit)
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
