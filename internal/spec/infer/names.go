package infer

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// fixedSubscript is the part of a subscript that belongs to the name: "1" of x_1 and of x_{i,1}.
func fixedSubscript(symbol *expr.Expr) string {
	fixed := lists.Filter(symbol.Args, func(e *expr.Expr) bool {
		return !e.Contains(func(s *expr.Expr) bool { return s.Op == expr.OpSymbol && expr.IsIndexLetter(s.Name) })
	})
	return expr.Join(fixed)
}

func (l *layout) isNew(symbol *expr.Expr) bool {
	return symbol.Op == expr.OpSymbol && len(l.everything().lookup(symbol)) == 0
}

// areNew reports whether t lists names of which the first is no field yet.
func (l *layout) areNew(t statement.Token) bool {
	return t.IsNames() && l.isNew(t.Math.List[0]) && (len(t.Math.List) > 1 || !expr.IsIndexLetter(t.Math.List[0].Name))
}

// adoptNames gives the nameless fields of the last line the new names that tokens use,
// as in "n integers (1 <= a_i <= 9)".
func (l *layout) adoptNames(tokens []statement.Token) {
	if !l.awaitsNames() {
		return
	}
	defer l.adoptAliases(tokens)
	listed := statement.Symbols(lists.Filter(tokens, statement.Token.IsNames))
	for _, symbol := range slices.Concat(relationOrder(listed, statement.RelationSymbols(tokens)), listed) {
		for _, f := range l.line.fields {
			if f.base == "" && !f.sketched && l.isNew(symbol) && !expr.IsIndexLetter(symbol.Name) {
				f.base = symbol.Name
				if !f.isArray {
					f.sub = fixedSubscript(symbol)
				}
				l.name(f)
			}
		}
	}
}

// relationOrder puts the bounded names in the order in which the sentence lists them.
func relationOrder(listed, bounded []*expr.Expr) []*expr.Expr {
	both := lists.Filter(listed, func(name *expr.Expr) bool {
		return slices.ContainsFunc(bounded, func(b *expr.Expr) bool { return b.String() == name.String() })
	})
	return slices.Concat(both, bounded)
}

func (l *layout) awaitsNames() bool {
	return l.line != nil && slices.ContainsFunc(l.line.fields, func(f *Field) bool { return f.base == "" })
}

// reservedNames would be legal, but would hide the spec's indices or read like its keywords.
const reservedNames = "i row cases repeat require sum tree graph blank either or"

// name gives f a name that the spec language accepts and no other field has.
func (s *shape) name(f *Field) {
	stem := strings.Map(func(r rune) rune {
		if tex.IsLetter(r) || tex.IsDigit(r) {
			return r
		}
		return -1
	}, f.base+f.sub)
	switch {
	case stem != "" && tex.IsLetter(rune(stem[0])):
	case f.isText():
		stem = "s"
	case f.isArray:
		stem = "a"
	default:
		stem = "x"
	}
	taken := func(other *Field) bool {
		areAlternatives := other.line != f.line && other.line.parent == f.line.parent && f.line.parent.kind == nodeEither
		return other != f && other.Name == f.Name && other.kind != kindKeyword && !areAlternatives
	}
	f.Name = stem
	for n := 2; lists.Among(f.Name, reservedNames) || slices.ContainsFunc(s.fields, taken); n++ {
		f.Name = stem + "_" + strconv.Itoa(n)
	}
}

// makeUnique renames a field whose name another type of query shares.
func (s *shape) makeUnique(f *Field) {
	for slices.ContainsFunc(s.fields, func(other *Field) bool { return other != f && other.Name == f.Name }) {
		f.Name += "2"
	}
}

// rowIndex is the spec's name for the number of the row, where i is that of the element.
const rowIndex = "row"

// scope resolves names, trying its fields in order.
type scope []*Field

func (s *shape) everything() scope { return s.seenFrom(len(s.fields)) }

// seenFrom prefers the nearest of the first n fields, and then those that come later.
func (s *shape) seenFrom(n int) scope {
	before := slices.Clone(s.fields[:n])
	slices.Reverse(before)
	return append(before, s.fields[n:]...)
}

