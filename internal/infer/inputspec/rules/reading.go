package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/infer/inputspec/lines"
	"cfabs/internal/statement"
)

// reading goes through one remark with the phrase rules and accounts for every token.
type reading struct {
	*reader
	layout.Remark
	// earlier is what the remarks before this one gave, and out is what this one gives.
	earlier []fact.Finding
	out     *fact.Finding
	scope   layout.Scope
	// subject is what the next phrase speaks of; named is set if a formula named it.
	subject []*layout.Field
	named   bool
	// before precedes the phrase at hand, and rest begins with it.
	before, rest []statement.Token
	// strength is given to the claims that the remark makes.
	strength fact.Strength
	found    []fact.Fact
	leftover []statement.Token
	failed   bool
	// isSettled is set by a rule that understood a constraint which needs no fact.
	isSettled bool
}

func (rd *reader) newReading(rem layout.Remark, earlier []fact.Finding) *reading {
	r := &reading{reader: rd, Remark: rem, earlier: earlier, scope: rd.tree.ScopeOf(rem), subject: rem.Fields}
	r.out = &fact.Finding{Source: rem.Source}
	if !rem.Descriptive {
		r.strength = fact.Stated
	}
	if len(rem.Fields) == 0 {
		r.subject = r.topic()
	}
	return r
}

// took notes the name of a rule for the explanation. It always reports true.
func (r *reading) took(rule string) bool {
	r.out.Rules = append(r.out.Rules, rule)
	return true
}

// result closes the reading.
func (r *reading) result(part fact.Role, isUnderstood bool) fact.Finding {
	out := *r.out
	out.Role, out.Facts, out.IsUnderstood = part, r.found, isUnderstood
	return out
}

// soFar reports whether this finding or an earlier one passes a test.
func (r *reading) soFar(test func(fact.Finding) bool) bool {
	return test(*r.out) || slices.ContainsFunc(r.earlier, test)
}

// hasClaim reports whether the sentence has made a claim that passes a test.
func (r *reading) hasClaim(test func(fact.Claim) bool) bool {
	return r.soFar(func(f fact.Finding) bool { return f.Source == r.Source && slices.ContainsFunc(f.Claims, test) })
}

func (r *reading) add(facts ...fact.Fact) {
	for _, f := range facts {
		f.Source = r.Source
		r.found = append(r.found, r.forRows(f))
	}
}

// fail marks the remark as not understood, for a rule that has recognised a constraint but cannot say it.
func (r *reading) fail() bool {
	r.failed = true
	return true
}

// doubt is the rule for words that demand what no rule says, and that a later one would take for less.
// It declines, so that the later rules still narrow the spec.
func (r *reading) doubt(statement.Match) bool {
	r.failed = true
	return false
}

// topic guesses which line a sentence without names speaks of: the latest of those
// whose introduction shares the most words with it.
func (r *reading) topic() []*layout.Field {
	var best []*layout.Field
	bestScore := 0
	for _, f := range r.tree.Fields[:min(r.Visible, len(r.tree.Fields))] {
		if f != f.Line.Fields[0] {
			continue
		}
		score := len(lists.Filter(r.Tokens, func(t statement.Token) bool {
			return t.Kind == statement.Word && !isFiller(t) && describes(f.Line, t)
		}))
		if slices.ContainsFunc(f.Line.Fields, func(f *layout.Field) bool { return f.IsSequence() || f.IsText() }) {
			score = 2*score + 1
		}
		if score >= bestScore {
			best, bestScore = f.Line.Fields, score
		}
	}
	return best
}

