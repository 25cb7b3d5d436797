package bot

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

// everywhere is the contexts of a global command: servers, the bot's DMs and other DMs.
var everywhere = []int{0, 1, 2}

// declaration adds what discordgo v0.28.1 lacks. Only global commands have these.
type declaration struct {
	discordgo.ApplicationCommand
	Contexts []int `json:"contexts,omitempty"`
	Installs []int `json:"integration_types,omitempty"`
}

type application struct {
	identified
	EndpointURL string           `json:"interactions_endpoint_url"`
	Installs    map[int]struct{} `json:"integration_types_config"` // to servers, to users, or both
}

// register logs the invite link and overwrites the commands, trying until that works.
func (b *bot) register() {
	var app application
	found := b.persist("looking up the application", func() (err error) {
		app, err = fetch[application](b.running, b, call{name: "application", method: http.MethodGet, path: "/applications/@me", asBot: true})
		return err
	})
	if !found {
		return
	}
	b.Log.Info("invite the bot to a server with this link", "url", app.invite())
	if app.EndpointURL != "" && !b.serving {
		b.Log.Warn("no command will arrive: Discord sends them all to the application's Interactions Endpoint URL. " +
			"Clear it in the developer portal, under General Information, or run 'escapebot serve' behind it")
	}
	if b.ShardID == 0 { // the commands belong to the app, so one shard is enough
		b.persist("registering the commands", func() error { return b.overwriteCommands(app) })
	}
}

func (app application) invite() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app.ID, chat.Needed)
}

// persist repeats a task, and reports whether it succeeded before shutdown.
func (b *bot) persist(what string, task func() error) bool {
	for {
		err := task()
		if err == nil || b.running.Err() != nil {
			return err == nil
		}
		wait := max(2*b.pace.identify, retryAfter(err))
		b.Log.Warn(what+" failed; will try again", "error", err, "retry_in", wait)
		if !sleep(b.running, wait) {
			return false
		}
	}
}

func (b *bot) overwriteCommands(app application) error {
	path := "/applications/" + string(app.ID)
	shared := declaration{Contexts: everywhere, Installs: slices.Sorted(maps.Keys(app.Installs))}
	if b.GuildID != "" {
		path, shared = path+"/guilds/"+b.GuildID, declaration{}
	}
	var declared []declaration
	for _, command := range b.handler.Commands() {
		shared.ApplicationCommand = declare(command)
		declared = append(declared, shared)
	}

	// Failures reach the session as errors, so its own unbounded retries never start.
	session := b.newDiscordgo(func(request *http.Request) (*http.Response, error) { return b.send("register", request) })
	_, err := b.retry(b.running, call{name: "register", asBot: true}, func(ctx context.Context) ([]byte, error) {
		response, err := session.Request(http.MethodPut, b.APIURL.String()+path+"/commands", declared, discordgo.WithContext(ctx))
		return response, withoutURL(err)
	})
	switch {
	case err == nil:
		b.Log.Info("commands registered", "count", len(declared))
	case b.GuildID != "" && refusedWith(err, http.StatusForbidden, http.StatusNotFound):
		b.fail(fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names: correct it, or invite the bot with %s", app.invite()))
	}
	return err
}

func declare(c chat.Command) discordgo.ApplicationCommand {
	command := discordgo.ApplicationCommand{Type: discordgo.MessageApplicationCommand, Name: c.Key(), NameLocalizations: new(korean(c.Name))}
	if c.Description == (text.Text{}) {
		return command
	}
	command.Type = discordgo.ChatApplicationCommand
	command.Description, command.DescriptionLocalizations = c.Description.In(text.English), new(korean(c.Description))
	for _, o := range c.Options {
		option := &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionType(o.Kind), Required: o.Required, Autocomplete: o.Autocomplete,
			Name: o.Key(), NameLocalizations: korean(o.Name),
			Description: o.Description.In(text.English), DescriptionLocalizations: korean(o.Description),
		}
		for _, c := range o.Choices {
			choice := newChoice(c, text.English)
			choice.NameLocalizations = korean(c.Name)
			option.Choices = append(option.Choices, choice)
		}
		command.Options = append(command.Options, option)
	}
	return command
}

func korean(t text.Text) map[discordgo.Locale]string {
	return map[discordgo.Locale]string{discordgo.Korean: t.In(text.Korean)}
}
