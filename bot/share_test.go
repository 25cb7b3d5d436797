package bot_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
)

// shared waits for a reply's Share button to become a link, and returns the messages from where it leads.
func shared(t *testing.T, d *standintest.Discord, reply standin.Message) []standin.Message {
	t.Helper()
	var link standin.Component
	d.Eventually(func() bool {
		link, _ = standintest.Button(d.Message(reply.ID), "🧵")
		return link.URL != ""
	})
	ids := strings.Split(strings.TrimPrefix(link.URL, "https://discord.com/channels/"+standin.GuildID+"/"), "/")
	messages := d.Server.Messages(ids[0])
	return messages[slices.IndexFunc(messages, func(m standin.Message) bool { return m.ID == ids[1] }):]
}

func wantWriteUp(t *testing.T, m standin.Message) {
	t.Helper()
	says(t, m, "```\n4 6\n######\n#R..B#\n#.#O##\n######\n```", "```\n2\nRD\n```", "Tilt 1 of 2", "Tilt 2 of 2")
	wantFiles(t, m, "replay.gif")
}

func wantThread(t *testing.T, posts []standin.Message) {
	t.Helper()
	if len(posts) != 2 {
		t.Fatalf("the thread has %d messages", len(posts))
	}
	wantWriteUp(t, inPublic(t, posts[0]))
	wantButtons(t, posts[1], "⏮️ ◀️ ▶️ ⏭️ 🔁 🎞️ GIF 🎮 Play it 🔍 Search 🔀 Another problem")
}

func TestSharingInEachPlaceThatHasThreads(t *testing.T) {
	d, _, _ := start(t, setup{})
	for _, kind := range []standin.Kind{standin.Text, standin.Announcement, standin.Thread, standin.ForumPost} {
		for _, hidden := range []bool{false, true} {
			channel := d.Channel(kind)
			a := d.User("a", "en-US").In(channel)
			reply := a.Command("solve", board(twoTilts), standin.Boolean("private", hidden)).Reply()
			a.Press(reply, "🧵")
			posts := shared(t, d, reply)
			inThread, label := kind == standin.Thread || kind == standin.ForumPost, "Open the thread"
			if inThread {
				label = "Go to the write-up"
			}
			if inThread && !hidden { // the replay is there already
				if wantWriteUp(t, posts[0]); len(posts) != 1 {
					t.Errorf("%d messages were posted", len(posts))
				}
				posts = append(posts, reply)
			} else {
				wantThread(t, posts)
			}
			if (posts[0].ChannelID == channel.ID) != inThread {
				t.Errorf("from a %s it was posted in channel %s", kind, posts[0].ChannelID)
			}
			if !inThread {
				if name := inPublic(t, d.Message(posts[0].ChannelID), "2\nRD").Thread.Name; name != "Marble escape · 15644 · a · 4×6 · solved in 2 tilts" {
					t.Errorf("the thread is named %q", name)
				}
			}
			inPublic(t, a.In(standin.Channel{ID: posts[1].ChannelID}).Press(posts[1], "▶️").Reply(), "Tilt 1 of 2")
			if link, _ := standintest.Button(a.Press(reply, "▶️").Reply(), label); link.URL == "" {
				t.Error("stepping lost the link")
			}
		}
	}
}

func TestTwoPressesAtOnceMakeOneThread(t *testing.T) {
	for _, replicas := range []int{1, 2} {
		for _, hidden := range []bool{false, true} {
			t.Run(fmt.Sprint(replicas, " replicas, private ", hidden), func(t *testing.T) {
				d, a, _ := startReplicas(t, replicas)
				channels := len(d.Channels())
				reply := a.Command("solve", board(twoTilts), standin.Boolean("private", hidden)).Reply()
				d.Fail(standintest.StartThread, 2, standintest.Delay(200*time.Millisecond))
				button, _ := standintest.Button(reply, "🧵")
				first, _ := a.Client.Press(reply.ID, button.CustomID)
				second, _ := a.Client.Press(reply.ID, button.CustomID)
				d.Eventually(func() bool { return len(first.Messages()) > 0 && len(second.Messages()) > 0 })
				wantThread(t, shared(t, d, reply))
				if public := slices.DeleteFunc(d.Messages(d.General), standin.Message.Private); len(d.Channels()) != channels+1 || len(public) != 1 {
					t.Errorf("%d threads and %d public replies", len(d.Channels())-channels, len(public))
				}
			})
		}
	}
}

