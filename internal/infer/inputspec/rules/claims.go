package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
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

// orders claims an order of the column that "in order of x_i" or "by weight" names, or else of the subject.
func orders(traits ...string) func(*reading, statement.Match) bool {
	return func(r *reading, m statement.Match) bool {
		if r.Descriptive && len(r.Fields) == 0 &&
			r.Begins(`subsequence/subarray/substring/subsegment/path`, r.rest[m.Length:]) {
			return true // a part is ordered, not the whole
		}
		c := fact.Claim{Property: fact.Ordering, Traits: traits}
		for at := range r.Tokens {
			by, ok := r.Prefix(`( order of | sorted/ordered by ) their/its? ( value of )? key=( @list | @word )`,
				r.Tokens[at:])
			if !ok || r.Occurs(`then/tie/equal/same`, r.Tokens) {
				continue
			}
			key := r.scope.FieldsIn(by.Get("key"))
			if found := r.called(lists.Last(by.Get("key"))[0]); len(found) == 1 {
				key = found[0].fields
			}
			if len(key) == 1 && key[0].IsSequence() {
				c.Named = key
			}
		}
		r.claim(c)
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
		{"permutation", `permutation of integer/number? values=@list+`, (*reading).permutationOfValues},
		{"permutation",
			`permutation ( of length/size @expr )? ( of? all? integer/number? from? @expr to/through @expr )?`,
			claims(fact.Permuted)},
		{"distinct",
			`pairwise/mutually? distinct ( from ( each other | one another ) | noun=@word? )
				| not contain/have any? duplicate
				| no two @word+ is equal/same/identical | no two @word+ coincide
				| no duplicate | no @word is repeated/duplicated
				| no two? equal/identical/repeated number/element/value/integer
			| position/cell/point ( of @word )? not coincide
			| no two @word+ same noun=point/cell/position/coordinate/location/place
			| each ( @word | @list )+ appear/occur ( in @word+ )? ( at most | no/not greater than ) once
			| each @word is listed/given/mentioned ( at most | no/not greater than ) once
			| no @word ( appear/occur/repeat | is listed/given/mentioned ) ( greater than once | twice )
			| same @word not appear/occur ( greater than once | twice )`, (*reading).distinct},
		{"increasing", sorted + ` strictly increasing`, orders(fact.Increasing)},
		{"increasing or sorted", sorted + ` increasing`, orders(fact.Increasing, fact.Sorted)},
		{"decreasing", sorted + ` strictly? decreasing`, orders(fact.Decreasing, fact.Nonincreasing)},
		{"non-decreasing", sorted + ` ( nondecreasing | non decreasing )`, orders(fact.Sorted)},
		{"non-increasing", sorted + ` ( nonincreasing | non increasing )`, orders(fact.Nonincreasing)},
		{"sorted", `sorted`, orders(fact.Sorted, fact.Nonincreasing)},
		{"order of listing", `( chronological order? | in order? from left/top/bottom/right/beginning ... $ )`,
			(*reading).listingOrder},
		{"parity or prime", `is trait=even/odd/prime | trait=even/odd/prime positive? of=integer/number/length/size/$`,
			(*reading).numberTrait},
		{"power of two", `is power of base=@expr`, func(r *reading, m statement.Match) bool {
			all := lists.Filter(r.tree.Fields, func(f *layout.Field) bool { return f.IsArray })
			if !r.named && len(all) == 1 && r.Occurs(`all/each of? element/integer/number/value`, r.before) {
				r.subject, r.named = all, true
			}
			return m.Expr("base").Equals(2) && r.named && claims(fact.PowerOfTwo)(r, m)
		}},
		{"bracket sequence", `regular/balanced/correct/valid bracket/parenthese/parenthesis sequence/string | rbs`,
			claims(fact.StringTrait, fact.Balanced)},
		{"palindrome", `is palindrome | palindromic string`, claims(fact.StringTrait, fact.Palindrome)},
		{"binary tree", `( graph/edge )? form/is/describe/represent valid/correct/rooted* binary tree
			( ( is? rooted at/in | with root at? ) vertex? root=@expr )?`, func(r *reading, m statement.Match) bool {
			return !r.Descriptive && (!m.Has("root") || m.Expr("root").Equals(1)) &&
				claims(fact.Treeness, fact.Binary)(r, m)
		}},
		{"binary tree", `( each/any vertex have ( at most | no/not greater than ) children=@expr child/children
			| ( each/any vertex have degree of? | degree of each/any vertex ) ( is? at most | is? not/no ( exceed
				| greater than ) )
				degree=@expr )`, func(r *reading, m statement.Match) bool {
			return (m.Has("children") && m.Expr("children").Equals(2) || m.Has("degree") &&
				m.Expr("degree").Equals(3)) && claims(fact.Treeness, fact.Binary)(r, m)
		}},
		{"tree", `( graph/edge/road )? form/is/describe/represent/denote/make/define/encode? some?
			valid/correct/rooted/undirected/connected/weighted* tree
			( with/of/on size? @expr vertex? )? ( with root at? vertex? @expr )? ( is? rooted at/in vertex? @expr )?`,
			claims(fact.Treeness)},
		{"joined by an edge", `connected by/with/to/component`, func(r *reading, _ statement.Match) bool {
			return r.Descriptive
		}},
		{"connected", `graph? is? connected graph?`, claims(fact.Connectivity)},
		{"acyclic", `graph? is/form/define? ( directed? acyclic graph? | dag | correct/valid? forest
			( of rooted? tree )? | ( no | not contain/have any? ) cycle )`,
			claims(fact.Acyclicity)},
		{"a shape that no rule reads", `kind=@word sequence/array/string/permutation/matrix/tree/graph`,
			(*reading).unreadShape},
	}
}

