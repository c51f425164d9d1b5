package lines

import (
	"slices"

	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
)

// looseHead finds the words that announce a line anywhere before the first bounds of a sentence.
func (l *reader) looseHead(tokens []statement.Token) (string, int) {
	if statement.HasWord(tokens, "guarantee sum if") {
		return "", 0
	}
	for at, t := range tokens {
		if t.IsRelation() || len(statement.RelationSymbols(t.Inner)) > 0 || t.IsMark(statement.Dash) {
			break
		}
		m, ok := l.Prefix(`count=@expr next? line/row | ith/each of next count=@expr`, tokens[at:])
		if ok && m.Get("count")[0].Kind == statement.Math && l.repeatedLines(m) {
			return "repeated lines", at + m.Length
		}
		if t.IsWord("line") && !t.Plural && l.announces(tokens[at+1:]) {
			if l.unfilled() && (l.open.Count == nil || layout.Latest(l.open.Count) != nil) {
				l.row(m)
			} else {
				l.singleLine(m)
			}
			return "single line", at + 1
		}
	}
	return "", 0
}

// announces reports whether the rest of a sentence brings fields, and does not only speak of a line.
func (l *reader) announces(tokens []statement.Token) bool {
	return slices.ContainsFunc(subjectsIn(tokens), l.isNew) ||
		l.Begins(`with/of/contain @expr `+Qualities+nouns, tokens)
}
