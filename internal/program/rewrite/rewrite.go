// Package rewrite changes the text of a source, and finds the places that a change would concern. It starts no
// process, and every line keeps its number.
package rewrite

import (
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lex"
)

// change gives the new texts of some code: the body of a macro, or with no macro the statements between directives.
type change func(macro string, code []lex.Token) []string

// rewriteC changes the tokens of C or C++, and keeps each on its line.
func rewriteC(text string, change change) string {
	var out, statements strings.Builder
	lines := 0
	write := func(text, macro string, kept int) {
		code := lex.Scan(text, lex.C)
		for i := range code {
			code[i].Line += lines
		}
		kept = min(kept, len(code))
		texts := append(textsOf(code[:kept]), change(macro, code[kept:])...)
		for t := range lex.All(text, lex.C) {
			if t.IsCode() {
				t.Text, texts = texts[0], texts[1:]
			}
			out.WriteString(t.Text)
		}
		lines += strings.Count(text, "\n")
	}
	for l := range lex.Lines(text) {
		if l.Directive == "" {
			// A type may span lines, but not a directive.
			statements.WriteString(l.Text)
			continue
		}
		write(statements.String(), "", 0)
		statements.Reset()
		if name, _, _ := strings.Cut(strings.ReplaceAll(l.Operand, "(", " "), " "); l.Directive == "define" {
			write(l.Text, name, len([]string{"#", "define", name}))
		} else {
			write(l.Text, "", len(l.Text))
		}
	}
	write(statements.String(), "", 0)
	return out.String()
}

func textsOf(code []lex.Token) []string {
	texts := make([]string, len(code))
	for i, t := range code {
		texts[i] = t.Text
	}
	return texts
}

// isSpecifiedAs reports whether the type that a token is part of has one of some other words.
func isSpecifiedAs(code []lex.Token, at int, words ...string) bool {
	const specifiers = "long short int unsigned signed double const volatile static constexpr"
	for _, step := range []int{-1, 1} {
		for i := at + step; lists.Among(lex.TextAt(code, i), specifiers); i += step {
			if slices.Contains(words, code[i].Text) {
				return true
			}
		}
	}
	return false
}
