package lines

import (
	"slices"

	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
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
	case l.isLegendEntry(tokens), l.glossesField(tokens):
		rem.Rule = "meaning of a field"
	case l.tellsAction(tokens):
		rem.Rule, rem.Fields = "what a query does", slices.Clone(l.Fields[len(l.Fields)-1].Line.Fields[1:])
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

// glossesField recognises "n: the number of towers" and "the weight of stone i is a_i".
func (l *reader) glossesField(tokens []statement.Token) bool {
	const valueOf = `@word+ of ( ith @word+ | @word index=@expr ) is/equal equal? to? value=@expr @plural? $
		| @word index=@expr ( @plural | have ) @word? value=@expr @plural? $`
	if len(tokens) > 2 && tokens[0].IsNames() && !l.areNew(tokens[0]) && tokens[1].IsMark(": "+statement.Dash) {
		return true
	}
	m, ok := l.Prefix(valueOf, tokens)
	isIndex := func(e *expr.Expr) bool { return e.Op == expr.OpSymbol && expr.IsIndexLetter(e.Name) && l.isNew(e) }
	if !ok || m.Has("index") && !isIndex(m.Expr("index")) || statement.HasWord(tokens, restrictingWords) {
		return false
	}
	value := m.Expr("value")
	return value.Op == expr.OpSymbol && !l.isNew(value) && len(value.Args) == 1 && isIndex(value.Args[0])
}

// restrictingWords turn what would be a description into a statement about the values.
const restrictingWords = "sum product number length size total divide exceed precede no not never always only must"

// tellsAction recognises a sentence that goes on from the form of a query, in its paragraph, and says what is to be
// done. One that says how things are may be a promise.
func (l *reader) tellsAction(tokens []statement.Token) bool {
	const action = `then/now? ( you/we ( need/have/want to | is asked/required to )? )? print/output/find/calculate/` +
		`compute/count/determine/answer/report/set/assign/add/change/replace/increase/decrease/swap/reverse/flip/update`
	last := l.Fields[len(l.Fields)-1]
	isInForm := slices.ContainsFunc(lists.Last(l.remarks), func(rem layout.Remark) bool { return rem.Descriptive })
	return l.now.Continues && isInForm && last.Line.Parent.Kind == layout.Either && l.Begins(action, tokens)
}
