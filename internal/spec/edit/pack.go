package edit

import (
	"slices"

	"cfabs/internal/spec/model"
)

// Pack joins the cases of the first few of some valid inputs into one valid input, and says how many it took.
func Pack(inputs []*model.Input) (packed *model.Input, used int) {
	first := inputs[0]
	if first.Spec.Cases == nil {
		return first, 1
	}
	most := int64(model.MaxValues)
	if hi := first.Spec.CaseCount.Hi; hi.Op == model.OpConstant {
		most = hi.Value
	}
	for cases := 0; used < len(inputs) && agreeOutsideCases(first, inputs[used]); used++ {
		cases += inputs[used].Cases()
		if int64(cases) > most {
			break
		}
	}
	// A sum may allow fewer.
	for ; used > 1; used = used * 2 / 3 {
		if packed := join(inputs[:used]); packed.Valid() {
			return packed, used
		}
	}
	return first, 1
}

func agreeOutsideCases(a, b *model.Input) bool {
	return !slices.ContainsFunc(a.Spec.Vars, func(v *model.Variable) bool {
		return v != a.Spec.CaseCount && !a.Spec.Cases.Holds(v) &&
			!slices.Equal(a.Columns[v.ID].Values, b.Columns[v.ID].Values)
	})
}

func join(inputs []*model.Input) *model.Input {
	s, columns := inputs[0].Spec, slices.Clone(inputs[0].Columns)
	clear(columns[s.Cases.FirstVar:s.Cases.EndVar])
	cases := 0
	for _, in := range inputs {
		cases += in.Cases()
		for id := s.Cases.FirstVar; id < s.Cases.EndVar; id++ {
			col := &columns[id]
			for _, end := range in.Columns[id].Ends {
				col.Ends = append(col.Ends, end+int32(len(col.Values)))
			}
			col.Values = append(col.Values, in.Columns[id].Values...)
		}
	}
	columns[s.CaseCount.ID] = model.Column{Values: []int64{int64(cases)}}
	return &model.Input{Spec: s, Columns: columns}
}
