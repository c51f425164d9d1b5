package generate_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"cfabs/internal/dev/testenv"
	"cfabs/internal/spec"
	"cfabs/internal/spec/plan"
	"cfabs/internal/spec/spectest"
)

func TestGeneratedInputsReadBack(t *testing.T) {
	for name, text := range spectest.Examples() {
		t.Run(name, func(t *testing.T) {
			s := spectest.Parse(t, spectest.Smaller(text))
			for _, size := range []spec.Size{
				{Length: 1, Value: 1, Cases: 1}, {Length: 4, Value: 3, Cases: 40}, {Length: 20, Cases: 5},
				{Cases: 1}, {},
			} {
				for seed := range uint64(spec.Styles) {
					text := spectest.Generate(t, s, seed, size).Text()
					if again, err := s.Read(text); err != nil || !bytes.Equal(again.Text(), text) {
						t.Fatalf("seed %d, %+v: %v\n%.500s", seed, size, err, text)
					}
				}
			}
		})
	}
}

func TestSeedPinsTheInput(t *testing.T) {
	s := spectest.Parse(t, `cases t 1..9;  n 2..99;  a[n] -1e9..1e9;  s[n] "a-z";  tree n`)
	const want = "2\n5\n825206078 -127247981 -979471202 -612031529 738540556\nbbaab\n3 1\n1 5\n1 4\n2 1\n3\n75 " +
		"-6388813 13428\nvng\n2 1\n3 2\n"
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			if input, err := s.Generate(7, spec.Size{Length: 5, Cases: 2}); err != nil || string(input.Text()) != want {
				t.Errorf("got %q, %v", input.Text(), err)
			}
		})
	}
	workers.Wait()
}

func TestHarshStylesComeFirst(t *testing.T) {
	for _, test := range []struct {
		spec string
		seed uint64
		want string
	}{
		{"n 1..4, k 1..1e18;a[n] 1..9", 0, "4 1000000000000000000;9 9 9 9;"},
		{"n 1..4, k 1..1e18;a[n] 1..9", 2, "4 1;1 1 1 1;"},
		{"p[4] permutation", 3, "1 2 3 4;"},
		{"p[4] permutation", 4, "4 3 2 1;"},
		{"tree 4", 0, "1 2;2 3;3 4;"},
		{"tree 4", 10, "1 2;1 3;1 4;"},
		{`s[4] "a-z"`, 2, "aaaa;"},
		{`s[4] "a-z"`, 5, "azaz;"},
		{"n 1..99;a[n-97] 0..0;repeat 2;  l 1..n, r l..n", 0, "99;0 0;1 99;1 99;"},
		{"n 1..99, m 1..99;require n*m <= 4;repeat n;  a[m] 0..0", 0, "2 2;0 0;0 0;"},
		{"n 1..99, m 1..99;require n*m <= 4;repeat n;  a[m] 0..0", 2, "4 1;0;0;0;0;"},
		{"n 1..99, m 1..99;require n*m <= 4;repeat n;  a[m] 0..0", 3, "1 4;0 0 0 0;"},
	} {
		if got := strings.ReplaceAll(string(spectest.Generate(t, spectest.Parse(t, test.spec), test.seed,
			spec.Size{}).Text()), "\n", ";"); got != test.want {
			t.Errorf("%s, seed %d: got %q, want %q", test.spec, test.seed, got, test.want)
		}
	}
}

func TestLargestInputsFillTheCap(t *testing.T) {
	for _, name := range []string{"array", "tree", "derangement"} {
		s := spectest.Parse(t, spectest.Examples()[name])
		for wanted, cases := range map[int]int{1: 1, 0: 10_000, 7: 7} {
			input := spectest.Generate(t, s, 1, spec.Size{Cases: wanted})
			if sizes := input.Values()[1].Numbers(); len(sizes) != cases || total(sizes) != 200_000 ||
				slices.Max(sizes)-slices.Min(sizes) > 1 {
				t.Errorf("%s: %d cases of %d in all, want %d even ones of 200000", name, len(sizes), total(sizes),
					cases)
			}
		}
	}
	segments := spectest.Generate(t, spectest.Parse(t, spectest.Examples()["distinct segments"]), 0, spec.Size{})
	if rows := segments.Values()[1].Numbers()[0]; rows < 1100 {
		t.Errorf("%d of the 1275 segments, want nearly all", rows)
	}
}

func TestRangesThatMoveWithTheRowLeaveRoomForEveryRow(t *testing.T) {
	for _, rows := range []string{"repeat n distinct;  p 0..i-1, w 1..9", "repeat n;  p 0..2*i distinct",
		"repeat n;  p 1..i increasing"} {
		input := spectest.Generate(t, spectest.Parse(t, "n 0..5000;"+rows), 1, spec.Size{})
		if _, n := input.Measure(); n != 5000 {
			t.Errorf("%s: %d rows, want 5000", rows, n)
		}
	}
}

