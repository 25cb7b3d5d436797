package paste_test

import (
	"strconv"
	"strings"
	"testing"

	textunicode "golang.org/x/text/encoding/unicode"

	"escapebot/internal/input/paste"
	"escapebot/internal/testkit/fixture"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// filling makes a paste of about a size from one piece, over and over.
type filling struct{ name, head, piece, tail string }

func (f filling) upTo(size int) string {
	return f.head + strings.Repeat(f.piece, (size-len(f.head)-len(f.tail))/len(f.piece)) + f.tail
}

func utf16(s string) string {
	encoded, _ := textunicode.UTF16(textunicode.LittleEndian, textunicode.IgnoreBOM).NewEncoder().String(s)
	return encoded
}

var fillings = []filling{
	{"CSV", "id,name,city,score\n", "61,someone,Seoul,3.5\n", ""},
	{"CSV of numbers", "", "12,7,133,4\n", ""},
	{"CSV of long numbers", "", "1234567,7654321,1726354\r\n", ""},
	{"CSV of decimals", "", "0.123456789,1.987654321\n", ""},
	{"CSV in CP949", "", "\xc0\xd4\xb7\xc2,\xc3\xe2\xb7\xc2,1\n", ""},
	{"UTF-16", "\xff\xfe", utf16("0 1 0 1 0 1\r\n"), ""},
	{"prose", "", "Why is the output of boj 2178 wrong: 3 -> 4?\n", ""},
	{"asides", "", "AB 1 ", ""},
	{"emoji", "", "⬜⬛🟥⬜⬛🟥\n", ""},
	{"blank lines", "2 2\n1 0\n", "\n", "0 x"},
	{"long rows", "", strings.Repeat("#", 4000) + "\n", ""},
	{"one word", "", "a", ""},
	{"one number", "", "1", ""},
	{"deep brackets", "", "[", ""},
	{"one literal", "[", "[0,1,0,1],", "[0]]"},
	{"many literals", "", "[[1]]", ""},
	{"a column of ones", "", "1\n", ""},
	{"huge sizes", "", "2000 2000\n1 0\n\n", ""},
	{"many cases", "", "100\n" + strings.Repeat("1 1\n@\n", 100), ""},
	{"a long answer", "1 2\n1 1\nanswer: 1\n", "1 2\n", ""},
	{"marble boards", "", "3 5\n#####\n#ROB#\n#####\n", ""},
	{"marble boards on one line", "", "3 5 ##### #ROB# ##### ", ""},
	{"marble boards with no sizes", "", "#####\n#ROB#\n#####\n", ""},
	{"damaged marble boards", "", "3 5\n#####\n#RO.#\n#####\n", ""},
}

// BenchmarkAnyPaste reads the most that chat and the terminal take. Time and memory should grow no faster than the size.
func BenchmarkAnyPaste(b *testing.B) {
	for _, f := range fillings {
		b.Run(f.name+"/4 MiB", func(b *testing.B) { benchmarkReading(b, f.upTo(4<<20)) })
		b.Run(f.name+"/16 MiB", func(b *testing.B) { benchmarkReading(b, f.upTo(16<<20)) })
	}
}

func BenchmarkOneTypo(b *testing.B) {
	for _, n := range []int{300, 1000} {
		side := strconv.Itoa(n)
		rows := strings.Repeat(strings.Repeat("0 ", n-1)+"1\n", n/2)
		b.Run(side, func(b *testing.B) { benchmarkReading(b, side+" "+side+"\n"+rows+"x"+rows[1:]) })
	}
}

func benchmarkReading(b *testing.B, raw string) {
	b.Helper()
	byRules, err := rules.Compile(b.Context(), "open 1; print regions; print sizes")
	if err != nil {
		b.Fatal(err)
	}
	// Most of these are refused, which is what is timed.
	for _, way := range []struct {
		name string
		read func(*paste.Paste)
	}{
		{"unnamed", func(p *paste.Paste) { _, _ = p.Identify(nil) }},
		{"7576", func(p *paste.Paste) { _, _ = p.Identify(problems.Find(7576)) }},
		{"rules", func(p *paste.Paste) { _, _ = p.Identify(byRules) }},
	} {
		b.Run(way.name, func(b *testing.B) {
			defer fixture.TrackPeak(b)()
			b.SetBytes(int64(len(raw)))
			for b.Loop() {
				way.read(paste.New(problems.Index, raw, paste.Any))
			}
		})
	}
}

// BenchmarkSmallPaste reads what chat mostly gets: one small input on one line, with no problem named.
func BenchmarkSmallPaste(b *testing.B) {
	var examples, amidTalk []string
	for _, p := range problems.All() {
		line := strings.Join(strings.Fields(p.Example), " ")
		examples, amidTalk = append(examples, line), append(amidTalk, "why is this wrong? "+line)
	}
	board := strings.ReplaceAll(fixture.Scattered(10, 1), "\n", " ")
	for name, pastes := range map[string][]string{"marbles": {board}, "examples": examples, "amid talk": amidTalk} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, _ = paste.New(problems.Index, pastes[i%len(pastes)], 25).Identify(nil) // numbers alone get a question
			}
		})
	}
}
