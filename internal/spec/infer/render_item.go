package infer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement/expr"
)

func (r *renderer) items(fields []*Field) []syntax.Item {
	var items []syntax.Item
	for _, f := range fields {
		items = append(items, r.item(f))
	}
	return items
}

func (r *renderer) item(f *Field) syntax.Item {
	if f.kind == kindKeyword {
		return syntax.Item{Values: syntax.Literal{Word: syntax.Word(f.base)}}
	}
	traits := r.traits(func(t fact) bool { return t.kind == factTrait && t.field == f })
	if slices.Contains(traits, traitIncreasing) || slices.Contains(traits, traitDecreasing) {
		traits = lists.Filter(traits, func(t string) bool { return !lists.Among(t, "distinct sorted nonincreasing") })
	}
	item := syntax.Item{Values: syntax.Permutation{}}
	if !slices.Contains(traits, traitPermutation) {
		item = r.values(f)
		item.Modifiers = append(item.Modifiers, modifiers(traits)...)
	}
	item.Name = f.Name
	switch {
	case f.isArray && f.first != 1 && r.usesIndex(f):
		item.First, item.Last = syntax.Number(f.first), written(f.count.Plus(f.first-1))
	case f.isArray:
		item.Last = written(f.count)
	}
	return item
}

// values is the item of f without its name, its traits and the indices of an array.
func (r *renderer) values(f *Field) syntax.Item {
	if choices, ok := r.find(factChoices, f); ok {
		isVariable := func(bound *expr.Expr) bool { return latestField(bound) != nil }
		r.inexpressible = r.inexpressible || slices.ContainsFunc(slices.Concat(r.limits[f].lows, r.limits[f].highs), isVariable)
		return choiceSet(choices.choices, f.isText())
	}
	seen := r.samples.of(f)
	switch highs := r.limits[f].highs; {
	case f.isText():
		return r.text(f)
	case f.kind == kindReal:
		decimals := syntax.Modifier{Word: "decimals", Args: []*syntax.Expr{syntax.Number(int64(max(1, seen.decimals)))}}
		return syntax.Item{Values: r.bounds(f, nearValues(seen)), Modifiers: []syntax.Modifier{decimals}}
	case len(highs) > 0 && highs[0].IsHuge():
		return r.digits(f)
	}
	return syntax.Item{Values: r.bounds(f, nearValues(seen))}
}

// digits is a number too long for 64 bits, whose bound must be a power of ten or one less.
func (r *renderer) digits(f *Field) syntax.Item {
	power, _ := r.limits[f].highs[0].SplitOffset()
	low := r.limits[f].span.low
	fewest := len(fmt.Sprintf("%.0f", max(1, low)))
	if power.Op != expr.OpPow || !power.Args[0].Equals(10) || low > 1 && low != math.Pow10(fewest-1) || f.isArray {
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

func (r *renderer) text(f *Field) syntax.Item {
	alphabet := nearAlphabet(r.samples.of(f).letters)
	if stated, ok := r.find(factAlphabet, f); ok {
		alphabet = stated.text
	}
	item := r.letters(f, alphabet)
	if first, ok := r.find(factFirst, f); ok {
		// The count includes the signs that sort before the Latin letters.
		signs := strings.IndexAny(alphabet, "aA")
		r.inexpressible = r.inexpressible || f.isArray || signs < 0 || alphabet[signs:] != lowercase && alphabet[signs:] != uppercase
		count := written(first.value.Plus(int64(signs)))
		item.Modifiers = append(item.Modifiers, syntax.Modifier{Word: "first", Args: []*syntax.Expr{count}})
	}
	return item
}

func (r *renderer) letters(f *Field, alphabet string) syntax.Item {
	seen := r.samples.of(f)
	if f.isArray {
		if seen.longest > 1 {
			return choiceSet(seen.words, true)
		}
		return choiceSet(strings.Split(alphabet, ""), true)
	}
	item := syntax.Item{Values: syntax.Letters{Alphabet: syntax.Alphabet(alphabet)}}
	if size := r.limits.exactSize(f); size != nil {
		isOther := func(low *expr.Expr) bool { return low.String() != size.String() && !low.Equals(1) }
		r.inexpressible = r.inexpressible || len(r.limits[f].highs) > 1 || slices.ContainsFunc(r.limits[f].lows, isOther)
		item.Last = written(placed(size, f.line))
		return item
	}
	length := r.bounds(f, interval{1, float64(max(1, seen.longest))})
	item.Modifiers = []syntax.Modifier{{Word: "length", Args: []*syntax.Expr{length.Lo, length.Hi}}}
	return item
}

func (r *renderer) bounds(f *Field, near interval) syntax.Range {
	side := func(bounds []*expr.Expr, combine string, guess float64) *syntax.Expr {
		if len(bounds) == 0 {
			return syntax.Number(int64(max(-expr.Largest, min(expr.Largest, guess))))
		}
		e := bounds[0]
		for _, next := range bounds[1:] {
			e = expr.Call(combine, e, next)
		}
		return written(placed(e, f.line))
	}
	l := r.limits[f]
	return syntax.Range{
		Lo: side(l.lows, "max", min(near.low, l.span.high)),
		Hi: side(l.highs, "min", max(near.high, l.span.low)),
	}
}

// usesIndex reports whether it matters where an array's indices start.
func (r *renderer) usesIndex(f *Field) bool {
	return f.first > 1 || slices.ContainsFunc(r.facts, func(t fact) bool {
		isElement := func(e *expr.Expr) bool { return fieldOf(e) == f && len(e.Args) > 0 }
		return t.value != nil && (t.field == f && t.value.Has(expr.OpIndex) || t.value.Contains(isElement)) ||
			t.other != nil && t.other.Contains(isElement)
	})
}

func (r *renderer) find(kind factKind, f *Field) (fact, bool) {
	at := slices.IndexFunc(r.facts, func(t fact) bool { return t.kind == kind && t.field == f })
	if at < 0 {
		return fact{}, false
	}
	return r.facts[at], true
}

// exactSize is the one length that a string may have, or nil.
func (t limitTable) exactSize(f *Field) *expr.Expr {
	for _, low := range t[f].lows {
		if slices.ContainsFunc(t[f].highs, func(high *expr.Expr) bool { return high.String() == low.String() }) {
			return low
		}
	}
	return nil
}

// nearValues is the range to use when only the samples speak of a number.
func nearValues(s *seen) interval {
	if s.count == 0 {
		return interval{1, 1}
	}
	return interval{math.Floor(min(s.low, 1)), math.Ceil(max(s.high, 1))}
}

// nearAlphabet takes a class whole when the samples show enough of it, and otherwise only what they show.
func nearAlphabet(shown charset) string {
	const enough = 5
	letters := shown.String()
	for _, class := range []string{lowercase, uppercase, decimalDigits} {
		if len(lists.Filter([]byte(letters), func(b byte) bool { return strings.IndexByte(class, b) >= 0 })) >= enough {
			shown.add(class)
		}
	}
	if letters == "" {
		return lowercase
	}
	return shown.String()
}