// describes reports whether a word was used in introducing a line or its block.
func describes(line *layout.Node, word statement.Token) bool {
	return statement.HasWord(line.About, word.Text) ||
		line.Parent.Kind == layout.Repeat && statement.HasWord(line.Parent.About, word.Text)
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
		if t.IsWord("guarantee") && r.Descriptive && r.promise(tokens[at+1:]) {
			return
		}
		r.before, r.rest = tokens[:at], tokens[at:]
		for n := len(r.before); n > 0 && r.before[n-1].Kind == statement.Word && r.before[n-1].IsSkippable(); n-- {
			r.before = r.before[:n-1]
		}
		r.follow(t)
		n := 0
		if !t.IsSkippable() && !r.followsJoint() {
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

// followsJoint holds after "the sum of x and y" or "x or y". What is said next is true of neither alone.
func (r *reading) followsJoint() bool {
	const longest = 5
	end := r.before[max(0, len(r.before)-longest):]
	return len(end) > 2 && end[len(end)-1].IsNames() &&
		r.Occurs(`( sum/product/difference/one of/between @list and | @list or ) @list $`, end)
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
	// With nothing after it, the word promises what stood before it, as in "(divisibility guaranteed)".
	if statement.OnlyMarks(tokens) {
		return false
	}
	inner := *r
	inner.Descriptive, inner.strength, inner.leftover = false, fact.Stated, nil
	inner.scan(tokens)
	if inner.failed || !inner.isSpent() {
		return false
	}
	r.found = inner.found
	return true
}

// aside reads parentheses. Their words explain, even in a sentence that must be understood whole.
func (r *reading) aside(tokens []statement.Token) {
	if len(tokens) == 0 || !r.Descriptive && r.Begins(restatement, tokens) {
		return
	}
	inner := *r
	inner.Descriptive, inner.leftover = true, nil
	if r.Occurs(`@list is pairwise/all? even/odd/prime/distinct`, tokens) && len(r.Fields) > 0 &&
		!statement.HasWord(tokens, "if") {
		inner.strength = fact.Stated
	}
	inner.scan(tokens)
	glosses := !r.Descriptive && len(statement.RelationSymbols(tokens)) == 0 &&
		!statement.HasWord(tokens, "and also guarantee")
	r.found, r.failed = inner.found, inner.failed || !glosses && inner.isAlarming(inner.leftover)
}

// follow moves the subject to the fields that a token names.
func (r *reading) follow(t statement.Token) {
	if t.Kind != statement.Math || t.IsRelation() {
		r.followStrings(t)
		return
	}
	fields := r.scope.FieldsIn([]statement.Token{t})
	if len(fields) == 0 || r.Descriptive && len(r.Fields) > 0 && !r.isOwn(fields) {
		return
	}
	if r.isMeasure(fields) {
		if measured := lists.Filter(r.Fields, func(f *layout.Field) bool {
			return f.IsArray && layout.Latest(f.Count) == fields[0]
		}); len(measured) > 0 {
			r.subject, r.named = measured, false
		}
		return
	}
	if n := len(r.before); r.named && n > 1 &&
		slices.ContainsFunc(r.before[max(0, n-3):n-1], func(t statement.Token) bool {
			return t.Kind == statement.Math && !t.IsRelation()
		}) && (r.before[n-1].IsWord("and") || r.before[n-1].IsMark(",")) {
		fields = slices.Concat(r.subject,
			lists.Filter(fields, func(f *layout.Field) bool { return !slices.Contains(r.subject, f) }))
	}
	r.subject, r.named = fields, true
}

// followStrings moves the subject at "the string" or "each string".
func (r *reading) followStrings(t statement.Token) {
	isAll := t.Plural || len(r.before) > 0 && r.before[len(r.before)-1].IsWord("each")
	if t.IsWord("string") && !r.Descriptive && !r.named &&
		(isAll || !slices.ContainsFunc(r.subject, (*layout.Field).IsText)) {
		r.subject, r.named = lists.Filter(r.tree.Fields, (*layout.Field).IsText), false
	}
}

// isMeasure tells the n of "all n points" and "of length n" from a subject.
func (r *reading) isMeasure(fields []*layout.Field) bool {
	counts := len(r.rest) > 1 && r.rest[1].Kind == statement.Word && r.rest[1].Plural &&
		!r.rest[1].IsWord("do have divide equal contain")
	return len(fields) == 1 && fields[0].IsScalar() &&
		(!fields[0].IsSequence() && counts || r.tree.IsCount(fields[0]) &&
			r.Begins(`@expr `+lines.Qualities+`@plural`, r.rest) && !r.Begins(`@expr do/is/have`, r.rest))
}

func (r *reading) isOwn(fields []*layout.Field) bool {
	return slices.ContainsFunc(fields, func(f *layout.Field) bool { return slices.Contains(r.Fields, f) })
}

const restatement statement.Pattern = `ie | that is | in other word | formally | greater formally | namely | this mean
	| it mean`
