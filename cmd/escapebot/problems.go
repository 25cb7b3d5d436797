package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"escapebot/solver/problems"
)

func problemsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "problems",
		Short: "List the problems, by family",
		Args:  cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			for _, family := range problems.Families {
				fmt.Fprintln(stdout, say(family.Name))
				width := 5
				for _, p := range family.Problems() {
					width = max(width, len(p.ID.Short()))
				}
				for _, p := range family.Problems() {
					fmt.Fprintf(stdout, "  %*s  %s\n", width, p.ID.Short(), say(p.Listed()))
				}
			}
		},
	}
}
