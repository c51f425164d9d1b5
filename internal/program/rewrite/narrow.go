package rewrite

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lex"
)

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
	switch {
	case isSpecifiedAs(code, at, "long", "double"):
		return "long"
	case isSpecifiedAs(code, at, "signed", "unsigned"):
		return ""
	}
	return n.names["long"]
}

// rewrite leaves the spared lines as they are.
func (n narrower) rewrite(text string, spared []int) string {
	return rewriteC(text, func(macro string, code []lex.Token) []string {
		delete(n.names, macro)
		texts := textsOf(code)
		for at, t := range code {
			if !slices.Contains(spared, t.Line) {
				texts[at] = n.token(code, at)
			}
		}
		return texts
	})
}

// Narrow gives C or C++ the judge's `long`, but for the spared lines. Of the texts of its headers, only the macros
// matter.
func Narrow(text string, headers []string, spared []int) string {
	n := newNarrower()
	for _, header := range headers {
		n.rewrite(header, nil)
	}
	return n.rewrite(text, spared)
}
