package bot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"escapebot/bot/chat"
)

// posted is a message as Discord gives it.
type posted struct {
	identified
	Channel     chat.ID                `json:"channel_id"`
	Author      identified             `json:"author"`
	Content     string                 `json:"content"`
	Flags       discordgo.MessageFlags `json:"flags"`
	Embeds      []postedEmbed          `json:"embeds"`
	Components  []postedComponent      `json:"components"`
	Attachments []chat.Attachment      `json:"attachments"`
	Origin      identified             `json:"interaction_metadata"`
	Forwarded   []struct {
		Message posted `json:"message"`
	} `json:"message_snapshots"`
}

type postedEmbed struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	Fields      []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"fields"`
}

type postedComponent struct {
	Type       discordgo.ComponentType `json:"type"`
	CustomID   string                  `json:"custom_id"`
	URL        string                  `json:"url"`
	Content    string                  `json:"content"` // of a Text Display
	Components []postedComponent       `json:"components"`
}

// flatten makes what a message forwards, and what its components say, part of the message.
func (p posted) flatten(application chat.ID) chat.Posted {
	for _, forwarded := range p.Forwarded {
		p.Content = joinLines(p.Content, forwarded.Message.Content)
		p.Embeds = append(p.Embeds, forwarded.Message.Embeds...)
		p.Components = append(p.Components, forwarded.Message.Components...)
		p.Attachments = append(p.Attachments, forwarded.Message.Attachments...)
	}
	flat := chat.Posted{ID: p.ID, Channel: p.Channel, Content: p.Content, Attachments: p.Attachments, Private: p.Flags&discordgo.MessageFlagsEphemeral != 0}
	flat.Ours = p.Author.ID == application // a bot user has its application's ID
	for _, e := range p.Embeds {
		flat.Embeds = append(flat.Embeds, e.text())
	}
	var menuID string
	walk(p.Components, func(c postedComponent) {
		switch c.Type {
		case discordgo.ButtonComponent:
			flat.ButtonID, flat.Link = cmp.Or(flat.ButtonID, c.CustomID), cmp.Or(flat.Link, c.URL)
		case discordgo.SelectMenuComponent:
			menuID = cmp.Or(menuID, c.CustomID)
		default:
			flat.Content = joinLines(flat.Content, c.Content)
		}
	})
	flat.ButtonID = cmp.Or(flat.ButtonID, menuID)
	return flat
}

func (e postedEmbed) text() string {
	lines := []string{e.Title, e.Description}
	for _, field := range e.Fields {
		lines = append(lines, field.Name, field.Value)
	}
	return joinLines(lines...)
}

// walk visits components, nested ones included, in the order in which they are shown.
func walk(components []postedComponent, visit func(postedComponent)) {
	for _, c := range components {
		visit(c)
		walk(c.Components, visit)
	}
}

// joinLines leaves out the empty ones.
func joinLines(lines ...string) string {
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
