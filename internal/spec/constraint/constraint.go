// Package constraint has the modifiers that restrict a variable's values, one to a file.
//
// A modifier on each single value is a model.ValueRule. One on the values of a list or a column together
// is a Sequence, which checks, fills and repairs them. Either takes effect through its line in all.
package constraint

import (
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// Modifier is a word of the language with what it does.
type Modifier struct {
	syntax.Keyword
	// Apply adds the constraint to a variable whose kind, length and bounds are known. It is false
	// where the word makes no sense.
	Apply func(v *model.Variable, args Args) bool
	// Implied is set for a word that comes with a kind of item and is not written as a modifier.
	Implied bool
}

// all lists the modifiers in the order in which they are applied, whatever order a spec has. Of two
// sequences on one variable, the earlier is asked first and hands on to the later.
func all() []Modifier {
	return slices.Concat(
		parityModifiers(),
		nonzeroModifiers(),
		primeModifiers(),
		squareModifiers(),
		powerModifiers(),
		symmetricModifiers(),
		outsideModifiers(),
		lexicalModifiers(),
		selectionModifiers(),
		occursModifiers(),
		holesModifiers(),
		kindsModifiers(),
		treeModifiers(),
		forestModifiers(),
		balancedModifiers(),
		palindromeModifiers(),
		numeralModifiers(),
		allDistinctModifiers(),
		orderModifiers(),
		permutationModifiers(),
		distinctModifiers(),
	)
}

// word is a modifier without arguments.
func word(text string, apply func(v *model.Variable) bool) Modifier {
	return Modifier{
		Keyword: syntax.Keyword{Word: text},
		Apply:   func(v *model.Variable, _ Args) bool { return apply(v) },
	}
}

// Keywords lists the modifiers that a spec may write.
func Keywords() []syntax.Keyword {
	var keywords []syntax.Keyword
	for _, m := range all() {
		if !m.Implied {
			keywords = append(keywords, m.Keyword)
		}
	}
	return keywords
}

// Scope looks up the names in a modifier's arguments. It calls syntax.Fail for one that it cannot use.
type Scope interface {
	Number(e *syntax.Expr) *model.Expr
	// List stands for all the values of an array, a string or a finished repeat's variable.
	List(name *syntax.Expr) *model.Expr
	// Rows is the count of the innermost repeat, or nil.
	Rows() *model.Expr
}

// Args is what follows a modifier's word.
type Args struct {
	Scope
	Written []*syntax.Expr
}

// Apply gives a variable its constraints, and calls syntax.Fail for one that does not apply.
func Apply(v *model.Variable, written []syntax.Modifier, scope Scope) {
	if len(written) == 0 {
		return
	}
	for _, known := range all() {
		for _, m := range written {
			if m.Word == known.Word && !known.Apply(v, Args{scope, m.Args}) {
				Refuse(v, m)
			}
		}
	}
}

// Refuse calls syntax.Fail for a modifier that does not apply.
func Refuse(v *model.Variable, m syntax.Modifier) {
	syntax.Fail(m.At, "`%s` does not apply to %s as it is declared; remove it", m.Word, v.Name)
}

func holdsIntegers(v *model.Variable) bool { return v.Kind == model.KindInteger }

// add puts a sequence on a variable, once.
func add(v *model.Variable, s Sequence) {
	if !slices.Contains(v.Constraints, model.Constraint(s)) {
		v.Constraints = append(v.Constraints, s)
	}
}
