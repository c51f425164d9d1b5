package outputspec

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/spec"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/outputs"
	"cfabs/problem"
)

// samples are a problem's, with their inputs read.
type samples struct {
	all        []sample
	spec       *spec.Spec
	comparison problem.Comparison
	// hasNegatives says that a right answer may well start with -1 and go on.
	hasNegatives bool
}

type sample struct {
	input  *spec.Input
	answer []byte
	// lines has the tokens of each line of the answer that has any.
	lines [][]string
	cases []spec.View
}

func readSamples(p problem.Problem, input *spec.Spec) (samples, bool) {
	const longestAnswer = 1 << 14
	s := samples{spec: input, comparison: p.Comparison}
	for _, given := range p.Samples {
		read, err := input.Read([]byte(given.Input))
		if err != nil || len(given.Output) > longestAnswer {
			return s, false
		}
		one := sample{input: read, answer: []byte(given.Output)}
		for i := range read.Cases() {
			one.cases = append(one.cases, read.CaseValues(i))
		}
		for line := range strings.Lines(given.Output) {
			if tokens := strings.Fields(line); len(tokens) > 0 {
				one.lines = append(one.lines, tokens)
				s.hasNegatives = s.hasNegatives || !allAre(tokens, "-1") && slices.ContainsFunc(tokens, isNegative)
			}
		}
		s.all = append(s.all, one)
	}
	s.hasNegatives = s.hasNegatives || slices.ContainsFunc(input.Model().Vars, func(v *model.Variable) bool {
		return v.Lo.Op == model.OpConstant && v.Lo.Value < -1
	})
	return s, len(s.all) > 0
}

// try gives the spec with this text if it reads every sample's answer.
func (s samples) try(text string) (Result, bool) {
	parsed, err := outputs.Parse(text+"\n", s.spec)
	if err != nil {
		return Result{}, false
	}
	for _, sample := range s.all {
		if _, fault := parsed.Read(sample.input, sample.answer, s.comparison); fault != nil {
			return Result{}, false
		}
	}
	return Result{Text: text + "\n", Spec: parsed}, true
}

// hasLine reports whether some answer has the sentinel as a line.
func (s samples) hasLine(word sentinel) bool {
	return slices.ContainsFunc(s.all, func(one sample) bool { return slices.ContainsFunc(one.lines, word.matches) })
}

// hasAmongOthers reports whether the answer to a lone case has the sentinel as one line of several.
func (s samples) hasAmongOthers(word sentinel) bool {
	return slices.ContainsFunc(s.all, func(one sample) bool {
		return len(one.cases) == 1 && len(one.lines) > 1 && slices.ContainsFunc(one.lines, word.matches)
	})
}

// mayRepeatVerdicts reports whether YES or NO may come more than once in a case's answer.
func (s samples) mayRepeatVerdicts() bool {
	return slices.ContainsFunc(s.all, func(one sample) bool {
		verdicts := 0
		for _, token := range slices.Concat(one.lines...) {
			switch {
			case strings.EqualFold(token, "yes") || strings.EqualFold(token, "no"):
				verdicts++
			case len(one.cases) > 1 && strings.Trim(strings.ToLower(token), "-0123456789.()") != "":
				// A printed string may happen to be one of them.
				return true
			}
		}
		return verdicts != len(one.cases)
	})
}

func allAre(tokens []string, word string) bool {
	return !slices.ContainsFunc(tokens, func(token string) bool { return !strings.EqualFold(token, word) })
}

func isNegative(token string) bool {
	value, ok := integer(token)
	return ok && value < 0
}

// integer takes only the one way to write a number, so that a string of digits is not taken for one.
func integer(token string) (int64, bool) {
	value, err := strconv.ParseInt(token, 10, 64)
	return value, err == nil && strconv.FormatInt(value, 10) == token
}
