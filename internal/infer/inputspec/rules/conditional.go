package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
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
