package formula

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver/rules/keyword"
)

var (
	nestedPredicate = text.Say(
		"A `filter`, `map`, `all` or `any` cannot stand in the condition of another, since that could run for hours.",
		"`filter`, `map`, `all`, `any`의 조건 안에 이 함수들을 또 쓸 수는 없어요. 계산이 몇 시간씩 걸릴 수 있어서예요.")
	noRanges = text.Say(
		"An expression cannot hold a range. To test a number, write `1 <= x <= 5`. To go through a list's places, use `#index`: `map(A, A[-1 - #index])` is `A` reversed.",
		"식 안에는 범위를 쓸 수 없어요. 수의 범위는 `1 <= x <= 5`처럼 쓰고, 목록의 위치가 필요하면 `#index`를 쓰세요. `map(A, A[-1 - #index])`는 `A`를 뒤집은 목록이에요.")
	nestedChains = text.Say(
		"It has too many chains of comparisons, such as `0 < x < 9`, within each other.",
		"`0 < x < 9`처럼 이어 쓴 비교가 너무 여러 겹으로 들어 있어요.")

	tooMuchWork    = text.Say("it would take too long", "계산이 너무 오래 걸려요")
	divisionByZero = text.Say("it divides by zero", "0으로 나누게 돼요")
	overflow       = text.Say("a number in it gets too large", "계산 도중에 수가 너무 커져요")
	emptyList      = text.Say("a list in it is empty", "빈 목록이 들어 있어요")
	tooDeep        = text.Say("its lists stand more than %d deep within each other", "목록이 %d겹보다 깊게 들어 있어요", maxDepth)
	mismatched     = text.Say("it mixes numbers, conditions and lists", "수, 조건, 목록을 섞어 썼어요")
)

func unreadable(source string) text.Text {
	refusal := text.Say("I cannot read %s as an expression.", "%s 부분을 식으로 읽을 수 없어요.", text.Code(source))
	comparisons := strings.NewReplacer("==", "", "!=", "", "<=", "", ">=", "")
	switch {
	case strings.Contains(source, "또는") || strings.Contains(source, "그리고"):
		return text.Join(" ", refusal, text.Say("Conditions are joined with `and` and `or`.", "조건은 `and`와 `or`로 이어요."))
	case strings.Contains(source, "~"):
		return text.Join(" ", refusal, text.Say("A range is written `0..100`.", "범위는 `0..100`처럼 써요."))
	case strings.Contains(comparisons.Replace(source), "="):
		return text.Join(" ", refusal, text.Say("To compare, write `==`.", "같은지 비교할 때는 `==`를 써요."))
	case strings.Contains(source, "#") || strings.HasSuffix(source, "."):
		return text.Join(" ", refusal, text.Say("A symbol needs quotes: `next == \"#\"`.", "기호는 `next == \"#\"`처럼 따옴표로 감싸요."))
	default:
		return text.Join(" ", refusal, text.Say("Is an operator, a value or a `;` missing?", "연산자나 값, `;`이 빠지지 않았나요?"))
	}
}

func notAllowed(part string) text.Text {
	return text.Say("An expression cannot hold %s.", "식 안에 쓸 수 없는 부분이 있어요: %s.", text.Code(part))
}

func unknownFunction(name string, keywords []string) text.Text {
	known := slices.Sorted(maps.Keys(builtins))
	for _, word := range keywords {
		if function, isFunction := strings.CutSuffix(word, "("); isFunction {
			known = append(known, function)
		}
	}
	switch name {
	case "dist":
		return text.Say("`dist` is the least cost between two nodes. It needs `link`, and cannot stand in `cost`, `worst` or `input`.",
			"`dist`는 두 정점 사이의 최소 비용이에요. `link`가 있어야 하고, `cost`, `worst`, `input`에는 쓸 수 없어요.")
	case "reverse":
		return text.Say("There is no function `reverse`. `map(A, A[-1 - #index])` is `A` reversed.", "`reverse` 함수는 없어요. `map(A, A[-1 - #index])`처럼 쓰면 뒤집혀요.")
	case "at", "count":
		return text.Say("`%s` looks at the cells of a grid, and there is none here.", "`%s` 함수는 격자의 칸을 보는데, 여기에는 격자가 없어요.", name)
	default:
		advice := keyword.List("", known)
		if keyword.Typos(name, keyword.Nearest(name, known)) == 1 {
			advice = keyword.Suggest(name, known)
		}
		return text.Say("There is no function %s. %s", "%s 함수는 없어요. %s", text.Code(name), advice)
	}
}

