package infer

import "slices"

// phraseRule understands one way of putting a constraint. Its apply may decline, and
// the next rule is tried.
type phraseRule struct {
	name    string
	pattern pattern
	apply   func(*reading, match) bool
}

const (
	// comparison captures its limit, and its words under the name of their sign.
	comparison pattern = `( le=( is? can/may? not/no/never to? ( exceed/surpass | go beyond/above/over ) | is? not/no is? greater than/that/then | is? at most | is? up to
			| is? less than? or equal to/than? | is? limited/bounded by | never is? greater than )
		| ge=( is? at least | is? not/no is? less than | is? greater than? or equal to/than? )
		| lt=( is? strictly? less than ) | gt=( is? strictly? greater than ) ) limit=@expr`
	span pattern = `is/lie/range? ( in/within range/interval/segment of? )? ( from/between low=@expr to/and/through high=@expr ) inclusive/inclusively?`

	edgeNoun pattern = `edge/road/connection/tunnel/path/flight/route/bridge/corridor/link/street/track/wire/channel`
)

func phraseRules() []phraseRule {
	return slices.Concat(permissionRules(), []phraseRule{
		{"some integer", `for/where some? nonnegative/positive? integer @expr $ | for some @expr $`, (*reading).someInteger},
		{"assumption", `you can/may assume`, func(*reading, match) bool { return true }},
		{"no leading zeros", `( is given/written )? ( without | not contain/have | contain/have? no ) any/extra* leading zero`, (*reading).noLeadingZeros},
		{"every index", `for each/all/any valid/possible? index/integer? index=@expr ( from/between @expr to/and @expr inclusive? )?`, (*reading).everyIndex},
		{"differs on a condition", `then=@relation if/when condition=@relation`, (*reading).differsIf},
		{"condition", `if/when/whether/unless/otherwise and? only? if? @relation ( and/or @relation )*`, (*reading).condition},
		{"meaning of a value", `value=@relation mean/denote/indicate/correspond/represent/if`, (*reading).meaningOfValue},
		{"alternatives", `either? option=@relation ( or option=( @relation | @literal | @expr ) )+`, (*reading).alternatives},
		{"parity of a sum", `what=( sum of all/element/of* @list? ) is parity=even/odd`, (*reading).sumParity},
		{"coprime", `first=@expr and second=@expr is ( coprime | relatively prime )`, (*reading).coprime},
		{"cap on a sum", sumCap, (*reading).sumCap},
		{"the same cap again", `same ( is guarantee/true | go/hold/apply ) for/to what=( sum? of? @list ( and @list )? ) $`, (*reading).sameCap},
		{"relation", `formula=@relation`, (*reading).plainRelation},
		{"divisibility", `number=@expr is? not=not? ( divisible by | multiple of ) divisor=@expr`, (*reading).divisibility},
		{"divisor", `divisor=@expr ( is divisor of | divide ) number=@expr`, (*reading).divisibility},
		{"one of some numbers", `is/equal equal? to? either? option=@expr+ or option=@expr`, (*reading).listedValues},
		{"one of a list", `is one of next? number/value/integer? options=@list+ ( and/or options=@list )?`, (*reading).valueList},
		{"sign", `word=positive/nonnegative/nonzero/natural`, (*reading).sign},
	}, occurrenceRules(), elementRules(), stringRules(), graphRules(), claimRules(), []phraseRule{
		{"absolute value", `( by/in absolute value ` + comparison + ` | absolute value ( of @word* @list? )? ` + comparison +
			` | ` + comparison + ` by/in absolute value )`, (*reading).absoluteValue},
		{"range", span, (*reading).valueRange},
		{"interval", `is/lie? in/within range/interval/segment? set=@list inclusive?`, (*reading).valueInterval},
		{"comparison", comparison, (*reading).valueComparison},
	})
}

// permissionRules take the phrases that allow more rather than less.
func permissionRules() []phraseRule {
	return []phraseRule{
		{"not necessarily", `( not necessarily/necessary/guarantee/required | not have to | may/might/need not ) ... $`, (*reading).permission},
		{"may", `( may/might/can/could/possibly | is possible/allowed ) ... $`, (*reading).permission},
		{"no limit", `( no additional/other/upper/explicit* constraint/limit/bound/restriction/guarantee | is not bounded/limited/constrained | is unbounded ) ... $`,
			(*reading).permission},
	}
}

