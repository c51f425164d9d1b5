package inputspec

import (
	"testing"
)

func TestLayout(t *testing.T) {
	runExamples(t, []example{
		{name: "cases with an array and a cap",
			input: `Each test has multiple test cases. The first line contains their number $t$ ` +
				`($1 \le t \le 10^4$). The descriptions follow.
				The first line of each test case contains an integer $n$ ($2 \le n \le 2 \cdot 10^5$) — the number ` +
				`of jars.
				The second line contains $n$ integers $a_1, a_2, \dots, a_n$ ($0 \le a_i < 2^{30}$) — the weights.
				It is guaranteed that the sum of $n$ over all test cases does not exceed $200\,000$.`,
			sample: "2|2|0 5|3|1 1 7", want: "cases t 1..10^4|  n 2..2e5|  a[n] 0..2^30-1|sum n <= 2e5"},
		{name: "t lines are the cases",
			input: cases +
				`Then $t$ lines follow, each containing two integers $l$ and $r$ ($1 \le l < r \le 10^{18}$).`,
			sample: "2|1 2|3 9", want: "cases t 1..9|  l 1..10^18-1, r l+1..10^18"},
		{name: "a case described as so many lines",
			input: cases + `Each test case consists of two lines:
				the first line contains one integer $n$ ($1 \le n \le 9$);
				the second line contains $2n$ integers $b_1, \ldots, b_{2n}$ ($|b_i| \le 7$).`,
			sample: "1|1|-7 3", want: "cases t 1..9|  n 1..9|  b[2*n] -7..7"},
		{name: "blank line before each case",
			input: cases + `There is an empty line before each test case. Each test case consists of one integer ` +
				`$x$ ($0 \le x \le 5$).`,
			sample: "2||1||2", want: "cases t 1..9|  blank|  x 0..5"},
		{name: "rows announced and then described",
			input: size + `Then $n$ lines follow. The $i$-th of them contains two integers $l_i$ and $r_i$ ` +
				`($1 \le l_i \le r_i \le n$).`,
			sample: "2|1 2|2 2", want: "n 1..50|repeat n|  l 1..n, r l..n"},
		{name: "a row with no known head",
			input: size + `The next $n$ lines describe the kites. Kite $i$ is characterised with two integers $h_i$ ` +
				`and $w_i$ ($1 \le h_i, w_i \le 9$).`,
			sample: "2|1 2|2 2", want: "n 1..50|repeat n|  h 1..9, w 1..9"},
		{name: "a row with its own length",
			input: size + `Each of the next $n$ lines contains an integer $k$ ($0 \le k \le 5$), followed by $k$ ` +
				`distinct integers from $1$ to $n$.`,
			sample: "2|2 1 2|1 2", want: "n 1..50|repeat n|  k 0..5, a[k] 1..n distinct"},
		{name: "a row continued in the next sentence",
			input: size +
				`The next $n$ lines describe the shelves. Each starts with an integer $k_i$ ($1 \le k_i \le 5$). ` +
				`Then $k_i$ integers follow: $b_1, \ldots, b_{k_i}$ ($1 \le b_j \le 9$).`,
			sample: "2|2 1 2|1 2", want: "n 1..50|repeat n|  k 1..5, b[k] 1..9"},
		{name: "records of two lines",
			input: size + `The next $2n$ lines describe the bags. The first line of a bag contains an integer $k$ ` +
				`($1 \le k \le 5$). ` +
				`The second line contains $k$ integers $b_i$ ($1 \le b_i \le 9$).`,
			sample: "2|2|1 2|1|2", want: "n 1..50|repeat n|  k 1..5|  b[k] 1..9"},
		{name: "matrix",
			input: `The first line contains $n$ and $m$ ($1 \le n, m \le 9$). ` +
				`The $i$-th of the following $n$ lines contains $m$ integers $a_{i1}, a_{i2}, \ldots, a_{im}$ ` +
				`($0 \le a_{ij} \le 1$).`,
			sample: "2 3|1 0 1|0 0 0", want: "n 1..9, m 1..9|repeat n|  a[m] 0..1"},
		{name: "grid",
			input: `The first line contains $n$ and $m$ ($1 \le n, m \le 9$). Each of the next $n$ lines contains ` +
				`$m$ characters. ` +
				`Each character is either '.' or '#'.`,
			sample: "2 3|.#.|...", want: `n 1..9, m 1..9|repeat n|  s[m] "#."`},
		{name: "a grid that is only named",
			input: `The first line contains $n$ and $m$ ($1 \le n, m \le 9$). The next $n$ lines describe the maze. ` +
				`A dot '.' denotes a free cell, and '#' denotes a wall.`,
			sample: "2 3|.#.|...", want: `n 1..9, m 1..9|repeat n|  s[m] "#."`},
		{name: "one of n numbers on each of n lines",
			input:  size + `The next $n$ lines contain $n$ integers $a_i$ ($1 \le a_i \le 9$).`,
			sample: "2|4|5", want: "n 1..50|repeat n|  a 1..9"},
		{name: "two lines for two strings",
			input: size + `The next two lines contain the strings $a$ and $b$, each of length $n$, consisting of ` +
				`lowercase Latin letters.`,
			sample: "2|ab|cd", want: `n 1..50|a[n] "a-z"|b[n] "a-z"`},
		{name: "letters with spaces",
			input:  size + `The second line contains $n$ characters, each either $\texttt{L}$ or $\texttt{R}$.`,
			sample: "3|L R L", want: `n 1..50|s[n] {"L","R"}`},
		{name: "names found in the bounds",
			input:  size + `The second line contains $n$ integers ($1 \le h_i \le 9$) — the heights.`,
			sample: "2|4 5", want: "n 1..50|h[n] 1..9"},
		{name: "a description is not a field",
			input: `The first line contains an integer $n$ ($1 \le n \le 9$), the size of array $a$. The next line ` +
				`contains $a_1, \ldots, a_n$ ($1 \le a_i \le 9$).`,
			sample: "2|4 5", want: "n 1..9|a[n] 1..9"},
		{name: "fields with descriptions between them",
			input: `The only line contains two integers: $w$ ($1 \le w \le 9$) — the width, and $h$ ` +
				`($2 \le h \le 8$) — the height.`,
			sample: "4 5", want: "w 1..9, h 2..8"},
		{name: "a defined length",
			input:  `The only line contains a string $s$ of length $n$ ($2 \le n \le 70$) consisting of digits.`,
			sample: "0451", want: `s "0-9" length 2..70`},
		{name: "a defined count",
			input: `The first line contains an integer $k$ ($1 \le k \le 5$). Let $n = 2^k$. The second line ` +
				`contains $n$ integers $a_i$ ($0 \le a_i < n$).`,
			sample: "1|0 1", want: "k 1..5|a[2^k] 0..2^k-1"},
		{name: "queries of several forms",
			input: size + `Each of the next $n$ lines contains a query of one of two types:
				$\texttt{+ x}$ ($1 \le x \le 9$) — add $x$;
				$\texttt{? l r}$ ($1 \le l \le r \le n$) — ask.`,
			sample: "2|+ 3|? 1 2", want: `n 1..50|repeat n|  either|    "+", x 1..9|  or|    "?", l 1..n, r l..n`},
		{name: "queries given in the story",
			story:  "Process the requests:\n$1$ $x$ ($1 \\le x \\le 9$) — add $x$;\n$2$ — print the sum.",
			input:  size + `The next $n$ lines contain the queries in the format described above.`,
			sample: "2|1 3|2", want: `n 1..50|repeat n|  either|    "1", x 1..9|  or|    "2"`},
		{name: "queries told apart by a condition",
			input: size + `Each of the next $n$ lines starts with an integer $c$ ($1 \le c \le 2$).
				If $c = 1$, then an integer $x$ ($1 \le x \le 9$) follows.
				If $c = 2$, then two integers $l$ and $r$ ($1 \le l \le r \le n$) follow.
				It is guaranteed that there is at least one query of the second type.`,
			sample: "2|1 3|2 1 2",
			want:   `n 1..50|repeat n|  either|    "1", x 1..9|  or|    "2", l 1..n, r l..n|require sum(l) >= 1`},
		{name: "the format for hacks is another input",
			input:  pair + "\nHack format\nThe first line should contain $k$ ($1 \\le k \\le 3$).",
			sample: "1 2", want: "x 1..99, y 1..99"},
	})
}

