package bot

import (
	"cmp"
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"escapebot/internal/chat"
	"escapebot/internal/text"
)

const defaultUploadLimit = 10 << 20

// interaction is decoded from the raw event, because discordgo v0.28.1 lacks
// some of these fields and fails on newer components.
type interaction struct {
	ID          chat.ID                   `json:"id"`
	Application chat.ID                   `json:"application_id"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	Locale      string                    `json:"locale"`
	User        identified                `json:"user"` // in a DM
	Member      struct {
		User identified `json:"user"`
	} `json:"member"`

	Guild   chat.ID `json:"guild_id"`
	Channel struct {
		identified
		Type discordgo.ChannelType `json:"type"`
	} `json:"channel"`
	Permissions chat.Permission `json:"app_permissions,string"`
	Installers  struct {
		Guild chat.ID `json:"0"`
		User  chat.ID `json:"1"`
	} `json:"authorizing_integration_owners"`
	UploadLimit int `json:"attachment_size_limit"`

	Message posted `json:"message"`
	Data    struct {
		Name     string   `json:"name"`
		Options  []option `json:"options"`
		Target   chat.ID  `json:"target_id"`
		CustomID string   `json:"custom_id"`
		Chosen   []string `json:"values"`
		Fields   []struct {
			Input component `json:"component"`
		} `json:"components"`
		Resolved struct {
			Attachments map[chat.ID]*chat.Attachment `json:"attachments"`
			Messages    map[chat.ID]posted           `json:"messages"`
		} `json:"resolved"`
	} `json:"data"`
}

type identified struct {
	ID chat.ID `json:"id"`
}

type option struct {
	Name  string          `json:"name"`
	Kind  chat.OptionKind `json:"type"`
	Value json.RawMessage `json:"value"`
}

type posted struct {
	identified
	Content     string                 `json:"content"`
	Flags       discordgo.MessageFlags `json:"flags"`
	Attachments []chat.Attachment      `json:"attachments"`
	Origin      identified             `json:"interaction_metadata"`
	Rows        []struct {
		Buttons []struct {
			ID  string `json:"custom_id"`
			URL string `json:"url"`
		} `json:"components"`
	} `json:"components"`
	Forwarded []struct {
		Message posted `json:"message"`
	} `json:"message_snapshots"`
}

func (in *interaction) isPress() bool { return in.Type == discordgo.InteractionMessageComponent }

func (in *interaction) request(discord chat.Discord) *chat.Request {
	req := &chat.Request{
		Command:     in.Data.Name,
		CustomID:    in.Data.CustomID,
		Values:      map[string]chat.Value{},
		Message:     in.Message.flatten(),
		User:        cmp.Or(in.Member.User.ID, in.User.ID),
		Lang:        text.ForLocale(in.Locale),
		Place:       chat.Place{Kind: in.placeKind(), Guild: in.Guild, Channel: in.Channel.ID, Permissions: in.Permissions},
		UploadLimit: cmp.Or(in.UploadLimit, defaultUploadLimit),
		Discord:     discord,
	}
	if len(in.Data.Chosen) > 0 {
		req.CustomID = in.Data.Chosen[0]
	}
	if in.Data.Target != "" {
		req.Message = in.Data.Resolved.Messages[in.Data.Target].flatten()
	}
	for _, option := range in.Data.Options {
		req.Values[option.Name] = in.value(option)
	}
	for _, field := range in.Data.Fields {
		req.Values[field.Input.CustomID] = chat.Value{String: field.Input.Value}
	}
	return req
}

// value decodes an option. Discord has checked it against its kind.
func (in *interaction) value(o option) (v chat.Value) {
	switch o.Kind {
	case chat.StringOption:
		_ = json.Unmarshal(o.Value, &v.String)
	case chat.IntOption:
		_ = json.Unmarshal(o.Value, &v.Int)
	case chat.BoolOption:
		_ = json.Unmarshal(o.Value, &v.Bool)
	case chat.FileOption:
		var id chat.ID
		_ = json.Unmarshal(o.Value, &id)
		v.File = in.Data.Resolved.Attachments[id]
	}
	return v
}

func (in *interaction) placeKind() chat.PlaceKind {
	switch {
	case in.Guild == "":
		return chat.DM
	case in.Installers.Guild == "" && in.Installers.User != "":
		return chat.Uninvited
	}
	switch in.Channel.Type {
	case discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews:
		return chat.Channel
	case discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread, discordgo.ChannelTypeGuildNewsThread:
		return chat.Thread
	default:
		return chat.Threadless
	}
}

// flatten makes what a message forwards part of the message.
func (p posted) flatten() chat.Posted {
	flat := chat.Posted{ID: p.ID, Content: p.Content, Attachments: p.Attachments, Private: p.Flags&discordgo.MessageFlagsEphemeral != 0}
	for _, forwarded := range p.Forwarded {
		flat.Content += "\n" + forwarded.Message.Content
		flat.Attachments = append(flat.Attachments, forwarded.Message.Attachments...)
	}
	for _, row := range p.Rows {
		for _, button := range row.Buttons {
			flat.ButtonID, flat.Link = cmp.Or(flat.ButtonID, button.ID), cmp.Or(flat.Link, button.URL)
		}
	}
	return flat
}