// lookup finds what a symbol names. x_i names several fields when there are x_1 and x_2.
func (sc scope) lookup(symbol *expr.Expr) []*Field {
	sub := fixedSubscript(symbol)
	family := lists.Filter(sc, func(f *Field) bool { return f.base == symbol.Name || slices.Contains(f.aliases, symbol.Name) })
	for _, f := range family {
		isIndexed := f.indexed || f.isArray || f.isText() || f.rows() != nil
		if f.sub == sub && (isIndexed || len(symbol.Args) == 0 || sub != "") {
			return []*Field{f}
		}
	}
	if sub == "" && (len(symbol.Args) > 0 || len(family) > 1) {
		if numbered := lists.Filter(family, func(f *Field) bool { return f.sub != "" }); len(numbered) > 0 {
			return numbered
		}
	}
	if len(family) == 0 && symbol.Name == "s" {
		// |s| for a string introduced as S.
		return lists.First(lists.Filter(sc, func(f *Field) bool { return f.isText() && f.base == "S" }))
	}
	return lists.First(lists.Filter(family, func(f *Field) bool { return f.sub == "" && (f.isArray || f.isText() || f.rows() != nil) }))
}

// fieldsIn lists the fields that the tokens' formulas name, each once.
func (sc scope) fieldsIn(tokens []statement.Token) []*Field {
	var fields []*Field
	for _, symbol := range statement.Symbols(tokens) {
		for _, f := range sc.lookup(symbol) {
			if !slices.Contains(fields, f) {
				fields = append(fields, f)
			}
		}
	}
	return fields
}

func (l *layout) resolveCount(e *expr.Expr) (*expr.Expr, bool) {
	count, ok := l.everything().resolve(e)
	if !ok || count.Has(expr.OpLiteral) || count.Op == expr.OpVar && !fieldOf(count).isScalar() {
		return nil, false
	}
	return count, true
}

// resolve rewrites e in terms of fields. It fails on anything the spec language cannot say.
func (sc scope) resolve(e *expr.Expr) (*expr.Expr, bool) {
	switch {
	case e.Op == expr.OpSymbol:
		return sc.resolveSymbol(e)
	case e.Op == expr.OpNumber || e.Op == expr.OpVar || e.Op == expr.OpTotal || e.Op == expr.OpIndex || e.Op == expr.OpLiteral:
		return e, true
	case e.Op == expr.OpDots || e.Op == expr.OpSet || e.Op == expr.OpTuple || e.Op == expr.OpCall && e.Name == "gcd" && len(e.Args) != 2:
		return nil, false
	case e.Op == expr.OpAdd && e.Has(expr.OpDots):
		return sc.resolveSeries(e)
	}
	return sc.resolveOperation(e)
}

func (sc scope) resolveOperation(e *expr.Expr) (*expr.Expr, bool) {
	out := &expr.Expr{Op: e.Op, Name: e.Name}
	for _, arg := range e.Args {
		resolved, ok := sc.resolve(arg)
		if !ok {
			return nil, false
		}
		out.Args = append(out.Args, resolved)
	}
	if e.Name == expr.Juxtaposed && out.Args[0].Op == expr.OpVar && fieldOf(out.Args[0]).isArray && len(e.Args[0].Args) == 0 {
		return nil, false
	}
	return specCall(out), true
}

// specCall respells the calls that the spec language writes differently.
func specCall(e *expr.Expr) *expr.Expr {
	if e.Op == expr.OpCall && e.Name == "sum" {
		return total(e.Args[0])
	}
	if e.Op != expr.OpCall || e.Args[0].Op != expr.OpVar {
		return e
	}
	switch f := fieldOf(e.Args[0]); {
	case e.Name == "abs" && (f.isText() || f.isLong):
		return expr.Call("len", f.ref())
	case len(e.Args) == 1 && lists.Among(e.Name, "min max"):
		return &expr.Expr{Op: expr.OpTotal, Name: e.Name, Args: []*expr.Expr{f.ref()}}
	}
	return e
}

