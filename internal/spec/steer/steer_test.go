package steer_test

import (
	"slices"
	"strings"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
)

func must(t *testing.T) func(*spec.Input, error) *spec.Input {
	return func(input *spec.Input, err error) *spec.Input {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return input
	}
}

func numbers(input *spec.Input, name string) []int64 {
	value, _ := input.Values().Get(name)
	return value.Numbers()
}

func TestSteeredInputsAreLegal(t *testing.T) {
	favour := spec.Favour{Numbers: []int64{0, 3, 7, 1900, -1 << 63, 1<<63 - 1}, Words: []string{"", "abc", "10"}}
	for name, text := range spectest.Examples() {
		t.Run(name, func(t *testing.T) {
			s := spectest.Parse(t, spectest.Smaller(text))
			choices := s.Choices(0)
			for seed := range uint64(8) {
				size := spec.Size{Length: 9, Cases: 3}
				choices = choices.Changed(seed)
				inputs := []*spec.Input{
					must(t)(s.Favouring(t.Context(), seed, size, favour)),
					must(t)(s.WithDivisors(t.Context(), seed, size)),
					must(t)(s.Chosen(t.Context(), seed, size, choices)),
					must(t)(s.Chosen(t.Context(), seed, size, choices.Scattered(seed))),
				}
				for _, list := range s.Lists() {
					fill := spec.Fill{
						List: list.ID, Values: func(int, int64, int64) []int64 { return []int64{1, 0, 5} },
					}
					inputs = append(inputs, must(t)(s.Filled(t.Context(), seed, size, fill)))
				}
				for _, input := range inputs {
					must(t)(s.Read(input.Text()))
				}
			}
		})
	}
}

func TestFavouredNumbersAndWordsAreMet(t *testing.T) {
	const array = "n 3..1e5;a[n] 1..1e9"
	favour := spec.Favour{Numbers: []int64{37, 190_000}, Words: []string{"Hello"}}
	has := func(name string, wanted int64) func(*spec.Input) bool {
		return func(in *spec.Input) bool { return slices.Contains(numbers(in, name), wanted) }
	}
	shows := func(text string) func(*spec.Input) bool {
		return func(in *spec.Input) bool { return strings.Contains(string(in.Text()), text) }
	}
	for name, test := range map[string]struct {
		spec string
		met  func(*spec.Input) bool
	}{
		"size":      {array, has("n", 37)},
		"value":     {array, has("a", 190_000)},
		"neighbour": {array, has("a", 189_999)},
		"difference": {array, func(in *spec.Input) bool {
			a := numbers(in, "a")
			return a[1]-a[0] == 190_000
		}},
		"sum": {"a[3] 1..1e5", func(in *spec.Input) bool {
			a := numbers(in, "a")
			return a[0]+a[1]+a[2] == 190_000
		}},
		"width": {"l 1..1e9, r l..1e9",
			func(in *spec.Input) bool { return numbers(in, "r")[0]-numbers(in, "l")[0] == 37 }},
		"run":  {`s[50] "01"`, shows("0" + strings.Repeat("1", 37) + "0")},
		"word": {`s[20] "a-z"`, shows("hello")},
	} {
		s, met := spectest.Parse(t, test.spec), false
		for seed := uint64(0); seed < 400 && !met; seed++ {
			met = test.met(must(t)(s.Favouring(t.Context(), seed, spec.Size{Length: 50}, favour)))
		}
		if !met {
			t.Errorf("no input has the favoured %s", name)
		}
	}
}

func TestDivisorsReachTheKnownExtremes(t *testing.T) {
	for text, want := range map[string][]int64{
		"cases t 1..999;  x 1..1e9": {999_999_937, 735_134_400, 31_607 * 31_607, 1 << 29, 223_092_870,
			31_607 * 31_627},
		"cases t 1..999;  x 1..1e18": {897_612_484_786_617_600, 999_999_999_999_999_989},
	} {
		got := numbers(must(t)(spectest.Parse(t, text).WithDivisors(t.Context(), 1, spec.Size{Length: 1})), "x")
		for _, value := range want {
			if !slices.Contains(got, value) {
				t.Errorf("%s: never %d", text, value)
			}
		}
	}
}

