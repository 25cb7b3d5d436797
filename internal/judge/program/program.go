// Package program builds someone's source code and runs it as the judge would: a whole program, or a function.
package program

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"escapebot/internal/input/signature"
	"escapebot/internal/judge/process"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// Source is someone's code.
type Source struct {
	Name     string // of its file, for error messages
	Code     string
	Language *Language
}

// Program is something that can be judged.
type Program struct {
	// Run runs it once. The job has no command. An error means that it could not be run at all.
	Run func(context.Context, process.Job) (Output, error)

	Delivery text.Delivery

	// DataFiles are the plain file names in its code, such as input.txt, from which it may be reading its input.
	DataFiles []string
}

// Output is what came of one run. For a function, Stdout is the returned value as JSON.
type Output struct {
	process.Result
	Prints  string // what a function printed
	Missing string // a library that it failed for want of
}

// DeliveryOf tells how a function answers, or a whole program if that is nil.
func DeliveryOf(function *signature.Function) text.Delivery {
	switch {
	case function == nil:
		return text.ByPrinting
	case function.InPlace():
		return text.InPlace
	default:
		return text.ByReturning
	}
}

// Command returns the program that a command of the user's own is.
func Command(host *process.Host, command ...string) Program {
	return Program{Run: func(ctx context.Context, job process.Job) (Output, error) {
		job.Command = command
		result, err := host.Run(ctx, job)
		return Output{Result: result, Missing: missingLibrary(result)}, err
	}}
}

// BuildError is why code does not compile, though the compiler had all that it needed.
type BuildError struct {
	Output string    // the compiler's
	Hint   text.Text // empty if there is nothing to add
}

func (e BuildError) Error() string { return e.Output }

// recipe is what it takes to build and run one source.
type recipe struct {
	commands
	files       process.Files
	file, class string // what the source is saved as, and Java's main class
}

// Build compiles the source. If function is not nil, the source defines that and is not a whole program.
// A fault of the code is a BuildError. What this machine lacks is told by a text.Text.
func (s Source) Build(ctx context.Context, machine process.Machine, function *signature.Function) (Program, error) {
	if !s.Language.CanBuild() {
		return Program{}, cannotBuild(s.Language.Name)
	}
	if tool := s.Language.Missing(machine); tool != "" {
		return Program{}, text.Say("A %[2]s file needs `%[1]s`, which is not on the PATH. Install it, or give a command of your own after `--`.",
			"%[2]s 파일을 실행하려면 `%[1]s` 명령이 필요한데 PATH에 없어요. 설치하거나, `--` 뒤에 실행할 명령을 직접 적어 주세요.", tool, s.Language.Extensions[0])
	}
	r, err := s.recipe(function)
	if err != nil {
		return Program{}, err
	}
	runner, compiled, err := machine.Build(ctx, r.files, r.command(machine, r.build, 0))
	if errors.Is(err, context.DeadlineExceeded) {
		compiled.Ending = process.Starved
	} else if err != nil {
		return Program{}, err
	}
	if lacking := compilerLacked(compiled); !lacking.IsEmpty() {
		return Program{}, lacking
	}
	if compiled.Ending != process.Finished {
		return Program{}, s.refusal(r, compiled, function)
	}
	run := func(ctx context.Context, job process.Job) (Output, error) {
		job.Command = r.command(machine, r.run, job.Stack())
		if s.Language == JavaScript {
			job.Files = withStdinFile(job)
		}
		result, err := runner(ctx, job)
		result.Stderr = strings.ReplaceAll(result.Stderr, r.file, s.Name)
		if result.Ending == process.Failed && strings.Contains(result.Stderr, "java.lang.OutOfMemoryError") {
			result.Ending = process.OverMemory // the heap is as large as the limit
		}
		return Output{Result: result, Missing: missingLibrary(result)}, err
	}
	if function != nil {
		return Program{Run: s.Language.driver.call(run), Delivery: DeliveryOf(function)}, nil
	}
	return Program{Run: run, DataFiles: dataFiles(s.Code)}, nil
}

func (s Source) recipe(function *signature.Function) (recipe, error) {
	code := strings.ToValidUTF8(strings.TrimPrefix(s.Code, "\uFEFF"), "?") // javac and Python refuse comments in a legacy encoding
	r := recipe{commands: s.Language.commands, file: "Main" + s.Language.Extensions[0], files: process.Files{}}
	switch s.Language {
	case Java:
		r.file, r.class = javaNames(code)
	case JavaScript:
		r.files[stdinShim] = embedded(stdinShim)
	}
	r.files[r.file] = code
	if function == nil {
		return r, nil
	}
	return s.withDriver(r, function)
}

// command fills a template in. Its tool is known to be there.
func (r recipe) command(machine process.Machine, template string, memory int64) []string {
	fill := strings.NewReplacer("SOURCE", r.file, "CLASS", r.class, "HEAP", fmt.Sprint(memory))
	words := strings.Fields(template)
	for i, word := range words {
		words[i] = filepath.FromSlash(fill.Replace(word))
	}
	words[0], _ = findTool(machine, strings.Fields(template)[0])
	return words
}

func (s Source) refusal(r recipe, compiled process.Result, function *signature.Function) BuildError {
	said := includedByDriver().ReplaceAllString(compiled.Stdout+compiled.Stderr, "")
	refusal := BuildError{Output: strings.ReplaceAll(said, r.file, filepath.Base(s.Name))}
	if function != nil && strings.Contains(said, driverName) {
		refusal.Hint = mustDefine(s.Language.driver.declare(function))
	}
	return refusal
}

// stdinShim is loaded before a JavaScript program.
const stdinShim = "stdin.js"

// withStdinFile adds dev/stdin, with no first slash, which the judge accepts and many templates read.
func withStdinFile(job process.Job) process.Files {
	files := process.Files{"dev/stdin": job.Input}
	maps.Copy(files, job.Files)
	return files
}

// maxDataFiles bounds the copies of an input that one run gets.
const maxDataFiles = 4

var dataFile = lazy.Regexp("[\"'`](?:\\./)?([\\pL\\pN_][\\pL\\pN_ ()-]{0,40}\\.(?i:txt|in|inp|dat))[\"'`]")

// dataFiles finds only names with no folder, so the code cannot choose where a file is written.
func dataFiles(code string) (names []string) {
	for _, match := range dataFile().FindAllStringSubmatch(code, -1) {
		if len(names) < maxDataFiles && !slices.Contains(names, match[1]) {
			names = append(names, match[1])
		}
	}
	return names
}

func cannotBuild(language string) text.Text {
	return text.Say("escapebot cannot build %s. Build it yourself, and give the command that runs it after `--`, as in `escapebot stress --problem 2206 -- ./main`.",
		"escapebot은 %s 코드를 빌드하지 못해요. 직접 빌드한 뒤 `escapebot stress --problem 2206 -- ./main`처럼 `--` 뒤에 실행할 명령을 적어 주세요.", language)
}
