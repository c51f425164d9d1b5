package compile_test

import (
	"bytes"
	"strings"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
	"cfabs/internal/spec/syntax"
)

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "line 1, column 1: the spec is empty",
		"n":                                  "line 1, column 2: n needs its values",
		"n 1-5":                              "line 1, column 6: expected `..`",
		"n 5..1":                             "line 1, column 1: the range of n is empty",
		"n 2..2 odd":                         "line 1, column 1: no value of n fits",
		"n 24..28 prime":                     "line 1, column 1: no value of n fits",
		"n 1..2^63":                          "line 1, column 6: this number does not fit in 64 bits",
		"n 1..9^9^9^9":                       "line 1, column 6: this number does not fit in 64 bits",
		"n 1..2.5":                           "line 1, column 6: 2.5 is not a whole number",
		"n 1..5/0":                           "line 1, column 7: this divides by zero",
		"k 1..n, n 1..9":                     "line 1, column 6: n is not declared before this point",
		"n 1..9 m 1..9":                      "line 1, column 8: `m` is not a modifier",
		"n 1..9, n 1..9":                     "line 1, column 9: n is already declared",
		"n 1..9;a[2n] 1..9":                  "line 2, column 4: a product needs its sign",
		"repeat 2 distinct y;  x 1..9":       "line 1, column 19: y is not declared in this repeat",
		"p[3] 2..3 forest":                   "line 1, column 11: `forest` does not apply",
		"x 1..9;require x > 1 or x":          "line 2, column 19: expected a comparison",
		"n 1..9 distinct":                    "line 1, column 1: this modifier of n compares rows",
		"n 6..9;a[n] 1..5 distinct":          "line 2, column 1: a has too few values",
		"n 1..9;require n > 9":               "line 2, column 1: `require n > 9` can never hold",
		"n 5..9, m 0..3;graph n m connected": "line 2, column 1: the graph has too few edges",
		"cases t 3..9;  n 5..9;sum n <= 14":  "line 3, column 1: even the smallest input breaks this sum",
		"cases t 1..9;  n 5..9;sum m <= 14":  "line 3, column 5: no line of the spec knows",
		"cases t 1..9;n 1..9":                "line 1, column 1: `cases` needs a block",
		"n 1..9;  m 1..9":                    "line 2, column 3: this indentation matches no open block",
		"repeat 2;  n 1..9;\tm 1..9":         "line 3, column 2: the indentation mixes tabs and spaces",
		"repeat 2;  x 1..9;y 1..x":           "line 3, column 6: x belongs to a block that has ended",
		"or;  n 1..9":                        "line 1, column 1: `or` needs an `either`",
		`s "ab"`:                             "line 1, column 1: the string s needs a length",
		`s[3] "ab`:                           "line 1, column 6: this string never ends",
		`s[3] “ab”`:                          "line 1, column 6: “ does not start a string",
		`s[3] "z-a"`:                         "line 1, column 6: the range z-a runs backwards",
		`s[3] "()" balanced`:                 "line 1, column 1: a balanced string has an even length",
	} {
		_, err := spec.Parse(strings.ReplaceAll(text, ";", "\n"))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Parse(%q): %v\nwant %s", text, err, want)
		}
	}
}

func TestSpecMayBeTypedInManyWays(t *testing.T) {
	size := spec.Size{Length: 5, Cases: 3}
	plain := spectest.Parse(t, "cases t 1..10;  n 1..200000;  repeat n;    x -5..5;sum n <= 200000")
	want := spectest.Generate(t, plain, 1, size).Text()
	for _, text := range []string{
		"cases t 1..10\r\n\tn 1..2e5  \r\n\r\n\trepeat n\r\n\t\tx -5..5\t\r\nsum n <= 2*10^5\r\n",
		"  # a comment;  cases t 1 .. 10 # another;" +
			"      n 1..2·10^5;      repeat n;       x −5..5;      sum n ≤ 0.2E6",
	} {
		if got := spectest.Generate(t, spectest.Parse(t, text), 1, size).Text(); !bytes.Equal(got, want) {
			t.Errorf("%q generates\n%s\nwant\n%s", text, got, want)
		}
	}
}

