package solve

import (
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

// claimContext is what the rest of the statement adds to the meaning of a claim.
type claimContext struct {
	fact.Hints
	// mayRepeat is set once the statement has said that some values need not differ.
	mayRepeat bool
}

// settleClaims uses each claim, or dismisses it, or reports its sentence.
func settleClaims(d *draft.Draft, all []fact.Claim, context claimContext) {
	for _, c := range all {
		known := len(d.Accepted())
		if v := settle(d, c, context); v == draft.Inexpressible || v == draft.Refuted && c.Strength == fact.Stated {
			d.Ignore(c.Source)
		}
		if len(d.Accepted()) > known {
			noteGuess(d, c)
		}
	}
}

// isAside reports whether a claim's word may have been said of something other than a list of the input.
func isAside(c fact.Claim) bool {
	return c.Strength == fact.Hinted && !c.Introduces && !slices.ContainsFunc(c.Named, (*layout.Field).IsSequence)
}

func noteGuess(d *draft.Draft, c fact.Claim) {
	switch {
	case isAside(c) && c.Property == fact.Distinctness,
		c.Strength == fact.Hinted && !c.Introduces && c.Property == fact.KeyColumns:
		d.Narrow("Ties are left out, since the samples have none and the statement says: " + c.Source.Text)
	case isAside(c) && c.Property == fact.Ordering:
		d.Narrow("The values are in order, since those of the samples are and the statement says: " + c.Source.Text)
	}
}

func settle(d *draft.Draft, c fact.Claim, context claimContext) draft.Verdict {
	switch c.Property {
	case fact.Distinctness:
		return settleOrDoubtDistinct(d, c, context)
	case fact.Permuted:
		return settlePermutation(d, c)
	case fact.Ordering:
		return settleOrder(d, c)
	case fact.NumberTrait:
		return settleNumberTrait(d, c)
	case fact.StringTrait:
		return tryEach(d, c, candidates(d, c, (*layout.Field).IsText))
	case fact.Occurrence:
		return settleOccurrence(d, c)
	case fact.PowerOfTwo:
		return settlePowerOfTwo(d, c)
	case fact.FewLetters:
		return settleFewLetters(d, c)
	case fact.Relation:
		return d.Try(c.Source, fact.Against(c.Named[0], c.Named[1], c.Traits[0]))
	case fact.Symmetry:
		return settleSymmetry(d, c)
	case fact.FixedCell:
		return settleCell(d, c)
	case fact.KeyColumns:
		return settleKey(d, c, c.Named)
	}
	return settleShape(d, c, context)
}

// settleOrder takes a string's letters for ordered only where a sentence says so of it by name.
func settleOrder(d *draft.Draft, c fact.Claim) draft.Verdict {
	return tryEach(d, c, candidates(d, c, func(f *layout.Field) bool {
		return f.IsSequence() && (!isAside(c) || !d.HasTrait(f, fact.Permutation)) ||
			f.IsText() && c.Strength == fact.Stated && slices.Contains(c.Named, f) && f.Rows() == nil
	}))
}

// candidates are the fields that a claim may be about: those it names, else those
// beside it, else any that could have the property.
func candidates(d *draft.Draft, c fact.Claim, fits func(*layout.Field) bool) []*layout.Field {
	for _, fields := range [][]*layout.Field{c.Named, c.Subject} {
		fields = lists.Filter(fields, fits)
		if len(fields) > 0 {
			return lists.Filter(fields, func(f *layout.Field) bool { return !isEdgeField(d, f) })
		}
	}
	all := lists.Filter(d.Fields, func(f *layout.Field) bool { return fits(f) && !isEdgeField(d, f) })
	// "n distinct points" speaks of what n counts.
	counted := lists.Filter(all, func(f *layout.Field) bool {
		return f.Length() != nil && slices.Contains(c.Subject, layout.Latest(f.Length()))
	})
	if len(counted) > 0 {
		return counted
	}
	return all
}

// tryEach gives the trait to every field that has it in the samples. The one that the
// statement meant is surely among them; any other is only narrowed.
func tryEach(d *draft.Draft, c fact.Claim, fields []*layout.Field) draft.Verdict {
	result := draft.Refuted
	for _, f := range fields {
		for _, name := range c.Traits {
			v := draft.Holds
			if !implies(d, f, name) {
				v = d.Try(c.Source, fact.Trait(f, name))
			}
			result = result.Or(v)
			if v == draft.Holds {
				break
			}
		}
	}
	return result
}

func implies(d *draft.Draft, f *layout.Field, name string) bool {
	stricter := map[string]string{
		fact.Distinct:      "permutation increasing decreasing all-distinct",
		fact.Sorted:        fact.Increasing,
		fact.Nonincreasing: fact.Decreasing,
	}
	return d.HasTrait(f, name+" "+stricter[name])
}

func settleNumberTrait(d *draft.Draft, c fact.Claim) draft.Verdict {
	fields := c.Named
	if len(fields) == 0 {
		fields = c.Subject
	}
	result := tryEach(d, c, lists.Filter(fields, func(f *layout.Field) bool { return f.Kind == layout.Integer }))
	for _, f := range lists.Filter(fields, (*layout.Field).IsText) {
		remainder := slices.Index([]string{fact.Even, fact.Odd}, c.Traits[0])
		result = result.Or(d.Try(c.Source,
			fact.Require(expr.Binary(expr.OpMod, expr.Call("len", f.Ref()), expr.Number(2)), "==",
				expr.Number(int64(remainder)))))
	}
	return result
}

func settlePowerOfTwo(d *draft.Draft, c fact.Claim) draft.Verdict {
	result := draft.Refuted
	for _, f := range lists.Filter(c.Named, func(f *layout.Field) bool { return f.Kind == layout.Integer }) {
		span := d.Limits()[f].Span
		powers := fact.Fact{Kind: fact.Choices, Field: f}
		for power := int64(1); power > 0 && float64(power) <= span.High; power *= 2 {
			if float64(power) >= span.Low {
				powers.Choices = append(powers.Choices, strconv.FormatInt(power, 10))
			}
		}
		result = result.Or(d.Try(c.Source, powers))
	}
	return result
}

func settlePermutation(d *draft.Draft, c fact.Claim) draft.Verdict {
	limits := d.Limits()
	result := draft.Refuted
	for _, f := range candidates(d, c, (*layout.Field).IsSequence) {
		l := limits[f]
		fills := func(low int64) bool {
			return l.Span.Low == float64(low) && len(l.Highs) == 1 &&
				l.Highs[0].Plus(1-low).String() == f.Length().String()
		}
		isFull, fromZero := len(l.Highs) == 0 || fills(1), fills(0)
		switch {
		case isFull && len(l.Lows) < 2:
			result = result.Or(d.Try(c.Source, fact.Trait(f, fact.Permutation)))
		case f.IsArray && f.Rows() != nil && l.Span.Low == 1 && l.Highs[0].Contains(isProduct):
			result = result.Or(d.Try(c.Source, fact.Trait(f, fact.AllDistinct))) // of all the cells of a table
		case fromZero || slices.Contains(c.Named, f) && implies(d, f, fact.Distinct):
			result = result.Or(d.Try(c.Source, fact.Trait(f, fact.Distinct)))
		case l.Span.Low < 1 && len(l.Highs) > 0 && layout.Latest(l.Highs[0]) != nil &&
			!d.HasFact(func(t fact.Fact) bool { return t.Text == fact.Permutation }):
			if v := settleHoles(d, c, f); v != draft.Refuted {
				return v
			}
		}
	}
	return result
}

func isProduct(e *expr.Expr) bool { return e.Op == expr.OpMul || e.Op == expr.OpPow }

// settleHoles takes the least value for "missing". That is narrower than any other reading, so it is legal.
func settleHoles(d *draft.Draft, c fact.Claim, f *layout.Field) draft.Verdict {
	if d.HasTrait(f, fact.Holes) {
		return draft.Holds
	}
	low := d.Limits()[f].Span.Low
	if low < -1 {
		return draft.Inexpressible
	}
	holes := fact.Fact{Kind: fact.Modifier, Field: f, Text: fact.Holes, Value: expr.Number(int64(low))}
	if low == -1 && !d.HasTrait(f, fact.Nonzero) && d.Check(holes, fact.Trait(f, fact.Nonzero)) == draft.Holds {
		return draft.Inexpressible
	}
	return d.Try(c.Source, holes)
}

// mostKinds is the most different letters or numbers for which it is fair to demand them all.
const mostKinds = 3

func settleOccurrence(d *draft.Draft, c fact.Claim) draft.Verdict {
	f := c.Named[0]
	letters := strings.Split(d.Observed.Of(f).Letters.String(), "")
	if len(letters) > mostKinds {
		return draft.Inexpressible
	}
	result, known := draft.Refuted, len(d.Accepted())
	for _, letter := range letters {
		demand := fact.LetterCounted(f, letter)
		if value, ok := layout.ParseInteger(letter); ok && !f.IsText() {
			demand = fact.Counted(f, expr.Number(value))
		}
		result = result.Or(d.Try(c.Source, demand))
	}
	if len(d.Accepted()) > known+1 {
		d.Narrow("Every value that all samples have is asked for, since the statement says: " + c.Source.Text)
	}
	return result
}
