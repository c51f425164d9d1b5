package rules

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

func (r *reading) numbers() []*layout.Field {
	return lists.Filter(r.subject, func(f *layout.Field) bool {
		return f.Kind == layout.Integer || f.Kind == layout.Real
	})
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
		!slices.ContainsFunc(fields, func(f *layout.Field) bool { return !r.oneOf(f, options) })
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
	if !r.Descriptive && !r.named && r.finalFormula() != nil {
		return false // the formula tells which values are meant
	}
	for _, f := range r.numbers() {
		switch word := m.Get("word"); {
		case statement.HasWord(word, "nonzero"):
			r.add(fact.Trait(f, fact.Nonzero))
		case statement.HasWord(word, "nonnegative"):
			r.suggest(fact.AtMost(expr.Number(0), layout.Element(f)))
		default:
			r.suggest(fact.AtMost(expr.Number(1), layout.Element(f)))
		}
	}
	return len(r.numbers()) > 0
}

// suggest records a bound that a description may or may not be giving to its own fields.
func (r *reading) suggest(bound fact.Fact) {
	if !r.Descriptive {
		r.add(bound)
		return
	}
	bound.Source = r.Source
	r.out.Defaults = append(r.out.Defaults, bound)
}

func (r *reading) valueRange(m statement.Match) bool { return r.between(m.Expr("low"), m.Expr("high")) }

func (r *reading) valueInterval(m statement.Match) bool {
	set := m.Expr("set")
	return set != nil && set.Op == expr.OpTuple && set.Name == "range" && len(set.Args) == 2 &&
		r.between(set.Args[0], set.Args[1])
}

func (r *reading) between(from, to *expr.Expr) bool {
	low, okLow := r.scope.Resolve(from)
	high, okHigh := r.scope.Resolve(to)
	if !okLow || !okHigh || statement.HasWord(lists.Last(r.before), edgeWords) && layout.Latest(low) != nil {
		return false // "a road from u to v" is no range
	}
	fields := lists.Filter(r.numbers(), func(f *layout.Field) bool {
		return layout.Later(f, layout.Later(layout.Latest(low), layout.Latest(high))) == f &&
			f != layout.FieldOf(high) && f != layout.FieldOf(low)
	})
	for _, f := range fields {
		r.suggest(fact.AtMost(low, layout.Element(f)))
		r.suggest(fact.AtMost(layout.Element(f), high))
	}
	return len(fields) > 0
}

// compared applies a matched comparison to an expression.
func (r *reading) compared(e *expr.Expr, m statement.Match) bool {
	limit, ok := r.scope.Resolve(m.Expr("limit"))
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
	return len(fields) > 0 && !slices.ContainsFunc(fields, func(f *layout.Field) bool {
		return !r.compared(expr.Call("abs", layout.Element(f)), m)
	})
}

func (r *reading) valueComparison(m statement.Match) bool {
	if len(r.before) == 0 || m.Get("limit")[len(m.Get("limit"))-1].Kind == statement.Word {
		return false // "at least one ..." counts things
	}
	last := r.before[len(r.before)-1]
	if last.Expr() != nil && last.Kind == statement.Math {
		return r.formulaComparison(last.Expr(), m)
	}
	fields := r.numbers()
	goesOn := last.IsWord("and") && len(r.found) > 0 && len(fields) == 1 && r.found[len(r.found)-1].Field == fields[0]
	isOfValues := last.IsWord("integer number value element each them which") || last.IsMark(",") || goesOn
	if !isOfValues || len(fields) == 0 {
		return false
	}
	return !slices.ContainsFunc(fields, func(f *layout.Field) bool { return !r.compared(layout.Element(f), m) })
}

// formulaComparison takes a comparison whose subject is the formula just before it.
func (r *reading) formulaComparison(subject *expr.Expr, m statement.Match) bool {
	if r.Descriptive && len(r.before) > 1 && r.before[len(r.before)-2].Kind == statement.Word &&
		!r.before[len(r.before)-2].IsWord("and where each all that") {
		return false // "the value in slot n is at most m" speaks of the task
	}
	e, ok := r.scope.Resolve(subject)
	if r.Descriptive && r.isOfUnknownList(subject) {
		return true // what a query demands of the answer
	}
	if ok && m.Has("le") && r.speaksOfTotals() && e.Op == expr.OpVar && layout.FieldOf(e).IsScalar() &&
		!m.Expr("limit").Has(expr.OpSymbol) {
		return r.capTerms(m, []*expr.Expr{e}, m.Expr("limit"), true)
	}
	return ok && r.compared(e, m) || r.fail()
}

// isOfUnknownList recognises a_i + a_j, where the input has no a.
func (r *reading) isOfUnknownList(e *expr.Expr) bool {
	elements := lists.Filter(e.Collect(expr.OpSymbol), func(s *expr.Expr) bool { return len(s.Args) > 0 })
	return len(elements) > 0 && !slices.ContainsFunc(elements, func(s *expr.Expr) bool {
		return slices.ContainsFunc(r.tree.Fields, func(f *layout.Field) bool {
			return strings.EqualFold(f.Base, s.Name)
		})
	})
}
