package bundle

import (
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lang"
	"cfabs/internal/program/lex"
	"cfabs/problem"
)

// style is how far a bundle departs from the user's text.
type style struct {
	// terse leaves the headers' comment lines and empty lines out.
	terse bool
	// unused are the headers of which only the directives stay.
	unused map[*file]bool
	// numbered gives each line its own number back, for a program that uses __LINE__.
	numbered bool
}

// writer copies files to out, with each header in the places where it is read.
type writer struct {
	style
	*tree
	// copies counts the places of each file.
	copies map[*file]int
	out    strings.Builder
	// due is the number that the compiler would give the next line; 0 if that is not known.
	due    int
	bundle Bundle
}

func (s style) write(t *tree) Bundle {
	w := writer{style: s, tree: t, copies: map[*file]int{}, due: 1}
	w.bundle = Bundle{family: lex.C, parts: []*file{t.root.file}}
	w.count(t.root)
	w.file(t.root, "")
	w.bundle.Text, w.bundle.Changed = w.out.String(), w.out.String() != t.root.text
	return w.bundle
}

// count also forgets the further visits that a guard makes empty, which keeps the size linear.
func (w *writer) count(v *visit) {
	for at := range v.lines() {
		s := v.sites[at]
		if s == nil || s.entered == nil {
			continue
		}
		header := s.entered.file
		if w.copies[header] > 0 && !s.entered.counts {
			s.entered = nil
			continue
		}
		if w.copies[header]++; w.copies[header] == 1 && !w.unused[header] {
			w.bundle.parts, w.bundle.Inlined = append(w.bundle.parts, header), append(w.bundle.Inlined, header.path)
		}
		w.count(s.entered)
	}
}

// file writes once in the place of a header's #pragma once.
func (w *writer) file(v *visit, once string) {
	var open conditions
	for at, l := range v.lines() {
		open.follow(l)
		pragma := func(name string) bool { return l.Directive == "pragma" && l.Operand == name }
		switch {
		case problem.Size(w.out.Len()) > largest:
			return
		case l.Includes():
			w.include(l, v.sites[at], v.file, open)
		case v == w.root:
			w.line(l, v.file)
		case pragma("once"):
			w.insert(once)
		case pragma("GCC system_header"), w.terse && l.Blank, w.unused[v.file] && l.Directive == "":
		default:
			l.Text = strings.TrimSuffix(l.Text, "\n") + "\n"
			w.line(l, v.file)
		}
	}
}

func (w *writer) line(l lex.Line, in *file) {
	ends := strings.Count(l.Text, "\n")
	settled := lex.ReplaceHasInclude(l.Operand, func(h lex.Header) string { return w.has(h, in) })
	if settled != l.Operand {
		l.Text = "#" + l.Directive + " " + settled + strings.Repeat("\n", ends)
	}
	if w.numbered && l.Number != w.due {
		fmt.Fprintf(&w.out, "#line %d\n", l.Number)
	}
	w.out.WriteString(l.Text)
	// A #line in a branch that is skipped has no effect.
	if w.due = l.Number + ends; strings.HasPrefix(l.Directive, "el") || l.Directive == "endif" {
		w.due = 0
	}
}

// insert writes lines that the user's file does not have.
func (w *writer) insert(text string) {
	w.out.WriteString(text)
	w.due = 0
}

// has answers __has_include as the source's build does, if Codeforces would not.
func (w *writer) has(header lex.Header, in *file) string {
	usesLibrary := slices.ContainsFunc(w.bundle.parts, func(f *file) bool { return f.inLibrary }) || len(w.unused) > 0
	switch {
	case !w.isUsers(header, in):
		return ""
	case !usesLibrary && strings.HasPrefix(header.Name, lang.LibraryFolder) && !w.compiler.IsUsers(header, ""):
		return "0"
	}
	return "1"
}

func (w *writer) include(l lex.Line, s *site, in *file, open conditions) {
	header, _, _ := lex.HeaderIn(l.Operand)
	isLocal := header.Quoted && !lang.IsGCCs(header.Name) || w.isUsers(header, in)
	switch {
	case s == nil && isLocal && !open.askCompiler():
		if !slices.Contains(w.bundle.Dropped, header.Name) {
			w.bundle.Dropped = append(w.bundle.Dropped, header.Name)
		}
		// The empty lines keep the numbers of those below.
		w.insert(strings.Repeat("\n", strings.Count(l.Text, "\n")))
	case s == nil || !s.isUsers:
		if in != w.root.file {
			l.Text = strings.TrimSuffix(l.Text, "\n") + "\n"
		}
		w.line(l, in)
	case s.entered != nil:
		w.inline(s.entered)
	}
}

// inline gives a header with #pragma once a guard if it stands in several places.
func (w *writer) inline(v *visit) {
	isOnce := func(l lex.Line) bool { return l.Directive == "pragma" && l.Operand == "once" }
	if w.due = 0; w.copies[v.file] == 1 || !slices.ContainsFunc(v.lines(), isOnce) {
		w.file(v, "")
		w.due = 0
		return
	}
	guard := fmt.Sprintf("CFABS_HEADER_%d\n", slices.Index(w.bundle.parts, v.file))
	w.insert("#ifndef " + guard)
	w.file(v, "#define "+guard)
	w.insert("#endif\n")
}

// conditions has, for each open #if, the text of its branches' conditions so far.
type conditions []string

func (c *conditions) follow(l lex.Line) {
	switch last := len(*c) - 1; {
	case lists.Among(l.Directive, "if ifdef ifndef"):
		*c = append(*c, l.Operand)
	case last >= 0 && strings.HasPrefix(l.Directive, "elif"):
		(*c)[last] += " " + l.Operand
	case last >= 0 && l.Directive == "endif":
		*c = (*c)[:last]
	}
}

// askCompiler reports that a condition has one of the compiler's own names, of which Codeforces' may know more than
// either pass did. An #include there stays, so that the worst is a failed build and never another program.
func (c conditions) askCompiler() bool {
	return slices.ContainsFunc(c, func(condition string) bool { return strings.Contains(condition, "__") })
}
