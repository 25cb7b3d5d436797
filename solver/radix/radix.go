// Package radix is the queue of a search whose moves have prices: a radix heap.
package radix

import "math/bits"

// Queue gives its items back a cost at a time, the cheapest first, and in the order in which they came.
// No item may cost less than those last taken. An item is moved at most once for each bit of its
// move's price, so small prices make it a row of buckets, and large ones need no other queue.
type Queue[Item any] struct {
	// buckets sorts the items by the highest bit in which their cost differs from last.
	buckets [bits.UintSize + 1][]entry[Item]
	last    int
	length  int
}

type entry[Item any] struct {
	cost int
	item Item
}

// Len is how many items are waiting.
func (q *Queue[Item]) Len() int { return q.length }

// Push adds an item.
func (q *Queue[Item]) Push(cost int, item Item) {
	q.place(entry[Item]{cost, item})
	q.length++
}

func (q *Queue[Item]) place(e entry[Item]) {
	bucket := &q.buckets[bits.Len(uint(e.cost^q.last))]
	*bucket = append(*bucket, e)
}

// Take removes all the cheapest items, and appends them to a slice. The queue must not be empty.
func (q *Queue[Item]) Take(items []Item) (cost int, _ []Item) {
	first := 0
	for len(q.buckets[first]) == 0 {
		first++
	}
	bucket := q.buckets[first]
	q.buckets[first], q.last = bucket[:0], bucket[0].cost
	for _, e := range bucket {
		q.last = min(q.last, e.cost)
	}
	for _, e := range bucket {
		if e.cost > q.last {
			q.place(e)
			continue
		}
		items = append(items, e.item)
		q.length--
	}
	return q.last, items
}
