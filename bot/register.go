package bot

import (
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"escapebot/internal/chat"
	"escapebot/internal/text"
)

// everywhere is the contexts of a global command: servers, the bot's DMs and other DMs.
var everywhere = []int{0, 1, 2}

// declaration adds what discordgo v0.28.1 lacks. It has no integration_types, so those follow the app's settings.
type declaration struct {
	discordgo.ApplicationCommand
	Contexts []int `json:"contexts,omitempty"`
}

// register logs the invite link and overwrites the commands, trying until that works.
func (b *bot) register() {
	policy := b.newBackOff()
	for {
		err := b.tryRegister()
		if err == nil || b.running.Err() != nil {
			return
		}
		b.warn(err, "registering the commands failed; will try again")
		sleep(b.running, policy.NextBackOff())
	}
}

func (b *bot) tryRegister() error {
	app, err := fetch[identified](b.running, b, call{name: "application", method: http.MethodGet, path: "/applications/@me", asBot: true})
	if err != nil {
		return err
	}
	invite := fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app.ID, chat.Needed)
	b.Log.Info("invite the bot to a server with this link", "url", invite)
	if b.ShardID != 0 {
		return nil // the commands belong to the app, so one shard is enough
	}
	path, contexts := "/applications/"+string(app.ID), everywhere
	if b.GuildID != "" {
		path, contexts = path+"/guilds/"+b.GuildID, nil
	}
	var declared []declaration
	for _, command := range b.handler.Commands() {
		declared = append(declared, declaration{declare(command), contexts})
	}
	_, err = b.do(b.running, call{name: "register", method: http.MethodPut, path: path + "/commands", body: encode(declared, nil), asBot: true})
	switch {
	case err == nil:
		b.Log.Info("commands registered", "count", len(declared))
	case b.GuildID != "" && refusedWith(err, http.StatusForbidden, http.StatusNotFound):
		b.fail(fmt.Errorf("the bot is not in the server that DISCORD_GUILD_ID names: correct it, or invite the bot with %s", invite))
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
			choice := newChoice(c, o.Kind, text.English)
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
