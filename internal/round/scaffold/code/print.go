package code

import (
	"slices"
	"strings"
)

// Print adds a call of function for each line of a form, with that line's values. It leaves out
// the variables that shown turns down, and the rows of which nothing is left.
func (b *Block) Print(f Form, function string, shown func(*Variable) bool) {
	b.print(f.steps, function, shown)
}

func (b *Block) print(steps []step, function string, shown func(*Variable) bool) {
	for _, s := range steps {
		variables := Form{steps: []step{s}}.Variables()
		if variables != nil && !slices.ContainsFunc(variables, shown) {
			continue
		}
		switch s := s.(type) {
		case *line:
			var values []string
			for _, f := range s.fields {
				if f.v == nil {
					values = append(values, b.Quote(f.word))
				} else if shown(f.v) {
					values = append(values, f.v.here())
				}
			}
			b.Do("%s(%s)", function, strings.Join(values, ", "))
		case *loop:
			b.repeat(s.index, s.count, func() { b.print(s.body, function, shown) })
		case *choice:
			b.Switch(s.conditions(b.Language), func(i int) { b.print(s.branches[i].body, function, shown) })
		}
	}
}

// IsEdges reports whether it is the list of a tree's or a graph's edges.
func (v *Variable) IsEdges() bool { return v.kind == edge }

// Cases adds a loop over the cases of an input, or the body alone if there is just one.
func (b *Block) Cases(in Input, body func()) {
	if in.Count == nil {
		body()
		return
	}
	b.nest(b.sprintf("for _ in range(%s):", "for (ll _ = 0; _ < %s; _++) {", in.Count.Name), body)
}
