package text

// Label is the name and the description of a command or an option. The English name is the one in requests.
type Label struct{ Name, Description Text }

// Key is the name that a request carries.
func (l Label) Key() string { return l.Name.en }

var (
	SolveCommand = Label{Say("solve", "풀이"),
		Say("Solve the input of a search problem, and replay it", "탐색 문제의 입력을 풀고 과정을 보여 줘요")}
	CheckCommand = Label{Say("check", "채점"),
		Say("Judge your answer to a board, and learn why it is wrong", "내 답을 채점하고, 틀렸다면 이유를 알려 줘요")}
	CounterexampleCommand = Label{Say("counterexample", "반례"),
		Say("Get boards that expose the known mistakes, and a diagnosis", "흔한 실수를 잡아내는 반례를 받고 원인을 진단해요")}
	PlayCommand = Label{Say("play", "게임"),
		Say("Play a board yourself: your own, or a new one", "붙여 넣은 보드나 새 보드를 직접 풀어 봐요")}
	HelpCommand = Label{Say("help", "도움말"),
		Say("What this bot does, its problems, and their rules", "사용법과 문제 목록, 문제별 규칙을 알려 줘요")}
	SolveMenu = Label{Name: Say("Solve board", "보드 풀기")}

	BoardOption = Label{Say("board", "보드"),
		Say("The board, pasted as it is; leave it out for a multi-line form", "보드를 그대로 붙여 넣으세요. 비워 두면 여러 줄 입력 창이 열려요")}
	PlayBoardOption = Label{BoardOption.Name,
		Say("The board to play; leave it out for a new one", "풀어 볼 보드예요. 비워 두면 새로 만들어 줘요")}
	FileOption = Label{Say("file", "파일"),
		Say("A text file with the board", "보드가 들어 있는 텍스트 파일")}
	ProblemOption = Label{Say("problem", "문제"),
		Say("The problem, by number or title", "문제 번호나 제목")}
	AnswerOption = Label{Say("answer", "답"),
		Say("Your answer, such as 5 LDRDL, 5 or -1", "내 답 (예: 5 LDRDL, 5, -1)")}
	PrivateOption = Label{Say("private", "비공개"),
		Say("Only you see the reply", "결과를 나만 볼 수 있어요")}
	PrivateByDefaultOption = Label{PrivateOption.Name,
		Say("Only you see the reply (default: true)", "결과를 나만 볼 수 있어요 (기본값: True)")}
	SpoilerOption = Label{Say("spoiler", "스포일러"),
		Say("Hide the answer, so that others can try first", "다른 사람이 먼저 풀어 보도록 답을 가려요")}
	DifficultyOption = Label{Say("difficulty", "난이도"),
		Say("How hard a new board is (default: medium)", "새 보드의 난이도 (기본값: 보통)")}

	InputHeading   = Say("Input", "입력")
	OutputHeading  = Say("Output", "출력")
	ExampleHeading = Say("Example", "예제")
	ExampleButton  = Say("Solve the example", "예제 풀기")

	Easy   = Say("easy", "쉬움")
	Medium = Say("medium", "보통")
	Hard   = Say("hard", "어려움")
)

func ProblemName(title Text, id string) Text { return Say("%s · %s", "%s · %s", title, id) }

func Help(problems int, example string) Text {
	return Say("**Paste a board, get the answer.** I solve the %d search problems below.\n"+
		"```\n/solve board: %s\n```\n"+
		"- `/solve` gives the judge's answer and a replay. Without `board` or `file` it opens a multi-line form. `spoiler` lets the others try first.\n"+
		"- `/check` judges your answer and says why it is wrong.\n"+
		"- `/counterexample` gives boards that expose the known mistakes, and names yours from your program's outputs.\n"+
		"- `/play` lets everyone play a board, yours or a new one.\n"+
		"- `/help problem:` gives a problem's rules, its layout and an example. Many problems share a layout; `problem` says which you mean.\n"+
		"- **Apps → Solve board** solves the board in any message.\n"+
		"Paste boards as they are: code blocks, comments, lists or a whole sample section.\n"+
		"-# Limits: the judge's sizes (marble boards up to 100×100), 25 inputs a request, files up to 4 MiB. I never run your code.",
		"**보드를 붙여 넣으면 답을 알려 드려요.** 아래의 탐색 문제 %d개를 풀 수 있어요.\n"+
			"```\n/풀이 보드: %s\n```\n"+
			"- `/풀이` 정답과 풀이 과정을 보여 줘요. `보드`와 `파일`을 비워 두면 여러 줄 입력 창이 열리고, `스포일러`를 켜면 답을 가려 줘요.\n"+
			"- `/채점` 내 답을 채점하고 틀린 이유를 알려 줘요.\n"+
			"- `/반례` 흔한 실수를 잡아내는 반례를 주고, 내 코드의 출력을 보고 원인을 짚어 줘요.\n"+
			"- `/게임` 붙여 넣은 보드나 새 보드를 다 같이 직접 풀어 봐요.\n"+
			"- `/도움말 문제:` 그 문제의 규칙과 입력 형식, 예제를 보여 줘요. 입력 모양이 같은 문제가 많으니 `문제` 옵션으로 알려 주세요.\n"+
			"- **앱 → 보드 풀기** 메시지에 있는 보드를 바로 풀어 줘요.\n"+
			"코드 블록, 주석, 배열, 예제 전체를 그대로 붙여 넣어도 돼요.\n"+
			"-# 크기는 문제의 입력 제한(구슬 보드는 100×100), 입력은 한 번에 25개, 파일은 4 MiB까지예요. 코드를 실행하지는 않아요.", problems, example)
}
