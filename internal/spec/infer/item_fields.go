package infer

import (
	"slices"

	"cfabs/internal/statement"
	"cfabs/internal/statement/expr"
)

// fields makes the fields that an introduction and its names stand for.
func (in introduction) fields() []*Field {
	fields := namedFields(in.names)
	few, isFew := int64(0), false
	if in.count != nil {
		few, isFew = in.count.Constant()
	}
	switch {
	case in.isLetters && (in.count == nil || len(fields) < 2):
		return []*Field{in.letters(fields)}
	case in.isArray(fields, isFew && few <= 6):
		if len(fields) == 0 {
			fields = []*Field{{}}
		}
		fields = fields[:1]
		if !fields[0].isArray {
			fields[0].isArray, fields[0].sub = true, ""
		}
		if in.count != nil {
			fields[0].count = in.count
		}
	case !slices.ContainsFunc(fields, func(f *Field) bool { return f.isArray }):
		for len(fields) < int(max(1, min(few, 6))) {
			fields = append(fields, &Field{})
		}
	}
	for _, f := range fields {
		f.kind = in.kind
		if in.isLetters {
			f.size = expr.Number(1)
		}
	}
	return fields
}

func (in introduction) isArray(named []*Field, isFew bool) bool {
	sameBase := !slices.ContainsFunc(named, func(f *Field) bool { return f.base != named[0].base })
	switch {
	case in.count != nil && !isFew:
		return sameBase
	case in.count != nil:
		return len(named) == 1 && (named[0].isArray || in.isContainer || named[0].indexed && !in.count.Equals(1))
	}
	return in.many && len(named) <= 1 && !in.isText()
}

// letters makes a string of "n characters"; the samples may yet show spaces between them.
func (in introduction) letters(named []*Field) *Field {
	f := &Field{}
	if len(named) > 0 {
		f = named[0]
	}
	size := f.count
	if in.count != nil {
		size = in.count
	} else if !in.many {
		size = expr.Number(1)
	}
	return &Field{base: f.base, sub: f.sub, kind: kindText, size: size}
}

// namedFields makes an array of "a_1, a_2, ..., a_n" and a field of every other name.
func namedFields(names []*expr.Expr) []*Field {
	var fields []*Field
	for i := 0; i < len(names); i++ {
		name := names[i]
		if name.Op == expr.OpDots {
			continue
		}
		end := i
		for end+1 < len(names) && (names[end+1].Op == expr.OpDots || names[end+1].Name == name.Name) {
			end++
		}
		f := &Field{base: name.Name, sub: fixedSubscript(name)}
		f.indexed = f.sub != name.Subscript()
		if run := names[i : end+1]; slices.ContainsFunc(run, func(e *expr.Expr) bool { return e.Op == expr.OpDots }) {
			f, i = arrayField(name, names[end]), end
		}
		fields = append(fields, f)
	}
	return fields
}

// arrayField leaves the count as the statement wrote it; declare resolves it.
func arrayField(first, last *expr.Expr) *Field {
	f := &Field{base: first.Name, isArray: true, first: 1}
	if len(first.Args) == 2 && len(last.Args) == 2 && first.Args[0].Op == expr.OpNumber && last.Args[0].Equals(first.Args[0].Value) {
		f.sub = first.Args[0].String() // one row of a table: a_{2,1}, ..., a_{2,n}
	}
	if len(first.Args) > 0 && len(last.Args) > 0 {
		if index, ok := first.Args[len(first.Args)-1].Constant(); ok {
			f.first = index
			f.count = last.Args[len(last.Args)-1].Plus(1 - index)
		}
	}
	return f
}

func (l *layout) declare(f *Field) {
	if f.count != nil {
		f.count, _ = l.resolveCount(f.count)
	}
	if l.line == nil {
		if f.count != nil && l.into == l.scope {
			l.enter(f.count)
		}
		l.line = l.into.add(nodeLine)
	}
	if f.size != nil {
		f.size, _ = l.resolveCount(f.size)
	}
	if f.isArray && f.first == 0 && !l.occursSymbol(f.base, "0") && f.sub == "" {
		f.first = 1
	}
	f.line, f.order, f.source = l.line, len(l.fields), l.now
	l.line.fields = append(l.line.fields, f)
	l.fields = append(l.fields, f)
	l.name(f)
}

// occursSymbol reports whether the current sentence writes base_sub.
func (l *layout) occursSymbol(base, sub string) bool {
	return slices.ContainsFunc(statement.Symbols(l.now.Tokens), func(s *expr.Expr) bool { return s.Name == base && s.Subscript() == sub })
}
