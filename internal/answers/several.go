package answers

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cfabs/problem"
)

const (
	printVerb   = `(?:print|output|return|find|report|display|write|give|provide|choose)`
	answerNoun  = `(?:answer|solution|output|way|variant|construction)s?`
	severalWord = `(?:several|multiple|many|more than one|more then one|various)`
	// A witness is an object that proves an answer; there is seldom only one.
	witnessNoun = `(?:permutations?|arrays?|sequences?|subsequences?|strings?|matrix|matrices|grid|table|board|tree|` +
		`graph|path|route|cycle|colou?ring|` +
		`arrangement|assignment|partition|division|distribution|configuration|construction|schedule|order(?:ing)?|` +
		`subset|set|pairs?|triples?|plan|placement|example)`
)

var (
	// A statement that allows several answers in so many words.
	anyAnswerSign = lazyRegexp(
		printVerb+`(?: out)? (?:any(?:one)?|an arbitrary|arbitrary|either|whichever)\b`,
		`\bany (?:one )?of (?:them|these|those|which|such|the (?:possible|valid|correct|optimal|answers|solutions))`,
		`\bany (?:\w+ ){0,4}(?:will|would|is|are|can|may) (?:also )?(?:be )?(?:accepted|considered (?:correct|valid)|`+
			`acceptable|allowed|printed|output|do\b)`,
		`\bany (?:valid|correct|possible|suitable|optimal|such|appropriate) (?:`+answerNoun+`|`+witnessNoun+`)\b`,
		`выве(?:дите|сти) люб`,
		`любо[ейг][^ ]* из них`, `любую из них`,
	)
	anyAnswerElsewhereSign = lazyRegexp(
		`(?:print|output) any\b`,
		`(?:find|construct|restore|provide|report|determine) (?:and (?:print|output) )?any\b`,
		`\bany (?:\w+ ){0,4}(?:will|would|is) (?:also )?(?:be )?(?:accepted|considered correct)`,
		`выве(?:дите|сти) люб`,
		`на(?:йдите|йти) люб`,
	)
	printNothingSign = lazyRegexp(
		`(?:not|n't|never|without) (?:\w+ ){0,2}`+printVerb+`(?:ing)? any`,
		printVerb+` (?:any|either) (?:letter|character)\w* in`,
		`(?:print|output) either`,
	)
	anyOrderSign = lazyRegexp(
		`\bin (?:any|an arbitrary|the arbitrary|arbitrary|either) order`,
		`order (?:\w+ ){0,6}(?:does not|doesn't|is not|isn't) (?:matter|important)`,
		`в (?:любом|произвольном) порядке`,
	)
	printInAnyOrderSign = lazyRegexp(`(?:print|output)\w* .{0,60}in (?:any|arbitrary) order`)
	severalSign         = lazyRegexp(
		`(?:if|case|when) (?:of )?(?:there (?:are|is|exists?) )?`+severalWord+`\b`,
		`there (?:may|might|can|could) be `+severalWord+` (?:\w+ ){0,2}`+answerNoun,
		answerNoun+` (?:is|are) not unique`,
		`если .{0,40}несколько`,
	)
	// What follows "if there are several" may pick one of them.
	tieBreakSign = lazyRegexp(
		`(?:`+printVerb+`|select|pick|take|выведите) .{0,50}(?:minim|maxim|smallest|largest|least|greatest|lowest|`+
			`highest|first|last|earliest|latest|shortest|longest|lexicograph|alphabetic|leftmost|rightmost|biggest|`+
			`closest|earlier|smaller|larger|\ball\b|наименьш|наибольш|минимальн|максимальн)`,
		printVerb+` \W?(?:-1|[a-z]+["»])`,
	)
	noOptimumSign = lazyRegexp(
		`(?:(?:not|n't) (?:have|need|required|necessary|asked)|no need) to (?:minimi[sz]e|maximi[sz]e)`,
		`(?:not|n't) (?:have|need|required) to be (?:the )?(?:minim|maxim|shortest|optimal|smallest)`,
		`не (?:требуется|нужно|обязательно) минимизировать`,
	)
	otherAnswerSign = lazyRegexp(
		`(?:other|another|multiple|several) (?:possible |valid |correct |acceptable )+(?:answer|output|solution)`,
		`other (?:answers|outputs|solutions) (?:are|exist|may|might)`,
		`also (?:be )?(?:an? )?(?:accepted|acceptable|`+
			`(?:considered )?(?:correct|valid|possible) (?:answer|output|solution)|considered correct)`,
		`(?:answer|output)s? .{0,60}(?:is|are|be) also (?:correct|valid|possible)`,
		`(?:answer|output|solution)s? .{0,40}not unique`,
		`not the only (?:\w+ )?(?:answer|solution|output)`,
	)
	scoredSign = lazyRegexp(
		`\byour (?:\w+ )?score (?:for|on) (?:a|the|each|this) test`,
		`(?:solution|submission|test)s? (?:will be|is|are) (?:scored|ranked)`,
		`sum of (?:the )?scores (?:for|on|over) all tests`,
	)

	// Signs of a constructive problem, which often does not say that any answer will do.
	constructSign = lazyRegexp(
		`(?:^|(?:to|should|must|please|and|,) )(?:construct|come up with|build|generate|create|find|restore|`+
			`reconstruct) (?:such )?(?:an?|some|one|two|three|n) (?:\S+ ){0,3}?(?:`+witnessNoun+
			`|way|integers?|numbers)\b`,
		`your (?:solution|construction) (?:should|must) \w+ (?:no more than|at most)`,
		`постройте`, `построить`,
	)
	witnessSign = lazyRegexp(
		`(?:print|output)(?: out)? (?:an?|one|some) (?:possible|valid|suitable|correct|optimal|example|such|`+
			`good|beautiful)\b`,
		`(?:print|output) (?:(?:\w_\S+, )*\S+ ){0,8}(?:such that|satisfying|that satisf|which satisf|that meets?)`,
		`\byour (?:\w+ )?(?:`+witnessNoun+`|operations?|moves?|actions?|steps)\b`,
		`\byou (?:have |'ve )?(?:constructed|found|chose|built|want to (?:perform|make|do)|(?:will )?(?:perform|use|`+
			`make|choose))\b`,
		`descri(?:be|ption|bing)s? (?:of )?(?:\S+ ){0,3}(?:operation|move|swap|action|step|edge)s?\b`,
		`(?:indices|indexes) of (?:the )?(?:chosen|selected|taken|picked)\b`,
		`(?:sequence|list) of (?:operations|moves|swaps|actions|steps|commands)`,
		`number of (?:operations|moves|swaps|actions|steps).{0,30}\(? ?[01] ?<= `,
	)
	// "YES, and then…" asks for a witness.
	afterYesSign = lazyRegexp(
		`\byes\b.{0,80}(?:followed by|and then|then (?:print|output)|(?:second|next|following) (?:\w+ )?lines?)`,
		`^(?:if|in case) .{0,50}(?:yes|possible|exists?|positive)\W.{0,40}(?:second|next|following) (?:\w+ )?lines?`,
	)
	// A range for what is printed is there for a checker to enforce.
	rangeSign = lazyRegexp(`<= ?[^ ]+(?:, ?[^ ]+)* ?<`)
	// An optimum or a verdict comes first, and what achieves it follows.
	laterLinesSign = lazyRegexp(
		`\b(?:second|next|following) (?:\S+ ){0,3}lines?`,
		`\bthen\b.{0,30}(?:print|output|lines|follow)`,
	)
	optimumSign    = lazyRegexp(`minim|maxim|smallest|largest|shortest|longest|optimal`)
	impossibleSign = lazyRegexp(
		`impossible`, `not possible`,
		`no (?:such|solution|answer|way)`,
		`(?:not|n't) exist`,
		`if (?:it is|it's) possible`,
		`(?:solution|answer) exists`,
	)
	achievesSign = lazyRegexp(
		`(?:that|which) (?:minimi[sz]|maximi[sz]|achiev)es`,
		`(?:denoting|representing|describing) (?:an? |the )?possible`,
	)
	// Only what has to be searched for needs a promise that it exists.
	alwaysExistsSign = lazyRegexp(
		`always (?:possible|exists?)\b`,
		`(?:there (?:is|exists) (?:always )?at least one|there is always an?) (?:\w+ )?`+
			`(?:`+answerNoun+`|`+witnessNoun+`)\b`,
		`at least one (?:\w+ )?(?:`+answerNoun+`|`+witnessNoun+`) exists`,
	)
	rearrangeSign    = lazyRegexp(`\b(?:shuffle|rearrange|reorder|permute) .{0,60}(?:so that|such that|such a way)`)
	supposingSign    = lazyRegexp(`\bif\b`)
	aboutQueriesSign = lazyRegexp(`quer`)
	// A list in a given order, or of all that qualify, is a value like any other.
	fixedListSign = lazyRegexp(
		`(?:increasing|ascending|decreasing|descending|alphabetical|lexicographical|sorted) order`,
		`order of (?:increas|decreas)`,
		`modulo`, `for each query`,
	)
	verdictSign      = lazyRegexp(`\byes\b|["«](?:possible|win)["»]`)
	structuredOutput = lazyRegexp(`(?i)\d -?\d|\b[01]{5,}\b|\b(?:yes|possible|win)\n\S*\d`)
	countSign        = lazyRegexp(`(?:print|output) .{0,30}\b(?:the number of \S+ (?:\S+ )?such that|i-th of them)`)
	indexingSign     = lazyRegexp(`<= ?[ijk] ?<=`)
	uniqueSign       = lazyRegexp(
		`lexicographically (?:the )?(?:\w+ )?(?:small|min|large|max|great|least|first)`,
		`(?:answer|solution|it|they|which)(?: always)?(?: exists and)? (?:is|are) (?:always )?unique`,
		`determined uniquely`, `uniquely determined`,
		`(?:exactly|only) one (?:\w+ )?(?:answer|solution)`,
	)
	// An output that starts so is a value, however the story is worded.
	valueSign = lazyRegexp(
		`(?:minim|maxim|smallest|largest|least|greatest|number of|sum of|modulo|probability|expected)`,
	)
)

