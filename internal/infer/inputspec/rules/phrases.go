package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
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
	comparison statement.Pattern = `( le=( is? can/may? not/no/never to? ( exceed/surpass | go beyond/above/over )
		| is? not/no is? greater than/that/then | is? at most | is? up to
			| is? less than? or equal to/than? | is? limited/bounded by | never is? greater than )
		| ge=( is? at least | is? not/no is? less than | is? greater than? or equal to/than? )
		| lt=( is? strictly? less than ) | gt=( is? strictly? greater than ) ) limit=@expr`
	span statement.Pattern = `is/lie/range? ( in/within range/interval/segment of? )?
		( from/between low=@expr to/and/through high=@expr ) inclusive/inclusively?`

	// assurance is the many ways to introduce a constraint.
	assurance statement.Pattern = `you can/may safely? assume | it is always true that | always hold/satisfy
		| input/test/testcase/data is generated/given/chosen/made/constructed/designed ( in such way | such/so ) that
		| notice that | keep in mind that | pay attention that | it is worth noting that | extra constraint`

	edgeNoun statement.Pattern = `edge/road/connection/tunnel/path/flight/route/bridge/corridor/link/` +
		`street/track/wire/channel`
)

func phraseRules() []phraseRule {
	first := slices.Concat(permissionRules(), frequencyRules(), apartRules(), conditionalRules(),
		totalRules(), witnessRules(), twoListRules(), cellRules(), coverRules())
	return slices.Concat(first, []phraseRule{
		{"some integer", `for/where some? nonnegative/positive? integer @expr $ | for some @expr $`,
			(*reading).someInteger},
		{"assumption", assurance, func(*reading, statement.Match) bool { return true }},
		{"no leading zeros",
			`( is given/written )? ( without | not contain/have | contain/have? no ) any/extra* leading zero`,
			(*reading).noLeadingZeros},
		{"every index",
			`for each/all/any valid/possible? index/integer? index=@expr
				( from/between @expr to/and @expr inclusive? )?`, (*reading).everyIndex},
		{"condition", `if/when/whether/unless/otherwise and? only? if? @relation ( and/or @relation )*`,
			(*reading).condition},
		{"meaning of a value", `value=@relation mean/denote/indicate/correspond/represent/if`,
			(*reading).meaningOfValue},
		{"characters after a formula", `formula=@relation ( @literal or? )+`, (*reading).danglingLetters},
		{"alternatives", `either? option=@relation ( or option=( @relation | @literal | @expr ) )+`,
			(*reading).alternatives},
		{"parity of a sum", `what=( sum of all/element/of* @list? ) is parity=even/odd`, (*reading).sumParity},
		{"cap on a sum", sumCap, (*reading).sumCap},
		{"the same cap again",
			`same/this ( is guarantee/true | go/hold/apply ) for/to what=( sum? of? @list ( and @list )? ) value? $`,
			(*reading).sameCap},
		{"relation", `formula=@relation`, (*reading).plainRelation},
		{"divisibility of a sum", `what=( sum of all/element/of* @list? ) is divisible by divisor=@expr`,
			(*reading).sumDivides},
		{"divisibility", `number=@expr is? not=not? ( divisible by | multiple of ) divisor=@expr`,
			(*reading).divisibility},
		{"divisor", `divisor=@expr ( is divisor of | divide ) number=@expr`, (*reading).divisibility},
		{"one of some numbers", `is/equal equal? to? either? option=@expr+ or option=@expr`, (*reading).listedValues},
		{"one of a list", `is one of next? number/value/integer? options=@list+ ( and/or options=@list )?`,
			(*reading).valueList},
		{"sign", `word=positive/nonnegative/nonzero/natural`, (*reading).sign},
		{"joined to one another", `is directly? connected directly? by/with/to`, (*reading).joinsSome},
	}, legendRules(), occurrenceRules(), tallyRules(), elementRules(), stringRules(), graphRules(), claimRules(),
		[]phraseRule{
			{"absolute value",
				`( by/in absolute value ` + comparison + ` | absolute value ( of @word* @list? )? ` + comparison +
					` | ` + comparison + ` by/in absolute value )`, (*reading).absoluteValue},
			{"range", span, (*reading).valueRange},
			{"interval", `is/lie? in/within range/interval/segment? set=@list inclusive?`, (*reading).valueInterval},
			{"comparison", comparison, (*reading).valueComparison},
		})
}

// permissionRules take the phrases that allow more rather than less.
func permissionRules() []phraseRule {
	return []phraseRule{
		{"not necessarily", `( not necessarily/necessary/guarantee/required | not have to | may/might/need not ) ... $`,
			(*reading).permission},
		{"may", `( may/might/can/could/possibly | is possible/allowed ) ... $`, (*reading).permission},
		{"leading zeros are allowed",
			`possibly/probably/maybe/perhaps with/contain/have leading zero | leading zero is allowed/possible`,
			func(*reading, statement.Match) bool { return true }},
		{"no limit",
			`( ( there is )? no additional/other/upper/explicit/such* constraint/limit/bound/restriction/guarantee
				| is both/all? not bounded/limited/constrained/restricted | is unbounded ) ... $`,
			(*reading).permission},
	}
}

