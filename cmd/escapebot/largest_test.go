package main

import (
	"strings"
	"testing"
	"time"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func upload(input string, problem solver.ID) []standin.Option {
	return []standin.Option{standin.Upload("file", standin.File{Name: "1.in", Data: []byte(input)}), standin.String("problem", problem.String())}
}

func wantPicture(b *testing.B, m standin.Message) {
	if len(m.Attachments) == 0 || !strings.HasSuffix(m.Attachments[len(m.Attachments)-1].Filename, ".gif") {
		b.Errorf("no picture with:\n%s", m.Content)
	}
}

// BenchmarkLargest sends each of the judge's largest inputs to a fresh bot, with its usual timeout, and then presses 🔍.
// The times run from the command to the reply with its picture. Use -benchtime 1x.
func BenchmarkLargest(b *testing.B) {
	binary := build(b)
	for _, c := range fixture.Largest {
		b.Run(c.Name, func(b *testing.B) {
			t, options := newTarget(b, binary, nil), upload(c.Input(), c.Problem)
			began := time.Now()
			reply := t.users[0].Command("solve", options...).Await(func(m standin.Message) bool { return m.Content != "" })
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(began).Seconds(), "solve-s")
			b.ReportMetric(fixture.Megabytes(b, t.bot.Process.Pid, "VmHWM"), "solve-MB")
			if wantPicture(b, reply); problems.Find(c.Problem).Game != nil {
				began = time.Now()
				wantPicture(b, t.users[0].Press(reply, "🔍").PrivateReply())
				b.ReportMetric(time.Since(began).Seconds(), "search-s")
				b.ReportMetric(fixture.Megabytes(b, t.bot.Process.Pid, "VmHWM"), "search-MB")
			}
		})
	}
}

// BenchmarkUploads sends 60 files at once, from 30 users, and fails unless each gets its answer. Use -benchtime 1x.
func BenchmarkUploads(b *testing.B) {
	binary := build(b)
	spaced := strings.Repeat(strings.Join(strings.Split(fixture.Scattered(70, 1), ""), " ")+"\n\n", 25)
	for name, options := range map[string][]standin.Option{
		"256 KiB of marbles": upload(spaced, 13460),
		"1000x1000":          upload(fixture.Largest[6].Input(), fixture.Largest[6].Problem),
	} {
		b.Run(name, func(b *testing.B) {
			t, began := newTarget(b, binary, nil), time.Now()
			var calls []standintest.Call
			for i := range 60 {
				calls = append(calls, t.users[i%30].Command("solve", options...))
			}
			t.reportAnswers(b, calls, began)
		})
	}
}

// BenchmarkCrowd has 100 users send a few bytes that take a long search, and one more a small /check behind them. Use -benchtime 1x.
func BenchmarkCrowd(b *testing.B) {
	binary := build(b)
	for name, options := range map[string][]standin.Option{
		"1697":  {standin.String("problem", "1697"), standin.String("board", "100000 0")},
		"rules": {standin.String("rules", "input side from to; move knight"), standin.String("board", "700 1 1 700 700")},
	} {
		b.Run(name, func(b *testing.B) {
			t, began := newTarget(b, binary, nil), time.Now()
			var calls []standintest.Call
			for range 100 {
				calls = append(calls, t.User("user", "en-US").Command("solve", options...))
			}
			asked := time.Now()
			small := t.users[0].Command("check", oneLine(problems.Default.Example), standin.String("answer", "5"))
			small.Await(func(m standin.Message) bool { return m.Content != "" })
			b.ReportMetric(time.Since(asked).Seconds()*1000, "check-ms")
			t.reportAnswers(b, calls, began)
		})
	}
}

// reportAnswers fails unless each call gets its answer.
func (t *target) reportAnswers(b *testing.B, calls []standintest.Call, began time.Time) {
	for _, call := range calls {
		for len(call.Messages()) == 0 || call.Messages()[0].Content == "" {
			if time.Since(began) > 5*time.Minute {
				b.Fatal("no answer")
			}
			time.Sleep(50 * time.Millisecond)
		}
		if reply := call.Messages()[0]; !strings.HasPrefix(reply.Content, "**") {
			b.Error(reply.Content)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(time.Since(began).Seconds(), "all-s")
	b.ReportMetric(fixture.Megabytes(b, t.bot.Process.Pid, "VmHWM"), "peak-MB")
}