// permutationOfValues reads "a permutation of 1, 2, ..., n", in one formula or in several.
func (r *reading) permutationOfValues(m statement.Match) bool {
	var values []*expr.Expr
	for _, t := range lists.Filter(m.Get("values"), func(t statement.Token) bool { return t.Kind == statement.Math }) {
		values = append(values, t.Math.List...)
	}
	if len(values) < 3 || values[0].Op != expr.OpNumber {
		return false
	}
	if tables := lists.Filter(r.tree.Fields, isGrid); !r.named && statement.HasWord(r.before, "both") &&
		len(tables) == 2 {
		r.subject = tables
	}
	return claims(fact.Permuted)(r, m)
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
	if !r.Descriptive && r.Occurs(`number/count/amount/sum/product of`, r.sinceAnd()) {
		return r.fail() // it is not the string's length or each value that has the trait
	}
	r.claim(fact.Claim{Property: fact.NumberTrait, Traits: []string{name}, Named: r.namedNext(m)})
	return true
}

// sinceAnd is the part of the clause before the phrase at hand, unless it ends in the name of a single number.
func (r *reading) sinceAnd() []statement.Token {
	if r.named && !slices.ContainsFunc(r.subject, func(f *layout.Field) bool { return f.IsText() || f.IsArray }) {
		return nil
	}
	return slices.Concat(lists.Last(cutAtJoints(r.before))...)
}

// parity reads "i+j is even".
func (r *reading) parity(e *expr.Expr, name string) bool {
	if e == nil || name != fact.Even && name != fact.Odd {
		return false
	}
	value, ok := r.scope.Resolve(e)
	if ok {
		r.add(hasParity(value, name == fact.Odd))
	}
	return ok
}

func hasParity(e *expr.Expr, isOdd bool) fact.Fact {
	remainder := expr.Number(0)
	if isOdd {
		remainder = expr.Number(1)
	}
	return fact.Require(expr.Binary(expr.OpMod, e, expr.Number(2)), "==", remainder)
}
