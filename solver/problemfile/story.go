package problemfile

import (
	"cmp"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules"
)

// Story is a rules.Story as it is written down. Tiles stand by their names.
type Story struct {
	// Answer is the summary, with the output as {answer} and the search's own summary as {search}.
	Answer Words `toml:"answer,omitempty"`
	// Answers has the summaries of some outputs, such as "-1".
	Answers map[string]Words `toml:"answers,omitempty"`

	Region Noun `toml:"region,omitempty"`
	Node   Noun `toml:"node,omitempty"`
	Link   Noun `toml:"link,omitempty"`
	Tick   Noun `toml:"tick,omitempty"`

	Hazard   Words   `toml:"hazard,omitempty"`
	Waypoint Words   `toml:"waypoint,omitempty"`
	Value    Words   `toml:"value,omitempty"`
	Stuck    Words   `toml:"stuck,omitempty"`
	Closed   Words   `toml:"closed,omitempty"`
	Done     Words   `toml:"done,omitempty"`
	Moves    []Words `toml:"moves,omitempty"`

	Price  Words  `toml:"price,omitempty"`  // {cost}
	Solved Words  `toml:"solved,omitempty"` // {cost}
	Pays   Words  `toml:"pays,omitempty"`   // {more} and {cost}
	Free   *Words `toml:"free,omitempty"`   // in place of that, for a step that costs nothing

	Wave *Wave `toml:"wave,omitempty"`

	AsWritten bool     `toml:"as_written,omitempty"` // the first scene shows the cells' numbers
	Runner    string   `toml:"runner,omitempty"`
	Wall      string   `toml:"wall,omitempty"`
	Floor     string   `toml:"floor,omitempty"`
	WaveTiles []string `toml:"wave_tiles,omitempty"` // open, taken, newly taken and missed
}

// Noun is the English for one and for many, the Korean, and its counter if that is not 개.
type Noun []string

func (n Noun) noun() scenes.Noun {
	var words [4]string
	copy(words[:], n)
	return scenes.Noun{One: words[0], Many: words[1], Korean: words[2], Counter: words[3]}
}

func (s *Story) told(tiles *palette) rules.Story {
	story := rules.Story{
		Region: s.Region.noun(), Node: s.Node.noun(), Link: s.Link.noun(), Tick: s.Tick.noun(),
		Hazard: s.Hazard.text(), Waypoint: s.Waypoint.text(), Value: s.Value.text(), Stuck: s.Stuck.text(),
		Closed: s.Closed.text(), Done: s.Done.text(),
		Runner: tiles.one(s.Runner), Wall: tiles.one(s.Wall), Floor: tiles.one(s.Floor), AsWritten: s.AsWritten,
	}
	for _, move := range s.Moves {
		story.Moves = append(story.Moves, move.text())
	}
	if !s.Price.isEmpty() {
		story.Price = func(cost int) text.Text { return s.Price.fill(values{"cost": number(cost)}) }
		story.Solved = func(cost int) text.Text { return s.Solved.fill(values{"cost": number(cost)}) }
	}
	if !s.Pays.isEmpty() {
		story.Pays = s.pays
	}
	if s.Wave != nil {
		story.Wave = &scenes.WaveWords{Summary: s.Wave.summary, Progress: s.Wave.progress, Event: s.Wave.event}
	}
	if t := tiles.all(s.WaveTiles); len(t) == 4 {
		story.WaveTiles = scenes.WaveTiles{Open: t[0], Taken: t[1], Front: t[2], Missed: t[3]}
	}
	return story
}

func (s *Story) pays(more, total int) text.Text {
	words := s.Pays
	if more == 0 && s.Free != nil {
		words = *s.Free
	}
	return words.fill(values{"more": number(more), "cost": number(total)})
}

func (s *Story) summary(output string, search text.Text) text.Text {
	words := cmp.Or(s.Answers[output], s.Answer)
	if words.isEmpty() {
		return search
	}
	return words.fill(values{"answer": text.Verbatim(solver.Shorten(output)), "search": search})
}

// Wave is how a wave is told. Its blanks are those of waveValues.
type Wave struct {
	Summary       Words `toml:"summary"`
	SummaryMissed Words `toml:"summary_missed,omitempty"` // if some cells are never reached
	Progress      Words `toml:"progress"`                 // {step} and {steps}

	Start       Words  `toml:"start"`
	StartMissed Words  `toml:"start_missed,omitempty"`
	StartDone   *Words `toml:"start_done,omitempty"` // if it has nowhere to go, and misses nothing
	Step        Words  `toml:"step"`
}

func waveValues(w scenes.Wave, step int) values {
	with := values{
		"steps": number(w.Steps), "missed": number(w.Missed), "taken": number(w.Taken(step)), "left": number(w.Left(step)),
		"reached": number(w.Taken(w.Steps)),
	}
	if step > 0 {
		with["new"] = number(w.New(step))
	} else if w.Cols > 0 {
		with["first"], with["second"] = text.At(w.Place(w.Ends[0])), text.At(w.Place(w.Ends[1]))
	}
	return with
}

func (words *Wave) summary(w scenes.Wave) text.Text {
	with := waveValues(w, 0)
	if w.Missed == 0 || words.SummaryMissed.isEmpty() {
		return words.Summary.fill(with)
	}
	with["places"] = w.NameMissed()
	return words.SummaryMissed.fill(with)
}

func (words *Wave) progress(step, total int) text.Text {
	return words.Progress.fill(values{"step": number(step), "steps": number(total)})
}

func (words *Wave) event(w scenes.Wave, step int) text.Text {
	said := words.Start
	switch {
	case step > 0:
		said = words.Step
	case w.Missed > 0:
		said = cmp.Or(words.StartMissed, said)
	case w.Steps == 0 && words.StartDone != nil:
		said = *words.StartDone
	}
	return said.fill(waveValues(w, step))
}
