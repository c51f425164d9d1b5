// Package generate makes valid inputs from a seed.
//
// Each value is drawn by a style and then moved to the nearest one that, by an estimate, leaves
// the later lines possible. A require about a list is met by repairing the list. Only where both
// fall short is a row, then its case, then the input drawn again, ever more freely, until a fixed
// amount of work has been wasted.
package generate

import (
	"context"
	"fmt"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/constraint"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
	"cfabs/internal/spec/repair"
	"cfabs/internal/spec/syntax"
)

// Size says how large an input to generate. The caps are soft: the spec's bounds win.
type Size struct {
	// Length caps the variables that decide the input's size. Zero asks for as much as the
	// bounds and sums allow, shared evenly among the cases.
	Length int64
	// Value caps the magnitude of the other numbers. Zero is their full range.
	Value int64
	// Cases is the number of cases wanted. Zero asks for the most allowed.
	Cases int
	// Style is the pattern of the values where Length is zero: one of the first draw.HarshStyles.
	Style draw.Style
}

// Input makes a valid input, always the same one for a seed and a size.
func Input(ctx context.Context, p *plan.Plan, seed uint64, options Options) (*model.Input, error) {
	input, err := newGenerator(ctx, p, seed, options).input()
	// A few failed attempts at a long input use up all the work, before any that would have succeeded.
	const modestLength = 2000
	if length := options.Length; err != nil && ctx.Err() == nil && (length <= 0 || length > modestLength) {
		options.Length = modestLength
		return newGenerator(ctx, p, seed, options).input()
	}
	return input, err
}

func newGenerator(ctx context.Context, p *plan.Plan, seed uint64, options Options) *generator {
	size := options.Size
	size.Style %= draw.HarshStyles
	g := &generator{
		State: p.NewState(nil), Random: draw.NewRandom(seed),
		Budget: repair.Budget{WasteLimit: maxWaste, Stopped: ctx.Err}, steering: options.Steering,
		styles: options.Styles,
		plan:   p, size: size, plainStyle: options.Plain || options.Styles == nil && seed/draw.HarshStyles%2 == 0,
		plans: make([][]int64, len(p.Vars)), taken: make([]constraint.Taken, len(p.Vars)),
		failedAt: syntax.Position{Line: 1, Column: 1},
	}
	g.repairer = repair.Repairer{State: &g.State, Random: &g.Random, Budget: &g.Budget, Source: g, Plan: p}
	return g
}

func (g *generator) input() (*model.Input, error) {
	var start model.Checkpoint
	g.Save(&start, &model.Region{EndVar: len(g.Spec.Vars)})
	input := &model.Input{Spec: g.Spec, Columns: g.Columns}
	for attempt := 0; attempt < maxAttempts && !g.Exhausted(); attempt++ {
		g.retries = attempt
		g.newCaseParams()
		before := g.Budget
		if g.root() && input.Valid() {
			return input, nil
		}
		g.WasteSince(before)
		g.Discard(&start)
	}
	if err := g.Stopped(); err != nil {
		return nil, err
	}
	if g.tooLarge {
		return nil, fmt.Errorf("even the smallest input is above %d MB; lower the bounds in the spec",
			plan.MaxInputBytes>>20)
	}
	return nil, g.failedAt.Errorf(
		"found no input that meets this line; check that it can be met, loosen it, or give a generator with --gen")
}

const (
	// maxAttempts is for the whole input, and for a row once some row has shown that it can be done.
	maxAttempts = 2000
	// firstRowAttempts is lower: a first row that keeps failing was doomed by an outer variable.
	firstRowAttempts = 40
	// maxWaste is about two seconds of discarded work, in values and steps of estimation.
	maxWaste = 100 << 20
)

type generator struct {
	model.State
	draw.Random
	repair.Budget
	plan       *plan.Plan
	repairer   repair.Repairer
	size       Size
	steering   Steering
	styles     []draw.Style
	plainStyle bool // the plainest form of the style, such as a period of two
	caseParams
	retries   int // failed attempts at the rows that are open
	plans     [][]int64
	taken     []constraint.Taken
	openRows  [model.MaxDepth + 1]int // how many rows each open loop has
	points    [model.MaxDepth + 1]model.Checkpoint
	overfull  *model.Variable // the count of a `repeat distinct` that just ran out of rows
	rowsFound int64           // and how many it had
	failedAt  syntax.Position
	tooLarge  bool
}