func wrongArity(name string, given int) text.Text {
	return text.Say("`%s` cannot take %s.", "`%s` 함수는 %s를 받을 수 없어요.", name, text.Counted(given, "%d argument", "%d arguments", "인자 %d개"))
}

func unknownMember(name string, fields []string) text.Text {
	if fields != nil {
		return text.Say("No record has a field %s. %s", "%s 필드가 있는 레코드는 없어요. %s", text.Code(name), keyword.Suggest(name, fields))
	}
	return text.Say("A group has no %s. %s", "영역에는 %s 값이 없어요. %s", text.Code(name), keyword.Suggest(name, GroupFields))
}

func noSuchField(name string) text.Text {
	return text.Say("it asks for the field %s of something that has none", "%s 필드가 없는 값에서 그 필드를 찾고 있어요", text.Code(name))
}

func noSuchItem(i, length int) text.Text {
	return text.Say("it asks for item %d of a list whose items count from 0 to %d", "목록의 항목은 0번부터 %[2]d번까지인데 %[1]d번을 찾고 있어요", i, length-1)
}

func unknownName(name string, scope Scope) text.Text {
	if slices.Contains(scope.Fields, name) {
		return text.Say(
			"%s is a field of the records. It is a name in a move along a `link`, and in `assume`. Elsewhere write `E[0].%s`, or `map(E, .%[2]s)`, with your list's name for `E`.",
			"%s: 레코드의 필드라서 `link`를 따라가는 이동과 `assume`에서만 그대로 쓸 수 있어요. 다른 곳에서는 `E[0].%s`나 `map(E, .%[2]s)`처럼 써 주세요(`E`는 목록의 이름).", text.Code(name), name)
	}
	if slices.Contains(scope.Hidden, name) {
		return text.Say(
			"%s is a variable, which only a move and `until` can see.",
			"%s 이름은 변수라서 이동과 `until`에서만 쓸 수 있어요.", text.Code(name))
	}
	known := slices.DeleteFunc(slices.Concat(scope.Own, scope.Keywords), func(word string) bool { return strings.HasSuffix(word, "(") })
	advice, nearest := keyword.Suggest(name, known), keyword.Nearest(name, known)
	switch isLetter := len(name) == 1 && !strings.EqualFold(nearest, name); {
	case isLetter && slices.Contains(scope.Keywords, "at("):
		advice = text.Say(
			"If it is a number of the input, name it there: `input rows cols %s grid`. If it is a symbol, quote it: `\"%[1]s\"`.",
			"입력에 있는 수라면 `input rows cols %s grid`처럼 이름을 붙여 주세요. 칸의 기호라면 `\"%[1]s\"`처럼 따옴표로 감싸 주세요.", name)
	case isLetter || len(known) == 0:
		advice = text.Say("If the input has it, name it in `input`, before any part that uses it.", "입력에 있는 값이라면 `input`에서 그 값을 쓰는 부분보다 앞에 이름을 붙여 주세요.")
	case nearest != "":
		advice = text.Join(" ", advice, keyword.List(name, known)) // the nearest name may mean something else
	}
	if slices.Contains(known, "cost") && len(name) > 1 {
		advice = text.Join(" ", advice, text.Say("If it is a text, quote it: `\"%s\"`.", "출력할 글이라면 `\"%s\"`처럼 따옴표로 감싸 주세요.", name))
	}
	return text.Say("The name %s means nothing here. %s", "여기에 쓸 수 없는 이름이에요: %s. %s", text.Code(name), advice)
}

func failed(source string, cause error) text.Text {
	worded, _ := errors.AsType[text.Text](cause)
	return text.Say("I cannot work out %s: %s.", "계산할 수 없는 식이에요: %s. %s.", text.Code(source), worded)
}

// show names a value in a refusal.
func show(value Value) text.Text {
	if value.IsList() {
		return text.Say("a list", "목록")
	}
	return text.Verbatim(text.Code(text.Quote(value.String())))
}

func notANumber(value Value) text.Text {
	return text.Say(
		"it does arithmetic on %s, which is not a number (to join words and a number, write `\"Case \" + string(cost)`)",
		"수가 아닌 값(%s)으로 계산하게 돼요 (글자와 수를 이으려면 `\"Case \" + string(cost)`처럼 써요)", show(value))
}

func notWhole(value Value) text.Text {
	return text.Say("it gives %s, where a whole number is needed", "정수가 필요한데 다른 값(%s)이 나와요", show(value))
}

func notACondition(value Value) text.Text {
	return text.Say("it gives %s, where true or false is needed", "참이나 거짓이 필요한데 다른 값(%s)이 나와요", show(value))
}
