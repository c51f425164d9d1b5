package mutate

import (
	"cmp"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/sets"
)

// ownTests is what may be true of one variable: of each value, of each list, and of all its values in a case.
func ownTests(v *model.Variable) []test {
	var tests []test
	for _, holds := range valueProperties(v) {
		tests = append(tests, func(columns []model.Column) bool { return every(columns[v.ID].Values, holds) })
	}
	for _, holds := range listProperties(v) {
		if v.Loop != nil && !v.Loop.IsCases {
			tests = append(tests, func(columns []model.Column) bool {
				return len(columns[v.ID].Values) == 0 || holds(columns[v.ID].Values)
			})
		}
		if v.IsList() {
			tests = append(tests, func(columns []model.Column) bool { return everyList(columns[v.ID], holds) })
		}
	}
	return tests
}

// sharedValues are the tests that a case begins with, ends in or holds a value of one case: a free corner, or a query
// of some type.
func sharedValues(v *model.Variable, seen []int64) (tests []test) {
	const most = 8
	if len(seen) == 0 || !v.IsList() && (v.Loop == nil || v.Loop.IsCases) {
		return nil
	}
	properties := []func([]int64) bool{
		func(a []int64) bool { return len(a) > 0 && a[0] == seen[0] },
		func(a []int64) bool { return len(a) > 0 && a[len(a)-1] == seen[len(seen)-1] },
	}
	values := valuesIn(seen)
	for _, value := range values[:min(len(values), most)] {
		properties = append(properties, func(a []int64) bool { return slices.Contains(a, value) })
	}
	for _, holds := range properties {
		tests = append(tests, func(columns []model.Column) bool { return holds(columns[v.ID].Values) })
		if v.IsList() && v.Loop != nil && !v.Loop.IsCases {
			tests = append(tests, func(columns []model.Column) bool { return everyList(columns[v.ID], holds) })
		}
	}
	return tests
}

func everyList(col model.Column, holds func([]int64) bool) bool {
	from := int32(0)
	for _, end := range col.Ends {
		if end > from && !holds(col.Values[from:end]) {
			return false
		}
		from = end
	}
	return true
}

func valueProperties(v *model.Variable) []func(int64) bool {
	if v.Kind != model.KindInteger {
		return nil
	}
	return []func(int64) bool{
		func(value int64) bool { return value&1 == 0 },
		func(value int64) bool { return value&1 == 1 },
		func(value int64) bool { return value != 0 },
		func(value int64) bool { return value&(value-1) == 0 },
		arith.IsPrime,
	}
}

// listProperties are asked of lists that are not empty.
func listProperties(v *model.Variable) []func([]int64) bool {
	properties := []func([]int64) bool{
		slices.IsSorted[[]int64],
		func(a []int64) bool { return slices.IsSortedFunc(a, func(x, y int64) int { return cmp.Compare(y, x) }) },
		func(a []int64) bool { return sets.FirstRepeat(a) < 0 },
		func(a []int64) bool { return len(slices.Compact(slices.Clone(a))) == len(a) },
		func(a []int64) bool { return slices.Min(a) < slices.Max(a) },
		func(a []int64) bool { return int64(len(valuesIn(a))-1) == slices.Max(a)-slices.Min(a) },
		func(a []int64) bool { return sets.FirstRepeat(positive(a)) < 0 },
		isPalindrome, occurEquallyOften,
	}
	for bit := range int64(2) {
		properties = append(properties,
			func(a []int64) bool { return a[len(a)-1]&1 == bit },
			func(a []int64) bool { return slices.Min(a) == bit },
			func(a []int64) bool { return sum(a)&1 == bit })
	}
	// A statement may promise how often a special letter occurs.
	for symbol := range int64(min(len(v.Symbols), 8)) {
		properties = append(properties,
			func(a []int64) bool { return !slices.Contains(a[slices.Index(a, symbol)+1:], symbol) })
	}
	return append(properties, func(a []int64) bool { return sum(a) == 0 })
}

