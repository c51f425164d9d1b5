package code

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/spec/model"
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

// Input translates the input's spec. With byPlace, a case's variables get names that no statement has.
func (s *Scope) Input(byPlace bool) (in Input, err error) {
	var before, after []model.Statement
	body, cases := s.spec.Body, s.spec.Cases
	if cases != nil {
		at := slices.Index(body, model.Statement(cases))
		before, body, after = body[:at], cases.Body, body[at+1:]
	}
	var beforeErr, caseErr, afterErr error
	in.Before, beforeErr = s.form(before)
	if byPlace {
		s.place = 1
	}
	in.Case, caseErr = s.form(body)
	s.place = 0
	in.After, afterErr = s.form(after)
	if cases != nil {
		in.Count = s.variables[s.spec.CaseCount.ID]
		// The function that is handed a case is handed neither their number nor what follows them.
		maps.DeleteFunc(s.variables, func(id int, v *Variable) bool { return v == in.Count || id >= cases.EndVar })
		if cases.Distinct {
			in.After.steps = append(in.After.steps, condition{text: "no two cases are the same"})
		}
	}
	return in, errors.Join(beforeErr, caseErr, afterErr)
}

func (s *Scope) form(body []model.Statement) (Form, error) {
	steps, err := s.steps(body)
	return Form{s.language, steps}, err
}

func (s *Scope) steps(body []model.Statement) (steps []step, err error) {
	for _, statement := range body {
		var next step
		switch statement := statement.(type) {
		case *model.Line:
			next, err = s.line(statement.Items)
		case *model.Loop:
			next, err = s.loop(statement)
		case *model.Choice:
			next, err = s.choice(statement)
		case *model.Condition:
			next = s.translator().comparison(statement)
		default:
			continue
		}
		if err != nil {
			return nil, err
		}
		steps = append(steps, next)
	}
	// The compiler moves conditions on earlier values to the top, where a branch needs its first line.
	if at := slices.IndexFunc(steps, func(s step) bool { _, is := s.(condition); return !is }); at > 0 {
		steps = slices.Concat(steps[at:at+1], steps[:at], steps[at+1:])
	}
	return steps, nil
}

func (s *Scope) line(items []*model.Variable) (*line, error) {
	l := &line{}
	for _, v := range items {
		if v.Hidden || v.IsVertex() && v == v.Loop.Graph.To {
			continue
		}
		f, err := s.field(v)
		if err != nil {
			return nil, err
		}
		l.fields = append(l.fields, f)
	}
	return l, nil
}

func (s *Scope) loop(rows *model.Loop) (l *loop, err error) {
	l = &loop{index: s.index(), count: s.translator().operand(rows.Count).code, graph: rows.Graph}
	if l.count == "" {
		return nil, ErrUntranslatable
	}
	s.loops = append(s.loops, l)
	l.body, err = s.steps(rows.Body)
	s.loops = s.loops[:len(s.loops)-1]
	if text := shapeOf(rows); text != "" {
		l.after = append(l.after, condition{text: text})
	}
	return l, err
}

// shapeOf says what holds of a loop's rows together; it is empty if nothing does.
func shapeOf(rows *model.Loop) string {
	var key []string
	for _, v := range rows.Key {
		key = append(key, v.Name)
	}
	switch {
	case rows.Graph != nil:
		return "the edges form a " + rows.Graph.Text
	case rows.Noncollinear:
		return "the points differ, and no three lie on one line"
	case key != nil:
		return "no two rows are the same in " + strings.Join(slices.Compact(key), " and ")
	case rows.Distinct:
		return "no two rows are the same"
	}
	return ""
}

func (s *Scope) choice(e *model.Choice) (*choice, error) {
	c := &choice{byWord: true}
	wordKind, seen := integer, map[string]bool{}
	for i, body := range e.Branches {
		first := model.FirstItem(body)
		b, isWord := branch{number: i + 1, tokens: fewTokens(first)}, first != nil && first.IsLiteral()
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
		if c.branches[i].body, err = s.steps(body); err != nil {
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

// fewTokens lists what a branch's first item may be; nil if that is more than a few tokens.
func fewTokens(v *model.Variable) (tokens []string) {
	const few = 10
	if v == nil || v.IsList() { // the array may be empty
		return nil
	}
	if tokens = members(v); tokens != nil || kindOf(v) != integer {
		return tokens
	}
	if lo, hi := v.Lo, v.Hi; lo.Op == model.OpConstant && hi.Op == model.OpConstant && uint64(hi.Value-lo.Value) < few {
		for offset := range hi.Value - lo.Value + 1 {
			tokens = append(tokens, v.Show(lo.Value+offset))
		}
	}
	return tokens
}
