package check

import (
	"strings"

	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/model"
)

// values names the input of a row that did not pass. It is nil where no spec has the statement's names for it.
func (s *solution) values(row result.Row) (cases [][]result.Value) {
	// More are shown as the text, unless one of them is at fault.
	const mostCases = 3
	// A large stored test is not worth reading, as its diff would wait for that.
	const longestStored = 1 << 18
	if row.Generated == nil && len(row.Input) > longestStored {
		return nil
	}
	known := s.model()
	if known.Spec == nil || known.FromSamples {
		return nil
	}
	input, err := known.Spec.Read(row.Input)
	switch {
	case err != nil || row.Case != nil && row.Case.Of != input.Cases():
	case input.Cases() <= mostCases:
		for i := range input.Cases() {
			cases = append(cases, named(input.CaseValues(i), known.Spec))
		}
	case row.Case != nil:
		cases = append(cases, named(input.CaseValues(row.Case.Number-1), known.Spec))
	}
	return cases
}

// named keeps the variables of a repeated line together, as "u v". It is nil where names would hide the order of the
// lines, as with queries of several kinds.
func named(view spec.View, s *spec.Spec) (values []result.Value) {
	var rows []string
	for i, v := range view {
		inRows := v.Loop != nil && !v.Loop.IsCases
		switch {
		case v.Variable == s.Model().CaseCount:
			continue
		case v.Region != nil && v.Region.RepeatedAs == nil, v.IsLiteral(), inRows && v.Loop.IsNested():
			return nil
		case inRows && i > 0 && view[i-1].Loop == v.Loop:
			for at, text := range v.Texts() {
				rows[at] += " " + text
			}
			values[len(values)-1].Name += " " + nameOf(v.Variable)
		default:
			rows, values = v.Texts(), append(values, result.Value{Name: nameOf(v.Variable)})
		}
		values[len(values)-1].Text = strings.Join(rows, "\n")
	}
	return values
}

// nameOf gives the ends of an edge the names that most statements do.
func nameOf(v *model.Variable) string {
	switch {
	case !v.IsVertex():
		return v.Name
	case v == v.Loop.Graph.From:
		return "u"
	}
	return "v"
}
