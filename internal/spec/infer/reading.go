package infer

import "slices"

// reading goes through one remark with the phrase rules and accounts for every token.
type reading struct {
	*draft
	remark
	scope scope
	// subject is what the next phrase speaks of; named is set if a formula named it.
	subject []*field
	named   bool
	// before precedes the phrase at hand, and rest begins with it.
	before, rest []token
	// strength is given to the claims that the remark makes.
	strength strength
	found    []fact
	leftover []token
	failed   bool
	// isSettled is set by a rule that understood a constraint which needs no fact.
	isSettled, isUnderstood bool
}

func (d *draft) newReading(rem remark) *reading {
	r := &reading{draft: d, remark: rem, scope: slices.Concat(rem.fields, d.seenFrom(rem.visible)), subject: rem.fields}
	if r.strength = hinted; !rem.descriptive {
		r.strength = stated
	}
	if len(rem.fields) == 0 {
		r.subject = r.topic()
	}
	return r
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
func (r *reading) topic() []*field {
	var best []*field
	bestScore := 0
	for _, f := range r.draft.fields[:min(r.visible, len(r.draft.fields))] {
		if f != f.line.fields[0] {
			continue
		}
		score := len(filter(r.tokens, func(t token) bool { return t.kind == tokenWord && !isFiller(t) && describes(f.line, t) }))
		if slices.ContainsFunc(f.line.fields, func(f *field) bool { return f.isSequence() || f.isText() }) {
			score = 2*score + 1
		}
		if score >= bestScore {
			best, bestScore = f.line.fields, score
		}
	}
	return best
}

// describes reports whether a word was used in introducing a line or its block.
func describes(line *node, word token) bool {
	return hasWord(line.about, word.text) || line.parent.kind == nodeRepeat && hasWord(line.parent.about, word.text)
}

// scan applies the phrase rules from left to right, and keeps what none of them takes.
func (r *reading) scan(tokens []token) {
	rules := r.phrases
	for at := 0; at < len(tokens); {
		t := tokens[at]
		if t.kind == tokenAside {
			r.aside(t.inner)
			at++
			continue
		}
		if t.isWord("guarantee") && r.descriptive && r.promise(tokens[at+1:]) {
			return
		}
		r.before, r.rest = tokens[:at], tokens[at:]
		for n := len(r.before); n > 0 && r.before[n-1].kind == tokenWord && r.before[n-1].isSkippable(); n-- {
			r.before = r.before[:n-1]
		}
		r.follow(t)
		n := 0
		if !t.isSkippable() {
			n = r.phrase(rules, tokens[at:])
		}
		if n == 0 {
			n, r.leftover = 1, append(r.leftover, t)
		}
		for _, inside := range tokens[at : at+n] {
			r.aside(inside.inner)
		}
		at += n
	}
}

func (r *reading) phrase(rules []phraseRule, tokens []token) int {
	for _, rule := range rules {
		if m, ok := r.prefix(rule.pattern, tokens); ok && m.length > 0 && rule.apply(r, m) {
			return m.length
		}
	}
	return 0
}

// promise reads the end of a description that turns into a guarantee, which must be understood whole.
func (r *reading) promise(tokens []token) bool {
	inner := *r
	inner.descriptive, inner.strength, inner.leftover = false, stated, nil
	if inner.scan(tokens); inner.failed || !inner.isSpent() {
		return false
	}
	r.found = inner.found
	return true
}

// aside reads parentheses. Their words explain, even in a sentence that must be understood whole.
func (r *reading) aside(tokens []token) {
	if len(tokens) == 0 || !r.descriptive && r.begins(restatement, tokens) {
		return
	}
	inner := *r
	inner.descriptive, inner.leftover = true, nil
	if r.occurs(`@list is pairwise/all? even/odd/prime/distinct`, tokens) && len(r.fields) > 0 && !hasWord(tokens, "if") {
		inner.strength = stated
	}
	inner.scan(tokens)
	glosses := !r.descriptive && len(relationSymbols(tokens)) == 0 && !hasWord(tokens, "and also guarantee")
	r.found, r.failed = inner.found, inner.failed || !glosses && inner.isAlarming(inner.leftover)
}

// follow moves the subject to the fields that a token names.
func (r *reading) follow(t token) {
	if t.kind != tokenMath || t.isRelation() {
		r.followStrings(t)
		return
	}
	fields := r.scope.fieldsIn([]token{t})
	if len(fields) == 0 || r.descriptive && len(r.fields) > 0 && !r.isOwn(fields) {
		return
	}
	if r.isMeasure(fields) {
		if measured := filter(r.fields, func(f *field) bool { return f.isArray && f.count.latestField() == fields[0] }); len(measured) > 0 {
			r.subject, r.named = measured, false
		}
		return
	}
	if n := len(r.before); r.named && n > 1 && slices.ContainsFunc(r.before[max(0, n-3):n-1], func(t token) bool { return t.kind == tokenMath && !t.isRelation() }) && (r.before[n-1].isWord("and") || r.before[n-1].isMark(",")) {
		fields = slices.Concat(r.subject, filter(fields, func(f *field) bool { return !slices.Contains(r.subject, f) }))
	}
	r.subject, r.named = fields, true
}

// followStrings moves the subject at "the string" or "each string".
func (r *reading) followStrings(t token) {
	isAll := t.plural || len(r.before) > 0 && r.before[len(r.before)-1].isWord("each")
	if t.isWord("string") && !r.descriptive && !r.named && (isAll || !slices.ContainsFunc(r.subject, (*field).isText)) {
		r.subject, r.named = filter(r.draft.fields, (*field).isText), false
	}
}

// isMeasure tells the n of "all n points" and "of length n" from a subject.
func (r *reading) isMeasure(fields []*field) bool {
	counts := len(r.rest) > 1 && r.rest[1].kind == tokenWord && r.rest[1].plural && !r.rest[1].isWord("do have divide equal contain")
	return len(fields) == 1 && fields[0].isScalar() &&
		(!fields[0].isSequence() && counts || r.isCount(fields[0]) && r.begins(`@expr `+qualities+`@plural`, r.rest) && !r.begins(`@expr do/is/have`, r.rest))
}

func (r *reading) isOwn(fields []*field) bool {
	return slices.ContainsFunc(fields, func(f *field) bool { return slices.Contains(r.fields, f) })
}

const restatement pattern = `ie | that is | in other word | formally | greater formally | namely | this mean | it mean`
