package rules

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
)

// guessArguments writes the `input` clause of a function that takes one grid among numbers. Those before it may be its sizes.
func guessArguments(arguments []signature.Value) (string, error) {
	at := slices.IndexFunc(arguments, func(v signature.Value) bool { return len(v.Items) > 0 })
	if at < 0 {
		return "", notGridUnderNumbers
	}
	words := make([]string, len(arguments))
	for i, argument := range arguments {
		if i != at && (argument.Quoted || !layout.IsInteger(argument.Word)) {
			return "", text.Say("Without rules, a function's arguments must be one grid among numbers. For any others, give rules with an `input` clause.",
				"규칙이 없으면 함수의 인자는 격자 하나와 수로만 이루어져야 해요. 다른 인자라면 `input` 규칙을 함께 써 주세요.")
		}
		words[i] = "number" + strconv.Itoa(i+1)
	}
	grid := arguments[at].Items
	rows, cols := strconv.Itoa(len(grid)), strconv.Itoa(max(len(grid[0].Items), len([]rune(grid[0].Word))))
	switch words[at] = "grid"; {
	case at >= 2 && arguments[0].Word == rows && arguments[1].Word == cols:
		words[0], words[1] = "rows", "cols"
	case at >= 1 && arguments[0].Word == rows && rows == cols:
		words[0] = "side"
	}
	return "input " + strings.Join(words, " "), nil
}
