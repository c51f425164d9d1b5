package spec

import "slices"

// list is values to fill or repair: an array, a string, or a column.
type list struct {
	values   []int64
	whole    domain
	position *int64 // the index or row that the bounds depend on; nil if they do not
	first    int64
}

func (st *state) boundsAt(l list, at int) domain {
	if l.position == nil {
		return l.whole
	}
	*l.position = l.first + int64(at)
	d := st.bounds(l.whole.of)
	return domain{d.of, max(d.lo, l.whole.lo), min(d.hi, l.whole.hi)}
}

func (st *state) listOf(v *variable, values []int64) list {
	if !v.indexed() {
		return list{values: values, whole: st.bounds(v)}
	}
	all := everything()
	return list{values, domain{v, all.lo, all.hi}, &st.index, st.eval(v.firstIndex)}
}

func (g *generator) list(v *variable) bool {
	length := g.eval(v.length)
	if !g.affords(length) {
		return false
	}
	if c := g.spec.guides[v.id].nonEmpty; c != nil && !g.meet(c) {
		return g.failAt(v.at)
	}
	col := &g.columns[v.id]
	start := len(col.values)
	col.values = slices.Grow(col.values, int(length))[:start+int(length)]
	g.seal(v)
	g.advance(v)
	return length == 0 || g.fill(g.listOf(v, col.values[start:])) || g.failAt(v.at)
}

// fill needs a list that is not empty.
func (g *generator) fill(l list) bool {
	v := l.whole.of
	t := g.tasteOf(v)
	g.work += 4 * len(l.values)
	switch {
	case v.tree:
		g.parents(l, t)
		return true
	case v.balanced:
		g.brackets(l.values, t)
		return len(l.values)%2 == 0
	}
	var ok bool
	if v.distinct || v.order != anyOrder {
		ok = g.fillOrdered(l, t)
	} else {
		ok = g.draw(l, t)
	}
	if v.noLeadingZero && l.values[0] == 0 {
		l.values[0] = 1
	}
	if v.palindrome {
		mirror(l.values)
	}
	return ok
}

func mirror(values []int64) {
	for at := range len(values) / 2 {
		values[len(values)-1-at] = values[at]
	}
}

// draw gives each element a value of its own, whatever the others have.
func (g *generator) draw(l list, t taste) bool {
	v := l.whole.of
	shift := 0
	if v.isList() && v.loop != nil && !v.loop.isCases {
		// A periodic grid is a chessboard; otherwise half the grids vary from row to row.
		if row := g.rows[v.loop.nestingDepth]; t.style == stylePeriodic {
			shift = int(row - 1)
		} else if g.salt&1 == 1 {
			t.salt = mix(t.salt + uint64(row))
		}
	}
	var d domain
	var lo, hi int64
	for at := range l.values {
		if at == 0 || l.position != nil {
			var ok bool
			if d, ok = g.boundsAt(l, at).tight(); !ok {
				return false
			}
			lo, hi = g.elementWindow(d)
		}
		if v.set != nil {
			l.values[at], _ = d.nearest(v.set[t.pick(&g.random, 0, int64(len(v.set)-1), at+shift, len(l.values))])
		} else {
			l.values[at], _ = d.nearest(t.pick(&g.random, lo, hi, at+shift, len(l.values)))
		}
	}
	return true
}

func (g *generator) elementWindow(d domain) (lo, hi int64) {
	v := d.of
	switch {
	case g.spec.guides[v.id].sizing && !g.isFull():
		return d.lo, min(d.hi, clampedAdd(d.lo, g.shape.Length))
	case v.kind == kindLetter && !g.isFull() && !v.noLeadingZero && !v.distinct && g.salt&8 == 0:
		// Short strings over a whole alphabet hardly ever repeat a letter.
		return d.lo, min(d.hi, 1+int64(g.salt>>4&1))
	default:
		return g.window(d)
	}
}

func (g *generator) fillOrdered(l list, t taste) bool {
	v := l.whole.of
	if v.order == anyOrder && (l.position != nil || v.allDistinct) {
		return g.draw(l, t) && g.separate(l)
	}
	drawn := t
	if len(l.values) > 256 && (t.style == styleUniform || t.style == styleFalling) {
		drawn.style = styleRising // as good as sorting, in linear time
	}
	if !g.draw(l, drawn) {
		return false
	}
	slices.Sort(l.values)
	if v.order == descending {
		slices.Reverse(l.values)
	}
	if !g.spread(l) {
		return false
	}
	switch {
	case v.allDistinct:
		ok := g.separate(l)
		sortAs(l.values, v.order)
		return ok
	case v.order == anyOrder:
		g.arrange(l.values, t)
	}
	return true
}

func sortAs(values []int64, o order) {
	if o != anyOrder {
		slices.Sort(values)
	}
	if o == descending {
		slices.Reverse(values)
	}
}

// spread pushes sorted values into their bounds and, if they must differ, apart: first
// upwards, then back down from the top.
func (g *generator) spread(l list) bool {
	v, last := l.whole.of, len(l.values)-1
	gap := int64(0)
	if v.distinct {
		gap = 1
	}
	nth := func(rank int) int {
		if v.order == descending {
			return last - rank
		}
		return rank
	}
	for rank := range l.values {
		d, value := g.boundsAt(l, nth(rank)), l.values[nth(rank)]
		if rank > 0 {
			value = max(value, clampedAdd(l.values[nth(rank-1)], gap))
		}
		l.values[nth(rank)], _ = d.nearest(value)
	}
	for rank := last - 1; rank >= 0; rank-- {
		if most := clampedSub(l.values[nth(rank+1)], gap); l.values[nth(rank)] > most {
			var ok bool
			if l.values[nth(rank)], ok = g.boundsAt(l, nth(rank)).down(most); !ok {
				return false
			}
		}
	}
	return true
}

// separate moves each value that was used before to a free one.
func (g *generator) separate(l list) bool {
	taken := takenValues{}
	if v := l.whole.of; v.allDistinct {
		taken = g.takenBy(v)
	}
	for at, wanted := range l.values {
		var ok bool
		if l.values[at], ok = taken.claim(g.boundsAt(l, at), wanted); !ok {
			return false
		}
	}
	return true
}

// arrange orders distinct values that come sorted.
func (g *generator) arrange(values []int64, t taste) {
	switch t.style {
	case styleRising:
	case styleFalling:
		slices.Reverse(values)
	case stylePeriodic: // a zigzag
		for at := 1; at < len(values)/2; at += 2 {
			values[at], values[len(values)-at] = values[len(values)-at], values[at]
		}
	case styleBottom: // one long cycle
		first := values[0]
		values[copy(values, values[1:])] = first
	case styleOutlier: // nearly sorted
		a, b := g.below(len(values)), g.below(len(values))
		values[a], values[b] = values[b], values[a]
	default:
		g.shuffle(values)
	}
}

func (g *generator) brackets(values []int64, t taste) {
	depth := 0
	for at := range values {
		left := len(values) - at
		var opens bool
		switch t.style {
		case styleTop, styleRising:
			opens = true
		case styleBottom:
		case stylePeriodic:
			opens = at%4 < 2
		default:
			// These odds make every balanced string equally likely.
			opens = g.below(2*left*(depth+1)) < (depth+2)*(left-depth)
		}
		if values[at] = 1; depth == 0 || opens && depth < left {
			values[at] = 0
		}
		depth += 1 - 2*int(values[at])
	}
}
