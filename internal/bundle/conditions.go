package bundle

import (
	"slices"
	"strconv"
	"strings"
)

// truth is ordered so that "and" is min and "or" is max.
type truth int

const (
	no truth = iota
	maybe
	yes
)

func (t truth) not() truth { return yes - t }

// macro is what is known of a name on Codeforces.
type macro struct {
	defined truth
	// nonzero is its worth in an #if.
	nonzero truth
}

// branch is an open #if, #elif or #else.
type branch struct {
	id int
	// taken is whether this branch is compiled, and earlier whether one above it was.
	taken, earlier truth
}

// branchPath lists the open branches that may or may not be compiled.
type branchPath []int

// within reports that whenever p is compiled, outer is too.
func (p branchPath) within(outer branchPath) bool {
	return len(outer) <= len(p) && slices.Equal(outer, p[:len(outer)])
}

// state follows the conditions and definitions as Codeforces' compiler would.
type state struct {
	macros   map[string]macro
	open     []branch
	branches int
}

func newState() *state {
	return &state{macros: map[string]macro{"ONLINE_JUDGE": {yes, yes}, "true": {no, yes}}}
}

func (s *state) isDead() bool {
	return slices.ContainsFunc(s.open, func(b branch) bool { return b.taken == no })
}

func (s *state) path() (path branchPath) {
	for _, b := range s.open {
		if b.taken == maybe {
			path = append(path, b.id)
		}
	}
	return path
}

func (s *state) apply(directive, rest string) {
	name, value := cutName(rest)
	switch directive {
	case "if", "ifdef", "ifndef":
		s.open = append(s.open, branch{})
		s.enter(s.condition(strings.TrimPrefix(directive, "if"), rest))
	case "elif", "elifdef", "elifndef":
		s.enter(s.condition(strings.TrimPrefix(directive, "elif"), rest))
	case "else":
		s.enter(yes)
	case "endif":
		s.open = s.open[:max(len(s.open)-1, 0)]
	case "define":
		s.set(name, macro{yes, literal(strings.TrimSpace(value))})
	case "undef":
		s.set(name, macro{no, no})
	}
}

func (s *state) enter(condition truth) {
	if len(s.open) == 0 {
		return // the compiler will complain
	}
	top := &s.open[len(s.open)-1]
	s.branches++
	*top = branch{s.branches, min(condition, top.earlier.not()), max(condition, top.earlier)}
}

func (s *state) set(name string, m macro) {
	switch {
	case s.isDead():
	case len(s.path()) > 0 && s.lookUp(name) != m:
		s.macros[name] = macro{maybe, maybe}
	default:
		s.macros[name] = m
	}
}

// lookUp takes a name that the source has not defined for one of the user's own flags, such as LOCAL, unless the
// compiler or its library may define it.
func (s *state) lookUp(name string) macro {
	if m, known := s.macros[name]; known {
		return m
	}
	reserved := strings.HasPrefix(name, "_") && name != "_DEBUG" && !strings.HasPrefix(name, "_GLIBCXX_DEBUG")
	limit := strings.HasSuffix(name, "_MAX") || strings.HasSuffix(name, "_MIN")
	if reserved || limit || slices.Contains([]string{"WIN32", "WIN64", "EOF", "NULL", "assert"}, name) {
		return macro{maybe, maybe}
	}
	return macro{no, no}
}

// condition reads what follows #if; kind is the rest of the directive's name.
func (s *state) condition(kind, text string) truth {
	name, _ := cutName(text)
	switch kind {
	case "def":
		return s.lookUp(name).defined
	case "ndef":
		return s.lookUp(name).defined.not()
	}
	const longest = 2000
	if len(text) > longest {
		return maybe
	}
	return s.evaluate(text)
}

// evaluate knows the logical operators. Any other makes its part of the condition a maybe.
func (s *state) evaluate(text string) truth {
	text = strings.TrimSpace(text)
	if _, _, found := cutOutside(text, "?"); found {
		return maybe
	}
	if left, right, found := cutOutside(text, "||"); found {
		return max(s.evaluate(left), s.evaluate(right))
	}
	if left, right, found := cutOutside(text, "&&"); found {
		return min(s.evaluate(left), s.evaluate(right))
	}
	for _, operator := range strings.Fields("= < > + - * / % & | ^ ,") {
		if _, _, found := cutOutside(text, operator); found {
			return maybe
		}
	}
	name, rest := cutName(text)
	switch {
	case strings.HasPrefix(text, "!"):
		return s.evaluate(text[1:]).not()
	case strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")"):
		return s.evaluate(text[1 : len(text)-1])
	case name == "defined":
		return s.lookUp(strings.Trim(rest, " \t()")).defined
	case rest != "" || name == "" || name[0] <= '9':
		return literal(text)
	}
	return s.lookUp(name).nonzero
}

// cutOutside cuts at the first operator that is in no brackets.
func cutOutside(text, operator string) (before, after string, found bool) {
	depth := 0
	for i := range len(text) {
		switch {
		case text[i] == '(':
			depth++
		case text[i] == ')':
			depth--
		case depth == 0 && strings.HasPrefix(text[i:], operator):
			return text[:i], text[i+len(operator):], true
		}
	}
	return text, "", false
}

func literal(text string) truth {
	number, err := strconv.Atoi(text)
	switch {
	case err != nil:
		return maybe
	case number == 0:
		return no
	}
	return yes
}
