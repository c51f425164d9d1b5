package rules

import (
	"slices"
	"strings"

	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const (
	// promiseWords mark a sentence as a constraint, whatever else it says.
	promiseWords = "guarantee constraint assume ensure promise condition restriction satisfy unreadable"
	// restrictingWords deny, count, compare or judge. A sentence that restricts the input seldom does without one.
	restrictingWords = "no not none never neither nor without all each any both either only always ever exactly " +
		"least most same equal distinct less greater exceed between except once twice exist such enough sum total " +
		"must should valid correct consistent possible empty free inside outside within adjacent connected reach " +
		"reachable sorted increasing decreasing even odd prime coprime divisible positive negative nonzero " +
		"nonempty integer permutation tree convex parallel intersect overlap coincide touch random randomly " +
		"generated obtained result form belong lie"
	// formatWords are all that it takes to say how the values are laid out.
	formatWords = "no not without any other or exactly between separator whitespace delimiter decimal notation " +
		"character digit letter string word row matrix " +
		"located newline end extra may can consecutive adjacent another similar same sensitive"
)

// harmlessKind names the way in which a sentence that no rule understood leaves the input free, or gives "".
// Each kind needs a sign of its own: the mere lack of restricting words proves nothing.
func (r *reading) harmlessKind() string {
	if statement.HasWord(r.Source.Tokens, promiseWords) || r.isPromised() || isForeign(r.Tokens) {
		return ""
	}
	switch {
	case r.onlyPermits():
		return "permission"
	case r.tellsMeaning():
		return "meaning of a value"
	case r.computesOthers():
		return "definition"
	case r.bindsOthers():
		return "explanation"
	case len(r.out.Claims) > 0 || len(statement.RelationSymbols(r.Tokens)) > 0:
		return ""
	case r.Begins(`so? you ( should/must/need/have/will | is to ) to? find/output/print/answer/calculate/compute/`+
		`solve/process/execute/perform/determine | you get/receive @expr point`, r.Tokens),
		r.Begins(`after/for/then ... , you? print/output | @word+ can/may is output/printed`, r.Tokens):
		return "advice"
	case r.tellsFormat():
		return "format"
	case len(r.found) == 0 && (r.namesMeaning() || r.narrates()):
		return "explanation"
	case len(r.found) == 0 && r.isPlainProse():
		return "plain prose"
	}
	return ""
}

func (r *reading) tellsMeaning() bool {
	isEntry := r.Begins(`@literal ( if | $ | : )`, r.Tokens) && len(r.scope.FieldsIn(r.Tokens)) == 0 && r.isListed() &&
		!statement.HasWord(r.Tokens, "only always exactly least most")
	return isEntry || r.decodesValue(r.Tokens) || r.Begins(`otherwise/else`, r.Tokens) && r.followsDecoding() ||
		r.listsCodes()
}

// isPromised reports whether the sentence stands below "It is guaranteed that:" or the like.
func (r *reading) isPromised() bool {
	for _, s := range slices.Backward(r.input[:max(0, slices.Index(r.input, r.Source))]) {
		if strings.HasSuffix(s.Text, ":") {
			return statement.HasWord(s.Tokens, promiseWords+" hold true property known")
		}
	}
	return false
}

// isListed reports whether a sentence that ends with a colon stands between this one and the latest field.
func (r *reading) isListed() bool {
	from := slices.Index(r.input, r.tree.Fields[max(r.Visible, 1)-1].Source)
	to := slices.Index(r.input, r.Source)
	return 0 <= from && from < to && slices.ContainsFunc(r.input[from:to], func(s *statement.Sentence) bool {
		return strings.HasSuffix(s.Text, ":")
	})
}

// computesOthers recognises "the i-th point has x_i = a_i / b_i", where x is not in the input.
func (r *reading) computesOthers() bool {
	isRange := func(t statement.Token) bool {
		return len(r.scope.FieldsIn([]statement.Token{t})) <= 1 && len(t.Math.Chains) == 1 &&
			len(t.Math.Chains[0].Groups) == 3 && r.scope.IsRunning(t.Math.Chains[0].Groups[1][0])
	}
	isComputed := func(t statement.Token) bool {
		if !t.Math.IsEquation() || len(t.Math.Chains) != 1 {
			return false
		}
		left, right := t.Math.Chains[0].Groups[0][0], t.Math.Chains[0].Groups[1][0]
		return left.Op == expr.OpSymbol && len(left.Args) == 1 && r.scope.IsRunning(left.Args[0]) &&
			right.Op >= expr.OpAdd && !slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool {
			return f.Base == left.Name && (f.IsSequence() || !f.IsScalar())
		})
	}
	relations := lists.Filter(r.Tokens, statement.Token.IsRelation)
	return slices.ContainsFunc(relations, isComputed) && !restricts(r.Tokens, "each all") &&
		!slices.ContainsFunc(relations, func(t statement.Token) bool {
			return !isComputed(t) && !isRange(t)
		})
}

