package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"escapebot/solver/problems"
)

func problemsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "problems",
		Short: "List the problems, by kind and by judge",
		Args:  cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			for _, family := range problems.Families {
				fmt.Fprintln(stdout, say(family.Name))
				for judge, listings := range family.ByJudge {
					fmt.Fprintln(stdout, " ", say(judge.Name()))
					for _, p := range listings {
						fmt.Fprintf(stdout, "    %-8s  %s\n", p.ID.Short(), say(p.Listed()))
					}
				}
			}
		},
	}
}
