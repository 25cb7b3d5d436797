package standin

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/lazy"
)

// CommandType tells where a [Command] is offered.
type CommandType int

// The commands that a Server accepts.
const (
	SlashCommand   CommandType = 1
	MessageCommand CommandType = 3
)

const (
	maxSlashCommands   = 100
	maxMessageCommands = 15
	maxParameters      = 25
	maxName            = 32
	maxSummary         = 100
	maxCommandText     = 8000
)

var (
	slashName = lazy.Regexp(`^[-_'\p{L}\p{N}]+$`)
	locales   = strings.Fields(`bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko
		lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW`)
)

// Wording is a name and a description, with their translations by locale.
type Wording struct {
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations,omitempty"`
	Description  string            `json:"description,omitempty"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
}

// A Command is a slash command or an entry in the message menu.
type Command struct {
	Wording
	ID         string      `json:"id"`
	Type       CommandType `json:"type"`
	GuildID    string      `json:"guild_id,omitempty"`
	Parameters []Parameter `json:"options,omitempty"`
	Contexts   []int       `json:"contexts,omitempty"`
	Installs   []int       `json:"integration_types,omitempty"`
}

// A Parameter is an option that a command declares.
type Parameter struct {
	Wording
	Type         OptionType `json:"type"`
	Required     bool       `json:"required,omitempty"`
	Choices      []Choice   `json:"choices,omitempty"`
	Autocomplete bool       `json:"autocomplete,omitempty"`
	MinLength    int        `json:"min_length,omitempty"`
	MaxLength    int        `json:"max_length,omitempty"`
}

// A Choice is a value that a parameter offers.
type Choice struct {
	Wording
	Value json.RawMessage `json:"value"` // of the parameter's type
}

// Commands returns the commands that a channel offers.
func (s *Server) Commands(channelID string) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commandsIn(s.channels[channelID])
}

func (s *Server) commandsIn(c Channel) []Command {
	offered := slices.Clone(s.commands[""])
	if c.GuildID != "" {
		offered = append(offered, s.commands[c.GuildID]...)
	}
	return slices.DeleteFunc(offered, func(command Command) bool {
		return command.Contexts != nil && !slices.Contains(command.Contexts, c.context())
	})
}

func (s *Server) register(r *http.Request) ([]Command, error) {
	commands, _, err := decode[[]Command](r)
	if err != nil {
		return nil, err
	}
	guildID := r.PathValue("guild")
	for i := range commands {
		c := &commands[i]
		c.ID, c.GuildID, c.Type = s.newID(), guildID, cmp.Or(c.Type, SlashCommand)
	}
	if err := checkCommands(commands); err != nil {
		return nil, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case r.PathValue("app") != ApplicationID:
		return nil, errUnknownApplication
	case guildID != "" && !s.hasJoined(guildID):
		return nil, errMissingAccess
	}
	s.commands[guildID] = commands
	s.changed.fire()
	return commands, nil
}

func checkCommands(commands []Command) error {
	count := map[CommandType]int{}
	for _, c := range commands {
		count[c.Type]++
	}
	return cmp.Or(
		checkCount("slash commands", count[SlashCommand], 0, maxSlashCommands),
		checkCount("message commands", count[MessageCommand], 0, maxMessageCommands),
		checkUnique("command", commands, func(c Command) string { return fmt.Sprintf("%s (type %d)", c.Name, c.Type) }),
		checkEach(commands, Command.check),
	)
}

func (c Command) check() error {
	switch {
	case c.Type == SlashCommand:
		return cmp.Or(
			c.checkSlash(),
			checkParameters(c.Parameters),
			checkCount("characters in /"+c.Name, c.textLength(), 0, maxCommandText),
		)
	case c.Type != MessageCommand:
		return invalid("a command's type cannot be %d", c.Type)
	case c.Description != "" || len(c.Descriptions) > 0 || len(c.Parameters) > 0:
		return invalid("the message command %q cannot have a description or options", c.Name)
	}
	return checkTranslated(c.Name, c.Names, maxName)
}

// textLength counts each text in its longest translation, as Discord does.
func (c Command) textLength() int {
	n := c.longest()
	for _, p := range c.Parameters {
		n += p.longest()
		for _, choice := range p.Choices {
			n += choice.longest() + utf8.RuneCount(choice.Value)
		}
	}
	return n
}

func checkParameters(parameters []Parameter) error {
	for i, p := range parameters {
		if p.Required && i > 0 && !parameters[i-1].Required {
			return invalid("the required option %q follows an optional one", p.Name)
		}
		for j, sibling := range parameters {
			if i != j && p.collidesWith(sibling.Wording) {
				return invalid("the options %q and %q share a name", p.Name, sibling.Name)
			}
		}
	}
	return cmp.Or(
		checkCount("options", len(parameters), 0, maxParameters),
		checkEach(parameters, Parameter.check),
	)
}

func (p Parameter) check() error {
	if !slices.Contains([]OptionType{StringOption, BooleanOption, FileOption}, p.Type) {
		return invalid("the type of option %q cannot be %d", p.Name, p.Type)
	}
	if p.Autocomplete && (len(p.Choices) > 0 || p.Type != StringOption) {
		return invalid("option %q has autocomplete, so it must be a string without choices", p.Name)
	}
	return cmp.Or(
		p.checkSlash(),
		checkCount("characters allowed in "+p.Name, p.MaxLength, 0, maxStringOption),
		checkChoices(p.Choices, p.Type),
	)
}

func checkChoices(choices []Choice, kind OptionType) error {
	return cmp.Or(
		checkCount("choices", len(choices), 0, maxChoices),
		checkEach(choices, func(c Choice) error {
			if bytes.HasPrefix(c.Value, []byte(`"`)) != (kind == StringOption) {
				return invalid("the choice %s does not have its option's type", c.Value)
			}
			return cmp.Or(
				checkTranslated(c.Name, c.Names, maxChoiceText),
				checkLength("a choice's value", strings.Trim(string(c.Value), `"`), 1, maxChoiceText),
			)
		}),
	)
}

// checkSlash applies the rules for a slash command and its options.
func (w Wording) checkSlash() error {
	return cmp.Or(
		checkTranslated(w.Name, w.Names, maxName),
		checkTranslated(w.Description, w.Descriptions, maxSummary),
		checkEach(variants(w.Name, w.Names), func(name string) error {
			if !slashName().MatchString(name) || name != strings.ToLower(name) {
				return invalid("the name %q must be lower-case letters, digits, -, _ or '", name)
			}
			return nil
		}),
	)
}

func (w Wording) collidesWith(sibling Wording) bool {
	for locale, name := range w.Names {
		if name == sibling.Name || name == sibling.Names[locale] {
			return true
		}
	}
	return w.Name == sibling.Name
}

func (w Wording) longest() int {
	var name, description int
	for _, text := range variants(w.Name, w.Names) {
		name = max(name, utf8.RuneCountInString(text))
	}
	for _, text := range variants(w.Description, w.Descriptions) {
		description = max(description, utf8.RuneCountInString(text))
	}
	return name + description
}

func checkTranslated(text string, translations map[string]string, most int) error {
	for locale := range translations {
		if !slices.Contains(locales, locale) {
			return invalid("%q is not a locale", locale)
		}
	}
	return checkEach(variants(text, translations), func(variant string) error {
		return checkLength(fmt.Sprintf("%q", variant), variant, 1, most)
	})
}

func variants(text string, translations map[string]string) []string {
	return slices.AppendSeq([]string{text}, maps.Values(translations))
}
