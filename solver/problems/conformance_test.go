package problems_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"escapebot/commands/button"
	"escapebot/internal/input/layout"
	"escapebot/internal/input/paste"
	"escapebot/internal/judge/generate"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// eachProblem runs one part of the conformance suite, which a new problem joins by being on the list.
func eachProblem(t *testing.T, test func(*testing.T, *solver.Problem)) {
	for _, p := range problems.All() {
		t.Run(fmt.Sprint(p.ID), func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

// rounds is fewer on the number line, where every search may cross 100,000 states, and for a
// problem that is only a line and its limits, since the rules and their maker have tests of their own.
func rounds(p *solver.Problem, usual int) int {
	if p.ID == solver.SWEA.Problem(5247) { // each search may cross a million
		return max(1, usual/25)
	}
	if p.In.Cells == nil && p.In.Lists == nil || p.In.Maker != nil {
		return max(1, usual/5)
	}
	return usual
}

// eachCase runs a test on random cases, tiny ones among them.
func eachCase(t *testing.T, count int, test func(*testing.T, solver.Case)) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		gen := generate.New(p, 1)
		for i := range rounds(p, count) {
			test(t, gen.Sized([]int{3, 6, 10}[i%3]))
		}
	})
}

// eachPlay runs a test on random boards, each with a few random moves to make on it.
func eachPlay(t *testing.T, count int, test func(*testing.T, solver.Case, solver.Board, solver.Moves)) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		gen, rng := generate.New(p, 1), rand.New(rand.NewPCG(1, 1))
		for i := 0; i < rounds(p, count) && p.Game != nil; i++ {
			var moves solver.Moves
			for range rng.IntN(6) {
				moves += p.Game.Moves[rng.IntN(len(p.Game.Moves)):][:1]
			}
			c := gen.Random()
			test(t, c, c.Board(), moves)
		}
	})
}

func TestTheDescriptionIsWhole(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		if err := p.Validate(); err != nil || problems.Find(p.ID) != p {
			t.Fatalf("want a valid problem with a number of its own: %v", err)
		}
		example, _ := p.Read(p.Example)
		if p.Layout.IsEmpty() {
			for field := range p.In.Fields() {
				wantExplained(t, field)
			}
			for field := range p.In.Items(example.Cases[0]) {
				wantExplained(t, field)
			}
		}
		if s := fixture.Solution(t, example.Case(0)); s.Replay.Steps < 2 || s.Output == p.Out.None() {
			t.Errorf("the example shows little: %s in %d steps", s.Output, s.Replay.Steps)
		}
	})
}

// wantExplained holds /help to say what each letter of a layout means.
func wantExplained(t *testing.T, field layout.Field) {
	t.Helper()
	if title := field.Title().Error(); title == "`"+field.Name+"`" {
		t.Errorf("%s is not explained", title)
	}
}

// rightly reports whether an output is the naive solution's, or as good where several are right.
func rightly(input solver.Input, output, want string) bool {
	if input.Out.Shape().Route == solver.Stops {
		return contestant.WalksTheLine(input.Text(), output)
	}
	return output+"\n" == want
}

func TestAnswersMatchANaiveSolution(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		gen, answers := generate.New(p, 2), map[string]bool{}
		for i := range rounds(p, 300) {
			input, _ := gen.Input(func() (solver.Case, error) { return gen.Sized([]int{2, 4, 7, 13}[i%4]), nil })
			got, err := input.Output(t.Context())
			want := contestant.Right(int(p.ID))(input.Text())
			if err != nil || !rightly(input, got, want) {
				t.Fatalf("got %q, %v; want %q for\n%s", got, err, want, input.Text())
			}
			// The judge must take the naive solution's output too, whose route may be another.
			theirs, err := paste.Outputs(want, input)
			for j, answer := range theirs {
				if s, _ := input.Case(j).Answer(t.Context()); !s.Judge(answer).Right {
					err = s.Judge(answer).Reason
				}
			}
			if answers[got] = true; err != nil {
				t.Fatalf("%q is refused (%v) for\n%s", want, err, input.Text())
			}
		}
		// Plain draws by limits alone are seldom deep. The generator's hard cases are, and its own tests look at those.
		if len(answers) < 5 && !p.Out.Shape().YesOrNo && p.In.Maker == nil || len(answers) < 2 {
			t.Errorf("the inputs have only the answers %v", answers)
		}
	})
}

