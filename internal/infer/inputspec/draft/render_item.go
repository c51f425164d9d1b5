package draft

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement/expr"
)

func (r *renderer) items(fields []*layout.Field) []syntax.Item {
	var items []syntax.Item
	for _, f := range fields {
		items = append(items, r.item(f))
	}
	return items
}

func (r *renderer) item(f *layout.Field) syntax.Item {
	if f.Kind == layout.Keyword {
		return syntax.Item{Values: syntax.Literal{Word: syntax.Word(f.Base)}}
	}
	traits := r.traits(func(t fact.Fact) bool { return t.Kind == fact.Modifier && t.Field == f })
	if slices.Contains(traits, fact.Increasing) || slices.Contains(traits, fact.Decreasing) {
		traits = lists.Filter(traits, func(t string) bool { return !lists.Among(t, "distinct sorted nonincreasing") })
	}
	item := syntax.Item{Values: syntax.Permutation{}}
	if !slices.Contains(traits, fact.Permutation) {
		item = r.values(f)
		item.Modifiers = append(item.Modifiers, r.withArguments(f, modifiers(traits))...)
	}
	// The word permutation stands alone.
	r.inexpressible = r.inexpressible || slices.Contains(traits, fact.Permutation) &&
		slices.ContainsFunc(traits, func(t string) bool {
			return lists.Among(t, "symmetric outside unlike subsequence")
		})
	item.Name = f.Name
	switch {
	case f.IsArray && f.First != 1 && r.usesIndex(f):
		item.First, item.Last = syntax.Number(f.First), written(f.Count.Plus(f.First-1))
	case f.IsArray:
		item.Last = written(f.Count)
	}
	return item
}

func (r *renderer) withArguments(f *layout.Field, all []syntax.Modifier) []syntax.Modifier {
	for i, m := range all {
		for _, t := range r.facts {
			if t.Kind == fact.Modifier && t.Field == f && t.Text == m.Word && t.Value != nil {
				all[i].Args = []*syntax.Expr{written(t.Value)}
			}
		}
	}
	return all
}

// values is the item of f without its name, its traits and the indices of an array.
func (r *renderer) values(f *layout.Field) syntax.Item {
	if choices, ok := r.find(fact.Choices, f); ok {
		r.inexpressible = r.inexpressible || r.hasVariableBound(f)
		return choiceSet(choices.Choices, f.IsText())
	}
	seen := r.samples.Of(f)
	switch highs := r.limits[f].Highs; {
	case f.IsText():
		return r.text(f)
	case f.Kind == layout.Real:
		decimals := syntax.Modifier{Word: "decimals", Args: []*syntax.Expr{syntax.Number(int64(max(1, seen.Decimals)))}}
		return syntax.Item{Values: r.bounds(f, nearValues(seen)), Modifiers: []syntax.Modifier{decimals}}
	case len(highs) > 0 && highs[0].IsHuge():
		return r.digits(f)
	}
	return syntax.Item{Values: r.bounds(f, nearValues(seen))}
}

// hasVariableBound matters to items that are no range, which have no place for such a bound.
func (r *renderer) hasVariableBound(f *layout.Field) bool {
	isVariable := func(bound *expr.Expr) bool { return layout.Latest(bound) != nil }
	return slices.ContainsFunc(slices.Concat(r.limits[f].Lows, r.limits[f].Highs), isVariable)
}

// digits is a number too long for 64 bits, whose bound must be a power of ten or one less.
func (r *renderer) digits(f *layout.Field) syntax.Item {
	power, _ := r.limits[f].Highs[0].SplitOffset()
	low := r.limits[f].Span.Low
	fewest := len(fmt.Sprintf("%.0f", max(1, low)))
	if power.Op != expr.OpPow || !power.Args[0].Equals(10) || low > 1 && low != math.Pow10(fewest-1) ||
		f.IsArray || r.hasVariableBound(f) {
		r.inexpressible = true
		return syntax.Item{}
	}
	length := syntax.Range{Lo: syntax.Number(int64(fewest)), Hi: written(power.Args[1])}
	return syntax.Item{Values: syntax.Digits{Length: &length}}
}

func choiceSet(choices []string, areWords bool) syntax.Item {
	var set syntax.Set
	for _, choice := range choices {
		digits, isNegative := strings.CutPrefix(choice, "-")
		member := &syntax.Expr{Text: digits}
		switch {
		case areWords:
			member = syntax.Word(choice)
		case isNegative:
			member = syntax.Negative(member)
		}
		set.Members = append(set.Members, member)
	}
	return syntax.Item{Values: set}
}

