package code

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/spec/model"
)

// Form is a spec's lines with their expressions in one language.
type Form struct {
	language Language
	steps    []step
}

// step is one of *line, *loop, *choice and condition.
type step interface{ isStep() }

func (*line) isStep()     {}
func (*loop) isStep()     {}
func (*choice) isStep()   {}
func (condition) isStep() {}

// line is a line of the text; a blank one has no fields.
type line struct{ fields []*field }

type loop struct {
	index, count string
	body         []step
	// after holds what the modifiers ask of whole columns.
	after []condition
	// graph is nil unless the rows are edges.
	graph *model.Graph
}

// choice is an either. Each branch but the last is known by its first token.
type choice struct {
	// kind holds the word that all branches begin with if byWord, and else the branch's number from 1.
	kind     *Variable
	byWord   bool
	branches []branch
}

type branch struct {
	number int
	tokens []string
	body   []step
}

// condition is something that must hold. Its code is empty where it could not be translated.
type condition struct{ code, text string }

// field is an item of a line: a variable, or else a fixed word.
type field struct {
	v    *Variable
	word string
	// same says that all right answers agree on it.
	same bool
	// length is an array's, and index the name that counts through it.
	length, index string
	domain
	distinct bool
	order    model.Order
	// conditions are what its modifiers ask, but for distinct and order.
	conditions []condition
	// firstChild, if not zero, says that it is an array of the parents of the vertices from that one on.
	firstChild int
}

// domain is what one token may be. What is empty is not limited.
type domain struct {
	// lo and hi bound a number, a vertex, or the length of a string.
	lo, hi string
	// byIndex says that they differ from element to element.
	byIndex bool
	// letters is an expression for the alphabet.
	letters string
	among   []string
	// edges is the list that a drawn edge joins.
	edges string
}

// kind is what one value of a variable is.
type kind uint8

const (
	integer kind = iota
	fraction
	text
	edge
)

// Variable is an item of a spec. Each loop around it makes it a list, with an element for each row.
type Variable struct {
	// Name is the spec's, changed where the language needs that.
	Name string
	// Stated is its name in the spec.
	Stated  string
	kind    kind
	isArray bool
	loops   []*loop
}

func (v *Variable) rank() int {
	if v.isArray {
		return len(v.loops) + 1
	}
	return len(v.loops)
}

// IsList reports whether it holds several values or letters.
func (v *Variable) IsList() bool { return v.rank() > 0 || v.kind == text }

// within is the variable in the current row of the outermost loops.
func (v *Variable) within(loops int) string {
	name := v.Name
	for _, l := range v.loops[:loops] {
		name += "[" + l.index + "]"
	}
	return name
}

// here is the variable in the current row of all its loops.
func (v *Variable) here() string { return v.within(len(v.loops)) }

func (v *Variable) cppType(rank int) string {
	element := [...]string{integer: "ll", fraction: "double", text: "string", edge: "pair<ll, ll>"}[v.kind]
	return strings.Repeat("vector<", rank) + element + strings.Repeat(">", rank)
}

// zero is Python's value for a variable that its row does not have.
func (v *Variable) zero(rank int) string {
	switch {
	case rank > 0:
		return "[]"
	case v.kind == text:
		return `""`
	}
	return "0"
}

// Variables lists the form's in the order of the spec.
func (f Form) Variables() []*Variable { return variablesOf(f.steps, func(*field) bool { return true }) }

// variablesOf lists the variables of the fields that match, with the kinds of the choices among them.
func variablesOf(steps []step, matches func(*field) bool) (found []*Variable) {
	add := func(more ...*Variable) {
		for _, v := range more {
			if !slices.Contains(found, v) {
				found = append(found, v)
			}
		}
	}
	for _, s := range steps {
		switch s := s.(type) {
		case *line:
			for _, f := range s.fields {
				if f.v != nil && matches(f) {
					add(f.v)
				}
			}
		case *loop:
			add(variablesOf(s.body, matches)...)
		case *choice:
			if slices.ContainsFunc(s.branches, func(b branch) bool { return b.lead() != nil && matches(b.lead()) }) {
				add(s.kind)
			}
			for _, b := range s.branches {
				add(variablesOf(b.body, matches)...)
			}
		}
	}
	return found
}

// lead is the branch's first field; nil if it does not begin with a line that has one.
func (b branch) lead() *field {
	if len(b.body) > 0 {
		if first, ok := b.body[0].(*line); ok && len(first.fields) > 0 {
			return first.fields[0]
		}
	}
	return nil
}

// Names lists the variables as the arguments of a call.
func Names(variables []*Variable) []string {
	return lists.Map(variables, func(v *Variable) string { return v.Name })
}

// Parameters lists the variables as a function's heading does. In C++, mark follows each type.
func (l Language) Parameters(variables []*Variable, mark string) []string {
	return lists.Map(variables, func(v *Variable) string { return l.pick("", v.cppType(v.rank())+mark+" ") + v.Name })
}

// Declare gives each variable its zero value.
func (b *Block) Declare(variables []*Variable) {
	for _, v := range variables {
		b.declare(v, "")
	}
}
