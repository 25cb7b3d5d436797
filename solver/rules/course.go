package rules

import "escapebot/internal/text"

// Lesson is one line and one input, which teach a part of the language. Tests run each in both languages.
type Lesson struct {
	Title text.Text
	Line  text.Text // in Korean, with the Korean words
	Input string
	Notes text.Text // what the line says, and what else could stand there
}

func lesson(title, line text.Text, input string, notes ...text.Text) Lesson {
	for i, note := range notes {
		notes[i] = text.Say("- %s", "- %s", note)
	}
	return Lesson{title, line, input, text.Join("\n", notes...)}
}

// as is text.Say for a text that has no values in it, and may have a percent sign.
func as(english, korean string) text.Text { return text.Say("%[1]s", "%[2]s", english, korean) }

// Course lists the lessons, from a plain maze to the marbles.
func Course() []Lesson {
	return append(gridLessons(), searchLessons()...)
}

func gridLessons() []Lesson {
	return []Lesson{
		lesson(as("A maze", "미로"),
			as("wall X; from A; to B; print moves; else IMPOSSIBLE", "벽 X; 출발 A; 도착 B; 출력 이동수; 실패 IMPOSSIBLE"), "3 5\nA.X..\nX.X.X\n....B\n",
			as("With no rules, a route goes from `S` (or the top left) to `G` (or `E`, or the bottom right) in 4 directions, `#` is a wall, and the least cost or `-1` is printed, where each move costs 1. Say only what differs, with `;` between clauses.",
				"규칙이 없으면 `S`(없으면 왼쪽 위)에서 `G`(없으면 `E`나 오른쪽 아래)까지 상하좌우로 가고, `#`이 벽이며, 최소 비용(이동마다 1)이나 `-1`을 출력해요. 다른 점만 `;`으로 나눠 쓰면 돼요."),
			as("`open 1` makes walls of all other cells, and `open any` has none. Cells may also be given as `2,3` (row, column, from 1), `first`, `last`, `top`, `bottom`, `left`, `right`, `edge`, `any`, `a-f` or `(cell > 5)`. `to outside` ends with a step off the board.",
				"`길 1`이면 나머지 칸이 모두 벽이고, `길 아무`면 벽이 없어요. 칸은 `2,3`(1부터 센 행, 열), `처음`, `끝`, `윗줄`, `아랫줄`, `왼쪽`, `오른쪽`, `가장자리`, `아무`, `a-f`, `(칸 > 5)`로도 골라요. `도착 바깥`은 보드 밖으로 나가면 끝나요."),
			as("You can print `cost`, `moves`, `cells` (moves + 1), `route` (letters of `DLRU`), or an expression of them. `print \"Yes\"; else No` says only whether there is a route.",
				"`비용`, `이동수`, `칸수`(이동 수 + 1), `경로`(`DLRU` 글자)나 이것들로 만든 식을 출력할 수 있어요. `출력 \"Yes\"; 실패 No`는 경로가 있는지만 알려 줘요.")),
		lesson(as("Other moves", "여러 가지 이동"),
			as("move 4; move knight times 1", "이동 4; 이동 나이트 횟수 1"), "3 5\nS.#..\n..#.#\n..#.G\n",
			as("Each `move` adds a kind. Directions are `4`, `8`, `diagonal`, `knight`, `up`, `down`, `left`, `right`, `wait`, `square 2` and `-2,1` (down, right).",
				"`이동`마다 한 종류가 더해져요. 방향은 `4`, `8`, `대각선`, `나이트`, `위`, `아래`, `왼쪽`, `오른쪽`, `대기`, `정사각형 2`, `-2,1`(아래로, 오른쪽으로)이 있어요."),
			as("After them may come `slide` (until stopped), `run 3`, `run any`, `jump here`, `jump 1..3`, `cost 2` and `times 3`.",
				"방향 뒤에는 `미끄럼`(막힐 때까지), `달리기 3`, `달리기 아무`, `점프 현재`, `점프 1..3`, `비용 2`, `횟수 3`을 붙일 수 있어요."),
			as("`if next <= here + 1` allows only some moves. It sees `here`, `next`, `row`, `col`, `dr`, `dc`, `length` and `at(row, col)`. Quote letters: `next != \"x\"`.",
				"`조건 다음 <= 현재 + 1`은 일부 이동만 허용해요. `현재`, `다음`, `행`, `열`, `행변화`, `열변화`, `길이`, `칸값(행, 열)`을 쓸 수 있고, 글자는 `다음 != \"x\"`처럼 따옴표로 감싸요.")),
		lesson(as("Costs", "비용"),
			as("cost next; print cost + start", "비용 다음; 출력 비용 + 출발칸"), "3 3\n1 9 2\n1 8 1\n2 1 1\n",
			as("`cost` is each move's price, here the number on the cell that it enters. `start` is the number on the first cell. Try `cost next == \"x\" ? 2 : 1`.",
				"`비용`은 이동마다 드는 값이고, 여기서는 들어가는 칸의 수예요. `출발칸`은 첫 칸의 수예요. `비용 다음 == \"x\" ? 2 : 1`처럼도 써요."),
			as("`worst …` counts only the costliest move. `turn 500` prices a turn, and `turn always` demands one. `limit 10` is the most that a route may cost. `spent` is its cost so far.",
				"`최악 …`은 가장 비싼 이동만 세요. `회전 500`은 방향을 바꾸는 비용, `회전 항상`은 매번 꺾기예요. `제한 10`은 경로 비용의 상한이고, `누적`은 지금까지의 비용이에요.")),
		lesson(as("Walls to break, keys and fire", "벽 부수기, 열쇠, 불"),
			as("input rows cols K grid; break K; keys a-c", "입력 세로 가로 K 격자; 부수기 K; 열쇠들 a-c"), "3 6 1\nS.#A.G\n.##.##\na#####\n",
			as("`input` names what the input has, in order: `rows`, `cols`, `side` (both), `grid`, `from` and `to` (a row and a column each), and any other word for a number.",
				"`입력`에는 입력에 나오는 것을 순서대로 써요: `세로`, `가로`, `한변`(둘 다), `격자`, `출발`과 `도착`(각각 행과 열), 그 밖의 말은 수의 이름이에요."),
			as("`break K` lets the route through K walls. `keys a-c` lets `a` open `A`; or write `key 2 opens 1`. With `via L`, the route must visit some `L`, and several `via` go in order. With `collect *; to any`, it must visit every `*`, in any order. `portal a-z` joins equal letters.",
				"`부수기 K`는 벽을 K개까지 뚫고 가요. `열쇠들 a-c`는 `a`로 `A`를 열어요. `열쇠 2 문 1`처럼도 써요. `경유 L`은 `L` 하나를 먼저 밟아야 하고, 여러 개 쓰면 그 순서대로예요. `수집 *; 도착 아무`는 `*`를 순서 없이 모두 밟아요. `포탈 a-z`는 같은 글자끼리 이어요."),
			as("`fire F` spreads before each move; `spares D` protects cells. With `cycle 2`, `phase` is the moves so far, modulo 2.",
				"`불 F`는 이동 전마다 번지고, `제외 D`를 붙인 칸에는 번지지 않아요. `주기 2`를 쓰면 `차례`는 지금까지의 이동 수 % 2예요.")),
		lesson(as("Regions and spreading", "영역과 퍼지기"),
			as("open 1; print regions; print max(sizes); else 0", "길 1; 출력 영역수; 출력 최대(크기들); 실패 0"), "3 5\n11001\n10011\n00100\n",
			as("Each `print` is a line. Regions also have `sums`, and `groups`, as in `len(filter(groups, .size > 2 and !.edge))`.",
				"`출력`마다 한 줄이에요. 영역에는 `합들`과, `len(filter(영역들, .크기 > 2 and !.가장자리))`처럼 쓰는 `영역들`도 있어요."),
			as("With no goal, you can print `reached`, `missed`, `farthest`, `distances`, `diameter` and `open`. `input layers rows cols grid; move 6` has storeys.",
				"도착 칸 없이 `도달`, `미도달`, `최대거리`, `거리표`, `지름`, `길`을 출력할 수 있어요. `입력 층수 세로 가로 격자; 이동 6`은 여러 층이에요."),
			as("`for L in 0..9` solves it for each `L`. `max for` and `min for` print the best, and `by reached` says what they compare.",
				"`반복 L 범위 0..9`는 `L`마다 한 번씩 풀어요. `최대 반복`, `최소 반복`은 가장 좋은 것만 출력하고, 비교할 값은 `비교 도달`처럼 정해요.")),
	}
}

