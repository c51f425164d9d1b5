package solution

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "2195"); err != nil {
		panic(err)
	}
	m.Run()
}

// byDefinition writes an input with the quadratic sum from the statement.
func byDefinition(arrays [][]int16) string {
	text := fmt.Sprintln(len(arrays))
	for _, a := range arrays {
		f := make([]string, len(a))
		for x := range a {
			sum := 0
			for i, value := range a {
				sum += int(value) * max(i-x, x-i)
			}
			f[x] = fmt.Sprint(sum)
		}
		text += fmt.Sprintf("%d\n%s\n", len(a), strings.Join(f, " "))
	}
	return text
}

func anyInput() *rapid.Generator[Input] {
	array := rapid.SliceOfN(rapid.Int16Range(-1000, 1000), 2, 40)
	return rapid.Map(rapid.SliceOfN(array, 1, 5), func(arrays [][]int16) Input { return Input{arrays} })
}

func solve(input string) (string, error) {
	var output strings.Builder
	err := Solve(strings.NewReader(input), &output)
	return output.String(), err
}

func TestSample(t *testing.T) {
	sample := Problem().Samples[0]
	if got, err := solve(sample.Input); got != sample.Output || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if err := Check([]byte(sample.Input), []byte(sample.Output)); err != nil {
		t.Error(err)
	}
}

func TestAllThreeKeepToTheDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in := anyInput().Draw(t, "input")
		text := byDefinition(in.arrays)
		if string(in.Text()) != text {
			t.Fatalf("the generator wrote %q, not %q", in.Text(), text)
		}
		if got, err := solve(text); got != string(in.Answer()) || err != nil {
			t.Fatalf("the solver gave %q, %v", got, err)
		}
		if err := Check([]byte(text), in.Answer()); err != nil {
			t.Fatalf("the checker rejects the planted array: %v", err)
		}
	})
}

func TestCheckerRejectsEveryOtherArray(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in := anyInput().Draw(t, "input")
		text := in.Text()
		a := rapid.SampledFrom(in.arrays).Draw(t, "case")
		a[rapid.IntRange(0, len(a)-1).Draw(t, "index")] += rapid.SampledFrom([]int16{-2001, -1, 1, 2, 500}).Draw(t,
			"change")
		if Check(text, in.Answer()) == nil {
			t.Fatal("accepted")
		}
	})
}

func TestCheckerNamesTheFault(t *testing.T) {
	for output, want := range map[string]string{
		"":         "case 1: a[1]: it is missing",
		"5":        "case 1: a[2]: it is missing",
		"5 0 1":    `"1" follows the last answer`,
		"05 0":     `case 1: a[1]: "05" is no integer`,
		"+5 0":     `case 1: a[1]: "+5" is no integer`,
		"5 -0":     `case 1: a[2]: "-0" is no integer`,
		"5.0 0":    `case 1: a[1]: "5.0" is no integer`,
		"1001 0":   "case 1: a[1] = 1001 is beyond ±1000",
		"4\r\n\t0": "case 1: the printed array gives f(2) = 4, not 5",
	} {
		if err := Check([]byte("1\n2\n0 5\n"), []byte(output)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", output, err, want)
		}
	}
}

func TestMalformedInputTellsItsPlace(t *testing.T) {
	for input, want := range map[string]string{
		"":                                "line 1, token 1: the input ends where t should be",
		"0":                               `line 1, token 1: t must be an integer from 1 to 10000, not "0"`,
		"1\n1\n5\n":                       `case 1, line 2, token 1: n must be an integer from 2 to 300000, not "1"`,
		"1\n2\n5 x\n":                     `case 1, line 3, token 2: a value of f must be`,
		"1\n2\n5 -\n":                     `case 1, line 3, token 2: a value of f must be`,
		"1\n2\n5 1.5\n":                   `not "1.5"`,
		"1\n2\n18446744073709551616 1\n":  `case 1, line 3, token 1: a value of f must be`,
		"2\n2\n1 1\n3\n1 1":               "case 2, line 5, token 3: the input ends where a value of f should be",
		"1\n3\n0 0 1\n":                   "case 1, line 3, token 3: no array gives this f: a[2] would be 1/2",
		"1\n3\n1 1 1\n":                   "no array gives this f: a[1] would be 1/2",
		"1\n2\n1001 0\n":                  "no array gives this f: a[2] would be 1001/1",
		"1\n2\n1 1\n7\n":                  `line 4, token 1: "7" follows the last case`,
		"2\n2\n1 1\n299999\n":             "case 2, line 4, token 1: the sum of n passes 300000",
		"1\n99999999999999999999999999\n": "case 1, line 2, token 1: n must be",
	} {
		if _, err := solve(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", input, err, want)
		}
	}
}

func TestSolverTakesAnyLayoutAndAnyReads(t *testing.T) {
	in := Random(1, 50, 30)
	text := strings.NewReplacer("\n", " \r\n\r\n", " ", "\t ").Replace(strings.TrimSpace(string(in.Text())))
	var output bytes.Buffer
	if err := Solve(iotest.OneByteReader(strings.NewReader(text)), &output); err != nil ||
		!bytes.Equal(output.Bytes(), in.Answer()) {
		t.Errorf("error %v, output %.50q", err, output.Bytes())
	}
}

func TestEveryGeneratedInputIsValidAndSolved(t *testing.T) {
	inputs := append(Edges(), Random(1, 1, 2), Random(2, 5000, 6), Random(3, 1_000_000, 1_000_000))
	for shape := range LargeShapes {
		large := Large(7, shape)
		inputs = append(inputs, large)
		if large.length() != 300_000 {
			t.Errorf("large shape %d has %d elements", shape, large.length())
		}
	}
	for i, in := range inputs {
		text := in.Text()
		back, err := Read(text)
		if !in.Valid() || err != nil || !bytes.Equal(back.Answer(), in.Answer()) || Check(text, in.Answer()) != nil {
			t.Errorf("input %d: valid %v, error %v, checker %v", i, in.Valid(), err, Check(text, in.Answer()))
		}
	}
}

// A seed that a user noted must go on meaning the same input.
func TestSeedsArePinned(t *testing.T) {
	if got := string(Random(1, 2, 4).Text()); got != "2\n3\n2 2 6\n4\n5995 3998 3997 5996\n" {
		t.Errorf("got %q", got)
	}
	// Each value of f depends on the whole array, so a few pin it all.
	if got := Large(1, 0).Text(); !bytes.HasPrefix(got, []byte("1\n300000\n-14030164279 -14029906393 -14029648657 ")) {
		t.Errorf("got %.60q", got)
	}
}

func FuzzSolve(f *testing.F) {
	f.Add(Problem().Samples[0].Input)
	f.Add("1\n2\n-1000 1000")
	f.Fuzz(func(t *testing.T, input string) {
		// The checker reads only canonical integers, so it gets the input as written anew.
		if in, err := Read([]byte(input)); err == nil && (!in.Valid() || Check(in.Text(), in.Answer()) != nil) {
			t.Errorf("accepted %q", input)
		}
	})
}

func BenchmarkSolveLargest(b *testing.B) {
	text := Large(1, 1).Text()
	for b.Loop() {
		if err := Solve(bytes.NewReader(text), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkText(b *testing.B) {
	for _, n := range []int{maxLength, 10 * maxLength} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.SetBytes(int64(n))
			for b.Loop() {
				Input{[][]int16{between(newRandom(1), -maxValue, maxValue).array(n)}}.Text()
			}
		})
	}
}
