package program

import (
	"context"
	"slices"
	"strings"

	"escapebot/internal/input/signature"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Task is what a source is built to be: a whole program or a function, at some judge.
type Task struct {
	Judge *Judge

	function      *callee // nil for a whole program
	sharesProcess bool    // the function is called for several tests in one process
}

// callee is the function that a driver calls. Its fields are exported for the drivers' templates.
type callee struct {
	Class, Name string   // the class is "" outside any
	Types       []string // of its parameters, as its language spells them
	InPlace     bool     // its answer is its first argument, as it leaves that

	declaration string            // as a student would write it
	models      []signature.Value // the sample's arguments, unless the problem's inputs have the right types already
}

// TaskIn returns what the source is to be in a problem. The sample is as a person gave it, if one did.
// Where the problem does not say, the source tells whether it is a function, and so which judge it was written for.
func (s Source) TaskIn(ctx context.Context, p *solver.Problem, sample string) (task Task, err error) {
	switch {
	case p.In.Function != nil:
		task.function, err = s.asked(p.In.Function)
	case p.ID == 0 && s.Language.driver != nil:
		task.function, err = s.found(p, sample)
	}
	site, known := p.JudgedAt()
	switch {
	case known:
	case task.function != nil && task.function.Name == "solution":
		site = solver.Programmers
	case task.function != nil:
		site = solver.LeetCode
	case hasSWEALabels(ctx, p):
		site = solver.SWEA
	}
	task.Judge = judges[site]
	task.sharesProcess = task.function != nil && (task.Judge.sharesProcess || p.SharesProcess)
	return task, err
}

func hasSWEALabels(ctx context.Context, p *solver.Problem) bool {
	example, err := p.Read(p.Example)
	if err != nil || p.Game == nil && p.Process == nil {
		return false
	}
	output, _ := example.Output(ctx) // an error is met again as it is judged
	return strings.HasPrefix(output, "#1 ")
}

// asked returns the function that a problem asks for.
func (s Source) asked(f *signature.Function) (*callee, error) {
	d := s.Language.driver
	if d == nil {
		return nil, text.Say("This problem asks for a function, which cannot be judged in %s. Write it in Python, Java, C++ or JavaScript.",
			"이 문제는 함수를 작성하는 문제인데, %s 함수는 채점할 수 없어요. Python, Java, C++, JavaScript 중 하나로 작성해 주세요.", s.Language.Name)
	}
	c := &callee{Name: f.Name, InPlace: f.InPlace(), declaration: d.declare(f)}
	for _, param := range f.Params {
		c.Types = append(c.Types, d.types[param.Type])
	}
	o := s.Language.syntax.outline(s.Code)
	if !slices.Contains(words().FindAllString(o.bare, -1), f.Name) {
		return nil, BuildError{Hint: mustDefine(c.declaration)}
	}
	if s.Language == Java || f.Method && s.Language != JavaScript {
		c.Class = "Solution"
	}
	if own, found := o.named(f.Name, len(f.Params)); found && s.Language == Java {
		c.Class = own.class
	}
	return c, nil
}

// found returns the function that the source defines, or nil for a whole program.
func (s Source) found(p *solver.Problem, sample string) (*callee, error) {
	o := s.Language.syntax.outline(s.Code)
	if o.reads().MatchString(o.bare) {
		return nil, nil
	}
	models := signature.Values(p.Example)
	d, isFunction := o.entry(len(models))
	if !isFunction {
		return nil, nil
	}
	if sample == "" {
		return nil, text.Say("The code is a function, %s, and only a sample can tell the types of its arguments. Give one with --like.",
			"코드가 %s 함수인데, 인자의 타입은 예제가 있어야 알 수 있어요. --like로 예제를 넘겨 주세요.", text.Code(d.name))
	}
	needed := slices.IndexFunc(slices.Concat(d.params, []string{"="}), func(param string) bool { return strings.Contains(param, "=") })
	if len(models) < needed || len(models) > len(d.params) {
		return nil, text.Say("The code is a function, %s, which takes %s, but the sample has %s. Give the sample as the function's arguments, such as `[[1,0],[0,1]], 3`.",
			"코드의 %s 함수는 %s를 받는데 예제에는 %s가 있어요. 예제를 `[[1,0],[0,1]], 3`처럼 함수의 인자로 적어 주세요.", text.Code(d.name), argumentCount(needed), argumentCount(len(models)))
	}
	models = asWritten(models, sample)
	c := &callee{Class: d.class, Name: d.name, models: models, declaration: d.name + "(" + strings.Join(d.params, ", ") + ")"}
	comment := s.Code[strings.LastIndex(o.bare[:d.start], "}")+1 : d.start]
	c.InPlace = d.returns == "void" || returnsNone().MatchString(s.Code[d.body:d.end]) || strings.Contains(comment, "@return {void}")
	for i, model := range models {
		kind, name := declared(d.params[i])
		c.Types = append(c.Types, kind)
		if s.Language.driver.types != nil && !fits(model, kind) {
			return nil, text.Say("The code declares %s as %s, which the sample's argument %d is not.", "코드에는 %s 매개변수가 %s 타입인데, 예제의 %d번째 인자는 그렇지 않아요.", text.Code(name), text.Code(kind), i+1)
		}
	}
	return c, nil
}

func argumentCount(n int) text.Text {
	return text.Counted(n, "%d argument", "%d arguments", "인자 %d개")
}

var (
	returnsNone = lazy.Regexp(`^\s*->\s*None\b|:rtype: None\b`)
	usualType   = lazy.Regexp(`^(?:const|unsigned|std|vector|(?:Array)?List|int|Integer|[lL]ong|[dD]ouble|float|bool|[bB]oolean|char|Character|[sS]tring|[\s:<>\[\]&])+$`)
)

// fits is false only where a type is plainly not a value's. A type of the code's own is left to the compiler.
func fits(v signature.Value, kind string) bool {
	if !usualType().MatchString(kind) {
		return true
	}
	depth := strings.Count(kind, "<") + strings.Count(kind, "[")
	if v.Flat() == "" {
		return v.Depth() <= depth
	}
	takesWords := strings.Contains(strings.ToLower(kind), "string") || strings.Contains(strings.ToLower(kind), "char")
	return v.Depth() == depth && (takesWords || !strings.Contains(v.String(), `"`))
}

// asWritten returns the arguments of an example, each as the sample has it. The example has lost its quotes, and the sample has talk.
func asWritten(models []signature.Value, sample string) []signature.Value {
	written := signature.Values(sample)
	for i, model := range models {
		flat := model.Flat()
		if at := slices.IndexFunc(written, func(v signature.Value) bool { return (v.Items == nil) == (model.Items == nil) && v.Flat() == flat }); at >= 0 {
			models[i], written = written[at], written[at+1:]
		}
	}
	return models
}

// arguments writes those of an input as JSON, with a gap between them.
func (c *callee) arguments(input, gap string) string {
	if c.models == nil && gap == ", " {
		return strings.TrimSpace(input)
	}
	values := signature.Values(input)
	for i := range min(len(values), len(c.models)) {
		values[i] = values[i].Like(c.models[i])
	}
	return signature.Join(values, gap)
}
