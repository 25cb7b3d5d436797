package commands

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/budget"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
)

func byRules(command, line, board string) *chat.Request {
	req := solveRequest(board)
	req.Command, req.Values["rules"] = command, chat.Value{String: line}
	return req
}

func offersFix(reply chat.Reply) bool {
	return slices.ContainsFunc(slices.Concat(reply.Rows...), func(b chat.Button) bool { return b.Emoji == "✏️" })
}

func TestWhatPassesTheBudgetIsToldWhichPart(t *testing.T) {
	const plenty, little = 10 * time.Minute, time.Second
	twelve := "concat(sizes" + strings.Repeat(",sizes", 11) + ")"
	for _, c := range []struct {
		timeout           time.Duration
		line, board, want string
	}{
		{plenty, "print " + strings.Repeat("(1<", 20) + "cols" + strings.Repeat("<5?1:0)", 20), "S.G", "chains of comparisons"},
		{plenty, "move square 7 jump 1..500000; to outside", "1 3 S..", "more than 1048576 moves"},
		{plenty, "input side; open ((row+col)%2==0); print len(map(" + twelve + ", concat([#], " + twelve + ")))", "50", "an expression before it passed"},
		{plenty, "input side; open ((row+col)%2==0); print map(sizes, sizes)", "300", "more than 64 MB"},
		{plenty, "input N; var x = N; move set x = x + 1; move set x = x - 2; until x == 0.5", "1", "give it a range"},
		{plenty, "input N; var s = [N]; move set s = concat(s, s); until len(s) == 3", "1", "before it passed 400 MB"},
		{plenty, "input N; var s = N; move set s = [s]; until s == 3", "1", "deep within each other"},
		{plenty, "input N; var x = 0; move each i in 1..N set x = i; until x < 0", "1000000000", "more than 1048576 moves"},
		{plenty, "input nodes M E[M](a b); link a - b; print sum(map(places, dist(#, #)))", "4000000 1 1 2", "`dist` is asked from too many nodes"},
		{little, "input side; pieces (row * col % 7 == 1); wall (row * col % 11 == 3); until at(2, 2) == 5", "90", "the search after 1s"},
		{plenty, "input side; from (row < 2000); move 4 cost 2; cycle 8", "2048", "I stopped the search before it passed 400 MB"},
		{plenty, "input cases side; print distances", "40" + strings.Repeat(" 900", 40), "more than 64 MB"},
		{little, "input cases side; wall (row<col)", "400" + strings.Repeat(" 900", 400), "finding the cells that the rules name after 1s"},
		{little, "input side; move 8 run any; cost 2; print farthest", "400", "the search after 1s"},
		{little, "input side; move square 90; print regions", "400", "finding the regions after 1s"},
	} {
		reply, err := New(c.timeout).Handle(t.Context(), byRules("solve", c.line, c.board))
		if err != nil || !reply.Refused || !strings.Contains(reply.Content, c.want) || !offersFix(reply) {
			t.Errorf("%.70s: got %v and %.300q; want %q with Fix", c.line, err, reply.Content, c.want)
		}
	}
}

func TestManyStartsWithManyMovesAreAnswered(t *testing.T) {
	reply, err := New(10*time.Minute).Handle(t.Context(), byRules("solve", "input side; from any; to outside; move square 7", "1500"))
	if err != nil || !strings.Contains(reply.Content, "```\n1\n```") {
		t.Errorf("got %v and %.300q", err, reply.Content)
	}
}

func TestWorkThatTurnsOutHeavyTakesItsTurn(t *testing.T) {
	h := New(time.Minute).(*handler)
	giant := &ticket{limiter: h.limiter, ctx: t.Context(), user: "giant"}
	if err := giant.reserve(allWork); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := make(chan error)
	go func() {
		_, err := h.Handle(ctx, byRules("solve", "move 4 jump 1..200000; to outside; if length < 2", "3 3 ... .S. ..."))
		done <- err
	}()
	for queued := 0; queued < 2; time.Sleep(time.Millisecond) {
		select {
		case err := <-done:
			t.Fatalf("nine cells that take millions of moves did not wait: %v", err)
		default:
		}
		h.limiter.mu.Lock()
		queued = h.limiter.waiting
		h.limiter.mu.Unlock()
	}
	if reply, err := h.Handle(t.Context(), byRules("solve", "move 8", "S.. ... ..G")); err != nil || reply.Refused {
		t.Errorf("a small request got %v and %q", err, reply.Content)
	}
	cancel()
	<-done
}