// The line that /help shows as a start must mean what the problem does.
func TestAProblemAgreesWithItsLine(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		if problems.AsRules(p) == "" || p.In.Maker != nil { // its layout is the line's own, so nothing can differ
			return
		}
		byRules, err := rules.Compile(t.Context(), problems.AsRules(p))
		if err != nil {
			t.Fatal(err)
		}
		gen := generate.New(p, 5)
		for i := range 200 {
			c := gen.Sized([]int{2, 4, 7, 13}[i%4])
			if i == 0 && p.Line != "" { // a large case is planned by the problem's legend
				c.Content = p.Largest()[0]
			}
			read, err := byRules.Read(c.Text())
			if err != nil {
				t.Fatalf("%v for\n%s", err, c.Text())
			}
			want, _ := c.AsInput().Output(t.Context())
			if got, err := read.Output(t.Context()); err != nil || !slices.Equal(solver.SplitValues(got), solver.SplitValues(want)) {
				t.Fatalf("got %q, %v; want %q for\n%s", got, err, want, c.Text())
			}
		}
	})
}

func TestPublishedCases(t *testing.T) {
	for _, c := range fixture.Published(t) {
		input := fixture.Input(t, c.Input, c.Problem)
		if got, err := input.Output(t.Context()); err != nil || !rightly(input, got, c.Answer+"\n") {
			t.Errorf("%d: got %q, %v; want %q for\n%s", c.Problem, got, err, c.Answer, c.Input)
		}
	}
}

func TestSamplesAreAnsweredAsTheirPagesShowThem(t *testing.T) {
	for _, c := range fixture.Samples(t) {
		got, err := fixture.Input(t, c.Input, c.Problem).Output(t.Context())
		if err != nil || !slices.Equal(solver.SplitValues(got), solver.SplitValues(c.Answer)) {
			t.Errorf("%s: got %q, %v; want %q for\n%s", c.Problem, got, err, c.Answer, c.Input)
		}
	}
}

func TestAnOfficialSampleKeepsItsProblemsGuarantees(t *testing.T) {
	for _, c := range append(fixture.Published(t), fixture.Samples(t)...) {
		if c.Kind != "official sample" {
			continue
		}
		if input, err := problems.Find(c.Problem).Read(c.Input); err != nil || !input.Note().IsEmpty() {
			t.Errorf("%d: %v %v for\n%s", c.Problem, err, input.Note(), c.Input)
		}
	}
}

func TestAWrongNumberIsNeverAccepted(t *testing.T) {
	eachCase(t, 60, func(t *testing.T, c solver.Case) {
		s, _ := c.Answer(t.Context())
		answers, _ := paste.Outputs(c.Labelled(0, s.Output), c.AsInput())
		words := strings.Fields(answers[0].Value)
		last, _ := strconv.Atoi(words[len(words)-1])
		for _, wrong := range []int{last - 1, last + 1} {
			words[len(words)-1] = strconv.Itoa(wrong)
			if v := s.Judge(solver.Answer{Value: strings.Join(words, " ")}); v.Right || v.Reason.IsEmpty() {
				t.Fatalf("%v gets %+v, and %q is right for\n%s", words, v, s.Output, c.Text())
			}
		}
	})
}

// sameContent takes an empty list for none.
func sameContent(a, b layout.Content) bool { return fmt.Sprintf("%+v", a) == fmt.Sprintf("%+v", b) }

