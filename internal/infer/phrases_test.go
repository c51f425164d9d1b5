package infer

import (
	"testing"
)

func TestRelations(t *testing.T) {
	scalars := func(name, bounds, sample, want string) example {
		return example{name: name, input: `The only line contains three integers $n$, $m$ and $k$ ` + bounds + `.`,
			sample: sample, want: want}
	}
	runExamples(t, []example{
		scalars("chains in one formula", `$(1 \leqslant n, m \leq 2.5\cdot10^5, 0 \le k \lt n)$`, "2 1 0",
			"n 1..250000, m 1..250000, k 0..n-1"),
		scalars("a chain against the order of the input", `($1 \le k \le m \le n \le \color{red}{\mathbf{300\,000}}$)`,
			"2 1 1", "n 1..3e5, m 1..n, k 1..m"),
		scalars("min and a fraction", `($2 \le n \le 9$; $1 \le m \le \min(20, \frac{n(n-1)}{2})$; $1 \le 2k \le n$)`,
			"3 1 1",
			"n 2..9, m 1..min(20,n*(n-1)/2), k 1..n/2"),
		scalars("a product", `($1 \le nm \le 10^5$, $|k| \le 5$)`, "3 1 -1",
			"n 1..10^5, m 1..10^5, k -5..5|require 1 <= n*m|require n*m <= 10^5"),
		scalars("unequal inside a chain", `($1 \le n \ne m \le 9$, $k \in \{2, 5\}$)`, "3 1 5",
			"n 1..9, m 1..9, k {2,5}|require n != m"),
		scalars("a bound cut in two", `($1 \le n$, $m \le 9$, $1 \le k \le 3$, $k$ is odd)`, "3 1 1",
			"n 1..9, m 1..9, k 1..3 odd"),
		scalars("the parity of a sum", `($1 \le n, m, k \le 9$, $n + m$ is even)`, "3 1 1",
			"n 1..9, m 1..9, k 1..9|require (n+m)%2 == 0"),
		scalars("a sum does not make a count negative", `($1 \le n \le 9$, $0 \le k \le n$, $0 \le m + k \le 2n$)`,
			"3 0 1",
			"n 1..9, m 0..2*n, k 0..min(n,2*n-m)"),
		{name: "an order as a chain",
			input:  size + `The second line contains $n$ integers $x_i$ ($0 \le x_1 < x_2 < \ldots < x_n \le 99$).`,
			sample: "2|1 2",
			want:   "n 1..50|x[n] 0..99 increasing"},
		{name: "an order between neighbours",
			input: array + `It is guaranteed that $a_i \ge a_{i+1}$ for all $1 \le i < n$.`, sample: "2|2 2",
			want: "n 1..50|a[n] 1..99 nonincreasing"},
		{name: "a special value",
			input:  size + `The second line contains $n$ integers $a_i$ ($a_i = -1$ or $1 \le a_i \le n$).`,
			sample: "2|-1 2", want: "n 1..50|a[n] -1..n nonzero"},
		{name: "parents before children",
			story:  `You are given a rooted tree.`,
			input:  size + `The second line contains $n-1$ integers $p_2, \ldots, p_n$ ($1 \le p_i < i$).`,
			sample: "3|1 1", want: "n 1..50|p[2..n] 1..i-1"},
		{name: "a series",
			input: array + `Additional constraint on the input: $a_1 + a_2 + \dots + a_n \le 500$.`, sample: "2|2 2",
			want: "n 1..50|a[n] 1..99|require sum(a) <= 500"},
		{name: "not both zero",
			input: `The only line contains $a$ and $b$ ($0 \le a, b \le 9$). It is guaranteed that ` +
				`$(a, b) \ne (0, 0)$.`, sample: "0 1",
			want: "a 0..9, b 0..9|require abs(a)+abs(b) > 0"},
		{name: "a number too long for 64 bits",
			input: `The only line contains an integer $n$ ($1 \le n < 10^{100}$).`, sample: "12",
			want: "n digits 1..100"},
		{name: "two long numbers in order", sample: "12 30", ignored: "L <= R",
			input: `The only line contains two integers $L$ and $R$ ($1 \le L \le R < 10^{100}$).`},
		{name: "a long number with its length in use",
			input: `The first line contains an integer $x$ ($1 \le x < 10^{500}$). The second line contains an ` +
				`integer $k$ ($0 \le k < |x|$).`,
			sample: "123|2", want: "x digits 1..500|k 0..len(x)-1"},
		{name: "an index in parentheses",
			input:  size + `The second line contains $n$ integers $g(1), g(2), \ldots, g(n)$ ($-9 \le g(i) \le 9$).`,
			sample: "2|1 -2", want: "n 1..50|g[n] -9..9"},
		{name: "a call is no product", input: array + `It is guaranteed that $a(i+1) \le 500$.`, sample: "2|1 2",
			ignored: "a(i+1)"},
		{name: "symmetry",
			input: size + `Each of the next $n$ lines contains $n$ integers $a_{i,j}$ ($0 \le a_{i,j} \le 9$, ` +
				`$a_{i,j} = a_{j,i}$).`,
			sample: "2|0 1|1 0", want: "n 1..50|repeat n|  a[n] 0..9 symmetric"},
		{name: "across rows", input: points + `It is guaranteed that $x_i \ne y_j$.`, sample: "2|1 2|3 4",
			ignored: "x_i != y_j"},
		{name: "a conditional bound",
			input: size + `Each of the next $n$ lines contains $c$ and $x$ ($1 \le c \le 2$, $1 \le x \le 9$, ` +
				`$x \ne 1$ if $c = 2$).`,
			sample: "2|1 1|2 4", want: "n 1..50|repeat n|  c 1..2, x 1..9|  require abs(x-1)+abs(c-2) > 0"},
		{name: "a bound that the sample breaks", input: array, sample: "2|4 100", ignored: "1 <= a_i <= 99"},
		{name: "no bound at all", input: `The only line contains an integer $n$.`, sample: "7", want: "n 1..7",
			ignored: "No range was found for n"},
	})
}

