package lines

import (
	"slices"

	"cfabs/internal/infer/inputspec/layout"
	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// fields makes the fields that an introduction and its names stand for.
func (in introduction) fields() []*layout.Field {
	fields := namedFields(in.names)
	few, isFew := int64(0), false
	if in.count != nil {
		few, isFew = in.count.Constant()
	}
	switch {
	case in.isLetters && (in.count == nil || len(fields) < 2):
		return []*layout.Field{in.letters(fields)}
	case in.isArray(fields, isFew && few <= 6):
		if len(fields) == 0 {
			fields = []*layout.Field{{}}
		}
		fields = fields[:1]
		if !fields[0].IsArray {
			fields[0].IsArray, fields[0].Sub = true, ""
		}
		if in.count != nil {
			fields[0].Count = in.count
		}
	case !slices.ContainsFunc(fields, func(f *layout.Field) bool { return f.IsArray }):
		for len(fields) < int(max(1, min(few, 6))) {
			fields = append(fields, &layout.Field{})
		}
	}
	for _, f := range fields {
		f.Kind = in.kind
		if in.isLetters {
			f.Size = expr.Number(1)
		}
	}
	return fields
}

func (in introduction) isArray(named []*layout.Field, isFew bool) bool {
	sameBase := !slices.ContainsFunc(named, func(f *layout.Field) bool { return f.Base != named[0].Base })
	switch {
	case in.count != nil && !isFew:
		return sameBase
	case in.count != nil:
		return in.isIndexed && in.many ||
			len(named) == 1 && (named[0].IsArray || in.isContainer || named[0].Indexed && !in.count.Equals(1))
	}
	return in.many && len(named) <= 1 && !in.isText()
}

// letters makes a string of "n characters"; the samples may yet show spaces between them.
func (in introduction) letters(named []*layout.Field) *layout.Field {
	f := &layout.Field{}
	if len(named) > 0 {
		f = named[0]
	}
	size := f.Count
	if in.count != nil {
		size = in.count
	} else if !in.many {
		size = expr.Number(1)
	}
	return &layout.Field{Base: f.Base, Sub: f.Sub, Kind: layout.Text, Size: size}
}

// namedFields makes an array of "a_1, a_2, ..., a_n" and a field of every other name.
func namedFields(names []*expr.Expr) []*layout.Field {
	var fields []*layout.Field
	for i := 0; i < len(names); i++ {
		name := names[i]
		if name.Op == expr.OpDots {
			continue
		}
		end := i
		for end+1 < len(names) && (names[end+1].Op == expr.OpDots || names[end+1].Name == name.Name) {
			end++
		}
		f := &layout.Field{Base: name.Name, Sub: layout.FixedSubscript(name)}
		f.Indexed, f.Index = f.Sub != name.Subscript(), name.Subscript()
		if run := names[i : end+1]; slices.ContainsFunc(run, func(e *expr.Expr) bool { return e.Op == expr.OpDots }) {
			f, i = arrayField(name, names[end]), end
		}
		fields = append(fields, f)
	}
	return fields
}

// arrayField leaves the count as the statement wrote it; declare resolves it.
func arrayField(first, last *expr.Expr) *layout.Field {
	f := &layout.Field{Base: first.Name, IsArray: true, First: 1}
	if len(first.Args) == 2 && len(last.Args) == 2 && first.Args[0].Op == expr.OpNumber &&
		last.Args[0].Equals(first.Args[0].Value) {
		f.Sub = first.Args[0].String() // one row of a table: a_{2,1}, ..., a_{2,n}
	}
	if len(first.Args) > 0 && len(last.Args) > 0 {
		if index, ok := first.Args[len(first.Args)-1].Constant(); ok {
			f.First = index
			f.Count = last.Args[len(last.Args)-1].Plus(1 - index)
		}
	}
	return f
}

func (l *reader) declare(f *layout.Field) {
	if f.Count != nil {
		f.Count, _ = l.resolveCount(f.Count)
	}
	if l.line == nil {
		if f.Count != nil && l.into == l.scope {
			l.enter(f.Count)
		}
		l.line = l.into.Add(layout.Line)
	}
	if f.Size != nil {
		f.Size, _ = l.resolveCount(f.Size)
	}
	if f.IsArray && f.First == 0 && !l.occursSymbol(f.Base, "0") && f.Sub == "" {
		f.First = 1
	}
	f.Line, f.Order, f.Source = l.line, len(l.Fields), l.now
	l.line.Fields = append(l.line.Fields, f)
	l.Fields = append(l.Fields, f)
	l.GiveName(f)
}

// occursSymbol reports whether the current sentence writes base_sub.
func (l *reader) occursSymbol(base, sub string) bool {
	return slices.ContainsFunc(statement.Symbols(l.now.Tokens), func(s *expr.Expr) bool {
		return s.Name == base && s.Subscript() == sub
	})
}
