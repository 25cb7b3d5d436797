package syntax

import (
	"errors"
	"slices"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver/rules/keyword"
)

// refuse quotes the clause before the cause, which is a text.
func (c Clause) refuse(cause error) text.Text {
	worded, _ := errors.AsType[text.Text](cause)
	if keyword.IsKorean(strings.TrimSuffix(c.Source, c.Rest)) {
		worded = keyword.InKorean(worded, c.Source)
	}
	return text.Say("In the rule %s: %s", "%s 규칙을 확인해 주세요. %s", text.Code(c.Source), worded)
}

// What is wrong with one clause.
var (
	tooManyClauses = text.Say("The rules may have %d clauses at most.", "규칙은 %d개까지만 쓸 수 있어요.", MaxClauses)

	missingValue = text.Say("A number or an expression is missing.", "수나 식이 빠졌어요.")
	missingCells = text.Say(
		"It does not say which cells. Give a symbol such as `#`, a place such as `2,3`, or a condition such as `(cell > 5)`.",
		"어느 칸인지가 빠졌어요. `#` 같은 기호, `2,3` 같은 위치, `(cell > 5)` 같은 조건을 써 주세요.")
	missingDoors = text.Say(
		"It does not say which doors the key opens. Write `key a opens A`, or `keys a-f` for several letters.",
		"열쇠로 여는 문이 빠졌어요. `열쇠 a 문 A`처럼 쓰거나, 여러 글자라면 `열쇠들 a-f`처럼 써 주세요.")
	missingDirections = text.Say(
		"The directions are missing. They come first, as in `move 4 slide` or `move knight`.",
		"방향이 빠졌어요. `move 4 slide`나 `move knight`처럼 방향을 먼저 써 주세요.")

	negativeCost   = text.Say("A cost cannot be negative.", "비용은 음수일 수 없어요.")
	badBase        = text.Say("Places count from 0 or from 1: write `base 0` or `base 1`.", "위치는 0이나 1부터 세요. `base 0`이나 `base 1`로 써 주세요.")
	badElse        = text.Say("It needs a text of 1 to %d characters with no backtick, as in `else IMPOSSIBLE`.", "`else IMPOSSIBLE`처럼 백틱 없이 1~%d자를 써 주세요.", maxElse)
	badLoop        = text.Say("Write it as `for L in 1..10`, or with `max` or `min` before that.", "`for L in 1..10`처럼 써 주세요. 앞에 `max`나 `min`을 붙여도 돼요.")
	bareCondition  = text.Say("A condition needs brackets, as in `(cell > 5)`.", "조건은 `(cell > 5)`처럼 괄호로 감싸 주세요.")
	outsideIsAGoal = text.Say("Only a goal can be outside: `to outside`.", "바깥은 `to outside`처럼 도착 지점으로만 쓸 수 있어요.")
	keysAreLetters = text.Say(
		"`keys` takes small letters, each of which opens its capital: `keys a-f`. For other symbols, write `key 2 opens 1`.",
		"`keys`에는 `keys a-f`처럼 소문자를 써요. 각 소문자가 그 대문자를 열어요. 다른 기호라면 `key 2 opens 1`처럼 써 주세요.")

	modifiedTwice = text.Say(
		"A move has at most one of `slide`, `run` and `jump`, and each of its other words once. For another kind of move, add another `move`.",
		"이동 하나에는 `slide`, `run`, `jump` 중 하나만, 그 밖의 말도 한 번씩만 쓸 수 있어요. 다른 종류의 이동은 `move`를 하나 더 써 주세요.")
	waitGoesNowhere = text.Say(
		"Waiting cannot slide, run or jump. Give it a clause of its own: `move wait`.",
		"대기에는 `slide`, `run`, `jump`를 붙일 수 없어요. `move wait`로 따로 써 주세요.")

	misplacedCases = text.Say("Either `cases` comes first, or `repeat` comes last.", "`cases`를 맨 앞에 쓰거나 `repeat`를 맨 뒤에 쓰거나, 둘 중 하나만 할 수 있어요.")
	sideIsBoth     = text.Say("`side` stands for both `rows` and `cols`, so leave those out.", "`side`가 `rows`와 `cols`를 함께 뜻하니 둘은 빼 주세요.")
	gridOrMarks    = text.Say("A board is given by `grid` or by `marks`, not by both.", "보드는 `grid`와 `marks` 중 하나로만 받을 수 있어요.")
	marksNeedCount = text.Say("`marks` needs a number named `count` before it: `input rows cols count marks`.", "`input rows cols count marks`처럼 `marks` 앞에 `count`가 있어야 해요.")
	sizeComesFirst = text.Say("The sizes must come before the board.", "크기는 보드보다 앞에 와야 해요.")
	noBoard        = text.Say(
		"The board is missing. Add `grid`, or for an empty board `rows cols` or `side`.",
		"보드가 빠졌어요. `grid`를 넣어 주세요. 빈 보드라면 `rows cols`나 `side`만 있어도 돼요.")
)

