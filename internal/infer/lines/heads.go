package lines

import (
	"slices"

	"cfabs/internal/infer/layout"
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
	return l.linelessHead(tokens)
}

// linelessHead reads an opening that has no word for a line: "for each of the n items", "after that".
func (l *reader) linelessHead(tokens []statement.Token) (string, int) {
	const (
		records = leadIn + `for each ( of these/next? count=@expr @word? @plural | query/edge/operation )`
		sequel  = `( then/next/finally/lastly/afterward | after that/this )
			( you/we is? @word | there? follow/come )`
	)
	if m, ok := l.Prefix(records, tokens); ok && l.bringsItems(tokens[m.Length:]) && l.repeatedLines(m) {
		return "repeated records", m.Length
	}
	if m, ok := l.Prefix(sequel, tokens); ok && l.startsItem(tokens[m.Length:]) && !l.unfilled() && l.singleLine(m) {
		return "single line", m.Length
	}
	return "", 0
}

func (l *reader) bringsItems(tokens []statement.Token) bool {
	const given = `( you/we is? given/get/receive | there is | input/we give/provide/contain )`
	m, ok := l.Prefix(given, tokens)
	return l.announces(tokens) || ok && l.startsItem(tokens[m.Length:])
}

// announces reports whether the rest of a sentence brings fields, and does not only speak of a line.
func (l *reader) announces(tokens []statement.Token) bool {
	return slices.ContainsFunc(subjectsIn(tokens), l.isNew) ||
		l.Begins(`with/of/contain @expr `+Qualities+nouns, tokens)
}
