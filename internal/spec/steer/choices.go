package steer

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/generate"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Reach is how much of its range a variable uses. It means the same at every scale.
type Reach uint8

// The reaches.
const (
	Whole Reach = iota
	Half
	Root // the square root of the range
	Few
	reachCount
	// Round, up to the greatest power of two, is only had by asking for it.
	Round = reachCount
)

func (r Reach) String() string {
	return [...]string{
		"the whole range", "half the range", "the square root of the range", "the least few", "the powers of two",
	}[r]
}

// top is where the reach ends in lo..hi.
func (r Reach) top(lo, hi int64) int64 {
	width := arith.Sub(hi, lo)
	if r == Whole || width <= 0 {
		return hi
	}
	if r == Round {
		return max(lo, int64(1)<<bits.Len64(uint64(hi))>>1)
	}
	return lo + [...]int64{Half: width / 2, Root: arith.SquareRoot(width), Few: min(width, 2)}[r]
}

// Choices is a style and a reach for each variable. It never changes.
type Choices struct {
	plan    *plan.Plan
	styles  []draw.Style
	reaches []Reach
}

// NewChoices gives every variable one style and its whole range.
func NewChoices(p *plan.Plan, style draw.Style) Choices {
	return Choices{p, slices.Repeat([]draw.Style{style}, len(p.Vars)), make([]Reach, len(p.Vars))}
}

// Starts are where a search for slow inputs begins: each harsh style, lists in two halves, which must move far to be
// mixed, and sizes that can be halved all the way down.
func Starts(p *plan.Plan) (all []Choices) {
	for style := range draw.Style(draw.HarshStyles) {
		all = append(all, NewChoices(p, style))
	}
	round := NewChoices(p, draw.Uniform)
	for id, info := range p.Info {
		if info.Sizing {
			round.reaches[id] = Round
		}
	}
	return append(all, NewChoices(p, draw.Halves), round)
}

// Lopsided has, for each size, random values with that size near its least, which leaves the others all the room.
func Lopsided(p *plan.Plan) (all []Choices) {
	for _, v := range NewChoices(p, draw.Uniform).open() {
		if p.Info[v.ID].Sizing {
			all = append(all, NewChoices(p, draw.Uniform))
			all[len(all)-1].reaches[v.ID] = Few
		}
	}
	return all
}

// Styles is by variable.
func (c Choices) Styles() []draw.Style { return c.styles }

// open lists the variables for which a choice matters. The first vertex of an edge stands for its graph.
func (c Choices) open() []*model.Variable {
	return slices.DeleteFunc(slices.Clone(c.plan.Vars), func(v *model.Variable) bool {
		extent := c.plan.Info[v.ID].Extent
		return v == c.plan.CaseCount || extent.Lo == extent.Hi || v.IsVertex() && v == v.Loop.Graph.To
	})
}

// Changed differs in the choice for one variable, or sometimes for more.
func (c Choices) Changed(seed uint64) Choices {
	r, open := draw.NewRandom(seed), c.open()
	c.styles, c.reaches = slices.Clone(c.styles), slices.Clone(c.reaches)
	for more := len(open) > 0; more; more = r.OneIn(3) {
		v := open[r.Below(len(open))]
		if c.plan.Info[v.ID].Sizing || !v.IsVertex() && r.OneIn(3) {
			c.reaches[v.ID] = (c.reaches[v.ID] + 1 + Reach(r.Below(int(reachCount)-1))) % reachCount
		} else {
			c.styles[v.ID] = c.styles[v.ID].Other(&r)
		}
	}
	return c
}

// Ordered is the one with this number of the changes that put a single variable's values in some order,
// which is what most slow inputs need. It reports false past the last.
func (c Choices) Ordered(number int) (Choices, bool) {
	orders := []draw.Style{draw.Falling, draw.Rising, draw.Equal}
	open := slices.DeleteFunc(c.open(), func(v *model.Variable) bool { return c.plan.Info[v.ID].Sizing })
	if number >= len(orders)*len(open) {
		return c, false
	}
	c.styles = slices.Clone(c.styles)
	c.styles[open[number%len(open)].ID] = orders[number/len(open)]
	return c, true
}

// Scattered has a choice at random for every variable, such as a long string beside a short one.
func (c Choices) Scattered(seed uint64) Choices {
	r := draw.NewRandom(seed)
	c.styles, c.reaches = slices.Clone(c.styles), slices.Clone(c.reaches)
	for _, v := range c.open() {
		c.styles[v.ID] = draw.AnyDistribution(r.Next()).Style
		if r.OneIn(2) && !v.IsVertex() {
			c.reaches[v.ID] = Reach(r.Below(int(reachCount)))
		}
	}
	return c
}

// String differs for choices that differ.
func (c Choices) String() string {
	var parts []string
	for _, v := range c.open() {
		switch style, reach := c.styles[v.ID], c.reaches[v.ID]; {
		case v.IsVertex():
			parts = append(parts, fmt.Sprintf("the edges: %v", style))
		case c.plan.Info[v.ID].Sizing:
			parts = append(parts, fmt.Sprintf("%s: the top of %v", v.Name, reach))
		default:
			parts = append(parts, fmt.Sprintf("%s: %v in %v", v.Name, style, reach))
		}
	}
	return strings.Join(parts, "; ")
}

// Single is the top of the reach for a size.
func (c Choices) Single(d generate.Drawing, wanted int64) int64 {
	if d.Info.Sizing {
		return c.reaches[d.ID].top(d.Lo, d.Hi)
	}
	return c.narrowed(d, c.reaches[d.ID].top(d.Lo, d.Hi), wanted)
}

// List presses the values into the reach, and keeps their pattern.
func (c Choices) List(d generate.Drawing, values []int64) {
	top := c.reaches[d.ID].top(d.Lo, d.Hi)
	for at, value := range values {
		values[at] = c.narrowed(d, top, value)
	}
}

func (Choices) narrowed(d generate.Drawing, top, value int64) int64 {
	if top == d.Hi {
		return value
	}
	fraction := (float64(value) - float64(d.Lo)) / (float64(d.Hi) - float64(d.Lo))
	return min(arith.Add(d.Lo, int64(fraction*float64(top-d.Lo+1))), top)
}
