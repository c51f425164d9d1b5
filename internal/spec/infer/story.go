package infer

import (
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// readStory looks for constraints in the story. Most of its sentences set the task; the
// rules pick out those that speak of what is given.
func (d *draft) readStory(story []*statement.Sentence) {
	var lead *statement.Sentence
	for _, s := range story {
		isTask := lead != nil && d.continuesTask(lead, s)
		if given := givenPart(d.Matcher, s.Tokens); !d.readPromise(s) && len(given) > 0 {
			d.readGiven(s, given, isTask)
		}
		if !isTask {
			lead = s
		}
	}
}

// continuesTask recognises the items under "find an array such that:", and a task said again.
func (d *draft) continuesTask(lead, s *statement.Sentence) bool {
	if statement.HasWord(lead.Tokens, "given guarantee known") || !statement.HasWord(lead.Tokens, "find construct choose should must want task goal") {
		return false
	}
	isItem := s.Text != "" && !unicode.IsUpper(rune(s.Text[0])) && strings.HasSuffix(lead.Text, ":")
	return isItem || d.Begins(restatement, s.Tokens)
}

// readPromise reports whether a sentence outside the Input section is a promise about the
// tests. Such a sentence is used or reported.
func (d *draft) readPromise(s *statement.Sentence) bool {
	isPromise := d.isGuarantee(s.Tokens)
	if isPromise && !d.readGuarantee(s) {
		d.ignore(s)
	}
	return isPromise
}

// byConstraints marks a promise that follows from the stated constraints, and so adds nothing.
const byConstraints statement.Pattern = `under/within/with/for/from given/these/such/this/problem/above/current/input* constraint/restriction/limitation/limit`

// isGuarantee recognises a promise about the tests, which "you are guaranteed to win" is not.
func (d *draft) isGuarantee(tokens []statement.Token) bool {
	const (
		promise = `is guarantee that | it is guarantee | guarantee to is/have/exist/form/contain/satisfy | is guarantee $
			| we/author/jury/test/testcase/input/data guarantee/promise/ensure | additional constraint on/for/is | in all test`
		// ofTests promises without the word.
		ofTests = `input/test/testcase/data ( for/in/of this problem )? ( is | have been ) always/all/specially/randomly/uniformly*
				( such that | generated/chosen/made/constructed/built/designed/prepared/created/selected/random/valid/consistent | given so/such | given in such )
			| input/data is always? correct | input/test/testcase/data always? satisfy | you can/may safely? assume ... input/exist/solution/test`
		// unproved is a promise unless the statement says that it can be shown.
		unproved = `there is always exactly one | there always is/exist exactly one`
		// generalPosition is geometry that no spec can say, and that a story mentions only of its input.
		generalPosition = `not lie/located/placed? on a/the? single/same/one/common/straight+ line | not collinear`
		follows         = byConstraints + ` | guarantee to is winner | not guarantee | if ... exist/solution/answer ... there? also? exist/is | difference between ... version`
	)
	return d.Occurs(promise, tokens) && !d.Occurs(follows, tokens) ||
		!statement.HasWord(tokens, "if whether") && (d.Occurs(ofTests, tokens) || d.Occurs(generalPosition, tokens) || d.Occurs(unproved, tokens) && !statement.HasWord(tokens, "shown show proved proven prove path"))
}

func (d *draft) storyReading(s *statement.Sentence, tokens []statement.Token) *reading {
	return d.newReading(remark{source: s, tokens: tokens, visible: len(d.fields)})
}

// readGuarantee holds a sentence to the standard of the Input section.
func (d *draft) readGuarantee(s *statement.Sentence) bool {
	r := d.storyReading(s, s.Tokens)
	if !r.graphSentence() {
		if r.scan(s.Tokens); r.failed || !r.isSpent() {
			d.claims = nil
			return false
		}
	}
	d.accept(r.found)
	d.settleClaims()
	return true
}

// givenPart cuts a sentence where it turns from what there is to what must be done.
func givenPart(m statement.Matcher, tokens []statement.Token) []statement.Token {
	const task = "find determine output print calculate compute count choose select pick if whether call called define defined " +
		"want need task can could may operation example recall help make ask asked wonder how what when after perform " +
		"plan going let suppose construct goal would try decide decided check say considered obtain until while then get become otherwise"
	start := slices.IndexFunc(tokens, func(t statement.Token) bool { return t.IsWord("given") })
	if start < 0 && statement.HasWord(tokens, "should must") {
		return nil
	}
	if start < 0 || !statement.HasWord(tokens[:start], task) {
		start = 0
	}
	tokens = tokens[start:]
	if end := slices.IndexFunc(tokens, func(t statement.Token) bool { return t.IsWord(task) }); end >= 0 {
		tokens = tokens[:end]
	}
	const definition = `permutation/tree/palindrome/subsequence/substring/graph ( of length/size @expr )? is`
	if m.Begins(definition, tokens) || !statement.HasWord(tokens, "given") && m.Occurs(`such way | is non? degenerate $`, tokens) {
		return nil
	}
	return tokens
}

const (
	// presents marks a sentence that hands something to the reader.
	presents statement.Pattern = `version/given/have/got/received/bought/found/known/assume/initially/gave/own | there is | consist of | all/each/no`
	// unsayableWords name the properties of an input that no rule can express.
	unsayableWords statement.Pattern = `convex/coprime/collinear/bipartite/cactus/symmetric/degenerate | no two/three | not intersect/overlap/coincide/touch/cross
		| power of two/@expr | perfect square | strongly connected | at most one simple? cycle`
)

// readGiven takes properties and relations from the story. Either may be about something
// other than the input; a sample that breaks one settles that.
func (d *draft) readGiven(s *statement.Sentence, given []statement.Token, isTask bool) {
	r := d.storyReading(s, given)
	named := r.scope.fieldsIn(given)
	if len(named) == 0 && !d.Occurs(presents, given) {
		return
	}
	r.descriptive, r.strength, r.subject = true, hinted, named
	defaults := d.defaults
	r.scan(given)
	if len(named) == 0 {
		d.defaults = defaults
	}
	if !statement.HasWord(given, "vertex edge root rooted given") {
		d.claims = lists.Filter(d.claims, func(c claim) bool { return c.property != treeness }) // a tree that grows
	}
	if !isTask && d.Occurs(unsayableWords, r.leftover) {
		d.ignore(s)
	}
	if len(r.found) > 0 && d.Occurs(`given/known/have/assume/version | there is`, given) && !statement.HasWord(given, "no not") && !d.followsAlready(r.found) && d.try(s, r.found...) == unsayable {
		d.ignore(s)
	}
	d.settleClaims()
}

// followsAlready reports whether the facts are bounds that the accepted ones imply.
func (d *draft) followsAlready(facts []fact) bool {
	limits := d.limits()
	return !slices.ContainsFunc(facts, func(f fact) bool {
		switch f.kind {
		case factLow:
			return !slices.ContainsFunc(limits[f.field].lows, func(low *expr.Expr) bool { return limits.surelyAtMost(f.value, low, proofDepth) })
		case factHigh:
			return !slices.ContainsFunc(limits[f.field].highs, func(high *expr.Expr) bool { return limits.surelyAtMost(high, f.value, proofDepth) })
		}
		return true
	})
}
