package rules

import (
	"slices"
	"strings"
	"unicode"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// readStory adds the story's constraints to what was found. Most of its sentences set the
// task; the rules pick out the promises, and those that speak of what is given.
func (rd *reader) readStory(story []*statement.Sentence, found []fact.Finding) []fact.Finding {
	var lead *statement.Sentence
	demands := rd.demandsIn(story)
	for at, s := range story {
		isTask := lead != nil && rd.continuesTask(lead, story[slices.Index(story, lead):at], s)
		defines := rd.definesOtherThing(s, story)
		if rd.isGuarantee(s.Tokens) {
			found = append(found, rd.readGuarantee(s, found)...)
		} else if given, ok := rd.readGiven(s, isTask || defines, found); ok && !demands[s] {
			given.Claims = lists.Filter(given.Claims, func(c fact.Claim) bool {
				return !defines || c.Property != fact.Treeness && c.Property != fact.Simplicity
			})
			found = append(found, given)
		}
		if !isTask && !demands[s] && rd.hidesRestriction(s.Tokens, found) {
			found = append(found, fact.Finding{Source: s, Role: fact.OfGiven})
		}
		if !isTask {
			lead = s
		}
	}
	return found
}

// longestList is the most sentences that are taken for the items under one lead.
const longestList = 4

// demandsIn finds the conditions that are listed under "construct a tree such that:". They bind the output.
func (rd *reader) demandsIn(story []*statement.Sentence) map[*statement.Sentence]bool {
	const lead = `( construct/build/find/choose/output/print | you have/need/want to | your task/goal is ) ...
		( such way? that $ | so that $ | next @word? condition/property/requirement | condition below )`
	demands := map[*statement.Sentence]bool{}
	for at, s := range story {
		opens := strings.HasSuffix(s.Text, ":") || strings.HasSuffix(s.Text, "?")
		if !opens || !rd.Occurs(lead, s.Tokens) {
			continue
		}
		for _, item := range story[at+1 : min(len(story), at+1+longestList)] {
			if item.Text == "" || statement.HasWord(item.Tokens, "given known input you note initially") {
				break
			}
			demands[item] = true
			if !unicode.IsUpper(rune(item.Text[0])) && strings.HasSuffix(item.Text, ".") {
				break // the items were parts of one sentence, which ends here
			}
		}
	}
	return demands
}

// continuesTask recognises the items under "find an array such that:", and a task said again.
func (rd *reader) continuesTask(lead *statement.Sentence, above []*statement.Sentence, s *statement.Sentence) bool {
	if statement.HasWord(lead.Tokens, "given guarantee known") ||
		!statement.HasWord(lead.Tokens, "find construct choose should must want task goal call called if check "+
			"determine") {
		return false
	}
	isItem := s.Text != "" && !unicode.IsUpper(rune(s.Text[0])) && strings.HasSuffix(lead.Text, ":")
	opensList := func(s *statement.Sentence) bool {
		return strings.HasSuffix(s.Text, ":") || rd.Occurs(`next @word? condition $`, s.Tokens)
	}
	isItem = isItem || len(above) <= longestList && slices.ContainsFunc(above, opensList) &&
		!statement.HasWord(s.Tokens, "given known input you")
	return isItem || rd.Begins(restatement, s.Tokens)
}

// definesOtherThing recognises "a matching is a set of edges such that ...", when no matching is given.
func (rd *reader) definesOtherThing(s *statement.Sentence, story []*statement.Sentence) bool {
	m, ok := rd.Prefix(`term=( @word @word? @word? @word? ) is ( such ... that | ... such that
		| @word* ( graph | subset/subgraph of ... ) which/that/where )`, s.Tokens)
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

func (rd *reader) storyReading(s *statement.Sentence, tokens []statement.Token, earlier []fact.Finding) *reading {
	return rd.newReading(layout.Remark{Source: s, Tokens: tokens, Visible: len(rd.tree.Fields)}, earlier)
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
	const order = `split/divide/partition/assign/arrange/rearrange/distribute/paint/fill/build
		| replace/remove/sort`
	if start < 0 && (statement.HasWord(tokens, "should must") || m.Begins(order, tokens)) ||
		m.Begins(`for example/instance`, tokens) {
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
		| there is | consist of | all/each/no | array/sequence/string satisfy
		| diagonal of @word? matrix/table`
	// inexpressibleWords name the properties of an input that no rule can express.
	inexpressibleWords statement.Pattern = `convex/coprime/collinear/bipartite/cactus/symmetric/degenerate
		| bitonic/unimodal | is pairwise? disjoint | diagonal of @word? matrix/table
		| no two/three | not intersect/overlap/coincide/touch/cross
		| power of two/@expr | perfect square | strongly connected | ( at most one | in each ) simple? cycle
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
	if r.distinguishesThings(given) {
		r.out.Claims = lists.Filter(r.out.Claims, func(c fact.Claim) bool {
			return c.Property != fact.Distinctness || len(c.Named) > 1 && !c.Named[0].IsSequence() && c.OfPair
		})
	}
	if !rd.Occurs(`given/known/have/assume/version | there is`, given) || statement.HasWord(given, "no not") {
		r.found = nil
	}
	// Two or three of something need a list of them.
	hasLists := slices.ContainsFunc(rd.tree.Fields, func(f *layout.Field) bool { return f.IsSequence() || f.IsText() })
	isMoot := !hasLists && len(rd.tree.Fields) < 5 && !rd.Occurs(`coprime | power of | perfect square`, r.leftover) &&
		!statement.HasWord(given, "degenerate")
	return r.result(fact.OfGiven, isTask || isMoot || r.deniesOfOthers() ||
		!rd.Occurs(inexpressibleWords, r.leftover)), true
}
