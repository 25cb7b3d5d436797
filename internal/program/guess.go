package program

import (
	"regexp"

	"escapebot/internal/lazy"
)

// signs are what only one language's code is likely to hold. Those of the later languages may stand in the earlier ones' code too.
var signs = []struct {
	language *Language
	pattern  func() *regexp.Regexp
}{
	{CPP, lazy.Regexp(`(?m)^\s*#\s*include\s*<(bits/.*|\w+)>|\busing\s+namespace\b|\bstd::|\bvector\s*<|^\s*public\s*:`)},
	{C, lazy.Regexp(`(?m)^\s*#\s*include\s*[<"]`)},
	{Kotlin, lazy.Regexp(`(?m)^\s*fun\s+\w+\s*\(`)},
	{Go, lazy.Regexp(`(?m)^\s*func\s+main\s*\(`)},
	{Python, lazy.Regexp(`(?m)^\s*def\s+\w+\s*\(.*:|^\s*from\s+\w+\s+import\b|^\s*import\s+[\w, ]+\r?$`)},
	{Java, lazy.Regexp(`\bimport\s+java\.|\bstatic\s+void\s+main\b|\bpublic\s+[\w<>\[\]]+\s+\w+\s*\(`)},
	{JavaScript, lazy.Regexp(`\bconsole\.log\b|\brequire\s*\(|\bfunction\b\s*\w*\s*\(|\b(const|let)\s+[\w\[{]`)},
	{Python, lazy.Regexp(`(?m)^\s*print\(|\binput\(\)|\bin\s+range\(`)},
}

// Guess returns the language that some code looks like, or nil.
func Guess(code string) *Language {
	for _, sign := range signs {
		if sign.pattern().MatchString(code) {
			return sign.language
		}
	}
	return nil
}
