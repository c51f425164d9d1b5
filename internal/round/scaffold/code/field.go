package code

import (
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
)

// field translates an item, and declares its variable. The edges of a graph are one list of pairs.
func (s *Scope) field(v *model.Variable) (*field, error) {
	f, t := &field{same: v.Same}, s.translator()
	switch {
	case v.IsLiteral():
		f.word = v.Symbols[0]
		return f, nil
	case v.IsVertex():
		f.v = s.invent("edges", edge)
		f.domain = domain{lo: "1", hi: t.bound(v, v.Hi), edges: f.v.within(len(s.loops) - 1)}
		return f, nil
	case v.OwnLength != nil:
		f.lo, f.hi = t.bound(v, v.OwnLength.Lo), t.bound(v, v.OwnLength.Hi)
	case v.IsList():
		if f.length = t.operand(v.Length).code; f.length == "" {
			return nil, ErrUntranslatable
		}
	}
	if isArray(v) {
		f.index, f.firstChild = s.index(), t.firstChild(v, f.length)
		t.element = t.binary("+", atom(f.index), t.operand(v.FirstIndex))
	}
	t.values(f, v)
	f.v = s.declare(v)
	t.modifiers(f, v)
	return f, nil
}

// isArray is false for a string, whose index counts the letters of one token.
func isArray(v *model.Variable) bool { return v.IsList() && v.Kind != model.KindLetter }

func kindOf(v *model.Variable) kind {
	switch {
	case v.IsSymbolic() || v.IsRest || v.Clock > 0:
		return text
	case v.Kind == model.KindReal:
		return fraction
	}
	return integer
}

func (t translator) values(f *field, v *model.Variable) {
	switch f.among = members(v); {
	case v.Kind == model.KindLetter:
		f.letters = t.alphabet(v)
		if v.OwnLength == nil {
			f.lo, f.hi = f.length, f.length
		}
	case f.among == nil && (kindOf(v) == integer || v.Decimals > 0):
		f.lo, f.hi, f.byIndex = t.bound(v, v.Lo), t.bound(v, v.Hi), v.Indexed()
	}
}

// bound is empty for an open end.
func (t translator) bound(v *model.Variable, e *model.Expr) string {
	switch {
	case v.Decimals > 0 && e.Op == model.OpConstant:
		return strings.TrimSuffix(strings.TrimRight(v.Show(e.Value), "0"), ".")
	case v.Decimals > 0:
		e = e.Left // the right scales it
	case t.inOutput && e.Op == model.OpConstant && max(e.Value, -e.Value) == model.Unbounded:
		return ""
	}
	return t.operand(e).code
}

// members is nil unless the variable's values are listed.
func members(v *model.Variable) (tokens []string) {
	if v.Kind == model.KindWord {
		return v.Symbols
	}
	for _, value := range v.Set {
		tokens = append(tokens, v.Show(value))
	}
	return tokens
}

// alphabet is empty where any visible character will do.
func (t translator) alphabet(v *model.Variable) string {
	letters := strings.Join(v.Symbols, "")
	switch {
	case v.Hi.Op == model.OpConstant && v.Hi.Value == '~'-'!':
		return ""
	case v.Hi.Op == model.OpConstant:
		return t.language.Quote(letters[:max(v.Hi.Value+1, 0)])
	}
	letters = t.language.Quote(letters)
	if count := t.operand(v.Hi.Right.Plus(1)).code; count != "" { // the k of `first k`
		return t.language.sprintf("%s[:%s]", "string(%s).substr(0, %s)", letters, count)
	}
	return letters
}

func (t translator) modifiers(f *field, v *model.Variable) {
	seenTo := "same decimals length first rearranges"
	if v.Kind != model.KindLetter {
		seenTo += " distinct sorted nondecreasing increasing nonincreasing decreasing"
		f.distinct, f.order = v.Distinct, v.Order
	}
	if v.Numeral {
		f.conditions = append(f.conditions, condition{text: f.v.Name + " has no leading zero"})
	}
	for _, m := range v.Modifiers {
		if m.Word == "rearranges" {
			f.conditions = append(f.conditions, condition{t.rearrangement(v), f.v.Name + " " + m.String()})
		} else if !lists.Among(m.Word, seenTo) {
			f.conditions = append(f.conditions, condition{text: f.v.Name + ": " + m.String()})
		}
	}
}

// rearrangement is the code that holds an output's list to the one that it rearranges; empty if there is none.
func (t translator) rearrangement(v *model.Variable) string {
	own, code, rank := t.reference(v)
	for _, c := range v.Constraints {
		if borrowed, ok := c.(constraint.Borrowed); ok && borrowed.All && v.IsList() {
			other, otherCode, otherRank := t.reference(borrowed.Source.Variable)
			if other != nil && other.kind == own.kind && otherRank == rank {
				return t.language.sprintf("sorted(%s) == sorted(%s)",
					"multiset(%[1]s.begin(), %[1]s.end()) == multiset(%[2]s.begin(), %[2]s.end())", code, otherCode)
			}
		}
	}
	return ""
}
