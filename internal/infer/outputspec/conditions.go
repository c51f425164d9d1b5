package outputspec

import (
	"maps"
	"slices"
	"strings"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/outputs"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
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

// byAdjectives reads "n distinct positive integers from 1 to m", where one array has that length.
func (c *conditions) byAdjectives(s *slot) {
	asLong := func(other slot) bool {
		return other.array != nil && other.array.value.String() == s.array.value.String()
	}
	if s.array == nil || len(slices.DeleteFunc(slices.Clone(c.slots), func(o slot) bool { return !asLong(o) })) > 1 {
		return
	}
	for _, count := range c.said.counts {
		if count.value == nil || count.value.String() != s.array.value.String() {
			continue
		}
		if statement.HasWord(count.before, "distinct") {
			c.modify(s, "distinct")
		}
		if statement.HasWord(count.before, "positive nonnegative") {
			least := map[bool]string{true: "1", false: "0"}[statement.HasWord(count.before, "positive")]
			c.add(s, func() { s.lo = least })
		}
		if match, ok := (statement.Matcher{}).Prefix("from/between lo=@expr to/and hi=@expr", count.after); ok {
			c.bound(s, match.Expr("lo"), &s.lo)
			c.bound(s, match.Expr("hi"), &s.hi)
		}
	}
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

// byRelations takes those in parentheses, and whole ranges anywhere. Others are often the "if" of a sentence.
func (c *conditions) byRelations(tokens []statement.Token, inAside bool) {
	for at, t := range tokens {
		if inAside && t.IsWord("if or otherwise except unless") {
			return
		}
		if t.Kind == statement.Aside && !statement.HasWord(t.Inner, "or except unless") {
			c.byRelations(t.Inner, true)
		}
		if t.IsNames() && inAside && statement.HasWord(tokens[at:], "distinct") && !statement.HasWord(tokens, "not") {
			if s := c.named(t.Math.List[0]); s != nil && s.array != nil {
				c.modify(s, "distinct")
			}
		}
		if t.Kind != statement.Math || !inAside && statement.HasWord(tokens, "if either or") {
			continue
		}
		for _, chain := range t.Math.Chains {
			if inAside || len(chain.Groups) > 2 {
				c.byChain(chain)
			}
		}
	}
}

func (c *conditions) byChain(chain tex.Chain) {
	if chain.IsSingle("!=") {
		a, b := c.named(chain.Groups[0][0]), c.named(chain.Groups[1][0])
		switch {
		case a != nil && chain.Groups[1][0].Equals(0):
			c.modify(a, "nonzero")
		case a != nil && b != nil && a != b && a.block == b.block && a.array == nil && b.array == nil:
			c.add(b, func() { b.differs = a.name })
		}
		return
	}
	if slices.ContainsFunc(chain.Signs, func(sign string) bool { return sign != "<=" && sign != "<" }) {
		return
	}
	for at, group := range chain.Groups {
		for _, e := range group {
			// At an end of a long chain, a name is the bound of something else.
			if s := c.named(e); s != nil && (len(chain.Groups) == 2 || 0 < at && at < len(chain.Signs)) {
				c.nearest(s, chain, at, -1, &s.lo)
				c.nearest(s, chain, at, 1, &s.hi)
			}
		}
	}
}

// nearest bounds a slot by the first term on one side that is known when the slot is read.
func (c *conditions) nearest(s *slot, chain tex.Chain, at, direction int, end *string) {
	gap := int64(0)
	for i := at + direction; 0 <= i && i < len(chain.Groups); i += direction {
		if chain.Signs[min(i, i-direction)] == "<" {
			gap = 1
		}
		// Below n/2 is not at most n/2-1 once the half is rounded down.
		if term := chain.Groups[i][0]; term.Has(expr.OpDiv) {
			if direction > 0 && c.bound(s, term.Plus(1), end) {
				return
			}
		} else if c.bound(s, term.Plus(-gap*int64(direction)), end) {
			return
		}
	}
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

// ofOnlyList takes the word "permutation", or talk of reordering, to be about the answer's one list, if the
// samples could hardly be so by chance.
func (c *conditions) ofOnlyList() {
	lists := slices.DeleteFunc(slices.Clone(c.slots), func(s slot) bool {
		return s.array == nil && s.kind != outputs.String
	})
	if len(lists) != 1 || !c.said.several {
		return
	}
	s, values := &c.slots[c.indexOf(&lists[0])], 0
	for _, o := range s.seen {
		if values += len(o.tokens) - 1; s.array == nil {
			values += len(o.tokens[0]) - 1
		}
	}
	const enough = 5
	if values < enough {
		return
	}
	const reorders = `rearrang-/reorder-/shuffl-/permut-`
	if !c.said.has(reorders) && !c.said.story.Has(reorders) {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(c.said.lists)) {
		if source := c.said.lists[name]; !source.Distinct && source.IsSymbolic() == (s.array == nil) &&
			mixes(name, s.seen) {
			c.modify(s, outputs.Rearranges+" "+name)
		}
	}
	if s.array != nil && c.said.has(`permutation`) && !c.said.has(`index/indices of | operation-`) {
		c.add(s, func() {
			if len(s.modifiers) == 0 || slices.Equal(s.modifiers, []string{"distinct"}) {
				s.values, s.modifiers = "permutation", nil
			}
		})
	}
}

// mixes reports whether some answer is not the input's list as it stands, with values that could have been others.
func mixes(name string, seen []occurrence) bool {
	return slices.ContainsFunc(seen, func(o occurrence) bool {
		list, _ := o.in.Get(name)
		kinds := len(slices.Compact(slices.Sorted(slices.Values(list.Numbers()))))
		return kinds > 2 && list.Texts()[0] != strings.Join(o.tokens, " ")
	})
}
