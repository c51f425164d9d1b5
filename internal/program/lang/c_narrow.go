package lang

import (
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lex"
)

//go:embed headers/rand.c
var randSource string

// NarrowLines are the first lines of some preprocessed C or C++ that depend on the size of `long`, and on the range
// of rand(). Zero is none.
func NarrowLines(code []lex.Token) (long, random int) {
	n := newNarrower()
	for at, t := range code {
		isCall := at+1 < len(code) && code[at+1].Text == "(" && (at == 0 || !lists.Among(code[at-1].Text, ". ->"))
		switch {
		case t.Text == "RAND_MAX", isCall && (t.Text == "rand" || t.Text == "random_shuffle"):
			random = cmp.Or(random, t.Line)
		case long == 0 && n.token(code, at) != t.Text:
			long = t.Line
		}
	}
	return long, random
}

// narrower rewrites a source to mean here what it means on Codeforces, where `long` has 32 bits. Lines keep their
// numbers. Where macros put `long long` together from parts, the result does not compile, and so misleads nobody.
type narrower struct {
	// names have what takes their place. A macro of the user's takes a name out.
	names           map[string]string
	literal, format *regexp.Regexp
}

func newNarrower() narrower {
	names := map[string]string{
		"long":     "signed", // `int` is often a macro
		"LONG_MAX": "INT_MAX", "LONG_MIN": "INT_MIN", "ULONG_MAX": "UINT_MAX", "__LONG_MAX__": "__INT_MAX__",
		"RAND_MAX": "32767", "stol": "stoi", "atol": "atoi",
	}
	for name := range strings.FieldsSeq("clz ctz ffs popcount parity") {
		names["__builtin_"+name+"l"] = "__builtin_" + name
	}
	return narrower{
		names, regexp.MustCompile(`^(?i)(0x[\da-f']+|0b[01']+|[\d']+)(u?)l(u?)$`),
		regexp.MustCompile(`(%[-+#*.\d]*)l([diuoxX])`),
	}
}

// token is the new text of one in some code.
func (n narrower) token(code []lex.Token, at int) string {
	switch t := code[at]; {
	case t.Kind == lex.Number && strings.ContainsAny(t.Text, "lL"):
		return n.literal.ReplaceAllString(t.Text, "$1$2$3")
	case t.Kind == lex.String:
		return n.format.ReplaceAllString(t.Text, "$1$2")
	case t.Text != "long" || n.names["long"] == "":
		return cmp.Or(n.names[t.Text], t.Text)
	}
	switch others := otherSpecifiers(code, at); {
	case slices.Contains(others, "long"), slices.Contains(others, "double"):
		return "long"
	case slices.Contains(others, "signed"), slices.Contains(others, "unsigned"):
		return ""
	}
	return n.names["long"]
}

// otherSpecifiers are the words of the type that a token is part of.
func otherSpecifiers(code []lex.Token, at int) (words []string) {
	const specifiers = "long int unsigned signed double const volatile static constexpr"
	for _, step := range []int{-1, 1} {
		for i := at + step; i >= 0 && i < len(code) && lists.Among(code[i].Text, specifiers); i += step {
			words = append(words, code[i].Text)
		}
	}
	return words
}

// rewrite leaves the spared lines as they are.
func (n narrower) rewrite(text string, spared []int) string {
	var out, statements strings.Builder
	line := 1
	// A type may span lines, but not a directive. Its first tokens are kept.
	write := func(text string, kept int) {
		code, at := lex.Scan(text, lex.C), -1
		kept = min(kept, len(code))
		for t := range lex.All(text, lex.C) {
			if t.IsCode() {
				if at++; at >= kept && !slices.Contains(spared, line) {
					t.Text = n.token(code[kept:], at-kept)
				}
			}
			out.WriteString(t.Text)
			line += strings.Count(t.Text, "\n")
		}
	}
	for l := range lex.Lines(text) {
		if l.Directive == "" {
			statements.WriteString(l.Text)
			continue
		}
		write(statements.String(), 0)
		statements.Reset()
		kept := len(l.Text)
		if l.Directive == "define" {
			kept = len([]string{"#", "define", "name"})
			name, _, _ := strings.Cut(strings.ReplaceAll(l.Operand, "(", " "), " ")
			delete(n.names, name)
		}
		write(l.Text, kept)
	}
	write(statements.String(), 0)
	return out.String()
}

// compileNarrowed spares overloads for both `int` and `long`, as debugging code has: they would be the same function.
func (j job) compileNarrowed(text string, headers []string, compile func(text string) error) error {
	clash := regexp.MustCompile(regexp.QuoteMeta(j.source.copyName) + `:\d+:\d+: (?:error: .*(?:redefinition|` +
		`cannot be overloaded|cannot be redeclared|ambiguating|differ only in)|note: .*(?:previous|old declaration))`)
	var spared []int
	for {
		n, before := newNarrower(), len(spared)
		for _, path := range headers {
			header, _ := readText(path) // only its macros matter
			n.rewrite(header, nil)
		}
		err := compile(n.rewrite(text, spared))
		for _, said := range clash.FindAllString(refusalText(err), -1) {
			if line, _ := lineNumberAfter(said, j.source.copyName); !slices.Contains(spared, line) {
				spared = append(spared, line)
			}
		}
		if len(spared) == before {
			return err
		}
	}
}
