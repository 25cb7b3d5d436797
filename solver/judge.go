package solver

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/text"
)

// Answer is what someone claims about one case: an output, a route, or both.
type Answer struct {
	Value string // the output's words, but for its route, with one space between them
	Route Moves
	Label string // as typed before the output, if it was
	Stops []int  // the route, where the judge writes it as the states that it visits
}

// Spell writes an answer on one line, cut short if it is very long.
func (p *Problem) Spell(a Answer) string {
	const longest = 30
	route := ""
	switch {
	case a.Stops != nil:
		route = strings.ReplaceAll(spaced(a.Stops[:min(len(a.Stops), longest)]), " ", "→")
	case a.Route != "":
		route = p.Game.Spell(a.Route[:min(len(a.Route), longest)])
	}
	if max(len(a.Stops), len(a.Route)) > longest {
		route += "…"
	}
	return strings.TrimSpace(Shorten(a.Value) + " " + route)
}

// Shorten puts an output on one line, and cuts it if it is very long.
func Shorten(output string) string {
	const longest = 60
	if len(output) > longest {
		output = output[:strings.LastIndexAny(output[:longest], " \n")+1] + "…"
	}
	return strings.ReplaceAll(output, "\n", " ")
}

// Verdict is the ruling on an answer. Its reason never gives the right answer away.
type Verdict struct {
	Right        bool
	Reason       text.Text
	RouteAtFault bool // the route is wrong in itself, so replaying it shows why
}

// Mark is ✅ or ❌.
func (v Verdict) Mark() string {
	if v.Right {
		return "✅"
	}
	return "❌"
}

func right(reason text.Text) Verdict      { return Verdict{Right: true, Reason: reason} }
func wrong(reason text.Text) Verdict      { return Verdict{Reason: reason} }
func wrongRoute(reason text.Text) Verdict { return Verdict{Reason: reason, RouteAtFault: true} }

// Judge rules on an answer. A count without the route that the problem asks for is judged as a count.
func (s Solution) Judge(a Answer) Verdict { return s.Out.Judge(s, a) }

func (a Answer) hasRoute() bool { return a.Route != "" || a.Stops != nil }

// judgeRoute rules on an answer's route, and on any count that comes with it.
func (s Solution) judgeRoute(a Answer) Verdict {
	moves, fault := a.Route, text.Text{}
	if a.Stops != nil {
		moves, fault = s.follow(a.Stops)
	}
	game, walked := s.Game, s.Walk(s.board, moves)
	made := len(walked.Moves)
	inLimit := made <= s.MostMoves()
	saysYes := s.Out.Shape().YesOrNo && inLimit && a.Value == s.Out.Print(walked)
	agrees := a.Value == "" || a.Value == strconv.Itoa(walked.Cost()) || saysYes
	anyRoute := s.Out.Shape().YesOrNo || game.AnyRoute
	switch {
	case !fault.IsEmpty():
		return wrong(fault)
	case walked.Outcome == Lost || walked.Outcome == Illegal:
		return wrongRoute(game.LostOn(made))
	case walked.Outcome == Going:
		return wrongRoute(game.Unfinished)
	case made < len(moves):
		return wrongRoute(goesOnAfterWin(game.Length(made)))
	case !agrees:
		return wrong(countDisagrees(Shorten(a.Value), game.Cost(walked.Cost())))
	case !anyRoute && s.Counted().Wins() && walked.Cost() > s.Best.Cost():
		return wrongRoute(longerThanNeeded(game.Cost(walked.Cost() - s.Best.Cost())))
	case !inLimit:
		return wrongRoute(routeOverLimit(game.Length(made), s.Limit))
	case anyRoute:
		return right(routeRight)
	default:
		return right(routeShortest)
	}
}

// Moves returns the route that an answer gives, as far as it can be followed.
func (s Solution) Moves(a Answer) Moves {
	if a.Stops == nil {
		return a.Route
	}
	moves, _ := s.follow(a.Stops)
	return moves
}

// follow finds the move between each two stops, or says where there is none.
func (s Solution) follow(stops []int) (Moves, text.Text) {
	if start := s.Best.States[0]; stops[0] != int(start) {
		return "", startsElsewhere(stops[0], int(start))
	}
	moves, route := []Move(s.Game.Moves), make([]Move, 0, len(stops))
	for i, stop := range stops[1:] {
		found := slices.IndexFunc(moves, func(m Move) bool {
			to, outcome := s.board.Step(State(stops[i]), m)
			return outcome != Illegal && int(to) == stop
		})
		if found < 0 {
			return Moves(route), noSuchMove(stops[i], stop)
		}
		route = append(route, moves[found])
	}
	return Moves(route), text.Text{}
}

// Written is the answer that gives a route and no count, in the problem's own notation.
func (c Case) Written(moves Moves) Answer {
	if c.Out.Shape().Route != Stops {
		return Answer{Route: moves}
	}
	// Walk stops at the goal, and a route that goes on must still be seen to.
	board := c.Board()
	at, _ := board.Start()
	stops := []int{int(at)}
	for _, move := range []Move(moves) {
		at, _ = board.Step(at, move)
		stops = append(stops, int(at))
	}
	return Answer{Stops: stops}
}
