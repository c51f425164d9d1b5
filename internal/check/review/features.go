package review

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode"

	"cfabs/internal/spec"
	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// family is a way in which runs can differ.
type family int

const (
	// byCode is a block that ran, or the way that a comparison went, together with the sort of the output.
	byCode family = iota
	// byPath is all the blocks and ways of a run.
	byPath
	// byTraps is a trait of the input, together with the sort of the output.
	byTraps
	bySort
	byOutput
	// byOrder says whether the same values in another order gave another output.
	byOrder
	families
)

// weight is shared among the family's features. These did best on real wrong answers, though not by much.
func (f family) weight() float64 {
	return [families]float64{byCode: 1, byPath: 1, byTraps: 1, bySort: 0.4, byOutput: 1, byOrder: 0.1}[f]
}

// feature is something that a run has in common with some others, and that a bug may go with.
type feature struct {
	family
	number uint64
	text   string
}

// featuresOf lists, for each feature, the runs that have it, in order.
func featuresOf(runs []Run) map[feature][]int {
	having, bags, outputs := map[feature][]int{}, make([]string, len(runs)), map[string]map[string]bool{}
	for i, run := range runs {
		if bags[i] = bagOf(run.Input); outputs[bags[i]] == nil {
			outputs[bags[i]] = map[string]bool{}
		}
		outputs[bags[i]][string(run.Output)] = true
	}
	for i, run := range runs {
		note := func(f feature) { having[f] = append(having[f], i) }
		sort, path := sortOf(run.Output), uint64(0)
		for place := range run.Trace {
			note(feature{family: byCode, number: place, text: sort})
			path += arith.Mix(place)
		}
		for _, trap := range trapsOf(run.Input) {
			note(feature{family: byTraps, text: trap + sort})
		}
		note(feature{family: byPath, number: path})
		note(feature{family: bySort, text: sort})
		note(feature{family: byOutput, text: string(run.Output)})
		note(feature{family: byOrder, number: uint64(min(len(outputs[bags[i]]), 2))})
	}
	return having
}

// sortOf tells YES from NO, and -1, 0, 1 and 2 from each other and from other numbers.
func sortOf(output []byte) string {
	for first := range bytes.FieldsSeq(output) {
		number, err := strconv.ParseFloat(string(first), 64)
		switch {
		case err == nil:
			return fmt.Sprint(min(max(math.Ceil(number), -2), 3))
		case !bytes.ContainsFunc(first, func(r rune) bool { return !unicode.IsLetter(r) }):
			return string(first)
		}
		break
	}
	return ""
}

// bagOf is the same for inputs that differ only in the order within their lists.
func bagOf(input *spec.Input) (bag string) {
	for _, v := range input.Values() {
		bag += fmt.Sprint(slices.Sorted(slices.Values(v.Numbers())))
	}
	return bag
}

// trapsOf names what solutions often get wrong: few elements, ties, order, small and extreme values, and how two
// numbers compare and divide.
func trapsOf(input *spec.Input) (traps []string) {
	note := func(parts ...any) { traps = append(traps, fmt.Sprintln(parts...)) }
	near := func(number, most int64) int64 { return min(max(number, -1), most) }
	var singles []model.Value
	for _, v := range input.Values() {
		numbers := v.Numbers()
		if note(v.ID, "length", min(len(numbers), 3)); len(numbers) == 0 {
			continue
		}
		sorted := slices.Sorted(slices.Values(numbers))
		least, most := sorted[0], sorted[len(sorted)-1]
		if len(numbers) > 1 {
			note(v.ID, "order", slices.IsSorted(numbers),
				slices.IsSortedFunc(numbers, func(a, b int64) int { return cmp.Compare(b, a) }))
			note(v.ID, "ties", least == most, len(slices.Compact(sorted)) == len(numbers))
		}
		if v.IsSymbolic() {
			continue
		}
		note(v.ID, "large", most > smallNumber || least < -smallNumber)
		if len(numbers) > 1 {
			note(v.ID, "least", near(least, 2))
			note(v.ID, "most", near(most, 2))
			continue
		}
		note(v.ID, "value", near(least, 3))
		note(v.ID, "parity", least&1)
		note(v.ID, "digit", -9 <= least && least <= 9)
		for _, single := range singles {
			other := single.Numbers()[0]
			note(v.ID, "beside", single.ID, cmp.Compare(least, other))
			note(v.ID, "multiple", single.ID, other != 0 && least%other == 0)
			note(single.ID, "multiple", v.ID, least != 0 && other%least == 0)
		}
		singles = append(singles, v)
	}
	return traps
}
