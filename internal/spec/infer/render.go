package infer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"cfabs/internal/lists"
	"cfabs/internal/statement/expr"
)

// renderer writes a shape and some facts as a spec. What the facts leave open comes
// from the samples.
type renderer struct {
	*shape
	samples *observations
	facts   []fact
	limits  limitTable
	out     strings.Builder
	// unsayable is set when a fact has no place in the spec language.
	unsayable bool
}

func render(s *shape, samples *observations, facts []fact) (string, bool) {
	r := &renderer{shape: s, samples: samples, facts: facts, limits: limitsOf(s.fields, facts)}
	r.block(s.root, 0)
	var caps []string
	for _, f := range lists.Filter(facts, func(f fact) bool { return f.kind == factSumCap }) {
		if line := "sum " + f.value.String() + " <= " + f.other.String(); !slices.Contains(caps, line) {
			caps = append(caps, line)
			r.write(0, line)
		}
	}
	return r.out.String(), !r.unsayable
}

func (r *renderer) write(depth int, line string) {
	r.out.WriteString(strings.Repeat("  ", depth) + line + "\n")
}

func (r *renderer) block(n *node, depth int) {
	for i, child := range n.children {
		switch {
		case i+1 < len(n.children) && n.children[i+1].kind == nodeCases:
			r.write(depth, "cases "+r.items(child.fields))
		case child.kind == nodeCases:
			r.block(child, depth+1)
		case child.kind == nodeLine:
			if visits := r.samples.visits[child]; visits > 0 && r.samples.blanks[child] == visits {
				r.write(depth, "blank")
			}
			r.write(depth, r.items(child.fields))
		case child.kind == nodeEither:
			r.alternatives(child, depth)
		default:
			r.repeat(child, depth)
		}
		r.conditions(child, depth)
	}
}

func (r *renderer) alternatives(either *node, depth int) {
	opener := "either"
	for _, line := range either.children {
		inner := depth
		if len(either.children) > 1 {
			r.write(depth, opener)
			opener, inner = "or", depth+1
		}
		r.write(inner, r.items(line.fields))
		r.conditions(line, inner)
	}
}

func (r *renderer) repeat(n *node, depth int) {
	traits := r.traits(func(f fact) bool { return f.kind == factBlock && f.block == n })
	if slices.Contains(traits, traitTree) || slices.Contains(traits, traitGraph) {
		r.write(depth, r.edges(n, traits))
		return
	}
	r.write(depth, strings.Join(append([]string{"repeat", n.count.String()}, traits...), " "))
	r.block(n, depth+1)
}

// edges writes a tree or a graph, whose line names no endpoints: it can say nothing
// of them but that they are vertices, differ, or come in order.
func (r *renderer) edges(n *node, traits []string) string {
	line := n.onlyLine()
	u, v := line.fields[0], line.fields[1]
	vertices := r.limits.vertexCount(n)
	if vertices == nil {
		r.unsayable = true
		return ""
	}
	words := []string{traitTree, vertices.String()}
	if !slices.Contains(traits, traitTree) {
		words = []string{traitGraph, vertices.String(), unspaced(n.count)}
		words = append(words, lists.Filter(traits, func(t string) bool { return t != traitGraph && t != traitDistinct })...)
	}
	if slices.ContainsFunc(r.limits[v].lows, func(low *expr.Expr) bool { return latestField(low) == u }) {
		words = append(words, traitOrdered)
	}
	r.unsayable = r.unsayable || slices.ContainsFunc(r.facts, func(f fact) bool {
		if f.kind == factRequire {
			return r.anchor(f) == line && (!f.saysDiffer(u, v) || slices.Contains(traits, traitLoops))
		}
		return (f.field == u || f.field == v) && f.kind != factLow && f.kind != factHigh
	})
	text := strings.Join(words, " ")
	if len(line.fields) > 2 {
		text += ", " + r.items(line.fields[2:])
	}
	return text
}

func unspaced(count *expr.Expr) string {
	if count.Op >= expr.OpAdd {
		return "(" + count.String() + ")"
	}
	return count.String()
}

func (f fact) saysDiffer(u, v *Field) bool {
	return f.kind == factRequire && f.text == "!=" &&
		(fieldOf(f.value) == u && fieldOf(f.other) == v || fieldOf(f.value) == v && fieldOf(f.other) == u)
}

