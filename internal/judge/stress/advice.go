package stress

import (
	"slices"

	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/process"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file words the advice under a verdict: a failure's likely cause, and what to check.

// Advice returns what is known of a failure's cause, what to check, and then the notes on the code.
func (r Report) Advice() []text.Text {
	if r.Finding.Blameless() {
		return nil
	}
	return slices.Concat(r.causes(), r.hunt.Program.Notes)
}

func (r Report) causes() (lines []text.Text) {
	f := r.Finding
	if !r.hunt.Program.Doubt.IsEmpty() {
		return nil
	}
	if symptom := r.symptom(); symptom != (diagnose.Advice{}) {
		lines = append(lines, advised(symptom))
	}
	if len(f.Diagnosis.Causes) > 0 {
		lines = append(lines, behavesLike(f.Diagnosis.Checked))
	}
	for _, cause := range f.Diagnosis.Causes {
		lines = append(lines, text.Join(" ", text.Verbatim("-"), advised(diagnose.Advice{Cause: cause.Cause, Fix: cause.Fix})))
	}
	switch {
	case f.solverDiffers:
		return append(lines, solverDiffers)
	case lines != nil || f.onlyObstacle || r.hunt.Against != nil || r.hunt.Problem.Mistakes == nil:
		return lines
	case !f.diagnosed:
		return []text.Text{noTimeForCause}
	default:
		return []text.Text{noKnownCause}
	}
}

// symptom prefers what the hunt saw. That the small inputs all passed says more than a guess from a few of them can.
func (r Report) symptom() diagnose.Advice {
	f := r.Finding
	switch ending := f.Output.Ending; {
	case f.Earlier != nil:
		return keepsState(r.hunt.Program.Kept)
	case f.Output.OutOfBounds:
		return outOfBounds(r.hunt.Program.Judge.Name)
	case f.onlyObstacle && f.Diagnosis.Symptom == diagnose.ExtraLines:
		return diagnose.Advice{}
	case f.onlyObstacle:
		return f.Diagnosis.Symptom
	case ending == process.Stalled:
		return waits
	case ending == process.OverMemory:
		return takesMemory
	case ending == process.OverTime && f.Large:
		return slowWhenLarge.For(f.Delivery)
	case ending == process.OverTime && r.Passed == 0:
		return slowOnFirst.For(f.Delivery)
	case ending == process.OverTime:
		return diagnose.SometimesSlow
	case f.Symptom == solver.Crashed && f.Large:
		return crashesWhenLarge
	default:
		return f.Diagnosis.Symptom
	}
}

var (
	noKnownCause   = text.Say("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없어요.")
	noTimeForCause = text.Say("There was not enough time to confirm a cause.", "원인까지 확인하기에는 시간이 모자랐어요.")
	slowWhenLarge  = diagnose.Remark{
		OfProgram:  diagnose.Advice{Cause: slowWhenLargeText, Fix: text.Join(" ", searchIsLean, text.Say("Buffer the input and the output.", "빠른 입출력도 쓰세요."))},
		OfFunction: diagnose.Advice{Cause: slowWhenLargeText, Fix: searchIsLean}}
	takesMemory = diagnose.Advice{
		Cause: text.Say("It takes much memory", "메모리를 많이 써요"),
		Fix: text.Say("Check that a state is marked as it enters the queue, that no queue or recursion grows without end, and how large the visited table is.",
			"큐에 넣을 때 방문 체크를 하는지, 끝없이 늘어나는 큐나 재귀가 없는지, 방문 배열이 얼마나 큰지 확인하세요.")}
	waits = diagnose.Advice{
		Cause: text.Say("It seems to be waiting for something", "무언가를 기다리고 있는 것 같아요"),
		Fix: text.Say("Check for a sleep, a timer or a thread that is still running, and for `get` or `take` on an empty blocking queue.",
			"sleep이나 끝나지 않은 타이머, 스레드가 있는지, 빈 블로킹 큐에서 `get`이나 `take`를 하지는 않는지 확인하세요.")}
	crashesWhenLarge = diagnose.Advice{
		Cause: text.Say("It crashes on a large input", "큰 입력에서 런타임 에러가 나요"),
		Fix:   text.Say("Check the depth of any recursion, and the sizes of arrays and queues.", "재귀 깊이와 배열, 큐의 크기를 확인하세요.")}
	slowWhenLargeText = text.Say("It is slow on a large input", "큰 입력에서 오래 걸려요")
	searchIsLean      = text.Say("Check that a state is marked as it enters the queue, that taking from the queue takes constant time, and that the board is not scanned more often than it must be.",
		"큐에 넣을 때 방문 체크를 하는지, 큐에서 꺼내는 데 상수 시간이 걸리는지, 보드 전체를 필요 이상으로 훑지는 않는지 확인하세요.")
	solverDiffers = text.Say("escapebot's own solver accepts your program's answer here.", "escapebot의 풀이로는 이 입력에서 내 프로그램의 답이 맞아요.")
)

func outOfBounds(judge text.Text) diagnose.Advice {
	return diagnose.Advice{
		Cause: text.Say("It reaches outside an array, or into an empty container", "배열의 범위 밖이나 빈 컨테이너에 접근해요"),
		Fix: text.Say("That may go unnoticed on your computer, but %s checks for it. Test the bounds before you read a cell.",
			"내 컴퓨터에서는 그냥 넘어가도 %s에서는 검사해요. 칸을 읽기 전에 범위부터 확인하세요.", judge)}
}

func behavesLike(checked int) text.Text {
	return text.Say("On all %d inputs that were compared, it behaves like a program with this mistake:", "비교해 본 입력 %d개 모두에서, 이런 실수를 한 프로그램과 똑같이 동작해요.", checked)
}

func advised(advice diagnose.Advice) text.Text { return text.Join(". ", advice.Cause, advice.Fix) }

var unfinishedFirst = text.Say("It does not finish even the first input", "첫 번째 입력에서도 끝나지 않아요")

var slowOnFirst = diagnose.Remark{
	OfProgram:  diagnose.Advice{Cause: unfinishedFirst, Fix: text.Say("Check that every loop can end, also at the end of the input.", "입력이 끝난 경우를 포함해, 모든 반복문이 끝날 수 있는지 확인하세요.")},
	OfFunction: diagnose.Advice{Cause: unfinishedFirst, Fix: diagnose.LoopsCanEnd},
}
