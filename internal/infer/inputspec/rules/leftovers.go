package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// understand reads a remark of the Input section and reports whether nothing in it is left unexplained.
func (r *reading) understand() bool {
	switch {
	case r.Descriptive:
	case r.isAdvice():
		return r.took("advice")
	case r.graphSentence():
		return r.took("words about a graph")
	}
	if m, ok := r.Prefix(restatement, r.Tokens); ok && !r.Descriptive {
		all := r.Tokens
		r.Tokens = all[m.Length:]
		defer func() { r.Tokens = all }()
	}
	if !r.Descriptive && r.explains() {
		r.Descriptive, r.strength = r.took("explanation"), fact.Hinted
	}
	r.noteLetters()
	r.noteGuard()
	r.scan(r.Tokens)
	if r.Descriptive {
		return !r.failed && !r.isAlarming(r.leftover)
	}
	return !r.failed && (r.isSpent() || r.endsFormally())
}

// endsFormally recognises a sentence in words that ends with the same as a formula in parentheses.
func (r *reading) endsFormally() bool {
	isCondition := func(f fact.Fact) bool { return f.Kind == fact.Condition || f.Kind == fact.SumCap }
	formal := r.finalFormula()
	return formal != nil && (slices.ContainsFunc(r.found, isCondition) || len(r.found) > 0 && isComputation(formal)) &&
		!statement.HasWord(r.leftover, "and")
}

// finalFormula gives what the parentheses at the end hold, if that has a relation.
func (r *reading) finalFormula() []statement.Token {
	last := lists.Last(lists.Filter(r.Tokens, func(t statement.Token) bool { return t.Kind != statement.Mark }))
	if len(last) == 0 || len(statement.RelationSymbols(last[0].Inner)) == 0 {
		return nil
	}
	return last[0].Inner
}

// explains recognises a sentence that tells what the values mean, not what they may be.
func (r *reading) explains() bool {
	const (
		opening = `note? that? ( if/otherwise/here/where/else/consider/let | @list is
			| @relation mean/if/denote/indicate | @word is @literal if
			| they/this is | ... is/equal @expr $ | ith @word+ | number/value/integer @list is/equal
			| first/second/third/last number/integer/one/of
			| number/value/integer/element/character in/on/at ith | you need/have to | this query/operation/event
			| remember/recall that | not forget
			| there is edge between/from/connecting @list and/to @list $ )`
		demand = `@list is @word $ | number/value/integer? @list ( is pairwise? distinct | ` + comparison + ` ) $`
		verb   = `denote/denoting/denoted/mean/meaning/represent/representing/represented/describe/describing/correspond
			| indicate/indicating/stand/determine/show/numbered/indexed/enumerated/numerated/labeled/labelled
			| specify/define/ask
			| is given/marked by/as/with character/letter? ( @literal | dot/hash/asterisk )`
	)
	isPromise := statement.HasWord(r.Tokens, "guarantee constraint") && !r.Occurs(`type of constraint $`, r.Tokens)
	if isPromise || r.Begins(demand, r.Tokens) ||
		r.Occurs(`correspond to some | represent result`, r.Tokens) ||
		r.Begins(`... is/equal @expr $`, r.Tokens) && len(statement.RelationSymbols(r.Tokens)) == 0 &&
			!r.Begins(`if/otherwise/ith`, r.Tokens) && !r.Occurs(verb, r.Tokens) {
		return false
	}
	return r.Begins(opening, r.Tokens) || r.Occurs(verb, r.Tokens)
}

