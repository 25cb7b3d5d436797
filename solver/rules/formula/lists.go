package formula

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/vm/runtime"
)

// IsList reports whether a value is a list.
func IsList(value Value) bool { return reflect.ValueOf(value).Kind() == reflect.Slice }

// IsEmpty reports whether a value is a list with no items.
func IsEmpty(value Value) bool { return IsList(value) && length(value) == 0 }

func length(list Value) int { return reflect.ValueOf(list).Len() }

// Items yields those of a list, with their places.
func Items(list Value) iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		items := reflect.ValueOf(list)
		for i := range items.Len() {
			if !yield(i, items.Index(i).Interface()) {
				return
			}
		}
	}
}

// equal takes a number in quotes for the number, since a cell that reads as one is one: `next == "1"`.
func equal(a, b Value) bool {
	if _, isText := a.(string); isText {
		a, b = b, a
	}
	n, isNumber := a.(int)
	if digits, isText := b.(string); isNumber && isText {
		return strconv.Itoa(n) == digits
	}
	return runtime.Equal(a, b)
}

func isIn(value, list Value) (Value, error) {
	if !IsList(list) {
		return nil, mismatched
	}
	for _, item := range Items(list) {
		if equal(value, item) {
			return true, nil
		}
	}
	return false, nil
}

// flatten yields what a value holds that is not a list, and reports whether it got to the end.
func flatten(value Value, yield func(Value) bool) bool {
	if !IsList(value) {
		return yield(value)
	}
	for _, item := range Items(value) {
		if !flatten(item, yield) {
			return false
		}
	}
	return true
}

// extreme returns the first of some numbers, or of the numbers in some lists, that no other beats.
func extreme(values []Value, beats func(a, b Value) (bool, error)) (best Value, err error) {
	flatten(values, func(value Value) bool {
		if best == nil {
			best = value
		}
		var better bool
		if better, err = beats(value, best); better {
			best = value
		}
		return err == nil
	})
	if best == nil {
		return nil, ErrEmpty
	}
	return best, err
}

func greatest(_ *run, values []Value) (Value, error) {
	return extreme(values, func(a, b Value) (bool, error) { return Less(b, a) })
}

func least(_ *run, values []Value) (Value, error) { return extreme(values, Less) }

func sum(_ *run, arguments []Value) (total Value, err error) {
	if !IsList(arguments[0]) {
		return nil, mismatched
	}
	total = 0
	for _, item := range Items(arguments[0]) {
		if total, err = calculate("+", total, item); err != nil {
			break
		}
	}
	return total, err
}

func concat(r *run, lists []Value) (Value, error) {
	count := 0
	for _, list := range lists {
		if !IsList(list) {
			return nil, mismatched
		}
		count += length(list)
	}
	if err := r.spend(count, count); err != nil {
		return nil, err
	}
	all := make([]Value, 0, count)
	for _, list := range lists {
		for _, item := range Items(list) {
			all = append(all, item)
		}
	}
	return all, nil
}

// sorted takes a list of numbers or of texts, and perhaps "asc" or "desc".
func sorted(r *run, arguments []Value) (Value, error) {
	descending := len(arguments) == 2 && arguments[1] == "desc"
	ascending := len(arguments) == 1 || len(arguments) == 2 && arguments[1] == "asc"
	if !ascending && !descending {
		return nil, mismatched
	}
	copied, err := concat(r, arguments[:1])
	items, _ := copied.([]Value)
	slices.SortFunc(items, func(a, b Value) (order int) {
		if err == nil { // after an error all items are equal, which ends the sort soon
			order, err = compare(a, b)
			err = cmp.Or(err, r.spend(1, 0))
		}
		return order
	})
	if descending {
		slices.Reverse(items)
	}
	return items, err
}

func compare(a, b Value) (int, error) {
	left, leftIsText := a.(string)
	if right, rightIsText := b.(string); leftIsText && rightIsText {
		return strings.Compare(left, right), nil
	}
	if isLess, err := Less(a, b); isLess || err != nil {
		return -1, err
	}
	if isMore, _ := Less(b, a); isMore {
		return 1, nil
	}
	return 0, nil
}
