package commands

import (
	"cmp"
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/card"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
)

// assignment is a problem as a card, or the preview of one, holds it.
type assignment struct {
	listed           *solver.Problem
	problemfile.File            // unless it is listed
	accepted         submission // its code is empty if there is none
}

// assignment downloads what a card or a preview carries.
func (in inbox) assignment(m chat.Posted, listed *solver.Problem) (a assignment, err error) {
	a.listed = listed
	if file := carried(m, card.ProblemFile); file != nil {
		a.File, err = in.problemFile(*file)
	}
	if file := card.Code(m, card.CodeFile); file != nil && err == nil {
		a.accepted, err = in.keptCode(*file)
	}
	return a, err
}

func (in inbox) problemFile(file chat.Attachment) (problemfile.File, error) {
	content, err := in.text(file)
	if err != nil {
		return problemfile.File{}, err
	}
	parsed, err := problemfile.Parse("", content)
	return *cmp.Or(parsed, &problemfile.File{}), err
}

// files are what a card or a preview carries. The code is never in the problem file, which anyone may open.
func (a assignment) files() (files []chat.File, err error) {
	files = []chat.File{} // so that an update keeps no old ones
	if a.listed == nil {
		files = append(files, chat.File{Name: card.ProblemFile})
		files[0].Data, err = a.Marshal()
	}
	if a.hasCode() {
		files = append(files, a.accepted.fileNamed(card.CodeFile))
	}
	return files, err
}

func (a assignment) hasCode() bool { return a.accepted.code != "" }

// name is safe in a message.
func (a assignment) name() text.Text {
	if a.listed != nil {
		return a.listed.Name()
	}
	return text.Verbatim(asText(a.Title))
}

// hasSolver reports whether the list or the rules give the answers. Otherwise only accepted code can.
func (a assignment) hasSolver() bool { return a.listed != nil || a.Answers(a.hasCode()) }

// maker returns the problem that makes the inputs.
func (a assignment) maker(ctx context.Context) (*solver.Problem, error) {
	if a.listed != nil {
		return a.listed, nil
	}
	return a.Maker(ctx, a.hasSolver())
}

// samples are those of the file. A listed problem has its example.
func (a assignment) samples(ctx context.Context) []problemfile.Sample {
	if a.listed == nil {
		return a.Samples
	}
	example, _ := a.listed.Read(a.listed.Example) // the list's tests read and solve it
	output, _ := example.Output(ctx)
	return []problemfile.Sample{{Input: example.Text(), Output: output}}
}

// site is nil unless a judge has been chosen.
func (a assignment) site() *solver.Site {
	site := new(solver.Site)
	if site.UnmarshalText([]byte(a.Judge)) != nil {
		return nil
	}
	return site
}

func judgeName(site *solver.Site) text.Text {
	if site == nil {
		return text.Text{}
	}
	return program.JudgeAt(*site).Name
}

// asText keeps a line from being read as markdown, a mention or a link.
func asText(line string) string {
	var safe strings.Builder
	for _, r := range strings.Join(strings.Fields(line), " ") {
		if strings.ContainsRune("\\*_~`|<>[]#@:", r) {
			safe.WriteByte('\\')
		}
		safe.WriteRune(r)
	}
	return safe.String()
}

func mention(user chat.ID) string { return "<@" + string(user) + ">" }
