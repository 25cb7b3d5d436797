package formula

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Value is a number, a truth, a text, a list or a record. The zero Value is the whole number 0.
// Only a list, a fraction or a long text takes memory of its own, so a search can make millions of the others.
type Value struct {
	n    int
	form form // nil for a whole number
}

// form says what a value's n is.
type form interface{ isForm() }

type (
	truth    struct{} // 1 or 0
	fraction float64  // nothing: this is the number
	letter   struct{} // the one character of a text
	word     string   // nothing: this is any other text

	list struct { // its length
		items []Value
		at    func(i int) Value // in place of the items, for a view of something else
	}
	table struct { // the place of one of its records
		fields []string
		at     func(record, field int) Value
	}
)

func (truth) isForm()    {}
func (fraction) isForm() {}
func (letter) isForm()   {}
func (word) isForm()     {}
func (*list) isForm()    {}
func (*table) isForm()   {}

// Int returns a whole number.
func Int(n int) Value { return Value{n: n} }

// Bool returns a truth.
func Bool(holds bool) Value {
	v := Value{form: truth{}}
	if holds {
		v.n = 1
	}
	return v
}

func float(x float64) Value { return Value{form: fraction(x)} }

// Letter returns the text of one character.
func Letter(char rune) Value { return Value{int(char), letter{}} }

// Text returns one.
func Text(s string) Value {
	if char, size := utf8.DecodeRuneInString(s); size == len(s) && s != "" {
		return Letter(char)
	}
	return Value{form: word(s)}
}

// List returns one that keeps the items.
func List(items ...Value) Value { return Value{len(items), &list{items: items}} }

// View returns a list whose items are fetched when they are needed.
func View(length int, at func(i int) Value) Value { return Value{length, &list{at: at}} }

// Numbers returns a view of some.
func Numbers(all []int) Value { return View(len(all), func(i int) Value { return Int(all[i]) }) }

// Records returns a view of so many, with the same fields.
func Records(count int, fields []string, at func(record, field int) Value) Value {
	t := &table{fields, at}
	return View(count, func(i int) Value { return Value{i, t} })
}

// IsInt reports whether the value is a whole number that was never a fraction, and returns it.
func (v Value) IsInt() (int, bool) { return v.n, v.form == nil }

// Whole returns the whole number that the value is, if it is one.
func (v Value) Whole() (int, bool) {
	if _, isFraction := v.form.(fraction); isFraction {
		x := v.float()
		return int(x), x == math.Trunc(x) && math.Abs(x) <= maxExact
	}
	return v.IsInt()
}

func (v Value) float() float64 { return float64(v.form.(fraction)) }

// IsNumber reports whether the value is one.
func (v Value) IsNumber() bool {
	_, isFraction := v.form.(fraction)
	return v.form == nil || isFraction
}

// Letter returns the one character that a text has, if it has just one.
func (v Value) Letter() (rune, bool) {
	_, isLetter := v.form.(letter)
	return rune(v.n), isLetter
}

// IsText reports whether the value is one.
func (v Value) IsText() bool {
	switch v.form.(type) {
	case letter, word:
		return true
	default:
		return false
	}
}

// IsList reports whether the value has items. A record's are its fields.
func (v Value) IsList() bool {
	switch v.form.(type) {
	case *list, *table:
		return true
	default:
		return false
	}
}

// IsEmpty reports whether the value is a list with no items.
func (v Value) IsEmpty() bool { return v.IsList() && v.Len() == 0 }

// Fields names a record's. They are nil for any other value.
func (v Value) Fields() []string {
	if t, isRecord := v.form.(*table); isRecord {
		return t.fields
	}
	return nil
}

// Len counts a list's items.
func (v Value) Len() int {
	if t, isRecord := v.form.(*table); isRecord {
		return len(t.fields)
	}
	return v.n
}

// At returns one of a list's items.
func (v Value) At(i int) Value {
	l, isPlain := v.form.(*list)
	switch {
	case !isPlain:
		return v.form.(*table).at(v.n, i)
	case l.at != nil:
		return l.at(i)
	default:
		return l.items[i]
	}
}

// Items yields a list's, with their places.
func (v Value) Items() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		for i, length := 0, v.Len(); i < length && yield(i, v.At(i)); {
			i++
		}
	}
}

// String writes a value that is no list as it is printed, and any list in brackets. A long list is cut short.
func (v Value) String() string {
	const longest = 1 << 12
	switch form := v.form.(type) {
	case nil:
		return strconv.Itoa(v.n)
	case truth:
		return strconv.FormatBool(v.n == 1)
	case fraction:
		return strconv.FormatFloat(v.float(), 'f', -1, 64)
	case letter:
		return string(rune(v.n))
	case word:
		return string(form)
	}
	var items []string
	length := 0
	for _, item := range v.Items() {
		if length > longest {
			items = append(items, "…")
			break
		}
		items = append(items, item.String())
		length += 1 + len(items[len(items)-1])
	}
	return "[" + strings.Join(items, " ") + "]"
}