// Each of these has misled a simpler reader of statements.
func TestTraps(t *testing.T) {
	runExamples(t, []example{
		{name: "the guarantee is in the story",
			story: `There is a hidden array $b$. It is guaranteed that the given values come from such an array.`,
			input: array, sample: "2|4 5", ignored: "come from such an array"},
		{name: "the guarantee is in the output section",
			input: array, output: `Print the array. It is guaranteed that the answer exists.`, sample: "2|4 5",
			ignored: "the answer exists"},
		{name: "a sum that is not bounded",
			input: cases + `Each test case contains an integer $n$ ($1 \le n \le 50$). Note that the sum of $n$ ` +
				`over all test cases is not bounded.`,
			sample: "2|4|5", want: "cases t 1..9|  n 1..50"},
		{name: "each test case, with no t",
			input: `The first line of each test case contains an integer $q$ ($1 \le q \le 9$) — the number of ` +
				`moves. The next $q$ lines contain an integer $x$ ($1 \le x \le 9$) each.`,
			sample: "2|4|5", want: "q 1..9|repeat q|  x 1..9"},
		{name: "the first line means each case's",
			input: cases + `The first line contains an integer $n$ ($1 \le n \le 9$). The second line contains $n$ ` +
				`integers $a_i$ ($1 \le a_i \le 9$).`,
			sample: "2|1|5|2|1 1", want: "cases t 1..9|  n 1..9|  a[n] 1..9"},
		{name: "a permutation in the output",
			story:  `You are given $n$. Find a permutation of length $n$.`,
			output: `Print a permutation of $n$ distinct numbers.`,
			input:  `The only line contains $n$ ($1 \le n \le 9$) — the length of the permutation.`, sample: "3",
			want: "n 1..9"},
		{name: "a permutation with holes",
			story: `You are given a permutation in which some elements were erased.`,
			input: size +
				`The second line contains $n$ integers $p_1, \ldots, p_n$ ($1 \le p_i \le n$ or $p_i = -1$).`,
			sample: "3|-1 2 -1", want: "n 1..50|p[n] -1..n nonzero holes -1"},
		{name: "distinct values with holes",
			story: `Each of the $n$ doors has a number, and all the numbers are distinct.`,
			input: size + `The second line contains $n$ integers $p_i$ ($0 \le p_i \le n$) — the number, or $0$ if ` +
				`it is missing.`,
			sample: "3|0 2 0", want: "n 1..50|p[n] 0..n holes 0"},
		{name: "t is a string",
			input: cases + `The only line of each test case contains a string $t$ ($1 \le |t| \le 8$) ` +
				`of lowercase letters.`, sample: "1|abc",
			want: `cases t 1..9|  t_2 "a-z" length 1..8`},
		{name: "t is the type of a query",
			input: size + `Each of the next $n$ lines contains two integers $t_i$ and $v_i$ ($t_i \in \{1, 2\}$, ` +
				`$0 \le v_i \le 9$).`,
			sample: "2|1 0|2 9", want: "n 1..50|repeat n|  t 1..2, v 0..9"},
		{name: "a bound that is a picture",
			input: `The only line contains an integer $n$ ($1 \le n \le 9$, [image]).`, sample: "3",
			ignored: "[image]"},
	})
}

func TestLinesThatAreSpokenOfTwice(t *testing.T) {
	const bits = `n 1..50|repeat n|  s[n] "01"`
	runExamples(t, []example{
		{name: "a legend after a string", sample: "2|01|11", want: bits,
			input: size + `Each of the next $n$ lines is a string of size $n$ characters: the symbol '1' marks ` +
				`a coin, the symbol '0' — a hole.`},
		{name: "one character stands for its line", sample: "2|01|11", want: bits,
			input: size + `The next $n$ lines define the plan: the $j$-th character in the $i$-th line is $1$ for a ` +
				`coin and $0$ for a hole.`},
		{name: "the first and the second row", sample: "3|010|110", want: `n 1..50|repeat 2|  s[n] "01"`,
			input: size + `Then two lines follow, denoting the first and the second row of the shelf. These lines ` +
				`contain $n$ characters each, where '0' denotes a gap and '1' denotes a book.`},
	})
}
