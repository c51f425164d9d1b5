package inputspec

import "testing"

const (
	triple = `The only line contains three integers $a$, $b$ and $c$ ($0 \le a, b, c \le 99$). `
	spans  = size + `Each of the next $n$ lines contains two integers $l_i$ and $r_i$ ($1 \le l_i \le r_i \le 99$). `
	stones = size + `Each of the next $n$ lines contains three integers $x_i$, $y_i$ and $w_i$ ` +
		`($0 \le x_i, y_i, w_i \le 99$) — the coordinates and the weight of the $i$-th stone. `
	twoArrays = array + `The third line contains $n$ integers $b_1, \ldots, b_n$ ($1 \le b_i \le 99$). `
)

func TestFormulasForSomeCases(t *testing.T) {
	const (
		abc     = "a 0..99, b 0..99, c 0..99|require "
		changes = `The first line contains integers $n$, $m$ and $q$ ($1 \le n, m, q \le 50$). ` +
			`Each of the next $q$ lines contains two integers $t$ and $k$ `
		byType = "n 1..50, m 1..50, q 1..50|repeat q|  t 1..2, k 1..max(n,m)|  require t != 1 or k <= n|  require "
	)
	runExamples(t, []example{
		{name: "a bound for each type", sample: "1 2 2|1 1|2 2", want: byType + "t != 2 or k <= m",
			input: changes + `($1 \le t \le 2$; $1 \le k \le n$ for $t = 1$, $1 \le k \le m$ for $t = 2$).`},
		{name: "otherwise", sample: "1 2 2|1 1|2 2", want: byType + "t == 1 or k <= m",
			input: changes + `($1 \le t \le 2$, if $t = 1$, then $1 \le k \le n$, otherwise $1 \le k \le m$).`},
		{name: "an implication", input: triple + `It is guaranteed that if $a = 0$, then $b = 0$.`, sample: "1 2 3",
			want: abc + "a != 0 or b == 0"},
		{name: "a guard in words", input: triple + `It is guaranteed that $b > 0$ if the door is shut.`,
			sample: "1 2 3", ignored: "door"},
	})
}

func TestOneRowAgainstTheNext(t *testing.T) {
	const apart = "n 1..50|repeat n|  l 1..99 increasing, r l..99|require r[i] < l[i+1]"
	runExamples(t, []example{
		{name: "a formula", input: spans + `It is guaranteed that $l_{i+1} > r_i$.`, sample: "2|1 2|4 5", want: apart},
		{name: "in any order", input: spans + `No two segments intersect.`, sample: "2|4 5|1 2", ignored: "intersect"},
		{name: "two rows on", input: spans + `It is guaranteed that $r_i < l_{i+2}$.`, sample: "2|1 2|4 5",
			ignored: "l_{i+2}"},
		{name: "a column named like a size", sample: "2 5|1|4", want: "n 1..50, h 1..50|repeat n|  h_2 0..h-1",
			input: `The first line contains integers $n$ and $h$ ($1 \le n, h \le 50$). ` +
				`Each of the next $n$ lines contains an integer $h_i$ ($0 \le h_i < h$).`},
	})
}

func TestWhatNoTwoShare(t *testing.T) {
	const (
		sample  = "2|1 2 3|2 4 5"
		byPlace = "n 1..50|repeat n distinct x y|  x 0..99, y 0..99, w 0..99"
		heavy   = "n 1..50|repeat n|  x 0..99, y 0..99, w 0..99 "
	)
	runExamples(t, []example{
		{name: "a place", input: stones + `No two stones lie at the same point.`, sample: sample, want: byPlace},
		{name: "a gloss", input: stones + `No two stones have the same weight.`,
			sample: sample, want: heavy + "distinct"},
		{name: "a noun", input: stones + `All weights are different.`, sample: sample, want: heavy + "distinct"},
		{name: "an order", input: stones + `The stones are sorted by weight in increasing order.`, sample: sample,
			want: heavy + "increasing"},
		{name: "something computed", input: stones + `No two stones have the same distance.`, sample: sample,
			ignored: "distance"},
		{name: "a point of a segment", input: spans + `No two segments share the same point.`, sample: "2|1 2|4 5",
			ignored: "same point"},
		{name: "two blocks of points", sample: "1|1 2|3 4", ignored: "distinct",
			input: points + `Each of the next $n$ lines contains two integers $x_i$ and $y_i$
				($0 \le x_i, y_i \le 99$). ` +
				`All points are distinct.`},
		{name: "two lists counted together", input: twoArrays + `All $2n$ numbers are distinct.`, sample: "2|1 2|3 4",
			want: "n 1..50|a[n] 1..99 distinct|b[n] 1..99 distinct outside a"},
		{name: "few kinds", input: array + `The array has at most $3$ distinct values.`, sample: "2|1 2",
			want: "n 1..50|a[n] 1..99 kinds 3"},
		{name: "versions", story: `You are given two different versions.`, input: array, sample: "2|1 2",
			want: "n 1..50|a[n] 1..99"},
	})
}

