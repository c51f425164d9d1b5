package inputspec

import "testing"

func TestBoundsOfOneTypeOfRow(t *testing.T) {
	const rows = size + `Then $n$ lines follow, each of which contains two integers $k_i$, $w_i$. `
	runExamples(t, []example{
		{name: "the types differ", sample: "2|1 3|2 4",
			want: "n 1..50|repeat n|  k 1..2, w 1..500|  require k != 1 or w <= 7",
			input: rows + `If $k_i = 1$, then the cook pours $w_i$ ($1 \le w_i \le 7$). ` +
				`If $k_i = 2$, then the cook tastes $w_i$ ($1 \le w_i \le 500$).`},
		{name: "the types are told in words", sample: "2|1 3|2 4", ignored: "pours",
			input: size + `Then $n$ lines follow, each of which contains two integers $k_i$, $w_i$ ` +
				`($1 \le k_i \le 2$). ` +
				`If it is early, the cook pours $w_i$ ($1 \le w_i \le 7$). ` +
				`If it is late, the cook tastes $w_i$ ($1 \le w_i \le 500$).`},
		{name: "the types agree", sample: "2|1 3|2 4", want: "n 1..50|repeat n|  k 1..2, w 1..7",
			input: rows + `If $k_i = 1$, then the cook pours $w_i$ ($1 \le w_i \le 7$). ` +
				`If $k_i = 2$, then the cook tastes $w_i$ ($1 \le w_i \le 7$).`},
	})
}

func TestDistinctThatNamesNoColumn(t *testing.T) {
	runExamples(t, []example{
		{name: "an unknown noun", input: points + `All wishes are distinct.`, sample: "2|1 3|2 3", ignored: "wishes"},
		{name: "a named column", input: points + `All $x_i$ are distinct.`, sample: "2|1 3|2 3",
			want: "n 1..50|repeat n|  x 0..99 distinct, y 0..99"},
		{name: "whole rows", input: points + `All points are distinct.`, sample: "2|1 3|2 3",
			want: "n 1..50|repeat n distinct|  x 0..99, y 0..99"},
	})
}

func TestInputsWithAHiddenOrigin(t *testing.T) {
	const restore = `A vandal wiped out the ledger. You have to restore it from the totals.`
	runExamples(t, []example{
		{name: "a figure", story: `Some rectangle of the yard was painted.`, input: maze, sample: mazeSample,
			ignored: "rectangle"},
		{name: "loose cells", story: `Some squares of the yard were painted.`, input: maze, sample: mazeSample,
			want: mazeSpec},
		{name: "something to restore", story: restore, input: array, sample: "2|4 5", ignored: "restore"},
		{name: "which may fail", story: restore, output: `If that is impossible, print -1.`, input: array,
			sample: "2|4 5", want: arraySpec},
		{name: "a denial after a condition", input: array + `If a sack is torn, it will not be among the heavy ones.`,
			sample: "2|4 5", ignored: "torn"},
		{name: "a rule that the start keeps", story: `Walls never touch, and the initial maze obeys this rule.`,
			input: maze, sample: mazeSample, ignored: "obeys"},
		{name: "a rule for cycles", story: `In every simple cycle, the towns trade with one another.`, input: edges,
			sample: "3 1|1 2", ignored: "cycle"},
	})
}

func TestWordsThatRestrictNothing(t *testing.T) {
	runExamples(t, []example{
		{name: "things that the input lacks", story: `No two carpets overlap.`, input: maze, sample: mazeSample,
			want: mazeSpec},
		{name: "rows that may be those things", story: `No two carpets overlap.`, input: points, sample: "1|1 2",
			ignored: "carpets"},
		{name: "different things may tie", input: array + `Different sacks can have the same weight.`,
			sample: "2|4 5", want: arraySpec},
		{name: "a demand on the answer", sample: "2|1 2|3 4", want: "n 1..50|repeat n|  x 0..99, y 0..99",
			input: size + `Each of the next $n$ lines contains two integers $x$ and $y$ ($0 \le x, y \le 99$): ` +
				`$b_x + b_y$ should be at most $y$.`},
	})
}

func TestAggregatesInOtherNotations(t *testing.T) {
	runExamples(t, []example{
		{name: "a maximum with limits", input: array + `Also, $\max\limits_{i=1}^{n} a_i \le 2n$.`, sample: "2|4 1",
			want: arraySpec + "|require max(a) <= 2*n"},
		{name: "a series", input: array + `The sum $a_1 + a_2 + \ldots + a_n$ is at most $500$.`, sample: "2|4 1",
			want: arraySpec + "|require sum(a) <= 500"},
	})
}
