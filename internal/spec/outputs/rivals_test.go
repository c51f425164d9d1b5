package outputs_test

import (
	"slices"
	"strings"
	"testing"

	"cfabs/internal/spec/outputs"
)

// rivalsOf lists the rivals of an answer to oneCase, each on one line.
func rivalsOf(t *testing.T, text, own, usual string, better outputs.Direction) (all []string, complete bool) {
	t.Helper()
	s, in := parse(t, text, oneCase)
	read, fault := s.Read(in, lines(own), several())
	if fault != nil {
		t.Fatalf("%s: %v", text, fault)
	}
	rivalry := outputs.Rivalry{Own: read.Claim(0), Better: better, Usual: outputs.Usual{}, Most: 300}
	rivalry.Usual.Learn(s, in, lines(usual), several())
	answers, complete := s.Rivals(in, rivalry)
	for _, answer := range answers {
		if _, fault := s.Read(in, []byte(answer), several()); fault != nil {
			t.Errorf("%s: the rival %q breaks the spec: %v", text, answer, fault)
		}
		all = append(all, strings.Join(strings.Fields(answer), " "))
	}
	return all, complete
}

func TestACompleteListHasEveryRival(t *testing.T) {
	for _, c := range []struct {
		spec, own string
		better    outputs.Direction
		want      string
	}{
		{`either;  "-1" same;or;  x 1..n, y x+1..n`, "-1", 0, "1 2,1 3,2 3"},
		{`either;  "NO" same;or;  "YES" same;  p[n] permutation;  require p[1] == 2`, "no", 0, "YES 2 1 3,YES 2 3 1"},
		{`b[n] int rearranges a`, "5 5 7", 0, "5 5 7,5 7 5,7 5 5"},
		{`w[n] "a-c" rearranges s`, "abb", 0, "abb,bab,bba"},
		{`w[n-1] "01"`, "00", 0, "00,01,10,11"},
		{`k 0..n same;b[k] 1..n increasing`, "2;1 2", outputs.Higher, "3 1 2 3"},
		{`k 0..n same;repeat k;  x 1..n distinct`, "2;1;2", outputs.Lower, "0,1 1,1 2,1 3"},
		{`repeat 2;  either;    "0" same;  or;    x 1..2`, "0;0", 0, "0 1,0 2,1 0,1 1,1 2,2 0,2 1,2 2"},
	} {
		got, complete := rivalsOf(t, c.spec, c.own, c.own, c.better)
		if slices.Sort(got); strings.Join(got, ",") != c.want || !complete {
			t.Errorf("%s: got %q, complete: %v", c.spec, got, complete)
		}
	}
}

func TestALongListHasRivalsFarFromThePlainest(t *testing.T) {
	const own = "1 2 3 4 5 6 7 8 9 10 11 12"
	got, complete := rivalsOf(t, `p[4*n] permutation`, own, own, 0)
	startsHigh := func(answer string) bool { return strings.HasPrefix(answer, "12 ") }
	if complete || len(got) != 300 || !strings.HasPrefix(got[0], "1 2 3 ") || !slices.ContainsFunc(got, startsHigh) {
		t.Errorf("got %d from %q on, complete: %v", len(got), got[0], complete)
	}
}

func TestOpenRangesKeepToWhatIsUsual(t *testing.T) {
	for _, c := range []struct{ spec, usual, has, lacks string }{
		{`x int, y int`, "2 3", "7 1", "0 1"},
		{`x int, y int`, "-2 0", "-1 0", "1 -1"},
		{`b[2*n] int`, "0 1 1 0 0 1", "1 1 1 1 1 1", "0 0 0 0 0 2"},
		{`w string`, "(())", ")(", "a"},
		{`x real`, "0.5", "", "0"},
	} {
		got, complete := rivalsOf(t, c.spec, c.usual, c.usual, 0)
		if complete || c.has != "" && !slices.Contains(got, c.has) || slices.Contains(got, c.lacks) {
			t.Errorf("%s: got %q, complete: %v", c.spec, got, complete)
		}
	}
}

func TestClaims(t *testing.T) {
	for _, c := range []struct {
		spec, answer string
		want         outputs.Claim
	}{
		{`either;  "-1" same;or;  k int same, x int`, "-1", outputs.Claim{Refusals: 1}},
		{`either;  "-1" same;or;  k int same, x int`, "4 9", outputs.Claim{Optimum: 4, HasOptimum: true}},
		{`either;  "NONE" same;or;  "MANY" same;or;  x int`, "MANY", outputs.Claim{}},
		{`either;  "0";or;  x 1..9`, "0", outputs.Claim{}},
		{`repeat n;  either;    "-1" same;  or;    x int same`, "-1 4 -1", outputs.Claim{Refusals: 2}},
	} {
		s, in := parse(t, c.spec, oneCase)
		if read, fault := s.Read(in, lines(c.answer), several()); fault != nil || read.Claim(0) != c.want {
			t.Errorf("%s on %s: got %+v, %v", c.spec, c.answer, read.Claim(0), fault)
		}
	}
}
