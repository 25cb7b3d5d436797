package commands

import (
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/internal/input/naming"
	"escapebot/internal/text"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// The options that several commands have.
var (
	boardOption   = chat.Option{Label: text.BoardOption, Kind: chat.StringOption}
	fileOption    = chat.Option{Label: text.FileOption, Kind: chat.FileOption}
	privateOption = chat.Option{Label: text.PrivateOption, Kind: chat.BoolOption}
	rulesOption   = chat.Option{Kind: chat.StringOption, Autocomplete: true, Label: text.Label{Name: text.Say("rules", "규칙"),
		Description: text.Say("For any grid problem: how it differs from a plain maze, as in: wall D; from R; move 4 slide",
			"목록에 없는 격자 문제의 규칙이에요. 예: 벽 D; 출발 R; 이동 4 미끄럼")}}
)

func problemOption(required bool) chat.Option {
	return chat.Option{Label: text.ProblemOption, Kind: chat.StringOption, Required: required, Autocomplete: true}
}

// suggestProblems answers the problem option as it is typed.
func suggestProblems(req *chat.Request) (reply chat.Reply) {
	if req.Command == helpLabel.Key() && mayAskForRules(*req.Typing) {
		reply.Choices = []chat.Choice{{Name: rulesTopic, Value: rulesOption.Key()}}
	}
	for _, p := range problems.Index.Matching(*req.Typing) {
		if len(reply.Choices) < chat.MaxChoices && (req.Command != playLabel.Key() || isPlayable(p)) {
			reply.Choices = append(reply.Choices, chat.Choice{Name: naming.Suggestion(p), Value: p.ID.String()})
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
