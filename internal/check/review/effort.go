package review

import (
	"slices"

	"cfabs/internal/spec"
	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
)

// Above smallNumber a number takes more than a glance, and above workable it takes paper.
const smallNumber, workable = 100, 999

// effort is what an input costs the person who works it out.
type effort struct {
	// values counts two letters as one, and leaves out the number of cases.
	values int
	// large are the numbers that are not small, and awkward those of them that are not even round or notable.
	large, awkward int
}

func effortOf(input *spec.Input, notable []int64) (e effort) {
	for _, v := range input.Values() {
		switch numbers := v.Numbers(); {
		case v.Variable == input.Model().Spec.CaseCount:
		case v.Kind == model.KindLetter:
			e.values += (len(numbers) + 1) / 2
		case v.Kind == model.KindWord || v.Clock > 0:
			e.values += len(numbers)
		default:
			for _, number := range numbers {
				e.add(arith.Magnitude(number)/uint64(arith.PowerOfTen(v.Decimals)), notable)
			}
		}
	}
	return e
}

func (e *effort) add(magnitude uint64, notable []int64) {
	e.values++
	if magnitude > smallNumber {
		e.large++
	}
	isPlain := func(n uint64) bool {
		return n&(n-1) == 0 || significant(n) < 10 || slices.Contains(notable, int64(n))
	}
	if magnitude > workable && !slices.ContainsFunc([]uint64{magnitude - 1, magnitude, magnitude + 1}, isPlain) {
		e.awkward++
	}
}

// significant drops the zeros at the end.
func significant(n uint64) uint64 {
	for n > 0 && n%10 == 0 {
		n /= 10
	}
	return n
}
