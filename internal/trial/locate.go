package trial

import (
	"bytes"
	"context"
	"slices"
	"strings"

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

// locate finds the case that holds a row's mismatch. It returns nil rather than guess.
func (t *trial) locate(ctx context.Context, row Row, sample *problem.Sample) *Case {
	l := t.layoutOf(row.Input, sample)
	if l.cases < 2 {
		return nil
	}
	if len(l.answerLines) != l.cases {
		l.answerLines = filledLines(row.Answer)
	}
	if len(l.answerLines) != l.cases {
		return t.locateByRunning(ctx, row, l)
	}
	index, exact := slices.BinarySearch(l.answerLines, row.Mismatch.Line)
	if !exact {
		index = max(index-1, 0)
	}
	alone := judge.Test{Input: l.input(index), Answer: linesOfCase(row.Answer, l.answerLines, index), HasAnswer: true}
	found := &Case{Number: index + 1, Of: l.cases, Input: withoutCount(alone.Input)}
	if index > 0 && row.Verdict == judge.WrongAnswer {
		result, err := t.runner.Judge(ctx, t.solution.Command, t.rules, alone)
		found.PassesAlone = err == nil && result.Verdict == judge.Accepted
	}
	return found
}

func (t *trial) layoutOf(input []byte, sample *problem.Sample) layout {
	if sample != nil && sample.InputCases != nil {
		return layout{len(sample.InputCases), func(i int) []byte {
			return append([]byte("1\n"), linesOfCase(input, sample.InputCases, i)...)
		}, sample.OutputCases}
	}
	if bytes.HasPrefix(input, []byte("1\n")) {
		// One case or no count at all: either way there is nothing to divide.
		return layout{}
	}
	parsed := t.parse(input)
	return layout{cases: parsed.Cases(), input: func(i int) []byte { return parsed.Case(i).Text() }}
}

// filledLines numbers the lines that hold a token.
func filledLines(text []byte) (filled []int) {
	number := 0
	for line := range bytes.Lines(text) {
		if number++; len(bytes.TrimSpace(line)) > 0 {
			filled = append(filled, number)
		}
	}
	return filled
}

// locateByRunning measures each case's answer by the solution's own output on that case
// alone, which can be trusted for as long as it agrees with the answer.
func (t *trial) locateByRunning(ctx context.Context, row Row, l layout) *Case {
	const mostCases = 40
	if l.cases > mostCases || max(len(row.Answer), len(row.Output)) > longestAlone {
		return nil
	}
	rightSoFar := bytes.Fields(row.Answer[:row.Mismatch.Expected.From])
	for i := range l.cases {
		alone, err := t.runner.Run(ctx, t.solution.Command, t.rules, l.input(i))
		if err != nil || alone.Verdict != judge.Accepted || len(alone.Output) > longestAlone {
			return nil
		}
		printed := bytes.Fields(alone.Output)
		shared := min(len(printed), len(rightSoFar))
		if !slices.EqualFunc(printed[:shared], rightSoFar[:shared], bytes.EqualFold) {
			return nil
		}
		endsAtMismatch := len(printed) == len(rightSoFar)
		if len(printed) > len(rightSoFar) || endsAtMismatch && (row.Mismatch.Token > 1 || len(printed) == 0) || i == l.cases-1 {
			return &Case{Number: i + 1, Of: l.cases, Input: withoutCount(l.input(i))}
		}
		if endsAtMismatch && !opensACase(row) {
			return nil
		}
		rightSoFar = rightSoFar[shared:]
	}
	return nil
}

// opensACase tells a wrong first token of a case from a missing last line of the case before.
func opensACase(row Row) bool {
	expected := strings.ToLower(string(row.Answer[row.Mismatch.Expected.From:row.Mismatch.Expected.To]))
	return expected == "yes" || expected == "no" || len(filledLines(row.Output)) >= len(filledLines(row.Answer))
}

func linesOfCase(text []byte, firstLines []int, index int) []byte {
	var lines []byte
	number := 0
	for line := range bytes.Lines(text) {
		if number++; number >= firstLines[index] && (index == len(firstLines)-1 || number < firstLines[index+1]) {
			lines = append(lines, line...)
		}
	}
	return lines
}

func withoutCount(singleCase []byte) []byte {
	return bytes.TrimPrefix(singleCase, []byte("1\n"))
}
