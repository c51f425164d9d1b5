package draft

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement/expr"
)

// anchor is the node after which a condition stands.
func (r *renderer) anchor(f fact.Fact) *layout.Node {
	both := expr.Binary(expr.OpAdd, f.Value, f.Other)
	last := layout.Latest(both)
	if last == nil {
		return nil
	}
	isTotal := func(e *expr.Expr) bool { return e.Op == expr.OpTotal && layout.Latest(e) == last }
	rows := last.Rows()
	if rows != nil && both.Contains(isTotal) && (!last.IsArray || lists.Among(f.Value.Name, "count cell")) {
		return rows
	}
	return last.Line
}

func (r *renderer) conditions(after *layout.Node) []syntax.Statement {
	var lines []syntax.Statement
	for _, f := range r.facts {
		if f.Kind != fact.Condition || r.anchor(f) != after || r.isIdle(f) {
			continue
		}
		var line *syntax.Require
		for _, option := range slices.Backward(f.Options()) {
			line = &syntax.Require{
				Operands:  []*syntax.Expr{written(placed(option.Value, after)), written(placed(option.Other, after))},
				Relations: []syntax.Relation{syntax.Relation(option.Text)},
				Or:        line,
			}
		}
		lines = appendNew(lines, line)
	}
	return lines
}

// isIdle reports whether the bounds already settle a choice among comparisons.
func (r *renderer) isIdle(f fact.Fact) bool {
	return f.HasOptions() && slices.ContainsFunc(f.Options(), func(option fact.Fact) bool {
		return option.Text == "<=" && r.limits.SurelyAtMost(option.Value, option.Other, fact.ProofDepth)
	})
}
