package states

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

const (
	side       = 10
	lastSquare = side * side
	rolls      = "654321"
)

var (
	ladderTile = &render.Tile{Emoji: "🪜", Shortcode: ":ladder:", Glyph: 'H', Shape: render.Ring, Ink: color.RGBA{24, 136, 72, 255}}
	snakeTile  = &render.Tile{Emoji: "🐍", Shortcode: ":snake:", Glyph: 'S', Shape: render.Ring, Ink: color.RGBA{216, 40, 56, 255}}
	pawnTile   = walk.Runner("🎲", ":game_die:", 'P')
)

var snakes = &solver.Problem{
	Listing: solver.Listing{
		ID: 16928, Title: text.Say("Snakes and ladders", "뱀과 사다리 게임"), Assigned: 10, Seconds: 1, MemoryMB: 512,
		Statement: text.Say(
			"Get from square 1 to 100 in the fewest rolls, choosing each from 1 to 6. Landing on the foot of a ladder or the head of a snake takes you to its other end.",
			"주사위 눈을 1부터 6까지 마음대로 골라, 가장 적은 횟수로 1번 칸에서 100번 칸까지 가세요. 사다리나 뱀이 있는 칸에 멈추면 반드시 반대쪽 끝으로 이동해요."),
		Example: "3 3\n4 47\n36 88\n62 71\n52 33\n94 75\n99 21\n",
	},
	In: &layout.Layout{
		Head: []layout.Line{{
			layout.Count("N", 1, 15).Means(text.Say("ladders", "사다리 수")),
			layout.Count("M", 1, 15).Means(text.Say("snakes", "뱀의 수")),
		}},
		Lists: []layout.List{
			{Name: text.Say("ladder", "사다리"), Counted: true, Line: jumpLine("x", "y")},
			{Name: text.Say("snake", "뱀"), Counted: true, Line: jumpLine("u", "v")},
		},
		Check: checkJumps, BrokenGuarantee: brokenJumps, Repair: repairJumps,
	},
	Out: solver.Count{Else: "-1", Least: 1},
	Game: &solver.Game{
		Board: func(c layout.Content) solver.Board { return newTrack(c) },
		Moves: rolls, Arrows: dice(), Pad: []solver.Moves{"123", "456"},
		Grades: [2]int{6, 10},
		Words: solver.Words{
			Length:     rollCount,
			Solved:     func(n int) text.Text { return text.Say("square 100 in %s", "주사위 %s 만에 도착", rollCount(n)) },
			Progress:   func(step, total int) text.Text { return text.Say("Roll %d of %d", "주사위 %d/%d", step, total) },
			LostOn:     walk.BlockedOn,
			Unfinished: walk.Unfinished,
			Stuck:      text.Say("snakes cut square 100 off", "뱀에 막혀 100번 칸에 갈 수 없어요"),
		},
	},
	Mistakes: snakeMistakes,
}

func jumpLine(from, to string) layout.Line {
	return layout.Line{squareField(from).Means(text.Say("where it starts", "시작 칸")), squareField(to).Means(text.Say("where it ends", "끝 칸"))}
}

func squareField(name string) layout.Field {
	return layout.Number(name, 2, lastSquare-1).Solving(1, lastSquare)
}

func rollCount(n int) text.Text { return text.Counted(n, "%d roll", "%d rolls", "%d회") }

func dice() map[solver.Move]string {
	faces := map[solver.Move]string{}
	for _, roll := range []solver.Move(rolls) {
		faces[roll] = string(roll) + "\uFE0F\u20E3"
	}
	return faces
}

// checkJumps refuses what would leave it open where a roll ends.
func checkJumps(c layout.Content) error {
	var starts [lastSquare + 1]int
	jumps := slices.Concat(c.Lists...)
	for _, jump := range jumps {
		starts[jump[0]]++
	}
	for _, jump := range jumps {
		switch from, to := jump[0], jump[1]; {
		case from == 1 || from == lastSquare:
			return text.Say("A ladder or a snake starts on square %d, where none may.", "%d번 칸에서는 사다리나 뱀이 시작할 수 없어요.", from)
		case starts[from] > 1:
			return text.Say("Two ladders or snakes start on square %d.", "%d번 칸에서 시작하는 사다리나 뱀이 둘 이상이에요.", from)
		case starts[to] > 0:
			return text.Say("A ladder or a snake ends on square %d, where one starts.", "%d번 칸은 사다리나 뱀의 끝이면서 시작이에요.", to)
		}
	}
	return nil
}

func brokenJumps(c layout.Content) text.Text {
	ends := [lastSquare + 1]bool{1: true, lastSquare: true}
	for kind, list := range c.Lists {
		for _, jump := range list {
			if (jump[0] < jump[1]) != (kind == 0) {
				return text.Say("`%d %d` goes the wrong way for its list", "`%d %d` 줄의 방향이 반대예요", jump[0], jump[1])
			}
			if ends[jump[1]] {
				return text.Say("no ladder or snake may end on square %d", "%d번 칸에서는 사다리나 뱀이 끝날 수 없어요", jump[1])
			}
			ends[jump[1]] = true
		}
	}
	if solver.NewBFS(newTrack(c), rolls, solver.NoLimit).Best() == "" {
		return text.Say("it promises that square 100 can be reached", "100번 칸에 갈 수 있는 입력만 주어져요")
	}
	return text.Text{}
}

