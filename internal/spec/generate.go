package spec

import (
	"fmt"
	"slices"
)

// Shape says how large an input to generate. The caps are soft: the spec's bounds win.
type Shape struct {
	// Length caps the variables that decide the input's size. Zero asks for as much as the
	// bounds and sums allow, shared evenly among the cases; seed%8 then picks the style.
	Length int64
	// Value caps the magnitude of the other numbers. Zero is their full range.
	Value int64
	// Cases is the number of cases wanted. Zero asks for the most allowed.
	Cases int
}

// Generate makes a valid input, always the same one for a seed and a shape.
//
// Each value is drawn by a style and then moved to the nearest one that a forecast says
// leaves the later lines possible. A require about a list is met by repairing the list.
// Only where both fall short is a row, then its case, then the input drawn again, ever more
// freely, until a fixed amount of work has been wasted.
func (s *Spec) Generate(seed uint64, shape Shape) (*Input, error) {
	return s.generate(seed, shape, maxWaste)
}

func (s *Spec) generate(seed uint64, shape Shape, wasteLimit int) (*Input, error) {
	g := generator{
		state: s.newState(nil), shape: shape, random: random{mix(seed)},
		harsh: style(seed % harshStyles), firstOfStyle: seed/harshStyles%2 == 0,
		plans: make([][]int64, len(s.vars)), taken: make([]takenValues, len(s.vars)),
		blame: position{1, 1}, wasteLimit: wasteLimit,
	}
	whole := region{endVar: len(s.vars)}
	var start checkpoint
	g.save(&start, &whole)
	for attempt := 0; attempt < maxAttempts && !g.exhausted(); attempt++ {
		g.desperation = attempt
		g.newMood()
		before := g.effort
		if input := (&Input{spec: s, columns: g.columns}); g.root() && input.Valid() {
			return input, nil
		}
		g.writeOff(before)
		g.discard(&start)
	}
	if g.tooLarge {
		return nil, fmt.Errorf("even the smallest input is above %d MB; lower the bounds in the spec", maxInputBytes>>20)
	}
	return nil, g.blame.errorf("found no input that meets this line; check that it can be met, loosen it, or give a generator with --gen")
}

const (
	// maxAttempts is for the whole input, and for a row once some row has shown that it can be done.
	maxAttempts = 2000
	// firstRowAttempts is lower: a first row that keeps failing was doomed by an outer variable.
	firstRowAttempts = 40
	// maxWaste is about two seconds of discarded work, in values and forecast steps.
	maxWaste = 100 << 20
)

type effort struct{ work, waste int }

type generator struct {
	state
	random
	effort
	wasteLimit   int
	shape        Shape
	harsh        style
	firstOfStyle bool // the plainest form of the harsh style, such as a period of two
	mood
	desperation int // failed attempts at the rows that are open
	plans       [][]int64
	taken       []takenValues
	openRows    [maxDepth + 1]int // how many rows each open loop has
	points      [maxDepth + 1]checkpoint
	crowded     *variable // the count of a `repeat distinct` that just ran out of rows
	rowsFound   int64     // and how many it had
	blame       position
	tooLarge    bool
}

// mood is what the variables of one case have in common.
type mood struct {
	salt     uint64
	valueCap int64
	appetite appetite
}

func (g *generator) isFull() bool { return g.shape.Length <= 0 }

func (g *generator) newMood() {
	g.mood = mood{salt: g.next(), valueCap: g.shape.Value, appetite: appetite(g.below(3))}
	if g.isFull() && g.harsh != styleMixed {
		g.appetite = [...]appetite{matching, matching, modest, greedy, modest, matching, modest}[g.harsh]
	}
	if tiny := g.between(1, 6); !g.isFull() && g.oneIn(3) && (g.valueCap <= 0 || tiny < g.valueCap) {
		g.valueCap = tiny
	}
}

func (g *generator) exhausted() bool { return g.waste > g.wasteLimit }

// writeOff counts everything done since before as wasted.
func (g *generator) writeOff(before effort) {
	const overhead = 20
	g.work += overhead
	g.waste = before.waste + g.work - before.work
}

func (g *generator) failAt(at position) bool {
	g.blame, g.tooLarge = at, false
	return false
}

// affords reports whether so many more values keep the input near its size limit.
func (g *generator) affords(values int64) bool {
	const tolerated = maxInputBytes + maxInputBytes/8
	g.tooLarge = clampedAdd(g.totals[len(g.spec.caps)], clampedMul(values, minValueBytes)) > tolerated
	return values >= 0 && !g.tooLarge
}

func (g *generator) root() bool {
	g.limits[len(g.spec.caps)] = maxInputBytes
	known := 0
	for at, s := range g.spec.body {
		// A cap's limit may be a variable, and then is known only after its line.
		for index, sum := range g.spec.caps {
			g.limits[index] = (&forecast{state: &g.state, known: known}).of(sum.limit).hi
		}
		if !g.block(g.spec.body[at : at+1]) {
			return false
		}
		if l, ok := s.(*line); ok && len(l.items) > 0 {
			known = l.items[len(l.items)-1].id + 1
		}
	}
	return true
}

