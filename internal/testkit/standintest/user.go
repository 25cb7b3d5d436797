package standintest

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"escapebot/internal/demo/standin"
)

// A User is a person in a channel. The methods that start an interaction return
// once the bot has acknowledged it, and fail the test if it does not.
type User struct {
	standin.User
	// Client does the same without waiting, and returns its errors.
	Client standin.Client

	d *Discord
}

// User returns a new person in [Discord.General].
func (d *Discord) User(name, locale string) User {
	return User{User: d.NewUser(name, locale), d: d}.In(d.General)
}

// Nicknamed returns the same person with a nickname, in [Discord.General].
func (u User) Nicknamed(nick string) User {
	u.Nick = nick
	return u.In(u.d.General)
}

// In returns the same person in another channel. [standin.Server.AddChannel] makes
// one with any name and kind, and with permissions denied to the bot or to members.
func (u User) In(channel standin.Channel) User {
	u.Client = u.d.Client(u.User, channel.ID)
	return u
}

// Post sends an ordinary message.
func (u User) Post(content string, files ...standin.File) standin.Message {
	u.d.t.Helper()
	m, err := u.Client.Post(content, files...)
	u.d.must(err)
	return m
}

// Forward sends a forwarded message.
func (u User) Forward(content string, files ...standin.File) standin.Message {
	u.d.t.Helper()
	m, err := u.Client.Forward(content, files...)
	u.d.must(err)
	return m
}

// PostRich posts a message with embeds or newer components, as another app might.
func (u User) PostRich(rich standin.Message) standin.Message {
	u.d.t.Helper()
	m, err := u.Client.PostRich(rich)
	u.d.must(err)
	return m
}

// ForwardMessage forwards a message as it is now, with its embeds, components and files.
func (u User) ForwardMessage(original standin.Message) standin.Message {
	u.d.t.Helper()
	m, err := u.Client.ForwardMessage(u.d.Message(original.ID))
	u.d.must(err)
	return m
}

// A Choice is one of the bot's suggestions.
type Choice struct{ Name, Value string }

// Suggest types in a command's option, and returns the choices that the bot offers.
func (u User) Suggest(command, option, typed string) []Choice {
	u.d.t.Helper()
	var choices []Choice
	for _, c := range u.d.call(u.Client.Type(command, option, typed)).Choices() {
		choice := Choice{Name: c.Name}
		u.d.must(json.Unmarshal(c.Value, &choice.Value))
		choices = append(choices, choice)
	}
	return choices
}

// Command runs a slash command.
func (u User) Command(name string, options ...standin.Option) Call {
	u.d.t.Helper()
	return u.d.call(u.Client.Command(name, options...))
}

// Menu runs a message command on a message.
func (u User) Menu(name string, target standin.Message) Call {
	u.d.t.Helper()
	return u.d.call(u.Client.Menu(name, target.ID))
}

// Press presses the button that [Button] finds on the message as it is now.
func (u User) Press(m standin.Message, name string) Call {
	u.d.t.Helper()
	m = u.d.Message(m.ID)
	button, ok := Button(m, name)
	if !ok {
		u.d.t.Fatalf("no button %q among %q on:\n%s", name, Buttons(m), m.Content)
	}
	return u.d.call(u.Client.Press(m.ID, button.CustomID))
}

// Select picks an option, counted from 0, of the message's first select.
func (u User) Select(m standin.Message, index int) Call {
	u.d.t.Helper()
	m = u.d.Message(m.ID)
	controls := m.Controls()
	i := slices.IndexFunc(controls, func(c standin.Component) bool { return c.Type == standin.StringSelect })
	if i < 0 || index >= len(controls[i].Options) {
		u.d.t.Fatalf("no select with an option %d on:\n%s", index, m.Content)
	}
	return u.d.call(u.Client.Select(m.ID, controls[i].CustomID, controls[i].Options[index].Value))
}

// Submit sends a form. Values are keyed by custom ID; a field without one keeps
// its prefilled text. The files go into its upload field.
func (u User) Submit(form Form, values map[string]string, files ...standin.File) Call {
	u.d.t.Helper()
	return u.d.call(u.Client.Submit(form.token, values, files...))
}

// Button finds a button by its emoji, its label, or both with a space between.
func Button(m standin.Message, name string) (standin.Component, bool) {
	for _, c := range m.Controls() {
		if c.Type == standin.Button && slices.Contains([]string{c.Emoji.Name, c.Label, caption(c)}, name) {
			return c, true
		}
	}
	return standin.Component{}, false
}

// Buttons returns what the message's buttons say, such as "🧵 Share".
func Buttons(m standin.Message) []string {
	var captions []string
	for _, c := range m.Controls() {
		if c.Type == standin.Button {
			captions = append(captions, caption(c))
		}
	}
	return captions
}

func caption(button standin.Component) string {
	return strings.TrimSpace(button.Emoji.Name + " " + button.Label)
}

// A Call is an interaction that the bot has acknowledged.
type Call struct {
	*standin.Interaction
	// Callback is how the bot acknowledged it.
	Callback standin.Callback

	d *Discord
}

// A Form is a modal that is open on a user's screen.
type Form struct {
	standin.Form
	token string
}

func (d *Discord) call(in *standin.Interaction, err error) Call {
	d.t.Helper()
	d.must(err)
	callback, err := in.Acknowledged(context.Background())
	d.must(err)
	return Call{Interaction: in, Callback: callback, d: d}
}

func (d *Discord) must(err error) {
	if err != nil {
		d.t.Helper()
		d.t.Fatal(err)
	}
}

// Deferred reports whether the bot asked for more time.
func (c Call) Deferred() bool {
	return c.Callback == standin.DeferredReply || c.Callback == standin.DeferredUpdate
}

// Reply waits for the first message, other than a placeholder, that the call
// created or updated.
func (c Call) Reply() standin.Message {
	c.d.t.Helper()
	return c.Await(func(standin.Message) bool { return true })
}

// PrivateReply waits for an ephemeral message, which may follow a public one.
func (c Call) PrivateReply() standin.Message {
	c.d.t.Helper()
	return c.Await(standin.Message.Private)
}

// Await waits for a message that the call created or updated and match accepts.
// The match function must not call the stand-in.
func (c Call) Await(match func(standin.Message) bool) standin.Message {
	c.d.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	m, err := c.Interaction.Await(ctx, match)
	if err != nil {
		c.d.t.Fatalf("the awaited reply did not come: %v; the bot sent %v", err, c.Requests())
	}
	return m
}

// Form returns the form that the bot must have answered with.
func (c Call) Form() Form {
	c.d.t.Helper()
	form, ok := c.Interaction.Form()
	if !ok {
		c.d.t.Fatalf("the bot opened no form; it sent %v", c.Requests())
	}
	return Form{Form: form, token: c.Token}
}

// Requests returns what the bot has sent so far with the call's token.
func (c Call) Requests() []Request {
	return slices.DeleteFunc(c.d.Requests(), func(r Request) bool { return !strings.Contains(r.Path, c.Token) })
}