func TestAnInputReadsBackAsItIsPrinted(t *testing.T) {
	eachCase(t, 100, func(t *testing.T, c solver.Case) {
		if got, err := c.Read(c.Text()); err != nil || len(got.Cases) != 1 || !sameContent(got.Cases[0], c.Content) {
			t.Fatalf("got %+v, %v from\n%s", got.Cases, err, c.Text())
		}
	})
}

func TestAFastPathAgreesWithStep(t *testing.T) {
	eachPlay(t, 300, func(t *testing.T, c solver.Case, board solver.Board, opening solver.Moves) {
		route := c.Walk(board, opening)
		if cells, _ := board.Size(); route.Outcome != solver.Going || cells > 1000 {
			return
		}
		plain := solver.NewBFS(board, c.Game.Moves, solver.NoLimit).From(route.End())
		limits := []int{1, 8, solver.NoLimit}
		if plain.Cost != nil {
			limits = limits[2:] // no problem limits the moves of a route that has a price
		}
		for _, plain.Limit = range limits {
			want, _ := plain.Run(t.Context())
			got, err := c.Game.Search(t.Context(), board, plain.Start, plain.Limit)
			if err != nil || len(got) != len(want) || got != "" && !plain.Walk(got).WinsBy(got) {
				t.Fatalf("after %q within %d: got %q, %v; plain BFS gives %q for\n%s", opening, plain.Limit, got, err, want, c.Text())
			}
		}
	})
}

