package program

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"escapebot/internal/judge/process"
	"escapebot/internal/text"
)

// recipe is what it takes to build and run one source.
type recipe struct {
	commands
	way
	language    *Language
	files       process.Files
	file, class string      // what the source is saved as, and Java's main class
	standard    string      // the one of the way's that is in use
	prelude     string      // what a function's driver supplies before the code
	notes       []text.Text // for the code's author, whatever the verdict
}

func (s Source) recipe(task Task) (recipe, error) {
	code := strings.ToValidUTF8(strings.TrimPrefix(s.Code, "\uFEFF"), "?") // javac and Python refuse comments in a legacy encoding
	r := recipe{commands: s.Language.commands, language: s.Language, file: "Main" + s.Language.Extensions[0], files: process.Files{}}
	r.way, _ = task.Judge.way(s.Language)
	switch s.Language {
	case Java:
		r.file, r.class = javaNames(code)
	case JavaScript:
		r.files[stdinShim] = embedded(stdinShim)
	case Python:
		r.files[deepShim] = embedded(deepShim)
	}
	if task.function != nil {
		r.commands = s.Language.driver.commands
	}
	if task.function != nil && s.Language == Java { // its class must be beside the driver's
		code = javaPackage().ReplaceAllString(code, "")
	}
	r.files[r.file] = code
	if r.prepare != nil {
		r.prepare(&r)
	}
	if task.function == nil {
		return r, nil
	}
	return r, s.Language.driver.addTo(&r, task.function)
}

// compile tries each standard in turn. If all fail, the result is that with the fewest errors, which is the code's own standard.
func (r *recipe) compile(ctx context.Context, machine process.Machine) (process.Runner, process.Result, error) {
	var refused process.Result
	for i := range max(1, len(r.standards)) {
		if r.standards != nil {
			r.standard = r.standards[i]
		}
		compiler := r.language.warm.AddTo(r.files, r.command(machine, r.build, 0))
		runner, compiled, err := machine.Build(ctx, r.files, compiler)
		if errors.Is(err, context.DeadlineExceeded) {
			compiled.Ending, err = process.Starved, nil
		}
		if lacking := compilerLacked(compiled); err == nil && !lacking.IsEmpty() {
			err = lacking
		}
		if err != nil || compiled.Ending == process.Finished {
			if i > 0 && r.standard == cpp20 && r.standards[0] == cpp17 {
				r.notes = append(r.notes, needsCPP20)
			}
			return runner, compiled, err
		}
		if i == 0 || errorCount(compiled) < errorCount(refused) {
			refused = compiled
		}
	}
	return nil, refused, nil
}

func errorCount(compiled process.Result) int {
	const unknownStandard = 1000 // the compiler is too old to have looked at the code
	return strings.Count(compiled.Stderr, "error: ") + unknownStandard*strings.Count(compiled.Stderr, "unrecognized command")
}

// completed gives a job its command, and the files that its language needs.
func (r recipe) completed(job process.Job, machine process.Machine) process.Job {
	job.Command = r.command(machine, r.run, job.Stack())
	if r.language == JavaScript {
		job.Files = withStdinFile(job)
	}
	return job
}

// command fills a template in. Its tool is known to be there.
func (r recipe) command(machine process.Machine, template string, memory int64) []string {
	words := strings.Fields(strings.NewReplacer("STANDARD", r.standard, "FLAGS", r.flags, "OPTIONS", r.options).Replace(template))
	fill := strings.NewReplacer("SOURCE", r.file, "CLASS", r.class, "HEAP", fmt.Sprint(memory))
	for i, word := range words {
		words[i] = filepath.FromSlash(fill.Replace(word))
	}
	words[0], _ = findTool(machine, strings.Fields(template)[0])
	return words
}

var needsCPP20 = text.Say("It compiles as C++20 but not as C++17, so choose C++20 when you submit.", "C++17로는 컴파일되지 않아서 C++20으로 채점했어요. 제출할 때도 C++20을 고르세요.")
