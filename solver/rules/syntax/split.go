package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"escapebot/solver/rules/keyword"
)

// Clause is one of a line's clauses, as it was typed.
type Clause struct {
	Keyword string // its first word, in English
	Source  string
	Rest    string // what follows the first word
}

// plainQuotes undoes what phones do to quotes.
var plainQuotes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'")

// clean takes off the backticks in which people paste a line.
func clean(line string) string {
	line = strings.TrimSpace(plainQuotes.Replace(norm.NFKC.String(line)))
	if strings.HasPrefix(line, "`") && strings.HasSuffix(line, "`") {
		return strings.Trim(line, "`")
	}
	return line
}

func endsClause(r rune) bool { return r == ';' || r == '\n' || r == '\r' }

func isQuote(r rune) bool { return r == '"' || r == '\'' }

// splitClauses cuts a line up.
func splitClauses(line string) ([]Clause, error) {
	var clauses []Clause
	for {
		line = strings.TrimLeftFunc(line, func(r rune) bool { return endsClause(r) || unicode.IsSpace(r) })
		if line == "" {
			return clauses, nil
		}
		first := line[:indexOrEnd(line, func(r rune) bool { return !unicode.IsLetter(r) })]
		c := Clause{Keyword: keyword.Of(first)}
		end, unclosed := scan(line, endsClause)
		// The text of an `else` may be any, such as `:(`.
		if c.Keyword == "else" && strings.IndexFunc(strings.TrimSpace(line[len(first):]), isQuote) != 0 {
			end, unclosed = indexOrEnd(line, endsClause), 0
		}
		c.Source, c.Rest = strings.TrimSpace(line[:end]), strings.TrimSpace(line[len(first):end])
		if unclosed != 0 {
			return nil, c.refuse(neverClosed(unclosed))
		}
		clauses, line = append(clauses, c), line[end:]
	}
}

func indexOrEnd(s string, is func(rune) bool) int {
	if i := strings.IndexFunc(s, is); i >= 0 {
		return i
	}
	return len(s)
}

// scan finds the first separator outside brackets and quotes, or else the end and what is still open there.
func scan(s string, separates func(rune) bool) (end int, unclosed rune) {
	var brackets []rune
	var quote rune
	escaped := false
	for i, r := range s {
		switch {
		case escaped:
			escaped = false
		case quote != 0 && r == '\\':
			escaped = true
		case r == quote:
			quote = 0
		case quote != 0:
		case isQuote(r):
			quote = r
		case r == '(' || r == '[' || r == '{':
			brackets = append(brackets, r)
		case len(brackets) > 0 && strings.ContainsRune(")]}", r):
			brackets = brackets[:len(brackets)-1]
		case len(brackets) == 0 && separates(r):
			return i, 0
		}
	}
	if quote == 0 && len(brackets) > 0 {
		return len(s), brackets[0]
	}
	return len(s), quote
}

// Words cuts what follows the keyword at the spaces outside brackets and quotes.
func (c Clause) Words() []string { return splitAt(c.Rest, unicode.IsSpace) }

// splitAt cuts a text at the separators outside brackets and quotes, and leaves out what is empty.
func splitAt(s string, separates func(rune) bool) (parts []string) {
	for s != "" {
		end, _ := scan(s, separates)
		if part := strings.TrimSpace(s[:end]); part != "" {
			parts = append(parts, part)
		}
		_, size := utf8.DecodeRuneInString(s[end:])
		s = s[end+size:]
	}
	return parts
}

// cutBracketed takes what stands in the brackets that a text begins with, if it does.
func cutBracketed(s string, opening byte) (inside, rest string, found bool) {
	for at, depth := 0, 0; at < len(s) && s[0] == opening; at++ {
		if strings.IndexByte("([", s[at]) >= 0 {
			depth++
		} else if strings.IndexByte(")]", s[at]) >= 0 {
			depth--
		}
		if depth == 0 {
			return strings.TrimSpace(s[1:at]), s[at+1:], true
		}
	}
	return "", s, false
}

// cutAt cuts a text at the first separator that is outside brackets and quotes.
func cutAt(s, separator string) (before, after string, found bool) {
	for at := 0; at < len(s); at++ {
		gap, _ := scan(s[at:], func(r rune) bool { return r == rune(separator[0]) })
		at += gap
		if strings.HasPrefix(s[at:], separator) {
			return strings.TrimSpace(s[:at]), strings.TrimSpace(s[at+len(separator):]), true
		}
	}
	return s, "", false
}

// cutWords cuts words at the first that is a keyword.
func cutWords(words []string, english string) (before, after []string, found bool) {
	for i, word := range words {
		if keyword.Of(word) == english {
			return words[:i], words[i+1:], true
		}
	}
	return words, nil, false
}

// unquote returns what stands between a word's quotes, if it has them.
func unquote(word string) (string, bool) {
	if len(word) < 2 || !isQuote(rune(word[0])) || word[len(word)-1] != word[0] {
		return word, false
	}
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`).Replace(word[1 : len(word)-1]), true
}
