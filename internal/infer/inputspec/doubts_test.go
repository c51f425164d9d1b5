package inputspec

import "testing"

func TestDistinctInDoubt(t *testing.T) {
	const (
		spots = `The first line contains two integers $S_x$ and $S_y$ ($-9 \le S_x, S_y \le 9$). ` +
			`The second line contains two integers $T_x$ and $T_y$ ($-9 \le T_x, T_y \le 9$). `
		triples = `The first line contains integers $n$ and $m$ ($3 \le n \le 50$, $1 \le m \le 20$). ` +
			`Each of the next $m$ lines contains three integers $a_i$, $b_i$, $c_i$ ($1 \le a_i, b_i, c_i \le n$). `
		ages   = size + `The second line contains $n$ distinct integers $a_1, \ldots, a_n$ ($1 \le a_i \le 99$). `
		scores = `The third line contains $n$ integers $b_1, \ldots, b_n$ ($1 \le b_i \le 99$). `
	)
	runExamples(t, []example{
		{name: "points by name", input: spots + `The points $S$ and $T$ are different.`,
			sample: "1 2|3 4", ignored: "are different"},
		{name: "a point outside the input", input: pair + `The points $O$, $x$ and $y$ are different.`,
			sample: "1 2", ignored: "are different"},
		{name: "points on a line", input: pair + `The points $x$ and $y$ are different.`, sample: "1 2"},
		{name: "a row or its columns", story: `A rule consists of $3$ distinct integers, $a$, $b$, and $c$.`,
			input: triples, sample: "5 2|1 2 3|2 4 5", ignored: "A rule consists"},
		{name: "a row, as the columns have ties", story: `A rule consists of $3$ distinct integers, $a$, $b$, and $c$.`,
			input: triples, sample: "5 3|1 2 3|1 2 4|2 1 4", ignored: "A rule consists"},
		{name: "a tree's definition gives no graph", story: `A tree is a connected graph without cycles.`,
			input: triples, sample: "5 2|1 2 3|2 4 5",
			want: "n 3..50, m 1..20|repeat m|  a 1..n, b 1..n, c 1..n"},
		{name: "one list is distinct already", story: `All $n$ ages in the club are different.`,
			input: ages + scores, sample: "3|1 2 3|4 6 5", ignored: "ages in the club"},
		{name: "the other list has ties", story: `All $n$ ages in the club are different.`,
			input: ages + scores, sample: "3|1 2 3|4 4 5"},
		{name: "an order with ties", story: `There are $n$ unique toys.`,
			input: size + `The second line contains $n$ integers $c_1, \ldots, c_n$ ` +
				`($1 \le c_1 \le c_2 \le \ldots \le c_n \le 99$).`,
			sample: "3|1 2 5", ignored: "unique toys"},
	})
}
