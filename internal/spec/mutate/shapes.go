package mutate

import (
	"math"
	"slices"
	"strconv"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Shapes is properties that every case of some samples has. A spec that misses a promise of the
// statement allows illegal inputs, but seldom among those that keep these too.
type Shapes struct {
	tests []test
	// weights has one for each test once they are Weighed.
	weights []int
}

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
	for _, v := range p.Vars {
		if v != p.CaseCount && !p.Info[v.ID].Sizing {
			tests = append(tests, sharedValues(v, cases[0][v.ID].Values)...)
		}
	}
	for at, v := range named {
		if !p.Info[v.ID].Sizing {
			tests = append(tests, withinSeen(v, cases), asLongAsSeen(v, cases))
		}
		tests = append(tests, ownTests(v)...)
		for _, earlier := range named[:at] {
			tests = append(tests, pairTests(earlier, v)...)
			tests = append(tests, pairTests(v, earlier)...)
		}
	}
	return Shapes{tests: slices.DeleteFunc(tests, func(t test) bool {
		return slices.ContainsFunc(cases, func(columns []model.Column) bool { return !t(columns) })
	})}
}

// Hold reports whether every case of a valid input has the shapes.
func (s Shapes) Hold(in *model.Input) bool {
	return len(s.tests) == 0 || !slices.ContainsFunc(casesOf(in), func(columns []model.Column) bool {
		return slices.ContainsFunc(s.tests, func(t test) bool { return !t(columns) })
	})
}

// Of keeps the shapes that an input has.
func (s Shapes) Of(in *model.Input) (kept Shapes) {
	cases := casesOf(in)
	kept.tests = slices.DeleteFunc(slices.Clone(s.tests), func(t test) bool { return t.failsIn(cases) > 0 })
	return kept
}

// Weighed gives each shape the surprise that the samples have it, going by some random inputs. A shape that an
// illegal input lacks may be why it is illegal, and weighs more.
func (s Shapes) Weighed(random, illegal []*model.Input) Shapes {
	const perBit, perIllegal = 8, 64
	var drawn, refused [][]model.Column
	for _, in := range random {
		drawn = append(drawn, casesOf(in)...)
	}
	for _, in := range illegal {
		refused = append(refused, casesOf(in)...)
	}
	s.weights = make([]int, len(s.tests))
	for i, t := range s.tests {
		share := float64(len(drawn)-t.failsIn(drawn)+1) / float64(len(drawn)+1)
		s.weights[i] = 1 + int(-perBit*math.Log2(share)) + perIllegal*t.failsIn(refused)
	}
	return s
}

// Strays adds up the weights of the shapes that an input lacks.
func (s Shapes) Strays(in *model.Input) (total int) {
	cases := casesOf(in)
	for i, weight := range s.weights {
		total += weight * min(s.tests[i].failsIn(cases), 1)
	}
	return total
}

func (t test) failsIn(cases [][]model.Column) (count int) {
	for _, columns := range cases {
		if !t(columns) {
			count++
		}
	}
	return count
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

// asLongAsSeen keeps numbers to about as many digits as the samples' have, for those that must leave their range.
func asLongAsSeen(v *model.Variable, cases [][]model.Column) test {
	digits := func(value int64) int { return len(strconv.FormatInt(value, 10)) }
	fewest, most := math.MaxInt, 0
	for _, columns := range cases {
		for _, value := range columns[v.ID].Values {
			fewest, most = min(fewest, digits(value)), max(most, digits(value))
		}
	}
	allows := func(value int64) bool { return v.IsSymbolic() || fewest <= digits(value) && digits(value) <= most }
	return func(columns []model.Column) bool { return every(columns[v.ID].Values, allows) }
}

func every(values []int64, holds func(int64) bool) bool {
	return !slices.ContainsFunc(values, func(value int64) bool { return !holds(value) })
}
