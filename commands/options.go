package commands

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/commands/button"

	"escapebot/bot/chat"
	"escapebot/internal/input/naming"
	"escapebot/internal/text"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// The options that several commands have.
var (
	problemLabel = text.Label{Name: text.Say("problem", "문제"),
		Description: text.Say("The problem, by number or title", "문제 번호나 제목")}
	boardOption = chat.Option{Kind: chat.StringOption, Label: text.Label{Name: text.Say("board", "보드"),
		Description: text.Say("The board, pasted as it is; leave it out for a multi-line form", "입력을 그대로 붙여 넣으세요. 비워 두면 여러 줄 입력 창이 열려요")}}
	fileOption = chat.Option{Kind: chat.FileOption, Label: text.Label{Name: text.Say("file", "파일"),
		Description: text.Say("A text file with the board", "입력이 들어 있는 텍스트 파일")}}
	privateOption = chat.Option{Kind: chat.BoolOption, Label: text.Label{Name: text.Say("private", "비공개"),
		Description: text.Say("Only you see the reply", "결과를 나만 볼 수 있어요")}}
	rulesOption = chat.Option{Kind: chat.StringOption, Autocomplete: true, Label: text.Label{Name: text.Say("rules", "규칙"),
		Description: text.Say("For any other search; /help teaches them. For example: wall D; from R; move 4 slide",
			"목록에 없는 탐색 문제의 규칙이에요. 예: 벽 D; 출발 R; 이동 4 미끄럼")}}
)

func problemOption(required bool) chat.Option {
	return chat.Option{Label: problemLabel, Kind: chat.StringOption, Required: required, Autocomplete: true}
}

// suggestProblems answers the problem option as it is typed.
func suggestProblems(req *chat.Request) (reply chat.Reply) {
	if req.Command == helpLabel.Key() && mayAskForRules(*req.Typing) {
		reply.Choices = []chat.Choice{{Name: rulesTopic, Value: rulesOption.Key()}}
	}
	for _, e := range problems.Index.Matching(*req.Typing) {
		if len(reply.Choices) < chat.MaxChoices && (req.Command != playLabel.Key() || isPlayable(e.Problem())) {
			reply.Choices = append(reply.Choices, chat.Choice{Name: naming.Suggestion(e.Listing()), Value: e.ID.String()})
		}
	}
	return reply
}

// suggestRules puts what has been typed first, since Enter takes the first suggestion.
func suggestRules(typed string) (reply chat.Reply) {
	typed = strings.TrimSpace(typed)
	if utf8.RuneCountInString(typed) > chat.MaxLabel {
		return reply
	}
	lacksWord := func(recipe string) bool {
		return slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return !strings.Contains(recipe, word) })
	}
	suggested := slices.DeleteFunc(slices.Clone(rules.Recipes), func(recipe string) bool { return recipe == typed || lacksWord(recipe) })
	if typed != "" {
		suggested = slices.Insert(suggested, 0, typed)
	}
	for _, line := range suggested[:min(len(suggested), chat.MaxChoices)] {
		reply.Choices = append(reply.Choices, chat.Choice{Name: text.Verbatim(line), Value: line})
	}
	return reply
}

const maxField = 4000 // characters in a form's field

// form is a pop-up that takes the place of a command's long options. The others travel in its ID.
type form struct {
	submit button.Action
	title  text.Label
	fields []field
}

// field is one of a form's, named after the option that it stands for.
type field struct {
	name        string
	label, hint text.Text
	optional    bool
}

var (
	boardField  = field{name: boardOption.Key(), label: text.Say("Board", "보드")}
	answerField = field{name: answerOption.Key(), label: text.Say("Your answer", "내 답")}
	rulesField  = field{name: rulesOption.Key(), label: text.Say("Rules", "규칙"), optional: true,
		hint: text.Say("Only for a problem that I don't know. /help problem:rules explains them.", "목록에 없는 문제일 때만 적어요. 쓰는 법은 /도움말 문제:규칙")}
	outputsField = field{name: "outputs", label: text.Say("What it printed for each board", "입력마다 나온 출력"),
		hint: text.Say("After each number: what it printed, or crash, or timeout", "번호 뒤에 출력을 적어 주세요. 런타임 에러나 시간 초과라고 적어도 돼요")}

	solveForm   = &form{button.SolveForm, solveLabel, []field{boardField, rulesField}}
	checkForm   = &form{button.CheckForm, checkLabel, []field{boardField, answerField, rulesField}}
	playForm    = &form{button.PlayForm, playLabel, []field{boardField, rulesField}}
	outputsForm = &form{button.OutputsForm, counterexampleLabel, []field{outputsField}}

	forms = map[button.Action]*form{
		button.SolveForm: solveForm, button.LaterCases: solveForm, button.CheckForm: checkForm, button.PlayForm: playForm, button.OutputsForm: outputsForm,
	}
)

// formID is new each time, since phones show the text of the first form that had an ID.
func formID(s button.State, submit button.Action) string {
	s.Owner = button.Owner(rand.Uint32())
	return s.For(submit)
}

func fitsField(typed string) bool { return utf8.RuneCountInString(typed) <= maxField }

func (f field) filled(value string, lang text.Lang) chat.Field {
	return chat.Field{Name: f.name, Label: f.label.In(lang), Hint: f.hint.In(lang), Value: value, Optional: f.optional}
}