// resolveSeries reads a_1 + a_2 + ... + a_n.
func (sc scope) resolveSeries(e *expr.Expr) (*expr.Expr, bool) {
	terms := e.Collect(expr.OpSymbol)
	if len(terms) == 0 || slices.ContainsFunc(terms, func(s *expr.Expr) bool { return s.Name != terms[0].Name }) || e.Has(expr.OpMul) || e.Has(expr.OpPow) {
		return nil, false
	}
	term := &expr.Expr{Op: expr.OpSymbol, Name: terms[0].Name, Args: []*expr.Expr{{Op: expr.OpSymbol, Name: "i"}}}
	if e.Has(expr.OpCall) {
		term = expr.Call("abs", term)
	}
	return sc.resolve(expr.Call("sum", term))
}

func (sc scope) resolveSymbol(e *expr.Expr) (*expr.Expr, bool) {
	found := sc.lookup(e)
	switch {
	case len(found) == 0 && e.Name == rowIndex:
		return e, true
	case len(found) == 0 && len(e.Args) == 0 && expr.IsIndexLetter(e.Name):
		return &expr.Expr{Op: expr.OpIndex}, true
	case len(found) == 0:
		return sc.resolveProduct(e)
	case len(found) > 1:
		return nil, false
	}
	return sc.resolveElement(found[0], e)
}

// resolveElement reads the subscripts with which a symbol names a field.
func (sc scope) resolveElement(f *Field, e *expr.Expr) (*expr.Expr, bool) {
	index := &expr.Expr{Op: expr.OpIndex}
	isLetterOf := f.isText() && f.rows() == nil && f.sub == "" && len(e.Args) == 1 && !f.size.IsOne()
	if len(e.Args) > 1 && f.sub == "" {
		return sc.resolveCell(f, e.Args)
	}
	if f.sub == "" && len(e.Args) > 0 && !sc.isRunning(e.Args[len(e.Args)-1]) {
		var ok bool
		if index, ok = sc.resolve(e.Args[len(e.Args)-1]); !ok || !f.isArray && !isLetterOf {
			return nil, false
		}
	}
	if !f.isArray && !isLetterOf {
		return f.ref(), true
	}
	return &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{index}}, true
}

// resolveCell reads a_{i,j} as any element and a_{i,i} as the diagonal. Other cells, such
// as a_{j,i}, lie in another row, which the spec language cannot reach.
func (sc scope) resolveCell(f *Field, subs []*expr.Expr) (*expr.Expr, bool) {
	row, column := subs[0], subs[1]
	switch {
	case !sc.isRunning(row) || !sc.isRunning(column) || row.Name == "j" && column.Name == "i":
		return nil, false
	case row.Name == column.Name && f.isArray:
		return &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{{Op: expr.OpSymbol, Name: rowIndex}}}, true
	}
	return element(f), row.Name != column.Name
}

// isRunning reports whether a subscript means "any element", as i does.
func (sc scope) isRunning(sub *expr.Expr) bool {
	return sub.Op == expr.OpSymbol && (expr.IsIndexLetter(sub.Name) || len(sc.lookup(sub)) == 0)
}

// resolveProduct reads "nm" as n*m.
func (sc scope) resolveProduct(e *expr.Expr) (*expr.Expr, bool) {
	if len(e.Name) < 2 || len(e.Name) > 3 {
		return nil, false
	}
	head, ok := sc.resolveSymbol(&expr.Expr{Op: expr.OpSymbol, Name: e.Name[:1]})
	if !ok {
		return nil, false
	}
	tail, ok := sc.resolveSymbol(&expr.Expr{Op: expr.OpSymbol, Name: e.Name[1:], Args: e.Args})
	if !ok {
		return nil, false
	}
	return expr.Binary(expr.OpMul, head, tail), true
}

// adoptAliases lets the one field of "two lines" answer to both of the sentence's names.
// It then has the bounds of both, which can only narrow it.
func (l *layout) adoptAliases(tokens []statement.Token) {
	if len(l.line.fields) != 1 || l.line.parent.count == nil || latestField(l.line.parent.count) != nil {
		return
	}
	for _, symbol := range statement.RelationSymbols(tokens) {
		if f := l.line.fields[0]; l.isNew(symbol) && !expr.IsIndexLetter(symbol.Name) {
			f.aliases = append(f.aliases, symbol.Name)
		}
	}
}

// scopeOf resolves the names of a remark: its own fields first, then the nearest before it.
func (s *shape) scopeOf(rem remark) scope { return slices.Concat(rem.fields, s.seenFrom(rem.visible)) }
