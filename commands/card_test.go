package commands

import (
	"strings"
	"testing"

	"escapebot/bot/chat"
	"escapebot/commands/card"
	"escapebot/internal/text"
)

func TestAComparisonTakesTheAnswersAndThenEachMembersNewest(t *testing.T) {
	var programs card.Programs
	for id := range strings.FieldsSeq("a1 b1 c1 b2 d1 d2 d3 d4 d5") {
		programs.All = append(programs.All, card.Program{Message: chat.ID(id), Author: chat.ID(id[:1])})
	}
	programs.Accepted = programs.All[4:5]
	var picked []string
	for _, p := range new(comparison).pick(programs) {
		picked = append(picked, string(p.Message))
	}
	if strings.Join(picked, " ") != "a1 b1 c1 b2 d1 d5" {
		t.Errorf("got %s", picked)
	}
}

func TestAComparisonCountsAsSeveralJobs(t *testing.T) {
	q := newJudgeQueue(nil, nil)
	for i, c := range []struct {
		jobs int
		fits bool
	}{{maxJobs - 2, true}, {3, false}, {2, true}} {
		if _, err := q.join(chat.ID(rune('a'+i)), c.jobs); (err == nil) != c.fits {
			t.Errorf("%d jobs: %v", c.jobs, err)
		}
	}
}

func TestTheFormReadsItsOwnSamplesBack(t *testing.T) {
	var typed cardDraft
	typed.readSamples("Input\n1\n\n2\nOutput\n *\nInput\n3")
	for _, lang := range []text.Lang{text.English, text.Korean} {
		var again cardDraft
		if again.readSamples(asPage(typed.Samples, lang)); len(again.Samples) != 2 || again.Samples[0] != typed.Samples[0] || again.Samples[1] != typed.Samples[1] {
			t.Errorf("%q comes back as %q", typed.Samples, again.Samples)
		}
	}
}
