package lines

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

func (l *reader) isNew(symbol *expr.Expr) bool {
	return symbol.Op == expr.OpSymbol && len(l.Everything().Lookup(symbol)) == 0
}

// areNew reports whether t lists names of which the first is no field yet.
func (l *reader) areNew(t statement.Token) bool {
	return t.IsNames() && l.isNew(t.Math.List[0]) && (len(t.Math.List) > 1 || !expr.IsIndexLetter(t.Math.List[0].Name))
}

// adoptNames gives the nameless fields of the last line the new names that tokens use,
// as in "n integers (1 <= a_i <= 9)".
func (l *reader) adoptNames(tokens []statement.Token) {
	if !l.awaitsNames() {
		return
	}
	defer l.adoptAliases(tokens)
	listed := statement.Symbols(lists.Filter(tokens, statement.Token.IsNames))
	for _, symbol := range slices.Concat(relationOrder(listed, statement.RelationSymbols(tokens)), listed) {
		for _, f := range l.line.Fields {
			if f.Base == "" && !f.Sketched && l.isNew(symbol) && !expr.IsIndexLetter(symbol.Name) {
				f.Base = symbol.Name
				isSpelledOut := f.IsText() && len(l.line.Fields) == 1 && hasDots(tokens)
				if !f.IsArray && !isSpelledOut {
					f.Sub = layout.FixedSubscript(symbol)
				}
				l.GiveName(f)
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

func (l *reader) awaitsNames() bool {
	return l.line != nil && slices.ContainsFunc(l.line.Fields, func(f *layout.Field) bool { return f.Base == "" })
}

func (l *reader) resolveCount(e *expr.Expr) (*expr.Expr, bool) {
	count, ok := l.Everything().Resolve(e)
	if !ok || count.Has(expr.OpLiteral) || count.Op == expr.OpVar && !layout.FieldOf(count).IsScalar() {
		return nil, false
	}
	return count, true
}

// adoptAliases lets the one field of "two lines" answer to both of the sentence's names.
// It then has the bounds of both, which can only narrow it.
func (l *reader) adoptAliases(tokens []statement.Token) {
	if len(l.line.Fields) != 1 || l.line.Parent.Count == nil || layout.Latest(l.line.Parent.Count) != nil {
		return
	}
	for _, symbol := range statement.RelationSymbols(tokens) {
		if f := l.line.Fields[0]; l.isNew(symbol) && !expr.IsIndexLetter(symbol.Name) {
			f.Aliases = append(f.Aliases, symbol.Name)
		}
	}
}

func hasDots(tokens []statement.Token) bool {
	return slices.ContainsFunc(tokens, func(t statement.Token) bool {
		return t.IsNames() && slices.ContainsFunc(t.Math.List, func(e *expr.Expr) bool { return e.Op == expr.OpDots })
	})
}

// describeAdopted makes the sentence that has just named some fields their description.
func (l *reader) describeAdopted(nameless []*layout.Field) {
	named := lists.Filter(nameless, func(f *layout.Field) bool { return f.Base != "" })
	last := len(l.remarks) - 1
	if len(named) > 0 && l.remarks[last].Source == l.now && !l.remarks[last].Descriptive &&
		!statement.HasWord(l.now.Tokens, "guarantee constraint") &&
		l.Occurs(`integer/number/string ( of/in/on each/ith line )? is @list`, l.now.Tokens) {
		l.remarks[last].Fields, l.remarks[last].Descriptive = named, true
	}
}
