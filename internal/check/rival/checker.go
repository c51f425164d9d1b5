package rival

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/spec/outputs"
	"cfabs/judge"
	"cfabs/problem"
)

// eachFlag has a checker judge each line of its standard input. The checkers that cfabs writes take it.
const eachFlag = "--each"

// Checker is the user's, as a judge of whether an answer is valid.
type Checker struct {
	rules judge.Rules
	// takesMany says that it knows eachFlag. Any other checker runs once for each answer, and gives no score.
	takesMany bool
}

// NewChecker takes the rules that have the checker, and its source.
func NewChecker(rules judge.Rules, source []byte) Checker {
	rules.CheckerTime = budget.Checker
	return Checker{rules, bytes.Contains(source, []byte(strconv.Quote(eachFlag)))}
}

// entry is an answer to an input of one case.
type entry struct{ input, answer string }

// opinion is the checker's on an entry. Neither flag is set where it failed.
type opinion struct {
	valid, invalid bool
	// returned is what all right answers must agree on, and score the one number in that; empty if there is none.
	returned string
	score    score
}

// score is a number as it was printed.
type score string

// versus is the way from another score to this one; neither if they are as good as equal.
func (s score) versus(other score) outputs.Direction {
	a, aFault := strconv.ParseFloat(string(s), 64)
	b, bFault := strconv.ParseFloat(string(other), 64)
	tolerance := 0.0
	if strings.ContainsAny(string(s+other), ".e") {
		tolerance = 1e-6 * max(1, math.Abs(b))
	}
	switch {
	case aFault != nil || bFault != nil:
	case a < b-tolerance:
		return outputs.Lower
	case a > b+tolerance:
		return outputs.Higher
	}
	return 0
}

// allowance is how many answers are worth trying on one input.
func (c Checker) allowance() int {
	if c.takesMany {
		return budget.RivalsAtOnce
	}
	return budget.RivalsOneByOne
}

// judge has an opinion for each entry. A checker need not be ready for every odd answer, so its failure is no error.
func (c Checker) judge(ctx context.Context, runner trial.Runner, entries []entry) (all []opinion) {
	if c.takesMany {
		// So many take less than a warm run may.
		const atOnce = 2500
		for some := range slices.Chunk(entries, atOnce) {
			all = append(all, c.judgeMany(ctx, runner, some)...)
		}
		return all
	}
	all = make([]opinion, len(entries))
	for i, e := range entries {
		valid, err := warm.Accepts(ctx, runner, c.rules, []byte(e.input), []byte(e.answer))
		if err != nil {
			break
		}
		all[i] = opinion{valid: valid, invalid: !valid}
	}
	return all
}

func (c Checker) judgeMany(ctx context.Context, runner trial.Runner, entries []entry) []opinion {
	var lines bytes.Buffer
	oneLine := strings.NewReplacer("\n", " ", "\r", " ", "\t", " ")
	for _, e := range entries {
		lines.WriteString(oneLine.Replace(e.input) + "\t" + oneLine.Replace(e.answer) + "\n")
	}
	command := *c.rules.Checker
	command.Args = append(slices.Clip(command.Args), eachFlag)
	limits := judge.Limits{Time: budget.Checker, Memory: 1024 * problem.MB}
	run, err := warm.Quick(runner).Run(ctx, command, judge.Rules{Limits: limits}, lines.Bytes())
	var all []opinion
	for line := range strings.Lines(string(run.Output)) {
		// What comes before the mark is the user's own debugging.
		if _, reply, ok := strings.Cut(line, "cfabs: "); ok {
			all = append(all, readOpinion(reply))
		}
	}
	if err != nil || len(all) != len(entries) {
		return make([]opinion, len(entries))
	}
	return all
}

func readOpinion(reply string) opinion {
	returned, valid := strings.CutPrefix(reply, "valid")
	o := opinion{valid: valid, invalid: strings.HasPrefix(reply, "invalid"), returned: strings.TrimSpace(returned)}
	numbers := slices.DeleteFunc(strings.Fields(returned), func(word string) bool {
		_, err := strconv.ParseFloat(word, 64)
		return err != nil
	})
	if len(numbers) == 1 {
		o.score = score(numbers[0])
	}
	return o
}
