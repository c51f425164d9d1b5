package infer

import (
	"fmt"
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
	"cfabs/problem"
)

// wording is a statement in sentences, with the layout that its Input section gives.
type wording struct {
	*layout
	input, story, rest []*statement.Sentence
}

// readText fails on a text far larger than any real statement.
func readText(st *problem.Statement, how stance) (wording, bool) {
	m := statement.Matcher{}
	input, story := inputSentences(m, st.Input), statement.Sentences(st.Story)
	rest := slices.Concat(statement.Sentences(st.Output), statement.Sentences(st.Note))
	if slices.ContainsFunc(slices.Concat(input, story, rest), func(s *statement.Sentence) bool { return len(s.Tokens) > longestSentence }) {
		return wording{}, false
	}
	expandDefinitions(m, input)
	l := readLayout(m, input, how)
	story = l.readQueriesFrom(story)
	return wording{l, input, story, rest}, len(l.fields) <= mostFields
}

// fromStatement drafts a spec from the statement's wording. It fails when the Input
// section gives no shape that reads the samples.
func fromStatement(w wording, samples []problem.Sample, tables []table) (*draft, bool) {
	l, input, story := w.layout, w.input, w.story
	observed, ok := l.fit(tables)
	if !ok {
		return nil, false
	}
	d := newDraft(&l.shape, samples, observed)
	d.Matcher, d.phrases, d.input = l.Matcher, phraseRules(), input
	d.settleKinds(input)
	d.readInput(l.remarks)
	d.shareQueryBounds()
	d.settleAlphabets(story)
	d.applyDefaults()
	d.settleLengths()
	d.settleEdges(slices.Concat(story, input))
	d.settleClaims()
	d.readStory(story)
	for _, s := range w.rest {
		d.readPromise(s)
	}
	d.applyDefaults()
	d.joinCaps()
	d.reportOpenFields()
	return d, true
}

// mostFields is far more than any real input has.
const mostFields = 60

// inputSentences stops at the format for hacks, which is another input altogether.
func inputSentences(m statement.Matcher, section string) []*statement.Sentence {
	all := statement.Sentences(section)
	if end := slices.IndexFunc(all, func(s *statement.Sentence) bool { return m.Begins(`hack format? $ | to hack`, s.Tokens) }); end >= 0 {
		return all[:end]
	}
	return all
}

// settleKinds corrects the fields that the wording took for integers and the samples do not.
func (d *draft) settleKinds(input []*statement.Sentence) {
	for _, f := range d.fields {
		seen := d.observed.of(f)
		isNumeral := charsetOf(decimalDigits).covers(seen.letters) && seen.count > 0
		switch {
		case f.kind != kindInteger && f.kind != kindReal:
		case d.isDescribedAsText(f, isNumeral):
			f.kind = kindText
		case seen.count == 0 || seen.integers:
		case seen.reals:
			f.kind = kindReal
		case isNumeral && !f.untyped && slices.ContainsFunc(input, hasHugePower):
		default:
			if f.kind = kindText; !f.untyped {
				d.ignore(f.source)
			}
		}
		if f.kind == kindReal && !d.Occurs(`digit/decimal`, f.source.Tokens) || f.isText() && f.isArray && seen.longest > 1 {
			d.ignore(f.source)
		}
	}
}

func (d *draft) isDescribedAsText(f *Field, isNumeral bool) bool {
	if f.isArray || len(f.line.fields) > 1 {
		return false
	}
	return f.untyped && d.Occurs(`character/letter | string @list`, f.line.about) ||
		isNumeral && d.Occurs(`of/have exactly? @list digit`, f.line.about) && len(statement.RelationSymbols(f.line.about)) == 0
}

func hasHugePower(s *statement.Sentence) bool {
	var huge func(tokens []statement.Token) bool
	huge = func(tokens []statement.Token) bool {
		return slices.ContainsFunc(tokens, func(t statement.Token) bool {
			return huge(t.Inner) || t.IsRelation() && slices.ContainsFunc(t.Math.Chains, func(c tex.Chain) bool {
				return isHuge(c.Groups[len(c.Groups)-1][0])
			})
		})
	}
	return huge(s.Tokens)
}

func (d *draft) readInput(remarks []remark) {
	var found []fact
	for _, f := range lists.Filter(d.fields, func(f *Field) bool { return f.size != nil && !f.isArray }) {
		found = append(found, fact{kind: factLow, field: f, value: f.size, source: f.source}, fact{kind: factHigh, field: f, value: f.size, source: f.source})
	}
	var readings []*reading
	for _, rem := range remarks {
		for _, part := range d.splitRestatement(rem) {
			r := d.newReading(part)
			r.isUnderstood = r.understand()
			readings, found = append(readings, r), append(found, r.found...)
		}
	}
	for i, r := range readings {
		if !r.isUnderstood && !isExcused(readings, i) {
			d.ignore(r.source)
		}
	}
	d.accept(found)
}

