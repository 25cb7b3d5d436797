package warm

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/internal/judge/process"
)

// through returns the job that a batch is, and the outputs that come of what its runner writes.
func through(t *testing.T, written string, jobs ...process.Job) (batch process.Job, outputs []string) {
	t.Helper()
	for i := range jobs {
		jobs[i].Command = []string{"java", "Main"}
	}
	for _, result := range Java.Run(t.Context(), func(_ context.Context, job process.Job) (process.Result, error) {
		batch = job
		return process.Result{Stdout: written}, nil
	}, jobs) {
		outputs = append(outputs, result.Stdout)
	}
	return batch, outputs
}

func TestOnlySoundAnswersAreTaken(t *testing.T) {
	job := process.Job{Limits: process.Limits{Output: 3}}
	for written, want := range map[string][]string{
		"1 2\nab1 0\n":         {"ab", ""},
		"1 1\na1 1\nb1 1\nc":   {"a", "b"}, // more than were asked for
		"1 1\na1 3\nbc":        {"a"},      // cut off
		"1 1\na1 0":            {"a"},
		"1 4\nlong1 1\na":      nil,
		"1 -1\n":               nil,
		"1 1 stray\na":         nil,
		"a warning\n1 1\na":    nil,
		"1 99999999999999\nab": nil,
	} {
		if _, got := through(t, written, job, job); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", written, got)
		}
	}
}

func TestABatchKeepsWithinTheLimitsOfOneRun(t *testing.T) {
	for limit, want := range map[time.Duration]time.Duration{time.Second: time.Second / 2, time.Minute: longest, 0: longest} {
		batch, _ := through(t, "", process.Job{Limits: process.Limits{Time: limit, Memory: 7, SmallStack: 5}})
		if batch.Time != want || batch.Memory != 7 || batch.Stack() != 5 || batch.Output == 0 {
			t.Errorf("%v: got %+v", limit, batch.Limits)
		}
	}
}

func TestABatchEndsBeforeAnInputThatItCannotCarry(t *testing.T) {
	for _, input := range []string{strings.Repeat("1", small+1), "a\x00b"} {
		if _, got := through(t, "1 1\na1 1\nb", process.Job{}, process.Job{Input: input}); len(got) != 1 {
			t.Errorf("%.9q: got %q", input, got)
		}
	}
}
