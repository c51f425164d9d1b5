package outputs_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/outputs"
	"cfabs/internal/spec/spectest"
	"cfabs/problem"
)

// A semicolon stands for a line break throughout.
const (
	inputSpec = `cases t 1..9;  n 1..9;  a[n] 0..9;  s[n] "a-c"`
	oneCase   = "1;3;5 7 5;abb"
	twoCases  = "2;3;5 7 5;abb;1;4;c"
)

func lines(text string) []byte { return []byte(strings.ReplaceAll(text, ";", "\n")) }

func several() problem.Comparison { return problem.Comparison{Mode: problem.MultipleAnswers} }

func parse(t testing.TB, text, input string) (*outputs.Spec, *spec.Input) {
	t.Helper()
	in := spectest.Parse(t, inputSpec)
	s, err := outputs.Parse(string(lines(text)), in)
	read, readErr := in.Read(lines(input))
	if err != nil || readErr != nil {
		t.Fatalf("%s: %v, %v", text, err, readErr)
	}
	return s, read
}

type reading struct{ spec, right, wrong, fault string }

func readings() []reading {
	return []reading{
		{"k 0..n", "3", "4", "case 1, line 1, token 1: expected an integer from 0 to 3 for k, found 4"},
		{"k 0..inf", "+099999999999999999999999", "-1", "an integer of at least 0"},
		{"k -inf..0", "-5", "1", "an integer of at most 0"},
		{"k int", "-5", "5 6", "token 2: expected the end of the output, found 6"},
		{"k int", "5\r;", "", "found the end of the output"},
		{"k int", "5", strings.Repeat("x", 99), `xxx"...`},
		{"k {1,2}", "2", "3", "3"},
		{"k 1..9 odd", "3", "4", "which is not odd"},
		{"x real", "1e-3", "nan", "expected a number for x"},
		{"b[n] 1..n distinct", "3;1;2", "1 2 1", "line 1, token 3"},
		{"b[n] 0..a[i]", "5 7 5", "5 7 6", "from 0 to 5 for b[3]"},
		{"k 0..inf;b[k] int", "0", "999999999999999999 1", "token 3: expected an integer for b[2]"},
		{"k int;b[k] int", "1 1", "-1", "not negative"},
		{"k int;repeat k;  x 1..n", "2 1 1", "-1", "not negative"},
		{"k 0..inf;repeat k;  b[0] int", "5", "999999999999999", "that a text can hold"},
		{"repeat 2 distinct;  x 1..n, y 1..n", "1 2;2 1", "1 2;1 2", "line 2, token 1: this row repeats"},
		{"repeat 2;  x 1..n distinct", "1;2", "2;2", "line 2"},
		{"repeat 2;  b[2] 1..9 all-distinct", "1 2;3 4", "1 2;3 1", "line 2, token 1: b repeats the value 1"},
		{"repeat 3 noncollinear x y;  x 1..n, y 1..n", "1 1;2 2;1 3", "1 1;2 2;3 3", "line 3, token 1: this point"},
		{"repeat 2;  x int from a", "5;5", "7;7", "line 2, token 1: expected an element of a"},
		{"tree n", "1 2;3 2", "1 2;2 1", "line 2"},
		{"b[n] int rearranges a", "7 5 5", "7 7 5", "token 2: expected an element of a that is not used up"},
		{"k 0..9;b[k] int rearranges a", "3 7 5 5", "1 7", "the 3 elements of a"},
		{"k 0..n;b[k] int from a", "2;5 5", "2;7 7", "line 2, token 2"},
		{`w[n] "a-c" rearranges s`, "bab", "aab", "not used up"},
		{`w[n] "01"`, "010", "01", "expected 3 characters for w, found 2"},
		{`w[n] "01"`, "010", "012", `token 1: expected one of "01" for character 3 of w`},
		{`w "01" length 2..inf`, "010", "0", "a length of at least 2"},
		{"w string", "a+b", "", "expected a string for w"},
		{`w {"left","right"}`, "LEFT", "up", `"left" or "right"`},
		{"x int, y int;require x + y == n", "1 2", "1 1", "the sides are 2 and 3"},
		{"b[n] int;require b[i] != a[i]", "1 1 1", "1 7 1", "at i = 2"},
		{"x 0..9;y 0..n/x", "1 3", "0 0", "divides by zero"},
		{`either;  "-1";or;  b[n] permutation`, "-1", "0 1 2", "expected -1 or an integer from 1 to 3"},
		{`either;  k 0..0;or;  w "ab";or;  x real;or;  "no"`, "ab", "?", `or a string or a number or "no"`},
	}
}

func TestRead(t *testing.T) {
	for _, c := range readings() {
		s, in := parse(t, c.spec, oneCase)
		if _, fault := s.Read(in, lines(c.right), several()); fault != nil {
			t.Errorf("%s refuses %q: %v", c.spec, c.right, fault)
		}
		if _, fault := s.Read(in, lines(c.wrong), several()); fault == nil ||
			!strings.Contains(fault.Error(), c.fault) {
			t.Errorf("%s on %q: got %v, want %q", c.spec, c.wrong, fault, c.fault)
		}
	}
}

