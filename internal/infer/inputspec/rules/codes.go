package rules

import (
	"slices"

	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// readCodes finds the small numbers that are named where a line is described, up to the next line.
func (rd *reader) readCodes() map[*layout.Field]fact.Interval {
	codes := map[*layout.Field]fact.Interval{}
	for _, f := range rd.tree.Fields {
		from, to := slices.Index(rd.input, f.Source), len(rd.input)
		if !f.IsSequence() || from < 0 {
			continue
		}
		if next := f.Line.Fields[len(f.Line.Fields)-1].Order + 1; next < len(rd.tree.Fields) {
			to = max(slices.Index(rd.input, rd.tree.Fields[next].Source), from+1)
		}
		var named []int64
		for _, s := range rd.input[from:to] {
			named = slices.Concat(named, digitsIn(s.Tokens), valuesGiven(f, s.Tokens))
		}
		slices.Sort(named)
		named = slices.Compact(named)
		if last := len(named) - 1; last > 0 && named[last]-named[0] == int64(last) {
			codes[f] = fact.Interval{Low: float64(named[0]), High: float64(named[last])}
		}
	}
	return codes
}

// valuesGiven lists the one-digit numbers that formulas such as "d_i = 1" give to any value of a field.
func valuesGiven(f *layout.Field, tokens []statement.Token) (digits []int64) {
	for _, t := range tokens {
		digits = append(digits, valuesGiven(f, t.Inner)...)
		if !t.IsRelation() || len(t.Math.Chains) != 1 || !t.Math.Chains[0].IsSingle("=") {
			continue
		}
		name, value := t.Math.Chains[0].Groups[0][0], t.Math.Chains[0].Groups[1][0]
		isAny := !slices.ContainsFunc(name.Args, func(index *expr.Expr) bool { return index.Op != expr.OpSymbol })
		if name.Name == f.Base && isAny && value.Op == expr.OpNumber && len(value.String()) == 1 {
			digits = append(digits, value.Value)
		}
	}
	return digits
}

// digitsIn lists the one-digit numbers that stand alone, but not as a count of things.
func digitsIn(tokens []statement.Token) (digits []int64) {
	for at, t := range tokens {
		isCount := at+1 < len(tokens) && tokens[at+1].Plural && tokens[at+1].IsWord("integer number line")
		if e := t.Expr(); e != nil && t.Kind == statement.Math && !isCount {
			if value, ok := e.Constant(); ok && 0 <= value && value <= 9 {
				digits = append(digits, value)
			}
		}
	}
	return digits
}