func searchLessons() []Lesson {
	return []Lesson{
		lesson(as("Any input", "어떤 입력이든"),
			as(`input cases side grid T[2]; cost next; to T[0],T[1]; label "#{case} "; assume 0 <= cell <= 9`, `입력 케이스 한변 격자 T[2]; 비용 다음; 도착 T[0],T[1]; 머리말 "#{케이스번호} "; 가정 0 <= 칸 <= 9`), "1\n3\n041\n192\n110\n3 3\n",
			as("`A[N]` is a list of N numbers, counted from 0. `E[M](a b)` is M records, `B[N][M]` rows of cells, `s:word` a text, `W[N]:word` a list of texts, and `A[]` a function's argument in brackets. `side=8` is not in the input.",
				"`A[N]`은 수 N개의 목록(0번부터), `E[M](a b)`는 레코드 M개, `B[N][M]`은 칸들의 표, `s:단어`는 문자열, `W[N]:단어`는 문자열의 목록, `A[]`는 대괄호로 된 함수 인자예요. `한변=8`은 입력에 없는 값이에요."),
			as("Put `cases` first if the input starts with the number of cases, or `cases=10` if there are always ten. Put `repeat` last to read until a size of 0. `label` stands before each case's output. `base 0` counts places from 0.",
				"맨 앞의 `케이스`는 케이스 수, `케이스=10`은 케이스 수가 입력에 없고 항상 10개, 맨 뒤의 `계속`은 크기가 0일 때까지예요. `머리말`은 케이스마다 출력 앞에 붙고, `기준 0`은 위치를 0부터 세요."),
			as("`assume 1 <= N, M <= 1,000` states limits, which the inputs of `/judge` keep. You can also assume `solvable`, `walled`, `distinct(A)`, `connected`, `acyclic` and `simple`.",
				"`가정 1 <= N, M <= 1,000`은 입력의 제한이고, `/제출`이 만드는 입력이 이를 지켜요. `경로있음`, `벽테두리`, `중복없음(A)`, `연결됨`, `사이클없음`, `단순`도 가정할 수 있어요.")),
		lesson(as("A graph", "그래프"),
			as("input nodes M E[M](a b); link a - b; from 1; print reached - 1", "입력 정점수 M E[M](a b); 간선 a - b; 출발 1; 출력 도달 - 1"), "6 4\n1 2\n2 3\n1 4\n5 6\n",
			as("`link a - b` makes each record a move both ways between its fields `a` and `b`; `link a > b` goes one way. `input` must name how many `nodes` there are. They count from 1, or from 0 with `base 0`.",
				"`간선 a - b`는 레코드마다 필드 `a`, `b`의 정점을 양방향으로, `간선 a > b`는 한 방향으로 이어요. `입력`에는 `정점수`가 있어야 해요. 정점은 1번부터, `기준 0`이면 0번부터예요."),
			as("By default the route goes from the first node to the last. `from`, `to`, `via`, `collect` and `wall` take node numbers, names, lists or `(node > 3)`. You can also print `route`, `distances`, `parents` and `regions`.",
				"기본은 첫 정점에서 마지막 정점까지예요. `출발`, `도착`, `경유`, `수집`, `벽`에는 정점 번호, 이름, 목록, `(정점 > 3)`을 써요. `경로`, `거리표`, `부모들`, `영역수`도 출력할 수 있어요.")),
		lesson(as("A graph with costs", "비용이 있는 그래프"),
			as("input nodes M E[M](a b fare) from to; link a > b; cost fare; print cost; print route", "입력 정점수 M E[M](a b 요금) 출발 도착; 간선 a > b; 비용 요금; 출력 비용; 출력 경로"), "4 5\n1 2 2\n1 3 7\n2 3 1\n2 4 9\n3 4 3\n1 4\n",
			as("In `cost`, `worst`, `if` and `set`, a link's fields are names, and `here` and `next` are nodes. Lists count from 0, so a node's own price is `P[next - 1]`. `from` and `to` in `input` read one node each. A second `link a > b cost 0 times K` would make K rides free.",
				"`비용`, `최악`, `조건`, `대입`에서는 간선의 필드를 이름으로 쓰고, `현재`와 `다음`은 정점이에요. 목록은 0번부터라서 정점마다의 값은 `P[다음 - 1]`이에요. `입력`의 `출발`, `도착`은 정점을 하나씩 읽어요. `간선 a > b 비용 0 횟수 K`를 더하면 K번은 공짜예요."),
			as("`dist(u, v)` is the least cost, or -1, and `places` lists the nodes: `print max(map(places, dist(1, #)))`. In `map`, `filter`, `all` and `any`, `#` is each item. `print map(distances, [#])` prints one to a line.",
				"`거리(u, v)`는 최소 비용(없으면 -1), `정점들`은 모든 정점이에요: `출력 최대(map(정점들, 거리(1, #)))`. `map`, `filter`, `all`, `any`에서 `#`은 각 항목이에요. `출력 map(거리표, [#])`은 한 줄에 하나씩 출력해요.")),
		lesson(as("A puzzle of numbers", "수 퍼즐"),
			as(`input N K; var x = N in 0..100; move "P" set x = x + 1; move "D" set x = 2 * x; until x == K; print cost; print route`, `입력 N K; 변수 x = N 범위 0..100; 이동 "P" 대입 x = x + 1; 이동 "D" 대입 x = 2 * x; 목표 x == K; 출력 비용; 출력 경로`), "3 17\n",
			as("With no grid, only the variables change. `var` gives one its first value, and no move may take it out of its range. It may be a number, a text or a list. `until` is the goal.",
				"격자가 없으면 변수만 바뀌어요. `변수`는 처음 값을 정하고, 범위를 벗어나는 이동은 할 수 없어요. 값은 수, 문자열, 목록이 될 수 있어요. `목표`가 맞으면 끝나요."),
			as("A move may have a letter for `route`, `if x > 0`, `set x = y, y = x` (all see the old values), `cost 0`, and `each i in 1..N` for one move for each value.",
				"이동에는 `경로`에 쓸 글자, `조건 x > 0`, `대입 x = y, y = x`(모두 이전 값으로 계산), `비용 0`, 값마다 이동을 하나씩 만드는 `각각 i 범위 1..N`을 붙일 수 있어요."),
			as("`/` divides whole numbers, and `%` keeps the sign, as in C. Expressions also have `^` (a power), `and`, `or`, `a ? b : c`, `in`, `abs`, `min`, `max`, `sum`, `len`, `sort`, `concat` and `A[1:3]`, on texts too. `map(A, A[-1 - #index])` reverses a list. `print` does not see variables.",
				"`/`는 몫이고, `%`는 C처럼 부호가 남아요. 식에는 `^`(거듭제곱), `and`, `or`, `a ? b : c`, `in`, `abs`, `최소`, `최대`, `합`, `len`, `sort`, `concat`, `A[1:3]`도 쓸 수 있고, 문자열에도 돼요. `map(A, A[-1 - #index])`는 목록을 뒤집어요. `출력`에는 변수를 쓸 수 없어요.")),
		lesson(as("A grid with a switch", "스위치가 있는 격자"),
			as(`var s = 0; set s = next == "?" ? 1 - s : s; if next != (s == 0 ? "x" : "o")`, `변수 s = 0; 대입 s = 다음 == "?" ? 1 - s : s; 조건 다음 != (s == 0 ? "x" : "o")`), "3 5\nS.x.G\n.####\n.?.o.\n",
			as("The search remembers `s` beside the cell. `set` by itself applies to every move, and `if` sees the value from before the move. Here `?` swaps which doors are open, `o` or `x`.",
				"탐색이 칸과 함께 `s`도 기억해요. 따로 쓴 `대입`은 모든 이동에 적용되고, `조건`은 이동 전의 값을 봐요. 여기서는 `?`를 밟으면 열린 문이 `o`와 `x` 사이에서 바뀌어요."),
			as("`until s == 1` lets the goal count only then; with no `to`, any cell will do, even if the board has a `G`. `var` and `until` also see `row`, `col`, `cell` (`node` on a graph), and `island`, which numbers each patch of equal cells.",
				"`목표 s == 1`을 더하면 그때만 도착으로 쳐요. `도착`을 쓰지 않으면 보드에 `G`가 있어도 어느 칸이든 돼요. `변수`와 `목표`에는 `행`, `열`, `칸`, `정점`(그래프)과, 같은 칸끼리 붙은 덩어리의 번호인 `섬`도 쓸 수 있어요.")),
		lesson(as("Falling walls", "내려오는 벽"),
			as("from 4,1; to 1,4; move 8 wait; drift # down", "출발 4,1; 도착 1,4; 이동 8 대기; 흐름 # 아래"), "4 4\n....\n.#.#\n#...\n....\n",
			as("`drift` shifts these cells one step after each move, until they leave the board. No move may end on one, before the shift or after it.",
				"`흐름`은 이동할 때마다 그 칸들을 한 칸씩 밀고, 보드를 벗어나면 없애요. 밀리기 전이든 후든 그 칸에서는 멈출 수 없어요.")),
		lesson(as("The marbles", "구슬 탈출"),
			as(`pieces R B; move 4 slide; sink O; until count("R") == 0 and count("B") == 1; limit 10; print moves; print route`, `말 R B; 이동 4 미끄럼; 구멍 O; 목표 개수("R") == 0 and 개수("B") == 1; 제한 10; 출력 이동수; 출력 경로`), "5 6\n######\n#R.#B#\n#....#\n##.O##\n######\n",
			as("All `pieces` make each move together, and the one furthest in that direction goes first. A wall, the edge or another piece stops one. Without `slide` they take one step.",
				"`말`은 모두 같은 방향으로 움직이고, 그 방향의 맨 앞 말부터 가요. 벽, 가장자리, 다른 말에 막히면 멈춰요. `미끄럼`이 없으면 한 칸씩 가요."),
			as("A piece that enters a `sink` is gone; `sink outside` lets it fall off the board, and `sink P` merges pieces `P`. `until` is the goal: `count(\"R\")` counts a symbol on the present board, and `at(2, 3) == \"R\"` looks at one cell.",
				"`구멍`에 들어간 말은 사라져요. `구멍 바깥`이면 보드 밖으로 떨어지고, `구멍 P`면 말 `P`끼리 합쳐져요. 끝은 `목표`로 정해요. `개수(\"R\")`은 지금 보드에 있는 그 기호의 수이고, `칸값(2, 3) == \"R\"`은 한 칸을 봐요.")),
	}
}
