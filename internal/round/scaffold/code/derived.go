package code

import (
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/spec/model"
)

// Derived is a value that a function is handed beside the input's own, since it would else build it every time.
type Derived struct {
	Name string
	// Meaning tells the user what it holds.
	Meaning        string
	cppType, value string
}

// Shapes says what the derived values are, and so which functions must be there to make them.
type Shapes struct{ Graph, Weights, Tree, Parents bool }

// Parameter is the value as a function's heading has it.
func (d Derived) Parameter(l Language) string { return l.pick("", d.cppType+" ") + d.Name }

// Derive adds the lines that work the values out. With later, Python leaves that to their first use.
func (b *Block) Derive(values []Derived, later bool) {
	for _, d := range values {
		if later && b.Language == Python {
			d.value = "Later(" + strings.Replace(d.value, "(", ", ", 1)
		}
		b.Do("%s = %s", d.Parameter(b.Language), d.value)
	}
}

// deriver collects the derived values of one case.
type deriver struct {
	*Scope
	values []Derived
	shapes Shapes
}

const cppLists = "vector<vector<ll>>"

// Derived lists the values for each graph and each array of parents that a case has once.
func (s *Scope) Derived(in Input) ([]Derived, Shapes) {
	d := deriver{Scope: s}
	for _, step := range slices.Concat(in.Before.steps, in.Case.steps) {
		switch step := step.(type) {
		case *loop:
			d.ofEdges(step)
		case *line:
			for _, f := range step.fields {
				d.ofParents(f)
			}
		}
	}
	return d.values, d.shapes
}

// add takes a meaning with a %s for the name, which it returns.
func (d *deriver) add(wanted, cppType, meaning, value string, args ...any) string {
	name := d.name(wanted, "")
	d.values = append(d.values, Derived{name, fmt.Sprintf(meaning, name), cppType, fmt.Sprintf(value, args...)})
	return name
}

func (d *deriver) truth(holds bool) string {
	if holds {
		return d.language.pick("True", "true")
	}
	return d.language.pick("False", "false")
}

const neighbours = "%s[v] lists the neighbours of the vertex v, which counts from 1."

func (d *deriver) ofEdges(l *loop) {
	if l.graph == nil || !fitsMemory(l.graph.Vertices) {
		return
	}
	fields := directFields(l.body)
	edges, directed, meaning := fields[0], d.truth(l.graph.Directed), neighbours
	if edges.hi == "" {
		return
	}
	if l.graph.Directed {
		meaning = "%s[v] lists where the edges from the vertex v lead, which counts from 1."
	}
	d.shapes.Graph = true
	adj := d.add("adj", cppLists, meaning, "adjacency(%s, %s, %s)", edges.hi, edges.v.Name, directed)
	if v := fields[len(fields)-1].v; len(fields) == 2 && v != nil && v.kind == integer && !v.isArray && !l.graph.Multi {
		d.shapes.Weights = true
		d.add("weight", "map<pair<ll, ll>, ll>", d.language.pick("%s[u, v]", "%s[{u, v}]")+" is the "+v.Name+
			" of that edge.", "weights(%s, %s, %s)", edges.v.Name, v.Name, directed)
	}
	if l.graph.IsTree && !l.graph.Directed {
		d.children(d.add("parent", "vector<ll>", "%s[v] is the next vertex towards vertex 1, which has 0.",
			"hang(%s, 1)", adj))
	}
}

// fitsMemory is false for a graph that names a few of very many vertices.
func fitsMemory(vertices *model.Expr) bool {
	const most = 10_000_000
	return !vertices.Contains(func(e *model.Expr) bool {
		if e.Op == model.OpScalar {
			return !fitsMemory(e.Variable.Hi)
		}
		return e.Op == model.OpConstant && e.Value > most
	})
}

func (d *deriver) ofParents(f *field) {
	if f.firstChild == 0 {
		return
	}
	d.shapes.Graph, d.shapes.Parents = true, true
	parent := d.add("parent", "vector<ll>", "%s[v] is "+f.v.Name+" by the vertex's own number, and 0 for a root.",
		"parents(%s, %d)", f.v.Name, f.firstChild)
	d.add("adj", cppLists, neighbours, "branches(%s, %s)", parent, d.truth(false))
	d.children(parent)
}

func (d *deriver) children(parent string) {
	d.shapes.Tree = true
	d.add("children", cppLists, "%s[v] lists the vertices whose "+parent+" is v.", "branches(%s, %s)", parent,
		d.truth(true))
}

// firstChild is the vertex whose parent an array begins with; 0 unless it holds the parents of vertices from 1 to n.
func (t translator) firstChild(v *model.Variable, length string) int {
	t.element = atom("i")
	first, lo, hi := t.operand(v.FirstIndex).code, t.operand(v.Lo).code, t.operand(v.Hi).code
	isEarlier := first == "2" && hi == "i - 1" || first == "1" && hi == "i" && strings.HasSuffix(length, " - 1")
	for _, m := range v.Modifiers {
		if (m.Word == "forest" || m.Word == "rooted") && first == "1" && hi == length {
			return 1
		}
		isEarlier = isEarlier || m.Word == "tree"
	}
	if isEarlier && lo == "1" {
		return 2
	}
	return 0
}
