package layout

import (
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
	"cfabs/internal/statement/tex"
)

// ElementAt is f[index].
func ElementAt(f *Field, index *expr.Expr) *expr.Expr {
	return &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{index}}
}

// Length is the number of values in an array or a column, or nil for a single value.
func (f *Field) Length() *expr.Expr {
	if f.IsArray {
		return f.Count
	}
	if rows := f.Rows(); rows != nil {
		return rows.Count
	}
	return nil
}

// Latest is the field of e that comes last in the input, or nil.
func Latest(e *expr.Expr) *Field {
	latest := FieldOf(e)
	for _, arg := range e.Args {
		latest = Later(latest, Latest(arg))
	}
	return latest
}

// Kind says what a field's values are.
type Kind uint8

// The kinds of field.
const (
	Integer Kind = iota
	Text
	Real
	Keyword // the fixed word that begins one type of query
)

// Field is one named thing on a line of the input: a number, a string or an array.
type Field struct {
	// Base and sub are the statement's name: "x" and "1" for x_1. A running index is no
	// part of the name. base is empty until the statement names the field.
	Base, Sub string
	// Name is the field's name in the spec, unique among the fields.
	Name string
	Kind Kind
	// count is the length of an array, and first its first index.
	IsArray bool
	Count   *expr.Expr
	First   int64
	// isGuessed marks a count that the statement did not give.
	isGuessed bool
	// Size is the exact length of a string, when its introduction gave one.
	Size *expr.Expr
	// Untyped marks a field that was introduced with no noun such as "integer".
	Untyped bool
	// Indexed marks a name that came with a running index, as a_i does.
	Indexed bool
	// Index is that running index, such as "i+1".
	Index string
	// IsLong marks a number that may be beyond 64 bits, whose |x| is its number of digits.
	IsLong bool
	// Sketched marks a field that the wording only hinted at, as "the next lines hold the grid" does.
	Sketched bool
	// Aliases are further names, for "two lines hold the arrays a and b".
	Aliases []string
	Line    *Node
	Order   int
	Source  *statement.Sentence
}

// Ref names f as a whole.
func (f *Field) Ref() *expr.Expr { return &expr.Expr{Op: expr.OpVar, Var: f} }

// Rows is the innermost repeated block that holds f, or nil.
func (f *Field) Rows() *Node {
	for n := f.Line; n != nil; n = n.Parent {
		if n.Kind == Repeat {
			return n
		}
	}
	return nil
}

// IsScalar reports whether f is one integer on its line.
func (f *Field) IsScalar() bool { return f.Kind == Integer && !f.IsArray }

// IsText reports whether f is a string, or an array of words.
func (f *Field) IsText() bool { return f.Kind == Text }

// IsSequence reports whether f stands for many numbers: an array, or a column of rows.
func (f *Field) IsSequence() bool { return f.Kind == Integer && (f.IsArray || f.Rows() != nil) }

// Later is whichever of two fields comes later in the input. Either may be nil.
func Later(a, b *Field) *Field {
	if a == nil || b != nil && b.Order > a.Order {
		return b
	}
	return a
}

// FieldOf is the field that e itself names, or nil.
func FieldOf(e *expr.Expr) *Field {
	f, _ := e.Var.(*Field)
	return f
}

// String is the field's name in the spec.
func (f *Field) String() string { return f.Name }

// Element stands for any one value of a field.
func Element(f *Field) *expr.Expr {
	if f.IsArray {
		return &expr.Expr{Op: expr.OpVar, Var: f, Args: []*expr.Expr{{Op: expr.OpIndex}}}
	}
	return f.Ref()
}

// WholeOf drops the running index: the spec adds up an array by its bare name.
func WholeOf(e *expr.Expr) *expr.Expr {
	if e.Op == expr.OpVar {
		return FieldOf(e).Ref()
	}
	return e
}

// Total is the sum of e over its elements or rows.
func Total(e *expr.Expr) *expr.Expr {
	return &expr.Expr{Op: expr.OpTotal, Name: "sum", Args: []*expr.Expr{WholeOf(e)}}
}

// Mention is a formula that names f as the statement does.
func (f *Field) Mention() statement.Token {
	symbol := &expr.Expr{Op: expr.OpSymbol, Name: f.Base}
	if f.Sub != "" {
		symbol.Args = []*expr.Expr{{Op: expr.OpLiteral, Name: f.Sub}}
	}
	return statement.Token{Kind: statement.Math, Math: &tex.Formula{List: []*expr.Expr{symbol}}}
}
