package commands

import (
	"bytes"
	"fmt"
	"image/gif"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
)

// visitor sends a line and an input, and presses the buttons of what comes back.
type visitor struct {
	*testing.T
	handler chat.Handler
	lang    text.Lang
}

func (v visitor) send(req *chat.Request) chat.Reply {
	v.Helper()
	req.Lang, req.User, req.UploadLimit = v.lang, "1", 10<<20
	reply, err := v.handler.Handle(v.Context(), req)
	if err != nil || reply.Refused {
		v.Fatalf("%s%s: got %v: %s", req.Command, req.CustomID, err, reply.Content)
	}
	wantSendable(v.T, reply.Message)
	if len(reply.Rows) > chat.MaxRows || strings.Count(reply.Content, "```")%2 != 0 || strings.Contains(reply.Content, noGIF.In(v.lang)) {
		v.Fatalf("got %d rows under\n%s", len(reply.Rows), reply.Content)
	}
	for _, file := range reply.Files {
		if _, err := gif.DecodeConfig(bytes.NewReader(file.Data)); err != nil && strings.HasSuffix(file.Name, ".gif") {
			v.Fatalf("%s: %v", file.Name, err)
		}
	}
	return reply
}

func (v visitor) command(name, line, input string, more ...string) chat.Reply {
	v.Helper()
	values := map[string]chat.Value{"rules": {String: line}, "board": {String: input}}
	for pair := range slices.Chunk(more, 2) {
		values[pair[0]] = chat.Value{String: pair[1], Bool: pair[1] == "true"}
	}
	return v.send(&chat.Request{Command: name, Values: values})
}

func (v visitor) press(under chat.Reply, b chat.Button) chat.Reply {
	v.Helper()
	return v.send(&chat.Request{CustomID: b.ID, Message: chat.Posted{Content: under.Content, Private: true}})
}

func buttonsFor(r chat.Reply, action button.Action) []chat.Button {
	return slices.DeleteFunc(slices.Concat(r.Rows...), func(b chat.Button) bool { return b.ID == "" || b.ID[1] != byte(action) || b.Disabled })
}

// tour presses every button of a solution that shows something, and plays a few moves.
func (v visitor) tour(line, input string) (solved chat.Reply) {
	v.Helper()
	solved = v.command("solve", line, input)
	if solved.Files != nil {
		return solved
	}
	for _, action := range []button.Action{button.Last, button.Auto, button.GIF, button.Search} {
		for _, b := range buttonsFor(solved, action) {
			for _, frame := range v.press(solved, b).Frames {
				wantSendable(v.T, frame.Playing)
			}
		}
	}
	for _, b := range buttonsFor(solved, button.Play) {
		game := v.press(solved, b)
		for i := range 4 {
			if moves := buttonsFor(game, button.Move); len(moves) > 0 {
				game = v.press(game, moves[i%len(moves)])
			}
		}
	}
	return solved
}

const (
	roads      = "input nodes M E[M](a b w); "
	fiveTowns  = "5 6\n1 2 4\n1 3 1\n3 2 2\n2 5 1\n2 2 3\n4 5 7\n"
	tilting    = "pieces R B; move 4 slide; sink O; until count(\"R\") == 0 and count(\"B\") == 1"
	tiltBoard  = "4 6\n######\n#R..B#\n#.#O##\n######\n"
	doubling   = "input A B; var x = A in 0..50; move set x = x + 3; move set x = x * 2; until x == B"
	twoStoreys = "2 2 3\nS.#\n###\n#..\n##E\n"
)

func TestEveryKindOfSearchIsShownUnderEveryButton(t *testing.T) {
	for i, c := range []struct{ line, input string }{
		{roads + "link a > b; cost w", fiveTowns},
		{roads + "link a - b; worst w; via 4; collect 3; move wait cost 0", fiveTowns},
		{roads + "link a > b; to 4", fiveTowns},
		{roads + "link a - b; cost next; wall 3; break 1; print parents", fiveTowns},
		{roads + "link a - b; wall 2; print sizes", fiveTowns},
		{roads + "link a - b; print diameter", fiveTowns},
		{roads + "link a > b; cost w; print map(places, dist(#, 5))", fiveTowns},
		{roads + "link a > b; for v in 1..2; print dist(v, 5)", fiveTowns},
		{roads + "link a - b; wall any; print reached", fiveTowns},
		{roads + "link a - b; var paid = 0; set paid = paid + w; until paid == 12; to last", fiveTowns},
		{roads + "link a > b", "3000 1\n1 3000 1\n"},
		{doubling, "1 11"},
		{doubling, "3 10"},
		{doubling + "; limit 1; cost 0", "4 4"},
		{"input A; var x = A; move set x = x * 2; until x == 8", "1"},
		{"input A; var x = A; move set x = x * 2; until x == 3; limit 5", "1"},
		{"input w:word; var 말 = w; move \"twice\" set 말 = 말 + 말; until len(말) > 90", "`@everyone"},
		{"input A B; print A + B", "1 2"},
		{"var n = 0; set n = n + 1; until n == 4; to G", "1 3\nS.G\n"},
		{"var n = 0; set n = n + 1; print farthest", "1 3\nS..\n"},
		{"var s = 0; set s = next == \"?\" ? 1 - s : s; if next != \"x\" or s == 1; fire F", "2 4\nS.xG\n#?#F\n"},
		{tilting, tiltBoard},
		{tilting + "; limit 1", tiltBoard},
		{tilting, "1 3\n...\n"},
		{"pieces o; sink outside; move knight; move 4 slide; until count(\"o\") == 1", "2 3\no..\n.#o\n"},
		{"pieces P; drift ~ left; sink P; until count(\"P\") == 1", "2 4\nP.P~\n....\n"},
		{"move 8 wait; drift # down", "3 3\n#.G\n...\nS..\n"},
		{"move 4 wait; drift > right; if next != \"x\"; cost 2", "2 4\nS.x.\n>..G\n"},
		{"drift # down; print distances", "3 2\n.#\n..\nS.\n"},
		{"input layers rows cols grid; move 6", twoStoreys},
		{"input layers rows cols grid; move 6 slide; print distances", twoStoreys},
		{"input layers rows cols grid; move 6; print diameter", twoStoreys},
		{"input layers rows cols grid; move 6; print regions", twoStoreys},
		{"input layers rows cols grid; move 6 8 knight wait; keys a-b", "2 1 3\nSaA\nbBE\n"},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			v := visitor{t, New(time.Minute), text.Lang(i % 2)}
			if solved := v.tour(c.line, c.input); len(buttonsFor(solved, button.Search)) != 1 || len(buttonsFor(solved, button.Share)) != 1 {
				t.Errorf("%s lacks a button:\n%s", c.line, solved.Content)
			}
			v.command("solve", c.line, c.input, "spoiler", "true", "private", "false")
		})
	}
}

func TestANewBoardWithStoreysFitsAMessage(t *testing.T) {
	for range 8 {
		game := visitor{t, New(10 * time.Second), text.English}.send(&chat.Request{Command: "play", Values: map[string]chat.Value{
			"rules": {String: "input layers rows cols grid; move 6"}, "difficulty": {String: "easy"},
		}})
		if len(buttonsFor(game, button.Move)) == 0 {
			t.Fatalf("no move can be made in\n%s", game.Content)
		}
	}
}
