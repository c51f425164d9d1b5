package spec

import "fmt"

// maxValues is the most numbers and letters in a generated input, and the most rows that
// an input may have beyond one for each byte.
const maxValues = 16 << 20

// checker is the one judge of validity. With tokens it fills the columns as it goes;
// without, it checks the columns that are there.
type checker struct {
	*state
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
	if problem := c.block(c.spec.body); problem != nil {
		return problem
	}
	for index, sum := range c.spec.caps {
		if total := c.totals[index]; total > c.eval(sum.limit) {
			return faultf(c.lineAt, "the total is %d, which breaks `%s` (spec line %d)", total, sum.text, sum.at.line)
		}
	}
	return nil
}

func (c *checker) block(body []statement) *fault {
	for _, s := range body {
		var problem *fault
		switch s := s.(type) {
		case *line:
			problem = c.line(s)
		case *loop:
			problem = c.loop(s)
		case *choice:
			problem = c.choice(s)
		case *condition:
			problem = c.require(s)
		case *charge:
			c.totals[s.cap] = clampedAdd(c.totals[s.cap], c.eval(s.term))
		}
		if problem != nil {
			return problem
		}
	}
	return nil
}

func (c *checker) require(r *condition) *fault {
	if c.holds(r) {
		return nil
	}
	where := ""
	if r.every != nil {
		where = fmt.Sprintf(" at i = %d", c.index)
	}
	return faultf(c.lineAt, "`%s` (spec line %d) does not hold%s: the sides are %d and %d", r.text, r.at.line, where, c.eval(r.left), c.eval(r.right))
}

func (c *checker) line(l *line) *fault {
	c.lineAt = c.offset()
	for _, v := range l.items {
		if problem := c.item(v); problem != nil {
			return problem
		}
	}
	return nil
}

func (c *checker) item(v *variable) *fault {
	start, length := c.offset(), int64(1)
	c.undefined = false
	if v.isList() {
		if length = c.eval(v.length); length < 0 {
			return faultf(start, "%s would have the length %d", v.name, length)
		}
	}
	if c.tokens != nil {
		if problem := c.load(v, length); problem != nil {
			return problem
		}
	}
	if !c.advance(v) || int64(len(c.latest(v))) != length {
		return faultf(start, "%s does not have %d values", v.name, length)
	}
	at, message := c.outOfBounds(v)
	if message == "" && v.isList() {
		at, message = c.disorder(v, c.latest(v))
	}
	switch {
	case c.undefined:
		return faultf(start, undefinedMessage, v.at.line)
	case message == "":
		return nil
	case c.tokens != nil && v.kind != kindLetter:
		start = c.tokens.skip(start, at)
	default:
		start += at
	}
	return faultf(start, "%s (spec line %d)", message, v.at.line)
}

func (c *checker) outOfBounds(v *variable) (at int, message string) {
	var d domain
	indexed, restricted := v.indexed(), v.restricted()
	for at, value := range c.latest(v) {
		if indexed {
			c.index = c.eval(v.firstIndex) + int64(at)
		}
		if indexed || at == 0 {
			d = c.bounds(v)
		}
		if value < d.lo || value > d.hi {
			if v.isSymbolic() {
				return at, v.name + " holds an unknown symbol"
			}
			return at, fmt.Sprintf("%s is %s, outside %s..%s", c.label(v, at), v.show(value), v.show(d.lo), v.show(d.hi))
		}
		if restricted && v.objection(value) != "" {
			return at, fmt.Sprintf("%s is %s, which is not %s", c.label(v, at), v.show(value), v.objection(value))
		}
	}
	return 0, ""
}

func (c *checker) label(v *variable, at int) string {
	if !v.isList() {
		return v.name
	}
	return fmt.Sprintf("%s[%d]", v.name, c.eval(v.firstIndex)+int64(at))
}

func (c *checker) loop(l *loop) *fault {
	start := c.offset()
	c.undefined = false
	count := c.eval(l.count)
	if c.undefined {
		return faultf(start, undefinedMessage, l.at.line)
	}
	if count < 0 {
		return faultf(start, "the block on spec line %d would have %d rows", l.at.line, count)
	}
	c.enter(&l.region)
	var point checkpoint
	var hashes []int64
	var offsets []int32
	keepOffsets := c.tokens != nil && (l.distinct || l.graph != nil || l.columns != nil)
	for row := range count {
		if c.rowsLeft--; c.rowsLeft < 0 {
			return faultf(start, "the block on spec line %d has too many empty rows", l.at.line)
		}
		if keepOffsets {
			offsets = append(offsets, int32(c.offset()))
		}
		if l.distinct {
			c.save(&point, &l.region)
		}
		c.rows[l.nestingDepth] = row + 1
		if problem := c.block(l.body); problem != nil {
			return problem
		}
		if l.distinct {
			hashes = append(hashes, c.rowHash(&point))
		}
	}
	row, message := c.acrossRows(l, hashes)
	if message == "" {
		return nil
	}
	if row < len(offsets) {
		start = int(offsets[row])
	}
	return faultf(start, "%s (spec line %d)", message, l.at.line)
}

func (c *checker) acrossRows(l *loop, hashes []int64) (row int, message string) {
	if row := firstRepeat(hashes); row >= 0 {
		return row, "this row repeats an earlier one"
	}
	for _, v := range l.columns {
		values := c.since(&l.region, v)
		if !v.isList() {
			if row, message := c.disorder(v, values); message != "" {
				return row, message
			}
		} else if at := firstRepeat(values); at >= 0 {
			return c.rowOf(l, v, len(values)-at), fmt.Sprintf("%s repeats the value %s of an earlier row", v.name, v.show(values[at]))
		}
	}
	if g := l.graph; g != nil {
		return g.flaw(c.eval(g.vertices), c.since(&l.region, g.from), c.since(&l.region, g.to))
	}
	return 0, ""
}

// rowOf is the row of a finished loop that holds the list's value fromEnd places before its end.
func (c *checker) rowOf(l *loop, v *variable, fromEnd int) int {
	at := c.cursors[v.id]
	row := int(c.rows[l.nestingDepth]) - 1
	for previous := at.occurrences - 2; row > 0 && int(c.columns[v.id].ends[previous]) > at.to-fromEnd; previous-- {
		row--
	}
	return row
}

func (c *checker) choice(ch *choice) *fault {
	c.enter(&ch.region)
	if c.tokens == nil {
		if !c.advance(ch.taken) || uint64(c.scalar(ch.taken)) >= uint64(len(ch.branches)) {
			return faultf(0, "no branch of spec line %d is taken", ch.at.line)
		}
		return c.block(ch.branches[c.scalar(ch.taken)])
	}
	var point checkpoint
	var furthest *fault
	c.save(&point, &ch.region)
	resume, start, reached := c.tokens.end, c.offset(), -1
	for index, branch := range ch.branches {
		c.put(ch.taken, int64(index))
		problem := c.block(branch)
		if problem == nil {
			return nil
		}
		// A failed require points at its line's start, yet that branch came furthest.
		if c.tokens.end > reached {
			furthest, reached = problem, c.tokens.end
		}
		c.discard(&point)
		c.tokens.end = resume
	}
	if furthest.offset == start {
		furthest.message = fmt.Sprintf("no branch of the `either` on spec line %d fits: %s", ch.at.line, furthest.message)
	}
	return furthest
}
