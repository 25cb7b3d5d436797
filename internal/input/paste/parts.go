package paste

import (
	"errors"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/solver"
)

// This file reads the inputs that have words, or lists that end at their brackets. Neither can be told from talk by its
// shape, so the paste is only cut at its labels and fences, and the layout says how far each input goes.

// section is what stands under one label, or in one fence.
type section struct {
	label label
	text  string
}

var (
	sideNote      = lazy.Regexp(`\s(=>|->|<-|→|←|//)(\s.*|$)`)
	namedArgument = lazy.Regexp(`\b[A-Za-z]\w* ?= ?(-?\d+,|[\["])|\[ *-?[\d\["]`)
)

// hasArguments reports whether a paste begins like a function's.
func hasArguments(paste string) bool {
	return namedArgument().MatchString(paste[:min(len(paste), longLine)])
}

func (p *Paste) readParts(problem *solver.Problem, most int) (r Inputs) {
	whole := partScanner{problem: problem, most: most}
	if plain := p.decoded(); !strings.Contains(plain, "```") && normalise(plain) == plain && whole.readVerbatim(plain) {
		return whole.inputs()
	}
	s := partScanner{problem: problem, most: most}
	sections := sectionsOf(p.lightlyCleaned())
	hasInput := false
	for _, one := range sections {
		hasInput = hasInput || one.label.isInput() && s.pastTalk(one.text) != ""
	}
	for _, one := range sections {
		switch {
		case one.label.isAnswer() && s.found != nil:
			s.takeAnswer(one)
		case one.label.isInput() || !hasInput:
			s.read(s.pastTalk(one.text))
		}
	}
	return s.inputs()
}

// lightlyCleaned takes out the markup that no word or list has.
func (p *Paste) lightlyCleaned() string {
	const fence = "\ninput\n"
	paste := strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'").Replace(withoutCodeBlocks(normalise(p.decoded())))
	pieces := strings.Split(paste, "```")
	for i := range pieces {
		if i%2 == 1 {
			pieces[i] = replace("```"+pieces[i], lineBreaks(), "`")
		} else {
			pieces[i] = replace(pieces[i], lineBreaks(), "\r\\<|−–")
		}
	}
	var out strings.Builder
	for i, piece := range pieces {
		if words := strings.Fields(dropHeadingNumbers(pieces[max(i-1, 0)])); i%2 == 1 && (len(words) == 0 || labels[bare(words[len(words)-1])] == noLabel) {
			out.WriteString(fence)
		}
		if out.WriteString(piece); i%2 == 1 {
			out.WriteString("\n\n→\n")
		}
	}
	var marks commentMarks
	paste = dropHeadingNumbers(labelTables(withoutBlockComments(withoutBold(strings.Trim(out.String(), "` \n")))))
	return eachLine(paste, func(line string) string { return sideNote().ReplaceAllString(marks.takeOff(line), "") })
}

// sectionsOf cuts a paste at its labels. An explanation is talk, and has a section of its own that is dropped.
func sectionsOf(paste string) (all []section) {
	current, start, isExplanation, previous := noLabel, 0, false, ""
	end := func(at int) {
		if !isExplanation {
			all = append(all, section{current, paste[start:at]})
		}
	}
	for rest := layout.Cursor(paste); !rest.AtEnd(); {
		word, after := rest.Next()
		found, explains := labels[bare(word)], current.isAnswer() && headsExplanation(word, after.Peek() == "")
		if found != noLabel || explains {
			end(len(paste) - len(after) - len(word))
			if found.isAnswer() && owners[bare(previous)] {
				found = ownAnswer
			}
			current, start, isExplanation = found, len(paste)-len(after), explains
		}
		rest, previous = after, word
	}
	end(len(paste))
	return all
}

// partScanner gathers the inputs of one problem.
type partScanner struct {
	problem *solver.Problem
	most    int
	found   []found
}

func (s *partScanner) inputs() (r Inputs) {
	for i := range s.found {
		r.add(&s.found[i], true)
		r.likeness, r.cases = 1, r.cases+len(s.found[i].Cases)
	}
	return r
}

// next reads one more input, sound or not, and returns what follows it.
func (s *partScanner) next(from layout.Cursor) (_ found, rest layout.Cursor) {
	f := found{FoundInput: FoundInput{Input: solver.Input{Problem: s.problem}}}
	input, err := s.problem.In.Read(from)
	if !errors.As(err, &f.Damage) {
		f.Cases = input.Cases
	}
	f.input = input
	return f, input.Rest
}

