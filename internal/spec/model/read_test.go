package model_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
)

func TestRead(t *testing.T) {
	const queries = `repeat 2;  either;    "1", x 1..9;  or;    "2", l 1..9, r l..9`
	const addOrAsk = `  either;    "+", x 1..9;  or;    "?", k 1..9`
	// want is the start of the error, or else the canonical text.
	for _, test := range []struct{ spec, input, want string }{
		{"n 1..9;a[n] 1..9", "\r\n 2 3\r\n\r\n4", "2;3 4;"},
		{"n 1..9;a[n] 1..9", "2;3 10", "line 2, column 3: a[2] is 10, outside 1..9"},
		{"n 1..9;a[n] 1..9", "2;3",
			"line 2, column 2: expected a 64-bit integer with no leading zero for a, found the end"},
		{"n 1..9", "2;3", `line 2, column 1: the input should end here, but "3" follows`},
		{"n 1..9", "02", "line 1, column 1: expected a 64-bit"},
		{"a[2] -2^63..2^63-1", "-9223372036854775808 9223372036854775807", "-9223372036854775808 9223372036854775807;"},
		{"a -2^63..2^63-1", "9223372036854775808", "line 1, column 1: expected a 64-bit"},
		{"a 1..1e18, b 1..1e18;require a*b <= 1e18", "4294967296 4294967296",
			"line 1, column 1: `require a*b <= 1e18`"},
		{"a -9..9;require a % 2 == 1;require a/2 == -2;require abs(a) == 3", "-3", "-3;"},
		{"a[3] -1..1 decimals 3", "-0.5 1 0.025", "-0.500 1.000 0.025;"},
		{"r 0..1 decimals 1", "0.25", "line 1, column 1: expected a number with at most 1 decimals"},
		{"p 1..1e18 prime", "3215031751", "line 1, column 1: p is 3215031751, which is not prime"},
		{"a[3] -9..9 square", "0 9 -4", "line 1, column 5: a[3] is -4, which is not a perfect square"},
		{"x 1..1e18 square", "999999999999999999", "line 1, column 1: x is 999999999999999999, which is not a perfect"},
		{"a[3] 0..99 power 3", "1 81 6", "line 1, column 6: a[3] is 6, which is not a power of 3"},
		{"x 0..9 power 2", "0", "line 1, column 1: x is 0, which is not a power of 2"},
		{"y {1,2,5}", "3", "line 1, column 1: y is 3, which is not in its set"},
		{`s[3] "a-c\--"`, "a-d", `line 1, column 3: expected one of "abc\-" for`},
		{`s[4] "()" balanced`, "())(", "line 1, column 3: s is not balanced"},
		{"a[3] 1..2 each 1", "1 1 1", "line 1, column 1: a has too few of the value 2: 0"},
		{"a[3] 1..9 kinds 2", "1 2 3", "line 1, column 5: a has more than 2 different values"},
		{"p[3] 0..3 forest", "0 3 2", "line 1, column 5: the parents in p form a cycle"},
		{"p[3] 1..3 rooted", "1 1 3", "line 1, column 5: p has a second root"},
		{"p[2] -1..2 rooted", "-1 0", "line 1, column 4: p has the parent 0, which is no vertex"},
		{"tree 4 binary", "1 2;1 3;1 4", "line 3, column 1: this edge gives a vertex a third child"},
		{"tree 4 binary", "1 2;2 3;2 4", "1 2;2 3;2 4;"},
		{"graph 3 2 directed rooted", "1 2;3 2", "line 1, column 1: some vertex cannot be reached from vertex 1"},
		{"repeat 3 distinct x;" + addOrAsk, "+ 1;? 1;? 1", "+ 1;? 1;? 1;"},
		{"repeat 3 distinct x;" + addOrAsk, "+ 1;? 1;+ 1", "line 3, column 1: this row repeats an earlier one"},
		{"repeat 2 distinct x;  x 1..9, y 1..9", "1 2;1 3", "line 2, column 1: this row repeats an earlier one"},
		{"x -1..9;require x == -1 or 2 < x <= 4 or x > 8", "3", "3;"},
		{"x -1..9;require x == -1 or 2 < x <= 4 or x > 8", "8", "line 1, column 1: `require x == -1 or 2 < x <= 4"},
		{"a[2] 0..9;require i == 1 or a[i] != 0", "0 0",
			"line 1, column 1: `require i == 1 or a[i] != 0` (spec line 2) does not hold at i = 2"},
		{"a[3] 1..2 most 2", "1 1 1", "line 1, column 5: a has the value 1 more than 2 times"},
		{"a[2] 1..9;b[2] 1..9 outside a", "1 2 3 2", "line 1, column 7: b shares the value 2 with a"},
		{`s[2] "ab";t[2] "ab" after s`, "ba ab", "line 1, column 4: t does not come after s"},
		{`s[2] "ab";t[2] "ab" unlike s`, "ba ba", "line 1, column 4: t is the same as s"},
		{"a[2] 1..9;b[2] 1..9 rearranges a", "1 2 2 2", "line 1, column 7: b has the value 2 more often than a"},
		{`s[3] "ab";t[2] "ab" subsequence s`, "aab ba", "line 1, column 6: t is no subsequence of s"},
		{"repeat 2;  a[2] 1..9 symmetric", "1 2 3 4", "line 1, column 5: a is not symmetric: 2 stands across"},
		{`repeat 2;  s[2] ".#";require s[4] == "."`, ".. .#", "line 1, column 4: `require s[4]"},
		{`x 0..1439 clock "hh:mm"`, "9:05", "line 1, column 1: expected a time such as 01:05 for x"},
		{`x 0..1439 clock "hh:mm"`, "09:60", "line 1, column 1: expected a time such as 01:05 for x"},
		{`x 0..1439 clock "hh:mm"`, "24:00", "line 1, column 1: x is 24:00, outside 00:00..23:59"},
		{"a[4] 0..4 holes 0", "0 3 0 3", "line 1, column 7: a repeats the value 3"},
		{`s "ab" length 1..9 palindrome`, "ab", "line 1, column 1: s is not a palindrome"},
		{"z digits 1..9", "012", "line 1, column 1: z starts with a zero"},
		{"p[3] permutation", "1 2 1", "line 1, column 5: p repeats the value 1"},
		{"a[3] 1..9 sorted", "2 2 1", "line 1, column 5: a is out of order"},
		{"p[2..3] 1..3 tree", "3 2", "line 1, column 3: the parents in p do not form a tree"},
		{"p[2..3] 1..i-1", "1 3", "line 1, column 3: p[3] is 3, outside 1..2"},
		{"tree 4", "1 2;2 3;3 1", "line 3, column 1: this edge closes a cycle"},
		{"graph 3 2", "1 2;2 1", "line 2, column 1: this edge repeats an earlier one"},
		{"graph 3 2 directed", "1 2;2 1", "1 2;2 1;"},
		{"graph 3 2 directed acyclic", "1 2;2 1", "line 1, column 1: the graph has a cycle"},
		{"graph 4 3 connected", "1 2;2 3;1 3", "line 1, column 1: the graph is not connected"},
		{"repeat 3 distinct;  x 0..9, y 0..9", "1 2;2 1;1 2", "line 3, column 1: this row repeats"},
		{"repeat 3;  x 1..9 increasing", "1;2;2", "line 3, column 1: x repeats the value 2"},
		{"repeat 3;  a[2] 1..9 all-distinct", "1 2;3 1;5 6", "line 2, column 1: a repeats the value 1"},
		{queries, "2 3 4;1 5", "2 3 4;1 5;"},
		{queries, "1 5;2 4 3", "line 2, column 5: r is 3, outside 4..9"},
		{queries, "3 5", "line 1, column 1: no branch of the `either`"},
		{"a[3] 1..9;require a[i] != a[i+1]", "1 2 2",
			"line 1, column 1: `require a[i] != a[i+1]` (spec line 2) does not hold at i = 2"},
		{`cases t 1..9;  repeat 2;    s[2] ".S";  require count(s,"S") == 1`, "2;.S;..;..;S.", "2;.S;..;..;S.;"},
		{"cases t 1..9;  n 1..9;  repeat n;    k 1..9;sum n+k <= 8", "2;2;1;1;1;4", "line 6, column 1: the total is 9"},
	} {
		var got string
		if input, err := spectest.Parse(t,
			test.spec).Read([]byte(strings.ReplaceAll(test.input, ";", "\n"))); err != nil {
			got = err.Error()[:min(len(err.Error()), len(test.want))]
		} else {
			got = strings.ReplaceAll(string(input.Text()), "\n", ";")
		}
		if got != test.want {
			t.Errorf("%s on %q:\n got %s\nwant %s", test.spec, test.input, got, test.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	texts := spectest.Examples()
	var specs []*spec.Spec
	for at, name := range slices.Sorted(maps.Keys(texts)) {
		specs = append(specs, spectest.Parse(f, texts[name]))
		f.Add(uint8(at), spectest.Generate(f, specs[at], 1, spec.Size{Length: 4, Value: 9, Cases: 2}).Text())
	}
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		s := specs[int(which)%len(specs)]
		input, err := s.Read(text)
		if err != nil {
			return
		}
		again, err := s.Read(input.Text())
		if err != nil || !input.Valid() || !bytes.Equal(again.Text(), input.Text()) {
			t.Fatalf("%q does not survive a round trip: %v", text, err)
		}
	})
}
