package rules

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/tex"
)

// readAnyWording reads a remark as it stands, and failing that in other words.
func (rd *reader) readAnyWording(rem layout.Remark, earlier []fact.Finding) []*reading {
	plain := rd.readRemark(rem, earlier)
	if rem.Descriptive || plain[0].out.IsUnderstood {
		return plain
	}
	if parts := rd.readReworded(rem, earlier, (*reading).understand); parts != nil {
		return parts
	}
	return plain
}

// readReworded reads a sentence, whole or by clauses, in the wordings that the rules know.
// As for any clause, it is not enough that the new words seem harmless: they must say something.
func (rd *reader) readReworded(rem layout.Remark, earlier []fact.Finding, understand func(*reading) bool) []*reading {
	inAnyWording := func(r *reading) bool {
		part := r.Remark
		if understand(r) {
			return true
		}
		for _, part.Tokens = range rd.newReading(part, earlier).wordings() {
			if other := rd.newReading(part, earlier); understand(other) && other.isTelling() {
				*r = *other
				return r.took("other words")
			}
		}
		return false
	}
	return rd.readInParts(rem, earlier, inAnyWording)
}

// wordings lists the sentence after each rewording that changes it, every one building on the last.
func (r *reading) wordings() (all [][]statement.Token) {
	tokens := r.Tokens
	for _, w := range rewordings() {
		if changed := r.reword(tokens, w); changed != nil {
			tokens, all = changed, append(all, changed)
		}
	}
	for _, name := range []func([]statement.Token) []statement.Token{
		withPoints, r.withEquations,
	} {
		if changed := name(tokens); changed != nil {
			tokens, all = changed, append(all, changed)
		}
	}
	return all
}

// reword applies a rewording wherever it fits, and gives nil if that is nowhere.
func (r *reading) reword(tokens []statement.Token, w rewording) (changed []statement.Token) {
	for at := 0; at < len(tokens); at++ {
		if tokens[at].IsSkippable() || w.place == clauseStart && !opensClause(tokens, at) {
			continue
		}
		if m, ok := r.Prefix(w.from, tokens[at:]); ok && m.Length > 0 && isPlainCapture(m.Get("plain")) {
			changed = statement.Reworded(tokens, at, m, w.to)
			at += m.Length + len(changed) - len(tokens) - 1
			tokens = changed
		}
	}
	return changed
}

func opensClause(tokens []statement.Token, at int) bool {
	for at > 0 && tokens[at-1].IsWord("also") {
		at--
	}
	return at == 0 || tokens[at-1].Kind == statement.Mark ||
		tokens[at-1].IsWord("that guarantee and") && !statement.HasWord(tokens[:at], "such if no not")
}

// isPlainCapture is false where the words taken for a noun pick out only some things, or deny.
func isPlainCapture(nouns []statement.Token) bool {
	return !statement.HasWord(nouns, logicWords+" adjacent consecutive and with whose which that is have "+
		"first last other even odd")
}

// withEquations says a promise that "a_1 is always 0" as a formula.
func (r *reading) withEquations(tokens []statement.Token) (changed []statement.Token) {
	for at := 0; at < len(tokens); at++ {
		m, ok := r.Prefix(`name=@list ( is always? ( equal to )? | always? equal | is of form | have form
			| can is represented/expressed/written as ) value=( @list | @literal )
			end=( $ | and | for some )`, tokens[at:])
		if !ok || !tokens[at].IsNames() || len(r.scope.FieldsIn(tokens[at:at+1])) == 0 ||
			!opensClause(tokens, at) || statement.HasWord(tokens, "if or when") ||
			!statement.HasWord(r.Source.Tokens, promiseWords+" always") {
			continue
		}
		value := lists.Last(m.Get("value"))[0]
		atoms := []tex.Atom{{Kind: tex.Literal, Text: unquoted(value.Text)}}
		if value.Kind == statement.Math {
			atoms = value.Math.Atoms
		}
		equation := tex.Parse(slices.Concat(tokens[at].Math.Atoms, tex.SignAtoms("="), atoms))
		tokens = slices.Concat(tokens[:at], []statement.Token{{Kind: statement.Math, Math: equation}},
			tokens[at+m.Length-len(m.Get("end")):])
		changed = tokens
	}
	return changed
}

// withPoints makes one formula of a point whose parentheses were typed outside it.
func withPoints(tokens []statement.Token) (changed []statement.Token) {
	for at, t := range tokens {
		if at == 0 || !tokens[at-1].IsWord("is at point cell square") || len(t.Inner) != 1 ||
			t.Inner[0].Kind != statement.Math || len(t.Inner[0].Math.List) != 2 {
			continue
		}
		if changed == nil {
			changed = slices.Clone(tokens)
		}
		changed[at] = statement.Token{Kind: statement.Math, Math: tex.Parse(tex.Enclose("(",
			t.Inner[0].Math.Atoms, ")"))}
	}
	return changed
}
