package rules

import (
	"cmp"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const (
	letterNoun statement.Pattern = `( lowercase/uppercase/small/capital/latin/binary/decimal/and/or )*
		character/letter/digit/bracket/zero`
	ofString statement.Pattern = `( of each/this/these/all/both/given* string/word/line/sequence/name/number/it/them?
		@list? ( and @list )? )?`
)

func stringRules() []phraseRule {
	return []phraseRule{
		{"range of lengths", `length/size ` + ofString + ` ` + span + ` character/letter?`, (*reading).lengthRange},
		{"letters long", span + ` character/letter long`, (*reading).lengthRange},
		{"limit on the length", `length/size ` + ofString + ` of? ` + comparison + ` character/letter?`,
			(*reading).lengthLimit},
		{"exact length", `length/size ` + ofString + ` is? ( equal to? )? exactly? size=@expr`, (*reading).exactLength},
		{"range of letter counts", `( at least | no/not less than ) low=@expr and ( at most | no/not greater than )
			high=@expr ` + letterNoun, (*reading).lengthRange},
		{"an end of a string", `end=first/last ( and end=last )? character/letter/digit ` + ofString + `
			( is always? not=not? ( equal to )? | not=not? equal to? ) value=( @literal | @expr )
			| always? not=not? end=start/begin/end ( and end=end )? with character/letter/digit?
			value=( @literal | @expr )`, (*reading).stringEnd},
		{"range of letter counts", span + ` ` + letterNoun, (*reading).lengthRange},
		{"limit on the letters", comparison + ` ` + letterNoun, (*reading).lengthLimit},
		{"first letters", `first count=@expr @word`, (*reading).firstLetters},
		{"count of letters", `exactly? size=@expr ` + letterNoun, (*reading).exactLength},
		{"range of letters", `from/between? low=( @literal | @expr ) to/through/— high=( @literal | @expr ) inclusive?`,
			(*reading).letterRange},
		{"equal lengths", `same/equal length | length ` + ofString + ` is same/equal`, (*reading).equalLengths},
	}
}

// texts are the strings that a phrase may be measuring.
func (r *reading) texts() []*layout.Field {
	if texts := lists.Filter(r.subject, (*layout.Field).IsText); len(texts) > 0 || r.Descriptive && len(r.Fields) > 0 {
		return texts
	}
	return lists.Filter(r.topic(), (*layout.Field).IsText)
}

// measured is like texts, but heeds the names in "the length of s".
func (r *reading) measured(m statement.Match) []*layout.Field {
	for _, t := range r.Tokens {
		named := lists.Filter(r.scope.FieldsIn([]statement.Token{t}), (*layout.Field).IsText)
		if t.IsNames() && len(named) > 0 && len(r.Fields) == 0 && !r.named {
			r.subject = named
		}
	}
	if limit := m.Get("limit"); len(limit) > 0 && limit[len(limit)-1].IsWord("one") {
		return nil
	}
	return r.texts()
}

// stringEnd fixes or forbids the letters at an end of a string.
func (r *reading) stringEnd(m statement.Match) bool {
	texts, value := r.texts(), lists.Last(m.Get("value"))[0]
	letters := cmp.Or(r.letterNamed(m.Get("value")), unquoted(value.Text))
	if r.Descriptive || len(texts) != 1 || texts[0].IsArray || texts[0].Rows() != nil || letters == "" ||
		len(letters) > 1 && (m.Has("not") || value.Kind != statement.Literal) || r.Begins(`or`, r.rest[m.Length:]) {
		return false
	}
	sign, f := "==", texts[0]
	if m.Has("not") {
		sign = "!="
	}
	for at, letter := range strings.Split(letters, "") {
		pin := func(place *expr.Expr) {
			r.add(fact.Require(layout.ElementAt(f, place), sign, &expr.Expr{Op: expr.OpLiteral, Name: letter}))
		}
		if statement.HasWord(m.Get("end"), "first start begin") {
			pin(expr.Number(int64(at + 1)))
		}
		if statement.HasWord(m.Get("end"), "last end") {
			pin(expr.Call("len", f.Ref()).Plus(int64(at + 1 - len(letters))))
		}
	}
	if len(letters) > 1 {
		r.add(fact.AtMost(expr.Number(int64(len(letters))), expr.Call("len", f.Ref())))
	}
	return true
}

func (r *reading) lengthRange(m statement.Match) bool {
	texts := r.measured(m)
	for _, f := range texts {
		if !r.relate(m.Expr("low"), "<=", expr.Call("len", f.Ref())) ||
			!r.relate(expr.Call("len", f.Ref()), "<=", m.Expr("high")) {
			return r.fail()
		}
	}
	return len(texts) > 0
}

func (r *reading) lengthLimit(m statement.Match) bool {
	if r.Begins(`@literal | @expr`, r.rest[m.Length:]) {
		return r.fail() // "at most k characters '0'" counts some letters only
	}
	texts := r.measured(m)
	return len(texts) > 0 &&
		!slices.ContainsFunc(texts, func(f *layout.Field) bool { return !r.compared(expr.Call("len", f.Ref()), m) })
}

func (r *reading) exactLength(m statement.Match) bool {
	size, ok := r.scope.Resolve(m.Expr("size"))
	if r.rest[0].IsWord("exactly one two") && len(r.Fields) == 0 && !statement.HasWord(r.before, "consist") &&
		r.Begins(`@literal`, r.rest[m.Length:]) {
		return r.fail() // "exactly one character '#'" counts that letter
	}
	if !ok || r.Begins(`@expr zero and @expr one | exactly @expr zero and @expr one`, r.rest) ||
		size.Op == expr.OpMul && statement.HasWord(r.before, "grid board matrix table field map") ||
		size.Op == expr.OpVar && !layout.FieldOf(size).IsScalar() {
		return false
	}
	texts := lists.Filter(r.measured(m), func(f *layout.Field) bool {
		return (f.Size == nil || !r.Descriptive) && !f.IsArray
	})
	// In "a of length n and b of length m" each length goes to the string that has none yet.
	texts = lists.Filter(texts, func(f *layout.Field) bool {
		return !slices.ContainsFunc(r.found, func(t fact.Fact) bool { return t.Field == f && t.Kind == fact.High })
	})
	for _, f := range texts {
		r.compare(expr.Call("len", f.Ref()), "=", size)
	}
	return len(r.texts()) > 0
}

func (r *reading) equalLengths(statement.Match) bool {
	texts := lists.Filter(r.tree.Fields, (*layout.Field).IsText)
	if named := lists.Filter(r.scope.FieldsIn(r.Tokens), (*layout.Field).IsText); len(named) > 1 {
		texts = named
	} else if len(named)+len(r.Fields) == 0 && r.Descriptive &&
		!statement.HasWord(r.Tokens, "string word line number") {
		return false // the story speaks of other things
	}
	if len(texts) < 2 || slices.ContainsFunc(texts, func(f *layout.Field) bool { return f.Rows() != nil }) {
		return false
	}
	for _, f := range texts[1:] {
		r.compare(expr.Call("len", f.Ref()), "=", expr.Call("len", texts[0].Ref()))
	}
	return true
}

func (r *reading) firstLetters(m statement.Match) bool {
	count, ok := m.Expr("count").Constant()
	if len(r.texts()) == 0 ||
		!statement.HasWord(r.rest[:min(len(r.rest), m.Length+2)], "letter alphabet latin lowercase uppercase digit") {
		return false
	}
	if !ok && r.Begins(`first @expr letter? of? lowercase/uppercase/small/capital/latin/alphabet`, r.rest) {
		return r.fewLetters(m.Expr("count")) || r.fail()
	}
	if !ok || count < 1 || count > 26 {
		return r.fail()
	}
	class := layout.Lowercase
	if statement.HasWord(r.Tokens, "uppercase capital") {
		class = layout.Uppercase
	}
	return r.mentionLetters(class[:count])
}

// fewLetters reads "the first k letters of the alphabet", where k is in the input.
func (r *reading) fewLetters(k *expr.Expr) bool {
	count, ok := r.scope.Resolve(k)
	if ok {
		r.claim(fact.Claim{Property: fact.FewLetters, Count: count, IsFromInput: slices.Contains(r.input, r.Source)})
	}
	return ok
}
