package layout

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// FixedSubscript is the part of a subscript that belongs to the name: "1" of x_1 and of x_{i,1}.
func FixedSubscript(symbol *expr.Expr) string {
	fixed := lists.Filter(symbol.Args, func(e *expr.Expr) bool {
		return !e.Contains(func(s *expr.Expr) bool { return s.Op == expr.OpSymbol && expr.IsIndexLetter(s.Name) })
	})
	return expr.Join(fixed)
}

// RowIndex is the spec's name for the number of the row, where i is that of the element.
const RowIndex = "row"

// Scope resolves names, trying its fields in order.
type Scope []*Field

// Everything is the scope after the last field.
func (s *Tree) Everything() Scope { return s.seenFrom(len(s.Fields)) }

// seenFrom prefers the nearest of the first n fields, and then those that come later.
func (s *Tree) seenFrom(n int) Scope {
	before := slices.Clone(s.Fields[:n])
	slices.Reverse(before)
	return append(before, s.Fields[n:]...)
}

// Lookup finds what a symbol names. x_i names several fields when there are x_1 and x_2.
func (sc Scope) Lookup(symbol *expr.Expr) []*Field {
	sub := FixedSubscript(symbol)
	family := lists.Filter(sc, func(f *Field) bool {
		return f.Base == symbol.Name || slices.Contains(f.Aliases, symbol.Name)
	})
	for _, f := range family {
		isIndexed := f.Indexed || f.IsArray || f.IsText() || f.Rows() != nil
		if f.Sub == sub && (isIndexed || len(symbol.Args) == 0 || sub != "") {
			return []*Field{f}
		}
	}
	if sub == "" && (len(symbol.Args) > 0 || len(family) > 1) {
		if numbered := lists.Filter(family, func(f *Field) bool { return f.Sub != "" }); len(numbered) > 0 {
			return numbered
		}
	}
	if len(family) == 0 && symbol.Name == "s" {
		// |s| for a string introduced as S.
		return lists.First(lists.Filter(sc, func(f *Field) bool { return f.IsText() && f.Base == "S" }))
	}
	return lists.First(lists.Filter(family, func(f *Field) bool {
		return f.Sub == "" && (f.IsArray || f.IsText() || f.Rows() != nil)
	}))
}

// FieldsIn lists the fields that the tokens' formulas name, each once.
func (sc Scope) FieldsIn(tokens []statement.Token) []*Field {
	var fields []*Field
	for _, symbol := range statement.Symbols(tokens) {
		for _, f := range sc.Lookup(symbol) {
			if !slices.Contains(fields, f) {
				fields = append(fields, f)
			}
		}
	}
	return fields
}

// Resolve rewrites e in terms of fields. It fails on anything the spec language cannot say.
func (sc Scope) Resolve(e *expr.Expr) (*expr.Expr, bool) {
	switch {
	case e.Op == expr.OpSymbol:
		return sc.resolveSymbol(e)
	case e.Op == expr.OpNumber || e.Op == expr.OpVar || e.Op == expr.OpTotal || e.Op == expr.OpIndex ||
		e.Op == expr.OpLiteral:
		return e, true
	case e.Op == expr.OpDots || e.Op == expr.OpSet || e.Op == expr.OpTuple ||
		e.Op == expr.OpCall && e.Name == "gcd" && len(e.Args) != 2:
		return nil, false
	case e.Op == expr.OpAdd && e.Has(expr.OpDots):
		return sc.resolveSeries(e)
	}
	return sc.resolveOperation(e)
}

func (sc Scope) resolveOperation(e *expr.Expr) (*expr.Expr, bool) {
	out := &expr.Expr{Op: e.Op, Name: e.Name}
	for _, arg := range e.Args {
		resolved, ok := sc.Resolve(arg)
		if !ok {
			return nil, false
		}
		out.Args = append(out.Args, resolved)
	}
	if e.Name == expr.Juxtaposed && out.Args[0].Op == expr.OpVar && FieldOf(out.Args[0]).IsArray &&
		len(e.Args[0].Args) == 0 {
		return nil, false
	}
	return specCall(out), true
}

