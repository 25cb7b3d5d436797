package standin

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const (
	textReply   = `{"type": 4, "data": {"content": "hello"}}`
	buttonReply = `{"type": 4, "data": {"content": "hello", "flags": 64, "components": [
		{"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": "go"}]}]}}`
)

func TestDeadlines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, Channel{})
		prompt, late := f.echo(), f.echo()
		f.send("POST "+webhookOf(prompt), `{"content": "early"}`).want(10015)
		time.Sleep(acknowledgeWithin - time.Millisecond)
		f.send(callbackOf(prompt), textReply).want(0)
		f.send(callbackOf(prompt), textReply).want(40060)

		if _, err := late.Acknowledged(t.Context()); !errors.Is(err, ErrNoResponse) {
			t.Errorf("got %v, want ErrNoResponse", err)
		}
		f.send(callbackOf(late), textReply).want(10062)

		f.send("GET "+originalOf(prompt), "").want(0)
		time.Sleep(tokenLifetime)
		f.send("GET "+originalOf(prompt), "").want(50027)
	})
}

func TestFollowUpTakesThePlaceholdersVisibility(t *testing.T) {
	f := newFixture(t, Channel{})
	in := f.echo()
	f.send(callbackOf(in), `{"type": 5}`).want(0)
	placeholder := f.last()
	for _, want := range []Flags{0, Ephemeral} {
		f.send("POST "+webhookOf(in), `{"content": "secret", "flags": 64}`).want(0)
		if m := f.last(); m.Flags != want || (m.ID == placeholder.ID) != (want == 0) {
			t.Errorf("got %+v, want flags %d", m, want)
		}
	}
	f.send("DELETE "+originalOf(in), "").want(0)
	f.send("GET "+originalOf(in), "").want(10008)
}

func TestUserInstalledFollowUps(t *testing.T) {
	f := newFixture(t, Channel{Kind: UserInstalled})
	in := f.echo()
	f.send(callbackOf(in), textReply).want(0)
	for range maxUserFollowUps {
		f.send("POST "+webhookOf(in), `{"content": "more"}`).want(0)
	}
	f.send("POST "+webhookOf(in), `{"content": "more"}`).want(40094)
}

func TestEditsKeepWhatTheyLeaveOutButForFiles(t *testing.T) {
	f := newFixture(t, Channel{})
	in := f.echo()
	edit, a, b := "PATCH "+originalOf(in), File{"a.txt", []byte("a")}, File{"b.txt", []byte("b")}
	f.send(callbackOf(in), buttonReply, a).want(0)
	kept := `{"id": "` + f.last().Attachments[0].ID + `"}`

	f.send(edit, `{"attachments": [`+kept+`]}`, b).want(50035)
	f.send(edit, `{"attachments": [{"id": 0}]}`, File{"big", make([]byte, maxFileSize+1)}).want(40005)
	f.send(edit, `{"attachments": [`+kept+`, {"id": 0, "description": "alt"}]}`, b).want(0)
	m := f.last()
	if m.Content != "hello" || !m.Private() || len(m.Controls()) != 1 || len(m.Attachments) != 2 || m.Attachments[1].Description != "alt" {
		t.Errorf("after adding a file: %+v", m)
	}

	f.send(edit, `{"components": []}`).want(0)
	if m := f.last(); len(m.Attachments)+len(m.Components) != 0 {
		t.Errorf("after clearing: %+v", m)
	}
	f.send(edit, `{"content": ""}`).want(50006)
}

func TestFormFromAButton(t *testing.T) {
	f := newFixture(t, Channel{})
	f.send(callbackOf(f.echo()), buttonReply).want(0)
	source := f.last()
	if _, err := f.Client(f.NewUser("bob", "ko"), f.channel.ID).Press(source.ID, "go"); err == nil {
		t.Error("another user pressed a button on a private message")
	}
	press := f.must(f.client.Press(source.ID, "go"))
	f.send(callbackOf(press), testForm).want(0)
	if _, err := f.client.Submit(press.Token, nil); err == nil {
		t.Error("a required field was sent empty")
	}

	submit := f.must(f.client.Submit(press.Token, map[string]string{"text": "a\nb"}))
	f.wantDelivered(`{"type":18,"id":1,"component":{"type":4,"id":2,"custom_id":"text","value":"a\nb"}}`, `"flags":64`)
	f.send(callbackOf(submit), testForm).want(50035)
	f.send(callbackOf(submit), `{"type": 7, "data": {"content": "done"}}`).want(0)
	if m := f.last(); m.ID != source.ID || m.Content != "done" {
		t.Errorf("got %+v", m)
	}
}

func TestPayloads(t *testing.T) {
	f := newFixture(t, Channel{})
	f.must(f.client.Command("echo", String("times", "1"), Upload("file", File{"a.txt", []byte("a")})))
	f.wantDelivered(`"member":{"user":`, `"locale":"ko"`, `"context":0`, `owners":{"0":"`+GuildID,
		`{"name":"times","type":3,"value":"1"}`, `"resolved":{"attachments":`)

	f = newFixture(t, Channel{Kind: DM})
	forward, err := f.client.Forward("hi")
	f.check(err)
	f.must(f.client.Menu("Quote it", forward.ID))
	f.wantDelivered(`},"user":{`, `"context":1`, `"message_snapshots":[{"message":{"content":"hi"`)

	f = newFixture(t, Channel{Kind: UserInstalled})
	f.echo()
	f.wantDelivered(`owners":{"1":`)
}

func (f *fixture) wantDelivered(fragments ...string) {
	f.t.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(string(f.delivered), fragment) {
			f.t.Errorf("no %s in %s", fragment, f.delivered)
		}
	}
}

func TestNonce(t *testing.T) {
	f := newFixture(t, Channel{})
	for _, enforce := range []string{"true", "true", "false"} {
		f.send("POST /channels/"+f.channel.ID+"/messages", `{"content": "x", "nonce": "n", "enforce_nonce": `+enforce+`}`).want(0)
	}
	if n := len(f.Messages(f.channel.ID)); n != 2 {
		t.Errorf("got %d messages, want 2", n)
	}
}

func TestOldInteractionsAreForgotten(t *testing.T) {
	f := newFixture(t, Channel{})
	for range history + 10 {
		f.send(callbackOf(f.echo()), textReply).want(0)
	}
	messages := f.Messages(f.channel.ID)
	if len(messages) != history || len(f.answered.values) != history || len(f.pending) != 0 {
		t.Errorf("kept %d messages, %d answered and %d pending interactions", len(messages), len(f.answered.values), len(f.pending))
	}
	if !slices.IsSortedFunc(messages, func(a, b Message) int { return strings.Compare(a.ID, b.ID) }) {
		t.Error("the messages are out of order")
	}
}
