package diagnose

import "escapebot/internal/text"

// Advice names a mistake or a symptom, and says what to do about it.
type Advice struct{ Cause, Fix text.Text }

// The symptoms. Each says only what was seen, and then what to check.
var (
	hangsOnEasiest = Remark{
		Advice{hangsOnEasiestText, text.Say("Check that it does not wait for more input than there is, and that every loop can end.",
			"주어진 것보다 많은 입력을 기다리지는 않는지, 끝나지 않는 반복문은 없는지 확인하세요.")},
		Advice{hangsOnEasiestText, LoopsCanEnd}}
	SometimesSlow = Advice{
		text.Say("It does not finish in time", "제때 끝나지 않음"),
		text.Say("Check that every loop can end, even when there is no answer, and that no state is searched again and again.",
			"답이 없는 경우에도 모든 반복문이 끝나는지, 같은 상태를 몇 번이고 다시 탐색하지는 않는지 확인하세요.")}
	ExtraLines = Advice{
		text.Say("The right answer is there, among extra lines", "정답 외에 다른 줄도 출력함"),
		text.Say("Take out debug prints and prompts, and check that it stops once it has printed the answer.",
			"디버그 출력과 안내 문구를 지우고, 답을 출력한 뒤에는 끝내는지 확인하세요.")}
)

var hangsOnEasiestText = text.Say("It hangs even on the easiest input", "가장 쉬운 입력에서도 끝나지 않음")

// WrongFormat is for an output that cannot be read, given what is asked for.
func WrongFormat(d text.Delivery, output text.Text) Advice {
	return Remark{
		Advice{text.Say("Its output is not in the judge's format", "출력 형식이 문제와 다름"), text.Say("What to print: %s.", "출력할 것: %s.", output)},
		Advice{text.Say("Its answer is not in the judge's format", "답의 형식이 문제와 다름"), text.Say("What is asked for: %s.", "구할 것: %s.", output)},
	}.For(d)
}

// RightForSibling is for a program that solves another problem of the series.
func RightForSibling(problem text.Text) Advice {
	return Advice{
		text.Say("Every output would be right for “%s”", "모든 출력이 ‘%s’ 문제의 정답과 같음", problem),
		text.Say("Check the problem's number, and where the two problems differ.", "문제 번호가 맞는지, 두 문제의 조건이 어떻게 다른지 확인하세요.")}
}

// Remark is advice that differs for a function, which reads no input and prints no answer.
type Remark struct{ OfProgram, OfFunction Advice }

// For picks the advice that fits how the program gives its answer.
func (r Remark) For(d text.Delivery) Advice {
	if d == text.ByPrinting {
		return r.OfProgram
	}
	return r.OfFunction
}

// LoopsCanEnd is the fix for a function that does not finish.
var LoopsCanEnd = text.Say("Check that every loop can end.", "모든 반복문이 끝날 수 있는지 확인하세요.")
