package inputspec

import "testing"

func TestPlainProse(t *testing.T) {
	const (
		input = size + `The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$) — the tune of the choir. `
		spec  = "n 1..50|a[n] 1..99"
	)
	runExamples(t, []example{
		{name: "the layout's own words", input: input + `This array is the tune.`, sample: "2|4 5", want: spec},
		{name: "a term of the story", input: input + `This array is a tune.`, sample: "2|4 5", ignored: "a tune",
			story: `An array is called a tune if it rises and then falls.`},
		{name: "a new verb", input: input + `The values alternate.`, sample: "2|4 5", ignored: "alternate"},
		{name: "an order for the output", input: input + `After reading them, print the loudest.`, sample: "2|4 5",
			want: spec},
		{name: "a time in a description", sample: "1|2|4 5", want: "cases t 1..9|  n 1..50|  a[n] 1..99",
			input: cases + size + `The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$), ` +
				`where $a_i$ is the level at $t = 0$.`},
		{name: "segments of the task", input: input, sample: "2|4 5", want: spec,
			story: `No two segments of the plan intersect.`},
		{name: "a tree that is not given", sample: "2|1 1", want: "n 1..50|a[n] 1..n",
			story: `Mia has a path, which is a tree with $n$ vertices.`,
			input: size + `The next line contains $n$ integers $a_i$ ($1 \le a_i \le n$) — the labels.`},
		{name: "a tree that may be given", sample: "2|1 1", ignored: "tree",
			story: `Mia has a path, which is a tree with $n$ vertices.`, input: labels},
	})
}

func TestLettersOfOtherThings(t *testing.T) {
	const text = size + `The second line contains a string $s$ of length $n$`
	runExamples(t, []example{
		{name: "a binary tree has no digits", sample: "2|LR", ignored: "heap", want: `n 1..50|s[n] "LR"`,
			input: text + `, consisting of 'L' and 'R'. It is guaranteed that the walk stays in the binary heap.`},
		{name: "digits in one formula", input: text + `, consisting of the digits $0, 1$ or $2$.`, sample: "3|012",
			want: `n 1..50|s[n] "012"`},
		{name: "a list that opens with A", input: text + ` — the marks (A, B or C).`, sample: "3|ABC",
			want: `n 1..50|s[n] "ABC"`},
	})
}

func TestMoreRelations(t *testing.T) {
	const triple = `Each of three lines contains two integers $x_i$ and $y_i$ ($0 \le x_i, y_i \le 9$). `
	runExamples(t, []example{
		{name: "a true triangle", input: triple + `The triangle has a positive area.`, sample: "0 0|1 0|0 1",
			want: "repeat 3 noncollinear x y|  x 0..9, y 0..9"},
		{name: "a promise that ends in a formula", input: pair, sample: "4 5", want: "x 1..99, y x..99",
			story: `It is guaranteed that the pot holds the soup, i.e. $x \le y$.`},
		{name: "an edge twice", input: edges + `No edge appears in the input more than once.`, sample: "3 1|1 2",
			want: "n 2..50, m 1..99|graph n m"},
	})
}
