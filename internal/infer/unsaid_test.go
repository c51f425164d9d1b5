package infer

import "testing"

func TestBoundsOfOneTypeOfRow(t *testing.T) {
	const rows = size + `Then $n$ lines follow, each of which contains two integers $k_i$, $w_i$. `
	runExamples(t, []example{
		{name: "the types differ", sample: "2|1 3|2 4", ignored: "pours",
			input: rows + `If $k_i = 1$, then the cook pours $w_i$ ($1 \le w_i \le 7$). ` +
				`If $k_i = 2$, then the cook tastes $w_i$ ($1 \le w_i \le 500$).`},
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
