package outputspec

import (
	"slices"

	"cfabs/internal/spec"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement/expr"
)

// names are the input's variables that an output spec can use.
type names struct {
	// numbers have one value in a case; lists are arrays, strings and columns.
	numbers, lists map[string]*model.Variable
	caseCount      string
	// sizes are the lengths of the lists and the counts of the rows, in the order of the input.
	sizes []*expr.Expr
}

func namesOf(m *model.Spec) names {
	n := names{numbers: map[string]*model.Variable{}, lists: map[string]*model.Variable{}}
	for _, v := range m.Vars {
		direct := v.Region == nil || v.Loop != nil && v.Loop.IsCases && v.Region == &v.Loop.Region
		switch {
		case v == m.CaseCount:
			n.caseCount = v.Name
		case v.Hidden || !syntax.IsName(v.Name):
		case direct && !v.IsList() && v.Kind == model.KindInteger:
			n.numbers[v.Name] = v
		case direct && v.IsList():
			n.lists[v.Name] = v
			if v.OwnLength != nil {
				n.sizes = append(n.sizes, expr.Call("len", symbol(v.Name)))
			}
		}
		if number := n.numbers[v.Name]; number == v && isSize(m, v) {
			n.sizes = append(n.sizes, symbol(v.Name))
		}
	}
	return n
}

// isSize holds for a number that something in the input is as long as. A problem with no such number may
// still ask for n of something.
func isSize(m *model.Spec, number *model.Variable) bool {
	sizes := func(v *model.Variable) bool {
		return v.Length.Mentions(number) || v.Loop != nil && v.Loop.Count.Mentions(number)
	}
	return number.Name == "n" || slices.ContainsFunc(m.Vars, sizes)
}

func symbol(name string) *expr.Expr { return &expr.Expr{Op: expr.OpSymbol, Name: name} }

// nameOf is a symbol's name in a spec: x1 for x_1, and x for x_i.
func nameOf(e *expr.Expr) string {
	if len(e.Args) == 1 && !expr.IsIndexLetter(e.Subscript()) && e.Subscript() != "k" {
		return e.Name + e.Subscript()
	}
	return e.Name
}

// resolve writes an expression in the spec's names. own gives the name of a value of the output, or "".
// It is nil if the expression has anything else.
func (n names) resolve(e *expr.Expr, own func(*expr.Expr) string) *expr.Expr {
	switch {
	case e.Op == expr.OpNumber && !e.Fraction:
		return e
	case e.Op == expr.OpSymbol:
		return n.resolveSymbol(e, own)
	case e.Op == expr.OpCall && e.Name == "abs" && e.Args[0].Op == expr.OpSymbol && n.lists[e.Args[0].String()] != nil:
		return expr.Call("len", e.Args[0])
	case e.Op < expr.OpAdd && (e.Op != expr.OpCall || e.Name != "min" && e.Name != "max" || len(e.Args) != 2):
		return nil
	}
	resolved := *e
	resolved.Args = make([]*expr.Expr, len(e.Args))
	for i, arg := range e.Args {
		if resolved.Args[i] = n.resolve(arg, own); resolved.Args[i] == nil {
			return nil
		}
	}
	return &resolved
}

func (n names) resolveSymbol(e *expr.Expr, own func(*expr.Expr) string) *expr.Expr {
	if name := own(e); name != "" {
		return symbol(name)
	}
	for _, name := range []string{e.Name + e.Subscript(), e.Name + "_" + e.Subscript()} {
		if n.numbers[name] != nil {
			return symbol(name)
		}
	}
	if len(e.Name) == 2 && len(e.Args) == 0 && n.numbers[e.Name[:1]] != nil && n.numbers[e.Name[1:]] != nil {
		return expr.Binary(expr.OpMul, symbol(e.Name[:1]), symbol(e.Name[1:]))
	}
	return nil
}

func noOwn(*expr.Expr) string { return "" }

// ownValue stands in an expression for a number that the answer itself has given.
const ownValue = "#"

// evaluate computes a resolved expression in one case.
func evaluate(e *expr.Expr, in spec.View, own int64) (int64, bool) {
	return e.Eval(func(leaf *expr.Expr) (int64, bool) {
		if leaf.Op == expr.OpCall {
			list, ok := in.Get(leaf.Args[0].Name)
			return int64(len(list.Numbers())), ok
		}
		if leaf.Name == ownValue {
			return own, true
		}
		number, ok := in.Get(leaf.Name)
		if !ok || len(number.Numbers()) != 1 {
			return 0, false
		}
		return number.Numbers()[0], true
	})
}
