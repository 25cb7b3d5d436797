package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
	"escapebot/solver/problems"
)

const (
	loadUsers = 32
	loadBatch = 2_000
)

// BenchmarkLoad has 32 users send /solve over the gateway, each as fast as it is
// answered, to the real binary and to a bot that does nothing. They take turns
// in batches, so that a machine whose speed drifts is fair to both. An iteration
// is one batch each: use -benchtime 50x for 100,000 interactions.
func BenchmarkLoad(b *testing.B) {
	binary := build(b)
	var marbles, examples []request
	for seed := range uint64(1000) {
		marbles = append(marbles, request{oneLine("10 10\n" + fixture.Scattered(10, seed))})
	}
	for _, p := range problems.All() {
		examples = append(examples, request{oneLine(p.Example), standin.String("problem", p.ID.String())})
	}
	b.Run("marbles", func(b *testing.B) { compareLoad(b, binary, marbles) })
	b.Run("every problem", func(b *testing.B) { compareLoad(b, binary, examples) })
}

// request is the options of one /solve.
type request []standin.Option

func oneLine(input string) standin.Option {
	return standin.String("board", strings.ReplaceAll(input, "\n", " "))
}

func compareLoad(b *testing.B, binary string, boards []request) {
	ours := newTarget(b, binary, nil)
	plain := newTarget(b, "plainbot", []string{"REPLY=" + ours.medianReply(b, boards)})

	var first float64
	for b.Loop() {
		ours.load(b, boards)
		plain.load(b, boards)
		if first == 0 {
			first = fixture.Megabytes(b, ours.bot.Process.Pid, "VmRSS")
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(b.N*loadBatch)/ours.took.Seconds(), "replies/s")
	b.ReportMetric(plain.took.Seconds()/ours.took.Seconds(), "x-plain")
	b.ReportMetric(perReply(b, ours.bot.Process.Pid), "µs/reply")
	b.ReportMetric(perReply(b, plain.bot.Process.Pid), "plain-µs/reply")
	b.ReportMetric(first, "first-MB")
	b.ReportMetric(fixture.Megabytes(b, ours.bot.Process.Pid, "VmRSS"), "last-MB")
	b.ReportMetric(fixture.Megabytes(b, ours.bot.Process.Pid, "VmHWM"), "peak-MB")
}

// perReply is the processor time that a process has taken, in microseconds a reply. Other work on the machine affects it little.
func perReply(b *testing.B, pid int) float64 {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	var user, system float64
	if err == nil {
		_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
	}
	if err != nil {
		b.Fatal(err)
	}
	const tick = 10_000 // µs
	return (user + system) * tick / float64(b.N*loadBatch)
}

// build returns the real binary: the test's own has the tests' memory too.
func build(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "escapebot")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

// target is a bot with a stand-in of its own.
type target struct {
	*standintest.Discord
	bot   *running
	users []standintest.User
	took  time.Duration
}

func newTarget(b *testing.B, program string, settings []string) *target {
	t := &target{Discord: standintest.Start(b, standintest.Bare())}
	t.bot = command(b, append(settings, pointedAt(t.Discord)...), program).start(b)
	t.WaitReady()
	for range loadUsers {
		t.users = append(t.users, t.User("user", "en-US"))
	}
	return t
}

// medianReply returns, as JSON, the reply of middle size to some of the boards.
func (t *target) medianReply(b *testing.B, boards []request) string {
	var replies []string
	for _, board := range boards[:min(len(boards), 101)] {
		reply, err := json.Marshal(t.users[0].Command("solve", board...).Reply())
		if err != nil {
			b.Fatal(err)
		}
		replies = append(replies, string(reply))
	}
	slices.SortFunc(replies, func(a, b string) int { return len(a) - len(b) })
	return replies[len(replies)/2]
}

// load fails the benchmark if any interaction is lost, late, deferred or refused.
func (t *target) load(b *testing.B, boards []request) {
	var sent atomic.Int64
	var users sync.WaitGroup
	began := time.Now()
	for _, user := range t.users {
		users.Go(func() {
			for n := sent.Add(1); n <= loadBatch; n = sent.Add(1) {
				in, err := user.Client.Command("solve", boards[int(n)%len(boards)]...)
				if err != nil {
					b.Error(err)
					return
				}
				if callback, err := in.Acknowledged(context.Background()); callback != standin.Reply || in.Messages()[0].Private() {
					b.Errorf("callback %d, %v", callback, err)
					return
				}
			}
		})
	}
	users.Wait()
	t.took += time.Since(began)
}

// runPlainBot is discordgo, answering every command with REPLY. It keeps its
// connections alive as ours does; by default Go would keep only two.
func runPlainBot() {
	var reply discordgo.Message
	api, err := url.Parse(os.Getenv("DISCORD_API_URL"))
	if err = errors.Join(err, json.Unmarshal([]byte(os.Getenv("REPLY")), &reply)); err != nil {
		log.Fatal(err)
	}
	session, _ := discordgo.New("Bot " + standin.Token)
	session.Client.Transport = redirected{api, &http.Transport{MaxIdleConnsPerHost: 100}}
	session.AddHandler(func(s *discordgo.Session, in *discordgo.InteractionCreate) {
		data := &discordgo.InteractionResponseData{Content: reply.Content, Components: reply.Components}
		if err := s.InteractionRespond(in.Interaction, &discordgo.InteractionResponse{Type: discordgo.InteractionResponseChannelMessageWithSource, Data: data}); err != nil {
			log.Print(err)
		}
	})
	_, err = session.ApplicationCommandBulkOverwrite(standin.ApplicationID, "", []*discordgo.ApplicationCommand{{
		Name: "solve", Description: "fixed",
		Options: []*discordgo.ApplicationCommandOption{
			{Name: "board", Description: "ignored", Type: discordgo.ApplicationCommandOptionString},
			{Name: "problem", Description: "ignored", Type: discordgo.ApplicationCommandOptionString},
		},
	}})
	if err = errors.Join(err, session.Open()); err != nil {
		log.Fatal(err)
	}
	select {}
}

// redirected sends discordgo's calls to the stand-in.
type redirected struct {
	api  *url.URL
	next http.RoundTripper
}

func (r redirected) RoundTrip(request *http.Request) (*http.Response, error) {
	_, route, _ := strings.Cut(strings.TrimPrefix(request.URL.Path, "/api/"), "/")
	request = request.Clone(request.Context())
	request.URL, request.Host = r.api.JoinPath(route), ""
	return r.next.RoundTrip(request)
}