func TestSums(t *testing.T) {
	const grid = cases + `Each test case contains two integers $n$ and $m$ ($1 \le n, m \le 50$). `
	capped := func(name, sentence, want string) example {
		return example{name: name, input: grid + sentence, sample: "1|2 3",
			want: "cases t 1..9|  n 1..50, m 1..50|" + want}
	}
	runExamples(t, []example{
		capped("two sums", `The sum of $n$ and the sum of $m$ across all tests won't exceed $70$.`,
			"sum n <= 70|sum m <= 70"),
		capped("neither", `It is guaranteed that neither the sum of $n$ nor the sum of $m$ exceeds $70$.`,
			"sum n <= 70|sum m <= 70"),
		capped("respectively", `The sums of $n$ and $m$ over all test cases are at most $70$ and $80$, respectively.`,
			"sum n <= 70|sum m <= 80"),
		capped("as well as", `The sum of $n$ over all test cases is not greater than $70$, as well as the sum of $m$.`,
			"sum n <= 70|sum m <= 70"),
		capped("a product", `It is guaranteed that the sum of $n \times m$ doesn't exceed $3000$ over all test cases.`,
			"sum n*m <= 3000"),
		capped("a square", `It is guaranteed that the sum of values of $n^2$ for all test cases is less than $3001$.`,
			"sum n^2 <= 3000"),
		capped("a formula", `It is guaranteed that $\sum n \le 70$ over all test cases.`, "sum n <= 70"),
		capped("two formulas", `It is guaranteed that $\sum n, \sum m \le 70$.`, "sum n <= 70|sum m <= 70"),
		capped("scope first", `It is guaranteed that over all test cases, the sum of $n + m$ is no more than $200$.`,
			"sum n+m <= 200"),
		capped("scope with t", `The sum of $n$ over all $t$ test cases in a test does not exceed $70$.`, "sum n <= 70"),
		capped("a sign for the verb", `It is guaranteed that the sum of $n$ over all test cases $\le 70$.`,
			"sum n <= 70"),
		capped("two sentences in one", `The sum of $n$ does not exceed $70$, and the same holds for $m$.`,
			"sum n <= 70|sum m <= 70"),
		{name: "lengths",
			input: cases + `Each test case is a string $s$ of lowercase letters. The total length of the strings ` +
				`does not exceed $99$.`,
			sample: "1|ab", want: `cases t 1..9|  s "a-z" length 1..99|sum len(s) <= 99`},
		{name: "a count known by its description",
			input: cases + `The first line of each test case contains $n$ ($1 \le n \le 50$) — the number of kites. ` +
				`The second line contains $n$ integers $a_i$ ($1 \le a_i \le 9$). The total number of kites over all ` +
				`test cases does not exceed $70$.`,
			sample: "1|1|4", want: "cases t 1..9|  n 1..50|  a[n] 1..9|sum n <= 70"},
		{name: "an exact total", input: array + `It is guaranteed that the sum of all $a_i$ is equal to $60$.`,
			sample: "2|20 40",
			want:   "n 1..50|a[n] 1..99|require sum(a) == 60"},
		{name: "an even total", input: array + `It is guaranteed that the sum of all $a_i$ is even.`, sample: "2|21 41",
			want: "n 1..50|a[n] 1..99|require sum(a)%2 == 0"},
		{name: "a sum of maxima",
			input:  cases + array + `The sum of the maximum values of $a_i$ over all test cases does not exceed $200$.`,
			sample: "1|2|20 40", ignored: "maximum values"},
	})
}

