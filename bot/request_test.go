package bot_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
	"escapebot/internal/text"
)

// scripted is a handler with a slash command, /try, and a message command, Read.
type scripted func(*chat.Request) (chat.Reply, error)

func (scripted) Commands() []chat.Command {
	label := func(en, ko string) text.Label {
		return text.Label{Name: text.Say(en, ko), Description: text.Say(en, ko)}
	}
	return []chat.Command{
		{Label: label("try", "시험"), Options: []chat.Option{
			{Label: label("word", "낱말"), Kind: chat.StringOption, Autocomplete: true},
			{Label: label("file", "파일"), Kind: chat.FileOption},
		}},
		{Label: text.Label{Name: text.Say("Read", "읽기")}},
	}
}

func (scripted) Defer(req *chat.Request) chat.Deferral {
	if req.Command == "" && !req.Submitted {
		return chat.InPlace
	}
	return chat.InPublic
}

func (s scripted) Handle(_ context.Context, req *chat.Request) (chat.Reply, error) { return s(req) }

// replying answers every request alike, and passes the requests on to the test.
func replying(reply chat.Reply) (setup, <-chan *chat.Request) {
	requests := make(chan *chat.Request, 16)
	return setup{handler: scripted(func(req *chat.Request) (chat.Reply, error) {
		requests <- req
		return reply, nil
	})}, requests
}

var okReply = chat.Reply{Message: chat.Message{Content: "ok"}}

func TestAutocompleteIsAnsweredWithChoicesAlone(t *testing.T) {
	d, _, a := start(t, setup{deferAfter: time.Nanosecond, handler: scripted(func(req *chat.Request) (chat.Reply, error) {
		switch *req.Typing {
		case "error":
			return chat.Reply{}, errors.New("boom")
		case "slow":
			time.Sleep(20 * time.Millisecond)
		}
		name := text.Say("[%s]", "「%s」", *req.Typing)
		return chat.Reply{Choices: []chat.Choice{{Name: name, Value: "seven"}}}, nil
	})})
	for _, c := range []struct {
		by            standintest.User
		option, typed string
		want          []standintest.Choice
	}{
		{a, "word", "", []standintest.Choice{{Name: "[]", Value: "seven"}}},
		{a, "word", "slow", []standintest.Choice{{Name: "[slow]", Value: "seven"}}},
		{d.User("b", "ko"), "word", "미로", []standintest.Choice{{Name: "「미로」", Value: "seven"}}},
		{a, "word", "error", nil},
	} {
		if got := c.by.Suggest("try", c.option, c.typed); !slices.Equal(got, c.want) {
			t.Errorf("%s %q: got %v, want %v", c.option, c.typed, got, c.want)
		}
	}
}

func TestAFormKnowsItsMessageAndAnUpdateClearsTheEmbed(t *testing.T) {
	_, _, a := start(t, setup{handler: scripted(func(req *chat.Request) (chat.Reply, error) {
		switch {
		case req.Command != "":
			return chat.Reply{Message: chat.Message{Embed: "kept text", Rows: [][]chat.Button{{{Label: "Fix", ID: "fix"}}}}}, nil
		case req.Submitted:
			return chat.Reply{Message: chat.Message{Content: req.Message.Embeds[0] + ", submitted"}, Update: true}, nil
		}
		return chat.Reply{Form: &chat.Form{ID: "form", Title: "Form", Fields: []chat.Field{{Name: "text", Label: "Text", Value: "x"}}}}, nil
	})})
	first := a.Command("try").Reply()
	second := says(t, a.Submit(a.Press(first, "Fix").Form(), nil).Reply(), "kept text, submitted")
	if second.ID != first.ID || len(second.Embeds) > 0 {
		t.Errorf("got %+v", second)
	}
}

func TestAllOfAMessageIsRead(t *testing.T) {
	s, requests := replying(okReply)
	_, _, a := start(t, s)
	holding := func(kind standin.ComponentType, children ...standin.Component) standin.Component {
		return standin.Component{Type: kind, Components: children}
	}
	menu := holding(standin.ActionRow, standin.Component{Type: standin.StringSelect, CustomID: "menu"})
	for _, c := range []struct {
		posted standin.Message
		want   chat.Posted
	}{
		{
			standin.Message{Content: "talk", Embeds: []standin.Embed{
				{Description: "plain"},
				{Title: "title", Description: "text", Fields: []standin.EmbedField{{Name: "name", Value: "value"}}},
			}},
			chat.Posted{Content: "talk", Embeds: []string{"plain", "title\ntext\nname\nvalue"}},
		},
		{
			standin.Message{Components: []standin.Component{
				{Type: standin.TextDisplay, Content: "outer"},
				holding(standin.Container, standin.Component{Type: standin.TextDisplay, Content: "inner"}, menu),
			}},
			chat.Posted{Content: "outer\ninner", ButtonID: "menu"},
		},
		{
			standin.Message{Components: []standin.Component{menu, holding(standin.ActionRow, standin.Component{Type: standin.Button, CustomID: "button"})}},
			chat.Posted{ButtonID: "button"},
		},
	} {
		original := a.PostRich(c.posted)
		for _, m := range []standin.Message{original, a.ForwardMessage(original)} {
			a.Menu("Read", m)
			c.want.ID, c.want.Channel, c.want.Attachments = chat.ID(m.ID), chat.ID(m.ChannelID), []chat.Attachment{}
			if got := (<-requests).Message; !reflect.DeepEqual(got, c.want) {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		}
	}
}

func TestARequestSaysWhoAndWhere(t *testing.T) {
	s, requests := replying(okReply)
	d, _, a := start(t, s)
	ask := func(by standintest.User, where standin.Channel) *chat.Request {
		by.In(d.AddChannel(where)).Command("try")
		return <-requests
	}
	req := ask(a.Nicknamed("Ada"), standin.Channel{Kind: standin.Thread, Name: "2206", MemberDenied: standin.CreatePublicThreads})
	if req.UserName != "Ada" || req.Place.Name != "2206" || chat.Needed&^req.Place.Member != chat.CreateThreads {
		t.Errorf("got %+v", req)
	}
	for where, want := range map[standin.Channel]chat.PlaceKind{
		{Kind: standin.NoBotUser}:     chat.NoBotUser,
		{Kind: standin.UserInstalled}: chat.Uninvited,
		{Kind: standin.DM}:            chat.DM,
		{Denied: standin.ViewChannel}: chat.Channel,
	} {
		if req := ask(a, where); req.Place.Kind != want || req.UserName != "a" {
			t.Errorf("in %+v got %+v", where, req)
		}
	}
}
