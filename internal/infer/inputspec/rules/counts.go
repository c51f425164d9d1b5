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

// frequencyRules understand how often each value of a list occurs.
func frequencyRules() []phraseRule {
	const (
		each = `each/all of? @word? @list? ( from/between low=@expr to/and/through high=@expr )? inclusive?
			appear/occur ( in/on/among this/given/each? @word? @list? )? `
		times = `( once=once | twice=twice | times=@expr time )`
		holed = `nonzero/positive | is? not ( equal to )? hole=@expr | other than hole=@expr | except for? hole=@expr`
	)
	return []phraseRule{
		{"how often each value occurs",
			each + `( least=( at least ) | most=( at most | no/not greater than ) | exactly ) ` +
				times + ` ( in/among this/given/each? @word? @list? )? ( in total )?`, (*reading).eachOccurs},
		{"one of several letters", `at least one thing=@word ( on/in @word )? $`, (*reading).someLetterOccurs},
		{"distinct but for holes", `all? ( value/element/number/integer that/which? )? ( ` + holed +
			` ) value/element/number/integer? ( of/in @word? @list? )? is pairwise? distinct`,
			(*reading).distinctButHoles},
		{"distinct but for holes", `if ( for some/any )? ( known=@relation hold/and? )+
			then then=@relation $`, (*reading).knownDiffer},
	}
}

func (r *reading) eachOccurs(m statement.Match) bool {
	f, times := r.onlyList(), expr.Number(1+int64(len(m.Get("twice"))))
	ok := f != nil
	if m.Has("times") && ok {
		times, ok = r.scope.Resolve(m.Expr("times"))
	}
	// Other rules take a permutation and distinct values.
	if !ok || m.Has("once") && !m.Has("least") && !f.IsText() {
		return false
	}
	switch {
	case !m.Has("low"):
	case f.IsText():
		ok = r.letterRange(m)
	default:
		r.subject = []*layout.Field{f}
		ok = r.between(m.Expr("low"), m.Expr("high"))
	}
	r.boundFrequency(f, m, times)
	return ok || r.fail()
}

// boundFrequency has each value occur at least, at most or exactly so many times, as the match says.
func (r *reading) boundFrequency(f *layout.Field, m statement.Match, times *expr.Expr) {
	if !m.Has("most") {
		r.add(fact.Fact{Kind: fact.Modifier, Field: f, Text: fact.Each, Value: times})
	}
	if !m.Has("least") {
		r.add(fact.Fact{Kind: fact.Modifier, Field: f, Text: fact.Most, Value: times})
	}
}

// someLetterOccurs reads "at least one mirror" where the legend has several letters for mirrors.
func (r *reading) someLetterOccurs(m statement.Match) bool {
	f, thing := r.codedList(), lists.Last(m.Get("thing"))[0]
	if f == nil || !f.IsText() || isFiller(thing) || thing.IsWord(placeWords) {
		return false
	}
	letters := r.lettersBeside(thing)
	if len(letters) > 1 {
		r.add(fact.LetterCounted(f, letters))
	}
	return len(letters) > 1
}

// lettersBeside joins the quoted letters whose entries in the legend use a word. It gives none if one is not plain.
func (r *reading) lettersBeside(word statement.Token) (letters string) {
	for _, s := range r.input {
		for _, entry := range legendEntries(s.Tokens) {
			quoted := quotedIn(entry).Literals
			switch {
			case s == r.Source || len(quoted) == 0 || !statement.HasWord(entry, word.Text):
			case len(quoted) > 1 || len(quoted[0]) != 1 || quoted[0] == "-" ||
				statement.HasWord(entry, "no not non without") ||
				statement.HasWord(s.Tokens, "respectively correspondingly"):
				return ""
			case !strings.Contains(letters, quoted[0]):
				letters += quoted[0]
			}
		}
	}
	return letters
}

func (r *reading) distinctButHoles(m statement.Match) bool {
	f := r.onlyList()
	if f == nil || f.IsText() {
		return false
	}
	hole := cmp.Or(m.Expr("hole"), expr.Number(0))
	r.add(fact.Fact{Kind: fact.Modifier, Field: f, Text: fact.Holes, Value: hole})
	return true
}

// knownDiffer reads "if p_i != -1 and p_j != -1, then p_i != p_j".
func (r *reading) knownDiffer(m statement.Match) bool {
	then := lists.Last(m.Get("then"))[0].Math.Chains
	if len(then) != 1 || !then[0].IsSingle("!=") || !r.areTwoRows(then[0].Groups[0][0], then[0].Groups[1][0]) {
		return false
	}
	var hole *expr.Expr
	f := r.onlyList()
	for _, t := range lists.Filter(m.Get("known"), statement.Token.IsRelation) {
		for _, c := range t.Math.Chains {
			if !c.IsSingle("!=") || !slices.Equal(r.scope.Lookup(c.Groups[0][0]), []*layout.Field{f}) {
				continue
			}
			hole = c.Groups[1][0]
		}
	}
	if hole == nil || hole.Op != expr.OpNumber {
		return false
	}
	r.add(fact.Fact{Kind: fact.Modifier, Field: f, Text: fact.Holes, Value: hole})
	return true
}