func (r *reading) permission(m statement.Match) bool {
	rest := r.rest[:m.Length]
	if r.Descriptive && !statement.HasWord(rest, "necessarily necessary guarantee loop selfloop multiedge") {
		return false
	}
	isModal := rest[0].IsWord("may might can could is possibly") && !r.Begins(`may/might not`, rest) &&
		!statement.HasWord(rest, "bounded limited constrained restricted unbounded")
	restricts := r.Begins(`may not exceed`, rest) || statement.HasWord(rest, "but however only assume never") ||
		!r.Descriptive && r.promisesWay(rest) ||
		statement.HasWord(rest[1:], "no") || slices.ContainsFunc(rest, statement.Token.IsRelation) ||
		isModal && (statement.HasWord(r.before, "guarantee constraint no only") || r.Occurs(`can not | is no`, rest) ||
			!statement.HasWord(rest, permitted))
	if restricts {
		return false
	}
	r.allow(rest)
	if !r.Descriptive && len(r.found) == 0 && !statement.HasWord(r.before, "guarantee") {
		r.leftover = nil
	}
	return true
}

// promisesWay tells "the array can be split into equal parts" from "the values can be equal".
func (r *reading) promisesWay(modal []statement.Token) bool {
	return r.Begins(`is possible to`, modal) && !r.Begins(`is possible to have`, modal) ||
		r.Begins(`can ( ... so/such that
			| is split/divided/partitioned/arranged/rearranged/obtained/made/covered/sorted/reached )`, modal)
}

// allow notes what a permission says of edges and ties, so that no guess rules them out.
func (r *reading) allow(permission []statement.Token) {
	r.allowEdges(permission)
	r.out.MayRepeat = r.out.MayRepeat ||
		statement.HasWord(permission, "equal same duplicate repeat repeated coincide identical distinct")
}

// permitted are the things that a statement goes out of its way to allow.
const permitted = "equal same duplicate repeat repeated coincide loop selfloop multiedge multiple several identical " +
	"intersect overlap negative disconnected empty leading fit large arbitrary greater exceed differ"

// joinsSome passes over "u is connected with v", which says nothing of the graph as a whole.
func (r *reading) joinsSome(statement.Match) bool {
	return r.Descriptive && !r.joinsAll(r.Tokens)
}

// condition passes over "if x = 1", which picks a meaning and demands nothing.
func (r *reading) condition(statement.Match) bool { return r.Descriptive }

// everyIndex takes "for all i from 2 to n" beside a relation, which then holds for every index.
func (r *reading) everyIndex(m statement.Match) bool {
	index := m.Expr("index")
	return !r.Descriptive && r.isUnknown(index) && expr.IsIndexLetter(index.Name) &&
		slices.ContainsFunc(r.Tokens, statement.Token.IsRelation)
}

// someInteger takes the end of "n = 2^k for some integer k".
func (r *reading) someInteger(statement.Match) bool {
	return r.hasClaim(func(c fact.Claim) bool { return c.Property == fact.PowerOfTwo })
}

// meaningOfValue passes over "x = 0 means ...", but not over the constraint "x != 1 if ...".
func (r *reading) meaningOfValue(statement.Match) bool {
	return r.Descriptive && r.rest[0].Math.IsEquation()
}

func (r *reading) plainRelation(m statement.Match) bool {
	formula := m.Get("formula")
	f := formula[len(formula)-1].Math
	if r.Descriptive && len(f.Chains) == 1 && slices.Equal(f.Chains[0].Signs, []string{"="}) &&
		r.Begins(`if`, r.Tokens) &&
		f.Chains[0].Groups[1][0].Op == expr.OpNumber && r.Occurs(`otherwise/else`, r.Tokens) {
		return true // "if it is red, c_i = 1, otherwise c_i = 0"
	}
	if !r.isInProse() {
		return r.relation(f) || r.fail()
	}
	if slices.ContainsFunc(f.Symbols(), func(s *expr.Expr) bool {
		return expr.IsIndexLetter(s.Name) && r.isUnknown(s)
	}) {
		return true // "for each l <= i <= r"
	}
	known := len(r.found)
	understood := r.relation(f)
	for i := known; i < len(r.found); i++ {
		r.found[i].Tentative = true
	}
	return understood || f.IsEquation() ||
		slices.ContainsFunc(f.Symbols(), r.isUnknown) && !r.isOwn(r.scope.FieldsIn(formula)) || r.fail()
}

// isInProse reports whether the relation at hand is part of an explanation, as in
// "meaning that you set a_x = y", rather than one of the bounds.
func (r *reading) isInProse() bool {
	if !r.Descriptive || len(r.before) == 0 {
		return false
	}
	last := r.before[len(r.before)-1]
	return last.Kind == statement.Word &&
		!last.IsWord("and or where that with satisfying satisfy hold here also then integer number always")
}

func (r *reading) noLeadingZeros(statement.Match) bool {
	for _, f := range lists.Filter(r.subject, (*layout.Field).IsText) {
		first := &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{expr.Number(1)}}
		demand := fact.Require(first, "!=", &expr.Expr{Op: expr.OpLiteral, Name: "0"})
		isZero := fact.Require(expr.Call("len", f.Ref()), "==", expr.Number(1))
		demand.Exception = &isZero
		r.add(demand)
	}
	r.isSettled = true
	return true
}

func (r *reading) divisibility(m statement.Match) bool {
	n, okNumber := r.scope.Resolve(m.Expr("number"))
	divisor, okDivisor := r.scope.Resolve(m.Expr("divisor"))
	if !okNumber || !okDivisor {
		return false
	}
	sign := "=="
	if m.Has("not") {
		sign = "!="
	}
	r.add(fact.Require(expr.Binary(expr.OpMod, n, divisor), sign, expr.Number(0)))
	return true
}
