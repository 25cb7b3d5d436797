package program

import (
	"regexp"
	"sync"
)

// pattern compiles when it is first used, so that the commands that run no code start sooner.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// signs are what only one language's code is likely to hold. Those of the later languages may stand in the earlier ones' code too.
var signs = []struct {
	language *Language
	pattern  func() *regexp.Regexp
}{
	{CPP, pattern(`(?m)^\s*#\s*include\s*<(bits/.*|\w+)>|\busing\s+namespace\b|\bstd::|\bvector\s*<|^\s*public\s*:`)},
	{C, pattern(`(?m)^\s*#\s*include\s*[<"]`)},
	{Kotlin, pattern(`(?m)^\s*fun\s+\w+\s*\(`)},
	{Go, pattern(`(?m)^\s*func\s+main\s*\(`)},
	{Python, pattern(`(?m)^\s*def\s+\w+\s*\(.*:|^\s*from\s+\w+\s+import\b|^\s*import\s+[\w, ]+\r?$`)},
	{Java, pattern(`\bimport\s+java\.|\bstatic\s+void\s+main\b|\bpublic\s+[\w<>\[\]]+\s+\w+\s*\(`)},
	{JavaScript, pattern(`\bconsole\.log\b|\brequire\s*\(|\bfunction\b\s*\w*\s*\(|\b(const|let)\s+[\w\[{]`)},
	{Python, pattern(`(?m)^\s*print\(|\binput\(\)|\bin\s+range\(`)},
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
