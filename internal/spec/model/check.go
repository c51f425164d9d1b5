package model

import (
	"fmt"
	"strings"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/sets"
	"cfabs/internal/spec/syntax"
)

// MaxValues is the most numbers and letters in a generated input, and the most rows that
// an input may have beyond one for each byte.
const MaxValues = 16 << 20

// Checker is the one judge of validity, of inputs and of outputs. With a text it fills the columns as it goes;
// without, it checks the columns that are there.
type Checker struct {
	*State
	Tokens Scanner
	// LoadsInRange says that the dialect holds each value to its range, which spares a second pass.
	LoadsInRange bool
	dialect      Dialect // nil without a text
	rowsLeft     int64   // a repeat of blank lines would otherwise never end
	lineAt       int     // the offset of the latest line
}

// Dialect is what differs between the text of an input and that of an output.
type Dialect interface {
	// Load adds the values of a variable's next occurrence to its column.
	Load(v *Variable, length int64) *Fault
	// Choose reads the branch that the text takes.
	Choose(c *Choice) *Fault
	// Quote shows a token, or the end of the text, in a message.
	Quote(token []byte) string
}

// NewChecker begins to read a text.
func NewChecker(st *State, text []byte, d Dialect) *Checker {
	return &Checker{State: st, Tokens: Scanner{Text: text}, dialect: d, rowsLeft: int64(len(text)) + MaxValues}
}

// Fault is why a text is invalid, at an offset in it.
type Fault struct {
	Offset int
	// Wanted, if not empty, is what should stand there, and Detail then what does.
	Wanted, Detail string
	// SpecLine is zero where the detail has no need of it.
	SpecLine int
	// Unmet is the require that does not hold, if that is the fault.
	Unmet *Condition
}

// Faultf makes a fault with nothing but a detail.
func Faultf(offset int, format string, args ...any) *Fault {
	return &Fault{Offset: offset, Detail: fmt.Sprintf(format, args...)}
}

// Mismatch makes the fault of finding one thing where another is wanted.
func Mismatch(offset int, wanted, found string) *Fault {
	return &Fault{Offset: offset, Wanted: wanted, Detail: found}
}

// Message leaves the places out.
func (f *Fault) Message() string {
	if f.Wanted == "" {
		return f.Detail
	}
	return "expected " + f.Wanted + ", found " + f.Detail
}

func (f *Fault) of(at syntax.Position) *Fault {
	f.SpecLine = at.Line
	return f
}

const undefinedMessage = "line %d of the spec divides by zero or asks for an element that is not there"

// whole checks all the statements, and the caps, whose limits are known by then.
func (c *Checker) whole() *Fault {
	if problem := c.Block(c.Spec.Body); problem != nil {
		return problem
	}
	for index, sum := range c.Spec.Caps {
		if total := c.Totals[index]; total > c.Eval(sum.Limit) {
			return Faultf(c.lineAt, "the total is %d, which breaks `%s` (spec line %d)", total, sum.Text, sum.At.Line)
		}
	}
	return nil
}

// Block checks some statements from where the state stands.
func (c *Checker) Block(body []Statement) *Fault {
	for _, s := range body {
		var problem *Fault
		switch s := s.(type) {
		case *Line:
			problem = c.line(s)
		case *Loop:
			problem = c.loop(s)
		case *Choice:
			problem = c.choice(s)
		case *Condition:
			problem = c.require(s)
		case *Charge:
			c.Totals[s.Cap] = arith.Add(c.Totals[s.Cap], c.Eval(s.Term))
		}
		if problem != nil {
			return problem
		}
	}
	return nil
}

func (c *Checker) require(r *Condition) *Fault {
	if c.Holds(r) {
		return nil
	}
	where := ""
	if r.Every != nil {
		where = fmt.Sprintf(" at i = %d", c.Index)
	}
	if !r.HasAlternatives {
		where += fmt.Sprintf(": the sides are %d and %d", c.Eval(r.Left), c.Eval(r.Right))
	}
	problem := Faultf(c.lineAt, "`%s` (spec line %d) does not hold%s", r.Text, r.At.Line, where)
	problem.Unmet = r
	return problem
}

