package button

import (
	"encoding/base64"
	"errors"
	"math/big"
	"slices"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// A version 2 payload is one number, whose digits each have the base that their value needs.
const (
	languages  = 4
	flagSets   = 1 << 10
	problemIDs = 1 << 16
	owners     = 1 << 32
	indices    = 1 << 12
	moveCounts = 1 << 9
	// topDigit ends every payload, so one that is cut short or runs on is noticed.
	topDigit = 5
)

// maxPacked is more cells, lines or moves than any ID has room for.
const maxPacked = 600

// ErrTooLarge is Pack's error for a state that no ID can hold.
var ErrTooLarge = errors.New("the state does not fit a button")

// Packed is an encoded state, which the buttons of one message share.
type Packed string

// For returns the custom_id that asks for an action on the state.
func (p Packed) For(action Action) string { return string([]byte{'2', byte(action)}) + string(p) }

// Pack encodes a state.
func (s State) Pack() (Packed, error) {
	if s.Index >= indices || len(s.Route) >= moveCounts || s.Case != nil && (len(s.Case.Cells) > maxPacked || len(slices.Concat(s.Case.Lists...)) > maxPacked) {
		return "", ErrTooLarge
	}
	var w writer
	w.put(int(s.Lang), languages)
	w.put(int(s.Flags), flagSets)
	w.put(int(s.ProblemID()), problemIDs)
	w.digits = append(w.digits, digit{uint64(s.Owner), owners})
	w.put(s.Index, indices)
	if s.Case == nil {
		w.put(0, 2)
	} else {
		w.put(1, 2)
		w.putCase(s.Problem.In, *s.Case)
		w.putRoute(s.Problem.Game, s.Route)
	}
	packed := base64.RawURLEncoding.EncodeToString(w.bytes())
	if len(packed) > maxID-len("2a") {
		return "", ErrTooLarge
	}
	return Packed(packed), nil
}

type digit struct{ value, base uint64 }

// writer collects digits, lowest first.
type writer struct{ digits []digit }

func (w *writer) put(value, base int) {
	w.digits = append(w.digits, digit{uint64(value), uint64(base)})
}

func (w *writer) bytes() []byte {
	number, factor := big.NewInt(topDigit), new(big.Int)
	for rest := w.digits; len(rest) > 0; {
		run := digit{0, 1} // as many as one machine word holds
		for ; len(rest) > 0 && run.base < 1<<31; rest = rest[:len(rest)-1] {
			d := rest[len(rest)-1]
			run = digit{run.value*d.base + d.value, run.base * d.base}
		}
		number.Add(number.Mul(number, factor.SetUint64(run.base)), factor.SetUint64(run.value))
	}
	return number.Bytes()
}

func (w *writer) putCase(g *grammar.Grammar, c grammar.Case) {
	values := g.Values(c)
	for field := range g.Fields() {
		w.put(values[0]-field.Least, field.Most-field.Least+1)
		values = values[1:]
	}
	for field, value := range g.Items(c) {
		w.put(*value-field.Least, field.Most-field.Least+1)
	}
	if g.Cells == nil {
		return
	}
	for _, cell := range g.Cells.Cells {
		if cell.Once {
			w.put(slices.Index(c.Cells, cell.Symbol), len(c.Cells))
		}
	}
	chars := g.Cells.Common()
	for _, char := range c.Cells {
		if kind := slices.Index(chars, char); kind >= 0 {
			w.put(kind, len(chars))
		}
	}
}

func (w *writer) putRoute(game *engine.Game, route engine.Route) {
	if game == nil {
		return
	}
	w.put(len(route), moveCounts)
	for i := range len(route) {
		w.put(strings.IndexByte(string(game.Moves), route[i]), len(game.Moves))
	}
}

// digits takes a payload apart, lowest digit first.
type digits struct{ number, base, value big.Int }

func (d *digits) take(base int64) int {
	d.number.QuoRem(&d.number, d.base.SetInt64(base), &d.value)
	return int(d.value.Int64())
}

func (d *digits) takeField(f grammar.Field) int { return f.Least + d.take(int64(f.Most-f.Least+1)) }

func decodeVersion2(payload []byte) (s State, ok bool) {
	var d digits
	d.number.SetBytes(payload)
	s.Lang, s.Flags = text.Lang(d.take(languages)), Flags(d.take(flagSets))
	id := engine.ID(d.take(problemIDs))
	s.Problem, s.Owner, s.Index = problems.Find(id), Owner(d.take(owners)), d.take(indices)
	hasCase := d.take(2) == 1
	if s.Problem == nil && (id != 0 || hasCase) {
		return s, false
	}
	if hasCase {
		if s.Case = d.takeCase(s.Problem.In); s.Case == nil {
			return s, false
		}
		s.Route = d.takeRoute(s.Problem.Game)
	}
	return s, d.number.Cmp(big.NewInt(topDigit)) == 0
}

func (d *digits) takeCase(g *grammar.Grammar) *grammar.Case {
	var values []int
	for field := range g.Fields() {
		values = append(values, d.takeField(field))
	}
	c := g.Blank(values)
	if g.Cells != nil && c.Area() > maxPacked {
		return nil
	}
	for field, value := range g.Items(c) {
		*value = d.takeField(field)
	}
	if g.Cells != nil {
		c.Cells = make([]grammar.Symbol, c.Area())
		for _, cell := range g.Cells.Cells {
			if cell.Once {
				c.Cells[d.take(int64(len(c.Cells)))] = cell.Symbol
			}
		}
		chars := g.Cells.Common()
		for i, piece := range c.Cells {
			if piece == 0 {
				c.Cells[i] = chars[d.take(int64(len(chars)))]
			}
		}
	}
	if g.Validate(c) != nil {
		return nil
	}
	return &c
}

func (d *digits) takeRoute(game *engine.Game) engine.Route {
	if game == nil {
		return ""
	}
	route := make([]byte, d.take(moveCounts))
	for i := range route {
		route[i] = game.Moves[d.take(int64(len(game.Moves)))]
	}
	return engine.Route(route)
}
