package comparison

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cfabs/problem"
)

// findSeveralAnswers quotes what allows, or suggests, more than one right output.
func findSeveralAnswers(text wording, samples []problem.Sample) string {
	elsewhere := slices.Concat(text.story, text.input, text.note)
	if evidence := cmp.Or(
		text.output.find(anyAnswerSign, printNothingSign),
		text.output.find(anyOrderSign),
		text.output.find(severalSign, tieBreakSign),
		text.output.find(noOptimumSign),
		elsewhere.find(printInAnyOrderSign),
	); evidence != "" || isYesOrNo(samples) || printsOnlyOptima(text, samples) {
		return evidence
	}
	if evidence := elsewhere.find(anyAnswerElsewhereSign, printNothingSign); evidence != "" {
		return evidence
	}
	if len(samples) > 0 &&
		!slices.ContainsFunc(samples, func(s problem.Sample) bool { return s.Input+s.Output != "" }) {
		return "a blank sample, which shows no answer"
	}
	return findConstruction(text, samples)
}

// findConstruction quotes a sign that the output is a witness, unless the text makes it unique.
func findConstruction(text wording, samples []problem.Sample) string {
	oneToken := hasOneTokenPerCase(samples)
	if oneToken && (text.output.have(valueSign) || showsOnlyVerdicts(text, samples)) {
		return ""
	}
	remarks := slices.Concat(text.output, text.note)
	if evidence := cmp.Or(
		text.all().find(noOptimumSign),
		remarks.find(otherAnswerSign),
	); evidence != "" {
		return evidence
	}
	if text.all().have(uniqueSign) ||
		text.output.have(severalSign) {
		return ""
	}
	evidence := cmp.Or(
		text.output.find(witnessSign, countSign, sideRemarkSign),
		text.output.find(afterYesSign),
		text.story.find(constructSign),
		text.all().find(scoredSign),
	)
	if evidence != "" || text.output.have(fixedListSign) {
		return evidence
	}
	if text.task().have(optimumSign) {
		evidence = text.output.find(laterLinesSign)
	}
	if hasMoreThanVerdict(samples) {
		evidence = cmp.Or(evidence, text.output.find(impossibleSign), text.output.find(verdictSign))
	}
	if !oneToken {
		evidence = cmp.Or(evidence, findRange(text.output))
	}
	evidence = cmp.Or(evidence, text.output.find(achievesSign))
	// A value has nothing after it. A lone string may be a witness as well as a list.
	if PrintsOneValue(samples) || text.output.have(valueSign) && !text.output.have(laterLinesSign) {
		return evidence
	}
	evidence = cmp.Or(evidence, text.all().find(alwaysExistsSign, `quer-`))
	if text.output.measure() {
		return evidence
	}
	return cmp.Or(evidence, text.story.find(rearrangeSign, `if`), text.story.find(conditionsSign, `to be`))
}

// findRange quotes a range for what is printed, which is there for a checker to enforce.
func findRange(output sentences) string {
	between := regexp.MustCompile(`<= ?[^ ]+(?:, ?[^ ]+)* ?<`)
	for _, s := range output {
		if at := between.FindStringIndex(s.text); at != nil && !s.has(`≤ i/j/k ≤ | mod-/pmod`) {
			return s.quote(at[1])
		}
	}
	return ""
}

// hasMoreThanVerdict reports whether some output has a line of several tokens or a long
// row of digits, or numbers beside a YES.
func hasMoreThanVerdict(samples []problem.Sample) bool {
	structured := regexp.MustCompile(`(?i)\d -?\d|\b[01]{5,}\b|\b(?:yes|possible|win)\n\S*\d`)
	return slices.ContainsFunc(samples, func(sample problem.Sample) bool {
		return structured.MatchString(sample.Output)
	})
}

// isYesOrNo reports whether the samples show both words and nothing else, so that no witness is asked for.
func isYesOrNo(samples []problem.Sample) bool {
	words := map[string]bool{}
	for _, sample := range samples {
		for word := range strings.FieldsSeq(strings.ToLower(sample.Output)) {
			words[word] = true
		}
	}
	return len(words) == 2 && words["yes"] && words["no"]
}

// hasOneTokenPerCase reports whether every sample's output is one token, or as many
// lines of one token as the input's first line announces.
func hasOneTokenPerCase(samples []problem.Sample) bool {
	for _, sample := range samples {
		tokens := len(strings.Fields(sample.Output))
		firstLine, _, _ := strings.Cut(sample.Input, "\n")
		if tokens > 1 && (tokens != strings.Count(sample.Output, "\n") ||
			!slices.Contains(strings.Fields(firstLine), strconv.Itoa(tokens))) {
			return false
		}
	}
	return len(samples) > 0
}
