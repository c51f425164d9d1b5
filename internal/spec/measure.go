package spec

import (
	"iter"
	"math"
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// sizesOf has, by name, the variables that decide how long a case is.
func sizesOf(p *plan.Plan) iter.Seq2[string, *model.Variable] {
	return func(yield func(string, *model.Variable) bool) {
		for _, v := range p.Vars {
			if !p.Info[v.ID].Sizing || v == p.CaseCount {
				continue
			}
			name := v.Name
			owner := slices.IndexFunc(p.Vars, func(list *model.Variable) bool { return list.OwnLength == v })
			if owner >= 0 {
				name = "|" + p.Vars[owner].Name + "|"
			}
			if !yield(name, v) {
				return
			}
		}
	}
}

// Sizes has the greatest value of each size that occurs in this input.
func (in *Input) Sizes() iter.Seq2[string, int64] {
	return func(yield func(string, int64) bool) {
		for name, v := range sizesOf(in.plan) {
			if values := in.data.Columns[v.ID].Values; len(values) > 0 && !yield(name, slices.Max(values)) {
				return
			}
		}
	}
}

// Measure is the first of the Sizes. The name is empty if there is none.
func (in *Input) Measure() (name string, greatest int64) {
	for name, greatest = range in.Sizes() {
		break
	}
	return name, greatest
}

// SizeLimits has the most that each size can be, by its bounds and by the sums and requires that it is in.
func (s *Spec) SizeLimits() iter.Seq2[string, int64] {
	return func(yield func(string, int64) bool) {
		for name, v := range sizesOf(s.plan) {
			if !yield(name, s.plan.Most(v)) {
				return
			}
		}
	}
}

// MeasureLimit is the limit of the size that Measure names; zero if it names none.
func (s *Spec) MeasureLimit() (limit int64) {
	for _, limit = range s.SizeLimits() {
		break
	}
	return limit
}

// IsFarBelow says that a size falls well short even of its limit's root, where a product may rightly keep it.
func IsFarBelow(size, limit int64) bool {
	return limit >= 200 && size < limit && 4*size*size < limit
}

// Size is the least one that covers this input.
func (in *Input) Size() Size {
	size := Size{Length: 1, Value: 1, Cases: in.Cases()}
	for _, v := range in.plan.Vars {
		values := in.data.Columns[v.ID].Values
		switch {
		case v == in.plan.CaseCount || len(values) == 0:
		case in.plan.Info[v.ID].Sizing:
			size.Length = max(size.Length, slices.Max(values))
		case !v.IsSymbolic():
			size.Value = max(size.Value, slices.Max(values), -(slices.Min(values) + 1))
		}
	}
	return size
}

// Of reports whether the input was read or made by a spec.
func (in *Input) Of(s *Spec) bool { return in.plan == s.plan }

// MostCases is the greatest number of cases that the spec's bound on it allows.
func (s *Spec) MostCases() int {
	if s.plan.Cases == nil {
		return 1
	}
	return int(min(max(s.plan.Info[s.plan.CaseCount.ID].Extent.Hi, 1), math.MaxInt32))
}

// Greatest is the highest bound of the sizes, and that of the other numbers; zero where there is none.
func (s *Spec) Greatest() (length, value int64) {
	for _, v := range s.plan.Vars {
		switch info := s.plan.Info[v.ID]; {
		case v == s.plan.CaseCount:
		case info.Sizing:
			length = max(length, info.Extent.Hi)
		case v.Kind == model.KindInteger && !v.Hidden && !v.IsVertex() && !s.plan.IsPosition(v):
			value = max(value, info.Extent.Hi)
		}
	}
	return length, value
}
