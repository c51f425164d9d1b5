package rules

import (
	"slices"

	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// This file tells what is said of each row from what is said of them all.

// speaksOfEachRow recognises "each string" and "the string s_i", where every row holds one such list.
func (r *reading) speaksOfEachRow(f *layout.Field) bool {
	if f.Rows() == nil || f.IsText() == f.IsArray || r.Descriptive ||
		statement.HasWord(r.Tokens, "column diagonal total if some") || statement.HasWord(r.before, "no not least") {
		return false
	}
	return r.Occurs(`each of? these/given? @expr? row/line/string/word`, r.Tokens) ||
		f.IsText() && slices.ContainsFunc(r.Tokens, func(t statement.Token) bool {
			return t.IsNames() && t.Expr() != nil && r.isRunningElement(t.Expr(), f)
		})
}

// mayCountRows reports that a count may be over one row or column, or over them all.
func (r *reading) mayCountRows(f *layout.Field) bool {
	return f.Rows() != nil && !r.speaksOfEachRow(f) &&
		(statement.HasWord(r.Tokens, "row column line string word") || len(r.Fields) > 0 || r.named)
}

func (r *reading) isRunningElement(e *expr.Expr, f *layout.Field) bool {
	return e.Op == expr.OpSymbol && e.Name == f.Base && len(e.Args) == 1 && r.scope.IsRunning(e.Args[0])
}

// forRows gives a fact on rows the reading that the sentence asks for, and the one to fall back on.
func (r *reading) forRows(f fact.Fact) fact.Fact {
	switch {
	case f.Kind == fact.Condition && f.Value.Op == expr.OpTotal && f.Value.Name == "count":
		list, inRow := layout.FieldOf(f.Value.Args[0]), f.InEachRow()
		if r.speaksOfEachRow(list) {
			return inRow
		}
		if isGrid(list) {
			f.Otherwise = &inRow
		}
	case f.Kind == fact.High && f.Field.IsSequence() && f.Field.First < 2:
		// The n-1 parents, with p_i < i, are those of the vertices from 2 on.
		index, _ := f.Value.SplitOffset()
		if _, missing := f.Field.Length().SplitOffset(); index.Op == expr.OpIndex && missing == -1 {
			shifted := f
			shifted.Value = f.Value.Plus(1)
			f.Otherwise = &shifted
		}
	}
	return f
}
