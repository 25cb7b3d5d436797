// Package problemfile reads and writes a problem as a TOML file, and makes a problem of it.
//
// The format is stored, in people's folders and in their chat history: a key may be added, but none may go or change its meaning.
package problemfile

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"escapebot/internal/text"
	"escapebot/solver"
)

// File is a problem as it is written down. Only its title is needed.
type File struct {
	Title   string `toml:"title"`
	Rules   string `toml:"rules,multiline,omitempty"`
	Guessed bool   `toml:"guessed,omitempty"` // the bot wrote the rules' limits, so they are no ground to call a program wrong

	Judge    string `toml:"judge,omitempty"` // whose way of running code applies, as a solver.Site is written
	Seconds  int    `toml:"seconds,omitempty"`
	MemoryMB int    `toml:"memory_mb,omitempty"`

	Samples []Sample `toml:"samples,omitempty"`

	Listed

	source source
}

// Sample is an input with its output, which is empty if it is not known.
type Sample struct {
	Input  string `toml:"input,multiline"`
	Output string `toml:"output,multiline,omitempty"`
}

// text is the input with one line break at its end.
func (s Sample) text() string { return strings.TrimRight(s.Input, "\r\n") + "\n" }

// The limits of a file.
const (
	maxSeconds  = 600
	maxMemoryMB = 8192
)

// Parse reads a file, whose name stands in its refusals. Its errors are texts.
func Parse(name, content string) (*File, error) {
	f := &File{source: source{name, strings.TrimPrefix(content, "\uFEFF")}}
	err := toml.NewDecoder(strings.NewReader(f.source.content)).DisallowUnknownFields().Decode(f)
	if err != nil {
		return nil, f.source.refuseTOML(err)
	}
	if err := f.check(); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *File) check() error {
	switch {
	case strings.TrimSpace(f.Title) == "":
		return f.source.refuse("title", text.Say("The problem needs a title, as in `title = \"Supply route\"`.", "`title = \"보급로\"`처럼 문제의 제목이 있어야 해요."))
	case f.Seconds < 0 || f.Seconds > maxSeconds:
		return f.source.refuse("seconds", outOfRange("seconds", maxSeconds))
	case f.MemoryMB < 0 || f.MemoryMB > maxMemoryMB:
		return f.source.refuse("memory_mb", outOfRange("memory_mb", maxMemoryMB))
	}
	if _, err := f.site(); err != nil {
		return f.source.refuse("judge", worded(err))
	}
	for i, sample := range f.Samples {
		if strings.TrimSpace(sample.Input) == "" {
			return f.source.refuse(sampleKey(i, "input"), text.Say("Sample %d has no `input`.", "예제 %d에 `input`이 없어요.", i+1))
		}
	}
	return nil
}

// site is nil if the file names no judge.
func (f *File) site() (site *solver.Site, err error) {
	if f.Judge != "" {
		site = new(solver.Site)
		err = site.UnmarshalText([]byte(f.Judge))
	}
	return site, err
}

func outOfRange(key string, most int) text.Text {
	return text.Say("`%s` must be from 1 to %d.", "`%s` 값은 1부터 %d까지여야 해요.", key, most)
}

// Marshal writes the file, so that Parse gives it back.
func (f *File) Marshal() ([]byte, error) {
	var out bytes.Buffer
	err := toml.NewEncoder(&out).Encode(f)
	return out.Bytes(), err
}

// worded returns an error's text, or else the error as it is in every language.
func worded(err error) text.Text {
	cause, _ := errors.AsType[text.Text](err)
	return cmp.Or(cause, text.Verbatim(err.Error()))
}
