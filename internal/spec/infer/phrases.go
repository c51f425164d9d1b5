package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// phraseRule understands one way of putting a constraint. Its apply may decline, and
// the next rule is tried.
type phraseRule struct {
	name    string
	pattern statement.Pattern
	apply   func(*reading, statement.Match) bool
}

const (
	// comparison captures its limit, and its words under the name of their sign.
	comparison statement.Pattern = `( le=( is? can/may? not/no/never to? ( exceed/surpass | go beyond/above/over ) | is? not/no is? greater than/that/then | is? at most | is? up to
			| is? less than? or equal to/than? | is? limited/bounded by | never is? greater than )
		| ge=( is? at least | is? not/no is? less than | is? greater than? or equal to/than? )
		| lt=( is? strictly? less than ) | gt=( is? strictly? greater than ) ) limit=@expr`
	span statement.Pattern = `is/lie/range? ( in/within range/interval/segment of? )? ( from/between low=@expr to/and/through high=@expr ) inclusive/inclusively?`

	edgeNoun statement.Pattern = `edge/road/connection/tunnel/path/flight/route/bridge/corridor/link/street/track/wire/channel`
)

func phraseRules() []phraseRule {
	return slices.Concat(permissionRules(), []phraseRule{
		{"some integer", `for/where some? nonnegative/positive? integer @expr $ | for some @expr $`, (*reading).someInteger},
		{"assumption", `you can/may assume`, func(*reading, statement.Match) bool { return true }},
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

func (r *reading) permission(m statement.Match) bool {
	rest := r.rest[:m.Length]
	if r.descriptive && !statement.HasWord(rest, "necessarily necessary guarantee loop selfloop multiedge") {
		return false
	}
	isModal := rest[0].IsWord("may might can could is possibly") && !r.Begins(`may/might not`, rest) && !statement.HasWord(rest, "bounded limited constrained unbounded")
	restricts := r.Begins(`may not exceed`, rest) || statement.HasWord(rest, "but however only assume") || statement.HasWord(rest[1:], "no") || slices.ContainsFunc(rest, statement.Token.IsRelation) ||
		isModal && (statement.HasWord(r.before, "guarantee constraint no") || r.Occurs(`can not | is no`, rest) || !statement.HasWord(rest, permitted) && !r.isReminder())
	if restricts {
		return false
	}
	r.allowEdges(rest)
	r.out.mayRepeat = r.out.mayRepeat || statement.HasWord(rest, "equal same duplicate repeat repeated coincide identical distinct")
	if !r.descriptive && len(r.found) == 0 && !statement.HasWord(r.before, "guarantee") {
		r.leftover = nil
	}
	return true
}

// isReminder recognises "note that x can be zero", which points at what the bounds allow.
func (r *reading) isReminder() bool {
	return r.Begins(`please? note that ( @word | @list )+ can/may/might/could is ( equal to )? @expr $`, r.tokens)
}

// permitted are the things that a statement goes out of its way to allow.
const permitted = "equal same duplicate repeat repeated coincide loop selfloop multiedge multiple several identical " +
	"intersect overlap negative disconnected empty leading fit large arbitrary greater exceed differ"

// condition passes over "if x = 1", which picks a meaning and demands nothing.
func (r *reading) condition(statement.Match) bool { return r.descriptive }

// everyIndex takes "for all i from 2 to n" beside a relation, which then holds for every index.
func (r *reading) everyIndex(m statement.Match) bool {
	index := m.Expr("index")
	return !r.descriptive && r.isUnknown(index) && expr.IsIndexLetter(index.Name) && slices.ContainsFunc(r.tokens, statement.Token.IsRelation)
}

// differsIf reads "x != 1 if t = 2" as (x, t) != (1, 2).
func (r *reading) differsIf(m statement.Match) bool {
	then, condition := lists.Last(m.Get("then"))[0].Math.Chains, lists.Last(m.Get("condition"))[0].Math.Chains
	if len(then) == 0 || len(condition) != 1 || !condition[0].IsSingle("=") || !then[len(then)-1].IsSingle("!=") {
		return false
	}
	differs := then[len(then)-1]
	if fields := r.scope.lookup(differs.Groups[0][0]); len(fields) != 1 || !fields[0].isScalar() || differs.Groups[1][0].Op != expr.OpNumber {
		return false
	}
	understood := r.someDiffer([]tex.Chain{differs, {Groups: condition[0].Groups, Signs: []string{"!="}}})
	return understood && !slices.ContainsFunc(then[:len(then)-1], func(c tex.Chain) bool { return !r.chain(c) }) || r.fail()
}

// someInteger takes the end of "n = 2^k for some integer k".
func (r *reading) someInteger(statement.Match) bool {
	return r.hasClaim(func(c claim) bool { return c.property == powerOfTwo })
}

// meaningOfValue passes over "x = 0 means ...", but not over the constraint "x != 1 if ...".
func (r *reading) meaningOfValue(statement.Match) bool {
	return r.descriptive && r.rest[0].Math.IsEquation()
}

func (r *reading) plainRelation(m statement.Match) bool {
	formula := m.Get("formula")
	f := formula[len(formula)-1].Math
	if r.descriptive && len(f.Chains) == 1 && slices.Equal(f.Chains[0].Signs, []string{"="}) && r.Begins(`if`, r.tokens) &&
		f.Chains[0].Groups[1][0].Op == expr.OpNumber && r.Occurs(`otherwise/else`, r.tokens) {
		return true // "if it is red, c_i = 1, otherwise c_i = 0"
	}
	if !r.isInProse() {
		return r.relation(f) || r.fail()
	}
	if slices.ContainsFunc(f.Symbols(), func(s *expr.Expr) bool { return expr.IsIndexLetter(s.Name) && r.isUnknown(s) }) {
		return true // "for each l <= i <= r"
	}
	known := len(r.found)
	understood := r.relation(f)
	for i := known; i < len(r.found); i++ {
		r.found[i].tentative = true
	}
	return understood || f.IsEquation() || slices.ContainsFunc(f.Symbols(), r.isUnknown) && !r.isOwn(r.scope.fieldsIn(formula)) || r.fail()
}

// isInProse reports whether the relation at hand is part of an explanation, as in
// "meaning that you set a_x = y", rather than one of the bounds.
func (r *reading) isInProse() bool {
	if !r.descriptive || len(r.before) == 0 {
		return false
	}
	last := r.before[len(r.before)-1]
	return last.Kind == statement.Word && !last.IsWord("and or where that with satisfying satisfy hold here also then integer number always")
}

func (r *reading) noLeadingZeros(statement.Match) bool {
	for _, f := range lists.Filter(r.subject, (*Field).isText) {
		first := &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{expr.Number(1)}}
		r.add(require(first, "!=", &expr.Expr{Op: expr.OpLiteral, Name: "0"}))
	}
	r.isSettled = true
	return true
}

func (r *reading) divisibility(m statement.Match) bool {
	n, okNumber := r.scope.resolve(m.Expr("number"))
	divisor, okDivisor := r.scope.resolve(m.Expr("divisor"))
	if !okNumber || !okDivisor {
		return false
	}
	sign := "=="
	if m.Has("not") {
		sign = "!="
	}
	r.add(require(expr.Binary(expr.OpMod, n, divisor), sign, expr.Number(0)))
	return true
}

func (r *reading) coprime(m statement.Match) bool {
	return r.relate(expr.Call("gcd", m.Expr("first"), m.Expr("second")), "=", expr.Number(1))
}

func (r *reading) numbers() []*Field {
	return lists.Filter(r.subject, func(f *Field) bool { return f.kind == kindInteger || f.kind == kindReal })
}

func (r *reading) listedValues(m statement.Match) bool {
	var options []*expr.Expr
	for _, t := range m.Get("option") {
		if e := t.Expr(); e != nil {
			options = append(options, e)
		}
	}
	fields := r.numbers()
	return len(fields) > 0 && (r.named || len(fields) == 1) &&
		!slices.ContainsFunc(fields, func(f *Field) bool { return !r.oneOf(f, options) })
}

func (r *reading) valueList(m statement.Match) bool {
	var options []*expr.Expr
	for _, t := range m.Get("options") {
		if t.Kind == statement.Math {
			options = append(options, t.Math.List...)
		}
	}
	fields := r.numbers()
	return len(fields) == 1 && len(options) > 1 && r.oneOf(fields[0], options)
}

// sign supplies a lower bound. Where the statement gives a formula too, the formula counts.
func (r *reading) sign(m statement.Match) bool {
	for _, f := range r.numbers() {
		switch word := m.Get("word"); {
		case statement.HasWord(word, "nonzero"):
			r.add(trait(f, traitNonzero))
		case statement.HasWord(word, "nonnegative"):
			r.suggest(atMost(expr.Number(0), element(f)))
		default:
			r.suggest(atMost(expr.Number(1), element(f)))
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
	r.out.defaults = append(r.out.defaults, bound)
}

func (r *reading) valueRange(m statement.Match) bool { return r.between(m.Expr("low"), m.Expr("high")) }

func (r *reading) valueInterval(m statement.Match) bool {
	set := m.Expr("set")
	return set != nil && set.Op == expr.OpTuple && set.Name == "range" && len(set.Args) == 2 && r.between(set.Args[0], set.Args[1])
}

func (r *reading) between(from, to *expr.Expr) bool {
	low, okLow := r.scope.resolve(from)
	high, okHigh := r.scope.resolve(to)
	if !okLow || !okHigh {
		return false
	}
	fields := lists.Filter(r.numbers(), func(f *Field) bool {
		return later(f, later(latestField(low), latestField(high))) == f && f != fieldOf(high) && f != fieldOf(low)
	})
	for _, f := range fields {
		r.suggest(atMost(low, element(f)))
		r.suggest(atMost(element(f), high))
	}
	return len(fields) > 0
}

// compared applies a matched comparison to an expression.
func (r *reading) compared(e *expr.Expr, m statement.Match) bool {
	limit, ok := r.scope.resolve(m.Expr("limit"))
	switch {
	case !ok:
		return false
	case m.Has("le") && e.Op == expr.OpTotal:
		return r.relateFields(e, "<=", limit)
	case m.Has("le"):
		return r.compare(e, "<=", limit)
	case m.Has("lt"):
		return r.compare(e, "<", limit)
	case m.Has("ge"):
		return r.compare(limit, "<=", e)
	}
	return r.compare(limit, "<", e)
}

func (r *reading) absoluteValue(m statement.Match) bool {
	fields := r.numbers()
	return len(fields) > 0 && !slices.ContainsFunc(fields, func(f *Field) bool { return !r.compared(expr.Call("abs", element(f)), m) })
}

func (r *reading) valueComparison(m statement.Match) bool {
	if len(r.before) == 0 || m.Get("limit")[len(m.Get("limit"))-1].Kind == statement.Word {
		return false // "at least one ..." counts things
	}
	last := r.before[len(r.before)-1]
	if last.Expr() != nil && last.Kind == statement.Math {
		if r.descriptive && len(r.before) > 1 && r.before[len(r.before)-2].Kind == statement.Word && !r.before[len(r.before)-2].IsWord("and where each all that") {
			return false // "the value in slot n is at most m" speaks of the task
		}
		e, ok := r.scope.resolve(last.Expr())
		if ok && m.Has("le") && r.speaksOfTotals() && e.Op == expr.OpVar && fieldOf(e).isScalar() && !m.Expr("limit").Has(expr.OpSymbol) {
			return r.capTerms(m, []*expr.Expr{e}, m.Expr("limit"), true)
		}
		return ok && r.compared(e, m) || r.fail()
	}
	fields := r.numbers()
	if !last.IsWord("integer number value element each them which") && !last.IsMark(",") || len(fields) == 0 {
		return false
	}
	return !slices.ContainsFunc(fields, func(f *Field) bool { return !r.compared(element(f), m) })
}
