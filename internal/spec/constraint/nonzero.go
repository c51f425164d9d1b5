package constraint

import (
	"cmp"

	"cfabs/internal/spec/model"
)

// nonzero allows every number but 0.
type nonzero struct{}

func nonzeroModifiers() []Modifier {
	return []Modifier{word("nonzero", func(v *model.Variable) bool {
		v.Rules = append(v.Rules, nonzero{})
		return !v.IsSymbolic()
	})}
}

func (nonzero) Name() string { return "nonzero" }

func (nonzero) Allows(value int64) bool { return value != 0 }

func (nonzero) Up(value int64) (int64, bool) { return cmp.Or(value, 1), true }

func (nonzero) Down(value int64) (int64, bool) { return cmp.Or(value, -1), true }

func (nonzero) Count(_, _ *model.Expr) *model.Expr { return nil }
