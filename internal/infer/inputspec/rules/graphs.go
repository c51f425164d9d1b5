package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const (
	edgeDefect statement.Pattern = `( any? ( selfloop/loop/multiedge | multiple/parallel/duplicate/repeated/double ` +
		edgeNoun + ` ) )`
)

func graphRules() []phraseRule {
	return []phraseRule{
		{"no loops or multiple edges", `graph? ( not contain/have | contain/have/with? no/neither | without ) ` +
			edgeDefect + ` ( and/or/nor? no? ` + edgeDefect +
			` )* ( between same? ( pair of )? @word )? exist? ( in given? graph/input )?`,
			(*reading).simpleGraph},
		{"one edge to a pair", `( at most | no/not greater than ) one direct? ` + edgeNoun +
			` ( between/connecting/connect any/each/same? ( pair of | two ) @word )?
			| between any/each ( pair of | two ) @word there is ( at most | no/not greater than ) one ` + edgeNoun + `
			| each/any unordered? pair of? @word? @list? ( is connected by | appear/occur ) ( at most
			| no/not greater than ) one/once ` + edgeNoun + `?
			| no two ` + edgeNoun + ` connect/share/have same (
				( pair of | two ) @word | endpoint ) | no pair @list? repeat`,
			(*reading).onePerPair},
		{"no edge to itself", `no ` + edgeNoun + ` connect/lead/go from? @word to/with itself
			| simple undirected/connected* graph | graph is simple`, (*reading).simpleGraph},
		{"what a graph lacks", `no ... $`, (*reading).deniedOfGraph},
		{"reachable",
			`( it is possible to | you/one can ) reach/get/travel/go from/to? any/each other? @word from/to any/each
				other? @word?
			| each/all/any @word is reachable from ( vertex/city first=@expr | any/each other @word? )
			| ( it is possible to | you/one can ) reach/get/travel/go from vertex/city first=@expr
				to any/each other? @word`,
			(*reading).reachable},
	}
}

// graphVocabulary is all that it takes to say that a graph is connected or simple.
const graphVocabulary = "any other two pair between exist possible can reach reached reachable get travel go move " +
	"walk path way via using " +
	"through along by some only simple exactly directly indirectly or system network distinct at most no not greater " +
	"than once appear occur listed specified mentioned " +
	"moving ordered unordered greater zero given undirected bidirectional such placed city town vertex junction " +
	"location station each crossroad intersection planet island square graph same " + edgeWords

// graphSentence understands a sentence that speaks only of the shape of a graph.
func (r *reading) graphSentence() bool { return r.graphClausesOf(r.Tokens) || r.graphWords() }

// graphWords understands the many ways to say "connected", "a tree" or "one edge to a pair" by their vocabulary.
func (r *reading) graphWords() bool {
	strangers := lists.Filter(r.Tokens, r.isForeignToGraphs)
	speaksOfAll := statement.HasWord(r.Tokens, "any each all") || r.Occurs(`no two/pair`, r.Tokens)
	switch {
	case len(strangers) > 1 || !speaksOfAll || slices.ContainsFunc(strangers, func(t statement.Token) bool {
		return t.Kind != statement.Word || t.IsWord(logicWords)
	}):
		return false
	case r.Occurs(`exactly/only one simple? path/way | exactly one such | distinct simple? path`, r.Tokens):
		r.claim(fact.Claim{Property: fact.Treeness})
	case r.Occurs(`( at most | no/not is? greater than ) one/once`, r.Tokens):
		return statement.HasWord(r.Tokens, "pair between two") && !statement.HasWord(r.Tokens, "path way reach") &&
			!r.Occurs(`connected $ | connected and`, r.Tokens) && r.onePerPair(statement.Match{})
	case r.Occurs(`no two/pair ... ( connect same | by ( greater than one | two or greater ) )`, r.Tokens) &&
		!statement.HasWord(r.Tokens, "and reach reachable get"):
		return r.onePerPair(statement.Match{})
	case statement.HasWord(r.Tokens, "no not exactly same"), statement.HasWord(r.Tokens, "only") &&
		!r.Occurs(`only by/along/using/through/via? these/given? `+edgeNoun+` $`, r.Tokens):
		return false
	case r.Occurs(`connect two distinct`, r.Tokens):
		r.claim(fact.Claim{Property: fact.Simplicity})
	case statement.HasWord(r.Tokens, "reach reached reachable get travel go move walk path connected") &&
		!statement.HasWord(r.Tokens, "distinct directly"):
		r.claim(fact.Claim{Property: fact.Connectivity})
	default:
		return false
	}
	return true
}

