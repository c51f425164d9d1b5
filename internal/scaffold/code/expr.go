package code

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/spec/syntax"
)

// operand is a translated expression. Its zero value stands for one that could not be translated.
type operand struct {
	code  string
	level level
	// value is set for a constant.
	value *big.Int
}

// level is how tightly an operand's outermost operator binds.
type level uint8

const (
	sumLevel level = iota
	productLevel
	powerLevel
	atomLevel
)

func atom(code string) operand { return operand{code: code, level: atomLevel} }

func (o operand) inside(outer level) string {
	if o.level < outer {
		return "(" + o.code + ")"
	}
	return o.code
}

// Expr translates an expression over the scope's variables. It is empty if that cannot be done.
func (s *Scope) Expr(e *syntax.Expr) string {
	return s.translator().operand(e).code
}

// translator turns expressions into code at one place in a spec.
type translator struct {
	*Scope
	// element is what i stands for in an array's bounds.
	element operand
}

func (s *Scope) translator() translator { return translator{Scope: s} }

func (t translator) operand(e *syntax.Expr) operand {
	switch e.Form {
	case syntax.FormNumber:
		if value, ok := new(big.Rat).SetString(e.Text); ok && value.IsInt() {
			return t.constant(value.Num())
		}
	case syntax.FormName:
		return t.name(e.Text)
	case syntax.FormOperator:
		if len(e.Args) == 1 {
			return t.negative(t.operand(e.Args[0]))
		}
		return t.binary(e.Text, t.operand(e.Args[0]), t.operand(e.Args[1]))
	case syntax.FormCall:
		return t.call(e)
	case syntax.FormElement:
		return t.elementOf(e)
	case syntax.FormString:
		return atom(t.language.Quote(e.Unquoted()))
	}
	return operand{}
}

func (t translator) one() operand { return t.constant(big.NewInt(1)) }

// constant writes a long round number as a power where the language has one.
func (t translator) constant(value *big.Int) operand {
	o := operand{code: value.String(), level: atomLevel, value: value}
	head := strings.TrimRight(o.code, "0")
	switch zeros := len(o.code) - len(head); {
	case t.language == CPP && value.BitLen() > 63:
		return operand{value: value}
	case t.language == Python && zeros > 5 && strings.TrimPrefix(head, "-") == "1":
		o.code, o.level = head+"0**"+strconv.Itoa(zeros), powerLevel
	}
	if value.Sign() < 0 {
		o.level = productLevel
	}
	return o
}

func (t translator) negative(o operand) operand {
	switch {
	case o.value != nil:
		return t.constant(new(big.Int).Neg(o.value))
	case o.code == "":
		return o
	}
	return operand{code: "-" + o.inside(powerLevel), level: productLevel}
}

func (t translator) binary(sign string, a, b operand) operand {
	if value := fold(sign, a.value, b.value); value != nil {
		return t.constant(value)
	}
	switch {
	case a.code == "" || b.code == "":
		return operand{}
	case (sign == "+" || sign == "-") && b.code == "0":
		return a
	case sign == "+" || sign == "-":
		return operand{code: a.code + " " + sign + " " + b.inside(productLevel), level: sumLevel}
	case sign == "^" && t.language == Python:
		return operand{code: a.inside(atomLevel) + "**" + b.inside(atomLevel), level: powerLevel}
	case sign == "^" && a.code == "2":
		return atom("(1LL << " + b.inside(productLevel) + ")")
	case sign == "^" && b.code == "2":
		return t.binary("*", a, a)
	case sign == "^":
		return atom("llroundl(powl(" + a.code + ", " + b.code + "))")
	case sign == "/":
		sign = t.language.pick("//", "/")
	}
	return operand{code: a.inside(productLevel) + " " + sign + " " + b.inside(powerLevel), level: productLevel}
}

// fold gives nil unless both are constants and the result is of a sane size.
func fold(sign string, a, b *big.Int) *big.Int {
	const longestPower = 256
	switch {
	case a == nil || b == nil:
	case sign == "+":
		return new(big.Int).Add(a, b)
	case sign == "-":
		return new(big.Int).Sub(a, b)
	case sign == "*":
		return new(big.Int).Mul(a, b)
	case sign == "/" && b.Sign() > 0:
		return new(big.Int).Div(a, b)
	case sign == "^" && b.IsUint64() && b.Uint64() <= longestPower/uint64(max(a.BitLen(), 1)):
		return new(big.Int).Exp(a, b, nil)
	}
	return nil
}

