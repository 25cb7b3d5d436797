package program

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"text/template"

	"escapebot/internal/input/signature"
	"escapebot/internal/judge/process"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// A driver is the rest of a program around someone's function. It reads the arguments, makes one call, and
// prints the returned value after a marker. Each call has a process of its own, and so a fresh state.
type driver struct {
	commands
	types map[signature.Type]string // nil if declarations name no types

	function, method string // formats of a declaration, from the returned type, the name and the parameters
	readsLines       bool   // it has no JSON library, so it gets its arguments as lines
}

const (
	driverName = "JudgeDriver"
	marker     = "\n@returned@ "

	// maxPrints is how many bytes a function may print, which the judges allow and ignore.
	maxPrints = 16 << 20
)

var (
	pythonDriver = &driver{
		commands: commands{python + " -m py_compile SOURCE", python + " {code}/JudgeDriver.py"},
		function: "def %[2]s(%[3]s):", method: "class Solution: def %[2]s(self, %[3]s):",
	}
	javaScriptDriver = &driver{
		commands: commands{"node --check SOURCE", node + " {code}/JudgeDriver.js"},
		function: "function %[2]s(%[3]s)", method: "var %[2]s = function(%[3]s)",
	}
	javaDriver = &driver{
		commands: commands{javac + " JudgeDriver.java", java + " -cp {code} JudgeDriver"},
		function: "class Solution { public %s %s(%s) }", method: "class Solution { public %s %s(%s) }",
		readsLines: true,
		types: map[signature.Type]string{
			signature.Nothing: "void", signature.Int: "int", signature.String: "String",
			signature.Ints: "int[]", signature.Strings: "String[]", signature.IntLists: "List<List<Integer>>",
			signature.IntGrid: "int[][]", signature.CharGrid: "char[][]", signature.StringGrid: "String[][]",
		},
	}
	cppDriver = &driver{
		commands: commands{"g++|clang++ -std=gnu++2a " + gccFlags + " JudgeDriver.cpp", binary},
		function: "%s %s(%s)", method: "class Solution { public: %s %s(%s) };",
		readsLines: true,
		types: map[signature.Type]string{
			signature.Nothing: "void", signature.Int: "int", signature.String: "string",
			signature.Ints: "vector<int>", signature.Strings: "vector<string>", signature.IntLists: "vector<vector<int>>",
			signature.IntGrid: "vector<vector<int>>", signature.CharGrid: "vector<vector<char>>", signature.StringGrid: "vector<vector<string>>",
		},
	}
)

var includedByDriver = lazy.Regexp(`(?m)^(In file included| +) from JudgeDriver\.cpp:.*\n`)

//go:embed drivers
var drivers embed.FS

func embedded(name string) string {
	content, err := drivers.ReadFile("drivers/" + name)
	if err != nil {
		panic(err) // the names are constants
	}
	return string(content)
}

// withDriver turns the recipe for a program into that for a function.
func (s Source) withDriver(r recipe, function *signature.Function) (recipe, error) {
	d := s.Language.driver
	switch {
	case d == nil:
		return r, text.Say("This problem asks for a function, which cannot be judged in %s. Write it in Python, Java, C++ or JavaScript.",
			"이 문제는 함수를 작성하는 문제인데, %s 함수는 채점할 수 없어요. Python, Java, C++, JavaScript 중 하나로 작성해 주세요.", s.Language.Name)
	case !regexp.MustCompile(`\b` + function.Name + `\s*[(=]`).MatchString(s.Code):
		return r, BuildError{Hint: mustDefine(d.declare(function))}
	}
	r.commands = d.commands
	if s.Language == Java {
		r = prepareJava(r, function.Method)
	}
	file := driverName + s.Language.Extensions[0]
	code, err := d.write(file, function)
	r.files[file] = code
	return r, err
}

func (d *driver) write(file string, function *signature.Function) (string, error) {
	var code strings.Builder
	parsed, err := template.New(file).Funcs(template.FuncMap{
		"type":   func(t signature.Type) string { return d.types[t] },
		"marker": func() string { return fmt.Sprintf("%q", marker) },
	}).Parse(embedded(file + ".tmpl"))
	if err == nil {
		err = parsed.Execute(&code, function)
	}
	return code.String(), err
}

// declare writes the function's first line, as a student would.
func (d *driver) declare(function *signature.Function) string {
	params := make([]string, len(function.Params))
	for i, param := range function.Params {
		params[i] = strings.TrimSpace(d.types[param.Type] + " " + param.Name)
	}
	format := d.function
	if function.Method {
		format = d.method
	}
	return fmt.Sprintf(format, d.types[function.Returns], function.Name, strings.Join(params, ", "))
}

type runFunc = func(context.Context, process.Job) (Output, error)

// call hands a driver its arguments, and parts the returned value from what the function printed.
func (d *driver) call(run runFunc) runFunc {
	return func(ctx context.Context, job process.Job) (Output, error) {
		job.Input, job.Output = "["+job.Input+"]", job.Output+maxPrints
		if d.readsLines {
			var lines strings.Builder
			if err := writeLines(&lines, json.RawMessage(job.Input)); err != nil {
				return Output{}, err
			}
			_, job.Input, _ = strings.Cut(lines.String(), "\n") // the driver knows how many arguments there are
		}
		output, err := run(ctx, job)
		before, rest, _ := strings.Cut(output.Stdout, marker)
		returned, after, _ := strings.Cut(rest, "\n") // C++ may flush its prints only as it ends
		output.Stdout, output.Prints = returned, before+after
		return output, err
	}
}

// writeLines writes a number or a string as one line, and a list as its length and then its items.
func writeLines(lines *strings.Builder, value json.RawMessage) error {
	switch value[0] {
	case '[':
		var items []json.RawMessage
		err := json.Unmarshal(value, &items)
		fmt.Fprintln(lines, len(items))
		for i := 0; i < len(items) && err == nil; i++ {
			err = writeLines(lines, items[i])
		}
		return err
	case '"':
		var word string
		err := json.Unmarshal(value, &word)
		fmt.Fprintln(lines, word)
		return err
	default:
		fmt.Fprintln(lines, string(value))
		return nil
	}
}

func mustDefine(declaration string) text.Text {
	return text.Say("This problem asks for a function. Check that the code defines it like this: `%s`", "이 문제는 함수를 작성하는 문제예요. 이렇게 정의했는지 확인하세요: `%s`", declaration)
}
