package inputspec

import "testing"

func TestOneListAgainstAnother(t *testing.T) {
	const (
		words = size + `The second line contains a string $s$ of $n$ lowercase Latin letters. ` +
			`The third line contains a string $t$ of $n$ lowercase Latin letters. `
		arrays = array + `The third line contains $n$ integers $b_1, \ldots, b_n$ ($1 \le b_i \le 99$). `
		s, a   = `n 1..50|s[n] "a-z"|t[n] "a-z" `, "n 1..50|a[n] 1..99"
	)
	runExamples(t, []example{
		{name: "in the other order", input: words + `It is guaranteed that $t$ is lexicographically less than $s$.`,
			sample: "2|ba|ab", ignored: "less than"},
		{name: "different", input: words + `The given strings are different.`, sample: "2|ba|ab", want: s + "unlike s"},
		{name: "different in the description", sample: "2|ba ab", want: `n 1..50|s[n] "a-z", t[n] "a-z" unlike s`,
			input: size + `The second line contains two distinct strings $s$ and $t$, each of $n$ lowercase letters.`},
		{name: "different, with no names", sample: "2|ba ab", want: `n 1..50|s[n] "a-z", s_2[n] "a-z" unlike s`,
			input: size + `The second line contains two different strings, each of $n$ lowercase letters.`},
		{name: "different by a formula", input: words + `It is guaranteed that $s \ne t$.`, sample: "2|ba|ab",
			want: s + "unlike s"},
		{name: "a subsequence", input: words + `It is guaranteed that $t$ is a subsequence of $s$.`, sample: "2|ab|ab",
			want: s + "subsequence s"},
		{name: "no shared letter", input: words + `The strings $s$ and $t$ have no letter in common.`,
			sample: "2|ab|cc", want: s + "outside s"},
		{name: "rearranged", input: arrays + `It is guaranteed that $a$ is a rearrangement of $b$.`,
			sample: "2|1 2|2 1", want: a + "|b[n] 1..99 rearranges a"},
		{name: "all apart", input: arrays + `The numbers $a_1, \ldots, a_n, b_1, \ldots, b_n$ are all distinct.`,
			sample: "2|1 2|3 4", want: a + " distinct|b[n] 1..99 distinct outside a"},
		{name: "each distinct", input: arrays + `The numbers $a_i$ and $b_i$ are distinct.`, sample: "2|1 2|2 1",
			want: a + " distinct|b[n] 1..99 distinct"},
		{name: "two columns apart", sample: "2|1 2|3 4", want: "n 1..50|repeat n|  xy[2] 0..99 all-distinct",
			input: points + `The numbers $x_1, \ldots, x_n, y_1, \ldots, y_n$ are all distinct.`},
	})
}

func TestCellsAndPoints(t *testing.T) {
	const (
		grid = size + `Each of the next $n$ lines contains a string $s$ of length $n$, consisting of the ` +
			`characters '.' and '#'. `
		table = size + `Each of the next $n$ lines contains $n$ integers $a_{i,1}, \ldots, a_{i,n}$ ` +
			`($0 \le a_{i,j} \le 9$). `
		symmetric = "n 1..50|repeat n|  a[n] 0..9 symmetric"
	)
	place := func(a, b string) string {
		return `The last line contains $` + a + `$ and $` + b + `$ ($1 \le ` + a + `, ` + b + ` \le n$). `
	}
	runExamples(t, []example{
		{name: "corners", input: grid + `The cells $(1, 1)$ and $(n, n)$ are free.`, sample: "2|.#|#.",
			want: `n 1..50|repeat n|  s[n] "#."|require s[1] == "."|require s[len(s)] == "."`},
		{name: "another cell", input: grid + `The cell $(1, 2)$ is free.`, sample: "2|..|#.", ignored: "free"},
		{name: "either may be the row", input: grid + place("x", "y") + `The cell $(x, y)$ is free.`,
			sample: "2|#.|.#|1 2", ignored: "free"},
		{name: "a word that the legend lacks", sample: "2|#.|.#", ignored: "reachable",
			input: grid + `Here '#' denotes a stone and '.' denotes sand. The cell $(1, 1)$ is reachable.`},
		{name: "a mirrored table", input: table + `It is guaranteed that $a_{i,j} = a_{j,i}$.`, sample: "2|0 1|1 0",
			want: symmetric},
		{name: "a symmetric table", input: table + `The matrix is symmetric.`, sample: "2|0 1|1 0", want: symmetric},
		{name: "a diagonal in the story", story: `The diagonal of the table holds only marks.`, input: grid,
			sample: "2|#.|.#", ignored: "diagonal"},
		{name: "a point left out", input: points + `The point $(0, 0)$ does not contain a tree.`, sample: "1|0 1",
			want: "n 1..50|repeat n|  x 0..99, y 0..99|  require abs(x)+abs(y) > 0"},
		{name: "one column of a table", sample: "2|0 9", want: "n 1..50|b[n] 0..99",
			input: size + `The second line contains $n$ integers $b_{1,n}, \ldots, b_{n,n}$ ($0 \le b_{i,n} \le 99$).`},
	})
}

func TestDigitsAndCodes(t *testing.T) {
	runExamples(t, []example{
		{name: "a long number", sample: "2|10", want: `n 1..50|x[n] "0-9"|require x[1] != "0"`,
			input: size + `The second line contains an integer $x$. ` +
				`It is guaranteed that $x$ has exactly $n$ digits and has no leading zeros.`},
		{name: "a range of digits", sample: "2|02", want: `n 1..50|s[n] "012"`,
			input: size + `The second line contains a string $s$ of $n$ characters ($0 \le s_i \le 2$).`},
		{name: "characters outside the formula", sample: "2|01", want: `n 1..50|s[n] "01"`,
			input: size + `The second line contains a string $s$ of length $n$ ($s_i \in$ {'0', '1'}).`},
		{name: "said again in parentheses", sample: "2|1 2", want: "n 1..50|a[n] 1..99 increasing",
			input: array + `The road climbs without rest (that is, $a_i < a_{i+1}$).`},
		{name: "not all zeros", sample: "2|02", want: `n 1..50|s[n] "0-9"|require count(s,"1-9") >= 1`,
			input: size + `The second line contains a string $s$ of $n$ digits. At least one digit is not zero.`},
		{name: "codes", sample: "2|0 1", want: "n 1..50|c[n] 0..1",
			input: size + `The second line contains $n$ integers $c_i$, where $0$ means red and $1$ means blue.`},
		{name: "a code that no sample has", sample: "2|0 1", ignored: "No range",
			input: size + `The second line contains $n$ integers $c_i$: $0$ is red, $1$ is blue and $2$ is green.`},
		{name: "a reminder", input: array + `Remember that a shop sells only bread.`, sample: "1|1"},
		{name: "a reminder that binds", input: array + `Remember that the polygon is convex.`, sample: "1|1",
			ignored: "convex"},
		{name: "a definition", story: `A team is a group such that no two of its members quarrel.`, input: array,
			sample: "1|1"},
		{name: "a definition of what is given", input: array, sample: "1|1", ignored: "quarrel",
			story: `A team is a group such that no two of its members quarrel. You are given a team.`},
	})
}
