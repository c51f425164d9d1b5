package compile

import (
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// require gives one condition for each link of a chain such as l <= r <= n.
func (c *compiler) require(s *syntax.Require) []model.Statement {
	if s.Or != nil {
		return []model.Statement{c.alternatives(s)}
	}
	var links []model.Statement
	for at, relation := range s.Relations {
		left, right := s.Operands[at], s.Operands[at+1]
		sc := c.scope
		sc.hasIndex = sc.indexesFreely(left) || sc.indexesFreely(right)
		links = append(links, c.condition(s, sc.resolve(left), relation, sc.resolve(right)))
	}
	return links
}

func (c *compiler) condition(
	s *syntax.Require, left *model.Expr, relation syntax.Relation, right *model.Expr,
) *model.Condition {
	link := &model.Condition{
		At: c.at, Text: textOf(s, s.Text), Left: left, Right: right, HasAlternatives: s.Or != nil,
		Relation: model.Relation(slices.Index(syntax.Relations(), relation)),
	}
	for _, side := range []*model.Expr{right, left} {
		side.Walk(func(e *model.Expr) {
			if e.Op == model.OpElement && e.UsesIndex {
				link.Every = e
			}
		})
	}
	return link
}

// alternatives says that the least shortfall among them is none. As arithmetic, an `or` is estimated
// and repaired like any other condition.
func (c *compiler) alternatives(s *syntax.Require) *model.Condition {
	sc := c.scope
	for option := s; option != nil; option = option.Or {
		sc.hasIndex = sc.hasIndex || slices.ContainsFunc(option.Operands, sc.indexesFreely)
	}
	least := sc.shortfall(s)
	for option := s.Or; option != nil; option = option.Or {
		least = model.Binary(model.OpMin, least, sc.shortfall(option))
	}
	return c.condition(s, least, syntax.AtMost, model.Constant(0))
}

// shortfall is above zero just where some link of a chain does not hold.
func (sc scope) shortfall(chain *syntax.Require) (worst *model.Expr) {
	for at, relation := range chain.Relations {
		left, right := sc.resolve(chain.Operands[at]), sc.resolve(chain.Operands[at+1])
		if relation == syntax.AtLeast || relation == syntax.Above {
			left, right = right, left
		}
		gap := model.Binary(model.OpSub, left, right)
		switch distance := model.Binary(model.OpGCD, gap, model.Constant(0)); relation {
		case syntax.Below, syntax.Above:
			gap = gap.Plus(1)
		case syntax.Equal:
			gap = distance
		case syntax.Unequal:
			gap = model.Binary(model.OpSub, model.Constant(1), distance)
		}
		if worst != nil {
			gap = model.Binary(model.OpMax, worst, gap)
		}
		worst = gap
	}
	return worst
}
