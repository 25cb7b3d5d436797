package stress

import (
	"slices"
	"strings"
	"time"

	"escapebot/internal/judge/process"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Report is how a hunt went, or how far it got. The terminal and the chat word it alike.
type Report struct {
	process.Usage            // the most of the runs that passed
	Passed, Largest int      // small inputs and largest ones, before any that failed
	Calls           int      // that passed in one process, where the judge makes them so
	Dropped         int      // inputs that gave no verdict
	Finding         *Finding // nil if none failed
	CutShort        bool     // it ended before its plan was done

	hunt          Hunt
	obstacles     []obstacle
	largestWanted int
	onlySamples   bool          // no other input has a known answer
	callsPending  bool          // the calls in one process have not been judged
	longest       time.Duration // on the clock, of the runs that passed
}

// Verdict is what comes before a failing input.
func (r Report) Verdict() Verdict {
	if r.obstacles != nil {
		return r.withObstacles()
	}
	v := verdictOn(r.ground())
	if v.Standing == Passed {
		v.Text = text.Join("\n", v.Text, r.measures())
	}
	if r.mostlyDropped() && r.Finding != nil {
		v.Text = text.Join("\n", v.Text, r.unanswered(), limitsAreWrong)
	}
	return v
}

// mostlyDropped reports whether too few inputs had an answer for the limits to be right.
func (r Report) mostlyDropped() bool {
	return r.Dropped > r.Passed && r.hunt.Problem.ID == 0 && !r.hunt.excused.extraLines
}

func (r Report) unanswered() text.Text {
	if r.hunt.Against == nil {
		return text.Say("The rules gave no answer on %s, which were left out.", "규칙으로 답을 구하지 못한 %s는 건너뛰었어요.", inputCount(r.Dropped))
	}
	return text.Say("The other program gave no answer on %s, which were left out.", "비교 대상 프로그램이 답을 내지 못한 %s는 건너뛰었어요.", inputCount(r.Dropped))
}

var limitsAreWrong = text.Say("That is most of them, so the limits are probably wrong. Mend the `input` and the `assume`s in the rules.",
	"입력 대부분이 그래서, 제한을 잘못 잡은 것 같아요. 규칙의 `input`과 `assume`을 고쳐 주세요.")

// measures is what a pass took, and what may still go wrong at the judge.
func (r Report) measures() text.Text {
	var lines []text.Text
	built := r.hunt.Program
	if r.Calls > 0 {
		lines = append(lines, text.Say("It was also right in %d calls in one process, as %s makes them.", "%[2]s처럼 한 프로세스에서 %[1]d번 호출해도 맞았어요.", r.Calls, built.Judge.Name))
	}
	lines = append(lines, mostUsed(r.Time, built.timeLimit(), r.Memory))
	switch {
	case built.GuessedTime:
	case r.Time > built.Limits.Time:
		lines = append(lines, nearMiss)
	case built.LeastTime > 0 && r.Time > built.LeastTime:
		lines = append(lines, text.Say("⚠️ %s's limit for this language differs between problems, so compare that time with the problem's page.",
			"⚠️ %s의 언어별 제한 시간은 문제마다 달라요. 문제에 적힌 제한 시간과 비교해 보세요.", built.Judge.Name))
	}
	if r.Dropped > 0 && (r.hunt.Against != nil || !r.hunt.excused.extraLines) {
		lines = append(lines, r.unanswered())
	}
	return text.Join("\n", slices.Concat(lines, []text.Text{built.StackWarning()}, built.Notes)...)
}

// timeLimit is empty where the limit was guessed.
func (e Program) timeLimit() text.Text {
	switch {
	case e.GuessedTime:
		return text.Text{}
	case e.LeastTime > 0:
		return text.Say("the limit is %s to %s", "제한 시간 %s~%s", e.LeastTime, e.Limits.Time)
	default:
		return text.Say("the limit is %s", "제한 시간 %s", e.Limits.Time)
	}
}

// Input is what the verdict is about, in the form that the judge's custom test takes: the failing input,
// after any calls that it needs before it. It is empty where no input has to do with the verdict.
func (r Report) Input() string {
	if r.Finding == nil || r.Finding.Output.Missing != "" {
		return ""
	}
	var all strings.Builder
	for _, input := range slices.Concat(r.Finding.Earlier, []solver.Input{r.Finding.Input}) {
		all.WriteString(r.hunt.Program.CustomTest(input.Text()))
	}
	return all.String()
}

// withObstacles stands on the first obstacle if that alone fails the program, and else on the input that is shown.
func (r Report) withObstacles() Verdict {
	first, behind := r.obstacles[0], r.ground()
	v, obstacles := verdictOn(behind), r.obstacles
	var rest text.Text
	if g, fails := r.groundOf(first.Finding, text.Text{}).(refuted); fails {
		v, obstacles, rest = verdictOn(refuted{g.kind, advised(first.advice)}), obstacles[1:], otherwise(behind)
	}
	for _, next := range obstacles {
		v.Text = text.Join("\n", v.Text, advised(next.advice))
	}
	if r.Finding.onlyObstacle {
		rest = text.Say("Apart from that, its output was right on %s.", "그 점만 빼면 %s에서 출력이 모두 맞았어요.", inputCount(r.Passed+r.Largest))
	}
	v.Text = text.Join("\n", v.Text, rest)
	return v
}

func otherwise(behind ground) text.Text {
	if behind.standing() == Failed {
		return text.Say("With that put right, it would still fail. %s", "그 점을 고쳐도 통과하지 못해요. %s", behind.claim())
	}
	return text.Say("With that put right: %s", "그 점을 고치고 나면: %s", verdictOn(behind).Text)
}

func kindOf(ending process.Ending) text.Text {
	switch ending {
	case process.Finished:
		return text.Say("Wrong answer", "틀렸습니다")
	case process.OverTime:
		return text.Say("Too slow", "시간 초과")
	case process.Stalled:
		return text.Say("Never finishes", "끝나지 않음")
	case process.OverMemory:
		return text.Say("Over the memory limit", "메모리 초과")
	case process.OverOutput:
		return text.Say("Over the output limit", "출력 초과")
	default:
		return text.Say("Crash", "런타임 에러")
	}
}

// located says that something happened on the input that is shown.
func (r Report) located(f *Finding, how text.Text) text.Text {
	switch {
	case f.Earlier != nil:
		return text.Say("%s calls this function for many tests in one process. In the last of these %d calls: %s.",
			"%s에서는 한 프로세스 안에서 이 함수를 여러 번 호출해요. 아래 %d번의 호출 중 마지막 호출에서 %s.", r.hunt.Program.Judge.Name, len(f.Earlier)+1, how)
	case f.Large:
		return text.Say("On this large input: %s.", "이 큰 입력에서 %s.", how)
	default:
		return text.Say("On this input: %s.", "이 입력에서 %s.", how)
	}
}

// inSequence adds to what happened that it took several calls, if it did.
func (r Report) inSequence(f *Finding, how text.Text) text.Text {
	if f.Earlier == nil {
		return how
	}
	return text.Say("%[2]s, in the last of these %[1]d calls in one process", "한 프로세스에서 한 %d번의 호출 중 마지막 호출에서 %s", len(f.Earlier)+1, how)
}

func (r Report) howFar(f *Finding) text.Text {
	return r.located(f, unfinishedAfter(f.Output.Time, f.Output.Elapsed))
}

func (r Report) how() text.Text {
	f, limits := r.Finding, r.hunt.Program.Limits
	switch ending := f.Output.Ending; {
	case ending == process.OverTime:
		return text.Say("it ran out of time (%s)", "시간을 넘겼어요(%s)", r.hunt.Program.timeLimit())
	case ending == process.Stalled:
		return text.Say("twice, it slept for longer than the time limit", "두 번 모두 아무 일도 하지 않고 기다리다가 제한 시간을 넘겼어요")
	case ending == process.OverMemory:
		return text.Say("it took over %d MiB", "메모리를 %d MiB보다 많이 썼어요", limits.Memory>>20)
	case ending == process.OverOutput:
		return text.Say("it printed far more than the answer", "정답보다 훨씬 많이 출력했어요")
	case ending != process.Finished:
		return text.Say("it crashed (%s)", "비정상 종료했어요(%s)", f.Output.Status)
	case f.Silent():
		return gaveNothing[f.Delivery]
	case r.isBrief() && r.hunt.Against != nil:
		return text.Say("%s, where the other gave `%s`", "비교 대상의 답(`%[2]s`)과 다른 %[1]s", gave(f.Delivery, f.Printed), f.Wanted)
	case r.isBrief():
		return text.Join(": ", text.Say("%s, expected `%s`", "정답(`%[2]s`)이 아닌 %[1]s", gave(f.Delivery, f.Printed), f.Wanted), f.Verdict.Reason, f.misprint)
	default:
		return text.Join(": ", f.Delivery.Differs(), f.Verdict.Reason, f.misprint)
	}
}

var gaveNothing = [...]text.Text{
	text.ByPrinting:  text.Say("it printed nothing", "아무것도 출력하지 않았어요"),
	text.ByReturning: text.Say("it returned nothing", "아무것도 반환하지 않았어요"),
	text.InPlace:     text.Say("it ended the process", "함수가 프로그램을 종료했어요"),
}

// gave needs no Korean particle after the value, which would depend on how that is read.
func gave(d text.Delivery, value string) text.Text {
	value = strings.TrimSpace(value)
	return [...]text.Text{
		text.ByPrinting:  text.Say("printed `%s`", "값(`%s`)을 출력했어요", value),
		text.ByReturning: text.Say("returned `%s`", "값(`%s`)을 반환했어요", value),
		text.InPlace:     text.Say("left its argument as `%s`", "값(`%s`)을 인자에 남겼어요", value),
	}[d]
}

// brief matches an output that is short and plain enough to stand in a sentence.
var brief = lazy.Regexp(`^[\w\[\]",.:+-][\w\[\]",.:+ -]{0,39}\s*$`)

func (r Report) isBrief() bool {
	f := r.Finding
	return f.Output.Ending == process.Finished && !f.Silent() && brief().MatchString(f.Printed) && brief().MatchString(f.Wanted)
}

// Exhibit is a text that is evidence of a failure. Its content may be anything that a program wrote.
type Exhibit struct {
	Label   text.Text
	Content string
}

// Exhibits returns what a failing run wrote and should have written, but for what the verdict has said.
func (r Report) Exhibits() (shown []Exhibit) {
	f := r.Finding
	add := func(label text.Text, content string) {
		if content != "" {
			shown = append(shown, Exhibit{label, content})
		}
	}
	said, right := r.isBrief() && !f.onlyObstacle, rightOutput
	if r.hunt.Against != nil {
		right = Gave(r.hunt.Against.Name)
	}
	if !said && !f.Blameless() {
		add(right, f.Wanted)
	}
	if (!said || f.Printed != f.Output.Stdout) && !f.Blameless() && !f.Silent() {
		add(f.Delivery.Label(), f.Output.Stdout)
	}
	add(itsPrints, f.Output.Prints)
	add(itsErrors, f.Output.Stderr)
	return shown
}

// Gave labels the output of a program that is taken to be right.
func Gave(name string) text.Text { return text.Say("%s gave:", "%s 코드의 답:", text.Code(name)) }

var (
	rightOutput = text.Say("Expected:", "정답:")
	itsPrints   = text.Say("What it printed on the way:", "함수가 출력한 내용:")
	itsErrors   = text.Say("Its standard error:", "표준 오류 출력:")
)

// mostUsed leaves out a limit that is empty, and a memory of 0.
func mostUsed(slowest time.Duration, limit text.Text, memory int64) text.Text {
	slowest = max(slowest.Round(time.Millisecond), time.Millisecond)
	used := text.Say("Slowest run: %s (%s).", "가장 느린 실행은 %s 걸렸어요(%s).", slowest, limit)
	if limit.IsEmpty() {
		used = text.Say("Slowest run: %s.", "가장 느린 실행은 %s 걸렸어요.", slowest)
	}
	if memory == 0 {
		return used
	}
	return text.Say("%s Peak memory: %d MiB.", "%s 메모리는 최대 %d MiB를 썼어요.", used, (memory-1)>>20+1)
}

var nearMiss = text.Say("⚠️ That is a little over the limit, but too close to call, since this machine is not the judge's.",
	"⚠️ 제한 시간을 조금 넘었어요. 채점 서버는 성능이 달라서, 이 정도 차이로는 시간 초과라고 할 수 없어요.")

// unfinishedAfter says how far a run got.
func unfinishedAfter(used, elapsed time.Duration) text.Text {
	const step = 10 * time.Millisecond
	return text.Say("it had not finished after %s of CPU time, in %s on the clock", "CPU 시간 %s(실제 시간 %s) 동안 끝나지 않았어요", used.Round(step), elapsed.Round(step))
}

func inputCount(n int) text.Text { return text.Counted(n, "%d input", "%d inputs", "입력 %d개") }

// Interrupted says how far a hunt had got when it was stopped.
func Interrupted(passed int) text.Text {
	return text.Say("Interrupted, with %s passed.", "중단했어요. 그때까지 %s를 통과했어요.", inputCount(passed))
}