func TestStrings(t *testing.T) {
	text := func(name, words, sample, want string) example {
		return example{name: name, input: size + `The second line contains ` + words + `.`, sample: sample,
			want: "n 1..50|" + want}
	}
	runExamples(t, []example{
		text("listed letters", `a string $s$ of $n$ characters $\texttt{a}$, $\texttt{b}$ and/or $\texttt{?}$`, "2|ab",
			`s[n] "?ab"`),
		text("a range of letters", `a string $s$ of length $n$, consisting of uppercase letters from 'A' to 'F'`,
			"2|AB", `s[n] "A-F"`),
		text("two classes", `a string $s$ ($|s| = n$) of lowercase English letters and digits`, "2|a1",
			`s[n] "0-9a-z"`),
		text("zeros and ones", `$n$ characters $s_1s_2 \ldots s_n$ ($s_i \in \{0, 1\}$)`, "2|01", `s[n] "01"`),
		text("a bracket sequence", `a regular bracket sequence $s$ of length $n$`, "2|()", `s[n] "()" balanced`),
		text("a length in words", `a non-empty word of at most $9$ small Latin letters`, "2|abc",
			`s "a-z" length 1..9`),
		text("an unstated length", `the binary string $s$`, "3|011", `s[n] "01"`),
		text("a number of n digits", `an integer $x$ of $n$ digits without leading zeros`, "3|120",
			`x[n] "0-9"|require x[1] != "0"`),
		{name: "a letter must occur", input: binStr + `It is guaranteed that $s$ contains at least one $\texttt{1}$.`,
			sample: "2|01",
			want:   `n 1..50|s[n] "01"|require count(s,"1") >= 1`},
		{name: "a thing must occur",
			input: binStr + `The character $\texttt{1}$ denotes a coin. There is at least one coin.`, sample: "2|11",
			want: `n 1..50|s[n] "01"|require count(s,"1") >= 1`},
		{name: "a fixed letter", input: binStr + `It is guaranteed that $s_1 = \texttt{1}$.`, sample: "2|10",
			want: `n 1..50|s[n] "01"|require s[1] == "1"`},
		{name: "the alphabet is in the story", story: `Robo follows a string of the letters 'U' and 'D'.`,
			input: size + `The second line contains the string $s$ of length $n$.`, sample: "2|UD",
			want: `n 1..50|s[n] "DU"`},
		{name: "the first k letters", sample: "2 2|ab", want: `n 1..26, k 1..26|s[n] "a-z" first k`,
			input: `The first line contains $n$ and $k$ ($1 \le n, k \le 26$). The second line contains a string of ` +
				`length $n$ made of the first $k$ lowercase alphabets.`},
		{name: "a limit on one letter",
			input: binStr + `It is guaranteed that $s$ contains at most $40$ characters '1'.`, sample: "2|01",
			want: `n 1..50|s[n] "01"|require count(s,"1") <= 40`},
		{name: "a letter is in the string",
			input: binStr + `It is guaranteed that the symbol '1' is in the string $s$.`, sample: "2|01",
			ignored: "is in the string"},
	})
}

