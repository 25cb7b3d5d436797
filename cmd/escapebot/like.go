package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// maker returns the problem to make inputs for. It needs to have answers too, unless another program gives them.
func (c *choice) maker(needsAnswers bool) (*solver.Problem, error) {
	switch {
	case c.listed.Problem != nil:
		return c.listed.Problem, nil
	case c.listed.path == "" && !c.hasRules() && (needsAnswers || c.like == nil):
		return nil, errors.New("name the problem with --problem, or describe it with --rules")
	}
	file, err := c.file()
	if err != nil {
		return nil, err
	}
	ctx, hasOutput := c.cmd.Context(), func(s problemfile.Sample) bool { return s.Output != "" }
	if (needsAnswers || file.Answers(true)) && (c.listed.path != "" || slices.ContainsFunc(file.Samples, hasOutput)) {
		if _, err := file.Problem(ctx); err != nil {
			return nil, err
		}
	}
	if len(file.Samples) > 0 {
		c.sample = cmp.Or(c.sample, file.Samples[0].Input)
	}
	p, err := file.Maker(ctx, needsAnswers)
	if err == nil && strings.TrimSpace(file.Rules) == "" {
		err = tell(text.Say("I guessed this input from the samples. If it is wrong, mend it and pass it back:\n  --rules %s",
			"예제를 보고 입력을 이렇게 짐작했어요. 틀린 곳이 있으면 고쳐서 다시 넘겨 주세요:\n  --rules %s", shellQuoted(p.Line)))
	}
	return p, err
}

func shellQuoted(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

// file returns the problem file that was named, or else the one that the flags amount to.
func (c *choice) file() (*problemfile.File, error) {
	if c.listed.path != "" {
		return c.listed.readFile()
	}
	file := &problemfile.File{Rules: c.rules}
	if c.hasRules() && strings.TrimSpace(c.rules) == "" {
		file.Rules = "move 4" // a plain maze, where a file with no rules would have them guessed
	}
	for _, path := range c.like {
		samples, err := c.samplesIn(path)
		if err != nil {
			return nil, err
		}
		for _, sample := range samples {
			c.sample = cmp.Or(c.sample, sample.Input)
			if sample.Input, err = c.withoutTalk(sample.Input); err != nil {
				return nil, err
			}
			file.Samples = append(file.Samples, problemfile.Sample(sample))
		}
	}
	return file, nil
}

// samplesIn reads a file that is one input, with its output perhaps in a file beside it, or else is samples as a page has them.
func (c *choice) samplesIn(path string) ([]paste.Pair, error) {
	content, err := readFile(path)
	if err != nil {
		return nil, err
	}
	content = paste.Decode(content)
	if strings.TrimSpace(content) == "" {
		return nil, text.Say("%s is empty.", "%s 파일이 비어 있어요.", path)
	}
	if pairs := paste.Samples(content); len(pairs) > 0 && pairs[0].Output != "" && c.areSamples(pairs, content) {
		return pairs, nil
	}
	return []paste.Pair{{Input: content, Output: outputBeside(path)}}, nil
}

// areSamples tells inputs with their outputs from one input that has empty lines in it.
func (c *choice) areSamples(pairs []paste.Pair, whole string) bool {
	if c.hasRules() {
		_, asOne := rules.Described(c.cmd.Context(), c.rules, whole)
		_, err := c.withoutTalk(pairs[0].Input)
		return asOne != nil && err == nil
	}
	_, err := rules.Infer(c.cmd.Context(), pairs[0].Input)
	return err == nil
}

// outputBeside returns the text of 1.out for 1.in, and of sample_output.txt for sample_input.txt, or "".
func outputBeside(path string) string {
	folder, name := filepath.Split(path)
	others := []string{strings.Replace(name, "input", "output", 1)}
	if stem, isInput := strings.CutSuffix(name, ".in"); isInput {
		others = append(others, stem+".out", stem+".ans")
	}
	for _, other := range others {
		if _, err := os.Stat(folder + other); err == nil && other != name {
			output, _ := readFile(folder + other) // a sample needs no output
			return paste.Decode(output)
		}
	}
	return ""
}

// withoutTalk returns the input that a text holds. Unless the rules are a search's, the text must be an input and nothing else.
func (c *choice) withoutTalk(pasted string) (string, error) {
	if !c.hasRules() || c.rules != "" && !(&problemfile.File{Rules: c.rules}).Answers(false) {
		return pasted, nil
	}
	p, err := rules.Compile(c.cmd.Context(), c.rules)
	if err != nil {
		return "", err
	}
	return paste.Sample(problems.Index, pasted, p)
}