// What is wrong with clauses together.
var (
	phaseNeedsCycle = text.Say(
		"The rules use `phase`, which counts the moves modulo N. Add `cycle N`.",
		"`phase`는 이동 횟수를 N으로 나눈 나머지예요. `cycle N`을 함께 써 주세요.")
	routeNeedsLetters = text.Say(
		"`route` is written in `D L R U`, so it needs one move at most in each of those directions. A move with no directions needs a letter, as in `move \"A\" set x = x + 1`. Otherwise print `moves`.",
		"`route`는 `D L R U`로 쓰기 때문에 이동이 상하좌우 방향마다 하나씩만 있어야 해요. 방향이 없는 이동에는 `move \"A\" set x = x + 1`처럼 글자를 붙여 주세요. 아니면 `moves`를 출력해 보세요.")
	turnNeedsDirections = text.Say(
		"A turn needs every move to have a direction of its own, so it cannot go with `wait`, `square` or `portal`.",
		"회전을 따지려면 모든 이동에 정해진 방향이 있어야 해서 `wait`, `square`, `portal`과 함께 쓸 수 없어요.")
	everyMoveHasACost = text.Say("Every move has a cost of its own, so this one is never paid. Remove it.", "모든 이동에 비용이 따로 있어서 이 비용은 쓰이지 않아요. 이 규칙을 빼 주세요.")
	slidesStayInside  = text.Say(
		"A slide or a run breaks no wall and never leaves the board. Add a plain move, such as `move 4`.",
		"`slide`나 `run`으로는 벽을 부수거나 보드 밖으로 나갈 수 없어요. `move 4` 같은 보통 이동을 더해 주세요.")
	bestOfOne = text.Say("It picks the best of one number, but there are several `print` clauses. Say with `by` what is compared.", "수 하나의 최댓값이나 최솟값을 고르는데 `print`가 여러 개 있어요. 무엇을 비교할지 `by`로 정해 주세요.")

	needsRoute = text.Say(
		"It is about a route to a goal, but nothing of a route is printed. Remove it, or print `cost`.",
		"도착 칸까지 가는 경로에 대한 규칙인데 경로에 관한 값을 출력하지 않아요. 이 규칙을 빼거나 `cost`를 출력해 주세요.")
	needsStart = text.Say(
		"Nothing that is printed depends on a start. Remove it, or print `cost` or `reached`.",
		"출력하는 값이 출발 칸과 상관없어요. 이 규칙을 빼거나 `cost`나 `reached`를 출력해 주세요.")
	needsSearch = text.Say(
		"Nothing that is printed depends on it: regions are made only by the walls, the moves and `if`. Remove it, or print `cost` or `reached`.",
		"출력하는 값이 이 규칙과 상관없어요. 영역은 벽과 이동, `if`로만 정해져요. 이 규칙을 빼거나 `cost`나 `reached`를 출력해 주세요.")
	needsMoves = text.Say(
		"Nothing that is printed depends on the moves. Remove it, or print `cost` or `regions`.",
		"출력하는 값이 이동과 상관없어요. 이 규칙을 빼거나 `cost`나 `regions`를 출력해 주세요.")

	// RegionsGoBothWays is also for a board on which an `if` turns out to hold in one direction only.
	RegionsGoBothWays = text.Say(
		"Regions need moves that can always be made in both directions. To count the cells that a start leads to, print `reached`.",
		"영역을 나누려면 모든 이동을 언제나 양방향으로 할 수 있어야 해요. 출발 칸에서 갈 수 있는 칸을 세려면 `reached`를 출력해 주세요.")
)

