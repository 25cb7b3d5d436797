package standin

import "iter"

// recent is a map that forgets its oldest key beyond [history] keys, which
// keeps memory flat under load. The zero value is empty.
type recent[V any] struct {
	values map[string]V
	keys   []string // a ring, once it is full
	oldest int
}

func (r *recent[V]) get(key string) (V, bool) {
	value, ok := r.values[key]
	return value, ok
}

func (r *recent[V]) put(key string, value V) {
	if r.values == nil {
		r.values = map[string]V{}
	}
	switch _, known := r.values[key]; {
	case known:
	case len(r.keys) < history:
		r.keys = append(r.keys, key)
	default:
		delete(r.values, r.keys[r.oldest])
		r.keys[r.oldest] = key
		r.oldest = (r.oldest + 1) % history
	}
	r.values[key] = value
}

// remove forgets a key, which must not be put again.
func (r *recent[V]) remove(key string) {
	delete(r.values, key)
}

// all yields the values, oldest first.
func (r *recent[V]) all() iter.Seq[V] {
	return func(yield func(V) bool) {
		for i := range r.keys {
			value, ok := r.values[r.keys[(r.oldest+i)%len(r.keys)]]
			if ok && !yield(value) {
				return
			}
		}
	}
}
