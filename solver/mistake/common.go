package mistake

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Mistakes in reading and counting.
var (
	SwappedSizes = solver.Mistake{
		Cause: text.Say("Rows and columns are swapped", "행과 열의 크기를 바꿔 읽음"),
		Fix: text.Say("Check which of the two sizes comes first in this problem. Square boards hide the mistake.",
			"이 문제에서 가로와 세로 중 무엇이 먼저 주어지는지 확인하세요. 정사각형 보드에서는 드러나지 않아요."),
		Variants: Misread(func(c *layout.Content) { c.Rows, c.Cols = c.Cols, c.Rows }),
	}
	OneTooHigh = solver.Mistake{
		Cause: text.Say("The count is one too high", "답을 1 크게 셈"),
		Fix: text.Say("Check whether the start is counted as a step, or a last round in which nothing happens.",
			"시작 상태나, 아무 일도 일어나지 않는 마지막 반복까지 세지는 않는지 확인하세요."),
		Variants: Recount(func(n int) int { return n + 1 }, func(n int) int { return n + min(n, 1) }),
	}
	OneTooLow = solver.Mistake{
		Cause: text.Say("The count is one too low", "답을 1 작게 셈"),
		Fix: text.Say("Check what the counter starts at, and whether the last step is counted.",
			"횟수를 몇부터 세는지, 마지막 단계까지 세는지 확인하세요."),
		Variants: Recount(func(n int) int { return n - 1 }, func(n int) int { return max(n-1, 0) }),
	}
)

// Mistakes that show only as time or a crash.
var (
	MarkedLate = solver.Mistake{
		Cause: text.Say("Cells are marked visited as they leave the queue", "큐에서 꺼낼 때 방문 체크를 함"),
		Fix: text.Say("One cell is then queued many times. Mark it as it goes in.",
			"같은 칸이 큐에 여러 번 들어가요. 큐에 넣을 때 방문 체크를 하세요."),
		Symptom: solver.TimedOut, OnlyLarge: true,
	}
	SlowQueue = solver.Mistake{
		Cause: text.Say("A list serves as the queue", "리스트를 큐로 씀"),
		Fix: text.Say("`pop(0)` and `shift()` can move every element. Use a deque, or keep an index to the front.",
			"`pop(0)`이나 `shift()`는 원소를 전부 앞으로 당겨서 느릴 수 있어요. 덱을 쓰거나 맨 앞의 인덱스를 따로 두세요."),
		Symptom: solver.TimedOut, OnlyLarge: true,
	}
	DeepRecursion = solver.Mistake{
		Cause: text.Say("A recursive fill goes too deep", "재귀가 너무 깊어짐"),
		Fix: text.Say("One region can cover the board. Use a queue, or raise the limit with `sys.setrecursionlimit`.",
			"영역 하나가 보드 전체일 수도 있어요. 큐를 쓰거나 `sys.setrecursionlimit`으로 한도를 늘리세요."),
		Symptom: solver.Crashed, OnlyLarge: true,
	}
	PackedRows = solver.Mistake{
		Cause: text.Say("A row is read as if it had spaces", "공백 없는 행을 공백 기준으로 나눠 읽음"),
		Fix: text.Say("Read each row as a string, with room for its end, and take it a character at a time.",
			"한 행을 문자열로 읽어 한 글자씩 처리하세요. 버퍼에는 널 문자가 들어갈 자리도 필요해요."),
		Symptom: solver.Crashed,
	}
)