func (r *reading) isForeignToGraphs(t statement.Token) bool {
	isPair := t.Expr() != nil && t.Expr().Op == expr.OpTuple && !t.Expr().Has(expr.OpNumber)
	return t.Kind == statement.Math && !isPair || t.Kind == statement.Literal ||
		t.Kind == statement.Aside && !r.Begins(restatement, t.Inner) ||
		t.Kind == statement.Word && !isFiller(t) && !t.IsWord(graphVocabulary) &&
			(t.IsWord(logicWords) || !r.isAbout(t))
}

func (r *reading) simpleGraph(statement.Match) bool {
	r.claim(fact.Claim{Property: fact.Simplicity})
	return true
}

func (r *reading) onePerPair(m statement.Match) bool {
	if path := (statement.Token{Text: "path"}); !r.Descriptive && r.Occurs(`one path`, r.Tokens) && !r.isAbout(path) {
		return r.fail() // unless the edges are called so, this asks for a forest
	}
	if sharesOneEnd(r.rest[:m.Length]) {
		return false
	}
	if !statement.HasWord(r.Tokens, "ordered") {
		r.out.EdgeTraits = append(r.out.EdgeTraits, fact.OnePerPair)
	}
	return r.simpleGraph(m)
}

// sharesOneEnd tells "the same endpoint", which speaks of a matching, from "the same endpoints".
func sharesOneEnd(phrase []statement.Token) bool {
	return statement.HasWord(phrase, "same") && !statement.HasWord(phrase, "and") &&
		slices.ContainsFunc(phrase, func(t statement.Token) bool { return t.IsWord("endpoint end") && !t.Plural })
}

func (r *reading) reachable(m statement.Match) bool {
	c := fact.Claim{Property: fact.Connectivity}
	if r.Occurs(`two way | undirected/bidirectional`, r.rest[:m.Length]) {
		c.Traits = []string{fact.Connected}
	} else if m.Has("first") && m.Expr("first").Equals(1) {
		c.Traits = []string{fact.Rooted}
	}
	r.claim(c)
	return true
}

// allowEdges notes a permission for loops or multiple edges.
func (r *reading) allowEdges(permission []statement.Token) {
	if r.Begins(`may/might not`, permission) {
		return // it may as well forbid them
	}
	isPlain := !statement.HasWord(r.Tokens, "no not never") && statement.HasWord(r.Tokens, edgeWords)
	if statement.HasWord(permission, "loop selfloop") ||
		isPlain && r.Occurs(`connect/join/lead/go from? @word to/with itself`, permission) {
		r.out.EdgeTraits = append(r.out.EdgeTraits, fact.Loops)
	}
	if statement.HasWord(permission, "multiedge") ||
		isPlain && statement.HasWord(r.Tokens, "pair between") &&
			r.Occurs(`( greater than one | several/multiple ) `+edgeNoun, permission) &&
			!statement.HasWord(permission, "path route") ||
		statement.HasWord(permission, "repeat repeated") && statement.HasWord(r.before, "pair "+edgeWords) {
		r.out.EdgeTraits = append(r.out.EdgeTraits, fact.Multi)
	}
}

const (
	edgeWords = "edge road tunnel flight route bridge corridor link street track wire channel connect connected " +
		"connecting " +
		"connection railroad friend friendship pipe cable highway railway passage trail arc"
	treeWords = "tree parent ancestor boss supervisor superior manager father"
)
