package rules

import (
	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/statement"
)

// secondTry reads each clause of a sentence as a sentence of its own. Unless all of them are then understood and
// say something, the first try stands.
func (rd *reader) secondTry(rem layout.Remark, earlier []fact.Finding, first *reading) (all []*reading) {
	if rem.Descriptive {
		return []*reading{first}
	}
	if r := rd.readRestatement(rem, earlier); r != nil {
		return []*reading{r}
	}
	for _, rem.Tokens = range clausesOf(rd.withGloss(rem.Tokens)) {
		r := rd.newReading(rem, earlier)
		r.out.IsUnderstood = r.understand()
		if !r.out.IsUnderstood || r.Descriptive || !r.saidSomething() && !r.listsLetters() {
			return []*reading{first}
		}
		all = append(all, r)
	}
	return all
}

// readRestatement reads only the parentheses of "... (that is, a_i != a_j)", which say all that the words before do.
func (rd *reader) readRestatement(rem layout.Remark, earlier []fact.Finding) *reading {
	last := len(rem.Tokens) - 1
	if last < 0 || statement.HasWord(rem.Tokens[:last], "and but") || !rd.Begins(restatement, rem.Tokens[last].Inner) {
		return nil
	}
	rem.Tokens = rem.Tokens[last].Inner
	r := rd.newReading(rem, earlier)
	r.out.IsUnderstood = r.understand()
	if !r.out.IsUnderstood || r.Descriptive || len(r.found)+len(r.out.Claims) == 0 {
		return nil
	}
	return r
}

// clausesOf cuts at ", and" and "and that", but not where a condition or a denial may reach over the cut.
func clausesOf(tokens []statement.Token) (clauses [][]statement.Token) {
	start := 0
	for at := 1; at < len(tokens)-1; at++ {
		isCut := tokens[at].IsWord("and") &&
			(tokens[at-1].IsMark(", ;") || tokens[at+1].IsWord("that there it all no none"))
		isCut = isCut || tokens[at].IsMark(",") && tokens[at+1].IsWord("you but")
		if isCut && !statement.HasWord(tokens[start:at], "if unless either") {
			clauses, start = append(clauses, tokens[start:at]), at+1
		}
	}
	return append(clauses, tokens[start:])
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
