package judge

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cfabs/problem"
)

// rulesFor reads a comparison; a final "!" means that the user chose it.
func rulesFor(t testing.TB, text string) Rules {
	t.Helper()
	name, certain := strings.CutSuffix(text, "!")
	comparison, err := problem.ParseComparison(name)
	if err != nil {
		t.Fatal(err)
	}
	return Rules{
		Comparison: comparison, Certain: certain, OutputSection: `Print "EASY" or "HARD" in any case, then the string.`,
	}
}

func TestComparisons(t *testing.T) {
	for _, c := range []struct {
		rules, answer, output string
		want                  Verdict
	}{
		{"tokens", "1 2\n3\n", "\uFEFF 1\t2 3 \r\n\r\n", Accepted},
		{"tokens", "", " \n", Accepted},
		{"tokens", "5", "05", WrongAnswer},
		{"tokens", "5", "+5", WrongAnswer},
		{"tokens", "5", "5.0", WrongAnswer},
		{"tokens", "0", "-0", WrongAnswer},
		{"tokens", "5", "5\x00", WrongAnswer},
		{"tokens", "1000000", "1e+06", WrongAnswer},
		{"tokens", "1000000000", "1000000001", WrongAnswer},
		{"tokens", "0.5 1000000000", "0.5 1000000001", WrongAnswer},
		{"tokens", "abc", "ABC", WrongAnswer},
		{"tokens", "YES", "Yes", Undecided},
		{"tokens", "YES NO", "Yes YES", WrongAnswer},
		{"tokens", "0.3333333", "0.333333", Undecided},
		{"tokens", "0.3333333", "0.33", Undecided},
		{"tokens", "0.5", "0.6", WrongAnswer},
		{"tokens!", "YES", "Yes", WrongAnswer},
		{"tokens!", "0.3333333", "0.333333", WrongAnswer},
		{"unknown", "NO", "no", Undecided},
		{"unknown", "2", "2.000000", Undecided},
		{"unknown", "2", "3", WrongAnswer},
		{"any-case", "YES EASY", "yEs easy", Accepted},
		{"any-case", "YES abc", "YES ABC", Undecided},
		{"any-case", "YES", "NO", WrongAnswer},
		{"any-case!", "YES abc", "yes ABC", Accepted},
		{"float:1e-6", "1.0", "1.000001", Accepted},
		{"float:1e-6", "1.0", "1.0000011", WrongAnswer},
		{"float:1e-6", "0.5 0 1000000", ".5 -0.000000 1e+06", Accepted},
		{"float:1e-6", "-1000000000", "-1000000999", Accepted},
		{"float:1e-6", "1000000000", "1000001001", WrongAnswer},
		{"float:0.5", "10", "16", WrongAnswer}, // relative to the output it would pass
		{"float:1e-6", "1.5", "1,5", WrongAnswer},
		{"float:1e-6", "1", "nan", WrongAnswer},
		{"float:1e-6", "1", "0x1p0", WrongAnswer},
		{"float:1e-6", "1", "1e999", WrongAnswer},
		{"float:1e-6", "NO 1.5", "NO 1.5000001", Accepted},
		{"exact!", "a b\n", "a b\r\n\n", Accepted},
		{"exact!", "a b\n", "a b", Accepted},
		{"exact!", "a b\n", "a b \n", WrongAnswer},
		{"exact!", "a b\n", "a  b\n", WrongAnswer},
		{"exact!", "\na\n", "a\n", WrongAnswer},
		{"multiple-answers", "1 2", "1  2\n", Accepted},
		{"multiple-answers", "1 2", "2 1", Undecided},
	} {
		if got, message, _ := compare(rulesFor(t, c.rules), []byte(c.answer), []byte(c.output)); got != c.want {
			t.Errorf("%s: %q against %q gave %s (%s), want %s", c.rules, c.output, c.answer, got, message, c.want)
		}
	}
}

func TestRelativeErrorIsDoubtfulWhereOnlyAbsoluteIsAllowed(t *testing.T) {
	rules := rulesFor(t, "float:1e-6")
	rules.AbsoluteOnly = true
	for output, want := range map[string]Verdict{
		"3.0000009": Accepted, "3.000002": Undecided, "3.000004": WrongAnswer,
	} {
		if got, message, _ := compare(rules, []byte("3.0"), []byte(output)); got != want {
			t.Errorf("%s gave %s (%s)", output, got, message)
		}
	}
}

