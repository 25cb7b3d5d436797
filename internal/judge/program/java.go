package program

import "escapebot/internal/lazy"

var (
	javaParts   = lazy.Regexp(`\bpackage\s+([\pL\pN_$.]+)|(\bpublic\s+(?:\w+\s+)?)?\b(?:class|enum|interface|record)\s+([\pL\pN_$]+)|\bvoid\s+main\s*\(|[{}]`)
	javaPackage = lazy.Regexp(`(?m)^[ \t]*package[ \t]+[\pL\pN_$.]+[ \t]*;`)
)

// javaNames returns what a Java file must be called, which is after its public class, and the class that has main.
func javaNames(code string) (file, class string) {
	var pkg, outer string
	file, class = "Main", "Main"
	depth, hasMain := 0, false
	for _, part := range javaParts().FindAllStringSubmatch(javaSyntax.bare(code), -1) {
		switch whole, inPackage, public, name := part[0], part[1], part[2], part[3]; {
		case whole == "{":
			depth++
		case whole == "}":
			depth--
		case inPackage != "":
			pkg = inPackage + "."
		case name == "":
			if !hasMain || outer == file || outer == "Main" || outer == "Solution" { // a helper may have a main for trying it out
				class, hasMain = outer, true
			}
		case depth == 0 && public != "":
			outer, file = name, name
		case depth == 0:
			outer = name
		}
	}
	return file + ".java", pkg + class
}
