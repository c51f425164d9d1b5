// Package outputs is the language that describes a problem's output; docs/outputs.md is its manual.
// A spec reads an output beside its input, cuts it into cases, and knows which parts of two
// right outputs must agree.
//
// The language is that of the input with a few more words. Parse rewrites those, and compiles
// the result as one more block of the input's case, so names, expressions and modifiers mean
// just what they mean there.
package outputs

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/spec"
	"cfabs/internal/spec/compile"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
	"cfabs/problem"
)

// The words that the input language lacks.
const (
	Int    = "int"    // any integer
	Real   = "real"   // any decimal number
	String = "string" // any token
	Rest   = "rest"   // all the tokens up to the end of the case

	Same       = "same"       // every right answer has these values
	Rearranges = "rearranges" // the elements of another list, in any order
	From       = "from"       // some of the elements of another list, in any order

	Infinity = "inf" // as the end of a range, no bound
)

func keywords() []syntax.Keyword {
	shared := slices.DeleteFunc(compile.Keywords(), func(k syntax.Keyword) bool {
		return lists.Among(k.Word, "decimals clock symmetric outside after unlike subsequence "+Rearranges)
	})
	return append(shared,
		syntax.Keyword{Word: Int, IsValues: true}, syntax.Keyword{Word: Real, IsValues: true},
		syntax.Keyword{Word: String, IsValues: true}, syntax.Keyword{Word: Rest, IsValues: true},
		syntax.Keyword{Word: Same, OnLiteral: true},
		syntax.Keyword{Word: Rearranges, Args: 1}, syntax.Keyword{Word: From, Args: 1})
}

// IgnoresCase reports whether a spec's words match in any letter case. Where several answers
// are right the comparison says nothing of case, so the milder reading holds.
func IgnoresCase(c problem.Comparison) bool {
	return c.Mode != problem.Tokens && c.Mode != problem.Exact
}

// Spec is a checked description of the answer to one case. It never changes, so goroutines may share it.
type Spec struct {
	tree  []syntax.Statement
	model *model.Spec
	// The input's statements before the cases, and those of a case as far as the output needs them.
	prelude, inputCase []model.Statement
	answer             *model.Choice // its one branch is the output's statements
	items              []item        // by variable
	selections         map[syntax.Position]string
}

// Parse reads the output spec that goes with an input spec. A fault in it is a *spec.Error.
func Parse(text string, input *spec.Spec) (*Spec, error) {
	tree, err := syntax.Parse(text, keywords())
	if err != nil {
		return nil, err
	}
	if len(tree) == 0 {
		return nil, syntax.Position{Line: 1, Column: 1}.Errorf(
			"the spec is empty; describe the first line of one case's answer, as in `k 0..n`")
	}
	r := rewriter{items: map[syntax.Position]item{}, selections: map[syntax.Position]string{}, used: map[string]bool{}}
	body, err := syntax.Catch(func() []syntax.Statement { return r.block(tree, true) })
	if err != nil {
		return nil, err
	}
	compiled, err := compile.Spec(joined(input.Tree(), body))
	if err != nil {
		return nil, err
	}
	s := &Spec{tree: tree, model: compiled, selections: r.selections}
	s.split(r.used)
	s.describeItems(r)
	if err := s.checkRest(); err != nil {
		return nil, err
	}
	return s, nil
}

// Tree is the spec as it was written. It must not be changed.
func (s *Spec) Tree() []syntax.Statement { return s.tree }

// joined puts the output at the end of the input's case, in a block of its own so that it may reuse a name.
func joined(input, output []syntax.Statement) []syntax.Statement {
	block := &syntax.Either{At: output[0].Start(), Branches: [][]syntax.Statement{output}}
	for at, s := range input {
		if cases, ok := s.(*syntax.Cases); ok {
			longer := *cases
			longer.Body = append(slices.Clip(cases.Body), block)
			return append(slices.Clip(input[:at]), &longer)
		}
	}
	return append(slices.Clip(input), block)
}

// split takes apart what joined put together. The end of the input's case is left out as far as
// the output uses none of its names, which spares a walk over all the queries.
func (s *Spec) split(used map[string]bool) {
	body := s.model.Body
	if s.model.Cases != nil {
		s.prelude, body = body[:len(body)-1], s.model.Cases.Body
	}
	s.answer, body = body[len(body)-1].(*model.Choice), body[:len(body)-1]
	isUsed := func(v *model.Variable) bool { return used[v.Name] }
	for len(body) > 0 && !slices.ContainsFunc(s.declared(body[len(body)-1]), isUsed) {
		body = body[:len(body)-1]
	}
	s.inputCase = body
}

func (s *Spec) declared(statement model.Statement) []*model.Variable {
	switch statement := statement.(type) {
	case *model.Line:
		return statement.Items
	case *model.Loop:
		return s.model.Vars[statement.FirstVar:statement.EndVar]
	case *model.Choice:
		return s.model.Vars[statement.FirstVar:statement.EndVar]
	}
	return nil
}

// item is what the model does not know of a variable.
type item struct {
	any  string // Real or Rest, if it is one
	same bool
	kept bool // something looks at the values after they are read
}

func (s *Spec) describeItems(r rewriter) {
	s.items = make([]item, len(s.model.Vars))
	for _, v := range s.declared(s.answer) {
		it := &s.items[v.ID]
		if !v.Hidden {
			*it = r.items[v.At]
		}
		it.kept = r.used[v.Name] || v.Constraints != nil || v.AllDistinct
		for region := v.Region; region != &s.answer.Region; region = region.Parent {
			l := region.RepeatedAs
			it.kept = it.kept || l != nil && (l.Distinct || l.Graph != nil)
		}
	}
}

// checkRest refuses a `rest` whose end cannot be found.
func (s *Spec) checkRest() error {
	at := slices.IndexFunc(s.items, func(it item) bool { return it.any == Rest })
	if at < 0 || s.model.Cases == nil {
		return nil
	}
	if slices.ContainsFunc(openers(s.answer),
		func(v *model.Variable) bool { return v == nil || v.Kind != model.KindWord }) {
		return s.model.Vars[at].At.Errorf("`rest` ends at the word that starts the next case; " +
			`start every branch with a word such as "YES", or describe these lines`)
	}
	return nil
}

// openers lists the variables that a statement's first token may belong to, with nil for a loop.
func openers(statement model.Statement) []*model.Variable {
	switch statement := statement.(type) {
	case *model.Line:
		return []*model.Variable{firstItem(statement)}
	case *model.Choice:
		var all []*model.Variable
		for _, branch := range statement.Branches {
			all = append(all, openers(firstToRead(branch))...)
		}
		return all
	}
	return []*model.Variable{nil}
}

// firstToRead passes over the conditions on earlier values, which the compiler moves to a block's top.
func firstToRead(body []model.Statement) model.Statement {
	for _, statement := range body {
		if _, isCondition := statement.(*model.Condition); !isCondition {
			return statement
		}
	}
	return nil
}

// firstItem is nil unless the statement is a line with an item.
func firstItem(statement model.Statement) *model.Variable {
	if line, ok := statement.(*model.Line); ok {
		for _, v := range line.Items {
			if !v.Hidden {
				return v
			}
		}
	}
	return nil
}
