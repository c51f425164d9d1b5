package outputs

import (
	"iter"
	"slices"
	"unicode"

	"cfabs/internal/spec"
	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
	"cfabs/problem"
)

// Usual has each variable's values in some right answers. Where the spec leaves a range or an alphabet open, rivals
// keep to these: a checker seldom guards against an index of 0, or a third colour, that no solution would print.
type Usual map[*model.Variable][]int64

// Learn adds the values of an answer.
func (u Usual) Learn(s *Spec, in *spec.Input, answer []byte, c problem.Comparison) {
	_, _ = s.read(in, answer, c, u) // the values before a fault are as usual as any
}

// narrow closes the open ends of a domain: below at 0 or 1, and above where many values are all tiny.
func (u Usual) narrow(d model.Domain) model.Domain {
	const many, tiny = 6, 2
	seen := u[d.Of]
	if d.Lo == -model.Unbounded && (seen == nil || slices.Min(seen) >= 0) {
		d.Lo = 0
		if !d.Of.Same && !slices.Contains(seen, 0) {
			d.Lo = 1
		}
	}
	if d.Hi == model.Unbounded && !d.Of.Same && len(seen) >= many && slices.Max(seen) <= tiny {
		d.Hi = slices.Max(seen)
	}
	return d
}

// given is the numbers and the letters of an input, which an answer often repeats.
type given struct {
	numbers []int64
	letters []byte
}

func (s *Spec) valuesOfInput(st *model.State) (g given) {
	for _, v := range s.model.Vars[:s.answer.FirstVar] {
		for _, value := range st.Columns[v.ID].Values {
			switch v.Kind {
			case model.KindInteger:
				g.numbers = append(g.numbers, value)
			case model.KindLetter:
				g.letters = append(g.letters, byte(v.Meaning(value)))
			}
		}
	}
	return g
}

// valuesOf gives the likeliest values that may follow the earlier ones of a list, as many as the round allows.
func (w *writer) valuesOf(v *model.Variable, earlier []int64) (values []int64) {
	if !v.IsList() && v.SpansRows() {
		earlier = w.Since(v.Region, v)
	}
	d, centre := w.domainOf(v, earlier)
	for value := range w.proposals(d, centre, earlier) {
		w.stepsLeft--
		if allowed, ok := d.Up(value); !ok || allowed != value || slices.Contains(values, value) ||
			v.Distinct && slices.Contains(earlier, value) {
			continue
		}
		if len(values) == w.width || w.stepsLeft <= 0 {
			w.narrowed = true
			break
		}
		values = append(values, value)
	}
	return values
}

// domainOf also gives the value to start from.
func (w *writer) domainOf(v *model.Variable, earlier []int64) (d model.Domain, centre int64) {
	d = v.Within(w.Eval(v.Lo), w.Eval(v.Hi))
	isOptimum := v == w.spec.optimum && w.Own.HasOptimum && w.Own.Refusals == 0
	if isOptimum {
		centre = w.Own.Optimum
	}
	if usual := w.Usual.narrow(d); !v.Hidden && sourceOf(v) == nil && usual != d {
		d, w.leftOut = usual, true
	}
	switch {
	case isOptimum && w.Better == Lower:
		d.Hi = min(d.Hi, arith.Sub(centre, 1))
	case isOptimum && w.Better == Higher:
		d.Lo = max(d.Lo, arith.Add(centre, 1))
	case len(earlier) == 0:
	case v.Order == model.Ascending:
		d.Lo = max(d.Lo, earlier[len(earlier)-1])
	case v.Order == model.Descending:
		d.Hi = min(d.Hi, earlier[len(earlier)-1])
	}
	return d, max(d.Lo, min(centre, d.Hi))
}

// proposals may repeat values, and may have some outside the domain.
func (w *writer) proposals(d model.Domain, centre int64, earlier []int64) iter.Seq[int64] {
	v := d.Of
	switch {
	case sourceOf(v) != nil:
		return slices.Values(w.notUsedUp(v, earlier))
	case v.Kind == model.KindLetter:
		return slices.Values(w.letters(v))
	}
	return outwards(d, centre, w.given.numbers)
}

// letters has the likeliest first.
func (w *writer) letters(v *model.Variable) (all []int64) {
	var given []int64
	for _, letter := range w.given.letters {
		given = append(given, stored(v, int64(letter)))
	}
	usual := slices.Compact(slices.Sorted(slices.Values(w.Usual[v])))
	if len(v.Symbols) < '~'-' ' {
		for index := range v.Symbols {
			all = append(all, int64(index))
		}
		return slices.Concat(given, usual, all)
	}
	// The spec does not know the alphabet. A few letters are likely to be all of it.
	const few = 4
	if w.leftOut = true; len(usual) <= few {
		return usual
	}
	return slices.Concat(slices.DeleteFunc(given, func(index int64) bool {
		return index < 0 || !unicode.IsLetter(rune(v.Symbols[index][0]))
	}), usual)
}

// sourceOf is the list that a variable has its elements from; nil if there is none.
func sourceOf(v *model.Variable) *model.Expr {
	for _, rule := range v.Constraints {
		if borrowed, ok := rule.(constraint.Borrowed); ok && v.IsList() {
			return borrowed.Source
		}
	}
	return nil
}

func (w *writer) notUsedUp(v *model.Variable, earlier []int64) (left []int64) {
	source := sourceOf(v)
	for _, value := range w.ValuesOf(source) {
		left = append(left, stored(v, source.Variable.Meaning(value)))
	}
	for _, value := range earlier {
		if at := slices.Index(left, value); at >= 0 {
			left = slices.Delete(left, at, at+1)
		}
	}
	return left
}

// stored is the inverse of Meaning. It is -1 for a symbol that the variable lacks.
func stored(v *model.Variable, meaning int64) int64 {
	if !v.IsSymbolic() {
		return meaning
	}
	return int64(slices.IndexFunc(v.Symbols, func(symbol string) bool { return model.SymbolCode(symbol) == meaning }))
}

// outwards goes both ways from the centre to the ends of the domain, and takes the likely values in early.
func outwards(d model.Domain, centre int64, likely []int64) iter.Seq[int64] {
	const likelyAfter = 2
	return func(yield func(int64) bool) {
		above, hasAbove := d.Up(centre)
		below, hasBelow := d.Down(centre)
		for step := 0; hasAbove || hasBelow; step++ {
			if hasAbove && !yield(above) || hasBelow && !yield(below) ||
				step == likelyAfter && slices.ContainsFunc(likely, func(value int64) bool { return !yield(value) }) {
				return
			}
			if hasAbove = hasAbove && above < d.Hi; hasAbove {
				above, hasAbove = d.Up(above + 1)
			}
			if hasBelow = hasBelow && below > d.Lo; hasBelow {
				below, hasBelow = d.Down(below - 1)
			}
		}
	}
}
