package infer

import "slices"

// readElsewhere looks for constraints in a sentence outside the Input section. Most of
// these sentences set the task; the rules pick out those that speak of what is given.
func (d *draft) readElsewhere(s *sentence, isStory bool) {
	if d.isGuarantee(s.tokens) {
		if !d.readGuarantee(s) {
			d.ignore(s)
		}
		return
	}
	if given := givenPart(d.matcher, s.tokens); isStory && len(given) > 0 {
		d.readGiven(s, given)
	}
}

// isGuarantee recognises a promise about the tests. One that follows from the stated
// constraints promises nothing more, and neither does "you are guaranteed to win".
func (d *draft) isGuarantee(tokens []token) bool {
	const (
		promise = `is guarantee that | it is guarantee | guarantee to is/have/exist/form/contain/satisfy | is guarantee $
			| we/author/jury/test/input/data guarantee | additional constraint on/for/is | input/test is such that | in all test`
		follows = `under/within/with/for/from given/these/such/this/problem/above/current/input* constraint/restriction/limitation/limit
			| guarantee to is winner | not guarantee | if ... exist/solution/answer ... there? also? exist/is | difference between ... version`
	)
	return d.occurs(promise, tokens) && !d.occurs(follows, tokens)
}

func (d *draft) storyReading(s *sentence, tokens []token) *reading {
	return d.newReading(remark{source: s, tokens: tokens, visible: len(d.fields)})
}

// readGuarantee holds a sentence to the standard of the Input section.
func (d *draft) readGuarantee(s *sentence) bool {
	r := d.storyReading(s, s.tokens)
	if !r.graphSentence() {
		if r.scan(s.tokens); r.failed || !r.isSpent() {
			d.claims = nil
			return false
		}
	}
	d.accept(r.found)
	d.settleClaims()
	return true
}

// givenPart cuts a sentence where it turns from what there is to what must be done.
func givenPart(m matcher, tokens []token) []token {
	const task = "find determine output print calculate compute count choose select pick if whether call called define defined " +
		"want need task can could may operation example recall help make ask asked wonder how what when after perform " +
		"plan going let suppose construct goal would try decide decided check say considered obtain until while then get become otherwise"
	start := slices.IndexFunc(tokens, func(t token) bool { return t.isWord("given") })
	if start < 0 && hasWord(tokens, "should must") {
		return nil
	}
	if start < 0 || !hasWord(tokens[:start], task) {
		start = 0
	}
	tokens = tokens[start:]
	if end := slices.IndexFunc(tokens, func(t token) bool { return t.isWord(task) }); end >= 0 {
		tokens = tokens[:end]
	}
	const definition = `permutation/tree/palindrome/subsequence/substring/graph ( of length/size @expr )? is`
	if m.begins(definition, tokens) || !hasWord(tokens, "given") && m.occurs(`such way | is non? degenerate $`, tokens) {
		return nil
	}
	return tokens
}

const (
	// presents marks a sentence that hands something to the reader.
	presents pattern = `version/given/have/got/received/bought/found/known/assume/initially/gave/own | there is | consist of | all/each/no`
	// unsayableWords name the properties of an input that no rule can express.
	unsayableWords pattern = `convex/coprime/collinear/bipartite/cactus/symmetric/degenerate | no two/three | not intersect/overlap/coincide/touch/cross
		| power of two/@expr | strongly connected | at most one simple? cycle`
)

// readGiven takes properties and relations from the story. Either may be about something
// other than the input; a sample that breaks one settles that.
func (d *draft) readGiven(s *sentence, given []token) {
	r := d.storyReading(s, given)
	named := r.scope.fieldsIn(given)
	if len(named) == 0 && !d.occurs(presents, given) {
		return
	}
	r.descriptive, r.strength, r.subject = true, hinted, named
	defaults := d.defaults
	r.scan(given)
	if len(named) == 0 {
		d.defaults = defaults
	}
	if !hasWord(given, "vertex edge root rooted given") {
		d.claims = filter(d.claims, func(c claim) bool { return c.property != treeness }) // a tree that grows
	}
	if d.occurs(unsayableWords, r.leftover) {
		d.ignore(s)
	}
	if len(r.found) > 0 && d.occurs(`given/known/have/assume/version | there is`, given) && !hasWord(given, "no not") && !d.followsAlready(r.found) && d.try(s, r.found...) == unsayable {
		d.ignore(s)
	}
	d.settleClaims()
}

// followsAlready reports whether the facts are bounds that the accepted ones imply.
func (d *draft) followsAlready(facts []fact) bool {
	limits := d.limits()
	return !slices.ContainsFunc(facts, func(f fact) bool {
		switch f.kind {
		case factLow:
			return !slices.ContainsFunc(limits[f.field].lows, func(low *expr) bool { return limits.surelyAtMost(f.value, low, proofDepth) })
		case factHigh:
			return !slices.ContainsFunc(limits[f.field].highs, func(high *expr) bool { return limits.surelyAtMost(high, f.value, proofDepth) })
		}
		return true
	})
}
