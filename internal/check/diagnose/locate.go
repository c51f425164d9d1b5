// Package diagnose makes a failure easy to act on: it shrinks the input, finds the case that
// fails, and asks the sanitizers for the line.
package diagnose

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"cfabs/internal/check/oracle"
	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
	"cfabs/problem"
)

// layout is how an input of several cases and its answer divide.
type layout struct {
	cases int
	// input returns the input that holds only one case, after a line with 1.
	input func(i int) []byte
	// answerLines has the first line of each case's answer, from 1; nil if unknown.
	answerLines []int
}

// Locator finds the case that holds a mismatch.
type Locator struct {
	oracle.Solution
	Runner trial.Runner
	// Parse gives an input its structure where that can be had.
	Parse func(text []byte) shrink.Input
}

// Locate returns nil rather than guess. sample is nil unless the row is one.
func (l Locator) Locate(ctx context.Context, row result.Row, sample *problem.Sample) *result.Case {
	if row.Mismatch == nil && row.Verdict != judge.RuntimeError || l.Rules.Interactor != nil {
		return nil
	}
	cut := l.layoutOf(row.Input, sample)
	switch {
	case cut.cases < 2:
		return nil
	case row.Mismatch == nil:
		return l.locateCrash(ctx, row, cut)
	case len(cut.answerLines) != cut.cases && l.Format != nil:
		cut.answerLines = l.Format().AnswerLines(row.Input, row.Answer, l.Rules.Comparison)
	}
	if len(cut.answerLines) != cut.cases {
		cut.answerLines = filledLines(row.Answer)
	}
	if len(cut.answerLines) != cut.cases {
		return l.locateByRunning(ctx, row, cut)
	}
	index, exact := slices.BinarySearch(cut.answerLines, row.Mismatch.Line)
	if !exact {
		index = max(index-1, 0)
	}
	answer := linesOfCase(row.Answer, cut.answerLines, index)
	alone := judge.Test{Input: cut.input(index), Answer: answer, HasAnswer: true}
	found := &result.Case{Number: index + 1, Of: cut.cases, Input: withoutCount(alone.Input)}
	if row.Verdict == judge.WrongAnswer && (index > 0 || len(row.Stderr) > 0) {
		run, err := l.Runner.Judge(ctx, l.Command, l.Rules, alone)
		found.PassesAlone = err == nil && run.Verdict == judge.Accepted && index > 0
		if err == nil && run.Verdict.Failed() {
			found.Alone = &run
		}
	}
	return found
}

// WithStderr gives a case that an output spec has told the standard error of its own run.
func (l Locator) WithStderr(ctx context.Context, row result.Row) *result.Case {
	found := *row.Case
	if len(row.Stderr) > 0 {
		run, err := l.Runner.Run(ctx, l.Command, l.Rules, l.Parse(row.Input).Case(found.Number-1).Text())
		if err == nil && judge.SameTokens(run.Output, found.Output) {
			found.Alone = &run
		}
	}
	return &found
}

// mostCases is how many are worth a launch each.
const mostCases = 40

// locateCrash is the first case that crashes alike when it runs alone.
func (l Locator) locateCrash(ctx context.Context, row result.Row, cut layout) *result.Case {
	for i := range min(cut.cases, mostCases) {
		run, err := l.Runner.Run(ctx, l.Command, l.Rules, cut.input(i))
		if err != nil || run.Verdict != judge.Accepted && !run.EndsLike(row.Result) {
			return nil
		}
		if run.Verdict != judge.Accepted {
			return &result.Case{Number: i + 1, Of: cut.cases, Input: withoutCount(cut.input(i)), Alone: &run}
		}
	}
	return nil
}

// CaseOf is the input that holds only one case, counted from 1; nil if there is no such case.
func (l Locator) CaseOf(input []byte, sample *problem.Sample, number int) (single []byte, cases int) {
	cut := l.layoutOf(input, sample)
	switch {
	case cut.cases < 2 && number == 1:
		return input, 1
	case number > cut.cases:
		return nil, max(cut.cases, 1)
	}
	return cut.input(number - 1), cut.cases
}

func (l Locator) layoutOf(input []byte, sample *problem.Sample) layout {
	if sample != nil && sample.InputCases != nil {
		return layout{len(sample.InputCases), func(i int) []byte {
			return append([]byte("1\n"), linesOfCase(input, sample.InputCases, i)...)
		}, sample.OutputCases}
	}
	if bytes.HasPrefix(input, []byte("1\n")) {
		// One case or no count at all: either way there is nothing to divide.
		return layout{}
	}
	parsed := l.Parse(input)
	return layout{cases: parsed.Cases(), input: func(i int) []byte { return parsed.Case(i).Text() }}
}

// filledLines numbers the lines that hold a token.
func filledLines(text []byte) (filled []int) {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if len(bytes.TrimSpace(line)) > 0 {
			filled = append(filled, number)
		}
	}
	return filled
}

// locateByRunning measures each case's answer by the solution's own output on that case
// alone, which can be trusted for as long as it agrees with the answer.
func (l Locator) locateByRunning(ctx context.Context, row result.Row, cut layout) *result.Case {
	if cut.cases > mostCases || max(len(row.Answer), len(row.Output)) > oracle.LongestAlone {
		return nil
	}
	rightSoFar := bytes.Fields(row.Answer[:row.Mismatch.Expected.From])
	for i := range cut.cases {
		alone, err := l.Runner.Run(ctx, l.Command, l.Rules, cut.input(i))
		if err != nil || alone.Verdict != judge.Accepted || len(alone.Output) > oracle.LongestAlone {
			return nil
		}
		printed := bytes.Fields(alone.Output)
		shared := min(len(printed), len(rightSoFar))
		if !slices.EqualFunc(printed[:shared], rightSoFar[:shared], bytes.EqualFold) {
			return nil
		}
		endsAtMismatch := len(printed) == len(rightSoFar)
		cutOff := endsAtMismatch && (row.Mismatch.Token > 1 || len(printed) == 0)
		if len(printed) > len(rightSoFar) || cutOff || i == cut.cases-1 {
			return &result.Case{Number: i + 1, Of: cut.cases, Input: withoutCount(cut.input(i)), Alone: &alone}
		}
		if endsAtMismatch && !opensACase(row) {
			return nil
		}
		rightSoFar = rightSoFar[shared:]
	}
	return nil
}

// opensACase tells a wrong first token of a case from a missing last line of the case before.
func opensACase(row result.Row) bool {
	expected := strings.ToLower(string(row.Answer[row.Mismatch.Expected.From:row.Mismatch.Expected.To]))
	return expected == "yes" || expected == "no" || len(filledLines(row.Output)) >= len(filledLines(row.Answer))
}

func linesOfCase(text []byte, firstLines []int, index int) []byte {
	var lines []byte
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if number >= firstLines[index] && (index == len(firstLines)-1 || number < firstLines[index+1]) {
			lines = append(lines, line...)
		}
	}
	return lines
}

func withoutCount(singleCase []byte) []byte {
	return bytes.TrimPrefix(singleCase, []byte("1\n"))
}
