package commands

import (
	"cmp"
	"context"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// maxTableFile is the most cells that a file of distances is made for.
const maxTableFile = 50_000

func searchButton(s button.State, packed button.Packed) []chat.Button {
	if !s.Problem.HasSearch() {
		return nil
	}
	return []chat.Button{{Emoji: "🔍", Label: searchButtonText.In(s.Lang), ID: packed.For(button.Search)}}
}

// showSearch privately shows how the search finds a case's answer.
func showSearch(ctx context.Context, c *call) (chat.Reply, error) {
	one, err := c.parser.buttonsCase(ctx)
	if err = cmp.Or(err, c.ticket.reserve(lightWork)); err != nil {
		return chat.Reply{}, err
	}
	tabled := !isLarge(one) && (one.Area() > 0 || one.Rules == nil) || one.States() <= maxTableFile
	survey, err := one.Survey(ctx, tabled)
	if err != nil {
		return chat.Reply{}, err
	}
	head := headline(c.about(one.Problem), howTheSearchWent.In(c.Lang))
	if survey.Seen() == 0 {
		return chat.Reply{Message: chat.Message{Content: lines(head, nowhereToStart.In(c.Lang))}, Private: true}, nil
	}
	message := chat.Message{Content: lines(head, survey.Which.In(c.Lang), searchFigures(survey.Seen(), survey.Longest()).In(c.Lang))}
	if tabled {
		c.writer.addTables(&message, survey.Tables(), text.Join(" ", cmp.Or(survey.Key, tableKey), survey.Caveat()))
	}
	c.writer.attachGIF(ctx, &message, "search.gif", survey.Film(), replayAlt(one.Title, size(one), howTheSearchWent))
	return chat.Reply{Message: message, Private: true}, nil
}

// addTables puts the tables of distances in a message, or else in a file.
func (w writer) addTables(m *chat.Message, tables []solver.Table, key text.Text) {
	if len(tables[0].Scene.Ground) > maxTableFile {
		return
	}
	shown, filed := m.Content, ""
	for _, table := range tables {
		drawn := render.Text(table.Scene)
		shown, filed = lines(shown, table.Title.In(w.lang), codeBlock(drawn)), lines(filed, table.Title.In(w.lang), drawn+"\n")
	}
	shown = lines(shown, small(key.In(w.lang)))
	if render.Fits(tables[0].Scene) && fitsMessage(lines(shown, small(noGIF.In(w.lang)))) {
		m.Content = shown
		return
	}
	m.Content = lines(m.Content, tablesInFile.In(w.lang), small(key.In(w.lang)))
	m.Files = append(m.Files, textFile("distances.txt", filed))
}

var (
	searchButtonText = text.Say("Search", "탐색 과정")
	howTheSearchWent = text.Say("how the search finds the answer", "탐색이 답을 찾는 과정")
	nowhereToStart   = text.Say("There is no cell to start from, so nothing is searched.", "시작할 칸이 없어서 탐색하지 않아요.")
	tablesInFile     = text.Say("The distances are in the attached file.", "거리 표는 첨부 파일에 있어요.")
	tableKey         = text.Say(
		"A number is the least that it takes to reach that cell from a start, counted as a route is, if the search runs to the end. `.` is never reached, and `#` is a wall.",
		"숫자는 탐색을 끝까지 돌렸을 때 출발 칸에서 그 칸까지 가는 데 드는 최소 비용이고, 경로와 같은 방식으로 셌어요. `.`은 닿지 못한 칸, `#`은 벽이에요.")
)

func searchFigures(seen, longest int) text.Text {
	return text.Say(
		"It sees %s, and a layer starts with at most %d in the queue. In the animation purple is the frontier, and green has been seen.",
		"상태 %s를 방문하고, 한 층을 시작할 때 큐에는 최대 %d개가 들어 있어요. 애니메이션에서 보라색은 지금 큐에 있는 곳(queue), 초록색은 이미 방문한 곳(seen)이에요.",
		text.Counted(seen, "%d state", "%d states", "%d개"), longest)
}
