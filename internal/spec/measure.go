package spec

import (
	"math"
	"slices"

	"cfabs/internal/spec/model"
)

// Measure names the first variable that decides how long an input is, or else its first number, with
// the greatest value that it has in this input. The name is empty if there is neither.
func (in *Input) Measure() (name string, greatest int64) {
	vars := in.plan.Vars
	at := slices.IndexFunc(vars, func(v *model.Variable) bool {
		return in.plan.Info[v.ID].Sizing && v != in.plan.CaseCount
	})
	if at < 0 {
		at = slices.IndexFunc(vars, func(v *model.Variable) bool {
			return v.Kind == model.KindInteger && !v.Hidden && v != in.plan.CaseCount
		})
	}
	if at < 0 || len(in.data.Columns[at].Values) == 0 {
		return "", 0
	}
	name = vars[at].Name
	if owner := slices.IndexFunc(vars, func(v *model.Variable) bool { return v.OwnLength == vars[at] }); owner >= 0 {
		name = "|" + vars[owner].Name + "|"
	}
	return name, slices.Max(in.data.Columns[at].Values)
}

// MeasureLimit is the bound of the size that Measure names; zero if it names none.
func (s *Spec) MeasureLimit() int64 {
	for _, v := range s.plan.Vars {
		if info := s.plan.Info[v.ID]; info.Sizing && v != s.plan.CaseCount {
			return info.Extent.Hi
		}
	}
	return 0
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
