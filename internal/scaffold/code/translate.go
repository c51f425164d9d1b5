package code

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/spec/syntax"
)

// ErrUntranslatable is for a spec whose layout the generated lines could not follow.
var ErrUntranslatable = errors.New("the spec's layout cannot be written as code")

// Input is an input spec in three parts. Without a number of cases, all of it is Case.
type Input struct {
	Before, Case, After Form
	// Count holds the number of cases, and is nil if there is none.
	Count *Variable
}

// Shared lists the variables before the cases, but for their number.
func (in Input) Shared() []*Variable {
	return slices.DeleteFunc(in.Before.Variables(), func(v *Variable) bool { return v == in.Count })
}

// Variables lists all that one case knows.
func (in Input) Variables() []*Variable { return append(in.Shared(), in.Case.Variables()...) }

// Input translates an input spec. With byPlace, a case's variables get names that no statement has.
func (s *Scope) Input(tree []syntax.Statement, byPlace bool) (in Input, err error) {
	defer func() { s.place = 0 }()
	firstPlace := map[bool]int{true: 1}[byPlace]
	at := slices.IndexFunc(tree, func(s syntax.Statement) bool { _, ok := s.(*syntax.Cases); return ok })
	if at < 0 {
		in.Before.language, in.After.language = s.language, s.language
		s.place = firstPlace
		in.Case, err = s.Form(tree)
		return in, err
	}
	cases := tree[at].(*syntax.Cases)
	before, count := tree[:at:at], cases.Count
	if count == nil {
		before, count = append(before, &syntax.Line{Items: cases.Items}), syntax.Name(cases.Items[0].Name)
	}
	var beforeErr, caseErr, afterErr error
	in.Before, beforeErr = s.Form(before)
	in.Count = s.find(count.Text)
	s.place = firstPlace
	in.Case, caseErr = s.Form(cases.Body)
	in.After, afterErr = s.Fork().Form(tree[at+1:])
	if count := lists.First(cases.Items); len(count) > 0 &&
		slices.ContainsFunc(count[0].Modifiers, func(m syntax.Modifier) bool { return m.Word == "distinct" }) {
		in.After.steps = append(in.After.steps, condition{text: "no two cases are the same"})
	}
	// The function that is handed a case is not handed their number.
	s.bindings = slices.DeleteFunc(s.bindings, func(b binding) bool { return b.v == in.Count })
	return in, errors.Join(beforeErr, caseErr, afterErr)
}

// Form translates lines that have no `cases` among them.
func (s *Scope) Form(tree []syntax.Statement) (Form, error) {
	steps, err := s.steps(tree)
	return Form{s.language, steps}, err
}

func (s *Scope) steps(tree []syntax.Statement) (steps []step, err error) {
	for _, statement := range tree {
		var next step
		switch statement := statement.(type) {
		case *syntax.Line:
			next, err = s.line(statement.Items)
		case *syntax.Repeat:
			next, err = s.repeat(statement)
		case *syntax.Graph:
			next, err = s.graph(statement)
		case *syntax.Either:
			next, err = s.choice(statement)
		case *syntax.Require:
			next = s.translator().comparison(statement)
		case *syntax.Sum:
			continue
		default:
			err = ErrUntranslatable
		}
		if err != nil {
			return nil, err
		}
		steps = append(steps, next)
	}
	return steps, nil
}

func (s *Scope) line(items []syntax.Item) (*line, error) {
	l := &line{}
	for _, item := range items {
		f, err := s.field(item)
		if err != nil {
			return nil, err
		}
		l.fields = append(l.fields, f)
	}
	return l, nil
}

// loop translates the rows that body gives.
func (s *Scope) loop(count *syntax.Expr, body func() ([]step, error)) (l *loop, err error) {
	l = &loop{index: s.index(), count: s.Expr(count)}
	if l.count == "" {
		return nil, ErrUntranslatable
	}
	s.loops = append(s.loops, l)
	s.block(func() { l.body, err = body() })
	s.loops = s.loops[:len(s.loops)-1]
	return l, err
}

