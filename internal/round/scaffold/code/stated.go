package code

import (
	"math/big"
	"slices"
	"strings"

	"cfabs/internal/spec/compile"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// opLog2 is the logarithm of its left side, rounded down. Query limits have it, and specs do not.
const opLog2 = model.OpGCD + 1

// Formula translates one that a statement gives over a case's numbers. It is empty if that cannot be done.
func (s *Scope) Formula(e *syntax.Expr) string {
	if resolved := s.resolve(e); resolved != nil {
		return s.translator().operand(resolved).code
	}
	return ""
}

func (s *Scope) resolve(e *syntax.Expr) *model.Expr {
	var args []*model.Expr
	for _, arg := range e.Args {
		args = append(args, s.resolve(arg))
	}
	op, isCall := map[string]model.Op{"min": model.OpMin, "max": model.OpMax}[e.Text]
	switch number, isNumber := new(big.Rat).SetString(e.Text); {
	case slices.Contains(args, nil):
	case isNumber && number.IsInt():
		return model.WideConstant(number.Num())
	case e.Form == syntax.FormName:
		for _, v := range slices.Backward(s.spec.Vars) {
			if v.Name == e.Text && s.translator().scalar(v).code != "" {
				return model.Scalar(v)
			}
		}
	case e.Is(syntax.FormCall, "log2"):
		return &model.Expr{Op: opLog2, Left: args[0], Right: model.Constant(0)}
	case len(args) == 2 && isCall:
		return model.Binary(op, args[0], args[1])
	case len(args) == 2 && e.Form == syntax.FormOperator:
		return model.Binary(model.OpAdd+model.Op(strings.Index(model.Signs, e.Text)), args[0], args[1])
	}
	return nil
}

// Message is Output for a line that a statement gives, whose bounds are dropped where they name what the input lacks.
func (s *Scope) Message(tree []syntax.Statement) (Form, error) {
	items, open := slices.Clone(tree[0].(*syntax.Line).Items), syntax.Name(compile.Infinity)
	for at, item := range items {
		isUnknown := func(e *syntax.Expr) bool {
			isEarlier := slices.ContainsFunc(items[:at], func(it syntax.Item) bool { return it.Name == e.Text })
			return e.Form == syntax.FormName && !isEarlier && s.resolve(e) == nil
		}
		if values, ok := item.Values.(syntax.Range); ok {
			if values.Lo.Contains(isUnknown) {
				values.Lo = syntax.Negative(open)
			}
			if values.Hi.Contains(isUnknown) {
				values.Hi = open
			}
			items[at].Values = values
		}
	}
	return s.Output(append([]syntax.Statement{&syntax.Line{Items: items}}, tree[1:]...))
}
