package protocol

import (
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// ratio is a fraction; its denominator is nil for 1.
type ratio struct{ over, under *syntax.Expr }

func times(a, b *syntax.Expr) *syntax.Expr {
	switch {
	case a == nil || a.Is(syntax.FormNumber, "1") && b != nil:
		return b
	case b == nil:
		return a
	}
	return syntax.Binary("*", a, b)
}

func (r ratio) floor() *syntax.Expr {
	if r.under == nil {
		return r.over
	}
	return syntax.Binary("/", r.over, r.under)
}

func (r ratio) ceiling() *syntax.Expr {
	if r.under == nil {
		return r.over
	}
	return syntax.Binary("/", syntax.Binary("-", syntax.Binary("+", r.over, r.under), syntax.Number(1)), r.under)
}

// parts are the rounded parts of a formula, by the names that stand in for them.
type parts map[string]*syntax.Expr

// formula reads TeX as a whole number, rounded down. It is nil for what it cannot read.
func formula(source string) *syntax.Expr {
	atoms, known := tex.Lex(source), parts{}
	for from := len(atoms) - 1; from >= 0; from-- {
		if !tex.IsAmong(atoms[from].Text, "lceil lfloor") {
			continue
		}
		inner := atoms[from+1:]
		end := slices.IndexFunc(inner, func(a tex.Atom) bool { return tex.IsAmong(a.Text, "rceil rfloor") })
		if end < 0 {
			return nil
		}
		name := "rounded" + strings.Repeat("x", len(known))
		if known[name] = known.rounded(inner[:end], atoms[from].Is(`\lceil`)); known[name] == nil {
			return nil
		}
		atoms = slices.Concat(atoms[:from], []tex.Atom{{Kind: tex.Name, Text: name}}, inner[end+1:])
	}
	if value, ok := known.parse(atoms); ok {
		return value.floor()
	}
	return nil
}

func (known parts) rounded(atoms []tex.Atom, up bool) *syntax.Expr {
	atoms, isLogarithm := underLogarithm(atoms)
	value, ok := known.parse(atoms)
	switch {
	case !ok || isLogarithm && value.under != nil:
		return nil
	case isLogarithm && up:
		return syntax.Call("log2", syntax.Binary("-", times(syntax.Number(2), value.over), syntax.Number(1)))
	case isLogarithm:
		return syntax.Call("log2", value.over)
	case up:
		return value.ceiling()
	}
	return value.floor()
}

// underLogarithm gives the x of log x and of log_2(x). It leaves anything else as it is.
func underLogarithm(atoms []tex.Atom) ([]tex.Atom, bool) {
	for _, opening := range []string{`\log`, `\log_2`, `\log_{2}`} {
		head := tex.Lex(opening)
		if len(atoms) <= len(head) || !slices.Equal(atoms[:len(head)], head) {
			continue
		}
		rest := atoms[len(head):]
		closing := slices.IndexFunc(rest, func(a tex.Atom) bool { return a.Is(")") })
		if len(rest) == 1 || rest[0].Is("(") && closing == len(rest)-1 {
			return rest, true
		}
	}
	return atoms, false
}

func (known parts) parse(atoms []tex.Atom) (ratio, bool) {
	if parsed := tex.Parse(atoms); len(parsed.List) == 1 {
		return known.ratio(parsed.List[0])
	}
	return ratio{}, false
}

func (known parts) ratio(e *expr.Expr) (ratio, bool) {
	switch {
	case e.Op == expr.OpNumber && e.Fraction:
		whole, decimals, _ := strings.Cut(e.Name, ".")
		unit := "1" + strings.Repeat("0", len(decimals))
		return ratio{&syntax.Expr{Text: "0" + strings.TrimLeft(whole+decimals, "0") + "e0"}, &syntax.Expr{Text: unit}},
			true
	case e.Op == expr.OpNumber:
		return ratio{over: syntax.Number(e.Value)}, true
	case e.Op == expr.OpSymbol && known[e.Name] != nil:
		return ratio{over: known[e.Name]}, true
	case e.Op == expr.OpSymbol:
		return ratio{over: syntax.Name(e.Name + e.Subscript())}, true
	case len(e.Args) != 2:
		return ratio{}, false
	}
	a, aOK := known.ratio(e.Args[0])
	b, bOK := known.ratio(e.Args[1])
	if !aOK || !bOK {
		return ratio{}, false
	}
	isWhole := a.under == nil && b.under == nil
	switch e.Op {
	case expr.OpAdd, expr.OpSub:
		over := syntax.Binary(e.Op.Sign(), times(a.over, b.under), times(b.over, a.under))
		return ratio{over, times(a.under, b.under)}, true
	case expr.OpMul:
		return ratio{times(a.over, b.over), times(a.under, b.under)}, true
	case expr.OpDiv:
		return ratio{times(a.over, b.under), times(a.under, b.over)}, true
	case expr.OpPow:
		return ratio{over: syntax.Binary("^", a.over, b.over)}, isWhole
	case expr.OpCall:
		return ratio{over: syntax.Call(e.Name, a.over, b.over)}, isWhole
	}
	return ratio{}, false
}

// plainText drops the marks and the fonts of a text's formulas.
func plainText(text string) string {
	var out strings.Builder
	for rest := []rune(text); len(rest) > 0; {
		var piece string
		piece, rest = tex.Cut(rest)
		switch symbol, _ := tex.Symbol(piece); {
		case symbol == "…" || piece == "…":
			out.WriteString(" ... ")
		case tex.IsSpace(piece):
			out.WriteString(" ")
		case piece != "$" && !tex.IsLook(piece) && !tex.IsAmong(piece, "text texttt textrm"):
			out.WriteString(piece)
		}
	}
	text = regexp.MustCompile(`(^|[^_^\w}])\{([^{}]*)\}`).ReplaceAllString(out.String(), "$1$2")
	return strings.Join(strings.Fields(text), " ")
}
