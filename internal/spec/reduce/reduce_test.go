package reduce_test

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/sets"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/spec/spectest"
)

// numberLines is an input's lines, with every token that is no number as 0.
func numberLines(text []byte) [][]int64 {
	var lines [][]int64
	for line := range strings.Lines(string(text)) {
		var numbers []int64
		for _, field := range strings.Fields(line) {
			number, _ := strconv.ParseInt(field, 10, 64)
			numbers = append(numbers, number)
		}
		lines = append(lines, numbers)
	}
	return lines
}

func total(values []int64) (sum int64) {
	for _, value := range values {
		sum += value
	}
	return sum
}

func greatestDegree(edges [][]int64) int {
	degrees, most := map[int64]int{}, 0
	for _, edge := range edges {
		for _, vertex := range edge[:2] {
			degrees[vertex]++
			most = max(most, degrees[vertex])
		}
	}
	return most
}

func TestShrinksToTheMinimum(t *testing.T) {
	const array = "n 1..2e5;a[n] 1..1e9"
	tests := []struct {
		name, spec string
		fails      func(lines [][]int64) bool
		want       string
	}{
		{"overflow", array, func(l [][]int64) bool { return total(l[1]) >= 1<<31 },
			"3;147483648 1000000000 1000000000;"},
		{"equal values", array, func(l [][]int64) bool { return sets.FirstRepeat(l[1]) >= 0 && slices.Min(l[1]) > 7 },
			"2;8 8;"},
		{"product", "a 1..1e5, b 1..1e5", func(l [][]int64) bool { return l[0][0]*l[0][1] >= 1<<31 }, "21475 100000;"},
		{"negative", "n 1..99;a[n] -99..99", func(l [][]int64) bool { return slices.Min(l[1]) < -5 && len(l[1]) > 1 },
			"2;0 -6;"},
		{"square", "x 0..1e18 square", func(l [][]int64) bool { return l[0][0] > 1000 }, "1024;"},
		{"sparse set", "x {1,50,900,1e6}", func(l [][]int64) bool { return l[0][0] > 9 }, "50;"},
		{"power", "x 1..1e18 power 3", func(l [][]int64) bool { return l[0][0] > 1000 }, "2187;"},
		{"disjoint", array + ";b[n] 1..1e9 outside a", func(l [][]int64) bool { return len(l[1]) > 1 }, "2;1 1;2 2;"},
		{"rearranged", array + ";b[n] 1..1e9 rearranges a", func(l [][]int64) bool { return l[1][0] < l[2][0] },
			"2;1 2;2 1;"},
		{"noncollinear", "n 1..99;repeat n noncollinear x y;  x 0..1e4, y 0..1e4",
			func(l [][]int64) bool { return l[0][0] > 2 }, "3;0 0;0 1;1 0;"},
		{"symmetric", "n 1..300;repeat n;  a[n] 0..99 symmetric",
			func(l [][]int64) bool { return len(l) > 2 && l[2][0] > 4 }, "2;0 5;5 0;"},
		{"permutation", "n 1..1e5;p[n] permutation", func(l [][]int64) bool { return l[1][0] > 2 }, "3;3 1 2;"},
		{"tree", "n 1..1e5;tree n, w 1..9", func(l [][]int64) bool { return greatestDegree(l[1:]) > 2 },
			"4;1 2 1;1 3 1;1 4 1;"},
		{"one root", "n 1..1e5;p[n] 0..n rooted", func(l [][]int64) bool { return len(l[1]) > 2 }, "3;0 1 1;"},
		{"binary tree", "n 1..1e4;tree n binary", func(l [][]int64) bool { return greatestDegree(l[1:]) > 2 },
			"4;1 2;2 3;2 4;"},
		{"segments", "n 1..1e4;repeat n;  l 1..1e9 increasing, r l..1e9;require r[i] < l[i+1]",
			func(l [][]int64) bool { return len(l) > 2 }, "2;1 1;2 2;"},
		{"parents", "n 2..1e5;p[2..n] 1..n tree", func(l [][]int64) bool { return slices.Max(l[1]) > 1 }, "3;1 2;"},
		{"cycle", "n 1..1e5, m 0..1e5;graph n m connected", func(l [][]int64) bool { return l[0][1] >= l[0][0] },
			"3 3;1 2;1 3;2 3;"},
		{"index follows its element", "n 1..1e5;a[n] 1..9;k 1..n",
			func(l [][]int64) bool { return l[1][l[2][0]-1] == 9 && l[2][0] > 1 }, "2;1 9;2;"},
		{"leaked state", "cases t 1..1e4;  n 1..99;  a[n] 1..9", func(l [][]int64) bool {
			for at := 4; at < len(l); at += 2 {
				if len(l[at]) == len(l[at-2]) && l[at][0] < l[at-2][0] {
					return true
				}
			}
			return false
		}, "2;1;2;1;1;"},
		{"cases merge", "cases t 1..99;  n 1..9;  a[n] 1..1",
			func(l [][]int64) bool { return total(slices.Concat(l[1:]...)) >= 18 }, "1;9;1 1 1 1 1 1 1 1 1;"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			s := spectest.Parse(t, test.spec)
			fails := func(in shrink.Input) bool { return test.fails(numberLines(in.Text())) }
			found := 0
			for seed := uint64(0); seed < 500 && found < 6; seed++ {
				if start := spectest.Generate(t, s, seed, spec.Size{Length: 40, Cases: 30}); fails(start) {
					found++
					got := strings.ReplaceAll(string(shrink.Minimize(t.Context(), start, 1000, fails).Text()), "\n",
						";")
					if got != test.want {
						t.Errorf("seed %d: got %q, want %q", seed, got, test.want)
					}
				}
			}
			if found == 0 {
				t.Error("no generated input fails")
			}
		})
	}
}

