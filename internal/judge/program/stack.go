package program

import (
	"context"
	"strings"
	"sync/atomic"

	"escapebot/internal/judge/process"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// smallStack is a limit on recursion that a judge is only reported to have. Code that passes it is warned, and not failed.
type smallStack struct {
	options   string // in place of the way's
	bytes     int64  // of a compiled program's stack
	size, fix text.Text
}

func oneMegabyte(options string) *smallStack {
	stack := &smallStack{options: options, size: text.Say("a stack of 1 MB", "1 MB 스택"), fix: useNoRecursion}
	if options == "" {
		stack.bytes = 1 << 20
	}
	return stack
}

// deepShim runs a Python file with a high limit on recursion.
const deepShim = "JudgeDeep.py"

var overflow = lazy.Regexp(`RecursionError|Maximum call stack size exceeded|java\.lang\.StackOverflowError`)

func mayHaveOverflowed(o Output) bool {
	return o.Ending == process.Failed && overflow().MatchString(o.Stderr) || o.Ending == process.Killed && strings.Contains(o.Status, "segmentation")
}

// orDeeper runs code on the small stack, and again on a large one if it needs that, which it then records.
func (s *smallStack) orDeeper(small, large runFunc, needed *atomic.Bool) runFunc {
	return func(ctx context.Context, job process.Job) (Output, error) {
		confined := job
		confined.SmallStack = s.bytes
		shallow, err := small(ctx, confined)
		if err != nil || !mayHaveOverflowed(shallow) {
			return shallow, err
		}
		deep, err := large(ctx, job)
		if err == nil && (deep.Ending == process.OverMemory || mayHaveOverflowed(deep)) {
			return shallow, nil // no stack is enough, and the first error says so best
		}
		if deep.Ending == process.Finished && err == nil {
			needed.Store(true)
		}
		return deep, err
	}
}

func (s *smallStack) warning(judge *Judge) text.Text {
	return text.Say("⚠️ It needs more than %s, which is reported to be all that %s gives. I gave it more, but it may crash there. %s",
		"⚠️ %[2]s에서 주는 것으로 알려진 %[1]s으로는 모자라요. 여기서는 늘려서 채점했지만, 실제로는 런타임 에러가 날 수 있어요. %[3]s", s.size, judge.Name, s.fix)
}

var (
	nodesStack     = text.Say("Node's default stack", "Node의 기본 스택")
	pythonsLimit   = text.Say("Python's default limit on recursion", "Python의 기본 재귀 제한")
	raiseTheLimit  = text.Say("Add `sys.setrecursionlimit(10**6)`.", "`sys.setrecursionlimit(10**6)`을 넣으세요.")
	useNoRecursion = text.Say("Use a queue or a stack of your own in place of deep recursion.", "깊은 재귀 대신 큐나 스택을 직접 쓰세요.")
)
