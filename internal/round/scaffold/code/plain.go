package code

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Plain gives the lines that read a form from standard input as a contestant writes them, with
// no reader of their own. It is false for a form with an either or with nested repeats.
func (f Form) Plain() (string, bool) {
	b := &Block{Language: f.language}
	for _, s := range f.steps {
		switch s := s.(type) {
		case *line:
			b.plainLine(s.fields)
		case *loop:
			if !b.plainLoop(s) {
				return "", false
			}
		case *choice:
			return "", false
		}
	}
	if f.language == Python {
		return b.String(), true
	}
	// A solution has no `using ll`. No variable has that name, which is reserved.
	spelled := regexp.MustCompile(`\bll\(`).ReplaceAllString(b.String(), "(ll)(")
	return regexp.MustCompile(`\bll\b`).ReplaceAllString(spelled, "long long"), true
}

func (b *Block) plainLoop(l *loop) bool {
	for _, s := range l.body {
		switch s.(type) {
		case *loop, *choice:
			return false
		}
	}
	for _, v := range (Form{steps: l.body}).Variables() {
		if b.Language == Python {
			b.Do("%s = [None] * %s", v.Name, parenthesised(l.count))
		} else {
			b.Do("%s %s(%s)", v.cppType(v.rank()), v.Name, l.count)
		}
	}
	b.repeat(l.index, l.count, func() {
		for _, s := range l.body {
			if row, ok := s.(*line); ok {
				b.plainLine(row.fields)
			}
		}
	})
	return true
}

func parenthesised(code string) string {
	if strings.Contains(code, " ") {
		return "(" + code + ")"
	}
	return code
}

func (b *Block) plainLine(fields []*field) {
	if b.Language == Python {
		b.pythonLine(fields)
		return
	}
	for len(fields) > 0 {
		count := slices.IndexFunc(fields, func(f *field) bool {
			return f.v == nil || f.v.isArray || f.v.kind != fields[0].v.kind
		})
		switch f := fields[0]; {
		case f.v == nil:
			b.Do("(cin >> ws).ignore(%d)", len(f.word))
			count = 1
		case f.v.isArray:
			b.cppArray(f)
			count = 1
		case count < 0:
			count = len(fields)
			fallthrough
		default:
			b.cppScalars(fields[:count])
		}
		fields = fields[count:]
	}
}

func (b *Block) cppArray(f *field) {
	if len(f.v.loops) == 0 {
		b.Do("%s %s(%s)", f.v.cppType(1), f.v.Name, f.length)
	} else {
		b.Do("%s.resize(%s)", f.v.here(), f.length)
	}
	b.Do("for (auto& %[1]s : %[2]s) cin >> %[1]s", f.index, f.v.here())
}

// cppScalars reads single values of one type.
func (b *Block) cppScalars(fields []*field) {
	var targets []string
	for _, f := range fields {
		if f.v.kind == edge {
			targets = append(targets, f.v.here()+".first", f.v.here()+".second")
		} else {
			targets = append(targets, f.v.here())
		}
	}
	if v := fields[0].v; len(v.loops) == 0 {
		b.Do("%s %s", v.cppType(0), strings.Join(targets, ", "))
	}
	b.Do("cin >> %s", strings.Join(targets, " >> "))
}

func (b *Block) pythonLine(fields []*field) {
	var targets []string
	for _, f := range fields {
		if f.v != nil && !f.v.isArray && f.v.kind == fields[0].v.kind && f.v.kind != edge {
			targets = append(targets, f.v.here())
		} else {
			break
		}
	}
	switch {
	case len(fields) == 0:
		b.Do("input()")
	case len(fields) == 1 && fields[0].v != nil && len(targets) == 0:
		b.Do("%s = %s", fields[0].v.here(), pythonList(fields[0].v.kind, "input().split()"))
	case len(targets) < len(fields):
		b.pythonMixedLine(fields)
	case fields[0].v.kind == text:
		b.Do("%s = input().%s()", strings.Join(targets, ", "), []string{"strip", "split"}[min(len(fields), 2)-1])
	case len(fields) == 1:
		b.Do("%s = %s(input())", targets[0], pythonType(fields[0].v.kind))
	default:
		b.Do("%s = map(%s, input().split())", strings.Join(targets, ", "), pythonType(fields[0].v.kind))
	}
}

func (b *Block) pythonMixedLine(fields []*field) {
	b.Do("words = input().split()")
	// A field begins after so many single words, and after the arrays before it.
	singles, arrays := 0, ""
	for _, f := range fields {
		at := strconv.Itoa(singles) + arrays
		switch {
		case f.v == nil:
		case f.v.isArray:
			arrays += " + " + parenthesised(f.length)
			b.Do("%s = %s", f.v.here(), pythonList(f.v.kind, fmt.Sprintf("words[%s:%d%s]", at, singles, arrays)))
			continue
		case f.v.kind == edge:
			b.Do("%s = %s", f.v.here(), pythonList(edge, "words[:2]"))
			singles++
		case f.v.kind == text:
			b.Do("%s = words[%s]", f.v.here(), at)
		default:
			b.Do("%s = %s(words[%s])", f.v.here(), pythonType(f.v.kind), at)
		}
		singles++
	}
}

func pythonType(k kind) string {
	if k == fraction {
		return "float"
	}
	return "int"
}

func pythonList(k kind, words string) string {
	switch k {
	case text:
		return words
	case edge:
		return "tuple(map(int, " + words + "))"
	}
	return "list(map(" + pythonType(k) + ", " + words + "))"
}
