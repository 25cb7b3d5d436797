// Package program builds someone's source code and runs it as the judge would: a whole program, or a function.
package program

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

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

	// Warm runs many small jobs that have the same limits, with one start of the language. It returns the outputs of the
	// first ones, as far as they ran cleanly, and the next needs Run. So does any output that is to be shown or blamed.
	// It is nil if the language cannot be kept warm.
	Warm func(context.Context, []process.Job) []Output

	// Calls makes a call for each input in one process, and returns an output for each that it began.
	// It is nil unless the judge does so too.
	Calls func(context.Context, []string, process.Limits) ([]Output, error)
	// Kept are the variables that a call may leave changed for the next.
	Kept []string

	Judge    *Judge // nil for a command
	Delivery text.Delivery
	Notes    []text.Text // what was worked around, or goes against a fact that is only reported
	Doubt    text.Text   // why a failure here may be none at the judge; mostly empty

	function *callee
	stack    *smallStack
	wentDeep *atomic.Bool

	// DataFiles are the plain file names in its code, such as input.txt, from which it may be reading its input.
	DataFiles []string
}

// CustomTest returns an input in the form that the judge's custom test takes.
func (p Program) CustomTest(input string) string {
	if p.function == nil {
		return input
	}
	return p.function.arguments(input, p.Judge.argumentGap) + "\n"
}

// StackWarning is empty unless a run so far has needed more stack than the judge is reported to give.
func (p Program) StackWarning() text.Text {
	if p.stack == nil || !p.wentDeep.Load() {
		return text.Text{}
	}
	return p.stack.warning(p.Judge)
}

// Output is what came of one run. For a function, Stdout is the returned value as JSON.
type Output struct {
	process.Result
	Prints  string // what a function printed
	Missing string // a library that it failed for want of

	OutOfBounds bool // the judge's check of bounds ended it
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

// Build compiles the source. A fault of the code is a BuildError. What this machine lacks is told by a text.Text.
func (s Source) Build(ctx context.Context, machine process.Machine, task Task) (Program, error) {
	if !s.Language.CanBuild() {
		return Program{}, cannotBuild(s.Language.Name)
	}
	if tool := s.Language.Missing(machine); tool != "" {
		return Program{}, text.Say("A %[2]s file needs `%[1]s`, which is not on the PATH. Install it, or give a command of your own after `--`.",
			"%[2]s 파일을 실행하려면 `%[1]s` 명령이 필요한데 PATH에 없어요. 설치하거나, `--` 뒤에 실행할 명령을 직접 적어 주세요.", tool, s.Language.Extensions[0])
	}
	r, err := s.recipe(task)
	if err != nil {
		return Program{}, err
	}
	runner, compiled, err := r.compile(ctx, machine)
	if err != nil {
		return Program{}, err
	}
	if compiled.Ending != process.Finished {
		return Program{}, s.refusal(r, compiled, task.function)
	}
	p := Program{Run: s.runner(r, machine, runner), Judge: task.Judge, Notes: r.notes, function: task.function, stack: r.stack, wentDeep: new(atomic.Bool)}
	p.Warm = s.warmRunner(r, machine, runner)
	if r.stack != nil {
		small := r
		small.options = r.stack.options
		p.Run = r.stack.orDeeper(s.runner(small, machine, runner), p.Run, p.wentDeep)
	}
	if s.Language == Python && mayBePython2(s.Code) {
		p.Doubt = looksLikePython2
	}
	if task.function == nil {
		p.DataFiles = dataFiles(s.Code)
		return p, nil
	}
	return s.calling(p, task), nil
}

type runFunc = func(context.Context, process.Job) (Output, error)

// failedCheck matches what checkBounds writes. Its groups leave out the library's own function, whose name fills a screen.
var failedCheck = lazy.Regexp(`(?m)^.*/c\+\+/.*: (Assertion '.*(?:size\(\)|_Nm|empty\(\)).*' failed)|(runtime error: index -?\d+ out of bounds)`)

// runner starts a new process of what was built for each job.
func (s Source) runner(r recipe, machine process.Machine, runner process.Runner) runFunc {
	return func(ctx context.Context, job process.Job) (Output, error) {
		result, err := runner(ctx, r.completed(job, machine))
		result.Stderr = strings.ReplaceAll(result.Stderr, r.file, s.Name)
		outOfBounds := result.Ending != process.Finished && failedCheck().MatchString(result.Stderr)
		if outOfBounds {
			result.Stderr = failedCheck().ReplaceAllString(result.Stderr, "$1$2")
		}
		if result.Ending == process.Failed && strings.Contains(result.Stderr, "java.lang.OutOfMemoryError") {
			result.Ending = process.OverMemory // the heap is as large as the limit
		}
		return Output{Result: result, Missing: missingLibrary(result), OutOfBounds: outOfBounds}, err
	}
}

// calling turns the program that a driver is into its function.
func (s Source) calling(p Program, task Task) Program {
	calls := s.Language.driver.calls(p.Run, task.function)
	p.Run = func(ctx context.Context, job process.Job) (Output, error) {
		outputs, err := calls(ctx, []string{job.Input}, job.Limits)
		return outputs[0], err
	}
	if p.Warm != nil {
		p.Warm = s.Language.driver.warmCalls(p.Warm, task.function)
	}
	if task.sharesProcess {
		p.Calls, p.Kept = calls, s.Language.syntax.outline(s.Code).kept()
	}
	if p.Delivery = text.ByReturning; task.function.InPlace {
		p.Delivery = text.InPlace
	}
	return p
}

func (s Source) refusal(r recipe, compiled process.Result, function *callee) BuildError {
	said := includedByDriver().ReplaceAllString(compiled.Stdout+compiled.Stderr, "")
	refusal := BuildError{Output: strings.ReplaceAll(said, r.file, filepath.Base(s.Name))}
	if function != nil && strings.Contains(said, driverName) {
		refusal.Hint = mustDefine(function.declaration)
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
