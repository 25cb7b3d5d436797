package bot

import (
	"bytes"
	"encoding/json"
	"mime"
	"path"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

// The shapes in this file are ours because discordgo's send fields that the API
// forbids, and know no Label.

const (
	labelComponent  discordgo.ComponentType = 18
	uploadComponent discordgo.ComponentType = 19
)

type message struct {
	Content  string  `json:"content"`
	Embeds   []embed `json:"embeds"`
	Mentions struct {
		Parse [0]string `json:"parse"` // always empty, so nothing pings
	} `json:"allowed_mentions"`
	Components   []component            `json:"components"`
	Attachments  []attachment           `json:"attachments,omitzero"`
	Flags        discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce        string                 `json:"nonce,omitempty"`
	EnforceNonce bool                   `json:"enforce_nonce,omitempty"`
}

type embed struct {
	Description string `json:"description"`
}

type attachment struct {
	ID          chat.ID `json:"id"` // of a file that is kept, or the number of an upload
	Filename    string  `json:"filename"`
	Description string  `json:"description,omitempty"`
}

type component struct {
	Type        discordgo.ComponentType `json:"type"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Description string                  `json:"description,omitempty"`
	Emoji       emoji                   `json:"emoji,omitzero"`
	URL         string                  `json:"url,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Value       string                  `json:"value,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
	MinValues   *int                    `json:"min_values,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
	Options     []menuOption            `json:"options,omitempty"`
	Components  []component             `json:"components,omitempty"`
	Component   *component              `json:"component,omitempty"`
}

type emoji struct {
	Name string `json:"name"`
}

type menuOption struct {
	Value       string `json:"value"`
	Label       string `json:"label"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

type form struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

// response is an interaction's first response.
type response[Data message | form | deferral | suggestions] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

type suggestions struct {
	Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

func newChoice(c chat.Choice, lang text.Lang) *discordgo.ApplicationCommandOptionChoice {
	return &discordgo.ApplicationCommandOptionChoice{Name: c.Name.In(lang), Value: c.Value}
}

func visibility(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func newMessage(m chat.Message, private bool) message {
	// The lists are empty and not left out, so that an edit clears them.
	out := message{Content: m.Content, Flags: visibility(private), Embeds: []embed{}, Components: make([]component, 0, len(m.Rows))}
	if m.Embed != "" {
		out.Embeds = []embed{{m.Embed}}
	}
	for _, buttons := range m.Rows {
		row := component{Type: discordgo.ActionsRowComponent, Components: make([]component, len(buttons))}
		for i, button := range buttons {
			row.Components[i] = newButton(button)
		}
		out.Components = append(out.Components, row)
	}
	if m.Menu != nil {
		menu := component{Type: discordgo.SelectMenuComponent, CustomID: m.Menu.ID, Placeholder: m.Menu.Placeholder}
		for _, item := range m.Menu.Items {
			menu.Options = append(menu.Options, menuOption{item.ID, item.Label, item.Description, item.Chosen})
		}
		out.Components = append(out.Components, component{Type: discordgo.ActionsRowComponent, Components: []component{menu}})
	}
	for i, file := range m.Files {
		out.Attachments = append(out.Attachments, attachment{chat.ID(strconv.Itoa(i)), file.Name, file.Alt})
	}
	return out
}

// newUpdate lists the files that a message has, unless it gets others or none. Discord may drop any that an update leaves out.
func newUpdate(m chat.Message, has []chat.Attachment) message {
	out := newMessage(m, false)
	switch {
	case m.Files == nil:
		for _, file := range has {
			out.Attachments = append(out.Attachments, attachment{file.ID, file.Name, file.Alt})
		}
	case len(m.Files) == 0:
		out.Attachments = []attachment{}
	}
	return out
}

func newButton(b chat.Button) component {
	style := discordgo.SecondaryButton
	if b.URL != "" {
		style = discordgo.LinkButton
	} else if b.Primary {
		style = discordgo.PrimaryButton
	}
	return component{
		Type: discordgo.ButtonComponent, Style: int(style),
		CustomID: b.ID, URL: b.URL, Label: b.Label, Emoji: emoji{b.Emoji}, Disabled: b.Disabled,
	}
}

func newForm(f *chat.Form) form {
	out := form{CustomID: f.ID, Title: f.Title}
	for _, field := range f.Fields {
		out.Components = append(out.Components, component{Type: labelComponent, Label: field.Label, Description: field.Hint, Component: newInput(field)})
	}
	return out
}

func newInput(f chat.Field) *component {
	input := &component{CustomID: f.Name, Required: new(!f.Optional)}
	if f.Upload {
		if input.Type = uploadComponent; f.Optional {
			input.MinValues = new(0)
		}
		return input
	}
	input.Type, input.Style = discordgo.TextInputComponent, int(discordgo.TextInputParagraph)
	if f.OneLine {
		input.Style = int(discordgo.TextInputShort)
	}
	input.Placeholder, input.Value, input.MaxLength = f.Placeholder, f.Value, f.Most
	return input
}

// encode makes a request's body. Our own types, written to memory, cannot fail to encode.
func encode[Payload any](payload Payload, files []chat.File) body {
	if len(files) == 0 {
		data, _ := json.Marshal(payload)
		return body{"application/json", data}
	}
	parts := make([]*discordgo.File, len(files))
	for i, file := range files {
		parts[i] = &discordgo.File{Name: file.Name, ContentType: mime.TypeByExtension(path.Ext(file.Name)), Reader: bytes.NewReader(file.Data)}
	}
	contentType, data, _ := discordgo.MultipartBodyWithJSON(payload, parts)
	return body{contentType, data}
}
