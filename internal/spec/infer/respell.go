package infer

import "slices"

// respell rewrites the notations that the formula parser lacks in terms of those it has.
func respell(atoms []atom) []atom {
	if len(atoms) > longestFormula {
		return atoms
	}
	var out []atom
	for at := 0; at < len(atoms); {
		next, n := respelled(atoms[at:])
		if n == 0 && (at == 0 || endsClause(atoms[at-1]) || atoms[at-1].is("(")) {
			next, n = respelledClause(atoms[at:])
		}
		if n == 0 {
			next, n = atoms[at:at+1], 1
		}
		out, at = append(out, next...), at+n
	}
	return out
}

func endsClause(a atom) bool { return a.is(",") || a.is(";") || a.is(")") }
func isOperand(a atom) bool  { return a.kind == atomName || a.kind == atomNumber }

func signs(texts ...string) []atom {
	atoms := make([]atom, len(texts))
	for i, text := range texts {
		atoms[i] = atom{atomSign, text}
	}
	return atoms
}

// respelled reads "n choose 2" and "= ±1", and tells how many atoms that took.
func respelled(in []atom) ([]atom, int) {
	if len(in) < 3 {
		return nil, 0
	}
	one, two := []atom{{atomNumber, "1"}}, []atom{{atomNumber, "2"}}
	switch {
	case in[0].is(`\binom`) && in[1].kind == atomName && in[2] == two[0]:
		n := in[1:2]
		return enclose("(", slices.Concat(n, signs("*", "("), n, signs("-"), one, signs(")", "/"), two), ")"), 3
	case in[0].is("=") && in[1].is(`\pm`) && in[2].kind == atomNumber:
		return slices.Concat(signs("in", `\{`, "-"), in[2:3], signs(","), in[2:3], signs(`\}`)), 3
	}
	return nil, 0
}

// respelledClause reads "k | n" and "n ≡ 1 (mod k)" as remainders.
func respelledClause(in []atom) ([]atom, int) {
	n := slices.IndexFunc(in, endsClause)
	if n < 0 {
		n = len(in)
	}
	if n < 3 || !isOperand(in[0]) || !isOperand(in[2]) {
		return nil, 0
	}
	zero := []atom{{atomNumber, "0"}}
	switch {
	case n == 3 && in[1].is("|") && in[2].kind == atomName:
		return slices.Concat(in[2:3], signs("%"), in[:1], signs("="), zero), n
	case n == 3 && in[1].is(`\nmid`):
		return slices.Concat(in[2:3], signs("%"), in[:1], signs("!="), zero), n
	case n > 4 && in[1].is(`\equiv`) && in[3].is(`\pmod`):
		return slices.Concat(signs("("), in[:1], signs("-"), in[2:3], signs(")", "%"), enclose("(", in[4:n], ")"), signs("="), zero), n
	}
	return nil, 0
}
