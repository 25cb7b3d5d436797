package rules

import (
	"strings"

	"escapebot/internal/text"
	"escapebot/solver/rules/syntax"
)

// This file states in plain words what a line has besides a walker on a flat grid.

func stateGround(r *syntax.Rules) text.Text {
	if r.IsGraph {
		return text.Say("a graph whose nodes count from %d", "정점을 %d번부터 세는 그래프", r.Base)
	}
	return text.Text{}
}

// stateKind is the start of what is said of a move.
func stateKind(r *syntax.Rules, m syntax.Move) text.Text {
	switch link := m.Link; {
	case link != nil && link.BothWays:
		return text.Say("each of `%s` joins `%s` and `%s` both ways", "`%s`의 항목마다 `%s`, `%s` 사이를 양방향으로 이음", link.List.Name, link.From.Name, link.To.Name)
	case link != nil:
		return text.Say("each of `%s` leads one way, from `%s` to `%s`", "`%s`의 항목마다 `%s`에서 `%s` 쪽으로만 이음", link.List.Name, link.From.Name, link.To.Name)
	case m.Letter != "":
		return text.Say("the move %s", "%s 이동", text.Code(m.Letter))
	case m.Waits() && !r.IsGraph && !r.Input.HasBoard() && m.Sets == nil && m.If == nil:
		return text.Text{}
	case m.Waits() && !r.IsGraph && !r.Input.HasBoard():
		return text.Say("a move", "이동")
	default:
		return stateDirections(m)
	}
}

func stateSets(r *syntax.Rules, sets []syntax.Assignment) text.Text {
	var parts []text.Text
	for _, a := range sets {
		parts = append(parts, text.Say("`%s` to %s", "`%s` ← %s", r.Variables[a.Variable].Name, code(a.Value)))
	}
	if parts == nil {
		return text.Text{}
	}
	return text.Say("sets %s", "%s", joinWith(parts, " and "))
}

func stateVariables(r *syntax.Rules) (parts []text.Text) {
	for _, v := range r.Variables {
		if v.Range == nil {
			parts = append(parts, text.Say("`%s` starts at %s", "`%s`의 처음 값은 %s", v.Name, code(v.First)))
		} else {
			parts = append(parts, text.Say("`%s` starts at %s and stays from %s to %s", "`%s`의 처음 값은 %s, 범위는 %s부터 %s까지", v.Name, code(v.First), code(v.Range.First), code(v.Range.Last)))
		}
	}
	return parts
}

func stateMovers(r *syntax.Rules) (parts []text.Text) {
	if r.Pieces != nil {
		parts = append(parts, text.Say("each %s is a piece, and all move together", "%s은 말이고 모두 함께 움직임", cells(r.Pieces)))
	}
	if r.Sinks != nil {
		parts = append(parts, text.Say("a piece that enters %s is gone", "%s에 들어간 말은 사라짐", cells(r.Sinks)))
	}
	if r.SinksOutside {
		parts = append(parts, text.Say("a piece that leaves the board is gone", "보드 밖으로 나간 말은 사라짐"))
	}
	for _, d := range r.Drifts {
		way := stateDirections(syntax.Move{Directions: []syntax.Direction{d.Direction}})
		parts = append(parts, text.Say("%s shifts after each move (%s), and no move may end on it", "%s은 이동할 때마다 한 칸씩 밀리고(%s), 그 위에서는 멈출 수 없음", cells(d.Cells), way))
	}
	return parts
}

func stateUntil(r *syntax.Rules) text.Text {
	if r.Until == nil {
		return text.Text{}
	}
	return text.Say("ends once %s", "%s 조건이 맞아야 끝남", code(r.Until))
}

func stateLabel(r *syntax.Rules) text.Text {
	var label strings.Builder
	for _, part := range r.Label {
		if label.WriteString(part.Text); part.Name != nil {
			label.WriteString("{" + part.Name.Source + "}")
		}
	}
	if r.Label == nil {
		return text.Text{}
	}
	return text.Say("each case's output begins with %s", "케이스마다 출력 앞에 %s", text.Code(label.String()))
}

func stateAssumptions(r *syntax.Rules) text.Text {
	if r.Assumptions == nil {
		return text.Text{}
	}
	return text.Counted(len(r.Assumptions), "%d assumption about the input", "%d assumptions about the input", "입력에 대한 가정 %d개")
}
