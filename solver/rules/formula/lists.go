package formula

import (
	"slices"
	"unicode/utf8"
)

func hasPredicate(op Op) bool { return op == "map" || op == "filter" || op == "all" || op == "any" }

func (b *Bound) listOperation(op Op, args []Term) func() Value {
	switch op {
	case ListOf:
		return func() Value { return List(values(args)...) }
	case Index:
		return func() Value { return b.index(b.list(args[0].Value()), b.whole(args[1].Value())) }
	case Slice:
		return func() Value { return b.slice(args[0].Value(), b.whole(args[1].Value()), b.whole(args[2].Value())) }
	case "in":
		return func() Value { return Bool(b.isIn(args[0].Value(), args[1].Value())) }
	case "len":
		return func() Value { return Int(b.list(args[0].Value()).Len()) }
	case "sum":
		return func() Value { return b.sum(b.list(args[0].Value())) }
	case "concat":
		return func() Value {
			lists := values(args)
			areTexts := !slices.ContainsFunc(lists, Value.IsList)
			return joined(b.concat(lists...), areTexts)
		}
	case "sort":
		return func() Value { return b.sorted(values(args)) }
	case "distinct":
		return func() Value { return Bool(b.isDistinct(args[0].Value())) }
	case "map":
		return func() Value { return b.mapped(b.list(args[0].Value()), &args[1]) }
	case "filter":
		return func() Value { return b.filtered(b.list(args[0].Value()), &args[1]) }
	default:
		wanted := op == "any"
		return func() Value { return Bool(b.finds(b.list(args[0].Value()), &args[1], wanted) == wanted) }
	}
}

func values(terms []Term) []Value {
	all := make([]Value, len(terms))
	for i := range terms {
		all[i] = terms[i].Value()
	}
	return all
}

// list returns a value that must be one. A text is the list of its letters.
func (b *Bound) list(v Value) Value {
	switch {
	case v.IsList():
		return v
	case !v.IsText():
		b.fail(mismatched)
		return List()
	}
	s := v.String()
	if !b.reserve(len(s), 4) || utf8.RuneCountInString(s) == len(s) {
		return View(len(s), func(i int) Value { return Letter(rune(s[i])) })
	}
	letters := []rune(s)
	return View(len(letters), func(i int) Value { return Letter(letters[i]) })
}

// index counts from the end if it is negative.
func (b *Bound) index(all Value, i int) Value {
	switch length := all.Len(); {
	case length == 0:
		return b.fail(ErrEmpty)
	case i >= length || i < -length:
		return b.fail(noSuchItem(i, length))
	default:
		return all.At((i + length) % length)
	}
}

func (b *Bound) slice(v Value, from, to int) Value {
	all := b.list(v)
	within := func(i int) int {
		if i < 0 {
			i += all.Len()
		}
		return max(0, min(i, all.Len()))
	}
	to = within(to)
	from = min(within(from), to)
	if v.IsText() {
		return Text(string([]rune(v.String())[from:to]))
	}
	return View(to-from, func(i int) Value { return all.At(from + i) })
}

func (b *Bound) isIn(v, all Value) bool {
	all = b.list(all)
	for i := 0; i < all.Len() && b.spend(1); i++ {
		if b.equal(v, all.At(i)) {
			return true
		}
	}
	return false
}

// extreme returns the first of some numbers, or of the numbers in some lists, that no other beats.
func (b *Bound) extreme(args []Term, greatest bool) Value {
	best := contest{Bound: b, beats: -1}
	if greatest {
		best.beats = 1
	}
	for i := range args {
		best.enter(args[i].Value())
	}
	if !best.isHeld {
		return b.fail(ErrEmpty)
	}
	return best.holder
}

type contest struct {
	*Bound
	beats  int // what comparing a better number gives
	holder Value
	isHeld bool
}

func (c *contest) enter(v Value) {
	switch {
	case v.IsList():
		for i := 0; i < v.Len() && c.spend(1); i++ {
			c.enter(v.At(i))
		}
	case !v.IsNumber():
		c.fail(notANumber(v))
	case !c.isHeld || c.compare(v, c.holder) == c.beats:
		c.holder, c.isHeld = v, true
	}
}

func (b *Bound) sum(all Value) (total Value) {
	for i := 0; i < all.Len() && b.spend(1); i++ {
		total = b.calculate('+', total, all.At(i))
	}
	return total
}

func (b *Bound) concat(lists ...Value) []Value {
	count := 0
	for i := range lists {
		lists[i] = b.list(lists[i])
		count += lists[i].Len()
	}
	if !b.reserve(count, valueBytes) {
		return nil
	}
	items := make([]Value, 0, count)
	for _, all := range lists {
		for i := range all.Len() {
			items = append(items, all.At(i))
		}
	}
	return items
}

// sorted takes a list, and perhaps "asc" or "desc".
func (b *Bound) sorted(args []Value) Value {
	descending := len(args) == 2 && args[1] == Text("desc")
	if len(args) == 2 && !descending && args[1] != Text("asc") {
		return b.fail(mismatched)
	}
	items := b.concat(args[0])
	slices.SortFunc(items, func(x, y Value) int {
		if !b.spend(1) { // all items are then equal, which ends the sort soon
			return 0
		}
		return b.compare(x, y)
	})
	if descending {
		slices.Reverse(items)
	}
	return joined(items, args[0].IsText())
}

// joined makes a list of some items, or a text of the letters that came from texts.
func joined(items []Value, areLetters bool) Value {
	if !areLetters {
		return List(items...)
	}
	letters := make([]rune, len(items))
	for i, item := range items {
		letters[i] = rune(item.n)
	}
	return Text(string(letters))
}

func (b *Bound) isDistinct(v Value) bool {
	const keyBytes = 48
	all := b.list(v)
	if !b.reserve(all.Len(), keyBytes) {
		return false
	}
	seen := make(map[string]bool, all.Len())
	var key []byte
	for i := 0; i < all.Len() && len(seen) == i; i++ {
		key = b.Pack(key[:0], all.At(i))
		seen[string(key)] = true
	}
	return len(seen) == all.Len()
}

// visit makes an item the one that a predicate sees, and reports whether the run may go on.
func (b *Bound) visit(all Value, i int) bool {
	b.item, b.place.n = all.At(i), i
	return b.spend(b.nodes)
}

func (b *Bound) mapped(all Value, each *Term) Value {
	if !b.reserve(all.Len(), valueBytes) {
		return List()
	}
	items := make([]Value, all.Len())
	for i := 0; i < len(items) && b.visit(all, i); i++ {
		items[i] = each.Value()
	}
	return List(items...)
}

func (b *Bound) filtered(all Value, condition *Term) Value {
	var items []Value
	for i := 0; i < all.Len() && b.visit(all, i); i++ {
		if b.holds(condition.Value()) && (len(items) < cap(items) || b.reserve(2*len(items), valueBytes)) {
			items = append(items, b.item)
		}
	}
	return List(items...)
}

// finds reports whether a condition is as wanted for some item.
func (b *Bound) finds(all Value, condition *Term, wanted bool) bool {
	for i := 0; i < all.Len() && b.visit(all, i); i++ {
		if b.holds(condition.Value()) == wanted {
			return true
		}
	}
	return false
}
