package paste

import (
	"regexp"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/text"
)

// Reported is what a user says that their program did on one board.
type Reported struct {
	Board   int // from 1
	Symptom engine.Symptom
	Answers []engine.Answer
}

var (
	numberedLine = regexp.MustCompile(`(?m)^[ \t]*(\d{1,6})[ \t]*[:.)]`)
	// A search that outgrows its time outgrows its memory too.
	timeoutWords = regexp.MustCompile(`(?i)\btime|memory|^[tm]le$|시간|메모리|무한`)
	crashWords   = regexp.MustCompile(`(?i)crash|error|segfault|^rt?e$|런타임|에러|오류`)
)

// Report reads a form of numbered lines such as "1: 5 LDRDL" and "2: crash".
// An output may run on over the next line, and a blank one is left out.
func Report(form string, set []engine.Test) ([]Reported, error) {
	form, boards := normalise(form), len(set)
	marks := numberedLine.FindAllStringSubmatchIndex(form, -1)
	var reports []Reported
	seen := map[int]bool{}
	for i, mark := range marks {
		end := len(form)
		if i+1 < len(marks) {
			end = marks[i+1][0]
		}
		board, _ := grammar.Integer(form[mark[2]:mark[3]])
		switch {
		case board < 1 || board > boards:
			return nil, text.NoSuchBoard(board, boards)
		case seen[board]:
			return nil, text.RepeatedBoard(board)
		}
		seen[board] = true
		report := Reported{Board: board}
		switch output := strings.TrimSpace(form[mark[1]:end]); {
		case output == "":
			continue
		case timeoutWords.MatchString(output):
			report.Symptom = engine.TimedOut
		case crashWords.MatchString(output):
			report.Symptom = engine.Crashed
		default:
			var err error
			if report.Answers, err = Answers(output, set[board-1]); err != nil {
				return nil, text.InBoard(board, unreadable(set[0].Problem))
			}
		}
		reports = append(reports, report)
	}
	if len(reports) == 0 {
		return nil, text.NoOutputs
	}
	return reports, nil
}
