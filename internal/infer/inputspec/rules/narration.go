package rules

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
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
	case r.decodesValue(r.Tokens):
		return "meaning of a value"
	case len(r.out.Claims) > 0 || len(statement.RelationSymbols(r.Tokens)) > 0:
		return ""
	case r.Begins(`so? you ( should/must/need/have/will | is to ) to? find/output/print/answer/calculate/compute/`+
		`solve/process/execute/perform/determine | you get/receive @expr point`, r.Tokens),
		r.Begins(`after/for/then ... , you? print/output | @word+ can/may is output/printed`, r.Tokens):
		return "advice"
	case r.tellsFormat():
		return "format"
	case len(r.found) == 0 && r.narrates():
		return "explanation"
	case len(r.found) == 0 && r.isPlainProse():
		return "plain prose"
	}
	return ""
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
