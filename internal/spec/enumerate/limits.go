package enumerate

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// limits holds each variable to a window, and notes which windows ruled a value out.
type limits struct {
	windows     []window // by variable
	sortedEdges bool
}

type window struct {
	model.Domain
	cutBelow, cutAbove bool
}

func newLimits(p *plan.Plan, tiny Tiny) limits {
	windows := make([]window, len(p.Vars))
	for id, v := range p.Vars {
		windows[id].Domain = windowOf(p, v, tiny)
	}
	return limits{windows: windows}
}

// fewSymbols is the size up to which an alphabet or a set is always taken whole.
const fewSymbols = 4

func windowOf(p *plan.Plan, v *model.Variable, tiny Tiny) model.Domain {
	info := &p.Info[v.ID]
	d := v.Within(info.Extent.Lo, info.Extent.Hi)
	switch {
	case v == p.CaseCount || v.IsVertex() || v.Hidden && !info.Sizing:
		return d
	case info.Exponent:
		return firstFew(d, int64(bits.Len64(uint64(tiny.Length))))
	case info.Sizing:
		d.Hi = min(d.Hi, max(tiny.Length, arith.Add(d.Lo, tiny.Length/2)))
		return d
	case v.Set != nil && len(v.Set) <= fewSymbols || v.IsSymbolic() && len(v.Symbols) <= fewSymbols:
		return d
	case v.Set != nil || v.IsSymbolic():
		return firstFew(d, tiny.Value)
	case p.IsPosition(v):
		tiny.Value = max(tiny.Value, 2*tiny.Length, arith.Add(d.Lo, tiny.Length))
	}
	switch half := (tiny.Value + 1) / 2; {
	case d.Lo > 1 || d.Lo >= 0 && v.Rules != nil:
		return firstFew(d, tiny.Value)
	case d.Hi < -half:
		return v.Within(max(d.Lo, arith.Sub(d.Hi, tiny.Value-1)), d.Hi)
	case d.Lo < -half:
		return v.Within(-half, min(d.Hi, half))
	default:
		return v.Within(d.Lo, min(d.Hi, tiny.Value))
	}
}

// firstFew keeps so many of the least allowed values.
func firstFew(d model.Domain, count int64) model.Domain {
	top := d.Lo
	for range count - 1 {
		next, ok := d.Up(arith.Add(top, 1))
		if !ok {
			break
		}
		top = next
	}
	return d.Of.Within(d.Lo, top)
}

func (l *limits) clip(d model.Domain) model.Domain {
	w := &l.windows[d.Of.ID]
	w.cutBelow, w.cutAbove = w.cutBelow || d.Lo < w.Lo, w.cutAbove || d.Hi > w.Hi
	return d.Of.Within(max(d.Lo, w.Lo), min(d.Hi, w.Hi))
}

// describe names the windows that mattered, with the variables of equal ones together.
func (l *limits) describe() string {
	var bounds []string
	names := map[string][]string{}
	for _, w := range l.windows {
		if !w.cutBelow && !w.cutAbove {
			continue
		}
		name, bound := w.describe()
		if names[bound] == nil {
			bounds = append(bounds, bound)
		}
		if !slices.Contains(names[bound], name) {
			names[bound] = append(names[bound], name)
		}
	}
	var parts []string
	for _, bound := range bounds {
		parts = append(parts, strings.Join(names[bound], ", ")+" "+bound)
	}
	if l.sortedEdges {
		parts = append(parts, "the edges in sorted order")
	}
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}

func (w window) describe() (name, bound string) {
	v := w.Of
	name = v.Name
	if v.Kind != model.KindLetter && (v.IsList() || v.Loop != nil && !v.Loop.IsCases) && !v.Hidden {
		name += "_i"
	}
	switch {
	case v.Kind == model.KindLetter:
		return name, fmt.Sprintf("over %q", strings.Join(v.Symbols[w.Lo:w.Hi+1], ""))
	case v.Kind == model.KindWord:
		return name, fmt.Sprintf("from %q to %q", v.Show(w.Lo), v.Show(w.Hi))
	case w.cutBelow:
		return name, fmt.Sprintf("from %s to %s", v.Show(w.Lo), v.Show(w.Hi))
	default:
		return name, "≤ " + v.Show(w.Hi)
	}
}
