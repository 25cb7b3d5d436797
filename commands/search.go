package commands

import (
	"context"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/text"
	"escapebot/render"
)

// maxTableFile is the most cells that a file of distances is made for.
const maxTableFile = 50_000

func searchButton(s button.State, packed button.Packed) []chat.Button {
	if s.Problem.Game == nil {
		return nil
	}
	return []chat.Button{{Emoji: "🔍", Label: text.SearchButton.In(s.Lang), ID: packed.For(button.Search)}}
}

// showSearch privately shows how the search finds a case's answer.
func showSearch(ctx context.Context, c *call) (chat.Reply, error) {
	ctx, task, err := c.task(ctx)
	if err == nil {
		ctx, err = c.reserve(ctx, lightWork)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	solution, err := task.Unlimited(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	cells, layers := task.Board().Size()
	tabled := !isLarge(task.Case) || cells*layers <= maxTableFile
	survey, err := solution.Survey(ctx, tabled)
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Content: lines(
		headline(c.about(task.Problem), text.HowTheSearchWent.In(c.Lang)),
		text.SearchFigures(survey.Seen(), survey.Longest()).In(c.Lang))}
	if tabled {
		c.addTables(&message, survey.Tables())
	}
	c.attachGIF(ctx, &message, "search.gif", survey.Film(), text.ReplayAlt(task.Title, size(task), text.HowTheSearchWent), c.Lang)
	return chat.Reply{Message: message, Private: true}, nil
}

// addTables puts the tables of distances in a message, or else in a file.
func (c *call) addTables(m *chat.Message, tables []engine.Table) {
	if len(tables[0].Scene.Ground) > maxTableFile {
		return
	}
	shown, filed := m.Content, ""
	for _, table := range tables {
		drawn := render.Text(table.Scene)
		shown, filed = lines(shown, table.Title.In(c.Lang), codeBlock(drawn)), lines(filed, table.Title.In(c.Lang), drawn+"\n")
	}
	shown = lines(shown, small(text.TableKey.In(c.Lang)))
	if render.Fits(tables[0].Scene) && fitsMessage(lines(shown, small(text.NoGIF.In(c.Lang)))) {
		m.Content = shown
		return
	}
	m.Content = lines(m.Content, text.TablesInFile.In(c.Lang), small(text.TableKey.In(c.Lang)))
	m.Files = append(m.Files, textFile("distances.txt", filed))
}
