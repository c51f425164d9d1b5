package syntax_test

import (
	"strings"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
	"cfabs/internal/spec/syntax"
)

func TestPrintGivesTheExamplesBack(t *testing.T) {
	for name, text := range spectest.Examples() {
		tree, err := spec.ParseTree(text)
		if got := syntax.Print(tree); err != nil || strings.TrimSpace(got) != strings.TrimSpace(text) {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestPrintExpressions(t *testing.T) {
	a, b, op := syntax.Name("a"), syntax.Name("b"), syntax.Binary
	for want, e := range map[string]*syntax.Expr{
		"0":                syntax.Number(0),
		"2000":             syntax.Number(2000),
		"2e5":              syntax.Number(200_000),
		"250000":           syntax.Number(250_000),
		"-10^9":            syntax.Number(-1e9),
		"(10^9)^2":         op("^", syntax.Number(1e9), syntax.Number(2)),
		"a-b-(a-b)":        op("-", op("-", a, b), op("-", a, b)),
		"(a+b)*(-5)":       op("*", op("+", a, b), syntax.Number(-5)),
		"-(a/b)":           syntax.Negative(op("/", a, b)),
		"(-a)^b":           op("^", syntax.Negative(a), b),
		"min(a[a+b],b)":    syntax.Call("min", syntax.Element("a", op("+", a, b)), b),
		`"a\"\\"`:          syntax.Word(`a"\`),
		`"+,\-.0-3abcw-z"`: syntax.Alphabet("+,-.0123abcwxyz"),
	} {
		if got := e.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
