package inputspec

import "testing"

const (
	pointsSpec = "n 1..50|repeat n|  x 0..99, y 0..99"
	signed     = size + `The second line contains $n$ integers $a_1, \ldots, a_n$ ($-9 \le a_i \le 9$). `
	signedSpec = "n 1..50|a[n] -9..9"
	rowsOf     = size + `Each of the next $n$ lines contains `
)

func TestSingleValuesInWords(t *testing.T) {
	runExamples(t, []example{
		{name: "a run in braces", sample: "3", want: "k 1..8",
			input: `The only line contains an integer $k$ ($k \in \{1, 2, \ldots, 8\}$).`},
		{name: "two numbers", input: pair + `$x$ is either $2$ or $7$.`, sample: "2 5", want: "x {2,7}, y 1..99"},
		{name: "a sign", sample: "4", want: "k 1..80",
			input: `The only line contains a positive integer $k$ ($k \le 80$).`},
		{name: "one of two differs", input: pair + `It is guaranteed that $x \ne 1$ or $y \ne 1$.`, sample: "2 5",
			want: pairSpec + "|require abs(x-1)+abs(y-1) > 0"},
		{name: "an equation in words", input: array + `It is guaranteed that $a_1$ is always $1$.`, sample: "2|1 5",
			want: arraySpec + "|require a[1] == 1"},
		{name: "a formula after the words", sample: "2 5", want: pairSpec + "|require 4 <= x*y+x",
			input: pair + `It is guaranteed that the field is roomy ($x \cdot y + x \ge 4$).`},
	})
}

func TestValuesThatAListHolds(t *testing.T) {
	runExamples(t, []example{
		{name: "a permutation spelled out", input: labels + `It is a permutation of $1, 2, \ldots, n$.`,
			sample: "2|2 1", want: "n 1..50|p[n] permutation"},
		{name: "each value once", sample: "2|2 1", want: "n 1..50|p[n] permutation",
			input: labels + `Each integer from $1$ to $n$ appears in $p$ exactly once.`},
		{name: "known values differ", sample: "3|0 0 1", want: "n 1..50|p[n] 0..n holes 0",
			input: size + `The second line contains $n$ integers $p_1, \ldots, p_n$ ($0 \le p_i \le n$). ` +
				`It is guaranteed that if $p_i \ne 0$ and $p_j \ne 0$, then $p_i \ne p_j$.`},
		{name: "from left to right", sample: "3|1 4 6", want: arraySpec + " increasing",
			input: size + `The second line contains $n$ integers $a_1, \ldots, a_n$ ($1 \le a_i \le 99$) — the posts ` +
				`in order from left to right.`},
	})
}

func TestWhatRowsMayShare(t *testing.T) {
	runExamples(t, []example{
		{name: "two rows differ somewhere", sample: "2|1 2|1 3", want: "n 1..50|repeat n distinct|  x 0..99, y 0..99",
			input: points + `For all $i \ne j$, either $x_i \ne x_j$ or $y_i \ne y_j$.`},
		{name: "letters on the diagonal", sample: "2|01|10",
			want:  `n 1..50|repeat n|  s[n] "01"|  require s[row] == "0"`,
			input: rowsOf + `a binary string $s_i$ of length $n$. It is guaranteed that $s_{i,i} = 0$.`},
		{name: "the story repeats that they differ", story: `No two towers have the same height.`, sample: "2|4 5",
			input: size + `The second line contains $n$ distinct integers $h_1, \ldots, h_n$ ($1 \le h_i \le 99$) ` +
				`— the height of each tower.`, want: "n 1..50|h[n] 1..99 distinct"},
	})
}

func TestSentencesThatOnlyDecode(t *testing.T) {
	runExamples(t, []example{
		{name: "a test of a letter", input: binStr + `Lamp $i$ burns if $s_i = 1$. Otherwise the room stays dark.`,
			sample: "2|01", want: binarySpec},
		{name: "an amount", input: array + `Sack $i$ weighs exactly nothing.`, sample: "2|4 5", ignored: "nothing"},
		{name: "a weight", input: array + `The $i$-th sack holds $a_i$ coins.`, sample: "2|4 5", want: arraySpec},
		{name: "a computed value", input: points + `The $i$-th pole leans by $z_i = x_i + y_i$.`, sample: "1|1 2",
			want: pointsSpec},
	})
}

func TestTotalsByName(t *testing.T) {
	const each = cases + `The first line of each test case contains an integer $n$ ($1 \le n \le 50$) — the ` +
		`number of sacks. The second line contains $n$ integers $a_1, \ldots, a_n$ ($1 \le a_i \le 99$). `
	const want = "cases t 1..9|  n 1..50|  a[n] 1..99|sum n <= 200"
	runExamples(t, []example{
		{name: "things", input: each + `The total of sacks over all test cases is at most $200$.`, sample: "1|2|4 5",
			want: want},
		{name: "lengths", input: each + `The total length of the arrays is at most $200$.`,
			sample: "1|2|4 5", want: want},
	})
}

func TestSomeElementMeetsACondition(t *testing.T) {
	runExamples(t, []example{
		{name: "by name", input: signed + `At least one of $a_1, \ldots, a_n$ is positive.`, sample: "2|0 1",
			want: signedSpec + "|require max(a) > 0"},
		{name: "in words", input: signed + `There is at least one negative number.`, sample: "2|0 -5",
			want: signedSpec + "|require min(a) < 0"},
		{name: "not all", input: signed + `Not all numbers are zero.`, sample: "2|0 -5",
			want: signedSpec + "|require count(a,0) < n"},
		{name: "by a formula", input: signed + `It is guaranteed that $a_i = 0$ for at least one $i$.`,
			sample: "2|0 -5", want: signedSpec + "|require count(a,0) >= 1"},
	})
}
