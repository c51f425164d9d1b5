package infer

import (
	"slices"

	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// unfilled reports whether a repeated block was announced and still has no line.
func (l *layout) unfilled() bool { return l.open != nil && len(l.open.children) == 0 }

// dropUnfilled forgets a block like "two lines" whose lines then come one by one.
func (l *layout) dropUnfilled() {
	if l.unfilled() && l.open.count != nil && latestField(l.open.count) == nil {
		l.open.parent.replace(l.open)
		l.open = nil
	}
}

func (l *layout) repeatedLines(m statement.Match) bool {
	var count *expr.Expr
	if m.Has("count") {
		var ok bool
		if count, ok = l.resolveCount(m.Expr("count")); !ok || count.Equals(1) {
			return false
		}
	}
	if l.cases != nil && count != nil && latestField(count) == fieldOf(l.cases.count) {
		return l.plainLine(m) // "t lines follow" only says again that there are t cases
	}
	if count != nil && len(l.fields) == 1 && l.cases == nil && l.fields[0].rows() == nil && latestField(count) != nil && statement.HasWord(l.now.Tokens, "testcase") {
		l.openCases()
		return true
	}
	if count != nil {
		l.enter(count)
	}
	if !l.unfilled() || l.open.count != nil && count != nil && l.open.count.String() != count.String() {
		l.dropUnfilled()
		l.open = l.scope.add(nodeRepeat)
	}
	if count != nil {
		l.open.count = count
	}
	l.into, l.line = l.open, nil
	return true
}

func (l *layout) records(m statement.Match) bool {
	return !statement.HasWord(m.Get("noun"), "integer number value character letter digit") && l.repeatedLines(m)
}

// enter goes into the block of records that a count belongs to: what it counts is a part of each record.
func (l *layout) enter(count *expr.Expr) {
	if f := latestField(count); f != nil && !f.isArray && f.rows() != nil && !f.rows().encloses(l.scope) {
		l.scope, l.into, l.open = f.rows(), f.rows(), nil
	}
}

// forgetSketch drops the nameless fields of "each line holds a query: two numbers" when a
// later sentence describes the line in full.
func (l *layout) forgetSketch() {
	line := l.open.onlyLine()
	if line == nil || slices.ContainsFunc(line.fields, func(f *Field) bool { return f.base != "" }) {
		return
	}
	if line.fields[0].sketched || slices.ContainsFunc(statement.RelationSymbols(l.now.Tokens), l.isNew) || !line.fields[0].isText() && statement.HasWord(l.now.Tokens, "string") {
		l.forgetLine(line)
	}
}

// forgetLine empties the open block, whose only line must be the last one read.
func (l *layout) forgetLine(line *node) {
	if line.fields[0].order+len(line.fields) != len(l.fields) {
		return
	}
	l.line = nil
	l.fields, l.open.children = l.fields[:line.fields[0].order], nil
	l.open.about = append(l.open.about, line.about...)
	for i := range l.remarks {
		if rem := &l.remarks[i]; rem.visible > len(l.fields) {
			rem.fields, rem.visible = nil, len(l.fields)
		}
	}
}

func (l *layout) twoLines(statement.Match) bool {
	l.dropUnfilled()
	l.open = l.scope.add(nodeRepeat)
	l.open.count, l.into, l.line = expr.Number(2), l.open, nil
	return true
}

func (l *layout) severalLines(m statement.Match) bool {
	if !statement.HasWord(m.Get("lines"), "line row") {
		return false
	}
	if l.unfilled() && l.open.count != nil && latestField(l.open.count) != nil {
		l.into, l.line = l.open, nil // the lines of each record, which are about to be described
		return true
	}
	return l.repeatedLines(m)
}

func (l *layout) singleLine(m statement.Match) bool {
	l.dropUnfilled()
	restarts := statement.HasWord(m.Get("which"), "first only single") && len(l.scope.children) > 0
	switch {
	case restarts && l.unfilled():
		l.scope, l.open = l.open, nil
	case restarts && l.cases == nil && len(l.fields) == 1 && l.fields[0].isScalar() && m.Has("owner"):
		l.scope = l.scope.add(nodeRepeat)
		l.scope.count = l.fields[0].ref()
	}
	l.open, l.into, l.line = nil, l.scope, nil
	return true
}

func (l *layout) row(statement.Match) bool {
	l.forgetSketch()
	if l.unfilled() {
		l.into, l.line = l.open, nil
		return true
	}
	return l.plainLine(statement.Match{})
}

// plainLine begins the input, a case or a record when nothing else has yet.
func (l *layout) plainLine(statement.Match) bool {
	if l.unfilled() {
		return l.row(statement.Match{})
	}
	if len(l.scope.children) > 0 && !l.Begins(leadIn+`( this is )? line`, l.now.Tokens) {
		return false
	}
	l.into, l.line = l.scope, nil
	return true
}

// continuation leaves it to the samples whether the fields share the last line.
func (l *layout) continuation(statement.Match) bool { return l.line != nil }

// noticeCases opens the block of test cases after a first line that counts them.
func (l *layout) noticeCases(clause []statement.Token) {
	if len(l.fields) != 1 || !l.fields[0].isScalar() || l.cases != nil || l.open != nil {
		return
	}
	const counted = `number/amount/count of? independent/input/distinct* testcase/test/case/scenario | testcase count/number`
	if l.manyCases || l.Occurs(counted, clause) {
		l.openCases()
	}
}

func (l *layout) openCases() {
	l.dropEmptyBlocks()
	l.cases = l.root.add(nodeCases)
	l.cases.count = l.fields[0].ref()
	l.scope, l.into, l.line, l.open = l.cases, l.cases, nil, nil
}

func (l *layout) isSketched() bool { return l.line != nil && l.line.fields[0].sketched }
