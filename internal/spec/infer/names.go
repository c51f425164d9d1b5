package infer

import (
	"slices"
	"strconv"
	"strings"
)

// isIndexLetter reports whether a name is commonly a running index.
func isIndexLetter(name string) bool { return among(name, "i j") }

// fixedSubscript is the part of a subscript that belongs to the name: "1" of x_1 and of x_{i,1}.
func fixedSubscript(symbol *expr) string {
	fixed := filter(symbol.args, func(e *expr) bool {
		return !e.contains(func(s *expr) bool { return s.op == opSymbol && isIndexLetter(s.name) })
	})
	return joinExprs(fixed)
}

// allSymbols lists the names in the tokens' formulas, asides included.
func allSymbols(tokens []token) []*expr {
	var symbols []*expr
	for _, t := range tokens {
		if t.kind == tokenMath {
			symbols = append(symbols, t.math.symbols()...)
		}
		symbols = append(symbols, allSymbols(t.inner)...)
	}
	return symbols
}

// relationSymbols lists the names that the tokens' relations use, asides included.
func relationSymbols(tokens []token) []*expr {
	var symbols []*expr
	for _, t := range tokens {
		if t.isRelation() {
			symbols = append(symbols, t.math.symbols()...)
		}
		symbols = append(symbols, relationSymbols(t.inner)...)
	}
	return symbols
}

func (l *layout) isNew(symbol *expr) bool {
	return symbol.op == opSymbol && len(l.everything().lookup(symbol)) == 0
}

// areNew reports whether t lists names of which the first is no field yet.
func (l *layout) areNew(t token) bool {
	return t.isNames() && l.isNew(t.math.list[0]) && (len(t.math.list) > 1 || !isIndexLetter(t.math.list[0].name))
}

// adoptNames gives the nameless fields of the last line the new names that tokens use,
// as in "n integers (1 <= a_i <= 9)".
func (l *layout) adoptNames(tokens []token) {
	if !l.awaitsNames() {
		return
	}
	defer l.adoptAliases(tokens)
	listed := allSymbols(filter(tokens, token.isNames))
	for _, symbol := range slices.Concat(relationOrder(listed, relationSymbols(tokens)), listed) {
		for _, f := range l.line.fields {
			if f.base == "" && !f.sketched && l.isNew(symbol) && !isIndexLetter(symbol.name) {
				if f.base = symbol.name; !f.isArray {
					f.sub = fixedSubscript(symbol)
				}
				l.name(f)
			}
		}
	}
}

// relationOrder puts the bounded names in the order in which the sentence lists them.
func relationOrder(listed, bounded []*expr) []*expr {
	both := filter(listed, func(name *expr) bool {
		return slices.ContainsFunc(bounded, func(b *expr) bool { return b.String() == name.String() })
	})
	return slices.Concat(both, bounded)
}

func (l *layout) awaitsNames() bool {
	return l.line != nil && slices.ContainsFunc(l.line.fields, func(f *field) bool { return f.base == "" })
}

// reservedNames would be legal, but would hide the spec's indices or read like its keywords.
const reservedNames = "i row cases repeat require sum tree graph blank either or"

// name gives f a name that the spec language accepts and no other field has.
func (s *shape) name(f *field) {
	stem := strings.Map(func(r rune) rune {
		if isLetter(r) || isDigit(r) {
			return r
		}
		return -1
	}, f.base+f.sub)
	switch {
	case stem != "" && isLetter(rune(stem[0])):
	case f.isText():
		stem = "s"
	case f.isArray:
		stem = "a"
	default:
		stem = "x"
	}
	taken := func(other *field) bool {
		areAlternatives := other.line != f.line && other.line.parent == f.line.parent && f.line.parent.kind == nodeEither
		return other != f && other.name == f.name && other.kind != kindKeyword && !areAlternatives
	}
	f.name = stem
	for n := 2; among(f.name, reservedNames) || slices.ContainsFunc(s.fields, taken); n++ {
		f.name = stem + "_" + strconv.Itoa(n)
	}
}

