package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
)

// reading goes through one remark with the phrase rules and accounts for every token.
type reading struct {
	*reader
	remark
	// earlier is what the remarks before this one gave, and out is what this one gives.
	earlier []finding
	out     *finding
	scope   scope
	// subject is what the next phrase speaks of; named is set if a formula named it.
	subject []*Field
	named   bool
	// before precedes the phrase at hand, and rest begins with it.
	before, rest []statement.Token
	// strength is given to the claims that the remark makes.
	strength strength
	found    []fact
	leftover []statement.Token
	failed   bool
	// isSettled is set by a rule that understood a constraint which needs no fact.
	isSettled bool
}

func (rd *reader) newReading(rem remark, earlier []finding) *reading {
	r := &reading{reader: rd, remark: rem, earlier: earlier, scope: rd.tree.scopeOf(rem), subject: rem.fields}
	r.out = &finding{source: rem.source}
	if !rem.descriptive {
		r.strength = stated
	}
	if len(rem.fields) == 0 {
		r.subject = r.topic()
	}
	return r
}

// took notes the name of a rule for the explanation. It always reports true.
func (r *reading) took(rule string) bool {
	r.out.rules = append(r.out.rules, rule)
	return true
}

// result closes the reading.
func (r *reading) result(part role, isUnderstood bool) finding {
	out := *r.out
	out.role, out.facts, out.isUnderstood = part, r.found, isUnderstood
	return out
}

// soFar reports whether this finding or an earlier one passes a test.
func (r *reading) soFar(test func(finding) bool) bool {
	return test(*r.out) || slices.ContainsFunc(r.earlier, test)
}

// hasClaim reports whether the sentence has made a claim that passes a test.
func (r *reading) hasClaim(test func(claim) bool) bool {
	return r.soFar(func(f finding) bool { return f.source == r.source && slices.ContainsFunc(f.claims, test) })
}

func (r *reading) add(facts ...fact) {
	for _, f := range facts {
		f.source = r.source
		r.found = append(r.found, f)
	}
}

// fail marks the remark as not understood, for a rule that has recognised a constraint but cannot say it.
func (r *reading) fail() bool {
	r.failed = true
	return true
}

// topic guesses which line a sentence without names speaks of: the latest of those
// whose introduction shares the most words with it.
func (r *reading) topic() []*Field {
	var best []*Field
	bestScore := 0
	for _, f := range r.tree.fields[:min(r.visible, len(r.tree.fields))] {
		if f != f.line.fields[0] {
			continue
		}
		score := len(lists.Filter(r.tokens, func(t statement.Token) bool { return t.Kind == statement.Word && !isFiller(t) && describes(f.line, t) }))
		if slices.ContainsFunc(f.line.fields, func(f *Field) bool { return f.isSequence() || f.isText() }) {
			score = 2*score + 1
		}
		if score >= bestScore {
			best, bestScore = f.line.fields, score
		}
	}
	return best
}

// describes reports whether a word was used in introducing a line or its block.
func describes(line *node, word statement.Token) bool {
	return statement.HasWord(line.about, word.Text) || line.parent.kind == nodeRepeat && statement.HasWord(line.parent.about, word.Text)
}

// scan applies the phrase rules from left to right, and keeps what none of them takes.
func (r *reading) scan(tokens []statement.Token) {
	rules := r.phrases
	for at := 0; at < len(tokens); {
		t := tokens[at]
		if t.Kind == statement.Aside {
			r.aside(t.Inner)
			at++
			continue
		}
		if t.IsWord("guarantee") && r.descriptive && r.promise(tokens[at+1:]) {
			return
		}
		r.before, r.rest = tokens[:at], tokens[at:]
		for n := len(r.before); n > 0 && r.before[n-1].Kind == statement.Word && r.before[n-1].IsSkippable(); n-- {
			r.before = r.before[:n-1]
		}
		r.follow(t)
		n := 0
		if !t.IsSkippable() {
			n = r.phrase(rules, tokens[at:])
		}
		if n == 0 {
			n, r.leftover = 1, append(r.leftover, t)
		}
		for _, inside := range tokens[at : at+n] {
			r.aside(inside.Inner)
		}
		at += n
	}
}

