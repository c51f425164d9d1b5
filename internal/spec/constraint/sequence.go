package constraint

import (
	"slices"

	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
)

// Sequence is a constraint on the values of a list, or of a column of single values. It must be comparable.
//
// Only Check decides what is valid. Fill and Repair do their best, and what they get wrong is drawn
// again or not offered.
type Sequence interface {
	model.Constraint
	// Fill makes the values, of which there is at least one. It may start from those of d.Fill.
	Fill(d Draft) bool
	// Repair mends values that shrinking has changed or cut. It calls e.Repair once.
	Repair(e Edit)
}

// Source is what the generator does for a Draft.
type Source interface {
	// Draw gives each element a value of its own, whatever the others have.
	Draw(l model.List, dist draw.Distribution) bool
	// Window is the part of a domain that the wanted size of the values leaves.
	Window(d model.Domain) (lo, hi int64)
	// Taken is the values that the earlier rows of the variable's loop have used.
	Taken(v *model.Variable) Taken
}

// Draft is a list to be filled.
type Draft struct {
	model.List
	Source
	State  *model.State
	Random *draw.Random
	Dist   draw.Distribution
	asked  int // constraints
}

// Fill has the constraints that were not yet asked make the values. After the last they are drawn freely.
func (d Draft) Fill() bool {
	constraints := d.Whole.Of.Constraints
	if d.asked == len(constraints) {
		return d.Draw(d.List, d.Dist)
	}
	d.asked++
	return constraints[d.asked-1].(Sequence).Fill(d)
}

// Gap is a run of deleted elements: Width of them, after the first From.
type Gap struct{ From, Width int64 }

// Renumbered is an index, from 1, after the deletion; a deleted one becomes its successor.
func (g Gap) Renumbered(index int64) int64 {
	if index <= g.From {
		return index
	}
	return max(index-g.Width, g.From+1)
}

// Edit is a list after a change.
type Edit struct {
	model.List
	State   *model.State
	Old     []int64 // the values before some were deleted
	Deleted Gap
	// Indices is not empty when the values are indices, and the elements that they point to have this gap.
	Indices Gap
	// Relabelled is set by the constraint that has adapted the values to the deletion.
	Relabelled bool
	asked      int // constraints
}

// Repair has the constraints that were not yet asked mend the values. After the last, indices follow
// their elements and every value is moved into its bounds.
func (e Edit) Repair() {
	if constraints := e.Whole.Of.Constraints; e.asked < len(constraints) {
		e.asked++
		constraints[e.asked-1].(Sequence).Repair(e)
		return
	}
	for at, value := range e.Values {
		if !e.Relabelled {
			value = e.Indices.Renumbered(value)
		}
		e.Values[at] = e.State.BoundsAt(e.List, at).Fit(value)
	}
}

// A Sequence may also have the methods of these interfaces.
type (
	// Implier says what must hold of earlier variables for count values to exist, which steers their choice.
	Implier interface {
		Implies(v *model.Variable, count *model.Expr) []model.Condition
	}
	// Follower moves other values after a require has changed the one at an index from old.
	Follower interface {
		Follow(l model.List, at int, old int64)
	}
	// ColumnRepairer mends a column of single values, which are in their bounds, after rows were deleted.
	ColumnRepairer interface {
		RepairColumn(v *model.Variable, values, old []int64, deleted Gap)
	}
)

// Implied collects what the variable's constraints imply for so many values. The Text of each
// condition says what is wrong when it cannot hold.
func Implied(v *model.Variable, count *model.Expr) []model.Condition {
	var implied []model.Condition
	for _, c := range slices.Backward(v.Constraints) {
		if c, ok := c.(Implier); ok {
			implied = append(implied, c.Implies(v, count)...)
		}
	}
	return implied
}

// Assign sets one element, and moves the others as the list's constraints then need.
func Assign(l model.List, at int, value int64) {
	old := l.Values[at]
	l.Values[at] = value
	for _, c := range slices.Backward(l.Whole.Of.Constraints) {
		if c, ok := c.(Follower); ok {
			c.Follow(l, at, old)
		}
	}
}

// RepairColumn lets the constraints of a single value mend its column.
func RepairColumn(v *model.Variable, values, old []int64, deleted Gap) {
	for _, c := range v.Constraints {
		if c, ok := c.(ColumnRepairer); ok {
			c.RepairColumn(v, values, old, deleted)
		}
	}
}

// atMost is the condition left <= right, with what is wrong otherwise.
func atMost(left, right *model.Expr, otherwise string) model.Condition {
	return model.Condition{Text: otherwise, Left: left, Right: right}
}