// makeUnique renames a field whose name another type of query shares.
func (s *shape) makeUnique(f *field) {
	for slices.ContainsFunc(s.fields, func(other *field) bool { return other != f && other.name == f.name }) {
		f.name += "2"
	}
}

// rowIndex is the spec's name for the number of the row, where i is that of the element.
const rowIndex = "row"

// scope resolves names, trying its fields in order.
type scope []*field

func (s *shape) everything() scope { return s.seenFrom(len(s.fields)) }

// seenFrom prefers the nearest of the first n fields, and then those that come later.
func (s *shape) seenFrom(n int) scope {
	before := slices.Clone(s.fields[:n])
	slices.Reverse(before)
	return append(before, s.fields[n:]...)
}

// lookup finds what a symbol names. x_i names several fields when there are x_1 and x_2.
func (sc scope) lookup(symbol *expr) []*field {
	sub := fixedSubscript(symbol)
	family := filter(sc, func(f *field) bool { return f.base == symbol.name || slices.Contains(f.aliases, symbol.name) })
	for _, f := range family {
		isIndexed := f.indexed || f.isArray || f.isText() || f.rows() != nil
		if f.sub == sub && (isIndexed || len(symbol.args) == 0 || sub != "") {
			return []*field{f}
		}
	}
	if sub == "" && (len(symbol.args) > 0 || len(family) > 1) {
		if numbered := filter(family, func(f *field) bool { return f.sub != "" }); len(numbered) > 0 {
			return numbered
		}
	}
	if len(family) == 0 && symbol.name == "s" {
		// |s| for a string introduced as S.
		return firstOf(filter(sc, func(f *field) bool { return f.isText() && f.base == "S" }))
	}
	return firstOf(filter(family, func(f *field) bool { return f.sub == "" && (f.isArray || f.isText() || f.rows() != nil) }))
}

func firstOf[T any](list []T) []T { return list[:min(1, len(list))] }

// fieldsIn lists the fields that the tokens' formulas name, each once.
func (sc scope) fieldsIn(tokens []token) []*field {
	var fields []*field
	for _, symbol := range allSymbols(tokens) {
		for _, f := range sc.lookup(symbol) {
			if !slices.Contains(fields, f) {
				fields = append(fields, f)
			}
		}
	}
	return fields
}

func (l *layout) resolveCount(e *expr) (*expr, bool) {
	count, ok := l.everything().resolve(e)
	if !ok || count.has(opLiteral) || count.op == opField && !count.field.isScalar() {
		return nil, false
	}
	return count, true
}

// resolve rewrites e in terms of fields. It fails on anything the spec language cannot say.
func (sc scope) resolve(e *expr) (*expr, bool) {
	switch {
	case e.op == opSymbol:
		return sc.resolveSymbol(e)
	case e.op == opNumber || e.op == opField || e.op == opTotal || e.op == opIndex || e.op == opLiteral:
		return e, true
	case e.op == opDots || e.op == opSet || e.op == opTuple || e.op == opCall && e.name == "gcd" && len(e.args) != 2:
		return nil, false
	case e.op == opAdd && e.has(opDots):
		return sc.resolveSeries(e)
	}
	return sc.resolveOperation(e)
}

func (sc scope) resolveOperation(e *expr) (*expr, bool) {
	out := &expr{op: e.op, name: e.name}
	for _, arg := range e.args {
		resolved, ok := sc.resolve(arg)
		if !ok {
			return nil, false
		}
		out.args = append(out.args, resolved)
	}
	if e.name == juxtaposed && out.args[0].op == opField && out.args[0].field.isArray && len(e.args[0].args) == 0 {
		return nil, false
	}
	return specCall(out), true
}

// specCall respells the calls that the spec language writes differently.
func specCall(e *expr) *expr {
	if e.op == opCall && e.name == "sum" {
		return total(e.args[0])
	}
	if e.op != opCall || e.args[0].op != opField {
		return e
	}
	switch f := e.args[0].field; {
	case e.name == "abs" && (f.isText() || f.isLong):
		return call("len", f.ref())
	case len(e.args) == 1 && among(e.name, "min max"):
		return &expr{op: opTotal, name: e.name, args: []*expr{f.ref()}}
	}
	return e
}

