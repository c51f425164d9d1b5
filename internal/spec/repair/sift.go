package repair

import "cfabs/internal/spec/model"

// ordersOwnElements recognises a[i] < a[i/2] of distinct values, which exchanges alone can meet.
func ordersOwnElements(c *model.Condition, parts []*model.Expr) bool {
	if len(parts) != 2 || c.Relation >= model.Equal || c.HasAlternatives {
		return false
	}
	v := parts[0].Variable
	return v == parts[1].Variable && v.Distinct && v.Order == model.AnyOrder && !v.Indexed() &&
		parts[0].Op == model.OpElement && parts[1].Op == model.OpElement &&
		(parts[0].Left.Op == model.OpIndex && isFractionOfIndex(parts[1].Left) ||
			parts[1].Left.Op == model.OpIndex && isFractionOfIndex(parts[0].Left))
}

func isFractionOfIndex(e *model.Expr) bool { return e.Op == model.OpDiv && e.UsesIndex }

// sift builds a heap by moving each element towards the root until the condition holds there.
func (r *Repairer) sift(c *model.Condition, child, parent *model.Expr) bool {
	if parent.Left.Op == model.OpIndex {
		child, parent = parent, child
	}
	// In random order an element climbs two levels on average, and in the worst one all of them.
	r.Shuffle(r.ValuesOf(child))
	r.Revisions[child.Variable.ID]++
	for index, end := r.IndexRange(c); index < end; index++ {
		for at := index; !r.SatisfiesAt(c, at); {
			r.Work++
			above := r.Eval(parent.Left)
			lower, upper := r.Element(child, at), r.Element(parent, above)
			if above >= at || upper == nil {
				return false
			}
			*lower, *upper, at = *upper, *lower, above
		}
	}
	return true
}
