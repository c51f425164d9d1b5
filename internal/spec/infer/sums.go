package infer

import "slices"

const (
	totalScope pattern = `( over/across/for/in/of/on/among/from/through/throughout/within
		( all/each/one/single/entire/whole/input/of/given )* @expr? ( testcase/test/case/input/file/query/set/operation/data )+ )+`
	// sumCap reads "the sum of n and the sum of m over all test cases do not exceed 10^5".
	sumCap pattern = `neither=neither? both? what=( sum/total/summary/overall/combined ... | @expr summed? ` + totalScope + ` ) ( ` + comparison +
		` | exceeds=exceed limit=@expr | equal=( is? equal to? | is exactly? ) limit=@expr ) ( and second=@expr respectively )? after=( ` + totalScope + ` )?
		( ( as well as | and? same go/hold/apply? for/to | and? similarly for ) sum? of? more=( @list ( and @list )? ) $ )?`
)

const sumWords = "sum total summary overall combined of all value and nor both as well over across for in on among from " +
	"through throughout within each one single entire whole input given testcase test case file query set data " +
	"summed run specified mentioned described occurring appearing taken array operation is do will must should also number integer element these the this guarantee to"

func (r *reading) sumCap(m match) bool {
	limit, ok := r.scope.resolve(m.expr("limit"))
	if m.has("exceeds") && !m.has("neither") || m.has("ge") || m.has("gt") || !ok {
		return false
	}
	if m.has("lt") {
		limit = limit.plus(-1)
	}
	words := slices.Concat(m.get("what"), m.get("after"))
	terms := r.summed(slices.Concat(m.get("what"), m.get("more"), additions(r.rest[:min(len(r.rest), m.length+1)])))
	if len(terms) == 0 || m.has("second") && len(terms) != 2 {
		return false
	}
	r.lastCap = limit
	if len(terms) > 1 && !m.has("second") && r.namesOneSum(m) {
		r.jointCaps = append(r.jointCaps, fact{kind: factSumCap, value: terms[0].plusAll(terms[1:]), other: limit, source: r.source})
	}
	return r.capTerms(m, terms, limit, r.cases != nil && !r.occurs(`each/one/single testcase/case`, words))
}

// namesOneSum tells "the sum of n and m" from "the sums of n and m" and "the sum of n and the sum of m".
func (r *reading) namesOneSum(m match) bool {
	sums := filter(m.get("what"), func(t token) bool { return t.isWord("sum total") })
	return len(sums) == 1 && !sums[0].plural && !m.has("more") && !hasWord(r.tokens, "both neither separately individually respectively")
}

// joinCaps settles whether "the sum of n and m" caps n+m. It does not if n alone may reach
// the cap; otherwise that reading is the one that is legal either way.
func (d *draft) joinCaps() {
	limits := d.limits()
	for _, joint := range d.jointCaps {
		isOpen := func(part *expr) bool {
			return part.field.isArray || part.field.rows() != nil || limits[part.field].span.high >= limits.span(joint.other).low
		}
		if joint.other.latestField() == nil && d.cases != nil && !slices.ContainsFunc(joint.value.collect(opField), isOpen) {
			d.try(joint.source, joint)
		}
	}
}

// speaksOfTotals reports whether a plain "m is at most X" may be a cap on a sum, as it is in
// "the sum of n is at most X and that of m is at most Y". As a cap it is legal either way.
func (r *reading) speaksOfTotals() bool {
	return r.cases != nil && !r.descriptive && r.occurs(`sum/total | over/across all testcase/test`, r.tokens)
}

// sameCap reads "the same holds for m" after a cap on a sum.
func (r *reading) sameCap(m match) bool {
	terms := r.summed(m.get("what"))
	return r.lastCap != nil && len(terms) > 0 && r.capTerms(m, terms, r.lastCap, r.cases != nil)
}

func (r *reading) capTerms(m match, terms []*expr, limit *expr, overCases bool) bool {
	var ok bool
	for i, term := range terms {
		if i == 1 && m.has("second") {
			if limit, ok = r.scope.resolve(m.expr("second")); !ok {
				return r.fail()
			}
		}
		last := term.latestField()
		isMany := last.isArray || last.rows() != nil
		switch {
		case m.has("equal") && isMany:
			r.add(require(total(term), "==", limit))
		case m.has("equal"):
			return false
		case limit.latestField() == nil && (overCases || last.rows() != nil || r.cases != nil && !isMany):
			r.add(fact{kind: factSumCap, value: wholeOf(term), other: limit})
		case isMany:
			r.add(require(total(term), "<=", limit))
		case len(terms) > 1:
			return r.compare(terms[0].plusAll(terms[1:]), "<=", limit)
		default:
			return r.compare(term, "<=", limit)
		}
	}
	return true
}