func (s *Scope) repeat(r *syntax.Repeat) (*loop, error) {
	l, err := s.loop(r.Count, func() ([]step, error) { return s.steps(r.Body) })
	if err == nil && r.Distinct {
		text := "no two rows are the same"
		if _, key, ok := strings.Cut(syntax.Heading(r), " distinct "); ok {
			text += " in " + strings.ReplaceAll(key, " ", " and ")
		}
		if r.Noncollinear {
			text = "the points differ, and no three lie on one line"
		}
		l.after = append(l.after, condition{text: text})
	}
	return l, err
}

// graph gives the edges as one list of pairs, and each further column as a list of its own.
func (s *Scope) graph(g *syntax.Graph) (*loop, error) {
	count := g.Edges
	if count == nil {
		count = syntax.Binary("-", g.Vertices, syntax.Number(1))
	}
	vertices := s.Expr(g.Vertices)
	l, err := s.loop(count, func() ([]step, error) {
		ends := &field{v: s.invent("edges", edge), domain: domain{lo: "1", hi: vertices}}
		ends.edges = ends.v.within(len(s.loops) - 1)
		columns, err := s.line(g.Items)
		if err != nil || vertices == "" {
			return nil, ErrUntranslatable
		}
		return []step{&line{append([]*field{ends}, columns.fields...)}}, nil
	})
	if err == nil {
		shape := *g
		shape.Items = nil
		l.after = append(l.after, condition{text: "the edges form a " + syntax.Heading(&shape)})
	}
	return l, err
}

func (s *Scope) choice(e *syntax.Either) (*choice, error) {
	c := &choice{byWord: true}
	wordKind, seen := integer, map[string]bool{}
	for i, body := range e.Branches {
		b := branch{number: i + 1, tokens: firstTokens(body)}
		first := firstItem(body)
		_, isWord := first.Values.(syntax.Literal)
		c.byWord = c.byWord && isWord
		if !isWord && i == len(e.Branches)-1 && slices.ContainsFunc(b.tokens, func(t string) bool { return seen[t] }) {
			b.tokens = nil // it takes what the others leave
		}
		for _, token := range b.tokens {
			if seen[token] {
				return nil, ErrUntranslatable
			}
			seen[token] = true
			if n, err := strconv.Atoi(token); err != nil || strconv.Itoa(n) != token {
				wordKind = text
			}
		}
		c.branches = append(c.branches, b)
	}
	if !c.byWord {
		wordKind = integer
	}
	c.kind = s.invent("kind", wordKind)
	outer := s.shared
	defer func() { s.shared = outer }()
	for i, body := range e.Branches {
		var err error
		s.block(func() { c.branches[i].body, err = s.steps(body) })
		if err != nil {
			return nil, err
		}
		s.shared = slices.Concat(s.shared, Form{steps: c.branches[i].body}.Variables())
	}
	// The one branch that may begin with anything comes last.
	slices.SortStableFunc(c.branches, func(a, b branch) int { return min(len(b.tokens), 1) - min(len(a.tokens), 1) })
	if len(c.branches) > 1 && c.branches[len(c.branches)-2].tokens == nil {
		return nil, ErrUntranslatable
	}
	return c, nil
}

func firstItem(body []syntax.Statement) syntax.Item {
	if len(body) > 0 {
		if first, ok := body[0].(*syntax.Line); ok && len(first.Items) > 0 {
			return first.Items[0]
		}
	}
	return syntax.Item{}
}

// firstTokens lists what a block may begin with; nil if that is more than a few tokens.
func firstTokens(body []syntax.Statement) (tokens []string) {
	const few = 10
	item := firstItem(body)
	switch values := item.Values.(type) {
	case syntax.Literal:
		return []string{values.Word.Unquoted()}
	case syntax.Set:
		tokens = members(values)
	case syntax.Range:
		lo, loErr := strconv.Atoi(values.Lo.String())
		hi, hiErr := strconv.Atoi(values.Hi.String())
		for n := lo; loErr == nil && hiErr == nil && hi-lo < few && n <= hi && len(tokens) < few; n++ {
			tokens = append(tokens, strconv.Itoa(n))
		}
	}
	if item.Last != nil {
		return nil // the array may be empty
	}
	return tokens
}
