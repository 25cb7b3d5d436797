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
		Say("The board, pasted as it is; leave it out for a multi-line form", "입력을 그대로 붙여 넣으세요. 비워 두면 여러 줄 입력 창이 열려요")}
	PlayBoardOption = Label{BoardOption.Name,
		Say("The board to play; leave it out for a new one", "풀어 볼 보드예요. 비워 두면 새로 만들어 줘요")}
	FileOption = Label{Say("file", "파일"),
		Say("A text file with the board", "입력이 들어 있는 텍스트 파일")}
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

func Help(example string) Text {
	return Say("**Paste an input, get the answer.** I solve the search problems below, and any grid problem that you describe in a line of rules.\n"+
		"```\n/solve board: %s\n```\n"+
		"- `/solve` gives the judge's answer and a replay. Without `board` or `file` it opens a multi-line form. `spoiler` lets the others try first.\n"+
		"- `/help problem:rules` teaches the `rules` option, for a problem that is not listed.\n"+
		"- `/help problem:2206` gives one problem's rules, its layout and an example.\n"+
		"- `/check` judges your answer and says why it is wrong.\n"+
		"- `/judge` runs your code and finds a counterexample.\n"+
		"- `/counterexample` gives inputs to run yourself, and looks for the mistake in your outputs.\n"+
		"- `/play` lets everyone play a board, yours or a new one.\n"+
		"- **Apps → Solve board** and **Apps → Judge code** work on any message.\n"+
		"-# A request may hold 25 inputs and a file of 4 MiB. I run code only when you send it to `/judge` or Judge code, in a sandbox, and only in servers where my operator allows it.",
		"**입력을 붙여 넣으면 답을 알려 드려요.** 아래의 탐색 문제와, 규칙 한 줄로 적은 격자 문제를 풀 수 있어요.\n"+
			"```\n/풀이 보드: %s\n```\n"+
			"- `/풀이` 정답과 풀이 과정을 보여 줘요. `보드`와 `파일`을 비워 두면 여러 줄 입력 창이 열리고, `스포일러`를 켜면 답을 가려 줘요.\n"+
			"- `/도움말 문제:규칙` 목록에 없는 문제를 `규칙` 옵션으로 푸는 법을 알려 줘요.\n"+
			"- `/도움말 문제:2206` 그 문제의 규칙과 입력 형식, 예제를 보여 줘요.\n"+
			"- `/채점` 내 답을 채점하고 틀린 이유를 알려 줘요.\n"+
			"- `/제출` 내 코드를 실행해서 반례를 찾아 줘요.\n"+
			"- `/반례` 직접 돌려 볼 입력을 주고, 그 출력을 보고 원인을 짚어 줘요.\n"+
			"- `/게임` 붙여 넣은 보드나 새 보드를 다 같이 직접 풀어 봐요.\n"+
			"- **앱 → 보드 풀기**와 **앱 → 코드 채점**은 어느 메시지에서나 쓸 수 있어요.\n"+
			"-# 입력은 한 번에 25개, 파일은 4 MiB까지예요. 코드는 `/제출`이나 코드 채점으로 보냈을 때만, 운영자가 허용한 서버에서만, 샌드박스 안에서 실행해요.", example)
}
