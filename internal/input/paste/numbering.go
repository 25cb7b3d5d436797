package paste

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file tells which lines of the 🩺 form are which board's output.

var (
	// boardMark is a board's number at the start of a line: "1:", "1)", "1.in:", "1번", "Board 1".
	boardMark = lazy.Regexp(`(?i)^[ \t]*(?:(?:board|보드|입력) *#?(\d{1,6})(?:번|\b) *[:.)]?|(\d{1,6})(?:\.in\b|\.out\b|번째?(?: 보드| 입력)?) *[:.)]?|#?(\d{1,6}) *[:.)])`)
	// laterMark is one that may follow another board's output on its line, or else a case's label.
	laterMark = lazy.Regexp(`(?i)(problem|case)? *[ ,;/] *(\d{1,2}) *[:)]`)
	// prompt is a shell's, with the command after it. It may touch an output that ends in no line break.
	prompt = lazy.Regexp(`(?m)(?:(?:\(\S+\) +)?(?:\[?[a-z][\w.-]*@[\w.-]+[: ].*|(?:PS )?[A-Z]:\\.*>.*)|^ *(?:\S*[$%#>]|[❯➜])(?: .*)?|Process finished with exit code 0)$`)
)

// splitLaterMarks starts a new line at each board's number, where several were typed on one.
func splitLaterMarks(line string) string {
	first := boardMark().FindStringSubmatch(line)
	if first == nil {
		return line
	}
	board, _ := layout.Integer(first[1] + first[2] + first[3])
	return first[0] + laterMark().ReplaceAllStringFunc(line[len(first[0]):], func(found string) string {
		mark := laterMark().FindStringSubmatch(found)
		if mark[1] != "" || mark[2] != strconv.Itoa(board+1) {
			return found
		}
		board++
		return "\n" + mark[2] + ":"
	})
}

// byMarks returns the lines after each board's number, and at 0 those that come before any.
func byMarks(form string, boards int) ([][]string, error) {
	var lines []string
	for line := range strings.Lines(prompt().ReplaceAllString(form, "")) {
		lines = append(lines, strings.Split(splitLaterMarks(line), "\n")...)
	}
	outputs, board := make([][]string, 1+boards), 0
	for _, line := range lines {
		// A paste may land on the line of a number that was filled in already.
		for mark := boardMark().FindStringSubmatch(line); mark != nil; mark = boardMark().FindStringSubmatch(line) {
			board, _ = layout.Integer(mark[1] + mark[2] + mark[3])
			switch {
			case board < 1 || board > boards:
				return nil, text.Say("There is no board %d; they are numbered 1 to %d.", "%d번 입력은 없어요. 번호는 1부터 %d까지예요.", board, boards)
			case outputs[board] != nil:
				return nil, text.Say("Board %d has two lines. Give each board one.", "%d번 입력이 두 번 적혀 있어요. 입력마다 한 줄만 적어 주세요.", board)
			}
			line = line[len(mark[0]):]
			if !strings.Contains(line, ":") {
				break
			}
		}
		if line = strings.TrimSpace(line); line != "" {
			outputs[board] = append(outputs[board], line)
		}
	}
	return outputs, nil
}

// splitOutputs returns the lines of each board's output, and any above the first number that are no board's.
func splitOutputs(form string, set []solver.Input) (outputs [][]string, above []string, err error) {
	if outputs, err = byMarks(form, len(set)); err != nil {
		return nil, nil, err
	}
	// With one block of lines, the numbers may be only those that the form came with.
	only := slices.IndexFunc(outputs, func(lines []string) bool { return lines != nil })
	if only < 0 || len(outputs[only]) < len(slices.Concat(outputs...)) {
		return outputs[1:], outputs[0], nil
	}
	block := outputs[only]
	if numbered := byFirstWords(block, set); numbered != nil && len(block) > 1 {
		return numbered, nil, nil
	}
	ordered := inOrder(block, set)
	if len(block) == 1 {
		ordered = inOrderByWords(block[0], set)
	}
	switch {
	case len(ordered) == len(set) && isEven(ordered, set):
		return ordered, nil, nil
	case len(ordered) == len(set):
		return nil, nil, text.Say(
			"A line seems to be missing, so I can't tell which output is which. Put each after its board's number, like `1: 5`.",
			"빠진 줄이 있는 것 같아서 어느 입력의 출력인지 알 수 없어요. `1: 5`처럼 입력 번호 뒤에 적어 주세요.")
	case only == 0 || isBelowBlankNumbers(form, len(set)) || len(ordered) > len(set)/2 && linesOf(block, set[only-1]) < len(block):
		// Which are missing cannot be told, and a guess would shift the rest.
		return nil, nil, outputsUnnumbered(len(ordered), len(set))
	default:
		return outputs[1:], nil, nil
	}
}

