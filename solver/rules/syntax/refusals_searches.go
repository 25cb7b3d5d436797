package syntax

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/keyword"
)

// What is wrong with the input's parts, a label or an assumption.
var (
	emptyInput   = text.Say("It names nothing that the input has. Write its parts in order, as in `input N A[N]`.", "입력에 무엇이 있는지가 빠졌어요. `input N A[N]`처럼 순서대로 써 주세요.")
	badCaseCount = text.Say("A fixed number of cases is from 1 to %d, as in `cases=10`.", "케이스 수는 `cases=10`처럼 1부터 %d까지의 수로 써 주세요.", layout.MostCases)

	badFieldLength = text.Say(
		"A field that is a list has an earlier number for its length, as in `G[N](k near[k])`.",
		"목록인 필드의 길이는 `G[N](k near[k])`처럼 앞에 나온 수여야 해요.")
	storeysNeedLayers = text.Say(
		"`move 6` needs the number of storeys, and the sizes of one: `input layers rows cols grid`.",
		"`move 6`에는 `input layers rows cols grid`처럼 층수와 한 층의 크기가 필요해요.")
	badLabel = text.Say(
		"It needs a text in quotes, of up to %d characters with no backtick, as in `label \"#{case} \"`. Only `case` or one of the input's numbers or words may stand in braces.",
		"`label \"#{case} \"`처럼 따옴표 안에 백틱 없이 %d자까지 써 주세요. 중괄호에는 `case`나 입력의 수, 단어만 넣을 수 있어요.", maxElse)
	assumedOfALoop = text.Say(
		"An assumption is about the input, so it cannot depend on the value of `for`, as `open`, `solvable` and `walled` may.",
		"가정은 입력에 대한 것이라 `for`의 값에 따라 달라질 수 없어요. `for`가 있으면 `open`, `solvable`, `walled`도 쓸 수 없어요.")
	fieldsOfTwoLists = text.Say("No one list has all of these fields.", "이 필드들을 모두 가진 목록이 없어요.")
	byNeedsBest      = text.Say("`by` says what `min for` or `max for` compares, and there is neither.", "`by`는 `min for`나 `max for`가 비교할 값인데, 둘 다 없어요.")
)

// What is wrong with a graph.
var (
	badLink = text.Say(
		"Write `link a - b` for both ways or `link a > b` for one, where `a` and `b` are two fields that hold nodes.",
		"양방향은 `link a - b`, 단방향은 `link a > b`로 써 주세요. `a`와 `b`는 정점 번호가 든 두 필드예요.")
	linksNeedNodes = text.Say(
		"With `link`, the input must say how many `nodes` there are, as in `input nodes M E[M](a b)`, or `nodes=100` if it does not have that number.",
		"`link`를 쓰려면 `input nodes M E[M](a b)`처럼 입력에 정점의 수 `nodes`가 있어야 해요. 입력에 그 수가 없다면 `nodes=100`처럼 써 주세요.")
	linksOrBoard = text.Say("With `link` the places are nodes, so there is no board. For a table of numbers, write `B[N][M]`.", "`link`를 쓰면 위치가 정점이라 보드가 없어요. 수의 표라면 `B[N][M]`처럼 써 주세요.")
	needsGrid    = text.Say("It is for a grid, and `link` makes a graph.", "격자에 쓰는 규칙인데, `link`가 있으면 그래프예요.")

	distNeedsFixedCosts = text.Say(
		"`dist` needs each link to have one cost, so no cost may use a variable, `each`, `spent` or `phase`.",
		"`dist`를 쓰려면 간선마다 비용이 하나로 정해져야 해서, 비용에 변수나 `each`, `spent`, `phase`를 쓸 수 없어요.")
	distHeedsNoCondition = text.Say(
		"Nothing that is printed depends on it: `dist` heeds only `link`, `cost` and `worst`. Remove it, or print `distances`.",
		"출력하는 값이 이 규칙과 상관없어요. `dist`는 `link`, `cost`, `worst`만 따라요. 이 규칙을 빼거나 `distances`를 출력해 주세요.")
)

