package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// solving is what solve is asked to show besides the answers.
type solving struct {
	replay, distances bool
	gif               string
}

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print the judge's output for each input in FILE or on standard input",
		Args:  cobra.MaximumNArgs(1),
	}
	chosen := addChoice(cmd, "the problem to answer (default: the one that the input names, or is recognised as)")
	var s solving
	cmd.Flags().BoolVar(&s.replay, "replay", false, "show every step after the answer")
	cmd.Flags().BoolVar(&s.distances, "distances", false, "show the search's table of distances after the answer")
	cmd.Flags().StringVar(&s.gif, "gif", "", "write the replay of a single board to `FILE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		claim, err := readInputs(cmd.Context(), append(args, "-")[0], chosen)
		switch {
		case err != nil:
			return err
		case s.gif != "" && (claim.Len() > 1 || len(claim.List[0].Cases) > 1):
			return oneGIFOnly
		case s.distances && !claim.Problem().HasSearch():
			return noRoute(claim.Problem().Name(), "--distances")
		}
		tellGround(claim.Ground, claim.Problems()...)
		nth, count := 0, claim.Len()
		for input := range claim.All() {
			if note := input.Note(); !note.IsEmpty() {
				fmt.Fprintln(os.Stderr, say(numbered(nth, count, note)))
			}
			nth++
			for j := range input.Cases {
				if err := s.solve(cmd.Context(), input.Case(j), j); err != nil {
					return err
				}
			}
		}
		return cmd.Context().Err()
	}
	return cmd
}

// solve answers one case, given with its place in its input.
func (s solving) solve(ctx context.Context, c solver.Case, place int) error {
	var solution solver.Solution
	var err error
	if s == (solving{}) {
		solution.Output, err = c.Printed(ctx)
	} else {
		solution, err = c.Solve(ctx)
	}
	if err == nil && s.gif != "" {
		err = writeGIF(ctx, s.gif, solution.Replay)
	}
	if err != nil {
		return err
	}
	_, _ = stdout.WriteString(c.Labelled(place, solution.Output)) // not through fmt, which would copy megabytes
	_ = stdout.WriteByte('\n')
	if s.replay {
		printReplay(ctx, solution)
	}
	if s.distances {
		return printDistances(ctx, solution)
	}
	return nil
}

func printReplay(ctx context.Context, s solver.Solution) {
	fmt.Fprintf(stdout, "\n%s — %s\n\n", say(s.Name()), say(s.Summary))
	if s.ID == 0 {
		fmt.Fprintf(stdout, "%s\n\n", say(s.Stated()))
	}
	for step := 0; step <= s.Replay.Steps && ctx.Err() == nil; step++ {
		scene := s.Replay.Scene(step)
		caption := render.Plain(say(s.Replay.Caption(step)), slices.Concat(tilesOf(scene), s.Tiles(), []*render.Tile{solver.Reached, solver.Frontier, solver.Broken, render.Trail}))
		if _, err := fmt.Fprintf(stdout, "%s\n%s\n\n", caption, render.Text(scene)); err != nil {
			return
		}
	}
}

// tilesOf lists the tiles of a scene, which its caption may speak of.
func tilesOf(scene render.Scene) (tiles []*render.Tile) {
	for _, tile := range scene.Ground {
		if !slices.Contains(tiles, tile) && tile.Emoji != "" {
			tiles = append(tiles, tile)
		}
	}
	for _, sprite := range scene.Sprites {
		tiles = append(tiles, sprite.Tile)
	}
	return tiles
}

func printDistances(ctx context.Context, s solver.Solution) error {
	survey, err := s.Survey(ctx, true)
	if err != nil {
		return err
	}
	if !survey.Which.IsEmpty() {
		fmt.Fprintf(stdout, "\n%s\n", say(survey.Which))
	}
	for _, table := range survey.Tables() {
		fmt.Fprintln(stdout)
		if !table.Title.IsEmpty() {
			fmt.Fprintln(stdout, say(table.Title))
		}
		fmt.Fprintln(stdout, render.Text(table.Scene))
	}
	if key := text.Join(" ", survey.Key, survey.Caveat()); !key.IsEmpty() {
		fmt.Fprintf(stdout, "\n%s\n", say(key))
	}
	return nil
}

func writeGIF(ctx context.Context, path string, replay solver.Replay) error {
	data, err := render.GIF(ctx, replay.Steps, replay.Scenes)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

var oneGIFOnly = text.Say("--gif takes one board, and the input has several.", "--gif는 케이스 하나만 받는데 입력에 여러 개가 있어요.")
