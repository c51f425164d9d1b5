// Package tex reads the formulas of a statement: Cut and Argument take its source apart, Lex makes
// atoms of the pieces, and Parse finds its expressions and relations.
package tex

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/expr"
)

// Formula is a parsed piece of TeX: either a list of expressions or some chains
// of relations. With neither, it was not understood.
type Formula struct {
	Atoms  []Atom
	List   []*expr.Expr
	Chains []Chain
}

// Chain is "1 <= l, r <= n": groups of expressions with a sign between each two.
type Chain struct {
	Groups [][]*expr.Expr
	Signs  []string
}

// IsSingle reports whether c is one expression, the sign and one more.
func (c Chain) IsSingle(sign string) bool {
	return slices.Equal(c.Signs, []string{sign}) && len(c.Groups[0]) == 1 && len(c.Groups[1]) == 1
}

// IsRelation reports whether f has a sign such as <= or =, even if it was not understood.
func (f *Formula) IsRelation() bool { return slices.ContainsFunc(f.Atoms, Atom.IsRelation) }

// IsEquation reports whether f has no relation other than =.
func (f *Formula) IsEquation() bool {
	return !slices.ContainsFunc(f.Atoms, func(a Atom) bool { return a.IsRelation() && a.Text != "=" })
}

// Symbols lists the names that the formula uses, without their subscripts' names.
func (f *Formula) Symbols() []*expr.Expr {
	all := &expr.Expr{Op: expr.OpTuple, Args: slices.Clone(f.List)}
	for _, c := range f.Chains {
		all.Args = append(all.Args, slices.Concat(c.Groups...)...)
	}
	return all.Collect(expr.OpSymbol)
}

// split separates "1 <= n <= 9, 1 <= k <= n" at the comma that ends a chain, and
// keeps the comma of "1 <= n, k <= 9".
func (c Chain) split() []Chain {
	for i := 1; i < len(c.Signs); i++ {
		if cut := c.boundary(i); cut > 0 {
			head := Chain{append(slices.Clone(c.Groups[:i]), c.Groups[i][:cut]), c.Signs[:i]}
			tail := Chain{append([][]*expr.Expr{c.Groups[i][cut:]}, c.Groups[i+1:]...), c.Signs[i:]}
			return append([]Chain{head}, tail.split()...)
		}
	}
	return []Chain{c}
}

// boundary gives the place in group i where a new chain begins, or 0.
func (c Chain) boundary(i int) int {
	group := c.Groups[i]
	if len(group) < 2 {
		return 0
	}
	isConstant := func(e *expr.Expr) bool { return !e.Has(expr.OpSymbol) && e.Op != expr.OpDots }
	if isConstant(group[0]) || c.Signs[i][0] != c.Signs[i-1][0] || !lists.Among(c.Signs[i], "< <= > >=") {
		return 1
	}
	// In "1 <= p <= n, |d| <= 9" the bars need no lower bound.
	isAbs := func(e *expr.Expr) bool { return e.Op == expr.OpCall && e.Name == "abs" }
	if i > 1 && !isAbs(group[0]) && isAbs(group[1]) {
		return 1
	}
	if isConstant(group[len(group)-1]) {
		return len(group) - 1
	}
	seen := map[string]bool{}
	for _, e := range slices.Concat(c.Groups[:i]...) {
		seen[e.String()] = true
	}
	repeats := func(e *expr.Expr) bool {
		return e.Contains(func(s *expr.Expr) bool { return s.Op == expr.OpSymbol && seen[s.String()] })
	}
	// A second chain shows itself by going on for two more signs, or by reusing a name.
	goesOn := i > 1 && i+1 < len(c.Signs) && len(c.Groups[i+1]) == 1 && !isConstant(c.Groups[i+1][0])
	if goesOn || slices.ContainsFunc(group[1:], repeats) || slices.ContainsFunc(c.Groups[i+1][:1], repeats) {
		return 1
	}
	return 0
}

// Readable writes a formula as plain text.
func Readable(atoms []Atom) string {
	if len(atoms) > 0 && atoms[0].Is("^") {
		return ""
	}
	var out strings.Builder
	for i, a := range atoms {
		text := a.Text
		switch {
		case a.Is("{") && i+2 < len(atoms) && atoms[i+2].Is("}"), a.Is("}") && i >= 2 && atoms[i-2].Is("{"):
			text = ""
		case a.Is(`\{`), a.Is(`\}`):
			text = text[1:]
		case a.IsRelation(), a.Kind == Prose, a.Kind == Sign && strings.HasPrefix(text, `\`):
			text = " " + strings.TrimPrefix(text, `\`) + " "
		case a.Is(","), a.Is(";"):
			text += " "
		}
		out.WriteString(text)
	}
	return out.String()
}
