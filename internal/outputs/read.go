package outputs

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"cfabs/internal/spec"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/sets"
	"cfabs/problem"
)

// Read reads an output to its last token, in linear time. The input must come from the spec that
// Parse was given. With a fault, the output holds the cases up to the faulty one.
func (s *Spec) Read(in *spec.Input, text []byte, c problem.Comparison) (*Output, *Fault) {
	text = text[:min(len(text), math.MaxInt32)]
	columns := make([]model.Column, len(s.model.Vars))
	copy(columns[:s.answer.FirstVar], in.Columns())
	st := s.model.NewState(columns)
	r := reader{
		Spec: s, State: &st, tokens: scanner{text: text}, anyCase: IgnoresCase(c),
		starts: make([]int, len(columns)), rowsLeft: int64(len(text)) + model.MaxValues,
	}
	out := &Output{spec: s, comparison: c, text: text}
	f := r.cases(in.Cases(), out)
	if extra := r.tokens.next(); f == nil && len(extra) > 0 {
		f = flawf(r.tokens.from, "expected the end of the output, found %s", quote(extra))
	}
	out.marks = r.marks
	if f != nil && out.Cases() == 0 {
		out.cases = []caseEnd{{}}
	}
	if f != nil {
		return out, out.fail(f)
	}
	return out, nil
}

// reader walks the input and the output together. It never goes back: one token decides a choice.
type reader struct {
	*Spec
	*model.State
	tokens     scanner
	anyCase    bool
	inLastCase bool
	marks      []mark
	starts     []int // by variable, the offset of its latest occurrence
	lineStart  int
	rowsLeft   int64 // a huge number of rows that are all empty would otherwise never end
}

// flaw is a Fault whose place is not yet counted out.
type flaw struct {
	offset  int
	message string
}

func flawf(offset int, format string, args ...any) *flaw {
	return &flaw{offset, fmt.Sprintf(format, args...)}
}

const undefined = "line %d of the output spec divides by zero or asks for an element that is not there"

func (r *reader) cases(count int, out *Output) *flaw {
	var input model.Visitor
	input.Block(r.State, r.prelude)
	if r.model.Cases != nil {
		r.Enter(&r.model.Cases.Region)
	}
	var empty model.Checkpoint
	r.Save(&empty, &r.answer.Region)
	out.cases = make([]caseEnd, 0, count)
	for index := range count {
		input.Block(r.State, r.inputCase)
		r.inLastCase = index == count-1
		f := r.block(r.answer.Branches[0])
		out.cases = append(out.cases, caseEnd{int32(r.tokens.to), int32(len(r.marks))})
		if f != nil {
			return f
		}
		r.Discard(&empty)
	}
	return nil
}

func (r *reader) block(body []model.Statement) *flaw {
	for _, s := range body {
		var f *flaw
		switch s := s.(type) {
		case *model.Line:
			f = r.line(s)
		case *model.Loop:
			f = r.loop(s)
		case *model.Choice:
			f = r.choice(s)
		case *model.Condition:
			f = r.require(s)
		}
		if f != nil {
			return f
		}
	}
	return nil
}

func (r *reader) line(l *model.Line) *flaw {
	r.lineStart = r.tokens.upcoming()
	for _, v := range l.Items {
		if v.Hidden {
			continue
		}
		if f := r.item(v); f != nil {
			return f
		}
	}
	return nil
}

func (r *reader) choice(c *model.Choice) *flaw {
	r.Enter(&c.Region)
	ahead := r.tokens
	token, taken, marked := ahead.next(), len(c.Branches)-1, false
	for index, branch := range slices.Backward(c.Branches) {
		first := firstItem(firstToRead(branch))
		marked = marked || first != nil && r.items[first.ID].same
		if index < len(c.Branches)-1 && r.accepts(first, token) {
			taken = index
		}
	}
	if first := firstItem(firstToRead(c.Branches[taken])); marked && (first == nil || !r.items[first.ID].same) {
		r.marks = append(r.marks, mark{otherBranch, int32(ahead.from), int32(ahead.to)})
	}
	f := r.block(c.Branches[taken])
	if f == nil || f.offset != ahead.from || taken < len(c.Branches)-1 || r.tokens.span != ahead.span {
		return f
	}
	if last, ok := strings.CutPrefix(f.message, "expected "); ok {
		var others string
		for _, branch := range c.Branches[:taken] {
			others += r.expectation(firstItem(firstToRead(branch))) + " or "
		}
		f.message = "expected " + others + last
	}
	return f
}

