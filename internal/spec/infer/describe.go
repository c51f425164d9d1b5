package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// description is the layout that a statement gives its input, with the words that are left for the rules.
type description struct {
	tree     *shape
	observed *observations
	remarks  []remark
	// story holds its sentences that gave no form of a query.
	story []*statement.Sentence
	// contradicted are the sentences whose fields the samples show to be of another kind.
	contradicted []*statement.Sentence
	// otherModes would give another layout.
	otherModes []stance
}

// readLines fails when the Input section gives no layout that reads the samples. OtherModes is set even then.
func readLines(m statement.Matcher, text wording, mode stance, samples []table) (description, bool) {
	l := readLayout(m, text.input, mode)
	out := description{tree: &l.shape, story: l.readQueriesFrom(text.story)}
	if len(l.fields) > mostFields {
		return out, false
	}
	observed, ok := l.fit(samples)
	out.observed, out.remarks, out.otherModes = observed, l.remarks, l.otherStances()
	if ok {
		out.contradicted = l.settleKinds(observed, text.input)
		l.markLongNumbers()
	}
	return out, ok
}

// markLongNumbers finds the integers whose upper bound is beyond 64 bits.
func (l *layout) markLongNumbers() {
	for _, rem := range l.remarks {
		names := l.scopeOf(rem)
		for _, c := range chainsIn(rem.tokens) {
			last := len(c.Groups) - 1
			if !c.Groups[last][0].IsHuge() {
				continue
			}
			for _, e := range lists.Filter(c.Groups[last-1], func(e *expr.Expr) bool { return e.Op == expr.OpSymbol }) {
				for _, f := range names.lookup(e) {
					f.isLong = f.isScalar()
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
	return slices.ContainsFunc(chainsIn(s.Tokens), func(c tex.Chain) bool { return c.Groups[len(c.Groups)-1][0].IsHuge() })
}

// settleKinds corrects the fields that the wording took for integers and the samples do not.
func (l *layout) settleKinds(observed *observations, input []*statement.Sentence) (contradicted []*statement.Sentence) {
	for _, f := range l.fields {
		seen := observed.of(f)
		isNumeral := charsetOf(decimalDigits).covers(seen.letters) && seen.count > 0
		switch {
		case f.kind != kindInteger && f.kind != kindReal:
		case l.isDescribedAsText(f, isNumeral):
			f.kind = kindText
		case seen.count == 0 || seen.integers:
		case seen.reals:
			f.kind = kindReal
		case isNumeral && !f.untyped && slices.ContainsFunc(input, hasHugePower):
		default:
			f.kind = kindText
			if !f.untyped {
				contradicted = append(contradicted, f.source)
			}
		}
		if f.kind == kindReal && !l.Occurs(`digit/decimal`, f.source.Tokens) || f.isText() && f.isArray && seen.longest > 1 {
			contradicted = append(contradicted, f.source)
		}
	}
	return contradicted
}

func (l *layout) isDescribedAsText(f *Field, isNumeral bool) bool {
	if f.isArray || len(f.line.fields) > 1 {
		return false
	}
	return f.untyped && l.Occurs(`character/letter | string @list`, f.line.about) ||
		isNumeral && l.Occurs(`of/have exactly? @list digit`, f.line.about) && len(statement.RelationSymbols(f.line.about)) == 0
}
