package bot_test

import (
	"strings"
	"testing"
	"time"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
)

func stoppedAt(caption string) func(standin.Message) bool {
	return func(m standin.Message) bool {
		_, resting := standintest.Button(m, "🔁")
		return resting && strings.Contains(m.Content, caption)
	}
}

func TestPlayingStopsAfterFifteenSteps(t *testing.T) {
	d, _, a := start(t, setup{})
	reply := a.Command("solve", board(fixture.Staircase(11))).Reply()
	call := a.Press(reply, "🔁")
	if call.Await(stoppedAt("Tilt 15 of 17")); len(call.Requests()) != 1+15 {
		t.Errorf("it took %d calls", len(call.Requests()))
	}
	a.Press(reply, "🔁").Await(stoppedAt("Tilt 17 of 17"))
	// From the end it starts over, and for anyone else in a copy.
	inPrivate(t, d.User("b", "en-US").Press(reply, "🔁").Await(stoppedAt("Tilt 15 of 17")))
}

func TestOnlyAnUpdateOrShutdownStopsThePlaying(t *testing.T) {
	d, in, a := start(t, setup{frame: time.Hour})
	b := d.User("b", "en-US")
	reply := a.Command("solve", board(sevenTilts)).Reply()
	playing := func(by standintest.User) standin.Message {
		m := by.Press(reply, "🔁").Reply()
		if _, ok := standintest.Button(m, "⏸️"); !ok {
			t.Fatalf("not playing: %v", standintest.Buttons(m))
		}
		return m
	}
	wantStopped := func(m standin.Message, caption string, edits int) {
		t.Helper()
		if m = d.Message(m.ID); !stoppedAt(caption)(m) || len(d.RequestsTo(standintest.Edit)) != edits {
			t.Fatalf("after %d edits: %v\n%s", len(d.RequestsTo(standintest.Edit)), standintest.Buttons(m), m.Content)
		}
	}
	a.Press(playing(a), "⏸️")
	wantStopped(reply, "Start", 1)
	a.Press(playing(a), "▶️")
	wantStopped(reply, "Tilt 1 of 7", 2)
	copied := playing(b)
	b.Press(copied, "⏸️")
	wantStopped(copied, "Tilt 1 of 7", 3)

	// These answer in a message of their own, and leave A's playing.
	playing(a)
	for _, button := range []string{"▶️", "🎞️", "🎮"} {
		inPrivate(t, b.Press(reply, button).Reply())
		if _, ok := standintest.Button(d.Message(reply.ID), "⏸️"); !ok {
			t.Fatalf("B's %s stopped the playing", button)
		}
	}
	if err := in.stop(); err != nil {
		t.Fatal(err)
	}
	wantStopped(reply, "Tilt 1 of 7", 4)
}
