package outputs

import (
	"bytes"

	"cfabs/internal/spec/model"
	"cfabs/problem"
)

// Fault is where an output breaks its spec.
type Fault struct {
	Place
	// Message says what was expected and what was found.
	Message string
}

func (f *Fault) Error() string { return f.String() + ": " + f.Message }

// Output is an output that was read by a spec.
type Output struct {
	spec       *Spec
	comparison problem.Comparison
	text       []byte
	cases      []caseEnd
	marks      []mark
}

// caseEnd is where a case ends in the text and in the marks.
type caseEnd struct{ text, marks int32 }

// mark is the tokens of an item that is the same in every right answer.
type mark struct{ variable, from, to int32 }

// otherBranch is the variable of a mark that stands where a branch with a marked first item was not taken.
const otherBranch = -1

// Cases is the number of cases that were read, the one with a fault included.
func (o *Output) Cases() int { return len(o.cases) }

// Range is the bytes of the case at index i, from 0: from its first token to the end of its last.
// A case with a fault ends with the line of the fault.
func (o *Output) Range(i int) (from, to int) {
	to = int(o.cases[i].text)
	before := model.Scanner{Text: o.text[:to], To: int(o.endBefore(i).text)}
	return before.Upcoming(), to
}

// Case is the text of Range.
func (o *Output) Case(i int) []byte {
	from, to := o.Range(i)
	return o.text[from:to]
}

func (o *Output) endBefore(i int) caseEnd {
	if i == 0 {
		return caseEnd{}
	}
	return o.cases[i-1]
}

func (o *Output) marksOf(i int) []mark { return o.marks[o.endBefore(i).marks:o.cases[i].marks] }

// place finds an offset that is in the case at index i.
func (o *Output) place(offset, i int) Place {
	if o.spec.model.Cases == nil {
		return placeOf(o.text, offset, 0)
	}
	return placeOf(o.text, offset, i+1)
}

// fail ends the last case with the line of its fault.
func (o *Output) fail(f *model.Fault) *Fault {
	if len(o.cases) == 0 {
		o.cases = []caseEnd{{}}
	}
	last := len(o.cases) - 1
	line, _, _ := bytes.Cut(o.text[f.Offset:], []byte("\n"))
	end := len(bytes.TrimRight(o.text[:f.Offset+len(line)], " \t\r\n"))
	o.cases[last].text = max(o.cases[last].text, int32(end))
	return &Fault{o.place(f.Offset, last), f.Message()}
}
