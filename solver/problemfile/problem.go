package problemfile

import (
	"context"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules"
)

// Problem returns the problem to solve and to judge answers by, for one request.
// It refuses rules that do not give each sample's output. Its errors are texts.
func (f *File) Problem(request context.Context) (*solver.Problem, error) {
	if strings.TrimSpace(f.Rules) == "" {
		return nil, f.source.refuse("rules", text.Say("The problem has no `rules`, so I cannot answer it.", "문제에 `rules`가 없어서 답을 구할 수 없어요."))
	}
	p, inputs, err := f.compile(request)
	if err != nil {
		return nil, err
	}
	for i, input := range inputs {
		if err := f.checkOutput(request, i, input); err != nil {
			return nil, err
		}
	}
	return f.described(p), nil
}

// Maker returns the problem to make inputs with, by the rules' limits and like the samples.
// It does not look at the samples' outputs, since accepted code may give the answers.
func (f *File) Maker(request context.Context) (*solver.Problem, error) {
	sample := ""
	if len(f.Samples) > 0 {
		sample = f.Samples[0].Input
	}
	if strings.TrimSpace(f.Rules) == "" {
		p, err := rules.Unruled(request, sample)
		if err != nil {
			return nil, f.source.refuse(sampleKey(0, "input"), worded(err))
		}
		return f.described(p), nil
	}
	if _, _, err := f.compile(request); err != nil {
		return nil, err
	}
	p, err := rules.Like(request, f.Rules, sample)
	if err != nil {
		return nil, f.source.refuseRules(f.Rules, worded(err))
	}
	return f.described(p), nil
}

// compile reads the rules, and then the samples' inputs by them.
func (f *File) compile(request context.Context) (p *solver.Problem, inputs []solver.Input, err error) {
	if p, err = rules.Compile(request, f.Rules); err != nil {
		return nil, nil, f.source.refuseRules(f.Rules, worded(err))
	}
	for i, sample := range f.Samples {
		input, err := p.Read(sample.Input)
		if err != nil {
			return nil, nil, f.source.refuse(sampleKey(i, "input"), text.Say("The rules cannot read sample %d. %s", "규칙대로는 예제 %d의 입력을 읽을 수 없어요. %s", i+1, worded(err)))
		}
		inputs = append(inputs, input)
	}
	return p, inputs, nil
}

// checkOutput judges a sample's output as it would a program's, so that any of several right ones will do.
func (f *File) checkOutput(request context.Context, i int, input solver.Input) error {
	given := f.Samples[i].Output
	ours, err := input.Output(request)
	if err != nil {
		return f.source.refuse(sampleKey(i, "input"), text.Say("The rules cannot answer sample %d. %s", "규칙대로는 예제 %d의 답을 구할 수 없어요. %s", i+1, worded(err)))
	}
	if given = strings.TrimSpace(given); given == "" || given == ours || isRight(request, given, input) {
		return nil
	}
	return f.source.refuse(sampleKey(i, "output"), text.Say(
		"For sample %d, the rules print %s, but its output is %s.", "예제 %d의 출력은 %[3]s인데, 규칙대로 풀면 %[2]s 값이 나와요.", i+1, text.Code(ours), text.Code(given)))
}

func isRight(request context.Context, output string, input solver.Input) bool {
	answers, err := solver.ReadOutput(request, output, input)
	for i, answer := range answers {
		if solution, err := input.Case(i).Answer(request); err != nil || !solution.Judge(answer).Right {
			return false
		}
	}
	return err == nil
}

// described gives a problem by rules what the file says beside them.
func (f *File) described(p *solver.Problem) *solver.Problem {
	p.Title, p.Seconds, p.MemoryMB = text.Verbatim(f.Title), f.Seconds, f.MemoryMB
	p.Site, _ = f.site() // Parse has checked it
	if len(f.Samples) > 0 {
		p.Example = f.Samples[0].text()
	}
	return p
}
