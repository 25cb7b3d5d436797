package paste

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"escapebot/internal/puzzles"
	"escapebot/render"
)

// word is a stretch of a paste between spaces or markup.
type word struct {
	text string
	line int32
	row  bool // it is a board's row, perhaps a damaged one
}

func (w word) width() int { return utf8.RuneCountInString(w.text) }

// Markup that can touch a row. Literals close a row with a bracket, and a
// flattened paste with a slash, so those count as line breaks.
const (
	quotes     = "\"'`“”‘’"
	separators = quotes + ",;:=|"
	breakers   = "[]{}/"
	emphasis   = "*>_~"
)

// Decode turns a file's bytes into text. Malformed bytes are replaced, so there is no error.
func Decode(raw string) string {
	decoded, _, _ := transform.String(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), raw)
	return decoded
}

// normalise reduces what keyboards and editors make of a paste to plain characters.
func normalise(paste string) string {
	return norm.NFKC.String(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, Decode(paste)))
}

// spellings turns our own emoji back into cells, and spelled-out line breaks into real ones.
var spellings = func() *strings.Replacer {
	pairs := []string{"\r\n", "\n", "\r", "\n", `\r\n`, "\n", `\n`, "\n", "```", "\n", `\#`, "#"}
	tiles := []*render.Tile{render.Floor, render.Wall, render.Trail}
	for _, puzzle := range puzzles.All {
		tiles = append(tiles, puzzle.Tiles...)
	}
	for _, tile := range tiles {
		pairs = append(pairs, normalise(tile.Emoji), string(tile.Cell), tile.Shortcode, string(tile.Cell))
	}
	return strings.NewReplacer(pairs...)
}()

// scan cuts a paste into words and marks those that are rows.
func scan(paste string) []word {
	words := joinSpacedCells(stripMarkup(fields(spellings.Replace(normalise(paste)))))
	kept := words[:0]
	for _, w := range words {
		if !isResidue(w.text) {
			w.row = isRow(w.text)
			kept = append(kept, w)
		}
	}
	markDoubtfulRows(kept)
	return kept
}

func fields(paste string) []word {
	count := 0
	for range strings.FieldsSeq(paste) {
		count++
	}
	words := make([]word, 0, count)
	var line int32
	for text := range strings.Lines(paste) {
		for field := range strings.FieldsSeq(text) {
			words = append(words, word{text: field, line: line})
		}
		line++
	}
	return words
}

// stripMarkup splits fields at markup. A field as wide as the clean row beside
// it stays whole: the comma in "#.,.#" is a typo.
func stripMarkup(fields []word) []word {
	words := make([]word, 0, len(fields))
	var breaks int32
	for i, field := range fields {
		twin := func(j int) bool {
			return j >= 0 && j < len(fields) && fields[j].width() == field.width() && isCleanRow(fields[j].text)
		}
		if !strings.ContainsAny(field.text, separators+breakers+emphasis) ||
			!strings.ContainsAny(field.text, quotes) && (twin(i-1) || twin(i+1)) {
			words = append(words, word{text: field.text, line: field.line + breaks})
			continue
		}
		for rest := field.text; rest != ""; {
			end := strings.IndexAny(rest, separators+breakers)
			if end < 0 {
				end = len(rest)
			}
			if text := strings.Trim(rest[:end], emphasis); text != "" {
				words = append(words, word{text: text, line: field.line + breaks})
			}
			_, markup := utf8.DecodeRuneInString(rest[end:])
			if strings.ContainsAny(rest[end:end+markup], breakers) {
				breaks++
			}
			rest = rest[end+markup:]
		}
	}
	return words
}

// joinSpacedCells turns a debug print's "# . R #" into one word.
func joinSpacedCells(words []word) []word {
	joined := words[:0]
	for i := 0; i < len(words); {
		var cells strings.Builder
		end := i
		for ; end < len(words) && words[end].line == words[i].line && isLoneCell(words[end]); end++ {
			cells.WriteString(words[end].text)
		}
		if end-i > 1 && (isRow(cells.String()) || cells.String() == "##") {
			joined, i = append(joined, word{text: cells.String(), line: words[i].line}), end
			continue
		}
		end = max(end, i+1)
		joined, i = append(joined, words[i:end]...), end
	}
	return joined
}

// isLoneCell leaves digits out, for they make "# 3 5" a comment's size line.
func isLoneCell(w word) bool { return w.width() == 1 && (w.text[0] < '1' || w.text[0] > '9') }

// isResidue reports whether a word is what comments, lists and code leave between rows.
func isResidue(text string) bool {
	return text == "#" || text == "." || text == "-#" || len(text) <= 2 && strings.Trim(text, `()+-\`) == ""
}

// trailingOff matches talk like "wrong...", which is largely made of cells.
var trailingOff = regexp.MustCompile(`^[^#.]{2,}\.+$|^\.\.\.$`)

// isRow reports whether a word is a row, clean or damaged, whatever stands around it.
func isRow(text string) bool {
	width, walls := utf8.RuneCountInString(text), strings.Count(text, "#")
	switch ground := walls + strings.Count(text, "."); {
	case width < 3:
		return false
	case walls == 0:
		return 2*ground > width && !trailingOff.MatchString(text)
	default:
		return 2*ground > width || text[0] == '#' && text[len(text)-1] == '#' || isCleanRow(text)
	}
}

func isCleanRow(text string) bool {
	return len(text) >= 3 && strings.ContainsAny(text, "#.") && strings.Trim(text, "#.RBOrbo0") == ""
}

// markDoubtfulRows settles the words that only their neighbours can tell from talk.
func markDoubtfulRows(words []word) {
	at := func(i int) word {
		if i < 0 || i >= len(words) {
			return word{line: -1}
		}
		return words[i]
	}
	for i, w := range words {
		before, after := at(i-1), at(i+1)
		talkBefore := before.line == w.line && before.isTalk() && !isNumber(before.text)
		talkAfter := after.line == w.line && after.isTalk()
		asWide := before.row && before.width() == w.width() || after.row && after.width() == w.width()
		walls, floors := strings.Count(w.text, "#"), strings.Count(w.text, ".")
		switch {
		case !w.row && !talkBefore && !talkAfter && walls+floors > 1:
			// "xx......" beside a maze is a damaged row, and so is "#." beside any row.
			words[i].row = asWide || before.row && after.row || walls > 0 && (before.row || after.row)
		case !asWide && walls == len(w.text) && before.line != w.line && talkAfter:
			words[i].row = false // a Markdown heading
		case !asWide && floors == len(w.text) && (talkBefore || talkAfter):
			words[i].row = false // a long ellipsis
		}
	}
}

func (w word) isTalk() bool { return !w.row && strings.Trim(w.text, "#.") != "" }
