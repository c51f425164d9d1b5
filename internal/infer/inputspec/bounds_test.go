package inputspec

import "testing"

const twoCounts = `The first line contains two integers $n$ and $q$ ($1 \le n, q \le 50$). `

func TestLayoutByBounds(t *testing.T) {
	runExamples(t, []example{
		{name: "a name after a description", sample: "2 7", want: "n 1..50, h 1..9",
			input: `The line contains integers $n$ ($1 \le n \le 50$) — number of bees ` +
				`and $h$ ($1 \le h \le 9$) — hives.`},
		{name: "a plural for one number", sample: "2|4 5", want: "n 1..50|a[n] 1..9",
			input: `The first line contains integers $n$ ($1 \le n \le 50$). ` +
				`The second line contains integer sequence $a_1, \ldots, a_n$ ($1 \le a_i \le 9$).`},
		{name: "rows that are never called strings", sample: "2|.x|..", want: `n 1..50|repeat n|  s[n] ".x"`,
			input: size + `Then $n$ lines follow. Each line has length $n$ and contains only characters "." and "x".`},
		{name: "a triangle", sample: "3|1 2|3", want: "n 2..50|repeat n-1|  d[n-i] 1..9",
			input: `The first line contains $n$ ($2 \le n \le 50$). ` +
				`The $i$-th of the next $n-1$ lines contains $n-i$ integers $d_{i,j}$ ($1 \le d_{i,j} \le 9$).`},
		{name: "a row that names the next vertex", sample: "3|1|2", want: "n 1..50|repeat n-1|  p 1..i",
			input: size + `The $i$-th of the next $n-1$ lines contains an integer $p_{i+1}$ ($1 \le p_{i+1} \le i$).`},
		{name: "a count in a description stays", sample: "2|a*", ignored: "at most one",
			input: size + `The second line contains a string $s$ of length $n$, which consists of lowercase letters ` +
				`and at most one joker character '*'.`},
	})
}

func TestRepairsNeedEvidence(t *testing.T) {
	const record = twoCounts + `The next line contains $k$ ($1 \le k \le 9$).`
	runExamples(t, []example{
		{name: "one value on each line", sample: "2|4|5", want: "n 1..50|repeat n|  a 1..9",
			input: size + `After that $n$ integers are given, one per line: $a_1, \ldots, a_n$ ($1 \le a_i \le 9$).`},
		{name: "records with an index", sample: "2 3|4|5|6", want: "n 1..50, q 1..50|repeat q|  k 1..9",
			input: twoCounts + `The next line contains $k_i$ ($1 \le k_i \le 9$).`},
	})
	for name, e := range map[string]example{
		"two counts fit":  {input: twoCounts + `The next line contains $k_i$ ($1 \le k_i \le 9$).`, sample: "2 2|4|5"},
		"a fit by chance": {input: record, sample: "2 3|4|5|6"},
	} {
		if got := Infer(e.problem()); got.Status == Exact {
			t.Errorf("%s: exact with %q", name, got.Text)
		}
	}
}