// specCall respells the calls that the spec language writes differently.
func specCall(e *expr.Expr) *expr.Expr {
	if e.Op == expr.OpCall && e.Name == "sum" {
		return Total(e.Args[0])
	}
	if e.Op != expr.OpCall || e.Args[0].Op != expr.OpVar {
		return e
	}
	switch f := FieldOf(e.Args[0]); {
	case e.Name == "abs" && (f.IsText() || f.IsLong):
		return expr.Call("len", f.Ref())
	case len(e.Args) == 1 && lists.Among(e.Name, "min max"):
		return &expr.Expr{Op: expr.OpTotal, Name: e.Name, Args: []*expr.Expr{f.Ref()}}
	}
	return e
}

// resolveSeries reads a_1 + a_2 + ... + a_n.
func (sc Scope) resolveSeries(e *expr.Expr) (*expr.Expr, bool) {
	terms := e.Collect(expr.OpSymbol)
	if len(terms) == 0 || slices.ContainsFunc(terms, func(s *expr.Expr) bool { return s.Name != terms[0].Name }) ||
		e.Has(expr.OpMul) || e.Has(expr.OpPow) {
		return nil, false
	}
	term := &expr.Expr{Op: expr.OpSymbol, Name: terms[0].Name, Args: []*expr.Expr{{Op: expr.OpSymbol, Name: "i"}}}
	if e.Has(expr.OpCall) {
		term = expr.Call("abs", term)
	}
	return sc.Resolve(expr.Call("sum", term))
}

func (sc Scope) resolveSymbol(e *expr.Expr) (*expr.Expr, bool) {
	found := sc.Lookup(e)
	if len(found) == 1 && expr.IsIndexLetter(e.Name) && sc[0].IsArray && !sc.hasMet(found[0]) {
		found = nil // the index of the array at hand, and not the i of a query further down
	}
	switch {
	case len(found) == 0 && e.Name == RowIndex:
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
func (sc Scope) resolveElement(f *Field, e *expr.Expr) (*expr.Expr, bool) {
	index := &expr.Expr{Op: expr.OpIndex}
	isLetterOf := f.IsText() && f.Rows() == nil && f.Sub == "" && len(e.Args) == 1 && !f.Size.IsOne()
	if len(e.Args) == 1 && f.Index == e.Subscript() && f.Indexed && f.IsScalar() && f.Rows() != nil {
		return f.Ref(), true // the p_{i+1} that row i was said to hold
	}
	if len(e.Args) > 1 && f.Sub == "" {
		return sc.resolveCell(f, e.Args)
	}
	if f.Sub == "" && len(e.Args) > 0 && !sc.IsRunning(e.Args[len(e.Args)-1]) {
		var ok bool
		index, ok = sc.Resolve(e.Args[len(e.Args)-1])
		if !ok || !f.IsArray && !isLetterOf {
			return nil, false
		}
	}
	if !f.IsArray && !isLetterOf {
		return f.Ref(), true
	}
	return &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{index}}, true
}

// resolveCell reads a_{i,j} as any element and a_{i,i} as the diagonal. Other cells, such
// as a_{j,i}, lie in another row, which the spec language cannot reach.
func (sc Scope) resolveCell(f *Field, subs []*expr.Expr) (*expr.Expr, bool) {
	row, column := subs[0], subs[1]
	switch {
	case f.IsArray && f.Rows() == nil && sc.IsRunning(row) != sc.IsRunning(column):
		return Element(f), true // the input is one row or one column of a table
	case !sc.IsRunning(row) || !sc.IsRunning(column) || row.Name == "j" && column.Name == "i":
		return nil, false
	case row.Name == column.Name && f.IsArray:
		return &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{{Op: expr.OpSymbol, Name: RowIndex}}}, true
	}
	return Element(f), row.Name != column.Name
}

// IsRunning reports whether a subscript means "any element", as i does.
func (sc Scope) IsRunning(sub *expr.Expr) bool {
	if sub.Op != expr.OpSymbol {
		return false
	}
	return expr.IsIndexLetter(sub.Name) || !slices.ContainsFunc(sc.Lookup(sub), sc.hasMet)
}

// hasMet is false for a field that only a later line will give a value.
func (sc Scope) hasMet(f *Field) bool { return f.Order <= sc[0].Order || f.Line == sc[0].Line }

// resolveProduct reads "nm" as n*m.
func (sc Scope) resolveProduct(e *expr.Expr) (*expr.Expr, bool) {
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

// ScopeOf resolves the names of a remark: its own fields first, then the nearest before it.
func (s *Tree) ScopeOf(rem Remark) Scope { return slices.Concat(rem.Fields, s.seenFrom(rem.Visible)) }