func TestLongListsOfDivisorsAreLegal(t *testing.T) {
	for _, text := range []string{
		"a[5000] 1..1e6;repeat 3000;  x 1..1e6, b[2] 1..1e6",
		// A column is made whole before its first row, whatever rows came before it.
		"repeat 100;  x 1..9;repeat 100;  y 1..1e6 increasing",
		"repeat 100;  y i..1e6 increasing",
	} {
		s := spectest.Parse(t, text)
		for seed := range uint64(4) {
			must(t)(s.Read(must(t)(s.WithDivisors(t.Context(), seed, spec.Size{})).Text()))
		}
	}
}

func TestFilledListsHoldTheValues(t *testing.T) {
	s := spectest.Parse(t, `n 1..5, m 1..99;a[n] 1..m;s[n] "xy";repeat 3;  q 0..1e9`)
	want := []spec.List{
		{ID: 2, Name: "a", Lo: 1, Hi: 99, Length: 5}, {ID: 3, Name: "s", Hi: 1, Alphabet: "xy", Length: 5},
		{ID: 4, Name: "q", Hi: 1e9, Length: 3},
	}
	if got := s.Lists(); !slices.Equal(got, want) {
		t.Fatalf("got %+v", got)
	}
	for at, values := range [][]int64{{99, 1, 99, 1, 99}, {1, 0, 1, 0, 1}, {1e9, 0, 1e9}} {
		fill := spec.Fill{List: want[at].ID, Values: func(_ int, lo, hi int64) []int64 { return []int64{hi, lo} }}
		got := numbers(must(t)(s.Filled(t.Context(), 1, spec.Size{Style: 2}, fill)), want[at].Name)
		if !slices.Equal(got, values) {
			t.Errorf("%s is %v, want %v", want[at].Name, got, values)
		}
	}
}

func TestChoicesMeanTheSameAtEveryScale(t *testing.T) {
	s := spectest.Parse(t, "n 1..1e4, k 1..n;a[n] 1..1e6")
	const wanted = "n: the top of the whole range; k: greatest in the square root of the range; a: least in the " +
		"whole range"
	choices := s.Choices(0)
	for seed := uint64(0); choices.String() != wanted; seed++ {
		if choices = s.Choices(0).Changed(seed); seed > 1e6 {
			t.Fatal("no seed gives the choices")
		}
	}
	for length, want := range map[int64]string{100: "100 10;1 1 ", 0: "10000 100;1 1 "} {
		got := spectest.OneLine(must(t)(s.Chosen(t.Context(), 1, spec.Size{Length: length}, choices)).Text())
		if !strings.HasPrefix(got, want) {
			t.Errorf("scale %d: got %.30s, want %s", length, got, want)
		}
	}
}

func TestOrderedChoicesChangeOneListAtATime(t *testing.T) {
	start := spectest.Parse(t, "n 1..1000;a[n] 1..1e6;b[n] 1..1e6").Choices(0)
	seen := map[string]bool{}
	for number := 0; ; number++ {
		choices, ok := start.Ordered(number)
		if !ok {
			break
		}
		changed := 0
		for id, style := range choices.Styles() {
			if style != start.Styles()[id] {
				changed++
			}
		}
		if seen[choices.String()] = true; changed != 1 {
			t.Errorf("%d variables differ in %s", changed, choices)
		}
	}
	if len(seen) != 6 {
		t.Errorf("got %v, want three orders of each list", seen)
	}
}

func TestScatteredChoicesPairALongListWithAShortOne(t *testing.T) {
	s, paired := spectest.Parse(t, "n 1..1000, m 1..1000;a[n] 1..9;b[m] 1..9"), 0
	for seed := range uint64(100) {
		input := must(t)(s.Chosen(t.Context(), seed, spec.Size{Length: 500}, s.Choices(0).Scattered(seed)))
		if len(numbers(input, "a")) == 500 && len(numbers(input, "b")) <= 3 {
			paired++
		}
	}
	if paired < 3 {
		t.Errorf("only %d inputs of 100 are so uneven", paired)
	}
}

func TestAScaleBoundsAGrid(t *testing.T) {
	s := spectest.Parse(t, "n 1..1000, m 1..1000;repeat n;  a[m] 1..1e9")
	input := must(t)(s.Chosen(t.Context(), 1, spec.Size{Length: 1000}, s.Choices(1)))
	if cells := len(numbers(input, "a")); cells < 1000 || cells > 10_000 {
		t.Errorf("%d cells at a scale of 1000", cells)
	}
}
