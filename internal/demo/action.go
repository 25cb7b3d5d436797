package demo

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/demo/standin"
)

// maxBody is above Discord's upload limit, so that the stand-in is the one to
// refuse a file that is a little too large, and to name the limit.
const maxBody = 32 << 20

// A request is a multipart form from the page, and the seat that sent it.
type request struct {
	*http.Request
	seat   seat
	client standin.Client
}

// An outcome is what the page cannot learn from the view.
type outcome struct {
	Error      string           `json:"error,omitempty"`
	NoResponse bool             `json:"noResponse,omitempty"`
	Form       standin.Form     `json:"form,omitzero"`
	Token      string           `json:"token,omitempty"` // to submit Form with
	Choices    []standin.Choice `json:"choices,omitempty"`
}

// action serves something that a person does. If that starts an interaction,
// the answer waits for the bot to acknowledge it.
func (c *chat) action(do func(request) (*standin.Interaction, error)) http.Handler {
	perform := func(r *http.Request) (outcome, error) {
		if err := r.ParseMultipartForm(maxBody); err != nil {
			return outcome{}, err
		}
		s := c.seat(r.URL.Query())
		in, err := do(request{r, s, c.server.Client(s.User, s.channel.ID)})
		if in == nil {
			return outcome{}, err
		}
		_, err = in.Acknowledged(r.Context())
		if form, ok := in.Form(); ok {
			return outcome{Form: form, Token: in.Token}, nil
		}
		return outcome{Choices: in.Choices()}, err
	}
	return http.MaxBytesHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		result, err := perform(r)
		if err != nil {
			result = outcome{Error: err.Error(), NoResponse: errors.Is(err, standin.ErrNoResponse)}
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(result) // fails only if the page has gone
	}), maxBody)
}

func post(r request) (*standin.Interaction, error) {
	files, err := r.files("file")
	if err == nil {
		_, err = r.client.Post(r.text("content"), files...)
	}
	return nil, err
}

func (c *chat) runCommand(r request) (*standin.Interaction, error) {
	name := r.PathValue("name")
	commands := c.server.Commands(r.seat.channel.ID)
	i := slices.IndexFunc(commands, func(command standin.Command) bool {
		return command.Type == standin.SlashCommand && command.Name == name
	})
	if i < 0 {
		return nil, fmt.Errorf("there is no command /%s", name)
	}
	var options []standin.Option
	for _, p := range commands[i].Parameters {
		if r.text(p.Name) == "" && len(r.MultipartForm.File[p.Name]) == 0 {
			continue
		}
		option, err := r.option(p)
		if err != nil {
			return nil, fmt.Errorf("option %q: %w", p.Name, err)
		}
		options = append(options, option)
	}
	return r.client.Command(name, options...)
}

func (c *chat) runExample(r request) (*standin.Interaction, error) {
	i, err := strconv.Atoi(r.text("index"))
	if err != nil || i < 0 || i >= len(c.examples) {
		return nil, errors.New("there is no such example")
	}
	return r.client.Command(c.examples[i].Command, c.examples[i].Options...)
}

func runMenu(r request) (*standin.Interaction, error) {
	return r.client.Menu(r.text("name"), r.text("message"))
}

func suggest(r request) (*standin.Interaction, error) {
	return r.client.Type(r.PathValue("name"), r.text("option"), r.text("typed"))
}

// press falls back on the button that looks the same: in a message that plays
// by itself, the IDs may have changed since the page last saw them.
func (c *chat) press(r request) (*standin.Interaction, error) {
	in, err := r.client.Press(r.text("message"), r.text("control"))
	if !errors.Is(err, standin.ErrNoControl) {
		return in, err
	}
	m, _ := c.server.Message(r.text("message"))
	for _, control := range m.Controls() {
		if control.Emoji.Name == r.text("emoji") && control.Label == r.text("caption") {
			return r.client.Press(m.ID, control.CustomID)
		}
	}
	return nil, err
}

func pick(r request) (*standin.Interaction, error) {
	return r.client.Select(r.text("message"), r.text("control"), r.text("value"))
}

func submit(r request) (*standin.Interaction, error) {
	values := map[string]string{}
	for name := range r.MultipartForm.Value {
		values[name] = r.text(name)
	}
	var uploaded []standin.File
	for name := range r.MultipartForm.File {
		files, err := r.files(name)
		if err != nil {
			return nil, err
		}
		uploaded = append(uploaded, files...)
	}
	return r.client.Submit(r.PathValue("token"), values, uploaded...)
}

// text returns a field as it was typed: browsers send line breaks as CRLF.
func (r request) text(name string) string {
	return strings.ReplaceAll(r.PostFormValue(name), "\r\n", "\n")
}

func (r request) option(p standin.Parameter) (standin.Option, error) {
	text := r.text(p.Name)
	switch p.Type {
	case standin.BooleanOption:
		b, err := strconv.ParseBool(text)
		return standin.Boolean(p.Name, b), err
	case standin.FileOption:
		files, err := r.files(p.Name)
		if len(files) != 1 {
			return standin.Option{}, errors.Join(errors.New("one file is needed"), err)
		}
		return standin.Upload(p.Name, files[0]), nil
	default:
		return standin.String(p.Name, text), nil
	}
}

func (r request) files(name string) ([]standin.File, error) {
	var files []standin.File
	for _, header := range r.MultipartForm.File[name] {
		data, err := readFile(header)
		if err != nil {
			return nil, err
		}
		files = append(files, standin.File{Name: header.Filename, Data: data})
	}
	return files, nil
}

func readFile(header *multipart.FileHeader) ([]byte, error) {
	f, err := header.Open()
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(f)
}
