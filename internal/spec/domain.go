package spec

import "slices"

// domain is the values that a variable may take between two evaluated bounds.
type domain struct {
	of     *variable
	lo, hi int64
}

// restricted reports whether some numbers between the bounds are not allowed.
func (v *variable) restricted() bool {
	return v.set != nil || v.parity != anyParity || v.prime || v.nonzero
}

// objection names the modifier that rules a value out; it is empty if none does.
func (v *variable) objection(value int64) string {
	switch {
	case v.parity == odd && value&1 == 0:
		return "odd"
	case v.parity == even && value&1 == 1:
		return "even"
	case v.nonzero && value == 0:
		return "nonzero"
	case v.prime && !isPrime(value):
		return "prime"
	}
	if v.set != nil {
		if _, found := slices.BinarySearch(v.set, value); !found {
			return "in its set"
		}
	}
	return ""
}

// up is the least allowed value that is at least value.
func (d domain) up(value int64) (int64, bool) {
	value = max(value, d.lo)
	if !d.of.restricted() {
		return value, value <= d.hi
	}
	if set := d.of.set; set != nil {
		at, _ := slices.BinarySearch(set, value)
		if at == len(set) {
			return value, false
		}
		return set[at], set[at] <= d.hi
	}
	if d.of.prime {
		value = max(value, 2)
	}
	for ; value <= d.hi; value++ {
		if d.of.objection(value) == "" {
			return value, true
		}
		if value == d.hi {
			break
		}
	}
	return value, false
}

// down is the greatest allowed value that is at most value.
func (d domain) down(value int64) (int64, bool) {
	value = min(value, d.hi)
	if !d.of.restricted() {
		return value, value >= d.lo
	}
	if set := d.of.set; set != nil {
		at, found := slices.BinarySearch(set, value)
		if found {
			at++
		}
		if at == 0 {
			return value, false
		}
		return set[at-1], set[at-1] >= d.lo
	}
	for ; value >= d.lo; value-- {
		if d.of.objection(value) == "" {
			return value, true
		}
		if value == d.lo || d.of.prime && value < 2 {
			break
		}
	}
	return value, false
}

// nearest is the next allowed value from value upwards, or else the greatest.
func (d domain) nearest(value int64) (int64, bool) {
	if found, ok := d.up(value); ok {
		return found, true
	}
	return d.down(value)
}

// tight moves both bounds inwards to allowed values; it is false for an empty domain.
func (d domain) tight() (domain, bool) {
	lo, ok := d.up(d.lo)
	if !ok {
		return d, false
	}
	hi, _ := d.down(d.hi)
	return domain{d.of, lo, hi}, true
}
