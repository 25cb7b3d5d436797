// Package chat is the language between package bot, which talks to Discord,
// and package commands, which decides what to say.
package chat

import (
	"cmp"
	"context"
	"fmt"

	"escapebot/internal/text"
)

// ID is one of Discord's snowflakes.
type ID string

// Handler answers requests.
type Handler interface {
	Commands() []Command
	// Defer tells, without doing the work, where a slow reply will go.
	Defer(*Request) Deferral
	// Handle may run for long. An error that is a text.Text is shown to the user.
	Handle(context.Context, *Request) (Reply, error)
}

// Deferral is where a slow reply, and the progress before it, is shown.
type Deferral uint8

// The deferrals.
const (
	InPublic Deferral = iota
	InPrivate
	// InPlace is for a press, or a form that one opened. An update changes the message that was pressed on,
	// and any other reply is a new message.
	InPlace
)

// Request is a command, one that is still being typed, a press on a component, or a submitted form.
type Request struct {
	ID        ID
	Command   string // empty for a component or a form
	CustomID  string // of the component or form; for a menu, the chosen option's
	Values    map[string]Value
	Message   Posted  // the one pressed on, also to open this form, or picked for a message command
	Typing    *string // the text so far of an option that wants choices; it is not among Values
	Focused   string  // that option's name
	Submitted bool    // it is a form, which no form may answer

	User        ID
	UserName    string // as others see it there; it may hold markdown
	Lang        text.Lang
	Place       Place
	UploadLimit int // bytes a file
	Discord     Discord

	// Progress shows a line while a reply is slow, and never waits. If it is deferred InPlace, the line
	// takes the place of the message that was pressed on, so the reply must be an update.
	Progress func(text.Text)
	// Running ends when the bot begins to stop. It waits for the answers in flight, but not for long work.
	Running context.Context
}

// Value is a command's option or a form's field.
type Value struct {
	String string
	Bool   bool
	File   *Attachment
}

// Posted is a message that is already in Discord, together with what it forwards.
type Posted struct {
	ID, Channel ID
	Content     string   // with that of its text components
	Embeds      []string // each one's title, description and fields, on lines of their own
	Attachments []Attachment
	Private     bool
	Ours        bool   // the bot wrote it
	ButtonID    string // of its first button, or else of its menu
	Link        string // where its link button leads, if it has one
}

// Attachment is a file that is already in Discord.
type Attachment struct {
	ID    ID     `json:"id"`
	Name  string `json:"filename"`
	Title string `json:"title"` // the name less its extension, if Discord has stripped what is not ASCII from it
	Alt   string `json:"description"`
	Type  string `json:"content_type"`
	URL   string `json:"url"`
	Size  int    `json:"size"`
}

// GivenName is what the sender called the file.
func (a Attachment) GivenName() string { return cmp.Or(a.Title, a.Name) }

// Place is where a request was made.
type Place struct {
	Kind           PlaceKind
	Guild, Channel ID
	Parent         ID         // of a thread, if Discord has said
	Name           string     // of the channel or thread
	Permissions    Permission // the bot's
	Member         Permission // the user's; none in a DM
}

// PlaceKind sorts places by what the bot can do there.
type PlaceKind uint8

// The kinds of place.
const (
	Channel    PlaceKind = iota // a text or announcement channel
	Thread                      // or a forum post
	Threadless                  // a server's channel that cannot have threads
	DM
	Uninvited // a server where only the user has installed the app
	NoBotUser // a server that added the app's commands without its bot, to judge by the permissions
)

// Permission is a set of Discord's permission bits.
type Permission uint64

// The permissions that the bot uses, all of them for threads.
const (
	ViewChannel   Permission = 1 << 10
	SendMessages  Permission = 1 << 11
	AttachFiles   Permission = 1 << 15
	ReadHistory   Permission = 1 << 16
	CreateThreads Permission = 1 << 35
	SendInThreads Permission = 1 << 38

	Needed = ViewChannel | SendMessages | AttachFiles | ReadHistory | CreateThreads | SendInThreads
)

// Discord is what a handler can do besides replying.
type Discord interface {
	// Download fails if the file is larger than limit bytes.
	Download(ctx context.Context, file Attachment, limit int) ([]byte, error)
	// Post sends a message once: for some minutes, the same key returns the same message.
	Post(ctx context.Context, channel ID, key string, m Message) (ID, error)
	// StartThread starts a thread, which gets the ID of its message.
	StartThread(ctx context.Context, channel, message ID, name string) error
	// Edit replaces one of the bot's public messages, files and all.
	Edit(ctx context.Context, channel, message ID, m Message) error

	// Parent returns the channel or the forum that a thread is in.
	Parent(ctx context.Context, thread ID) (ID, error)
	// Message returns a public message. A member's has no text and no files.
	Message(ctx context.Context, channel, message ID) (Posted, error)
	// History returns the next [Page] of public messages, oldest first. Without ReadHistory there seem to be none.
	History(ctx context.Context, channel, after ID) ([]Posted, error)
}

// Page is the most messages that Discord gives at once.
const Page = 100

// Link is the address of a message.
func Link(guild, channel, message ID) string {
	return fmt.Sprintf("https://discord.com/channels/%s/%s/%s", cmp.Or(guild, "@me"), channel, message)
}

// Refusal is the error code with which Discord refused a call.
type Refusal int

// The refusals that are acted on.
const (
	UnknownChannel             Refusal = 10003
	UnknownMessage             Refusal = 10008
	AlreadyAcknowledged        Refusal = 40060
	MissingAccess              Refusal = 50001
	MissingPermission          Refusal = 50013
	WrongChannelType           Refusal = 50024
	ThreadArchived             Refusal = 50083
	ThreadExists               Refusal = 160004
	ThreadLocked               Refusal = 160005
	TooManyThreads             Refusal = 160006
	TooManyAnnouncementThreads Refusal = 160007
	MessageModerated           Refusal = 200000 // AutoMod blocked it
	TitleModerated             Refusal = 200001
)

func (r Refusal) Error() string { return fmt.Sprintf("Discord error %d", int(r)) }
