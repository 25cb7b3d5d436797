package stress

import (
	"context"
	"errors"
	"slices"
	"strings"

	"escapebot/internal/input/paste"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
)

// spareOutput is what a program may print beyond twice the right output, in bytes.
const spareOutput = 64 << 10

// maxOutput is what a program may print where that has no measure: the reference, and one with debug prints.
const maxOutput = 16 << 20

// Trial is a judged run.
type Trial struct {
	diagnose.Result
	Output program.Output

	misprint text.Text // why the output is not in the judge's format
	dropped  bool      // it says nothing about the program
}

func (t Trial) failed() bool { return !t.dropped && !t.Verdict.Right }

// Blameless reports whether the run lacked something that the judge would have given it: its time, its memory or a library.
func (t Trial) Blameless() bool {
	return t.Output.Ending == process.Starved || t.Output.KilledFromOutside() || t.Output.Missing != ""
}

// try runs the program on an input. A run that a deadline cuts off is returned with the error.
func (h Hunt) try(ctx context.Context, input solver.Input) (Trial, error) {
	wanted, known, err := h.expected(ctx, input)
	if err != nil || !known {
		return Trial{dropped: true}, err
	}
	output, err := h.Program.run(ctx, h.job(input, spareOutput+2*len(wanted)))
	if errors.Is(err, context.DeadlineExceeded) {
		return cutOff(input, output), err
	}
	if err != nil {
		return Trial{}, err
	}
	return h.judge(ctx, input, wanted, output)
}

func cutOff(input solver.Input, output program.Output) Trial {
	trial := Trial{Output: output}
	trial.Input, trial.Symptom, trial.Output.Ending = input, solver.TimedOut, process.Starved
	return trial
}

// expected returns the right output. It is not known if the reference program or the rules fail on the input.
func (h Hunt) expected(ctx context.Context, in solver.Input) (wanted string, known bool, err error) {
	if h.Against == nil {
		wanted, err = in.Output(ctx)
		if errors.As(err, new(text.Text)) && ctx.Err() == nil && !h.allows(in) { // the guessed limits let in what the rules cannot answer
			return "", false, nil
		}
		return wanted, true, err
	}
	output, err := h.Against.run(ctx, h.referenceJob(in))
	wanted, known = answerOf(output)
	return wanted, known, err
}

func (h Hunt) referenceJob(in solver.Input) process.Job {
	input := in.Text()
	return process.Job{Input: input, Files: h.Against.copiesOf(input), Limits: process.Limits{Output: maxOutput}}
}

func answerOf(reference program.Output) (wanted string, known bool) {
	wanted = strings.Join(lines(reference.Stdout), "\n")
	return wanted, reference.Ending == process.Finished && wanted != ""
}

func (h Hunt) job(input solver.Input, outputLimit int) process.Job {
	job := process.Job{Input: input.Text(), Limits: process.Limits{Output: outputLimit}}
	if h.excused.dataFile {
		job.Files = h.Program.copiesOf(job.Input)
	}
	if h.excused.extraLines {
		job.Output = maxOutput
	}
	return job
}

// copiesOf puts an input in every file that the program may read it from.
func (e Program) copiesOf(input string) process.Files {
	files := process.Files{}
	for _, name := range e.DataFiles {
		files[name] = input
	}
	return files
}

// limited adds the limits on time and memory to a job. A run may take half as long again as the judge allows,
// since this machine is not the judge's.
func (e Program) limited(job process.Job) process.Job {
	job.Time, job.Memory = e.Limits.Time, e.Limits.Memory
	if !e.Strict {
		job.Time += job.Time / 2
	}
	return job
}

// run gives a run that stalls a second try, since what it waited for may have been the machine's.
func (e Program) run(ctx context.Context, job process.Job) (program.Output, error) {
	job = e.limited(job)
	output, err := e.Run(ctx, job)
	if output.Ending == process.Stalled && err == nil {
		return e.Run(ctx, job)
	}
	return output, err
}

func (h Hunt) judge(ctx context.Context, input solver.Input, wanted string, output program.Output) (Trial, error) {
	trial := Trial{Output: output, dropped: h.excused.extraLines && output.Ending == process.OverOutput}
	run := diagnose.Run{Input: input, Symptom: symptomOf(output.Ending), Printed: output.Stdout, Delivery: h.Program.Delivery}
	if h.excused.exitStatus && exitsQuietly(output) {
		trial.Output.Ending, run.Symptom = process.Finished, solver.Answered
	}
	if h.excused.extraLines {
		run.Printed = answerAmong(run.Printed, wanted)
	}
	var err error
	if h.Against == nil {
		trial.Result, trial.misprint, err = bySolver(ctx, run)
	} else {
		trial.Result = byReference(ctx, run, wanted)
	}
	return trial, err
}

func symptomOf(ending process.Ending) solver.Symptom {
	switch ending {
	case process.Finished:
		return solver.Answered
	case process.OverTime, process.Stalled, process.Starved:
		return solver.TimedOut
	case process.OverOutput:
		return solver.Garbled
	default:
		return solver.Crashed
	}
}

func bySolver(ctx context.Context, run diagnose.Run) (_ diagnose.Result, misprint text.Text, err error) {
	if run.Symptom == solver.Answered {
		run.Answers, err = paste.Outputs(run.Printed, run.Input)
	}
	if errors.As(err, &misprint) {
		run.Symptom = solver.Garbled
	}
	if run.Delivery != text.ByPrinting {
		misprint = text.Text{} // it speaks of lines, which a value does not have
	}
	result, err := diagnose.Judge(ctx, run)
	return result, misprint, err
}

// byReference wants the reference's output, or else that both are right, since some problems have several right ones.
func byReference(ctx context.Context, run diagnose.Run, wanted string) diagnose.Result {
	result := diagnose.Result{Run: run, Wanted: wanted}
	if run.Symptom == solver.Answered {
		same := slices.Equal(lines(run.Printed), lines(wanted)) || run.Delivery != text.ByPrinting && nearlySame(run.Printed, wanted)
		result.Verdict.Right = same || solverAccepts(ctx, run.Input, run.Printed) && solverAccepts(ctx, run.Input, wanted)
	}
	return result
}

func solverAccepts(ctx context.Context, input solver.Input, printed string) bool {
	if !hasSolver(input.Problem) {
		return false
	}
	result, _, err := bySolver(ctx, diagnose.Run{Input: input, Printed: printed})
	return err == nil && result.Verdict.Right
}

// hasSolver is false for a problem that is only the layout of a sample.
func hasSolver(p *solver.Problem) bool { return p.Game != nil || p.Process != nil }

// lines leaves out the white space that judges overlook: at the end of a line, and of the output.
func lines(output string) (all []string) {
	const space = " \t\r\n"
	for line := range strings.Lines(strings.TrimRight(output, space)) {
		all = append(all, strings.TrimRight(line, space))
	}
	return all
}