func (r *reading) phrase(rules []phraseRule, tokens []statement.Token) int {
	for _, rule := range rules {
		if m, ok := r.Prefix(rule.pattern, tokens); ok && m.Length > 0 && rule.apply(r, m) {
			r.took(rule.name)
			return m.Length
		}
	}
	return 0
}

// promise reads the end of a description that turns into a guarantee, which must be understood whole.
func (r *reading) promise(tokens []statement.Token) bool {
	inner := *r
	inner.descriptive, inner.strength, inner.leftover = false, stated, nil
	inner.scan(tokens)
	if inner.failed || !inner.isSpent() {
		return false
	}
	r.found = inner.found
	return true
}

// aside reads parentheses. Their words explain, even in a sentence that must be understood whole.
func (r *reading) aside(tokens []statement.Token) {
	if len(tokens) == 0 || !r.descriptive && r.Begins(restatement, tokens) {
		return
	}
	inner := *r
	inner.descriptive, inner.leftover = true, nil
	if r.Occurs(`@list is pairwise/all? even/odd/prime/distinct`, tokens) && len(r.fields) > 0 && !statement.HasWord(tokens, "if") {
		inner.strength = stated
	}
	inner.scan(tokens)
	glosses := !r.descriptive && len(statement.RelationSymbols(tokens)) == 0 && !statement.HasWord(tokens, "and also guarantee")
	r.found, r.failed = inner.found, inner.failed || !glosses && inner.isAlarming(inner.leftover)
}

// follow moves the subject to the fields that a token names.
func (r *reading) follow(t statement.Token) {
	if t.Kind != statement.Math || t.IsRelation() {
		r.followStrings(t)
		return
	}
	fields := r.scope.fieldsIn([]statement.Token{t})
	if len(fields) == 0 || r.descriptive && len(r.fields) > 0 && !r.isOwn(fields) {
		return
	}
	if r.isMeasure(fields) {
		if measured := lists.Filter(r.fields, func(f *Field) bool { return f.isArray && latestField(f.count) == fields[0] }); len(measured) > 0 {
			r.subject, r.named = measured, false
		}
		return
	}
	if n := len(r.before); r.named && n > 1 && slices.ContainsFunc(r.before[max(0, n-3):n-1], func(t statement.Token) bool { return t.Kind == statement.Math && !t.IsRelation() }) && (r.before[n-1].IsWord("and") || r.before[n-1].IsMark(",")) {
		fields = slices.Concat(r.subject, lists.Filter(fields, func(f *Field) bool { return !slices.Contains(r.subject, f) }))
	}
	r.subject, r.named = fields, true
}

// followStrings moves the subject at "the string" or "each string".
func (r *reading) followStrings(t statement.Token) {
	isAll := t.Plural || len(r.before) > 0 && r.before[len(r.before)-1].IsWord("each")
	if t.IsWord("string") && !r.descriptive && !r.named && (isAll || !slices.ContainsFunc(r.subject, (*Field).isText)) {
		r.subject, r.named = lists.Filter(r.tree.fields, (*Field).isText), false
	}
}

// isMeasure tells the n of "all n points" and "of length n" from a subject.
func (r *reading) isMeasure(fields []*Field) bool {
	counts := len(r.rest) > 1 && r.rest[1].Kind == statement.Word && r.rest[1].Plural && !r.rest[1].IsWord("do have divide equal contain")
	return len(fields) == 1 && fields[0].isScalar() &&
		(!fields[0].isSequence() && counts || r.tree.isCount(fields[0]) && r.Begins(`@expr `+qualities+`@plural`, r.rest) && !r.Begins(`@expr do/is/have`, r.rest))
}

func (r *reading) isOwn(fields []*Field) bool {
	return slices.ContainsFunc(fields, func(f *Field) bool { return slices.Contains(r.fields, f) })
}

const restatement statement.Pattern = `ie | that is | in other word | formally | greater formally | namely | this mean | it mean`