// reference is a variable in the current rows of the loops that are still open, with its rank there.
func (t translator) reference(name string) (v *Variable, code string, rank int) {
	if v = t.find(name); v == nil {
		return nil, "", 0
	}
	open := 0
	for open < len(v.loops) && slices.Contains(t.loops, v.loops[open]) {
		open++
	}
	return v, v.within(open), v.rank() - open
}

func (t translator) name(name string) operand {
	v, code, rank := t.reference(name)
	switch {
	case v != nil && rank == 0:
		return atom(code)
	case name == "i" && t.element.code != "":
		return t.element
	case (name == "i" || name == "row") && len(t.loops) > 0:
		return t.binary("+", atom(t.loops[len(t.loops)-1].index), t.one())
	}
	return operand{}
}

// elementOf takes an element of a list of numbers. Letters are left out, since C++ gives them another type.
func (t translator) elementOf(e *syntax.Expr) operand {
	v, code, rank := t.reference(e.Text)
	if v == nil || rank != 1 || v.kind != integer || len(e.Args) != 1 {
		return operand{}
	}
	first := t.one()
	if v.isArray {
		first = v.first
	}
	at := t.operand(e.Args[0])
	if head, ok := strings.CutSuffix(at.code, " + "+first.code); ok && at.level == sumLevel && first.value != nil {
		return atom(code + "[" + head + "]")
	}
	if at = t.binary("-", at, first); at.code == "" {
		return at
	}
	return atom(code + "[" + at.code + "]")
}

func (t translator) call(e *syntax.Expr) operand {
	if len(e.Args) == 1 && e.Text != "abs" && e.Text != "log2" || e.Text == "count" {
		return t.aggregate(e)
	}
	var args []string
	for _, arg := range e.Args {
		args = append(args, t.operand(arg).code)
	}
	list := strings.Join(args, ", ")
	switch {
	case slices.Contains(args, ""):
	case e.Text == "abs":
		return atom("abs(" + list + ")")
	case e.Text == "log2": // rounded down; query limits have it, and specs do not
		return atom(t.language.sprintf("((%s).bit_length() - 1)", "__lg((ll)(%s))", list))
	case e.Text == "min" || e.Text == "max":
		return atom(t.language.sprintf("%s(%s)", "%s<ll>({%s})", e.Text, list))
	}
	return operand{}
}

// aggregate is a function of one list. min and max are left out, which fail on an empty one.
func (t translator) aggregate(e *syntax.Expr) operand {
	v, code, rank := t.reference(e.Args[0].Text)
	if v == nil || e.Args[0].Form != syntax.FormName {
		return operand{}
	}
	isNumbers, isString := rank == 1 && v.kind == integer, rank == 0 && v.kind == text
	last := e.Args[len(e.Args)-1]
	switch counted := t.operand(last).code; {
	case e.Text == "len" && (isNumbers || isString):
		return atom(t.language.sprintf("len(%s)", "ll(%s.size())", code))
	case e.Text == "sum" && isNumbers:
		return atom(t.language.sprintf("sum(%s)", "accumulate(%[1]s.begin(), %[1]s.end(), 0LL)", code))
	case e.Text == "count" && isNumbers && counted != "":
		return atom(t.language.sprintf("%s.count(%s)", "count(%[1]s.begin(), %[1]s.end(), %[2]s)", code, counted))
	case e.Text == "count" && isString && len(last.Unquoted()) == 1:
		return atom(t.language.sprintf("%s.count(%s)", "count(%[1]s.begin(), %[1]s.end(), %[2]s[0])", code, counted))
	}
	return operand{}
}

// comparison translates a require. One whose i stands for every index is left out.
func (t translator) comparison(r *syntax.Require) condition {
	c := condition{text: strings.TrimPrefix(syntax.Heading(r), "require ")}
	var parts []string
	for i, relation := range r.Relations {
		left, right := t.operand(r.Operands[i]), t.operand(r.Operands[i+1])
		if left.code == "" || right.code == "" || indexes(r.Operands[i]) || indexes(r.Operands[i+1]) {
			return c
		}
		parts = append(parts, left.code+" "+string(relation)+" "+right.code)
	}
	c.code = strings.Join(parts, t.language.pick(" and ", " && "))
	if r.Or != nil {
		other := t.comparison(r.Or).code
		if other == "" {
			return condition{text: c.text}
		}
		c.code = t.language.sprintf("%s or %s", "(%s) || (%s)", c.code, other)
	}
	return c
}

// indexes reports whether it takes an element that may not exist, where the spec language asks nothing.
func indexes(e *syntax.Expr) bool {
	return e.Contains(func(part *syntax.Expr) bool {
		return part.Form == syntax.FormElement && part.Contains(func(at *syntax.Expr) bool {
			return at.Is(syntax.FormName, "i")
		})
	})
}
