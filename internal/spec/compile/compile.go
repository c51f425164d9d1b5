// Package compile turns a syntax tree into a model: it looks up the names and applies the modifiers.
package compile

import (
	"slices"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/syntax"
)

// Spec checks a tree. A fault in it is a *syntax.Error; where the tree has no positions, its
// lines are those that syntax.Print gives.
func Spec(tree []syntax.Statement) (*model.Spec, error) { return compile(tree, nil) }

func compile(tree []syntax.Statement, output *syntax.Either) (*model.Spec, error) {
	return syntax.Catch(func() *model.Spec {
		if len(tree) == 0 {
			syntax.Fail(syntax.Position{Line: 1, Column: 1},
				"the spec is empty; describe the input's first line, as in `n 1..100`")
		}
		c := compiler{scope: scope{spec: &model.Spec{}}, keywords: Keywords(), output: output}
		c.spec.Body = c.block(tree)
		c.attachSums()
		return c.spec
	})
}

type compiler struct {
	scope
	keywords []syntax.Keyword
	output   *syntax.Either  // the block that describes the output, if there is one
	at       syntax.Position // of the statement at hand
	region   *model.Region
	loop     *model.Loop
	siblings *binding // the names known when the innermost block began
	sums     []sumLine
	sites    []site
}

func (c *compiler) block(tree []syntax.Statement) []model.Statement {
	if len(tree) == 0 {
		syntax.Fail(c.at, "this line needs a block; indent the lines that belong to it")
	}
	outer := c.siblings
	c.siblings = c.names
	var body []model.Statement
	for _, s := range tree {
		c.begin(s.Start())
		for _, next := range c.statement(s) {
			body = slices.Insert(body, placeFor(body, next), next)
		}
	}
	c.siblings = outer
	return body
}

// begin moves on to a statement, which is on the next line if it has no position.
func (c *compiler) begin(at syntax.Position) {
	if at.Line == 0 {
		at = syntax.Position{Line: c.at.Line + 1, Column: 1}
		if c.region != nil {
			at.Column += 2 * c.region.NestingDepth
		}
	}
	c.at = at
}

// placeFor moves a require up to its last variable, so that the generator meets it before
// anything else comes to depend on the values.
func placeFor(body []model.Statement, next model.Statement) int {
	c, ok := next.(*model.Condition)
	at := len(body)
	for ok && at > 0 {
		declaredThere := func(e *model.Expr) bool { return e.Variable != nil && declares(body[at-1], e.Variable) }
		if c.Contains(declaredThere) {
			break
		}
		at--
	}
	return at
}

func declares(s model.Statement, v *model.Variable) bool {
	switch s := s.(type) {
	case *model.Line:
		return slices.Contains(s.Items, v)
	case *model.Loop:
		return s.Holds(v)
	case *model.Choice:
		return s.Holds(v)
	}
	return false
}

func (c *compiler) statement(s syntax.Statement) []model.Statement {
	switch s := s.(type) {
	case *syntax.Line:
		return []model.Statement{c.line(nil, s.Items)}
	case *syntax.Cases:
		return c.cases(s)
	case *syntax.Repeat:
		return []model.Statement{c.repeatBlock(s)}
	case *syntax.Graph:
		return []model.Statement{c.edges(s)}
	case *syntax.Either:
		return []model.Statement{c.either(s)}
	case *syntax.Require:
		return c.require(s)
	case *syntax.Sum:
		c.sum(s)
	}
	return nil
}

// within compiles the inside of a region, and then leaves its names to aggregates only.
func (c *compiler) within(r *model.Region, inside func()) {
	outerScope, outerLoop := c.scope, c.loop
	r.Parent, r.FirstVar, r.NestingDepth = c.region, len(c.spec.Vars), 1
	if r.Parent != nil {
		r.NestingDepth += r.Parent.NestingDepth
	}
	if r.NestingDepth > model.MaxDepth {
		syntax.Fail(r.At, "blocks nest more than %d deep; flatten the spec", model.MaxDepth)
	}
	c.region = r
	if l := r.RepeatedAs; l != nil {
		c.loop = l
		if !l.IsCases {
			c.repeat = l
		}
	}
	inside()
	r.EndVar, r.FirstMark = len(c.spec.Vars), c.spec.Marks
	c.spec.Marks += r.EndVar - r.FirstVar
	c.scope, c.loop, c.region = outerScope, outerLoop, r.Parent
	for _, v := range c.spec.Vars[r.FirstVar:] {
		c.names = &binding{v, r, c.names}
	}
}

func newLoop(at syntax.Position, count *model.Expr) *model.Loop {
	l := &model.Loop{Region: model.Region{At: at}, Count: count}
	l.RepeatedAs = l
	return l
}