func (g *generator) block(body []statement) bool {
	for _, s := range body {
		ok := true
		switch s := s.(type) {
		case *line:
			ok = g.line(s)
		case *loop:
			ok = g.loop(s)
		case *choice:
			g.enter(&s.region)
			ok = g.single(s.taken) && g.block(s.branches[g.scalar(s.taken)])
		case *condition:
			ok = g.meet(s) || g.failAt(s.at)
		case *charge:
			ok = s.fits == nil || g.meet(s.fits) || g.failAt(s.fits.at)
			g.totals[s.cap] = clampedAdd(g.totals[s.cap], g.eval(s.term))
		}
		if !ok {
			return false
		}
	}
	return true
}

func (g *generator) line(l *line) bool {
	for _, v := range l.items {
		if v.isList() && !g.list(v) || !v.isList() && !g.single(v) {
			return false
		}
	}
	return true
}

// rowBudget is a cap's room as the rows of one loop see it.
type rowBudget struct {
	cap             int
	outer, end, row int64 // the limit outside the loop, the limit after its last row, and a row's least cost
}

// run is one loop being generated.
type run struct {
	*loop
	rowCount int
	budgets  []rowBudget
	seen     valueSet
	doubles  int // rows thrown away for repeating an earlier one
}

func (g *generator) loop(l *loop) bool {
	count := g.eval(l.count)
	if !g.affords(count) {
		return false
	}
	g.enter(&l.region)
	r := run{loop: l, rowCount: int(count)}
	g.openRows[l.nestingDepth] = r.rowCount
	if !g.planRows(l, r.rowCount) {
		return false
	}
	if l.distinct {
		r.seen = newValueSet(r.rowCount)
	}
	for _, s := range l.shares {
		future := forecast{state: &g.state, known: l.firstVar, entering: true, indices: everything()}
		budget := rowBudget{s.cap, g.limits[s.cap], g.limits[s.cap], future.of(s.row).lo}
		if s.after != nil {
			budget.end = clampedSub(budget.end, future.of(s.after).lo)
		}
		r.budgets = append(r.budgets, budget)
	}
	ok := true
	for row := 0; row < r.rowCount && ok; row++ {
		if ok = g.row(&r, row); ok && row == 0 {
			g.reserve(&r)
		}
	}
	for _, budget := range r.budgets {
		g.limits[budget.cap] = budget.outer
	}
	return ok
}

// reserve sizes the columns by the first row, which spares append its copies.
func (g *generator) reserve(r *run) {
	if r.rowCount < 64 {
		return
	}
	room := max(maxInputBytes-int(g.totals[len(g.spec.caps)]), 0) / minValueBytes
	for offset, start := range g.points[r.nestingDepth].cursors {
		col := &g.columns[r.firstVar+offset]
		values := min((len(col.values)-start.to)*(r.rowCount-1), room)
		col.values = slices.Grow(col.values, values)
		room -= values
	}
}

func (g *generator) row(r *run, row int) bool {
	start, outer := &g.points[r.nestingDepth], g.desperation
	g.save(start, &r.region)
	defer func() { g.desperation = outer }()
	attempts := maxAttempts
	if row == 0 {
		attempts = firstRowAttempts
	}
	for attempt := 0; attempt < attempts && !g.exhausted(); attempt++ {
		before := g.effort
		g.rows[r.nestingDepth], g.desperation = int64(row+1), outer+attempt
		if g.divide(r, row, attempt); r.isCases {
			g.newMood()
		}
		switch {
		case !g.block(r.body) || !g.affords(0) || r.isCases && !g.verify(r, start):
			g.writeOff(before)
		case !r.distinct || r.seen.add(g.rowHash(start)):
			return true
		default:
			// The last free rows of a full table take many draws, but few on average.
			const drawsPerRow = 30
			if r.doubles++; r.doubles > drawsPerRow*(r.rowCount+4) {
				g.crowded, g.rowsFound = r.count.variable, int64(row)
				return g.failAt(r.at)
			}
			attempts++
		}
		g.discard(start)
	}
	return false
}

// divide sets the limits for one row: its even share of each cap, or, for a small input or
// a row that keeps failing, more.
func (g *generator) divide(r *run, row, attempt int) {
	left := int64(r.rowCount - row)
	for _, budget := range r.budgets {
		room := clampedSub(budget.end, g.totals[budget.cap])
		allowed := clampedSub(room, clampedMul(budget.row, left-1))
		switch share := floorDiv(room, left); {
		case attempt >= 4:
		case g.isFull():
			allowed = min(allowed, max(share, budget.row))
		default:
			allowed = min(allowed, max(clampedMul(share, 3), share, budget.row))
		}
		g.limits[budget.cap] = clampedAdd(g.totals[budget.cap], allowed)
	}
}

// verify checks the case just made, so that a flawed one does not cost the whole input.
func (g *generator) verify(r *run, start *checkpoint) bool {
	g.rewind(start)
	c := checker{state: &g.state, rowsLeft: 2 * maxValues}
	if c.block(r.body) != nil {
		return false
	}
	for id := r.firstVar; id < r.endVar; id++ {
		if g.cursors[id].to != len(g.columns[id].values) {
			return false
		}
	}
	return true
}
