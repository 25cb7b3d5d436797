package text

// These are about which problem an input is for.

// quoteName has room for a title and its number.
func quoteName(typed string) string { return quote(typed, 60) }

func UnknownProblem(typed string) Text {
	return Say(
		"I don't know the problem `%s`. `/help` and `escapebot problems` list those that I do. For another grid problem, give its rules.",
		"`%s` 문제는 제가 몰라요. 아는 문제는 `/도움말`과 `escapebot problems`에 있어요. 다른 격자 문제라면 규칙을 적어 주세요.", quoteName(typed))
}

func ProblemElsewhere(typed string, listed Text) Text {
	return Say(
		"A bare number is Baekjoon's, and I don't know its problem `%s`. If you mean “%s”, write the judge too.",
		"번호만 적으면 백준 문제로 보는데, `%s` 문제는 제가 몰라요. ‘%s’ 문제라면 사이트 이름도 함께 적어 주세요.", quoteName(typed), listed)
}

func SeveralNamed(typed string, problems Text) Text {
	return Say("`%s` could be several problems: %s. Give the number of the one that you mean.", "`%s`에 맞는 문제가 여러 개예요: %s. 문제 번호로 지정해 주세요.", quoteName(typed), problems)
}

func IfItBeginsTheInput(number string, problem, damage Text) Text {
	return Say("If `%s` is the first number of an input of “%s”: %s", "`%s`부터가 ‘%s’ 문제의 입력이라면: %s", number, problem, damage)
}

func NoneIsPlayable(nearest Text) Text {
	return Say(
		"This input fits no problem that can be played; the nearest is “%s”. To play it, press 📐 and give its rules.",
		"직접 풀어 볼 수 있는 문제 중에는 이 입력에 맞는 것이 없어요. 가장 가까운 문제는 ‘%s’ 문제예요. 직접 풀어 보려면 📐 버튼으로 규칙을 적어 주세요.", nearest)
}

var (
	Recognised = Say("I recognised the problem from its input.", "입력 모양을 보고 문제를 알아냈어요.")

	FitsSeveral  = Say("Which problem is this? The input fits several.", "어느 문제인가요? 여러 문제에 들어맞는 입력이에요.")
	NumbersAlone = Say(
		"Which problem is this? Numbers alone could be the input of many. Of those that I know, it fits:",
		"어느 문제인가요? 숫자만으로는 문제를 알 수 없어요. 제가 아는 문제 중에 들어맞는 것은 이래요.")
	NamesDisagree = Say("Which problem is this? More than one is named.", "어느 문제인가요? 서로 다른 문제가 함께 적혀 있어요.")
	FitsNearly    = Say("Which problem is this? It is not exactly the input of any that I know. The nearest are:", "어느 문제인가요? 제가 아는 문제 중에 정확히 맞는 것이 없어요. 가까운 문제는 이래요.")
	FitsNone      = Say("This is not the input of any problem that I know. For a grid problem, give its rules.", "제가 아는 문제의 입력이 아니에요. 격자 문제라면 규칙을 적어 주세요.")
	WhichOther    = Say("Which problem is it, then? These can read the input too:", "그럼 어느 문제인가요? 이 입력을 읽을 수 있는 다른 문제는 이래요.")
	NoOther       = Say("No other problem that I know can read this input. Press 📐 to give its rules.", "제가 아는 문제 중에는 이 입력을 읽을 수 있는 다른 문제가 없어요. 📐 버튼으로 규칙을 적어 주세요.")

	FitsAnother   = Say("If you meant another problem, choose it below.", "다른 문제의 입력이라면 아래에서 골라 주세요.")
	ChooseOrRules = Say("Choose it below. If it is not there, press 📐 to give its rules.", "아래에서 골라 주세요. 목록에 없다면 📐 버튼으로 규칙을 적어 주세요.")
	ItFits        = Say("The input does fit these:", "이 입력에 들어맞는 문제는 이래요.")
	NameWithFlag  = Say("Name the problem with --problem, or describe it with --rules.", "--problem으로 문제를 지정하거나 --rules로 규칙을 적어 주세요.")
	OtherWithFlag = Say("For another problem, add --problem or --rules.", "다른 문제라면 --problem이나 --rules를 붙여 주세요.")

	OtherProblemButton = Say("Another problem", "다른 문제")
)

var SourceCode = Say(
	"That is source code, not an input. To have it judged, use `/judge` in Discord or `escapebot stress` in a terminal.",
	"입력이 아니라 소스 코드네요. 코드를 채점하려면 디스코드에서는 `/제출`, 터미널에서는 `escapebot stress`를 쓰세요.")

// These say how an input that could be read differs from the judge's.
var (
	NoSizeLine     = Say("It has no size line.", "크기를 적은 첫 줄이 없어요.")
	OneBareCase    = Say("It is one case, without the line that counts or closes the cases.", "케이스 수를 적는 줄이나 마지막 줄 없이 케이스 하나만 있어요.")
	CellsRespelled = Say("Its cells are not written as the judge writes them.", "칸을 적은 방식(공백, 괄호, 대소문자)이 문제와 달라요.")
	LinesJumbled   = Say("Its lines do not break where the judge's do.", "줄을 바꾼 위치가 문제와 달라요.")
	InASentence    = Say("Its numbers are part of a sentence.", "숫자가 문장 속에 들어 있어요.")
	NumberAbove    = Say("There is a number before it that is no part of it.", "입력 앞에 입력에 속하지 않는 숫자가 있어요.")
	WordBeside     = Say("There is a word beside it, which may be a row of a board.", "입력 위나 아래에 보드의 한 줄일 수도 있는 낱말이 있어요.")
	NumberBelow    = Say("There is a number after it, which may be its answer.", "입력 뒤에 답일 수도 있는 숫자가 있어요.")
)
