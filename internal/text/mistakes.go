package text

// Advice names a mistake or a symptom, and says what to do about it.
type Advice struct{ Cause, Fix Text }

// The symptoms. Each says only what was seen, and then what to check.
var (
	PrintsNothing = Remark{
		Advice{
			Say("It prints nothing", "아무것도 출력하지 않음"),
			Say("Check that the solution is called, that it prints to standard output, and that a buffered writer is flushed.",
				"풀이 함수를 호출하는지, 표준 출력으로 출력하는지, 버퍼를 flush하는지 확인하세요.")},
		Advice{
			Say("It returns nothing", "아무것도 반환하지 않음"),
			Say("The judge takes what the function returns, and not what it prints. Hand the answer back with `return`.",
				"채점에는 함수가 출력한 내용이 아니라 반환값을 써요. 답을 `return`으로 돌려주세요.")}}
	SometimesSilent = Remark{
		Advice{
			Say("On some inputs it prints nothing", "일부 입력에서 아무것도 출력하지 않음"),
			Say("Check that it prints on every way out, such as when the queue runs empty.",
				"큐가 비어서 끝나는 경우를 포함해, 어떻게 끝나든 답을 출력하는지 확인하세요.")},
		Advice{
			Say("On some inputs it returns nothing", "일부 입력에서 아무것도 반환하지 않음"),
			Say("Check that it has a `return` on every way out, such as when the queue runs empty.",
				"큐가 비어서 끝나는 경우를 포함해, 어떻게 끝나든 답을 `return`하는지 확인하세요.")}}
	AlwaysCrashes = Remark{
		Advice{alwaysCrashes, Say("Check that it starts at all, and that it reads standard input in the problem's layout.",
			"프로그램이 실행은 되는지, 표준 입력을 문제의 형식대로 읽는지 확인하세요.")},
		Advice{alwaysCrashes, Say("Start from the error's line, and check the order and the types of the function's parameters.",
			"에러가 난 줄부터 보고, 함수 매개변수의 순서와 타입을 확인하세요.")}}
	SometimesCrashes = Advice{
		Say("It crashes on some inputs", "일부 입력에서 런타임 에러가 남"),
		Say("That has many causes, and the error's line is the best lead. Check the arrays' sizes, that rows and columns are not swapped, and that bounds are tested before a cell is read.",
			"원인은 여러 가지일 수 있으니 에러가 난 줄부터 보세요. 배열 크기가 맞는지, 행과 열이 바뀌지 않았는지, 칸을 읽기 전에 범위를 검사하는지 확인하세요.")}
	HangsOnSmall = Advice{
		Say("It does not finish on a small input", "작은 입력에서도 끝나지 않음"),
		Say("So speed is hardly the trouble. Check that every loop can end, even when there is no answer, and that no state is queued again and again.",
			"속도 문제일 가능성은 낮아요. 답이 없는 경우에도 모든 반복문이 끝나는지, 같은 상태를 큐에 계속 다시 넣지는 않는지 확인하세요.")}
	FindsAlmostNothing = Advice{
		Say("It finds almost nothing, as if the search hardly left its start", "탐색이 시작점을 거의 벗어나지 못한 것처럼 답을 찾지 못함"),
		Say("Many slips do that. Print the queue for its first few turns. Check what cells are compared with, such as `'0'` against `0`, and then the tests of visited and of the bounds.",
			"원인은 여러 가지일 수 있어요. 처음 몇 번의 큐 내용을 출력해 보세요. 칸을 비교하는 값(`'0'`과 `0` 등), 방문 체크, 범위 검사도 차례로 확인하세요.")}
	StopsEarly = Advice{
		Say("It stops before the input's last case", "마지막 케이스까지 가지 않고 끝남"),
		Say("What it printed until then is right. Look for a `break`, `return` or `exit` that leaves the loop over the cases.",
			"그때까지의 출력은 맞아요. 케이스를 도는 반복문을 빠져나가는 `break`, `return`, `exit`이 있는지 확인하세요.")}
	StopsAfterStartIsGoal = Advice{
		Say("It stops after a case whose start is the goal", "출발점이 곧 도착점인 케이스 뒤에 끝남"),
		Say("The cases after it get no answer. Look for a `break` or `return` there, where `continue` was meant.",
			"그 뒤의 케이스에는 답을 출력하지 않아요. 그 경우를 처리하는 곳에 `continue` 대신 `break`나 `return`을 쓰지 않았는지 확인하세요.")}
	HangsOnEasiest = Remark{
		Advice{hangsOnEasiest, Say("Check that it does not wait for more input than there is, and that every loop can end.",
			"주어진 것보다 많은 입력을 기다리지는 않는지, 끝나지 않는 반복문은 없는지 확인하세요.")},
		Advice{hangsOnEasiest, loopsCanEnd}}
	SometimesSlow = Advice{
		Say("It does not finish in time", "제때 끝나지 않음"),
		Say("Check that every loop can end, even when there is no answer, and that no state is searched again and again.",
			"답이 없는 경우에도 모든 반복문이 끝나는지, 같은 상태를 몇 번이고 다시 탐색하지는 않는지 확인하세요.")}
	SameOutput = Remark{
		Advice{
			Say("It prints the same for every input", "모든 입력에서 출력이 같음"),
			Join(" ", Say("Check that it reads standard input rather than a file or a fixed example.", "파일이나 코드에 적어 둔 예제가 아니라 표준 입력을 읽는지 확인하세요."), noTypo)},
		Advice{
			Say("It gives the same answer for every input", "모든 입력에서 답이 같음"),
			Join(" ", Say("Check that it uses its arguments rather than a fixed example.", "코드에 적어 둔 예제가 아니라 함수의 인자를 쓰는지 확인하세요."), noTypo)}}
	ExtraLines = Advice{
		Say("The right answer is there, among extra lines", "정답 외에 다른 줄도 출력함"),
		Say("Take out debug prints and prompts, and check that it stops once it has printed the answer.",
			"디버그 출력과 안내 문구를 지우고, 답을 출력한 뒤에는 끝내는지 확인하세요.")}
	OnlyOblongFail = Advice{
		Say("It fails only on boards that are not square", "정사각형이 아닌 보드에서만 틀림"),
		Say("Check that rows and columns are not swapped: in reading the sizes, in making the arrays, and in the bounds test.",
			"크기를 읽을 때, 배열을 만들 때, 범위를 검사할 때 행과 열이 바뀌지 않았는지 확인하세요.")}
	OnlyLaterCasesFail = Advice{
		Say("It fails only after an input's first case", "두 번째 이후의 케이스에서만 틀림"),
		Say("Run a failing case alone. If it is then right, check that visited, the board, the queue and the answer are reset for each case.",
			"틀린 케이스만 따로 돌려 보세요. 그때는 맞는다면 케이스마다 방문 배열, 보드, 큐, 답을 초기화하는지 확인하세요.")}
)

