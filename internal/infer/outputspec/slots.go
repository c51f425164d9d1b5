package outputspec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/spec/outputs"
	"cfabs/internal/spec/syntax"
)

// slot is an item of the spec.
type slot struct {
	// name is the spec's, and stated the statement's; empty if it has none.
	name, stated string
	block        int
	// array is its length if it is one, and letters that of a string.
	array, letters *length
	kind           string
	// values, if not empty, takes the place of the kind and the bounds.
	values    string
	lo, hi    string
	modifiers []string
	// requires are the conditions that can be checked once it is read.
	requires []string
	seen     []occurrence
}

func slotsOf(l layout, said wording, samples samples) (slots []slot) {
	for at, b := range l.body {
		for range b.singles {
			slots = append(slots, slot{block: at})
		}
		if b.array != nil {
			slots = append(slots, slot{block: at, array: b.array})
		}
	}
	for i := range slots {
		slots[i].seen = l.seen.slots[i]
		isCount := slices.ContainsFunc(l.lengths(), func(length *length) bool { return length.slot == i })
		slots[i].kind = kindOf(slots[i], said, isCount)
		if isCount {
			slots[i].lo = "0"
		}
	}
	takeStatedNames(l, slots, said)
	giveNames(l, slots, said, samples)
	return slots
}

// kindOf takes the mildest that the statement allows: a string of digits, or a real that happens
// to be whole, must not be held to be an integer.
func kindOf(s slot, said wording, isCount bool) string {
	const textNouns = `string/strings/character/characters/letter/letters/symbol/symbols`
	kind := outputs.Int
	for _, o := range s.seen {
		for _, token := range o.tokens {
			if _, err := strconv.ParseFloat(token, 64); err != nil || strings.Trim(token, "-.0123456789") != "" {
				return outputs.String
			}
			if _, whole := integer(token); strings.Contains(token, ".") {
				kind = outputs.Real
			} else if !whole {
				return outputs.String
			}
		}
	}
	switch {
	case isCount:
		return outputs.Int
	case said.has(`modulo`) && kind == outputs.Int:
	case said.has(`real-/error-/precision-/accura-/floating/fraction- | decimal point- | after the decimal`):
		return outputs.Real
	case kind == outputs.Int && s.array == nil && said.has(textNouns) &&
		!said.has(`integer/integers/number/numbers`):
		return outputs.String
	case len(s.seen) == 0 && said.has(textNouns):
		return outputs.String
	}
	return kind
}

// takeStatedNames gives a line the names of a group, where lines and groups of that width pair off.
func takeStatedNames(l layout, slots []slot, said wording) {
	// What is said of p_i cannot be told from what is said of p_j.
	groups := slices.DeleteFunc(slices.Clone(said.groups), func(g group) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(g.names)))) < len(g.names)
	})
	for _, length := range l.lengths() {
		if length.usesSlot() && length.own != "" {
			slots[length.slot].stated = length.own
			groups = slices.DeleteFunc(groups, func(g group) bool {
				return slices.Equal(g.names, []string{length.own})
			})
		}
	}
	// Zero stands for an array.
	for width := range mostSingles + 1 {
		var firsts []int
		slot := 0
		for _, b := range l.body {
			if width == 0 && b.array != nil {
				firsts = append(firsts, slot+b.singles)
			} else if width > 0 && b.singles == width && (width > 1 || slots[slot].stated == "") {
				firsts = append(firsts, slot)
			}
			slot += b.slots()
		}
		alike := slices.DeleteFunc(slices.Clone(groups), func(g group) bool {
			return g.isArray != (width == 0) || !g.isArray && len(g.names) != width
		})
		for i := 0; i < len(firsts) && len(alike) == len(firsts); i++ {
			for offset, name := range alike[i].names {
				slots[firsts[i]+offset].stated = name
			}
		}
	}
}

func giveNames(l layout, slots []slot, said wording, samples samples) {
	taken := map[string]bool{"i": true, "row": true, outputs.Infinity: true}
	for _, v := range samples.spec.Model().Vars {
		taken[v.Name] = true
	}
	for i := range slots {
		wishes := strings.Fields("x y z u v w")
		switch s := slots[i]; {
		case s.lo != "":
			wishes = strings.Fields("k m count")
		case s.kind == outputs.String:
			wishes = strings.Fields("s t word")
		case s.array != nil:
			wishes = strings.Fields("a b c p")
		case l.body[s.block].rows == nil && l.body[s.block].singles == 1:
			wishes = append([]string{"answer"}, wishes...)
		}
		if stated := slots[i].stated; syntax.IsName(stated) {
			wishes = []string{stated}
		} else {
			wishes = slices.DeleteFunc(wishes, said.declares)
		}
		for n := 2; slots[i].name == ""; n++ {
			if free := slices.IndexFunc(wishes, func(name string) bool { return !taken[name] }); free >= 0 {
				slots[i].name, taken[wishes[free]] = wishes[free], true
			}
			wishes = append(wishes, cmp.Or(append(wishes, "x")...)+strconv.Itoa(n))
		}
	}
}

func (l *length) text(slots []slot) string {
	if l.usesSlot() {
		return strings.ReplaceAll(l.value.String(), ownValue, slots[l.slot].name)
	}
	return l.value.String()
}

func (s slot) text(slots []slot) string {
	name, values := s.name, cmp.Or(s.values, s.kind)
	if size := cmp.Or(s.array, s.letters); size != nil {
		name += "[" + size.text(slots) + "]"
	}
	if s.values == "" && s.lo+s.hi != "" {
		values = cmp.Or(s.lo, "-"+outputs.Infinity) + ".." + cmp.Or(s.hi, outputs.Infinity)
	}
	if s.kind == outputs.String && s.array != nil {
		// An index on a string counts its letters, so an array of strings is written as rows.
		return "repeat " + s.array.text(slots) + "\n  " + s.name + " " + outputs.String
	}
	return strings.Join(append([]string{name, values}, s.modifiers...), " ")
}

// text writes the spec.
func (l layout) text(slots []slot) string {
	var body, branches []string
	if l.lead != nil {
		body = append(body, l.lead.line())
	}
	for at, b := range l.body {
		body = append(body, b.text(at, slots))
	}
	for _, s := range l.alone {
		if s.sure || l.lead != nil || len(slots) != 1 || slots[0].kind != outputs.String || slots[0].array != nil {
			branches = append(branches, s.line())
		}
	}
	if len(body) > 0 {
		branches = append(branches, strings.Join(body, "\n"))
	}
	if l.queries != nil {
		return "repeat " + l.queries.text(slots) + "\n" + indented(either(branches))
	}
	return either(branches)
}

func (b block) text(at int, slots []slot) string {
	var items, more []string
	for _, s := range slots {
		if s.block != at {
			continue
		}
		if item := s.text(slots); strings.HasPrefix(item, "repeat ") {
			more = append(more, item)
		} else {
			items = append(items, item)
		}
		for _, condition := range s.requires {
			more = append(more, "require "+condition)
		}
	}
	text := strings.TrimSpace(strings.Join(append([]string{strings.Join(items, ", ")}, more...), "\n"))
	if b.rows != nil {
		return "repeat " + b.rows.text(slots) + "\n" + indented(text)
	}
	return text
}