// isAlarming reports whether a description holds words that may restrict the input.
func (r *reading) isAlarming(leftover []statement.Token) bool {
	const alarming = `unreadable/guarantee/exceed/divisible/coprime/convex/collinear/obtained/generated/symmetric
		| never/always/valid
		| cactus/correct/acyclic/bipartite/clockwise/counterclockwise/intersect/overlap/coincide/except/randomly/leading
		| no/not two/three/equal/same | at least/most one/once/two/twice | exactly one/once/two/twice
		| same/equal length | power of two
		| multiple of | perfect square | of some array/permutation/tree/string/sequence/graph
		| whose gcd/product/xor/greatest
		| result of ... process/procedure/algorithm described`
	// A description of single numbers tells what the task does with them, in any words.
	const ofNumbers = `unreadable/guarantee/divisible/coprime | power of two | multiple of | perfect square`
	words := statement.Pattern(alarming)
	leftover = r.withoutTask(leftover)
	// What should be obtained is the task, not a promise.
	if at := slices.IndexFunc(leftover, func(t statement.Token) bool { return t.IsWord("obtained") }); at > 1 &&
		statement.HasWord(leftover[max(at-3, 0):at], "should need must") {
		leftover = slices.Delete(slices.Clone(leftover), at, at+1)
	}
	if len(r.Fields) > 0 &&
		!slices.ContainsFunc(r.Fields, func(f *layout.Field) bool { return !f.IsScalar() || f.IsSequence() }) {
		words = ofNumbers
	}
	if r.goesRound(leftover) {
		// Values around a circle come in a direction, which binds only the points of a polygon.
		leftover = lists.Filter(leftover, func(t statement.Token) bool {
			return !t.IsWord("clockwise counterclockwise")
		})
	}
	limitsLetters := slices.ContainsFunc(r.tree.Fields, (*layout.Field).IsText) && words != ofNumbers &&
		r.Occurs(`ith letter of @word? alphabet`, leftover)
	return limitsLetters || r.Occurs(words, leftover) || r.denies(leftover) || r.pinsCell(leftover) ||
		slices.ContainsFunc(leftover, r.isUnreadCondition) || isForeign(leftover)
}

// goesRound reports whether a direction cannot be that of a polygon's points.
func (r *reading) goesRound(leftover []statement.Token) bool {
	hasPoints := len(lists.Filter(r.tree.Fields, (*layout.Field).IsSequence)) > 1 || len(r.tree.Fields) > 5 ||
		statement.HasWord(r.Tokens, "point vertex polygon coordinate")
	return !hasPoints || len(r.Fields) == 1 && r.Fields[0].IsArray && r.Fields[0].Rows() == nil &&
		statement.HasWord(leftover, "circle ring table")
}

// withoutTask cuts a description where it turns to what must be done with the values.
func (r *reading) withoutTask(leftover []statement.Token) []statement.Token {
	const task = `you need/have/want to | to check/find/count/determine if/whether | that/which ... need/want to`
	for at, t := range leftover {
		isDuty := t.IsWord("should must") && at+1 < len(leftover) && !leftover[at+1].IsWord("is not have contain") &&
			statement.HasWord(leftover[:at], "that which it you")
		if (isDuty || !t.IsSkippable() && r.Begins(task, leftover[at:])) &&
			!statement.HasWord(leftover[at:], promiseWords) && !r.Occurs(`;`, leftover[at:]) {
			return leftover[:at]
		}
	}
	return leftover
}

// isUnreadCondition finds a formula about the line's own fields whose sign no rule reads.
func (r *reading) isUnreadCondition(t statement.Token) bool {
	if t.Kind != statement.Math || len(t.Math.List) > 0 {
		return false
	}
	atoms := t.Math.Atoms
	isOwn := func(a tex.Atom) bool {
		return a.Kind == tex.Name &&
			slices.ContainsFunc(r.Fields, func(f *layout.Field) bool { return f.Base == a.Text })
	}
	isSign := func(a tex.Atom) bool { return a.Kind == tex.Sign && lists.Among(a.Text, `\nmid \perp \notin`) }
	bars := lists.Filter(atoms, func(a tex.Atom) bool { return a.Is("|") })
	return slices.ContainsFunc(atoms, isOwn) && (len(bars) == 1 || slices.ContainsFunc(atoms, isSign))
}

// pinsCell finds a letter given to one particular cell: "square (1, 1) holds 'S'".
func (r *reading) pinsCell(leftover []statement.Token) bool {
	isCorner := func(t statement.Token) bool {
		e := t.Expr()
		return e != nil && e.Op == expr.OpTuple && expr.Join(e.Args) == "1,1" ||
			len(t.Inner) == 1 && t.Inner[0].Kind == statement.Math && expr.Join(t.Inner[0].Math.List) == "1,1"
	}
	return slices.ContainsFunc(r.Tokens, isCorner) && r.Occurs(`@literal`, leftover)
}

