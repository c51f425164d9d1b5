package answers

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/problem"
)

const optimum = `(?:the )?(?:minim(?:um|al)|maxim(?:um|al)|smallest|largest|biggest|expected)\b`

var (
	printsOptimumSign = lazyRegexp(
		`(?:print|output|write)(?: (?:one|a|a single|single|the only) (?:integer|number)\W*(?:which is )?| )` + optimum,
	)
	listsOptimaSign = lazyRegexp(
		`\b[ij]-th (?:of (?:them|which|these \w+)|integer|number|one) ` +
			`(?:should be(?: equal to)?|is(?: equal to)?|equals|denotes|represents) ` + optimum,
	)
	printsSign = lazyRegexp(`print|output|write|contain`)
	// What stands for "there is none", and the usual words on a fraction modulo a prime.
	sideRemarkSign = lazyRegexp(
		`^(?:if|in case) .*(?:print|output) \W?(?:-1|0)\W*$`, `equiv .*mod`, `\^\{?-1\}?.*(?:mod|%)`,
	)
	secondThingSign = lazyRegexp(`\b(?:and|then|after|followed|next|second|itself|along with)\b.*`+
		`(?:\b(?:print|output|lines?)\b|itself|themselves)`, `\band (?:the|its|an?|one|two|their)\b`)
	notNumbers = lazyRegexp(`[^-\d\s]`)
)

// printsOnlyOptima holds where each number of the output is a least, a greatest or an expected value.
// There is then one answer, in whatever words the story asks for it.
func printsOnlyOptima(text wording, samples []problem.Sample) bool {
	has := func(sign *regexp.Regexp) func(sentence) bool {
		return func(s sentence) bool { return sign.MatchString(s.lower) }
	}
	orders := slices.DeleteFunc(slices.Clone(text.output), func(s sentence) bool {
		return !has(printsSign())(s) || has(sideRemarkSign())(s)
	})
	if len(orders) != 1 || len(samples) == 0 || slices.ContainsFunc(text.output, has(laterLinesSign())) ||
		has(secondThingSign())(orders[0]) ||
		slices.ContainsFunc(samples, func(s problem.Sample) bool { return notNumbers().MatchString(s.Output) }) {
		return false
	}
	if slices.ContainsFunc(text.output, has(listsOptimaSign())) {
		return true
	}
	// One value to a line shows that "the smallest" is said of a number, and not of a set.
	isRow := func(s problem.Sample) bool { return strings.Contains(strings.TrimSpace(s.Output), " ") }
	return has(printsOptimumSign())(orders[0]) && !slices.ContainsFunc(samples, isRow)
}