func TestALargestInputThatIsHardToFindGivesWayToAShorterOne(t *testing.T) {
	testenv.Slow(t)
	s := spectest.Parse(t, "cases t 1..9;  n 1..1e5, w 1..1e5;  a[n] 1..1e9;  require a[i]+w < a[i+1]-w")
	if input := spectest.Generate(t, s, 0, spec.Size{Cases: 1}); !input.Valid() {
		t.Errorf("got the illegal input %.40s", input.Text())
	}
}

func TestManyDistinctWordsShareTheirTotalLength(t *testing.T) {
	s := spectest.Parse(t, `n 1..2e4;repeat n distinct;  s "a-z" length 1..2e4;sum len(s) <= 2e4`)
	if _, n := spectest.Generate(t, s, 2, spec.Size{Style: spec.StyleOf(2)}).Measure(); n <= 2000 {
		t.Errorf("%d words, want thousands", n)
	}
}

func TestSmallShapesKeepToTheirCaps(t *testing.T) {
	input := spectest.Generate(t, spectest.Parse(t, "cases t 1..1e4;  n 2..1e5;  a[n] -1e9..1e9"), 1,
		spec.Size{Length: 6, Value: 4, Cases: 500})
	n, a := input.Values()[1].Numbers(), input.Values()[2].Numbers()
	if got := []int64{int64(len(n)), slices.Min(n), slices.Max(n), slices.Min(a), slices.Max(a)}; !slices.Equal(got,
		[]int64{500, 2, 6, -4, 4}) {
		t.Errorf("cases, least and greatest n, least and greatest a = %v", got)
	}
	parts := spectest.Generate(t, spectest.Parse(t, spectest.Examples()["partition"]), 1,
		spec.Size{Length: 6, Cases: 50})
	if most := slices.Max(parts.Values()[1].Numbers()); most != 6 {
		t.Errorf("the lengths of a case add up to as much as %d, want 6", most)
	}
}

func TestUncappedInputIsScaledDown(t *testing.T) {
	input := spectest.Generate(t, spectest.Parse(t, "cases t 1..1e4;  n 1..1e5;  a[n] 1..1e18"), 0, spec.Size{})
	if size := len(input.Text()); input.Cases() != 10_000 || size > plan.MaxInputBytes || size < plan.MaxInputBytes/2 {
		t.Errorf("%d cases in %d bytes, want 10000 in a little under 64 MB", input.Cases(), size)
	}
}

func TestHopelessSpecsAreErrors(t *testing.T) {
	for text, want := range map[string]string{
		"n 1e9..2e9;a[n] 0..1":                      "even the smallest input is above 64 MB",
		"repeat 1e18;  blank":                       "even the smallest input is above 64 MB",
		"a[3] 1..9 odd;require sum(a) % 2 == 0":     "line 2, column 1: found no input",
		"repeat 4 distinct;  l 1..2, r l..2;x 1..1": "line 1, column 1: found no input",
	} {
		if _, err := spectest.Parse(t, text).Generate(1, spec.Size{}); err == nil ||
			!strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: %v, want %s", text, err, want)
		}
	}
}

func benchmarkGenerate(b *testing.B, text string, size spec.Size) {
	s, values := spectest.Parse(b, text), 0
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		for _, value := range spectest.Generate(b, s, seed, size).Values() {
			values += len(value.Numbers())
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(values), "ns/value")
}

// BenchmarkLargest shows linear time: ten times the size costs the same per value.
func BenchmarkLargest(b *testing.B) {
	for _, test := range [][2]string{
		{"array", "a[%d] 1..1e9"}, {"permutation", "p[%d] permutation"}, {"tree", "tree %d"},
		{"queries", "repeat %d;  l 1..1e9, r l..1e9"},
	} {
		for _, size := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprintf("%s/%d", test[0], size),
				func(b *testing.B) { benchmarkGenerate(b, fmt.Sprintf(test[1], size), spec.Size{}) })
		}
	}
}

func BenchmarkSmallCases(b *testing.B) {
	for _, name := range []string{"array", "tree", "connected", "grid"} {
		b.Run(name, func(b *testing.B) {
			benchmarkGenerate(b, spectest.Examples()[name], spec.Size{Length: 6, Value: 6, Cases: 2000})
		})
	}
}

func total(values []int64) (sum int64) {
	for _, value := range values {
		sum += value
	}
	return sum
}

func TestGenerationEnds(t *testing.T) {
	s := spectest.Parse(t, "n 2e5..2e5;a[n] 1..1e9;require count(a,a[i]) == 2")
	if _, err := s.Generate(1, spec.Size{}); err == nil || !strings.HasPrefix(err.Error(), "line 3") {
		t.Errorf("a hopeless require gives %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := s.Make(stopped, 1, spec.Size{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled context gives %v", err)
	}
}