// denies finds an "is not", except in a legend: "if s_i = 0, the lamp is not lit".
func (r *reading) denies(leftover []statement.Token) bool {
	named := r.scope.FieldsIn(lists.Filter(r.Tokens, func(t statement.Token) bool {
		return t.Kind == statement.Math && t.Math.IsEquation()
	}))
	isLegend := statement.HasWord(r.Tokens, "if otherwise whether mean") &&
		(r.Occurs(`ith character/letter/digit`, r.Tokens) ||
			slices.ContainsFunc(named, func(f *layout.Field) bool { return f.IsText() || f.IsArray }))
	isLegend = isLegend || r.Occurs(`@literal mean/denote/represent/indicate`, r.Tokens)
	// Of a count, "the number of digits that are not used" says only what is counted.
	if isLegend || r.deniesOfStory(leftover) || r.Begins(
		`—? denoting/representing? ( number/count of )? @plural ( that/which | for which ... ) is not`, leftover) {
		return r.Occurs(`is not ( @expr | @literal | equal )`, leftover)
	}
	return r.Occurs(`is not | not is among/present`, leftover)
}

// deniesOfStory recognises "the digits that were not used". It could restrict the values only by
// tying them to another list, so there must be none.
func (r *reading) deniesOfStory(leftover []statement.Token) bool {
	hasOtherList := slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool {
		return (f.IsText() || f.IsSequence()) && !slices.Contains(r.Fields, f)
	})
	isOfCount := len(r.Fields) == 1 && r.tree.IsCount(r.Fields[0])
	return len(r.Fields) == 1 && (isOfCount || !hasOtherList) &&
		!slices.ContainsFunc(leftover, func(t statement.Token) bool { return t.IsWord("sorted connected") }) &&
		r.Occurs(`is not used/included/counted/known/taken/chosen/erased/removed`, leftover)
}

// isSpent reports whether the words that no rule took add nothing to what the rules found.
func (r *reading) isSpent() bool {
	listsLetters := r.listsLetters()
	saidSomething := listsLetters || r.saidSomething()
	if r.Occurs(`@list is in/one | contain/have @list $`, r.leftover) && !r.Begins(`each character`, r.Tokens) ||
		!saidSomething && r.promisesSomething() || r.countsSome() || r.singlesOut() {
		return false
	}
	return !slices.ContainsFunc(r.withoutApposition(), func(t statement.Token) bool {
		switch {
		case listsLetters && r.isOfListing(t), t.IsWord("always") && saidSomething && !r.hasUpdates():
			return false
		case t.Kind == statement.Math:
			isConstant := len(t.Math.Symbols()) == 0
			return len(t.Math.List) == 0 || isConstant && !statement.HasWord(r.leftover, "line root rooted")
		case t.Kind != statement.Word:
			return t.Kind == statement.Literal
		}
		return !isFiller(t) && (!saidSomething || !r.namesThings(t))
	})
}

// singlesOut recognises "the given runner has a unique score", which leaves the others free to tie.
func (r *reading) singlesOut() bool {
	return r.Occurs(`have distinct`, r.Tokens) && !statement.HasWord(r.Tokens, "all each any no and they") &&
		!r.Occurs(`have distinct @plural | @plural ... have distinct | @list have distinct`, r.Tokens)
}

// isOfListing reports whether a token may be left over in a sentence that lists a string's characters.
func (r *reading) isOfListing(t statement.Token) bool {
	return t.Kind != statement.Word || t.IsWord(letterWords) || t.IsWord("possible allowed include used") ||
		t.IsWord("no not any other except than apart") && r.Occurs(noOtherLetters, r.Tokens)
}

func (r *reading) namesThings(word statement.Token) bool {
	return !word.IsWord(logicWords) && (word.IsWord(rowNouns+" "+structureWords) || r.isAbout(word))
}

// hasUpdates reports whether "always" may mean "after every change" rather than "in every test".
func (r *reading) hasUpdates() bool {
	return slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool { return f.Rows() != nil }) ||
		slices.ContainsFunc(r.input, func(s *statement.Sentence) bool {
			return statement.HasWord(s.Tokens, "query operation update command event move")
		})
}

