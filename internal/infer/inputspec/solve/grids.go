package solve

import (
	"strings"

	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement/expr"
)

func settleSymmetry(d *draft.Draft, c fact.Claim) draft.Verdict {
	c.Traits = []string{fact.Symmetric}
	tables := candidates(d, c, func(f *layout.Field) bool { return f.Rows() != nil && f.IsText() != f.IsArray })
	if len(tables) == 0 {
		return draft.Inexpressible
	}
	return tryEach(d, c, tables)
}

// settleCell takes the one value that every sample has in the cell for the one that the statement calls free.
func settleCell(d *draft.Draft, c fact.Claim) draft.Verdict {
	grid := c.Named[0]
	letters := d.Observed.Of(grid).Letters.String()
	if len(letters) > mostKinds {
		return draft.Inexpressible
	}
	for letter := range strings.SplitSeq(letters, "") {
		value := &expr.Expr{Op: expr.OpLiteral, Name: letter}
		if number, ok := layout.ParseInteger(letter); ok && !grid.IsText() {
			value = expr.Number(number)
		}
		if d.Try(c.Source, fact.Require(fact.Cell(grid, c.Count), "==", value)) == draft.Holds {
			return draft.Holds
		}
	}
	return draft.Refuted
}