func TestSolvingHonoursItsContext(t *testing.T) {
	eachCase(t, 1, func(t *testing.T, c solver.Case) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := c.Solve(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

// isGarbled looks for a verb or a blank that was not filled.
func isGarbled(words text.Text) bool {
	both := words.Error() + words.In(text.Korean)
	return strings.Contains(both, "%!") || strings.Contains(both, "{")
}

// wantShown holds every step of a replay to be told in both languages, and drawn in one size.
func wantShown(t *testing.T, c solver.Case, replay solver.Replay) {
	t.Helper()
	first := replay.Scene(0)
	for i := range min(replay.Steps, 40) + 1 {
		step := i * replay.Steps / max(1, min(replay.Steps, 40))
		if replay.Event != nil {
			if caption := replay.Caption(step); step > 0 && replay.Event(step).IsEmpty() || isGarbled(caption) {
				t.Fatalf("step %d says %q for\n%s", step, caption, c.Text())
			}
		}
		for _, scene := range replay.Scenes(step) {
			if scene.Width != first.Width || len(scene.Ground) != len(first.Ground) || slices.Contains(scene.Ground, nil) {
				t.Fatalf("step %d is drawn as\n%s\nfor\n%s", step, render.Text(scene), c.Text())
			}
		}
	}
}

func TestEverySolutionIsShownAndTold(t *testing.T) {
	eachCase(t, 60, func(t *testing.T, c solver.Case) {
		s := fixture.Solution(t, c)
		if wantShown(t, c, s.Replay); s.Summary.IsEmpty() || isGarbled(s.Summary) || len(c.Opening().Ground) == 0 {
			t.Fatalf("no summary or opening for\n%s", c.Text())
		}
		if c.In.Maker != nil {
			survey, err := c.Survey(t.Context(), false)
			if err != nil {
				t.Fatalf("🔍 fails (%v) for\n%s", err, c.Text())
			}
			if film := survey.Film(); len(film.Scene(film.Steps).Ground) == 0 {
				t.Fatalf("🔍 shows nothing for\n%s", c.Text())
			}
		}
	})
}

func TestEveryMoveIsShownAndTold(t *testing.T) {
	eachPlay(t, 200, func(t *testing.T, c solver.Case, board solver.Board, moves solver.Moves) {
		wantShown(t, c, c.Game.Replay(board, c.Walk(board, moves)))
	})
}

// The naive distances come from relaxing every move until nothing changes.
func TestTablesMatchARelaxation(t *testing.T) {
	eachPlay(t, 25, func(t *testing.T, c solver.Case, board solver.Board, _ solver.Moves) {
		cells, _ := board.Size()
		survey, err := c.Survey(t.Context(), c.In.Maker == nil)
		if err != nil {
			t.Fatal(err)
		}
		if c.In.Maker != nil || cells > 1000 || survey.Search.Starts == nil { // the rules have tests of their own tables
			return
		}
		tables, rules := survey.Tables(), c.BFS(board)
		costs, least := map[solver.State]int{rules.Start: rules.Base}, map[[2]int]int{}
		note := func(s solver.State, cost int) bool {
			key := [2]int{0, board.Index(s) % cells}
			if len(tables) > 1 {
				key[0] = board.Index(s) / cells
			}
			if known, ok := least[key]; !ok || cost < known {
				least[key] = cost
			}
			return cost <= 2*cells || c.Game.Open // time is part of some states, and never ends
		}
		note(rules.Start, rules.Base)
		for queue := []solver.State{rules.Start}; len(queue) > 0; queue = queue[1:] {
			for _, move := range []solver.Move(rules.Moves) {
				index := rules
				index.Start, index.AtGoal, index.Base = queue[0], false, costs[queue[0]]
				if index.CostBound > 0 {
					index.CostBound -= index.Base
				}
				route := index.Walk(solver.Moves(move))
				known, seen := costs[route.End()]
				if (route.Outcome == solver.Going || route.Wins()) && (!seen || route.Cost() < known) && note(route.End(), route.Cost()) && (!route.Wins() || c.Game.Open) {
					costs[route.End()], queue = route.Cost(), append(queue, route.End())
				}
			}
		}
		got, layers := map[[2]int]int{}, map[int]bool{}
		for key := range least {
			layers[key[0]] = true
		}
		if len(layers) != len(tables) {
			t.Fatalf("%d tables for %d layers on\n%s", len(tables), len(layers), c.Text())
		}
		for i, layer := range slices.Sorted(maps.Keys(layers)) {
			table := tables[i]
			for cell := range table.Scene.Ground {
				if label := table.Scene.Label(cell); label != "" {
					got[[2]int{layer, cell}], _ = strconv.Atoi(label)
				}
			}
		}
		if wantShown(t, c, survey.Film()); !reflect.DeepEqual(got, least) {
			t.Fatalf("got %v\nwant %v\nfor\n%s", got, least, c.Text())
		}
	})
}

func TestACaseSurvivesItsButton(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		gen := generate.New(p, 3)
		for range rounds(p, 200) {
			c := gen.Sized(6)
			state := button.State{Problem: p, Content: &c.Content}
			if p.Game != nil {
				state.Route = p.Game.Moves + p.Game.Moves
			}
			if p.In.Maker != nil && !state.Fits() {
				continue // its message carries it as a file
			}
			_, got, err := button.Decode(t.Context(), state.For(button.Undo), "")
			if err == nil && sameContent(*got.Content, c.Content) {
				got.Content = state.Content
			}
			if err != nil || !reflect.DeepEqual(got, state) {
				t.Fatalf("got %+v, %v from\n%s", got, err, c.Text())
			}
		}
	})
}

func TestGeneratedRoutesHaveTheirLengthAndGrade(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		if p.Game == nil || p.In.Maker != nil { // limits alone may give no route of a wanted length
			return
		}
		gen := generate.New(p, 4)
		for _, moves := range []int{8, 12} {
			c, err := gen.Exactly(t.Context(), moves)
			if err != nil || !p.In.Admits(c.Content) || len(fixture.Solution(t, c).Best.Moves) != moves {
				t.Fatalf("%d moves: %v", moves, err)
			}
		}
		for want := solver.Easy; want <= solver.Hard && p.Game.Pad != nil; want++ {
			c, _ := gen.Graded(t.Context(), want, time.Hour)
			if best := fixture.Solution(t, c).Best; !best.Wins() || p.Game.Grade(c.Board(), best.Moves) != want {
				t.Errorf("difficulty %d has the route %q on\n%s", want, best.Moves, c.Text())
			}
		}
	})
}
