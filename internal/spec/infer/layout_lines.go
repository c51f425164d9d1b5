package infer

import "slices"

// unfilled reports whether a repeated block was announced and still has no line.
func (l *layout) unfilled() bool { return l.open != nil && len(l.open.children) == 0 }

// dropUnfilled forgets a block like "two lines" whose lines then come one by one.
func (l *layout) dropUnfilled() {
	if l.unfilled() && l.open.count != nil && l.open.count.latestField() == nil {
		l.open.parent.replace(l.open)
		l.open = nil
	}
}

func (l *layout) repeatedLines(m match) bool {
	var count *expr
	if m.has("count") {
		var ok bool
		if count, ok = l.resolveCount(m.expr("count")); !ok || count.equals(1) {
			return false
		}
	}
	if l.cases != nil && count != nil && count.latestField() == l.cases.count.field {
		return l.plainLine(m) // "t lines follow" only says again that there are t cases
	}
	if count != nil && len(l.fields) == 1 && l.cases == nil && l.fields[0].rows() == nil && count.latestField() != nil && hasWord(l.now.tokens, "testcase") {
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

func (l *layout) records(m match) bool {
	return !hasWord(m.get("noun"), "integer number value character letter digit") && l.repeatedLines(m)
}

// enter goes into the block of records that a count belongs to: what it counts is a part of each record.
func (l *layout) enter(count *expr) {
	if f := count.latestField(); f != nil && !f.isArray && f.rows() != nil && !f.rows().encloses(l.scope) {
		l.scope, l.into, l.open = f.rows(), f.rows(), nil
	}
}

// forgetSketch drops the nameless fields of "each line holds a query: two numbers" when a
// later sentence describes the line in full.
func (l *layout) forgetSketch() {
	line := l.open.onlyLine()
	if line == nil || slices.ContainsFunc(line.fields, func(f *field) bool { return f.base != "" }) {
		return
	}
	if line.fields[0].sketched || slices.ContainsFunc(relationSymbols(l.now.tokens), l.isNew) || !line.fields[0].isText() && hasWord(l.now.tokens, "string") {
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

func (l *layout) twoLines(match) bool {
	l.dropUnfilled()
	l.open = l.scope.add(nodeRepeat)
	l.open.count, l.into, l.line = number(2), l.open, nil
	return true
}

func (l *layout) severalLines(m match) bool {
	if !hasWord(m.get("lines"), "line row") {
		return false
	}
	if l.unfilled() && l.open.count != nil && l.open.count.latestField() != nil {
		l.into, l.line = l.open, nil // the lines of each record, which are about to be described
		return true
	}
	return l.repeatedLines(m)
}

func (l *layout) singleLine(m match) bool {
	l.dropUnfilled()
	restarts := hasWord(m.get("which"), "first only single") && len(l.scope.children) > 0
	switch {
	case restarts && l.unfilled():
		l.scope, l.open = l.open, nil
	case restarts && l.cases == nil && len(l.fields) == 1 && l.fields[0].isScalar() && m.has("owner"):
		l.scope = l.scope.add(nodeRepeat)
		l.scope.count = l.fields[0].ref()
	}
	l.open, l.into, l.line = nil, l.scope, nil
	return true
}

func (l *layout) row(match) bool {
	l.forgetSketch()
	if l.unfilled() {
		l.into, l.line = l.open, nil
		return true
	}
	return l.plainLine(match{})
}

// plainLine begins the input, a case or a record when nothing else has yet.
func (l *layout) plainLine(match) bool {
	if l.unfilled() {
		return l.row(match{})
	}
	if len(l.scope.children) > 0 && !l.begins(leadIn+`( this is )? line`, l.now.tokens) {
		return false
	}
	l.into, l.line = l.scope, nil
	return true
}

// continuation leaves it to the samples whether the fields share the last line.
func (l *layout) continuation(match) bool { return l.line != nil }

// noticeCases opens the block of test cases after a first line that counts them.
func (l *layout) noticeCases(clause []token) {
	if len(l.fields) != 1 || !l.fields[0].isScalar() || l.cases != nil || l.open != nil {
		return
	}
	const counted = `number/amount/count of? independent/input/distinct* testcase/test/case/scenario | testcase count/number`
	if l.manyCases || l.occurs(counted, clause) {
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
