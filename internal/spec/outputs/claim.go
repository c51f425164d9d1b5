package outputs

import (
	"slices"

	"cfabs/internal/spec/model"
)

// Claim is what the answer to a case asserts, beyond being valid. Only another answer can refute it.
type Claim struct {
	// Refusals counts the places where it has a word, such as NO or -1, that stands for a missing witness.
	Refusals int
	// Optimum is the first number that all right answers share, if HasOptimum.
	Optimum    int64
	HasOptimum bool
}

// Claim is that of the case at index i, from 0.
func (o *Output) Claim(i int) (c Claim) {
	for _, m := range o.marksOf(i) {
		if m.variable == otherBranch {
			continue
		}
		switch v := o.spec.model.Vars[m.variable]; {
		case slices.Contains(o.spec.refusals, v):
			c.Refusals++
		case v == o.spec.optimum:
			c.Optimum, c.HasOptimum = parseInteger(o.tokens(m).Peek())
		}
	}
	return c
}

// MayRefuse reports whether an answer may be a word in the place of a witness.
func (s *Spec) MayRefuse() bool { return s.refusals != nil }

// Shares reports whether all right answers have some part the same.
func (s *Spec) Shares() bool {
	return slices.ContainsFunc(s.variables(), func(v *model.Variable) bool { return v.Same })
}

// survey notes the refusals, the optimum and the ends of the lines of a block.
func (s *Spec) survey(block []model.Statement, inLoop bool) {
	for _, statement := range block {
		switch statement := statement.(type) {
		case *model.Line:
			for at, v := range statement.Items {
				s.endsLine[v] = at == len(statement.Items)-1
				if s.optimum == nil && !inLoop && v.Same && v.Kind == model.KindInteger && !v.IsList() {
					s.optimum = v
				}
			}
		case *model.Loop:
			s.survey(statement.Body, true)
		case *model.Choice:
			// Of two bare words, such as NONE and MANY, a witness need not refute either.
			bare := slices.DeleteFunc(slices.Clone(statement.Branches), hasValues)
			if len(bare) == 1 && len(statement.Branches) > 1 && model.FirstItem(bare[0]).Same {
				s.refusals = append(s.refusals, model.FirstItem(bare[0]))
			}
			s.survey(slices.Concat(statement.Branches...), inLoop)
		}
	}
}

// hasValues holds for a block that is more than fixed words.
func hasValues(block []model.Statement) bool {
	return model.FirstItem(block) == nil || slices.ContainsFunc(block, func(statement model.Statement) bool {
		line, isLine := statement.(*model.Line)
		return !isLine || slices.ContainsFunc(line.Items, func(v *model.Variable) bool { return !v.IsLiteral() })
	})
}