func TestTheCaseOfYesAndNoBreaksNoSpec(t *testing.T) {
	s, in := parse(t, `w {"Yes","No","Maybe"}`, oneCase)
	for output, fits := range map[string]bool{"NO": true, "yes": true, "MAYBE": false} {
		if _, fault := s.Read(in, lines(output), problem.Comparison{Mode: problem.Tokens}); (fault == nil) != fits {
			t.Errorf("%s: got %v", output, fault)
		}
	}
}

func TestDamagedOutputsGetAPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range readings() {
		s, in := parse(t, c.spec, twoCases)
		for range 20 {
			text := lines(c.right + ";" + c.wrong + " ")
			text[random.IntN(len(text))] = "9- \n\x00\xff"[random.IntN(6)]
			text = text[:random.IntN(len(text)+1)]
			out, fault := s.Read(in, text, several())
			if fault != nil && (fault.Line < 1 || fault.Token < 1 || !bytes.Contains(text, out.Case(fault.Case-1))) {
				t.Fatalf("%s on %q: %v", c.spec, text, fault)
			}
		}
	}
}

func TestCompare(t *testing.T) {
	const (
		verdict = `either;  "NO" same;or;  "YES" same;  more rest`
		best    = `either;  "-1" same;or;  k 0..n same;  b[k] int`
	)
	for _, c := range []struct {
		spec, got, want string
		kind            outputs.Kind
		message         string
	}{
		{verdict, "yes;1 2;no", "YES 1 2 NO", outputs.Equal, ""},
		{verdict, "YES;2 1;NO", "YES;1 2;NO", outputs.Harmless, `agrees with the answer on "NO" or "YES"`},
		{verdict, "YES;2 1;NO", "YES;1 2;YES;1", outputs.Wrong, `expected "YES", found "NO"`},
		{best, "1;2;-1", "1;3;-1", outputs.Harmless, "whether it is -1 and on k"},
		{best, "1;2;0", "2;3 1;0", outputs.Wrong, "expected 2 for k, found 1"},
		{`either;  "-1" same;or;  k 0..n`, "1;-1", "2;1", outputs.Wrong,
			"an answer such as the one that starts with 1"},
		{"k 0..n;b[k] int", "0;0", "1 1;0", outputs.Harmless, "the format and the ranges"},
		{"k 0..n;b[k] int same", "1 1;0", "2 1 1;0", outputs.Wrong, "found no more values"},
		{"k 0..n;repeat k;  x int same", "1 1;0", "2 1 1;0", outputs.Wrong, "too, as in the answer"},
		{"k 0..n;repeat k;  x int same", "2 1 1;0", "1 1;0", outputs.Wrong, "which the answer lacks"},
		{"k int same", "+01;-0", "1;0", outputs.Equal, ""},
		{"x real same", "0.50001;1", "0.5;1.0", outputs.Equal, ""},
		{"x real same", "0.51;1", "0.5;1", outputs.Wrong, "expected 0.5 for x"},
		{"w string same", "A;b", "a;b", outputs.Wrong, "for w"},
	} {
		s, in := parse(t, c.spec, twoCases)
		got, gotFault := s.Read(in, lines(c.got), several())
		want, wantFault := s.Read(in, lines(c.want), several())
		if gotFault != nil || wantFault != nil {
			t.Fatalf("%s: %v, %v", c.spec, gotFault, wantFault)
		}
		if d := outputs.Compare(got, want); d.Kind != c.kind || !strings.Contains(d.Message, c.message) {
			t.Errorf("%s, %q against %q: got %+v, want kind %d and %q", c.spec, c.got, c.want, d, c.kind, c.message)
		}
	}
}

func TestAnOutputIsCutIntoCases(t *testing.T) {
	s, in := parse(t, "k 0..n;b[k] int", twoCases)
	out, fault := s.Read(in, lines("2;8 9 ;;1;7;"), several())
	if fault != nil || out.Cases() != 2 || string(out.Case(0)) != "2\n8 9" || string(out.Case(1)) != "1\n7" {
		t.Errorf("got %q and %q: %v", out.Case(0), out.Case(1), fault)
	}
}

func TestFaultsOfASpec(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing":                  "empty",
		"cases q 1..2;  x int":       "remove `cases`",
		"x int;sum x <= 3":           "require sum",
		"x 1..unknown":               "unknown",
		"x real distinct":            "does not apply",
		"more rest;x int":            "as the last item",
		"x int;more rest":            "start every branch with a word",
		"b[n] int from 3":            "the name of an array",
		"either;  tree n;or;  x int": "chosen by its first token",
	} {
		_, err := outputs.Parse(string(lines(text)), spectest.Parse(t, inputSpec))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, n := range []int64{300_000, 3_000_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			in := spectest.Parse(b, fmt.Sprintf("n %d..%[1]d;a[n] 1..1e9", n))
			input := spectest.Generate(b, in, 1, spec.Size{Length: n})
			s, err := outputs.Parse("b[n] 1..1e9", in)
			if err != nil {
				b.Fatal(err)
			}
			_, text, _ := bytes.Cut(input.Text(), []byte("\n"))
			for b.Loop() {
				if _, fault := s.Read(input, text, several()); fault != nil {
					b.Fatal(fault)
				}
			}
		})
	}
}