// isBelowBlankNumbers reports whether the form still begins with all the numbers that it came with.
func isBelowBlankNumbers(form string, boards int) bool {
	blank := 0
	for line := range strings.Lines(form) {
		if strings.TrimSpace(line) != strconv.Itoa(blank+1)+":" {
			break
		}
		blank++
	}
	return blank == boards
}

// isEven reports whether the outputs of a problem that prints two lines all have two, or all one.
func isEven(outputs [][]string, set []solver.Input) bool {
	has := func(count int) bool {
		return slices.ContainsFunc(outputs, func(lines []string) bool { return len(lines) == count && described(lines[0]) == solver.Answered })
	}
	return set[0].Out.Shape().Route != solver.Stops || !has(1) || !has(2)
}

// inOrderByWords is inOrder for outputs that were all typed on one line.
func inOrderByWords(line string, set []solver.Input) (outputs [][]string) {
	words := strings.Fields(strings.ReplaceAll(line, ",", " "))
	if set[0].Label != nil || slices.ContainsFunc(words, func(word string) bool { return described(word) != solver.Answered }) {
		return [][]string{{line}}
	}
	for len(words) > 0 {
		taken := 1
		if len(outputs) < len(set) {
			taken = min(wordsOf(words, set[len(outputs)]), len(words))
		}
		outputs, words = append(outputs, []string{strings.Join(words[:taken], " ")}), words[taken:]
	}
	return outputs
}

// byFirstWords reads lines like "1 10", or returns nil if any is not a rising number and then a whole output.
func byFirstWords(lines []string, set []solver.Input) [][]string {
	outputs, last := make([][]string, len(set)), 0
	for _, line := range lines {
		first, rest := layout.Cursor(line).Next()
		board, _ := layout.Integer(first)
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
func inOrder(lines []string, set []solver.Input) (outputs [][]string) {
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

// linesOf counts the first lines that make up an input's output. It is more than there are if they are too few.
func linesOf(lines []string, input solver.Input) (taken int) {
	if described(lines[0]) != solver.Answered || unsetWords().MatchString(lines[0]) {
		return 1
	}
	if input.Out.Shape().Route == solver.Stops {
		// The route is taken whatever the count says, which may be what is wrong.
		hasRoute := len(lines) > 1 && layout.IsInteger(lines[0]) && (!layout.IsInteger(lines[1]) || lines[0] == "0")
		if hasRoute {
			return 2
		}
		return 1
	}
	unlabelled := func(s string) []string { return strings.Fields(typedLabels(input).ReplaceAllString(s, "")) }
	for words := wordsOf(unlabelled(strings.Join(lines, " ")), input); words > 0; taken++ {
		if taken == len(lines) {
			return taken + 1
		}
		words -= len(unlabelled(lines[taken]))
	}
	return taken
}

// wordsOf counts the words in an input's output, given those that it starts with. A route of letters may be left out.
func wordsOf(words []string, input solver.Input) int {
	first, _ := layout.Integer(append(words, "")[0])
	switch {
	case input.Out.Shape().Several:
		return max(1, input.Out.Words(input.Cases[0], first))
	case input.Out.Shape().Route == solver.Stops && len(words) > 1:
		return 1 + max(first, 0) + 1
	case input.Out.Shape().Route == solver.Letters && len(words) > 1 && strings.Trim(strings.ToUpper(words[1]), string(input.Game.Moves)) == "":
		return 2
	default:
		return len(input.Cases)
	}
}

func outputsUnnumbered(found, boards int) text.Text {
	return text.Say("There are %d boards, and the outputs that I found come to %d, so I can't tell which is which. Put each after its board's number, like `1: 5`.",
		"입력은 %d개인데 출력은 %d개라서 어느 입력의 것인지 알 수 없어요. `1: 5`처럼 입력 번호 뒤에 적어 주세요.", boards, found)
}
