// Package steer has the ways to aim generation: at some numbers and words, at given values, or by a
// choice for each variable.
package steer

import (
	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/generate"
	"cfabs/internal/spec/model"
)

// Favour aims values, sizes, sums, differences and runs at some numbers and their neighbours, and
// writes some words into strings.
type Favour struct {
	Numbers []int64
	Words   []string
}

// number is mostly the one that the case is about, so that several variables meet at it.
func (f Favour) number(d generate.Drawing, lo, hi int64) (int64, bool) {
	start := int(d.Salt >> 40)
	if d.Random.OneIn(4) {
		start = d.Random.Below(len(f.Numbers))
	}
	for offset := range f.Numbers {
		number := f.Numbers[(start+offset)%len(f.Numbers)]
		if arith.Sub(lo, 1) <= number && number <= arith.Add(hi, 1) {
			return arith.Add(number, [...]int64{-1, 0, 0, 1}[d.Random.Below(4)]), true
		}
	}
	return 0, false
}

// Single aims at a number itself, or at it as the sum or the difference with an earlier value.
func (f Favour) Single(d generate.Drawing, wanted int64) int64 {
	if d.Kind != model.KindInteger || d.Hidden && !d.Info.Sizing || d.Random.OneIn(4) {
		return wanted
	}
	earlier, ok := earlierValue(d)
	if ok && !d.Info.Sizing && d.Random.OneIn(2) {
		return f.after(d, earlier, wanted)
	}
	return f.itself(d, wanted)
}

// earlierValue is the number just before this one, or the one above it in its column.
func earlierValue(d generate.Drawing) (int64, bool) {
	v := d.Variable
	if v.ID > 0 && (d.Row == 0 || d.Random.OneIn(2)) {
		v = d.State.Spec.Vars[v.ID-1]
	}
	values := d.State.Columns[v.ID].Values
	if len(values) == 0 || v.Kind != model.KindInteger {
		return 0, false
	}
	return values[len(values)-1], true
}

func (f Favour) itself(d generate.Drawing, otherwise int64) int64 {
	if number, ok := f.number(d, d.Lo, d.Hi); ok {
		return min(max(number, d.Lo), d.Hi)
	}
	return otherwise
}

// after is a value whose difference or sum with an earlier one is a favoured number.
func (f Favour) after(d generate.Drawing, earlier, otherwise int64) int64 {
	number, ok := f.number(d, min(d.Lo, 0), arith.Mul(max(d.Hi, arith.Sub(d.Hi, d.Lo)), 2))
	candidates := [...]int64{arith.Add(earlier, number), arith.Sub(earlier, number), arith.Sub(number, earlier)}
	start := d.Random.Below(len(candidates))
	for offset := range candidates {
		if value := candidates[(start+offset)%len(candidates)]; ok && d.Lo <= value && value <= d.Hi {
			return value
		}
	}
	return otherwise
}

// List takes one of its ways for each list of each case.
func (f Favour) List(d generate.Drawing, values []int64) {
	way := arith.Mix(d.Salt+uint64(d.ID)) % 6
	switch {
	case d.Kind == model.KindLetter && way > 1 && f.spell(d, values):
	case d.Kind != model.KindInteger || way == 0:
		f.makeRun(d, values)
	case way == 1:
		f.makeSum(d, values)
	case way == 2:
		for at := 1; at < len(values); at++ {
			values[at] = f.after(d, values[at-1], values[at])
		}
	default:
		for at, value := range values {
			if d.Random.Below(3) < int(way)-2 {
				values[at] = f.itself(d, value)
			}
		}
	}
}

// makeRun gives the list a run of equal values whose length is a favoured number.
func (f Favour) makeRun(d generate.Drawing, values []int64) {
	length, ok := f.number(d, 3, int64(len(values)))
	if !ok {
		return
	}
	length = min(length, int64(len(values)))
	from := int(d.Random.Between(0, int64(len(values))-length))
	value, end := values[from], from+int(length)
	for at := from; at < end; at++ {
		values[at] = value
	}
	for _, beside := range [...]int{from - 1, end} {
		if 0 <= beside && beside < len(values) && values[beside] == value {
			values[beside] = d.Lo
			if value == d.Lo {
				values[beside] = min(value+1, d.Hi)
			}
		}
	}
}

// makeSum makes the whole list, or its first elements, add up to a favoured number.
func (f Favour) makeSum(d generate.Drawing, values []int64) {
	if d.Random.OneIn(2) {
		values = values[:1+d.Random.Below(len(values))]
	}
	count := int64(len(values))
	rest, ok := f.number(d, arith.Mul(d.Lo, count), arith.Mul(d.Hi, count))
	if !ok {
		return
	}
	for at := range values {
		later := count - int64(at) - 1
		even := rest / (later + 1)
		spread := int64(arith.Magnitude(even)/2 + 1)
		value := d.Random.Between(arith.Sub(even, spread), arith.Add(even, spread))
		value = min(max(value, arith.Sub(rest, arith.Mul(d.Hi, later))), arith.Sub(rest, arith.Mul(d.Lo, later)))
		values[at] = min(max(value, d.Lo), d.Hi)
		rest = arith.Sub(rest, values[at])
	}
}
