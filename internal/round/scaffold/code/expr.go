package code

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// operand is a translated expression. Its zero value stands for one that could not be translated.
type operand struct {
	code  string
	level level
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

// translator turns expressions into code at one place in a spec.
type translator struct {
	*Scope
	// element is what i stands for in an array's bounds.
	element operand
}

func (s *Scope) translator() translator { return translator{Scope: s} }

func (t translator) operand(e *model.Expr) operand {
	switch e.Op {
	case model.OpConstant:
		return t.constant(e)
	case model.OpIndex:
		return t.element
	case model.OpRow:
		return t.binary("+", atom(t.loops[len(t.loops)-1].index), atom("1"))
	case model.OpScalar:
		return t.scalar(e.Variable)
	case model.OpElement:
		return t.elementOf(e)
	case model.OpLength, model.OpSum, model.OpLeast, model.OpGreatest, model.OpCount:
		return t.aggregate(e)
	}
	a, b := t.operand(e.Left), t.operand(e.Right)
	switch {
	case a.code == "" || b.code == "" || e.Op == model.OpGCD && b.code != "0":
		return operand{}
	case e.Op == model.OpGCD:
		return atom("abs(" + a.code + ")")
	case e.Op == opLog2:
		return atom(t.language.sprintf("((%s).bit_length() - 1)", "__lg((ll)(%s))", a.code))
	case e.Op == model.OpMin:
		return atom(t.language.sprintf("min(%s, %s)", "min<ll>({%s, %s})", a.code, b.code))
	case e.Op == model.OpMax:
		return atom(t.language.sprintf("max(%s, %s)", "max<ll>({%s, %s})", a.code, b.code))
	}
	return t.binary(string(model.Signs[e.Op-model.OpAdd]), a, b)
}

// constant writes a long round number as a power where the language has one.
func (t translator) constant(e *model.Expr) operand {
	o := atom(strconv.FormatInt(e.Value, 10))
	if e.Wide != nil {
		o.code = t.language.pick(e.Wide.String(), "")
	}
	if e.Wide == nil && e.Value == math.MinInt64 {
		o.code = t.language.pick(o.code, "LLONG_MIN") // its digits alone do not fit
	}
	head := strings.TrimRight(o.code, "0")
	if zeros := len(o.code) - len(head); t.language == Python && zeros > 5 && strings.TrimPrefix(head, "-") == "1" {
		o.code, o.level = head+"0**"+strconv.Itoa(zeros), powerLevel
	}
	if e.Value < 0 {
		o.level = productLevel
	}
	return o
}

func (t translator) binary(sign string, a, b operand) operand {
	if sign == "+" || sign == "-" {
		return sum(sign, a, b)
	}
	switch {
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

// sum drops what the compiler's arithmetic leaves behind, as in n - 0, n + -1 and n - 1 + 1.
func sum(sign string, a, b operand) operand {
	opposite := map[string]string{"+": "-", "-": "+"}
	if number, err := strconv.Atoi(b.code); err == nil && number < 0 {
		sign, b = opposite[sign], atom(b.code[1:])
	}
	head, cancels := strings.CutSuffix(a.code, " "+opposite[sign]+" "+b.code)
	switch {
	case a.code == "" || b.code == "":
		return operand{}
	case b.code == "0":
		return a
	case a.code == "0" && sign == "-":
		return operand{code: "-" + b.inside(powerLevel), level: productLevel}
	case cancels && a.level == sumLevel && b.level == atomLevel:
		return operand{code: head, level: sumLevel}
	}
	return operand{code: a.code + " " + sign + " " + b.inside(productLevel), level: sumLevel}
}

// reference is a variable in the current rows of the loops that are still open, with its rank there.
func (t translator) reference(of *model.Variable) (v *Variable, code string, rank int) {
	if v = t.variables[of.ID]; v == nil {
		return nil, "", 0
	}
	open := 0
	for open < len(v.loops) && slices.Contains(t.loops, v.loops[open]) {
		open++
	}
	return v, v.within(open), v.rank() - open
}

func (t translator) scalar(of *model.Variable) operand {
	if of.Hidden { // the length of the string that follows it
		return t.aggregate(&model.Expr{Op: model.OpLength, Variable: t.spec.Vars[of.ID+1]})
	}
	if v, code, rank := t.reference(of); v != nil && rank == 0 && v.kind == integer {
		return atom(code)
	}
	return operand{}
}

// elementOf takes an element of a list of numbers. Letters are left out, since C++ gives them another type.
func (t translator) elementOf(e *model.Expr) operand {
	v, code, rank := t.reference(e.Variable)
	if v == nil || rank != 1 || v.kind != integer {
		return operand{}
	}
	first := cmp.Or(e.Variable.FirstIndex, model.Constant(1))
	if at := t.operand(model.Binary(model.OpSub, e.Left, first)).code; at != "" {
		return atom(code + "[" + at + "]")
	}
	return operand{}
}

// aggregate is a function of one list. min and max are left out, which fail on an empty one.
func (t translator) aggregate(e *model.Expr) operand {
	v, code, rank := t.reference(e.Variable)
	if v == nil {
		return operand{}
	}
	isNumbers, isString := rank == 1 && v.kind == integer, rank == 0 && e.Variable.Kind == model.KindLetter
	letter := slices.Index(e.Counted, true)
	switch {
	case e.Op == model.OpLength && (isNumbers || isString):
		return atom(t.language.sprintf("len(%s)", "ll(%s.size())", code))
	case e.Op == model.OpSum && isNumbers:
		return atom(t.language.sprintf("sum(%s)", "accumulate(%[1]s.begin(), %[1]s.end(), 0LL)", code))
	case e.Op == model.OpCount && isNumbers && t.operand(e.Left).code != "":
		return atom(t.language.sprintf("%s.count(%s)", "count(%[1]s.begin(), %[1]s.end(), %[2]s)", code,
			t.operand(e.Left).code))
	case e.Op == model.OpCount && isString && !slices.Contains(e.Counted[letter+1:], true):
		return atom(t.language.sprintf("%s.count(%s)", "count(%[1]s.begin(), %[1]s.end(), %[2]s[0])", code,
			t.language.Quote(e.Variable.Symbols[letter])))
	}
	return operand{}
}

// comparison translates a require. One that takes an element by i is left out, as that element may not exist.
func (t translator) comparison(r *model.Condition) condition {
	c := condition{text: strings.TrimPrefix(r.Text, "require ")}
	left, right := t.side(r.Left, r.Right), t.side(r.Right, r.Left)
	byRow := func(e *model.Expr) bool {
		return e.Op == model.OpElement && e.Left.Contains(func(at *model.Expr) bool { return at.Op == model.OpRow })
	}
	if left != "" && right != "" && !r.Contains(byRow) {
		c.code = left + " " + string(syntax.Relations()[r.Relation]) + " " + right
	}
	return c
}

// side gives a word as text, where the spec has a number for it.
func (t translator) side(e, other *model.Expr) string {
	isWord := func(e *model.Expr) bool { return e.Op == model.OpScalar && e.Variable.Kind == model.KindWord }
	switch {
	case isWord(e):
		_, code, _ := t.reference(e.Variable)
		return code
	case !isWord(other):
		return t.operand(e).code
	}
	for _, word := range other.Variable.Symbols {
		if e.Op == model.OpConstant && e.Value == model.SymbolCode(word) {
			return t.language.Quote(word)
		}
	}
	return ""
}
