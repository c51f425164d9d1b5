package model

import "slices"

// View shows the values of an input, or of one of its cases, in the order of their declarations.
type View []Value

// Value is all that one variable holds in a view. Its slices belong to the input and must not be changed.
type Value struct {
	*Variable
	column Column
}

// Values shows the whole input: a variable of the cases has its values of all of them.
func (in *Input) Values() View { return in.Spec.view(in.Columns) }

// CaseValues shows the case at index i, from 0, together with the lines outside the cases.
func (in *Input) CaseValues(i int) View {
	if in.Spec.Cases == nil {
		return in.Values()
	}
	return in.Spec.view(in.Splice(in.CaseTable(), []int{i}))
}

func (s *Spec) view(columns []Column) View {
	var view View
	for _, v := range s.Vars {
		if !v.Hidden {
			view = append(view, Value{v, columns[v.ID]})
		}
	}
	return view
}

// Get finds a variable. Of several with the name it takes the first within the cases, or else the first.
func (view View) Get(name string) (Value, bool) {
	at := slices.IndexFunc(view, func(v Value) bool { return v.Name == name && v.inCases() })
	if at < 0 {
		at = slices.IndexFunc(view, func(v Value) bool { return v.Name == name })
	}
	if at < 0 {
		return Value{}, false
	}
	return view[at], true
}

func (v *Variable) inCases() bool {
	r := v.Region
	for r != nil && r.Parent != nil {
		r = r.Parent
	}
	return r != nil && r.RepeatedAs != nil && r.RepeatedAs.IsCases
}

// Numbers is every value in the order of the text. A real is scaled by its decimals, and a letter
// or a word is its index in Symbols.
func (v Value) Numbers() []int64 { return v.column.Values }

// Rows splits Numbers by the times that the variable occurs: in each row, or in each case.
func (v Value) Rows() [][]int64 {
	if !v.IsList() {
		return slices.Collect(slices.Chunk(v.column.Values, 1))
	}
	rows, start := make([][]int64, len(v.column.Ends)), int32(0)
	for at, end := range v.column.Ends {
		rows[at], start = v.column.Values[start:end:end], end
	}
	return rows
}

// Texts is Rows as the input writes them.
func (v Value) Texts() []string {
	var texts []string
	for _, row := range v.Rows() {
		var text []byte
		for at, value := range row {
			if at > 0 && v.Kind != KindLetter {
				text = append(text, ' ')
			}
			text = v.appendValue(text, value)
		}
		texts = append(texts, string(text))
	}
	return texts
}
