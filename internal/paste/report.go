package paste

import (
	"slices"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/text"

	"escapebot/internal/lazy"
)

// Reported is what a user says that their program did on one board.
type Reported struct {
	Board   int // from 1
	Symptom engine.Symptom
	Answers []engine.Answer
	Printed string // as typed, unless that only described what happened
	Loose   bool   // its answers can be made out, but the judge would not take them as they are written
}

var (
	// boardMark is a board's number at the start of a line: "1:", "1)", "1.in:", "1번", "Board 1".
	boardMark = lazy.Regexp(`(?i)^[ \t]*(?:(?:board|보드) *#?(\d{1,6})(?:번|\b) *[:.)]?|(\d{1,6})(?:\.in\b|\.out\b|번째?(?: 보드)?) *[:.)]?|#?(\d{1,6}) *[:.)])`)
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
func Report(form string, set []engine.Test) ([]Reported, error) {
	outputs, err := splitOutputs(lineBreaks().Replace(normalise(form)), set)
	if err != nil {
		return nil, err
	}
	var reports []Reported
	for i, lines := range outputs {
		if lines == nil {
			continue
		}
		report, ok := readOutput(strings.Join(lines, "\n"), set[i])
		if report.Board = i + 1; !ok {
			return nil, text.InBoard(report.Board, unreadable(set[i].Problem))
		}
		reports = append(reports, report)
	}
	if reports == nil {
		return nil, text.NoOutputs
	}
	return reports, nil
}

// readOutput refuses only one line of unknown words, which is more likely a remark than an output.
func readOutput(output string, test engine.Test) (_ Reported, ok bool) {
	if symptom := described(output); symptom != engine.Answered {
		return Reported{Symptom: symptom}, true
	}
	if answers, err := Outputs(output, test); err == nil {
		return Reported{Answers: answers, Printed: output}, true
	}
	if answers, err := Answers(output, test); err == nil {
		return Reported{Answers: answers, Printed: output, Loose: isLoose(output, answers, test)}, true
	}
	words := strings.Fields(typedLabel().ReplaceAllString(output, ""))
	numbers := len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return !grammar.IsInteger(w) })
	misspelled := capitals().MatchString(test.Out.None()) && capitals().MatchString(output)
	return Reported{Symptom: engine.Garbled, Printed: output},
		numbers || misspelled || strings.Contains(output, "\n") || unsetWords().MatchString(output) || decimal().MatchString(output)
}

// isLoose is for an output that the judge would refuse. It overlooks what typing does to one: lines joined, and backticks around it.
func isLoose(output string, answers []engine.Answer, test engine.Test) bool {
	unlabelled := test.Label != "" && slices.ContainsFunc(answers, func(a engine.Answer) bool { return a.Label == "" })
	if unlabelled || test.PrintsTable() && strings.Contains(output, "\n") {
		return true
	}
	return slices.ContainsFunc(strings.Fields(typedLabel().ReplaceAllString(output, "")), func(w string) bool {
		w = strings.Trim(w, "`/")
		isRoute := test.Notation() == engine.Letters && strings.Trim(strings.ToUpper(w), string(test.Game.Moves)) == ""
		return w != "" && !isValue(w, test.Problem) && !isRoute
	})
}

// described returns the symptom that some words tell of, or Answered.
func described(output string) engine.Symptom {
	switch {
	case timeoutWords().MatchString(output):
		return engine.TimedOut
	case crashWords().MatchString(output):
		return engine.Crashed
	case silenceWords().MatchString(output):
		return engine.Garbled
	default:
		return engine.Answered
	}
}

