package rules

import "escapebot/internal/text"

// lesson is a line of rules and what it does. Tests compile each.
type lesson struct {
	line    string
	meaning text.Text
}

type chapter struct {
	title   text.Text
	lessons []lesson
}

func teach(line, english, korean string) lesson {
	return lesson{line, text.Say("%[1]s", "%[2]s", english, korean)}
}

func chapters() []chapter {
	return []chapter{
		{text.Say("The board", "보드"), []lesson{
			teach("wall X D", "these are walls; or `open 1`: all others are", "이 칸들이 벽. `open 1`이면 나머지가 모두 벽"),
			teach("from R; to 2,3", "row 2, column 3, counted from 1; or `first` (top left), `last` (bottom right), `top`, `bottom`, `left`, `right`, `edge`, `any`, `a-f`, `(cell > 5)`; of several, any will do",
				"1부터 세어 2행 3열. `first`(왼쪽 위), `last`(오른쪽 아래), `top`, `bottom`, `left`, `right`, `edge`, `any`, `a-f`, `(cell > 5)`도 돼요. 여럿이면 그중 아무 칸"),
			teach("via L", "stand on one L before the goal", "L 하나를 밟은 뒤에 도착"),
			teach("collect *; to any", "stand on every `*`, and end there; with `from *`, go from one to the others", "`*`를 모두 밟으면 끝. `from *`를 더하면 한 `*`에서 나머지로"),
			teach("keys a-f", "a opens A…; or `key 2 opens 1`", "a가 A를 열어요. `key 2 opens 1`도 돼요"),
			teach("portal a-z", "one move to any cell with the same letter", "같은 글자끼리 한 번에 이동"),
			teach("fire * spares D; to outside", "it spreads before each move; `outside` is one move past `edge`", "이동 전마다 불이 번짐. `outside`는 `edge`에서 한 번 더 나간 곳"),
		}},
		{text.Say("Moves", "이동"), []lesson{
			teach("move 8", "or `4`, `diagonal`, `knight`, `up`, `down`, `left`, `right`, `wait`, `square 2`, `-2,1`", "또는 `4`, `diagonal`, `knight`, `up`, `down`, `left`, `right`, `wait`, `square 2`, `-2,1`"),
			teach("move 4 slide", "until stopped; or `run 3`, `run any`, `jump here`, `jump 1..3`", "막힐 때까지. 또는 `run 3`, `run any`, `jump here`, `jump 1..3`"),
			teach("move 4; move knight cost 2 times 3", "several kinds add up", "여러 이동을 함께"),
			teach("if next <= here + 1", "sees `here`, `next`, `dr`, `dc`, `length`; quote letters: `next != \"x\"`", "`here`, `next`, `dr`, `dc`, `length` 사용. 글자는 `next != \"x\"`처럼"),
			teach(`cost next == "x" ? 2 : 1`, "each move's price; `worst …` counts only the costliest", "이동마다 드는 비용. `worst …`는 가장 비싼 이동만 셈"),
			teach("cycle 2; if phase == 0 or dr == 0", "`phase` is the moves so far, modulo 2", "`phase`는 지금까지의 이동 수 % 2"),
			teach("break 1; turn 500; limit 99", "walls to break; a turn's price (or `turn always`); the most a route may cost", "부술 벽의 수, 회전 비용(`turn always`는 매번 꺾기), 비용 상한"),
		}},
		{text.Say("What to print", "출력"), []lesson{
			teach("print cells; else NO", "of the best route: `cost`, `moves`, `cells` (moves + 1), `route` (letters of `DLRU`)", "최적 경로의 `cost`, `moves`, `cells`(이동 수 + 1), `route`(`DLRU` 글자)"),
			teach("cost next; print cost + start", "pay for each cell entered; `start` is the first cell's value", "들어가는 칸의 값이 비용. `start`는 출발 칸의 값"),
			teach(`print "Yes"; else No`, "whether there is one; also `\"in \" + string(moves)`", "경로가 있는지만. `\"in \" + string(moves)`도 돼요"),
			teach("print missed > 0 ? -1 : farthest", "with no goal: `reached`, `missed`, `farthest`, `distances`, `diameter`, `open`", "도착 칸 없이 `reached`, `missed`, `farthest`, `distances`, `diameter`, `open`"),
			teach("print regions; print max(sizes); else 0", "also `sums`, `len(filter(groups, .size > 2 and !.edge))`", "`sums`, `len(filter(groups, .size > 2 and !.edge))`도 돼요"),
			teach("max for L in 0..9; open (cell > L); print regions", "the best over L; plain `for` prints each", "L 중 최댓값. `for`만 쓰면 L마다 출력"),
		}},
		{text.Say("The input, if it is more than sizes and a grid", "입력(크기와 격자 말고도 있을 때)"), []lesson{
			teach("input cols rows K grid; break K", "in order; `side` is both sizes; other words name numbers", "나오는 순서대로. `side`는 한 변, 그 밖의 말은 수의 이름"),
			teach("input cases side from to; base 0", "a case count, no grid, two places counted from 0", "케이스 수, 격자 없이 0부터 세는 위치 둘"),
			teach("input rows cols count marks repeat", "listed cells (row first) are `#`; cases until a size of 0", "나열된 칸(행 먼저)이 `#`. 크기가 0일 때까지 반복"),
		}},
	}
}

// Help teaches the language by example, in less than the 4,096 characters of an embed.
func Help() text.Text {
	lines := []text.Text{text.Say(
		"Say how your problem differs from a plain maze, with `;` between clauses. A plain maze goes from `S` (or the top left) to `G` (or `E`, or the bottom right) in 4 directions; `#` is a wall and all else is floor; it prints the moves, or `-1`. Paste a sample with its answer to test your rules.",
		"문제가 기본 미로와 어떻게 다른지를 `;`으로 나눠 써 주세요. 기본 미로는 `S`(없으면 왼쪽 위)에서 `G`(없으면 `E`나 오른쪽 아래)까지 상하좌우로 가고, `#`만 벽이며, 이동 횟수나 `-1`을 출력해요. 예제를 정답과 함께 붙여 넣으면 규칙이 맞는지 알 수 있어요. `벽 X; 출발 R; 도착 G; 이동 8; 출력 칸수`처럼 한글로 써도 돼요.")}
	for _, c := range chapters() {
		lines = append(lines, text.Say("**%s**", "**%s**", c.title))
		for _, l := range c.lessons {
			lines = append(lines, text.Say("`%s` — %s", "`%s` — %s", l.line, l.meaning))
		}
	}
	return text.Join("\n", append(lines, text.Say(
		"A list such as `[[0,1],[1,0]]` is a grid too. Cells × budgets × keys may be 67 million at most. There is no case number to print.",
		"`[[0,1],[1,0]]` 같은 리스트도 격자로 읽어요. 칸 수 × 남은 횟수 × 열쇠 조합은 6,700만까지예요. 케이스 번호는 출력할 수 없어요."))...)
}
