package text

var (
	PossibleCauses = Say("These known mistakes would give this answer, though others may too. A possible cause is:", "이런 실수를 하면 같은 답이 나와요. 다른 원인일 수도 있으니 참고만 하세요.")
)

func WrongLabel(label string) Text {
	if label == "" {
		return Say("this problem's output has no labels", "이 문제는 케이스 번호를 출력하지 않아요")
	}
	return Say("the line must start with `%s`, exactly so", "줄이 정확히 `%s` 모양으로 시작해야 해요", label)
}