// splitOutputs returns the lines of each board's output.
func splitOutputs(form string, set []engine.Test) ([][]string, error) {
	outputs, board := make([][]string, 1+len(set)), 0 // at 0 is what comes before any number
	for line := range strings.Lines(form) {
		// A paste may land on the line of a number that was filled in already.
		for mark := boardMark().FindStringSubmatch(line); mark != nil; mark = boardMark().FindStringSubmatch(line) {
			board, _ = grammar.Integer(mark[1] + mark[2] + mark[3])
			switch {
			case board < 1 || board > len(set):
				return nil, text.NoSuchBoard(board, len(set))
			case outputs[board] != nil:
				return nil, text.RepeatedBoard(board)
			}
			if line = line[len(mark[0]):]; !strings.Contains(line, ":") {
				break
			}
		}
		if line = strings.TrimSpace(line); line != "" {
			outputs[board] = append(outputs[board], line)
		}
	}
	// With one block of lines, the numbers may be only those that the form came with.
	only := slices.IndexFunc(outputs, func(lines []string) bool { return lines != nil })
	if only < 0 || len(outputs[only]) < len(slices.Concat(outputs...)) {
		return outputs[1:], nil
	}
	if numbered := byFirstWords(outputs[only], set); numbered != nil && (only == 0 || len(outputs[only]) > 1) {
		return numbered, nil
	}
	ordered := inOrder(outputs[only], set)
	switch {
	case len(ordered) == len(set):
		return ordered, nil
	case only == 0 || len(ordered) > len(set)/2 && linesOf(outputs[only], set[only-1]) < len(outputs[only]):
		// Which are missing cannot be told, and a guess would shift the rest.
		return nil, text.OutputsUnnumbered(len(ordered), len(set))
	default:
		return outputs[1:], nil
	}
}

// byFirstWords reads lines like "1 10", or returns nil if any is not a rising number and then a whole output.
func byFirstWords(lines []string, set []engine.Test) [][]string {
	outputs, last := make([][]string, len(set)), 0
	for _, line := range lines {
		first, rest := grammar.Cursor(line).Next()
		board, _ := grammar.Integer(first)
		output := strings.TrimSpace(string(rest))
		if board <= last || board > len(set) || output == "" {
			return nil
		}
		report, ok := readOutput(output, set[board-1])
		if !ok || report.Answers != nil && (report.Answers[0].Value == "" || wordsOf(strings.Fields(output), set[board-1]) > len(strings.Fields(output))) {
			return nil
		}
		outputs[board-1], last = []string{output}, board
	}
	return outputs
}

// inOrder deals lines out to one board after another. Any that are left over get one more place each,
// and too few for a whole output get none.
func inOrder(lines []string, set []engine.Test) (outputs [][]string) {
	for len(lines) > 0 {
		taken := 1
		if len(outputs) < len(set) {
			taken = linesOf(lines, set[len(outputs)])
		}
		if taken > len(lines) {
			break
		}
		outputs, lines = append(outputs, lines[:taken]), lines[taken:]
	}
	return outputs
}

// linesOf counts the first lines that make up a test's output. It is more than there are if they are too few.
func linesOf(lines []string, test engine.Test) (taken int) {
	if described(lines[0]) != engine.Answered || unsetWords().MatchString(lines[0]) {
		return 1
	}
	if test.Notation() == engine.Stops && len(lines) > 1 && grammar.IsInteger(lines[0]) {
		return 2 // whatever the count says, which may be what is wrong
	}
	unlabelled := func(s string) []string { return strings.Fields(typedLabel().ReplaceAllString(s, "")) }
	for words := wordsOf(unlabelled(strings.Join(lines, " ")), test); words > 0; taken++ {
		if taken == len(lines) {
			return taken + 1
		}
		words -= len(unlabelled(lines[taken]))
	}
	return taken
}

// wordsOf counts the words in a test's output, given those that it starts with. A route of letters may be left out.
func wordsOf(words []string, test engine.Test) int {
	first, _ := grammar.Integer(append(words, "")[0])
	switch {
	case test.PrintsSeveral():
		return max(1, test.Out.Words(test.Cases[0], first))
	case test.Notation() == engine.Letters && len(words) > 1 && strings.Trim(strings.ToUpper(words[1]), string(test.Game.Moves)) == "":
		return 2
	default:
		return len(test.Cases)
	}
}
