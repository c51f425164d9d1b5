package tex

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement/expr"
)

// spellInfixes turns {a \over b} into \frac{a}{b}, and {a \choose b} likewise. It needs all the braces.
func spellInfixes(atoms []Atom) []Atom {
	var out []Atom
	var open []int
	for _, a := range atoms {
		switch last := len(open) - 1; {
		case a.Is("{"):
			open = append(open, len(out))
		case a.Is("}") && last >= 0:
			open = open[:last]
		case last >= 0 && len(out) < LongestFormula && (a.Is(`\over`) || a.Is(`\choose`)):
			command := `\frac`
			if a.Is(`\choose`) {
				command = `\binom`
			}
			out = append(slices.Insert(out, open[last], signs(command)...), signs("}", "{")...)
			continue
		}
		out = append(out, a)
	}
	return out
}

// mendSigns puts right the punctuation that a reader would not stop at: "n, <= 9" and "a_2 < ... a_n".
func mendSigns(atoms []Atom) []Atom {
	var out []Atom
	for i, a := range atoms {
		var before, after Atom
		if i > 0 && i+1 < len(atoms) {
			before, after = atoms[i-1], atoms[i+1]
		}
		switch {
		case a.Is(`\{`) && i == len(atoms)-1 && i > 0, a.Is(`\}`) && i == 0:
			// The members stand outside the formula.
		case a.Is(",") && isOrder(after):
		case a.Is(expr.Dots) && isOrder(before) && after.Kind == Name:
			out = append(out, a, before)
		case a.Is(expr.Dots) && isOrder(after) && (isOperand(before) || before.Is("}")):
			out = append(out, after, a)
		default:
			out = append(out, a)
		}
	}
	return out
}

// closeRanges writes [0; 1] as [0, 1], and [0, n) as [0, n-1].
func closeRanges(atoms []Atom) []Atom {
	var out []Atom
	inRange, depth := false, 0
	for _, a := range atoms {
		switch inRange = a.Is("[") || inRange && !a.Is("]"); {
		case a.Is(";") && inRange:
			out = append(out, Atom{Sign, ","})
		case a.Is(")") && inRange && depth == 0:
			out, inRange = append(out, Atom{Sign, "-"}, Atom{Number, "1"}, Atom{Sign, "]"}), false
		default:
			out = append(out, a)
		}
		depth = depthAfter(a, depth)
	}
	return out
}

// depthAfter counts the parentheses that were opened since the last [.
func depthAfter(a Atom, depth int) int {
	switch {
	case a.Is("["):
		return 0
	case a.Is("("):
		return depth + 1
	case a.Is(")"):
		return depth - 1
	}
	return depth
}

// asMembership reads "x = 0, 1" as a set.
func (c Chain) asMembership() Chain {
	if len(c.Signs) != 1 || !lists.Among(c.Signs[0], "= in") || len(c.Groups[0]) != 1 || len(c.Groups[1]) < 2 ||
		slices.ContainsFunc(c.Groups[1], func(e *expr.Expr) bool { return e.Op != expr.OpNumber }) {
		return c
	}
	return Chain{Groups: [][]*expr.Expr{c.Groups[0], {{Op: expr.OpSet, Args: c.Groups[1]}}}, Signs: []string{"in"}}
}

// withoutOwnName turns "a = [a_1, ..., a_n]" into its list.
func withoutOwnName(atoms []Atom) []Atom {
	if last := len(atoms) - 1; last > 5 && atoms[0].Kind == Name && atoms[1].Is("=") && atoms[3] == atoms[0] &&
		atoms[4].Is("_") && (atoms[2].Is("[") && atoms[last].Is("]") || atoms[2].Is("(") && atoms[last].Is(")")) {
		return atoms[3:last]
	}
	return atoms
}

func isOrder(a Atom) bool { return a.Kind == Sign && lists.Among(a.Text, "< <= > >=") }
