package program

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"text/template"

	"escapebot/internal/input/signature"
	"escapebot/internal/judge/process"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// A driver is the rest of a program around someone's function. Until its input ends, it reads the arguments
// of a call, makes the call, and prints the returned value after a marker.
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
		commands: commands{python + " -m py_compile SOURCE", python + " OPTIONS {code}/JudgeDriver.py"},
		function: "def %[2]s(%[3]s):", method: "class Solution: def %[2]s(self, %[3]s):",
	}
	javaScriptDriver = &driver{
		commands: commands{"node --check SOURCE", "node OPTIONS {code}/JudgeDriver.js"},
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
		commands: commands{"g++|clang++ STANDARD " + gccFlags + " JudgeDriver.cpp", binary},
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

// addTo writes the driver of a function beside its source.
func (d *driver) addTo(r *recipe, function *callee) error {
	file := driverName + r.language.Extensions[0]
	parsed, err := template.New(file).Funcs(template.FuncMap{
		"prelude": func() string { return r.prelude },
		"marker":  func() string { return fmt.Sprintf("%q", marker) },
	}).Parse(embedded(file + ".tmpl"))
	var code strings.Builder
	if err == nil {
		err = parsed.Execute(&code, function)
	}
	r.files[file] = code.String()
	return err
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

// calls hands a driver the arguments of each input, and parts the returned values from what the function printed.
// There is always an output, and the last has the process's ending.
func (d *driver) calls(run runFunc, function *callee) func(context.Context, []string, process.Limits) ([]Output, error) {
	return func(ctx context.Context, inputs []string, limits process.Limits) ([]Output, error) {
		written, err := d.arguments(function, inputs...)
		if err != nil {
			return []Output{{}}, err
		}
		limits.Output += maxPrints
		whole, err := run(ctx, process.Job{Input: written, Limits: limits})
		return function.returned(whole, len(inputs)), err
	}
}

// arguments writes a call for each input, as the driver reads them.
func (d *driver) arguments(function *callee, inputs ...string) (string, error) {
	var written strings.Builder
	for _, input := range inputs {
		call := "[" + function.arguments(input, ", ") + "]"
		if !d.readsLines {
			fmt.Fprintln(&written, call)
		} else if err := writeLines(&written, json.RawMessage(call)); err != nil {
			return "", err
		}
	}
	return written.String(), nil
}

// returned parts what a driver printed for some calls.
func (c *callee) returned(whole Output, calls int) (outputs []Output) {
	for rest := whole.Stdout; ; {
		var call Output
		before, after, returned := strings.Cut(rest, marker)
		call.Stdout, rest, _ = strings.Cut(after, "\n")
		call.Stdout, call.Prints = c.plain(call.Stdout), before
		if !returned || len(outputs) == calls-1 {
			whole.Stdout, whole.Prints = call.Stdout, before+rest // C++ may flush its prints only as it ends
			return append(outputs, whole)
		}
		outputs = append(outputs, call)
	}
}

// fraction matches a string, which stays as it is, or a number that each language would write differently.
var fraction = lazy.Regexp(`"(?:\\.|[^"\\])*"|-?\d+(?:\.\d+(?:[eE][-+]?\d+)?|[eE][-+]?\d+)`)

// plain writes a returned value as rules print it, if the problem does not say how it is written.
func (c *callee) plain(returned string) string {
	var word string
	switch {
	case c.models == nil:
		return returned
	case json.Unmarshal([]byte(returned), &word) == nil && word != "":
		return word
	}
	return fraction().ReplaceAllStringFunc(returned, func(written string) string {
		if number, err := strconv.ParseFloat(written, 64); err == nil {
			return strconv.FormatFloat(number, 'f', -1, 64)
		}
		return written
	})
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
