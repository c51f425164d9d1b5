package lines

import (
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"slices"
)

// remarkOn hands on a clause that brought no line. One that only goes on describing the layout is held to
// the standard of a description.
func (l *reader) remarkOn(tokens []statement.Token) layout.Remark {
	rem := layout.Remark{Source: l.now, Tokens: tokens, Visible: len(l.Fields)}
	if len(l.Fields) == 0 || statement.HasWord(tokens, "guarantee constraint") {
		return rem
	}
	if l.line != nil && l.Begins(`ith integer/number/element/value ... is/denote/represent`, tokens) {
		l.line.About = append(l.line.About, tokens...) // later sentences call the values by its nouns
	}
	switch {
	case l.tellsPlace(tokens):
		rem.Rule = "where things are written"
	case l.isLegendEntry(tokens):
		rem.Rule = "meaning of a field"
	}
	rem.Descriptive = rem.Rule != ""
	return rem
}

func (l *reader) tellsPlace(tokens []statement.Token) bool {
	const placed = `is described/written/given/listed/located/specified in/on/by
			( ith/each/separate/single/own/its/their/one/two/of/these/next )+ line
		| empty/blank line | without space/separator/whitespace
		| each testcase/query/block contain/consist/start/begin of/with? description
		| description of ( @word | @expr )+ follow/come $ | follow description of ( @word | @expr )+ $`
	return len(chainsIn(tokens)) == 0 && l.Occurs(placed, tokens)
}

// isLegendEntry recognises "'U' (up)" below a string.
func (l *reader) isLegendEntry(tokens []statement.Token) bool {
	const entry = `@literal ( :/—/if/for/denote/mean/indicate/represent | to represent/denote/indicate | $ )`
	return l.Fields[len(l.Fields)-1].IsText() && tokens[0].Kind == statement.Literal && l.Begins(entry, tokens)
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
