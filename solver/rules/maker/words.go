package maker

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
)

// alphabet lists the letters that the samples have for a name. Words that have the same letters in one sample are
// taken to have the same alphabet, since a short sample shows only some of it.
func (m *Maker) alphabet(name string) []rune {
	lettersOf := func(name string) (letters string) {
		for _, word := range m.seen[name] {
			letters += word.String()
		}
		return letters
	}
	letters := lettersOf(name)
	for f := range m.columns {
		if others := lettersOf(f.Name); f.IsWord && kindsOf(others) == kindsOf(letters) && strings.ContainsAny(letters, others) {
			letters += others
		}
	}
	if letters == "" {
		letters = "abcdefghijklmnopqrstuvwxyz"
	}
	return slices.Compact(slices.Sorted(slices.Values([]rune(letters))))
}

// kindsOf tells which of small letters, capitals and digits a text has.
func kindsOf(letters string) (has [3]bool) {
	for i, kind := range []string{"az", "AZ", "09"} {
		has[i] = strings.ContainsFunc(letters, func(r rune) bool { return rune(kind[0]) <= r && r <= rune(kind[1]) })
	}
	return has
}

// words returns what draws a name's. Few letters, runs and repeated words are what most programs on words get wrong.
func (d *draft) words(f *layout.Part) func(limits.Range) value {
	if d.isFormatted[f.Name] {
		return func(limits.Range) value { return d.formatted(d.seen[f.Name]) }
	}
	letters, mustDiffer := d.alphabet(f.Name), d.left.Promises[f.Name].Copies > 0
	pairs := bracketsIn(letters)
	lengths := d.window(lettersOf(f))
	if mustDiffer && f.Shape == layout.Single && slices.Contains(d.sizes, lettersOf(f)) { // it stands alone, so its letters differ
		return func(limits.Range) value {
			length := min(d.size(lengths), len(letters))
			word := slices.Clone(letters[:min(max(d.kinds, length), len(letters))])
			shuffle(d.rng, word)
			return formula.Text(string(word[:length]))
		}
	}
	if !mustDiffer {
		letters = letters[:min(len(letters), d.kinds)]
	}
	runs, repeats := pick(d.rng, []float64{0, 0, 0.5, 0.9}), pick(d.rng, []float64{0, 0.3, 0.7})
	var made []value
	return func(limits.Range) value {
		if !mustDiffer && made != nil && d.rng.Float64() < repeats {
			return pick(d.rng, made)
		}
		word := make([]rune, d.size(lengths))
		for i := range word {
			if word[i] = pick(d.rng, letters); i > 0 && d.rng.Float64() < runs {
				word[i] = word[i-1]
			}
		}
		if pairs != nil && d.rng.IntN(3) > 0 {
			d.nest(word, pairs)
		}
		made = append(made, formula.Text(string(word)))
		return made[len(made)-1]
	}
}

// digitsWithSigns matches a time, a date or a fraction. Not every word of the same letters is one.
var digitsWithSigns = lazy.Regexp(`^-?\d+([:./]\d+|(-\d+){2})+$`)

// formatted takes each number of a word from the same place in one of some others.
func (d *draft) formatted(seen []value) value {
	word, place := pick(d.rng, seen).String(), -1
	return formula.Text(digits().ReplaceAllStringFunc(word, func(own string) string {
		others := digits().FindAllString(pick(d.rng, seen).String(), -1)
		if place++; place < len(others) {
			return others[place]
		}
		return own
	}))
}

var digits = lazy.Regexp(`\d+`)

func bracketsIn(letters []rune) (pairs []string) {
	for _, pair := range []string{"()", "[]", "{}", "<>"} {
		if slices.Contains(letters, rune(pair[0])) && slices.Contains(letters, rune(pair[1])) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// nest makes the brackets of a word match, or nearly, which chance would hardly do.
func (d *draft) nest(word []rune, pairs []string) {
	var places []int
	for i, letter := range word {
		if strings.ContainsRune(strings.Join(pairs, ""), letter) {
			places = append(places, i)
		}
	}
	var open []rune
	for i, at := range places {
		if len(open) > 0 && (len(open) >= len(places)-i || d.rng.IntN(2) == 0) {
			word[at], open = open[len(open)-1], open[:len(open)-1]
		} else {
			pair := pick(d.rng, pairs)
			word[at], open = rune(pair[0]), append(open, rune(pair[1]))
		}
	}
	if places != nil && d.rng.IntN(2) == 0 {
		i, j := pick(d.rng, places), pick(d.rng, places)
		word[i], word[j] = word[j], word[i]
	}
}
