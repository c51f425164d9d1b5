package rules

import (
	"cmp"
	"slices"

	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// conditionalRules understand formulas that hold only in some cases.
func conditionalRules() []phraseRule {
	return []phraseRule{
		{"a formula for one case", `then=@relation for/if/when/whenever all/each? guard=@relation`, (*reading).guarded},
		{"a formula for one case", `if/when/for all/each? guard=@relation ( hold | is true )? then? then=@relation
			( and then=@relation )* ( ;? otherwise/else else=@relation )?`, (*reading).guarded},
		{"one of some formulas", `either? option=@relation ( or option=@relation )+`, (*reading).anyOf},
		{"one of some numbers is special", `at least one of number/integer/value? names=( @list and/or? )+
			is ( positive | nonzero=( nonzero | not zero ) | parity=even/odd )`, (*reading).oneOfNumbers},
		{"one of some numbers is special",
			`names=( @list and? )+ ( is/can not | not ) is? both/all is? ( equal to )? zero=@expr
			( simultaneously | at same time )?`, (*reading).oneOfNumbers},
	}
}

// attempt gives the facts of a formula without adding them, if it has nothing else to say.
func (r *reading) attempt(chains ...tex.Chain) ([]fact.Fact, bool) {
	inner := *r
	inner.found, inner.out, inner.failed = nil, &fact.Finding{Source: r.Source}, false
	ok := inner.relation(&tex.Formula{Chains: chains})
	return inner.found, ok && !inner.failed && len(inner.found) > 0 && len(inner.out.Claims)+len(inner.out.Letters) == 0
}

// conditionsOf gives formulas as comparisons that must all hold.
func (r *reading) conditionsOf(tokens []statement.Token) (all []fact.Fact, ok bool) {
	for _, t := range lists.Filter(tokens, statement.Token.IsRelation) {
		if c, ok := r.comparisonOf(t); ok && c.Text == "==" {
			all = append(all, c)
			continue
		}
		facts, ok := r.attempt(t.Math.Chains...)
		for _, f := range facts {
			c, isComparison := f.AsCondition()
			all, ok = append(all, c), ok && isComparison
		}
		if !ok {
			return nil, false
		}
	}
	return all, len(all) > 0
}

// comparisonOf gives a formula with one sign between two numbers.
func (r *reading) comparisonOf(t statement.Token) (fact.Fact, bool) {
	if len(t.Math.Chains) != 1 || !t.Math.Chains[0].IsSingle(t.Math.Chains[0].Signs[0]) {
		return fact.Fact{}, false
	}
	c := t.Math.Chains[0]
	left, okLeft := r.scope.Resolve(c.Groups[0][0])
	right, okRight := r.scope.Resolve(c.Groups[1][0])
	sign := c.Signs[0]
	if sign == "=" {
		sign = "=="
	}
	if !okLeft || !okRight || negated(sign) == "" || r.crossesRows(c.Groups[0][0], c.Groups[1][0]) ||
		left.String() == right.String() || expr.Binary(expr.OpAdd, left, right).Contains(isNoInteger) {
		return fact.Fact{}, false
	}
	return fact.Require(left, sign, right), true
}

func isNoInteger(e *expr.Expr) bool {
	return e.Op == expr.OpLiteral || e.Op == expr.OpVar && layout.FieldOf(e).Kind != layout.Integer
}

func negated(sign string) string {
	return map[string]string{"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}[sign]
}

func opposite(c fact.Fact) fact.Fact { return fact.Require(c.Value, negated(c.Text), c.Other) }

// guarded reads "k <= n if t = 1" as "t != 1 or k <= n".
func (r *reading) guarded(m statement.Match) bool {
	formula, after := lists.Last(m.Get("guard"))[0], r.rest[m.Length:]
	if r.rest[0].IsRelation() && !r.endsGuard(r.rest[:m.Length], after) {
		return false
	}
	if exception, ok := r.exceptedIndex(formula); ok {
		return !m.Has("else") && r.exceptAt(exception, m)
	}
	guard, ok := r.comparisonOf(formula)
	if !ok || layout.Latest(guard.Value) == nil || r.mayExplain(m) {
		return false
	}
	always, cased := r.splitAlways(m)
	then, ok := r.conditionsOf(cased)
	otherwise, okElse := r.conditionsOf(m.Get("else"))
	if !ok || m.Has("else") && !okElse || !areOfOneRow(slices.Concat(then, otherwise), guard) {
		return false
	}
	if slices.ContainsFunc(always, func(c tex.Chain) bool { return !r.chain(c) }) {
		return r.fail()
	}
	for _, c := range then {
		r.add(fact.AnyOf(opposite(guard), c))
	}
	for _, c := range otherwise {
		// In "otherwise k <= m, 1 <= d <= 9", the bounds of d are for both cases.
		if last := latestOf(c); !slices.ContainsFunc(then, func(t fact.Fact) bool { return latestOf(t) == last }) &&
			c.Text == "<=" && r.Descriptive {
			r.add(fact.AtMost(c.Value, c.Other))
		} else {
			r.add(fact.AnyOf(guard, c))
		}
	}
	return true
}

// endsGuard is false where a guard after a formula goes on, or belongs to the next formula.
func (r *reading) endsGuard(phrase, after []statement.Token) bool {
	if slices.ContainsFunc(phrase, func(t statement.Token) bool { return t.IsMark(",") }) {
		return !r.Begins(`then | and/or? @relation`, after)
	}
	return !r.Begins(`then | and/or @relation`, after) || r.Begins(`and/or @relation if/for/when`, after)
}

// splitAlways leaves only the last chain of "1 <= x <= n, x != 1 if t = 2" to the guard.
func (r *reading) splitAlways(m statement.Match) (always []tex.Chain, cased []statement.Token) {
	first := r.rest[0]
	if !first.IsRelation() || len(first.Math.Chains) < 2 {
		return nil, m.Get("then")
	}
	last := len(first.Math.Chains) - 1
	always, first.Math = first.Math.Chains[:last], &tex.Formula{Atoms: first.Math.Atoms,
		Chains: first.Math.Chains[last:]}
	return always, []statement.Token{first}
}

func latestOf(c fact.Fact) *layout.Field {
	return layout.Later(layout.Latest(c.Value), layout.Latest(c.Other))
}

// mayExplain reports whether a description may be telling what happens in a case, as "if t = 1, a_x = y" does.
func (r *reading) mayExplain(m statement.Match) bool {
	isEquation := func(t statement.Token) bool { return t.IsRelation() && t.Math.IsEquation() }
	return r.Descriptive && (r.isInProse() || !slices.Contains(r.input, r.Source) ||
		slices.ContainsFunc(slices.Concat(m.Get("then"), m.Get("else")), isEquation))
}

// areOfOneRow is false where the guard and the rest may speak of different rows or elements.
func areOfOneRow(conditions []fact.Fact, guard fact.Fact) bool {
	g := latestOf(guard)
	return !slices.ContainsFunc(conditions, func(c fact.Fact) bool {
		f := latestOf(c)
		return f == nil || g.Rows() != nil && f.Rows() != g.Rows() || g.IsArray && !f.IsArray
	})
}

// exceptedIndex gives the indices that "i != k", "i > 1" or "2 <= i <= n" leaves out.
func (r *reading) exceptedIndex(t statement.Token) (fact.Fact, bool) {
	if c, ok := r.comparisonOf(t); ok && c.Value.Op == expr.OpIndex && !c.Other.Has(expr.OpIndex) &&
		lists.Among(c.Text, "!= > >=") {
		return opposite(c), true
	}
	if len(t.Math.Chains) != 1 || len(t.Math.Chains[0].Signs) != 2 {
		return fact.Fact{}, false
	}
	c := t.Math.Chains[0]
	index := c.Groups[1][0]
	ok := len(c.Groups[1]) == 1 && r.isUnknown(index) && expr.IsIndexLetter(index.Name) &&
		(c.Signs[0] == "<=" && c.Groups[0][0].Equals(2) || c.Signs[0] == "<" && c.Groups[0][0].Equals(1))
	return fact.Require(&expr.Expr{Op: expr.OpIndex}, "<=", expr.Number(1)), ok
}

// exceptAt has formulas hold at every index if the samples allow, and else at all but some.
func (r *reading) exceptAt(exception fact.Fact, m statement.Match) bool {
	var all []fact.Fact
	always, cased := r.splitAlways(m)
	for _, t := range lists.Filter(cased, statement.Token.IsRelation) {
		facts, ok := r.attempt(t.Math.Chains...)
		if !ok || r.isInProse() || t.Math.IsEquation() {
			return false
		}
		all = append(all, facts...)
	}
	if slices.ContainsFunc(always, func(c tex.Chain) bool { return !r.chain(c) }) {
		return r.fail()
	}
	for _, f := range all {
		f.Exception = &exception
		// The one element that is left out by name is surely meant to be free.
		if c, ok := f.AsCondition(); ok && exception.Text == "==" {
			f = fact.AnyOf(exception, c)
		}
		r.add(f)
	}
	return true
}

// anyOf says the alternatives that no bound or list of values can.
func (r *reading) anyOf(m statement.Match) bool {
	plain := *r
	plain.found, plain.out, plain.failed = nil, &fact.Finding{Source: r.Source}, false
	if plain.alternatives(m); !plain.failed || r.isInProse() || r.Begins(`or/and @relation`, r.rest[m.Length:]) ||
		r.Begins(`... @relation and $`, r.before) && !r.Descriptive {
		return false
	}
	// Each way to take one comparison from every option must hold a true one.
	const mostWays = 4
	ways := [][]fact.Fact{nil}
	for _, t := range lists.Filter(m.Get("option"), statement.Token.IsRelation) {
		conditions, ok := r.conditionsOf([]statement.Token{t})
		if !ok || len(t.Math.Chains) != 1 || len(ways)*len(conditions) > mostWays {
			return false
		}
		var longer [][]fact.Fact
		for _, way := range ways {
			for _, c := range conditions {
				longer = append(longer, append(slices.Clone(way), c))
			}
		}
		ways = longer
	}
	for _, way := range ways {
		r.add(fact.AnyOf(way...))
	}
	return true
}

// oneOfNumbers reads "at least one of a, b and c is positive".
func (r *reading) oneOfNumbers(m statement.Match) bool {
	fields := r.scope.FieldsIn(m.Get("names"))
	limit, ok := cmp.Or(m.Expr("zero"), expr.Number(0)).Constant()
	if !ok || len(fields) < 2 || slices.ContainsFunc(fields, func(f *layout.Field) bool {
		return !f.IsScalar() || f.Rows() != fields[0].Rows()
	}) {
		return false
	}
	var options []fact.Fact
	for _, f := range fields {
		option := fact.Require(f.Ref(), ">", expr.Number(limit))
		switch {
		case m.Has("zero") || m.Has("nonzero"):
			option.Text = "!="
		case m.Has("parity"):
			option = hasParity(f.Ref(), statement.HasWord(m.Get("parity"), fact.Odd))
		}
		options = append(options, option)
	}
	r.add(fact.AnyOf(options...))
	return true
}
