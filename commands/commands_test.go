package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// What users see is tested end to end, in package bot. Here is what no user can send, and the bounds.

func TestAUsersHeavyWorkTakesTurnsAndTheQueueIsBounded(t *testing.T) {
	l := newLimiter()
	over, cancel := context.WithCancel(t.Context())
	cancel()
	soon := func(user chat.ID) *ticket {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		t.Cleanup(cancel)
		return &ticket{limiter: l, ctx: ctx, user: user}
	}
	first := soon("a")
	if err := first.reserve(heavyWork); err != nil {
		t.Fatal(err)
	}
	second := soon("a")
	if err := second.reserve(heavyWork); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a user's second request did not wait: %v", err)
	}
	second.close()
	for i, w := range []work{lightWork, heavyWork} {
		other := &ticket{limiter: l, ctx: t.Context(), user: chat.ID("ab"[i:][:1])}
		if err := other.reserve(w); err != nil {
			t.Errorf("light work, or another user's, got %v", err)
		}
		other.close()
	}
	for i := 1; i <= maxWaitingEach; i++ {
		waiter := &ticket{limiter: l, ctx: over, user: "a"}
		if err := waiter.reserve(heavyWork); errors.Is(err, text.Busy) != (i == maxWaitingEach) {
			t.Fatalf("request %d in the queue got %v", i, err)
		}
		defer waiter.close()
	}
	first.close()
	if err := (&ticket{limiter: l, ctx: t.Context(), user: "a"}).reserve(heavyWork); err != nil {
		t.Errorf("a freed turn gave %v", err)
	}
}

func TestASearchIsHeavyByWhatItCosts(t *testing.T) {
	far, small := solveRequest("100000 0"), solveRequest(problems.Default.Example)
	far.Values["problem"] = chat.Value{String: "1697"}
	h := New(time.Minute).(*handler)
	giant := &ticket{limiter: h.limiter, ctx: t.Context(), user: "giant"}
	if err := giant.reserve(2 * allWork); err != nil {
		t.Fatal(err)
	}
	if _, err := h.Handle(t.Context(), small); err != nil {
		t.Errorf("a small request got %v", err)
	}
	soon, cancel := context.WithTimeoutCause(t.Context(), 20*time.Millisecond, text.Busy)
	defer cancel()
	if _, err := h.Handle(soon, far); !errors.Is(err, text.Busy) {
		t.Errorf("nine bytes that take megabytes to search did not wait: %v", err)
	}
}

func solveRequest(board string) *chat.Request {
	return &chat.Request{Command: "solve", Values: map[string]chat.Value{"board": {String: board}}, UploadLimit: 10 << 20}
}

func wantSendable(t *testing.T, m chat.Message) {
	t.Helper()
	if length := utf8.RuneCountInString(m.Content); length == 0 || length > chat.MaxContent || strings.Contains(m.Content, "%!") {
		t.Fatalf("%d characters:\n%s", length, m.Content)
	}
	for _, row := range m.Rows {
		for _, b := range row {
			if _, _, err := button.Decode(t.Context(), b.ID, heldRules(chat.Posted{Content: m.Content})); err != nil && b.URL == "" {
				t.Fatalf("button %+v is dead", b)
			}
		}
	}
}

// The chart of a walk on the number line always fits a message, so only the route's length decides.
func TestARouteTooLongForTheButtonsComesAsFiles(t *testing.T) {
	for input, files := range map[string]int{"200 0": 0, "400 0": 3} {
		req := solveRequest(input)
		req.Values["problem"] = chat.Value{String: "1697"}
		reply, err := New(time.Minute).Handle(t.Context(), req)
		if wantSendable(t, reply.Message); err != nil || len(reply.Files) != files {
			t.Errorf("%s: got %d files, %v:\n%s", input, len(reply.Files), err, reply.Content)
		}
	}
}

func TestAVersion1FormIsJudgedOnItsOwnBoards(t *testing.T) {
	const enterOutputs = "1EAAA0kwAAAAABAAA" // for 13459
	h, p := New(time.Minute), problems.Find(13459)
	opened, err := h.Handle(t.Context(), &chat.Request{CustomID: enterOutputs})
	if err != nil || opened.Form == nil {
		t.Fatalf("got %+v, %v", opened, err)
	}
	set, _ := diagnose.Set(1, p)
	var outputs strings.Builder
	for _, input := range set {
		outputs.WriteString(fixture.Mistaken(p.Mistakes.List()[2].Variants[0], p)(input.Text()) + "\n")
	}
	reply, err := h.Handle(t.Context(), &chat.Request{CustomID: opened.Form.ID, Submitted: true, Values: map[string]chat.Value{"outputs": {String: outputs.String()}}})
	if err != nil || !strings.Contains(reply.Content, fmt.Sprintf("of %d boards failed", len(set))) || !strings.Contains(reply.Content, "An 11th tilt is allowed") {
		t.Errorf("got %v:\n%s", err, reply.Content)
	}
}