// withoutApposition drops the nouns of "all the energy levels e", which the name after them makes plain.
func (r *reading) withoutApposition() []statement.Token {
	m, ok := r.Prefix(`( it is guarantee that? )? all/each? nouns=( @word? @plural ) name=@list is`, r.Tokens)
	if !ok || !r.saidSomething() || statement.HasWord(m.Get("nouns"), restrictingWords) ||
		!lists.Last(m.Get("name"))[0].IsNames() {
		return r.leftover
	}
	return lists.Filter(r.leftover, func(t statement.Token) bool {
		return t.Kind != statement.Word || !statement.HasWord(m.Get("nouns"), t.Text)
	})
}

func (r *reading) saidSomething() bool {
	return r.isSettled || len(r.found) > 0 || r.hasClaim(func(fact.Claim) bool { return true })
}

const noOtherLetters statement.Pattern = `no/not contain/have? any? other? character/letter
	other? except/besides/than/apart`

// listsLetters tells "s consists of 0 and 1" from "s contains 1", which demands a 1.
func (r *reading) listsLetters() bool {
	hasText := slices.ContainsFunc(r.subject, (*layout.Field).IsText) || r.notedLetters()
	return hasText && !r.Occurs(`ith letter of @word? alphabet`, r.Tokens) &&
		r.Occurs(`consist/only/either/lowercase/uppercase/nonempty | each/all of? these/its? character/letter/cell
			| character/letter/digit/them ... is ( one of | @literal+ or @literal )
			| is binary string? $ | is made up? of
			| possible/allowed character/letter is | @relation or @literal $ | `+noOtherLetters,
			r.Tokens) &&
		!r.Occurs(`only one/once | only @expr character/letter @literal`, r.Tokens)
}

// promisesSomething reports whether a sentence of nothing but common words still has a
// point to make, as "it is guaranteed that the array has x" does.
func (r *reading) promisesSomething() bool {
	isDenial := r.Occurs(`is not guarantee`, r.Tokens) && len(r.leftover) == 0 && !r.Occurs(`is guarantee`, r.Tokens)
	if isDenial || r.Occurs(`is integer/number $`, r.Tokens) {
		return false
	}
	named := lists.Filter(r.scope.FieldsIn(r.leftover), func(f *layout.Field) bool { return f.Order > 0 })
	return statement.HasWord(r.Tokens, "guarantee") && !r.Occurs(`guarantee that? $ | no guarantee on`, r.Tokens) ||
		len(named) > 0 && !statement.HasWord(r.Tokens, "follow next line description")
}

// isAbout reports whether a word is one of the Input section's names for things, like "city".
func (r *reading) isAbout(word statement.Token) bool {
	return slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool { return describes(f.Line, word) })
}

// structureWords name what any input is made of.
const structureWords = "vertex graph edge root rooted structure correct valid version size index matrix undirected " +
	"bidirectional listed inclusively string " +
	"lie start located situated length at system network make grid board"

// logicWords change what a sentence demands, so they never pass as mere names of things.
const logicWords = "no not or if least most exactly same equal sum can exist only than between except some any product"

func isFiller(t statement.Token) bool {
	return t.IsWord("it is guarantee that and also all each of in on for the given input testcase test case " +
		"description " +
		"follow followed presented themselve specifically formally particular detail detailed new case shown finally " +
		"please like we know corresponding one independently next then this these those their its they them there " +
		"here below contain consist have multiple several " +
		"line one two three four five single separate separated space spaced by with as to you do will must " +
		"should note " +
		"additional additionally constraint constrain restriction similarly moreover furthermore besides " +
		"addition both " +
		"value number integer element array sequence list form format data described describe describing " +
		"written come go " +
		"blank empty before after front preceded independent problem statement above respectively per hold satisfy " +
		"condition file which specified represented provided order itself ith solve answer need set first over " +
		"inclusive " +
		"satisfied met true inequality " +
		"indeed assurance collection known assume well query operation type kind way standard from consecutive finally")
}

// isComputation tells "|x - 1| + |y - 1| > d" from a plain range, which may stand beside any words.
func isComputation(tokens []statement.Token) bool {
	if len(tokens) != 1 || !tokens[0].IsRelation() || len(tokens[0].Math.Chains) != 1 {
		return false
	}
	return len(tokens[0].Math.Chains[0].Signs) == 1 && len(tokens[0].Math.Symbols()) > 2
}
