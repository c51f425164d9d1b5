package rules

import (
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

func (r *reading) claim(c fact.Claim) {
	if c.Named == nil && r.named {
		c.Named = r.subject
	}
	c.Subject, c.Strength, c.Source = r.subject, r.strength, r.Source
	c.Introduces = len(r.Fields) > 0
	r.out.Claims = append(r.out.Claims, c)
}

func claims(p fact.Property, traits ...string) func(*reading, statement.Match) bool {
	return func(r *reading, _ statement.Match) bool {
		r.claim(fact.Claim{Property: p, Traits: traits})
		return true
	}
}

func claimRules() []phraseRule {
	const sorted = `( sorted/ordered/given/listed? in/by? )`
	return []phraseRule{
		{"things that are counted", `number/count/amount of distinct/even/odd/prime/connected/permutation`,
			func(r *reading, _ statement.Match) bool { return r.Descriptive }},
		{"each value once",
			`each @word? from? @list? ( from/between @expr to/and @expr )? ( appear/occur | is used )?
				( in this? @word? @list? )? exactly once`, claims(fact.Permuted)},
		{"permutation", `permutation of integer/number? values=@list`, func(r *reading, m statement.Match) bool {
			values := lists.Last(m.Get("values"))[0].Math.List
			return len(values) > 2 && values[0].Op == expr.OpNumber && claims(fact.Permuted)(r, m)
		}},
		{"permutation",
			`permutation ( of length/size @expr )? ( of? all? integer/number? from? @expr to/through @expr )?`,
			claims(fact.Permuted)},
		{"distinct",
			`pairwise/mutually? distinct noun=@word? | no two @word+ is equal/same/identical | no two @word+ coincide
				| no duplicate | no @word is repeated/duplicated
				| no two? equal/identical/repeated number/element/value/integer
			| position/cell/point ( of @word )? not coincide
			| no two @word+ same noun=point/cell/position/coordinate/location/place
			| each ( @word | @list )+ appear/occur ( in @word+ )? ( at most | no/not greater than ) once
			| each @word is listed/given/mentioned ( at most | no/not greater than ) once
			| no @word appear/occur/repeat ( greater than once | twice )`, (*reading).distinct},
		{"no two share a value", `no two @word have/contain/share same noun=@word $`, (*reading).noTwoShare},
		{"increasing", sorted + ` strictly increasing`, claims(fact.Ordering, fact.Increasing)},
		{"increasing or sorted", sorted + ` increasing`, claims(fact.Ordering, fact.Increasing, fact.Sorted)},
		{"decreasing", sorted + ` strictly? decreasing`, claims(fact.Ordering, fact.Decreasing, fact.Nonincreasing)},
		{"non-decreasing", sorted + ` ( nondecreasing | non decreasing )`, claims(fact.Ordering, fact.Sorted)},
		{"non-increasing", sorted + ` ( nonincreasing | non increasing )`, claims(fact.Ordering, fact.Nonincreasing)},
		{"sorted", `sorted`, claims(fact.Ordering, fact.Sorted, fact.Nonincreasing)},
		{"order of listing", `( chronological order? | in order? from left/top/bottom/right/beginning ... $ )`,
			(*reading).listingOrder},
		{"parity or prime", `is trait=even/odd/prime | trait=even/odd/prime positive? of=integer/number/length/size/$`,
			(*reading).numberTrait},
		{"power of two", `is power of base=@expr`, func(r *reading, m statement.Match) bool {
			if f := r.onlyList(); !r.named && f != nil && f.IsArray && statement.HasWord(r.before, "all each") {
				r.subject, r.named = []*layout.Field{f}, true
			}
			return m.Expr("base").Equals(2) && r.named && claims(fact.PowerOfTwo)(r, m)
		}},
		{"bracket sequence", `regular/balanced/correct/valid bracket/parenthese/parenthesis sequence/string | rbs`,
			claims(fact.StringTrait, fact.Balanced)},
		{"palindrome", `is palindrome | palindromic string`, claims(fact.StringTrait, fact.Palindrome)},
		{"tree", `( graph/edge/road )? form/is/describe/represent/denote/make/define?
			valid/correct/rooted/undirected/connected/weighted* tree
			( with/of/on size? @expr vertex? )? ( with root at? vertex? @expr )? ( is? rooted at/in vertex? @expr )?`,
			claims(fact.Treeness)},
		{"joined by an edge", `connected by/with/to/component`, func(r *reading, _ statement.Match) bool {
			return r.Descriptive
		}},
		{"connected", `graph? is? connected graph?`, claims(fact.Connectivity)},
		{"acyclic", `graph? is? ( directed? acyclic graph? | dag | forest | ( no | not contain/have any? ) cycle )`,
			claims(fact.Acyclicity)},
	}
}

const rowNouns = "point pair cell position coordinate segment edge road row line query triple location interval place"

func (r *reading) distinct(m statement.Match) bool {
	isTuple := slices.ContainsFunc(r.before, func(t statement.Token) bool {
		return t.Expr() != nil && t.Expr().Op == expr.OpTuple
	})
	named := r.namedNext(m)
	ofPair := statement.HasWord(m.Get("noun"), "integer number vertex index") && len(r.Fields) > 1 ||
		len(named) == 2 && statement.HasWord(r.before, "two")
	ofRows := isTuple || statement.HasWord(slices.Concat(r.before, r.rest[:m.Length]), rowNouns) &&
		(!r.named || r.subject[0].IsSequence())
	if noun := m.Get("noun"); len(noun) > 0 && noun[0].IsWord("from") {
		return false // "different from" compares two particular things
	}
	r.claim(fact.Claim{Property: fact.Distinctness, Named: named, OfPair: ofPair, OfRows: ofRows && !ofPair})
	return true
}

// noTwoShare needs a single sequence: among several, the noun is too weak a sign of which is meant.
func (r *reading) noTwoShare(statement.Match) bool {
	sequences := lists.Filter(r.tree.Fields, (*layout.Field).IsSequence)
	if r.Descriptive || len(sequences) != 1 {
		return false
	}
	r.claim(fact.Claim{Property: fact.Distinctness, Named: sequences})
	return true
}

// namedNext lists the fields named just after a phrase, as in "distinct integers a and b".
func (r *reading) namedNext(m statement.Match) []*layout.Field {
	names, _ := r.Prefix(`positive? integer/number? names=( @list and? )+`, r.rest[m.Length:])
	return r.scope.FieldsIn(lists.Filter(names.Get("names"), statement.Token.IsNames))
}

// listingOrder may only say which line is which, or may mean that some coordinate grows.
func (r *reading) listingOrder(m statement.Match) bool {
	if slices.ContainsFunc(r.rest[:m.Length], statement.Token.IsRelation) ||
		len(statement.RelationSymbols(r.rest[:m.Length])) > 0 {
		return false
	}
	r.claim(fact.Claim{Property: fact.Ordering, Traits: []string{fact.Increasing, fact.Sorted}})
	r.out.Claims[len(r.out.Claims)-1].Strength = fact.Hinted
	return true
}

func (r *reading) numberTrait(m statement.Match) bool {
	word := m.Get("trait")
	name := word[len(word)-1].Text
	if n := len(r.before); n > 0 && r.rest[0].IsWord("is") && r.before[n-1].Kind == statement.Math &&
		!r.before[n-1].IsNames() && !statement.HasWord(r.before, "if") {
		return r.parity(r.before[n-1].Expr(), name) || r.fail()
	}
	r.claim(fact.Claim{Property: fact.NumberTrait, Traits: []string{name}, Named: r.namedNext(m)})
	return true
}

// parity reads "i+j is even".
func (r *reading) parity(e *expr.Expr, name string) bool {
	remainder := slices.Index([]string{fact.Even, fact.Odd}, name)
	if e == nil || remainder < 0 {
		return false
	}
	value, ok := r.scope.Resolve(e)
	if ok {
		r.add(fact.Require(expr.Binary(expr.OpMod, value, expr.Number(2)), "==", expr.Number(int64(remainder))))
	}
	return ok
}
