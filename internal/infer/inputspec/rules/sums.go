package rules

import (
	"cmp"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const (
	totalScope statement.Pattern = `( over/across/for/in/of/on/among/from/through/throughout/within/per/by
		( all/each/one/single/entire/whole/input/of/given )* @expr? (
		testcase/test/case/input/file/query/set/operation/data )+ )+`
	// sumCap reads "the sum of n and the sum of m over all test cases do not exceed 10^5".
	sumCap statement.Pattern = `neither=neither? both? what=( sum/total/summary/overall/combined ... | @expr summed? ` +
		totalScope + ` ) ( ` + comparison +
		` | exceeds=exceed limit=@expr | equal=( is? equal to? | is exactly? ) limit=@expr ) ( and second=@expr
			respectively )? after=( ` + totalScope + ` )?
		( ( as well as | as do/is? | and? same go/hold/apply? for/to | and? similarly for ) sum? of?
		more=( @list ( and @list )? ) $ )?`
)

const sumWords = "sum total summary overall combined of all value and nor both as well over across for in " +
	"on among from " +
	"through throughout within each one single entire whole input given testcase test case file query set data " +
	"summed run specified mentioned described occurring appearing taken array operation is do will must should also " +
	"per by number integer element these the this guarantee to"

func (r *reading) sumCap(m statement.Match) bool {
	limit, ok := r.scope.Resolve(m.Expr("limit"))
	if m.Has("exceeds") && !m.Has("neither") || m.Has("ge") || m.Has("gt") || !ok {
		return false
	}
	if m.Has("lt") {
		limit = limit.Plus(-1)
	}
	words := slices.Concat(m.Get("what"), m.Get("after"))
	terms := r.summed(slices.Concat(m.Get("what"), m.Get("more"), additions(r.rest[:min(len(r.rest), m.Length+1)])))
	if len(terms) == 0 || m.Has("second") && len(terms) != 2 {
		return false
	}
	r.out.SumLimit = limit
	if len(terms) > 1 && !m.Has("second") && r.namesOneSum(m) {
		r.out.JointCaps = append(r.out.JointCaps,
			fact.Fact{Kind: fact.SumCap, Value: terms[0].PlusAll(terms[1:]), Other: limit, Source: r.Source})
	}
	return r.capTerms(m, terms, limit, r.tree.Cases != nil && !r.Occurs(`each/one/single testcase/case`, words))
}

// namesOneSum tells "the sum of n and m" from "the sums of n and m" and "the sum of n and the sum of m".
func (r *reading) namesOneSum(m statement.Match) bool {
	sums := lists.Filter(m.Get("what"), func(t statement.Token) bool { return t.IsWord("sum total") })
	return len(sums) == 1 && !sums[0].Plural && !m.Has("more") &&
		!statement.HasWord(r.Tokens, "both neither separately individually respectively")
}

// speaksOfTotals reports whether a plain "m is at most X" may be a cap on a sum, as it is in
// "the sum of n is at most X and that of m is at most Y". As a cap it is legal either way.
func (r *reading) speaksOfTotals() bool {
	return r.tree.Cases != nil && !r.Descriptive && r.Occurs(`sum/total | over/across all testcase/test`, r.Tokens)
}

// sameCap reads "the same holds for m" after a cap on a sum.
func (r *reading) sameCap(m statement.Match) bool {
	terms := r.summed(m.Get("what"))
	limit := r.out.SumLimit
	for _, f := range slices.Backward(r.earlier) {
		limit = cmp.Or(limit, f.SumLimit)
	}
	return limit != nil && len(terms) > 0 && r.capTerms(m, terms, limit, r.tree.Cases != nil)
}

func (r *reading) capTerms(m statement.Match, terms []*expr.Expr, limit *expr.Expr, overCases bool) bool {
	var ok bool
	for i, term := range terms {
		if i == 1 && m.Has("second") {
			limit, ok = r.scope.Resolve(m.Expr("second"))
			if !ok {
				return r.fail()
			}
		}
		last := layout.Latest(term)
		isMany := last.IsArray || last.Rows() != nil
		switch {
		case isOneOfList(term) && !m.Has("equal") && r.tree.Cases != nil && layout.Latest(limit) == nil:
			r.add(fact.Fact{Kind: fact.SumCap, Value: term, Other: limit})
		case m.Has("equal") && isMany:
			r.add(fact.Require(layout.Total(term), "==", limit))
		case m.Has("equal"):
			return false
		case layout.Latest(limit) == nil && (overCases || last.Rows() != nil || r.tree.Cases != nil && !isMany):
			r.add(fact.Fact{Kind: fact.SumCap, Value: layout.WholeOf(term), Other: limit})
		case isMany:
			r.add(fact.Require(layout.Total(term), "<=", limit))
		case len(terms) > 1:
			return r.compare(terms[0].PlusAll(terms[1:]), "<=", limit)
		default:
			return r.compare(term, "<=", limit)
		}
	}
	return true
}

// isOneOfList recognises max(a) and a_n, of which a case has one.
func isOneOfList(term *expr.Expr) bool {
	return term.Op == expr.OpTotal && term.Name == "max" ||
		term.Op == expr.OpVar && len(term.Args) == 1 && !term.Has(expr.OpIndex) && layout.Latest(term.Args[0]) != nil
}

func (r *reading) sumParity(m statement.Match) bool {
	terms := r.summed(m.Get("what"))
	if len(terms) != 1 || !layout.Latest(terms[0]).IsSequence() {
		return r.Descriptive && len(r.Fields) == 0 || r.fail()
	}
	return r.parity(layout.Total(terms[0]), lists.Last(m.Get("parity"))[0].Text)
}

func (r *reading) sumDivides(m statement.Match) bool {
	terms := r.summed(m.Get("what"))
	divisor, ok := r.scope.Resolve(m.Expr("divisor"))
	if !ok || r.Descriptive || len(terms) != 1 || !layout.Latest(terms[0]).IsSequence() {
		return false
	}
	r.add(fact.Require(expr.Binary(expr.OpMod, layout.Total(terms[0]), divisor), "==", expr.Number(0)))
	return true
}

// summed finds what is added up: formulas, the lengths of strings, or a field known by its description.
func (r *reading) summed(what []statement.Token) []*expr.Expr {
	if terms := r.summedCounts(what); terms != nil {
		return terms
	}
	return r.summedFormulas(what)
}

func (r *reading) summedFormulas(what []statement.Token) []*expr.Expr {
	var terms []*expr.Expr
	var unknown []statement.Token
	ofLengths := statement.HasWord(what, "length size character letter")
	for i, t := range what {
		switch {
		case t.Kind == statement.Math && len(t.Math.List) > 0:
			if r.onlyCounts(what, i) {
				continue
			}
			for _, e := range r.members(t.Math.List) {
				term, ok := r.summand(e, ofLengths)
				if !ok {
					return nil
				}
				if r.Begins(`... square of $`, what[:i]) {
					term, unknown = expr.Binary(expr.OpPow, term, expr.Number(2)),
						lists.Filter(unknown, func(t statement.Token) bool { return !t.IsWord("square") })
				}
				terms = append(terms, term)
			}
		case t.Kind == statement.Math:
			return nil
		case t.IsWord("product") && beginsWithProduct(what[i+1:]):
		case t.Kind == statement.Word && !t.IsWord(sumWords+" length size string word character letter"):
			unknown = append(unknown, t)
		}
	}
	if slices.ContainsFunc(unknown, func(t statement.Token) bool {
		return t.IsWord(logicWords+" maximum minimum square absolute") || !r.isAbout(t)
	}) {
		return nil
	}
	if len(terms) > 1 && statement.HasWord(what, "square") {
		return nil // it is unclear how many of them are squared
	}
	if len(terms) > 0 {
		return terms
	}
	return r.summedByName(unknown, ofLengths, r.Occurs(`number of`, what))
}

// summedCounts reads "the total number of swords and the total number of axes" by the glosses of the fields.
func (r *reading) summedCounts(what []statement.Token) (terms []*expr.Expr) {
	if m, ok := r.Prefix(`sum of maximum/largest/greatest value/element/number? of/in? array? name=@list ( `+
		totalScope+` )? $`, what); ok {
		if fields := r.scope.FieldsIn(m.Get("name")); len(fields) == 1 && isWholeList(fields[0]) && fields[0].IsArray {
			return []*expr.Expr{fact.Aggregate("max", fields[0])}
		}
	}
	if grids := lists.Filter(r.tree.Fields, isGrid); len(grids) == 1 && r.Begins(`( total | sum of ) ( area
		| number of cell ) ( of/in all? matrix/grid/table/board/field/map )? ( `+totalScope+` )? $`, what) {
		if width := cmp.Or(grids[0].Count, grids[0].Size); width != nil {
			return []*expr.Expr{expr.Binary(expr.OpMul, grids[0].Rows().Count, width)}
		}
	}
	for _, part := range cutAtJoints(what) {
		m, ok := r.Prefix(`total/overall/sum of? number of nouns=( @word @word? ) ( `+totalScope+` )? $`, part)
		if !ok || statement.HasWord(m.Get("nouns"), sumWords) || r.counterOf(m.Get("nouns")) == nil {
			return nil
		}
		terms = append(terms, r.counterOf(m.Get("nouns")).Ref())
	}
	return terms
}

// onlyCounts holds for the t of "over all t test cases" and of "the t strings".
func (r *reading) onlyCounts(what []statement.Token, at int) bool {
	return r.countsCases(what[at]) &&
		(at > 0 && what[at-1].IsWord("all") || r.Begins(`given? line/string/word/testcase`, what[at+1:]))
}

func (r *reading) countsCases(t statement.Token) bool {
	return r.tree.Cases != nil && t.Expr() != nil && t.Expr().Name == layout.FieldOf(r.tree.Cases.Count).Base
}

func beginsWithProduct(tokens []statement.Token) bool {
	return len(tokens) > 0 && tokens[0].Expr() != nil && tokens[0].Expr().Op == expr.OpMul
}

// additions gives what the parentheses of "the sum of n (and m)" hold.
func additions(tokens []statement.Token) []statement.Token {
	var added []statement.Token
	for _, t := range tokens {
		if len(t.Inner) > 0 && t.Inner[0].IsWord("and as also same similarly likewise") {
			added = append(added, lists.Filter(t.Inner, func(t statement.Token) bool {
				return t.Kind == statement.Math && !t.IsRelation()
			})...)
		}
	}
	return added
}

func (r *reading) summand(e *expr.Expr, ofLengths bool) (*expr.Expr, bool) {
	if e.Op == expr.OpCall && e.Name == "sum" {
		e = e.Args[0]
	}
	term, ok := r.scope.Resolve(e)
	if ok && e.Has(expr.OpDots) && term.Op == expr.OpTotal && term.Name == "sum" && term.Args[0].Op == expr.OpVar {
		term = layout.Element(layout.FieldOf(term.Args[0])) // "the sum a_1 + ... + a_n" adds up once
	}
	switch {
	case !ok || layout.Latest(term) == nil:
		return nil, false
	case term.Op == expr.OpVar && layout.FieldOf(term).IsText():
		return expr.Call("len", term), true
	case term.Op == expr.OpVar && layout.FieldOf(term).IsArray && ofLengths:
		return layout.FieldOf(term).Count, layout.Latest(layout.FieldOf(term).Count) != nil
	}
	return term, true
}

// summedByName reads "the total length of the strings" and "the total number of vertices".
func (r *reading) summedByName(nouns []statement.Token, ofLengths, isNumberOf bool) []*expr.Expr {
	var lengths []*expr.Expr
	for _, f := range r.tree.Fields {
		if f.IsText() && ofLengths {
			lengths = append(lengths, expr.Call("len", f.Ref()))
		}
	}
	if len(lengths) > 0 {
		return []*expr.Expr{lengths[0].PlusAll(lengths[1:])}
	}
	described := r.describedBy(nouns, ofLengths || isNumberOf)
	if counts := lists.Filter(described, r.tree.IsCount); len(counts) > 0 && !ofLengths &&
		!slices.ContainsFunc(described, func(f *layout.Field) bool {
			return f.IsSequence() && !slices.ContainsFunc(f.Line.Fields, r.tree.IsCount) &&
				r.Occurs(`number of`, f.Line.About)
		}) {
		for _, f := range counts {
			lengths = append(lengths, f.Ref())
		}
		return lengths
	}
	if len(described) != 1 {
		return nil
	}
	// "The number of towers" is the length of the list of their heights, unless the list itself counts things.
	isLength := isNumberOf && described[0].IsArray &&
		(len(nouns) == 0 || !r.Occurs(`number/count/amount of`, described[0].Line.About))
	term, ok := r.summand(layout.Element(described[0]), ofLengths || isLength)
	if !ok {
		return nil
	}
	return []*expr.Expr{term}
}

// describedBy lists the numbers whose description has all the nouns. With none, a size is that of an array.
func (r *reading) describedBy(nouns []statement.Token, isSize bool) []*layout.Field {
	return lists.Filter(r.tree.Fields, func(f *layout.Field) bool {
		if len(nouns) == 0 {
			return isSize && f.IsArray
		}
		return f.Kind == layout.Integer &&
			!slices.ContainsFunc(nouns, func(t statement.Token) bool { return !describes(f.Line, t) })
	})
}
