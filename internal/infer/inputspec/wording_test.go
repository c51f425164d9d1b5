package inputspec

import (
	"strings"
	"testing"

	"cfabs/problem"
)

func TestPromisesWithoutTheWord(t *testing.T) {
	const sample, spec = "2|4 5", "n 1..50|a[n] 1..99"
	runExamples(t, []example{
		{name: "generated so", input: array, sample: sample,
			output: `The input is generated in such a way that the winner is unique.`, ignored: "generated"},
		{name: "built so", input: array, sample: sample, story: `Tests are built so that Mia never loses.`,
			ignored: "built"},
		{name: "always one", input: array, sample: sample, output: `There is always exactly one peak.`,
			ignored: "peak"},
		{name: "an assumption", input: array, sample: sample, output: `You may assume that a split exists.`,
			ignored: "split"},
		{name: "an assumed single fit", input: array, sample: sample,
			story: `So you can assume that exactly one name fits.`, ignored: "fits"},
		{name: "an assumed comparison", input: array, sample: sample,
			story: `You may assume that the day is not less than all the breaks.`, ignored: "breaks"},
		{name: "an assumed rule of the game", input: array, sample: sample,
			story: `You can assume that a shot takes exactly one bullet.`, want: spec},
		{name: "made sure", input: array, sample: sample, story: `Mia made sure that the answer is unambiguous.`,
			ignored: "unambiguous"},
		{name: "general position", input: array, sample: sample, story: `The posts are not on a single line.`,
			ignored: "single line"},
		{name: "general position, in other words", input: array, sample: sample,
			story: `They do not lie on the same line.`, ignored: "same line"},
		{name: "a theorem", input: array, sample: sample,
			output: `It can be shown that there is always exactly one best split.`, want: spec},
		{name: "a condition on the answer", input: array, sample: sample, want: spec,
			story: "Find a colouring such that:\nthere are no two neighbours of one colour."},
		{name: "no reminder", input: array + `Note that the array can be split evenly.`, sample: sample,
			ignored: "split"},
		{name: "an unread sign",
			input:  size + `The next line contains $n$ integers $a_i$ ($1 \le a_i \le 9$, $a_i \perp n$).`,
			sample: "2|1 3", ignored: "perp"},
		{name: "a perfect square", input: pair + `$x$ is a perfect square.`, sample: "4 3", ignored: "perfect square"},
		{name: "a letter in a corner", sample: "2|S0|01", ignored: "painted",
			input: size +
				`The next $n$ lines contain a binary string of length $n$ each, with cell $(1, 1)$ painted 'S'.`},
		{name: "a letter in every column", sample: "2|01|11", ignored: "at least one",
			input: size + `Each of the next $n$ lines contains a binary string of length $n$. There is at least one ` +
				`'1' in each column.`},
		{name: "a sequence that goes on", sample: "2|4 5|7", ignored: "a_{i+1}",
			input: array + `The last line contains an integer $a_{n+1}$ ($1 \le a_{n+1} \le 99$). It is guaranteed ` +
				`that $a_i < a_{i+1}$.`},
	})
}

func TestWordingOfCaps(t *testing.T) {
	const (
		input  = cases + `Each test case contains two integers $n$ and $m$ ($1 \le n, m \le 50$). `
		sample = "1|4 5"
		head   = "cases t 1..9|  n 1..50, m 1..50|"
		both   = head + "sum n <= 70|sum m <= 70"
	)
	runExamples(t, []example{
		{name: "one sum of two", input: input + `The sum of $n$ and $m$ is at most $70$.`, sample: sample,
			want: both + "|sum n+m <= 70"},
		{name: "each may reach it", input: input + `The sum of $n$ and $m$ is at most $50$.`, sample: sample,
			want: head + "sum n <= 50|sum m <= 50"},
		{name: "two sums", input: input + `The sums of $n$ and $m$ are at most $70$.`, sample: sample, want: both},
		{name: "that of", input: input + `The sum of $n$ is at most $70$ and that of $m$ is at most $70$.`,
			sample: sample, want: both},
		{name: "in parentheses", input: input + `The sums of $n$ (and $m$) do not go beyond $70$.`, sample: sample,
			want: both},
		{name: "the same", input: input + `The sum of $n$ is at most $70$. The same holds for $m$.`, sample: sample,
			want: both},
		{name: "in total", input: input + `$n$ does not exceed $70$ over all test cases.`, sample: sample,
			want: head + "sum n <= 70"},
		{name: "may not", input: input + `The sum of $n$ may not exceed $70$ (the same for $m$).`, sample: sample,
			want: both + "|sum n+m <= 70"},
		{name: "squares", input: input + `The sum of squares of $n$ is at most $2500$.`, sample: sample,
			want: head + "sum n^2 <= 2500"},
		{name: "a sign", input: input + `$\sum n$ does not exceed $70$.`, sample: sample, want: head + "sum n <= 70"},
	})
}