func TestLargeFailuresShrinkInFewTries(t *testing.T) {
	s := spectest.Parse(t, "n 1..2e5;a[n] 1..1e9")
	start := spectest.Generate(t, s, 1, spec.Size{Cases: 1})
	a := start.Values()[1].Numbers()
	first, second := a[31_337], a[170_001]
	tests := []struct {
		name       string
		fails      func(a []int64) bool
		tries, len int
	}{
		{"two elements", func(a []int64) bool { return slices.Contains(a, first) && slices.Contains(a, second) },
			100, 2},
		{"sheer size", func(a []int64) bool { return len(a) >= 46_342 }, 120, 46_342},
	}
	for _, test := range tests {
		best := shrink.Minimize(t.Context(), start, test.tries, func(in shrink.Input) bool {
			return test.fails(in.(*spec.Input).Values()[1].Numbers())
		})
		if got := len(best.(*spec.Input).Values()[1].Numbers()); got != test.len {
			t.Errorf("%s: %d elements after %d tries, want %d", test.name, got, test.tries, test.len)
		}
	}
}

func TestEveryCandidateIsValid(t *testing.T) {
	for name, text := range spectest.Examples() {
		t.Run(name, func(t *testing.T) {
			s := spectest.Parse(t, text)
			for seed := range uint64(2) {
				start := spectest.Generate(t, s, seed, spec.Size{Length: 6, Cases: 3})
				before := start.Text()
				verdicts := draw.NewRandom(seed)
				shrink.Minimize(t.Context(), start, 60, func(candidate shrink.Input) bool {
					if _, err := s.Read(candidate.Text()); err != nil {
						t.Fatalf("candidate\n%s: %v", candidate.Text(), err)
					}
					return verdicts.OneIn(1 + 8*int(seed))
				})
				if !bytes.Equal(start.Text(), before) {
					t.Fatal("shrinking changed the input that it started from")
				}
			}
		})
	}
}

func TestCaseHoldsOneCase(t *testing.T) {
	for spec, texts := range map[string][2]string{
		"k 1..9;cases t 1..9;  n 0..9;  a[n] 1..9": {"7\n3\n1\n5\n2\n6 7\n0\n\n", "7\n1\n2\n6 7\n"},
		"cases t 1..9, w[t] 1..9;  n 0..9":         {"3 4 5 6\n1\n2\n3\n", "1 5\n2\n"},
	} {
		input, err := spectest.Parse(t, spec).Read([]byte(texts[0]))
		if err != nil {
			t.Fatal(err)
		}
		if second := input.Case(1); string(second.Text()) != texts[1] || !second.Valid() {
			t.Errorf("%s: Case(1) = %q, want a valid %q", spec, second.Text(), texts[1])
		}
	}
	if spectest.Generate(t, spectest.Parse(t, "cases t 2..9;  n 0..9"), 1, spec.Size{}).Case(0).Valid() {
		t.Error("one case is valid where the spec asks for two")
	}
}
