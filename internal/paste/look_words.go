package paste

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/problems"
	"escapebot/render"
)

// word is a stretch of a paste between spaces or markup.
type word struct {
	text   string
	line   int32 // counting the brackets and slashes that stand for line breaks
	source int32 // the line that it was pasted on
	row    bool  // it is a board's row, perhaps a damaged one
}

func (w word) width() int { return utf8.RuneCountInString(w.text) }

// spellings turns our own emoji back into cells.
var spellings = func() *strings.Replacer {
	var pairs []string
	tiles := []*render.Tile{render.Floor, render.Wall, render.Trail}
	for _, p := range problems.ByLook {
		tiles = append(tiles, p.In.Look.Tiles...)
	}
	for _, tile := range tiles {
		pairs = append(pairs, normalise(tile.Emoji), string(tile.Cell), tile.Shortcode, string(tile.Cell))
	}
	return strings.NewReplacer(pairs...)
}()

// scan cuts a paste into words and marks those that are rows. It gives up as nearRows does.
func scan(clean string) (words []word, ok bool) {
	words, ok = nearRows(joinSpacedCells(stripMarkup(fields(spellings.Replace(clean)))))
	return markRows(dropNotes(words)), ok
}

func fields(paste string) iter.Seq[word] {
	return func(yield func(word) bool) {
		var line int32
		for text := range strings.Lines(paste) {
			for field := range strings.FieldsSeq(text) {
				if !yield(word{text: field, line: line, source: line}) {
					return
				}
			}
			line++
		}
	}
}

// stripMarkup splits fields at markup. A field as wide as the clean row beside
// it stays whole: the comma in "#.,.#" is a typo.
func stripMarkup(fields iter.Seq[word]) iter.Seq[word] {
	return func(yield func(word) bool) {
		var breaks int32
		var before, field word
		emit := func(text string) bool {
			return text == "" || yield(word{text: text, line: field.line + breaks, source: field.source})
		}
		split := func(after word) bool {
			twin := func(w word) bool { return w.width() == field.width() && isCleanRow(w.text) }
			if !strings.ContainsAny(field.text, separators+breakers+emphasis) ||
				!strings.ContainsAny(field.text, quotes) && (twin(before) || twin(after)) {
				return emit(field.text)
			}
			for rest := field.text; rest != ""; {
				end := strings.IndexAny(rest, separators+breakers)
				if end < 0 {
					end = len(rest)
				}
				if !emit(strings.Trim(rest[:end], emphasis)) {
					return false
				}
				_, markup := utf8.DecodeRuneInString(rest[end:])
				if strings.ContainsAny(rest[end:end+markup], breakers) {
					breaks++
				}
				rest = rest[end+markup:]
			}
			return true
		}
		for after := range fields {
			if !split(after) {
				return
			}
			before, field = field, after
		}
		split(word{})
	}
}

// joinSpacedCells turns a debug print's "# . R #" into one word.
func joinSpacedCells(words iter.Seq[word]) iter.Seq[word] {
	return func(yield func(word) bool) {
		var first word
		var cells []byte
		flush := func() bool {
			joined := string(cells)
			if cells = cells[:0]; utf8.RuneCountInString(joined) > 1 && (isRow(joined) || joined == "##") {
				first.text = joined
				return yield(first)
			}
			for i, cell := range joined {
				if first.text = joined[i:][:utf8.RuneLen(cell)]; !yield(first) {
					return false
				}
			}
			return true
		}
		for w := range words {
			lone := isLoneCell(w)
			if (!lone || w.line != first.line) && !flush() || !lone && !yield(w) {
				return
			}
			if lone {
				first, cells = w, append(cells, w.text...)
			}
		}
		flush()
	}
}

// isLoneCell leaves digits out, for they make "# 3 5" a comment's size line.
func isLoneCell(w word) bool { return w.width() == 1 && (w.text[0] < '1' || w.text[0] > '9') }

// maxStrayRows is how many rows may go by with no board among them.
const maxStrayRows = 50_000

// nearRows collects the words, but for the middle of any long stretch with no row in it, which may be megabytes.
// It gives up on a long stretch of rows with no board in it, for each takes many times its size to keep.
func nearRows(words iter.Seq[word]) (kept []word, ok bool) {
	const near = 4096
	var since, rows, checked int
	for w := range words {
		if w.row = isRow(w.text); w.row {
			since, rows = 0, rows+1
		} else if since++; since == 3*near {
			kept, since = slices.Delete(kept, len(kept)-2*near, len(kept)-near), 2*near
		}
		kept = append(kept, w)
		if rows == maxStrayRows {
			if !holdsBoard(kept[checked:]) {
				return nil, false
			}
			rows, checked = 0, len(kept)
		}
	}
	return kept, true
}

// dropNotes takes out what shares a line with a row, where the next line has a row just as wide: a remark,
// a call, or a comment's mark. What comes first on a line goes only if the line above has its like.
func dropNotes(words []word) []word {
	kept, last, lastWasLed := words[:0], -1, false
	for i := range words {
		w := withoutEnding(words, i)
		if !w.row {
			kept = append(kept, w)
			continue
		}
		led := at(kept, len(kept)-1).source == w.source && len(kept) > 0
		if above := at(kept, last); w.source == above.source+1 && w.width() == above.width() && isCleanRow(w.text) && isCleanRow(above.text) {
			// "#### Board" above a wall is a heading, unless the wall has a note too.
			isHeading := above.isSolid() && w.isSolid() && !at(kept, last-1).row && at(words, i+1).source != w.source
			if led && lastWasLed || !led && !isHeading {
				kept = kept[:last+1]
			}
		}
		kept, last, lastWasLed = append(kept, w), len(kept), led
	}
	return kept
}

// withoutEnding frees the last row from the punctuation or the particle that ends a sentence.
// A full stop is a cell too, so it goes only from a row of wall.
func withoutEnding(words []word, i int) word {
	w, above := words[i], at(words, i-1)
	if !above.row || at(words, i+1).row || len(w.text) <= len(above.text) || !isCleanRow(w.text[:len(above.text)]) {
		return w
	}
	row, ending := w.text[:len(above.text)], w.text[len(above.text):]
	solid := strings.Trim(row, "#") == ""
	if (solid || !above.isSolid() || strings.Trim(row, ".") != "") && !strings.ContainsFunc(ending, func(r rune) bool {
		return r != '?' && r != '!' && !unicode.Is(unicode.Hangul, r) && (r != '.' || !solid)
	}) {
		w.text, w.row = row, true
	}
	return w
}
