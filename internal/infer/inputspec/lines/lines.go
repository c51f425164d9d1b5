// Package lines reads the Input section for its lines and the fields on them. The words that
// say something else are handed on as remarks.
package lines

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// Description is the layout that a statement gives its input, with the words that are left for the rules.
type Description struct {
	Tree     *layout.Tree
	Observed *layout.Observations
	Remarks  []layout.Remark
	// Story holds its sentences that gave no form of a query.
	Story []*statement.Sentence
	// Contradicted are the sentences whose fields the samples show to be of another kind.
	Contradicted []*statement.Sentence
	// OtherModes would give another layout.
	OtherModes []Mode
}

// Read fails when the Input section gives no layout that reads the samples. OtherModes is set even then.
func Read(m statement.Matcher, text Text, mode Mode, samples []layout.Table) (Description, bool) {
	l := readLayout(m, text, mode)
	out := Description{Tree: &l.Tree, Story: l.story}
	if len(l.Fields) > mostFields || mode == ByBounds && l.repeatsFirstMode(text, samples) {
		return out, false
	}
	observed, ok := l.Fit(samples, mode == ByBounds)
	out.Observed, out.Remarks, out.OtherModes = observed, l.remarks, l.otherModes()
	if ok {
		out.Contradicted = append(l.settleKinds(observed, text.Input), l.unseenTypes(observed)...)
		l.markSingleLetters(observed, text.Input)
		l.markLongNumbers()
	}
	return out, ok
}

// repeatsFirstMode reports whether the wording gave this very layout, and the samples agree with it.
func (l *reader) repeatsFirstMode(text Text, samples []layout.Table) bool {
	first := readLayout(l.Matcher, text, TakeAll)
	if first.Outline() != l.Outline() {
		return false
	}
	observed, ok := first.Fit(samples, false)
	return ok && len(first.settleKinds(observed, text.Input)) == 0
}

// markLongNumbers finds the integers whose upper bound is beyond 64 bits.
func (l *reader) markLongNumbers() {
	for _, rem := range l.remarks {
		names := l.ScopeOf(rem)
		for _, c := range chainsIn(rem.Tokens) {
			last := len(c.Groups) - 1
			if !c.Groups[last][0].IsHuge() {
				continue
			}
			for _, e := range lists.Filter(c.Groups[last-1], func(e *expr.Expr) bool { return e.Op == expr.OpSymbol }) {
				for _, f := range names.Lookup(e) {
					f.IsLong = f.IsScalar()
				}
			}
		}
	}
}

// chainsIn lists the chains of relations in the tokens, asides included.
func chainsIn(tokens []statement.Token) []tex.Chain {
	var chains []tex.Chain
	for _, t := range tokens {
		if t.IsRelation() {
			chains = append(chains, t.Math.Chains...)
		}
		chains = append(chains, chainsIn(t.Inner)...)
	}
	return chains
}

func hasHugePower(s *statement.Sentence) bool {
	return slices.ContainsFunc(chainsIn(s.Tokens), func(c tex.Chain) bool {
		return c.Groups[len(c.Groups)-1][0].IsHuge()
	})
}

// settleKinds corrects the fields that the wording took for integers and the samples do not.
func (l *reader) settleKinds(
	observed *layout.Observations, input []*statement.Sentence,
) (contradicted []*statement.Sentence) {
	for _, f := range l.Fields {
		seen := observed.Of(f)
		isNumeral := layout.CharsetOf(layout.DecimalDigits).Covers(seen.Letters) && seen.Count > 0
		switch {
		case f.Kind != layout.Integer && f.Kind != layout.Real:
		case l.isDescribedAsText(f, isNumeral):
			f.Kind = layout.Text
		case isNumeral && l.isGivenByDigits(f, input):
			f.Kind, f.IsLong = layout.Text, true
		case seen.Count == 0 || seen.Integers:
		case seen.Reals:
			f.Kind = layout.Real
		case isNumeral && !f.Untyped && slices.ContainsFunc(input, hasHugePower):
		default:
			f.Kind = layout.Text
			if !f.Untyped {
				contradicted = append(contradicted, f.Source)
			}
		}
		if l.isBeyondSpecs(f, seen) {
			contradicted = append(contradicted, f.Source)
		}
	}
	return contradicted
}