func TestWordingOfValues(t *testing.T) {
	const (
		text    = `n 1..50|s[n] "01"|`
		numbers = "n 1..50|a[n] 1..99"
		two     = "x 1..99, y 1..99|"
	)
	runExamples(t, []example{
		{name: "divides", input: pair + `It is guaranteed that $y \mid x$.`, sample: "4 2",
			want: two + "require x%y == 0"},
		{name: "congruent", input: pair + `It is guaranteed that $x \equiv 1 \pmod{3}$.`, sample: "4 2",
			want: two + "require (x-1)%3 == 0"},
		{name: "choose two", input: size + `The next line contains $k$ ($0 \le k \le \binom{n}{2}$).`, sample: "3|2",
			want: "n 1..50|k 0..n*(n-1)/2"},
		{name: "a list", input: size + `The next line contains $n$ integers $a_i$ (each $a_i$ is one of $2, 5, 9$).`,
			sample: "2|2 9", want: "n 1..50|a[n] {2,5,9}"},
		{name: "a long number from ten", input: `The only line contains an integer $z$ ($10 \le z < 10^{50}$).`,
			sample: "12", want: "z digits 2..50"},
		{name: "every index", input: array + `It is guaranteed that $a_{i-1} \le a_i$ for each $i$ from $2$ to $n$.`,
			sample: "2|4 5", want: numbers + " sorted"},
		{name: "a value occurs", input: array + `At least one element is equal to $4$.`, sample: "2|4 5",
			want: numbers + "|require count(a,4) >= 1"},
		{name: "the last letter", input: binStr + `The last character of $s$ is '1'.`, sample: "2|01",
			want: text + `require s[len(s)] == "1"`},
		{name: "neighbours", input: binStr + `No two adjacent characters are equal.`, sample: "2|01",
			ignored: "adjacent"},
		{name: "an exact count", input: binStr + `It is guaranteed that $s$ contains exactly one '1'.`, sample: "2|01",
			want: text + `require count(s,"1") == 1`},
		{name: "a legend", input: binStr + `If $s_i = 0$, the lamp is not lit.`, sample: "2|01",
			want: `n 1..50|s[n] "01"`},
		{name: "signs by name", input: size + `The next line contains $n$ lowercase letters and question marks.`,
			sample: "2|a?", want: `n 1..50|s[n] "?a-z"`},
		{name: "the first k letters", sample: "2|ab?a", want: `k 1..26|s "?a-z" length 1..9 first k+1`,
			input: `The first line contains $k$ ($1 \le k \le 26$). The second line contains a string $s$ ` +
				`($1 \le |s| \le 9$). ` +
				`Each character is one of the first $k$ lowercase Latin letters or a question mark.`},
	})
}

func TestWordingOfLines(t *testing.T) {
	const (
		row     = `$n$ integers $a_{i,1}, \ldots, a_{i,n}$ ($0 \le a_{i,j} \le 9$).`
		grid    = "n 1..50|repeat n|  a[n] 0..9"
		queries = `n 1..50|repeat n|  either|    "1", x 1..n|  or|    "2", x 1..n`
	)
	runExamples(t, []example{
		{name: "a name that is no field",
			input:  size + `The next $n$ lines describe the matrix $a$. The $i$-th line contains ` + row,
			sample: "2|1 2|3 4", want: grid},
		{name: "lines announced last", input: size + `The table follows in the next $n$ lines. Each line contains ` +
			row, sample: "2|1 2|3 4", want: grid},
		{name: "numbered rows", sample: "2|1 2|3 4", want: "n 1..50|a1[n] 1..5|a2[n] 1..9",
			input: size + `The second line contains $n$ integers $a_{1,1}, \ldots, a_{1,n}$ ($1 \le a_{1,i} \le 5$). ` +
				`The third line contains $n$ integers $a_{2,1}, \ldots, a_{2,n}$ ($1 \le a_{2,i} \le 9$).`},
		{name: "cases by another name", sample: "2|1|4|2|4 5", want: "cases t 1..9|  n 1..50|  a[n] 1..99",
			input: `The first line contains $t$ ($1 \le t \le 9$), the number of games. Each game is described by ` +
				`two lines. ` + array},
		{name: "a line that follows", sample: "1|2|4 5", want: "cases t 1..9|  n 1..9|  a[n] 1..9",
			input: cases + `Each test case starts with an integer $n$ ($1 \le n \le 9$), followed by a line ` +
				`containing $n$ integers $a_i$ ($1 \le a_i \le 9$).`},
		{name: "two forms, bounded once", sample: "2|1 2|2 1", want: queries,
			input: size +
				`The next $n$ lines hold the queries. A query is given as $1$ $x$ or $2$ $x$ ($1 \le x \le n$).`},
		{name: "otherwise", sample: "2|1 2|2 1", want: queries,
			input: size + `Each of the next $n$ lines starts with an integer $c$ ($1 \le c \le 2$). ` +
				`If $c$ is $1$, an integer $x$ follows ($1 \le x \le n$). Otherwise, an integer $x$ follows ` +
				`($1 \le x \le n$).`},
	})
}

func TestReasonIsGivenOnce(t *testing.T) {
	var p problem.Problem
	p.Comparison.Mode = problem.Interactive
	if got := Infer(p); len(got.Ignored) != 1 || strings.Contains(got.Text, "interactive") {
		t.Errorf("ignored %q, text:\n%s", got.Ignored, got.Text)
	}
}
