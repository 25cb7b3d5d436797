package stress

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// language is how the judge builds and runs one kind of source file.
type language struct {
	// A command's first word lists the tools that will do, with | between.
	// In the others, SOURCE is the file, BINARY what is built from it, FOLDER where both are, and CLASS Java's.
	build, run string

	// The time limit is the problem's times factor, plus extra.
	factor int
	extra  time.Duration
}

// Judges give a deep recursion far more stack than Java and Node take by themselves.
var languages = map[string]language{
	".c":    {"gcc|clang -O2 -std=gnu11 -o BINARY SOURCE -lm", "BINARY", 1, 0},
	".cpp":  {"g++|clang++ -O2 -std=gnu++17 -o BINARY SOURCE", "BINARY", 1, 0}, // under C++20, cin >> row cuts a full row short
	".go":   {"go build -o BINARY SOURCE", "BINARY", 1, 0},
	".java": {"javac -encoding UTF-8 -d . SOURCE", "java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -cp FOLDER CLASS", 2, time.Second},
	".js":   {"node --check SOURCE", "node --stack-size=7000 SOURCE", 3, 2 * time.Second},
	".py":   {"python3|python -m py_compile SOURCE", "python3|python SOURCE", 3, 2 * time.Second},
}

// Source is the path of a file in one of the languages.
type Source string

// AsSource reports whether a word names a source file. A script that runs by itself is a command.
func AsSource(word string) (_ Source, ok bool) {
	if _, known := languages[Source(word).extension()]; !known {
		return "", false
	}
	if path, err := exec.LookPath(word); err == nil {
		if script, _ := os.ReadFile(path); strings.HasPrefix(string(script), "#!") {
			return "", false
		}
	}
	return Source(word), true
}

func (s Source) extension() string { return strings.ToLower(filepath.Ext(string(s))) }

// TimeLimit is the problem's, with the allowance for the language.
func (s Source) TimeLimit(p *engine.Problem) time.Duration {
	l := languages[s.extension()]
	return time.Duration(p.Seconds*l.factor)*time.Second + l.extra
}

// BuildError is what a compiler said of code that it refused.
type BuildError struct{ Output string }

func (e BuildError) Error() string { return e.Output }

// Build compiles a copy of the file in a folder, which must last as long as the program is used.
func (s Source) Build(ctx context.Context, folder string) (Program, error) {
	content, err := os.ReadFile(string(s))
	if err != nil {
		return nil, err
	}
	if folder, err = filepath.Abs(folder); err != nil {
		return nil, err
	}
	l, code, name, class := languages[s.extension()], string(content), "Main", ""
	if strings.Contains(l.run, "CLASS") {
		// javac refuses a byte order mark, and comments in a legacy encoding.
		code = strings.ToValidUTF8(strings.TrimPrefix(code, "\uFEFF"), "?")
		name, class = javaNames(code)
	}
	source := name + s.extension()
	words := map[string]string{"SOURCE": source, "BINARY": filepath.Join(folder, "main.exe"), "FOLDER": folder, "CLASS": class}
	build, buildErr := s.command(l.build, words) // by its bare name, which keeps the compiler's messages short
	words["SOURCE"] = filepath.Join(folder, source)
	run, runErr := s.command(l.run, words)
	if err := cmp.Or(buildErr, runErr, os.WriteFile(words["SOURCE"], []byte(code), 0o600)); err != nil {
		return nil, err
	}

	compiler := exec.CommandContext(ctx, build[0], build[1:]...)
	compiler.Dir, compiler.WaitDelay = folder, pipeGrace
	killAll := isolate(compiler)
	said, err := compiler.CombinedOutput()
	if compiler.Process != nil {
		killAll()
	}
	if _, refused := errors.AsType[*exec.ExitError](err); refused {
		err = BuildError{strings.ReplaceAll(string(said), source, filepath.Base(string(s)))}
	}
	return s.named(Command(run...), words["SOURCE"]), cmp.Or(ctx.Err(), err)
}

// named makes a program's error messages point to the file, and not to its copy.
func (s Source) named(program Program, copied string) Program {
	return func(ctx context.Context, input string, limits Limits) (Output, error) {
		output, err := program(ctx, input, limits)
		output.Stderr = strings.ReplaceAll(output.Stderr, copied, string(s))
		return output, err
	}
}

// command fills a language's command in, and finds its tool.
func (s Source) command(template string, words map[string]string) ([]string, error) {
	argv := strings.Fields(template)
	tools := strings.Split(argv[0], "|")
	for i, word := range argv {
		argv[i] = cmp.Or(words[word], word)
	}
	if words[tools[0]] != "" {
		return argv, nil
	}
	if runtime.GOOS == "windows" && tools[0] == "python3" {
		slices.Reverse(tools) // python3 is often a stub that opens the store
	}
	for _, tool := range tools {
		if path, err := exec.LookPath(tool); err == nil {
			argv[0] = path
			return argv, nil
		}
	}
	return nil, text.ToolMissing(tools[0], s.extension())
}

var (
	javaNoise = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	javaParts = regexp.MustCompile(`\bpackage\s+([^\s;]+)|(\bpublic\s+(?:\w+\s+)?)?\bclass\s+([\pL\pN_$]+)|\bvoid\s+main\s*\(|[{}]`)
)

// javaNames returns what a Java file must be called, which is after its public class, and the class that has main.
func javaNames(code string) (file, class string) {
	var pkg, outer string
	file, class = "Main", "Main"
	depth := 0
	for _, part := range javaParts.FindAllStringSubmatch(javaNoise.ReplaceAllString(code, " "), -1) {
		switch whole, inPackage, public, name := part[0], part[1], part[2], part[3]; {
		case whole == "{":
			depth++
		case whole == "}":
			depth--
		case inPackage != "":
			pkg = inPackage + "."
		case name == "":
			class = outer
		case depth == 0:
			if outer = name; public != "" {
				file = name
			}
		}
	}
	return file, pkg + class
}
