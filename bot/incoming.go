package bot

import (
	"cmp"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

const (
	defaultUploadLimit = 10 << 20

	sendPolls = 1 << 49
	// replyPermissions are all that an app can have in a server without its bot user.
	replyPermissions chat.Permission = discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles |
		discordgo.PermissionMentionEveryone | discordgo.PermissionUseExternalEmojis | sendPolls
)

// interaction is decoded from the raw event, because discordgo v0.28.1 lacks
// some of these fields and fails on newer components.
type interaction struct {
	ID          chat.ID                   `json:"id"`
	Application chat.ID                   `json:"application_id"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	Locale      string                    `json:"locale"`
	User        user                      `json:"user"` // in a DM
	Member      struct {
		User        user            `json:"user"`
		Nick        string          `json:"nick"`
		Permissions chat.Permission `json:"permissions,string"`
	} `json:"member"`

	Guild   chat.ID `json:"guild_id"`
	Channel struct {
		identified
		Parent chat.ID               `json:"parent_id"`
		Name   string                `json:"name"`
		Type   discordgo.ChannelType `json:"type"`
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
			Input filled `json:"component"`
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

type user struct {
	identified
	Name        string `json:"username"`
	DisplayName string `json:"global_name"`
}

type option struct {
	Name    string          `json:"name"`
	Kind    chat.OptionKind `json:"type"`
	Value   jsontext.Value  `json:"value"`
	Focused bool            `json:"focused"`
}

// filled is a form's field as it comes back.
type filled struct {
	Name  string    `json:"custom_id"`
	Text  string    `json:"value"`
	Files []chat.ID `json:"values"`
}

// lenient lets through what a user can type, such as half of an emoji.
var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// decode uses the coming encoding/json/v2, which takes less than half the time of v1.
func (in *interaction) decode(payload []byte) error { return json.Unmarshal(payload, in, lenient) }

func (in *interaction) request(b *bot) *chat.Request {
	user := cmp.Or(in.Member.User, in.User)
	req := &chat.Request{
		ID:        in.ID,
		Command:   in.Data.Name,
		CustomID:  in.Data.CustomID,
		Values:    map[string]chat.Value{},
		Message:   in.Message.flatten(in.Application),
		Submitted: in.Type == discordgo.InteractionModalSubmit,
		User:      user.ID,
		UserName:  cmp.Or(in.Member.Nick, user.DisplayName, user.Name),
		Lang:      text.ForLocale(in.Locale),
		Place: chat.Place{
			Kind: in.placeKind(), Guild: in.Guild, Channel: in.Channel.ID, Parent: in.Channel.Parent, Name: in.Channel.Name,
			Permissions: in.Permissions, Member: in.Member.Permissions,
		},
		UploadLimit: cmp.Or(in.UploadLimit, defaultUploadLimit),
		Discord:     channels{b, in.Application},
	}
	if len(in.Data.Chosen) > 0 {
		req.CustomID = in.Data.Chosen[0]
	}
	if in.Data.Target != "" {
		req.Message = in.Data.Resolved.Messages[in.Data.Target].flatten(in.Application)
	}
	for _, option := range in.Data.Options {
		if option.Focused {
			req.Typing, req.Focused = new(in.value(option).String), option.Name
		} else {
			req.Values[option.Name] = in.value(option)
		}
	}
	for _, field := range in.Data.Fields {
		value := chat.Value{String: field.Input.Text}
		if len(field.Input.Files) > 0 {
			value.File = in.Data.Resolved.Attachments[field.Input.Files[0]]
		}
		req.Values[field.Input.Name] = value
	}
	return req
}

// value decodes an option. Discord has checked it against its kind, unless
// the command is still being typed; a misfit is then the zero Value.
func (in *interaction) value(o option) (v chat.Value) {
	switch o.Kind {
	case chat.StringOption:
		_ = json.Unmarshal(o.Value, &v.String, lenient)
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
	case in.Permissions != 0 && in.Permissions&^replyPermissions == 0:
		return chat.NoBotUser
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