func TestWhereThereCanBeNoThread(t *testing.T) {
	d, _, a := start(t, setup{})
	for why, channel := range map[string]standin.Channel{
		"direct messages have no threads":             {Kind: standin.DM},
		"installed for you, but not in this":          {Kind: standin.UserInstalled},
		"but not my bot user; an admin can add":       {Kind: standin.NoBotUser},
		"this kind of channel has no threads":         {Kind: standin.Voice},
		"grant me **Create Public Threads**.":         {Denied: standin.CreatePublicThreads},
		"**Attach Files**, **Send Messages in Thread": {Denied: standin.SendMessagesInThreads | standin.AttachFiles},
	} {
		user := a.In(d.AddChannel(channel))
		wantWriteUp(t, inPublic(t, user.Press(user.Command("solve", board(twoTilts), private).Reply(), "🧵").Reply(), why))
	}
	if tried := d.RequestsTo(standintest.StartThread); len(tried) > 0 {
		t.Errorf("refusals count towards a ban, yet it sent %v", tried)
	}
}

func TestEachOfDiscordsThreadErrors(t *testing.T) {
	d, _, a := start(t, setup{})
	for _, c := range []struct {
		route        standintest.Route
		status, code int
		why          string
	}{
		{standintest.StartThread, 400, 160006, "too many active threads"},
		{standintest.StartThread, 400, 50024, "this kind of channel"},
		{standintest.StartThread, 403, 50001, "no access"},
		{standintest.StartThread, 403, 50013, "lack a permission"},
		{standintest.StartThread, 400, 200001, "AutoMod"},
		{standintest.StartThread, 400, 160007, "too many active threads"},
		{standintest.CreateMessage, 400, 200000, "AutoMod blocked the message"},
		{standintest.StartThread, 404, 10008, "deleted"},
		{standintest.StartThread, 503, 0, "try again later"},
		{standintest.CreateMessage, 403, 160005, "locked"},
		{standintest.CreateMessage, 400, 50083, "archived"},
	} {
		reply := a.Command("solve", board(twoTilts)).Reply()
		lift := d.Fail(c.route, standintest.Always, standintest.Refuse(c.status, c.code))
		wantWriteUp(t, says(t, a.Press(reply, "🧵").Reply(), c.why))
		lift()
		// The button stays. After the last two the thread exists, which is 160004.
		a.Press(reply, "🧵")
		wantThread(t, shared(t, d, reply))
	}
}

func TestSharingNeverPostsTwice(t *testing.T) {
	d, _, a := start(t, setup{})
	reply := a.Command("solve", board(twoTilts), private).Reply()
	d.Fail(standintest.CreateMessage, 2, standintest.ApplyThenFail(http.StatusBadGateway))
	d.Fail(standintest.StartThread, 1, standintest.ApplyThenFail(http.StatusServiceUnavailable))
	a.Press(reply, "🧵")
	if wantThread(t, shared(t, d, reply)); len(d.Messages(d.General)) != 2 {
		t.Errorf("the channel has %d messages", len(d.Messages(d.General)))
	}
}

func TestALargeBoardIsSharedWithItsFiles(t *testing.T) {
	d, _, a := start(t, setup{})
	reply := a.Command("solve", file(fixture.Staircase(16))).Reply()
	a.Press(reply, "🧵")
	posts := shared(t, d, reply)
	wantFiles(t, d.Message(reply.ID), "board.txt replay.gif")
	wantFiles(t, says(t, posts[0], reply.Content), "board.txt replay.gif")
	if len(posts) != 1 || !bytes.Equal(posts[0].Attachments[1].Data, reply.Attachments[1].Data) {
		t.Error("the thread does not have just the reply's files")
	}
}

func TestALongReplayIsSharedWithItsStepsInAFile(t *testing.T) {
	d, _, a := start(t, setup{})
	reply := a.Command("solve", board(fixture.Staircase(13)), problem(15653)).Reply()
	a.Press(reply, "🧵")
	wantFiles(t, shared(t, d, reply)[0], "steps.txt replay.gif")
}