var (
	alwaysCrashes  = Say("It crashes on every input", "모든 입력에서 런타임 에러가 남")
	hangsOnEasiest = Say("It hangs even on the easiest input", "가장 쉬운 입력에서도 끝나지 않음")
	noTypo         = Say("Then look for a typo in its directions or in what it compares cells with, such as `'0'` for `0` or `'O'`.",
		"방향 배열이나 칸을 비교하는 값에 오타(`0`이나 `'O'` 대신 `'0'` 등)가 없는지도 보세요.")
)

func WrongFormat(d Delivery, output Text) Advice {
	return Remark{
		Advice{Say("Its output is not in the judge's format", "출력 형식이 문제와 다름"), Say("What to print: %s.", "출력할 것: %s.", output)},
		Advice{Say("Its answer is not in the judge's format", "답의 형식이 문제와 다름"), Say("What is asked for: %s.", "구할 것: %s.", output)},
	}.For(d)
}

// AlwaysOffBy is for answers that are all too high by one amount, or too low if that is negative.
func AlwaysOffBy(gap int) Advice {
	seen := Say("Wherever there is an answer, it is too high by %d", "답이 있는 입력마다 정답보다 %d만큼 큼", gap)
	if gap < 0 {
		seen = Say("Wherever there is an answer, it is too low by %d", "답이 있는 입력마다 정답보다 %d만큼 작음", -gap)
	}
	return Advice{seen, Say("The search looks right, so check the count: what it starts at, and whether the start and the last step are counted.",
		"탐색은 맞아 보이니 세는 방법을 확인하세요. 몇부터 세는지, 시작과 마지막 단계를 세는지 보세요.")}
}

func RightForSibling(problem Text) Advice {
	return Advice{
		Say("Every output would be right for “%s”", "모든 출력이 ‘%s’ 문제의 정답과 같음", problem),
		Say("Check the problem's number, and where the two problems differ.", "문제 번호가 맞는지, 두 문제의 조건이 어떻게 다른지 확인하세요.")}
}

func RuleOut(cause, fix Text) Text {
	return Say("To rule out: %s. %s", "확인해 볼 것: %s. %s", cause, fix)
}
