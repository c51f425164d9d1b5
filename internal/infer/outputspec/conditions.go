package outputspec

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/outputs"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// condition is a change to one slot that the statement calls for, if the samples agree.
type condition struct {
	slot  *slot
	apply func()
}

type conditions struct {
	layout
	slots []slot
	said  wording
	all   []condition
}

func conditionsOf(l layout, slots []slot, said wording) []condition {
	c := conditions{layout: l, slots: slots, said: said}
	for i := range slots {
		switch slots[i].kind {
		case outputs.Int:
			c.byAdjectives(&slots[i])
		case outputs.String:
			c.ofString(&slots[i])
		}
	}
	c.byModulus()
	for _, s := range said.sentences {
		c.byRelations(s.Tokens, false)
	}
	c.ofOnlyList()
	for i := 0; i < said.optima && i < len(slots) && said.several; i++ {
		if b := l.body[slots[i].block]; b.rows == nil && slots[i].array == nil && slots[i].block == 0 &&
			slots[i].kind == outputs.Int {
			c.modify(&slots[i], outputs.Same)
		}
	}
	return c.all
}

func (c *conditions) add(s *slot, apply func()) { c.all = append(c.all, condition{s, apply}) }

func (c *conditions) modify(s *slot, word string) {
	c.add(s, func() {
		if !slices.Contains(s.modifiers, word) {
			s.modifiers = append(slices.Clip(s.modifiers), word)
		}
	})
}

// byAdjectives reads "n distinct positive integers from 1 to m", where one list or one line has so many.
func (c *conditions) byAdjectives(s *slot) {
	size := c.sizeOf(*s)
	asLarge := func(other slot) bool {
		return c.sizeOf(other) == size && (other.block != s.block || other.array != nil)
	}
	if size == "" || slices.ContainsFunc(c.slots, func(o slot) bool { return o.name != s.name && asLarge(o) }) {
		return
	}
	for _, count := range c.said.counts {
		if count.value != nil && count.value.String() == size && count.ofNumbers {
			c.byCount(s, count)
		}
	}
}

// sizeOf is the length of a slot's array or column, or the width of its line. It is empty for a lone value.
func (c *conditions) sizeOf(s slot) string {
	if list := c.listOf(s); list != nil {
		return list.value.String()
	}
	if b := c.body[s.block]; b.singles > 1 && b.array == nil {
		return strconv.Itoa(b.singles)
	}
	return ""
}

// listOf is the length of an array, or of a column that has its rows to itself; nil for any other slot.
func (c *conditions) listOf(s slot) *length {
	if b := c.body[s.block]; b.singles == 1 && b.array == nil {
		return b.rows
	}
	return s.array
}

func (c *conditions) byCount(s *slot, count *count) {
	const span = `( each/all | in range | ranging )? ( from/between lo=@expr to/and hi=@expr | not exceed hi=@expr )`
	if statement.HasWord(count.before, "distinct") {
		c.makeDistinct(s)
	}
	if statement.HasWord(count.before, "positive nonnegative") {
		least := map[bool]string{true: "1", false: "0"}[statement.HasWord(count.before, "positive")]
		c.add(s, func() { s.lo = least })
	}
	after := count.after
	if len(after) > 0 && after[0].IsNames() {
		after = after[1:]
	}
	if len(after) > 0 && after[0].Kind == statement.Aside && statement.HasWord(after[0].Inner, "from between") {
		after = after[0].Inner
	}
	if match, ok := (statement.Matcher{}).Prefix(span, after); ok {
		if match.Has("lo") {
			c.bound(s, match.Expr("lo"), &s.lo)
		}
		c.bound(s, match.Expr("hi"), &s.hi)
	}
}

// makeDistinct sets the values of a list apart, or a single value from those before it on its line.
func (c *conditions) makeDistinct(s *slot) {
	if c.listOf(*s) != nil {
		c.modify(s, "distinct")
		return
	}
	for _, earlier := range c.slots[:c.indexOf(s)] {
		if earlier.block == s.block {
			c.need(s, earlier.name+" != "+s.name)
		}
	}
}

func (c *conditions) need(s *slot, condition string) {
	c.add(s, func() {
		if !slices.Contains(s.requires, condition) {
			s.requires = append(slices.Clip(s.requires), condition)
		}
	})
}

// bound may use the input's numbers, and the single values before the slot that are in its reach.
func (c *conditions) bound(s *slot, e *expr.Expr, end *string) bool {
	unreachable := false
	resolved := c.said.resolve(e, func(symbol *expr.Expr) string {
		other := c.named(symbol)
		if other == nil {
			return ""
		}
		inReach := other.block == s.block || c.body[other.block].rows == nil
		unreachable = unreachable || c.indexOf(other) >= c.indexOf(s) || other.array != nil || !inReach
		return other.name
	})
	if resolved == nil || unreachable || resolved.Has(expr.OpDiv) && end == &s.hi && !resolved.Has(expr.OpSymbol) {
		return false
	}
	c.add(s, func() { *end = resolved.String() })
	return true
}

func (c *conditions) indexOf(s *slot) int {
	return slices.IndexFunc(c.slots, func(other slot) bool { return other.name == s.name })
}

// named is the slot that a symbol stands for, or nil.
func (c *conditions) named(e *expr.Expr) *slot {
	for i, s := range c.slots {
		isElement := s.array != nil && e.Name == s.stated && len(e.Args) > 0 &&
			e.Args[len(e.Args)-1].Op == expr.OpSymbol &&
			c.said.numbers[e.Args[len(e.Args)-1].Name] == nil
		if e.Op == expr.OpSymbol && s.kind == outputs.Int && (isElement || s.array == nil && nameOf(e) == s.stated) {
			return &c.slots[i]
		}
	}
	return nil
}