func (r *renderer) traits(belongs func(fact) bool) []string {
	var traits []string
	for _, f := range r.facts {
		if belongs(f) && !slices.Contains(traits, f.text) {
			traits = append(traits, f.text)
		}
	}
	return traits
}

// anchor is the node after which a condition stands.
func (r *renderer) anchor(f fact) *node {
	both := expr.Binary(expr.OpAdd, f.value, f.other)
	last := latestField(both)
	if last == nil {
		return nil
	}
	isTotal := func(e *expr.Expr) bool { return e.Op == expr.OpTotal && latestField(e) == last }
	if rows := last.rows(); rows != nil && both.Contains(isTotal) && (!last.isArray || f.value.Name == "count") {
		return rows
	}
	return last.line
}

func (r *renderer) conditions(after *node, depth int) {
	var written []string
	for _, f := range r.facts {
		if f.kind != factRequire || r.anchor(f) != after {
			continue
		}
		line := fmt.Sprintf("require %s %s %s", placed(f.value, after), f.text, placed(f.other, after))
		if !slices.Contains(written, line) {
			written = append(written, line)
			r.write(depth, line)
		}
	}
}

// placed gives an index to the columns of finished blocks, which are arrays from there on.
func placed(e *expr.Expr, at *node) *expr.Expr {
	switch {
	case e.Op == expr.OpLiteral:
		return &expr.Expr{Op: expr.OpLiteral, Name: quoteWord(e.Name)}
	case e.Op == expr.OpTotal:
		return e
	case e.Op == expr.OpVar && len(e.Args) == 0 && fieldOf(e).isSequence() && !fieldOf(e).isArray && !fieldOf(e).rows().encloses(at):
		return &expr.Expr{Op: expr.OpVar, Var: fieldOf(e), Args: []*expr.Expr{{Op: expr.OpIndex}}}
	}
	moved := *e
	moved.Args = nil
	for _, arg := range e.Args {
		moved.Args = append(moved.Args, placed(arg, at))
	}
	return &moved
}

func (r *renderer) items(fields []*Field) string {
	items := make([]string, len(fields))
	for i, f := range fields {
		items[i] = r.item(f)
	}
	return strings.Join(items, ", ")
}

func (r *renderer) item(f *Field) string {
	if f.kind == kindKeyword {
		return quoteWord(f.base)
	}
	name := f.Name
	switch {
	case f.isArray && f.first != 1 && r.usesIndex(f):
		name += fmt.Sprintf("[%d..%s]", f.first, f.count.Plus(f.first-1))
	case f.isArray:
		name += "[" + f.count.String() + "]"
	}
	traits := r.traits(func(t fact) bool { return t.kind == factTrait && t.field == f })
	if slices.Contains(traits, traitPermutation) {
		return name + " " + traitPermutation
	}
	if slices.Contains(traits, traitIncreasing) || slices.Contains(traits, traitDecreasing) {
		traits = lists.Filter(traits, func(t string) bool { return !lists.Among(t, "distinct sorted nonincreasing") })
	}
	return strings.Join(append([]string{name + r.values(f)}, traits...), " ")
}

// usesIndex reports whether it matters where an array's indices start.
func (r *renderer) usesIndex(f *Field) bool {
	return f.first > 1 || slices.ContainsFunc(r.facts, func(t fact) bool {
		isElement := func(e *expr.Expr) bool { return fieldOf(e) == f && len(e.Args) > 0 }
		return t.value != nil && (t.field == f && t.value.Has(expr.OpIndex) || t.value.Contains(isElement)) ||
			t.other != nil && t.other.Contains(isElement)
	})
}

func (r *renderer) find(kind factKind, f *Field) (fact, bool) {
	at := slices.IndexFunc(r.facts, func(t fact) bool { return t.kind == kind && t.field == f })
	if at < 0 {
		return fact{}, false
	}
	return r.facts[at], true
}

func (r *renderer) values(f *Field) string {
	if choices, ok := r.find(factChoices, f); ok {
		r.unsayable = r.unsayable || slices.ContainsFunc(slices.Concat(r.limits[f].lows, r.limits[f].highs), func(bound *expr.Expr) bool {
			return latestField(bound) != nil
		})
		return " " + choiceSet(choices.choices, f.isText())
	}
	seen := r.samples.of(f)
	switch highs := r.limits[f].highs; {
	case f.isText():
		return r.text(f)
	case f.kind == kindReal:
		return fmt.Sprintf(" %s decimals %d", r.bounds(f, nearValues(seen)), max(1, seen.decimals))
	case len(highs) > 0 && isHuge(highs[0]):
		return r.digits(f)
	}
	return " " + r.bounds(f, nearValues(seen))
}