func (r *renderer) text(f *layout.Field) syntax.Item {
	alphabet := nearAlphabet(r.samples.Of(f).Letters)
	if stated, ok := r.find(fact.Alphabet, f); ok {
		alphabet = stated.Text
	}
	item := r.letters(f, alphabet)
	if first, ok := r.find(fact.First, f); ok {
		// The count includes the signs that sort before the Latin letters.
		signs := strings.IndexAny(alphabet, "aA")
		r.inexpressible = r.inexpressible || f.IsArray || signs < 0 ||
			alphabet[signs:] != layout.Lowercase && alphabet[signs:] != layout.Uppercase
		count := written(first.Value.Plus(int64(signs)))
		item.Modifiers = append(item.Modifiers, syntax.Modifier{Word: "first", Args: []*syntax.Expr{count}})
	}
	return item
}

func (r *renderer) letters(f *layout.Field, alphabet string) syntax.Item {
	seen := r.samples.Of(f)
	if f.IsArray {
		if seen.Longest > 1 {
			return choiceSet(seen.Words, true)
		}
		return choiceSet(strings.Split(alphabet, ""), true)
	}
	item := syntax.Item{Values: syntax.Letters{Alphabet: syntax.Alphabet(alphabet)}}
	if size := r.limits.ExactSize(f); size != nil {
		isOther := func(low *expr.Expr) bool { return low.String() != size.String() && !low.Equals(1) }
		r.inexpressible = r.inexpressible || len(r.limits[f].Highs) > 1 ||
			slices.ContainsFunc(r.limits[f].Lows, isOther)
		item.Last = written(placed(size, f.Line))
		return item
	}
	length := r.bounds(f, fact.Interval{Low: 1, High: float64(max(1, seen.Longest))})
	item.Modifiers = []syntax.Modifier{{Word: "length", Args: []*syntax.Expr{length.Lo, length.Hi}}}
	return item
}

func (r *renderer) bounds(f *layout.Field, near fact.Interval) syntax.Range {
	side := func(bounds []*expr.Expr, combine string, guess float64) *syntax.Expr {
		if len(bounds) == 0 {
			return syntax.Number(int64(max(-expr.Largest, min(expr.Largest, guess))))
		}
		e := bounds[0]
		for _, next := range bounds[1:] {
			e = expr.Call(combine, e, next)
		}
		return written(placed(e, f.Line))
	}
	l := r.limits[f]
	return syntax.Range{
		Lo: side(l.Lows, "max", min(near.Low, l.Span.High)),
		Hi: side(l.Highs, "min", max(near.High, l.Span.Low)),
	}
}

// usesIndex reports whether it matters where an array's indices start.
func (r *renderer) usesIndex(f *layout.Field) bool {
	return f.First > 1 || slices.ContainsFunc(r.facts, func(t fact.Fact) bool {
		isElement := func(e *expr.Expr) bool { return layout.FieldOf(e) == f && len(e.Args) > 0 }
		return t.Value != nil && (t.Field == f && t.Value.Has(expr.OpIndex) || t.Value.Contains(isElement)) ||
			t.Other != nil && t.Other.Contains(isElement)
	})
}

func (r *renderer) find(kind fact.Kind, f *layout.Field) (fact.Fact, bool) {
	at := slices.IndexFunc(r.facts, func(t fact.Fact) bool { return t.Kind == kind && t.Field == f })
	if at < 0 {
		return fact.Fact{}, false
	}
	return r.facts[at], true
}

// nearValues is the range to use when only the samples speak of a number.
func nearValues(s *layout.Seen) fact.Interval {
	if s.Count == 0 {
		return fact.Interval{Low: 1, High: 1}
	}
	return fact.Interval{Low: math.Floor(min(s.Low, 1)), High: math.Ceil(max(s.High, 1))}
}

// nearAlphabet takes a class whole when the samples show enough of it, and otherwise only what they show.
func nearAlphabet(shown layout.Charset) string {
	const enough = 5
	letters := shown.String()
	for _, class := range []string{layout.Lowercase, layout.Uppercase, layout.DecimalDigits} {
		if len(lists.Filter([]byte(letters), func(b byte) bool { return strings.IndexByte(class, b) >= 0 })) >= enough {
			shown.Add(class)
		}
	}
	if letters == "" {
		return layout.Lowercase
	}
	return shown.String()
}