// byModulus bounds the one value of an answer that is taken modulo a number.
func (c *conditions) byModulus() {
	if len(c.slots) != 1 || c.slots[0].kind != outputs.Int || c.said.has(`negative-/nonnegative | absolute value-`) {
		return
	}
	for _, s := range c.said.sentences {
		for at := range s.Tokens {
			if match, ok := (statement.Matcher{}).Prefix("modulo m=@expr $", s.Tokens[at:]); ok {
				only := &c.slots[0]
				// A modulus of 10^9+7 is often set as "10^9" and "+7", so only a prime or a variable counts.
				if value, constant := match.Expr("m").Constant(); !constant || arith.IsPrime(value) {
					c.add(only, func() { only.lo = "0" })
					c.bound(only, match.Expr("m").Plus(-1), &only.hi)
				}
			}
		}
	}
}

func (c *conditions) ofString(s *slot) {
	if s.array != nil || len(s.seen) == 0 {
		return
	}
	alone := !slices.ContainsFunc(c.slots, func(o slot) bool { return o.kind == outputs.String && o.name != s.name })
	for _, count := range c.said.counts {
		if count.value == nil || count.own != "" || count.ofLines || !count.value.Has(expr.OpSymbol) ||
			!varies(s.seen) && count.phrase == "" {
			continue
		}
		c.add(s, func() { s.letters = &length{count, -1, true} })
	}
	switch {
	case !alone || c.said.has(`any/either case- | upper- ...4 lower- | lower- ...4 upper-`):
	case c.said.has(`binary string-`):
		c.add(s, func() { s.values = `"01"` })
	case c.said.has(`lowercase latin/english letters ( , | $ )`):
		c.add(s, func() { s.values = `"a-z"` })
	}
}

// varies reports whether the strings differ in length, so that a count which fits them all is no accident.
func varies(seen []occurrence) bool {
	return slices.ContainsFunc(seen, func(o occurrence) bool { return len(o.tokens[0]) != len(seen[0].tokens[0]) })
}

// ofOnlyList takes what is said of a permutation, of distinct values or of reordering to be about the answer's one
// list.
func (c *conditions) ofOnlyList() {
	lists := slices.DeleteFunc(slices.Clone(c.slots), func(s slot) bool {
		return c.listOf(s) == nil && s.kind != outputs.String
	})
	if len(lists) != 1 || !c.said.several {
		return
	}
	const (
		allDiffer = `numbers/integers/elements/values/indices/they ...4 should/must be pairwise?
			distinct/different/unique`
		someDiffer = `adjacent/consecutive/neighbo-/if/not/except/two/pair-/row-/from`
		reorders   = `rearrang-/reorder-/shuffl-/permut-`
	)
	s := &c.slots[c.indexOf(&lists[0])]
	isNumbers, isTelling := s.kind == outputs.Int, isTelling(*s)
	if isNumbers && slices.ContainsFunc(c.said.words, func(words []statement.Token) bool {
		sentence := statement.Passage{words}
		return sentence.Has(allDiffer) && !sentence.Has(someDiffer)
	}) {
		c.modify(s, "distinct")
	}
	if isTelling && (c.said.has(reorders) || c.said.story.Has(reorders)) && c.listOf(*s) == s.array {
		for _, name := range slices.Sorted(maps.Keys(c.said.lists)) {
			if source := c.said.lists[name]; !source.Distinct && source.IsSymbolic() == (s.array == nil) &&
				mixes(name, s.seen) {
				c.modify(s, outputs.Rearranges+" "+name)
			}
		}
	}
	if isNumbers && c.isPermutation(*s, isTelling) {
		c.add(s, func() {
			if len(s.modifiers) == 0 || slices.Equal(s.modifiers, []string{"distinct"}) {
				s.values, s.modifiers = "permutation", nil
			}
		})
	}
}

// isTelling holds where the samples have so many values that they could hardly keep to a condition by chance.
func isTelling(s slot) bool {
	const enough = 5
	values := 0
	for _, o := range s.seen {
		if values += len(o.tokens) - 1; s.array == nil && s.kind == outputs.String {
			values += len(o.tokens[0]) - 1
		}
	}
	return values >= enough
}

// isPermutation needs telling samples, unless the Output section says so of what is printed.
func (c *conditions) isPermutation(s slot, isTelling bool) bool {
	const (
		printed = `( print/output/representing/denoting/—/–/-/: ) out? a/an/the/any/your? @word? permutation`
		ofInput = `permutation of the? @word? array/sequence/input/elements/numbers/a/b`
	)
	switch {
	case c.listOf(s).usesSlot() || c.said.has(`index/indices of | operation-`):
		return false
	case c.said.has(printed) && !c.said.has(ofInput):
		return true
	}
	return isTelling && (c.said.has(`permutation`) || c.said.task.Has(`permutation`) && len(c.said.lists) == 0)
}

// mixes reports whether some answer is not the input's list as it stands, with values that could have been others.
func mixes(name string, seen []occurrence) bool {
	return slices.ContainsFunc(seen, func(o occurrence) bool {
		list, _ := o.in.Get(name)
		kinds := len(slices.Compact(slices.Sorted(slices.Values(list.Numbers()))))
		return kinds > 2 && list.Texts()[0] != strings.Join(o.tokens, " ")
	})
}
