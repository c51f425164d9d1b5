package infer

import (
	"slices"
	"strconv"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// strength is how surely a word such as "distinct" was said of the input.
type strength uint8

const (
	// hinted words stand in a description or in the story, where they may be about
	// something else. A sample that breaks the property shows that they are.
	hinted strength = iota
	// stated words are the point of a sentence of their own, and must be used.
	stated
)

type property uint8

const (
	distinctness property = iota
	permutation
	ordering
	numberTrait // even, odd or prime
	stringTrait // balanced or palindrome
	treeness
	connectivity
	simplicity
	acyclicity
	occurrence
	powerOfTwo
	fewLetters
)

// claim is a property said of something, to be matched with fields once their bounds are known.
type claim struct {
	property property
	// traits are the modifiers that it may mean, strictest first.
	traits []string
	// count is the k of "the first k letters".
	count *expr.Expr
	// named were named by a formula; otherwise subject is a guess.
	named, subject []*Field
	// ofRows is set when whole rows are meant, ofPair when the numbers within one line are.
	ofRows, ofPair bool
	// introduces is set when the word stands beside the fields' own introduction.
	introduces bool
	// isFromInput is set for a count of letters that the Input section gives.
	isFromInput bool
	strength    strength
	source      *statement.Sentence
}

func (r *reading) claim(c claim) {
	if c.named == nil && r.named {
		c.named = r.subject
	}
	c.subject, c.strength, c.source = r.subject, r.strength, r.source
	c.introduces = len(r.fields) > 0
	r.out.claims = append(r.out.claims, c)
}

func claims(p property, traits ...string) func(*reading, statement.Match) bool {
	return func(r *reading, _ statement.Match) bool {
		r.claim(claim{property: p, traits: traits})
		return true
	}
}

func claimRules() []phraseRule {
	const sorted = `( sorted/ordered/given/listed? in/by? )`
	return []phraseRule{
		{"things that are counted", `number/count/amount of distinct/even/odd/prime/connected/permutation`, func(r *reading, _ statement.Match) bool { return r.descriptive }},
		{"each value once", `each @word? from? @list? ( from/between @expr to/and @expr )? ( appear/occur | is used )? ( in this? @word? @list? )? exactly once`, claims(permutation)},
		{"permutation", `permutation ( of length/size @expr )? ( of? all? integer/number? from? @expr to/through @expr )?`, claims(permutation)},
		{"distinct", `pairwise/mutually? distinct noun=@word? | no two @word+ is equal/same/identical | no two @word+ coincide | no duplicate | no @word is repeated/duplicated | no two? equal/identical/repeated number/element/value/integer
			| no two @word+ same noun=point/cell/position/coordinate/location/place | each ( @word | @list )+ appear/occur ( in @word+ )? ( at most | no/not greater than ) once
			| each @word is listed/given/mentioned ( at most | no/not greater than ) once | no @word appear/occur/repeat ( greater than once | twice )`, (*reading).distinct},
		{"increasing", sorted + ` strictly increasing`, claims(ordering, traitIncreasing)},
		{"increasing or sorted", sorted + ` increasing`, claims(ordering, traitIncreasing, traitSorted)},
		{"decreasing", sorted + ` strictly? decreasing`, claims(ordering, traitDecreasing, traitNonincreasing)},
		{"non-decreasing", sorted + ` ( nondecreasing | non decreasing )`, claims(ordering, traitSorted)},
		{"non-increasing", sorted + ` ( nonincreasing | non increasing )`, claims(ordering, traitNonincreasing)},
		{"sorted", `sorted`, claims(ordering, traitSorted, traitNonincreasing)},
		{"order of listing", `( chronological order? | in order? from left/top/bottom/right/beginning ... $ )`, (*reading).listingOrder},
		{"parity or prime", `is trait=even/odd/prime | trait=even/odd/prime positive? of=integer/number/length/size/$`, (*reading).numberTrait},
		{"power of two", `is power of base=@expr`, func(r *reading, m statement.Match) bool {
			return m.Expr("base").Equals(2) && r.named && claims(powerOfTwo)(r, m)
		}},
		{"bracket sequence", `regular/balanced/correct/valid bracket/parenthese/parenthesis sequence/string | rbs`, claims(stringTrait, traitBalanced)},
		{"palindrome", `is palindrome | palindromic string`, claims(stringTrait, traitPalindrome)},
		{"tree", `( graph/edge/road )? form/is/describe/represent/denote/make/define? valid/correct/rooted/undirected/connected/weighted* tree
			( with/of/on size? @expr vertex? )? ( with root at? vertex? @expr )? ( is? rooted at/in vertex? @expr )?`, claims(treeness)},
		{"joined by an edge", `connected by/with/to/component`, func(r *reading, _ statement.Match) bool { return r.descriptive }},
		{"connected", `graph? is? connected graph?`, claims(connectivity)},
		{"acyclic", `graph? is? ( directed? acyclic graph? | dag | forest | ( no | not contain/have any? ) cycle )`, claims(acyclicity)},
	}
}

const rowNouns = "point pair cell position coordinate segment edge road row line query triple location interval place"

func (r *reading) distinct(m statement.Match) bool {
	isTuple := slices.ContainsFunc(r.before, func(t statement.Token) bool { return t.Expr() != nil && t.Expr().Op == expr.OpTuple })
	named := r.namedNext(m)
	ofPair := statement.HasWord(m.Get("noun"), "integer number vertex index") && len(r.fields) > 1 || len(named) == 2 && statement.HasWord(r.before, "two")
	ofRows := isTuple || statement.HasWord(slices.Concat(r.before, r.rest[:m.Length]), rowNouns) && (!r.named || r.subject[0].isSequence())
	if noun := m.Get("noun"); len(noun) > 0 && noun[0].IsWord("from") {
		return false // "different from" compares two particular things
	}
	r.claim(claim{property: distinctness, named: named, ofPair: ofPair, ofRows: ofRows && !ofPair})
	return true
}

// namedNext lists the fields named just after a phrase, as in "distinct integers a and b".
func (r *reading) namedNext(m statement.Match) []*Field {
	names, _ := r.Prefix(`positive? integer/number? names=( @list and? )+`, r.rest[m.Length:])
	return r.scope.fieldsIn(lists.Filter(names.Get("names"), statement.Token.IsNames))
}

// listingOrder may only say which line is which, or may mean that some coordinate grows.
func (r *reading) listingOrder(m statement.Match) bool {
	if slices.ContainsFunc(r.rest[:m.Length], statement.Token.IsRelation) || len(statement.RelationSymbols(r.rest[:m.Length])) > 0 {
		return false
	}
	r.claim(claim{property: ordering, traits: []string{traitIncreasing, traitSorted}})
	r.out.claims[len(r.out.claims)-1].strength = hinted
	return true
}

func (r *reading) numberTrait(m statement.Match) bool {
	word := m.Get("trait")
	name := word[len(word)-1].Text
	if n := len(r.before); n > 0 && r.rest[0].IsWord("is") && r.before[n-1].Kind == statement.Math && !r.before[n-1].IsNames() && !statement.HasWord(r.before, "if") {
		return r.parity(r.before[n-1].Expr(), name) || r.fail()
	}
	r.claim(claim{property: numberTrait, traits: []string{name}, named: r.namedNext(m)})
	return true
}

// parity reads "i+j is even".
func (r *reading) parity(e *expr.Expr, name string) bool {
	remainder := slices.Index([]string{traitEven, traitOdd}, name)
	if e == nil || remainder < 0 {
		return false
	}
	value, ok := r.scope.resolve(e)
	if ok {
		r.add(require(expr.Binary(expr.OpMod, value, expr.Number(2)), "==", expr.Number(int64(remainder))))
	}
	return ok
}

// claimContext is what the rest of the statement adds to the meaning of a claim.
type claimContext struct {
	hints
	// mayRepeat is set once the statement has said that some values need not differ.
	mayRepeat bool
}

// settleClaims uses each claim, or dismisses it, or reports its sentence.
func (d *draft) settleClaims(all []claim, context claimContext) {
	for _, c := range all {
		if v := d.settle(c, context); v == unsayable || v == refuted && c.strength == stated {
			d.ignore(c.source)
		}
	}
}

func (d *draft) settle(c claim, context claimContext) verdict {
	switch c.property {
	case distinctness:
		return d.settleDistinct(c, context)
	case permutation:
		return d.settlePermutation(c)
	case ordering:
		return d.tryEach(c, d.candidates(c, func(f *Field) bool {
			return f.isSequence() || f.isText() && c.strength == stated && slices.Contains(c.named, f) && f.rows() == nil
		}))
	case numberTrait:
		return d.settleNumberTrait(c)
	case stringTrait:
		return d.tryEach(c, d.candidates(c, (*Field).isText))
	case occurrence:
		return d.settleOccurrence(c)
	case powerOfTwo:
		return d.settlePowerOfTwo(c)
	case fewLetters:
		return d.settleFewLetters(c)
	case treeness:
		return d.settleTree()
	case connectivity:
		if c.strength == stated && context.isDirected && len(d.graphs()) > 0 {
			return unsayable // it may mean strongly connected
		}
		return d.settleGraphTrait(c, traitConnected)
	case acyclicity:
		return d.settleGraphTrait(c, traitAcyclic)
	}
	if !d.hasEdges() {
		return d.unlessVertices()
	}
	return holds
}

// candidates are the fields that a claim may be about: those it names, else those
// beside it, else any that could have the property.
func (d *draft) candidates(c claim, fits func(*Field) bool) []*Field {
	for _, fields := range [][]*Field{c.named, c.subject} {
		if fields = lists.Filter(fields, fits); len(fields) > 0 {
			return lists.Filter(fields, func(f *Field) bool { return !d.isEdgeField(f) })
		}
	}
	all := lists.Filter(d.fields, func(f *Field) bool { return fits(f) && !d.isEdgeField(f) })
	// "n distinct points" speaks of what n counts.
	counted := lists.Filter(all, func(f *Field) bool { return f.length() != nil && slices.Contains(c.subject, latestField(f.length())) })
	if len(counted) > 0 {
		return counted
	}
	return all
}

// tryEach gives the trait to every field that has it in the samples. The one that the
// statement meant is surely among them; any other is only narrowed.
func (d *draft) tryEach(c claim, fields []*Field) verdict {
	result := refuted
	for _, f := range fields {
		for _, name := range c.traits {
			v := holds
			if !d.implies(f, name) {
				v = d.try(c.source, trait(f, name))
			}
			result = result.or(v)
			if v == holds {
				break
			}
		}
	}
	return result
}

// or combines the verdicts on the possible meanings of one claim.
func (v verdict) or(other verdict) verdict {
	if v == refuted || other == unsayable {
		return other
	}
	return v
}

func (d *draft) implies(f *Field, name string) bool {
	stricter := map[string]string{
		traitDistinct:      "permutation increasing decreasing all-distinct",
		traitSorted:        traitIncreasing,
		traitNonincreasing: traitDecreasing,
	}
	return d.hasTrait(f, name+" "+stricter[name])
}

func (d *draft) settleNumberTrait(c claim) verdict {
	fields := c.named
	if len(fields) == 0 {
		fields = c.subject
	}
	result := d.tryEach(c, lists.Filter(fields, func(f *Field) bool { return f.kind == kindInteger }))
	for _, f := range lists.Filter(fields, (*Field).isText) {
		remainder := slices.Index([]string{traitEven, traitOdd}, c.traits[0])
		result = result.or(d.try(c.source, require(expr.Binary(expr.OpMod, expr.Call("len", f.ref()), expr.Number(2)), "==", expr.Number(int64(remainder)))))
	}
	return result
}

func (d *draft) settlePowerOfTwo(c claim) verdict {
	result := refuted
	for _, f := range lists.Filter(c.named, func(f *Field) bool { return f.kind == kindInteger }) {
		span := d.limits()[f].span
		powers := fact{kind: factChoices, field: f}
		for power := int64(1); power > 0 && float64(power) <= span.high; power *= 2 {
			if float64(power) >= span.low {
				powers.choices = append(powers.choices, strconv.FormatInt(power, 10))
			}
		}
		result = result.or(d.try(c.source, powers))
	}
	return result
}

func (d *draft) settlePermutation(c claim) verdict {
	limits := d.limits()
	result := refuted
	for _, f := range d.candidates(c, (*Field).isSequence) {
		l := limits[f]
		isFull := len(l.highs) == 0 || l.span.low == 1 && len(l.highs) == 1 && l.highs[0].String() == f.length().String()
		fromZero := l.span.low == 0 && len(l.highs) == 1 && l.highs[0].Plus(1).String() == f.length().String()
		switch {
		case isFull && len(l.lows) < 2:
			result = result.or(d.try(c.source, trait(f, traitPermutation)))
		case fromZero || slices.Contains(c.named, f) && d.implies(f, traitDistinct):
			result = result.or(d.try(c.source, trait(f, traitDistinct)))
		case l.span.low < 1 && len(l.highs) > 0 && latestField(l.highs[0]) != nil && !d.hasFact(func(t fact) bool { return t.text == traitPermutation }):
			return unsayable // perhaps a permutation with holes, which no sample can refute
		}
	}
	return result
}

func (d *draft) settleTree() verdict {
	if d.hasTree() {
		return holds
	}
	if len(d.graphs()) > 0 {
		return refuted
	}
	return d.unlessVertices()
}

// unlessVertices dismisses talk of a graph that the input cannot be describing. Numbers
// up to a variable may be vertices in a form that no rule knows.
func (d *draft) unlessVertices() verdict {
	limits := d.limits()
	if slices.ContainsFunc(d.fields, func(f *Field) bool {
		return f.isSequence() && slices.ContainsFunc(limits[f].highs, func(high *expr.Expr) bool { return latestField(high) != nil })
	}) {
		return unsayable
	}
	return refuted
}

func (d *draft) settleGraphTrait(c claim, name string) verdict {
	result := refuted
	if d.hasTree() {
		result = holds
	}
	for _, n := range d.graphs() {
		result = result.or(d.try(c.source, blockTrait(n, name)))
	}
	return result
}
