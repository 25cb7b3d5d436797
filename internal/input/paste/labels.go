package paste

import (
	"iter"
	"strings"

	"escapebot/internal/lazy"
)

// label is what a word says of the data after it.
type label uint8

// The labels of answers rise with how surely they introduce the right one.
const (
	noLabel label = iota
	ownAnswer
	output
	answer
	rightAnswer
	input
	sampleInput
)

func (l label) isInput() bool  { return l >= input }
func (l label) isAnswer() bool { return l != noLabel && !l.isInput() }

var labels = map[string]label{
	"입력": input, "input": input, "예제입력": sampleInput,
	"출력": output, "output": output,
	"답": answer, "답은": answer, "answer": answer, "ans": answer,
	"정답": rightAnswer, "정답은": rightAnswer, "correct": rightAnswer, "expected": rightAnswer,
}

// shortLabels are common words too, so they count only outside a sentence.
var shortLabels = map[string]label{"in": input, "out": output, ">": output}

// owners make an answer the asker's own, which is not the expected one.
var owners = map[string]bool{"내": true, "제": true, "my": true, "wrong": true}

// headsExplanation is true of the headings under a sample. The Korean ones are common words in a sentence.
func headsExplanation(word string, endsLine bool) bool {
	switch bare(word) {
	case "explanation", "constraints":
		return true
	case "설명", "힌트", "노트", "출처", "hint", "note":
		return endsLine
	default:
		return false
	}
}

func bare(word string) string { return strings.ToLower(strings.Trim(word, "*_~#.:")) }

// heading matches a label and the number that may follow it. Its groups are the word for "sample",
// the label, what stands before the number, the number, and what marks it as a heading after it.
var heading = lazy.Regexp(`(?i)[*_]*(예제 ?|예시 ?|sample |example )?(입력|출력|input|output)(?:( *[#(]?)(\d{1,3})\b)?[*_)]*( *(?::|복사|copy))?[*_]*`)

// otherHeadings rewords the samples' headings at other judges.
var otherHeadings = strings.NewReplacer(
	"입력 예시", "예제 입력", "입력 예제", "예제 입력", "출력 예시", "예제 출력", "출력 예제", "예제 출력",
	"Output for Sample Input", "Sample Output", "Output for the Sample Input", "Sample Output")

// exampleNumber is LeetCode's heading over an input and its output.
var exampleNumber = lazy.Regexp(`\bExample \d+:`)

func mayHaveLabel(line string) bool {
	return strings.Contains(line, "력") || strings.Contains(line, "put") || strings.Contains(line, "PUT")
}

// dropHeadingNumbers takes out the numbers that count the samples, which are neither input nor answer.
// A bare "출력 2" is a heading only if it pairs up with a "입력 2" and has something under it.
func dropHeadingNumbers(paste string) string {
	if !mayHaveLabel(paste) {
		return paste
	}
	paste = eachPiece(paste, stretches(paste), func(piece string) string {
		if strings.Contains(piece, "Example ") {
			piece = exampleNumber().ReplaceAllString(piece, "")
		}
		if mayHaveLabel(piece) {
			piece = otherHeadings.Replace(piece)
		}
		return piece
	})
	paired := pairedNumbers(paste)
	return eachPiece(paste, stretches(paste), func(piece string) string {
		if !mayHaveLabel(piece) {
			return piece
		}
		return heading().ReplaceAllStringFunc(piece, func(found string) string { return plainHeading(found, paired) })
	})
}

// stretches yields each line, and a long one in parts that are cut far from any label.
func stretches(paste string) iter.Seq[string] {
	const margin = 64
	return func(yield func(string) bool) {
		for line := range strings.Lines(paste) {
			for end := longLine; end+margin < len(line); end += margin {
				if near := line[end-margin : end+margin]; mayHaveLabel(near) {
					continue
				}
				if !yield(line[:end]) {
					return
				}
				line, end = line[end:], longLine
			}
			if !yield(line) {
				return
			}
		}
	}
}

func plainHeading(found string, paired map[string]bool) string {
	group := heading().FindStringSubmatch(found)
	isSample, word, gap, number, isMarked := group[1] != "", group[2], group[3], group[4], group[5] != ""
	standsApart := number == "" || gap == " " || gap == " ("
	switch {
	case isSample && labels[bare(word)] == input:
		return " 예제입력 "
	case isSample, isMarked, paired[number], !standsApart:
		return " " + word + " "
	default:
		return found
	}
}

func pairedNumbers(paste string) map[string]bool {
	inputs, paired := map[string]bool{}, map[string]bool{}
	offset := 0
	for line := range stretches(paste) {
		if mayHaveLabel(line) {
			for _, at := range heading().FindAllStringSubmatchIndex(line, -1) {
				word, number := line[at[4]:at[5]], line[max(0, at[8]):max(0, at[9])]
				switch {
				case number == "":
				case labels[bare(word)] == input:
					inputs[number] = true
				case inputs[number] && startsWithValue(paste[offset+at[1]:]):
					paired[number] = true
				}
			}
		}
		offset += len(line)
	}
	return paired
}

var value = lazy.Regexp(`^\]?\s+(-?\d|[A-Z]{6}|Problem|\[)`)

func startsWithValue(s string) bool { return value().MatchString(s[:min(len(s), 32)]) }
