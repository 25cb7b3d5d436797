package standin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// Submit sends the form that answered the interaction with the given token.
// Values are keyed by custom ID; a field without one keeps its prefilled text. The files go into its upload field.
func (c Client) Submit(token string, values map[string]string, files ...File) (*Interaction, error) {
	return c.interact(FormSubmitted, func() (act, error) {
		opener, ok := c.server.answered.get(token)
		if !ok || opener.callback != OpenForm || opener.User.ID != c.user.ID {
			return act{}, errors.New("the user has no such form open")
		}
		if err := checkEach(files, File.accept); err != nil {
			return act{}, err
		}
		a, uploaded := act{channelID: opener.channel.ID, data: payloadData{CustomID: opener.form.CustomID}}, []string{}
		for _, f := range files {
			uploaded = append(uploaded, a.data.Resolved.add(c.server.attach(f)))
		}
		if source, ok := c.server.messages.get(opener.sourceID); ok {
			a.source = &source
		}
		var err error
		a.data.Fields, err = opener.form.fill(values, uploaded)
		return a, err
	})
}

func (f Form) fill(values map[string]string, uploaded []string) ([]submittedField, error) {
	for id := range values {
		if !slices.ContainsFunc(f.Fields, func(field Component) bool { return field.Component.CustomID == id }) {
			return nil, fmt.Errorf("the form has no field %q", id)
		}
	}
	fields := make([]submittedField, len(f.Fields))
	for i, field := range f.Fields {
		input := field.Component
		filled := submittedInput{Type: input.Type, ID: 2*i + 2, CustomID: input.CustomID}
		value, given := values[input.CustomID]
		if !given {
			value = input.Value
		}
		unit, n, least, most := "characters", utf8.RuneCountInString(value), max(input.MinLength, 1), cmp.Or(input.MaxLength, maxFormValue)
		if input.Type == FileUpload {
			unit, n, most = "files", len(uploaded), 1
			filled.Values, uploaded = uploaded, []string{}
		} else {
			filled.Value = &value
		}
		if skipped := n == 0 && !input.isRequired(); !skipped && (n < least || n > most) {
			return nil, fmt.Errorf("field %q takes %d to %d %s, not %d", field.Label, least, most, unit, n)
		}
		fields[i] = submittedField{Label, 2*i + 1, filled}
	}
	if len(uploaded) > 0 {
		return nil, errors.New("the form takes no file")
	}
	return fields, nil
}
