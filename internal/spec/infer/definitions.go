package infer

import "slices"

// expandDefinitions replaces a name that the Input section defines but does not read, such
// as the n of "a string s of length n" or of "n = 2^k", by what it stands for.
func expandDefinitions(m matcher, input []*sentence) {
	known := map[string]bool{}
	for i, s := range input {
		for at, t := range s.tokens {
			if name, meaning := definitionAt(m, s.tokens[at:], known); name != "" {
				for _, next := range input[i:] {
					substitute(next.tokens, name, meaning)
				}
			}
			if t.kind != tokenAside {
				for _, symbol := range allSymbols(s.tokens[at : at+1]) {
					known[symbol.name] = true
				}
			}
		}
	}
}

// definitionAt gives the name that tokens begin by defining, or "".
func definitionAt(m matcher, tokens []token, known map[string]bool) (string, []atom) {
	const definition = `string text=@expr ( consist of @word+ )? of/with length/size name=@expr
		| name=@expr is length of string? text=@expr | name=@expr is equal to value=@expr | denote value=@expr as/by name=@expr`
	if t := tokens[0]; t.kind == tokenAside {
		for at := range t.inner {
			if name, meaning := definitionAt(m, t.inner[at:], known); name != "" && !t.inner[at].isRelation() {
				return name, meaning
			}
		}
		return "", nil
	}
	if t := tokens[0]; t.isRelation() && len(t.math.chains) == 1 && len(t.math.atoms) > 2 && t.math.atoms[1].is("=") {
		value := t.math.chains[0].groups[1][0]
		isKnown := !slices.ContainsFunc(value.collect(opSymbol), func(s *expr) bool { return !known[s.name] })
		if name := t.math.atoms[0]; len(t.math.chains[0].signs) == 1 && name.kind == atomName && isFree(name.text, known) && isKnown && value.has(opSymbol) {
			return name.text, enclose("(", t.math.atoms[2:], ")")
		}
	}
	found, ok := m.prefix(definition, tokens)
	if !ok || found.expr("name").op != opSymbol || len(found.expr("name").args) > 0 || !isFree(found.expr("name").name, known) {
		return "", nil
	}
	meaning := lastOf(slices.Concat(found.get("text"), found.get("value")))[0]
	switch {
	case meaning.kind != tokenMath:
		return "", nil
	case found.has("text"):
		return found.expr("name").name, enclose("|", meaning.math.atoms, "|")
	}
	return found.expr("name").name, enclose("(", meaning.math.atoms, ")")
}

func isFree(name string, known map[string]bool) bool { return !known[name] && !isIndexLetter(name) }

func enclose(opener string, atoms []atom, closer string) []atom {
	return slices.Concat([]atom{{atomSign, opener}}, atoms, []atom{{atomSign, closer}})
}

func substitute(tokens []token, name string, meaning []atom) {
	isName := func(a atom) bool { return a.kind == atomName && a.text == name }
	for i, t := range tokens {
		substitute(t.inner, name, meaning)
		if t.kind != tokenMath || !slices.ContainsFunc(t.math.atoms, isName) || len(t.math.atoms)*len(meaning) > 4*longestFormula {
			continue
		}
		old := t.math.atoms
		if len(old) == len(meaning) && isName(old[0]) && old[1].is("=") {
			tokens[i].math = parseFormula(meaning) // the definition itself
			continue
		}
		var atoms []atom
		for _, a := range old {
			if isName(a) {
				atoms = append(atoms, meaning...)
			} else {
				atoms = append(atoms, a)
			}
		}
		tokens[i].math = parseFormula(atoms)
	}
}