func (c *Checker) line(l *Line) *Fault {
	c.lineAt = c.Tokens.Upcoming()
	for _, v := range l.Items {
		start := c.Tokens.Upcoming()
		c.Undefined = false
		problem := c.item(v, start)
		if c.Undefined {
			return Faultf(start, undefinedMessage, v.At.Line)
		}
		if problem != nil {
			return problem
		}
	}
	return nil
}

func (c *Checker) item(v *Variable, start int) *Fault {
	length := int64(1)
	if v.IsList() {
		if length = c.Eval(v.Length); length < 0 {
			return Mismatch(c.Tokens.From, "a length that is not negative for "+v.Name, fmt.Sprint(length))
		}
	}
	if c.dialect != nil {
		if problem := c.dialect.Load(v, length); problem != nil {
			return problem
		}
		c.Seal(v)
	}
	if !c.Advance(v) || int64(len(c.Latest(v))) != length {
		return Faultf(start, "%s does not have %d values", v.Name, length)
	}
	at, message := c.outOfBounds(v)
	if message == "" && v.IsList() {
		at, message = c.Disorder(v, c.Latest(v))
	}
	switch {
	case message == "":
		return nil
	case c.dialect != nil && v.Kind != KindLetter:
		start = c.Tokens.skip(start, at)
	default:
		start += at
	}
	return Faultf(start, "%s", message).of(v.At)
}

// LoadString adds the letters of the next token to a string's column. An empty string has no token.
func (c *Checker) LoadString(v *Variable, length int64) *Fault {
	if length == 0 {
		return nil
	}
	token := c.Tokens.Next()
	if int64(len(token)) != length {
		found := c.dialect.Quote(token)
		if len(token) > 0 {
			found = fmt.Sprintf("%d in %s", len(token), found)
		}
		return Mismatch(c.Tokens.From, fmt.Sprintf("%d characters for %s", length, v.Name), found)
	}
	allowed := int16(max(0, c.Eval(v.Hi)+1))
	for at, letter := range token {
		if index := v.Letters[letter]; index == 0 || index > allowed {
			wanted := fmt.Sprintf("%s for character %d of %s", oneOf(v.Symbols[:allowed]), at+1, v.Name)
			return Mismatch(c.Tokens.From+at, wanted, fmt.Sprintf("%q", token[at:at+1]))
		}
		c.Push(v, int64(v.Letters[letter]-1))
	}
	return nil
}

func oneOf(letters []string) string {
	if len(letters) == '~'-' ' {
		return "a visible ASCII character"
	}
	return "one of " + syntax.Alphabet(strings.Join(letters, "")).String()
}

func (c *Checker) outOfBounds(v *Variable) (at int, message string) {
	var d Domain
	indexed, restricted := v.Indexed(), v.restricted()
	if c.LoadsInRange && !restricted {
		return 0, ""
	}
	for at, value := range c.Latest(v) {
		if indexed {
			c.Index = c.Eval(v.FirstIndex) + int64(at)
		}
		if indexed || at == 0 {
			d = c.bounds(v)
		}
		if value < d.Lo || value > d.Hi {
			if v.IsSymbolic() {
				return at, v.Name + " holds an unknown symbol"
			}
			return at, fmt.Sprintf("%s is %s, outside %s..%s",
				c.Label(v, at), v.Show(value), v.Show(d.Lo), v.Show(d.Hi))
		}
		if restricted && v.Objection(value) != "" {
			return at, fmt.Sprintf("%s is %s, which is not %s", c.Label(v, at), v.Show(value), v.Objection(value))
		}
	}
	return 0, ""
}

// Disorder finds where a list, or a single value's column, breaks a constraint.
func (st *State) Disorder(v *Variable, values []int64) (at int, message string) {
	for _, rule := range v.Constraints {
		if at, message := rule.Check(st, v, values); message != "" {
			return at, message
		}
	}
	return 0, ""
}

