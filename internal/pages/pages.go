// Package pages makes room for the largest inputs. Linux hands memory over 4 KB at a time unless it is asked
// for huge pages, and for a million cells that takes longer than reading them.
package pages

import "reflect"

const (
	hugePage  = 2 << 20
	leastHuge = hugePage / 4 // a smaller slice would leave most of a huge page unused
)

// Room returns an empty slice whose capacity is about to be filled.
func Room[T ~uint8 | ~int32](capacity int) []T {
	room := make([]T, 0, capacity)
	if size := uintptr(capacity) * reflect.TypeFor[T]().Size(); size >= leastHuge {
		// Only a whole, aligned page can be huge, so the range takes in a little of the heap on either side.
		start := reflect.ValueOf(room).Pointer()
		preferHuge(start/hugePage*hugePage, (start+size+hugePage-1)/hugePage*hugePage)
	}
	return room
}
