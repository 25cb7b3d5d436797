package stress

import (
	"slices"
	"strings"
	"unicode"
)

// Excerpt returns the lines of what a program wrote, cut to a width, and without the characters that would
// drive a terminal. Of a long text it keeps both ends, since some languages name an error first and others last.
func Excerpt(written string, width int) []string {
	const head, tail = 10, 4
	if written == "" {
		return nil
	}
	all := strings.Split(strings.TrimSuffix(written, "\n"), "\n")
	if len(all) > head+1+tail {
		all = slices.Concat(all[:head], []string{"…"}, all[len(all)-tail:])
	}
	for i, line := range all {
		shown := []rune(strings.Map(spaceUnlessGraphic, line))
		if len(shown) > width {
			shown = append(shown[:width], '…')
		}
		all[i] = string(shown)
	}
	return all
}

func spaceUnlessGraphic(r rune) rune {
	if unicode.IsGraphic(r) {
		return r
	}
	return ' '
}