// findSeveralAnswers quotes what allows, or suggests, more than one right output.
func findSeveralAnswers(text wording, samples []problem.Sample) string {
	elsewhere := slices.Concat(text.story, text.input, text.note).mentioning("any", "arbitrary", "люб")
	if evidence := cmp.Or(
		text.output.find(anyAnswerSign(), printNothingSign()),
		text.output.find(anyOrderSign()),
		text.output.find(severalSign(), tieBreakSign()),
		text.output.find(noOptimumSign()),
		elsewhere.find(printInAnyOrderSign()),
	); evidence != "" || isYesOrNo(samples) || printsOnlyOptima(text, samples) {
		return evidence
	}
	if evidence := elsewhere.find(anyAnswerElsewhereSign(), printNothingSign()); evidence != "" {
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
	if oneToken && text.output.find(valueSign()) != "" {
		return ""
	}
	remarks := slices.Concat(text.output, text.note)
	if evidence := cmp.Or(
		text.all().mentioning("imi", "n't", "not ").find(noOptimumSign()),
		remarks.mentioning("answer", "output", "solution", "also").find(otherAnswerSign()),
	); evidence != "" {
		return evidence
	}
	if text.all().mentioning("lexicograph", "unique", " one ").find(uniqueSign()) != "" ||
		text.output.find(severalSign()) != "" {
		return ""
	}
	tasks := text.story.mentioning(
		"construct", "come up", "build", "generate", "create", "find", "restore", "your", "постро")
	evidence := cmp.Or(
		text.output.find(witnessSign(), countSign(), sideRemarkSign()),
		text.output.find(afterYesSign()),
		tasks.find(constructSign()),
		text.all().mentioning("score", "ranked").find(scoredSign()),
	)
	if evidence != "" || text.output.find(fixedListSign()) != "" {
		return evidence
	}
	if text.output.find(optimumSign()) != "" {
		evidence = text.output.find(laterLinesSign())
	}
	if hasMoreThanVerdict(samples) {
		evidence = cmp.Or(evidence, text.output.find(impossibleSign()), text.output.find(verdictSign()))
	}
	if !oneToken {
		evidence = cmp.Or(evidence, text.output.find(rangeSign(), indexingSign()))
	}
	evidence = cmp.Or(evidence, text.output.find(achievesSign()))
	if oneToken || text.output.find(valueSign()) != "" {
		return evidence
	}
	return cmp.Or(evidence,
		text.all().mentioning("always", "at least one").find(alwaysExistsSign(), aboutQueriesSign()),
		text.story.mentioning("shuffle", "rearrange", "reorder", "permute").find(rearrangeSign(), supposingSign()))
}

// hasMoreThanVerdict reports whether some output has a line of several tokens or a long
// row of digits, or numbers beside a YES.
func hasMoreThanVerdict(samples []problem.Sample) bool {
	return slices.ContainsFunc(samples, func(sample problem.Sample) bool {
		return structuredOutput().MatchString(sample.Output)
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
