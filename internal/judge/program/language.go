package program

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/warm"
)

// Language is how the judge builds and runs one kind of source file.
type Language struct {
	Name       string
	Extensions []string // the first is the usual one
	Tags       []string // of its Markdown code blocks, besides the extensions

	commands
	syntax *syntax      // nil if its code is never looked into
	driver *driver      // nil if functions cannot be judged
	warm   *warm.Runner // nil if each run needs a process of its own
}

// commands are templates. The first word lists the tools that will do, with | between. In the others, SOURCE is the
// file's name, CLASS is Java's main class, HEAP is the memory limit, {code} is the folder of what was built, and
// STANDARD, FLAGS and OPTIONS are the judge's.
type commands struct{ build, run string }

var (
	gccFlags = "-O2 FLAGS -o main.exe " + onWindows("-Wl,--stack,268435456", "")

	// On Windows, python and python3 may both be stubs that open the Store.
	python = onWindows("py|python|python3", "python3|python") + " -X utf8"
)

const (
	binary = "{code}/main.exe"
	javac  = "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx512m -proc:none -encoding UTF-8 -d . SOURCE"

	// A small young generation keeps the peak near to what the program holds, whatever the machine's size.
	java = "java OPTIONS -Xms64m -Xmn32m -XmxHEAP -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8"
)

// The languages.
var (
	Python = &Language{
		Name: "Python", Extensions: []string{".py"}, Tags: []string{"python", "python3", "py3", "pypy", "pypy3"},
		commands: commands{python + " -m py_compile SOURCE", python + " OPTIONS {code}/SOURCE"},
		syntax:   pythonSyntax, driver: pythonDriver, warm: warm.Python,
	}
	Java = &Language{
		Name: "Java", Extensions: []string{".java"},
		commands: commands{javac, java + " -cp {code} CLASS"},
		syntax:   javaSyntax, driver: javaDriver, warm: warm.Java,
	}
	C = &Language{
		Name: "C", Extensions: []string{".c"},
		commands: commands{"gcc|clang -std=gnu11 " + gccFlags + " SOURCE -lm", binary},
		syntax:   cppSyntax, warm: warm.Native,
	}
	CPP = &Language{
		Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx"}, Tags: []string{"c++"},
		commands: commands{"g++|clang++ STANDARD " + gccFlags + " SOURCE", binary},
		syntax:   cppSyntax, driver: cppDriver, warm: warm.Native,
	}
	JavaScript = &Language{
		Name: "JavaScript", Extensions: []string{".js"}, Tags: []string{"javascript", "node", "nodejs"},
		commands: commands{"node --check SOURCE", "node OPTIONS --require {code}/" + stdinShim + " {code}/SOURCE"},
		syntax:   javaScriptSyntax, driver: javaScriptDriver, warm: warm.Node,
	}
	Kotlin = &Language{
		Name: "Kotlin", Extensions: []string{".kt"}, Tags: []string{"kotlin"},
		commands: commands{"kotlinc -nowarn SOURCE -include-runtime -d main.jar", java + " -jar {code}/main.jar"},
	}
	Go = &Language{
		Name: "Go", Extensions: []string{".go"}, Tags: []string{"golang"},
		commands: commands{"go build -o main.exe SOURCE", binary},
	}
)

// These are known only so that their code is told that it cannot be built here.
var (
	rust       = foreign("Rust", ".rs")
	cSharp     = foreign("C#", ".cs", "csharp")
	swift      = foreign("Swift", ".swift")
	typeScript = foreign("TypeScript", ".ts")
	ruby       = foreign("Ruby", ".rb")
	php        = foreign("PHP", ".php")
	scala      = foreign("Scala", ".scala")
	dart       = foreign("Dart", ".dart")
	lua        = foreign("Lua", ".lua")
	haskell    = foreign("Haskell", ".hs")
	pascal     = foreign("Pascal", ".pas", "delphi")
	perl       = foreign("Perl", ".pl")
	elixir     = foreign("Elixir", ".exs")
)

func foreign(name, extension string, tags ...string) *Language {
	return &Language{Name: name, Extensions: []string{extension}, Tags: append(tags, strings.ToLower(name))}
}

var languages = []*Language{
	Python, Java, C, CPP, JavaScript, Kotlin, Go,
	rust, cSharp, swift, typeScript, ruby, php, scala, dart, lua, haskell, pascal, perl, elixir,
	foreign("OCaml", ".ml"), foreign("F#", ".fs", "fsharp"), foreign("Visual Basic", ".vb", "vbnet"), foreign("Julia", ".jl"),
	foreign("Erlang", ".erl"), foreign("Racket", ".rkt"), foreign("Zig", ".zig"), foreign("Nim", ".nim"), foreign("R", ".r"),
}

// CanBuild is false for a language that has to be given as a command.
func (l *Language) CanBuild() bool { return l.build != "" }

// ForFile returns the language that a file's name tells, or nil.
func ForFile(name string) *Language { return ForTag(strings.TrimPrefix(filepath.Ext(name), ".")) }

// ForTag returns the language that a word such as "py" or "C++" names, or nil.
func ForTag(tag string) *Language {
	tag = strings.ToLower(tag)
	for _, l := range languages {
		if slices.Contains(l.Extensions, "."+tag) || slices.Contains(l.Tags, tag) {
			return l
		}
	}
	return nil
}

// Missing returns a tool that the language needs and a machine lacks, or "".
func (l *Language) Missing(machine process.Machine) string {
	for _, template := range []string{l.build, l.run} {
		tools, _, _ := strings.Cut(template, " ")
		if _, found := findTool(machine, tools); !found {
			first, _, _ := strings.Cut(tools, "|")
			return first
		}
	}
	return ""
}

func findTool(machine process.Machine, tools string) (path string, found bool) {
	if tools == binary {
		return binary, true
	}
	for tool := range strings.SplitSeq(tools, "|") {
		if path, found := machine.Find(tool); found {
			return path, true
		}
	}
	return "", false
}

func onWindows(there, elsewhere string) string {
	if runtime.GOOS == "windows" {
		return there
	}
	return elsewhere
}
