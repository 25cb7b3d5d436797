package contestant

import "strings"

func tomatoTray(in *reader) string {
	cols, rows := in.pair()
	return outputLine(daysToRipen([]grid{in.spaced(rows, cols)}))
}

func tomatoBox(in *reader) string {
	cols, rows := in.pair()
	box := make([]grid, in.number())
	for level := range box {
		box[level] = in.spaced(rows, cols)
	}
	return outputLine(daysToRipen(box))
}

func daysToRipen(box []grid) int {
	const unripe, ripe = 0, 1
	type tomato struct {
		level int
		cell
	}
	for days := 0; ; days++ {
		var ripening []tomato
		done := true
		for level, layer := range box {
			for _, c := range layer.find(unripe) {
				done = false
				below := level > 0 && box[level-1].at(c) == ripe
				above := level+1 < len(box) && box[level+1].at(c) == ripe
				if below || above || layer.touching(c, ripe) > 0 {
					ripening = append(ripening, tomato{level, c})
				}
			}
		}
		if done {
			return days
		}
		if len(ripening) == 0 {
			return never
		}
		for _, t := range ripening {
			box[t.level].set(t.cell, ripe)
		}
	}
}

func distanceMap(in *reader) string {
	const blocked, open, target = 0, 1, 2
	g := in.spaced(in.pair())
	steps := cheapest(g.walkable(open), sideSteps, g.find(target)[0])
	for _, c := range g.find(blocked) {
		steps.set(c, 0)
	}
	var out strings.Builder
	for _, row := range steps {
		out.WriteString(outputLine(row...))
	}
	return out.String()
}

func treasureIsland(in *reader) string {
	g := in.packed(in.pair())
	prices := g.walkable('L')
	longest := 0
	for _, start := range g.find('L') {
		for _, steps := range cheapest(prices, sideSteps, start).all {
			if steps < never {
				longest = max(longest, steps)
			}
		}
	}
	return outputLine(longest)
}
