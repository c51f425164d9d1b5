package lines

import (
	"slices"

	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// unfilled reports whether a repeated block was announced and still has no line.
func (l *reader) unfilled() bool { return l.open != nil && len(l.open.Children) == 0 }

// dropUnfilled forgets a block like "two lines" whose lines then come one by one.
func (l *reader) dropUnfilled() {
	if l.unfilled() && l.open.Count != nil && layout.Latest(l.open.Count) == nil {
		l.open.Parent.Remove(l.open)
		l.open = nil
	}
}

func (l *reader) repeatedLines(m statement.Match) bool {
	var count *expr.Expr
	if m.Has("count") {
		var ok bool
		count, ok = l.resolveCount(m.Expr("count"))
		if !ok || count.Equals(1) {
			return false
		}
	}
	if l.Cases != nil && count != nil && layout.Latest(count) == layout.FieldOf(l.Cases.Count) {
		return l.plainLine(m) // "t lines follow" only says again that there are t cases
	}
	if count != nil && len(l.Fields) == 1 && l.Cases == nil && l.Fields[0].Rows() == nil &&
		layout.Latest(count) != nil && statement.HasWord(l.now.Tokens, "testcase") {
		l.openCases()
		return true
	}
	if count != nil {
		l.enter(count)
		l.forgetAnnounced(count)
	}
	if !l.unfilled() || l.open.Count != nil && count != nil && l.open.Count.String() != count.String() {
		l.dropUnfilled()
		l.open = l.scope.Add(layout.Repeat)
	}
	if count != nil {
		l.open.Count = count
	}
	l.into, l.line = l.open, nil
	return true
}

func (l *reader) records(m statement.Match) bool {
	return !statement.HasWord(m.Get("noun"), "integer number value character letter digit") && l.repeatedLines(m)
}

// enter goes into the block of records that a count belongs to: what it counts is a part of each record.
func (l *reader) enter(count *expr.Expr) {
	if f := layout.Latest(count); f != nil && !f.IsArray && f.Rows() != nil && !f.Rows().Encloses(l.scope) {
		l.scope, l.into, l.open = f.Rows(), f.Rows(), nil
	}
}

// forgetSketch drops the nameless fields of "each line holds a query: two numbers" when a
// later sentence describes the line in full.
func (l *reader) forgetSketch() {
	line := l.open.OnlyLine()
	if line == nil || slices.ContainsFunc(line.Fields, func(f *layout.Field) bool { return f.Base != "" }) {
		return
	}
	if line.Fields[0].Sketched || slices.ContainsFunc(statement.RelationSymbols(l.now.Tokens), l.isNew) ||
		!line.Fields[0].IsText() && statement.HasWord(l.now.Tokens, "string") {
		l.forgetLine(line)
	}
}

// forgetAnnounced drops the nameless line of a block whose rows are now described again, as "the i-th of them".
func (l *reader) forgetAnnounced(count *expr.Expr) {
	if l.hasNamelessRows() && l.open.Count.String() == count.String() && l.Begins(`ith | each of these`, l.now.Tokens) {
		l.forgetLine(l.open.OnlyLine())
	}
}

func (l *reader) hasNamelessRows() bool {
	line := l.open.OnlyLine()
	return l.mode == ByBounds && line != nil && l.open.Count != nil &&
		!slices.ContainsFunc(line.Fields, func(f *layout.Field) bool { return f.Base != "" })
}

// forgetLine empties the open block, whose only line must be the last one read.
func (l *reader) forgetLine(line *layout.Node) {
	if line.Fields[0].Order+len(line.Fields) != len(l.Fields) {
		return
	}
	l.line = nil
	l.Fields, l.open.Children = l.Fields[:line.Fields[0].Order], nil
	l.open.About = append(l.open.About, line.About...)
	for i := range l.remarks {
		if rem := &l.remarks[i]; rem.Visible > len(l.Fields) {
			rem.Fields, rem.Visible = nil, len(l.Fields)
		}
	}
}

func (l *reader) twoLines(statement.Match) bool {
	l.dropUnfilled()
	l.open = l.scope.Add(layout.Repeat)
	l.open.Count, l.into, l.line = expr.Number(2), l.open, nil
	return true
}

func (l *reader) severalLines(m statement.Match) bool {
	if !statement.HasWord(m.Get("lines"), "line row") {
		return false
	}
	if l.unfilled() && l.open.Count != nil && layout.Latest(l.open.Count) != nil {
		l.into, l.line = l.open, nil // the lines of each record, which are about to be described
		return true
	}
	return l.repeatedLines(m)
}

func (l *reader) singleLine(m statement.Match) bool {
	if l.hasNamelessRows() && layout.Latest(l.open.Count) == nil && statement.HasWord(m.Get("which"), "first one") {
		l.forgetLine(l.open.OnlyLine()) // "two lines hold n integers each: the first ..."
	}
	l.dropUnfilled()
	restarts := statement.HasWord(m.Get("which"), "first only single") && len(l.scope.Children) > 0
	switch {
	case restarts && l.unfilled():
		l.scope, l.open = l.open, nil
	case restarts && l.Cases == nil && len(l.Fields) == 1 && l.Fields[0].IsScalar() && m.Has("owner"):
		l.scope = l.scope.Add(layout.Repeat)
		l.scope.Count = l.Fields[0].Ref()
	}
	l.open, l.into, l.line = nil, l.scope, nil
	return true
}

func (l *reader) row(statement.Match) bool {
	l.forgetSketch()
	if l.unfilled() {
		l.into, l.line = l.open, nil
		return true
	}
	return l.plainLine(statement.Match{})
}

// plainLine begins the input, a case or a record when nothing else has yet.
func (l *reader) plainLine(statement.Match) bool {
	if l.unfilled() {
		return l.row(statement.Match{})
	}
	if len(l.scope.Children) > 0 && !l.Begins(leadIn+`( this is )? line`, l.now.Tokens) {
		return false
	}
	l.into, l.line = l.scope, nil
	return true
}

// continuation leaves it to the samples whether the fields share the last line.
func (l *reader) continuation(statement.Match) bool { return l.line != nil }

// noticeCases opens the block of test cases after a first line that counts them.
func (l *reader) noticeCases(clause []statement.Token) {
	if len(l.Fields) != 1 || !l.Fields[0].IsScalar() || l.Cases != nil || l.open != nil {
		return
	}
	const counted = `number/amount/count of? independent/input/distinct* testcase/test/case/scenario
		| testcase count/number`
	if l.manyCases || l.Occurs(counted, clause) {
		l.openCases()
	}
}

func (l *reader) openCases() {
	l.DropEmptyBlocks()
	l.Cases = l.Root.Add(layout.Cases)
	l.Cases.Count = l.Fields[0].Ref()
	l.scope, l.into, l.line, l.open = l.Cases, l.Cases, nil, nil
}

func (l *reader) isSketched() bool { return l.line != nil && l.line.Fields[0].Sketched }
