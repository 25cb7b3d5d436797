package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

var (
	// bar hides an answer. One of another width would not be matched, and so would count as a difference.
	bar = regexp.MustCompile("\\|\\|`.{14}`\\|\\|")
	// cells are what two boards may differ in.
	cells = strings.NewReplacer("🟫", "⬜", "#", ".")
)

// looks is all that others can see of a message, but for its board's cells.
func looks(m standin.Message) string {
	var seen strings.Builder
	fmt.Fprintln(&seen, cells.Replace(bar.ReplaceAllString(m.Content, "")), m.Embeds)
	for _, row := range m.Components {
		for _, c := range row.Components {
			fmt.Fprintln(&seen, c.Label, c.Disabled, len(c.Options))
		}
	}
	for _, file := range m.Attachments {
		fmt.Fprintln(&seen, file.Filename, file.Description)
		if !strings.HasSuffix(file.Filename, ".gif") {
			fmt.Fprintln(&seen, file.Size)
		}
	}
	if m.Thread != nil {
		seen.WriteString(m.Thread.Name)
	}
	return seen.String()
}

// corridor is a plain maze whose one route goes along every other row, unless it is shut.
func corridor(rows, cols int, shut bool) string {
	grid := make([][]byte, rows)
	for row := range grid {
		grid[row] = []byte(strings.Repeat(".#"[row%2:][:1], cols))
		grid[row][(cols-1)*(1-row/2%2)] = '.'
	}
	grid[0][0], grid[rows-1][cols/2] = 'S', 'G'
	if shut {
		grid[0][1] = '#'
	}
	return strings.Trim(fmt.Sprintf("%s", grid), "[]")
}

func TestUnderASpoilerAllThatIsPublicLooksTheSame(t *testing.T) {
	d, _, a := start(t, setup{})
	public := func(hidden bool, options ...standin.Option) (seen string) {
		reply := a.Command("solve", append(options, spoiler, standin.Boolean("private", hidden))...).Reply()
		var posts []standin.Message
		if _, canShare := standintest.Button(reply, "🧵"); canShare {
			a.Press(reply, "🧵")
			posts = shared(t, d, reply)
			posts = append(posts, d.Message(posts[0].ChannelID))
		} else if !hidden {
			posts = append(posts, reply)
		}
		for _, post := range posts {
			seen += looks(post)
			// Whatever is hidden can be had in private.
			shown := a.In(standin.Channel{ID: post.ChannelID}).Press(post, strings.Fields(standintest.Buttons(post)[0])[0]).Reply()
			hides(t, inPrivate(t, shown, "```"), "||")
		}
		return seen
	}
	for _, c := range []struct {
		solvable, shut string
		options        []standin.Option
	}{
		{twoTilts, "4 6 ###### #R#.B# #.#O## ######", nil},
		{openMaze, trapMaze, nil},
		{corridor(5, 5, false), corridor(5, 5, true), nil},
		{corridor(31, 31, false), corridor(31, 31, true), nil},
		{corridor(9, 20, false), corridor(9, 20, true), []standin.Option{rules("move 8; move square 2 cost 9")}}, // the route fits no button
		{corridor(9, 20, false), corridor(9, 20, true), []standin.Option{rules("print route; else NO")}},
		{"2 3 1 .@. 2 2 @. ..", "2 3 1 .@. 2 2 @# ##", []standin.Option{problem(5427)}},
	} {
		for _, hidden := range []bool{false, true} {
			one, other := public(hidden, append(c.options, board(c.solvable))...), public(hidden, append(c.options, board(c.shut))...)
			if one != other || one == "" && !hidden {
				t.Errorf("%s looks like\n%s\nand %s like\n%s", c.solvable, one, c.shut, other)
			}
		}
	}
}

func TestUnderASpoilerAGameThatIsNotWonCanBePostedToo(t *testing.T) {
	d, _, a := start(t, setup{})
	post := func(pasted string, moves ...string) string {
		game := a.Press(a.Command("solve", board(pasted), spoiler).Reply(), "🎮").Reply()
		for _, move := range moves {
			game = a.Press(game, move).Reply()
		}
		before := len(d.Messages(d.General))
		a.Press(game, "📣")
		d.Eventually(func() bool { return len(d.Messages(d.General)) > before })
		return looks(inPublic(t, d.Messages(d.General)[before], "played this board"))
	}
	if won, notWon := post(twoTilts, "➡️", "⬇️"), post("4 6 ###### #R#.B# #.#O## ######"); won != notWon {
		t.Errorf("a win looks like\n%s\nand no win like\n%s", won, notWon)
	}
}

func TestUnderASpoilerAFileWithPastedAnswersIsHidden(t *testing.T) {
	_, _, a := start(t, setup{})
	pasted := board(twoTilts + " 답 2 " + sevenTilts + " 답 7")
	hidden := a.Command("solve", pasted, spoiler).Reply()
	wantFiles(t, hidden, "SPOILER_board.txt")
	says(t, a.Press(hidden, "🔀").Reply(), "13460** — `2 / 7`")
	wantFiles(t, a.Command("solve", pasted).Reply(), "board.txt")
}

func TestUnderASpoilerNoNoteTellsThatThereIsNoRoute(t *testing.T) {
	_, _, a := start(t, setup{})
	const brokenPromise = "it promises a route"
	walled := board("2 2 10 01")
	says(t, a.Command("solve", walled, problem(2178)).Reply(), brokenPromise)
	hides(t, a.Command("solve", walled, problem(2178), spoiler).Reply(), brokenPromise)
	says(t, a.Command("solve", board("### #O# #B# #R# #.# #.# #.# #.# #.# #.# ###"), spoiler).Reply(), "larger than the judge's")
}