func TestClaims(t *testing.T) {
	runExamples(t, []example{
		{name: "distinct", input: array + `All $a_i$ are pairwise different.`, sample: "2|4 5",
			want: "n 1..50|a[n] 1..99 distinct"},
		{name: "distinct in the story", story: `Mia has $n$ cards with distinct numbers.`, input: array,
			sample: "2|4 5", want: "n 1..50|a[n] 1..99 distinct"},
		{name: "distinct of something else", story: `Mia has $n$ cards of distinct colours.`, input: array,
			sample: "2|4 4", want: "n 1..50|a[n] 1..99"},
		{name: "not necessarily distinct", input: array + `The numbers are not necessarily distinct.`, sample: "2|4 5",
			want: "n 1..50|a[n] 1..99"},
		{name: "permutation", story: `You are given a permutation $p$.`, input: labels, sample: "2|2 1",
			want: "n 1..50|p[n] permutation"},
		{name: "each value once", input: labels + `Each number from $1$ to $n$ occurs exactly once.`, sample: "2|2 1",
			want: "n 1..50|p[n] permutation"},
		{name: "sorted", story: `You are given an array $a$, sorted in non-descending order.`, input: array,
			sample: "2|4 4", want: "n 1..50|a[n] 1..99 sorted"},
		{name: "even in the story", story: `You are given an even number $x$.`, input: pair, sample: "4 6",
			want: "x 1..99 even, y 1..99"},
		{name: "prime", input: pair + `It is guaranteed that $y$ is a prime.`, sample: "4 7",
			want: "x 1..99, y 1..99 prime"},
		{name: "a multiple", input: pair + `It is guaranteed that $x$ is divisible by $y$.`, sample: "4 2",
			want: "x 1..99, y 1..99|require x%y == 0"},
		{name: "coprime", input: pair + `It is guaranteed that $x$ and $y$ are coprime.`, sample: "4 3",
			want: "x 1..99, y 1..99|require gcd(x,y) == 1"},
		{name: "a power of two", input: pair + `It is guaranteed that $x$ is a power of $2$.`, sample: "4 3",
			want: "x {1,2,4,8,16,32,64}, y 1..99"},
		{name: "a comparison in words", input: pair + `It is guaranteed that $y$ does not exceed $x$.`, sample: "4 3",
			want: "x 1..99, y 1..x"},
		{name: "a relation in the story", story: `It is known that $x \le y$.`, input: pair, sample: "3 4",
			want: "x 1..99, y x..99"},
		{name: "words restated as a formula", input: pair + `The boxes are not alike. That is, $x \ne y$.`,
			sample: "3 4", want: "x 1..99, y 1..99|require x != y"},
		{name: "a positive element",
			input: size + `The second line contains $n$ integers $a_i$ ($0 \le a_i \le 9$). At least one of the ` +
				`$a_i$ is positive.`,
			sample: "2|0 1", want: "n 1..50|a[n] 0..9|require max(a) > 0"},
		{name: "distinct points", input: points + `No two points coincide.`, sample: "2|1 1|1 2",
			want: "n 1..50|repeat n distinct|  x 0..99, y 0..99"},
		{name: "one column is the position", sample: "2|1 5|2 5", want: "n 1..50|repeat n|  x 1..99 distinct, c 1..9",
			input: size + `Each of the next $n$ lines contains a position $x_i$ and a cost $c_i$ ` +
				`($1 \le x_i \le 99$, $1 \le c_i \le 9$). All positions are distinct.`},
		{name: "distinct across columns", input: points + `All $x_i$ and $y_i$ are distinct.`, sample: "2|1 2|3 4",
			want: "n 1..50|repeat n|  xy[2] 0..99 all-distinct"},
		{name: "an assumption is no permission",
			input: points + `You can assume that no three points coincide or lie on a line.`, sample: "2|1 2|3 4",
			ignored: "no three"},
		{name: "convex in the story", story: `You are given a convex polygon with $n$ vertices.`, input: points,
			sample: "3|0 0|3 0|0 3", ignored: "convex"},
		{name: "an unknown sentence", input: array + `The array is a zigzag.`, sample: "2|4 5",
			ignored: "The array is a zigzag."},
		{name: "a promise that follows from the bounds", input: array, sample: "2|4 5", want: "n 1..50|a[n] 1..99",
			output: `It is guaranteed that under the given constraints an answer exists.`},
	})
}

