package code

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cfabs/internal/spec/compile"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// Scope holds the names of one function: those of the input's variables, and of what is read after them.
type Scope struct {
	language Language
	input    []syntax.Statement
	spec     *model.Spec
	// variables are by their ids in the spec.
	variables map[int]*Variable
	taken     map[string]bool
	inOutput  bool
	// loops are those around the line that is being translated.
	loops []*loop
	// shared are the variables of the earlier branches of a choice, which a later one may use again.
	shared []*Variable
	// place, if not zero, is the number that the next variable is named by.
	place int
}

// NewScope takes the input's spec, which may be nil.
func NewScope(language Language, input []syntax.Statement) (s *Scope, err error) {
	s = &Scope{
		language: language, input: input, spec: &model.Spec{}, variables: map[int]*Variable{}, taken: map[string]bool{},
	}
	if input != nil {
		s.spec, err = compile.Spec(input)
	}
	return s, err
}

// Output translates what is printed in answer to a case. Its names are free again afterwards.
func (s *Scope) Output(tree []syntax.Statement) (Form, error) {
	joined, answer, err := compile.WithOutput(s.input, tree)
	if err != nil {
		return Form{}, ErrUntranslatable
	}
	inner := *s
	inner.spec, inner.variables, inner.taken = joined, maps.Clone(s.variables), maps.Clone(s.taken)
	inner.inOutput = true
	return inner.form(answer.Branches[0])
}

// isStated reports whether a variable of the spec has this name.
func (s *Scope) isStated(name string) bool {
	return slices.ContainsFunc(s.spec.Vars, func(v *model.Variable) bool { return v.Name == name })
}

// declare makes a new variable, or takes the like one of an earlier branch.
func (s *Scope) declare(of *model.Variable) *Variable {
	v := Variable{Stated: of.Name, kind: kindOf(of), isArray: isArray(of), loops: slices.Clone(s.loops)}
	at := slices.IndexFunc(s.shared, func(other *Variable) bool {
		return other.Stated == v.Stated && other.kind == v.kind && other.isArray == v.isArray &&
			slices.Equal(other.loops, v.loops)
	})
	declared := &v
	switch {
	case at >= 0:
		declared = s.shared[at]
	case s.place > 0:
		stem := "value"
		if v.rank() > 0 {
			stem = "list"
		}
		v.Name = s.name(stem+strconv.Itoa(s.place), "")
		s.place++
	default:
		v.Name = s.name(v.Stated, v.Stated)
	}
	s.variables[of.ID] = declared
	return declared
}

// invent makes a variable that the spec gives no name.
func (s *Scope) invent(name string, k kind) *Variable {
	return &Variable{Name: s.name(name, ""), kind: k, loops: slices.Clone(s.loops)}
}

// name takes a free name close to the wanted one. Of the specs' names, only own is free.
func (s *Scope) name(wanted, own string) string {
	stem := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return 'x'
		}
		return r
	}, wanted)
	if strings.HasPrefix(stem, "_") {
		stem = "v" + stem
	}
	if s.language.isReserved(stem) {
		stem += "_"
	}
	name := stem
	for n := 2; s.taken[name] || s.isStated(name) && name != own; n++ {
		name = stem + strconv.Itoa(n)
	}
	s.taken[name] = true
	return name
}

// index is a name for counting rows or elements that no variable and no open loop has.
func (s *Scope) index() string {
	for n := 0; ; n++ {
		name := string("ijk"[n%3]) + strings.Repeat("i", n/3)
		isOpen := slices.ContainsFunc(s.loops, func(l *loop) bool { return l.index == name })
		if !s.isStated(name) && !s.taken[name] && !isOpen {
			return name
		}
	}
}
