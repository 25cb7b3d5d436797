package chat

import "escapebot/internal/text"

// Command declares a slash command, or a message command if it has no description.
// Requests carry the English names.
type Command struct {
	text.Label
	Options []Option
}

// Option declares one of a command's options.
type Option struct {
	text.Label
	Kind     OptionKind
	Required bool
	Choices  []Choice
	// Autocomplete asks the handler for choices as the user types, and excludes
	// fixed ones. Any value may still be sent.
	Autocomplete bool
}

// OptionKind is an option's type, numbered as Discord does.
type OptionKind int

// The kinds of option.
const (
	StringOption OptionKind = 3
	BoolOption   OptionKind = 5
	FileOption   OptionKind = 11
)

// Choice is a value that an option offers.
type Choice struct {
	Name  text.Text
	Value string
}
