package mutate

import (
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Shapes is properties that every case of some samples has. A spec that misses a promise of the
// statement allows illegal inputs, but seldom among those that keep these too.
type Shapes struct{ tests []test }

// test is one property of the values of a case, which are given by variable.
type test func(columns []model.Column) bool

// Learn keeps the properties that hold in all the samples, of which there must be one for it to keep any.
func Learn(p *plan.Plan, samples []*model.Input) Shapes {
	var cases [][]model.Column
	for _, sample := range samples {
		cases = append(cases, casesOf(sample)...)
	}
	if len(cases) == 0 {
		return Shapes{}
	}
	var tests []test
	named := slices.DeleteFunc(slices.Clone(p.Vars), func(v *model.Variable) bool {
		return v == p.CaseCount || v.Hidden && !p.Info[v.ID].Sizing
	})
	for at, v := range named {
		if !p.Info[v.ID].Sizing {
			tests = append(tests, withinSeen(v, cases))
		}
		tests = append(tests, ownTests(v)...)
		for _, earlier := range named[:at] {
			tests = append(tests, pairTests(earlier, v)...)
			tests = append(tests, pairTests(v, earlier)...)
		}
	}
	return Shapes{slices.DeleteFunc(tests, func(t test) bool {
		return slices.ContainsFunc(cases, func(columns []model.Column) bool { return !t(columns) })
	})}
}

// Hold reports whether every case of a valid input has the shapes.
func (s Shapes) Hold(in *model.Input) bool {
	return len(s.tests) == 0 || !slices.ContainsFunc(casesOf(in), func(columns []model.Column) bool {
		return slices.ContainsFunc(s.tests, func(t test) bool { return !t(columns) })
	})
}

func casesOf(in *model.Input) [][]model.Column {
	if in.Spec.Cases == nil {
		return [][]model.Column{in.Columns}
	}
	cases := make([][]model.Column, in.Cases())
	for at := range cases {
		cases[at] = in.Splice(in.CaseTable(), []int{at})
	}
	return cases
}

// withinSeen keeps numbers between the least and the greatest of the samples, and letters to theirs.
func withinSeen(v *model.Variable, cases [][]model.Column) test {
	var seen []int64
	for _, columns := range cases {
		seen = append(seen, columns[v.ID].Values...)
	}
	slices.Sort(seen)
	seen = slices.Compact(seen)
	allows := func(value int64) bool {
		at, found := slices.BinarySearch(seen, value)
		return found || !v.IsSymbolic() && 0 < at && at < len(seen)
	}
	return func(columns []model.Column) bool { return every(columns[v.ID].Values, allows) }
}

func every(values []int64, holds func(int64) bool) bool {
	return !slices.ContainsFunc(values, func(value int64) bool { return !holds(value) })
}