// bindsOthers recognises "if a = 1, k must be at least x", where k is not in the input.
func (r *reading) bindsOthers() bool {
	m, ok := r.Prefix(`if @relation then? name=@list ( is not? equal to | `+comparison+` ) @expr? $`, r.Tokens)
	return ok && m.Expr("name") != nil && r.isUnknown(m.Expr("name")) && len(m.Expr("name").Args) == 0 &&
		!expr.IsIndexLetter(m.Expr("name").Name)
}

// isForeign finds another language, whose constraints no rule would notice.
func isForeign(tokens []statement.Token) bool {
	return slices.ContainsFunc(tokens, func(t statement.Token) bool {
		return t.Kind == statement.Word && t.Text[0] > 'z'
	})
}

// onlyPermits tells "the string can start with 0" from "the string can be sorted" and "x can be 1 or 2".
func (r *reading) onlyPermits() bool {
	const (
		possible = `please? note? that? however? it is ( possible ( that | to have | for )
				| not required/necessary that )
			| ( please? note that | case )? @relation is possible/allowed $`
		modal = `can/may/might/could initially/even? ( start/begin/end/coincide/repeat/differ/touch
			| is equal/same/similar/omitted/zero | is less than @expr $ | have same/equal ) | is allowed $`
		limiting = "no not never only but however most least exactly or either unless if when so always"
	)
	if r.Begins(`please? note? that? there may/might is no @word @word? $`, r.Tokens) {
		return true
	}
	if r.Occurs(`is less than`, r.Tokens) && len(r.scope.FieldsIn(lists.Last(r.Tokens))) == 0 {
		return false // "x may be less than 5" can be a bound
	}
	if m, ok := r.Prefix(possible, r.Tokens); ok {
		return !statement.HasWord(r.Tokens[m.Length:], "but however only and") &&
			(!r.Tokens[m.Length-1].IsWord("for") || r.Occurs(`to is/have/coincide`, r.Tokens))
	}
	return r.Occurs(modal, r.Tokens) && !statement.HasWord(r.Tokens, limiting) &&
		len(statement.RelationSymbols(r.Tokens)) == 0 &&
		(!r.Occurs(`and ... is/have/contain`, r.Tokens) || r.Begins(`@word+ and @word @word? is allowed $`, r.Tokens))
}

// decodesValue recognises "the lamp is on if s_i = 1": the element of a list is tested, and
// what follows from it names nothing else in the input.
func (r *reading) decodesValue(tokens []statement.Token) bool {
	fields := r.scope.FieldsIn(tokens)
	if !statement.HasWord(tokens, "if iff") || len(fields) > 1 || statement.HasWord(tokens, "all each always exist") {
		return false
	}
	if len(fields) == 0 {
		return r.Occurs(`( if and only if | iff ) ... corresponding/ith ... is ( @literal | @expr ) $`, tokens)
	}
	formulas := lists.Filter(tokens, func(t statement.Token) bool {
		return len(r.scope.FieldsIn([]statement.Token{t})) > 0
	})
	isTest := func(t statement.Token) bool {
		return t.IsRelation() && len(t.Math.Symbols()) <= 3 && len(lists.Filter(t.Math.Symbols(),
			func(s *expr.Expr) bool { return s.Name == fields[0].Base })) == 1
	}
	tests := 0
	for at, t := range tokens[:len(tokens)-1] {
		if t.IsWord("if iff") && isTest(tokens[at+1]) {
			tests++
		}
	}
	return (fields[0].IsArray || fields[0].IsText()) && tests == len(formulas) &&
		!statement.HasWord(tokens, "next previous character letter element value")
}

