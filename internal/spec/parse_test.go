package spec

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"cfabs/internal/spec/shrink"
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
		if _, err := Parse(strings.ReplaceAll(text, ";", "\n")); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Parse(%q): %v\nwant %s", text, err, want)
		}
	}
}

func TestSpecMayBeTypedInManyWays(t *testing.T) {
	shape := Shape{Length: 5, Cases: 3}
	want := mustGenerate(t, mustParse(t, "cases t 1..10;  n 1..200000;  repeat n;    x -5..5;sum n <= 200000"), 1, shape).Text()
	for _, text := range []string{
		"cases t 1..10\r\n\tn 1..2e5  \r\n\r\n\trepeat n\r\n\t\tx -5..5\t\r\nsum n <= 2*10^5\r\n",
		"  # a comment;  cases t 1 .. 10 # another;      n 1..2·10^5;      repeat n;       x −5..5;      sum n ≤ 0.2E6",
	} {
		if got := mustGenerate(t, mustParse(t, text), 1, shape).Text(); !bytes.Equal(got, want) {
			t.Errorf("%q generates\n%s\nwant\n%s", text, got, want)
		}
	}
}

// FuzzParse also drives whatever parses through generation and shrinking.
func FuzzParse(f *testing.F) {
	for _, text := range exampleSpecs() {
		f.Add(strings.ReplaceAll(text, ";", "\n"), uint64(1))
	}
	f.Add("a[3] -9..-1\ngraph sum(a) 0 directed acyclic", uint64(1))
	f.Add("k 1..5\nv 0..k%2 odd\nrepeat k/v\n blank\ns[k/v] \"()\" balanced", uint64(1))
	f.Fuzz(exerciseSpec)
}

func exerciseSpec(t *testing.T, text string, seed uint64) {
	s, err := Parse(text)
	if err != nil {
		if placed, ok := errors.AsType[*Error](err); !ok || placed.Line < 1 || placed.Column < 1 {
			t.Fatalf("an error without a place: %v", err)
		}
		return
	}
	const quickWaste = 20_000
	input, err := s.generate(seed, Shape{Length: 4, Cases: 2}, quickWaste)
	if err != nil || input.size() > 1000 {
		return
	}
	verdicts := random{seed}
	shrink.Minimize(t.Context(), input, 20, func(candidate shrink.Input) bool {
		if !candidate.Valid() {
			t.Fatalf("an invalid candidate:\n%s", candidate.Text())
		}
		return verdicts.oneIn(4)
	})
	// Branches that begin alike may be read back as another branch.
	if _, err := s.Read(input.Text()); err != nil && !strings.Contains(text, "either") {
		t.Fatalf("generated\n%s: %v", input.Text(), err)
	}
}
