package code

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cfabs/internal/spec/syntax"
)

// Scope holds the names of one function: those of the input's variables, and of what is read after them.
type Scope struct {
	language Language
	// stated are all the names that the specs use, which loop indices keep clear of.
	stated   map[string]bool
	taken    map[string]bool
	bindings []binding
	// loops are those around the line that is being translated.
	loops []*loop
	// shared are the variables of the earlier branches of a choice, which a later one may use again.
	shared []*Variable
	// place, if not zero, is the number that the next variable is named by.
	place int
}

// binding is a name that expressions may use. It has ended once its block has.
type binding struct {
	v     *Variable
	ended bool
}

// NewScope takes all the specs that will be translated in it.
func NewScope(language Language, specs ...[]syntax.Statement) *Scope {
	s := &Scope{language: language, stated: map[string]bool{}, taken: map[string]bool{}}
	for _, tree := range specs {
		for _, word := range strings.FieldsFunc(syntax.Print(tree), isNoNameRune) {
			s.stated[word] = s.stated[word] || declares(tree, word)
		}
	}
	return s
}

func isNoNameRune(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }

func declares(tree []syntax.Statement, name string) bool {
	return slices.ContainsFunc(tree, func(s syntax.Statement) bool {
		items, blocks := partsOf(s)
		return slices.ContainsFunc(items, func(item syntax.Item) bool { return item.Name == name }) ||
			declares(slices.Concat(blocks...), name)
	})
}

func partsOf(s syntax.Statement) ([]syntax.Item, [][]syntax.Statement) {
	switch s := s.(type) {
	case *syntax.Line:
		return s.Items, nil
	case *syntax.Graph:
		return s.Items, nil
	case *syntax.Cases:
		return s.Items, [][]syntax.Statement{s.Body}
	case *syntax.Repeat:
		return nil, [][]syntax.Statement{s.Body}
	case *syntax.Either:
		return nil, s.Branches
	}
	return nil, nil
}

// Fork gives a scope for a nested block, whose names are free again afterwards.
func (s *Scope) Fork() *Scope {
	fork := *s
	fork.bindings, fork.taken = slices.Clone(s.bindings), map[string]bool{}
	for name := range s.taken {
		fork.taken[name] = true
	}
	return &fork
}

// find prefers a variable of an open block, as the spec language does. It gives nil for an unknown name.
func (s *Scope) find(name string) (found *Variable) {
	for _, b := range slices.Backward(s.bindings) {
		switch {
		case b.v.Stated != name:
		case !b.ended:
			return b.v
		case found == nil:
			found = b.v
		}
	}
	return found
}

// block translates a nested block, and ends the names that it declares.
func (s *Scope) block(translate func()) {
	start := len(s.bindings)
	translate()
	for i := start; i < len(s.bindings); i++ {
		s.bindings[i].ended = true
	}
}

// declare binds a new variable, or the like one of an earlier branch.
func (s *Scope) declare(v Variable) *Variable {
	v.loops = slices.Clone(s.loops)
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
	s.bindings = append(s.bindings, binding{v: declared})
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
	for n := 2; s.taken[name] || s.stated[name] && name != own; n++ {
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
		if !s.stated[name] && !s.taken[name] && !isOpen {
			return name
		}
	}
}