func (r *reader) loop(l *model.Loop) *flaw {
	start := r.tokens.upcoming()
	r.Undefined = false
	count := r.Eval(l.Count)
	switch {
	case r.Undefined:
		return flawf(start, undefined, l.At.Line)
	case count < 0:
		return flawf(r.lineStart, "expected a number of rows that is not negative, found %d", count)
	}
	r.Enter(&l.Region)
	var point model.Checkpoint
	var hashes []int64
	var offsets []int32
	for row := range count {
		r.rowsLeft--
		if r.rowsLeft < 0 {
			return flawf(start, "expected a number of rows that an output can hold, found %d", count)
		}
		if l.Distinct || l.Graph != nil || l.Columns != nil {
			offsets = append(offsets, int32(r.tokens.upcoming()))
		}
		if l.Distinct {
			r.Save(&point, &l.Region)
		}
		r.Rows[l.NestingDepth] = row + 1
		if f := r.block(l.Body); f != nil {
			return f
		}
		if l.Distinct {
			hashes = append(hashes, r.RowHash(l, &point))
		}
	}
	row, message := r.acrossRows(l, hashes)
	if message == "" {
		return nil
	}
	if row < len(offsets) {
		start = int(offsets[row])
	}
	return &flaw{start, message}
}

func (r *reader) acrossRows(l *model.Loop, hashes []int64) (row int, message string) {
	if row := sets.FirstRepeat(hashes); row >= 0 {
		return row, "this row repeats an earlier one"
	}
	for _, v := range l.Columns {
		values := r.Since(&l.Region, v)
		if !v.IsList() {
			if row, message := r.disorder(v, values); message != "" {
				return row, message
			}
		} else if at := sets.FirstRepeat(values); at >= 0 {
			return r.rowOf(l, v, at),
				fmt.Sprintf("%s repeats the value %s of an earlier row", v.Name, v.Show(values[at]))
		}
	}
	if g := l.Graph; g != nil {
		return g.Flaw(r.Eval(g.Vertices), r.Since(&l.Region, g.From), r.Since(&l.Region, g.To))
	}
	return 0, ""
}

// rowOf is the row of a finished loop that holds a list's value with this index among those of all the rows.
func (r *reader) rowOf(l *model.Loop, v *model.Variable, index int) int {
	column := r.Columns[v.ID]
	ends := column.Ends[len(column.Ends)-int(r.Rows[l.NestingDepth]):]
	index += len(column.Values) - len(r.Since(&l.Region, v))
	return slices.IndexFunc(ends, func(end int32) bool { return int(end) > index })
}

func (r *reader) disorder(v *model.Variable, values []int64) (at int, message string) {
	for _, rule := range v.Constraints {
		if at, message := rule.Check(r.State, v, values); message != "" {
			return at, message
		}
	}
	return 0, ""
}

func (r *reader) require(c *model.Condition) *flaw {
	if len(r.selections) > 0 && r.selections[c.At] != "" {
		return r.selection(c.Left.Variable, c.Right, r.selections[c.At] == Rearranges)
	}
	if r.Holds(c) {
		return nil
	}
	where := ""
	if c.Every != nil {
		where = fmt.Sprintf(" at i = %d", r.Index)
	}
	if c.HasAlternatives {
		return flawf(r.lineStart, "expected %s%s, found that none holds", strings.TrimPrefix(c.Text, "require "), where)
	}
	return flawf(r.lineStart, "expected %s%s, found that the sides are %d and %d",
		strings.TrimPrefix(c.Text, "require "), where, r.Eval(c.Left), r.Eval(c.Right))
}
