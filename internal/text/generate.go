package text

func NoBoardNeeds(length Text) Text {
	return Say(
		"I found no board within the judge's sizes that needs exactly %s. Ask for another number.",
		"채점 범위 안에서 정확히 %s 만에 풀리는 보드를 찾지 못했어요. 다른 숫자로 해 보세요.", length)
}
