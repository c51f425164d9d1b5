package solve

import (
	"cmp"
	"strings"

	"cfabs/internal/infer/draft"
	"cfabs/internal/infer/fact"
	"cfabs/internal/infer/layout"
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

// settleNamedCell tells the row from the column by their bounds, or in a square by the names r and c.
func settleNamedCell(d *draft.Draft, c fact.Claim) draft.Verdict {
	grid, row, column, limits := c.Named[0], c.Named[1], c.Named[2], d.Limits()
	width := cmp.Or(grid.Count, limits.ExactSize(grid))
	runsOver := func(f *layout.Field, count *expr.Expr) bool {
		l := limits[f]
		return count != nil && l.Span.Low == 1 && len(l.Highs) == 1 && l.Highs[0].String() == count.String()
	}
	fits := func(row, column *layout.Field) bool {
		return runsOver(row, grid.Rows().Count) && runsOver(column, width)
	}
	if !fits(row, column) {
		row, column = column, row
	}
	if !fits(row, column) || fits(column, row) && row.Base+column.Base != "rc" {
		return draft.Inexpressible
	}
	c.Count = expr.Binary(expr.OpAdd, expr.Binary(expr.OpMul, row.Ref().Plus(-1), width), column.Ref())
	return settleCell(d, c)
}