func (r *reading) sumParity(m match) bool {
	terms := r.summed(m.get("what"))
	if len(terms) != 1 || !terms[0].latestField().isSequence() {
		return r.descriptive && len(r.fields) == 0 || r.fail()
	}
	return r.parity(total(terms[0]), lastOf(m.get("parity"))[0].text)
}

func (e *expr) plusAll(more []*expr) *expr {
	for _, next := range more {
		e = binary(opAdd, e, next)
	}
	return e
}

// wholeOf drops the running index: the spec adds up an array by its bare name.
func wholeOf(e *expr) *expr {
	if e.op == opField {
		return e.field.ref()
	}
	return e
}

func total(e *expr) *expr { return &expr{op: opTotal, name: "sum", args: []*expr{wholeOf(e)}} }

// summed finds what is added up: formulas, the lengths of strings, or a field known by its description.
func (r *reading) summed(what []token) []*expr {
	var terms []*expr
	var unknown []token
	ofLengths := hasWord(what, "length size character letter")
	for i, t := range what {
		switch {
		case t.kind == tokenMath && len(t.math.list) > 0:
			if i > 0 && what[i-1].isWord("all") && r.cases != nil && t.expr() != nil && t.expr().name == r.cases.count.field.base {
				continue // "over all t test cases"
			}
			for _, e := range r.members(t.math.list) {
				term, ok := r.summand(e, ofLengths)
				if !ok {
					return nil
				}
				if r.begins(`... square of $`, what[:i]) {
					term, unknown = binary(opPow, term, number(2)), filter(unknown, func(t token) bool { return !t.isWord("square") })
				}
				terms = append(terms, term)
			}
		case t.kind == tokenMath:
			return nil
		case t.kind == tokenWord && !t.isWord(sumWords+" length size string word character letter"):
			unknown = append(unknown, t)
		}
	}
	if slices.ContainsFunc(unknown, func(t token) bool { return t.isWord(logicWords+" maximum minimum square absolute") || !r.isAbout(t) }) {
		return nil
	}
	if len(terms) > 1 && hasWord(what, "square") {
		return nil // it is unclear how many of them are squared
	}
	if len(terms) > 0 {
		return terms
	}
	return r.summedByName(unknown, ofLengths)
}

// additions gives what the parentheses of "the sum of n (and m)" hold.
func additions(tokens []token) []token {
	var added []token
	for _, t := range tokens {
		if len(t.inner) > 0 && t.inner[0].isWord("and as also same similarly likewise") {
			added = append(added, filter(t.inner, func(t token) bool { return t.kind == tokenMath && !t.isRelation() })...)
		}
	}
	return added
}

func (r *reading) summand(e *expr, ofLengths bool) (*expr, bool) {
	if e.op == opCall && e.name == "sum" {
		e = e.args[0]
	}
	term, ok := r.scope.resolve(e)
	switch {
	case !ok || term.latestField() == nil:
		return nil, false
	case term.op == opField && term.field.isText():
		return call("len", term), true
	case term.op == opField && term.field.isArray && ofLengths:
		return term.field.count, term.field.count.latestField() != nil
	}
	return term, true
}

// summedByName reads "the total length of the strings" and "the total number of vertices".
func (r *reading) summedByName(nouns []token, ofLengths bool) []*expr {
	var lengths []*expr
	for _, f := range r.draft.fields {
		if f.isText() && ofLengths {
			lengths = append(lengths, call("len", f.ref()))
		}
	}
	if len(lengths) > 0 {
		return []*expr{lengths[0].plusAll(lengths[1:])}
	}
	described := filter(r.draft.fields, func(f *field) bool {
		return f.kind == kindInteger && len(nouns) > 0 && !slices.ContainsFunc(nouns, func(t token) bool { return !describes(f.line, t) })
	})
	if ofLengths && len(nouns) == 0 {
		described = filter(r.draft.fields, func(f *field) bool { return f.isArray })
	}
	if counts := filter(described, r.isCount); len(counts) > 0 && !ofLengths && !slices.ContainsFunc(described, func(f *field) bool { return f.isSequence() && !r.isCount(f) && r.occurs(`number of`, f.line.about) }) {
		for _, f := range counts {
			lengths = append(lengths, f.ref())
		}
		return lengths
	}
	if len(described) != 1 {
		return nil
	}
	term, ok := r.summand(element(described[0]), ofLengths)
	if !ok {
		return nil
	}
	return []*expr{term}
}

// isCount reports whether a field says how many values or rows follow.
func (s *shape) isCount(f *field) bool {
	return slices.ContainsFunc(s.fields, func(other *field) bool { return other.length() != nil && other.length().latestField() == f })
}
