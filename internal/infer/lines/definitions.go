package lines

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// expandDefinitions replaces a name that the Input section defines but does not read, such
// as the n of "a string s of length n" or of "n = 2^k", by what it stands for.
func expandDefinitions(m statement.Matcher, input []*statement.Sentence) {
	known := map[string]bool{}
	for i, s := range input {
		for at, t := range s.Tokens {
			if name, meaning := definitionAt(m, s.Tokens[at:], known); name != "" {
				for _, next := range input[i:] {
					substitute(next.Tokens, name, meaning)
				}
			}
			if t.Kind != statement.Aside {
				for _, symbol := range statement.Symbols(s.Tokens[at : at+1]) {
					known[symbol.Name] = true
				}
			}
		}
	}
}

// definitionAt gives the name that tokens begin by defining, or "".
func definitionAt(m statement.Matcher, tokens []statement.Token, known map[string]bool) (string, []tex.Atom) {
	const definition = `string text=@expr ( consist of @word+ )? of/with length/size name=@expr
		| string text=@expr consist? of name=@expr lowercase/uppercase/small/latin* letter/character
		| name=@expr is length of string? text=@expr | name=@expr is equal to value=@expr
		| denote value=@expr as/by name=@expr`
	if t := tokens[0]; t.Kind == statement.Aside {
		for at := range t.Inner {
			if name, meaning := definitionAt(m, t.Inner[at:], known); name != "" && !t.Inner[at].IsRelation() {
				return name, meaning
			}
		}
		return "", nil
	}
	if t := tokens[0]; t.IsRelation() && len(t.Math.Chains) == 1 && len(t.Math.Atoms) > 2 && t.Math.Atoms[1].Is("=") {
		value := t.Math.Chains[0].Groups[1][0]
		isKnown := !slices.ContainsFunc(value.Collect(expr.OpSymbol), func(s *expr.Expr) bool { return !known[s.Name] })
		if name := t.Math.Atoms[0]; len(t.Math.Chains[0].Signs) == 1 && name.Kind == tex.Name &&
			isFree(name.Text, known) && isKnown && value.Has(expr.OpSymbol) {
			return name.Text, tex.Enclose("(", t.Math.Atoms[2:], ")")
		}
	}
	found, ok := m.Prefix(definition, tokens)
	if !ok || found.Expr("name").Op != expr.OpSymbol || len(found.Expr("name").Args) > 0 ||
		!isFree(found.Expr("name").Name, known) {
		return "", nil
	}
	meaning := lists.Last(slices.Concat(found.Get("text"), found.Get("value")))[0]
	switch {
	case meaning.Kind != statement.Math:
		return "", nil
	case found.Has("text"):
		return found.Expr("name").Name, tex.Enclose("|", meaning.Math.Atoms, "|")
	}
	return found.Expr("name").Name, tex.Enclose("(", meaning.Math.Atoms, ")")
}

func isFree(name string, known map[string]bool) bool {
	return !known[name] && !expr.IsIndexLetter(name)
}

func substitute(tokens []statement.Token, name string, meaning []tex.Atom) {
	isName := func(a tex.Atom) bool { return a.Kind == tex.Name && a.Text == name }
	for i, t := range tokens {
		substitute(t.Inner, name, meaning)
		if t.Kind != statement.Math || !slices.ContainsFunc(t.Math.Atoms, isName) ||
			len(t.Math.Atoms)*len(meaning) > 4*tex.LongestFormula {
			continue
		}
		old := t.Math.Atoms
		if len(old) == len(meaning) && isName(old[0]) && old[1].Is("=") {
			tokens[i].Math = tex.Parse(meaning) // the definition itself
			continue
		}
		var atoms []tex.Atom
		for _, a := range old {
			if isName(a) {
				atoms = append(atoms, meaning...)
			} else {
				atoms = append(atoms, a)
			}
		}
		tokens[i].Math = tex.Parse(atoms)
	}
}