func TestMoreErrors(t *testing.T) {
	for _, test := range [][2]string{
		{"cases t;  n 1..9", "t needs its values"},
		{"cases t[2] 1..9;  n 1..9", "`cases` starts with the number"},
		{"repeat 2;  cases t 1..9;    n 1..9", "a spec has one `cases`"},
		{"tree 4 connected", "`connected` does not describe a tree"},
		{"graph 4", "a graph needs its numbers"},
		{"x 1..9 odd even", "`even` does not apply to x"},
		{"x 1..1e18 square prime", "`square` does not apply to x"},
		{"x 1..9 power 1", "the base of `power` is a constant"},
		{"x 1..9 power 2^63", "does not fit in 64 bits"},
		{"k 2..9, x 1..9 power k", "the base of `power` is a constant"},
		{`s[2] "ab" power 2`, "`power` does not apply to s"},
		{"p[3] permutation odd", "does not apply to p"},
		{"a[3] 1..9 sorted decreasing", "`decreasing` does not apply to a"},
		{`a[2] 1..9;s[2] "ab" outside a`, "`outside` compares like with like"},
		{"x 1..9;a[2] 1..9 after x", "x is a single value here"},
		{"n 1..9, m 1..9;repeat n;  a[m] 0..1 symmetric", "only a square table can be symmetric"},
		{"a[2] 0..1 symmetric", "only a square table can be symmetric"},
		{`x 0..99 clock "dd.mm"`, "a clock shows"},
		{`x 0..99 decimals 2 clock "hh:mm"`, "`clock` does not apply to x"},
		{"x 1..9 first 2", "`first` does not apply to x"},
		{"x 1..9 palindrome", "only a string or an array"},
		{`s[4] "()" first 1 balanced`, "needs both its letters"},
		{"x {2,4} odd", "rule out its whole set"},
		{`x {1,"a"}`, "mixes numbers and words"},
		{"x {YES}", "a word in a set needs quotes"},
		{"n 1..9, x {n}", "a set holds constants"},
		{"x 0..1 decimals 19", "a constant from 1 to 18"},
		{"x 0..0.25 decimals 1", "more than 1 decimals"},
		{"x 0..1e18 decimals 2", "more than 18 digits"},
		{"x 0..1 decimals 2, y 1..x", "x is a real"},
		{"a[2][2] 1..9", "an array has one index"},
		{"a[2] 1..9, x 1..a", "a is an array"},
		{`s[2] "ab", x 1..s`, "s is a string"},
		{`s[2] "ab", x 1..sum(s)`, "s holds no numbers"},
		{`s[2] "ab";require count(s,1) > 0`, "counted in quotes"},
		{`s[2] "ab";require count(s,"c") > 0`, `s never holds "c"`},
		{"n 1..9, x 1..sum(n)", "n is a single value here"},
		{"n 1..9, x 1..gcd(n)", "gcd takes two arguments"},
		{"n 1..9, x 1..abs(n,n)", "abs takes one argument"},
		{"n 1..9, x 1..log(n)", "`log` is not a function"},
		{"n 1..9;require n", "expected a comparison"},
		{"cases t 1..9;  n 1..9;  sum n <= n", "the same for the whole input"},
		{`"a b"`, "a word is one token"},
		{"x 1..|n|", "write len(s)"},
	} {
		_, err := spec.Parse(strings.ReplaceAll(test[0], ";", "\n"))
		if err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("Parse(%q): %v\nwant %s", test[0], err, test[1])
		}
	}
}

func TestBuiltTreeReportsItsPrintedLines(t *testing.T) {
	x := func(name string, hi int64) syntax.Statement {
		bounds := syntax.Range{Lo: syntax.Number(1), Hi: syntax.Number(hi)}
		return &syntax.Line{Items: []syntax.Item{{Name: name, Values: bounds}}}
	}
	tree := []syntax.Statement{
		&syntax.Either{Branches: [][]syntax.Statement{{x("a", 1)}, {x("b", 2)}}},
		x("n", 9),
		&syntax.Require{
			Operands: []*syntax.Expr{syntax.Name("n"), syntax.Number(5)}, Relations: []syntax.Relation{syntax.Unequal},
		},
	}
	built, err := spec.Compile(tree)
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{"1 5", "1 10", "3 1"} {
		_, got := built.Read([]byte(input))
		_, want := spectest.Parse(t, syntax.Print(built.Tree())).Read([]byte(input))
		if got == nil || got.Error() != want.Error() {
			t.Errorf("%q: got %v, want %v", input, got, want)
		}
	}
	for _, faulty := range []syntax.Statement{x("a'", 1), &syntax.Repeat{Count: syntax.Number(2)}} {
		if _, err := spec.Compile([]syntax.Statement{faulty}); err == nil {
			t.Errorf("%s compiles, though its text would not parse", syntax.Heading(faulty))
		}
	}
}
