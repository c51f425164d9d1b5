package compile

import (
	"cmp"
	"math/big"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// maxVariables keeps the analysis of a spec, which is cubic at worst, instant.
const maxVariables = 300

// Keywords lists the modifiers of an item: those that say how it is written, and the constraints.
func Keywords() []syntax.Keyword {
	return append(constraint.Keywords(),
		syntax.Keyword{Word: "first", Args: 1}, syntax.Keyword{Word: "length", Args: 2},
		syntax.Keyword{Word: "decimals", Args: 1}, syntax.Keyword{Word: "clock", Args: 1})
}

// line declares the items after those that the line's keyword declared.
func (c *compiler) line(given []*model.Variable, items []syntax.Item) *model.Line {
	l := &model.Line{Items: given}
	for _, item := range items {
		v := c.item(item)
		if v.OwnLength != nil {
			l.Items = append(l.Items, c.declare(v.OwnLength))
		}
		l.Items = append(l.Items, c.declare(v))
	}
	c.sites = append(c.sites, site{l, c.scope})
	return l
}

func (c *compiler) declare(v *model.Variable) *model.Variable {
	if len(c.spec.Vars) == maxVariables {
		syntax.Fail(v.At, "a spec has at most %d items; use an array or a repeat", maxVariables)
	}
	v.ID, v.Region, v.Loop = len(c.spec.Vars), c.region, c.loop
	c.spec.Vars = append(c.spec.Vars, v)
	c.names = &binding{variable: v, next: c.names}
	if v.SpansRows() {
		if c.repeat == nil || c.region != &c.repeat.Region {
			syntax.Fail(v.At, "this modifier of %s compares rows; "+
				"put the line directly inside a repeat, make it an array such as %[1]s[n], "+
				"or, for distinct, write `repeat n distinct %[1]s`", v.Name)
		}
		c.repeat.Columns = append(c.repeat.Columns, v)
	}
	return v
}

func (c *compiler) item(item syntax.Item) *model.Variable {
	v := &model.Variable{Name: item.Name, At: cmp.Or(item.At, c.at), Modifiers: item.Modifiers}
	if literal, ok := item.Values.(syntax.Literal); ok {
		v.Name, v.Same = "the literal", len(item.Modifiers) > 0 // it can have no other
		setSymbols(v, model.KindWord, []string{word(literal.Word)})
		return v
	}
	c.checkName(v)
	if item.First != nil {
		v.FirstIndex = c.Number(item.First)
		v.Length = model.Binary(model.OpSub, c.Number(item.Last), v.FirstIndex.Plus(-1))
	} else if item.Last != nil {
		v.FirstIndex, v.Length = model.Constant(1), c.Number(item.Last)
	}
	constraints := c.values(v, item.Values)
	for _, m := range item.Modifiers {
		if c.inOutput && c.outputModifier(v, m) {
			continue
		}
		if len(m.Args) != syntax.FindKeyword(c.keywords, m).Args {
			constraint.Refuse(v, m)
		}
		if !c.notation(v, item.Values, m) {
			constraints = append(constraints, m)
		}
	}
	// A range waits until now, because `decimals` changes its meaning.
	if bounds, ok := item.Values.(syntax.Range); ok {
		v.Lo, v.Hi = c.bound(v, bounds.Lo), c.bound(v, bounds.Hi)
	}
	if v.Clock > 0 {
		v.Lo = model.Binary(model.OpMax, v.Lo, model.Constant(0))
	}
	if v.Kind == model.KindLetter && !v.IsList() {
		c.anyLength(v)
	}
	constraint.Apply(v, constraints, c.scope)
	narrowSet(v)
	return v
}

func (c *compiler) checkName(v *model.Variable) {
	if !syntax.IsName(v.Name) {
		syntax.Fail(v.At, "%q is not a name; use letters, digits and underscores", v.Name)
	}
	for b := c.names; b != c.siblings; b = b.next {
		if b.over == nil && b.variable.Name == v.Name {
			syntax.Fail(v.At, "%s is already declared on line %d; choose another name", v.Name, b.variable.At.Line)
		}
	}
}

// values sets what the variable may hold, unless that is a range. It returns the constraints that this implies.
func (c *compiler) values(v *model.Variable, values syntax.Values) []syntax.Modifier {
	switch values := values.(type) {
	case syntax.Letters:
		setSymbols(v, model.KindLetter, alphabet(values.Alphabet))
	case syntax.Any:
		anyOf(v, values.Word)
	case syntax.Set:
		c.set(v, values.Members)
	case syntax.Digits:
		setSymbols(v, model.KindLetter, strings.Split("0123456789", ""))
		if values.Length != nil {
			c.ownLength(v, values.Length.Lo, values.Length.Hi)
		}
		return []syntax.Modifier{{At: v.At, Word: "digits"}}
	case syntax.Permutation:
		v.Lo, v.Hi = model.Constant(1), v.Length
		if !v.IsList() && c.repeat != nil {
			v.Hi = c.repeat.Count
		}
		return []syntax.Modifier{{At: v.At, Word: "permutation"}}
	}
	return nil
}

// notation applies a modifier that says how the item is written. It is false for any other.
func (c *compiler) notation(v *model.Variable, values syntax.Values, m syntax.Modifier) bool {
	_, isLetters := values.(syntax.Letters)
	isLetters = isLetters || values.String() == String
	_, isRange := values.(syntax.Range)
	isPlainRange := isRange && v.Kind == model.KindInteger && v.Clock == 0
	switch {
	case m.Word == "first" && isLetters:
		v.Hi = model.Binary(model.OpMin, v.Hi, c.Number(m.Args[0]).Plus(-1))
	case m.Word == "length" && isLetters && !v.IsList():
		c.ownLength(v, m.Args[0], m.Args[1])
	case m.Word == "decimals" && isPlainRange:
		c.decimals(v, m.Args[0])
	case m.Word == "clock" && isPlainRange:
		v.Clock = clockParts(m.Args[0])
	case m.Word == "first" || m.Word == "length" || m.Word == "decimals" || m.Word == "clock":
		constraint.Refuse(v, m)
	default:
		return false
	}
	return true
}

func (c *compiler) bound(v *model.Variable, s *syntax.Expr) *model.Expr {
	sc := c.scope
	sc.hasIndex = v.IsList()
	if v.Kind != model.KindReal {
		return sc.Number(s)
	}
	unit := arith.PowerOfTen(v.Decimals)
	var scaled *model.Expr
	if value := literal(s); value == nil {
		scaled = model.Binary(model.OpMul, sc.Number(s), model.Constant(unit))
	} else if value.Mul(value, big.NewRat(unit, 1)).IsInt() {
		scaled = model.WideConstant(value.Num())
	} else {
		syntax.Fail(s.Start(), "this bound has more than %d decimals; raise `decimals`", v.Decimals)
	}
	if scaled.Wide != nil {
		syntax.Fail(s.Start(), "this bound with %d decimals has more than 18 digits; lower `decimals`", v.Decimals)
	}
	return scaled
}

func (c *compiler) ownLength(v *model.Variable, lo, hi *syntax.Expr) {
	v.OwnLength = &model.Variable{Name: "len(" + v.Name + ")", At: v.At, Hidden: true}
	// An empty string leaves no token to be read.
	v.OwnLength.Lo, v.OwnLength.Hi = model.Binary(model.OpMax, c.Number(lo), model.Constant(1)), c.Number(hi)
	v.FirstIndex, v.Length = model.Constant(1), model.Scalar(v.OwnLength)
}

// anyLength is for a string that is given none.
func (c *compiler) anyLength(v *model.Variable) {
	if !c.inOutput {
		syntax.Fail(v.At, `the string %s needs a length; write %[1]s[n] "a-z" or %[1]s "a-z" length 1..100`, v.Name)
	}
	c.ownLength(v, syntax.Number(1), syntax.Name(Infinity))
}

func (c *compiler) decimals(v *model.Variable, count *syntax.Expr) {
	e := c.Number(count)
	if e.Op != model.OpConstant || e.Value < 1 || e.Value > 18 {
		syntax.Fail(count.Start(), "the number of decimals is a constant from 1 to 18; write it as in `decimals 6`")
	}
	v.Kind, v.Decimals = model.KindReal, int(e.Value)
}

func clockParts(format *syntax.Expr) int {
	if format.Form != syntax.FormString || !lists.Among(strings.ToLower(format.Text), "hh:mm mm:ss hh:mm:ss") {
		syntax.Fail(format.Start(),
			`a clock shows "hh:mm", "mm:ss" or "hh:mm:ss"; write it as in x 0..1439 clock "hh:mm"`)
	}
	return strings.Count(format.Text, ":") + 1
}
