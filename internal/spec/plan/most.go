package plan

import "cfabs/internal/spec/model"

// Most is the greatest value that an estimate leaves a variable in any input that can be generated.
func (p *Plan) Most(v *model.Variable) int64 {
	st, info := p.NewState(nil), &p.Info[v.ID]
	s := Search{Estimator: p.Estimate(&st, 0), Goals: info.Goals, Domain: v.Within(info.Extent.Lo, info.Extent.Hi)}
	st.Limits[p.SizeCap()] = MaxInputBytes
	for index, sum := range p.Caps {
		st.Limits[index] = s.Of(sum.Limit).Hi
	}
	s.Subject = v
	if most, ok := s.Nearest(info.Extent.Hi, false); ok {
		return most
	}
	return info.Extent.Hi
}
