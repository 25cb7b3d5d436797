package paste

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Reported is what a user says that their program did on one board.
type Reported struct {
	Board   int // from 1
	Symptom solver.Symptom
	Answers []solver.Answer
	Printed string // as typed, unless that only described what happened
	Loose   bool   // its answers can be made out, but the judge would not take them as they are written
}

var (
	// A search that outgrows its time outgrows its memory too.
	timeoutWords = lazy.Regexp(`(?i)time[d ]*(out|limit|exceed)|out of time|too slow|infinite loop|\bhangs?\b|memory ?(limit|error|exceed)|out ?of ?memory|` +
		`^([tm]le|time|memory|killed|시간)$|시간 ?초과|타임 ?아웃|메모리|무한`)
	crashWords = lazy.Regexp(`(?i)crash|error|exception|traceback|panic|seg\w* ?fault|core dumped|abort|sig(segv|abrt|fpe)|overflow|out ?of ?(range|bounds)|` +
		`^(rt?e|run ?time)$|런타임|에러|오류|예외|세그`)
	silenceWords = lazy.Regexp(`(?i)^\(?(no output|nothing|empty|(출력 ?)?없음|출력 ?안 ?(됨|함|나옴))\)?$`)
	// unsetWords are what languages print for a value that was never set.
	unsetWords = lazy.Regexp(`(?i)^(none|null|nil|undefined|nan|inf|infinity|true|false)$`)
	capitals   = lazy.Regexp(`^[A-Z]+$`)
	decimal    = lazy.Regexp(`^-?\d+\.\d+$`)
)

// Report reads what a program printed for each board of a set, as people give it: after the
// boards' numbers, or with none and in order. A board whose output is blank is left out.
// The note tells of any lines that were not taken for outputs.
func Report(form string, set []solver.Input) (reports []Reported, note text.Text, err error) {
	outputs, above, err := splitOutputs(lineBreaks().Replace(normalise(form)), set)
	if err != nil {
		return nil, note, err
	}
	if above != nil {
		note = linesAbove(above[0], len(above))
	}
	for i, lines := range outputs {
		if lines == nil {
			continue
		}
		report, ok := readOutput(strings.Join(lines, "\n"), set[i])
		if report.Board = i + 1; !ok {
			return nil, note, text.InBoard(report.Board, unreadable(set[i].Problem))
		}
		reports = append(reports, report)
	}
	if reports == nil {
		return nil, note, text.Say(
			"I found no output. Keep each board's number, and write the output after it, like `1: 5`.",
			"출력을 찾지 못했어요. `1: 5`처럼 입력 번호 뒤에 출력을 적어 주세요.")
	}
	return reports, note, doubtAboutSurplus(reports, outputs, set)
}

// doubtAboutSurplus refuses a report that goes on after a whole output, where what follows may be the next boards'
// outputs or something from the terminal. That is no doubt if the program printed too much for another board too.
func doubtAboutSurplus(reports []Reported, outputs [][]string, set []solver.Input) error {
	var doubt error
	for _, r := range reports {
		if !hasSurplus(r, set[r.Board-1]) {
			continue
		}
		if r.Board < len(set) && outputs[r.Board] != nil {
			return nil
		}
		doubt = text.InBoard(r.Board, moreThanOneOutput)
	}
	return doubt
}

func hasSurplus(r Reported, input solver.Input) bool {
	words := strings.Fields(typedLabels(input).ReplaceAllString(r.Printed, ""))
	if r.Loose {
		words = slices.DeleteFunc(words, func(word string) bool { return !layout.IsInteger(word) })
	}
	if input.Out.Shape().Loose {
		return strings.Count(r.Printed, "\n") >= len(input.Cases)
	}
	return len(words) > wordsOf(words, input)
}

// readOutput refuses only one line of unknown words, which is more likely a remark than an output.
func readOutput(output string, input solver.Input) (_ Reported, ok bool) {
	if symptom := described(output); symptom != solver.Answered {
		return Reported{Symptom: symptom}, true
	}
	if answers, err := Outputs(output, input); err == nil {
		return Reported{Answers: answers, Printed: output}, true
	}
	if answers, err := Answers(output, input); err == nil {
		return Reported{Answers: answers, Printed: output, Loose: isLoose(output, answers, input)}, true
	}
	words := strings.Fields(typedLabels(input).ReplaceAllString(output, ""))
	numbers := len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return !layout.IsInteger(w) })
	misspelled := capitals().MatchString(input.Out.None()) && capitals().MatchString(output)
	return Reported{Symptom: solver.Garbled, Printed: output},
		numbers || misspelled || strings.Contains(output, "\n") || unsetWords().MatchString(output) || decimal().MatchString(output)
}

// isLoose is for an output that the judge would refuse. It overlooks what typing does to one: lines joined, and backticks around it.
func isLoose(output string, answers []solver.Answer, input solver.Input) bool {
	unlabelled := input.Label != nil && slices.ContainsFunc(answers, func(a solver.Answer) bool { return a.Label == "" })
	if unlabelled || input.Out.Shape().Table && strings.Contains(output, "\n") {
		return true
	}
	return slices.ContainsFunc(strings.Fields(typedLabels(input).ReplaceAllString(output, "")), func(w string) bool {
		w = strings.Trim(w, "`/")
		isRoute := input.Out.Shape().Route == solver.Letters && strings.Trim(strings.ToUpper(w), string(input.Game.Moves)) == ""
		return w != "" && !isValue(w, input.Problem) && !isRoute
	})
}

// described returns the symptom that some words tell of, or Answered.
func described(output string) solver.Symptom {
	switch {
	case timeoutWords().MatchString(output):
		return solver.TimedOut
	case crashWords().MatchString(output):
		return solver.Crashed
	case silenceWords().MatchString(output):
		return solver.Garbled
	default:
		return solver.Answered
	}
}

var moreThanOneOutput = text.Say(
	"There is more here than one output, so I can't tell what your program printed. Put each output after its own board's number, like `2: 5`, and take out anything else.",
	"출력 하나보다 많은 내용이 있어서 어디까지가 프로그램의 출력인지 알 수 없어요. `2: 5`처럼 출력마다 입력 번호를 붙이고, 그 밖의 내용은 지워 주세요.")

func linesAbove(first string, count int) text.Text {
	return text.Say("I left out %s above the first board's number, from %s.", "첫 입력 번호 위에 있는 %s(%s부터)은 읽지 않았어요.", text.Counted(count, "%d line", "%d lines", "%d줄"), text.Code(first))
}
