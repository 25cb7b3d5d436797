package button

import (
	"context"
	"encoding/base64"
	"hash/crc32"
	"strconv"

	"escapebot/bot/chat"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// A state that version 2 could hold takes no more room here, so an old button that is full can still be pressed.
const (
	languages   = 2
	commonFlags = 1 << 9
	rareFlags   = 1 << 6
	owners      = 1 << 32
	starts      = 1 << 8
	halves      = 1 << 32 // of a snowflake
	indices     = 1 << 12
)

// How a problem is given.
const (
	noProblem   = iota
	byLowNumber // one of Baekjoon's
	byJudge     // and its number there
	byRules     // the message holds them, and the button their checksum
	problemKinds

	lowNumbers = 1 << 15
	judges     = 1 << 4
	checksums  = 1 << 20
)

// Packed is an encoded state, which the buttons of one message share.
type Packed string

// For returns the custom_id that asks for an action on the state.
func (p Packed) For(action Action) string { return string([]byte{'3', byte(action)}) + string(p) }

// Pack encodes a state once for all the buttons under a solution, which read its step or its place.
// It is empty if the state does not fit.
func (s State) Pack() Packed { return s.pack(s.index(Reveal)) }

// Fits reports whether an ID can hold the state.
func (s State) Fits() bool { return s.Pack() != "" }

// For returns the custom_id that asks for an action on a state that fits.
func (s State) For(action Action) string { return s.pack(s.index(action)).For(action) }

func (s State) pack(index int) Packed {
	w := writer{run: digit{0, 1}}
	if s.Start != 0 {
		s.Flags |= hasStart
	}
	if s.Links != (Links{}) {
		s.Flags |= hasLinks
	}
	w.put(int(s.Lang), languages)
	w.put(int(s.Flags%commonFlags), commonFlags)
	hasRareParts := s.Flags >= commonFlags || s.Nth != 0
	w.putBool(hasRareParts)
	if hasRareParts {
		w.put(int(s.Flags/commonFlags), rareFlags)
		w.putAny(s.Nth)
	}
	if s.Has(hasStart) {
		w.put(s.Start-1, starts)
	}
	if s.Has(hasLinks) {
		w.putSnowflakes(s.Card, s.Shared, s.Author)
	}
	w.putProblem(s.Problem)
	w.push(digit{uint64(s.Owner), owners})
	w.put(index, indices)
	w.putBool(s.Content != nil)
	if s.Content != nil {
		w.putCase(s.Problem.In, *s.Content)
		w.putRoute(s.Problem.Game, s.Route)
	}
	packed := base64.RawURLEncoding.EncodeToString(w.bytes())
	if w.overflowed || len(packed) > maxID-len("3a") {
		return ""
	}
	return Packed(packed)
}

func (w *writer) putProblem(p *solver.Problem) {
	switch {
	case p == nil:
		w.put(noProblem, problemKinds)
	case p.ID == 0:
		w.put(byRules, problemKinds)
		w.put(checksum(p.Line), checksums)
	case p.ID < lowNumbers:
		w.put(byLowNumber, problemKinds)
		w.put(int(p.ID), lowNumbers)
	default:
		w.put(byJudge, problemKinds)
		w.put(int(p.ID.Site()), judges)
		w.putAny(p.ID.Number())
	}
}

func (w *writer) putSnowflakes(ids ...chat.ID) {
	for _, id := range ids {
		if w.putBool(id != ""); id != "" {
			number, err := strconv.ParseUint(string(id), 10, 64)
			w.overflowed = w.overflowed || err != nil
			w.push(digit{number % halves, halves})
			w.push(digit{number / halves, halves})
		}
	}
}

func (d *digits) takeSnowflake() chat.ID {
	if !d.takeBool() {
		return ""
	}
	low, high := uint32(d.take(halves)), uint32(d.take(halves))
	return chat.ID(strconv.FormatUint(uint64(high)*halves+uint64(low), 10))
}

func checksum(line string) int { return int(crc32.ChecksumIEEE([]byte(line)) % checksums) }

func decodeVersion3(ctx context.Context, payload []byte, heldRules string) (s State, index int, ok bool) {
	var d digits
	d.number.SetBytes(payload)
	s.Lang, s.Flags = text.Lang(d.take(languages)), Flags(d.take(commonFlags))
	if d.takeBool() {
		s.Flags, s.Nth = s.Flags+Flags(d.take(rareFlags))*commonFlags, d.takeAny()
	}
	if s.Has(hasStart) {
		s.Flags, s.Start = s.Flags&^hasStart, d.take(starts)+1
	}
	if s.Has(hasLinks) {
		s.Flags, s.Links = s.Flags&^hasLinks, Links{d.takeSnowflake(), d.takeSnowflake(), d.takeSnowflake()}
	}
	if s.Problem, ok = d.takeProblem(ctx, heldRules); !ok {
		return s, 0, false
	}
	s.Owner, index = Owner(d.take(owners)), d.take(indices)
	if d.takeBool() && !d.takeCaseAndRoute(&s) {
		return s, 0, false
	}
	return s, index, d.atEnd()
}

func (d *digits) takeProblem(ctx context.Context, heldRules string) (p *solver.Problem, ok bool) {
	switch d.take(problemKinds) {
	case noProblem:
		return nil, true
	case byLowNumber:
		p = problems.Find(solver.ID(d.take(lowNumbers)))
	case byJudge:
		p = problems.Find(solver.Site(d.take(judges)).Problem(d.takeAny()))
	default:
		return problemByRules(ctx, heldRules, d.take(checksums))
	}
	return p, p != nil
}

func problemByRules(ctx context.Context, line string, sum int) (*solver.Problem, bool) {
	switch {
	case checksum(line) != sum:
		return nil, false
	case line == "":
		return problems.PlainMaze, true
	}
	p, err := rules.Reopen(ctx, line)
	return p, err == nil
}
