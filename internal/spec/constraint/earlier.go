package constraint

import (
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// against is a modifier that holds a list to an earlier one. The two must be written alike, so that
// their stored values can be compared.
func against(text string, with func(earlier *model.Expr) Sequence) Modifier {
	return Modifier{Keyword: syntax.Keyword{Word: text, Args: 1}, Apply: func(v *model.Variable, args Args) bool {
		earlier := args.List(args.Written[0])
		if other := earlier.Variable; other.Kind != v.Kind || !slices.Equal(other.Symbols, v.Symbols) {
			syntax.Fail(args.Written[0].Start(),
				"`%s` compares like with like; give %s and %s the same alphabet, or numbers to both",
				text, v.Name, other.Name)
		}
		add(v, with(earlier))
		return v.IsList()
	}}
}