func (r *reading) permission(m match) bool {
	rest := r.rest[:m.length]
	if r.descriptive && !hasWord(rest, "necessarily necessary guarantee loop selfloop multiedge") {
		return false
	}
	isModal := rest[0].isWord("may might can could is possibly") && !r.begins(`may/might not`, rest) && !hasWord(rest, "bounded limited constrained unbounded")
	restricts := r.begins(`may not exceed`, rest) || hasWord(rest, "but however only assume") || hasWord(rest[1:], "no") || slices.ContainsFunc(rest, token.isRelation) ||
		isModal && (hasWord(r.before, "guarantee constraint no") || r.occurs(`can not | is no`, rest) || !hasWord(rest, permitted) && !r.isReminder())
	if restricts {
		return false
	}
	r.allowEdges(rest)
	r.mayRepeat = r.mayRepeat || hasWord(rest, "equal same duplicate repeat repeated coincide identical distinct")
	if !r.descriptive && len(r.found) == 0 && !hasWord(r.before, "guarantee") {
		r.leftover = nil
	}
	return true
}

// isReminder recognises "note that x can be zero", which points at what the bounds allow.
func (r *reading) isReminder() bool {
	return r.begins(`please? note that ( @word | @list )+ can/may/might/could is ( equal to )? @expr $`, r.tokens)
}

// permitted are the things that a statement goes out of its way to allow.
const permitted = "equal same duplicate repeat repeated coincide loop selfloop multiedge multiple several identical " +
	"intersect overlap negative disconnected empty leading fit large arbitrary greater exceed differ"

// condition passes over "if x = 1", which picks a meaning and demands nothing.
func (r *reading) condition(match) bool { return r.descriptive }

// everyIndex takes "for all i from 2 to n" beside a relation, which then holds for every index.
func (r *reading) everyIndex(m match) bool {
	index := m.expr("index")
	return !r.descriptive && r.isUnknown(index) && isIndexLetter(index.name) && slices.ContainsFunc(r.tokens, token.isRelation)
}

// differsIf reads "x != 1 if t = 2" as (x, t) != (1, 2).
func (r *reading) differsIf(m match) bool {
	then, condition := lastOf(m.get("then"))[0].math.chains, lastOf(m.get("condition"))[0].math.chains
	if len(then) == 0 || len(condition) != 1 || !condition[0].isSingle("=") || !then[len(then)-1].isSingle("!=") {
		return false
	}
	differs := then[len(then)-1]
	if fields := r.scope.lookup(differs.groups[0][0]); len(fields) != 1 || !fields[0].isScalar() || differs.groups[1][0].op != opNumber {
		return false
	}
	understood := r.someDiffer([]chain{differs, {condition[0].groups, []string{"!="}}})
	return understood && !slices.ContainsFunc(then[:len(then)-1], func(c chain) bool { return !r.chain(c) }) || r.fail()
}

// someInteger takes the end of "n = 2^k for some integer k".
func (r *reading) someInteger(match) bool {
	return slices.ContainsFunc(r.claims, func(c claim) bool { return c.property == powerOfTwo && c.source == r.source })
}

// meaningOfValue passes over "x = 0 means ...", but not over the constraint "x != 1 if ...".
func (r *reading) meaningOfValue(match) bool { return r.descriptive && r.rest[0].math.isEquation() }

func (r *reading) plainRelation(m match) bool {
	formula := m.get("formula")
	f := formula[len(formula)-1].math
	if r.descriptive && len(f.chains) == 1 && slices.Equal(f.chains[0].signs, []string{"="}) && r.begins(`if`, r.tokens) &&
		f.chains[0].groups[1][0].op == opNumber && r.occurs(`otherwise/else`, r.tokens) {
		return true // "if it is red, c_i = 1, otherwise c_i = 0"
	}
	if !r.isInProse() {
		return r.relation(f) || r.fail()
	}
	if slices.ContainsFunc(f.symbols(), func(s *expr) bool { return isIndexLetter(s.name) && r.isUnknown(s) }) {
		return true // "for each l <= i <= r"
	}
	known := len(r.found)
	understood := r.relation(f)
	for i := known; i < len(r.found); i++ {
		r.found[i].tentative = true
	}
	return understood || f.isEquation() || slices.ContainsFunc(f.symbols(), r.isUnknown) && !r.isOwn(r.scope.fieldsIn(formula)) || r.fail()
}

// isInProse reports whether the relation at hand is part of an explanation, as in
// "meaning that you set a_x = y", rather than one of the bounds.
func (r *reading) isInProse() bool {
	if !r.descriptive || len(r.before) == 0 {
		return false
	}
	last := r.before[len(r.before)-1]
	return last.kind == tokenWord && !last.isWord("and or where that with satisfying satisfy hold here also then integer number always")
}

func (r *reading) noLeadingZeros(match) bool {
	for _, f := range filter(r.subject, (*field).isText) {
		first := &expr{op: opField, field: f, args: []*expr{number(1)}}
		r.add(require(first, "!=", &expr{op: opLiteral, name: "0"}))
	}
	r.isSettled = true
	return true
}

