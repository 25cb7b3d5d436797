package standin

import "unicode/utf8"

// checkLength counts code points, as Discord does.
func checkLength(what, text string, least, most int) error {
	if n := utf8.RuneCountInString(text); n < least || n > most {
		return invalid("%s has %d characters, and must have %d to %d", what, n, least, most)
	}
	return nil
}

func checkCount(what string, n, least, most int) error {
	if n < least || n > most {
		return invalid("there are %d %s, and there must be %d to %d", n, what, least, most)
	}
	return nil
}

func checkEach[T any](items []T, check func(T) error) error {
	for _, item := range items {
		if err := check(item); err != nil {
			return err
		}
	}
	return nil
}

// checkUnique refuses two items with the same key, unless it is empty.
func checkUnique[T any](what string, items []T, key func(T) string) error {
	seen := make(map[string]bool, len(items))
	for _, item := range items {
		k := key(item)
		if seen[k] && k != "" {
			return invalid("%s %q is used twice", what, k)
		}
		seen[k] = true
	}
	return nil
}