func TestMessagesTellThePlace(t *testing.T) {
	const answer = "1 2\n3 4\n"
	for output, want := range map[string]string{
		"1 2\n3 5\n":    `line 2, token 2: expected "4", got "5"`,
		"1\n2\n9\n4\n":  `line 2, token 1: expected "3", got "9"`,
		"1 2 9 4":       `line 2, token 1: expected "3", got "9"`,
		"":              `line 1, token 1: expected "1", but the output is empty`,
		"1 2\n3\n":      `line 2, token 2: expected "4", but the output ends`,
		"1\n3 4\n":      `line 1, token 2: expected "2", but the line ends`,
		"1 2 7\n3 4\n":  `line 1, token 3: got the extra "7" where the line should end`,
		"1 2\n3 4\n5\n": `line 2, token 3: got the extra "5" where the output should end`,
		"1 \x1b[2J":     `line 1, token 2: expected "2", got "\x1b[2J"`,
	} {
		if _, got, _ := compare(rulesFor(t, "tokens"), []byte(answer), []byte(output)); got != want {
			t.Errorf("%q: got %s, want %s", output, got, want)
		}
	}
}

func TestARoundedIntegerIsNamed(t *testing.T) {
	for pair, want := range map[[2]string]Likeness{
		{"36028797018963966", "36028797018963968"}:     OutputRounded,
		{"-36028797018963966", "-36028797018963968"}:   OutputRounded,
		{"36028797018963968", "36028797018963966"}:     AnswerRounded,
		{"36028797018963966", "36028797018963965"}:     Different,
		{"1000000000000000000", "1000000000000000001"}: Different,
		{"5", "+5"}: Different,
	} {
		verdict, _, got := compare(rulesFor(t, "tokens"), []byte(pair[0]), []byte(pair[1]))
		if verdict != WrongAnswer || got.Likeness != want {
			t.Errorf("%s: got %v, %+v; want %v", pair, verdict, got, want)
		}
	}
}

func TestTokensAgreeWithPlainSplitting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		answer := make([]byte, random.IntN(300))
		for i := range answer {
			answer[i] = "112 \n"[random.IntN(5)]
		}
		output := slices.Clone(answer)
		for range random.IntN(3) {
			at := random.IntN(len(output) + 1)
			output = slices.Replace(output,
				at, min(at+random.IntN(2), len(output)), []byte("1 \n\r")[random.IntN(4):][:random.IntN(2)]...)
		}
		same := slices.EqualFunc(bytes.Fields(answer), bytes.Fields(output), bytes.Equal)
		if got, _, _ := compare(rulesFor(t, "tokens!"), answer, output); (got == Accepted) != same {
			t.Fatalf("%q against %q gave %s", output, answer, got)
		}
		if got, _, _ := compare(rulesFor(t, "exact!"), answer, output); got == Accepted && !same {
			t.Fatalf("%q is exactly %q", output, answer)
		}
	}
}

func BenchmarkCompare(b *testing.B) {
	for _, tokens := range []int{300_000, 3_000_000} {
		answer, output := bytes.Repeat([]byte("-1000 "), tokens), bytes.Repeat([]byte("-1000\n"), tokens)
		b.Run(fmt.Sprint(tokens), func(b *testing.B) {
			b.SetBytes(int64(len(answer)))
			for b.Loop() {
				compare(rulesFor(b, "tokens"), answer, output)
			}
		})
	}
}

func TestWhatOnlyTheSamplesShow(t *testing.T) {
	open, spaced := rulesFor(t, "unknown"), rulesFor(t, "tokens")
	open.MayHaveOthers, spaced.Spaced = true, true
	for _, c := range []struct {
		rules          Rules
		answer, output string
		want           Verdict
	}{
		{open, "2 3\n", "1 4\n", Undecided},
		{open, "YES\n2 3\n", "YES\n1 4\n", Undecided},
		{open, "YES\n2 3\n", "NO\n", WrongAnswer},
		{open, "2 3\n", "Impossible\n", WrongAnswer},
		{spaced, "  1\n1 2\n", "  1\r\n1 2", Accepted},
		{spaced, "  1\n1 2\n", "1 1 2\n", Undecided},
		{spaced, "  1\n1 2\n", "1 1 3\n", WrongAnswer},
	} {
		if got, message, _ := compare(c.rules, []byte(c.answer), []byte(c.output)); got != c.want {
			t.Errorf("%q for %q: got %s (%s), want %s", c.output, c.answer, got, message, c.want)
		}
	}
}
