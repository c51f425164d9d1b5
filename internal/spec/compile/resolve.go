package compile

import (
	"math/big"
	"slices"
	"strings"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// binding is a link in the chain of names known at some line, the newest first.
type binding struct {
	variable *model.Variable
	over     *model.Region // set once the variable's block has ended
	next     *binding
}

// scope turns syntax into expressions at one place in the spec.
type scope struct {
	spec     *model.Spec
	names    *binding
	repeat   *model.Loop // the innermost loop other than the cases
	hasIndex bool        // i is a list's index here, not the row
	sumLists bool        // a bare list means its sum
	inOutput bool
}

func (sc scope) find(name string) *binding {
	var ended *binding
	for b := sc.names; b != nil; b = b.next {
		switch {
		case b.variable.Name != name:
		case b.over == nil:
			return b
		case ended == nil:
			ended = b
		}
	}
	return ended
}

// Number resolves an expression whose value must fit in 64 bits.
func (sc scope) Number(s *syntax.Expr) *model.Expr {
	e := sc.resolve(s)
	if e.Wide != nil {
		syntax.Fail(s.Start(), tooLarge)
	}
	return e
}

// List resolves a name that stands for many values.
func (sc scope) List(name *syntax.Expr) *model.Expr { return sc.list(model.OpLength, name) }

// Rows is the count of the innermost repeat, or nil.
func (sc scope) Rows() *model.Expr {
	if sc.repeat == nil {
		return nil
	}
	return sc.repeat.Count
}

func (sc scope) resolve(s *syntax.Expr) *model.Expr {
	switch s.Form {
	case syntax.FormOperator:
		return sc.operator(s)
	case syntax.FormCall:
		return sc.call(s)
	case syntax.FormElement:
		e := sc.list(model.OpElement, &syntax.Expr{At: s.At, Form: syntax.FormName, Text: s.Text})
		e.Left = sc.Number(s.Args[0])
		e.UsesIndex = e.Left.UsesIndex
		return e
	case syntax.FormString:
		return model.Constant(model.SymbolCode(s.Unquoted()))
	case syntax.FormNumber:
		value := literal(s)
		if !value.IsInt() {
			syntax.Fail(s.At, "%s is not a whole number; a real is written `x 0.5..1 decimals 6`", s.Text)
		}
		return model.WideConstant(value.Num())
	default:
		return sc.name(s)
	}
}

func (sc scope) operator(s *syntax.Expr) *model.Expr {
	if len(s.Args) == 1 {
		return model.Binary(model.OpSub, model.Constant(0), sc.resolve(s.Args[0]))
	}
	op := model.OpAdd + model.Op(strings.Index(model.Signs, s.Text))
	left, right := sc.resolve(s.Args[0]), sc.resolve(s.Args[1])
	if right.Op == model.OpConstant && model.IsUndefined(op, big.NewInt(right.Value).Sign()) {
		syntax.Fail(s.At, "this divides by zero or has a negative exponent; correct it (a small real is written 1e-6)")
	}
	return model.Binary(op, left, right)
}

func (sc scope) name(s *syntax.Expr) *model.Expr {
	name := s.Text
	if name == Infinity && sc.inOutput {
		return model.Constant(model.Unbounded)
	}
	b := sc.find(name)
	if b == nil || b.over != nil {
		switch {
		case name == "i" && sc.hasIndex:
			return &model.Expr{Op: model.OpIndex, UsesIndex: true}
		case (name == "i" || name == "row") && sc.repeat != nil:
			return &model.Expr{Op: model.OpRow, Loop: sc.repeat}
		}
	}
	b = sc.lookUp(s)
	switch {
	case b.over != nil:
		syntax.Fail(s.At, "%s belongs to a block that has ended; "+
			"indent this line into it, or use sum(%[1]s), min(%[1]s) or max(%[1]s)", name)
	case b.variable.Kind == model.KindLetter:
		syntax.Fail(s.At, `%s is a string; use len(%[1]s), count(%[1]s,"a") or %[1]s[1]`, name)
	case b.variable.IsList() && sc.sumLists:
		return sc.list(model.OpSum, s)
	case b.variable.IsList():
		syntax.Fail(s.At, "%s is an array; use %[1]s[i], sum(%[1]s), min(%[1]s) or max(%[1]s)", name)
	}
	return model.Scalar(b.variable)
}

func (sc scope) lookUp(s *syntax.Expr) *binding {
	if s.Form != syntax.FormName {
		syntax.Fail(s.Start(), "expected the name of an array, a string or a repeat's variable; write it as in sum(a)")
	}
	b := sc.find(s.Text)
	if b == nil {
		syntax.Fail(s.At, "%s is not declared before this point; declare it first, "+
			"or compare with a later variable in a `require` line below both", s.Text)
	}
	if b.variable.Kind == model.KindReal {
		syntax.Fail(s.At, "%s is a real, and expressions are whole numbers; use constant bounds instead", s.Text)
	}
	return b
}

// list resolves an operation on all the values behind a name.
func (sc scope) list(op model.Op, s *syntax.Expr) *model.Expr {
	if s.Is(syntax.FormCall, "len") && op != model.OpLength {
		return sc.lengths(op, s)
	}
	b := sc.lookUp(s)
	v := b.variable
	if b.over == nil && !v.IsList() {
		syntax.Fail(s.At, "%s is a single value here; to span a repeat's rows, put this line after the repeat", v.Name)
	}
	if v.IsSymbolic() && (op == model.OpSum || op == model.OpLeast || op == model.OpGreatest) {
		syntax.Fail(s.At, `%s holds no numbers; use len(%[1]s) or count(%[1]s,"a")`, v.Name)
	}
	sc.spec.Aggregates++
	return &model.Expr{Op: op, Variable: v, Over: b.over, Slot: sc.spec.Aggregates - 1}
}

// lengths resolves sum(len(s)), min(len(s)) and max(len(s)) after a repeat.
func (sc scope) lengths(op model.Op, s *syntax.Expr) *model.Expr {
	b := sc.lookUp(s.Args[0])
	if b.variable.OwnLength == nil || b.over == nil {
		if op != model.OpSum {
			syntax.Fail(s.At, "this needs a string declared with `length` in a repeat above; "+
				"otherwise use its length's own variable")
		}
		return sc.list(model.OpLength, s.Args[0])
	}
	sc.spec.Aggregates++
	return &model.Expr{Op: op, Variable: b.variable.OwnLength, Over: b.over, Slot: sc.spec.Aggregates - 1}
}

func (sc scope) call(s *syntax.Expr) *model.Expr {
	name := s.Text
	switch many := len(s.Args) > 1; {
	case !syntax.IsFunction(name):
		syntax.Fail(s.At, "`%s` is not a function", name)
	case name == "count" && len(s.Args) == 2:
		return sc.count(s)
	case name == "count" || name == "gcd" && !many:
		syntax.Fail(s.At, `%s takes two arguments; write it as in count(s,"1") or gcd(a,b)`, name)
	case many:
		return sc.extreme(s)
	case name == "abs":
		return model.Binary(model.OpGCD, sc.resolve(s.Args[0]), model.Constant(0)) // gcd(x, 0) is |x|
	case name == "len":
		return sc.length(s.Args[0])
	}
	aggregates := map[string]model.Op{"sum": model.OpSum, "min": model.OpLeast, "max": model.OpGreatest}
	return sc.list(aggregates[name], s.Args[0])
}

func (sc scope) extreme(s *syntax.Expr) *model.Expr {
	op, ok := map[string]model.Op{"min": model.OpMin, "max": model.OpMax, "gcd": model.OpGCD}[s.Text]
	if !ok {
		syntax.Fail(s.At, "%s takes one argument; remove the others", s.Text)
	}
	result := sc.resolve(s.Args[0])
	for _, arg := range s.Args[1:] {
		result = model.Binary(op, result, sc.resolve(arg))
	}
	return result
}

func (sc scope) length(s *syntax.Expr) *model.Expr {
	e := sc.list(model.OpLength, s)
	switch {
	case e.Variable.OwnLength == nil:
		return e
	case e.Over == nil:
		return model.Scalar(e.Variable.OwnLength)
	}
	e.Op, e.Variable = model.OpSum, e.Variable.OwnLength
	return e
}

func (sc scope) count(s *syntax.Expr) *model.Expr {
	e, what := sc.list(model.OpCount, s.Args[0]), s.Args[1]
	v := e.Variable
	if v.IsSymbolic() != (what.Form == syntax.FormString) {
		syntax.Fail(what.Start(), `letters and words are counted in quotes and numbers without; `+
			`write count(s,"1") or count(a,1)`)
	}
	if !v.IsSymbolic() {
		e.Left = sc.Number(what)
		e.UsesIndex = e.Left.UsesIndex
		return e
	}
	wanted := []string{what.Unquoted()}
	if v.Kind == model.KindLetter {
		wanted = alphabet(what)
	}
	for _, symbol := range v.Symbols {
		e.Counted = append(e.Counted, slices.Contains(wanted, symbol))
	}
	if !slices.Contains(e.Counted, true) {
		syntax.Fail(what.At, "%s never holds %s; add it to the declaration of %[1]s", v.Name, what)
	}
	return e
}

// knows reports whether every name in s is declared in a block that is still open.
func (sc scope) knows(s *syntax.Expr) bool {
	if s.Form == syntax.FormName || s.Form == syntax.FormElement {
		if b := sc.find(s.Text); b == nil || b.over != nil {
			return false
		}
	}
	return !slices.ContainsFunc(s.Args, func(arg *syntax.Expr) bool { return !sc.knows(arg) })
}

// indexesFreely reports whether s has an i that stands for every index. Inside a repeat,
// i is the row unless it indexes something declared in that repeat.
func (sc scope) indexesFreely(s *syntax.Expr) bool {
	if s.Form == syntax.FormElement && usesName(s.Args[0], "i") {
		if b := sc.find(s.Text); b != nil && (sc.repeat == nil || b.variable.ID >= sc.repeat.FirstVar) {
			return true
		}
	}
	return slices.ContainsFunc(s.Args, sc.indexesFreely)
}

func usesName(s *syntax.Expr, name string) bool {
	return s.Contains(func(part *syntax.Expr) bool { return part.Is(syntax.FormName, name) })
}

const tooLarge = "this number does not fit in 64 bits; for a long number write `x digits 1..100`"

// literal is the value of a possibly negated number, and nil for anything else.
func literal(s *syntax.Expr) *big.Rat {
	if s.Form == syntax.FormOperator && len(s.Args) == 1 {
		if value := literal(s.Args[0]); value != nil {
			return value.Neg(value)
		}
	}
	if s.Form != syntax.FormNumber {
		return nil
	}
	_, exponent, _ := strings.Cut(strings.ToLower(s.Text), "e")
	if len(exponent) <= 3 && len(s.Text) <= 100 {
		if value, ok := new(big.Rat).SetString(s.Text); ok {
			return value
		}
	}
	syntax.Fail(s.At, tooLarge)
	return nil
}
