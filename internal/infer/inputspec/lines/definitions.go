package lines

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// expandDefinitions replaces a name that the Input section defines but does not read, such
// as the n of "a string s of length n" or of "n = 2^k", by what it stands for.
func expandDefinitions(m statement.Matcher, input []*statement.Sentence) {
	known := map[string]bool{}
	for i, s := range input {
		nameString(m, s, input[:i])
		nameSetSize(m, input[i:])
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
		| denote value=@expr as/by name=@expr | let/and name=@expr is value=@expr $
		| let/and name=@expr is/denote sum of all/value/of* term=@expr over/across/in/for all? testcase/test`
	if t := tokens[0]; t.Kind == statement.Aside {
		for at := range t.Inner {
			name, meaning := definitionAt(m, t.Inner[at:], known)
			if name != "" && (!t.Inner[at].IsRelation() || meaning[0].Is("|")) {
				return name, meaning
			}
		}
		return "", nil
	}
	if name, meaning := equationIn(tokens[0], known); name != "" {
		return name, meaning
	}
	found, ok := m.Prefix(definition, tokens)
	if !ok || found.Expr("name").Op != expr.OpSymbol || len(found.Expr("name").Args) > 0 ||
		!isFree(found.Expr("name").Name, known) {
		return "", nil
	}
	meaning := lists.Last(slices.Concat(found.Get("text"), found.Get("value"), found.Get("term")))[0]
	switch {
	case meaning.Kind != statement.Math:
		return "", nil
	case found.Has("term"):
		return found.Expr("name").Name, slices.Concat(tex.SignAtoms(`\sum`), meaning.Math.Atoms)
	case found.Has("text"):
		return found.Expr("name").Name, tex.Enclose("|", meaning.Math.Atoms, "|")
	}
	return found.Expr("name").Name, tex.Enclose("(", meaning.Math.Atoms, ")")
}

// equationIn reads "n = 2^k" and "|s| = m".
func equationIn(t statement.Token, known map[string]bool) (string, []tex.Atom) {
	if t.IsRelation() && len(t.Math.Chains) == 1 && len(t.Math.Atoms) > 2 && t.Math.Atoms[1].Is("=") {
		value := t.Math.Chains[0].Groups[1][0]
		isKnown := !slices.ContainsFunc(value.Collect(expr.OpSymbol), func(s *expr.Expr) bool { return !known[s.Name] })
		if name := t.Math.Atoms[0]; len(t.Math.Chains[0].Signs) == 1 && name.Kind == tex.Name &&
			isFree(name.Text, known) && isKnown && value.Has(expr.OpSymbol) {
			return name.Text, tex.Enclose("(", t.Math.Atoms[2:], ")")
		}
	}
	return "", nil
}

// nameString calls the string of "a string of length n (1 <= n <= 9)" str, when n is not in the input.
func nameString(m statement.Matcher, s *statement.Sentence, before []*statement.Sentence) {
	var used []*expr.Expr
	for _, other := range before {
		used = append(used, statement.Symbols(other.Tokens)...)
	}
	for at := range s.Tokens {
		found, ok := m.Prefix(`string of length name=@expr`, s.Tokens[at:])
		if !ok || !s.Tokens[at].IsWord("string") || s.Tokens[at].Plural {
			continue
		}
		isLength := func(e *expr.Expr) bool { return e.Name == found.Expr("name").Name }
		if slices.ContainsFunc(bareSubjects(s.Tokens), isLength) &&
			!slices.ContainsFunc(append(used, statement.Symbols(s.Tokens[:at])...), isLength) {
			name := statement.Token{Kind: statement.Math, Math: tex.Parse(tex.Lex("str"))}
			s.Tokens = slices.Insert(slices.Clone(s.Tokens), at+1, name)
		}
		return
	}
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
		if len(old) == len(meaning) && len(old) > 1 && isName(old[0]) && old[1].Is("=") {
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

// nameSetSize gives the |A| of "integers n and |A|, the size of the set A" a name, as it is no absolute value.
func nameSetSize(m statement.Matcher, rest []*statement.Sentence) {
	tokens := rest[0].Tokens
	for at := range tokens {
		found, ok := m.Prefix(`size of set name=@expr`, tokens[at:])
		if !ok {
			continue
		}
		size := tex.Lex("|" + found.Expr("name").Name + "|")
		isSize := func(t statement.Token) bool { return t.Kind == statement.Math && slices.Equal(t.Math.Atoms, size) }
		if slices.ContainsFunc(tokens[:at], isSize) {
			for _, s := range rest {
				rename(s.Tokens, size, tex.Atom{Kind: tex.Name, Text: "size"})
			}
		}
	}
}

func rename(tokens []statement.Token, old []tex.Atom, name tex.Atom) {
	for i, t := range tokens {
		rename(t.Inner, old, name)
		if t.Kind != statement.Math {
			continue
		}
		atoms := slices.Clone(t.Math.Atoms)
		for at := 0; at+len(old) <= len(atoms); at++ {
			if slices.Equal(atoms[at:at+len(old)], old) {
				atoms = slices.Replace(atoms, at, at+len(old), name)
				tokens[i].Math = tex.Parse(atoms)
			}
		}
	}
}
