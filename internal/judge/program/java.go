package program

import "escapebot/internal/lazy"

var (
	javaNoise   = lazy.Regexp(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	javaParts   = lazy.Regexp(`\bpackage\s+([\pL\pN_$.]+)|(\bpublic\s+(?:\w+\s+)?)?\bclass\s+([\pL\pN_$]+)|\bvoid\s+main\s*\(|[{}]`)
	javaPackage = lazy.Regexp(`(?m)^[ \t]*package[ \t]+[\pL\pN_$.]+[ \t]*;`)
)

// javaNames returns what a Java file must be called, which is after its public class, and the class that has main.
func javaNames(code string) (file, class string) {
	var pkg, outer string
	file, class = "Main", "Main"
	depth := 0
	for _, part := range javaParts().FindAllStringSubmatch(javaNoise().ReplaceAllString(code, " "), -1) {
		switch whole, inPackage, public, name := part[0], part[1], part[2], part[3]; {
		case whole == "{":
			depth++
		case whole == "}":
			depth--
		case inPackage != "":
			pkg = inPackage + "."
		case name == "":
			class = outer
		case depth == 0 && public != "":
			outer, file = name, name
		case depth == 0:
			outer = name
		}
	}
	return file + ".java", pkg + class
}

// leetCodeImports have no line break, so the student's lines keep their numbers.
const leetCodeImports = "import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*; import leetcode.*; "

// prepareJava puts a function's class beside the driver's, with what LeetCode supplies.
func prepareJava(r recipe, onLeetCode bool) recipe {
	r.files[r.file] = javaPackage().ReplaceAllString(r.files[r.file], "")
	if onLeetCode {
		r.files[r.file] = leetCodeImports + r.files[r.file]
		r.files["leetcode/Pair.java"] = embedded("Pair.java")
		r.build += " leetcode/Pair.java"
	}
	return r
}
