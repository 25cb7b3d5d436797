package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"escapebot/internal/problems"
)

func problemsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "problems",
		Short: "List the problems, by family",
		Args:  cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			for _, family := range problems.Families {
				fmt.Fprintln(stdout, say(family.Name))
				for _, p := range family.Problems {
					fmt.Fprintf(stdout, "  %5s  %s\n", p.ID.Short(), say(p.Listed()))
				}
			}
		},
	}
}