// readVerbatim reports whether a text is one sound input and nothing else, as the judge's files are.
func (s *partScanner) readVerbatim(plain string) bool {
	f, rest := s.next(layout.Cursor(plain))
	s.found = append(s.found, f)
	first, _ := layout.Cursor(plain).Next()
	return f.Sound() && rest.AtEnd() && labels[bare(first)] == noLabel
}

// isArgument reports whether a word is a number, a list or a text in quotes, perhaps after its name.
func isArgument(from layout.Cursor) bool {
	word, _ := layout.AfterArgumentName(from).Word()
	word, _, _ = strings.Cut(word, ",")
	return layout.IsInteger(word) || strings.IndexAny(word, `[{"`) == 0
}

// pastTalk returns a text from its first input on. Where that begins with a word, only quotes show where.
func (s *partScanner) pastTalk(paste string) layout.Cursor {
	whole, _ := layout.Cursor(paste).Skip()
	for rest := whole; rest != ""; rest, _ = rest.Skip() {
		_, after := rest.Word()
		endsSentence := after.Peek() == "" && !strings.HasSuffix(paste[:len(paste)-len(rest)], "\n") && rest != whole && layout.IsInteger(rest.Peek())
		switch startsWithWord := s.problem.In.StartsWithWord(); {
		case startsWithWord && !strings.Contains(paste, `"`):
			return whole
		case !isArgument(rest), endsSentence && !after.AtEnd():
		case !layout.IsInteger(rest.Peek()) || after.Peek() == "" || isArgument(after):
			return rest
		default: // a number among words is talk, unless the input has those
			if f, _ := s.next(rest); f.Sound() && rest == whole {
				return rest
			}
		}
		rest = after
	}
	if whole != "" && s.problem.In.StartsWithWord() {
		return whole
	}
	return ""
}

// read takes the inputs of a section, and accounts for what follows the last.
func (s *partScanner) read(rest layout.Cursor) {
	for !rest.AtEnd() && len(s.found) <= s.most {
		f, after := s.next(rest)
		if s.found = append(s.found, f); !f.Sound() {
			return
		}
		rest = layout.Cursor(strings.TrimLeft(string(after), ",;?!.) \t"))
		if !s.goesOn(rest) {
			return
		}
	}
}

// goesOn reports whether another input follows the last. Anything else must be its answer, or talk.
func (s *partScanner) goesOn(rest layout.Cursor) bool {
	last := &s.found[len(s.found)-1]
	line, breaks := rest.Skip()
	word, after := line.Word()
	isWord := !isArgument(line)
	isTalk := isWord && (s.problem.In.HasWords() || !layout.Digits(word)) && (breaks > 1 || !s.problem.In.HasWords() || last.input.Bracketed || strings.ContainsFunc(word, isBeyondASCII))
	answers, unread := leadingAnswers(line, last.Input, false)
	isAnswer := answers != nil && breaks > 0 && unread.Peek() == "" && !s.problem.In.StartsWithRow(line, last.Cases[len(last.Cases)-1])
	mayBeItem := isWord && s.problem.In.HasWords()
	switch next, end := s.next(line); {
	case line == "":
	case isAnswer && after.AtEnd() && !mayBeItem:
		last.Expected = answers
	case next.Sound() && !isTalk && (end.Peek() == "" || breaks == 0):
		return true
	case isAnswer && (!mayBeItem || last.input.Bracketed):
		last.Expected = answers
		s.read(s.pastAnswer(unread))
	case !isTalk:
		last.refuse(moreAfterInput(word))
	}
	return false
}

func isBeyondASCII(r rune) bool { return r > unicode.MaxASCII }

// pastAnswer returns the input that follows an answer, if a sound one does.
func (s *partScanner) pastAnswer(rest layout.Cursor) layout.Cursor {
	if next, _ := s.next(rest); next.Sound() && isArgument(rest) {
		return rest
	}
	return ""
}

// takeAnswer gives the last input the one under a label, unless it is the asker's own.
func (s *partScanner) takeAnswer(under section) {
	last := &s.found[len(s.found)-1]
	typed, _, _ := strings.Cut(strings.TrimSpace(under.text), "\n\n")
	typed = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(typed), "예제"))
	if !last.Sound() || under.label <= max(last.label, ownAnswer) {
		return
	}
	answers, err := Answers(typed, last.Input)
	if last.Expected, last.label = answers, under.label; err != nil {
		last.Doubt = answerInDoubt
	}
}
