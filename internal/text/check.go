package text

var (
	PossibleCauses = Say("These known mistakes would give this answer, though others may too. A possible cause is:", "이런 실수를 하면 같은 답이 나와요. 다른 원인일 수도 있으니 참고만 하세요.")
)

// CountRight is the reason for a right count that comes without the route.
var CountRight = Say("the count is right; the judge wants the route too", "횟수가 맞아요. 제출할 때는 경로도 출력해야 해요")
