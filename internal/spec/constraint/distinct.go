package constraint

import (
	"fmt"
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/sets"
)

// distinct is values of which no two are equal.
type distinct struct{}

func distinctModifiers() []Modifier { return []Modifier{word("distinct", makeDistinct)} }

func makeDistinct(v *model.Variable) bool {
	add(v, distinct{})
	v.Distinct = true
	return true
}

func (distinct) Check(_ *model.State, v *model.Variable, values []int64) (int, string) {
	if at := sets.FirstRepeat(values); at >= 0 {
		return at, fmt.Sprintf("%s repeats the value %s", v.Name, v.Show(values[at]))
	}
	return 0, ""
}

func (distinct) Implies(v *model.Variable, count *model.Expr) []model.Condition {
	if v.Permutation {
		return nil
	}
	otherwise := TooFewForRows
	if v.IsList() {
		otherwise = v.Name + " has too few values for all its elements to differ"
	}
	return []model.Condition{atMost(count, v.Capacity(), otherwise)}
}

// TooFewForRows is what is wrong with more distinct rows than there are.
const TooFewForRows = "there are too few values for all the rows to differ"

func (distinct) Fill(d Draft) bool {
	if d.Position != nil {
		return d.Draw(d.List, d.Dist) && Taken{}.Separate(d.State, d.List)
	}
	if !(sorted{}).Fill(d) {
		return false
	}
	arrange(d)
	return true
}

// arrange orders distinct values that come sorted.
func arrange(d Draft) {
	values := d.Values
	switch d.Dist.Style {
	case draw.Rising:
	case draw.Falling:
		slices.Reverse(values)
	case draw.Periodic: // a zigzag
		for at := 1; at < len(values)/2; at += 2 {
			values[at], values[len(values)-at] = values[len(values)-at], values[at]
		}
	case draw.Bottom: // one long cycle
		first := values[0]
		values[copy(values, values[1:])] = first
	case draw.Outlier: // nearly sorted
		a, b := d.Random.Below(len(values)), d.Random.Below(len(values))
		values[a], values[b] = values[b], values[a]
	default:
		d.Random.Shuffle(values)
	}
}

func (distinct) Repair(e Edit) {
	// Values that use up their range are a permutation, whatever the spec calls them.
	if !e.Relabelled && e.Position == nil && e.Whole.Hi-e.Whole.Lo == int64(len(e.Values))-1 {
		rerank(e.Values, e.Whole.Lo)
		e.Relabelled = true
	}
	e.Repair()
}

func (distinct) Follow(l model.List, at int, old int64) {
	for other, value := range l.Values {
		if value == l.Values[at] && other != at {
			l.Values[other] = old
			return
		}
	}
}

// Taken maps each used value to a later one that may be free.
type Taken map[int64]int64

// Separate moves each value that was used before to a free one.
func (t Taken) Separate(st *model.State, l model.List) bool {
	for at, wanted := range l.Values {
		var ok bool
		if l.Values[at], ok = t.Claim(st.BoundsAt(l, at), wanted); !ok {
			return false
		}
	}
	return true
}

// Claim takes the first free value from wanted on, going round to the domain's start.
func (t Taken) Claim(d model.Domain, wanted int64) (int64, bool) {
	for _, start := range [...]int64{wanted, d.Lo} {
		value, ok := d.Up(start)
		for ; ok; value, ok = d.Up(t[value]) {
			next, used := t[value]
			if !used {
				t[value] = arith.Add(value, 1)
				return value, true
			}
			if next == value {
				break
			}
			// Halving the paths keeps runs of equal wishes from taking quadratic time.
			if after, ok := d.Up(next); ok {
				if further, used := t[after]; used {
					t[value] = further
				}
			}
		}
	}
	return 0, false
}
