// Package text holds what the product says to a user, in English and Korean
// side by side; a family's own texts are beside its rules. Nothing checks a wording's
// verbs against its arguments until it is used, so tests look for fmt's "%!" in what is said.
package text

import (
	"fmt"
	"strings"
	"unicode"
)

// Lang is a language that the product speaks.
type Lang uint8

// The languages. Buttons store these values.
const (
	English Lang = iota
	Korean
)

// ForLocale picks the language for a Discord locale ("ko") or a POSIX one ("ko_KR.UTF-8").
func ForLocale(locale string) Lang {
	if locale == "ko" || strings.HasPrefix(locale, "ko_") {
		return Korean
	}
	return English
}

// Text is one message in every language. Used as an error, it marks a failure
// that is worded for the user; any other error is a fault of ours.
type Text struct{ en, ko string }

// In returns the wording in one language.
func (t Text) In(lang Lang) string {
	if lang == Korean {
		return t.ko
	}
	return t.en
}

// IsEmpty reports whether there is nothing to say.
func (t Text) IsEmpty() bool { return t == Text{} }

func (t Text) Error() string { return t.en }

// Say formats both wordings. An argument that is a Text follows the language.
func Say(en, ko string, args ...any) Text {
	return Text{format(English, en, args), format(Korean, ko, args)}
}

// Verbatim is a text that is the same in every language, such as a number.
func Verbatim(s string) Text { return Text{s, s} }

// Join joins the parts that are not empty.
func Join(separator string, parts ...Text) Text {
	var en, ko []string
	for _, part := range parts {
		if !part.IsEmpty() {
			en, ko = append(en, part.en), append(ko, part.ko)
		}
	}
	// Korean has no semicolon.
	return Text{strings.Join(en, separator), strings.Join(ko, strings.Replace(separator, ";", ".", 1))}
}

// Quote makes the start of a user's word safe to put between backticks.
func Quote(word string) string { return quote(word, 12) }

func quote(word string, longest int) string {
	var shown strings.Builder
	for i, r := range []rune(word[:min(len(word), 4*longest+1)]) {
		switch {
		case i == longest:
			return shown.String() + "…"
		case unicode.IsGraphic(r) && !unicode.IsMark(r) && r != '`' && r != '\\':
			shown.WriteRune(r)
		default:
			fmt.Fprintf(&shown, "%U", r)
		}
	}
	return shown.String()
}

func format(lang Lang, wording string, args []any) string {
	if !strings.Contains(wording, "%") && len(args) == 0 {
		return wording // thousands of these are made as the program starts
	}
	localised := make([]any, len(args))
	for i, arg := range args {
		localised[i] = arg
		if nested, ok := arg.(Text); ok {
			localised[i] = nested.In(lang)
		}
	}
	return fmt.Sprintf(wording, localised...)
}

// Counted picks the English plural; Korean has none.
func Counted(n int, one, many, ko string) Text {
	if n == 1 {
		return Say(one, ko, n)
	}
	return Say(many, ko, n)
}

// Label is the name and the description of a command or an option. The English name is the one in requests.
type Label struct{ Name, Description Text }

// Key is the name that a request carries.
func (l Label) Key() string { return l.Name.en }