// digits writes a number too long for 64 bits, whose bound must be a power of ten or one less.
func (r *renderer) digits(f *Field) string {
	power, _ := r.limits[f].highs[0].SplitOffset()
	low := r.limits[f].span.low
	fewest := len(fmt.Sprintf("%.0f", max(1, low)))
	if power.Op != expr.OpPow || !power.Args[0].Equals(10) || low > 1 && low != math.Pow10(fewest-1) || f.isArray {
		r.unsayable = true
		return ""
	}
	return fmt.Sprintf(" digits %d..%s", fewest, power.Args[1])
}

func choiceSet(choices []string, quoted bool) string {
	words := slices.Clone(choices)
	for i, word := range words {
		if quoted {
			words[i] = quoteWord(word)
		}
	}
	return "{" + strings.Join(words, ",") + "}"
}

func (r *renderer) text(f *Field) string {
	seen := r.samples.of(f)
	letters := nearAlphabet(seen.letters)
	if alphabet, ok := r.find(factAlphabet, f); ok {
		letters = alphabet.text
	}
	return r.letters(f, letters) + r.firstLetters(f, letters)
}

// firstLetters counts the signs that sort before the Latin letters too.
func (r *renderer) firstLetters(f *Field, alphabet string) string {
	first, ok := r.find(factFirst, f)
	if !ok {
		return ""
	}
	signs := strings.IndexAny(alphabet, "aA")
	r.unsayable = r.unsayable || f.isArray || signs < 0 || alphabet[signs:] != lowercase && alphabet[signs:] != uppercase
	return " first " + first.value.Plus(int64(signs)).String()
}

func (r *renderer) letters(f *Field, letters string) string {
	seen := r.samples.of(f)
	if f.isArray {
		if seen.longest > 1 {
			return " " + choiceSet(seen.words, true)
		}
		return " " + choiceSet(strings.Split(letters, ""), true)
	}
	if size := r.limits.exactSize(f); size != nil {
		l := r.limits[f]
		r.unsayable = r.unsayable || len(l.highs) > 1 || slices.ContainsFunc(l.lows, func(low *expr.Expr) bool { return low.String() != size.String() && !low.Equals(1) })
		return "[" + placed(size, f.line).String() + "] " + quoteAlphabet(letters)
	}
	near := interval{1, float64(max(1, seen.longest))}
	return " " + quoteAlphabet(letters) + " length " + r.bounds(f, near)
}

// exactSize is the one length that a string may have, or nil.
func (t limitTable) exactSize(f *Field) *expr.Expr {
	for _, low := range t[f].lows {
		if slices.ContainsFunc(t[f].highs, func(high *expr.Expr) bool { return high.String() == low.String() }) {
			return low
		}
	}
	return nil
}

func (r *renderer) bounds(f *Field, near interval) string {
	side := func(bounds []*expr.Expr, combine string, guess float64) string {
		if len(bounds) == 0 {
			return expr.FormatNumber(int64(max(-expr.Largest, min(expr.Largest, guess))))
		}
		e := bounds[0]
		for _, next := range bounds[1:] {
			e = expr.Call(combine, e, next)
		}
		return placed(e, f.line).String()
	}
	l := r.limits[f]
	return side(l.lows, "max", min(near.low, l.span.high)) + ".." + side(l.highs, "min", max(near.high, l.span.low))
}

// nearValues is the range to use when only the samples speak of a number.
func nearValues(s *seen) interval {
	if s.count == 0 {
		return interval{1, 1}
	}
	return interval{math.Floor(min(s.low, 1)), math.Ceil(max(s.high, 1))}
}

// nearAlphabet takes a class whole when the samples show enough of it, and otherwise only what they show.
func nearAlphabet(shown charset) string {
	const enough = 5
	letters := shown.String()
	for _, class := range []string{lowercase, uppercase, decimalDigits} {
		if len(lists.Filter([]byte(letters), func(b byte) bool { return strings.IndexByte(class, b) >= 0 })) >= enough {
			shown.add(class)
		}
	}
	if letters == "" {
		return lowercase
	}
	return shown.String()
}
