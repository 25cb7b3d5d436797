package program

import (
	"regexp"
	"strings"

	"escapebot/internal/lazy"
)

// syntax is as much of a language as it takes to find its functions and its lasting variables. It is no parser:
// what it finds is either checked by the compiler, or offered only as a lead.
type syntax struct {
	noise    func() *regexp.Regexp // comments and strings
	reads    func() *regexp.Regexp // a sign of a whole program, which reads its input
	function func() *regexp.Regexp // a function's head up to its "(", with its name and any returned type as groups
	variable func() *regexp.Regexp // a declaration outside functions, whose last group lists the names
	indented bool                  // blocks have no braces
}

const (
	identifier = `[\pL_$][\pL\pN_$]*`
	slashNoise = `//[^\n]*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`

	typedFunction = `(?P<returns>[\w>\]&*]+)[\s&*]+(?P<name>` + identifier + `)\s*\(`
)

var (
	pythonSyntax = &syntax{
		noise:    lazy.Regexp(`#[^\n]*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`),
		reads:    lazy.Regexp(`\b(?:(?:raw_)?input|open|os\.read)\s*\(|\bstdin\b|\bfileinput\b`),
		function: lazy.Regexp(`\bdef\s+(?P<name>` + identifier + `)\s*\(`),
		variable: lazy.Regexp(`(?m)^[ \t]*([\pL_][\pL\pN_, ]*?)\s*(?::[^=\n]+)?=[^=]`),
		indented: true,
	}
	javaSyntax = &syntax{
		noise:    lazy.Regexp(`(?s:""".*?""")|` + slashNoise),
		reads:    lazy.Regexp(`\bSystem\s*\.\s*in\b|\bnew\s+File\w*\s*\(|\bFileDescriptor\b`),
		function: lazy.Regexp(typedFunction),
		variable: lazy.Regexp(`\bstatic\s+([^;{}()=]*(?:=[^;]*)?);`),
	}
	cppSyntax = &syntax{
		noise:    lazy.Regexp(`\d(?:'\d+)+|` + slashNoise),
		reads:    lazy.Regexp(`\bcin\s*(?:>>|,|\.\s*(?:get|read))|\b(?:f?scanf|getchar\w*|f?gets|f?getc|fread|ifstream)\b|\bread\s*\(\s*0`),
		function: lazy.Regexp(typedFunction),
		variable: lazy.Regexp(`([^;{}()=#]*(?:[=(][^;]*)?);`),
	}
	javaScriptSyntax = &syntax{
		noise:    lazy.Regexp("`[^`]*`|" + slashNoise),
		reads:    lazy.Regexp(`\b(?:stdin|readFileSync|readSync|createInterface)\b`),
		function: lazy.Regexp(`\bfunction\s+(?P<name>` + identifier + `)\s*\(|\b(?:var|let|const)\s+(?P<name>` + identifier + `)\s*=\s*(?:function\b\s*\w*\s*)?\(`),
		variable: lazy.Regexp(`\b(?:var|let|const)\s+([^;\n]*)`),
	}
)

// bare blanks the comments and strings of some code, but for a mark where a string begins. Every other byte keeps its place.
func (s *syntax) bare(code string) string {
	return s.noise().ReplaceAllStringFunc(code, func(noise string) string {
		blank := []byte(noise)
		for i, char := range blank {
			if char != '\n' {
				blank[i] = ' '
			}
		}
		if strings.ContainsAny(noise[:1], "\"'`") {
			blank[0] = '"'
		}
		return string(blank)
	})
}

// closing returns the place after the bracket that closes the one at a place, or else the end.
func closing(bare string, at int) int {
	for depth := 0; at < len(bare); at++ {
		switch bare[at] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return len(bare)
}

// splitOutside splits a list at the commas that are in no brackets, and leaves empty items out.
func splitOutside(list string) (items []string) {
	depth, start := 0, 0
	for i, char := range list + "," {
		switch {
		case strings.ContainsRune("([{<", char):
			depth++
		case strings.ContainsRune(")]}>", char):
			depth--
		case char == ',' && depth <= 0 || i == len(list):
			if item := strings.TrimSpace(list[start:i]); item != "" {
				items = append(items, item)
			}
			start = i + 1
		}
	}
	return items
}

// blockEnd returns where the block ends whose head spans some places. It is the head's end if no block follows.
func (s *syntax) blockEnd(bare string, start, end int) int {
	if !s.indented {
		if open := opensBlock().FindStringIndex(bare[end:min(len(bare), end+longestHead)]); open != nil {
			return closing(bare, end+open[1]-1)
		}
		return end
	}
	indent, isFirst := start-strings.LastIndex(bare[:start], "\n")-1, true
	for line := range strings.Lines(bare[end:]) {
		if words := strings.TrimLeft(line, " \t\r\n"); !isFirst && words != "" && len(line)-len(words) <= indent {
			break
		}
		end, isFirst = end+len(line), false
	}
	return end
}

// longestHead is the most that stands between a name or its parameters and the block, comments included.
const longestHead = 1000

var opensBlock = lazy.Regexp(`^(?:[\pL\pN_$\s,.:<>]|=>|->)*\{`)