func tooLong(length int) text.Text {
	return text.Say("The rules have %d characters, and may have %d at most.", "규칙이 %d자예요. %d자까지만 쓸 수 있어요.", length, MaxLength)
}

func neverClosed(opening rune) text.Text {
	example := `"` + string(opening) + `"`
	if opening == '"' {
		example = `'"'`
	}
	return text.Say("A `%c` is never closed. If it is a symbol, quote it: `%s`.", "`%c` 기호가 닫히지 않았어요. 칸의 기호라면 `%s`처럼 따옴표로 감싸 주세요.", opening, example)
}

func unknownClause(word string) text.Text {
	return text.Say("No rule begins with %s. %s", "%s(으)로 시작하는 규칙은 없어요. %s", text.Code(word), keyword.Suggest(word, slices.Concat(clauseKeywords, laterClauses)))
}

func unknownWord(word string, choices []string) text.Text {
	return text.Say("I do not know %s. %s", "모르는 말이 있어요: %s. %s", text.Code(word), keyword.Suggest(word, choices))
}

func missingSeparator(word string) text.Text {
	return text.Say("%s begins a rule, so put `;` before it. If it is a symbol, quote it.", "%s 앞에 `;`을 넣어 규칙을 나눠 주세요. 칸의 기호라면 따옴표로 감싸 주세요.", text.Code(word))
}

func conflictsWith(other Clause) text.Text {
	return text.Say("%s already settles that. Keep one of the two.", "%s 규칙과 겹쳐요. 둘 중 하나만 남겨 주세요.", text.Code(other.Source))
}

func tooSmall(least int) text.Text {
	return text.Say("The number must be %d or more.", "%d 이상의 수를 써 주세요.", least)
}

func notCells(word string) text.Text {
	advice := text.Say("Put spaces between symbols, as in `# X`.", "기호가 여러 개라면 `# X`처럼 띄어 써 주세요.")
	if choices := append([]string{"outside", "opens", "spares"}, parts...); keyword.Nearest(word, choices) != "" {
		advice = keyword.Suggest(word, choices)
	}
	return text.Say("%s is not a symbol or a part of the board. %s", "%s 부분은 기호도, 보드의 위치도 아니에요. %s", text.Code(word), advice)
}

func notAPlace(word string) text.Text {
	return text.Say(
		"%s is not a place. A place is written `2,3`, with no space, and symbols have only spaces between them.",
		"%s 부분을 위치로 읽을 수 없어요. 위치는 `2,3`처럼 붙여 쓰고, 기호 여러 개는 쉼표 없이 띄어 써요.", text.Code(word))
}

func notAnOffset(word string) text.Text {
	return text.Say(
		"%s is not a direction. Write how far it goes down and right, with no space: `-2,1`. Directions have only spaces between them.",
		"%s 부분을 방향으로 읽을 수 없어요. 아래로, 오른쪽으로 가는 칸 수를 `-2,1`처럼 붙여 쓰고, 방향끼리는 쉼표 없이 띄어 써요.", text.Code(word))
}

func backwardRange(word string) text.Text {
	return text.Say("The range %s runs backwards.", "%s 범위의 앞뒤가 바뀌었어요.", text.Code(word))
}

func notAName(word string) text.Text {
	return text.Say("%s cannot name a number. Use letters, as in `K`.", "%s 부분은 수의 이름이 될 수 없어요. `K`처럼 글자로 써 주세요.", text.Code(word))
}

func nameIsTaken(name string) text.Text {
	advice := text.Say("Choose another, such as `K`.", "`K`처럼 다른 이름을 써 주세요.")
	// `col` may be meant as `cols`, but `cost` is meant as it is.
	if nearest := keyword.Nearest(name, inputKeywords); nearest != "" && nearest != name && keyword.Of(name) != "cost" {
		advice = keyword.Suggest(name, inputKeywords)
	}
	return text.Say("The name %s has a meaning already. %s", "이미 다른 뜻으로 쓰는 이름이에요: %s. %s", text.Code(name), advice)
}

func namedTwice(name string) text.Text {
	return text.Say("The name %s stands twice.", "%s 이름이 두 번 나와요.", text.Code(name))
}