// What is wrong with variables, and with things that move.
var (
	badVariable       = text.Say("Give each variable a clause of its own: `var x = 0`, or with its range `var x = 0 in 0..100`.", "변수마다 규칙을 하나씩 써 주세요. `var x = 0`처럼, 범위가 있다면 `var x = 0 in 0..100`처럼 써요.")
	firstValueIsFixed = text.Say("A first value cannot use variables. Write the same expression again.", "처음 값에는 변수를 쓸 수 없어요. 같은 식을 다시 써 주세요.")
	badAssignment     = text.Say("Write it as `set x = x + 1`, with commas between several.", "`set x = x + 1`처럼 쓰고, 여러 개라면 쉼표로 나눠 주세요.")
	badEach           = text.Say("Write it as `each i in 1..N`. For each item of a list, write `each i in 0..len(W)-1` and use `W[i]`.",
		"`each i in 1..N`처럼 써 주세요. 목록의 항목마다라면 `each i in 0..len(W)-1`로 쓰고 `W[i]`를 쓰면 돼요.")
	badDrift = text.Say("Write the cells and then one direction, as in `drift # down`.", "`drift # down`처럼 칸 다음에 방향 하나를 써 주세요.")

	itemIsNotSet = text.Say(
		"Only a whole variable can be set. To swap two items of a list, write `set p = map(p, #index == i ? p[j] : #index == j ? p[i] : #)`.",
		"변수 전체에만 대입할 수 있어요. 목록의 두 항목을 바꾸려면 `set p = map(p, #index == i ? p[j] : #index == j ? p[i] : #)`처럼 써 주세요.")

	badLetter = text.Say(
		"Only a move with no directions has a letter, of up to %d characters with no space, as in `move \"D\" set x = 2 * x`.",
		"글자는 `move \"D\" set x = 2 * x`처럼 방향이 없는 이동에만, 공백 없이 %d자까지 붙일 수 있어요.", maxLetter)
	directionsNeedBoard = text.Say(
		"Directions need a grid, and the input has none. A move here only changes variables, as in `move set x = x + 1`.",
		"방향은 격자가 있어야 쓸 수 있는데 입력에 격자가 없어요. 여기서는 `move set x = x + 1`처럼 변수만 바꿀 수 있어요.")
	moveNeedsSet = text.Say(
		"Say what the move changes with `set`, as in `move set x = x + 1`. Its letter, if it has one, stands in quotes: `move \"A\" set x = x + 1`.",
		"이동이 바꾸는 값은 `move set x = x + 1`처럼 `set`으로 써 주세요. 이동에 글자를 붙이려면 `move \"A\" set x = x + 1`처럼 따옴표로 감싸요.")
	needsPlaces = text.Say(
		"It is about cells or nodes, and there are none. Add `grid` to `input`, or a `link` clause. For a goal among variables, write `until x == K`.",
		"칸이나 정점에 대한 규칙인데 둘 다 없어요. `input`에 `grid`를 넣거나 `link` 규칙을 써 주세요. 변수에 대한 목표라면 `until x == K`처럼 써요.")
	nothingToSearch = text.Say(
		"These rules have nothing to search. Add `grid` to `input`, a `link` clause for a graph, or `var` and `until` for a puzzle of numbers.",
		"이 규칙에는 탐색할 것이 없어요. `input`에 `grid`를 넣거나, 그래프라면 `link`를, 수를 바꾸는 문제라면 `var`와 `until`을 써 주세요.")
	needsUntil = text.Say(
		"The goal is missing. Say it with `until`, as in `until x == K` or `until count(\"R\") == 0`.",
		"목표가 빠졌어요. `until x == K`나 `until count(\"R\") == 0`처럼 `until`로 써 주세요.")
	needsWalker = text.Say(
		"It cannot be used with `pieces`, which have no start or goal of their own. Say the goal with `until`, as in `until count(\"R\") == 0`.",
		"`pieces` 규칙과 함께 쓸 수 없어요. 목표는 `until count(\"R\") == 0`처럼 써 주세요.")
	piecesStepOrSlide = text.Say("Pieces step or slide. They cannot `run`, `jump` or use `square`.", "말은 한 칸씩 가거나 미끄러져요. `run`, `jump`, `square`는 쓸 수 없어요.")
	sinkNeedsPieces   = text.Say("Only a piece can sink. Say which cells are pieces, as in `pieces R B`.", "구멍에 빠지는 것은 말뿐이에요. `pieces R B`처럼 어느 칸이 말인지 써 주세요.")
	needsOneStorey    = text.Say("Things that move need a board of one storey.", "움직이는 것들은 한 층짜리 보드에서만 쓸 수 있어요.")
	needsOneState     = text.Say("Regions and `diameter` cannot be used with variables or things that move.", "영역과 `diameter`는 변수나 움직이는 것들과 함께 쓸 수 없어요.")
)

func notAPart(word string) text.Text {
	return text.Say(
		"I cannot read %s. A part is `N`, `s:word`, a list `A[N]`, rows `B[N][M]`, records `E[M](a b)`, or a value such as `side=8`.",
		"%s 부분을 읽을 수 없어요. `N`, `s:word`, 목록 `A[N]`, 표 `B[N][M]`, 레코드 `E[M](a b)`, 값 `side=8` 중 하나로 써 주세요.", text.Code(word))
}

func noSuchFields(from, to string, fields []string) text.Text {
	advice := text.Say("Name them in `input`: `input nodes M E[M](%s %s)`.", "`input nodes M E[M](%s %s)`처럼 입력에 이름을 붙여 주세요.", from, to)
	if fields != nil {
		advice = keyword.List("", fields)
	}
	return text.Say("No list has records with the fields `%s` and `%s`. %s", "`%s`, `%s` 필드를 가진 레코드의 목록이 없어요. %s", from, to, advice)
}

func needsOwnCost(cost string) text.Text {
	return text.Say("The cost %s uses a field that this move does not have. Give it a `cost` of its own.",
		"비용 %s에 쓰인 필드가 이 이동에는 없어요. 이 이동에 `cost`를 따로 붙여 주세요.", text.Code(cost))
}

func notAVariable(name string, variables []string) text.Text {
	advice := text.Say("Give it a first value: `var %s = 0`.", "`var %s = 0`처럼 처음 값을 정해 주세요.", name)
	if variables != nil {
		advice = keyword.Suggest(name, variables)
	}
	return text.Say("`%s` is not a variable. %s", "`%s` 변수는 없어요. %s", name, advice)
}

func setTwice(name string) text.Text {
	return text.Say("`%s` is set twice.", "`%s` 변수에 두 번 대입해요.", name)
}
