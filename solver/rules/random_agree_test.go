package rules_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapebot/solver"
)

var searches = flag.Int("searches", 120, "how many random lines of each kind to hold to the naive interpreter")

func TestRandomSearchesAgreeWithANaiveInterpreter(t *testing.T) {
	for name, invent := range map[string]func(*inventor){
		"graphs": inventGraph, "variables": inventVariablesAlone, "grids": inventVariablesOnAGrid, "runs": inventRuns,
		"numbers": inventNumbers, "storeys": inventStoreys, "drift": inventDrift, "pieces": inventPieces,
	} {
		t.Run(name, func(t *testing.T) {
			answers := map[string]bool{}
			for seed := range uint64(*searches) {
				in := newInventor(seed)
				invent(in)
				if err := in.try(t, answers); err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
			if len(answers) < 20 {
				t.Errorf("the searches have only %d answers", len(answers))
			}
		})
	}
}

// try holds the product to the naive interpreter on a few cases, each alone and then in one input.
func (in *inventor) try(t *testing.T, answers map[string]bool) error {
	line := "input %sK A[3] " + in.parts + "; " + strings.ReplaceAll(strings.Join(in.clauses, "; "), "%", "%%")
	alone, all, wanted := fmt.Sprintf(line, ""), "", ""
	for nth := range 3 {
		drawn := in.newCase()
		input, err := read(t, alone, drawn)
		if err != nil {
			isSenseless := slices.ContainsFunc(senseless, func(cause string) bool { return strings.Contains(err.Error(), cause) })
			return either(isSenseless, nil, fmt.Errorf("%w by\n%s", err, alone))
		}
		want := in.solve()
		if in.gaveUp {
			return nil
		}
		solution, solveErr := input.Case(0).Solve(t.Context())
		printed, err := input.Case(0).Printed(t.Context())
		err = cmp.Or(solveErr, err)
		if err != nil || printed != solution.Output || !slices.Equal(solver.SplitValues(printed), solver.SplitValues(want)) {
			return fmt.Errorf("got %q and %q, %w; want %q by\n%s\nfor\n%s", solution.Output, printed, err, want, alone, drawn)
		}
		if nth == 0 {
			wantShown(t, solution)
		}
		if in.printsRoute && !in.hasLoop {
			if err := in.judgeOtherRoutes(t, input); err != nil {
				return fmt.Errorf("%w by\n%s\nfor\n%s", err, alone, drawn)
			}
		}
		answers[want], all, wanted = true, all+drawn, wanted+fmt.Sprintf("#%d %s\n", nth+1, printed)
	}
	together := fmt.Sprintf(line, "cases=3 ") + `; label "#{case} "`
	if got, err := output(t, together, all); err != nil || strings.TrimSpace(got) != strings.TrimSpace(wanted) {
		return fmt.Errorf("got %q, %w; want %q by\n%s\nfor\n%s", got, err, wanted, together, all)
	}
	return nil
}

// judgeOtherRoutes claims the least cost for routes that wander, and for the best one with a slip in it.
func (in *inventor) judgeOtherRoutes(t *testing.T, input solver.Input) error {
	best, found := in.best()
	if !found {
		return nil
	}
	routes, fires := [][]string{best.names}, in.board().fires()
	if n := len(best.names); n > 0 {
		swapped, i, j := slices.Clone(best.names), in.IntN(n), in.IntN(n)
		swapped[i], swapped[j] = swapped[j], swapped[i]
		routes = append(routes, swapped, best.names[1:], best.names[:n-1], append(slices.Clone(best.names), best.names[i]))
	}
	for range 4 {
		wander := oneOf(in.author, in.starts()...)
		for next := in.longer(wander, fires); len(next) > 0 && !in.wins(wander) && wander.moves < best.moves+4; next = in.longer(wander, fires) {
			wander = oneOf(in.author, next...)
		}
		routes = append(routes, wander.names)
	}
	slices.SortFunc(routes, slices.Compare)
	for _, route := range slices.CompactFunc(routes, slices.Equal) {
		cost, wins := in.follow(route)
		claim := fmt.Sprintf("%d\n%s\n", best.cost, in.spell(route))
		if right := wins && cost == best.cost; isJudgedRight(t, claim, input) != right {
			return fmt.Errorf("%q should be judged %t, and the best is %s", claim, right, best.names)
		}
	}
	return nil
}
