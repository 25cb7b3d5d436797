package problemfile

import (
	"fmt"
	"strings"

	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// Words is one wording in both languages.
type Words struct {
	English string `toml:"en"`
	Korean  string `toml:"ko"`
}

func (w Words) text() text.Text { return text.Say("%[1]s", "%[2]s", w.English, w.Korean) }

func (w Words) isEmpty() bool { return w == Words{} }

// blank is `{cost}` for a value, or `{cost|wall|walls}` for the word that goes with it.
var blank = lazy.Regexp(`\{\w+(\|[^|{}]*\|[^|{}]*)?\}`)

// values are what may fill a wording's blanks, by name.
type values map[string]text.Text

func number(n int) text.Text { return text.Verbatim(fmt.Sprint(n)) }

// fill leaves a blank that has no value as it is, for the list's tests to find.
func (w Words) fill(with values) text.Text {
	filled := func(wording string, lang text.Lang) string {
		return blank().ReplaceAllStringFunc(wording, func(written string) string {
			parts := strings.Split(strings.Trim(written, "{}"), "|")
			switch value, isKnown := with[parts[0]]; {
			case !isKnown:
				return written
			case len(parts) == 1:
				return value.In(lang)
			case value == number(1):
				return parts[1]
			default:
				return parts[2]
			}
		})
	}
	return Words{filled(w.English, text.English), filled(w.Korean, text.Korean)}.text()
}
