package solve

import (
	"slices"

	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// shareQueryBounds lends the bounds of a name to the types of queries that use it and give
// none, since a statement often bounds l and r once, after the last type.
func shareQueryBounds(d *draft.Draft) {
	limits := d.Limits()
	for _, f := range d.Fields {
		if f.Line.Parent.Kind != layout.Either || !f.IsScalar() || len(limits[f].Lows)+len(limits[f].Highs) > 0 ||
			hasConditionOn(d, f.Line.Parent) {
			continue
		}
		var lent []fact.Fact
		for _, t := range d.Accepted() {
			if (t.Kind == fact.Low || t.Kind == fact.High) && t.Field.Line.Parent == f.Line.Parent &&
				namesake(t.Field, f.Line) == f {
				t.Field, t.Value = f, movedTo(t.Value, f.Line)
				lent = append(lent, t)
			}
		}
		if len(lent) > 0 && !slices.ContainsFunc(lent, func(t fact.Fact) bool { return t.Value == nil }) {
			d.Try(f.Source, lent...)
		}
	}
}

// namesake is the field of a line that has f's name, or nil.
func namesake(f *layout.Field, line *layout.Node) *layout.Field {
	for _, other := range line.Fields {
		if other.Base == f.Base && other.Sub == f.Sub && other.Kind == f.Kind {
			return other
		}
	}
	return nil
}

// movedTo rewrites e for another type of query. It gives nil if that type lacks one of the names.
func movedTo(e *expr.Expr, line *layout.Node) *expr.Expr {
	moved := *e
	if layout.FieldOf(e) != nil && layout.FieldOf(e).Line.Parent == line.Parent {
		other := namesake(layout.FieldOf(e), line)
		if other == nil {
			return nil
		}
		moved.Var = other
	}
	moved.Args = nil
	for _, arg := range e.Args {
		moved.Args = append(moved.Args, movedTo(arg, line))
	}
	if slices.Contains(moved.Args, nil) {
		return nil
	}
	return &moved
}

// hasConditionOn reports whether more than bounds is said of a block's lines, which lending bounds would lose.
func hasConditionOn(d *draft.Draft, block *layout.Node) bool {
	return d.HasFact(func(t fact.Fact) bool {
		f := t.Field
		if t.Kind == fact.Condition && t.Value.Op != expr.OpTotal {
			f = layout.Later(layout.Latest(t.Value), layout.Latest(t.Other))
		}
		return t.Kind != fact.Low && t.Kind != fact.High && f != nil && block.Encloses(f.Line)
	})
}
