package standin

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"
)

// OptionType is the type of an option's value.
type OptionType int

// The options that a Server accepts.
const (
	StringOption  OptionType = 3
	BooleanOption OptionType = 5
	FileOption    OptionType = 11
)

const maxStringOption = 6000

// An Option is a value that a user gives to a slash command.
type Option struct {
	Name    string          `json:"name"`
	Type    OptionType      `json:"type"`
	Value   json.RawMessage `json:"value"`
	Focused bool            `json:"focused,omitempty"`

	length int // of a string, in code points
	file   File
}

// String returns a string option.
func String(name, value string) Option {
	return Option{Name: name, Type: StringOption, Value: mustMarshal(value), length: utf8.RuneCountInString(value)}
}

// Boolean returns a boolean option.
func Boolean(name string, value bool) Option {
	return Option{Name: name, Type: BooleanOption, Value: strconv.AppendBool(nil, value)}
}

// Upload returns an attachment option.
func Upload(name string, file File) Option {
	return Option{Name: name, Type: FileOption, file: file}
}

// accept refuses the options that Discord's client would not send.
func (c Command) accept(options []Option) error {
	for _, p := range c.Parameters {
		if p.Required && !slices.ContainsFunc(options, func(o Option) bool { return o.Name == p.Name }) {
			return fmt.Errorf("/%s needs the option %q", c.Name, p.Name)
		}
	}
	return checkEach(options, func(o Option) error {
		i := slices.IndexFunc(c.Parameters, func(p Parameter) bool { return p.Name == o.Name })
		if i < 0 {
			return fmt.Errorf("/%s has no option %q", c.Name, o.Name)
		}
		return c.Parameters[i].accept(o)
	})
}

func (p Parameter) accept(o Option) error {
	least, most := max(p.MinLength, 1), cmp.Or(p.MaxLength, maxStringOption)
	isChosen := func(c Choice) bool { return bytes.Equal(c.Value, o.Value) }
	switch {
	case o.Type != p.Type:
		return fmt.Errorf("option %q has type %d, not %d", p.Name, p.Type, o.Type)
	case o.Type == StringOption && (o.length < least || o.length > most):
		return fmt.Errorf("option %q takes %d to %d characters, not %d", p.Name, least, most, o.length)
	case len(p.Choices) > 0 && !slices.ContainsFunc(p.Choices, isChosen):
		return fmt.Errorf("option %q does not offer %s", p.Name, o.Value)
	}
	return o.file.accept()
}

func (f File) accept() error {
	if len(f.Data) > maxFileSize {
		return fmt.Errorf("%s is larger than %d MiB", f.Name, maxFileSize>>20)
	}
	return nil
}
