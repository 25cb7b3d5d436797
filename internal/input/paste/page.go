package paste

import (
	"slices"
	"strings"

	"escapebot/internal/input/signature"
	"escapebot/internal/lazy"
)

// This file takes a page's samples apart by their headings alone, for a problem whose layout is not yet known.

// Pair is a sample's input and its output, which is empty if the page has none.
type Pair struct{ Input, Output string }

var (
	// sampleHeading has these groups: the word for "sample", the label, and the data after a colon.
	sampleHeading = lazy.Regexp(`(?i)^[#*_\s\[<]*(예제 ?|예시 ?|sample |example )?(입력|출력|input|output)(?: *[#(]?\d{1,3}\)?)?[*_\s\]>]*(?:복사|copy|:[*_]*(.*))?$`)
	// endsSample matches what pages have between their samples.
	endsSample = lazy.Regexp(`(?i)^[#*_\s]*(?:(?:example|예제|예시) ?#?\d*[:*_\s]*$|(?:explanation|constraints)[*_]*(?::|$)|(?:입출력 예|예제 )?\s*(?:설명|힌트|노트|출처)[:*_\s]*$|(?:sample_)?(?:in|out)put\.txt|다운로드$)`)

	tableRow       = lazy.Regexp(`(?m)^예제입력: (.*) output: (.*)$`) // as labelTables writes it
	startsWithName = lazy.Regexp(`^[\pL_]\w* = \S`)
	sideComment    = lazy.Regexp(`(?:^|\s)//\s+\pL.*$`) // as SWEA has them
	blankLine      = lazy.Regexp(`\n\s*\n`)
)

// Samples returns those that were copied from a problem's page. Without headings, blank lines part each input from its output.
// A function's arguments and its result are written as JSON.
func Samples(page string) (samples []Pair) {
	page = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(Decode(page))
	for _, row := range tableRow().FindAllStringSubmatch(labelTables(page), -1) {
		samples = append(samples, asCall(Pair{row[1], row[2]}))
	}
	if samples != nil {
		return samples
	}
	if samples = underHeadings(strings.Split(otherHeadings.Replace(page), "\n")); samples == nil {
		samples = inBlocks(page)
	}
	for i, s := range samples {
		if samples[i] = (Pair{trimLines(s.Input), trimLines(s.Output)}); startsWithName().MatchString(samples[i].Input) {
			samples[i] = asCall(s)
		}
	}
	return slices.DeleteFunc(samples, func(s Pair) bool { return s.Input == "" })
}

// underHeadings passes over a plain "Input" if any heading says "sample", since that one is the statement's.
func underHeadings(lines []string) (samples []Pair) {
	saysSample := func(line string) bool {
		found := sampleHeading().FindStringSubmatch(line)
		return found != nil && found[1] != ""
	}
	needsWord, into := slices.ContainsFunc(lines, saysSample), new(string)
	for _, line := range lines {
		switch found := sampleHeading().FindStringSubmatch(line); {
		case endsSample().MatchString(strings.TrimSpace(line)):
			into = new(string)
		case found == nil || needsWord && found[1] == "":
			*into += line + "\n"
		case labels[bare(found[2])].isInput():
			samples = append(samples, Pair{Input: strings.TrimSpace(found[3]) + "\n"})
			into = &samples[len(samples)-1].Input
		case samples != nil:
			into = &samples[len(samples)-1].Output
			*into = strings.TrimSpace(found[3]) + "\n"
		}
	}
	return samples
}

func inBlocks(page string) (samples []Pair) {
	blocks := blankLine().Split(trimLines(page), -1)
	if len(blocks)%2 == 1 {
		return []Pair{{Input: page}}
	}
	for pair := range slices.Chunk(blocks, 2) {
		samples = append(samples, Pair{pair[0], pair[1]})
	}
	return samples
}

// trimLines keeps the spaces before a line, which may be a picture's.
func trimLines(data string) string {
	var kept strings.Builder
	for line := range strings.Lines(data) {
		if !strings.HasPrefix(line, "```") {
			kept.WriteString(strings.TrimRight(sideComment().ReplaceAllString(strings.TrimSuffix(line, "\n"), ""), " \t") + "\n")
		}
	}
	return strings.Trim(kept.String(), "\n")
}

func asCall(s Pair) Pair {
	asJSON := func(written string) string {
		return signature.Join(signature.Values(jsonQuotes.Replace(written)), ", ")
	}
	return Pair{asJSON(s.Input), asJSON(s.Output)}
}
