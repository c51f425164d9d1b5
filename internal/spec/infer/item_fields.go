package infer

import "slices"

// fields makes the fields that an introduction and its names stand for.
func (in introduction) fields() []*field {
	fields := namedFields(in.names)
	few, isFew := int64(0), false
	if in.count != nil {
		few, isFew = in.count.constant()
	}
	switch {
	case in.isLetters && (in.count == nil || len(fields) < 2):
		return []*field{in.letters(fields)}
	case in.isArray(fields, isFew && few <= 6):
		if len(fields) == 0 {
			fields = []*field{{}}
		}
		fields = fields[:1]
		if !fields[0].isArray {
			fields[0].isArray, fields[0].sub = true, ""
		}
		if in.count != nil {
			fields[0].count = in.count
		}
	case !slices.ContainsFunc(fields, func(f *field) bool { return f.isArray }):
		for len(fields) < int(max(1, min(few, 6))) {
			fields = append(fields, &field{})
		}
	}
	for _, f := range fields {
		f.kind = in.kind
		if in.isLetters {
			f.size = number(1)
		}
	}
	return fields
}

func (in introduction) isArray(named []*field, isFew bool) bool {
	sameBase := !slices.ContainsFunc(named, func(f *field) bool { return f.base != named[0].base })
	switch {
	case in.count != nil && !isFew:
		return sameBase
	case in.count != nil:
		return len(named) == 1 && (named[0].isArray || in.isContainer || named[0].indexed && !in.count.equals(1))
	}
	return in.many && len(named) <= 1 && !in.isText()
}

// letters makes a string of "n characters"; the samples may yet show spaces between them.
func (in introduction) letters(named []*field) *field {
	f := &field{}
	if len(named) > 0 {
		f = named[0]
	}
	size := f.count
	if in.count != nil {
		size = in.count
	} else if !in.many {
		size = number(1)
	}
	return &field{base: f.base, sub: f.sub, kind: kindText, size: size}
}

// namedFields makes an array of "a_1, a_2, ..., a_n" and a field of every other name.
func namedFields(names []*expr) []*field {
	var fields []*field
	for i := 0; i < len(names); i++ {
		name := names[i]
		if name.op == opDots {
			continue
		}
		end := i
		for end+1 < len(names) && (names[end+1].op == opDots || names[end+1].name == name.name) {
			end++
		}
		f := &field{base: name.name, sub: fixedSubscript(name)}
		f.indexed = f.sub != name.subscript()
		if run := names[i : end+1]; slices.ContainsFunc(run, func(e *expr) bool { return e.op == opDots }) {
			f, i = arrayField(name, names[end]), end
		}
		fields = append(fields, f)
	}
	return fields
}

// arrayField leaves the count as the statement wrote it; declare resolves it.
func arrayField(first, last *expr) *field {
	f := &field{base: first.name, isArray: true, first: 1}
	if len(first.args) == 2 && len(last.args) == 2 && first.args[0].op == opNumber && last.args[0].equals(first.args[0].value) {
		f.sub = first.args[0].String() // one row of a table: a_{2,1}, ..., a_{2,n}
	}
	if len(first.args) > 0 && len(last.args) > 0 {
		if index, ok := first.args[len(first.args)-1].constant(); ok {
			f.first = index
			f.count = last.args[len(last.args)-1].plus(1 - index)
		}
	}
	return f
}

func (l *layout) declare(f *field) {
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
	return slices.ContainsFunc(allSymbols(l.now.tokens), func(s *expr) bool { return s.name == base && s.subscript() == sub })
}
