package graphs

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
)

// A case has a row for each word: the first, the target, and then the list.
const begin, target, firstListed = 0, 1, 2

var letters = func() *layout.Legend {
	var cells []layout.Cell
	for letter := layout.Symbol('a'); letter <= 'z'; letter++ {
		cells = append(cells, layout.Plain(letter, 1))
	}
	return layout.Packed(cells...)
}()

var wordLadder = &solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(43163), Title: text.Say("Word conversion", "단어 변환"),
		Statement: text.Say(
			"Turn `begin` into `target`, one letter at a time. Each new word must be in `words`. Count the steps.",
			"`begin`을 한 번에 한 글자씩 바꿔 `target`으로 만드세요. 바꾼 단어는 `words`에 있어야 해요. 몇 단계가 필요한지 구하세요."),
		Example: `"cat", "dog", ["cot","cut","dot","bat","dog"]` + "\n",
	},
	In: (&layout.Layout{
		Function: signature.Programmers(signature.Int, signature.String.Named("begin"), signature.String.Named("target"), signature.Strings.Named("words")),
		Head:     []layout.Line{{layout.Rows("words", firstListed+3, firstListed+50).Solving(firstListed, firstListed+50).Unwritten(), layout.Cols("length", 3, 10).Unwritten()}},
		Cells:    letters,
		Random:   func(rng *rand.Rand) layout.Content { return randomWords(rng, 3+rng.IntN(7), 3+rng.IntN(2)) },
		Arguments: &layout.Arguments{
			Read:  readWords,
			Print: func(c layout.Content) []any { return []any{c.Grid()[begin], c.Grid()[target], c.Grid()[firstListed:]} },
			Layout: []text.Text{
				text.Say("`begin` and `target`, two words of 3–10 small letters", "`begin`과 `target`(소문자 3–10글자 단어)"),
				text.Say("`words`, a list of 3–50 different words of that length", "`words`(같은 길이의 서로 다른 단어 3–50개의 리스트)"),
			},
		},
	}).Promising(hasNoWordTwice, text.Say("a word is listed twice, or `begin` is `target`", "같은 단어가 두 번 있거나 `begin`과 `target`이 같아요")),
	Out: solver.Count{Else: "0"},
	Largest: func() []layout.Content {
		rng := rand.New(rand.NewPCG(1, 1))
		return []layout.Content{randomWords(rng, 50, 10), randomWords(rng, 50, 10)}
	},
	Process: &solver.Process{
		Run:   func(_ context.Context, c layout.Content) (solver.Result, error) { return convert(c), nil },
		Start: func(c layout.Content) render.Scene { return drawWords(c, nil) },
	},
}

func readWords(array []byte) (layout.Content, error) {
	var first, last string
	var list []string
	if err := layout.Unpack(array, &first, &last, &list); err != nil {
		return layout.Content{}, err
	}
	all := append([]string{first, last}, list...)
	c, err := letters.FromRows(all)
	if err != nil {
		err = text.Say("All the words must be of one length, in small letters.", "단어는 모두 길이가 같은 소문자 단어여야 해요.")
	}
	return c, err
}

func hasNoWordTwice(c layout.Content) bool {
	words := c.Grid()
	list := slices.Sorted(slices.Values(words[firstListed:]))
	return words[begin] != words[target] && len(slices.Compact(list)) == c.Rows-firstListed
}

// randomWords makes each word from an earlier one, mostly by one change, so that there are long ladders and broken ones.
func randomWords(rng *rand.Rand, count, length int) layout.Content {
	words := []string{string(slices.Repeat([]byte{'a'}, length))}
	for len(words) <= count+1 {
		word := []byte(words[len(words)-1-rng.IntN(min(len(words), 3))])
		for range 1 + rng.IntN(8)/7 {
			word[rng.IntN(length)] = "abcz"[rng.IntN(4)]
		}
		if !slices.Contains(words, string(word)) {
			words = append(words, string(word))
		}
	}
	last, list := words[count+1-rng.IntN(count)], words[1:count+1]
	rng.Shuffle(count, func(i, j int) { list[i], list[j] = list[j], list[i] })
	c, _ := letters.FromRows(append([]string{words[0], last}, list...))
	return c
}

func differences(a, b string) (count int) {
	for i := range len(a) {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

// ladder returns the rows of a shortest conversion, both ends included, or nil and how many words can be reached.
func ladder(words layout.Grid) (rows []int, reached int) {
	parents := slices.Repeat([]int{-1}, len(words))
	found := search(begin, parents, func(i, j int) bool { return j != target && differences(words[i], words[j]) == 1 })
	end := slices.IndexFunc(found, func(row int) bool { return words[row] == words[target] })
	if end < 0 {
		return nil, len(found) - 1
	}
	for row := found[end]; row != begin; row = parents[row] {
		rows = append(rows, row)
	}
	rows = append(rows, begin)
	slices.Reverse(rows)
	return rows, len(found) - 1
}

func drawWords(c layout.Content, marked []int) render.Scene {
	scene := scenes.Table(c.Cols, c.Cells)
	scene.Margin = append([]string{"begin", "target"}, make([]string, c.Rows-firstListed)...)
	for _, row := range marked {
		copy(scene.Ground[row*c.Cols:], slices.Repeat([]*render.Tile{render.Trail}, c.Cols))
	}
	return scene
}

func convert(c layout.Content) solver.Result {
	words := c.Grid()
	rows, reached := ladder(words)
	if rows == nil {
		why := text.Say("no conversion reaches `%s`; words that can be reached: %d", "`%s` 단어까지 바꿀 수 없어요. 만들 수 있는 단어는 %d개예요", words[target], reached)
		if !slices.Contains(words[firstListed:], words[target]) {
			why = text.Say("`%s` is not in `words`", "`%s` 단어가 `words`에 없어요", words[target])
		}
		return solver.Result{Output: "0", Summary: why, Replay: solver.Still(drawWords(c, nil))}
	}
	steps := len(rows) - 1
	return solver.Result{Output: strconv.Itoa(steps), Summary: text.Counted(steps, "converted in %d step", "converted in %d steps", "%d단계 만에 변환"), Replay: solver.Replay{
		Steps: steps, Progress: text.StepOf,
		Event: func(step int) text.Text {
			if step == 0 {
				return text.Say("the words on the way are marked", "거쳐 갈 단어를 표시했어요")
			}
			return text.Say("`%s` → `%s`", "`%s` → `%s`", words[rows[step-1]], words[rows[step]])
		},
		Scenes: func(step int) []render.Scene {
			if step == 0 {
				return []render.Scene{drawWords(c, rows)}
			}
			return []render.Scene{drawWords(c, rows[step:step+1])}
		},
	}}
}
