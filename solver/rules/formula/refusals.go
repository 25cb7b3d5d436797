package formula

import (
	"fmt"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver/rules/keyword"
)

var (
	nestedPredicate = text.Say(
		"A `filter`, `map`, `all` or `any` cannot stand in the condition of another, since that could run for hours.",
		"`filter`, `map`, `all`, `any`의 조건 안에 이 함수들을 또 쓸 수는 없어요. 계산이 몇 시간씩 걸릴 수 있어서예요.")
	noRanges = text.Say(
		"An expression cannot hold a range. Write `1 <= x and x <= 5` for `x in 1..5`.",
		"식 안에는 범위를 쓸 수 없어요. `x in 1..5` 대신 `1 <= x and x <= 5`처럼 써 주세요.")
	nestedChains = text.Say(
		"It has too many chains of comparisons, such as `0 < x < 9`, within each other.",
		"`0 < x < 9`처럼 이어 쓴 비교가 너무 여러 겹으로 들어 있어요.")

	tooMuchWork    = text.Say("it would take too long", "계산이 너무 오래 걸려요")
	divisionByZero = text.Say("it divides by zero", "0으로 나누게 돼요")
	overflow       = text.Say("a number in it gets too large", "계산 도중에 수가 너무 커져요")
	emptyList      = text.Say("a list in it is empty", "빈 목록이 들어 있어요")
	mismatched     = text.Say(
		"it mixes numbers, conditions and lists, or asks for an item that a list does not have",
		"수, 조건, 목록을 섞어 썼거나 목록에 없는 항목을 찾고 있어요")
)

func unreadable(source string) text.Text {
	refusal := text.Say("I cannot read %s as an expression.", "%s 부분을 식으로 읽을 수 없어요.", text.Code(source))
	comparisons := strings.NewReplacer("==", "", "!=", "", "<=", "", ">=", "")
	switch {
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

func unknownFunction(name string) text.Text {
	return text.Say("There is no function %s. %s", "%s 함수는 없어요. %s", text.Code(name), keyword.Suggest(name, builtins))
}

func unknownMember(name string) text.Text {
	return text.Say("A group has no %s. %s", "영역에는 %s 값이 없어요. %s", text.Code(name), keyword.Suggest(name, members))
}

func unknownName(name string, known []string) text.Text {
	advice := keyword.Suggest(name, known)
	if keyword.Nearest(name, known) != "" {
		advice = text.Join(" ", advice, keyword.List(name, known)) // the nearest name may mean something else
	}
	if len(name) == 1 && !strings.EqualFold(keyword.Nearest(name, known), name) {
		advice = text.Say(
			"If it is a number of the input, name it there: `input rows cols %s grid`. If it is a symbol, quote it: `\"%[1]s\"`.",
			"입력에 있는 수라면 `input rows cols %s grid`처럼 이름을 붙여 주세요. 칸의 기호라면 `\"%[1]s\"`처럼 따옴표로 감싸 주세요.", name)
	}
	return text.Say("The name %s means nothing here. %s", "여기에 쓸 수 없는 이름이에요: %s. %s", text.Code(name), advice)
}

func failed(source string, cause text.Text) text.Text {
	return text.Say("I cannot work out %s: %s.", "계산할 수 없는 식이에요: %s. %s.", text.Code(source), cause)
}

// show names a value in a refusal.
func show(value Value) text.Text {
	if IsList(value) {
		return text.Say("a list", "목록")
	}
	return text.Verbatim(text.Code(fmt.Sprint(value)))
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
