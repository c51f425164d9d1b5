package model

import (
	"fmt"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/sets"
)

// MaxValues is the most numbers and letters in a generated input, and the most rows that
// an input may have beyond one for each byte.
const MaxValues = 16 << 20

// checker is the one judge of validity. With tokens it fills the columns as it goes;
// without, it checks the columns that are there.
type checker struct {
	*State
	tokens   *scanner
	rowsLeft int64 // a repeat of blank lines would otherwise never end
	lineAt   int   // the offset of the latest line
}

// fault is why an input is invalid. The offset is in the text, if there is one.
type fault struct {
	offset  int
	message string
}

func faultf(offset int, format string, args ...any) *fault {
	return &fault{offset, fmt.Sprintf(format, args...)}
}

const undefinedMessage = "line %d of the spec divides by zero or asks for an element that is not there"

func (c *checker) offset() int {
	if c.tokens == nil {
		return 0
	}
	return c.tokens.upcoming()
}

// whole checks all the statements, and the caps, whose limits are known by then.
func (c *checker) whole() *fault {
	if problem := c.block(c.Spec.Body); problem != nil {
		return problem
	}
	for index, sum := range c.Spec.Caps {
		if total := c.Totals[index]; total > c.Eval(sum.Limit) {
			return faultf(c.lineAt, "the total is %d, which breaks `%s` (spec line %d)", total, sum.Text, sum.At.Line)
		}
	}
	return nil
}

func (c *checker) block(body []Statement) *fault {
	for _, s := range body {
		var problem *fault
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

func (c *checker) require(r *Condition) *fault {
	if c.Holds(r) {
		return nil
	}
	where := ""
	if r.Every != nil {
		where = fmt.Sprintf(" at i = %d", c.Index)
	}
	if r.HasAlternatives {
		return faultf(c.lineAt, "`%s` (spec line %d) does not hold%s", r.Text, r.At.Line, where)
	}
	return faultf(c.lineAt, "`%s` (spec line %d) does not hold%s: the sides are %d and %d",
		r.Text, r.At.Line, where, c.Eval(r.Left), c.Eval(r.Right))
}

func (c *checker) line(l *Line) *fault {
	c.lineAt = c.offset()
	for _, v := range l.Items {
		if problem := c.item(v); problem != nil {
			return problem
		}
	}
	return nil
}

func (c *checker) item(v *Variable) *fault {
	start, length := c.offset(), int64(1)
	c.Undefined = false
	if v.IsList() {
		if length = c.Eval(v.Length); length < 0 {
			return faultf(start, "%s would have the length %d", v.Name, length)
		}
	}
	if c.tokens != nil {
		if problem := c.load(v, length); problem != nil {
			return problem
		}
	}
	if !c.Advance(v) || int64(len(c.Latest(v))) != length {
		return faultf(start, "%s does not have %d values", v.Name, length)
	}
	at, message := c.outOfBounds(v)
	if message == "" && v.IsList() {
		at, message = c.Disorder(v, c.Latest(v))
	}
	switch {
	case c.Undefined:
		return faultf(start, undefinedMessage, v.At.Line)
	case message == "":
		return nil
	case c.tokens != nil && v.Kind != KindLetter:
		start = c.tokens.skip(start, at)
	default:
		start += at
	}
	return faultf(start, "%s (spec line %d)", message, v.At.Line)
}

func (c *checker) outOfBounds(v *Variable) (at int, message string) {
	var d Domain
	indexed, restricted := v.Indexed(), v.restricted()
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
				c.label(v, at), v.Show(value), v.Show(d.Lo), v.Show(d.Hi))
		}
		if restricted && v.Objection(value) != "" {
			return at, fmt.Sprintf("%s is %s, which is not %s", c.label(v, at), v.Show(value), v.Objection(value))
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

func (c *checker) label(v *Variable, at int) string {
	if !v.IsList() {
		return v.Name
	}
	return fmt.Sprintf("%s[%d]", v.Name, c.Eval(v.FirstIndex)+int64(at))
}

func (c *checker) loop(l *Loop) *fault {
	start := c.offset()
	c.Undefined = false
	count := c.Eval(l.Count)
	if c.Undefined {
		return faultf(start, undefinedMessage, l.At.Line)
	}
	if count < 0 {
		return faultf(start, "the block on spec line %d would have %d rows", l.At.Line, count)
	}
	c.Enter(&l.Region)
	var point Checkpoint
	var hashes []int64
	var offsets []int32
	keepOffsets := c.tokens != nil && (l.Distinct || l.Graph != nil || l.Columns != nil)
	for row := range count {
		c.rowsLeft--
		if c.rowsLeft < 0 {
			return faultf(start, "the block on spec line %d has too many empty rows", l.At.Line)
		}
		if keepOffsets {
			offsets = append(offsets, int32(c.offset()))
		}
		if l.Distinct {
			c.Save(&point, &l.Region)
		}
		c.Rows[l.NestingDepth] = row + 1
		if problem := c.block(l.Body); problem != nil {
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
	return faultf(start, "%s (spec line %d)", message, l.At.Line)
}

func (c *checker) acrossRows(l *Loop, hashes []int64) (row int, message string) {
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
func (c *checker) rowOf(l *Loop, v *Variable, fromEnd int) int {
	at := c.Cursors[v.ID]
	row := int(c.Rows[l.NestingDepth]) - 1
	for previous := at.Occurrences - 2; row > 0 && int(c.Columns[v.ID].Ends[previous]) > at.To-fromEnd; previous-- {
		row--
	}
	return row
}

func (c *checker) choice(ch *Choice) *fault {
	c.Enter(&ch.Region)
	if c.tokens == nil {
		if !c.Advance(ch.Taken) || uint64(c.Scalar(ch.Taken)) >= uint64(len(ch.Branches)) {
			return faultf(0, "no branch of spec line %d is taken", ch.At.Line)
		}
		return c.block(ch.Branches[c.Scalar(ch.Taken)])
	}
	var point Checkpoint
	var furthest *fault
	c.Save(&point, &ch.Region)
	resume, start, reached := c.tokens.end, c.offset(), -1
	for index, branch := range ch.Branches {
		c.Put(ch.Taken, int64(index))
		problem := c.block(branch)
		if problem == nil {
			return nil
		}
		// A failed require points at its line's start, yet that branch came furthest.
		if c.tokens.end > reached {
			furthest, reached = problem, c.tokens.end
		}
		c.Discard(&point)
		c.tokens.end = resume
	}
	if furthest.offset == start {
		furthest.message = fmt.Sprintf("no branch of the `either` on spec line %d fits: %s",
			ch.At.Line, furthest.message)
	}
	return furthest
}
