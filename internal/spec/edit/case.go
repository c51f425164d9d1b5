package edit

import (
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Case is the input that holds only the case at index i, from 0. It is not valid if the
// spec asks for more than one case.
func Case(p *plan.Plan, in *model.Input, i int) *model.Input {
	if in.Spec.Cases == nil {
		return in
	}
	count := in.Spec.CaseCount
	needsCount := func(info plan.VarInfo) bool { return info.Needs[count.ID] }
	if !slices.ContainsFunc(p.Info, needsCount) && !loopsOver(in.Spec, count) {
		columns := in.Splice(in.CaseTable(), []int{i})
		columns[count.ID] = model.Column{Values: []int64{1}}
		return &model.Input{Spec: in.Spec, Columns: columns}
	}
	// Other lines depend on the number of cases, and must follow it.
	for _, trim := range [...]Cut{{From: int64(i + 1), Width: int64(in.Cases() - i - 1)}, {Width: int64(i)}} {
		trim.Of = count
		in = Rewrite(p, in, in.Columns, trim)
	}
	return in
}

// loopsOver reports whether a loop other than the cases is counted by the variable.
func loopsOver(s *model.Spec, v *model.Variable) bool {
	return slices.ContainsFunc(s.Loops(), func(l *model.Loop) bool { return !l.IsCases && l.Count.Mentions(v) })
}
