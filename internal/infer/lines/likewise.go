package lines

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/tex"
)

// spellOutLikewise turns "the third line contains b in the same format" into the sentence before it, said of b.
func spellOutLikewise(m statement.Matcher, input []*statement.Sentence) {
	const (
		head     = `head=( ` + ordinal + ` line ( of each/this? testcase/input )? ) contain `
		likewise = head + `( description of )? array/sequence/permutation? name=@list in same/similar format/way $`
	)
	for at := 1; at < len(input); at++ {
		this, isLike := m.Prefix(likewise, input[at].Tokens)
		model, ok := m.Prefix(head+`@expr `+Qualities+`integer/number name=@list`, input[at-1].Tokens)
		if !ok || !isLike || this.Expr("name") == nil || len(this.Expr("name").Args) > 0 ||
			!hasDots(model.Get("name")) {
			continue
		}
		rest := cloned(input[at-1].Tokens[len(model.Get("head")):])
		substitute(rest, lists.Last(model.Get("name"))[0].Math.List[0].Name,
			[]tex.Atom{{Kind: tex.Name, Text: this.Expr("name").Name}})
		input[at].Tokens = slices.Concat(this.Get("head"), rest)
	}
}

func cloned(tokens []statement.Token) []statement.Token {
	tokens = slices.Clone(tokens)
	for at := range tokens {
		tokens[at].Inner = cloned(tokens[at].Inner)
	}
	return tokens
}

// joinGlosses makes "It is the number of rooms." the end of the sentence before it, which brought in the number.
func joinGlosses(m statement.Matcher, input []*statement.Sentence) (joined []*statement.Sentence) {
	const gloss = `it/this/they/these number/integer? is ( number/amount/length/size of )`
	for _, s := range input {
		last := len(joined) - 1
		if last < 0 || !s.Continues || !m.Begins(gloss, s.Tokens) || statement.HasWord(s.Tokens, "guarantee") ||
			!m.Occurs(`line/them contain ( one/two/three/single/only )* integer/number`, joined[last].Tokens) {
			joined = append(joined, s)
			continue
		}
		from := slices.IndexFunc(s.Tokens, func(t statement.Token) bool { return t.IsWord("is") }) + 1
		joined[last].Text += " " + s.Text
		joined[last].Tokens = slices.Concat(joined[last].Tokens,
			[]statement.Token{{Kind: statement.Mark, Text: statement.Dash}}, s.Tokens[from:])
	}
	return joined
}

// unwrapCounts takes the parentheses off the count of "exactly (n - k) letters".
func unwrapCounts(m statement.Matcher, input []*statement.Sentence) {
	for _, s := range input {
		for at, t := range s.Tokens {
			if at > 0 && len(t.Inner) == 1 && t.Inner[0].Kind == statement.Math && t.Inner[0].Expr() != nil &&
				s.Tokens[at-1].IsWord("exactly of contain next") &&
				m.Begins(Qualities+`( `+nouns+` | line )`, s.Tokens[at+1:]) {
				s.Tokens[at] = t.Inner[0]
			}
		}
	}
}
