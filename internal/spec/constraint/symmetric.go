package constraint

import (
	"fmt"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// symmetric is a row of a square table that is the same across its main diagonal.
type symmetric struct{}

func symmetricModifiers() []Modifier {
	return []Modifier{{Keyword: syntax.Keyword{Word: "symmetric"}, Apply: func(v *model.Variable, args Args) bool {
		rows := args.Rows()
		if !v.IsList() || rows == nil || rows.Op > model.OpScalar || rows.Op != v.Length.Op ||
			rows.Value != v.Length.Value || rows.Variable != v.Length.Variable {
			syntax.Fail(v.At, "only a square table can be symmetric; write `repeat n` over `%s[n] ...`", v.Name)
		}
		add(v, symmetric{})
		return true
	}}}
}

// above is the column of the earlier rows that the start of the latest row must repeat.
func above(st *model.State, v *model.Variable) []int64 {
	table, width := st.Since(&v.Loop.Region, v), len(st.Latest(v))
	column := make([]int64, max(len(table)/max(width, 1)-1, 0))
	for row := range column {
		column[row] = table[row*width+len(column)]
	}
	return column
}

func (symmetric) Check(st *model.State, v *model.Variable, values []int64) (int, string) {
	for at, value := range above(st, v) {
		if values[at] != value {
			return at, fmt.Sprintf("%s is not symmetric: %s stands across the diagonal", v.Name, v.Show(value))
		}
	}
	return 0, ""
}

func (symmetric) Fill(d Draft) bool {
	ok := d.Fill()
	copy(d.Values, above(d.State, d.Whole.Of))
	return ok
}

func (symmetric) Repair(e Edit) {
	e.Repair()
	copy(e.Values, above(e.State, e.Whole.Of))
}
