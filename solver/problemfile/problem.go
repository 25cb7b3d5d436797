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

// Maker returns the problem to make inputs with, by the rules' limits and like the samples. With no rules, those are guessed.
// If its answers come from elsewhere, the rules may only describe the input. It does not try the samples' outputs.
func (f *File) Maker(request context.Context, needsAnswers bool) (_ *solver.Problem, err error) {
	var samples []string
	for _, sample := range f.Samples {
		samples = append(samples, sample.Input)
	}
	line, like := f.Rules, rules.Described
	switch {
	case strings.TrimSpace(line) == "":
		if line, err = rules.Infer(request, samples...); err != nil {
			return nil, f.source.refuse(sampleKey(0, "input"), worded(err))
		}
		like = rules.Guessed
	case needsAnswers:
		like = rules.Like
	case f.Guessed:
		like = rules.Guessed
	}
	p, err := like(request, line, samples...)
	if err != nil {
		return nil, f.refuseMaker(request, worded(err))
	}
	for i := range p.Samples {
		p.Samples[i].Output = f.Samples[i].Output
	}
	p.Assumed = p.Assumed && !f.Guessed
	return f.described(p), nil
}

// refuseMaker finds the line of a sample that is not read, and else takes the rules to be at fault.
func (f *File) refuseMaker(request context.Context, cause text.Text) error {
	for i, sample := range f.Samples {
		if _, err := rules.Described(request, f.Rules, sample.Input); err != nil {
			if _, err := rules.Described(request, f.Rules); err == nil {
				return f.source.refuse(sampleKey(i, "input"), cause)
			}
		}
	}
	return f.source.refuseRules(f.Rules, cause)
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
	if p.Seconds, p.MemoryMB = f.Seconds, f.MemoryMB; f.Title != "" {
		p.Title = text.Verbatim(f.Title)
	}
	p.Site, _ = f.site() // Parse has checked it
	if len(f.Samples) > 0 {
		p.Example = f.Samples[0].text()
	}
	return p
}
