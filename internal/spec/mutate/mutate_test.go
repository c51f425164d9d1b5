package mutate_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"cfabs/internal/spec"
	"cfabs/internal/spec/spectest"
)

func read(t *testing.T, s *spec.Spec, texts ...string) (inputs []*spec.Input) {
	t.Helper()
	for _, text := range texts {
		input, err := s.Read([]byte(strings.ReplaceAll(text, ";", "\n")))
		if err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, input)
	}
	return inputs
}

func TestMutationsAreLegalAndNew(t *testing.T) {
	for name, text := range spectest.Examples() {
		s := spectest.Parse(t, text)
		start := spectest.Generate(t, s, 3, spec.Size{Length: 5, Value: 9, Cases: 2})
		input, found := start, 0
		for seed := range uint64(40) {
			before := input.Text()
			next, ok := input.Mutate(t.Context(), seed, spec.Shapes{})
			if !ok {
				// A connected graph of one vertex, for one, has no neighbour within a change or two.
				input = start
				continue
			}
			if _, err := s.Read(next.Text()); err != nil || bytes.Equal(next.Text(), before) {
				t.Fatalf("%s: %v\n%s", name, err, next.Text())
			}
			if !bytes.Equal(input.Text(), before) {
				t.Fatalf("%s: the input itself changed", name)
			}
			input = next
			found++
		}
		if found < 20 {
			t.Errorf("%s: %d mutations of 40", name, found)
		}
	}
}

func TestEveryKindOfChangeComes(t *testing.T) {
	for _, test := range []struct {
		spec, input string
		want        []string
	}{
		{"n 1..9;a[n] 1..9", "2;3 7", []string{"2;4 7;", "2;3 6;", "2;7 3;", "1;7;", "3;3 3 7;", "3;3 4 7;", "2;7 7;"}},
		{"n 1..9;tree n", "3;1 2;2 3", []string{"2;1 2;", "4;1 2;2 4;2 3;", "3;1 2;1 3;"}},
		{"n 1..9;p[n] permutation", "2;2 1", []string{"2;1 2;", "3;2 3 1;"}},
		{"q 1..9;repeat q;  l 1..3, r l..3", "1;1 2", []string{"2;1 2;1 2;", "1;1 3;"}},
		{"n 1..10^9", "714", []string{"74;", "7144;", "774;"}},
		{`s "ab" length 1..9`, "ab", []string{"aab;", "b;", "bb;"}},
	} {
		input := read(t, spectest.Parse(t, test.spec), test.input)[0]
		for seed := range uint64(600) {
			if next, ok := input.Mutate(t.Context(), seed, spec.Shapes{}); ok {
				got := spectest.OneLine(next.Text())
				test.want = slices.DeleteFunc(test.want, func(text string) bool { return text == got })
			}
		}
		if len(test.want) > 0 {
			t.Errorf("%s: never %q", test.spec, test.want)
		}
	}
}

// Each partial spec misses a promise that the whole one has.
func TestShapesKeepAMissedPromise(t *testing.T) {
	const array, pair = "n 1..9;a[n] 0..99", "n 1..9;a[n] 1..9;b[n] 1..9"
	for _, test := range []struct {
		partial, promise string
		samples          []string
	}{
		{array, " sorted", []string{"4;1 1 5 8", "2;3 20"}},
		{array, " distinct;require max(a) == n;require min(a) == 1", []string{"4;2 4 1 3", "3;3 1 2", "1;1"}},
		{array, " even", []string{"4;2 40 8 8", "1;6"}},
		{"cases t 1..9;  x 1..99, y 1..99", ";  require x < y", []string{"3;1 5;7 9;20 64"}},
		{"k 1..99, n 1..9;a[n] 1..99", ";require sum(a) == k", []string{"9 3;2 3 4", "20 4;9 1 5 5"}},
		{pair, ";require sum(a) == sum(b)", []string{"3;1 2 6;3 3 3", "2;5 1;2 4"}},
		{`repeat 2;  s[3] ".#S"`, `;require count(s,"S") == 1`, []string{".#S;...", "#..;S.#"}},
	} {
		s, whole := spectest.Parse(t, test.partial), spectest.Parse(t, test.partial+test.promise)
		samples := read(t, s, test.samples...)
		shapes, input, different := s.Shapes(samples), samples[0], map[string]bool{}
		for seed := range uint64(100) {
			if next, ok := input.Mutate(t.Context(), seed, shapes); ok {
				if _, err := whole.Read(next.Text()); err != nil || !next.Keeps(shapes) {
					t.Fatalf("%s: %v\n%s", test.promise, err, next.Text())
				}
				input, different[string(next.Text())] = next, true
			}
		}
		if len(different) < 5 {
			t.Errorf("%s: only %d different inputs", test.promise, len(different))
		}
	}
}

func TestPackJoinsCases(t *testing.T) {
	s := spectest.Parse(t, "cases t 1..3, k 1..2;  n 1..9;  a[n] 1..9")
	got := ""
	for _, input := range s.Pack(read(t, s, "1 1;1;5", "2 1;2;6 7;1;8", "1 1;1;9", "1 2;1;4")) {
		got += spectest.OneLine(input.Text()) + " "
	}
	if want := "3 1;1;5;2;6 7;1;8; 1 1;1;9; 1 2;1;4; "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestShapesKnowAForest(t *testing.T) {
	s := spectest.Parse(t, "m 1..9;repeat m;  u 0..9, v 0..9")
	shapes := s.Shapes(read(t, s, "1;9 0", "4;5 4;5 9;0 5;2 4", "5;1 2;1 3;4 3;8 3;7 1", "2;6 7;3 8"))
	for text, want := range map[string]bool{"3;1 2;3 2;1 4": true, "3;1 2;3 2;1 3": false} {
		if got := read(t, s, text)[0].Keeps(shapes); got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}
