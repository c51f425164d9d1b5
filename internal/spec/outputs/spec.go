// Package outputs is the language that describes a problem's output; docs/outputs.md is its manual.
// A spec reads an output beside its input, cuts it into cases, and knows which parts of two
// right outputs must agree.
//
// The language is that of the input with a few more words. The same compiler and the same checker serve both,
// so names, expressions and modifiers mean just what they mean there.
package outputs

import (
	"slices"

	"cfabs/internal/spec"
	"cfabs/internal/spec/compile"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
	"cfabs/problem"
)

// The words of the language that derive writes.
const (
	Int        = compile.Int
	Real       = compile.Real
	String     = compile.String
	Rest       = compile.Rest
	Same       = compile.Same
	Rearranges = compile.Rearranges
	Infinity   = compile.Infinity
)

// IgnoresCase reports whether a spec's words match in any letter case. Where several answers
// are right the comparison says nothing of case, so the milder reading holds.
func IgnoresCase(c problem.Comparison) bool {
	return c.Mode != problem.Tokens && c.Mode != problem.Exact
}

// Spec is a checked description of the answer to one case. It never changes, so goroutines may share it.
type Spec struct {
	tree   []syntax.Statement
	model  *model.Spec
	answer *model.Choice // its one branch is the output's statements
	// refusals and optimum are the variables that make a Claim.
	refusals []*model.Variable
	optimum  *model.Variable
	endsLine map[*model.Variable]bool
}

// Parse reads the output spec that goes with an input spec. A fault in it is a *spec.Error.
func Parse(text string, input *spec.Spec) (*Spec, error) {
	tree, err := syntax.Parse(text, compile.OutputKeywords())
	if err != nil {
		return nil, err
	}
	if len(tree) == 0 {
		return nil, syntax.Position{Line: 1, Column: 1}.Errorf(
			"the spec is empty; describe the first line of one case's answer, as in `k 0..n`")
	}
	s, err := syntax.Catch(func() *Spec {
		vet(tree, true)
		return &Spec{tree: tree, endsLine: map[*model.Variable]bool{}}
	})
	if err != nil {
		return nil, err
	}
	if s.model, s.answer, err = compile.WithOutput(input.Tree(), tree); err != nil {
		return nil, err
	}
	if err := s.checkRest(); err != nil {
		return nil, err
	}
	s.survey(s.answer.Branches[0], false)
	return s, nil
}

// Tree is the spec as it was written. It must not be changed.
func (s *Spec) Tree() []syntax.Statement { return s.tree }

// variables are the output's own.
func (s *Spec) variables() []*model.Variable { return s.model.Vars[s.answer.FirstVar:s.answer.EndVar] }

// vet refuses the statements that an output cannot be read by. If a block ends the case, its last item may be a `rest`.
func vet(block []syntax.Statement, endsCase bool) {
	for at, s := range block {
		isLast := endsCase && at == len(block)-1
		switch s := s.(type) {
		case *syntax.Line:
			vetItems(s.Items, isLast)
		case *syntax.Graph:
			vetItems(s.Items, false)
		case *syntax.Repeat:
			vet(s.Body, false)
		case *syntax.Either:
			for index, branch := range s.Branches {
				if line, ok := branch[0].(*syntax.Line); index < len(s.Branches)-1 && (!ok || len(line.Items) == 0) {
					syntax.Fail(branch[0].Start(), "a branch is chosen by its first token; "+
						`start this one with an item such as "-1", or make it the last`)
				}
				vet(branch, isLast)
			}
		case *syntax.Cases:
			syntax.Fail(s.At, "an output spec describes the answer to one case; remove `cases` and unindent its block")
		case *syntax.Sum:
			syntax.Fail(s.At, "an output spec describes the answer to one case; write `require sum(x) <= ...`")
		}
	}
}

func vetItems(items []syntax.Item, endsCase bool) {
	for at, item := range items {
		if item.Values.String() == Rest && (!endsCase || at < len(items)-1 || item.Last != nil) {
			syntax.Fail(item.At, "`rest` takes all that is left of the case; write `%s rest` as the last item",
				item.Name)
		}
	}
}

func isRest(v *model.Variable) bool { return v.IsRest }

// checkRest refuses a `rest` whose end cannot be found.
func (s *Spec) checkRest() error {
	at := slices.IndexFunc(s.model.Vars, isRest)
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

// openers lists the variables that a choice's first token may belong to, with nil for a loop.
func openers(c *model.Choice) (all []*model.Variable) {
	for _, branch := range c.Branches {
		if inner, ok := model.FirstToRead(branch).(*model.Choice); ok {
			all = append(all, openers(inner)...)
		} else {
			all = append(all, model.FirstItem(branch))
		}
	}
	return all
}
