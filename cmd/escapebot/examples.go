package main

import (
	"slices"
	"strings"

	"escapebot/internal/demo"
	"escapebot/internal/demo/standin"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// examples are the demo page's one-click commands.
func examples() []demo.Example {
	example := func(en, ko, command string, options ...standin.Option) demo.Example {
		return demo.Example{Label: map[string]string{"en-US": en, "ko": ko}, Command: command, Options: options}
	}
	board := func(rows string) standin.Option {
		return standin.String("board", strings.Join(strings.Fields(rows), " "))
	}
	byRules := func(line string) standin.Option { return standin.String("rules", line) }
	all := []demo.Example{
		example("Rules: keys and doors", "규칙: 열쇠와 문", "solve", board(locked), byRules("keys a-b")),
		example("Rules: sliding on ice", "규칙: 얼음판", "solve", board(ice), byRules("move 4 slide")),
		example("Rules: bus fares", "규칙: 버스 요금", "solve", board("5 7 1 2 2 1 3 6 2 3 1 2 4 7 3 4 2 3 5 9 4 5 3 1 5"),
			byRules("input nodes M E[M](a b fare) from to; link a > b; cost fare")),
		example("The course on rules", "규칙 강좌", "help", standin.String("problem", "rules")),
	}
	for _, family := range problems.Families {
		p := slices.MaxFunc(family.Problems(), func(a, b *solver.Problem) int { return a.Assigned - b.Assigned })
		options := []standin.Option{board(p.Example)}
		if p.In.Look == nil { // or else it is recognised
			options = append(options, standin.String("problem", p.ID.String()))
		}
		all = append(all, example(family.Name.In(text.English), family.Name.In(text.Korean), "solve", options...))
	}
	marbles, maze := problems.Default.Example, problems.Find(16954).Example
	return append(all,
		example("Which problem?", "어느 문제일까요?", "solve", board("3 22")),
		example("Too many tilts", "10번 넘게 기울이는 보드", "solve", board(overLimit)),
		example("No way out", "탈출할 수 없는 미로", "solve", board(trap)),
		example("Spoiler", "스포일러", "solve", board(marbles), standin.Boolean("spoiler", true)),
		example("Several boards", "여러 보드", "solve", board(marbles+" 답 5 "+overLimit+" 답 -1 "+maze+" 답 1")),
		example("Large board", "큰 보드", "solve", board(large), standin.String("problem", "15653")),
		example("Wrong answer", "틀린 답 채점", "check", board(marbles), standin.String("answer", "RDLDL")),
		example("Counterexamples", "반례", "counterexample", standin.String("problem", "13460")),
		example("Post a problem", "문제 올리기", "problem"),
		example("Play", "게임", "play"),
	)
}

const (
	locked = `
		S..#b.#.
		.#.A..#.
		a#.##.B.
		##....#G`
	ice = `
		S...#..
		..#....
		......#
		#G.....
		.....#.`
	overLimit = `
		#######
		##....#
		#...B.#
		#..O###
		##..###
		###..##
		#.R...#
		#######`
	trap = `
		#......#
		.#......
		#.#..#..
		.#....#.
		.##.#..#
		#.#.#...
		........
		...##...`
	large = `
		################
		##....#.#......#
		#.....##......##
		#...O.......##.#
		#..#......#.#..#
		#...#..........#
		#.........#.#..#
		##.............#
		#B..##....#....#
		#..............#
		#.....#....#...#
		#..R...........#
		##..#..........#
		#.........##...#
		#...#..........#
		################`
)