// caseParams is what the variables of one case have in common.
type caseParams struct {
	salt     uint64
	valueCap int64
	policy   plan.SizePolicy
}

func (g *generator) isFull() bool { return g.size.Length <= 0 || g.styles != nil }

func (g *generator) newCaseParams() {
	g.caseParams = caseParams{salt: g.Next(), valueCap: g.size.Value, policy: plan.SizePolicy(g.Below(3))}
	if g.styles != nil {
		g.policy = plan.EvenSplit
	} else if g.isFull() && g.size.Style != draw.Mixed {
		g.policy = [...]plan.SizePolicy{
			draw.Top: plan.EvenSplit, draw.Uniform: plan.EvenSplit, draw.Periodic: plan.EvenSplit,
			draw.Bottom: plan.FirstTakesAll, draw.Falling: plan.FirstTakesAll, draw.NearTop: plan.FirstTakesAll,
			draw.Rising: plan.LastTakesAll,
		}[g.size.Style]
	}
	tiny := g.Between(1, 6)
	if !g.isFull() && g.OneIn(3) && (g.valueCap <= 0 || tiny < g.valueCap) {
		g.valueCap = tiny
	}
}

func (g *generator) failAt(at syntax.Position) bool {
	g.failedAt, g.tooLarge = at, false
	return false
}

// hasRoomFor reports whether so many more values keep the input near its size limit.
func (g *generator) hasRoomFor(values int64) bool {
	const tolerated = plan.MaxInputBytes + plan.MaxInputBytes/8
	g.tooLarge = arith.Add(g.Totals[g.plan.SizeCap()], arith.Mul(values, plan.MinValueBytes)) > tolerated
	return values >= 0 && !g.tooLarge
}

// mostBytes keeps a grid, whose sides may both be long, to the scale of an input with chosen styles.
func (g *generator) mostBytes() int64 {
	const bytesPerValue, fewBytes = 12, 4096
	if g.styles == nil || g.size.Length <= 0 || g.retries > 0 {
		return plan.MaxInputBytes
	}
	return min(max(arith.Mul(g.size.Length, bytesPerValue*int64(len(g.styles))), fewBytes), plan.MaxInputBytes)
}

func (g *generator) root() bool {
	g.Limits[g.plan.SizeCap()] = g.mostBytes()
	known := 0
	for at, s := range g.plan.Steps {
		// A cap's limit may be a variable, and then is known only after its line.
		estimate := g.plan.Estimate(&g.State, known)
		for index, sum := range g.Spec.Caps {
			g.Limits[index] = estimate.Of(sum.Limit).Hi
		}
		if !g.block(g.plan.Steps[at : at+1]) {
			return false
		}
		if l, ok := s.(*plan.Line); ok && len(l.Items) > 0 {
			known = l.Items[len(l.Items)-1].ID + 1
		}
	}
	return true
}

func (g *generator) block(body []plan.Step) bool {
	for _, s := range body {
		ok := true
		switch s := s.(type) {
		case *plan.Line:
			ok = g.line(s)
		case *plan.Loop:
			ok = g.loop(s)
		case *plan.Choice:
			g.Enter(&s.Region)
			ok = g.single(s.Taken) && g.block(s.Steps[g.Scalar(s.Taken)])
		case *plan.Require:
			ok = g.repairer.Meet(s) || g.failAt(s.At)
		case *plan.Charge:
			ok = s.Fits == nil || g.repairer.Meet(s.Fits) || g.failAt(s.Fits.At)
			g.Totals[s.Cap] = arith.Add(g.Totals[s.Cap], g.Eval(s.Term))
		}
		if !ok {
			return false
		}
	}
	return true
}

func (g *generator) line(l *plan.Line) bool {
	for _, v := range l.Items {
		if v.IsList() && !g.list(v) || !v.IsList() && !g.single(v) {
			return false
		}
	}
	return true
}