func TestGraphs(t *testing.T) {
	const head = "n 2..50, m 1..99|"
	runExamples(t, []example{
		{name: "tree", input: branches + `It is guaranteed that these edges form a tree.`, sample: "3|1 2|3 2",
			want: "n 1..50|tree n"},
		{name: "a tree by its paths", input: branches + `There is exactly one path between any two cities.`,
			sample: "3|1 2|3 2", want: "n 1..50|tree n"},
		{name: "parents in any order", story: `You are given a tree rooted at vertex $1$.`, sample: "3|3 1",
			want: "n 1..50|p[2..n] 1..n tree",
			input: size +
				`The second line contains $n-1$ integers $p_2, \ldots, p_n$ ($1 \le p_i \le n$) — the parents.`},
		{name: "a tree in an unknown form", story: `You are given a tree with $n$ vertices.`, sample: "3|0 1 1",
			ignored: "a tree",
			input:   size + `The second line contains $n$ integers $p_i$ ($0 \le p_i \le n$).`},
		{name: "simple unless told otherwise", input: edges, sample: "4 1|1 2", want: head + "graph n m"},
		{name: "connected and simple", input: edges + `The graph is connected and has no loops or multiple edges.`,
			sample: "3 2|1 2|2 3", want: head + "graph n m connected"},
		{name: "reachable", input: edges + `It is possible to get from any town to any other.`, sample: "3 2|1 2|2 3",
			want: head + "graph n m connected"},
		{name: "loops allowed", input: edges + `The graph may contain self-loops and multiple edges.`,
			sample: "4 1|1 2", want: head + "graph n m loops multi"},
		{name: "repeated pairs", input: edges + `Note that pairs can be repeated.`, sample: "4 1|1 2",
			want: head + "graph n m multi"},
		{name: "repeated weights", input: edges + `Note that numbers can be repeated.`, sample: "4 1|1 2",
			want: head + "graph n m"},
		{name: "a loop in the sample", input: edges, sample: "4 1|2 2", want: head + "graph n m loops"},
		{name: "directed and acyclic", story: `You are given a directed acyclic graph.`, input: edges,
			sample: "4 1|1 2", want: head + "graph n m directed acyclic"},
		{name: "one edge to an ordered pair", story: `The roads are one-way.`, sample: "4 2|1 2|2 1",
			want:  head + "graph n m directed",
			input: edges + `Between each ordered pair of cities there is at most one road.`},
		{name: "strongly connected", story: `The graph is directed.`, sample: "2 2|1 2|2 1", ignored: "any other",
			input: edges + `It is possible to get from any town to any other.`},
	})
}
