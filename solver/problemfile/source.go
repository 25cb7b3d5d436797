package problemfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"escapebot/internal/text"
)

// source is the text that a file was parsed from. It is empty for a file that was put together in code.
type source struct{ name, content string }

func sampleKey(i int, key string) string { return fmt.Sprintf("samples.%d.%s", i, key) }

// refuse puts the place of a key, such as "samples.0.input", before a cause.
func (s source) refuse(key string, cause text.Text) text.Text { return s.at(s.lineOf(key), cause) }

func (s source) at(line int, cause text.Text) text.Text {
	switch {
	case s.name == "":
		return cause
	case line == 0:
		return text.Join(": ", text.Verbatim(s.name), cause)
	default:
		return text.Join(": ", text.Verbatim(fmt.Sprintf("%s:%d", s.name, line)), cause)
	}
}

// lineOf counts from 1. A key that is not written has the line of what would hold it, and else 0.
func (s source) lineOf(key string) (line int) {
	var p unstable.Parser
	table, repeats := "", map[string]int{}
	for p.Reset([]byte(s.content)); p.NextExpression(); {
		node, path, at := p.Expression(), "", 0
		for part := node.Key(); part.Next(); {
			path, at = path+string(part.Node().Data)+".", int(part.Node().Raw.Offset)
		}
		switch node.Kind {
		case unstable.ArrayTable:
			table = fmt.Sprintf("%s%d.", path, repeats[path])
			repeats[path]++
			path = table
		case unstable.Table:
			table = path
		default:
			path = table + path
		}
		if strings.HasPrefix(key+".", path) {
			line = strings.Count(s.content[:at], "\n") + 1
		}
	}
	return line
}

// refuseRules gives the line of the clause that a cause quotes, or else the one on which the rules begin.
func (s source) refuseRules(rules string, cause text.Text) text.Text {
	first := s.lineOf("rules")
	for clause := range strings.FieldsFuncSeq(rules, func(r rune) bool { return r == ';' || r == '\n' }) {
		if clause = strings.TrimSpace(clause); first == 0 || clause == "" || !strings.Contains(cause.Error(), text.Code(clause)) {
			continue
		}
		rest := strings.SplitAfterN(s.content, "\n", first)[first-1]
		if before, _, found := strings.Cut(rest, clause); found {
			return s.at(first+strings.Count(before, "\n"), cause)
		}
	}
	return s.at(first, cause)
}

// refuseTOML words an error of the library's, whose own cause is only in English.
func (s source) refuseTOML(err error) text.Text {
	fault, isPlaced := errors.AsType[*toml.DecodeError](err)
	if !isPlaced {
		return s.at(0, worded(err))
	}
	line, _ := fault.Position()
	key, cause := text.Code(strings.Join(fault.Key(), ".")), strings.TrimPrefix(fault.Error(), "toml: ")
	switch {
	case errors.As(err, new(*toml.StrictMissingError)):
		return s.at(line, text.Say("A problem file has no key %s.", "문제 파일에는 %s 키를 쓸 수 없어요.", key))
	case strings.HasPrefix(cause, "cannot decode"), strings.HasPrefix(cause, "cannot store"):
		return s.at(line, text.Say("%s has the wrong kind of value. A text stands in quotes, and a number is whole and has none.",
			"%s 값의 종류가 맞지 않아요. 글은 따옴표로 감싸고, 수는 따옴표 없이 정수로 써 주세요.", key))
	default:
		return s.at(line, text.Say("This line cannot be read: %s", "이 줄을 읽을 수 없어요: %s", text.Code(cause)))
	}
}
