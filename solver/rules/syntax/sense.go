package syntax

import (
	"cmp"
	"slices"

	"escapebot/internal/text"
	"escapebot/solver/rules/keyword"
)

// checkSense refuses clauses that make no sense together, since applying half of them would give a wrong answer.
func (p *parser) checkSense() error {
	return cmp.Or(p.checkNames(), p.checkConflicts(), p.checkMoves(), p.checkLinks(), p.checkResults(), p.checkUse(), p.checkRegions())
}

// checkGround refuses a clause that is for another kind of search. It comes first, since such a clause may not even be read.
func (p *parser) checkGround() error {
	switch {
	case p.IsGraph && !p.Says("input"):
		return p.forbid(linksNeedNodes, "link")
	case p.IsGraph:
		return p.forbid(needsGrid, "keys", "portal", "fire", "turn", "pieces", "sink", "drift")
	case p.Says("pieces"):
		return p.forbid(needsWalker, "from", "to", "via", "collect", "key", "keys", "portal", "fire", "break", "turn")
	default:
		return p.forbid(sinkNeedsPieces, "sink")
	}
}

// CheckGoal refuses a line that only describes an input.
func (r *Rules) CheckGoal() error {
	if r.Until != nil || r.Pieces == nil && (r.IsGraph || r.Input.HasBoard() || r.Says("print") && r.Variables == nil && !r.Wants(RouteResults...)) {
		return nil
	}
	if r.Pieces != nil || r.Variables != nil {
		return needsUntil
	}
	return nothingToSearch
}

func (p *parser) checkLinks() error {
	switch {
	case p.HasStoreys && !p.Input.Has("layers"):
		return p.forbid(storeysNeedLayers, "move")
	case p.HasStoreys && (p.Pieces != nil || p.Drifts != nil):
		return p.forbid(needsOneStorey, "pieces", "drift")
	case p.Pieces != nil && (p.Input.Has("from") || p.Input.Has("to")):
		return p.forbid(needsWalker, "input")
	case !p.IsGraph && !p.Input.HasBoard():
		return p.forbid(needsPlaces, "wall", "open", "from", "to", "via", "collect", "key", "keys", "portal", "fire", "break", "turn", "pieces", "drift")
	case p.IsGraph && p.Outside:
		return p.forbid(needsGrid, "to")
	}
	for _, m := range p.Moves {
		switch price := p.Price(m); {
		case !p.Knows(m.List(), price):
			return Clause{Source: m.Source}.refuse(needsOwnCost(price.Source))
		case m.Link != nil && p.Uses("dist(") && (price.Uses("spent", "phase") || price.UsesOwn(append(p.variableNames(), m.EachName)...)):
			return distNeedsFixedCosts
		}
	}
	return nil
}

// find returns the first clause that has one of the keywords.
func (r *Rules) find(keywords ...string) (Clause, bool) {
	i := slices.IndexFunc(r.Clauses, func(c Clause) bool { return slices.Contains(keywords, c.Keyword) })
	if i < 0 {
		return Clause{}, false
	}
	return r.Clauses[i], true
}

// Says reports whether the line has a clause with one of the keywords, and so does not leave it to the default.
func (r *Rules) Says(keywords ...string) bool {
	_, found := r.find(keywords...)
	return found
}

// forbid refuses the first clause that has one of the keywords, if there is any.
func (r *Rules) forbid(cause text.Text, keywords ...string) error {
	if c, found := r.find(keywords...); found {
		return c.refuse(cause)
	}
	return nil
}

func (p *parser) checkConflicts() error {
	if wall, found := p.find("wall"); found && p.Open != nil {
		return p.forbid(conflictsWith(wall), "open")
	}
	for _, place := range []string{"from", "to"} {
		if p.Input.Has(place) && p.Says(place) {
			return p.forbid(conflictsWith(p.given["input"]), place)
		}
	}
	if p.Cycle == nil && p.MovesUse("phase") {
		return phaseNeedsCycle
	}
	return nil
}

func (p *parser) checkMoves() error {
	aimless := func(m Move) bool { return m.Squares != nil || slices.Contains(m.Directions, Direction{}) }
	if p.Says("turn") && (p.Portals != nil || slices.ContainsFunc(p.Moves, aimless)) {
		return p.forbid(turnNeedsDirections, "turn")
	}
	usesCost := p.Portals != nil || slices.ContainsFunc(p.Moves, func(m Move) bool { return m.Cost == nil })
	if p.Says("cost") && !usesCost {
		return p.forbid(everyMoveHasACost, "cost")
	}
	if slices.ContainsFunc(p.Moves, func(m Move) bool { return m.Kind == Jump }) {
		return nil
	}
	if p.Outside {
		return p.forbid(slidesStayInside, "to")
	}
	return p.forbid(slidesStayInside, "break")
}

func (p *parser) checkResults() error {
	if p.Wants("route") && !p.Lettered() && !p.IsGraph {
		return routeNeedsLetters
	}
	if p.Loop != nil && p.Loop.Keep != Each && p.Loop.By == nil && len(p.Prints) > 1 {
		return p.given["for"].refuse(bestOfOne)
	}
	if p.Wants(RegionResults...) || p.Wants("diameter") {
		return p.forbid(needsOneState, "var", "drift")
	}
	return nil
}

// checkUse refuses a clause that has no say in anything that is printed.
func (p *parser) checkUse() error {
	if p.WantsRoute() || p.Uses("solvable") {
		return nil
	}
	err := p.forbid(needsRoute, "to", "via", "collect", "until")
	if p.Wants(WaveResults...) {
		return err
	}
	err = cmp.Or(err, p.forbid(needsStart, "from"))
	if p.Wants("diameter") {
		return err
	}
	if p.Uses("dist(") && !p.Wants(RegionResults...) {
		return cmp.Or(err, p.forbid(distHeedsNoCondition, "key", "cycle", "break", "limit", "var", "if", "move"))
	}
	err = cmp.Or(err, p.forbid(needsSearch, "key", "keys", "fire", "cycle", "break", "turn", "limit", "var", "drift"))
	if p.Uses("dist(") {
		return err
	}
	err = cmp.Or(err, p.forbid(needsSearch, "cost", "worst"))
	for _, m := range p.Moves {
		if m.Cost != nil {
			err = cmp.Or(err, error(Clause{Source: m.Source}.refuse(needsSearch)))
		}
	}
	if p.Wants(RegionResults...) {
		return err
	}
	return cmp.Or(err, p.forbid(needsMoves, "move", "if", "portal"))
}

func (p *parser) checkRegions() error {
	if !p.Wants(RegionResults...) {
		return nil
	}
	if err := p.forbid(RegionsGoBothWays, "key", "keys"); err != nil {
		return err
	}
	var all []Direction
	for _, m := range p.Moves {
		all = append(all, m.Directions...)
	}
	for _, m := range p.Moves {
		oneWay := slices.ContainsFunc(m.Directions, func(d Direction) bool { return !slices.Contains(all, d.Reversed()) })
		if oneWay || m.Kind == Slide || m.Times != nil || m.Link != nil && !m.Link.BothWays {
			return Clause{Source: m.Source}.refuse(RegionsGoBothWays)
		}
	}
	if p.ForRegions().MovesUse("phase", "spent") {
		return RegionsGoBothWays
	}
	return nil
}

// Mentions reports whether a word stands in a clause with the keyword.
func (c Clause) Mentions(english string) bool {
	return slices.ContainsFunc(c.Words(), func(word string) bool { return keyword.Of(word) == english })
}
