package paste

import (
	"slices"
	"strings"

	"escapebot/internal/input/naming"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file decides which problem a paste is for, in chat and in the terminal alike.

// Claim is a paste as its problem reads it, and the ground for taking it as that problem's.
type Claim struct {
	Inputs
	Ground naming.Ground
}

// Question is the error of a paste whose problem the sender must choose.
type Question struct {
	Why     text.Text
	Choices []Near
	// Unlikely says that the talk names another problem than the choices, so their answers would mislead.
	Unlikely bool
}

func (q Question) Error() string { return q.Why.Error() }

// Unwrap returns the text, for those who offer no choices.
func (q Question) Unwrap() error { return q.Why }

// Listed returns the choices that are worth a line each: those that fit exactly, and the first few others.
func (q Question) Listed() (listed []Near) {
	const mostExact, mostNear = 12, 3
	for _, choice := range q.Choices {
		if len(listed) < mostNear || len(listed) < mostExact && choice.Off.IsEmpty() {
			listed = append(listed, choice)
		}
	}
	return listed
}

// Identify reads the paste as the problem that is given, if one is. Otherwise the problem must be named in the talk
// or else in the first clue that names any, or be recognised. Failing that, the error is a Question.
func (p *Paste) Identify(given *solver.Problem, clues ...string) (Claim, error) {
	claim, err := p.identify(given, clues)
	if err == nil && claim.Sound() && claim.assumptions == nil || len(p.raw) > longestTalk {
		return claim, err
	}
	if parted, number := p.known.WithoutSequel(normalise(p.decoded())); number != "" {
		if other, err := New(p.known, parted, p.limit).identify(given, clues); err == nil && other.beginsWith(number) {
			return other, nil
		}
	}
	return claim, err
}

// longestTalk is how much of each end of a paste may name its problem.
const longestTalk = 16 << 10

// beginsWith reports whether the inputs are whole, and the number is their first and no stray one before them.
func (r Inputs) beginsWith(number string) bool {
	return r.Sound() && !slices.Contains(r.assumptions, numberAbove) && solver.SplitValues(r.List[0].Text())[0] == number
}

func (p *Paste) identify(given *solver.Problem, clues []string) (Claim, error) {
	if given != nil {
		return p.claimAs(given)
	}
	// A board that is known by its looks needs no other problem to be compiled.
	groups := p.grouped(p.known.ByLook)
	verbatim := p.fitsVerbatim(groups)
	if verbatim == nil {
		groups = p.grouped(p.known.Candidates())
		verbatim = p.fitsVerbatim(groups[1:])
	}
	var named naming.Naming
	if verbatim == nil { // or else it has no talk
		named = p.known.NamedAmid(p.margins(), p.Talk())
	}
	if named.IsEmpty() {
		named = p.known.Named(clues...)
	}
	var orElse text.Text
	if named.Unlisted == "" && named.Next != "" {
		var begins bool
		if begins, orElse = p.beginsWithNext(named); !begins {
			named = named.AsSequel()
		}
	}
	switch {
	case named.Unlisted != "":
		return Claim{}, Question{Why: text.Join("\n", text.UnknownProblem(named.Unlisted), orElse), Choices: p.exactChoices(), Unlikely: true}
	case named.Only() != nil:
		return p.claimAs(named.Only())
	case named.Disagrees:
		return Claim{}, Question{Why: namesDisagree, Choices: p.soundChoices(named.Problems)}
	case named.Problems != nil:
		return p.claimAmong(named.Problems)
	}
	fits, err := p.fits(groups, verbatim)
	if err != nil { // a list of links may be too many inputs of a candidate, and yet one of a reserve
		if fits = p.withReserves(Fits{}); fits.Exact != nil {
			err = nil
		}
	} else if !fits.recognise() {
		fits = p.withReserves(fits)
	}
	if err == nil && fits.recognise() {
		return Claim{fits.Exact[0], naming.IsRecognised}, nil
	}
	return Claim{}, p.question(fits, err)
}

// Names returns the problems that the paste names beyond doubt: not by a bare number, which may be an input's.
func (p *Paste) Names() naming.Naming { return p.known.NamedAmid(p.margins(), "") }

// margins returns the start and the end of the paste, which is where a long one has its talk.
func (p *Paste) margins() string {
	whole := p.decoded()
	if len(whole) > 2*longestTalk {
		whole = whole[:longestTalk] + "\n" + whole[len(whole)-longestTalk:]
	}
	return lineBreaks().Replace(withoutCodeBlocks(normalise(whole)))
}

// beginsWithNext tells "숨바꼭질 5 17", where an input follows the title, from "숨바꼭질 5 5 17", where a sequel's number does.
// A damaged input could be either, so it also returns what to say if that is the cause.
func (p *Paste) beginsWithNext(named naming.Naming) (_ bool, orElse text.Text) {
	for _, problem := range named.Problems {
		switch r, err := p.As(problem); {
		case err != nil:
		case !r.Sound():
			orElse = text.Say("If `%s` is the first number of an input of “%s”: %s", "`%s`부터가 ‘%s’ 문제의 입력이라면: %s", named.Next, problem.Name(), r.Damage())
		case r.beginsWith(named.Next):
			return true, text.Text{}
		}
	}
	return false, orElse
}

// claimAs never swaps a named problem for another. If that cannot read the paste, it offers those that can.
func (p *Paste) claimAs(problem *solver.Problem) (Claim, error) {
	r, err := p.As(problem)
	switch {
	case err != nil || r.sound > 0:
		return Claim{r, naming.IsNamed}, err
	case problem.ID == 0:
		return Claim{}, r.Damage()
	}
	q := Question{Why: text.Join(": ", problem.Name(), r.Damage()), Choices: p.exactChoices(), Unlikely: true}
	if q.Choices == nil {
		return Claim{}, q.Why
	}
	return Claim{}, q
}

// claimAmong is for a title that several problems share. The input may tell them apart.
func (p *Paste) claimAmong(titled []*solver.Problem) (Claim, error) {
	fits, err := p.Fits(titled)
	rivals := slices.DeleteFunc(p.soundChoices(titled), func(n Near) bool { return n.assumptions != nil })
	switch {
	case err != nil || len(fits.Exact) != 1:
		return Claim{}, p.question(fits, err)
	case fits.Exact[0].Problem().In.Look != nil: // it is as much each of the others'
		return Claim{fits.Exact[0], naming.IsRecognised}, nil
	case len(rivals) > 1: // people make inputs below the judge's limits, so those tell nothing
		return Claim{}, Question{Why: fitsSeveral, Choices: rivals}
	default:
		return Claim{fits.Exact[0], naming.IsNamed}, nil
	}
}

func (p *Paste) question(fits Fits, err error) error {
	switch {
	case err != nil:
		return err
	case len(fits.Exact) > 1:
		return Question{Why: fitsSeveral, Choices: choices(fits.Exact)}
	case fits.Exact != nil:
		return Question{Why: numbersAlone, Choices: choices(fits.Exact)}
	case fits.Near != nil:
		return Question{Why: fitsNearly, Choices: fits.Near}
	case p.HasData():
		return Question{Why: fitsNone}
	default:
		return noBoard(p.known.ByLook[0])
	}
}

// Others asks which problem the paste is for, if not the one that it was recognised as.
func (p *Paste) Others(recognised *solver.Problem) Question {
	others := slices.DeleteFunc(slices.Clone(p.known.Candidates()), func(q *solver.Problem) bool { return q == recognised })
	if sound := p.soundChoices(others); sound != nil {
		return Question{Why: whichOther, Choices: sound}
	}
	return Question{Why: noOther}
}

func (p *Paste) exactChoices() []Near {
	fits, _ := p.Fits(p.known.Candidates()) // its errors are the lesser news
	return choices(slices.DeleteFunc(p.withReserves(fits).Exact, func(r Inputs) bool { return !r.Sound() }))
}

func (p *Paste) soundChoices(among []*solver.Problem) (sound []Near) {
	for _, problem := range among {
		if r, err := p.As(problem); err == nil && r.Sound() && !r.isAside {
			sound = append(sound, Near{r, r.off()})
		}
	}
	return sound
}

func choices(exact []Inputs) (all []Near) {
	for _, r := range exact {
		all = append(all, Near{Inputs: r})
	}
	return all
}

// hasSymbols reports whether an input has more than numbers. Any grid of digits is the input of a hundred problems.
func (r Inputs) hasSymbols() bool {
	for input := range r.All() {
		if input.In.Look != nil || strings.Trim(input.Text(), "0123456789-[],\" \n") != "" {
			return true
		}
	}
	return false
}

var (
	fitsSeveral  = text.Say("Which problem is this? The input fits several.", "어느 문제인가요? 여러 문제에 들어맞는 입력이에요.")
	numbersAlone = text.Say(
		"Which problem is this? Numbers alone could be the input of many. Of those that I know, it fits:",
		"어느 문제인가요? 숫자만으로는 문제를 알 수 없어요. 제가 아는 문제 중에 들어맞는 것은 이래요.")
	namesDisagree = text.Say("Which problem is this? More than one is named.", "어느 문제인가요? 서로 다른 문제가 함께 적혀 있어요.")
	fitsNearly    = text.Say("Which problem is this? It is not exactly the input of any that I know. The nearest are:", "어느 문제인가요? 제가 아는 문제 중에 정확히 맞는 것이 없어요. 가까운 문제는 이래요.")
	fitsNone      = text.Say("This is not the input of any problem that I know. For another search, give its rules.", "제가 아는 문제의 입력이 아니에요. 다른 탐색 문제라면 규칙을 적어 주세요.")
	whichOther    = text.Say("Which problem is it, then? These can read the input too:", "그럼 어느 문제인가요? 이 입력을 읽을 수 있는 다른 문제는 이래요.")
	noOther       = text.Say("No other problem that I know can read this input. Press 📐 to give its rules.", "제가 아는 문제 중에는 이 입력을 읽을 수 있는 다른 문제가 없어요. 📐 버튼으로 규칙을 적어 주세요.")
	numberAbove   = text.Say("There is a number before it that is no part of it.", "입력 앞에 입력에 속하지 않는 숫자가 있어요.")
)

// noBoard tells the layout of a problem that has no example.
func noBoard(p *solver.Problem) text.Text {
	if p.Example == "" {
		return text.Join("\n- ", append([]text.Text{text.Say("I found no board. The input is to have:", "입력을 찾지 못했어요. 입력은 이런 형식이어야 해요.")}, p.In.Layout()...)...)
	}
	return text.Say(
		"I found no board. Paste one like this:\n```\n%s```",
		"입력을 찾지 못했어요. 이런 모양으로 붙여 넣어 주세요.\n```\n%s```", p.Example)
}
