package protocol

import (
	"regexp"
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
	source = regexp.MustCompile(`\\(?:left|right|[Bb]igg?)\b`).ReplaceAllString(source, "")
	rounded := regexp.MustCompile(`^(.*)\\l(ceil|floor)(.*?)\\r(?:ceil|floor)(.*)$`)
	known := parts{}
	for match := rounded.FindStringSubmatch(source); match != nil; match = rounded.FindStringSubmatch(source) {
		name := "rounded" + strings.Repeat("x", len(known))
		if known[name] = known.rounded(match[3], match[2] == "ceil"); known[name] == nil {
			return nil
		}
		source = match[1] + " " + name + " " + match[4]
	}
	if value, ok := known.parse(source); ok {
		return value.floor()
	}
	return nil
}

func (known parts) rounded(source string, up bool) *syntax.Expr {
	logarithm := regexp.MustCompile(
		`^\s*\\log(?:_\{?2\}?)?\s*(\w|\([^()]*\)|\{[^{}]*\})\s*$`).FindStringSubmatch(source)
	if logarithm != nil {
		source = logarithm[1]
	}
	value, ok := known.parse(source)
	switch {
	case !ok || logarithm != nil && value.under != nil:
		return nil
	case logarithm != nil && up:
		return syntax.Call("log2", syntax.Binary("-", times(syntax.Number(2), value.over), syntax.Number(1)))
	case logarithm != nil:
		return syntax.Call("log2", value.over)
	case up:
		return value.ceiling()
	}
	return value.floor()
}

func (known parts) parse(source string) (ratio, bool) {
	if parsed := tex.Parse(tex.Lex(source)); len(parsed.List) == 1 {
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
	text = regexp.MustCompile(`\\(?:l?dots|cdots)|…`).ReplaceAllString(text, " ... ")
	text = regexp.MustCompile(`\\(?:[ ,;:]|(?:enspace|q?quad|space)\b)|~`).ReplaceAllString(text, " ")
	text = regexp.MustCompile(`\\(?:text|math)(?:tt|bf|rm|it)?\b|\\tt\b|\$`).ReplaceAllString(text, "")
	text = regexp.MustCompile(`(^|[^_^\w}])\{([^{}]*)\}`).ReplaceAllString(text, "$1$2")
	return strings.Join(strings.Fields(text), " ")
}