// Label names a variable, or the element at an offset in a list.
func (c *Checker) Label(v *Variable, at int) string {
	if !v.IsList() {
		return v.Name
	}
	return fmt.Sprintf("%s[%d]", v.Name, c.Eval(v.FirstIndex)+int64(at))
}

func (c *Checker) loop(l *Loop) *Fault {
	start := c.Tokens.Upcoming()
	c.Undefined = false
	count := c.Eval(l.Count)
	if c.Undefined {
		return Faultf(start, undefinedMessage, l.At.Line)
	}
	if count < 0 {
		return Mismatch(c.lineAt, "a number of rows that is not negative", fmt.Sprint(count)).of(l.At)
	}
	c.Enter(&l.Region)
	var point Checkpoint
	var hashes []int64
	var offsets []int32
	keepOffsets := c.dialect != nil && (l.Distinct || l.Graph != nil || l.Columns != nil)
	for row := range count {
		c.rowsLeft--
		isEndless := row == 1 && count > c.rowsLeft && c.dialect != nil && c.Tokens.Upcoming() == start
		if c.rowsLeft < 0 || isEndless {
			return Mismatch(start, "a number of rows that a text can hold", fmt.Sprint(count)).of(l.At)
		}
		if keepOffsets {
			offsets = append(offsets, int32(c.Tokens.Upcoming()))
		}
		if l.Distinct {
			c.Save(&point, &l.Region)
		}
		c.Rows[l.NestingDepth] = row + 1
		if problem := c.Block(l.Body); problem != nil {
			return problem
		}
		if l.Distinct {
			hashes = append(hashes, c.RowHash(l, &point))
		}
	}
	row, message := c.acrossRows(l, hashes)
	if message == "" {
		return nil
	}
	if row < len(offsets) {
		start = int(offsets[row])
	}
	return Faultf(start, "%s", message).of(l.At)
}

func (c *Checker) acrossRows(l *Loop, hashes []int64) (row int, message string) {
	if row := sets.FirstRepeat(hashes); row >= 0 {
		return row, "this row repeats an earlier one"
	}
	if l.Noncollinear {
		if row := sets.FirstCollinear(c.Since(&l.Region, l.Key[0]), c.Since(&l.Region, l.Key[1])); row >= 0 {
			return row, "this point lies on a line with two earlier ones"
		}
	}
	for _, v := range l.Columns {
		values := c.Since(&l.Region, v)
		if !v.IsList() {
			if row, message := c.Disorder(v, values); message != "" {
				return row, message
			}
		} else if at := sets.FirstRepeat(values); at >= 0 {
			row := c.rowOf(l, v, len(values)-at)
			return row, fmt.Sprintf("%s repeats the value %s of an earlier row", v.Name, v.Show(values[at]))
		}
	}
	if g := l.Graph; g != nil {
		return g.Flaw(c.Eval(g.Vertices), c.Since(&l.Region, g.From), c.Since(&l.Region, g.To))
	}
	return 0, ""
}

// rowOf is the row of a finished loop that holds the list's value fromEnd places before its end.
func (c *Checker) rowOf(l *Loop, v *Variable, fromEnd int) int {
	at := c.Cursors[v.ID]
	row := int(c.Rows[l.NestingDepth]) - 1
	for previous := at.Occurrences - 2; row > 0 && int(c.Columns[v.ID].Ends[previous]) > at.To-fromEnd; previous-- {
		row--
	}
	return row
}

func (c *Checker) choice(ch *Choice) *Fault {
	c.Enter(&ch.Region)
	if c.dialect != nil {
		return c.dialect.Choose(ch)
	}
	if !c.Advance(ch.Taken) || uint64(c.Scalar(ch.Taken)) >= uint64(len(ch.Branches)) {
		return Faultf(0, "no branch of spec line %d is taken", ch.At.Line)
	}
	return c.Block(ch.Branches[c.Scalar(ch.Taken)])
}
