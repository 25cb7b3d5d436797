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
	pairs := []string{"\r\n", "\n", "\r", "\n", `\r\n`, "\n", `\n`, "\n", "```", "\n", "<br>", "\n", `\#`, "#"}
	tiles := []*render.Tile{render.Floor, render.Wall, render.Trail}
	for _, puzzle := range puzzles.All {
		tiles = append(tiles, puzzle.Tiles...)
	}
	for _, tile := range tiles {
		pairs = append(pairs, normalise(tile.Emoji), string(tile.Cell), tile.Shortcode, string(tile.Cell))
	}
	return strings.NewReplacer(pairs...)
}()

// clock matches the time that chat programs copy with a message, which is no size line.
var clock = regexp.MustCompile(`\b\d\d?:\d\d\b`)

// scan cuts a paste into words and marks those that are rows.
func scan(paste string) []word {
	paste = spellings.Replace(normalise(paste))
	if strings.Contains(paste, ":") {
		paste = clock.ReplaceAllLiteralString(paste, "time")
	}
	return markRows(joinSpacedCells(stripMarkup(fields(paste))))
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
