package rules

import (
	"cmp"
	"slices"

	"cfabs/internal/base/lists"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// cellRules understand what is said of a table, and of particular cells or points.
func cellRules() []phraseRule {
	const (
		cell  = `starting/initial/start/first? cell/square/tile/point/position? ( of @word )? `
		cells = cell + `cell=@list ( and ` + cell + `cell=@list )? `
	)
	return []phraseRule{
		{"a symmetric table", `matrix/table @list? is symmetric | symmetric matrix/table`, claims(fact.Symmetry)},
		{"a cell is free", cells + `( is always? empty/free/clean/open/passable/unblocked
			| is not @word? blocked/wall/obstacle/special/forbidden/occupied/broken @word?
			| not contain/have any? @word ) $`, (*reading).freeCells},
		{"a point is left out", `( none of them/these is | there is no @word? point/cell ) cell=@list $`,
			(*reading).freeCells},
	}
}

func isGrid(f *layout.Field) bool {
	return f.IsText() != f.IsArray && f.Rows() != nil && f.Rows().OnlyLine() != nil && len(f.Line.Fields) == 1
}

// freeCells pins the cells of a grid, or keeps them out of a list of points.
func (r *reading) freeCells(m statement.Match) bool {
	grids := lists.Filter(r.tree.Fields, isGrid)
	points := lists.Filter(r.tree.Fields, func(f *layout.Field) bool {
		return f.Rows() != nil && f == f.Line.Fields[0] && len(f.Line.Fields) == 2 && f.IsScalar() &&
			f.Line.Fields[1].IsScalar()
	})
	cells := lists.Filter(m.Get("cell"), func(t statement.Token) bool { return t.Kind == statement.Math })
	isNoPair := func(t statement.Token) bool {
		return t.Expr() == nil || t.Expr().Op != expr.OpTuple || len(t.Expr().Args) != 2
	}
	if r.Descriptive || len(grids)+len(points) != 1 || slices.ContainsFunc(cells, isNoPair) {
		return false
	}
	for _, t := range cells {
		cell := t.Expr()
		if len(points) == 1 {
			point := &expr.Expr{Op: expr.OpTuple, Args: []*expr.Expr{points[0].Ref(), points[0].Line.Fields[1].Ref()}}
			if !r.tuplesDiffer(point, cell) {
				return r.fail()
			}
		} else if !r.pin(grids[0], cell.Args[0], cell.Args[1]) {
			return r.fail()
		}
	}
	return true
}

// pin knows the first cell and the last. For any other, the statement may count
// columns before rows, and nothing would show it.
func (r *reading) pin(grid *layout.Field, row, column *expr.Expr) bool {
	place := expr.Number(1)
	if !row.Equals(1) || !column.Equals(1) {
		height, ok := r.scope.Resolve(row)
		width, isKnown := r.scope.Resolve(column)
		if !ok || !isKnown || height.String() != grid.Rows().Count.String() || width.Op != expr.OpVar ||
			width.String() != cmp.Or(grid.Count, grid.Size, width).String() {
			return false
		}
		place = expr.Call("len", grid.Ref())
	}
	r.claim(fact.Claim{Property: fact.FixedCell, Named: []*layout.Field{grid}, Count: place})
	return true
}

// isTransposed recognises a_{i,j} beside a_{j,i}.
func isTransposed(a, b *expr.Expr) bool {
	isRunning := func(e *expr.Expr) bool { return e.Op == expr.OpSymbol && expr.IsIndexLetter(e.Name) }
	return a.Op == expr.OpSymbol && b.Op == expr.OpSymbol && a.Name == b.Name && len(a.Args) == 2 && len(b.Args) == 2 &&
		isRunning(a.Args[0]) && isRunning(a.Args[1]) && a.Args[0].Name != a.Args[1].Name &&
		a.Args[0].String() == b.Args[1].String() && a.Args[1].String() == b.Args[0].String()
}
