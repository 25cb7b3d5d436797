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
	{CPP, lazy.Regexp(`(?m)^\s*#\s*include\s*<(bits/.*|\w+)>|\busing\s+namespace\b`)},
	{rust, lazy.Regexp(`(?m)^\s*((pub\s+)?fn\s+\w+\s*[(<]|use\s+std::|impl\s+\w+\s*\{|let\s+mut\s+\w)`)},
	{CPP, lazy.Regexp(`(?m)\bstd::|\bvector\s*<|^\s*public\s*:`)},
	{C, lazy.Regexp(`(?m)^\s*#\s*include\s*[<"]`)},
	{php, lazy.Regexp(`(?m)^\s*(<\?php|(public\s+)?function\s+\w+\s*\(\$\w+[,)].*\s*\{\s*\$)`)},
	{Kotlin, lazy.Regexp(`(?m)^\s*(private\s+)?fun\s+\w+\s*\(`)},
	{swift, lazy.Regexp(`(?m)^\s*(import\s+Foundation\b|func\s+\w+\s*\(\s*(\w+\s+)?\w+\s*:)|\breadLine\(\)![^!=]`)},
	{Go, lazy.Regexp(`(?m)^\s*func\s+\w+\s*\(`)},
	{scala, lazy.Regexp(`(?m)^\s*(import\s+scala\.|object\s+\w+(\s+extends\s+\w+)?\s*\{)`)},
	{dart, lazy.Regexp(`(?m)^\s*import\s+['"]dart:`)},
	{haskell, lazy.Regexp(`(?m)^(main\s*(::\s*IO|=\s*do\b)|import\s+(qualified\s+)?(Data|Control)\.[A-Z])`)},
	{pascal, lazy.Regexp(`(?mi)^end\.\s*$`)},
	{perl, lazy.Regexp(`(?m)^\s*(use\s+strict;|my\s+\(?[$@%]\w)`)},
	{elixir, lazy.Regexp(`(?m)^defmodule\s`)},
	{lua, lazy.Regexp(`(?m)^\s*local\s+(function\b|\w[\w, ]*=)`)},
	{ruby, lazy.Regexp(`(?ms)\bgets\.(chomp|split|to_i)\b|^def\s[^:\n]*$.*^end\s*$`)},
	{Python, lazy.Regexp(`(?m)^\s*def\s+\w+\s*\(.*:|^\s*from\s+\w+\s+import\b|^\s*import\s+[\w, ]+\r?$`)},
	{Java, lazy.Regexp(`\bimport\s+java\.|\bstatic\s+void\s+main\b`)},
	{cSharp, lazy.Regexp(`(?ms)^\s*using\s+System\b|\bConsole\.(Write|Read)|\bpublic\s.*(\.Length\b|\bforeach\s*\(|\[,\])`)},
	{typeScript, lazy.Regexp(`\b(function\s*\w*\s*\(\s*\w+|(const|let)\s+\w+)\s*:\s*(number|string|boolean)\b`)},
	{Java, lazy.Regexp(`\bpublic\s+[\w<>\[\]]+\s+\w+\s*\(`)},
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
