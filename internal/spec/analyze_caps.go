package spec

import "slices"

// The size of a generated input is one more cap, after the spec's own.
const (
	maxInputBytes = 64 << 20
	// minValueBytes counts short values as longer, since each takes eight bytes in memory.
	minValueBytes = maxInputBytes / maxValues
)

// share tells a loop how to divide a cap's room among its rows.
type share struct {
	cap        int
	row, after *expr // the cost of one row, and of what follows the loop; after may be nil
}

// plusCost adds costs, of which nil is none.
func plusCost(a, b *expr) *expr {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return binary(opAdd, a, b)
}

// shareCap returns what the statements add to a cap. On the way it gives
// each value the goal of leaving room for everything after it in its row.
func (a *analysis) shareCap(body []statement, index int) (rest *expr) {
	room := &expr{op: opRoom, value: int64(index)}
	for _, s := range slices.Backward(body) {
		switch s := s.(type) {
		case *charge:
			if s.cap == index {
				if rest = plusCost(s.term, rest); index < len(a.caps) {
					s.fits = &condition{at: a.caps[index].at, left: s.term, right: room}
				}
			}
		case *line:
			a.leaveRoom(s, &condition{left: rest, right: room})
		case *loop:
			if row := a.shareCap(s.body, index); row != nil {
				if slices.Contains(a.needsOf(row)[s.firstVar:], true) {
					s.shares = append(s.shares, share{index, row, rest})
				}
				rest = plusCost(binary(opMul, s.count, row), rest)
			}
		case *choice:
			rest = plusCost(a.cheapestBranch(s, index), rest)
		}
	}
	return rest
}

func (a *analysis) cheapestBranch(c *choice, index int) *expr {
	var cheapest *expr
	charged := false
	for _, branch := range c.branches {
		cost := a.shareCap(branch, index)
		if charged = charged || cost != nil; cost == nil {
			cost = constant(0)
		}
		if cheapest != nil {
			cost = binary(opMin, cheapest, cost)
		}
		cheapest = cost
	}
	if !charged {
		return nil
	}
	return cheapest
}

func (a *analysis) leaveRoom(l *line, fits *condition) {
	g := goal{condition: fits, appetite: greedy}
	if int(fits.right.value) == len(a.caps) {
		// Other caps may keep later sizes far below their bounds.
		g.appetite = matching
	}
	needs := a.needsOf(fits.left)
	for _, v := range l.items {
		if needs[v.id] && !v.isList() {
			a.guides[v.id].goals = append(a.guides[v.id].goals, g)
		}
	}
}

// withSizeCharges follows each line with a charge for its bytes.
func (a *analysis) withSizeCharges(body []statement) []statement {
	charges := map[*line][]statement{}
	var visit func(body []statement)
	visit = func(body []statement) {
		for _, s := range body {
			switch s := s.(type) {
			case *line:
				charges[s] = []statement{&charge{cap: len(a.caps), term: a.lineBytes(s)}}
			case *loop:
				visit(s.body)
			case *choice:
				visit(slices.Concat(s.branches...))
			}
		}
	}
	visit(body)
	return withCharges(body, charges)
}

func (a *analysis) lineBytes(l *line) *expr {
	fixed := int64(0)
	var lists *expr
	for _, v := range l.items {
		extent := a.guides[v.id].extent
		width := max(len(v.show(extent.lo)), len(v.show(extent.hi)), minValueBytes-1) + 1
		if fixed += int64(width); v.isList() {
			lists = plusCost(lists, binary(opMul, v.length, constant(int64(width))))
		}
	}
	return plusCost(lists, constant(max(fixed, minValueBytes)))
}
