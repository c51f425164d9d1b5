package rules

import (
	"slices"

	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// mostCuts bounds the search for clauses.
const mostCuts = 6

// readInParts reads the clauses of a sentence as sentences of their own. It gives nil unless
// all of them are then understood and say something.
func (rd *reader) readInParts(rem layout.Remark, earlier []fact.Finding, understand func(*reading) bool) []*reading {
	read := func(tokens []statement.Token) *reading {
		part := rem
		part.Tokens = tokens
		r := rd.newReading(part, earlier)
		r.out.IsUnderstood = understand(r)
		if !r.out.IsUnderstood || !r.isTelling() {
			return nil
		}
		return r
	}
	if formal := rd.restatementIn(rem.Tokens); formal != nil {
		if r := read(formal); r != nil && len(r.found)+len(r.out.Claims) > 0 {
			return []*reading{r}
		}
	}
	tokens := rd.withGloss(rd.withoutConsequence(rem.Tokens))
	// Each clause is the shortest that is understood, and what follows it must be understood in turn.
	if r := read(tokens); r != nil {
		return []*reading{r}
	}
	var parts []*reading
	start := 0
	for _, cut := range cutsOf(tokens) {
		r := read(tokens[start:cut])
		if r == nil {
			continue
		}
		parts, start = append(parts, r), cut+1
		if rest := read(tokens[start:]); rest != nil {
			return append(parts, rest)
		}
	}
	return nil
}

// isTelling reports whether the words were taken for what they demand or allow, and not just passed over.
func (r *reading) isTelling() bool {
	return !r.Descriptive && (r.saidSomething() || r.listsLetters() || r.out.MayRepeat || len(r.out.EdgeTraits) > 0 ||
		len(r.leftover) == 0 && slices.Contains(r.out.Rules, "no limit"))
}

// restatementIn gives the end of "... (that is, a_i != a_j)" or "..., i.e. x < 0", which says all that the words do.
func (rd *reader) restatementIn(tokens []statement.Token) []statement.Token {
	last := len(tokens) - 1
	if last > 1 && tokens[last].IsRelation() && tokens[last-1].IsWord("ie") && !statement.HasWord(tokens, "and but") {
		return tokens[last:]
	}
	if last < 0 || statement.HasWord(tokens[:last], "and but") {
		return nil
	}
	saysDistinct := rd.Begins(`all? @word? @list is pairwise? distinct $`, tokens[last].Inner) &&
		rd.Occurs(`no two | at most one`, tokens[:last])
	if !saysDistinct && !rd.Begins(restatement, tokens[last].Inner) {
		return nil
	}
	return tokens[last].Inner
}

// cutsOf lists where a clause may begin, up to where a condition may reach over the cut.
func cutsOf(tokens []statement.Token) (cuts []int) {
	for at := 1; at < len(tokens)-1 && len(cuts) < mostCuts; at++ {
		t, next := tokens[at], tokens[at+1]
		switch {
		case tokens[at-1].IsWord("if unless either when after before such"):
			return cuts
		case next.IsWord("is do not contain have consist form"):
			// The clause has no subject of its own.
		case t.IsWord("and while but") && next.Kind == statement.Word,
			t.IsWord("and") && tokens[at-1].IsMark(", ;"),
			t.IsMark(";") && !next.IsWord("and"),
			t.IsMark(",") && next.IsWord("you all no there it graph each that"):
			cuts = append(cuts, at)
		}
	}
	return cuts
}

// withoutConsequence drops the end of "w > d, so a win is worth more than a draw", which follows from the start.
func (rd *reader) withoutConsequence(tokens []statement.Token) []statement.Token {
	for at, t := range tokens {
		if t.IsMark(", ;") && rd.Begins(`and? so/therefore/thus/hence | as/since/because otherwise`, tokens[at:]) &&
			!rd.Begins(`so that`, tokens[at:]) && !statement.HasWord(tokens[at:], promiseWords) {
			return tokens[:at]
		}
	}
	return tokens
}

// withGloss turns the end of "each character is B or W — a black or a white cell" into an aside.
func (rd *reader) withGloss(tokens []statement.Token) []statement.Token {
	for at := 1; at < len(tokens)-1; at++ {
		opens := tokens[at].IsMark(statement.Dash) ||
			tokens[at-1].IsMark(",") && tokens[at].IsWord("representing denoting indicating corresponding")
		if opens && rd.Occurs(`@literal`, tokens[:at]) && len(statement.RelationSymbols(tokens[at:])) == 0 {
			return append(tokens[:at:at], statement.Token{Kind: statement.Aside, Inner: tokens[at+1:]})
		}
	}
	return tokens
}
