package fact

import (
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// or is the sign of a condition whose Value lists comparisons, of which one must hold.
const or = "or"

// AnyOf says that at least one of some conditions holds.
func AnyOf(conditions ...Fact) Fact {
	options := &expr.Expr{Op: expr.OpTuple}
	for _, c := range conditions {
		for _, option := range c.Options() {
			options.Args = append(options.Args, expr.Call(option.Text, option.Value, option.Other))
		}
	}
	return Require(options, or, expr.Number(0))
}

// HasOptions reports whether AnyOf made the fact.
func (f Fact) HasOptions() bool { return f.Kind == Condition && f.Text == or }

// Options lists the comparisons of a condition, of which most have one.
func (f Fact) Options() (options []Fact) {
	if !f.HasOptions() {
		return []Fact{f}
	}
	for _, option := range f.Value.Args {
		options = append(options, Require(option.Args[0], option.Name, option.Args[1]))
	}
	return options
}

// AsCondition says a bound as a condition. It is false for a fact that is no comparison.
func (f Fact) AsCondition() (Fact, bool) {
	switch {
	case f.Kind == Condition:
		return f, true
	case f.Field == nil || f.Field.Kind != layout.Integer:
	case f.Kind == Low:
		return Require(f.Value, "<=", layout.Element(f.Field)), true
	case f.Kind == High:
		return Require(layout.Element(f.Field), "<=", f.Value), true
	case f.Kind == Modifier && f.Text == Nonzero:
		return Require(layout.Element(f.Field), "!=", expr.Number(0)), true
	}
	return f, false
}
