package steer

import (
	"strings"

	"cfabs/internal/spec/generate"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// List is an array, a string or a column of numbers that a Fill can give its values.
type List struct {
	ID   int
	Name string
	// Lo and Hi bound its values in any input; for a string they are indices into Alphabet.
	Lo, Hi   int64
	Alphabet string
	// Length is the most elements that it has at a time, or for a column the most rows.
	Length   int64
	Distinct bool
}

// Lists is in the order of the declarations.
func Lists(p *plan.Plan) []List {
	st := p.NewState(nil)
	estimate := p.Estimate(&st, 0)
	var lists []List
	for _, v := range p.Vars {
		info, length := &p.Info[v.ID], v.Length
		if length == nil && v.Loop != nil && !v.Loop.IsCases {
			length = v.Loop.Count
		}
		isData := !v.Hidden && !info.Sizing && !v.IsVertex()
		if length == nil || !isData || v.Kind != model.KindInteger && v.Kind != model.KindLetter {
			continue
		}
		lists = append(lists, List{
			ID: v.ID, Name: v.Name, Lo: info.Extent.Lo, Hi: info.Extent.Hi, Alphabet: strings.Join(v.Symbols, ""),
			Length: estimate.Of(length).Hi, Distinct: v.Distinct,
		})
	}
	return lists
}

// Fill gives one list its values. Those that break a bound or a modifier are moved or reordered.
type Fill struct {
	// List is the ID of a List.
	List int
	// Values is asked each time that the list occurs. Fewer values than the length are repeated.
	Values func(length int, lo, hi int64) []int64
}

// Filling serves one input.
func Filling(fills []Fill) generate.Steering {
	all := make(fillings, len(fills))
	for i, fill := range fills {
		all[i] = &filling{Fill: fill}
	}
	return all
}

type fillings []*filling

func (all fillings) Single(d generate.Drawing, wanted int64) int64 {
	for _, f := range all {
		wanted = f.Single(d, wanted)
	}
	return wanted
}

func (all fillings) List(d generate.Drawing, values []int64) {
	for _, f := range all {
		f.List(d, values)
	}
}

type filling struct {
	Fill
	column []int64
}

// fewStrings leaves each string of a repeat a good part of their total length.
const fewStrings = 16

func (f *filling) Single(d generate.Drawing, wanted int64) int64 {
	target := d.State.Spec.Vars[f.Fill.List]
	switch {
	case d.Variable == target:
		if f.column == nil {
			f.column = f.Values(d.RowCount, d.Lo, d.Hi)
		}
		if len(f.column) > 0 {
			return f.column[d.Row%len(f.column)]
		}
	case target.Hi.Mentions(d.Variable) || target.Length.Mentions(d.Variable):
		return d.Hi
	case target.Kind == model.KindLetter && target.Loop != nil && target.Loop.Count.Is(d.Variable):
		return min(wanted, fewStrings)
	}
	return wanted
}

func (f *filling) List(d generate.Drawing, values []int64) {
	if d.ID != f.Fill.List {
		return
	}
	given := f.Values(len(values), d.Lo, d.Hi)
	for at := 0; at < len(values) && len(given) > 0; {
		at += copy(values[at:], given)
	}
}
