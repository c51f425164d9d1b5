package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/lines"
	"cfabs/internal/statement"
)

// byConstraints marks a promise that follows from the stated constraints, and so adds nothing.
const byConstraints statement.Pattern = `under/within/with/for/from given/these/such/this/problem/above/current/input*
	constraint/restriction/limitation/limit`

// narrowsAnswers is said in the Output section of the answers that there are, and so rules out no input.
const narrowsAnswers statement.Pattern = `guarantee that ( if there is/exist ... then ( there is/exist | at least one )
	| there always? is/exist optimal @word ( in which | where/with | such that ) )`

// isGuarantee recognises a promise about the tests, which "you are guaranteed to win" is not.
func (rd *reader) isGuarantee(tokens []statement.Token) bool {
	const (
		promise = `is guarantee that | it is guarantee | guarantee to is/have/exist/form/contain/satisfy
			| is guarantee $
			| we/author/jury/test/testcase/input/data guarantee/promise/ensure
			| additional constraint on/for ... input/test/testcase/data
			| in all test`
		// ofTests promises without the word.
		ofTests = `input/test/testcase/data ( for/in/of this problem )? ( is | have been )
			always/all/specially/randomly/uniformly*
				( such that |
				generated/chosen/made/constructed/built/designed/prepared/created/selected/random/valid/consistent
				| given so/such | given in such )
			| initial/given/input/original @word ( always/already? meet/satisfy/obey | is consistent with )
				all? this/these restriction/condition/requirement/constraint/property/rule
			| input/data is always? correct | input/test/testcase/data always? satisfy
			| you can/may safely? assume ... input/exist/solution/test
			| you can/may also/safely? assume that ( exactly one | no two/three | ... is always valid
				| ... is not? greater/less/larger/smaller than/or )
			| made sure that`
		// unproved is a promise unless the statement says that it can be shown.
		unproved = `there is always exactly one | there always is/exist exactly one`
		// generalPosition is geometry that no spec can say, and that a story mentions only of its input.
		generalPosition = `not lie/located/placed? on a/the? single/same/one/common/straight+ line | not collinear`
		follows         = byConstraints + ` | guarantee to is winner | not guarantee
			| if ... guarantee to is | not change | fixed beforehand/before $
			| if ... exist/solution/answer ... there? also? exist/is | difference between ... version
			| answer can is represented/expressed/written as ... fraction | answer not depend on
			| can is guarantee | so/such that it is guarantee | see input format/section`
		// ofSample explains one sample, and promises nothing of the others.
		ofSample = `in/for first/second/third/fourth/last sample/example/testcase/test`
	)
	if rd.Occurs(ofSample, tokens) && !statement.HasWord(tokens, "guarantee") {
		return false
	}
	isAdded := rd.Occurs(`additional constraint on/for/is`, tokens) &&
		(statement.HasWord(tokens, "version") || len(statement.RelationSymbols(tokens)) > 0)
	return (isAdded || rd.Occurs(promise, tokens)) && !rd.Occurs(follows, tokens) ||
		!statement.HasWord(tokens, "if whether") && (rd.Occurs(ofTests, tokens) || rd.Occurs(generalPosition, tokens) ||
			rd.Occurs(unproved, tokens) && !statement.HasWord(tokens, "shown show proved proven prove path"))
}

// Promises are the sentences of a statement that promise something of the tests.
func Promises(m statement.Matcher, text lines.Text) []*statement.Sentence {
	rd := &reader{Matcher: m}
	return lists.Filter(slices.Concat(text.Input, text.Story, text.Output), func(s *statement.Sentence) bool {
		return rd.isGuarantee(s.Tokens) && !rd.Occurs(narrowsAnswers, s.Tokens)
	})
}

// PromisesAnswer recognises a sentence that any valid output bears out. One that the answer is unique or short is not.
func PromisesAnswer(s *statement.Sentence) bool {
	const (
		scope  = ` ( for/in each/all/given/these/this* ( test/testcase/input | @list ( and @list )? ) )? `
		answer = ` ( at least one )? valid/correct/possible? answer/solution `
		exists = ` (` + answer + `always? exist | there always? is/exist always?` + answer + `) `
	)
	return statement.Matcher{}.Begins(`( it is | we/jury ) guarantee that?`+scope+exists+scope+`$ |`+
		answer+`is guarantee to always? exist $`, s.Tokens)
}

// readGuarantee holds a promise outside the Input section to the standard of that section.
func (rd *reader) readGuarantee(s *statement.Sentence, earlier []fact.Finding) (found []fact.Finding) {
	r := rd.storyReading(s, rd.promisedPart(s.Tokens), earlier)
	if r.keepsPromise() {
		return []fact.Finding{r.result(fact.OfPromise, true)}
	}
	for _, part := range rd.readReworded(r.Remark, earlier, (*reading).keepsPromise) {
		found = append(found, part.result(fact.OfPromise, true))
	}
	if found != nil {
		return found
	}
	r.found, r.out.Claims = nil, nil
	return []fact.Finding{r.result(fact.OfPromise, false)}
}

// promisedPart drops a clause of the story that is only joined to the promise by "and".
func (rd *reader) promisedPart(tokens []statement.Token) []statement.Token {
	for at := range tokens {
		if tokens[at].IsWord("and where") && rd.Begins(`and/where it is guarantee that`, tokens[at:]) &&
			!statement.HasWord(tokens[:at], promiseWords+" if when after before each all no given") {
			return tokens[at+1:]
		}
	}
	return tokens
}

func (r *reading) keepsPromise() bool {
	if r.graphSentence() {
		return r.took("words about a graph")
	}
	if m, ok := r.Prefix(restatement, r.Tokens); ok {
		r.Tokens = r.Tokens[m.Length:]
	}
	r.scan(r.Tokens)
	return !r.failed && r.isSpent()
}