func (r *reading) divisibility(m match) bool {
	n, okNumber := r.scope.resolve(m.expr("number"))
	divisor, okDivisor := r.scope.resolve(m.expr("divisor"))
	if !okNumber || !okDivisor {
		return false
	}
	sign := "=="
	if m.has("not") {
		sign = "!="
	}
	r.add(require(binary(opMod, n, divisor), sign, number(0)))
	return true
}

func (r *reading) coprime(m match) bool {
	return r.relate(call("gcd", m.expr("first"), m.expr("second")), "=", number(1))
}

func (r *reading) numbers() []*field {
	return filter(r.subject, func(f *field) bool { return f.kind == kindInteger || f.kind == kindReal })
}

func (r *reading) listedValues(m match) bool {
	var options []*expr
	for _, t := range m.get("option") {
		if e := t.expr(); e != nil {
			options = append(options, e)
		}
	}
	fields := r.numbers()
	return len(fields) > 0 && (r.named || len(fields) == 1) &&
		!slices.ContainsFunc(fields, func(f *field) bool { return !r.oneOf(f, options) })
}

func (r *reading) valueList(m match) bool {
	var options []*expr
	for _, t := range m.get("options") {
		if t.kind == tokenMath {
			options = append(options, t.math.list...)
		}
	}
	fields := r.numbers()
	return len(fields) == 1 && len(options) > 1 && r.oneOf(fields[0], options)
}

// sign supplies a lower bound. Where the statement gives a formula too, the formula counts.
func (r *reading) sign(m match) bool {
	for _, f := range r.numbers() {
		switch word := m.get("word"); {
		case hasWord(word, "nonzero"):
			r.add(trait(f, traitNonzero))
		case hasWord(word, "nonnegative"):
			r.suggest(atMost(number(0), element(f)))
		default:
			r.suggest(atMost(number(1), element(f)))
		}
	}
	return len(r.numbers()) > 0
}

// suggest records a bound that a description may or may not be giving to its own fields.
func (r *reading) suggest(bound fact) {
	if !r.descriptive {
		r.add(bound)
		return
	}
	bound.source = r.source
	r.defaults = append(r.defaults, bound)
}

func (r *reading) valueRange(m match) bool { return r.between(m.expr("low"), m.expr("high")) }

func (r *reading) valueInterval(m match) bool {
	set := m.expr("set")
	return set != nil && set.op == opTuple && set.name == "range" && len(set.args) == 2 && r.between(set.args[0], set.args[1])
}

func (r *reading) between(from, to *expr) bool {
	low, okLow := r.scope.resolve(from)
	high, okHigh := r.scope.resolve(to)
	if !okLow || !okHigh {
		return false
	}
	fields := filter(r.numbers(), func(f *field) bool {
		return later(f, later(low.latestField(), high.latestField())) == f && f != high.field && f != low.field
	})
	for _, f := range fields {
		r.suggest(atMost(low, element(f)))
		r.suggest(atMost(element(f), high))
	}
	return len(fields) > 0
}

// compared applies a matched comparison to an expression.
func (r *reading) compared(e *expr, m match) bool {
	limit, ok := r.scope.resolve(m.expr("limit"))
	switch {
	case !ok:
		return false
	case m.has("le") && e.op == opTotal:
		return r.relateFields(e, "<=", limit)
	case m.has("le"):
		return r.compare(e, "<=", limit)
	case m.has("lt"):
		return r.compare(e, "<", limit)
	case m.has("ge"):
		return r.compare(limit, "<=", e)
	}
	return r.compare(limit, "<", e)
}

func (r *reading) absoluteValue(m match) bool {
	fields := r.numbers()
	return len(fields) > 0 && !slices.ContainsFunc(fields, func(f *field) bool { return !r.compared(call("abs", element(f)), m) })
}

func (r *reading) valueComparison(m match) bool {
	if len(r.before) == 0 || m.get("limit")[len(m.get("limit"))-1].kind == tokenWord {
		return false // "at least one ..." counts things
	}
	last := r.before[len(r.before)-1]
	if last.expr() != nil && last.kind == tokenMath {
		if r.descriptive && len(r.before) > 1 && r.before[len(r.before)-2].kind == tokenWord && !r.before[len(r.before)-2].isWord("and where each all that") {
			return false // "the value in slot n is at most m" speaks of the task
		}
		e, ok := r.scope.resolve(last.expr())
		if ok && m.has("le") && r.speaksOfTotals() && e.op == opField && e.field.isScalar() && !m.expr("limit").has(opSymbol) {
			return r.capTerms(m, []*expr{e}, m.expr("limit"), true)
		}
		return ok && r.compared(e, m) || r.fail()
	}
	fields := r.numbers()
	if !last.isWord("integer number value element each them which") && !last.isMark(",") || len(fields) == 0 {
		return false
	}
	return !slices.ContainsFunc(fields, func(f *field) bool { return !r.compared(element(f), m) })
}
