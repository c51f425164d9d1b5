package inputspec

import (
	"strings"
	"testing"
)

func TestHowOftenValuesOccur(t *testing.T) {
	const small = size + `The second line contains $2n$ integers $a_i$ ($0 \le a_i \le n$). `
	runExamples(t, []example{
		{name: "exactly twice", input: small + `Each number from $1$ to $n$ occurs exactly twice.`, sample: "1|1 1",
			want: "n 1..50|a[2*n] 1..n each 2 most 2"},
		{name: "at least once", input: small + `Every value appears in this array at least once.`, sample: "1|0 1",
			want: "n 1..50|a[2*n] 0..n each 1"},
		{name: "at most three times", input: array + `Each number appears at most $3$ times.`, sample: "2|1 1",
			want: "n 1..50|a[n] 1..99 most 3"},
		{name: "holes", input: small + `All values that are not $0$ are distinct.`, sample: "1|0 0",
			want: "n 1..50|a[2*n] 0..n holes 0"},
		{name: "a sum that divides", input: array + `The sum of $a_i$ is divisible by $n$.`, sample: "2|1 3",
			want: "n 1..50|a[n] 1..99|require sum(a)%n == 0"},
	})
}

func TestSentencesAreTakenApart(t *testing.T) {
	const text = size + `The second line contains a string $s$ of length $n$. `
	runExamples(t, []example{
		{name: "a gloss",
			input:  text + `Each character is either '$\texttt{R}$' or '$\texttt{G}$' — a ripe or a green apple.`,
			sample: "2|RG", want: `n 1..50|s[n] "GR"`},
		{name: "a promise that is no gloss", sample: "2|RG", ignored: "ripe",
			input: text +
				`Each character is either '$\texttt{R}$' or '$\texttt{G}$', and there is always a ripe apple last.`},
		{name: "a remark that only allows", input: array + `It is not guaranteed that the sum is small.`,
			sample: "1|1"},
	})
}

func TestANarrowingGuessIsTold(t *testing.T) {
	p := example{story: "There are $n$ different stones.", input: array, sample: "2|1 2"}.problem()
	if got := Infer(p); len(got.Narrowed) != 1 || !strings.Contains(got.Narrowed[0], "different stones") {
		t.Errorf("got %q for\n%s", got.Narrowed, got.Text)
	}
}

func TestTheNumberOfCasesIsNeverWhatIsSummed(t *testing.T) {
	runExamples(t, []example{{
		name: "the lengths of t strings", sample: "1|ab", want: `cases t 1..9|  s "a-z" length 1..50|sum len(s) <= 60`,
		input: cases + `Each test case is one string $s$ ($1 \le |s| \le 50$) of lowercase Latin letters. ` +
			`The sum of the lengths of the $t$ strings does not exceed $60$.`,
	}})
}
