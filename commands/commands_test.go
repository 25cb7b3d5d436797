package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/fixture"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

// What users see is tested end to end, in package bot. Here is what no user can send, and the bounds.

func TestHeavyWorkIsBoundedOverallAndPerUser(t *testing.T) {
	l := newLimiter()
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	var release func()
	for i := range cap(l.slots) {
		var err error
		if release, err = l.acquire(t.Context(), chat.ID(fmt.Sprint(i))); err != nil {
			t.Fatal(err)
		}
		if _, err := l.acquire(t.Context(), chat.ID(fmt.Sprint(i))); !errors.Is(err, text.Busy) {
			t.Fatalf("a user's second request got %v", err)
		}
	}
	for ctx, want := range map[context.Context]error{t.Context(): text.Busy, impatient: context.Canceled} {
		if _, err := l.acquire(ctx, "late"); !errors.Is(err, want) {
			t.Fatalf("a request past the bound got %v", err)
		}
	}
	release()
	if _, err := l.acquire(t.Context(), "late"); err != nil {
		t.Errorf("a freed slot gave %v", err)
	}
}

func solveRequest(lang text.Lang, board string) *chat.Request {
	return &chat.Request{Command: "solve", Lang: lang, Values: map[string]chat.Value{"board": {String: board}}, UploadLimit: 10 << 20}
}

func wantSendable(t *testing.T, m chat.Message) {
	t.Helper()
	if length := utf8.RuneCountInString(m.Content); length == 0 || length > chat.MaxContent || strings.Contains(m.Content, "%!") {
		t.Fatalf("%d characters:\n%s", length, m.Content)
	}
	for _, row := range m.Rows {
		for _, b := range row {
			if _, _, err := button.Decode(b.ID); err != nil && b.URL == "" {
				t.Fatalf("button %+v is dead", b)
			}
		}
	}
}

func TestARouteTooLongForTheButtonsComesAsFiles(t *testing.T) {
	c := &call{handler: &handler{}, Request: solveRequest(text.English, "")}
	board := fixture.Board(t, fixture.Staircase(13))
	s := button.State{Problem: 15653, Board: board, Route: solver.Route(strings.Repeat("L", 200))}
	_, problem := puzzles.Find(s.Problem)
	message := c.largeMessage(t.Context(), s, solver.Explain(t.Context(), board, problem, s.Route))
	if wantSendable(t, message); s.Fits() || len(message.Files) != 2 {
		t.Errorf("got %+v", message)
	}
}

func TestAGIFOverTheUploadLimitIsLeftOut(t *testing.T) {
	req := solveRequest(text.English, fixture.Staircase(16))
	req.UploadLimit = 1000
	reply, err := New(time.Minute).Handle(t.Context(), req)
	if err != nil || len(reply.Files) != 1 || !strings.Contains(reply.Content, "no time or room for a GIF") {
		t.Errorf("got %v:\n%s", err, reply.Content)
	}
}

// FuzzPress holds that whatever a button's ID says, the reply can be sent or the error can be shown.
func FuzzPress(f *testing.F) {
	for _, puzzle := range puzzles.All {
		board := fixture.Board(f, puzzle.Example.String())
		route, _ := board.Search(f.Context(), board.Start(), solver.NoLimit)
		for action := range actions {
			for _, s := range []button.State{{}, {Board: board}, {Board: board, Route: route, Index: 200}, {Board: board, Route: route + route, Flags: button.Attempt}} {
				s.Problem = puzzle.Problems[0].ID
				f.Add(s.Pack().For(action), s.Index > 0)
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
			h, req := New(10*time.Minute), solveRequest(text.English, c.board)
			for b.Loop() {
				if _, err := h.Handle(b.Context(), req); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