func (c *compiler) cases(s *syntax.Cases) []model.Statement {
	if c.region != nil || c.spec.Cases != nil {
		syntax.Fail(c.at, "a spec has one `cases`, not indented; use `repeat` for any other count")
	}
	var result []model.Statement
	var count *model.Variable
	items, areDistinct := withoutDistinct(s.Items)
	switch {
	case len(items) > 0:
		first := c.line(nil, items)
		result, count = append(result, first), first.Items[0]
	case s.Count != nil && c.find(s.Count.Text) == nil:
		syntax.Fail(s.Count.At, syntax.NeedsValues, s.Count.Text)
	case s.Count != nil:
		count = c.Number(s.Count).Variable
	}
	if count == nil || count.Kind != model.KindInteger || count.IsList() || count.Hidden {
		syntax.Fail(c.at, "`cases` starts with the number of cases; write it as in `cases t 1..10^4`")
	}
	l := newLoop(c.at, model.Scalar(count))
	l.Distinct = areDistinct
	l.IsCases, c.spec.Cases, c.spec.CaseCount = true, l, count
	c.within(&l.Region, func() { l.Body = c.block(s.Body) })
	return append(result, l)
}

// withoutDistinct takes `distinct` off the number of cases, where it speaks of the cases themselves.
func withoutDistinct(items []syntax.Item) (rest []syntax.Item, found bool) {
	if len(items) == 0 {
		return nil, false
	}
	rest = slices.Clone(items)
	rest[0].Modifiers = slices.DeleteFunc(slices.Clone(items[0].Modifiers),
		func(m syntax.Modifier) bool { return m.Word == "distinct" })
	return rest, len(rest[0].Modifiers) < len(items[0].Modifiers)
}

func (c *compiler) repeatBlock(s *syntax.Repeat) *model.Loop {
	l := newLoop(c.at, c.Number(s.Count))
	l.Distinct, l.Noncollinear = s.Distinct, s.Noncollinear
	c.within(&l.Region, func() { l.Body = c.block(s.Body) })
	for _, name := range s.Key {
		known := len(l.Key)
		for _, v := range c.spec.Vars[l.FirstVar:] {
			if v.Name == name.Text {
				l.Key = append(l.Key, v)
			}
		}
		if len(l.Key) == known {
			syntax.Fail(name.At, "%s is not declared in this repeat; name its own variables after `distinct`",
				name.Text)
		}
	}
	isNoCoordinate := func(v *model.Variable) bool {
		return v.Kind != model.KindInteger || v.IsList() || v.Region != &l.Region
	}
	if l.Noncollinear && (len(l.Key) != 2 || l.Key[0] == l.Key[1] || slices.ContainsFunc(l.Key, isNoCoordinate)) {
		syntax.Fail(l.At, "`noncollinear` needs two integers of each row; write it as in `repeat n noncollinear x y`")
	}
	return l
}

func (c *compiler) edges(s *syntax.Graph) *model.Loop {
	shape := *s
	shape.Items = nil
	g := &model.Graph{Text: syntax.Heading(&shape), Vertices: c.Number(s.Vertices)}
	l := newLoop(c.at, g.Vertices.Plus(-1))
	l.Graph = g
	kind, flags := "tree", map[string]*bool{"ordered": &g.Ordered}
	if s.Edges == nil {
		g.IsTree, g.Connected, g.Acyclic = true, true, true
		flags["binary"] = &g.Binary
	} else {
		kind, l.Count = "graph", c.Number(s.Edges)
		flags["connected"], flags["directed"], flags["acyclic"] = &g.Connected, &g.Directed, &g.Acyclic
		flags["loops"], flags["multi"], flags["rooted"] = &g.Loops, &g.Multi, &g.Rooted
	}
	for _, m := range s.Modifiers {
		if flags[m.Word] == nil {
			syntax.Fail(m.At, "`%s` does not describe a %s; a tree may be ordered or binary, "+
				"a graph ordered, connected, rooted, directed, acyclic, loops or multi", m.Word, kind)
		}
		*flags[m.Word] = true
	}
	g.Connected = g.Connected || g.Rooted
	g.Rooted = g.Rooted && g.Directed
	// A loop is a cycle, and so is a doubled undirected edge.
	g.Loops = g.Loops && !g.Acyclic
	g.Multi = g.Multi && (g.Directed || !g.Acyclic)
	vertex := func(name string) *model.Variable {
		return c.declare(&model.Variable{Name: name, At: c.at, Lo: model.Constant(1), Hi: g.Vertices})
	}
	outer := c.siblings
	c.siblings = c.names
	c.within(&l.Region, func() {
		g.From, g.To = vertex("an edge's first vertex"), vertex("an edge's second vertex")
		l.Body = []model.Statement{c.line([]*model.Variable{g.From, g.To}, s.Items)}
	})
	c.siblings = outer
	return l
}

func (c *compiler) either(s *syntax.Either) *model.Choice {
	choice := &model.Choice{Region: model.Region{At: c.at}}
	c.within(&choice.Region, func() {
		c.inOutput = c.inOutput || s == c.output
		choice.Taken = c.declare(&model.Variable{
			Name: "the branch", At: c.at, Hidden: true,
			Lo: model.Constant(0), Hi: model.Constant(int64(len(s.Branches) - 1)),
		})
		before := c.names
		for index, branch := range s.Branches {
			if index > 0 {
				c.at.Line++ // the `or`
			}
			c.names = before
			choice.Branches = append(choice.Branches, c.block(branch))
		}
	})
	return choice
}

// textOf is a statement's line for messages.
func textOf(s syntax.Statement, typed string) string {
	if typed != "" {
		return typed
	}
	return syntax.Heading(s)
}
