package compile

import (
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// sumLine is a cap whose terms wait until every line is known.
type sumLine struct {
	cap   *model.SumCap
	total *syntax.Expr
}

// site is a line with the names known at its end.
type site struct {
	line  *model.Line
	scope scope
}

func (c *compiler) sum(s *syntax.Sum) {
	limit := c.Number(s.Limit)
	varies := func(e *model.Expr) bool { return e.Op == model.OpRow || e.Variable != nil && e.Variable.Region != nil }
	if limit.Contains(varies) {
		syntax.Fail(s.Limit.Start(), "a sum's limit must be the same for the whole input; "+
			"for one case write `require sum(x) <= ...` after the repeat")
	}
	if s.Strict {
		limit = limit.Plus(-1)
	}
	c.sums = append(c.sums, sumLine{&model.SumCap{At: c.at, Text: textOf(s, s.Text), Limit: limit}, s.Total})
}

// termsOf splits a sum at its plus signs.
func termsOf(s *syntax.Expr) []*syntax.Expr {
	if s.Is(syntax.FormOperator, "+") {
		return append(termsOf(s.Args[0]), termsOf(s.Args[1])...)
	}
	return []*syntax.Expr{s}
}

// attachSums charges each term after every line that completes it. A name reused in a
// deeper block is another variable, so only the outermost such lines count.
func (c *compiler) attachSums() {
	charges := map[*model.Line][]model.Statement{}
	for index, sum := range c.sums {
		c.spec.Caps = append(c.spec.Caps, sum.cap)
		terms := []*syntax.Expr{sum.total}
		if len(c.sitesFor(sum.total)) == 0 || c.spansLoops(sum.total) {
			terms = termsOf(sum.total)
		}
		for _, term := range terms {
			sites := c.sitesFor(term)
			if len(sites) == 0 {
				syntax.Fail(term.Start(), "no line of the spec knows all the variables of this term; check their names")
			}
			for _, at := range sites {
				at.scope.sumLists = true
				charges[at.line] = append(charges[at.line], &model.Charge{Cap: index, Term: at.scope.resolve(term)})
			}
		}
	}
	c.spec.Body = withCharges(c.spec.Body, charges)
}

// spansLoops reports whether the terms are summed over different rows or branches.
func (c *compiler) spansLoops(total *syntax.Expr) bool {
	whole := c.sitesFor(total)
	return slices.ContainsFunc(termsOf(total), func(term *syntax.Expr) bool {
		sites := c.sitesFor(term)
		return len(sites) > 0 &&
			(len(sites) != len(whole) || sites[0].line.Items[0].Region != whole[0].line.Items[0].Region)
	})
}

func (c *compiler) sitesFor(term *syntax.Expr) []site {
	var found []site
	outermost := model.MaxDepth
	named := func(v *model.Variable) bool { return namesVariable(term, v) }
	for _, at := range c.sites {
		if !at.scope.knows(term) || !slices.ContainsFunc(at.line.Items, named) {
			continue
		}
		depth := 0
		for r := at.line.Items[0].Region; r != nil; r = r.Parent {
			if r.RepeatedAs != nil {
				depth++
			}
		}
		// A name that only the cases' own line declares is still summed, but the case's wins.
		if depth == 0 && c.spec.Cases != nil {
			depth = model.MaxDepth
		}
		if depth < outermost {
			found, outermost = nil, depth
		}
		if depth == outermost {
			found = append(found, at)
		}
	}
	return found
}

func namesVariable(s *syntax.Expr, v *model.Variable) bool {
	return s.Contains(func(part *syntax.Expr) bool {
		return part.Is(syntax.FormName, v.Name) || part.Is(syntax.FormElement, v.Name)
	})
}

func withCharges(body []model.Statement, charges map[*model.Line][]model.Statement) []model.Statement {
	var result []model.Statement
	for _, s := range body {
		result = append(result, s)
		switch s := s.(type) {
		case *model.Line:
			result = append(result, charges[s]...)
		case *model.Loop:
			s.Body = withCharges(s.Body, charges)
		case *model.Choice:
			for index, branch := range s.Branches {
				s.Branches[index] = withCharges(branch, charges)
			}
		}
	}
	return result
}
