package rules

import (
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
)

// readStory adds the story's constraints to what was found. Most of its sentences set the
// task; the rules pick out the promises, and those that speak of what is given.
func (rd *reader) readStory(story []*statement.Sentence, found []fact.Finding) []fact.Finding {
	var lead *statement.Sentence
	for _, s := range story {
		isTask := lead != nil && rd.continuesTask(lead, s)
		if rd.isGuarantee(s.Tokens) {
			found = append(found, rd.readGuarantee(s, found))
		} else if given, ok := rd.readGiven(s, isTask || rd.definesOtherThing(s, story), found); ok {
			found = append(found, given)
		}
		if !isTask {
			lead = s
		}
	}
	return found
}

// continuesTask recognises the items under "find an array such that:", and a task said again.
func (rd *reader) continuesTask(lead, s *statement.Sentence) bool {
	if statement.HasWord(lead.Tokens, "given guarantee known") ||
		!statement.HasWord(lead.Tokens, "find construct choose should must want task goal call called if check") {
		return false
	}
	isItem := s.Text != "" && !unicode.IsUpper(rune(s.Text[0])) && strings.HasSuffix(lead.Text, ":")
	return isItem || rd.Begins(restatement, s.Tokens)
}

// definesOtherThing recognises "a matching is a set of edges such that ...", when no matching is given.
func (rd *reader) definesOtherThing(s *statement.Sentence, story []*statement.Sentence) bool {
	m, ok := rd.Prefix(`term=( @word @word? @word? @word? ) is ( such ... that | ... such that )`, s.Tokens)
	if !ok || statement.HasWord(m.Get("term"), "it there this they you each all no") {
		return false
	}
	term := m.Get("term")[0].Text
	return !slices.ContainsFunc(rd.input, func(other *statement.Sentence) bool {
		return statement.HasWord(other.Tokens, term)
	}) && !slices.ContainsFunc(story, func(other *statement.Sentence) bool {
		return statement.HasWord(other.Tokens, term) && statement.HasWord(other.Tokens, "given have") && other != s &&
			!statement.HasWord(other.Tokens, "find construct")
	})
}

// byConstraints marks a promise that follows from the stated constraints, and so adds nothing.
const byConstraints statement.Pattern = `under/within/with/for/from given/these/such/this/problem/above/current/input*
	constraint/restriction/limitation/limit`

// isGuarantee recognises a promise about the tests, which "you are guaranteed to win" is not.
func (rd *reader) isGuarantee(tokens []statement.Token) bool {
	const (
		promise = `is guarantee that | it is guarantee | guarantee to is/have/exist/form/contain/satisfy
			| is guarantee $
			| we/author/jury/test/testcase/input/data guarantee/promise/ensure | additional constraint on/for/is
			| in all test`
		// ofTests promises without the word.
		ofTests = `input/test/testcase/data ( for/in/of this problem )? ( is | have been )
			always/all/specially/randomly/uniformly*
				( such that |
				generated/chosen/made/constructed/built/designed/prepared/created/selected/random/valid/consistent
				| given so/such | given in such )
			| input/data is always? correct | input/test/testcase/data always? satisfy
			| you can/may safely? assume ... input/exist/solution/test`
		// unproved is a promise unless the statement says that it can be shown.
		unproved = `there is always exactly one | there always is/exist exactly one`
		// generalPosition is geometry that no spec can say, and that a story mentions only of its input.
		generalPosition = `not lie/located/placed? on a/the? single/same/one/common/straight+ line | not collinear`
		follows         = byConstraints + ` | guarantee to is winner | not guarantee
			| if ... guarantee to is | not change | fixed beforehand/before $
			| if ... exist/solution/answer ... there? also? exist/is | difference between ... version`
	)
	return rd.Occurs(promise, tokens) && !rd.Occurs(follows, tokens) ||
		!statement.HasWord(tokens, "if whether") && (rd.Occurs(ofTests, tokens) || rd.Occurs(generalPosition, tokens) ||
			rd.Occurs(unproved, tokens) && !statement.HasWord(tokens, "shown show proved proven prove path"))
}