// pairTests is what may be true between two variables, in this order.
func pairTests(a, b *model.Variable) []test {
	if a.Kind != b.Kind {
		return nil
	}
	var properties []func(a, b []int64) bool
	switch isSingle := func(v *model.Variable) bool { return !v.IsList() && (v.Loop == nil || v.Loop.IsCases) }; {
	case isSingle(a) && !isSingle(b):
		properties = boundProperties()
	case a.Region == b.Region && a.IsList() == b.IsList():
		properties = alikeProperties(isSingle(a))
	}
	tests := make([]test, len(properties))
	for at, holds := range properties {
		tests[at] = func(columns []model.Column) bool {
			left, right := columns[a.ID].Values, columns[b.ID].Values
			return len(left) == 0 || len(right) == 0 || holds(left, right)
		}
	}
	return tests
}

// boundProperties relate a single value to a list or a column.
func boundProperties() []func(single, list []int64) bool {
	return []func(single, list []int64) bool{
		func(x, a []int64) bool { return slices.Max(a) <= x[0] },
		func(x, a []int64) bool { return sum(a) <= x[0] },
		func(x, a []int64) bool { return sum(a) >= x[0] },
		func(x, a []int64) bool { return slices.Contains(a, x[0]) },
		func(x, a []int64) bool { return x[0] != 0 && sum(a)%x[0] == 0 },
	}
}

// alikeProperties relate two single values, two columns or two lists.
func alikeProperties(single bool) []func(a, b []int64) bool {
	properties := []func(a, b []int64) bool{
		elementwise(func(x, y int64) bool { return x <= y }),
		elementwise(func(x, y int64) bool { return x != y }),
		elementwise(func(x, y int64) bool { return y != 0 && x%y == 0 }),
	}
	if single {
		return properties
	}
	return append(properties,
		func(a, b []int64) bool { return !slices.Equal(a, b) },
		func(a, b []int64) bool { return sum(a) <= sum(b) },
		func(a, b []int64) bool { return slices.Equal(sorted(a), sorted(b)) },
		func(a, b []int64) bool { return len(valuesIn(a, b)) == len(valuesIn(a)) },
		func(a, b []int64) bool { return len(valuesIn(a, b)) == len(valuesIn(a))+len(valuesIn(b)) },
		isForest)
}

// isForest takes two columns for the ends of edges.
func isForest(from, to []int64) bool {
	vertices := valuesIn(from, to)
	parts := sets.NewPartition(len(vertices))
	place := func(vertex int64) int64 {
		at, _ := slices.BinarySearch(vertices, vertex)
		return int64(at)
	}
	return slices.EqualFunc(from, to, func(u, v int64) bool { return parts.Join(place(u), place(v)) })
}

func elementwise(holds func(x, y int64) bool) func(a, b []int64) bool {
	return func(a, b []int64) bool { return slices.EqualFunc(a, b, holds) }
}

func sorted(lists ...[]int64) []int64 {
	values := slices.Concat(lists...)
	slices.Sort(values)
	return values
}

func valuesIn(lists ...[]int64) []int64 { return slices.Compact(sorted(lists...)) }

// positive drops what may stand for a hole.
func positive(values []int64) []int64 {
	return slices.DeleteFunc(slices.Clone(values), func(value int64) bool { return value <= 0 })
}

func sum(values []int64) (total int64) {
	for _, value := range values {
		total = arith.Add(total, value)
	}
	return total
}

func isPalindrome(values []int64) bool {
	reversed := slices.Clone(values)
	slices.Reverse(reversed)
	return slices.Equal(values, reversed)
}

func occurEquallyOften(values []int64) bool {
	counts := map[int64]int{}
	for _, value := range values {
		counts[value]++
	}
	return every(values, func(value int64) bool { return counts[value] == counts[values[0]] })
}