// Such a game was begun before a player could choose. Its one move wins only from the last start.
func TestAGameUnderWayWithNoStartGoesOnAsItWas(t *testing.T) {
	p, _ := rules.Compile(t.Context(), "from top")
	input, _ := p.Read("2 3\n...\n..G\n")
	reply, err := New(time.Minute).Handle(t.Context(), &chat.Request{
		CustomID: button.State{Problem: p, Content: &input.Cases[0], Route: "D"}.For(button.Hint),
		Message:  chat.Posted{Content: rulesLine(p.Line), Private: true},
	})
	if err != nil || !strings.Contains(reply.Content, "won with 1 move") {
		t.Errorf("got %v:\n%s", err, reply.Content)
	}
}

func TestABoardThatFillsItsButtonIsPlayedWithoutAChoice(t *testing.T) {
	p, _ := rules.Compile(t.Context(), "input rows cols K grid; from top; limit K")
	unchosen := 0
	for i := range 4 * 30 { // each step takes about one more bit
		rows := 11 + i/30
		input, err := p.Read(fmt.Sprintln(rows, 10, 1<<(i%30)) + strings.Repeat("0123456789\n", rows))
		if err != nil {
			t.Fatal(err)
		}
		if s := (button.State{Problem: p, Content: &input.Cases[0]}); s.Fits() {
			reply, _ := New(time.Minute).Handle(t.Context(), &chat.Request{CustomID: s.For(button.Play), Message: chat.Posted{Content: rulesLine(p.Line)}})
			if wantSendable(t, reply.Message); reply.Menu == nil {
				unchosen++
			}
		}
	}
	if unchosen == 0 {
		t.Error("no board was near the limit")
	}
}

func TestAGIFOverTheUploadLimitIsLeftOut(t *testing.T) {
	req := solveRequest(fixture.Staircase(16))
	req.UploadLimit = 1000
	reply, err := New(time.Minute).Handle(t.Context(), req)
	if err != nil || len(reply.Files) != 1 || !strings.Contains(reply.Content, "no time or room for a GIF") {
		t.Errorf("got %v:\n%s", err, reply.Content)
	}
}

// FuzzPress holds that whatever a button's ID says, the reply can be sent or the error can be shown.
func FuzzPress(f *testing.F) {
	for _, p := range problems.All() {
		example, _ := p.Read(p.Example)
		c := &example.Cases[0]
		moves := fixture.Solution(f, example.Case(0)).Best.Moves
		for action := range actions {
			for _, s := range []button.State{{}, {Content: c}, {Links: button.Links{Card: "1", Author: "2"}}, {Content: c, Route: moves, Step: 200}, {Content: c, Route: moves + moves, Flags: button.Attempt}} {
				if s.Problem = p; s.Step == 0 && strings.ContainsRune("gsw", rune(action)) && s.Content != nil {
					continue // GIFs are slow
				}
				f.Add(s.For(action), s.Step > 0)
			}
		}
	}
	h := New(time.Minute)
	f.Fuzz(func(t *testing.T, id string, private bool) {
		reply, err := h.Handle(t.Context(), &chat.Request{
			CustomID: id, Message: chat.Posted{Content: "a reply", Private: private}, Place: chat.Place{Kind: chat.DM}, UploadLimit: 10 << 20,
		})
		if _, worded := errors.AsType[text.Text](err); err != nil && !worded {
			t.Fatal(err)
		}
		if err == nil && reply.Form == nil {
			wantSendable(t, reply.Message)
		}
	})
}

// BenchmarkRequest is all of /solve but the network: reading, searching, explaining and drawing.
func BenchmarkRequest(b *testing.B) {
	for _, c := range []struct{ name, board string }{
		{"10/scattered", fixture.Scattered(10, 3)}, {"10/lattice", fixture.Lattice(10)},
		{"32/scattered", fixture.Scattered(32, 3)}, {"32/lattice", fixture.Lattice(32)},
		{"100/scattered", fixture.Scattered(100, 3)}, {"100/lattice", fixture.Lattice(100)},
		{"100/staircase", fixture.Staircase(100)}, {"100/25 lattices", strings.Repeat(fixture.Lattice(100)+"\n", 25)},
	} {
		b.Run(c.name, func(b *testing.B) {
			defer fixture.TrackPeak(b)()
			h, req := New(10*time.Minute), solveRequest(c.board)
			for b.Loop() {
				if _, err := h.Handle(b.Context(), req); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkExample is the same for each problem's example, as BenchmarkLoad sends them.
func BenchmarkExample(b *testing.B) {
	for _, p := range problems.All() {
		b.Run(p.ID.FileName(), func(b *testing.B) {
			h, req := New(time.Minute), solveRequest(strings.ReplaceAll(p.Example, "\n", " "))
			req.Values["problem"] = chat.Value{String: p.ID.String()}
			for b.Loop() {
				if reply, err := h.Handle(b.Context(), req); err != nil || reply.Refused {
					b.Fatal(err, reply.Content)
				}
			}
		})
	}
}
