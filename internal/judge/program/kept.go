package program

import (
	"regexp"
	"slices"
	"strings"

	"escapebot/internal/lazy"
)

// maxKept is how many names are worth showing, and maxVariables bounds the work on a stranger's code.
const maxKept, maxVariables = 5, 100

var (
	// cached matches a Python function that remembers its results.
	cached = lazy.Regexp(`@(?:functools\.)?(?:lru_)?cache\b`)
	// localStatic matches a variable of a C++ function that outlives the call.
	localStatic = lazy.Regexp(`\bstatic\s+([^;]*);`)
)

// kept returns the variables that outlive a call, and that a function changes. They are the likely reason why a later call fails.
func (o outline) kept() (names []string) {
	var inside strings.Builder
	for _, d := range o.definitions {
		inside.WriteString(o.bare[d.body:d.end] + "\n")
	}
	for _, name := range o.lasting(inside.String()) {
		if name != "" && len(names) < maxKept && !slices.Contains(names, name) && changes(inside.String(), name) {
			names = append(names, name)
		}
	}
	if cache := cached().FindString(o.outside()); cache != "" {
		names = append(names, cache)
	}
	return names
}

// lasting lists the globals, the static and class variables, and Python's default arguments, which are made only once.
func (o outline) lasting(inside string) (names []string) {
	outside := o.outside()
	if o.syntax == cppSyntax { // each call has an object of its own
		outside = withoutFields(outside)
	}
	for _, found := range slices.Concat(o.variable().FindAllStringSubmatch(outside, maxVariables), localStatic().FindAllStringSubmatch(inside, maxVariables)) {
		for _, item := range splitOutside(found[len(found)-1]) {
			_, name := declared(item)
			names = append(names, name)
		}
	}
	for _, d := range o.definitions {
		for _, param := range d.params {
			if name, value, _ := strings.Cut(param, "="); o.indented && strings.ContainsAny(value, "[{(") {
				names = append(names, words().FindString(name))
			}
		}
	}
	return names[:min(len(names), maxVariables)]
}

// withoutFields leaves only the static members of each class.
func withoutFields(outside string) string {
	for range maxDefinitions {
		at := classHead().FindStringIndex(outside)
		if at == nil {
			break
		}
		end := cppSyntax.blockEnd(outside, at[0], at[1])
		outside = outside[:at[0]] + strings.Join(localStatic().FindAllString(outside[at[1]:end], -1), "") + outside[end:]
	}
	return outside
}

// changes reports whether some code adds to a variable, or sets a part of it, and never starts it afresh.
func changes(code, name string) bool {
	const (
		indices  = `(?:\s*\[(?:[^\[\]]|\[[^\[\]]*\])*\])`
		updating = `\s*(?:(?:[-+*/|&^%]|//)=|\+\+|--|\.\s*(?:add|append|push|emplace|insert|put|set|offer|enqueue|update|extend|merge|compute|unshift)\w*\s*\()`
	)
	n := `(?:^|[^\pL\pN_$])` + regexp.QuoteMeta(name)
	has := func(patterns ...string) bool {
		return regexp.MustCompile(strings.Join(patterns, "|")).MatchString(code)
	}
	if has(n+`\s*(?:=\s*(?:new\b|-?\d+\s*[;\n]|\[|\{|\w+(?:<.*>)?\(\s*\))|\.\s*(?:clear|assign|fill)\s*\()`, `\b(?:memset|fill)\s*\([&\s]*`+regexp.QuoteMeta(name)+`\b`) {
		return false
	}
	return has(n+indices+`*`+updating, n+indices+`*\s*=[^=]`, `(?:\+\+|--|heappush\()\s*(?:self\.)?`+regexp.QuoteMeta(name)+`\b`)
}
