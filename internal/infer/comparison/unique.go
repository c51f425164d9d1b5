package comparison

import (
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement"
	"cfabs/problem"
)

const (
	// What these ask for has one value, even where the task is to choose something.
	measureSign = optimumSign + `/least
		| lexicograph-/alphabetic-/modulo/probabilit-/expected/total/query/queries/unique-/unambig-/win/wins/winner
		| number/sum/sums/amount of | how many/much/long | the/their/its answers | the answer for/to | exactly one
		| increasing/ascending/decreasing/descending/sorted/same order | наи-/миним-/максим-/количеств-/поряд-`
	// The task is to make something, which may not be possible.
	choiceSign = `no @word? solution-/arrangement/way | your program | such/find a way | if it is possible
		| any/arbitrary way/format- | to construct/build/arrange/paint`
	// These follow from the input by a rule or a process.
	outcomeSign = `calculat-/comput-/count-/determin-/simulat-/convert-/restor-/recover-/decod-/what/who/when/equal-
		| result-/after/final-/eventually/initial/original/corresponding/distance-/order/format/answer/answers
		| formed/compare/verdict- | in the end | according to
		| for each/every/all ( @word? @word? from | i/j/k/x/v ) | f/g (/_ | определ-/вычисл-`
	// "The" takes for granted that there is one, unless it only points back at the thing to be made.
	definiteSign = `( print-/output-/write/find | —/–/- ) out? the`
	madeSign     = `( print-/output-/write/find | —/–/- ) out? the ( required/desired/found/chosen | @word?` +
		witnessNoun + `)`
)

// showsOneAnswer looks for a sign that an output which differs from the answer is wrong.
func showsOneAnswer(text wording, samples []problem.Sample) bool {
	task := text.task()
	switch {
	case PrintsOneValue(samples), showsOnlyVerdicts(text, samples), text.output.measure():
		return true
	case text.output.have(choiceSign):
		return false
	}
	return task.measure() ||
		!task.have(choiceSign) && (task.have(outcomeSign) || task.find(definiteSign, madeSign) != "")
}

// measure also takes any superlative, such as "the prettiest", for a sign.
func (all sentences) measure() bool {
	return all.have(measureSign) || slices.ContainsFunc(all, func(s sentence) bool {
		return slices.ContainsFunc(s.words, func(t statement.Token) bool {
			return strings.HasSuffix(t.Text, "est") &&
				!lists.Among(t.Text, "test contest request forest rest guest chest quest west interest nest suggest")
		})
	})
}

// PrintsOneValue holds where every sample prints one number, or a verdict, for each case. A -1 shows nothing of
// what is printed otherwise.
func PrintsOneValue(samples []problem.Sample) bool {
	isOther := func(line string) bool { return strings.Trim(line, "-.0123456789") != "" && !problem.IsVerdict(line) }
	lines := linesOf(samples)
	return hasOneTokenPerCase(samples) && slices.ContainsFunc(lines, func(line string) bool { return line != "-1" }) &&
		!slices.ContainsFunc(lines, isOther)
}

// showsOnlyVerdicts holds where each line of the samples is a phrase of the Output section. If they are all alike,
// it may be the word for "there is none", unless the section is one short order.
func showsOnlyVerdicts(text wording, samples []problem.Sample) bool {
	isOther := func(line string) bool {
		quotes := func(s sentence) bool { return strings.Contains(strings.ToLower(s.text), line) }
		return strings.ContainsFunc(line, unicode.IsDigit) || !slices.ContainsFunc(text.output, quotes)
	}
	lines := linesOf(samples)
	return !slices.ContainsFunc(lines, isOther) &&
		(len(lines) > 1 || len(lines) == 1 && text.output.have(`^ print/output @word ...2 or ...4 $`))
}

// linesOf gives the different lines of the samples' answers, in lower case.
func linesOf(samples []problem.Sample) (lines []string) {
	for _, sample := range samples {
		lines = append(lines, strings.Split(strings.ToLower(strings.TrimSpace(sample.Output)), "\n")...)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