// In these, each @ stands for an extreme number.
var (
	extremes = []int64{0, 1, 2, 3, 8, 30, 94, 300, 1000, 1448, 2048, 4096, 99_999, 999_999, 1 << 20, 1 << 22, math.MaxInt32, 1<<53 - 1, math.MaxInt64, -1, -math.MaxInt64}
	sides    = []int{1, 2, 13, 100, 1000, 1448, 2048}

	extremeClauses = [][]string{
		{"from any", "from top", "from (row < @)", "from @,@", "from (row * col % @ == 0)"},
		{"to outside", "to any", "to bottom", "to @,@", "to (row + col > @)"},
		{"wall (row > col)", "wall ((row + col) % 2 == 1)", "wall (row % 2 == 0 and col != (row % 4 == 0 ? 1 : cols))", "wall (any([1, 2, @], # == col))"},
		{"move square @", "move 8 jump 1..@", "move square @ jump @..@", "move 4 run @", "move 8 run any", "move 4; move 8 slide", "move wait",
			"move 4; move knight times @", "move @,@ right", "move 8 wait", "move 4 jump K", "move right jump @; move left"},
		{"cost @", "cost (dr * @ + dc) ** 2", "worst length * K", "turn @", "cost abs(dr) % @", "turn always"},
		{"break @", "cycle @", "cycle @; if phase != @ or dr == 0", "limit @", "portal .", "portal (row < @)", "fire first", "fire @,@", "via @,@; via last",
			"collect (row == col and row < @)", "key last opens (row > @)"},
		{"print distances", "print groups", "print diameter", "print route", "print reached", "print [distances, distances]", "print string(distances)",
			"print sort(map(sizes, #index * @ % 100003))", "print map(sizes, sizes)", "print concat(sums, sizes, sizes)", "print cost * @ ** @",
			"for L in @..@", "max for L in 0..@", "for L in 1..@; print distances", "print len(filter(groups, .size in sizes))"},
	}
)

// extremeSearches are the other kinds: each has an `input` clause, an input, and clauses to pick from.
var extremeSearches = []struct {
	clause, input string
	clauses       [][]string
}{
	{"input nodes K M E[M](a b w)", "@ @ 3 1 2 @ 2 1 @ 1 1 @", [][]string{
		{"link a - b", "link a > b", "link a - b each i in 1..@", "link a - b; link a > b cost 0 times @"},
		{"", "cost w", "worst w * K", "cost spent + w", "var x = 0; set x = x + w"}, {"", "from any", "from (node % @ == 1)", "collect (node < @)", "wall (dist(node, 1) > @)"},
		{"", "print distances", "print parents", "print regions", "print route", "print diameter", "print map(places, dist(#, #))", "min for v in 1..@; from v; by farthest; print v",
			"print map(places, [places])", "assume connected and simple and acyclic; assume all(places, dist(#, 1) < @)"},
	}},
	{"input N K", "@ @", [][]string{
		{"var x = N", "var x = N in 0..@", "var x = N in -@..@", "var x = N in 0..@; var y = 0 in 0..@; set y = (y + x) % @", "var x = N; var s = \"a\"; set s = s + s", "var x = 1; var s = [N]; set s = concat(s, [x])"},
		{"move set x = x + 1", "move set x = x + K; move set x = x * @", "move each i in 0..@ set x = x + i", "move \"A\" set x = x - 1 cost @; move \"B\" set x = x * x", "move set x = x / K times @"},
		{"until x == K", "until x == -@", "until x * x > @"}, {"", "limit @", "cycle @", "print route", "for L in 1..@"},
	}},
	{"input side K", "@ @", [][]string{
		{"pieces (row < @ and col % 3 == 0); until count(\".\") == @", "pieces any; sink outside; until at(1, 1) == K", "pieces first last; sink (row == @); move 8 slide; until false",
			"drift (row * col % 5 == 1) down; move 8 wait", "drift top @,@; drift bottom up; until count(\".\") < K", "var x = island; set x = x + row * col; until x == K",
			"var x = 0 in 0..@; from any; set x = x + 1; fire last", "move 4 run K; cost spent % @", "var x = [row, col]; from any; to first; until x == [K]"},
		{"", "wall (row % 2 == 0 and col % 5 == 0)", "limit @", "assume solvable; assume walled; assume cell != row * col"},
	}},
	{"input layers rows cols", "@ @ @", [][]string{{"move 6", "move 6 run any", "move 6 jump 1..@; to outside"}, {"", "print distances", "fire last", "break @", "print groups"}}},
	{"input N A[N] B[N][@] G[2](k near[k])", "@ 1 2 @ 4 @ 6 @ 1 1", [][]string{{"print A", "print sort(concat(B, G))", "assume distinct(A); print N"}}},
	{"input cases=@ N s:word W[N]:word", "2 ab c d 1 e f @", [][]string{{"print map(W, # + s)", "label \"{s}\"; print N"}}},
}

