package spec

import (
	"context"
	"slices"

	"cfabs/internal/spec/enumerate"
	"cfabs/internal/spec/model"
)

// Smallest lists up to so many of the smallest inputs, each of one case, in the order of their values.
func (s *Spec) Smallest(ctx context.Context, count int) (inputs []*Input) {
	cases := s.enumeration(enumerate.Narrowest(ctx, s.plan, count))
	for input, more := cases.Next(1); more; input, more = cases.Next(1) {
		inputs = append(inputs, input)
	}
	return inputs
}

// IsPair reports that a case is two integers, and nothing else.
func (s *Spec) IsPair() bool {
	shown := slices.DeleteFunc(slices.Clone(s.plan.Vars), func(v *model.Variable) bool {
		return v.Hidden || v == s.plan.CaseCount
	})
	return len(shown) == 2 && !slices.ContainsFunc(shown, func(v *model.Variable) bool {
		return v.Kind != model.KindInteger || v.IsList() || v.Loop != nil && !v.Loop.IsCases
	})
}