// repairJumps moves ends that share a square apart, and turns ladders up and snakes down.
func repairJumps(c layout.Content) {
	var taken [lastSquare]bool
	for kind, list := range c.Lists {
		for _, jump := range list {
			for i := range jump {
				for taken[jump[i]] {
					jump[i] = 2 + (jump[i]-1)%(lastSquare-2)
				}
				taken[jump[i]] = true
			}
			if slices.Sort(jump); kind == 1 {
				slices.Reverse(jump)
			}
		}
	}
}

// track has, for each square, where landing on it leads. Its state is the square.
type track [lastSquare + 1]int

func newTrack(c layout.Content) *track {
	var b track
	for square := range b {
		b[square] = square
	}
	for _, jump := range slices.Concat(c.Lists...) {
		b[jump[0]] = jump[1]
	}
	return &b
}

func (b *track) Start() (solver.State, solver.Outcome) { return 1, solver.Going }

func (b *track) Size() (cells, layers int) { return lastSquare, 1 }

func (b *track) Index(s solver.State) int { return cellOf(int(s)) }

// cellOf puts square 1 at the bottom left, so that ladders lead up.
func cellOf(square int) int { return (side-1-(square-1)/side)*side + (square-1)%side }

func landing(from solver.State, roll solver.Move) int { return int(from) + int(roll-'0') }

func (b *track) Step(from solver.State, roll solver.Move) (solver.State, solver.Outcome) {
	switch square := landing(from, roll); {
	case square > lastSquare:
		return from, solver.Illegal
	case b[square] == lastSquare:
		return lastSquare, solver.Won
	default:
		return solver.State(b[square]), solver.Going
	}
}

// Draw has two phases: the roll, and then the ladder or the snake.
func (b *track) Draw(route solver.Route, step int) []render.Scene {
	scene := render.Scene{Width: side, Ground: slices.Repeat([]*render.Tile{render.Floor}, lastSquare)}
	scene.Label = func(cell int) string { return strconv.Itoa(cellOf(cell+1) + 1) }
	for top := lastSquare; top > 0; top -= side {
		scene.Margin = append(scene.Margin, fmt.Sprint("←", top))
	}
	for i, stop := range route.States {
		if step == 0 || i < step {
			scene.Ground[b.Index(stop)] = render.Trail
		}
	}
	scene.Ground[cellOf(lastSquare)] = walk.Goal
	listed := map[*render.Tile][]string{}
	for from, to := range b {
		if jump := (render.Sprite{Tile: ladderTile, From: cellOf(from), To: cellOf(to)}); to != from {
			if to < from {
				jump.Tile = snakeTile
			}
			listed[jump.Tile] = append(listed[jump.Tile], fmt.Sprintf("%d→%d", from, to))
			scene.Ground[jump.From], scene.Links = jump.Tile, append(scene.Links, jump)
		}
	}
	for _, tile := range []*render.Tile{ladderTile, snakeTile} {
		if listed[tile] != nil {
			scene.Notes = append(scene.Notes, tile.Emoji+" "+strings.Join(listed[tile], " · "))
		}
	}
	pawn := render.Sprite{Tile: pawnTile, From: b.Index(route.States[max(0, step-1)]), To: b.Index(route.States[step])}
	if step > 0 && route.After(step) == solver.Won {
		pawn.Becomes = render.Success
	}
	var phases []render.Scene
	if step > 0 && route.After(step) != solver.Illegal {
		if landed := cellOf(landing(route.States[step-1], route.Move(step))); landed != pawn.To {
			scene.Sprites = []render.Sprite{{Tile: pawnTile, From: pawn.From, To: landed}}
			phases, pawn.From = append(phases, scene), landed
		}
	}
	scene.Sprites = []render.Sprite{pawn}
	return append(phases, scene)
}

func (b *track) Tell(route solver.Route, step int) text.Text {
	switch {
	case step == 0 && route.Moves == "":
		return text.Text{}
	case step == 0:
		return text.Say("🟨 is where each roll ends: %s", "🟨 표시는 주사위를 굴릴 때마다 멈추는 칸이에요: %s", spellStops(route.States))
	case route.After(step) == solver.Illegal:
		return text.Say("that passes 100", "100번 칸을 넘어가요")
	}
	from, to := route.States[step-1], int(route.States[step])
	switch landed := landing(from, route.Move(step)); {
	case landed < to:
		return text.Say("from %d to %d, and up the ladder to %d", "%d → %d, 사다리를 타고 %d번 칸으로", from, landed, to)
	case landed > to:
		return text.Say("from %d to %d, and down the snake to %d", "%d → %d, 뱀을 따라 %d번 칸으로", from, landed, to)
	default:
		return text.Say("from %d to %d", "%d번 칸에서 %d번 칸으로", from, to)
	}
}
