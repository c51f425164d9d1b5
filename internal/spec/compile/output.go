package compile

import (
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// The words that only an output spec has, or has in a wider sense.
const (
	Int    = "int"    // any integer
	Real   = "real"   // any decimal number
	String = "string" // any token
	Rest   = "rest"   // all the tokens up to the end of the case

	Same       = "same"       // every right answer has these values
	Rearranges = "rearranges" // the elements of another list, in any order
	From       = "from"       // some of the elements of another list, in any order

	Infinity = "inf" // as the end of a range, no bound
)

// OutputKeywords is Keywords for an output spec.
func OutputKeywords() []syntax.Keyword {
	shared := slices.DeleteFunc(Keywords(), func(k syntax.Keyword) bool {
		return lists.Among(k.Word, "decimals clock symmetric outside after unlike subsequence")
	})
	return append(shared,
		syntax.Keyword{Word: Int, IsValues: true}, syntax.Keyword{Word: Real, IsValues: true},
		syntax.Keyword{Word: String, IsValues: true}, syntax.Keyword{Word: Rest, IsValues: true},
		syntax.Keyword{Word: Same, OnLiteral: true}, syntax.Keyword{Word: From, Args: 1})
}

// WithOutput compiles the answer to a case as one more block of that case, so that it may use the input's
// names, and reuse them. The block is the one branch of the choice that is returned.
func WithOutput(input, output []syntax.Statement) (*model.Spec, *model.Choice, error) {
	block := &syntax.Either{At: output[0].Start(), Branches: [][]syntax.Statement{output}}
	tree := append(slices.Clip(input), block)
	for at, s := range input {
		if cases, ok := s.(*syntax.Cases); ok {
			longer := *cases
			longer.Body = append(slices.Clip(cases.Body), block)
			tree = append(slices.Clip(input[:at]), &longer)
		}
	}
	spec, err := compile(tree, block)
	if err != nil {
		return nil, nil, err
	}
	body := spec.Body
	if spec.Cases != nil {
		body = spec.Cases.Body
	}
	return spec, body[len(body)-1].(*model.Choice), nil
}

// anyOf lets a variable hold every token of a kind.
func anyOf(v *model.Variable, kind string) {
	switch kind {
	case Int:
		v.Lo, v.Hi = model.Constant(-model.Unbounded), model.Constant(model.Unbounded)
	case String:
		setSymbols(v, model.KindLetter, alphabet(&syntax.Expr{Text: "!-~"}))
	default: // no expression can use a real, so each is stored as 0
		v.Kind, v.IsRest, v.Lo, v.Hi = model.KindReal, kind == Rest, model.Constant(0), model.Constant(0)
	}
}

// outputModifier is false for a modifier that means what it does in an input.
func (c *compiler) outputModifier(v *model.Variable, m syntax.Modifier) bool {
	switch {
	case m.Word == Same && !v.IsRest:
		v.Same = true
	case v.Kind == model.KindReal:
		constraint.Refuse(v, m)
	case m.Word == Rearranges || m.Word == From:
		v.Constraints = append(v.Constraints, constraint.Borrowed{Source: c.List(m.Args[0]), All: m.Word == Rearranges})
	default:
		return false
	}
	return true
}
