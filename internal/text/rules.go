package text

var (
	RulesOption = Label{Say("rules", "규칙"),
		Say("For any grid problem: how it differs from a plain maze, as in: wall D; from R; move 4 slide",
			"목록에 없는 격자 문제의 규칙이에요. 예: 벽 D; 출발 R; 이동 4 미끄럼")}

	RulesField  = Say("Rules", "규칙")
	RulesHint   = Say("Only for a problem that I don't know. /help problem:rules explains them.", "목록에 없는 문제일 때만 적어요. 쓰는 법은 /도움말 문제:규칙")
	RulesButton = Say("Rules", "규칙")
	RulesTopic  = Say("rules · any grid problem in one line", "규칙 · 격자 문제를 한 줄로")
	AsRules     = Say("As rules", "규칙으로 쓰면")

	RulesAndProblem = Say("You gave both `problem` and `rules`. Give just one.", "`문제`와 `규칙`을 둘 다 주셨어요. 하나만 넣어 주세요.")
)

var MayBreakGuarantees = Say(
	"My inputs may break guarantees of the problem that I was not told of.",
	"봇이 만든 입력은 알려 주지 않은 문제 조건을 어길 수도 있어요.")

// RulesGiveAnother follows a pasted answer that the rules do not give.
var RulesGiveAnother = Say(
	"these rules give another answer. If this one is the sample's, check the rules.",
	"이 규칙으로는 다른 답이 나와요. 예제의 정답이라면 규칙을 확인해 보세요.")