// resolveSeries reads a_1 + a_2 + ... + a_n.
func (sc scope) resolveSeries(e *expr) (*expr, bool) {
	terms := e.collect(opSymbol)
	if len(terms) == 0 || slices.ContainsFunc(terms, func(s *expr) bool { return s.name != terms[0].name }) || e.has(opMul) || e.has(opPow) {
		return nil, false
	}
	term := &expr{op: opSymbol, name: terms[0].name, args: []*expr{{op: opSymbol, name: "i"}}}
	if e.has(opCall) {
		term = call("abs", term)
	}
	return sc.resolve(call("sum", term))
}

func (sc scope) resolveSymbol(e *expr) (*expr, bool) {
	found := sc.lookup(e)
	switch {
	case len(found) == 0 && e.name == rowIndex:
		return e, true
	case len(found) == 0 && len(e.args) == 0 && isIndexLetter(e.name):
		return &expr{op: opIndex}, true
	case len(found) == 0:
		return sc.resolveProduct(e)
	case len(found) > 1:
		return nil, false
	}
	return sc.resolveElement(found[0], e)
}

// resolveElement reads the subscripts with which a symbol names a field.
func (sc scope) resolveElement(f *field, e *expr) (*expr, bool) {
	index := &expr{op: opIndex}
	isLetterOf := f.isText() && f.rows() == nil && f.sub == "" && len(e.args) == 1 && !f.size.isOne()
	if len(e.args) > 1 && f.sub == "" {
		return sc.resolveCell(f, e.args)
	}
	if f.sub == "" && len(e.args) > 0 && !sc.isRunning(e.args[len(e.args)-1]) {
		var ok bool
		if index, ok = sc.resolve(e.args[len(e.args)-1]); !ok || !f.isArray && !isLetterOf {
			return nil, false
		}
	}
	if !f.isArray && !isLetterOf {
		return f.ref(), true
	}
	return &expr{op: opField, field: f, args: []*expr{index}}, true
}

// resolveCell reads a_{i,j} as any element and a_{i,i} as the diagonal. Other cells, such
// as a_{j,i}, lie in another row, which the spec language cannot reach.
func (sc scope) resolveCell(f *field, subs []*expr) (*expr, bool) {
	row, column := subs[0], subs[1]
	switch {
	case !sc.isRunning(row) || !sc.isRunning(column) || row.name == "j" && column.name == "i":
		return nil, false
	case row.name == column.name && f.isArray:
		return &expr{op: opField, field: f, args: []*expr{{op: opSymbol, name: rowIndex}}}, true
	}
	return element(f), row.name != column.name
}

// isRunning reports whether a subscript means "any element", as i does.
func (sc scope) isRunning(sub *expr) bool {
	return sub.op == opSymbol && (isIndexLetter(sub.name) || len(sc.lookup(sub)) == 0)
}

// resolveProduct reads "nm" as n*m.
func (sc scope) resolveProduct(e *expr) (*expr, bool) {
	if len(e.name) < 2 || len(e.name) > 3 {
		return nil, false
	}
	head, ok := sc.resolveSymbol(&expr{op: opSymbol, name: e.name[:1]})
	if !ok {
		return nil, false
	}
	tail, ok := sc.resolveSymbol(&expr{op: opSymbol, name: e.name[1:], args: e.args})
	if !ok {
		return nil, false
	}
	return binary(opMul, head, tail), true
}

// adoptAliases lets the one field of "two lines" answer to both of the sentence's names.
// It then has the bounds of both, which can only narrow it.
func (l *layout) adoptAliases(tokens []token) {
	if len(l.line.fields) != 1 || l.line.parent.count == nil || l.line.parent.count.latestField() != nil {
		return
	}
	for _, symbol := range relationSymbols(tokens) {
		if f := l.line.fields[0]; l.isNew(symbol) && !isIndexLetter(symbol.name) {
			f.aliases = append(f.aliases, symbol.name)
		}
	}
}
