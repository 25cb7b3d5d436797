package stress

import (
	"context"
	"strings"
	"time"

	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
)

// An obstacle fails a program whatever its search does, and so hides any mistake there. The hunt
// reports it, and starts again with the obstacle excused.
type obstacle struct {
	advice   diagnose.Advice
	*Finding // that showed it
}

// excuses are the obstacles that a hunt looks past.
type excuses struct{ dataFile, exitStatus, extraLines bool }

// pastObstacles searches until it meets a failure that is no obstacle, or none, and explains what it found.
func (h Hunt) pastObstacles(ctx context.Context, started time.Time) (Report, error) {
	var (
		obstacles []obstacle
		blocked   *Finding // by the last obstacle
		strict    Hunt     // that found it
	)
	for {
		report, err := h.search(ctx, started)
		if report.obstacles = obstacles; err == nil && report.Finding == nil && blocked == nil {
			err = h.tryTogether(ctx, &report)
		}
		if report.Finding == nil && blocked != nil {
			report.Finding, blocked.onlyObstacle, h = blocked, true, strict
		}
		if err != nil || report.Finding == nil {
			return report, err
		}
		advice, lenient := h.excuse(ctx, report.Finding)
		if advice == (diagnose.Advice{}) {
			return report, h.explain(ctx, report)
		}
		obstacles = append(obstacles, obstacle{advice, report.Finding})
		blocked, strict, h = report.Finding, h, lenient
	}
}

// excuse returns the obstacle that a failure shows, if it shows a new one, and the hunt that looks past it.
func (h Hunt) excuse(ctx context.Context, f *Finding) (advice diagnose.Advice, lenient Hunt) {
	lenient = h
	switch {
	case f.onlyObstacle, f.Blameless(), f.Earlier != nil:
	case !h.excused.dataFile && h.readsDataFile(ctx, f.Trial):
		advice, lenient.excused.dataFile = readsDataFile(h.Program.DataFiles), true
	case !h.excused.exitStatus && exitsQuietly(f.Output):
		advice, lenient.excused.exitStatus = exitsWithStatus(f.Output.Status), true
	case !h.excused.extraLines && h.printsExtraLines(ctx, f.Trial):
		advice, lenient.excused.extraLines = printsExtraLines, true
	}
	return advice, lenient
}

// readsDataFile reports whether a program acts differently once its file is there, and then needs no standard input.
// A name in the code is not enough, since many programs open their file only away from the judge.
func (h Hunt) readsDataFile(ctx context.Context, without Trial) bool {
	if h.Program.DataFiles == nil {
		return false
	}
	alike := func(a, b program.Output) bool { return a.Ending == b.Ending && a.Stdout == b.Stdout }
	h.excused.dataFile = true
	job := h.job(without.Input, spareOutput+2*len(without.Wanted))
	withBoth, err := h.Program.run(ctx, job)
	if err != nil || alike(withBoth, without.Output) {
		return false
	}
	job.Input = ""
	withFileAlone, err := h.Program.run(ctx, job)
	return err == nil && alike(withFileAlone, withBoth)
}

// exitsQuietly reports whether a run printed something, and then chose a failing status without a word of error.
func exitsQuietly(output program.Output) bool {
	return output.Ending == process.Failed && lines(output.Stdout) != nil && lines(output.Stderr) == nil
}

// printsExtraLines reports whether an output has too many lines, with an answer among them.
func (h Hunt) printsExtraLines(ctx context.Context, t Trial) bool {
	tooLong := t.Output.Ending == process.Finished && len(lines(t.Printed)) > len(lines(t.Wanted))
	misread := t.Symptom == solver.Garbled || h.Against != nil
	// Debug prints would have shown on the samples, which come first. More lines later on are a wrong answer.
	passedSamples := h.Against != nil && h.Problem.ID == 0 && h.Problem.Samples != nil && !isSample(t.Input)
	if !tooLong || !misread || passedSamples {
		return false
	}
	h.excused.extraLines = true
	excused, err := h.judge(ctx, t.Input, t.Wanted, t.Output)
	// A wrong answer can be told from debug prints only where its length is fixed.
	fixedLength := h.Against == nil && len(lines(t.Wanted)) == len(t.Input.Cases)
	return err == nil && (excused.Verdict.Right || fixedLength && excused.Symptom == solver.Answered)
}

// answerAmong returns the right output if its lines are all there, in order, and else as many of the last lines.
func answerAmong(printed, wanted string) string {
	got, missing := lines(printed), lines(wanted)
	last := got[max(0, len(got)-len(missing)):]
	for _, line := range got {
		if len(missing) > 0 && line == missing[0] {
			missing = missing[1:]
		}
	}
	if len(missing) == 0 {
		return wanted
	}
	return strings.Join(last, "\n")
}

func readsDataFile(names []string) diagnose.Advice {
	quoted := "`" + strings.Join(names, "`, `") + "`"
	return diagnose.Advice{
		Cause: text.Say("It reads its input from a file (%s), which the judge does not have", "채점 서버에는 없는 파일(%s)에서 입력을 읽어요", quoted),
		Fix:   text.Say("Take that line out, and read standard input.", "그 줄을 지우고 표준 입력에서 읽으세요.")}
}

func exitsWithStatus(status string) diagnose.Advice {
	return diagnose.Advice{
		Cause: text.Say("After printing its output it ends with %s, which the judge counts as a crash", "출력을 마친 뒤 0이 아닌 종료 코드(%s)로 끝나는데, 채점 서버는 이것을 런타임 에러로 처리해요", status),
		Fix:   text.Say("Write `exit(0)` or `return 0`.", "`exit(0)`이나 `return 0`으로 끝내세요.")}
}
