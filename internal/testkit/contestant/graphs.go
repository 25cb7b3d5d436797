package contestant

import "slices"

// networks closes the matrix under "linked through another", and counts the computers that are the lowest of theirs.
func networks(in *reader) string {
	var n int
	var linked grid
	in.arguments(&n, &linked)
	for through := range n {
		for c := range linked.all {
			linked[c.row][c.col] |= linked[c.row][through] & linked[through][c.col]
		}
	}
	count := 0
	for i, row := range linked {
		if !slices.Contains(row[:i], 1) {
			count++
		}
	}
	return returned(count)
}

// wordLadder keeps the words that can be had after exactly so many steps, trying every letter in every place.
func wordLadder(in *reader) string {
	var begin, target string
	var words []string
	in.arguments(&begin, &target, &words)
	now := map[string]bool{begin: true}
	for steps := 1; steps <= len(words); steps++ {
		next := map[string]bool{}
		for word := range now {
			for i := range word {
				for letter := 'a'; letter <= 'z'; letter++ {
					if changed := word[:i] + string(letter) + word[i+1:]; changed != word && slices.Contains(words, changed) {
						next[changed] = true
					}
				}
			}
		}
		if next[target] {
			return returned(steps)
		}
		now = next
	}
	return returned(0)
}