// isBeyondSpecs recognises a real of no stated precision, and an array of words.
func (l *reader) isBeyondSpecs(f *layout.Field, seen *layout.Seen) bool {
	return f.Kind == layout.Real && !l.Occurs(`digit/decimal`, f.Source.Tokens) ||
		f.IsText() && f.IsArray && seen.Longest > 1
}

func (l *reader) isDescribedAsText(f *layout.Field, isNumeral bool) bool {
	if f.IsArray || len(f.Line.Fields) > 1 {
		return false
	}
	isOwn := func(symbol *expr.Expr) bool { return symbol.Name == f.Base && len(symbol.Args) == 0 }
	return f.Untyped && l.Occurs(`character/letter | string @list`, f.Line.About) &&
		!slices.ContainsFunc(bareSubjects(f.Line.About), isOwn) ||
		isNumeral && l.Occurs(`of/have exactly? @list digit`, f.Line.About) &&
			len(statement.RelationSymbols(f.Line.About)) == 0
}

// isGivenByDigits recognises a number that no formula bounds, but whose digits are counted.
func (l *reader) isGivenByDigits(f *layout.Field, input []*statement.Sentence) bool {
	if f.IsArray || len(f.Line.Fields) > 1 || f.Rows() != nil || f.Base == "" {
		return false
	}
	isOwn := func(symbol *expr.Expr) bool { return symbol.Name == f.Base }
	isCounted := l.Occurs(`binary number/integer @list of length`, f.Source.Tokens)
	for at, s := range input {
		if slices.ContainsFunc(statement.RelationSymbols(s.Tokens), isOwn) {
			return false
		}
		isNext := at > 0 && input[at-1] == f.Source
		isCounted = isCounted || isNext && l.Begins(`length of this? number`, s.Tokens) ||
			(isNext || s == f.Source) && l.Occurs(`of/have/contain exactly? @list digit/zero`, s.Tokens)
	}
	return isCounted
}

// Mode settles what the wording leaves in doubt. The samples tell which mode was right.
type Mode uint8

// The modes. TakeAll makes a field of every item, and is tried first.
const (
	TakeAll Mode = iota
	// SkipDoubtful passes over a doubtful field, as in "the next lines describe the matrix a".
	SkipDoubtful
	// InCases takes a first line of t alone for the number of cases, whatever they are called.
	InCases
	// ByBounds makes a field of every name that a clause bounds, and a string of a line that has none.
	ByBounds
)

// otherModes lists those that would give another layout.
func (l *reader) otherModes() []Mode {
	var others []Mode
	if l.hasDoubts {
		others = append(others, SkipDoubtful)
	}
	if l.Cases == nil && len(l.Fields) > 1 && len(l.Fields[0].Line.Fields) == 1 &&
		lists.Among(l.Fields[0].Base, "t T") {
		others = append(others, InCases)
	}
	return append(others, ByBounds)
}

// markSingleLetters finds the strings that are said to be one character, as all their samples are.
func (l *reader) markSingleLetters(observed *layout.Observations, input []*statement.Sentence) {
	for _, f := range l.Fields {
		if f.IsText() && !f.IsArray && f.Size == nil && observed.Of(f).Longest == 1 &&
			slices.ContainsFunc(input, func(s *statement.Sentence) bool { return l.callsLetter(f, s.Tokens) }) {
			f.Size = expr.Number(1)
		}
	}
}

func (l *reader) callsLetter(f *layout.Field, tokens []statement.Token) bool {
	const letter = `name=@expr is/— ` + Qualities + `noun=letter/character/digit
		| name=@expr is/equal equal? to? either? @literal+ or @literal | noun=letter/character name=@expr`
	if slices.ContainsFunc(chainsIn(tokens), func(c tex.Chain) bool {
		name := c.Groups[0][0]
		return c.IsSingle("in") && name.Name == f.Base && name.Subscript() == f.Index
	}) {
		return true
	}
	for at, t := range tokens {
		m, ok := l.Prefix(letter, tokens[at:])
		isSingle := !slices.ContainsFunc(m.Get("noun"), func(t statement.Token) bool { return t.Plural })
		if ok && isSingle && m.Expr("name").Name == f.Base && (len(m.Expr("name").Args) == 0 || f.Indexed) ||
			l.callsLetter(f, t.Inner) {
			return true
		}
	}
	return false
}
