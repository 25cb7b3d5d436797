package standintest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"unicode"

	"escapebot/internal/demo/standin"
)

// maxEmoji stays clear of the count past which Discord's clients drop emoji.
const maxEmoji = 190

var (
	// limitCodes are the refusals that only a mistake in the bot can earn.
	limitCodes = []int{40005, 40094, 50006, 50027, 50035, 50109}
	// timingCodes, for late and repeated callbacks, may also follow from a fault.
	timingCodes = []int{10062, 40060}
)

// Problems returns what was wrong with the requests since the last call. The
// test fails at its end with those that nobody has asked for.
func (d *Discord) Problems() []error {
	requests := d.Requests()
	d.mu.Lock()
	from := min(d.judged, len(requests))
	d.judged = max(d.judged, len(requests))
	d.mu.Unlock()

	var problems []error
	faulted := map[string]bool{}
	for i, r := range requests {
		faulted[r.Path] = faulted[r.Path] || r.Faulted
		if i < from {
			continue
		}
		if err := errors.Join(checkRefusal(r, faulted[r.Path]), checkMessage(r), checkSchema(r)); err != nil {
			problems = append(problems, fmt.Errorf("%w\nin %v", err, r))
		}
	}
	return problems
}

func checkRefusal(r Request, excused bool) error {
	code := r.refusal.Code
	noRoute := r.Status == http.StatusNotFound && code == 0 && r.refusal.Message != ""
	if noRoute || slices.Contains(limitCodes, code) || slices.Contains(timingCodes, code) && !excused {
		return fmt.Errorf("refused with code %d: %s", code, r.refusal.Message)
	}
	return nil
}

type sentMessage struct {
	Content  string `json:"content"`
	Mentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
		Roles []string `json:"roles"`
	} `json:"allowed_mentions"`
}

// checkMessage holds a message or an edit to rules that Discord does not enforce.
func checkMessage(r Request) error {
	var body struct {
		sentMessage
		Type standin.Callback `json:"type"`
		Data sentMessage      `json:"data"`
	}
	_ = json.Unmarshal(r.JSON, &body) // the stand-in refuses bad JSON
	m := body.sentMessage
	switch {
	case Callback.matches(r) && (body.Type == standin.Reply || body.Type == standin.Update):
		m = body.Data
	case !FollowUp.matches(r) && !Edit.matches(r) && !CreateMessage.matches(r) && !EditMessage.matches(r):
		return nil
	}
	if allowed := m.Mentions; allowed.Parse == nil || len(allowed.Parse)+len(allowed.Users)+len(allowed.Roles) > 0 {
		return errors.New(`the message could ping: it needs "allowed_mentions": {"parse": []}`)
	}
	if n := countEmoji(m.Content); n > maxEmoji {
		return fmt.Errorf("the message holds %d emoji, more than %d", n, maxEmoji)
	}
	return nil
}

// countEmoji counts the pictographs, and whatever VS16 turns into one.
func countEmoji(text string) int {
	const vs16 = '\ufe0f'
	var n int
	var previous rune
	for _, r := range text {
		if isPictograph(r) || r == vs16 && !isPictograph(previous) {
			n++
		}
		previous = r
	}
	return n
}

func isPictograph(r rune) bool {
	isLineArt := '─' <= r && r <= '◼'
	return r >= '⌚' && unicode.Is(unicode.So, r) && !isLineArt
}
