package budget

import (
	"time"

	"escapebot/internal/text"
)

// Part is a kind of work, which a refusal names.
type Part uint8

// The parts. Work that counts no steps is Solving.
const (
	Solving Part = iota
	Planning
	Searching
	Grouping
	Computing
	Printing
	Drawing
	Making
)

func (p Part) words() (work, advice text.Text) {
	smaller := text.Say("Try a smaller input, or fewer at once.", "입력 크기나 개수를 줄여 보세요.")
	switch p {
	case Planning:
		return text.Say("finding the cells that the rules name", "규칙에 나온 칸 찾기를"),
			text.Say("Try a smaller board, fewer cases, or fewer conditions in brackets.", "보드 크기나 케이스 수, 괄호 안의 조건을 줄여 보세요.")
	case Searching:
		return text.Say("the search", "탐색을"),
			text.Say("Try a smaller input, or rules with fewer starts and moves.", "입력을 줄이거나, 규칙의 출발 칸과 이동을 줄여 보세요.")
	case Grouping:
		return text.Say("finding the regions", "영역 나누기를"), smaller
	case Computing:
		return text.Say("working out an expression", "식 계산을"),
			text.Say("Try a smaller input, or an expression that makes shorter lists.", "입력을 줄이거나, 목록을 덜 만드는 식으로 바꿔 보세요.")
	case Printing:
		return text.Say("writing the output", "출력 만들기를"),
			text.Say("Print less, or try a smaller input.", "출력할 값이나 입력을 줄여 보세요.")
	case Drawing:
		return text.Say("drawing the board", "보드 그리기를"), smaller
	case Making:
		return text.Say("making inputs", "입력 만들기를"),
			text.Say("Try a smaller sample, or simpler rules.", "더 작은 예제나 더 단순한 규칙으로 해 보세요.")
	default:
		return text.Say("the search", "탐색을"), smaller
	}
}

func (p Part) outOfTime(timeout time.Duration) text.Text {
	work, advice := p.words()
	return text.Say("I stopped %s after %s, my time limit. %s", "제한 시간 %[2]s 안에 끝나지 않아 %[1]s 멈췄어요. %[3]s", work, timeout, advice)
}

func (p Part) outOfMemory() text.Text {
	work, advice := p.words()
	return text.Say("I stopped %s before it passed %d MB, my memory limit. %s", "메모리 한도 %[2]dMB를 넘게 되어 %[1]s 멈췄어요. %[3]s", work, MaxMemory>>20, advice)
}