func TestTypesInProse(t *testing.T) {
	const (
		typed = twoCounts + `Each of the next $q$ lines starts with an integer $t$ ($1 \le t \le 3$). `
		types = "n 1..50, q 1..50|repeat q|  either|    \"1\", x 1..n|  or|    \"2\", l 1..n, r l..n"
		forms = twoCounts + "Each of the next $q$ lines holds a query:\n"
	)
	runExamples(t, []example{
		{name: "two types at once", sample: "5 3|1 2|2 3|3 1 4",
			input: typed + `If $t$ is $1$ or $2$, the rest of the line contains an integer $x$ ($1 \le x \le n$). ` +
				`Otherwise there are two integers $l$ and $r$ ($1 \le l \le r \le n$).`,
			want: `n 1..50, q 1..50|repeat q|  either|    "1", x 1..n|  or|    "2", x 1..n|` +
				`  or|    "3", l 1..n, r l..n`},
		{name: "a type of which nothing is said", sample: "5 3|1 2|2 1 4|3", want: types + `|  or|    "3"`,
			input: typed + `For the first type, an integer $x$ ($1 \le x \le n$) follows. ` +
				`For the second type, integers $l$ and $r$ ($1 \le l \le r \le n$) follow.`},
		{name: "such a type in no sample", sample: "5 2|1 2|2 1 4", ignored: "second type",
			input: typed + `For the first type, an integer $x$ ($1 \le x \le n$) follows. ` +
				`For the second type, integers $l$ and $r$ ($1 \le l \le r \le n$) follow.`},
		{name: "the keyword among the integers", sample: "5 2|1 2|2 1 4", want: types,
			input: forms + `For a query of type $1$, the line contains two integers $1$, $x$ ($1 \le x \le n$). ` +
				`For a query of type $2$, the line contains three integers $2$, $l$, $r$ ($1 \le l \le r \le n$).`},
		{name: "keywords in plain type", sample: "5 2|Put 2|Ask 1",
			input: forms + "Put $x$: a stone ($1 \\le x \\le n$).\nAsk $y$: a question ($1 \\le y \\le n$).",
			want:  `n 1..50, q 1..50|repeat q|  either|    "Put", x 1..n|  or|    "Ask", y 1..n`},
		{name: "a state after a form", sample: "5 2|1 2|2 1 4", ignored: "white",
			input: forms + "$1$ $x$ ($1 \\le x \\le n$). The cell is white.\n$2$ $l$ $r$ ($1 \\le l \\le r \\le n$)."},
		{name: "a promise that ends in its verb", sample: "5 2|1 2|2 1 4", ignored: "room guaranteed",
			input: forms + "$1$ $x$ ($1 \\le x \\le n$) means that you add $x$ (room guaranteed).\n" +
				"$2$ $l$ $r$ ($1 \\le l \\le r \\le n$)."},
		{name: "a form inside a promise", sample: "5 2|1 2|2 1 4", ignored: "at most once",
			input: forms + "$1$ $x$ ($1 \\le x \\le n$).\n$2$ $l$ $r$ ($1 \\le l \\le r \\le n$).\n" +
				`It is guaranteed that the line $\texttt{1 x}$ occurs at most once.`},
		{name: "a single letter", sample: "5 1|2 a", want: `n 1..50, q 1..50|repeat q|  p 1..n, c[1] "a-z"`,
			input: twoCounts + `Each of the next $q$ lines contains $p$ and $c$ ` +
				`($1 \le p \le n$, $c$ is a lowercase letter).`},
	})
}

func TestGlossesAndDefinitions(t *testing.T) {
	runExamples(t, []example{
		{name: "a total is no meaning", sample: "1|2", ignored: "sum",
			input: array + `The sum of the $i$-th row is $a_i$.`},
		{name: "a legend", sample: "2|NS", want: `n 1..50|s[n] "NS"`,
			input: size + "The second line contains a string $s$ of length $n$:\n" +
				"$\\texttt{N}$ (north)\n$\\texttt{S}$ (south)"},
		{name: "a name for a sum", sample: "1|2", want: "cases t 1..9|  n 1..50|sum n <= 99",
			input: cases + size + `Let $N$ be the sum of $n$ over all test cases. It is guaranteed that $N \le 99$.`},
		{name: "the length of a nameless string", sample: "ab", want: `str "a-z" length 2..9`,
			input: `The only line contains a string of length $n$ ($2 \le n \le 9$) of lowercase letters.`},
	})
}

func TestNotations(t *testing.T) {
	var examples []example
	for bounds, want := range map[string]string{
		`$a_i \in [0, 8)$`:                        "0..7",
		`$a_i \in [1; 5]$`:                        "1..5",
		`$a_i \in \{-1, 0, +1\}$`:                 "-1..1",
		`$a_i = 0, 1$`:                            "0..1",
		`$1 \le a_i \le 1e9$`:                     "1..10^9",
		`$1 \le a_i \le$ 10$^9$`:                  "1..10^9",
		`$1 \le a_i \le 2$ $\cdot$ $10^5$`:        "1..2e5",
		`$0 \le a_i \le {n \over 2}$`:             "0..n/2",
		`$0 \le a_i \le {n \choose 2}$`:           "0..n*(n-1)/2",
		`$\forall i: 1 \le a_i \le \boxed{7}$`:    "1..7",
		`$1 \le a_i \le 7$, $a_i \in \mathbb{Z}$`: "1..7",
		`$0 \le a_1 < a_2 < \dots a_n \le 70$`:    "0..70 increasing",
	} {
		sample := "2|1 1"
		if want == "0..70 increasing" {
			sample = "2|1 2"
		}
		examples = append(examples, example{name: bounds, sample: sample, want: "n 1..50|a[n] " + want,
			input: size + `The second line contains $n$ integers $a_1, \ldots, a_n$ (` + bounds + `).`})
	}
	runExamples(t, append(examples,
		example{name: "names", sample: "3 2 1", want: "xmax 1..9, x1 1..xmax, delta 1..9",
			input: `The line contains $x_{max}$, $x1$ and $\delta$ ` +
				`($1 \le x_{max}, \delta \le 9$; $1 \le x1 \le x_{max}$).`},
		example{name: "slips and titles", sample: "2", want: "n 1..9",
			input: `The line cotnains one intger $n$ ($1 \le n \le 9$) — the hats of Dr. Owl at U.F.O. Market.`},
	))
}
