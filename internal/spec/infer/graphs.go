package infer

import (
	"slices"

	"cfabs/internal/lists"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

const (
	edgeDefect statement.Pattern = `( any? ( selfloop/loop/multiedge | multiple/parallel/duplicate/repeated/double ` + edgeNoun + ` ) )`
)

func graphRules() []phraseRule {
	return []phraseRule{
		{"no loops or multiple edges", `graph? ( not contain/have | contain/have/with? no/neither | without ) ` + edgeDefect + ` ( and/or/nor? no? ` + edgeDefect +
			` )* ( between same? pair of @word )? ( in given? graph )?`, (*reading).simpleGraph},
		{"one edge to a pair", `( at most | no/not greater than ) one direct? ` + edgeNoun + ` ( between/connecting/connect any/each/same? ( pair of | two ) @word )?
			| between any/each ( pair of | two ) @word there is ( at most | no/not greater than ) one ` + edgeNoun + `
			| each/any unordered? pair of? @word? @list? ( is connected by | appear/occur ) ( at most | no/not greater than ) one/once ` + edgeNoun + `?
			| no two ` + edgeNoun + ` connect same ( pair of | two ) @word | no pair @list? repeat`, (*reading).onePerPair},
		{"no edge to itself", `no ` + edgeNoun + ` connect/lead/go from? @word to/with itself | simple undirected/connected* graph | graph is simple`, (*reading).simpleGraph},
		{"reachable", `( it is possible to | you/one can ) reach/get/travel/go from/to? any/each other? @word from/to any/each other? @word?
			| each/all/any @word is reachable from vertex/city @expr`, (*reading).reachable},
	}
}

// graphVocabulary is all that it takes to say that a graph is connected or simple.
const graphVocabulary = "any other two pair between exist possible can reach reached reachable get travel go move walk path way via using " +
	"through along by some only simple exactly directly indirectly or system network distinct at most no not greater than once " +
	"moving ordered unordered greater zero given undirected bidirectional such placed city town vertex junction crossroad intersection planet island square graph same " + edgeWords

// graphSentence understands the many ways to say "connected", "a tree" or "one edge to a pair" by their vocabulary.
func (r *reading) graphSentence() bool {
	strangers := lists.Filter(r.tokens, r.isForeignToGraphs)
	speaksOfAll := statement.HasWord(r.tokens, "any each all")
	switch {
	case len(strangers) > 1 || !speaksOfAll || slices.ContainsFunc(strangers, func(t statement.Token) bool { return t.Kind != statement.Word || t.IsWord(logicWords) }):
		return false
	case r.Occurs(`exactly/only one simple? path/way | exactly one such | distinct simple? path`, r.tokens):
		r.claim(claim{property: treeness})
	case r.Occurs(`( at most | no/not is? greater than ) one/once`, r.tokens):
		return statement.HasWord(r.tokens, "pair between two") && !statement.HasWord(r.tokens, "path way reach") && !r.Occurs(`connected $ | connected and`, r.tokens) && r.onePerPair(statement.Match{})
	case statement.HasWord(r.tokens, "no not exactly same"), statement.HasWord(r.tokens, "only") && !r.Occurs(`only by/along/using/through/via? these/given? `+edgeNoun+` $`, r.tokens):
		return false
	case r.Occurs(`connect two distinct`, r.tokens):
		r.claim(claim{property: simplicity})
	case statement.HasWord(r.tokens, "reach reached reachable get travel go move walk path connected") && !statement.HasWord(r.tokens, "distinct directly"):
		r.claim(claim{property: connectivity})
	default:
		return false
	}
	return true
}

func (r *reading) isForeignToGraphs(t statement.Token) bool {
	return t.Kind == statement.Math || t.Kind == statement.Literal || t.Kind == statement.Aside && !r.Begins(restatement, t.Inner) ||
		t.Kind == statement.Word && !isFiller(t) && !t.IsWord(graphVocabulary) && (t.IsWord(logicWords) || !r.isAbout(t))
}

func (r *reading) simpleGraph(statement.Match) bool {
	r.claim(claim{property: simplicity})
	return true
}

func (r *reading) onePerPair(m statement.Match) bool {
	if !statement.HasWord(r.tokens, "ordered") {
		r.out.edgeTraits = append(r.out.edgeTraits, onePerPair)
	}
	return r.simpleGraph(m)
}

func (r *reading) reachable(statement.Match) bool {
	r.claim(claim{property: connectivity})
	return true
}

// allowEdges notes a permission for loops or multiple edges.
func (r *reading) allowEdges(permission []statement.Token) {
	if statement.HasWord(permission, "loop selfloop") {
		r.out.edgeTraits = append(r.out.edgeTraits, traitLoops)
	}
	if statement.HasWord(permission, "multiedge") {
		r.out.edgeTraits = append(r.out.edgeTraits, traitMulti)
	}
}

// vertexCount gives n if the rows of a block begin with two numbers from 1 to n, or else nil.
func (t limitTable) vertexCount(block *node) *expr.Expr {
	line := block.onlyLine()
	if block.kind != nodeRepeat || line == nil || len(line.fields) < 2 || !line.fields[0].isScalar() || !line.fields[1].isScalar() {
		return nil
	}
	u, v := t[line.fields[0]], t[line.fields[1]]
	if len(u.lows) != 1 || len(u.highs) != 1 || len(v.lows) != 1 || len(v.highs) != 1 || !u.lows[0].Equals(1) {
		return nil
	}
	n := v.highs[0]
	lowBase, _ := v.lows[0].SplitOffset()
	isOrdered := fieldOf(lowBase) == line.fields[0]
	sameRange := u.highs[0].String() == n.String() || isOrdered && u.highs[0].Plus(1).String() == n.String()
	if last := latestField(n); last == nil || last.line == line || !sameRange || !isOrdered && !v.lows[0].Equals(1) {
		return nil
	}
	return n
}

const (
	edgeWords = "edge road tunnel flight route bridge corridor link street track wire channel connect connected connecting " +
		"connection railroad friend friendship pipe cable highway railway passage trail arc"
	treeWords = "tree parent ancestor boss supervisor superior manager father"
)

// settleEdges turns rows of vertex pairs into trees and graphs. Where the statement is
// silent it picks the narrowest kind that the samples allow, as that is surely legal.
func (d *draft) settleEdges(h hints, allowed []string) {
	d.root.walk(func(n *node) {
		line := n.onlyLine()
		if n.kind != nodeRepeat || line == nil || len(line.fields) < 2 {
			return
		}
		isEdges := slices.Contains(h.edgeRows, n)
		if isEdges || (h.saysTree || h.saysGraph) && n.count.Op == expr.OpSub {
			d.boundEndpoints(n)
		}
		vertices := d.limits().vertexCount(n)
		if vertices == nil {
			return
		}
		source := line.fields[0].source
		if n.count.Plus(1).String() == vertices.String() && d.try(source, blockTrait(n, traitTree)) == holds {
			return
		}
		if isEdges || h.saysGraph && !d.hasEdges() && !slices.Contains(h.queryRows, n) {
			d.settleGraph(n, h, allowed)
		}
	})
	if h.saysParents {
		d.settleParents()
	}
}

// boundEndpoints gives 1..n to the ends of edges when the statement takes that for granted.
func (d *draft) boundEndpoints(block *node) {
	ends, limits := block.onlyLine().fields[:2], d.limits()
	first := d.fields[0]
	if d.cases != nil {
		first = d.fields[1]
	}
	if !first.isScalar() || first.line == ends[0].line ||
		slices.ContainsFunc(ends, func(f *Field) bool { return !f.isScalar() || len(limits[f].highs) > 0 }) {
		return
	}
	var facts []fact
	for _, f := range ends {
		facts = append(facts, atMost(expr.Number(1), f.ref()), atMost(f.ref(), first.ref()))
	}
	d.try(ends[0].source, facts...)
}

func (d *draft) settleGraph(n *node, h hints, allowed []string) {
	source := n.onlyLine().fields[0].source
	if latestField(n.count) == latestField(d.limits().vertexCount(n)) {
		d.ignore(source) // as many edges as vertices: a cycle or the like, whose shape the story gives
	}
	base := []fact{blockTrait(n, traitGraph)}
	if h.isDirected && !slices.Contains(allowed, onePerPair) {
		base = append(base, blockTrait(n, traitDirected))
	}
	for _, word := range []string{traitLoops, traitMulti} {
		if slices.Contains(allowed, word) {
			base = append(base, blockTrait(n, word))
		}
	}
	// A sample with a loop or a repeated edge proves that such edges are legal.
	for _, extra := range [][]string{nil, {traitDirected}, {traitMulti}, {traitLoops}, {traitLoops, traitMulti}} {
		facts := slices.Clone(base)
		for _, word := range extra {
			facts = append(facts, blockTrait(n, word))
		}
		if d.try(source, facts...) == holds {
			if h.isConnected {
				d.try(source, blockTrait(n, traitConnected))
			}
			return
		}
	}
	d.ignore(source)
}

// settleParents makes a tree of n-1 parents from 1 to n.
func (d *draft) settleParents() {
	limits := d.limits()
	for _, f := range d.fields {
		count := f.length()
		if count == nil || !f.isSequence() || d.isEdgeField(f) || len(limits[f].highs) != 1 ||
			count.Plus(1).String() != limits[f].highs[0].String() {
			continue
		}
		first := f.first
		f.first = 2
		if d.try(f.source, trait(f, traitTree)) != holds {
			f.first = first
		}
	}
}

// length is the number of values in an array or a column, or nil for a single value.
func (f *Field) length() *expr.Expr {
	if f.isArray {
		return f.count
	}
	if rows := f.rows(); rows != nil {
		return rows.count
	}
	return nil
}

func (d *draft) isEdgeField(f *Field) bool {
	return d.blockHas(f.line.parent, "tree graph") && slices.Index(f.line.fields, f) < 2
}

func (d *draft) hasEdges() bool { return slices.ContainsFunc(d.fields, d.isEdgeField) }

func (d *draft) graphs() []*node {
	var graphs []*node
	for _, f := range d.accepted() {
		if f.kind == factBlock && f.text == traitGraph {
			graphs = append(graphs, f.block)
		}
	}
	return graphs
}

// hasTree reports whether the spec holds a tree: as edges, as parents, or as parents that precede their children.
func (d *draft) hasTree() bool {
	return d.hasFact(func(f fact) bool {
		return f.text == traitTree || f.kind == factHigh && f.value.Has(expr.OpIndex) && latestField(f.value) == nil
	})
}