// splitRestatement cuts "..., that is, ..." in two.
func (d *draft) splitRestatement(rem remark) []remark {
	for at := 1; at < len(rem.tokens) && !rem.descriptive; at++ {
		if rem.tokens[at].IsWord("ie") || rem.tokens[at-1].IsMark(", "+statement.Dash) && d.Begins(restatement, rem.tokens[at:]) {
			first, second := rem, rem
			first.tokens, second.tokens = rem.tokens[:at], rem.tokens[at:]
			return []remark{first, second}
		}
	}
	return []remark{rem}
}

// isExcused reports whether a remark only says in other words what its neighbour said in known ones.
func isExcused(readings []*reading, i int) bool {
	r := readings[i]
	if r.Begins(restatement, r.tokens) {
		return i > 0 && readings[i-1].isUnderstood && (readings[i-1].saidSomething() && !readings[i-1].descriptive || !r.failed && !r.isAlarming(r.leftover))
	}
	if i+1 == len(readings) || r.descriptive || statement.HasWord(r.tokens, "and") {
		return false
	}
	next := readings[i+1]
	return next.Begins(restatement, next.tokens) && next.isUnderstood && len(next.found) > 0
}

// applyDefaults bounds the fields that are still open by what other facts and descriptions imply.
func (d *draft) applyDefaults() {
	for _, bound := range slices.Concat(d.defaults, d.impliedBounds()) {
		if bound.field == nil {
			continue
		}
		l := d.limits()[bound.field]
		if bound.kind == factLow && (len(l.lows) == 0 || !d.hasOwnLow(bound.field) && !d.followsAlready([]fact{bound})) ||
			bound.kind == factHigh && len(l.highs) == 0 {
			d.try(bound.source, bound)
		}
	}
	d.defaults = nil
	// From 0 <= x+y alone x could be negative, which no author means unless a sample shows it.
	for _, f := range d.fields {
		if l := d.limits()[f]; f.kind == kindInteger && len(l.lows) > 0 && l.span.low < 0 && !d.hasOwnLow(f) {
			d.try(f.source, atMost(expr.Number(0), element(f)))
		}
	}
}

// hasOwnLow reports whether the statement bounds f from below other than through a sum with its neighbours.
func (d *draft) hasOwnLow(f *Field) bool {
	return d.hasFact(func(t fact) bool {
		if t.kind != factLow || t.field != f {
			return false
		}
		other := latestField(t.value)
		return other == nil || other.line != f.line || t.value.Op != expr.OpSub
	})
}

// impliedBounds says that no term of a capped sum, and no factor of a capped product, is above the cap.
func (d *draft) impliedBounds() []fact {
	var bounds []fact
	for _, f := range d.facts {
		// x <= sum(a) stands below a, and x needs a bound of its own on the way there.
		if f.kind == factRequire && f.text == "<=" && boundedField(f.value) != nil {
			if high := d.limits().span(f.other).high; high < expr.Largest {
				bounds = append(bounds, fact{kind: factHigh, field: boundedField(f.value), value: expr.Number(int64(high)), source: f.source})
			}
		}
		if f.kind != factSumCap && (f.kind != factRequire || !lists.Among(f.text, "<= ==")) {
			continue
		}
		if f.value.Op == expr.OpNumber && f.value.Value > 0 && f.other.Op == expr.OpMul {
			for _, factor := range f.other.Collect(expr.OpVar) {
				bounds = append(bounds, fact{kind: factLow, field: fieldOf(factor), value: expr.Number(1), source: f.source})
			}
		}
		if f.value.Has(expr.OpSub) || f.value.Has(expr.OpDiv) || f.value.Has(expr.OpMod) {
			continue
		}
		for _, part := range f.value.Collect(expr.OpVar) {
			if later(fieldOf(part), latestField(f.other)) == fieldOf(part) {
				bounds = append(bounds, fact{kind: factHigh, field: fieldOf(part), value: f.other, source: f.source})
			}
		}
	}
	return bounds
}

// reportOpenFields lists the fields whose range or alphabet had to be taken from the samples.
func (d *draft) reportOpenFields() {
	limits := d.limits()
	for _, f := range d.fields {
		has := func(kind factKind) bool {
			return d.hasFact(func(t fact) bool { return t.kind == kind && t.field == f })
		}
		missing := ""
		switch {
		case f.kind == kindKeyword || has(factChoices) || d.hasTrait(f, traitPermutation):
		case f.isText() && !has(factAlphabet):
			missing = "alphabet"
		case f.isText() && !f.isArray && len(limits[f].highs) == 0:
			missing = "length"
		case !f.isText() && (len(limits[f].lows) == 0 || len(limits[f].highs) == 0):
			missing = "range"
		}
		if missing != "" {
			d.ignore(&statement.Sentence{Text: fmt.Sprintf("No %s was found for %s, so it follows the samples.", missing, f.Name)})
		}
	}
}

// Real statements stay far below these limits, which keep the work on any text small.
const (
	longestStatement = 1 << 16
	longestSentence  = 300
)
