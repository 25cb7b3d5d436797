package standin

import (
	"encoding/json"
	"fmt"
)

// payload is an interaction as Discord sends it.
type payload struct {
	ID                  string          `json:"id"`
	ApplicationID       string          `json:"application_id"`
	Type                InteractionType `json:"type"`
	Token               string          `json:"token"`
	Version             int             `json:"version"`
	Data                payloadData     `json:"data"`
	Message             *Message        `json:"message,omitempty"`
	GuildID             string          `json:"guild_id,omitempty"`
	ChannelID           string          `json:"channel_id"`
	Channel             Channel         `json:"channel"`
	Member              *member         `json:"member,omitempty"`
	User                *User           `json:"user,omitempty"`
	Locale              string          `json:"locale"`
	GuildLocale         string          `json:"guild_locale,omitempty"`
	AppPermissions      Permissions     `json:"app_permissions,string"`
	Context             int             `json:"context"`
	Owners              owners          `json:"authorizing_integration_owners"`
	AttachmentSizeLimit int             `json:"attachment_size_limit"`
}

type member struct {
	User        User        `json:"user"`
	Roles       []string    `json:"roles"`
	Nick        string      `json:"nick,omitempty"`
	Permissions Permissions `json:"permissions,string"`
}

// owners says who installed the app. Discord's keys are installation types.
type owners struct {
	Guild string `json:"0,omitempty"`
	User  string `json:"1,omitempty"`
}

type payloadData struct {
	CommandID   string      `json:"id,omitempty"`
	CommandName string      `json:"name,omitempty"`
	CommandType CommandType `json:"type,omitempty"`
	Options     []Option    `json:"options,omitempty"`
	TargetID    string      `json:"target_id,omitempty"`
	Resolved    resolved    `json:"resolved,omitzero"`

	CustomID      string           `json:"custom_id,omitempty"`
	ComponentType ComponentType    `json:"component_type,omitempty"`
	Values        []string         `json:"values,omitempty"`
	Fields        []submittedField `json:"components,omitempty"`
}

type resolved struct {
	Attachments map[string]Attachment `json:"attachments,omitempty"`
	Messages    map[string]Message    `json:"messages,omitempty"`
}

func (r *resolved) add(a Attachment) (id string) {
	if r.Attachments == nil {
		r.Attachments = map[string]Attachment{}
	}
	r.Attachments[a.ID] = a
	return a.ID
}

type submittedField struct {
	Type  ComponentType  `json:"type"`
	ID    int            `json:"id"`
	Input submittedInput `json:"component"`
}

type submittedInput struct {
	Type     ComponentType `json:"type"`
	ID       int           `json:"id"`
	CustomID string        `json:"custom_id"`
	Value    *string       `json:"value,omitempty"` // of a TextInput
	Values   []string      `json:"values,omitzero"` // of a FileUpload: its attachments' IDs
}

func (c Command) payloadData() payloadData {
	return payloadData{CommandID: c.ID, CommandName: c.Name, CommandType: c.Type}
}

// context is Discord's interaction context type for the channel.
func (c Channel) context() int {
	const guild, botDM = 0, 1
	if c.Kind == DM {
		return botDM
	}
	return guild
}

func (in *Interaction) payload(a act) payload {
	c := in.channel
	p := payload{
		ID: in.ID, ApplicationID: ApplicationID, Type: in.Type, Token: in.Token, Version: 1,
		Data: a.data, Message: a.source,
		GuildID: c.GuildID, ChannelID: c.ID, Channel: c,
		Locale: in.User.Locale, AppPermissions: c.appPermissions(), Context: c.context(),
		AttachmentSizeLimit: maxFileSize,
	}
	if c.Partial {
		p.Channel.ParentID = ""
	}
	if c.Kind == DM {
		p.User, p.Owners = &in.User, owners{Guild: "0"}
		return p
	}
	p.Member = &member{User: in.User, Roles: []string{}, Nick: in.User.Nick, Permissions: allPermissions &^ c.MemberDenied}
	p.GuildLocale, p.Owners = "en-US", owners{Guild: c.GuildID}
	if c.Kind == UserInstalled {
		p.Owners = owners{User: in.User.ID}
	}
	return p
}

// mustMarshal encodes this package's own types, none of which can fail.
func mustMarshal[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("standin: encoding %T: %v", value, err))
	}
	return data
}
