package text

// Label is the name and the description of a command or an option. The English name is the one in requests.
type Label struct{ Name, Description Text }

// Key is the name that a request carries.
func (l Label) Key() string { return l.Name.en }

var (
	SolveCommand = Label{Say("solve", "풀이"),
		Say("Solve the input of a search problem, and replay it", "탐색 문제의 입력을 풀고 과정을 보여 줘요")}

	BoardOption = Label{Say("board", "보드"),
		Say("The board, pasted as it is; leave it out for a multi-line form", "입력을 그대로 붙여 넣으세요. 비워 두면 여러 줄 입력 창이 열려요")}
	FileOption = Label{Say("file", "파일"),
		Say("A text file with the board", "입력이 들어 있는 텍스트 파일")}
	ProblemOption = Label{Say("problem", "문제"),
		Say("The problem, by number or title", "문제 번호나 제목")}
	PrivateOption = Label{Say("private", "비공개"),
		Say("Only you see the reply", "결과를 나만 볼 수 있어요")}
)

func ProblemName(title Text, id string) Text { return Say("%s · %s", "%s · %s", title, id) }
