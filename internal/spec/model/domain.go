package model

import "slices"

// Domain is the values that a variable may take between two evaluated bounds.
type Domain struct {
	Of     *Variable
	Lo, Hi int64
}

// ValueRule allows only some numbers, as `odd` and `prime` do.
type ValueRule interface {
	// Name completes "x is 4, which is not ...".
	Name() string
	Allows(value int64) bool
	// Up is the least allowed value that is at least value, and Down the greatest that is at most value.
	Up(value int64) (int64, bool)
	Down(value int64) (int64, bool)
	// Count is about how many values of lo..hi are allowed; nil for nearly all, or if that is not known.
	Count(lo, hi *Expr) *Expr
}

// Within is the variable's values from lo to hi.
func (v *Variable) Within(lo, hi int64) Domain { return Domain{v, lo, hi} }

// restricted reports whether some numbers between the bounds are not allowed.
func (v *Variable) restricted() bool { return v.Set != nil || v.Rules != nil }

// Capacity is about how many values the variable has to choose from.
func (v *Variable) Capacity() *Expr {
	const countable = 1 << 16
	if v.Set != nil {
		return Constant(int64(len(v.Set)))
	}
	width := Binary(OpSub, v.Hi, v.Lo).Plus(1)
	if v.restricted() && v.Lo.Op == OpConstant && v.Hi.Op == OpConstant && width.Value <= countable {
		count := int64(0)
		for offset := range width.Value {
			if v.Objection(v.Lo.Value+offset) == "" {
				count++
			}
		}
		return Constant(count)
	}
	for _, rule := range slices.Backward(v.Rules) {
		if count := rule.Count(v.Lo, v.Hi); count != nil {
			return count
		}
	}
	return width
}

// Objection names the modifier that rules a value out; it is empty if none does.
func (v *Variable) Objection(value int64) string {
	for _, rule := range v.Rules {
		if !rule.Allows(value) {
			return rule.Name()
		}
	}
	if v.Set != nil {
		if _, found := slices.BinarySearch(v.Set, value); !found {
			return "in its set"
		}
	}
	return ""
}

// Up is the least allowed value that is at least value.
func (d Domain) Up(value int64) (int64, bool) {
	value = max(value, d.Lo)
	if !d.Of.restricted() {
		return value, value <= d.Hi
	}
	if set := d.Of.Set; set != nil {
		at, _ := slices.BinarySearch(set, value)
		if at == len(set) {
			return value, false
		}
		return set[at], set[at] <= d.Hi
	}
	return d.settle(value, ValueRule.Up, d.Hi)
}

// Down is the greatest allowed value that is at most value.
func (d Domain) Down(value int64) (int64, bool) {
	value = min(value, d.Hi)
	if !d.Of.restricted() {
		return value, value >= d.Lo
	}
	if set := d.Of.Set; set != nil {
		at, found := slices.BinarySearch(set, value)
		if found {
			at++
		}
		if at == 0 {
			return value, false
		}
		return set[at-1], set[at-1] >= d.Lo
	}
	return d.settle(value, ValueRule.Down, d.Lo)
}

// settle lets the rules move a value in turn until all allow it, or until it leaves the domain at its end.
func (d Domain) settle(value int64, move func(ValueRule, int64) (int64, bool), end int64) (int64, bool) {
	if value < d.Lo || value > d.Hi {
		return value, false
	}
	rules := d.Of.Rules
	for at, agreed := 0, 0; agreed < len(rules); at, agreed = (at+1)%len(rules), agreed+1 {
		next, ok := move(rules[at], value)
		if !ok || next < d.Lo || next > d.Hi {
			return end, false
		}
		if next != value {
			value, agreed = next, 0
		}
	}
	return value, true
}

// Nearest is the next allowed value from value upwards, or else the greatest.
func (d Domain) Nearest(value int64) (int64, bool) {
	if found, ok := d.Up(value); ok {
		return found, true
	}
	return d.Down(value)
}

// Fit is Nearest, or the value itself where the domain is empty.
func (d Domain) Fit(value int64) int64 {
	if nearest, ok := d.Nearest(value); ok {
		return nearest
	}
	return value
}

// Tight moves both bounds inwards to allowed values; it is false for an empty domain.
func (d Domain) Tight() (Domain, bool) {
	lo, ok := d.Up(d.Lo)
	if !ok {
		return d, false
	}
	hi, _ := d.Down(d.Hi)
	return Domain{d.Of, lo, hi}, true
}