// followsDecoding reports whether an "otherwise" completes the meaning of a value.
func (r *reading) followsDecoding() bool {
	at := slices.Index(r.input, r.Source)
	return at > 0 && len(r.scope.FieldsIn(r.Tokens)) == 0 && !statement.HasWord(r.Tokens, "it they") &&
		(r.decodesValue(r.input[at-1].Tokens) || r.Begins(`if @relation`, r.input[at-1].Tokens) &&
			!restricts(r.Tokens, "not no any") && !r.Occurs(`@literal | @relation | is @expr`, r.Tokens))
}

// tellsFormat recognises a sentence on spaces, lines and notation.
func (r *reading) tellsFormat() bool {
	const signs = "separated separator space whitespace newline notation format sensitive description"
	return statement.HasWord(r.Tokens, signs) &&
		!r.Occurs(`same/no/not/other/any ... character/digit/letter/string/word/row/number/value`, r.Tokens) &&
		!slices.ContainsFunc(r.Tokens, func(t statement.Token) bool {
			return t.Kind != statement.Mark && !isFiller(t) && !t.IsWord(formatWords) &&
				(t.Kind != statement.Word || t.IsWord(restrictingWords) || !r.isAbout(t))
		})
}

// namesMeaning recognises "box i weighs w_i grams": it names one list of numbers, by an element
// that runs over it, and does not measure another part of the input.
func (r *reading) namesMeaning() bool {
	const measures = "length size count degree character letter digit element value row column line string " +
		"vertex edge child children ancestor parent leaf appear occur"
	formulas := lists.Filter(r.Tokens, func(t statement.Token) bool {
		return t.Kind == statement.Literal || t.Kind == statement.Aside ||
			t.Kind == statement.Math && (t.Expr() == nil || !r.isUnknown(t.Expr()) || !r.scope.IsRunning(t.Expr()))
	})
	isIndexed := statement.HasWord(r.Tokens, "ith") || r.Occurs(`@word @expr @word`, r.Tokens)
	if len(formulas) != 1 || !formulas[0].IsNames() || formulas[0].Expr() == nil || !isIndexed ||
		restricts(r.Tokens, "equal") || statement.HasWord(r.Tokens, measures) {
		return false
	}
	name := formulas[0].Expr()
	fields := r.scope.Lookup(name)
	return len(name.Args) == 1 && r.scope.IsRunning(name.Args[0]) && len(fields) == 1 && fields[0].IsSequence() &&
		r.isAmount(formulas[0])
}

// isAmount tells "... is w_i" and "has w_i grams" from a name that the sentence may be restricting.
func (r *reading) isAmount(name statement.Token) bool {
	at := slices.IndexFunc(r.Tokens, func(t statement.Token) bool { return t.Math == name.Math })
	switch {
	case at < 2:
		return false
	case at == len(r.Tokens)-1:
		return r.Tokens[at-1].IsWord("is to equal")
	}
	return r.Tokens[at+1].Plural && !r.Tokens[at-1].IsWord("of")
}

// narrates recognises a sentence that says what the input leaves out, what its order means, what
// a type of query does or where someone begins.
func (r *reading) narrates() bool {
	const (
		absent = `is not given/included/provided ( to you | in input )? $ | is skipped/omitted $`
		order  = `in same? order ( as | in which | that )? ( they/it is? )? given/appear/listed/follow in input
			| in order of input | in given order`
		aside = `for simplicity/convenience | in first/second/third/last/other case
			| initially? @word live/start/is at/in @word number? @expr $`
	)
	for at := range r.Tokens {
		if m, ok := r.Prefix(absent+` | `+order, r.Tokens[at:]); ok {
			return !restricts(slices.Concat(r.Tokens[:at], r.Tokens[at+m.Length:]), "all each should must always")
		}
	}
	allowed := ""
	if r.Occurs(`become equal`, r.Tokens) {
		allowed = "equal"
	}
	isOfInput := r.Begins(`initially? @word live/start/is`, r.Tokens) &&
		(r.Occurs(`@plural | it/array/string/sequence/path/route`, r.Tokens[:1]) || r.isAbout(r.Tokens[0]))
	return r.Begins(aside, r.Tokens) && !isOfInput && !restricts(r.Tokens, allowed) &&
		!slices.ContainsFunc(r.tree.Fields, isGrid)
}

// restricts reports whether the tokens hold a restricting word other than the allowed ones.
func restricts(tokens []statement.Token, allowed string) bool {
	return statement.HasWord(lists.Filter(tokens, func(t statement.Token) bool { return !t.IsWord(allowed) }),
		restrictingWords)
}
