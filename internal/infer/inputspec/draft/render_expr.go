package draft

import (
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/spec/syntax"
	"cfabs/internal/statement/expr"
)

// placed gives an index to the columns of finished blocks, which are arrays from there on.
func placed(e *expr.Expr, at *layout.Node) *expr.Expr {
	if e.Op == expr.OpTotal {
		return e
	}
	if f := layout.FieldOf(e); f != nil && len(e.Args) == 0 && f.IsSequence() && !f.IsArray && !f.Rows().Encloses(at) {
		return layout.ElementAt(f, &expr.Expr{Op: expr.OpIndex})
	}
	moved := *e
	moved.Args = nil
	for _, arg := range e.Args {
		moved.Args = append(moved.Args, placed(arg, at))
	}
	return &moved
}

// written is e in the spec language, with its products of constants worked out.
func written(e *expr.Expr) *syntax.Expr {
	if value, ok := e.Constant(); ok && (e.Op == expr.OpNumber || e.Op == expr.OpMul || value < 0 && value%10 == 0) {
		return syntax.Number(value)
	}
	args := make([]*syntax.Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = written(arg)
	}
	switch e.Op {
	case expr.OpNumber:
		return &syntax.Expr{Text: e.Name}
	case expr.OpLiteral:
		return syntax.Word(e.Name)
	case expr.OpIndex, expr.OpSymbol:
		return syntax.Name(e.String())
	case expr.OpVar:
		if len(args) > 0 {
			return syntax.Element(e.Var.String(), args[0])
		}
		return syntax.Name(e.Var.String())
	}
	if e.Op >= expr.OpAdd {
		return operation(e, args[0], args[1])
	}
	if e.Name == "cell" {
		return syntax.Element(args[0].Text, args[1])
	}
	if e.Name == "count" && e.Args[1].Op == expr.OpLiteral {
		args[1] = syntax.Alphabet(e.Args[1].Name)
	}
	return syntax.Call(e.Name, args...)
}

func operation(e *expr.Expr, left, right *syntax.Expr) *syntax.Expr {
	if e.Op == expr.OpSub && left.Is(syntax.FormNumber, "0") {
		return negated(right)
	}
	// A product that was worked out keeps the parentheses that it had.
	right.Parens = e.Args[1].Op == expr.OpMul && e.Op >= expr.OpMul
	return syntax.Binary(e.Op.Sign(), left, right)
}

// negated writes -2*n and not -(2*n).
func negated(e *syntax.Expr) *syntax.Expr {
	if e.Is(syntax.FormOperator, "*") || e.Is(syntax.FormOperator, "/") {
		return syntax.Binary(e.Text, negated(e.Args[0]), e.Args[1])
	}
	return syntax.Negative(e)
}
