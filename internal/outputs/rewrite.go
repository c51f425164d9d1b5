package outputs

import (
	"math"
	"slices"

	"cfabs/internal/spec/syntax"
)

// rewriter turns an output spec into the input language, and notes by position what that cannot say.
type rewriter struct {
	items      map[syntax.Position]item
	selections map[syntax.Position]string // Rearranges or From, for a `require` that stands for one
	used       map[string]bool            // the names in expressions
}

// block rewrites statements. If it ends the case, its last item may be a `rest`.
func (r rewriter) block(tree []syntax.Statement, endsCase bool) []syntax.Statement {
	var body []syntax.Statement
	for at, s := range tree {
		body = append(body, r.statement(s, endsCase && at == len(tree)-1)...)
	}
	return body
}

func (r rewriter) statement(s syntax.Statement, endsCase bool) []syntax.Statement {
	switch s := s.(type) {
	case *syntax.Line:
		items, selections := r.line(s.Items, endsCase)
		return append([]syntax.Statement{&syntax.Line{At: s.At, Items: items}}, selections...)
	case *syntax.Repeat:
		rows := *s
		r.use(s.Count)
		rows.Body = r.block(s.Body, false)
		return []syntax.Statement{&rows}
	case *syntax.Graph:
		edges := *s
		r.use(s.Vertices, s.Edges)
		var selections []syntax.Statement
		edges.Items, selections = r.line(s.Items, false)
		return append([]syntax.Statement{&edges}, selections...)
	case *syntax.Either:
		return []syntax.Statement{r.either(s, endsCase)}
	case *syntax.Require:
		for option := s; option != nil; option = option.Or {
			r.use(option.Operands...)
		}
	case *syntax.Cases:
		syntax.Fail(s.At, "an output spec describes the answer to one case; remove `cases` and unindent its block")
	default:
		syntax.Fail(s.Start(), "an output spec describes the answer to one case; write `require sum(x) <= ...`")
	}
	return []syntax.Statement{s}
}

func (r rewriter) either(s *syntax.Either, endsCase bool) *syntax.Either {
	choice := &syntax.Either{At: s.At}
	for at, branch := range s.Branches {
		line, ok := branch[0].(*syntax.Line)
		if at < len(s.Branches)-1 && (!ok || len(line.Items) == 0) {
			syntax.Fail(branch[0].Start(), "a branch is chosen by its first token; "+
				`start this one with an item such as "-1", or make it the last`)
		}
		choice.Branches = append(choice.Branches, r.block(branch, endsCase))
	}
	return choice
}

func (r rewriter) line(items []syntax.Item, endsCase bool) (plain []syntax.Item, selections []syntax.Statement) {
	for at, written := range items {
		it := item{}
		rewritten := written
		rewritten.Modifiers = nil
		r.use(written.First, written.Last)
		for _, m := range written.Modifiers {
			r.use(m.Args...)
			switch m.Word {
			case Same:
				it.same = true
			case Rearranges, From:
				selections = append(selections, r.selection(written, m))
			default:
				rewritten.Modifiers = append(rewritten.Modifiers, m)
			}
		}
		if kind, ok := written.Values.(syntax.Any); ok && (kind.Word == Real || kind.Word == Rest) {
			it.any = kind.Word
			checkUnread(written, kind.Word, endsCase && at == len(items)-1)
		}
		r.items[written.At] = it
		plain = append(plain, r.values(rewritten))
	}
	return plain, selections
}

// checkUnread refuses what makes no sense for values that are not stored.
func checkUnread(written syntax.Item, kind string, endsCase bool) {
	for _, m := range written.Modifiers {
		if m.Word != Same || kind == Rest {
			syntax.Fail(m.At, "`%s` does not apply to `%s`; remove it", m.Word, kind)
		}
	}
	if kind == Rest && (!endsCase || written.Last != nil) {
		syntax.Fail(written.At, "`rest` takes all that is left of the case; write `%s rest` as the last item",
			written.Name)
	}
}

// selection has the compiler look up both lists, in a condition that the reader knows by its position.
func (r rewriter) selection(written syntax.Item, m syntax.Modifier) syntax.Statement {
	source := m.Args[0]
	if source.Form != syntax.FormName {
		syntax.Fail(source.Start(), "expected the name of an array or a string; write it as in `%s a`", m.Word)
	}
	own, other := syntax.Element(written.Name, syntax.Number(1)), syntax.Element(source.Text, syntax.Number(1))
	own.At, other.At = written.At, source.At
	r.use(own)
	r.selections[m.At] = m.Word
	return &syntax.Require{At: m.At, Operands: []*syntax.Expr{own, other}, Relations: []syntax.Relation{syntax.Equal}}
}

// unbounded is the value of `inf`. A number beyond it is read as it, so it is within any open range.
const unbounded = math.MaxInt64

func (r rewriter) values(it syntax.Item) syntax.Item {
	one, greatest := syntax.Number(1), syntax.Number(unbounded)
	switch values := it.Values.(type) {
	case syntax.Range:
		r.use(values.Lo, values.Hi)
		it.Values = syntax.Range{Lo: finite(values.Lo), Hi: finite(values.Hi)}
	case syntax.Digits:
		if values.Length != nil {
			r.use(values.Length.Lo, values.Length.Hi)
			it.Values = syntax.Digits{Length: &syntax.Range{Lo: values.Length.Lo, Hi: finite(values.Length.Hi)}}
		}
	case syntax.Any:
		switch values.Word {
		case Int:
			it.Values = syntax.Range{Lo: syntax.Negative(greatest), Hi: greatest}
		case String:
			it.Values = syntax.Letters{Alphabet: &syntax.Expr{Form: syntax.FormString, Text: "!-~"}}
		default: // as a real, no expression can use it
			it.Values = syntax.Range{Lo: one, Hi: one}
			it.Modifiers = []syntax.Modifier{{Word: "decimals", Args: []*syntax.Expr{one}}}
		}
	}
	length := slices.IndexFunc(it.Modifiers, func(m syntax.Modifier) bool { return m.Word == "length" })
	if length >= 0 {
		ends := it.Modifiers[length].Args
		it.Modifiers[length].Args = []*syntax.Expr{ends[0], finite(ends[1])}
	} else if _, isString := it.Values.(syntax.Letters); isString && it.Last == nil {
		it.Modifiers = append(it.Modifiers, syntax.Modifier{Word: "length", Args: []*syntax.Expr{one, greatest}})
	}
	return it
}

func finite(end *syntax.Expr) *syntax.Expr {
	switch {
	case end.Is(syntax.FormName, Infinity):
		return syntax.Number(unbounded)
	case len(end.Args) == 1 && end.Is(syntax.FormOperator, "-") && end.Args[0].Is(syntax.FormName, Infinity):
		return syntax.Number(-unbounded)
	}
	return end
}

func (r rewriter) use(list ...*syntax.Expr) {
	for _, e := range list {
		if e == nil {
			continue
		}
		if e.Form == syntax.FormName || e.Form == syntax.FormElement {
			r.used[e.Text] = true
		}
		r.use(e.Args...)
	}
}
