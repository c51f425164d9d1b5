package tex

import (
	"slices"
)

// Enclose puts atoms between two signs.
func Enclose(opener string, atoms []Atom, closer string) []Atom {
	return slices.Concat([]Atom{{Sign, opener}}, atoms, []Atom{{Sign, closer}})
}

// respell rewrites the notations that the formula parser lacks in terms of those it has.
func respell(atoms []Atom) []Atom {
	if len(atoms) > LongestFormula {
		return atoms
	}
	var out []Atom
	for at := 0; at < len(atoms); {
		var next []Atom
		n := 0
		if at == 0 || endsClause(atoms[at-1]) || atoms[at-1].Is("(") {
			next, n = respelledClause(atoms[at:])
		}
		if n == 0 {
			next, n = atoms[at:at+1], 1
		}
		out, at = append(out, next...), at+n
	}
	return out
}

func endsClause(a Atom) bool { return a.Is(",") || a.Is(";") || a.Is(")") }
func isOperand(a Atom) bool  { return a.Kind == Name || a.Kind == Number }

func signs(texts ...string) []Atom {
	atoms := make([]Atom, len(texts))
	for i, text := range texts {
		atoms[i] = Atom{Sign, text}
	}
	return atoms
}

// respelledClause reads "k | n" and "n ≡ 1 (mod k)" as remainders.
func respelledClause(in []Atom) ([]Atom, int) {
	n := slices.IndexFunc(in, endsClause)
	if n < 0 {
		n = len(in)
	}
	if n < 3 || !isOperand(in[0]) || !isOperand(in[2]) {
		return nil, 0
	}
	zero := []Atom{{Number, "0"}}
	switch {
	case n == 3 && in[1].Is("|") && in[2].Kind == Name:
		return slices.Concat(in[2:3], signs("%"), in[:1], signs("="), zero), n
	case n == 3 && in[1].Is(`\nmid`):
		return slices.Concat(in[2:3], signs("%"), in[:1], signs("!="), zero), n
	case n > 4 && in[1].Is(`\equiv`) && (in[3].Is(`\pmod`) || in[3].Is("%")):
		return slices.Concat(signs("("), in[:1], signs("-"), in[2:3], signs(")", "%"), Enclose("(", in[4:n], ")"),
			signs("="), zero), n
	}
	return nil, 0
}
