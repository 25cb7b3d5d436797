package standin

import (
	"cmp"
	"strings"
	"unicode"
)

// ComponentType tells the sorts of [Component] apart.
type ComponentType int

// The components that a Server accepts.
const (
	ActionRow    ComponentType = 1
	Button       ComponentType = 2
	StringSelect ComponentType = 3
	TextInput    ComponentType = 4
	Label        ComponentType = 18
	FileUpload   ComponentType = 19
)

// Newer components, which only [Client.PostRich] can post.
const (
	TextDisplay ComponentType = 10
	Container   ComponentType = 17
)

const (
	linkStyle      = 5
	paragraphStyle = 2

	maxRows        = 5
	maxButtons     = 5
	maxCustomID    = 100
	maxButtonLabel = 80
	maxButtonURL   = 512
	maxChoices     = 25
	maxChoiceText  = 100
	maxSelectHint  = 150
	maxFormFields  = 5
	maxFormLabel   = 45
	maxFormHint    = 100
	maxFormValue   = 4000
)

// A Component is a part of a message or a form. Its Type says which fields apply.
type Component struct {
	Type        ComponentType  `json:"type"`
	CustomID    string         `json:"custom_id,omitempty"`
	Style       int            `json:"style,omitempty"`
	Label       string         `json:"label,omitempty"`
	Description string         `json:"description,omitempty"`
	Emoji       Emoji          `json:"emoji,omitzero"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	Value       string         `json:"value,omitempty"`
	Content     string         `json:"content,omitempty"`    // of a TextDisplay
	Required    *bool          `json:"required,omitempty"`   // nil means true
	MinValues   *int           `json:"min_values,omitempty"` // of a FileUpload; nil means 1
	MinLength   int            `json:"min_length,omitempty"`
	MaxLength   int            `json:"max_length,omitempty"`
	Components  []Component    `json:"components,omitempty"` // of an ActionRow or a Container
	Component   *Component     `json:"component,omitempty"`  // of a Label
}

func (c Component) isRequired() bool { return c.Required == nil || *c.Required }

// An Emoji decorates a button or an option.
type Emoji struct {
	Name string `json:"name"`
}

// A SelectOption is one line of a select's menu.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       Emoji  `json:"emoji,omitzero"`
	Default     bool   `json:"default,omitempty"`
}

// A Form is a modal that the bot has opened.
type Form struct {
	CustomID string `json:"custom_id"`
	Title    string `json:"title"`
	// Fields are Labels, each around a TextInput or a FileUpload.
	Fields []Component `json:"components"`
}

func checkRows(rows []Component) error {
	controls := Message{Components: rows}.Controls()
	return cmp.Or(
		checkCount("rows", len(rows), 0, maxRows),
		checkEach(rows, checkRow),
		checkUnique("custom_id", controls, func(c Component) string { return c.CustomID }),
	)
}

func checkRow(row Component) error {
	switch {
	case row.Type != ActionRow:
		return invalid("a component of type %d must be in an action row", row.Type)
	case len(row.Components) == 1 && row.Components[0].Type == StringSelect:
		return checkSelect(row.Components[0])
	}
	return cmp.Or(
		checkCount("buttons in a row", len(row.Components), 1, maxButtons),
		checkEach(row.Components, checkButton),
	)
}

func checkButton(b Component) error {
	var target error
	switch {
	case b.Type != Button:
		return invalid("a row holds buttons or one select, not this component of type %d", b.Type)
	case b.Style < 1 || b.Style > linkStyle:
		return invalid("a button's style cannot be %d", b.Style)
	case b.Label == "" && b.Emoji.Name == "":
		return invalid("a button needs a label or an emoji")
	case b.Style == linkStyle && b.CustomID == "" && strings.HasPrefix(b.URL, "http"):
		target = checkLength("a button's url", b.URL, 1, maxButtonURL)
	case b.Style != linkStyle && b.URL == "":
		target = checkLength("custom_id", b.CustomID, 1, maxCustomID)
	default:
		return invalid("a link button has a web url, any other a custom_id, and none has both")
	}
	return cmp.Or(target, checkLength("a button's label", b.Label, 0, maxButtonLabel), b.Emoji.check())
}

func (e Emoji) check() error {
	if strings.ContainsFunc(e.Name, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Latin, unicode.Hangul) }) {
		return invalid("%q is not an emoji", e.Name)
	}
	return nil
}

func checkSelect(s Component) error {
	return cmp.Or(
		checkLength("custom_id", s.CustomID, 1, maxCustomID),
		checkLength("a select's placeholder", s.Placeholder, 0, maxSelectHint),
		checkCount("options in a select", len(s.Options), 1, maxChoices),
		checkUnique("value", s.Options, func(o SelectOption) string { return o.Value }),
		checkEach(s.Options, func(o SelectOption) error {
			return cmp.Or(
				checkLength("an option's label", o.Label, 1, maxChoiceText),
				checkLength("an option's value", o.Value, 1, maxChoiceText),
				checkLength("an option's description", o.Description, 0, maxChoiceText),
				o.Emoji.check(),
			)
		}),
	)
}

func (f Form) check() error {
	if err := checkEach(f.Fields, checkField); err != nil {
		return err
	}
	return cmp.Or(
		checkLength("custom_id", f.CustomID, 1, maxCustomID),
		checkLength("a modal's title", f.Title, 1, maxFormLabel),
		checkCount("components in a modal", len(f.Fields), 1, maxFormFields),
		checkUnique("custom_id", f.Fields, func(field Component) string { return field.Component.CustomID }),
	)
}

func checkField(field Component) error {
	input := field.Component
	switch {
	case field.Type != Label || input == nil || input.Type != TextInput && input.Type != FileUpload:
		return invalid("a modal's components must be text inputs or file uploads in Labels")
	case input.MinValues != nil && *input.MinValues == 0 && input.isRequired():
		return invalid("a required file upload cannot have a min_values of 0")
	case input.Label != "":
		return invalid("a text input in a Label cannot have a label of its own")
	case input.Type == TextInput && (input.Style < 1 || input.Style > paragraphStyle):
		return invalid("a text input's style cannot be %d", input.Style)
	}
	longest := cmp.Or(input.MaxLength, maxFormValue)
	return cmp.Or(
		checkLength("a field's label", field.Label, 1, maxFormLabel),
		checkLength("a field's description", field.Description, 0, maxFormHint),
		checkLength("custom_id", input.CustomID, 1, maxCustomID),
		checkLength("an input's placeholder", input.Placeholder, 0, maxFormHint),
		checkCount("characters allowed in an input", longest, max(input.MinLength, 1), maxFormValue),
		checkLength("an input's value", input.Value, 0, longest),
	)
}
