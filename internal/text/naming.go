package text

// These are about which problem an input is for.

// quoteName has room for a title and its number.
func quoteName(typed string) string { return quote(typed, 60) }

func UnknownProblem(typed string) Text {
	return Say(
		"I don't know the problem `%s`. `/help` and `escapebot problems` list those that I do. For another search, give its rules.",
		"`%s` 문제는 제가 몰라요. 아는 문제는 `/도움말`과 `escapebot problems`에 있어요. 다른 탐색 문제라면 규칙을 적어 주세요.", quoteName(typed))
}

func SeveralNamed(typed string, problems Text) Text {
	return Say("`%s` could be several problems: %s. Give the number of the one that you mean.", "`%s`에 맞는 문제가 여러 개예요: %s. 문제 번호로 지정해 주세요.", quoteName(typed), problems)
}

func ProblemElsewhere(typed string, listed Text) Text {
	return Say(
		"A bare number is Baekjoon's, and I don't know its problem `%s`. If you mean “%s”, write the judge too.",
		"번호만 적으면 백준 문제로 보는데, `%s` 문제는 제가 몰라요. ‘%s’ 문제라면 사이트 이름도 함께 적어 주세요.", quoteName(typed), listed)
}