func TestShapesOfGraphs(t *testing.T) {
	const (
		path    = "3 2|1 2|2 3"
		graph   = "n 2..50, m 1..99|graph n m"
		oneWay  = `You are given a directed graph.`
		parents = size + `The second line contains $n$ integers $p_1, \ldots, p_n$ ($0 \le p_i \le n$). `
	)
	runExamples(t, []example{
		{name: "several properties", sample: path, want: graph + " multi connected",
			input: edges + `The graph is connected, has no loops, but it may contain multiple edges.`},
		{name: "and one more", sample: path, ignored: "planar",
			input: edges + `The graph is connected, has no loops, and is planar.`},
		{name: "ordered pairs", story: oneWay, sample: path, want: graph + " directed",
			input: edges + `For each pair of vertices $(u, v)$ there is at most one edge from $u$ to $v$.`},
		{name: "one edge to a pair in the story", story: oneWay + ` No two edges join the same two vertices.`,
			input: edges, sample: path, want: graph},
		{name: "one path", input: edges + `There is at most one path between any two vertices.`, sample: path,
			ignored: "one path"},
		{name: "from the first vertex", story: oneWay, sample: path, want: graph + " directed rooted",
			input: edges + `Each vertex is reachable from vertex $1$.`},
		{name: "from the first vertex in the story", input: edges, sample: path, want: graph + " directed rooted",
			story: `You are given a directed graph in which each vertex is reachable from vertex $1$.`},
		{name: "a matching", input: edges + `No two edges have the same endpoint.`, sample: "4 2|1 2|3 4",
			ignored: "endpoint"},
		{name: "from every vertex", story: oneWay, sample: "2 2|1 2|2 1", ignored: "reachable",
			input: edges + `Each vertex is reachable from any other vertex.`},
		{name: "pairs that are no edges", sample: path, want: graph,
			input: `The first line contains integers $n$ and $m$
				($2 \le n \le 50$, $1 \le m \le 99$). Each of the next ` +
				`$m$ lines contains two teams $u$ and $v$ ($1 \le u, v \le n$, $u \ne v$). ` +
				`Each unordered pair of teams appears at most once.`},
		{name: "binary", input: branches + `The edges form a binary tree rooted at $1$.`, sample: "3|1 2|2 3",
			want: "n 1..50|tree n binary"},
		{name: "binary from another root", input: branches + `The edges form a binary tree rooted at $2$.`,
			sample: "3|1 2|2 3", ignored: "binary"},
	})
}

func TestTotalsAndCounts(t *testing.T) {
	const (
		a    = "n 1..50|a[n] 1..99|require "
		s    = `n 1..50|s[n] "01"|require `
		each = "cases t 1..9|  n 1..50|  a[n] 1..99|sum "
	)
	runExamples(t, []example{
		{name: "both sides", input: array + `The sum of all $a_i$ is at least $2$ and does not exceed $500$.`,
			sample: "2|1 2", want: a + "sum(a) >= 2|require sum(a) <= 500"},
		{name: "a name for a sum", sample: "1|1|1", want: each + "n <= 200",
			input: cases + array + `Let $N$ be the sum of $n$ over all test cases. It is guaranteed that $N \le 200$.`},
		{name: "the last element", sample: "1|1|1", want: each + "a[n] <= 200",
			input: cases + array + `The sum of $a_n$ over all test cases does not exceed $200$.`},
		{name: "the greatest", input: array + `It is guaranteed that $\max(a_1, \ldots, a_n) \ge n$.`, sample: "2|1 2",
			want: a + "n <= max(a)"},
		{name: "a value", input: array + `It is guaranteed that $1$ appears exactly once in $a$.`, sample: "2|1 2",
			want: a + "count(a,1) == 1"},
		{name: "an even count of something else", input: binStr + `The number of blocks in $s$ is even.`,
			sample: "2|01", ignored: "blocks"},
	})
}
