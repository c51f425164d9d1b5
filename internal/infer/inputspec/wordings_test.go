package inputspec

import "testing"

func TestBoundsInWords(t *testing.T) {
	const list = size + `The second line contains $n$ integers $a_1, \ldots, a_n$. `
	runExamples(t, []example{
		{name: "an interval", input: list + `Each $a_i$ lies in the range $[2, 9]$.`, sample: "1|2",
			want: "n 1..50|a[n] 2..9"},
		{name: "an absolute value", input: list + `The numbers $a_i$ do not exceed $9$ by absolute value.`,
			sample: "1|2", want: "n 1..50|a[n] -9..9"},
		{name: "at least", input: pair + `It is guaranteed that $x$ is at least $3$ and $y$ is greater than $4$.`,
			sample: "3 5", want: "x 3..99, y 5..99"},
		{name: "a promise after a description", sample: "3",
			input: `The only line contains an integer $n$ ($1 \le n \le 50$), and it is guaranteed that $n$ is odd.`,
			want:  "n 1..50 odd"},
		{name: "a power of two", input: size + `It is guaranteed that $n = 2^k$ for some integer $k$.`, sample: "4",
			want: "n {1,2,4,8,16,32}"},
		{name: "falling neighbours", input: array + `It is guaranteed that $a_{i+1} < a_i$.`, sample: "2|2 1",
			want: "n 1..50|a[n] 1..99 decreasing"},
		{name: "said twice", input: pair + `The wall is long, that is, $x > y$.`, sample: "3 2",
			want: "x 2..99, y 1..x-1"},
		{name: "a formula that explains", sample: "1|1 2",
			input: size +
				`Each of the next $n$ lines contains two integers $x_i$ and $y_i$ ($0 \le x_i, y_i \le 99$), ` +
				`meaning that you set $b_{x_i} = y_i$.`, want: "n 1..50|repeat n|  x 0..99, y 0..99"},
	})
}

func TestStringsInWords(t *testing.T) {
	const word = `The first line contains a string $s$ of lowercase Latin letters. `
	runExamples(t, []example{
		{name: "a range of lengths", input: word + `The length of $s$ is between $2$ and $9$ inclusive.`, sample: "ab",
			want: `s "a-z" length 2..9`},
		{name: "equal lengths", sample: "ab|cd",
			input: word + `The second line contains a string $t$ of lowercase Latin letters. ` +
				`Both strings have the same length. The length of $s$ is at most $9$.`,
			want: `s "a-z" length 1..9|t[len(s)] "a-z"`},
		{name: "the first letters", sample: "2|ab",
			input: size + `The second line contains a string $s$ of length $n$, consisting of the first $3$ ` +
				`lowercase letters of the Latin alphabet.`, want: `n 1..50|s[n] "abc"`},
		{name: "distinct letters", sample: "ab",
			input: word + `The length of $s$ is at most $9$. All letters of $s$ are distinct.`,
			want:  `s "a-z" length 1..9 distinct`},
	})
}

func TestWhatMustDiffer(t *testing.T) {
	runExamples(t, []example{
		{name: "two numbers", input: pair + `It is guaranteed that $x$ and $y$ are distinct.`, sample: "1 2",
			want: "x 1..99, y 1..99|require x != y"},
		{name: "two cells", sample: "1 1 1 2",
			input: `The only line contains four integers $x_1$, $y_1$, $x_2$, $y_2$ ` +
				`($1 \le x_1, y_1, x_2, y_2 \le 8$). The cells are distinct.`,
			want: "x1 1..8, y1 1..8, x2 1..8, y2 1..8|require abs(x1-x2)+abs(y1-y2) > 0"},
		{name: "a number and an array", sample: "2 3|1 2",
			input: `The first line contains integers $n$ and $x$ ($1 \le n, x \le 50$). The second line contains $n$ ` +
				`integers $a_1, \ldots, a_n$ ($1 \le a_i \le 99$). ` +
				`It is guaranteed that $x, a_1, \ldots, a_n$ are distinct.`,
			want: "n 1..50, x 1..50|a[n] 1..99 distinct|require a[i] != x"},
		{name: "edges", input: edges + `All edges are distinct.`, sample: "3 2|1 2|2 3"},
		{name: "points with a weight", sample: "2|1 1 5|1 2 5",
			want: "n 1..50|repeat n distinct x y|  x 0..99, y 0..99, w 0..99",
			input: size + `Each of the next $n$ lines contains three integers $x_i$, $y_i$ and $w_i$ ` +
				`($0 \le x_i, y_i, w_i \le 99$). All points are distinct.`},
		{name: "reachable", input: edges + `Every vertex is reachable from vertex $1$.`, sample: "3 2|1 2|2 3"},
		{name: "two clauses", sample: "3 2|1 2|2 3",
			input: edges + `It is guaranteed that for any pair of cities there is at most one road connecting them, ` +
				`and that one can reach any city from every other city.`},
	})
}
