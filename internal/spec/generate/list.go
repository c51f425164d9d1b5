package generate

import (
	"slices"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
)

func (g *generator) list(v *model.Variable) bool {
	length := g.Eval(v.Length)
	if !g.hasRoomFor(length) {
		return false
	}
	if c := g.plan.Info[v.ID].NonEmpty; c != nil && !g.repairer.Meet(c) {
		return g.failAt(v.At)
	}
	col := &g.Columns[v.ID]
	start := len(col.Values)
	col.Values = slices.Grow(col.Values, int(length))[:start+int(length)]
	g.Seal(v)
	g.Advance(v)
	return length == 0 || g.fill(g.ListOf(v, col.Values[start:])) || g.failAt(v.At)
}

// fill needs a list that is not empty.
func (g *generator) fill(l model.List) bool {
	g.Work += 4 * len(l.Values)
	dist := g.distributionOf(l.Whole.Of)
	return constraint.Draft{List: l, Source: g, State: &g.State, Random: &g.Random, Dist: dist}.Fill()
}

// Draw gives each element a value of its own, whatever the others have.
func (g *generator) Draw(l model.List, dist draw.Distribution) bool {
	v := l.Whole.Of
	shift := 0
	if v.IsList() && v.Loop != nil && !v.Loop.IsCases {
		// A periodic grid is a chessboard; otherwise half the grids vary from row to row.
		if row := g.Rows[v.Loop.NestingDepth]; dist.Style == draw.Periodic {
			shift = int(row - 1)
		} else if g.salt&1 == 1 {
			dist.Salt = arith.Mix(dist.Salt + uint64(row))
		}
	}
	var d model.Domain
	var lo, hi int64
	for at := range l.Values {
		if at == 0 || l.Position != nil {
			var ok bool
			if d, ok = g.BoundsAt(l, at).Tight(); !ok {
				return false
			}
			lo, hi = g.elementWindow(d)
		}
		if v.Set != nil {
			l.Values[at], _ = d.Nearest(v.Set[dist.Pick(&g.Random, 0, int64(len(v.Set)-1), at+shift, len(l.Values))])
		} else {
			l.Values[at], _ = d.Nearest(dist.Pick(&g.Random, lo, hi, at+shift, len(l.Values)))
		}
	}
	g.steerList(l)
	return true
}

func (g *generator) elementWindow(d model.Domain) (lo, hi int64) {
	v := d.Of
	switch {
	case g.plan.Info[v.ID].Sizing && !g.isFull():
		return d.Lo, min(d.Hi, arith.Add(d.Lo, g.size.Length))
	case v.Kind == model.KindLetter && !g.isFull() && !v.Numeral && !v.Distinct && g.salt&8 == 0:
		// Short strings over a whole alphabet hardly ever repeat a letter.
		return d.Lo, min(d.Hi, 1+int64(g.salt>>4&1))
	default:
		return g.Window(d)
	}
}