func (rd *reader) storyReading(s *statement.Sentence, tokens []statement.Token, earlier []fact.Finding) *reading {
	return rd.newReading(layout.Remark{Source: s, Tokens: tokens, Visible: len(rd.tree.Fields)}, earlier)
}

// readGuarantee holds a promise outside the Input section to the standard of that section.
func (rd *reader) readGuarantee(s *statement.Sentence, earlier []fact.Finding) fact.Finding {
	r := rd.storyReading(s, s.Tokens, earlier)
	if r.graphSentence() {
		return r.result(fact.OfPromise, r.took("words about a graph"))
	}
	r.scan(s.Tokens)
	if r.failed || !r.isSpent() {
		r.found, r.out.Claims = nil, nil
		return r.result(fact.OfPromise, false)
	}
	return r.result(fact.OfPromise, true)
}

// givenPart cuts a sentence where it turns from what there is to what must be done.
func givenPart(m statement.Matcher, tokens []statement.Token) []statement.Token {
	const task = "find determine output print calculate compute count choose select pick if whether call called " +
		"define defined " +
		"want need task can could may operation example recall help make ask asked wonder how what when " +
		"after perform " +
		"plan going let suppose construct goal would try decide decided check say considered obtain until while then " +
		"get become otherwise"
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
	if m.Begins(definition, tokens) ||
		!statement.HasWord(tokens, "given") && m.Occurs(`such way | is non? degenerate $`, tokens) {
		return nil
	}
	return tokens
}

const (
	// presents marks a sentence that hands something to the reader.
	presents statement.Pattern = `version/given/have/got/received/bought/found/known/assume/initially/gave/own
		| there is | consist of | all/each/no`
	// inexpressibleWords name the properties of an input that no rule can express.
	inexpressibleWords statement.Pattern = `convex/coprime/collinear/bipartite/cactus/symmetric/degenerate
		| no two/three | not intersect/overlap/coincide/touch/cross
		| power of two/@expr | perfect square | strongly connected | at most one simple? cycle
		| degree of each/any/all | each/any vertex have degree
		| each/any vertex ( have | is? connected to/with | is incident to ) ( at most/least | exactly
			| no/not greater than ) @expr incident/outgoing/incoming/other? edge/child/children/neighbor/arc/vertex`
)

// readGiven takes properties and relations from the story. Either may be about something
// other than the input; a sample that breaks one settles that.
func (rd *reader) readGiven(s *statement.Sentence, isTask bool, earlier []fact.Finding) (fact.Finding, bool) {
	given := givenPart(rd.Matcher, s.Tokens)
	if len(given) == 0 {
		return fact.Finding{}, false
	}
	r := rd.storyReading(s, given, earlier)
	named := r.scope.FieldsIn(given)
	if len(named) == 0 && !rd.Occurs(presents, given) {
		return fact.Finding{}, false
	}
	r.Descriptive, r.strength, r.subject = true, fact.Hinted, named
	r.scan(given)
	if len(named) == 0 {
		r.out.Defaults = nil
	}
	if !statement.HasWord(given, "vertex edge root rooted given") {
		r.out.Claims = lists.Filter(r.out.Claims, func(c fact.Claim) bool {
			return c.Property != fact.Treeness
		}) // a tree that grows
	}
	if !rd.Occurs(`given/known/have/assume/version | there is`, given) || statement.HasWord(given, "no not") {
		r.found = nil
	}
	// Two or three of something need a list of them.
	hasLists := slices.ContainsFunc(rd.tree.Fields, func(f *layout.Field) bool { return f.IsSequence() || f.IsText() })
	isMoot := !hasLists && len(rd.tree.Fields) < 5 && !rd.Occurs(`coprime | power of | perfect square`, r.leftover) &&
		!statement.HasWord(given, "degenerate")
	return r.result(fact.OfGiven, isTask || isMoot || !rd.Occurs(inexpressibleWords, r.leftover)), true
}
