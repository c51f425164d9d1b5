package syntax

import (
	"strings"

	"cfabs/internal/base/lists"
)

// Print writes a tree as a spec: one line for each statement and each `or`, and two spaces a level.
func Print(tree []Statement) string {
	var out strings.Builder
	printBlock(&out, tree, "")
	return out.String()
}

func printBlock(out *strings.Builder, body []Statement, indent string) {
	for _, s := range body {
		out.WriteString(indent + Heading(s) + "\n")
		switch s := s.(type) {
		case *Cases:
			printBlock(out, s.Body, indent+"  ")
		case *Repeat:
			printBlock(out, s.Body, indent+"  ")
		case *Either:
			for index, branch := range s.Branches {
				if index > 0 {
					out.WriteString(indent + "or\n")
				}
				printBlock(out, branch, indent+"  ")
			}
		}
	}
}

// Heading is a statement's own line, without its block.
func Heading(s Statement) string {
	switch s := s.(type) {
	case *Line:
		if len(s.Items) == 0 {
			return "blank"
		}
		return join(s.Items, ", ")
	case *Cases:
		if s.Count != nil {
			return "cases " + s.Count.String()
		}
		return "cases " + join(s.Items, ", ")
	case *Repeat:
		if s.Noncollinear {
			return "repeat " + s.Count.String() + " noncollinear " + join(s.Key, " ")
		}
		if s.Distinct {
			return strings.TrimSpace("repeat " + s.Count.String() + " distinct " + join(s.Key, " "))
		}
		return "repeat " + s.Count.String()
	case *Graph:
		return graphHeading(s)
	case *Require:
		return "require " + s.comparisons()
	case *Sum:
		if s.Strict {
			return "sum " + s.Total.String() + " < " + s.Limit.String()
		}
		return "sum " + s.Total.String() + " <= " + s.Limit.String()
	default:
		return "either"
	}
}

func (s *Require) comparisons() string {
	text := s.Operands[0].String()
	for at, relation := range s.Relations {
		text += " " + string(relation) + " " + s.Operands[at+1].String()
	}
	if s.Or != nil {
		text += " or " + s.Or.comparisons()
	}
	return text
}

func graphHeading(g *Graph) string {
	text := "tree " + g.Vertices.String()
	if g.Edges != nil {
		text = "graph " + g.Vertices.String() + " " + g.Edges.operand(g.Edges.level() < levelPower)
	}
	if len(g.Modifiers) > 0 {
		text += " " + join(g.Modifiers, " ")
	}
	if len(g.Items) > 0 {
		text += ", " + join(g.Items, ", ")
	}
	return text
}

func join[T interface{ String() string }](parts []T, separator string) string {
	return strings.Join(lists.Map(parts, T.String), separator)
}

func (item Item) String() string {
	text := item.Name
	switch {
	case item.First != nil:
		text += "[" + Range{item.First, item.Last}.String() + "]"
	case item.Last != nil:
		text += "[" + item.Last.String() + "]"
	}
	text = strings.TrimPrefix(text+" "+item.Values.String(), " ")
	if len(item.Modifiers) > 0 {
		text += " " + join(item.Modifiers, " ")
	}
	return text
}

func (m Modifier) String() string {
	if len(m.Args) == 0 {
		return m.Word
	}
	return m.Word + " " + join(m.Args, "..")
}

func (r Range) String() string     { return r.Lo.String() + ".." + r.Hi.String() }
func (s Set) String() string       { return "{" + join(s.Members, ",") + "}" }
func (l Letters) String() string   { return l.Alphabet.String() }
func (a Any) String() string       { return a.Word }
func (Permutation) String() string { return "permutation" }
func (l Literal) String() string   { return l.Word.String() }

func (d Digits) String() string {
	if d.Length == nil {
		return "digits"
	}
	return "digits " + d.Length.String()
}

// How tightly an expression binds.
const (
	levelSum = iota
	levelProduct
	levelSign
	levelPower
	levelAtom
)

func (e *Expr) level() int {
	switch {
	case e.Form != FormOperator || e.Parens:
		return levelAtom
	case len(e.Args) == 1:
		return levelSign
	case e.Text == "+" || e.Text == "-":
		return levelSum
	case e.Text == "^":
		return levelPower
	default:
		return levelProduct
	}
}

func (e *Expr) String() string { return e.operand(false) }

func (e *Expr) operand(parens bool) string {
	if parens || e.Parens {
		return "(" + e.bare() + ")"
	}
	return e.bare()
}

func (e *Expr) bare() string {
	switch e.Form {
	case FormString:
		return `"` + e.Text + `"`
	case FormCall:
		return e.Text + "(" + join(e.Args, ",") + ")"
	case FormElement:
		return e.Text + "[" + e.Args[0].String() + "]"
	case FormOperator:
		return e.operation()
	default:
		return e.Text
	}
}

func (e *Expr) operation() string {
	level := (&Expr{Form: e.Form, Text: e.Text, Args: e.Args}).level()
	last := e.Args[len(e.Args)-1]
	right := last.operand(last.level() <= level)
	if strings.HasPrefix(right, "-") {
		right = "(" + right + ")"
	}
	if len(e.Args) == 1 {
		return e.Text + right
	}
	first := e.Args[0]
	return first.operand(first.level() < level || level == levelPower && first.level() == level) + e.Text + right
}