// extremeRequest makes a well-formed line, and an input that it reads.
func extremeRequest(rng *rand.Rand) *chat.Request {
	pick := func(from []string) string { return from[rng.IntN(len(from))] }
	side, cases := strconv.Itoa(sides[rng.IntN(len(sides))]), []int{2, 300, 700}[rng.IntN(3)]
	layouts := [][2]string{
		{"input side K", side + " @"}, {"input side K", side + " @"}, {"input rows cols K", "1 4194304 @"}, {"input rows cols K", "@ @ @"},
		{"input cases side K", strconv.Itoa(cases) + strings.Repeat(" "+side+" 9", cases)},
		{"input rows cols K grid", "2 3 @ S.. ..G"}, {"input side K count marks", side + " @ @ 1 1"},
	}
	byLayout := layouts[rng.IntN(len(layouts))]
	clauses := []string{byLayout[0]}
	for _, kind := range extremeClauses {
		if rng.IntN(2) == 0 {
			clauses = append(clauses, pick(kind))
		}
	}
	if other := extremeSearches[rng.IntN(len(extremeSearches))]; rng.IntN(2) == 0 {
		clauses, byLayout[1] = []string{other.clause}, other.input
		for _, kind := range other.clauses {
			clauses = append(clauses, pick(kind))
		}
	}
	fill := func(s string) string {
		return regexp.MustCompile("@").ReplaceAllStringFunc(s, func(string) string {
			return strconv.FormatInt(extremes[rng.IntN(1+rng.IntN(len(extremes)))], 10)
		})
	}
	req := byRules(pick([]string{"solve", "solve", "solve", "solve", "check", "play"}), fill(strings.Join(clauses, "; ")), fill(byLayout[1]))
	req.Values["answer"] = chat.Value{String: pick([]string{"3", "⬇➡⬇➡"})}
	if req.Command == "play" {
		delete(req.Values, "board") // so that it makes one
	}
	return req
}

// filesOf gives a reply's files back, as Discord would.
type filesOf struct {
	chat.Discord
	files []chat.File
}

func (f filesOf) Download(_ context.Context, file chat.Attachment, _ int) ([]byte, error) {
	return f.files[slices.IndexFunc(f.files, func(sent chat.File) bool { return sent.Name == file.Name })].Data, nil
}

// pressesOn lists the buttons of a reply that search or draw again.
func pressesOn(reply chat.Reply) (presses []*chat.Request) {
	posted := chat.Posted{Content: reply.Content, Private: true}
	for _, file := range reply.Files {
		posted.Attachments = append(posted.Attachments, chat.Attachment{Name: file.Name, Size: len(file.Data)})
	}
	for _, b := range slices.Concat(reply.Rows...) {
		if slices.Contains([]button.Action{button.Search, button.GIF, button.Auto, button.Hint}, button.Action(b.ID[1])) {
			presses = append(presses, &chat.Request{CustomID: b.ID, Message: posted, UploadLimit: 10 << 20, Discord: filesOf{files: reply.Files}})
		}
	}
	return presses
}

// Every request ends in an answer or a worded refusal. Time and memory are measured only while
// fuzzing, when nothing else runs in the process; docs/architecture.md has the command.
func FuzzBudget(f *testing.F) {
	for seed := range uint64(60) {
		f.Add(seed)
	}
	timeout, measured := 100*time.Millisecond, flag.Lookup("test.fuzz").Value.String() != ""
	if measured {
		timeout = 2 * time.Second
		budget.LimitGarbage()
	}
	h := New(timeout)
	f.Fuzz(func(t *testing.T, seed uint64) {
		first := extremeRequest(rand.New(rand.NewPCG(seed, 0)))
		typed := fmt.Sprintf("/%s rules: %s board: %.60s", first.Command, first.Values["rules"].String, first.Values["board"].String)
		handle := func(req *chat.Request) chat.Reply {
			peak := func() float64 { return 0 }
			if measured {
				peak = fixture.Peak(t)
			}
			began := time.Now()
			reply, err := h.Handle(t.Context(), req)
			if took := time.Since(began); measured && took > timeout+time.Second || peak() > 512 {
				t.Errorf("%q took %s and %.0f MB, after %s", req.CustomID, took, peak(), typed)
			}
			if _, worded := errors.AsType[text.Text](err); err != nil && !worded {
				t.Fatalf("%v, after %s", err, typed)
			}
			if err == nil {
				wantSendable(t, reply.Message)
			}
			return reply
		}
		for _, press := range pressesOn(handle(first)) {
			handle(press)
		}
	})
}
