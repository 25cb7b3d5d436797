package text

import (
	"strings"
	"unicode"
)

// Code puts the start of a user's phrase between backticks, on one line, so that it cannot end them.
func Code(phrase string) string {
	const longest = 70
	const enough = 1 << 12 // bytes, of a phrase that may be a whole output
	shown := []rune(strings.Join(strings.Fields(phrase[:min(len(phrase), enough)]), " "))
	if len(shown) > longest {
		shown = append(shown[:longest], '…')
	}
	for i, r := range shown {
		switch {
		case r == '`':
			shown[i] = 'ˋ'
		case !unicode.IsGraphic(r):
			shown[i] = unicode.ReplacementChar
		}
	}
	if len(shown) == 0 {
		return "` `"
	}
	return "`" + string(shown) + "`"
}
