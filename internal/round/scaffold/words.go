package scaffold

import (
	"regexp"
	"slices"

	"cfabs/internal/round/scaffold/code"
)

// words says which groups of ready-made functions a helper holds. The templates have their code.
type words struct {
	// Lists are subsets and subarrays, and Choices the arrangements, splits and sequences.
	Lists, Choices bool
	// Edits make the next state from a list.
	Edits bool
	// Reach finds all states, Moves the nearest, and Costs the cheapest.
	Reach, Moves, Costs bool
	Game                bool
	Grid, Mex, Xor      bool
	code.Shapes
	// Later puts off the work on a derived value until it is used.
	Later bool
}

// Any reports whether there is a word at all.
func (w words) Any() bool { return w != words{} }

// derivesLater holds for a validator, which gets every large input and seldom looks at its graph.
func (w writer) derivesLater() bool { return w.Kind == Validator }

// words goes by the input's shape and the statement's vocabulary. In doubt it offers a word, since one too many
// costs a line to read, and one too few ten lines to type.
func (w writer) words(shapes code.Shapes) words {
	s, prose := w.Problem.Statement, ""
	if s != nil {
		prose = s.Story + "\n" + s.Output + "\n" + s.Interaction
	}
	mentions := func(pattern string) bool {
		return regexp.MustCompile(`(?i)\b(?:` + pattern + `)`).MatchString(prose)
	}
	// A checker or an interactor is handed the answer, and has nothing to search for.
	searches := w.Kind != Checker && w.Kind != Interactor
	fits := words{Shapes: shapes, Mex: mentions(`mex\b`), Xor: mentions(`xor\b|oplus`)}
	fits.Later = shapes.Graph && w.derivesLater()
	fits.Grid = mentions(`cells?\b|grid|matri[xc]|chessboard`)
	fits.Lists = w.Input == nil || slices.ContainsFunc(w.in.Variables(), (*code.Variable).IsList) ||
		mentions(`array|(?:sub)?sequence|permutation|string|(?:sub|multi)?sets?\b|list|digit|ways\b`)
	fits.Choices = searches && fits.Lists
	fits.Game = searches && (s == nil || mentions(`game|player|turns`) && mentions(`wins?\b|winner|los[ei]|optimal`))
	fits.Costs = searches && (shapes.Weights ||
		mentions(`cost|coins?\b|burle|pay|price|spen[dt]|minim\w+ (?:\w+ ){0,3}time`))
	fits.Moves = searches && (s == nil || fits.Game || fits.Costs ||
		mentions(`operation|mov(?:e|ing)|step|action|times\b|repeat|reach|jump|swap|replac|minim|smallest`))
	fits.Reach = fits.Moves || fits.Grid || shapes.Graph
	fits.Edits = fits.Lists && (fits.Moves || mentions(`operation|quer|swap|remov|delet|chang`))
	return fits
}
